//! The effect of an instruction on `exec`, the mask of active lanes.

use super::instruction::Instruction;
use super::opcode::MaskOp;
use super::operand::{Operand, RegisterKind, Registers};

/// Each `u32` is the first SGPR of the source mask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExecChange {
    /// Disables lanes.
    Narrow,
    /// Enables lanes again.
    Widen(Option<u32>),
    /// Swaps the active and the inactive lanes, as at an `else`.
    Invert(Option<u32>),
    /// Overwrites the mask, which may enable or disable lanes.
    Replace(Option<u32>),
}

impl Instruction<'_> {
    /// Returns the change of `exec`, and the SGPR that receives the previous mask.
    pub fn find_exec_change(&self) -> (Option<ExecChange>, Option<u32>) {
        let get_special = |position: usize| self.operands.get(position)?.first_register(RegisterKind::Special);
        let is_exec = |position| get_special(position) == Some(Registers::EXEC);
        let is_all_lanes = || self.operands.get(1).and_then(Operand::number) == Some(-1);
        let save = |change| (Some(change).filter(|_| !is_all_lanes()), self.get_sgpr(0));
        let change = match self.opcode.mask_op {
            MaskOp::None => return (None, None),
            MaskOp::CompareToExec => ExecChange::Narrow,
            MaskOp::SaveAndOr => return save(ExecChange::Widen(self.get_sgpr(1))),
            MaskOp::SaveAndInvert => return save(ExecChange::Invert(self.get_sgpr(1))),
            MaskOp::SaveAndNarrow => return save(ExecChange::Narrow),
            operation if !is_exec(0) => {
                return (None, self.get_sgpr(0).filter(|_| operation == MaskOp::Move && is_exec(1)));
            }
            MaskOp::Or => ExecChange::Widen(self.get_sgpr(2).or(self.get_sgpr(1))),
            MaskOp::Move if is_all_lanes() => ExecChange::Widen(None),
            MaskOp::And if is_exec(1) || is_exec(2) => ExecChange::Narrow,
            _ => ExecChange::Replace(self.get_sgpr(1).filter(|_| self.operands.len() == 2)),
        };
        (Some(change), None)
    }
}
