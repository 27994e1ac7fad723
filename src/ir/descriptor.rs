//! A kernel's descriptor, field by field.

use super::interval::Interval;
use super::reported_values::{ReportedValue, ReportedValues};
use crate::resolver::Origin;
use crate::target::Gpu;
use crate::target::descriptor::{self, Field, Setting};

#[derive(Clone, Debug, Default)]
pub(crate) struct Descriptor {
    /// The descriptor's first line.
    pub origin: Origin,
    /// Whether lines are missing, so that an absent field does not imply its default.
    pub is_incomplete: bool,
    /// Whether the descriptor was decoded from bytes, in which counts are rounded up to granules.
    pub is_decoded: bool,
    /// Whether the VGPR count is computed from resource symbols.
    pub uses_resource_symbols: bool,
    /// All fields except those stored by `set_flag`.
    pub values: ReportedValues<Field>,
    /// Bit sets by field: specified fields, flags equal to 1, and fields that were unresolved at their line.
    specified: u64,
    true_flags: u64,
    deferred: u64,
}

impl Descriptor {
    pub fn new(origin: Origin) -> Descriptor {
        Descriptor { origin, ..Descriptor::default() }
    }

    /// A descriptor whose fields are all unknown.
    pub fn new_unknown(origin: Origin) -> Descriptor {
        Descriptor { is_incomplete: true, is_decoded: true, ..Descriptor::new(origin) }
    }

    /// Keeps only the fields that affect a metric, because a library can have 100,000 descriptors.
    pub fn decode(bytes: [u8; 64], gpu: &'static Gpu, origin: Origin) -> Descriptor {
        use Field::*;
        let fields = [
            GroupSegmentFixedSize,
            PrivateSegmentFixedSize,
            KernargSize,
            NextFreeVgpr,
            NextFreeSgpr,
            AccumOffset,
            SharedVgprCount,
            ReserveVcc,
            ReserveFlatScratch,
            ReserveXnackMask,
            WavefrontSize32,
            WorkgroupProcessorMode,
            UsesDynamicStack,
            TgSplit,
        ];
        let numbers = fields.map(|field| descriptor::Descriptor(bytes).get(field, gpu));
        let values = ReportedValues::with_capacity(numbers.iter().flatten().filter(|&&number| number > 1).count());
        let mut decoded = Descriptor { is_decoded: true, values, ..Descriptor::new(origin) };
        for (field, number) in fields.into_iter().zip(numbers) {
            match number {
                Some(flag @ (0 | 1)) => decoded.set_flag(field, flag == 1),
                Some(value) => decoded.set(field, ReportedValue::from_number(value, origin), false),
                None => {}
            }
        }
        decoded
    }

    /// Sets `field` to 0 or 1 without storing its origin. Most fields have this form.
    pub fn set_flag(&mut self, field: Field, is_one: bool) {
        self.specified |= field.bit();
        self.true_flags |= if is_one { field.bit() } else { 0 };
    }

    pub fn set(&mut self, field: Field, value: ReportedValue, is_deferred: bool) {
        self.specified |= field.bit();
        self.deferred |= if is_deferred { field.bit() } else { 0 };
        self.values.set(field, value);
    }

    /// The specified value of `field`, ignoring its default.
    pub fn get(&self, field: Field) -> Option<Interval> {
        let flag = Interval::from_constant((self.true_flags & field.bit() != 0).into());
        (self.specified & field.bit() != 0).then(|| self.values.get(field).unwrap_or(flag))
    }

    pub fn known_value(&self, field: Field) -> Option<i64> {
        self.get(field)?.known()
    }

    pub fn get_setting(&self, field: Field) -> Setting {
        match self.get(field).map(Interval::known) {
            None if !self.is_incomplete => Setting::Absent,
            Some(Some(value)) if self.deferred & field.bit() != 0 => Setting::Deferred(value),
            Some(Some(value)) => Setting::Known(value),
            _ => Setting::Unknown,
        }
    }

    /// The origin of `field`, or else that of the descriptor.
    pub fn get_origin(&self, field: Field) -> Origin {
        self.values.get_entry(field).map_or(self.origin, |value| value.origin)
    }
}
