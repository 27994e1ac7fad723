//! Direct-mapped cache of parse results for macro-body lines, keyed by `(line[start..], start)`.

use crate::text::bytes_equal;

const SLOT_COUNT: usize = 512;
/// Bounds the memory of each slot.
const MAX_KEY_BYTES: usize = 256;

#[derive(Default)]
struct CacheEntry<T> {
    /// `line[start..]`. The value must depend only on `suffix` and `start`.
    suffix: Vec<u8>,
    start: usize,
    value: T,
}

#[derive(Default)]
pub(in crate::asm) struct ParseCache<T>(Vec<Option<Box<CacheEntry<T>>>>);

fn compute_slot_index(suffix: &[u8], start: usize) -> usize {
    let ends = match (suffix.first_chunk(), suffix.last_chunk()) {
        (Some(&first), Some(&last)) => u64::from_le_bytes(first) ^ u64::from_le_bytes(last).rotate_left(29),
        _ => suffix.iter().fold(0, |bytes, &byte| bytes << 8 | u64::from(byte)),
    };
    let mixed = ends.wrapping_add((start << 8 | suffix.len()) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed >> (u64::BITS - SLOT_COUNT.ilog2())) as usize
}

impl<T: Default> ParseCache<T> {
    /// Returns the cached value for `line[start..]`.
    #[inline(always)]
    pub fn get(&self, line: &[u8], start: usize) -> Option<&T> {
        let suffix = line.get(start..)?;
        let entry = self.0.get(compute_slot_index(suffix, start))?.as_ref()?;
        (entry.start == start && bytes_equal(&entry.suffix, suffix)).then_some(&entry.value)
    }

    /// Evicts the slot for `line[start..]` and returns its stale value, which the caller must overwrite. Returns `None`
    /// if the text exceeds [`MAX_KEY_BYTES`].
    pub fn replace(&mut self, line: &[u8], start: usize) -> Option<&mut T> {
        let suffix = line.get(start..).filter(|suffix| suffix.len() <= MAX_KEY_BYTES)?;
        self.0.resize_with(SLOT_COUNT, || None);
        let entry = self.0[compute_slot_index(suffix, start)].get_or_insert_default();
        suffix.clone_into(&mut entry.suffix);
        entry.start = start;
        Some(&mut entry.value)
    }
}
