//! Maps the indices in an [`Origin`] to files, lines and expansion stacks.

use std::fmt;

use foldhash::HashSet;
use serde::Serialize;

use crate::resolver::Origin;
use crate::source::Source;

/// An expansion stack keeps this many frames at each end.
pub(crate) const MAX_FRAMES_PER_END: usize = 5;

/// A line of a file. It prints as `file:line`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SourceLocation {
    /// The file.
    pub file: String,
    /// The 1-based line number.
    pub line: u32,
}

impl fmt::Display for SourceLocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// Formats `file:line`. If `line` is 0, formats `file(member)` as linkers do, or `file` alone.
pub(crate) fn format_location(file: &str, line: u32, member: Option<&str>) -> String {
    match member.filter(|member| !member.is_empty()) {
        _ if line > 0 => format!("{file}:{line}"),
        Some(member) => format!("{file}({member})"),
        None => file.to_owned(),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Nesting {
    /// An included file, whose lines are read without substitution.
    Include,
    /// A macro or a repetition.
    Body,
}

/// One inclusion of a file or one expansion of a body.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Expansion {
    pub from: Origin,
    pub nesting: Nesting,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct SourceMap {
    sources: Vec<Source>,
    /// Numbered from 1; 0 is no expansion.
    expansions: Vec<Expansion>,
}

impl SourceMap {
    pub fn add_source(&mut self, source: Source) -> u32 {
        self.sources.push(source);
        self.sources.len() as u32 - 1
    }

    pub fn add_expansion(&mut self, expansion: Expansion) -> u32 {
        self.expansions.push(expansion);
        self.expansions.len() as u32
    }

    pub fn source(&self, origin: Origin) -> Option<&Source> {
        self.sources.get(origin.source as usize)
    }

    pub fn file(&self, origin: Origin) -> &str {
        self.source(origin).map_or("", Source::name)
    }

    pub fn get_location(&self, origin: Origin) -> SourceLocation {
        SourceLocation { file: self.file(origin).to_owned(), line: origin.line }
    }

    /// The innermost expansion that contains `origin`.
    pub fn expansion(&self, origin: Origin) -> Option<&Expansion> {
        self.expansions.get((origin.expansion as usize).checked_sub(1)?)
    }

    /// The source locations of [`SourceMap::collect_expansion_stack`].
    pub fn collect_expansion_locations(&self, origin: Origin) -> Vec<SourceLocation> {
        self.collect_expansion_stack(origin).into_iter().map(|call| self.get_location(call)).collect()
    }

    /// The macro calls and includes that led to `origin`, innermost first. The middle of a deep stack is omitted.
    pub fn collect_expansion_stack(&self, origin: Origin) -> Vec<Origin> {
        let caller = |origin: &Origin| self.expansion(*origin).map(|expansion| expansion.from);
        let mut stack: Vec<Origin> = std::iter::successors(caller(&origin), caller).collect();
        stack.dedup_by_key(|call| (call.source, call.line));
        if stack.len() > 2 * MAX_FRAMES_PER_END {
            stack.drain(MAX_FRAMES_PER_END..stack.len() - MAX_FRAMES_PER_END);
        }
        stack
    }
}

/// Checksums are not matched to names, because an unlinked object's names need relocations that are not applied.
#[derive(Debug, Default)]
pub(crate) struct SourceChecksums {
    pub md5_sums: HashSet<[u8; 16]>,
    /// The base names in the line tables that have no checksums.
    pub unchecked_names: HashSet<Box<[u8]>>,
}

fn strip_directories(path: &[u8]) -> &[u8] {
    path.rsplit(|byte| b"/\\".contains(byte)).next().unwrap_or(path)
}

impl SourceChecksums {
    #[cfg(feature = "binaries")]
    pub fn add_unchecked(&mut self, path: &[u8]) {
        self.unchecked_names.insert(strip_directories(path).into());
    }

    /// Returns true if the file at `path` must have one of `md5_sums`.
    pub fn covers(&self, path: &str) -> bool {
        !self.md5_sums.is_empty() && !self.unchecked_names.contains(strip_directories(path.as_bytes()))
    }
}
