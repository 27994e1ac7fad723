//! Binary encoding and decoding of kernel descriptors.

use super::fields::{BitField, Word};
use super::registers::{
    ACCUM_GRANULE, count_extra_sgprs, count_total_sgprs, count_user_sgprs, encode_granules, get_vgpr_granule,
};
use super::{Field, Setting};
use crate::target::{Gpu, SGPR_ENCODING_GRANULE, Target};

/// The bytes of a kernel descriptor, at the symbol `NAME.kd`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Descriptor(pub [u8; 64]);

/// A descriptor as 32-bit words, which are faster to update than bytes.
struct Words([u32; 16]);

impl Word {
    /// Returns the index into [`Words`] and the bit offset within that element.
    fn position(self) -> (usize, usize) {
        (self.offset / 4, self.offset % 4 * 8)
    }
}

impl Words {
    /// Like llvm-mc, truncates `value` to the word and not to the field, so excess bits overflow into higher fields.
    fn set(&mut self, bits: BitField, value: i64) {
        let (index, start) = bits.word.position();
        let shift_into_word =
            |value: i64| (((value << bits.shift) & ((1 << (8 * bits.word.bytes)) - 1)) << start) as u32;
        self.0[index] = self.0[index] & !shift_into_word(bits.max_value()) | shift_into_word(value);
    }
}

impl Descriptor {
    /// Encodes the descriptor as llvm-mc does, with a code offset of 0. An unknown setting uses its default or 0, and a
    /// field that the GPU lacks is ignored.
    ///
    /// An oversized deferred value overflows into the bits above its field, unless a later directive sets those.
    /// Directives are applied in the order of [`Field::all`].
    pub fn encode(target: &Target, setting: impl Fn(Field) -> Setting) -> Descriptor {
        let gpu = target.gpu;
        let get_value = |field: Field| setting(field).value().filter(|_| field.exists_on(gpu));
        let mut words = Words([0; 16]);
        let mut set = |field: Field, value: Option<i64>| {
            if let Some(value) = value {
                words.set(field.get_bit_field(Some(gpu)), value);
            }
        };

        let is_wave32 = get_value(Field::WavefrontSize32).map_or(target.wavefront_size() == 32, |flag| flag != 0);
        let vgprs = get_value(Field::NextFreeVgpr).unwrap_or(0);
        // llvm-mc takes the xnack mask from the target. Only a decoded descriptor includes it in the SGPR count.
        let extra = count_extra_sgprs(target, |field| match (field, setting(field)) {
            (Field::ReserveXnackMask, Setting::Deferred(_)) => None,
            (_, setting) => setting.value().map(|flag| flag != 0),
        });
        let sgprs = if gpu.sgprs_limit_occupancy() { count_total_sgprs(gpu, extra, get_value) as i64 } else { 0 };
        let barriers = Field::NamedBarrierCount;
        // llvm-mc writes these fields at the end of the block, in this order.
        let final_fields = [
            (Field::NextFreeVgpr, Some(encode_granules(vgprs, get_vgpr_granule(gpu, is_wave32)))),
            (Field::NextFreeSgpr, Some(encode_granules(sgprs, SGPR_ENCODING_GRANULE.into()))),
            (Field::UserSgprCount, Some(count_user_sgprs(get_value))),
            (Field::AccumOffset, get_value(Field::AccumOffset).map(|offset| offset / ACCUM_GRANULE - 1)),
            (barriers, get_value(barriers).or(barriers.default_on(target))),
        ];

        Field::all().for_each(|field| set(field, field.default_on(target).filter(|&value| value != 0)));
        for field in Field::all().filter(|field| final_fields.iter().all(|(other, _)| other != field)) {
            set(field, get_value(field));
        }
        final_fields.into_iter().for_each(|(field, value)| set(field, value));

        let mut bytes = [0; 64];
        bytes.copy_from_slice(words.0.map(u32::to_le_bytes).as_flattened());
        Descriptor(bytes)
    }

    fn read_raw_field(&self, field: Field, gpu: &Gpu) -> i64 {
        let bits = field.get_bit_field(Some(gpu));
        let bytes = &self.0[bits.word.offset..][..bits.word.bytes];
        bytes.iter().rfold(0, |word, &byte| word << 8 | i64::from(byte)) >> bits.shift & bits.max_value()
    }

    /// Decodes `field`; `None` if `gpu` lacks it.
    ///
    /// Register counts are rounded up to whole granules. [`Field::NextFreeSgpr`] includes the reserved SGPRs, so the
    /// three `Reserve` fields are 0, even where the GPU lacks their directives. From gfx10 no SGPR count is encoded,
    /// and all four are `None`.
    pub fn get(&self, field: Field, gpu: &'static Gpu) -> Option<i64> {
        let stored = self.read_raw_field(field, gpu);
        match field {
            Field::ReserveVcc | Field::ReserveFlatScratch | Field::ReserveXnackMask => {
                gpu.sgprs_limit_occupancy().then_some(0)
            }
            _ if !field.exists_on(gpu) => None,
            Field::NextFreeVgpr => {
                Some((stored + 1) * get_vgpr_granule(gpu, self.read_raw_field(Field::WavefrontSize32, gpu) != 0))
            }
            Field::NextFreeSgpr => gpu.sgprs_limit_occupancy().then(|| (stored + 1) * i64::from(SGPR_ENCODING_GRANULE)),
            Field::AccumOffset => Some((stored + 1) * ACCUM_GRANULE),
            _ => Some(stored),
        }
    }
}
