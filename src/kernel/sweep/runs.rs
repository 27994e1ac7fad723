//! The runs of a sweep, and conditions on them.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::grid::{Block, Cursor, PointFunction, PointResult};
use super::range::{SweepRange, parse_constant};
use crate::diagnostic::{Diagnostic, Diagnostics, ErrorKind};
use crate::expr::BinaryOp;
use crate::kernel::error::KernelError;
use crate::text::truncate_for_message;

/// Consecutive points with the same value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Run {
    /// The first value of the last symbol.
    pub from: i64,
    /// The last value of the last symbol.
    pub to: i64,
    /// The first and last value of each other symbol, in the order of the ranges.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub outer_ranges: Vec<[i64; 2]>,
    /// The value; `None` if it is unknown or evaluation failed.
    pub value: Option<i64>,
    /// The evaluation error, if any. Serializes as its message.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "serialize_message")]
    pub error: Option<Box<ErrorKind>>,
}

fn serialize_message<S: Serializer>(error: &Option<Box<ErrorKind>>, serializer: S) -> Result<S::Ok, S::Error> {
    error.as_ref().map(ToString::to_string).serialize(serializer)
}

/// A lazy iterator over the [`Run`]s of a sweep.
///
/// ```
/// use mcexpr::kernel::Sweep;
///
/// let range = "v=1..20".parse()?;
/// let runs = Sweep::of_expression("alignto(v, 8)", None, &range, &Default::default())?;
/// let runs: Vec<_> = runs.map(|run| (run.from, run.to, run.value)).collect();
/// assert_eq!(runs, [(1, 8, Some(8)), (9, 16, Some(16)), (17, 20, Some(24))]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Sweep {
    evaluate: PointFunction,
    ranges: Vec<[i64; 2]>,
    point: Vec<i64>,
    cursor: Cursor,
    /// Whether each point of a kernel's sweep reads the input again.
    pub(super) rereads_input: bool,
    /// The diagnostics for the input and for the points evaluated so far.
    pub diagnostics: Diagnostics,
}

impl Sweep {
    pub(super) fn new(
        range: &SweepRange,
        diagnostics: Diagnostics,
        mut evaluate: impl FnMut(i64) -> PointResult + Send + Sync + 'static,
    ) -> Sweep {
        Sweep::from_grid(std::slice::from_ref(range), diagnostics, move |point| evaluate(point[0]))
    }

    /// `ranges` must not be empty. `evaluate` receives a value for each.
    pub(super) fn from_grid(
        ranges: &[SweepRange],
        diagnostics: Diagnostics,
        evaluate: impl FnMut(&[i64]) -> PointResult + Send + Sync + 'static,
    ) -> Sweep {
        let ranges = Vec::from_iter(ranges.iter().map(|range| [range.from, range.to]));
        Sweep {
            evaluate: Box::new(evaluate),
            point: vec![0; ranges.len()],
            cursor: Cursor::new(&ranges),
            ranges,
            rereads_input: false,
            diagnostics,
        }
    }

    pub(super) fn evaluate_at(&mut self, point: &[i64]) -> PointResult {
        (self.evaluate)(point)
    }
}

impl fmt::Debug for Sweep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sweep").field("ranges", &self.ranges).field("cursor", &self.cursor).finish_non_exhaustive()
    }
}

impl Iterator for Sweep {
    type Item = Run;

    fn next(&mut self) -> Option<Run> {
        let Block { ranges, result } = self.cursor.next_block(&self.ranges, &mut self.point, &mut self.evaluate)?;
        if let Err(error) = &result {
            let points = Vec::from_iter(ranges.iter().rev().map(|[from, to]| format!("{from}..{to}"))).join(" × ");
            self.diagnostics.push(Diagnostic::in_file(&format!("the points {points}"), ErrorKind::clone(error)));
        }
        let ([from, to], outer_ranges) = (ranges[0], ranges[1..].iter().rev().copied().collect());
        Some(Run { from, to, outer_ranges, value: *result.as_ref().unwrap_or(&None), error: result.err() })
    }
}

/// A comparison with a number, such as `>=6`. A bare number tests for equality.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Condition(BinaryOp, i64);

impl Condition {
    /// Whether `value` meets the condition.
    pub fn holds(self, value: i64) -> bool {
        self.0.apply(value, self.1).is_ok_and(|truth| truth != 0)
    }

    /// Returns whether `run` satisfies the condition, and if so merges its `from..=to` into `ranges`.
    pub fn collect_match(self, run: &Run, ranges: &mut Vec<[i64; 2]>) -> bool {
        let is_met = run.value.is_some_and(|value| self.holds(value));
        match ranges.last_mut() {
            _ if !is_met => {}
            Some([_, last]) if last.checked_add(1) == Some(run.from) => *last = run.to,
            _ => ranges.push([run.from, run.to]),
        }
        is_met
    }
}

impl FromStr for Condition {
    type Err = KernelError;

    fn from_str(text: &str) -> Result<Condition, KernelError> {
        let text = text.trim();
        let comparison = BinaryOp::parse_prefix(text.as_bytes()).filter(|(op, _)| op.is_comparison());
        let (op, length) = comparison.unwrap_or((BinaryOp::Equal, usize::from(text.starts_with('='))));
        let condition = parse_constant(&text[length..]).map(|number| Condition(op, number));
        condition.ok_or_else(|| KernelError::BadCondition(truncate_for_message(text.as_bytes())))
    }
}
