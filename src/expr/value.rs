//! Evaluation results: a number, or a residual expression with the reason that it is unknown.

use std::fmt;

use serde::Serialize;

use super::Expr;

/// The result of evaluating an expression. It prints as the number or the residual expression.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Value {
    /// The expression has this value.
    Known(i64),
    /// The value depends on an undefined symbol, on code layout or on an unspecified GPU.
    Unknown(Box<Unknown>),
}

impl Value {
    /// The number, if the value is known.
    pub fn known(&self) -> Option<i64> {
        match self {
            Value::Known(value) => Some(*value),
            Value::Unknown(_) => None,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Known(value) => value.fmt(f),
            Value::Unknown(unknown) => unknown.expr.fmt(f),
        }
    }
}

/// The residual of an expression whose value is unknown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Unknown {
    /// The expression with its known parts folded, simplified.
    pub expr: Expr,
    /// Why `expr` has no value.
    pub reason: Reason,
    /// A lower bound for all values of the unknowns.
    pub min: i64,
    /// An upper bound for all values of the unknowns.
    pub max: i64,
}

impl Unknown {
    /// Returns `min` and `max`, each as `None` if it is uninformative: beyond ±2³² in a range wider than 2³².
    ///
    /// ```
    /// use mcexpr::{Bindings, Expr, Value};
    ///
    /// let Value::Unknown(left) = "max(n/4, 1)".parse::<Expr>()?.evaluate(&Bindings::new())? else { panic!() };
    /// assert_eq!(left.telling_bounds(), (Some(1), None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn telling_bounds(&self) -> (Option<i64>, Option<i64>) {
        filter_informative_bounds(self.min, self.max)
    }
}

pub(crate) fn filter_informative_bounds(min: i64, max: i64) -> (Option<i64>, Option<i64>) {
    const MAX_MAGNITUDE: i64 = 1 << 32;
    let is_narrow = max.abs_diff(min) <= MAX_MAGNITUDE as u64;
    ((is_narrow || min >= -MAX_MAGNITUDE).then_some(min), (is_narrow || max <= MAX_MAGNITUDE).then_some(max))
}

/// The unknowns that a value depends on. It prints as a phrase such as "waits for f.num_vgpr".
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Reason {
    /// The undefined symbols.
    pub unbound: Vec<String>,
    /// Whether `unbound` is truncated: at most 20 symbols are recorded per intermediate definition.
    pub more_unbound: bool,
    /// Whether the value depends on the address of a label.
    pub needs_layout: bool,
    /// Whether the expression calls a GPU-dependent function, and no GPU is specified.
    pub needs_gpu: bool,
    /// With `needs_layout`, an instruction of unknown size on which the addresses depend.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unsized_line: Option<Box<UnsizedLine>>,
}

/// An instruction whose size is unknown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct UnsizedLine {
    /// The name of the source file.
    pub file: String,
    /// The 1-based line number.
    pub line: u32,
    /// The instruction's mnemonic.
    pub mnemonic: String,
    /// Why the size is unknown, as a phrase.
    pub cause: String,
}

impl fmt::Display for UnsizedLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let UnsizedLine { file, line, mnemonic, cause } = self;
        write!(f, "the size of `{mnemonic}` at {}:{line} is unknown, since {cause}", crate::text::printable(file))
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MAX_LISTED: usize = 20;
        let listed = &self.unbound[..self.unbound.len().min(MAX_LISTED)];
        let more = if self.more_unbound || listed.len() < self.unbound.len() { " and more" } else { "" };
        let phrases = [
            (!listed.is_empty()).then(|| format!("waits for {}{more}", listed.join(", "))),
            self.needs_layout.then(|| match &self.unsized_line {
                Some(line) => format!("depends on code layout: {line}"),
                None => "depends on code layout".to_owned(),
            }),
            self.needs_gpu.then(|| "depends on the GPU, and none is named".to_owned()),
        ];
        f.write_str(&phrases.into_iter().flatten().collect::<Vec<_>>().join("; "))
    }
}
