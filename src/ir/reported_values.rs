//! The metric values that one section of an input reports, each with its source location.

use super::interval::Interval;
use crate::expr::SymbolId;
use crate::resolver::Origin;
use crate::target::Quantity;

#[derive(Clone, Copy, Debug)]
pub(crate) struct ReportedValue {
    pub value: Interval,
    pub origin: Origin,
    /// The value's definition in the front end's resolver, unless only the number was stored.
    pub formula: Option<SymbolId>,
}

impl ReportedValue {
    pub fn from_number(number: i64, origin: Origin) -> ReportedValue {
        ReportedValue { value: Interval::from_constant(number), origin, formula: None }
    }
}

const NO_FORMULA: SymbolId = SymbolId(u32::MAX);

/// A compact key-value pair. A compiled kernel has about 40, and a library can have 100,000 kernels.
#[derive(Clone, Debug)]
enum PackedValue<K> {
    /// The common case: a 32-bit or unknown value outside any expansion.
    Inline {
        key: K,
        is_known: bool,
        number: i32,
        source: u16,
        line: u32,
        formula: SymbolId,
    },
    Boxed(Box<(K, ReportedValue)>),
}

impl<K: Copy> PackedValue<K> {
    #[inline(always)]
    fn new(key: K, reported: ReportedValue) -> PackedValue<K> {
        let ReportedValue { value, origin: Origin { source, line, expansion }, formula } = reported;
        let number = if value == Interval::UNKNOWN { Some(0) } else { value.known() };
        match (number.map(i32::try_from), u16::try_from(source), expansion) {
            (Some(Ok(number)), Ok(source), 0) => {
                let (is_known, formula) = (value != Interval::UNKNOWN, formula.unwrap_or(NO_FORMULA));
                PackedValue::Inline { key, is_known, number, source, line, formula }
            }
            _ => {
                let value = Interval::from_bounds(value.lower_bound(), value.upper_bound());
                PackedValue::Boxed(Box::new((key, ReportedValue { value, ..reported })))
            }
        }
    }

    fn key(&self) -> K {
        match self {
            PackedValue::Inline { key, .. } => *key,
            PackedValue::Boxed(other) => other.0,
        }
    }

    fn unpack(&self) -> ReportedValue {
        match *self {
            PackedValue::Inline { is_known, number, source, line, formula, .. } => ReportedValue {
                value: if is_known { Interval::from_constant(number.into()) } else { Interval::UNKNOWN },
                origin: Origin { source: source.into(), line, expansion: 0 },
                formula: Some(formula).filter(|&formula| formula != NO_FORMULA),
            },
            PackedValue::Boxed(ref other) => other.1,
        }
    }
}

/// A small map of reported values, searched linearly.
#[derive(Clone, Debug)]
pub(crate) struct ReportedValues<K = Quantity> {
    list: Vec<PackedValue<K>>,
}

impl<K> Default for ReportedValues<K> {
    fn default() -> ReportedValues<K> {
        ReportedValues { list: Vec::new() }
    }
}

impl<K: Copy + PartialEq> ReportedValues<K> {
    /// Slightly more than the number of values in one section of compiler output.
    const INITIAL_CAPACITY: usize = 11;

    /// Inserts or replaces the value for `key`.
    #[inline(always)]
    pub fn set(&mut self, key: K, reported: ReportedValue) {
        let packed = PackedValue::new(key, reported);
        if let Some(entry) = self.list.iter_mut().find(|entry| entry.key() == key) {
            *entry = packed;
        } else {
            if self.list.capacity() == 0 {
                self.list.reserve_exact(Self::INITIAL_CAPACITY);
            }
            self.list.push(packed);
        }
    }

    pub fn get_entry(&self, key: K) -> Option<ReportedValue> {
        self.list.iter().find(|entry| entry.key() == key).map(PackedValue::unpack)
    }

    #[inline]
    pub fn get(&self, key: K) -> Option<Interval> {
        self.get_entry(key).map(|reported| reported.value)
    }

    /// The value for `key`, if it is reported and known.
    pub fn known_value(&self, key: K) -> Option<i64> {
        self.get(key)?.known()
    }

    pub fn with_capacity(count: usize) -> ReportedValues<K> {
        ReportedValues { list: Vec::with_capacity(count) }
    }

    /// Moves the values to a map without spare capacity, and keeps the buffer of `self`.
    #[cfg(feature = "binaries")]
    pub fn take_exact(&mut self) -> ReportedValues<K> {
        let mut taken = ReportedValues::with_capacity(self.list.len());
        taken.list.append(&mut self.list);
        taken
    }

    pub fn has_entries(&self) -> bool {
        !self.list.is_empty()
    }

    pub fn contains_key(&self, key: K) -> bool {
        self.list.iter().any(|entry| entry.key() == key)
    }

    /// Updates each value that has a formula with the result of `evaluate_formula`.
    pub fn evaluate(&mut self, mut evaluate_formula: impl FnMut(SymbolId) -> Interval) {
        for packed in &mut self.list {
            if let reported @ ReportedValue { formula: Some(formula), .. } = packed.unpack() {
                *packed =
                    PackedValue::new(packed.key(), ReportedValue { value: evaluate_formula(formula), ..reported });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packed_value_has_a_size_of_16_bytes() {
        assert_eq!(size_of::<PackedValue<Quantity>>(), 16);
    }

    #[test]
    fn packing_preserves_value_origin_and_formula() {
        let numbers = [0, -1, i32::MAX.into(), 1 << 31, i64::MIN].map(Interval::from_constant);
        let bounds = [Interval::UNKNOWN, Interval::from_bounds(0, 8), Interval::from_bounds(3, i64::MAX)];
        for value in numbers.into_iter().chain(bounds) {
            for (source, expansion, formula) in [(0, 0, None), (1 << 16, 0, None), (1, 2, Some(SymbolId(0)))] {
                let (mut values, origin) = (ReportedValues::default(), Origin { source, line: 7, expansion });
                values.set(Quantity::Lds, ReportedValue { value, origin, formula });
                let actual =
                    values.get_entry(Quantity::Lds).map(|reported| (reported.value, reported.origin, reported.formula));
                assert_eq!(actual, Some((value, origin, formula)));
            }
        }
    }
}
