//! Reads the text of source lines from the files that debug information references.
//!
//! An input can reference any path, so a file is quoted only if its checksum matches or, without a checksum, if it has
//! a source file extension.

use std::collections::hash_map::Entry;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use foldhash::HashMap;

use crate::diagnostic::InputLimit;
use crate::ir::{FileLine, SourceChecksums};
use crate::source::Source;
use crate::text::truncate_for_message;

const MAX_SOURCE_BYTES: u64 = 16 << 20;

#[rustfmt::skip]
const SOURCE_SUFFIXES: &[&str] = &[
    "c", "cc", "cpp", "cxx", "c++", "cu", "hip", "cl", "clcpp", "h", "hh", "hpp", "hxx", "h++", "cuh", "clh", "inc",
    "inl", "ipp", "tcc", "tpp", "def", "py", "jl", "rs", "zig", "mojo", "chpl", "f", "for", "f90", "f95", "f03", "f08",
    "hlsl", "glsl", "wgsl", "slang", "comp", "frag", "vert", "ll", "mlir", "ttir", "ttgir", "llir", "s", "asm",
    "amdgcn", "rocmasm",
];

/// The checksum of each existing candidate for a source file differs from the one in the debug information.
pub(in crate::kernel) struct ChecksumMismatch;

#[derive(Debug)]
struct SourceFile {
    md5_sum: [u8; 16],
    text: Box<[u8]>,
    /// The end offset of each line.
    line_ends: Box<[u32]>,
}

/// The file name, the compilation directory, and the directory of the input.
type LookupKey = (Arc<str>, Option<Arc<str>>, Option<PathBuf>);

/// Caches files by path, and deduplicates them by content.
#[derive(Debug, Default)]
struct FileCache {
    by_path: HashMap<PathBuf, Option<Arc<SourceFile>>>,
    by_md5_sum: HashMap<[u8; 16], Arc<SourceFile>>,
}

#[derive(Debug, Default)]
pub(in crate::kernel) struct SourceTexts(Mutex<(HashMap<LookupKey, Vec<PathBuf>>, FileCache)>);

/// A device or a pipe could block the read, and so could a system file that reports a size of 0.
fn is_regular_file(path: &Path) -> bool {
    path.metadata().is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0)
}

/// Returns canonical paths, in order of preference. A relocated build often has its sources next to its output.
fn list_candidates((file, directory, input_directory): &LookupKey) -> Vec<PathBuf> {
    let file = Path::new(&**file);
    let as_compiled = directory.as_ref().map(|directory| Path::new(&**directory).join(file));
    let relocated = input_directory.iter().flat_map(|base| {
        let in_directory = directory.as_ref().map(|directory| base.join(&**directory).join(file));
        in_directory.into_iter().chain([base.join(file)]).chain(file.file_name().map(|name| base.join(name)))
    });
    let paths = as_compiled.into_iter().chain([file.to_owned()]).chain(relocated);
    paths.filter(|path| is_regular_file(path)).filter_map(|path| path.canonicalize().ok()).collect()
}

fn has_source_suffix(path: &Path) -> bool {
    path.extension().is_some_and(|suffix| SOURCE_SUFFIXES.iter().any(|known| suffix.eq_ignore_ascii_case(known)))
}

pub(super) fn format_line(line: &[u8]) -> Arc<str> {
    let text = truncate_for_message(line);
    if text.contains('\t') { text.replace('\t', " ") } else { text }.into()
}

fn compute_md5_sum(source: &Source) -> Option<[u8; 16]> {
    let (mut reader, mut context) =
        (BufReader::new(source.open_bytes().ok()?.take(InputLimit::INPUT_BYTES)), md5::Context::new());
    while let chunk @ [_, ..] = reader.fill_buf().ok()? {
        let length = chunk.len();
        context.consume(chunk);
        reader.consume(length);
    }
    Some(context.finalize().0)
}

impl SourceFile {
    fn read(source: &Source, md5_sum: [u8; 16]) -> Option<SourceFile> {
        let mut text = Vec::new();
        source.open().ok()?.take(MAX_SOURCE_BYTES).read_to_end(&mut text).ok()?;
        let terminators = memchr::memchr2_iter(b'\n', b'\r', &text).filter(|&end| !text[end..].starts_with(b"\r\n"));
        let line_ends = terminators.chain([text.len()]).map(|end| end as u32).collect();
        Some(SourceFile { md5_sum, text: text.into(), line_ends })
    }

    /// `line` is 1-based. Returns `None` for an empty line.
    fn quote_line(&self, line: u32) -> Option<Arc<str>> {
        let index = (line as usize).checked_sub(1)?;
        let end = *self.line_ends.get(index)? as usize;
        let start = index.checked_sub(1).map_or(0, |previous| self.line_ends[previous] as usize);
        Some(self.text[start..end].trim_ascii()).filter(|text| !text.is_empty()).map(format_line)
    }
}

impl FileCache {
    fn load(&mut self, path: &Path) -> Option<Arc<SourceFile>> {
        if let Some(file) = self.by_path.get(path) {
            return file.clone();
        }
        let file = self.read_unless_duplicate(path);
        self.by_path.insert(path.to_owned(), file.clone());
        file
    }

    fn read_unless_duplicate(&mut self, path: &Path) -> Option<Arc<SourceFile>> {
        let source = Source::file(is_regular_file(path).then_some(path)?).ok()?;
        let md5_sum = compute_md5_sum(&source)?;
        Some(match self.by_md5_sum.entry(md5_sum) {
            Entry::Occupied(entry) => entry.get().clone(),
            Entry::Vacant(entry) => entry.insert(SourceFile::read(&source, md5_sum)?.into()).clone(),
        })
    }
}

impl SourceTexts {
    /// Returns the text of `location`, from the debug information of `input`. `checksums` are those of a binary.
    pub fn quote_debug_line(
        &self,
        location: &FileLine,
        input: &Source,
        checksums: &SourceChecksums,
    ) -> Result<Option<Arc<str>>, ChecksumMismatch> {
        let key =
            (location.file.clone(), location.directory.clone(), Path::new(input.name()).parent().map(Path::to_owned));
        let (candidates, cache) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let paths = candidates.entry(key).or_insert_with_key(list_candidates).iter();
        let file = if location.checksum.is_some() || checksums.covers(&location.file) {
            let mut files = paths.filter_map(|path| cache.load(path)).peekable();
            let matches = |file: &Arc<SourceFile>| {
                location.checksum == Some(file.md5_sum) || checksums.md5_sums.contains(&file.md5_sum)
            };
            files.peek().is_some().then(|| files.find(matches).ok_or(ChecksumMismatch)).transpose()?
        } else {
            paths.filter(|path| has_source_suffix(path)).find_map(|path| cache.load(path))
        };
        Ok(file.and_then(|file| file.quote_line(location.line)))
    }

    /// Returns the text of `location` in an assembly file that was read as input.
    pub fn quote_assembly_line(&self, location: &FileLine) -> Option<Arc<str>> {
        let (_, cache) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        cache.load(Path::new(&*location.file))?.quote_line(location.line)
    }
}
