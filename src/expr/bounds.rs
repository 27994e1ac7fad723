//! Abstract domain for unknown values: an interval, known bits, and a constant offset from a symbol.
//!
//! Invariant: every value that an expression can evaluate to satisfies its `Bounds`.

use super::EvalErrorKind;
use super::functions::Function;
use super::node::{Node, SymbolId};
use super::operators::{BinaryOp, UnaryOp};
use crate::target::{Agprs, Gpu};

const SIGN_BIT: u64 = 1 << 63;
/// Below this operand value, the 32-bit arithmetic of `occupancy` cannot wrap.
const WRAP_THRESHOLD: i64 = 1 << 30;

/// The unknown base of a value of the form `base + constant`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum SymbolicBase {
    Symbol(SymbolId),
    /// The start of the section fragment with this index.
    Fragment(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub min: i64,
    pub max: i64,
    /// Bits known to be 0.
    known_zeros: u64,
    /// Bits known to be 1.
    known_ones: u64,
    /// The value as `base + constant`, so that `(label+8)-label` folds to 8.
    base_offset: Option<(SymbolicBase, i64)>,
}

impl Bounds {
    pub const ANY: Bounds = Bounds { min: i64::MIN, max: i64::MAX, known_zeros: 0, known_ones: 0, base_offset: None };

    pub fn from_constant(value: i64) -> Bounds {
        Bounds { min: value, max: value, known_zeros: !value as u64, known_ones: value as u64, base_offset: None }
    }

    pub fn from_range(min: i64, max: i64) -> Bounds {
        Bounds::ANY.intersect_range(min, max)
    }

    /// The bounds of the address at `offset` bytes into `fragment`.
    pub fn from_address(fragment: u32, offset: i64) -> Bounds {
        Bounds { base_offset: Some((SymbolicBase::Fragment(fragment), offset)), ..Bounds::ANY }
    }

    /// Returns `(fragment, offset)` if the value is an address in a fragment.
    pub fn address(&self) -> Option<(u32, i64)> {
        let (SymbolicBase::Fragment(fragment), offset) = self.base_offset? else { return None };
        Some((fragment, offset))
    }

    pub fn value(&self) -> Option<i64> {
        (self.min == self.max).then_some(self.min)
    }

    pub fn with_default_base(self, symbol: SymbolId) -> Bounds {
        Bounds { base_offset: self.base_offset.or(Some((SymbolicBase::Symbol(symbol), 0))), ..self }
    }

    /// Whether every bit that may be 1 in `self` is known to be 1 in `other`.
    pub fn is_bit_subset_of(&self, other: &Bounds) -> bool {
        !self.known_zeros & !other.known_ones == 0
    }

    fn intersect_range(self, min: i64, max: i64) -> Bounds {
        Bounds { min: self.min.max(min), max: self.max.min(max), ..self }.refine()
    }

    fn with_bits(self, zeros: u64, ones: u64) -> Bounds {
        Bounds { known_zeros: self.known_zeros | zeros, known_ones: self.known_ones | ones, ..self }.refine()
    }

    /// Refines the interval from the known bits, and the known bits from the interval.
    fn refine(self) -> Bounds {
        let unknown_bits = !(self.known_zeros | self.known_ones);
        let min = self.min.max((self.known_ones | unknown_bits & SIGN_BIT) as i64);
        let max = self.max.min((self.known_ones | unknown_bits & !SIGN_BIT) as i64);
        let common_prefix = !u64::MAX.checked_shr((min ^ max).leading_zeros()).unwrap_or(0);
        let known_zeros = self.known_zeros | !min as u64 & common_prefix;
        let known_ones = self.known_ones | min as u64 & common_prefix;
        Bounds { min, max, known_zeros, known_ones, ..self }
    }

    /// The interval that contains `results` truncated to 64 bits; [`Bounds::ANY`] if wrapping splits it.
    fn from_wide_values(results: impl IntoIterator<Item = i128>) -> Bounds {
        let (min, max) =
            results.into_iter().fold((i128::MAX, i128::MIN), |(min, max), end| (min.min(end), max.max(end)));
        let (low, high) = (min as i64, max as i64);
        let is_contiguous = low <= high && u128::from(high.abs_diff(low)) == max.abs_diff(min);
        if is_contiguous { Bounds::from_range(low, high) } else { Bounds::ANY }
    }

    fn endpoints(&self) -> [i128; 2] {
        [self.min.into(), self.max.into()]
    }

    pub fn may_be_zero(&self) -> bool {
        self.min <= 0 && self.max >= 0 && self.known_ones == 0
    }

    /// Whether the value is non-negative, and too small for the arithmetic of `occupancy` to wrap.
    pub fn is_small(&self) -> bool {
        self.min >= 0 && self.max < WRAP_THRESHOLD
    }

    /// Yields `false` if the value may be 0, and `true` if it may be nonzero.
    fn possible_booleans(&self) -> impl Iterator<Item = bool> + Clone + use<> {
        [(false, self.may_be_zero()), (true, self.value() != Some(0))]
            .into_iter()
            .filter(|case| case.1)
            .map(|case| case.0)
    }

    fn bitwise_not(&self) -> Bounds {
        let (known_zeros, known_ones) = (self.known_ones, self.known_zeros);
        Bounds { min: !self.max, max: !self.min, known_zeros, known_ones, base_offset: None }
    }

    /// The bounds of `node` from those of its `operands`. A symbol or an address is unbounded.
    #[inline]
    pub fn apply_node(node: Node, operands: &[Bounds], gpu: Option<&Gpu>) -> Result<Bounds, EvalErrorKind> {
        match (node, operands) {
            (Node::Number(number), _) => Ok(Bounds::from_constant(number)),
            (Node::Unary(op), [operand]) => Ok(operand.apply_unary(op)),
            (Node::Binary(op, _), [left, right]) => left.apply_binary(op, right),
            (Node::Call { function, .. }, _) => Bounds::apply_function(function, operands, gpu),
            _ => Ok(Bounds::ANY),
        }
    }

    fn apply_unary(&self, op: UnaryOp) -> Bounds {
        match op {
            UnaryOp::Plus => *self,
            UnaryOp::Minus => Bounds::from_constant(0).apply_arithmetic(self, |a, b| a - b),
            UnaryOp::Not => self.bitwise_not(),
            UnaryOp::LogicalNot => Bounds::from_wide_values(self.possible_booleans().map(|truth| (!truth).into())),
        }
    }

    pub fn apply_binary(&self, op: BinaryOp, other: &Bounds) -> Result<Bounds, EvalErrorKind> {
        // A constant right operand, such as a zero divisor, can fail for any left operand.
        if let Some(right) = other.value() {
            let result = op.apply(self.min, right)?;
            if self.value().is_some() {
                return Ok(Bounds::from_constant(result));
            }
        }
        let add_offset =
            |base: &Bounds, delta: i64| base.base_offset.map(|(symbol, offset)| (symbol, offset.wrapping_add(delta)));
        Ok(match op {
            BinaryOp::Add => {
                let from_left = other.value().and_then(|delta| add_offset(self, delta));
                let base_offset = from_left.or_else(|| add_offset(other, self.value()?));
                Bounds { base_offset, ..self.apply_arithmetic(other, |a, b| a + b) }
            }
            BinaryOp::Subtract => match (self.base_offset, other.base_offset) {
                (Some((base, left)), Some((right_base, right))) if base == right_base => {
                    Bounds::from_constant(left.wrapping_sub(right))
                }
                _ => {
                    let base_offset = other.value().and_then(|delta| add_offset(self, delta.wrapping_neg()));
                    Bounds { base_offset, ..self.apply_arithmetic(other, |a, b| a - b) }
                }
            },
            BinaryOp::Multiply => self.multiply(other),
            BinaryOp::Divide => self.divide(other),
            BinaryOp::Remainder => {
                let largest = (other.min.unsigned_abs().max(other.max.unsigned_abs()) - 1) as i64;
                Bounds::from_range(self.min.clamp(-largest, 0), self.max.clamp(0, largest))
            }
            BinaryOp::ShiftLeft | BinaryOp::ShiftRight => self.shift(op, other),
            BinaryOp::And => self.bitwise_not().bitwise_or(&other.bitwise_not()).bitwise_not(),
            BinaryOp::Or => self.bitwise_or(other),
            BinaryOp::OrNot => self.bitwise_or(&other.bitwise_not()),
            BinaryOp::Xor => Bounds::ANY.with_bits(
                self.known_zeros & other.known_zeros | self.known_ones & other.known_ones,
                self.known_zeros & other.known_ones | self.known_ones & other.known_zeros,
            ),
            BinaryOp::LogicalAnd | BinaryOp::LogicalOr => {
                let cases =
                    self.possible_booleans().flat_map(|left| other.possible_booleans().map(move |right| (left, right)));
                let results = cases.flat_map(|(left, right)| op.apply(left.into(), right.into()));
                Bounds::from_wide_values(results.map(i128::from))
            }
            BinaryOp::Equal | BinaryOp::NotEqual => {
                let bits_differ = self.known_zeros & other.known_ones | self.known_ones & other.known_zeros != 0;
                let differ = bits_differ || self.max < other.min || other.max < self.min;
                if differ { Bounds::from_constant(op.apply(0, 1)?) } else { Bounds::from_range(-1, 0) }
            }
            BinaryOp::Less | BinaryOp::LessEqual | BinaryOp::Greater | BinaryOp::GreaterEqual => {
                Bounds::from_wide_values([op.apply(self.min, other.max)?.into(), op.apply(self.max, other.min)?.into()])
            }
        })
    }

    /// For `+`, `-` and `*`: extrema occur at interval endpoints, and low result bits depend only on low operand bits.
    fn apply_arithmetic(&self, other: &Bounds, op: fn(i128, i128) -> i128) -> Bounds {
        let known_low_bits =
            ((self.known_zeros | self.known_ones) & (other.known_zeros | other.known_ones)).trailing_ones();
        let low = make_low_mask(known_low_bits);
        let bits = op((self.known_ones as i64).into(), (other.known_ones as i64).into()) as u64;
        Bounds::from_wide_values(self.endpoints().into_iter().flat_map(|a| other.endpoints().map(|b| op(a, b))))
            .with_bits(!bits & low, bits & low)
    }

    fn multiply(&self, other: &Bounds) -> Bounds {
        let trailing_zeros = self.known_zeros.trailing_ones() + other.known_zeros.trailing_ones();
        self.apply_arithmetic(other, |a, b| a * b).with_bits(make_low_mask(trailing_zeros), 0)
    }

    fn divide(&self, divisor: &Bounds) -> Bounds {
        let extremes = [divisor.min, -1, 1, divisor.max];
        let extremes = extremes.into_iter().filter(|&value| value != 0 && (divisor.min..=divisor.max).contains(&value));
        Bounds::from_wide_values(extremes.flat_map(|value| self.endpoints().map(|end| end / i128::from(value))))
    }

    fn shift(&self, op: BinaryOp, count: &Bounds) -> Bounds {
        match (op, count.value().map(|count| count as u32 % 64)) {
            _ if self.value() == Some(0) => Bounds::from_constant(0),
            (_, Some(0)) => *self,
            (BinaryOp::ShiftLeft, Some(count)) => Bounds::from_wide_values(self.endpoints().map(|end| end << count))
                .with_bits(self.known_zeros << count | make_low_mask(count), self.known_ones << count),
            (BinaryOp::ShiftRight, Some(count)) => {
                let bits = Bounds::ANY.with_bits(!(!self.known_zeros >> count), self.known_ones >> count);
                if self.min >= 0 { bits.intersect_range(self.min >> count, self.max >> count) } else { bits }
            }
            (BinaryOp::ShiftRight, None) if self.min >= 0 => Bounds::from_range(0, self.max),
            _ => Bounds::ANY,
        }
    }

    fn bitwise_or(&self, other: &Bounds) -> Bounds {
        if other.is_bit_subset_of(self) {
            return *self;
        }
        if self.is_bit_subset_of(other) {
            return *other;
        }
        let bits = Bounds::ANY.with_bits(self.known_zeros & other.known_zeros, self.known_ones | other.known_ones);
        // Setting bits other than the sign bit only increases a value.
        let keeps_sign = |base: &Bounds, added: &Bounds| added.min >= 0 || base.max < 0;
        let floor = |base: &Bounds, added: &Bounds| if keeps_sign(base, added) { base.min } else { i64::MIN };
        bits.intersect_range(floor(self, other).max(floor(other, self)), i64::MAX)
    }

    /// For `max` and `min`, whose result is one of the two operands.
    fn apply_min_max(&self, other: &Bounds, select: fn(i64, i64) -> i64) -> Bounds {
        let (min, max) = (select(self.min, other.min), select(self.max, other.max));
        Bounds::from_range(min, max).with_bits(self.known_zeros & other.known_zeros, self.known_ones & other.known_ones)
    }

    fn apply_function(function: Function, operands: &[Bounds], gpu: Option<&Gpu>) -> Result<Bounds, EvalErrorKind> {
        let apply = |values: &[i64]| function.apply(values, gpu);
        if let Some(values) = operands.iter().map(Bounds::value).collect::<Option<Vec<_>>>()
            && let Some(value) = apply(&values)?
        {
            return Ok(Bounds::from_constant(value));
        }
        let fold = |op: fn(&Bounds, &Bounds) -> Bounds| operands.iter().copied().reduce(|a, b| op(&a, &b));
        let apply_at_endpoints = || {
            let end = |select: fn(&Bounds) -> i64| apply(&operands.iter().map(select).collect::<Vec<_>>());
            let endpoints = end(|operand| operand.min)?.zip(end(|operand| operand.max)?);
            Ok(endpoints.map(|(min, max)| Bounds::from_range(min, max)))
        };
        // Without wrapping, these functions are monotonic in each operand.
        let is_monotonic = operands.iter().all(|operand| operand.min >= 0 && operand.max < 1 << 61);
        let bounds = match (function, operands) {
            (Function::Max, _) => fold(|a, b| a.apply_min_max(b, i64::max)),
            (Function::Min, _) => fold(|a, b| a.apply_min_max(b, i64::min)),
            (Function::Or, _) => fold(Bounds::bitwise_or),
            (Function::AlignTo, [value, alignment]) => match alignment.value() {
                Some(0) => return Err(EvalErrorKind::ZeroAlignment),
                Some(1) => Some(*value),
                Some(alignment) => {
                    let range = if is_monotonic { apply_at_endpoints()? } else { None };
                    Some(range.unwrap_or(Bounds::ANY).with_bits(make_low_mask(alignment.trailing_zeros()), 0))
                }
                None => None,
            },
            (Function::ExtraSgprs, [vcc, flat, xnack]) => {
                let cases = vcc.possible_booleans().flat_map(|vcc| {
                    flat.possible_booleans()
                        .flat_map(move |flat| xnack.possible_booleans().map(move |xnack| (vcc, flat, xnack)))
                });
                let counts = gpu.map(|gpu| cases.map(|(vcc, flat, xnack)| gpu.extra_sgprs(vcc, flat, xnack).into()));
                Some(counts.map_or(Bounds::from_range(0, 6), Bounds::from_wide_values))
            }
            (Function::TotalNumVgprs, _) if is_monotonic => apply_at_endpoints()?,
            (Function::TotalNumVgprs, [agprs, vgprs]) if gpu.is_some_and(|gpu| gpu.agprs() != Agprs::Unified) => {
                (agprs.value() == Some(0)).then_some(*vgprs)
            }
            (Function::InstPrefSize, _) => Some(Bounds::from_range(0, apply(&[-1])?.unwrap_or(255))),
            (Function::Occupancy, [constants @ .., sgprs, vgprs]) => {
                Some(compute_occupancy_bounds(constants, [sgprs, vgprs])?)
            }
            _ => None,
        };
        Ok(bounds.unwrap_or(Bounds::ANY))
    }
}

/// Bounds `occupancy`, which is non-increasing in each of `counts` provided that the count fits 32 bits.
fn compute_occupancy_bounds(constants: &[Bounds], counts: [&Bounds; 2]) -> Result<Bounds, EvalErrorKind> {
    let constants = constants.iter().map(|constant| constant.value().filter(|_| constant.is_small()));
    let Some(constants) = constants.collect::<Option<Vec<_>>>() else {
        return Ok(Bounds::from_range(0, u32::MAX.into()));
    };
    let evaluate = |counts: [i64; 2]| Function::Occupancy.apply(&[&constants[..], &counts].concat(), None);
    // Report an error only if it occurs with the unknown counts set to 0.
    evaluate(counts.map(|count| count.value().unwrap_or(0)))?;
    let evaluate = |counts| evaluate(counts).ok().flatten();
    let max_waves = evaluate(counts.map(|count| if count.is_small() { count.min } else { count.value().unwrap_or(0) }));
    let min_waves = evaluate(
        counts.map(|count| if count.is_small() { count.max } else { count.value().unwrap_or(WRAP_THRESHOLD) }),
    );
    Ok(Bounds::from_range(min_waves.unwrap_or(0), max_waves.unwrap_or(u32::MAX.into())))
}

fn make_low_mask(bits: u32) -> u64 {
    !u64::MAX.checked_shl(bits).unwrap_or(0)
}
