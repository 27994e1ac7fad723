//! Decodes the bytes of one function to a [`Body`].

use std::sync::Arc;

use super::code_map::RelocatedLiterals;
use crate::diagnostic::InputLimit;
use crate::ir::{BinaryContext, Body, BodyId, Inst, InstKind};
use crate::isa::{BranchReach, DecodeOutput, Decoder, EncodingCache, WORD_BYTES};

/// The bytes of a function, and what its instructions refer to.
pub(super) struct FunctionCode<'c> {
    pub bytes: &'c [u8],
    pub address: u64,
    pub file_offset: u64,
    pub decoder: Decoder,
    pub context: &'c Arc<BinaryContext>,
    pub literals: &'c RelocatedLiterals,
}

/// How [`FunctionCode::lower`] ended.
pub(super) struct Lowered {
    pub byte_count: usize,
    /// The address and the value of the first word that is not an instruction.
    pub undecodable_word: Option<(u64, u32)>,
}

impl FunctionCode<'_> {
    /// Fills `body` with the instructions from the offset `start`, up to the size limit of a function. With
    /// `stops_at_end`, it stops at the first instruction that control cannot pass, as where no symbol gives a size.
    pub fn lower(&self, body: &mut Body, start: usize, stops_at_end: bool) -> Lowered {
        EncodingCache::with(|cache| self.lower_with_cache(cache, body, start, stops_at_end))
    }

    fn lower_with_cache(
        &self,
        cache: &mut EncodingCache,
        body: &mut Body,
        start: usize,
        stops_at_end: bool,
    ) -> Lowered {
        (body.id, body.binary) = (BodyId::allocate(), Some(Arc::clone(self.context)));
        let (mut offset, mut reach, mut undecodable_word) = (start, BranchReach::default(), None);
        let empty_inst = Inst::create_template();
        while let Some(code) = self.bytes.get(offset..).filter(|code| code.len() >= WORD_BYTES) {
            if body.insts.len() >= InputLimit::FUNCTION_INSTRUCTIONS || body.text.len() >= InputLimit::FUNCTION_BYTES {
                body.is_truncated = true;
                break;
            }
            let (address, line_start) = (self.address.wrapping_add(offset as u64), body.text.len() as u32);
            let id = body.insts.push(empty_inst.clone());
            body.addresses.push(address);
            let (inst, relocation) = (&mut body.insts[id], self.find_relocation(offset));
            let output = DecodeOutput { text: &mut body.text, operands: &mut body.operands, parsed: &mut inst.parsed };
            let size = match relocation {
                Some(_) => self.decoder.decode(code, relocation, output),
                None => cache.decode(&self.decoder, code, output),
            };
            let Some(size) = size else {
                inst.kind = InstKind::Data;
                undecodable_word =
                    undecodable_word.or(code.first_chunk().map(|&word| (address, u32::from_le_bytes(word))));
                offset += WORD_BYTES;
                continue;
            };
            (inst.line, offset) = (line_start..body.text.len() as u32, offset + size);
            let instruction = body.get_instruction(&body.insts[id]);
            reach.add_instruction(&instruction, address);
            if !instruction.opcode.falls_through() {
                offset += reach.count_skipped_bytes(address, &self.bytes[offset..]);
                if stops_at_end && !reach.is_past(address) {
                    break;
                }
            }
        }
        Lowered { byte_count: offset.max(start + 1) - start, undecodable_word }
    }

    /// A literal follows the first or the second word of its instruction.
    #[inline]
    fn find_relocation(&self, offset: usize) -> Option<&[u8]> {
        if self.literals.is_empty() {
            return None;
        }
        let mut positions = [1, 2].into_iter().map(|words| self.file_offset + (offset + words * WORD_BYTES) as u64);
        positions.find_map(|position| self.literals.get(&position)).map(|text| &**text)
    }
}
