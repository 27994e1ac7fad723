//! A borrowed view of a parsed instruction.

use std::borrow::Cow;
use std::ops::Range;

use super::opcode::{Class, Opcode, Property};
use super::operand::{Modifier, Operand, OperandKind, RegisterKind};
use crate::expr::token;

/// Returns the target of the branch at `address`. Its operand `words` is a signed 16-bit distance from the next word.
pub(crate) fn compute_branch_target(address: u64, words: i64) -> Option<u64> {
    address.checked_add_signed(4 * (i64::from(words as i16) + 1))
}

/// The symbol of a relocated operand, and which of its addresses the operand denotes.
pub(crate) struct Relocation<'l> {
    pub symbol: Cow<'l, [u8]>,
    pub is_high_half: bool,
    /// Whether it denotes the symbol's slot in the global offset table.
    pub is_got_slot: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Instruction<'l> {
    pub line: &'l [u8],
    /// For a dual instruction, the opcode of the first half.
    pub opcode: Opcode,
    /// In text order, including both halves of a dual instruction.
    pub operands: &'l [Operand],
    /// The second opcode of a dual instruction, and the operand count of the first half.
    pub(super) second_half: Option<(Opcode, usize)>,
    pub(super) modifiers: &'l [Modifier],
    /// Includes the leading `;` or `//`.
    pub comment: &'l [u8],
}

impl<'l> Instruction<'l> {
    /// The opcode and the operands of each half of a dual instruction, or of the whole instruction.
    pub fn split_halves(&self) -> impl Iterator<Item = (Opcode, &'l [Operand])> + use<'l> {
        let (first, second) = self.operands.split_at(self.second_half.map_or(self.operands.len(), |(_, count)| count));
        std::iter::once((self.opcode, first)).chain(self.second_half.map(|(opcode, _)| (opcode, second)))
    }

    fn slice_line(&self, span: &Range<u32>) -> &'l [u8] {
        &self.line[span.start as usize..span.end as usize]
    }

    pub fn get_text(&self, operand: &Operand) -> &'l [u8] {
        self.slice_line(&operand.span)
    }

    /// The first register of the operand at `position`, if that is an SGPR operand.
    pub fn get_sgpr(&self, position: usize) -> Option<u32> {
        self.operands.get(position)?.first_register(RegisterKind::Sgpr)
    }

    /// The text in the brackets of a register operand, as in `v[sum:sum+1]`.
    #[inline]
    pub fn find_index_text(&self, operand: &Operand) -> Option<&'l [u8]> {
        let text = self.get_text(operand);
        let start = 1 + text.iter().position(|&byte| byte == b'[').filter(|&start| start > 0)?;
        text.get(start..text.iter().rposition(|&byte| byte == b']')?).filter(|_| operand.register_kind().is_some())
    }

    /// The first symbol in the index of a register operand.
    #[inline]
    pub fn find_index_symbol(&self, operand: &Operand) -> Option<Cow<'l, [u8]>> {
        let index = self.find_index_text(operand).filter(|index| index.iter().any(|&byte| byte > b':'))?;
        token::scan_names(index).next().map(|(name, _)| name)
    }

    pub fn has_modifiers(&self) -> bool {
        !self.modifiers.is_empty()
    }

    pub fn count_modifiers(&self) -> usize {
        self.modifiers.len()
    }

    pub fn has_flag(&self, name: &[u8]) -> bool {
        self.iter_modifier_texts().any(|text| text == name)
    }

    pub(super) fn iter_modifier_texts(&self) -> impl Iterator<Item = &'l [u8]> {
        self.modifiers.iter().map(|modifier| self.slice_line(&modifier.span))
    }

    /// Returns the text after the colon of the setting `name`, and its value if it is numeric.
    pub fn find_setting(&self, name: &[u8]) -> Option<(&'l [u8], Option<i64>)> {
        self.modifiers.iter().find_map(|modifier| {
            let text = self.slice_line(&modifier.span).strip_prefix(name)?.trim_ascii_start().strip_prefix(b":")?;
            Some((text.trim_ascii(), modifier.value))
        })
    }

    pub fn find_setting_text(&self, name: &[u8]) -> Option<&'l [u8]> {
        self.find_setting(name).map(|(text, _)| text)
    }

    pub fn find_relocation(&self) -> Option<Relocation<'l>> {
        let operand = self.operands.iter().find(|operand| operand.kind == OperandKind::Relocation)?;
        let (symbol, rest) = token::scan_names(self.get_text(operand)).next()?;
        let (_, specifier) = token::parse_specifier(&rest[memchr::memchr(b'@', rest)? + 1..]).ok()?;
        Some(Relocation {
            symbol,
            is_high_half: specifier.last_chunk().is_some_and(|end: &[u8; 3]| end.eq_ignore_ascii_case(b"@hi")),
            is_got_slot: specifier.first_chunk().is_some_and(|start: &[u8; 3]| start.eq_ignore_ascii_case(b"got")),
        })
    }

    pub fn accesses_lds(&self) -> bool {
        match self.opcode.class {
            Class::DataShare => !self.has_flag(b"gds"),
            Class::VectorMemory | Class::Scratch => self.has_flag(b"lds") || self.opcode.has(Property::LoadsToLds),
            _ => false,
        }
    }

    /// Returns true for a scratch instruction, and for a buffer access through the stack or frame pointer.
    pub fn accesses_stack(&self) -> bool {
        let is_pointer = |operand: &Operand| matches!(operand.first_register(RegisterKind::Sgpr), Some(32 | 33));
        self.opcode.class == Class::Scratch
            || (self.opcode.has(Property::Buffer) && self.operands.last().is_some_and(is_pointer))
    }

    /// Also returns true for a buffer access at a constant offset or through `s[0:3]`, which is how a kernel without
    /// scratch instructions accesses its stack.
    pub fn may_access_stack(&self) -> bool {
        let resembles_stack = || match self.operands {
            [_, address, _, _] => self.get_text(address) == b"off" || self.get_sgpr(2) == Some(0),
            _ => false,
        };
        self.accesses_stack() || (self.opcode.has(Property::Buffer) && resembles_stack())
    }
}
