//! An error with its byte range in a line.

use std::ops::Range;

use crate::diagnostic::ErrorKind;
use crate::expr::ParseError;

/// Boxed, so that a `Result` fits in registers. No span denotes the whole statement, and an empty span denotes the
/// token at its offset.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::asm) struct LineError(Box<(ErrorKind, Option<Range<usize>>)>);

pub(in crate::asm) type LineResult<T = ()> = Result<T, LineError>;

impl LineError {
    #[cold]
    pub fn new(kind: ErrorKind, span: Option<Range<usize>>) -> LineError {
        LineError(Box::new((kind, span)))
    }

    /// An error at the first token of `rest`, which is a suffix of `line`.
    #[cold]
    pub fn at(line: &[u8], rest: &[u8], kind: ErrorKind) -> LineError {
        let start = line.len() - rest.len();
        LineError::new(kind, Some(start..start))
    }

    pub fn kind(&self) -> &ErrorKind {
        &self.0.0
    }

    pub fn span(&self) -> Option<Range<usize>> {
        self.0.1.clone()
    }
}

impl From<ErrorKind> for LineError {
    fn from(kind: ErrorKind) -> LineError {
        LineError::new(kind, None)
    }
}

impl From<Box<ParseError>> for LineError {
    fn from(error: Box<ParseError>) -> LineError {
        LineError::new(ErrorKind::Syntax(error.kind), Some(error.span))
    }
}
