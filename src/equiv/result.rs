//! The result and the errors of a comparison.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Serialize, Serializer};

use crate::expr::{EvalErrorKind, Expr};
use crate::resolver::ResolveError;

/// The first and last value of each symbol.
pub type Ranges = BTreeMap<String, [i64; 2]>;

/// The result of [`equiv`](super::equiv).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Equivalence {
    /// `None` if the search reached its limit without a difference.
    pub is_equivalent: Option<bool>,
    /// The size of the domain; `None` if it does not fit 128 bits.
    pub point_count: Option<u128>,
    /// The exact number of points that differ; `None` if the search reached its limit, or it does not fit 128 bits.
    pub difference_count: Option<u128>,
    /// The range of each variable.
    pub domain: Ranges,
    /// Disjoint regions in which every point differs.
    pub differences: Vec<Region>,
    /// Whether `differences` contains every point that differs. It has at most 10,000 regions.
    pub has_all_differences: bool,
    /// For each symbol, the merged ranges of the values at which some point differs. Empty without
    /// `has_all_differences`.
    pub difference_ranges: BTreeMap<String, Vec<[i64; 2]>>,
    /// Subexpressions through which alone the two sides depend on some symbols, such as the SGPR total.
    pub operands: Vec<SharedOperand>,
    /// The differences with each of `operands` in place of its symbols. Empty if there are no `operands`.
    pub operand_differences: Vec<Region>,
    /// One point that differs.
    pub counterexample: Option<Counterexample>,
    /// The number of steps that the search used.
    pub step_count: u64,
}

/// A product of ranges in which every point differs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Region {
    /// The range of each variable.
    pub ranges: Ranges,
    /// The left expression's value.
    pub left: Outcome,
    /// The right expression's value.
    pub right: Outcome,
}

/// A subexpression that is the only use of its symbols.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SharedOperand {
    /// The key in [`Region::ranges`], such as `sgprs` for that operand of `occupancy`.
    pub name: String,
    /// The subexpression, simplified for the domain.
    pub expr: Expr,
    /// Bounds of its value in the domain.
    pub range: [i64; 2],
}

/// A point at which two expressions differ. It prints as its symbol values.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Counterexample {
    /// The value of each variable.
    pub symbols: BTreeMap<String, i64>,
    /// The left expression's value.
    pub left: Outcome,
    /// The right expression's value.
    pub right: Outcome,
}

impl fmt::Display for Counterexample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.symbols.iter().map(|(name, value)| format!("{name}={value}"))).join(", "))
    }
}

/// The value of an expression at a point or in a region.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(untagged)]
pub enum Outcome {
    /// The same number at every point.
    Value(i64),
    /// A number that may vary within these bounds.
    Range {
        /// The lower bound.
        min: i64,
        /// The upper bound.
        max: i64,
    },
    /// The same error at every point.
    Error {
        /// The cause. It serializes as its message.
        #[serde(serialize_with = "serialize_message")]
        error: EvalErrorKind,
    },
}

fn serialize_message<S: Serializer>(error: &EvalErrorKind, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(error)
}

impl Outcome {
    pub(super) fn from_bounds(min: i64, max: i64) -> Outcome {
        if min == max { Outcome::Value(min) } else { Outcome::Range { min, max } }
    }

    /// Returns the bounds of the number, or the error.
    pub fn to_bounds(self) -> Result<[i64; 2], EvalErrorKind> {
        match self {
            Outcome::Value(value) => Ok([value, value]),
            Outcome::Range { min, max } => Ok([min, max]),
            Outcome::Error { error } => Err(error),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Outcome::Value(value) => write!(f, "{value}"),
            Outcome::Range { min, max } => write!(f, "{min}..{max}"),
            Outcome::Error { error } => write!(f, "{error}"),
        }
    }
}

/// The reason why two expressions cannot be compared.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
#[non_exhaustive]
pub enum EquivError {
    /// A symbol has no definition and no range.
    #[error("symbol `{0}` has no definition and no range")]
    MissingRange(String),
    /// The range of a symbol ends before it starts.
    #[error("the range of `{0}` is empty")]
    EmptyRange(String),
    /// A symbol has two ranges.
    #[error("`{0}` has more than one range")]
    DuplicateRange(String),
    /// A function, or the default range of a resource symbol, requires a GPU.
    #[error("`{0}` depends on the GPU, and none is named")]
    MissingGpu(String),
    /// A value depends on an address.
    #[error("an expression depends on code layout")]
    DependsOnLayout,
    /// A definition is cyclic or malformed.
    #[error("{0}")]
    Definition(ResolveError),
}
