//! Errors in definitions, and their source locations.

use crate::expr::EvalErrorKind;

/// Maximum number of definitions that a cycle error lists.
pub(super) const MAX_LISTED_CYCLE_MEMBERS: usize = 20;

/// An error in a definition or in one of its dependencies.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ResolveError {
    /// An arithmetic error, such as division by zero.
    #[error("{0}")]
    Arithmetic(EvalErrorKind),
    /// Definitions that depend on each other.
    #[error("`{}` is defined in terms of itself{}", .names.first().map_or("", String::as_str), format_cycle_length(*.length))]
    Cycle {
        /// The first 20 symbols; each refers to the next.
        names: Vec<String>,
        /// The number of definitions in the cycle.
        length: usize,
    },
    /// A label or an `.equiv` symbol is defined again.
    #[error("`{0}` is already defined")]
    Redefinition(String),
    /// The value depends on a line whose error is reported separately.
    #[error("depends on a line that has an error")]
    Unreadable,
}

fn format_cycle_length(length: usize) -> String {
    if length > 1 { format!(", through {length} definitions") } else { String::new() }
}

/// Index into `Resolver::errors`. [`ErrorId::REPORTED`] has no entry, because the reader reports that error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ErrorId(pub(super) u32);

impl ErrorId {
    pub const REPORTED: ErrorId = ErrorId(u32::MAX);
}

/// An error with the locations of its definitions: one, or the members of a cycle.
#[derive(Clone, Debug)]
pub(crate) struct DefinitionError {
    pub error: ResolveError,
    pub origins: Vec<Origin>,
    /// The offset of the failing operator in the first origin's line.
    pub offset: Option<usize>,
}

/// The source location of a definition. The reader assigns the `source` and `expansion` indices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Origin {
    pub source: u32,
    /// 1-based; 0 for a definition without a source line.
    pub line: u32,
    pub expansion: u32,
}

impl Origin {
    pub const NONE: Origin = Origin { source: 0, line: 0, expansion: 0 };
}
