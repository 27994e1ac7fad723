//! The errors and warnings of one pass. Source lines are loaded only for the diagnostics that are displayed.

use std::collections::BTreeMap;
use std::ops::Range;

use super::lex::{LineError, Lines, find_comment_start};
use crate::diagnostic::{Diagnostic, Diagnostics, ErrorKind, Location, Severity};
use crate::ir::{Nesting, SourceMap};
use crate::resolver::{DefinitionError, Origin};

/// A diagnostic whose source lines are not loaded yet.
#[derive(Clone, Debug)]
pub(super) struct LoggedError {
    pub error: LineError,
    pub origin: Origin,
    pub related: Vec<Origin>,
    /// The line after macro substitution.
    pub expanded: Option<String>,
}

impl LoggedError {
    pub fn new(error: impl Into<LineError>, origin: Origin) -> LoggedError {
        LoggedError { error: error.into(), origin, related: Vec::new(), expanded: None }
    }

    pub fn from_definition(definition: &DefinitionError) -> LoggedError {
        let error = LineError::new(ErrorKind::Resolve(definition.error.clone()), definition.offset.map(|at| at..at));
        let (&origin, related) = definition.origins.split_first().unwrap_or((&Origin::NONE, &[]));
        LoggedError { related: related.to_vec(), ..LoggedError::new(error, origin) }
    }
}

/// Stores up to `Diagnostics::MAX_STORED` diagnostics of each severity and counts the rest.
#[derive(Clone, Debug, Default)]
pub(super) struct ErrorLog {
    stored: Vec<(Severity, LoggedError)>,
    error_count: usize,
    warning_count: usize,
}

impl ErrorLog {
    pub fn add(&mut self, severity: Severity, logged: impl FnOnce() -> LoggedError) {
        let count = if severity == Severity::Error { &mut self.error_count } else { &mut self.warning_count };
        if *count < Diagnostics::MAX_STORED {
            let logged = logged();
            // Two consumers may report the same error for one operand.
            if self.stored.last().is_some_and(|(_, last)| last.origin == logged.origin && last.error == logged.error) {
                return;
            }
            self.stored.push((severity, logged));
        }
        *count += 1;
    }

    pub fn add_error(&mut self, error: impl Into<LineError>, origin: Origin) {
        self.add(Severity::Error, || LoggedError::new(error, origin));
    }

    /// Whether further errors are only counted, so that callers can skip building their messages.
    pub fn is_full(&self) -> bool {
        self.error_count >= Diagnostics::MAX_STORED
    }

    pub fn to_diagnostics(&self, sources: &SourceMap) -> Diagnostics {
        let get_stack = |logged: &LoggedError| sources.collect_expansion_stack(logged.origin);
        let mut sorted =
            Vec::from_iter(self.stored.iter().map(|(severity, logged)| (*severity, logged, get_stack(logged))));
        sorted.sort_by_key(|(_, logged, stack)| stack.last().copied().unwrap_or(logged.origin));
        let requests = sorted.iter().flat_map(|(_, logged, stack)| {
            // Offsets in an expanded line are invalid in the source line.
            let is_unexpanded = sources.expansion(logged.origin).is_none_or(|call| call.nesting == Nesting::Include);
            let others = logged.related.iter().chain(stack).map(|&origin| (origin, None));
            [(logged.origin, logged.error.span().filter(|_| is_unexpanded))].into_iter().chain(others)
        });
        let mut locations = load_locations(sources, requests.collect()).into_iter();
        let mut diagnostics = Diagnostics::default();
        for (severity, logged, stack) in sorted {
            let location = locations.next();
            let differs =
                |expanded: &String| location.as_ref().is_none_or(|source_line| !source_line.text.contains(expanded));
            diagnostics.push(Diagnostic {
                kind: logged.error.kind().clone(),
                severity,
                expanded: logged.expanded.clone().filter(differs),
                location,
                related: locations.by_ref().take(logged.related.len()).collect(),
                expansion_stack: locations.by_ref().take(stack.len()).collect(),
            });
        }
        diagnostics.add_omitted_errors(self.error_count.saturating_sub(Diagnostics::MAX_STORED));
        diagnostics
    }
}

/// Loads the excerpt for each of `requests`, reading each source once up to its last requested line.
fn load_locations(sources: &SourceMap, requests: Vec<(Origin, Option<Range<usize>>)>) -> Vec<Location> {
    let mut by_source = BTreeMap::<u32, BTreeMap<u32, Vec<usize>>>::new();
    let mut locations = Vec::new();
    for (index, &(origin, _)) in requests.iter().enumerate() {
        let (file, column) = (sources.file(origin).to_owned(), usize::from(origin.line > 0));
        locations.push(Location { file, line: origin.line, column, ..Location::default() });
        if origin.line > 0 {
            by_source.entry(origin.source).or_default().entry(origin.line).or_default().push(index);
        }
    }
    for (source, mut by_line) in by_source {
        let Some(Ok(mut lines)) = sources.source(Origin { source, ..Origin::NONE }).map(Lines::open) else {
            continue;
        };
        while let Some(first) = by_line.first_entry()
            && let Ok(Some(next)) = lines.next()
        {
            if *first.key() <= next.number {
                for index in first.remove() {
                    attach_excerpt(next.line.text, requests[index].1.clone(), &mut locations[index]);
                }
            }
        }
    }
    locations
}

/// Without a `span`, the whole statement is highlighted.
fn attach_excerpt(line: &[u8], span: Option<Range<usize>>, location: &mut Location) {
    let indent = line.len() - line.trim_ascii_start().len();
    let span = span.unwrap_or_else(|| indent..line[..find_comment_start(line)].trim_ascii_end().len());
    *location = Location::with_excerpt(&location.file, location.line, line, span);
}
