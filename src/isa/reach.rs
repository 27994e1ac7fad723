//! How far control can reach in machine code, which separates a function from the padding after it.

use super::instruction::{Instruction, compute_branch_target};
use super::opcode::{Class, Opcode};
use super::operand::Operand;

pub(crate) const WORD_BYTES: usize = 4;
const NOP_WORD: u32 = 0xbf80_0000;
/// `s_nop 0`, `s_code_end` and zero, which fill the space after a function.
pub(crate) const PADDING_WORDS: [u32; 3] = [NOP_WORD, 0xbf9f_0000, 0];

pub(crate) fn count_padding_bytes(code: &[u8]) -> usize {
    let words = code.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word));
    words.take_while(|word| PADDING_WORDS.contains(word)).count() * WORD_BYTES
}

impl Opcode {
    pub fn falls_through(self) -> bool {
        !matches!(self.class, Class::SetPc | Class::Jump | Class::End)
    }
}

/// The highest branch target of the instructions so far.
#[derive(Default)]
pub(crate) struct BranchReach(u64);

impl BranchReach {
    #[inline]
    pub fn add_instruction(&mut self, instruction: &Instruction<'_>, address: u64) {
        if matches!(instruction.opcode.class, Class::Jump | Class::Branch) {
            let words = instruction.operands.last().and_then(Operand::number);
            self.0 = words.and_then(|words| compute_branch_target(address, words)).unwrap_or(0).max(self.0);
        }
    }

    /// Whether a branch leads past the instruction at `address`.
    pub fn is_past(&self, address: u64) -> bool {
        self.0 > address
    }

    /// Returns the number of leading bytes of `code` to skip after the instruction at `address`, which does not fall
    /// through. An `s_nop` that a branch may reach is kept, because it can be a required wait state.
    #[cfg(feature = "binaries")]
    pub fn count_skipped_bytes(&self, address: u64, code: &[u8]) -> usize {
        let may_execute = self.is_past(address) && code.starts_with(&NOP_WORD.to_le_bytes());
        if may_execute { 0 } else { count_padding_bytes(code) }
    }
}
