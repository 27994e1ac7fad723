//! The range of a swept symbol, and the limits on its size.

use std::str::FromStr;

use crate::asm::{self, Binding};
use crate::diagnostic::{Diagnostics, ErrorKind, InputLimit};
use crate::expr::{Bindings, Expr};
use crate::kernel::error::KernelError;
use crate::text::truncate_for_message;

/// Bounds the recursion over the symbols of one sweep.
const MAX_RANGES: usize = 16;

/// `NAME=LO..HI`, both ends included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SweepRange {
    /// The symbol to vary.
    pub name: String,
    /// The first value.
    pub from: i64,
    /// The last value.
    pub to: i64,
}

/// The cost of one point, which determines the point limit that keeps a sweep within seconds.
#[derive(Clone, Copy)]
pub(super) enum PointCost {
    /// Evaluates this many nodes on integers.
    Arithmetic(usize),
    /// Resolves this many nodes on intervals, or to compute a kernel's metrics.
    Resolution(usize),
    Reparse,
}

impl PointCost {
    fn max_points(self) -> u64 {
        let (points, max_total_nodes, nodes) = match self {
            PointCost::Arithmetic(nodes) => (100_000_000, 10_000_000_000, nodes),
            PointCost::Resolution(nodes) => (1 << 20, 500_000_000, nodes),
            PointCost::Reparse => return 4096,
        };
        (max_total_nodes / nodes.max(1) as u64).clamp(1, points)
    }
}

/// Fails if the product of `ranges` is empty, or has too many points for `cost`.
pub(super) fn check_point_limit(ranges: &[SweepRange], cost: PointCost) -> Result<(), Diagnostics> {
    let max_points = cost.max_points();
    let multiply = |count: u64, range: &SweepRange| {
        count.checked_mul(range.to.abs_diff(range.from).checked_add(1)?).filter(|_| range.from <= range.to)
    };
    let is_within_limit = ranges.iter().try_fold(1, multiply).is_some_and(|count| count <= max_points);
    if is_within_limit { Ok(()) } else { Err(ErrorKind::Limit(InputLimit::SweepPoints(max_points)).into()) }
}

/// Fails unless `ranges` has distinct names and is not empty. Also limits the points for one value of the first symbol,
/// whose runs are buffered.
pub(super) fn validate_ranges(ranges: &[SweepRange]) -> Result<(), Diagnostics> {
    let (_, inner) = ranges.split_first().ok_or(ErrorKind::Expected("a range to sweep"))?;
    if ranges.len() > MAX_RANGES {
        return Err(ErrorKind::Expected("at most 16 ranges to sweep").into());
    }
    let is_repeated = |index: &usize| ranges[..*index].iter().any(|earlier| earlier.name == ranges[*index].name);
    if let Some(index) = (0..ranges.len()).find(is_repeated) {
        return Err(ErrorKind::Duplicate(ranges[index].name.clone()).into());
    }
    check_point_limit(ranges, PointCost::Arithmetic(1))?;
    check_point_limit(inner, PointCost::Resolution(1))
}

/// Returns `options` with each symbol of `ranges` bound to its value in `point`.
pub(super) fn bind_point(options: &asm::Options, ranges: &[SweepRange], point: &[i64]) -> asm::Options {
    let mut options = options.clone();
    options.bindings.retain(|binding| ranges.iter().all(|range| binding.name != range.name));
    options.bindings.extend(ranges.iter().zip(point).map(|(range, &value)| range.make_binding(value)));
    options
}

impl SweepRange {
    pub(super) fn check_point_limit(&self, cost: PointCost) -> Result<(), Diagnostics> {
        check_point_limit(std::slice::from_ref(self), cost)
    }

    pub(super) fn make_binding(&self, value: i64) -> Binding {
        Binding { name: self.name.clone(), expr: value.into() }
    }
}

pub(super) fn parse_constant(text: &str) -> Option<i64> {
    text.parse::<Expr>().ok()?.evaluate(&Bindings::new()).ok()?.known()
}

impl FromStr for SweepRange {
    type Err = KernelError;

    fn from_str(text: &str) -> Result<SweepRange, KernelError> {
        let range = Binding::split(text).and_then(|(name, bounds)| {
            let (from, to) = bounds.split_once("..")?;
            Some(SweepRange { name, from: parse_constant(from)?, to: parse_constant(to.trim_start_matches('='))? })
        });
        let range = range.filter(|range| range.from <= range.to);
        range.ok_or_else(|| KernelError::BadRange(truncate_for_message(text.as_bytes())))
    }
}
