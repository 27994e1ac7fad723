//! Register bit sets, with a bit for each 16-bit half, and an instruction's access to one word of a set.

use std::ops::Range;

use crate::isa::{Halves, RegisterKind, Registers, Role};

const REGISTERS_PER_WORD: usize = 32;
const LOW_HALF_BITS: u64 = 0x5555_5555_5555_5555;
const WORD_COUNT: usize = 45;
/// The words of the scalar registers come first.
pub(super) const SCALAR_WORD_COUNT: usize = 5;

/// The VGPRs come last, so that a function with few of them uses few words.
const fn get_word_range(kind: RegisterKind) -> Range<usize> {
    match kind {
        RegisterKind::Special => 0..1,
        RegisterKind::Sgpr => 1..SCALAR_WORD_COUNT,
        RegisterKind::Agpr => SCALAR_WORD_COUNT..13,
        RegisterKind::Vgpr => 13..WORD_COUNT,
    }
}

/// Returns the word index and the two bits of a register; `None` if no GPU has it.
fn locate_register(kind: RegisterKind, number: u32) -> Option<(usize, u64)> {
    let (word_offset, position) = (number as usize / REGISTERS_PER_WORD, number as usize % REGISTERS_PER_WORD);
    Some((get_word_range(kind).nth(word_offset)?, 3 << (2 * position)))
}

/// Returns one bit for each register that has either half in `word`.
fn merge_halves(word: u64) -> u64 {
    (word | word >> 1) & LOW_HALF_BITS
}

/// Indexed by [`RegisterKind`].
pub(crate) type RegisterCounts = [u32; 4];

/// Consecutive registers within one word of a set, and their role in an instruction. It takes 8 bytes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Access {
    pub kind: RegisterKind,
    word_index: u8,
    first: u8,
    count: u8,
    pub role: Role,
    /// The operand's offset from the mnemonic; 0 for an implicit access.
    pub column: u16,
}

impl Access {
    /// Splits `registers` at word boundaries. Returns `None` if no GPU has these registers.
    pub fn split(registers: Registers, role: Role, column: u16) -> Option<impl Iterator<Item = Access>> {
        let (kind, words) = (registers.kind, get_word_range(registers.kind));
        let (mut next, end) = (registers.first as usize, registers.last as usize + 1);
        (end <= words.len() * REGISTERS_PER_WORD).then_some(std::iter::from_fn(move || {
            let (word_index, first) = ((words.start + next / REGISTERS_PER_WORD) as u8, next % REGISTERS_PER_WORD);
            let count = (end - next).min(REGISTERS_PER_WORD - first);
            next += count;
            (count > 0).then_some(Access { kind, word_index, first: first as u8, count: count as u8, role, column })
        }))
    }

    pub fn word_index(self) -> usize {
        self.word_index.into()
    }

    fn select_bits(self, halves: Halves) -> u64 {
        ((LOW_HALF_BITS >> (64 - 2 * self.count)) * halves as u64) << (2 * self.first)
    }

    pub fn read_bits(self) -> u64 {
        self.select_bits(self.role.reads)
    }

    pub fn written_bits(self) -> u64 {
        self.select_bits(self.role.writes)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct RegisterSet(pub(super) [u64; WORD_COUNT]);

impl Default for RegisterSet {
    fn default() -> RegisterSet {
        RegisterSet([0; WORD_COUNT])
    }
}

impl RegisterSet {
    /// The words after `words` are zero.
    pub(super) fn from_words(words: &[u64]) -> RegisterSet {
        let mut set = RegisterSet::default();
        set.0[..words.len()].copy_from_slice(words);
        set
    }

    pub fn get_capacity(kind: RegisterKind) -> u32 {
        (get_word_range(kind).len() * REGISTERS_PER_WORD) as u32
    }

    pub fn contains(&self, kind: RegisterKind, number: u32) -> bool {
        locate_register(kind, number).is_some_and(|(word_index, bits)| self.0[word_index] & bits != 0)
    }

    /// Ignores a register that no GPU has.
    pub(super) fn insert_register(&mut self, kind: RegisterKind, number: u32) {
        locate_register(kind, number).into_iter().for_each(|(word_index, bits)| self.0[word_index] |= bits);
    }

    pub(super) fn remove_register(&mut self, kind: RegisterKind, number: u32) {
        locate_register(kind, number).into_iter().for_each(|(word_index, bits)| self.0[word_index] &= !bits);
    }

    pub fn unite(&mut self, other: &RegisterSet) {
        self.0.iter_mut().zip(other.0).for_each(|(word, added)| *word |= added);
    }

    /// In ascending order.
    pub fn iter_numbers(&self, kind: RegisterKind) -> impl Iterator<Item = u32> {
        let words = self.0[get_word_range(kind)].iter().zip((0..).step_by(REGISTERS_PER_WORD));
        words.flat_map(|(&word, first)| {
            let remainders = std::iter::successors(Some(merge_halves(word)), |bits| Some(bits & bits.wrapping_sub(1)));
            remainders.take_while(|&bits| bits != 0).map(move |bits| first + bits.trailing_zeros() / 2)
        })
    }

    pub(super) fn count_registers(&self) -> RegisterCounts {
        [RegisterKind::Vgpr, RegisterKind::Agpr, RegisterKind::Sgpr, RegisterKind::Special].map(|kind| {
            let words = self.0[get_word_range(kind)].iter().filter(|&&word| word != 0);
            words.map(|&word| merge_halves(word).count_ones()).sum()
        })
    }

    pub(super) fn count_used_words(&self) -> usize {
        self.0.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1).max(SCALAR_WORD_COUNT)
    }

    pub(super) fn insert(&mut self, access: Access) {
        self.0[access.word_index()] |= access.select_bits(Halves::Both);
    }

    /// Applies `update` to the word of `access`. Returns the number of registers that were added or removed.
    pub(super) fn update_word(&mut self, access: Access, update: impl FnOnce(u64) -> u64) -> u32 {
        let word = &mut self.0[access.word_index()];
        let before = std::mem::replace(word, update(*word));
        let changed = merge_halves(before) ^ merge_halves(*word);
        if access.count == 1 { u32::from(changed != 0) } else { changed.count_ones() }
    }

    /// Removes each register in the word of `access` that has a half in `bits`, and returns their number.
    pub(super) fn remove(&mut self, access: Access, bits: u64) -> u32 {
        self.update_word(access, |word| word & !(merge_halves(word & bits) * 3))
    }
}
