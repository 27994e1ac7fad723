//! Interval arithmetic for metrics that may only be known within bounds.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The bounds of a metric. It prints as `40`, `≥ 40`, `≤ 6`, `2..6` or `?`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Interval {
    /// The lower bound, unless it is trivial.
    pub min: Option<i64>,
    /// The upper bound, if any.
    pub max: Option<i64>,
}

/// The operations are for counts: a missing lower bound is 0.
impl Interval {
    pub(crate) const UNKNOWN: Interval = Interval { min: None, max: None };
    pub(crate) const ZERO: Interval = Interval::from_constant(0);

    pub(crate) const fn from_constant(value: i64) -> Interval {
        Interval { min: Some(value), max: Some(value) }
    }

    /// An `upper` of `i64::MAX` means unbounded.
    pub(crate) fn from_bounds(lower: i64, upper: i64) -> Interval {
        if lower >= upper {
            return if lower == upper { Interval::from_constant(lower) } else { Interval::UNKNOWN };
        }
        Interval { min: (lower > 0).then_some(lower), max: (upper < i64::MAX).then_some(upper) }
    }

    /// The value, if both bounds are equal.
    pub fn known(self) -> Option<i64> {
        self.min.filter(|_| self.min == self.max)
    }

    pub(crate) fn lower_bound(self) -> i64 {
        self.min.unwrap_or(0)
    }

    pub(crate) fn upper_bound(self) -> i64 {
        self.max.unwrap_or(i64::MAX)
    }

    /// The lower bound, clamped to `u32` for the hardware model.
    pub(crate) fn lower_bound_u32(self) -> u32 {
        self.lower_bound().max(0).try_into().unwrap_or(u32::MAX)
    }

    pub(crate) fn upper_bound_u32(self) -> u32 {
        self.upper_bound().try_into().unwrap_or(u32::MAX)
    }

    pub(crate) fn contains(self, value: i64) -> bool {
        (self.lower_bound()..=self.upper_bound()).contains(&value)
    }

    /// Combines two intervals with `operation`, which must be non-decreasing in both operands.
    pub(crate) fn combine_monotonic(self, other: Interval, operation: impl Fn(i64, i64) -> i64) -> Interval {
        let upper = self.max.zip(other.max).map_or(i64::MAX, |(first, other)| operation(first, other));
        Interval::from_bounds(operation(self.lower_bound(), other.lower_bound()), upper)
    }

    pub(crate) fn saturating_add(self, other: Interval) -> Interval {
        self.combine_monotonic(other, i64::saturating_add)
    }

    /// Subtracts `part`, saturating at 0.
    pub(crate) fn saturating_sub(self, part: Interval) -> Interval {
        let upper = self.max.map_or(i64::MAX, |upper| upper.saturating_sub(part.lower_bound()).max(0));
        Interval::from_bounds(self.lower_bound().saturating_sub(part.upper_bound()).max(0), upper)
    }

    /// The interval of the maximum of both values.
    pub(crate) fn maximum(self, other: Interval) -> Interval {
        self.combine_monotonic(other, i64::max)
    }

    /// The smallest interval that contains both.
    pub(crate) fn hull(self, other: Interval) -> Interval {
        let end = |first: Option<i64>, other: Option<i64>, outer: fn(i64, i64) -> i64| Some(outer(first?, other?));
        Interval { min: end(self.min, other.min, i64::min), max: end(self.max, other.max, i64::max) }
    }

    pub(crate) fn clamp_min(self, floor: i64) -> Interval {
        self.maximum(Interval::from_constant(floor))
    }

    /// Rounds both bounds up to a multiple of `step`, which must be positive.
    pub(crate) fn round_up(self, step: i64) -> Interval {
        self.combine_monotonic(Interval::from_constant(step), |value, step| {
            value.saturating_add(value.saturating_neg().rem_euclid(step))
        })
    }

    pub(crate) fn without_upper_bound(self) -> Interval {
        Interval::from_bounds(self.lower_bound(), i64::MAX)
    }

    pub(crate) fn without_lower_bound(self) -> Interval {
        Interval::from_bounds(0, self.upper_bound().max(0))
    }

    /// The interval of `value != 0`: 0, 1 or both.
    pub(crate) fn to_boolean(self) -> Interval {
        Interval::from_bounds((self.lower_bound() != 0).into(), (self.upper_bound() != 0).into())
    }
}

impl fmt::Display for Interval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.min, self.max) {
            (Some(min), Some(max)) if min == max => min.fmt(f),
            (Some(min), Some(max)) => write!(f, "{min}..{max}"),
            (Some(min), None) => write!(f, "≥ {min}"),
            (None, Some(max)) => write!(f, "≤ {max}"),
            (None, None) => f.write_str("?"),
        }
    }
}
