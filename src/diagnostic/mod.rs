//! Structured errors and warnings. Each has an [`ErrorKind`] and an optional [`Location`].
//!
//! ```
//! use mcexpr::asm::{self, Options, Source};
//! use mcexpr::diagnostic::ErrorKind;
//!
//! let diagnostics = asm::read(&Source::text("k.s", "a = 1\n.include \"gone.s\"\n"), &Options::default()).diagnostics();
//! let error = diagnostics.iter().next().unwrap();
//! assert!(matches!(&error.kind, ErrorKind::IncludeNotFound(name) if name == "gone.s"));
//! assert_eq!(error.to_string(), "k.s:2:10: cannot find the included file `gone.s`");
//! ```

mod input_limit;
mod kind;
mod layer;

use std::fmt;
use std::ops::Range;

use serde::{Serialize, Serializer};

pub use input_limit::InputLimit;
pub use kind::ErrorKind;
pub use layer::{LayerError, LayerErrorKind};

use crate::expr::token;

/// Bytes of a long line that are quoted on each side of the highlighted span.
const CONTEXT_BYTES: usize = 60;

/// A source location with an excerpt of its line.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Location {
    /// The name of the source.
    pub file: String,
    /// 1-based; 0 for the whole file.
    pub line: u32,
    /// 1-based, in characters; 0 if the line is not quoted.
    pub column: usize,
    /// The line, truncated around `highlight` if it is long.
    pub text: String,
    /// The byte range of the error in `text`.
    pub highlight: Range<usize>,
}

impl Location {
    /// Locates `span` in `line`, which is line `line_number` of `file`. An empty `span` extends to the end of its word.
    pub(crate) fn with_excerpt(file: &str, line_number: u32, line: &[u8], span: Range<usize>) -> Location {
        let start = span.start.min(line.len());
        let end = if span.end > start { span.end } else { start + token::scan_word_length(&line[start..]).max(1) };
        // Splitting a UTF-8 sequence would produce a replacement character.
        let ceil_boundary = |index: usize| {
            (index..line.len()).take(4).find(|&index| line[index] & 0xc0 != 0x80).unwrap_or(index.min(line.len()))
        };
        let end = ceil_boundary(end.min(start + 2 * CONTEXT_BYTES));
        let (first, last) =
            (ceil_boundary(start.saturating_sub(CONTEXT_BYTES)).min(start), ceil_boundary(end + CONTEXT_BYTES));
        let decode = |range: Range<usize>| String::from_utf8_lossy(&line[range]);
        let ellipsis = |is_truncated: bool| if is_truncated { "…" } else { "" };
        let before = format!("{}{}", ellipsis(first > 0), decode(first..start));
        Location {
            file: file.to_owned(),
            line: line_number,
            column: decode(0..start).chars().count() + 1,
            highlight: before.len()..before.len() + decode(start..end).len(),
            text: format!("{before}{}{}{}", decode(start..end), decode(end..last), ellipsis(last < line.len())),
        }
    }
}

/// Whether a diagnostic makes the run fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    /// The run fails.
    Error,
    /// The results remain valid.
    Warning,
}

impl Severity {
    /// The name in output.
    pub fn name(self) -> &'static str {
        if self == Severity::Error { "error" } else { "warning" }
    }
}

/// One error or warning.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{kind}", self.format_location())]
#[non_exhaustive]
pub struct Diagnostic {
    /// The cause.
    pub kind: ErrorKind,
    /// Error or warning.
    pub severity: Severity,
    /// The source location, if there is one.
    pub location: Option<Location>,
    /// The line after macro expansion, if it differs from the source text.
    pub expanded: Option<String>,
    /// The other definitions of a cycle.
    pub related: Vec<Location>,
    /// The enclosing macro calls and includes, innermost first. The middle of a deep stack is omitted.
    pub expansion_stack: Vec<Location>,
}

impl Diagnostic {
    /// Creates an error that applies to the whole of `file`.
    pub fn in_file(file: &str, kind: impl Into<ErrorKind>) -> Diagnostic {
        Diagnostic::at_line(file, 0, kind)
    }

    /// Creates an error at `line` of `file`, without an excerpt.
    pub(crate) fn at_line(file: &str, line: u32, kind: impl Into<ErrorKind>) -> Diagnostic {
        Diagnostic::at_location(Location { file: file.to_owned(), line, ..Location::default() }, kind)
    }

    pub(crate) fn at_location(location: Location, kind: impl Into<ErrorKind>) -> Diagnostic {
        Diagnostic { location: Some(location), ..kind.into().into() }
    }

    /// Sets the severity to [`Severity::Warning`].
    #[must_use]
    pub fn into_warning(self) -> Diagnostic {
        Diagnostic { severity: Severity::Warning, ..self }
    }

    fn format_location(&self) -> String {
        match &self.location {
            Some(Location { file, line: 0, .. }) => format!("{file}: "),
            Some(Location { file, line, column: 0, .. }) => format!("{file}:{line}: "),
            Some(Location { file, line, column, .. }) => format!("{file}:{line}:{column}: "),
            None => String::new(),
        }
    }
}

/// An item of `errors` or `warnings` in JSON output.
impl Serialize for Diagnostic {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Item<'a> {
            message: String,
            file: Option<&'a str>,
            line: Option<u32>,
            column: Option<usize>,
            hint: Option<String>,
            severity: Severity,
            #[serde(flatten)]
            kind: &'a ErrorKind,
        }
        let location = self.location.as_ref();
        let item = Item {
            message: self.kind.to_string(),
            file: location.map(|location| location.file.as_str()),
            line: location.map(|location| location.line).filter(|&line| line > 0),
            column: location.map(|location| location.column).filter(|&column| column > 0),
            hint: self.kind.hint(),
            severity: self.severity,
            kind: &self.kind,
        };
        item.serialize(serializer)
    }
}

impl From<ErrorKind> for Diagnostic {
    fn from(kind: ErrorKind) -> Diagnostic {
        let severity = Severity::Error;
        Diagnostic { kind, severity, location: None, expanded: None, related: Vec::new(), expansion_stack: Vec::new() }
    }
}

/// The first 100 errors and 100 warnings of a run, and a count of the other errors. It serializes as a sequence.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Diagnostics {
    stored: Vec<Diagnostic>,
    #[serde(skip)]
    error_count: usize,
    #[serde(skip)]
    warning_count: usize,
}

impl Diagnostics {
    pub(crate) const MAX_STORED: usize = 100;

    /// Adds `diagnostic`. Beyond 100 of its severity, it is only counted.
    pub fn push(&mut self, diagnostic: impl Into<Diagnostic>) {
        let diagnostic = diagnostic.into();
        let count =
            if diagnostic.severity == Severity::Error { &mut self.error_count } else { &mut self.warning_count };
        *count += 1;
        if *count <= Diagnostics::MAX_STORED {
            self.stored.push(diagnostic);
        }
    }

    /// Adds all diagnostics of `other`, and its count of omitted errors.
    pub fn append(&mut self, other: Diagnostics) {
        let omitted = other.omitted_errors();
        other.stored.into_iter().for_each(|diagnostic| self.push(diagnostic));
        self.add_omitted_errors(omitted);
    }

    /// Adds `error`, if any, as an error that applies to the whole of `file`.
    pub(crate) fn push_file_error(&mut self, file: &str, error: Option<ErrorKind>) {
        error.into_iter().for_each(|error| self.push(Diagnostic::in_file(file, error)));
    }

    pub(crate) fn drop_warnings(&mut self, predicate: impl Fn(&ErrorKind) -> bool) {
        self.stored.retain(|diagnostic| diagnostic.severity == Severity::Error || !predicate(&diagnostic.kind));
    }

    /// Turns the warnings whose kind satisfies `predicate` into errors.
    pub(crate) fn promote_warnings(&mut self, predicate: impl Fn(&ErrorKind) -> bool) {
        let warnings = self.stored.iter_mut().filter(|stored| stored.severity == Severity::Warning);
        for diagnostic in warnings.filter(|warning| predicate(&warning.kind)) {
            diagnostic.severity = Severity::Error;
            self.error_count += 1;
        }
    }

    pub(crate) fn add_omitted_errors(&mut self, errors: usize) {
        self.error_count += errors;
    }

    /// Iterates over the stored diagnostics.
    pub fn iter(&self) -> std::slice::Iter<'_, Diagnostic> {
        self.stored.iter()
    }

    /// Whether at least one diagnostic is an error.
    pub fn has_errors(&self) -> bool {
        self.error_count > 0
    }

    pub(crate) fn into_first_error(self) -> Option<ErrorKind> {
        self.stored.into_iter().find(|diagnostic| diagnostic.severity == Severity::Error).map(|error| error.kind)
    }

    /// The number of errors that were counted but not stored.
    pub fn omitted_errors(&self) -> usize {
        self.error_count.saturating_sub(Diagnostics::MAX_STORED)
    }
}

/// Prints one diagnostic per line.
impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Diagnostics {}

impl<'a> IntoIterator for &'a Diagnostics {
    type Item = &'a Diagnostic;
    type IntoIter = std::slice::Iter<'a, Diagnostic>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<T: Into<Diagnostic>> From<T> for Diagnostics {
    fn from(diagnostic: T) -> Diagnostics {
        let mut diagnostics = Diagnostics::default();
        diagnostics.push(diagnostic);
        diagnostics
    }
}
