//! Finds the kernels that may use dynamic LDS which no header declares, so that `report` need not decode the others.
//!
//! One-word and dual VALU instructions are interpreted. If the decoder verifies the result, so are the constants of SALU
//! and VOP3 instructions. Otherwise any other word that may write a VGPR clears its lower bound, so that a misinterpreted
//! word causes a false negative, never a false positive.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x16};

use crate::ir::MAX_LDS_ADDRESS;
use crate::isa::Decoder;
use crate::target::Gpu;

/// Bits 26 to 31 of the first word of a `ds_` instruction.
const DS_ENCODING: u32 = 0b110110;
const LITERAL_SOURCE: u32 = 255;
const FIRST_VGPR_SOURCE: u32 = 256;
const VOP1: u32 = 0x3f;
const VOPC: u32 = 0x3e;
// Bits 23 to 31 of SALU instructions.
const SCALAR_ADDS: [u32; 2] = [0x100, 0x102];
const MOVE_SHORT: u32 = 0x160;
const SOP1: u32 = 0x17d;
const SOPC: u32 = 0x17e;
const SOPP: u32 = 0x17f;

/// The opcodes that differ between generations.
struct Opcodes {
    add: u32,
    or: u32,
    and: u32,
    shift_left: u32,
    shift_right: u32,
    /// Bits 23 to 31 of `s_addk_i32`.
    add_short: u32,
    branch: u32,
    end: u32,
    /// The bit position of a DS opcode.
    ds_shift: u32,
}

impl Opcodes {
    fn new(gpu: &Gpu) -> Option<Opcodes> {
        let ds_shift = get_ds_opcode_shift(gpu);
        let gfx9 = Opcodes {
            add: 52,
            or: 20,
            and: 19,
            shift_left: 18,
            shift_right: 16,
            add_short: 0x16e,
            branch: 2,
            end: 1,
            ds_shift,
        };
        let gfx10 = Opcodes { add: 37, or: 28, and: 27, shift_left: 26, shift_right: 22, add_short: 0x16f, ..gfx9 };
        match gpu.major() {
            8 => Some(Opcodes { add: 25, ..gfx9 }),
            9 => Some(gfx9),
            10 => Some(gfx10),
            11 | 12 => Some(Opcodes { shift_left: 24, shift_right: 25, branch: 32, end: 48, ..gfx10 }),
            _ => None,
        }
    }

    /// The byte offset of a DS load, store or atomic operation. Its unused register fields must be 0, which
    /// excludes most other words.
    #[inline(always)]
    fn decode_ds_offset(&self, word: u32, operands: u32) -> Option<u32> {
        let (pair_offset, is_gds) = ((word & 0xff).max(word >> 8 & 0xff), word >> (self.ds_shift - 1) & 1 == 1);
        let (pair_stride, unused_fields) = DS_FORMS[(word >> self.ds_shift & 0xff) as usize];
        let offset = if pair_stride == 0 { word & 0xffff } else { pair_offset * pair_stride };
        ((unused_fields != 0) & (operands & unused_fields == 0) & !is_gds).then_some(offset)
    }
}

/// By DS opcode: the unit of its two offsets, or 0 if it has one; and the mask of its unused register fields, or 0 if it
/// is not interpreted. A table avoids mispredicted branches.
static DS_FORMS: [(u32, u32); 256] = {
    let (mut forms, mut opcode) = ([(0, 0); 256], 0);
    while opcode < forms.len() {
        forms[opcode].0 = match opcode {
            14 | 55 => 4,
            15 | 56 => 256,
            78 | 119 => 8,
            79 | 120 => 512,
            _ => 0,
        };
        forms[opcode].1 = match opcode {
            0..=11 | 13 | 21 | 30 | 31 | 64..=75 | 77 | 222 | 223 => 0xffff_0000,
            32..=43 | 53 | 96..=107 => 0x00ff_0000,
            14 | 15 | 78 | 79 => 0xff00_0000,
            54..=60 | 118..=120 | 254 | 255 => 0x00ff_ff00,
            _ => 0,
        };
        opcode += 1;
    }
    forms
};

/// The lower bound of each VGPR, as two arrays so that a branch updates few bytes.
struct LowerBounds {
    may_be_negative: [bool; 256],
    values: [u32; 256],
    /// The constant that each SGPR was last set to or increased by, or 0.
    sgpr_constants: [u32; 128],
}

impl LowerBounds {
    /// `vgpr` is truncated to 8 bits. Returns `None` if its value may be negative.
    fn get(&self, vgpr: u32) -> Option<u32> {
        let index = usize::from(vgpr as u8);
        (!self.may_be_negative[index]).then_some(self.values[index])
    }

    /// The constant of a `source` field that names a register or the `literal`, or 0.
    fn get_constant(&self, source: u32, literal: Option<u32>) -> u32 {
        let literal = literal.filter(|&value| source == LITERAL_SOURCE && value < MAX_LDS_ADDRESS);
        let in_vgpr = || self.get(source).filter(|_| source >= FIRST_VGPR_SOURCE);
        literal.or(self.sgpr_constants.get(source as usize).copied()).or_else(in_vgpr).unwrap_or(0)
    }

    fn set(&mut self, vgpr: u32, bound: Option<u32>) {
        let index = usize::from(vgpr as u8);
        (self.may_be_negative[index], self.values[index]) = (bound.is_none(), bound.unwrap_or(0));
    }
}

/// Returns the first source of a VALU `word`, if it is a constant that can be an LDS address.
fn decode_constant(word: u32, literal: Option<u32>) -> Option<u32> {
    match word & 0x1ff {
        source @ 128..=192 => Some(source - 128),
        LITERAL_SOURCE => literal.filter(|&value| value < MAX_LDS_ADDRESS),
        _ => None,
    }
}

/// Applies a VOP1, VOP2 or VOPC `word`. A constant counts only in the instruction that last wrote the address.
fn apply_valu_word(word: u32, literal: Option<u32>, opcodes: &Opcodes, bounds: &mut LowerBounds) {
    const MOVE: u32 = 1;
    let (opcode, source) = (word >> 25, word & 0x1ff);
    let left = match source {
        FIRST_VGPR_SOURCE.. => bounds.get(source).and(Some(0)),
        _ if let constant @ 1.. = bounds.get_constant(source, None) => Some(constant),
        _ => decode_constant(word, literal),
    };
    let right = bounds.get(word >> 9).and(Some(0));
    let bound = match opcode {
        VOPC => return,
        VOP1 => left.filter(|_| word >> 9 & 0xff == MOVE),
        _ if opcode == opcodes.add || opcode == opcodes.or => right.and(left),
        _ if opcode == opcodes.and => left.or(right).and(Some(0)),
        _ if opcode == opcodes.shift_left || opcode == opcodes.shift_right => right,
        _ => None,
    };
    bounds.set(word >> 17, bound);
}

/// Returns true if the SALU `word` is followed by a literal.
fn has_scalar_literal(word: u32) -> bool {
    let ([first, second, ..], opcode) = (word.to_le_bytes(), word >> 23);
    let has_two_sources = opcode < MOVE_SHORT || opcode == SOPC;
    (has_two_sources && second == 0xff) || ((has_two_sources || opcode == SOP1) && first == 0xff)
}

/// Applies an SALU `word` other than SOPP.
fn apply_salu_word(word: u32, literal: Option<u32>, opcodes: &Opcodes, bounds: &mut LowerBounds) {
    let [first, second] = [word & 0xff, word >> 8 & 0xff].map(|source| bounds.get_constant(source, literal));
    bounds.sgpr_constants[word as usize >> 16 & 0x7f] = match word >> 23 {
        opcode if opcode == MOVE_SHORT || opcode == opcodes.add_short => (word as i16).max(0) as u32,
        opcode if SCALAR_ADDS.contains(&opcode) => first.max(second),
        SOP1 => first,
        ..MOVE_SHORT => 0,
        _ => return,
    };
}

/// Applies a VOPD instruction, whose halves both read before either writes. Only the sign of a result is tracked.
fn apply_dual_words(first_word: u32, second_word: u32, bounds: &mut LowerBounds) {
    const MOVE: u32 = 8;
    const ADD: u32 = 16;
    const SHIFT_LEFT: u32 = 17;
    const AND: u32 = 18;
    let compute_bound = |opcode, sources: u32| {
        let left = match sources & 0x1ff {
            source @ FIRST_VGPR_SOURCE.. => bounds.get(source),
            _ => decode_constant(sources, None),
        };
        let right = bounds.get(sources >> 9);
        let bound = match opcode {
            MOVE => left,
            ADD => left.and(right),
            SHIFT_LEFT => right,
            AND => left.or(right),
            _ => None,
        };
        bound.and(Some(0))
    };
    let results =
        [compute_bound(first_word >> 22 & 0xf, first_word), compute_bound(first_word >> 17 & 0x1f, second_word)];
    let first_vgpr = second_word >> 24;
    bounds.set(first_vgpr, results[0]);
    bounds.set(second_word >> 16 & 0xfe | !first_vgpr & 1, results[1]);
}

/// Returns true if `word`, as the first word of an instruction, is followed by another that the scan consumes with it.
fn has_second_word(word: u32) -> bool {
    // SDWA and DPP also have a second word.
    word >> 30 == 0b11 || (word >> 31 == 0 && matches!(word & 0x1ff, LITERAL_SOURCE | 233 | 234 | 249 | 250))
}

/// VOP3 and VOP3P.
fn is_vop3(word: u32) -> bool {
    matches!(word >> 26, 0b110011..=0b110101)
}

/// The addend of a VOP3 instruction such as `v_lshl_add_u32`, given its second word.
fn get_third_source(operands: u32) -> u32 {
    operands >> 18 & 0x1ff
}

/// Searches backward from the word at `end` for an instruction that certainly writes `vgpr`. Returns the largest constant
/// that it or a later word may have put there; `None` if there is no such instruction nearby.
fn find_last_constant(get_word: impl Fn(usize) -> u32, end: usize, vgpr: u32) -> Option<u32> {
    const MAX_DISTANCE: usize = 256;
    let mut max_constant = 0;
    for index in (end.saturating_sub(MAX_DISTANCE).max(1)..end).rev() {
        let word = get_word(index);
        let is_short_write = word >> 31 == 0 && word >> 25 != VOPC && word >> 17 & 0xff == vgpr;
        if is_short_write {
            max_constant = decode_constant(word, Some(get_word(index + 1))).unwrap_or(0).max(max_constant);
        }
        if (is_short_write || (is_vop3(word) && word & 0xff == vgpr)) && !has_second_word(get_word(index - 1)) {
            return Some(max_constant);
        }
    }
    None
}

/// Loads the first 16 of `words`, padded with 0.
#[inline(always)]
fn load_block<S: Simd>(simd: S, words: &[[u8; 4]]) -> u32x16<S> {
    let block: [u32; 16] = match words.first_chunk::<16>() {
        Some(block) => block.map(u32::from_le_bytes),
        None => {
            let mut padded = [[0; 4]; 16];
            padded[..words.len()].copy_from_slice(words);
            padded.map(u32::from_le_bytes)
        }
    };
    u32x16::from_slice(simd, &block)
}

/// Returns false if neither a DS offset plus an earlier constant of its address register nor a constant that a VOP3 instruction
/// may add reaches `static_bytes`, as in most kernels. This ignores instruction boundaries, so that it can skip 16 words
/// at a time.
#[inline(always)]
fn may_reach_address<S: Simd>(simd: S, code: &[u8], opcodes: &Opcodes, static_bytes: u32) -> bool {
    let words = code.as_chunks::<4>().0;
    let get_word = |index: usize| words.get(index).map_or(0, |&word| u32::from_le_bytes(word));
    let mut max_constants = [0; 256];
    for start in (0..words.len()).step_by(16) {
        let block = load_block(simd, &words[start..]);
        let opcode = block >> 25;
        let propagates = opcode.simd_eq(opcodes.add) | opcode.simd_eq(opcodes.or) | opcode.simd_eq(VOP1);
        let has_constant = (block & 0x180).simd_eq(0x80) & !(block & 0x7f).simd_eq(0);
        let is_short_form = (block >> 23).simd_eq(MOVE_SHORT) | (block >> 23).simd_eq(opcodes.add_short);
        let is_large = (block & 0xffff).simd_ge(static_bytes.max(1));
        if (is_short_form & (block & 0x8000).simd_eq(0) & is_large).any_true() {
            return true;
        }
        let mut literals = ((block >> 16).simd_eq(0) & is_large).to_bitmask();
        while literals != 0 {
            let index = start + literals.trailing_zeros() as usize;
            let [last, second_last] = [1, 2].map(|distance| get_word(index.wrapping_sub(distance)));
            let is_scalar = (SCALAR_ADDS.contains(&(last >> 23)) || last >> 23 == SOP1) && has_scalar_literal(last);
            let is_move = last >> 25 == VOP1 && last & 0x1ff == LITERAL_SOURCE;
            if is_scalar || is_move || (is_vop3(second_last) && get_third_source(last) == LITERAL_SOURCE) {
                return true;
            }
            literals &= literals - 1;
        }
        let mut candidates = ((propagates & has_constant) | (block >> 26).simd_eq(DS_ENCODING)).to_bitmask();
        while candidates != 0 {
            let index = start + candidates.trailing_zeros() as usize;
            let (word, next) = (get_word(index), get_word(index + 1));
            if word >> 26 != DS_ENCODING {
                let maximum = &mut max_constants[word as usize >> 17 & 0xff];
                *maximum = decode_constant(word, Some(next)).unwrap_or(0).max(*maximum);
            } else if let Some(offset) = opcodes.decode_ds_offset(word, next)
                && let maximum = &mut max_constants[next as usize & 0xff]
                && offset + *maximum >= static_bytes
            {
                // The constant is usually from an earlier use of the register.
                *maximum = find_last_constant(get_word, index, next & 0xff).unwrap_or(u32::MAX).min(*maximum);
                if offset + *maximum >= static_bytes {
                    return true;
                }
            }
            candidates &= candidates - 1;
        }
    }
    false
}

/// Returns the highest address that is at or past `static_bytes`.
pub(super) fn find_max_lds_address(code: &[u8], gpu: &Gpu, static_bytes: u32) -> Option<u32> {
    const VOPD: u32 = 0b110010;
    let (opcodes, mut max_address) = (Opcodes::new(gpu)?, None);
    if !dispatch!(Level::new(), simd => may_reach_address(simd, code, &opcodes, static_bytes)) {
        return None;
    }
    let mut bounds = LowerBounds { may_be_negative: [true; 256], values: [0; 256], sgpr_constants: [0; 128] };
    // v0 has the work-item id on entry.
    bounds.set(0, Some(0));
    // The VGPRs that had no bound at some branch, and so have none in the code after a jump.
    let mut is_unbounded_at_branch = [false; 256];
    // If the decoder verifies the result, assume that VOP3 computes an index, and that no load overwrites a constant.
    let is_verified = Decoder::supports(gpu);
    let mut words = iter_words(code);
    while let Some(word) = words.next() {
        if word >> 31 == 0 {
            let literal = has_second_word(word).then(|| words.next()).flatten();
            apply_valu_word(word, literal, &opcodes, &mut bounds);
        } else if word >> 23 == SOPP {
            let opcode = word >> 16 & 0x7f;
            let is_jump = opcode == opcodes.branch || opcode == opcodes.end;
            if is_jump || (opcodes.branch + 1..opcodes.branch + 8).contains(&opcode) {
                is_unbounded_at_branch
                    .iter_mut()
                    .zip(bounds.may_be_negative)
                    .for_each(|(all, current)| *all |= current);
            }
            if is_jump {
                bounds = LowerBounds { may_be_negative: is_unbounded_at_branch, values: [0; 256], ..bounds };
            }
        } else if word >> 30 == 0b10 {
            let literal = has_scalar_literal(word).then(|| words.next()).flatten();
            if is_verified {
                apply_salu_word(word, literal, &opcodes, &mut bounds);
            }
        } else {
            let operands = words.next().unwrap_or(u32::MAX);
            match word >> 26 {
                DS_ENCODING => {
                    let base = bounds.get(operands);
                    let address =
                        base.zip(opcodes.decode_ds_offset(word, operands)).map(|(base, offset)| base + offset);
                    max_address = max_address.max(address);
                    if !is_verified {
                        bounds.values[(operands >> 24) as usize] = 0;
                    }
                }
                _ if is_vop3(word) => {
                    let source = get_third_source(operands);
                    let literal = (source == LITERAL_SOURCE).then(|| words.next()).flatten();
                    bounds.set(word, is_verified.then(|| bounds.get_constant(source, literal)));
                }
                VOPD => apply_dual_words(word, operands, &mut bounds),
                _ if is_verified => {}
                // The position of a load's destination depends on its encoding, so each candidate loses its constant.
                _ => operands.to_le_bytes().into_iter().for_each(|index| bounds.values[usize::from(index)] = 0),
            }
        }
    }
    max_address.filter(|&address| address >= static_bytes)
}

/// Returns the bit position of the opcode in the first word of a `ds_` instruction.
fn get_ds_opcode_shift(gpu: &Gpu) -> u32 {
    if matches!(gpu.major(), 8 | 9) { 17 } else { 18 }
}

fn iter_words(code: &[u8]) -> impl Iterator<Item = u32> {
    code.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word))
}

/// Returns true if `code` has both a `ds_` store or atomic operation and a `ds_` load. Requiring both avoids false
/// positives from literals. The opcodes are the same on every GPU.
pub(super) fn may_access_lds(code: &[u8], gpu: &Gpu) -> bool {
    let shift = get_ds_opcode_shift(gpu);
    // The bit below the opcode selects GDS.
    let is_lds_access = |word: &u32| word >> 26 == DS_ENCODING && word >> (shift - 1) & 1 == 0;
    let (mut writes, mut reads) = (false, false);
    dispatch!(Level::new(), simd => {
        for words in code.as_chunks().0.chunks(16) {
            if (load_block(simd, words) >> 26).simd_eq(DS_ENCODING).to_bitmask() == 0 {
                continue;
            }
            for opcode in iter_words(words.as_flattened()).filter(is_lds_access).map(|word| word >> shift & 0xff) {
                writes |= matches!(opcode, 0..=15 | 21 | 30..=43 | 53 | 64..=79 | 96..=107 | 222 | 223);
                reads |= matches!(opcode, 54..=60 | 118..=120 | 254 | 255);
            }
        }
    });
    writes && reads
}
