//! Input sources, and the directory search that finds them.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::HashSet;
use serde::de::DeserializeOwned;
use walkdir::WalkDir;

use super::error::KernelError;
use super::with_diagnostics::WithDiagnostics;
use crate::diagnostic::{Diagnostic, Diagnostics, ErrorKind};
use crate::parallel;
use crate::source::Source;

const ASSEMBLY_EXTENSIONS: [&str; 4] = ["s", "asm", "amdgcn", "rocmasm"];
const OBJECT_EXTENSIONS: [&str; 5] = ["o", "hsaco", "co", "a", "so"];
/// Below this file count, files are opened on one thread.
const PARALLEL_FILE_THRESHOLD: usize = 64;

/// A source that may contain kernels.
#[derive(Clone, Debug)]
pub struct Input {
    /// Assembly, or a binary.
    pub source: Source,
    /// Whether to skip the source silently if it is not AMDGPU code, as for a file found by a directory search.
    pub may_be_host_code: bool,
}

impl From<Source> for Input {
    fn from(source: Source) -> Input {
        Input { source, may_be_host_code: false }
    }
}

/// A file path, and the directory whose search found it.
type InputPath = (PathBuf, Option<Arc<str>>);

impl Input {
    /// The distinct files at `paths`. A directory expands recursively to its assembly and binary files, in name order.
    ///
    /// ```
    /// let inputs = mcexpr::kernel::Input::find(["examples"]).into_result()?;
    /// assert!(inputs[0].source.name().ends_with("kernels.s"));
    /// # Ok::<(), mcexpr::diagnostic::Diagnostics>(())
    /// ```
    pub fn find(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> WithDiagnostics<Vec<Input>> {
        let (mut found, mut diagnostics, mut route_count) = (Vec::<InputPath>::new(), Diagnostics::default(), 0);
        for path in paths {
            let path = path.as_ref();
            route_count += 1;
            if path.is_dir() {
                route_count += search_directory(path, &mut found, &mut diagnostics);
            } else {
                found.push((path.to_owned(), None));
            }
        }
        let is_input = |(path, directory): &InputPath| directory.is_none() || is_assembly(path) || is_binary(path);
        let mut is_input = parallel::map(&found, PARALLEL_FILE_THRESHOLD, is_input).into_iter();
        found.retain(|_| is_input.next() == Some(true));
        if route_count > 1 {
            let mut seen = HashSet::default();
            let mut real_paths =
                parallel::map(&found, PARALLEL_FILE_THRESHOLD, |(path, _)| path.canonicalize()).into_iter();
            found.retain(|_| real_paths.next().and_then(Result::ok).is_none_or(|real| seen.insert(real)));
        }
        let mut inputs = Vec::with_capacity(found.len());
        for opened in parallel::map(&found, PARALLEL_FILE_THRESHOLD, open_input) {
            opened.map_or_else(|error| diagnostics.push(*error), |input| inputs.push(input));
        }
        WithDiagnostics { value: inputs, diagnostics }
    }
}

fn open_input((path, directory): &InputPath) -> Result<Input, Box<Diagnostic>> {
    let source = Source::file(path).map_err(|error| Diagnostic::in_file(&path.display().to_string(), error))?;
    Ok(Input { source: source.with_search_directory(directory.clone()), may_be_host_code: directory.is_some() })
}

fn is_assembly(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| ASSEMBLY_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)))
}

#[cfg(feature = "binaries")]
fn is_binary(path: &Path) -> bool {
    // An unreadable file may contain kernels, so it remains an input and fails when it is loaded.
    Source::file(path).and_then(|source| crate::object::is_binary(&source)).unwrap_or(true)
}

#[cfg(not(feature = "binaries"))]
fn is_binary(_: &Path) -> bool {
    false
}

/// Returns how many symbolic links were followed.
fn search_directory(directory: &Path, found: &mut Vec<InputPath>, diagnostics: &mut Diagnostics) -> usize {
    let (name, mut link_count) = (Arc::<str>::from(directory.display().to_string()), 0);
    let walker = WalkDir::new(directory).follow_links(true);
    for entry in walker.sort_by(|a, b| a.path().as_os_str().cmp(b.path().as_os_str())) {
        link_count += usize::from(entry.as_ref().is_ok_and(|entry| entry.path_is_symlink()));
        match entry {
            Ok(entry) if entry.file_type().is_file() => found.push((entry.into_path(), Some(name.clone()))),
            Ok(_) => {}
            Err(error) => diagnostics.push(make_search_diagnostic(error, directory)),
        }
    }
    link_count
}

fn make_search_diagnostic(error: walkdir::Error, directory: &Path) -> Diagnostic {
    let path = error.path().unwrap_or(directory).to_owned();
    // A symlink loop leads to files that are read anyway, and a broken link without an input extension to no input.
    let is_input_name = is_assembly(&path)
        || path.extension().is_some_and(|suffix| OBJECT_EXTENSIONS.iter().any(|known| suffix == *known));
    let is_harmless = error.loop_ancestor().is_some() || (path.is_symlink() && !path.is_dir() && !is_input_name);
    let error = error.into_io_error().unwrap_or_else(|| io::Error::other("symbolic link loop"));
    let diagnostic = Diagnostic::in_file(&path.display().to_string(), error);
    if is_harmless { diagnostic.into_warning() } else { diagnostic }
}

pub(super) fn read_json<T: DeserializeOwned>(source: &Source) -> Result<T, ErrorKind> {
    let mut text = String::new();
    source.open()?.read_to_string(&mut text)?;
    serde_json::from_str(&text).map_err(|error| KernelError::Json(error.to_string()).into())
}
