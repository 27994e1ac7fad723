//! Which operands an instruction reads and writes: the roles in the table, adjusted by its modifiers.

use super::instruction::Instruction;
use super::opcode::{AluOp, Opcode, Property};
use super::opcode_forms::Signature;
use super::operand::{Halves, Operand, OperandKind, Registers, Role};

/// The source count of a packed instruction. It bounds the searches of the modifiers.
const MAX_PACKED_SOURCES: usize = 3;

/// Counts the leading `operands` that are destinations. An unknown opcode is assumed to have one.
pub(super) fn count_destinations(opcode: Opcode, operands: &[Operand]) -> usize {
    match opcode.find_signature(operands).map(|signature| signature.roles) {
        Some([first, ..]) if first.writes == Halves::Neither => 0,
        Some([_, Role::WRITE, ..]) => 2,
        _ => 1,
    }
}

impl Opcode {
    fn find_signature(self, operands: &[Operand]) -> Option<&'static Signature> {
        self.forms()?.find_signature(operands)
    }
}

impl<'l> Instruction<'l> {
    /// Returns the destinations and the sources.
    pub fn split_operands(&self) -> (&'l [Operand], &'l [Operand]) {
        self.operands.split_at(count_destinations(self.opcode, self.operands).min(self.operands.len()))
    }

    /// Calls `visit` with each register operand and its role. An unknown opcode reads all its operands.
    pub fn visit_roles(&self, mut visit: impl FnMut(&Operand, Role)) {
        self.split_halves().for_each(|(opcode, operands)| self.visit_half(opcode, operands, &mut visit));
    }

    fn visit_half(&self, opcode: Opcode, operands: &[Operand], visit: &mut impl FnMut(&Operand, Role)) {
        let Signature { mut roles, has_optional_result, .. } =
            *opcode.find_signature(operands).unwrap_or(&Signature::READ_ALL);
        if has_optional_result && !self.returns_old_value() {
            roles[0] = Role::READ;
        } else if self.has_modifiers() && roles[0].reads == Halves::Neither {
            roles[0] = self.adjust_destination_role(roles[0]);
        }
        // `op_sel` and SDWA can select the high half of a 16-bit source.
        let may_read_high_half = opcode.has(Property::VectorAlu) && self.has_modifiers();
        for (position, operand) in operands.iter().enumerate().filter(|(_, operand)| operand.register_kind().is_some())
        {
            let role = roles.get(position).copied().unwrap_or(Role::READ);
            let role = if may_read_high_half && role == Role::read(Halves::Low) { Role::READ } else { role };
            let is_packed_source = opcode.has(Property::Packed32) && (1..=MAX_PACKED_SOURCES).contains(&position);
            if is_packed_source && let Some(selected) = self.select_from_pair(position - 1, operand) {
                visit(operand, Role::IGNORED);
                visit(&Operand { kind: OperandKind::Registers(selected), ..operand.clone() }, role);
            } else {
                let is_sdwa_source = opcode.has(Property::Sdwa) && role == Role::READ;
                let sdwa_half = || is_sdwa_source.then(|| self.find_sdwa_half(position)).flatten();
                let half = parse_half_suffix(self.get_text(operand)).or_else(sdwa_half);
                visit(operand, half.map_or(role, |half| role.restrict_to(half)));
            }
        }
    }

    /// Iterates over the entries of a list such as `op_sel:[0,1]`, which is empty if the setting is absent.
    pub fn iter_selectors(&self, name: &[u8]) -> impl Iterator<Item = bool> + use<'l> {
        let digits = self.find_setting_text(name).unwrap_or_default().iter().filter(|byte| byte.is_ascii_digit());
        digits.map(|&digit| digit == b'1')
    }

    /// Each half of a packed 32-bit result reads one register of a source pair. Returns it if both read the same.
    fn select_from_pair(&self, source_index: usize, operand: &Operand) -> Option<Registers> {
        let pair = operand.registers().filter(|pair| pair.last == pair.first + 1)?;
        let is_second = self.iter_selectors(b"op_sel").nth(source_index).unwrap_or(false);
        let is_same = self.opcode.has(Property::PackedMove)
            || self.iter_selectors(b"op_sel_hi").nth(source_index).unwrap_or(true) == is_second;
        is_same.then(|| Registers::single(pair.kind, pair.first + u32::from(is_second)))
    }

    fn find_sdwa_half(&self, position: usize) -> Option<Halves> {
        let source_index = position.checked_sub(count_destinations(self.opcode, self.operands))?;
        match self.find_setting_text([b"src0_sel", b"src1_sel"].get(source_index)?.as_slice())? {
            b"BYTE_0" | b"BYTE_1" | b"WORD_0" => Some(Halves::Low),
            b"BYTE_2" | b"BYTE_3" | b"WORD_1" => Some(Halves::High),
            _ => None,
        }
    }

    fn returns_old_value(&self) -> bool {
        let is_returning = |hint: &[u8]| hint.ends_with(b"_RETURN") || hint.ends_with(b"_RT_NT");
        self.has_flag(b"glc") || self.has_flag(b"sc0") || self.find_setting_text(b"th").is_some_and(is_returning)
    }

    fn adjust_destination_role(&self, default_role: Role) -> Role {
        if !self.opcode.has(Property::VectorAlu) {
            return match () {
                // Older syntax has a destination operand even for a load to LDS.
                _ if self.has_flag(b"lds") && self.operands.len() > 3 => Role::IGNORED,
                _ if self.has_flag(b"lds") => Role::READ,
                // After a page fault only the status register is written.
                _ if self.has_flag(b"tfe") || self.has_flag(b"lwe") => Role::UPDATE,
                _ => default_role,
            };
        }
        let preserves_rest = || self.find_setting_text(b"dst_unused").is_none_or(|mode| mode == b"UNUSED_PRESERVE");
        match self.find_setting_text(b"dst_sel").filter(|_| preserves_rest()) {
            _ if self.opcode.alu_op == AluOp::Compare => default_role,
            Some(b"WORD_0") => Role::write(Halves::Low),
            Some(b"WORD_1") => Role::write(Halves::High),
            Some([b'B', ..]) => Role::UPDATE,
            _ if self.may_skip_lanes() => Role::UPDATE,
            _ if self.selects_high_destination() => Role::write(Halves::High),
            _ => default_role,
        }
    }

    /// DPP does not write a lane that is masked, or that has no source lane while `bound_ctrl` is absent.
    fn may_skip_lanes(&self) -> bool {
        let is_dpp = |text: &[u8]| [&b"row_"[..], b"wave_", b"quad_perm"].iter().any(|prefix| text.starts_with(prefix));
        let is_masked = |name| self.find_setting(name).is_some_and(|(_, mask)| mask != Some(0xf));
        self.iter_modifier_texts().any(is_dpp)
            && (self.find_setting(b"bound_ctrl").is_none() || is_masked(b"row_mask") || is_masked(b"bank_mask"))
    }

    /// `op_sel` has an entry for each source, and then one for a 16-bit destination.
    pub fn selects_high_destination(&self) -> bool {
        let last_entry = self.iter_selectors(b"op_sel").enumerate().last();
        !self.opcode.has(Property::Packed)
            && last_entry.is_some_and(|(index, is_set)| is_set && index + 1 >= self.operands.len())
    }
}

fn parse_half_suffix(mut operand: &[u8]) -> Option<Halves> {
    while let [inner @ .., b'|' | b')' | b']'] = operand {
        operand = inner;
    }
    match operand {
        [.., b'.', b'l'] => Some(Halves::Low),
        [.., b'.', b'h'] => Some(Halves::High),
        _ => None,
    }
}
