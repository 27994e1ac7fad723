//! Caches parsed and decoded instructions. Three in four instructions of compiled code repeat a recent one.

use std::cell::RefCell;
use std::hash::{BuildHasher, Hash};
use std::num::NonZeroU8;
use std::ops::Range;

use foldhash::HashMap;

use super::decoder::{DecodeOutput, Decoder};
use super::parser::{LiteralEvaluator, OperandArena, ParsedInstruction};
use super::table::Isa;
use crate::text::bytes_equal;

/// A full cache is cleared. These sizes keep it within a core's L2 cache.
const MAX_LINE_COUNT: usize = 3584;
const MAX_ENCODING_COUNT: usize = 14336;
const MAX_LINE_BYTES: usize = 128;

struct CacheEntry {
    parsed: ParsedInstruction,
    /// A range of [`InstructionCache::text`].
    text: Range<u32>,
}

/// Operands are stored without the effect of `s_set_vgpr_msb`, which is applied to each copy.
#[derive(Default)]
struct InstructionCache<K> {
    entries: HashMap<K, CacheEntry>,
    text: Vec<u8>,
    operands: OperandArena,
}

impl<K: Eq + Hash> InstructionCache<K> {
    /// Returns an empty entry at the end of `text`.
    fn start_entry(&mut self, max_count: usize) -> CacheEntry {
        self.operands.reset_mode();
        if self.entries.len() >= max_count || self.text.len() > max_count * MAX_LINE_BYTES {
            self.entries.clear();
            self.text.clear();
            self.operands.clear();
        }
        CacheEntry { parsed: ParsedInstruction::default(), text: self.text.len() as u32..0 }
    }

    fn get_text(&self, entry: &CacheEntry) -> &[u8] {
        &self.text[entry.text.start as usize..entry.text.end as usize]
    }
}

/// Keyed by the hash of a line.
#[derive(Default)]
pub(crate) struct LineCache(InstructionCache<u64>);

impl LineCache {
    /// Calls `visit` with this thread's cache. `visit` must not call this function.
    pub fn with<T>(visit: impl FnOnce(&mut LineCache) -> T) -> T {
        thread_local!(static CACHE: RefCell<LineCache> = RefCell::default());
        CACHE.with_borrow_mut(visit)
    }

    /// As [`OperandArena::parse`] with a [`LiteralEvaluator`]. Also finds the size on `isa`. Returns true
    /// if an operand needs the resolver.
    #[inline]
    pub fn parse(
        &mut self,
        operands: &mut OperandArena,
        parsed: &mut ParsedInstruction,
        line: &[u8],
        start: usize,
        isa: Option<&Isa>,
    ) -> bool {
        let (cache, mut evaluator) = (&mut self.0, LiteralEvaluator::default());
        let key = cache.entries.hasher().hash_one((line, start as u8, isa.map(|isa| isa.index as u8)));
        if let Some(entry) = cache.entries.get(&key).filter(|entry| bytes_equal(cache.get_text(entry), line)) {
            operands.append_copy(parsed, &cache.operands, &entry.parsed);
            return false;
        }
        // A line with a relocation seldom repeats.
        if line.len() > MAX_LINE_BYTES || memchr::memchr(b'@', line).is_some() {
            operands.parse(parsed, line, start, &mut evaluator);
            return evaluator.needs_resolver;
        }
        let mut entry = cache.start_entry(MAX_LINE_COUNT);
        cache.operands.parse(&mut entry.parsed, line, start, &mut evaluator);
        let size = isa.and_then(|isa| cache.operands.get_instruction(&entry.parsed, line).compute_size(isa).ok());
        entry.parsed.known_size = size.and_then(NonZeroU8::new);
        cache.text.extend_from_slice(line);
        entry.text.end = cache.text.len() as u32;
        operands.append_copy(parsed, &cache.operands, &entry.parsed);
        cache.entries.extend((!evaluator.needs_resolver).then_some((key, entry)));
        evaluator.needs_resolver
    }
}

/// Keyed by the first one or two words of an instruction, and by [`Decoder::get_mode_id`].
#[derive(Default)]
pub(crate) struct EncodingCache(InstructionCache<(u64, usize)>);

/// Whether the first word of an instruction usually has a second: a long encoding, a literal, SDWA or DPP. A wrong
/// result only causes cache misses.
fn may_have_second_word(word: u32) -> bool {
    let [first_source, second_source, ..] = word.to_le_bytes();
    (word >> 30 == 0b11) | matches!(first_source, 249 | 250 | 255) | ((word >> 30 == 0b10) & (second_source == 255))
}

impl EncodingCache {
    /// Calls `visit` with this thread's cache. `visit` must not call this function.
    pub fn with<T>(visit: impl FnOnce(&mut EncodingCache) -> T) -> T {
        thread_local!(static CACHE: RefCell<EncodingCache> = RefCell::default());
        CACHE.with_borrow_mut(visit)
    }

    /// As [`Decoder::decode`] without a relocation.
    #[inline]
    pub fn decode(&mut self, decoder: &Decoder, code: &[u8], output: DecodeOutput<'_>) -> Option<usize> {
        let Some(&bytes) = code.first_chunk() else { return decoder.decode(code, None, output) };
        let (cache, words) = (&mut self.0, u64::from_le_bytes(bytes));
        let (bits, key_size) = if may_have_second_word(words as u32) { (words, 8) } else { (words & 0xffff_ffff, 4) };
        let key = (bits, decoder.get_mode_id());
        let mut copy_entry = |cache: &InstructionCache<_>, entry: &CacheEntry| {
            output.text.extend_from_slice(cache.get_text(entry));
            output.operands.append_copy(output.parsed, &cache.operands, &entry.parsed);
        };
        if let Some(entry) = cache.entries.get(&key) {
            copy_entry(cache, entry);
            return entry.parsed.known_size.map(|size| size.get().into());
        }
        let mut entry = cache.start_entry(MAX_ENCODING_COUNT);
        let (text, operands, parsed) = (&mut cache.text, &mut cache.operands, &mut entry.parsed);
        let size = decoder.decode(code, None, DecodeOutput { text, operands, parsed })?;
        entry.text.end = cache.text.len() as u32;
        copy_entry(cache, &entry);
        if size <= key_size && !decoder.may_start_longer_form(bits, key_size) {
            cache.entries.insert(key, entry);
        }
        Some(size)
    }
}

#[cfg(test)]
mod tests {
    use super::{DecodeOutput, Decoder, EncodingCache};
    use crate::target::Gpu;

    fn decode_size(cache: &mut EncodingCache, gpu: &str, words: &[u32]) -> Option<usize> {
        let decoder = Decoder::new(Gpu::named(gpu).unwrap(), true).unwrap();
        let (mut text, mut operands, mut parsed) = Default::default();
        let code = Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes()));
        cache.decode(&decoder, &code, DecodeOutput { text: &mut text, operands: &mut operands, parsed: &mut parsed })
    }

    #[test]
    fn a_cached_prefix_does_not_hide_a_longer_instruction() {
        // llvm-mc's encoding of `v_mfma_scale_f32_16x16x128_f8f6f4`, whose first half is `v_mfma_ld_scale_b32`.
        let scaled = [0xd3ac_0000, 0x0002_3318, 0xd3ad_0800, 0x0452_1904];
        let (cache, followed_by_nops) =
            (&mut EncodingCache::default(), [scaled[0], scaled[1], 0xbf80_0000, 0xbf80_0000]);
        let sizes = [&followed_by_nops, &scaled, &followed_by_nops].map(|words| decode_size(cache, "gfx950", words));
        assert_eq!(sizes, [Some(8), Some(16), Some(8)]);
    }

    #[test]
    fn each_gpu_has_its_own_entries() {
        // `s_load_dwordx2 s[4:5], s[0:1], 0x0` on gfx9. On gfx6, the first word is a whole scalar load.
        let (cache, words) = (&mut EncodingCache::default(), [0xc006_0100, 0]);
        assert_eq!(["gfx900", "gfx600"].map(|gpu| decode_size(cache, gpu, &words)), [Some(8), Some(4)]);
    }
}
