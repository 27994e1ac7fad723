//! `s_set_vgpr_msb`, by which gfx125x addresses VGPRs past the 256 that an operand can encode.

use super::opcode::{Class, Opcode, Property};
use super::operand::{Operand, OperandKind, RegisterKind};
use super::roles::count_destinations;

/// Two bits each for the three sources and then the destination.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct VgprMsb(u8);

const DESTINATION_FIELD: usize = 3;

/// Returns the index of the field that extends the operand at `position`; `None` if the operand ignores the mode.
fn select_field(opcode: Opcode, destination_count: usize, position: usize) -> Option<usize> {
    match position.checked_sub(destination_count) {
        None => Some(DESTINATION_FIELD),
        Some(_) if opcode.has(Property::MsbSecondField) => Some(1),
        Some(_) if opcode.has(Property::MsbIgnored) => None,
        Some(DESTINATION_FIELD..) if opcode.has(Property::MsbIgnoredByScales) => None,
        Some(source_index) => Some(source_index.min(DESTINATION_FIELD - 1)),
    }
}

impl VgprMsb {
    /// Updates the mode from an instruction, or adds the mode's high bits to its VGPR operands.
    #[inline]
    pub fn apply(&mut self, opcode: Opcode, second_half: Option<(Opcode, u32)>, operands: &mut [Operand]) {
        match opcode.class {
            Class::SetVgprMsb => self.0 = operands.first().and_then(Operand::number).unwrap_or(0) as u8,
            // The compiler leaves the mode set here, and assumes that it is clear in the code that follows.
            Class::End => self.0 = 0,
            _ if self.0 == 0 => {}
            _ => {
                let (second_opcode, first_count) = second_half.unwrap_or((opcode, operands.len() as u32));
                let (first, second) = operands.split_at_mut(first_count as usize);
                self.extend_registers(opcode, first);
                self.extend_registers(second_opcode, second);
            }
        }
    }

    #[cold]
    fn extend_registers(self, opcode: Opcode, operands: &mut [Operand]) {
        let destination_count =
            if opcode.has(Property::MsbDestinationFirst) { 1 } else { count_destinations(opcode, operands) };
        for (position, operand) in operands.iter_mut().enumerate() {
            if let OperandKind::Registers(registers) = &mut operand.kind
                && registers.kind == RegisterKind::Vgpr
                && let Some(field) = select_field(opcode, destination_count, position)
            {
                let base = u32::from(self.0 >> (2 * field) & 3) << 8;
                (registers.first, registers.last) = (registers.first + base, registers.last + base);
            }
        }
    }
}
