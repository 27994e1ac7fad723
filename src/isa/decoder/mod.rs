//! Decodes instruction words by the instruction table, to the statement and the operands that parsing text gives.

mod modifiers;
mod operands;
mod template;

use std::cmp::Reverse;
use std::num::NonZeroU8;
use std::sync::OnceLock;

use fearless_simd::{Level, dispatch};
use foldhash::HashMap;

use self::modifiers::write_modifiers;
use self::operands::{StatementWriter, count_image_addresses};
use self::template::{FormText, Template, list_forms};
use super::opcode::Class;
use super::parser::{OperandArena, ParsedInstruction};
use super::reach::WORD_BYTES;
use super::table::{self, Encoding, Isa, MAX_ISA_COUNT};
use crate::target::Gpu;

/// These leading bits of the first word select a bucket of forms.
const BUCKET_SHIFT: u32 = 23;

/// One form of one mnemonic.
struct Candidate {
    mask: u128,
    value: u128,
    text: FormText,
    /// Built at the first use, since a program has few of the forms.
    template: OnceLock<Box<Template>>,
}

/// The decoding tables of one instruction set.
struct CandidateIndex {
    candidates: Vec<Candidate>,
    /// For each bucket, the bits of the first word that are constant in all its forms.
    common_masks: Vec<u32>,
    /// The indices of the candidates with these common bits and this bucket, in order of precedence.
    by_opcode: HashMap<u32, Vec<u32>>,
}

fn compute_key(bucket: u32, word: u32, common_mask: u32) -> u32 {
    bucket << BUCKET_SHIFT | word & common_mask
}

impl CandidateIndex {
    fn build(isa: &Isa) -> CandidateIndex {
        let mut candidates = Vec::from_iter(list_forms(isa).into_iter().map(|(mask, value, text)| Candidate {
            mask,
            value,
            text,
            template: OnceLock::new(),
        }));
        candidates.sort_by_cached_key(|candidate| Reverse((candidate.mask.count_ones(), candidate.text.rank())));
        let list_buckets = |candidate: &Candidate| {
            let [mask, value] = [candidate.mask, candidate.value].map(|bits| bits as u32 >> BUCKET_SHIFT);
            let free_bits = !mask & u32::MAX >> BUCKET_SHIFT;
            (0..=free_bits).filter(move |bits| bits & mask == 0).map(move |bits| value | bits)
        };
        let mut common_masks = vec![u32::MAX >> (u32::BITS - BUCKET_SHIFT); 1 << (u32::BITS - BUCKET_SHIFT)];
        for candidate in &candidates {
            list_buckets(candidate).for_each(|bucket| common_masks[bucket as usize] &= candidate.mask as u32);
        }
        let mut by_opcode = HashMap::<u32, Vec<u32>>::default();
        for (candidate, index) in candidates.iter().zip(0..) {
            for bucket in list_buckets(candidate) {
                let key = compute_key(bucket, candidate.value as u32, common_masks[bucket as usize]);
                by_opcode.entry(key).or_default().push(index);
            }
        }
        CandidateIndex { candidates, common_masks, by_opcode }
    }

    fn get(isa: &'static Isa) -> &'static CandidateIndex {
        static BY_ISA: [OnceLock<CandidateIndex>; MAX_ISA_COUNT] = [const { OnceLock::new() }; MAX_ISA_COUNT];
        BY_ISA[isa.index].get_or_init(|| CandidateIndex::build(isa))
    }

    /// The candidates that can start with `word`, in order of precedence.
    #[inline]
    fn iter_candidates(&'static self, word: u32) -> impl Iterator<Item = &'static Candidate> {
        let bucket = word >> BUCKET_SHIFT;
        let indices = self.by_opcode.get(&compute_key(bucket, word, self.common_masks[bucket as usize]));
        indices.map_or(&[][..], Vec::as_slice).iter().map(|&index| &self.candidates[index as usize])
    }

    /// The candidates whose constant bits match, in order of precedence.
    #[inline]
    fn iter_matches(&'static self, bits: u128) -> impl Iterator<Item = &'static Template> {
        let matches =
            self.iter_candidates(bits as u32).filter(move |candidate| bits & candidate.mask == candidate.value);
        matches.map(|candidate| &**candidate.template.get_or_init(|| Template::new(&candidate.text).into()))
    }
}

/// What the encodings of operands depend on.
#[derive(Clone, Copy)]
struct DecodeMode {
    gpu: &'static Gpu,
    major: u32,
    is_wave64: bool,
}

/// Where a decoded instruction goes.
pub(crate) struct DecodeOutput<'o> {
    /// The statement is appended to this.
    pub text: &'o mut Vec<u8>,
    pub operands: &'o mut OperandArena,
    pub parsed: &'o mut ParsedInstruction,
}

#[derive(Clone, Copy)]
pub(crate) struct Decoder {
    index: &'static CandidateIndex,
    mode: DecodeMode,
}

impl Decoder {
    /// Returns `None` for a GPU whose encodings the table does not have.
    pub fn new(gpu: &'static Gpu, is_wave64: bool) -> Option<Decoder> {
        let index = CandidateIndex::get(Isa::find(gpu)?.get_encoding_isa()?);
        Some(Decoder { index, mode: DecodeMode { gpu, major: gpu.major(), is_wave64 } })
    }

    #[cfg(feature = "binaries")]
    pub fn supports(gpu: &Gpu) -> bool {
        Isa::find(gpu).and_then(Isa::get_encoding_isa).is_some()
    }

    /// Returns false if no word of `code` could start a call, so that a result about calls needs no decoding. Calls
    /// have the same encoding on a newer GPU as on the one that it is based on.
    #[cfg_attr(not(feature = "binaries"), allow(dead_code))]
    pub fn may_have_call(gpu: &Gpu, code: &[u8]) -> bool {
        static PATTERNS_BY_ISA: [OnceLock<Vec<(u32, u32)>>; MAX_ISA_COUNT] = [const { OnceLock::new() }; MAX_ISA_COUNT];
        let Some(isa) = Isa::find(gpu).map(Isa::get_first_base) else { return true };
        let patterns = PATTERNS_BY_ISA[isa.index].get_or_init(|| {
            let mnemonics = [Class::SwapPc, Class::Call].into_iter().flat_map(Class::iter_patterns);
            let encodings = mnemonics.flat_map(|mnemonic| table::iter_constant_bits(mnemonic, isa));
            encodings.map(|(mask, value)| (mask as u32, value as u32)).collect()
        });
        let words = code.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word));
        // A fold has no early exit, so it is vectorized.
        patterns.iter().any(|&(mask, value)| {
            dispatch!(Level::new(), _ => words.clone().fold(false, |found, word| found | (word & mask == value)))
        })
    }

    /// Equal for two decoders exactly if they decode alike.
    pub(super) fn get_mode_id(&self) -> usize {
        std::ptr::from_ref(self.mode.gpu).addr() + usize::from(self.mode.is_wave64)
    }

    /// Whether the bytes after the first `byte_count` of `bits` can select another form, as after a prefix instruction.
    pub(super) fn may_start_longer_form(&self, bits: u64, byte_count: usize) -> bool {
        let known_mask = (1u128 << (8 * byte_count)) - 1;
        self.index.iter_candidates(bits as u32).any(|Candidate { mask, value, .. }| {
            mask & !known_mask != 0 && (u128::from(bits) ^ value) & mask & known_mask == 0
        })
    }

    /// Decodes the instruction at the start of `code`, and returns its size. Returns `None`, with `output` unchanged,
    /// if no instruction has these bytes. `relocation` is the text for a literal that the linker fills in.
    pub fn decode(&self, code: &[u8], relocation: Option<&[u8]>, output: DecodeOutput<'_>) -> Option<usize> {
        let bits = match code.first_chunk() {
            Some(&bytes) => u128::from_le_bytes(bytes),
            None => code.iter().rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte)),
        };
        let mut matches = self.index.iter_matches(bits).filter(|template| self.accepts(template, bits));
        let first = matches.next()?;
        let (first, second) = match first.encoding {
            Encoding::VopdX | Encoding::Vopd3X => (first, Some(self.find_other_half(bits, first.encoding)?)),
            Encoding::VopdY | Encoding::Vopd3Y => (self.find_other_half(bits, first.encoding)?, Some(first)),
            _ => (first, None),
        };
        let form_size = second.map_or(first.size, |second| first.size.max(second.size));
        let DecodeOutput { text, operands, parsed } = output;
        let line_start = text.len();
        // The literal of a dual instruction follows its 8 bytes, whichever half has it.
        let literal_offset = if second.is_some() { 2 * WORD_BYTES } else { first.literal_offset };
        let mut builder = operands.start_instruction();
        let mut writer = StatementWriter::new(text, &mut builder, self.mode, bits, code, literal_offset, relocation);
        let is_valid = writer.write_operands(first, None).is_some()
            && match second {
                Some(second) => writer.write_operands(second, Some(first)).is_some(),
                None => true,
            };
        write_modifiers(&mut writer, second.unwrap_or(first));
        let size =
            if writer.literal_size > 0 { form_size.max(literal_offset + writer.literal_size) } else { form_size };
        if is_valid && size <= code.len() {
            builder.finish(parsed, first.opcode, text.len() - line_start);
            parsed.known_size = NonZeroU8::new(size as u8);
            Some(size)
        } else {
            builder.discard();
            text.truncate(line_start);
            None
        }
    }

    /// Whether the operand widths of `template` are those that the wave size and the modifiers imply.
    #[inline]
    fn accepts(&self, template: &Template, bits: u128) -> bool {
        template.is_wave64.is_none_or(|is_wave64| is_wave64 == self.mode.is_wave64)
            && template.image.is_none_or(|image| image.address_count <= count_image_addresses(template, image, bits))
    }

    fn find_other_half(&self, bits: u128, encoding: Encoding) -> Option<&'static Template> {
        let other = match encoding {
            Encoding::VopdX => Encoding::VopdY,
            Encoding::VopdY => Encoding::VopdX,
            Encoding::Vopd3X => Encoding::Vopd3Y,
            _ => Encoding::Vopd3X,
        };
        self.index.iter_matches(bits).find(|template| template.encoding == other)
    }
}
