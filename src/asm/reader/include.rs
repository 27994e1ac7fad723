//! Finds and opens the file of an `.include`.

use std::path::{Path, PathBuf};

use foldhash::HashSet;

use super::context::Context;
use crate::asm::lex::Lines;
use crate::diagnostic::ErrorKind;
use crate::source::Source;
use crate::text::truncate_for_message;

/// The files that have been included so far.
#[derive(Default)]
pub(super) struct Includes(HashSet<PathBuf>);

pub(super) struct IncludedFile {
    /// Boxed, since each level of nesting would otherwise keep copies of it on the stack.
    pub lines: Box<Lines>,
    pub source: u32,
    pub is_first_read: bool,
}

impl Includes {
    #[inline(never)]
    pub fn open(&mut self, context: &mut Context<'_>, name: &[u8]) -> Result<IncludedFile, ErrorKind> {
        let path = find_file(context, name)?;
        let source = Source::file(&path)?;
        let (lines, is_first_read) = (Lines::open(&source)?, self.0.insert(path.canonicalize()?));
        Ok(IncludedFile { lines: lines.into(), source: context.unit.sources.add_source(source), is_first_read })
    }
}

/// Searches the working directory and then each `-I`, like llvm-mc. The including file's directory comes last, so it
/// never shadows a file that llvm-mc would find.
pub(super) fn find_file(context: &mut Context<'_>, name: &[u8]) -> Result<PathBuf, ErrorKind> {
    let relative = String::from_utf8_lossy(name).replace(r"\\", r"\");
    let including = context.unit.sources.source(context.position.line_origin());
    let parent_directory = including.and_then(Source::path).and_then(Path::parent);
    let include_directories = context.options.include_dirs.iter().map(PathBuf::as_path);
    let directories = [Path::new("")].into_iter().chain(include_directories).chain(parent_directory);
    let mut candidates = directories.map(|directory| directory.join(&relative));
    let path =
        candidates.find(|path| path.is_file()).ok_or_else(|| ErrorKind::IncludeNotFound(truncate_for_message(name)))?;
    context.unit.included_paths.insert(path.clone());
    Ok(path)
}
