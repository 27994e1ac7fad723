//! Recognizes spills in a compiled function that has no comments to mark them.
//!
//! An optimizing compiler keeps a variable on the stack only if it is indexed, volatile or has its address taken. In a
//! function that shows none of these, each store to its frame is a spill.

use super::registers::RegisterSet;
use crate::ir::Body;
use crate::isa::{Class, Halves, Instruction, OperandKind, Property, RegisterKind};

const FIRST_CALLEE_SAVED_VGPR: u32 = 40;
const STACK_POINTER_SGPR: u32 = 32;
pub(super) const FRAME_POINTER_SGPR: u32 = 33;

/// The SGPR through which a function addresses its own frame. Stores through another pass arguments.
#[derive(Clone, Copy)]
pub(super) struct SpillFrame(u32);

/// A scratch instruction, or a buffer access through the resource that the calling convention passes.
pub(super) fn is_callee_stack_access(instruction: &Instruction<'_>) -> bool {
    instruction.opcode.class == Class::Scratch
        || (instruction.opcode.has(Property::Buffer) && instruction.get_sgpr(2) == Some(0))
}

fn get_base_sgpr(instruction: &Instruction<'_>) -> Option<u32> {
    instruction.operands.last()?.first_register(RegisterKind::Sgpr)
}

impl SpillFrame {
    /// Returns `None` if a store or an AGPR write of `body` may be something other than a spill.
    pub fn infer(body: &Body) -> Option<SpillFrame> {
        let (mut base, mut follows_store, mut written) = (STACK_POINTER_SGPR, false, RegisterSet::default());
        for (_, inst) in body.iter_machine_insts() {
            let instruction = body.get_instruction(inst);
            let is_pointer = |sgpr: Option<u32>| matches!(sgpr, Some(STACK_POINTER_SGPR | FRAME_POINTER_SGPR));
            let (destinations, sources) = instruction.split_operands();
            // Before gfx940, the only sign of a volatile store is the wait for it.
            let statement = body.get_statement(inst);
            let is_volatile =
                follows_store && (statement == b"s_waitcnt vmcnt(0)" || statement.starts_with(b"s_waitcnt_vscnt"));
            follows_store = is_callee_stack_access(&instruction) && destinations.is_empty();
            let is_ambiguous = if is_callee_stack_access(&instruction) {
                let has_offset_only =
                    instruction.count_modifiers() == usize::from(instruction.find_setting(b"offset").is_some());
                let is_indexed = !instruction.operands.iter().any(|operand| instruction.get_text(operand) == b"off");
                is_indexed || !is_pointer(get_base_sgpr(&instruction)) || (follows_store && !has_offset_only)
            } else if instruction.opcode.has(Property::AgprWrite) {
                // A register that the function has not written yet holds its caller's value.
                let source = sources.first().and_then(|source| source.first_register(RegisterKind::Vgpr));
                source.is_none_or(|vgpr| vgpr < FIRST_CALLEE_SAVED_VGPR || written.contains(RegisterKind::Vgpr, vgpr))
            } else if instruction.opcode.class == Class::ScalarMove
                && instruction.get_sgpr(0) == Some(FRAME_POINTER_SGPR)
            {
                base = FRAME_POINTER_SGPR;
                false
            } else {
                let takes_address =
                    instruction.opcode.has(Property::VectorAlu) && instruction.opcode.class != Class::WriteLane;
                takes_address && sources.iter().any(|source| is_pointer(source.first_register(RegisterKind::Sgpr)))
            };
            if is_volatile || is_ambiguous {
                return None;
            }
            instruction.visit_roles(|operand, role| {
                if let (OperandKind::Registers(registers), true) = (operand.kind, role.writes != Halves::Neither) {
                    (registers.first..=registers.last)
                        .for_each(|number| written.insert_register(registers.kind, number));
                }
            });
        }
        Some(SpillFrame(base))
    }

    /// Returns the number of VGPRs that `instruction` spills to the frame.
    pub fn count_stored_vgprs(self, instruction: &Instruction<'_>) -> Option<i64> {
        let is_store = is_callee_stack_access(instruction) && instruction.split_operands().0.is_empty();
        let mut registers = instruction.operands.iter().filter_map(|operand| operand.registers());
        let data = registers.find(|registers| registers.kind.is_vector());
        data.filter(|_| is_store && get_base_sgpr(instruction) == Some(self.0))
            .map(|data| i64::from(data.last - data.first + 1))
    }
}
