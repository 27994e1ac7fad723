//! Describes the run-time `alloca`s of a function, whose sizes no directive reports.
//!
//! An `alloca` is a write of the stack pointer outside the prologue and the epilogue. The checksum covers the backward
//! slice of those writes without register numbers and order, so that other edits of the function do not change it.

use smallvec::SmallVec;

use super::addresses::AddressFlow;
use super::cfg::{BlockId, Cfg, EdgeKind};
use super::control_flow::ControlFlow;
use super::dataflow::{Dataflow, Direction, solve};
use super::effects::RegisterEffects;
use super::loops::LoopForest;
use super::registers::RegisterSet;
use crate::diagnostic::InputLimit;
use crate::ir::{Allocas, Body, InstId, InstKind, hash_number};
use crate::isa::{AluOp, Class, Instruction, Operand, Property, RegisterKind};

const STACK_POINTER_SGPR: u32 = 32;
/// The stack pointer is restored from the frame pointer or the base pointer.
const FRAME_SGPRS: [u32; 2] = [33, 34];

/// Collects the `alloca`s of a function in text order.
#[derive(Default)]
pub(super) struct AllocaFinder {
    has_prologue: bool,
    /// Each `alloca`, with its size in stack pointer units if that is a constant.
    sites: SmallVec<[(InstId, Option<u32>); 2]>,
}

impl AllocaFinder {
    #[inline]
    pub fn apply(&mut self, id: InstId, instruction: &Instruction<'_>, is_kernel: bool) {
        if instruction.get_sgpr(0) == Some(STACK_POINTER_SGPR) {
            self.classify_write(id, instruction, is_kernel);
        }
    }

    #[cold]
    fn classify_write(&mut self, id: InstId, instruction: &Instruction<'_>, is_kernel: bool) {
        let (opcode, ([destination, ..], sources)) = (instruction.opcode, instruction.split_operands()) else { return };
        if destination.registers().is_some_and(|registers| registers.first != registers.last) {
            return;
        }
        let constant = sources.iter().find_map(Operand::number);
        let increment = match opcode.alu_op {
            AluOp::AddSigned16 => constant.map(|value| i32::from(value as i16)),
            _ if opcode.class != Class::ScalarAdd => None,
            _ if opcode.has(Property::Subtracts) => constant.map(|value| (value as i32).wrapping_neg()),
            _ => constant.map(|value| value as i32),
        };
        let is_move = matches!(opcode.alu_op, AluOp::Move | AluOp::MoveSigned16);
        let source = instruction.get_sgpr(1);
        let is_adjustment = increment.is_some() && source.is_none_or(|sgpr| sgpr == STACK_POINTER_SGPR);
        let is_epilogue = increment.is_some_and(|bytes| bytes <= 0)
            || (is_move && source.is_some_and(|sgpr| FRAME_SGPRS.contains(&sgpr)));
        if !self.has_prologue && (if is_kernel { is_move && source.is_none() } else { is_adjustment }) {
            self.has_prologue = true;
        // In a kernel that does not initialize the stack pointer, that register holds other data.
        } else if !is_epilogue && (self.has_prologue || !is_kernel) {
            self.sites.push((id, increment.map(i32::unsigned_abs)));
        }
    }

    pub fn summarize(&self, body: &Body, addresses: &AddressFlow<'_>) -> Allocas {
        if self.sites.is_empty() {
            return Allocas::default();
        }
        let largest = self.sites.iter().filter_map(|&(id, size)| Some((size?, id))).max();
        // The largest constant is compared as a number. A wavefront size divides it, unless it is not scaled.
        let max_size = largest.map_or(0, |(size, _)| size);
        let mut allocas = Allocas { checksum: hash_number((max_size % 64).into()), max_size, is_untraced: true };
        let flow = ControlFlow::compute(body, addresses, true);
        let cfg = Cfg::new(body, &flow);
        let is_within_limit = cfg.block_count() <= InputLimit::FUNCTION_BLOCK_BOUNDARIES;
        let Some(effects) = is_within_limit.then(|| RegisterEffects::compute(body, &flow, &cfg)).flatten() else {
            return allocas;
        };
        let slice = BackwardSlice { body, cfg: &cfg, effects: &effects, sites: &self.sites };
        // In a loop, the total size also depends on the trip count.
        let loops = LoopForest::new(&cfg);
        allocas.is_untraced =
            !effects.imprecisions.is_empty() || self.sites.iter().any(|&(id, _)| loops.get_depth(id) > 0);
        for (block, mut relevant) in solve(&cfg, &slice).into_iter_enumerated() {
            slice.visit_block(block, &mut relevant, |id, instruction| {
                allocas.is_untraced |= reads_other_constants(instruction);
                if largest.is_none_or(|(_, largest)| largest != id) {
                    allocas.checksum = allocas.checksum.wrapping_add(hash_operation(body, id, instruction));
                }
            });
            // The arguments of a function are computed by its callers.
            allocas.is_untraced |= block == 0 && !body.is_kernel && relevant.count_registers() != [0; 4];
        }
        allocas
    }
}

fn is_memory_access(instruction: &Instruction<'_>) -> bool {
    matches!(instruction.opcode.class, Class::ScalarLoad | Class::VectorMemory | Class::Scratch | Class::DataShare)
}

/// Returns true for a call, and for a load from the stack or through a flat address, which may point to the stack.
fn reads_other_constants(instruction: &Instruction<'_>) -> bool {
    match instruction.opcode.class {
        Class::SwapPc | Class::Call => true,
        Class::VectorMemory | Class::Scratch => instruction.may_access_stack() || instruction.operands.len() == 2,
        _ => false,
    }
}

/// Hashes the operation and its constants. Loads and register copies yield 0, because they only transfer a value.
fn hash_operation(body: &Body, id: InstId, instruction: &Instruction<'_>) -> u32 {
    let mut constants = instruction.operands.iter().filter_map(Operand::number).peekable();
    let is_move = matches!(instruction.opcode.alu_op, AluOp::Move | AluOp::MoveSigned16)
        || instruction.opcode.class == Class::ScalarMove;
    let is_lane_copy = matches!(instruction.opcode.class, Class::ReadLane | Class::WriteLane);
    if is_memory_access(instruction) || is_lane_copy || (is_move && constants.peek().is_none()) {
        return 0;
    }
    let mnemonic = body.get_statement(&body.insts[id]).iter().take_while(|byte| !byte.is_ascii_whitespace());
    let values = mnemonic.map(|&byte| i64::from(byte)).chain(constants);
    values.fold(1, |hash, value| hash_number(i64::from(hash).rotate_left(32) ^ value))
}

/// The dataflow problem whose state is the set of registers that the size of an `alloca` depends on.
struct BackwardSlice<'f> {
    body: &'f Body,
    cfg: &'f Cfg,
    effects: &'f RegisterEffects,
    sites: &'f [(InstId, Option<u32>)],
}

impl BackwardSlice<'_> {
    /// Updates `relevant` from the end of `block` to its start, and calls `visit` for each instruction of the slice.
    fn visit_block(&self, block: BlockId, relevant: &mut RegisterSet, mut visit: impl FnMut(InstId, &Instruction<'_>)) {
        for id in self.cfg.iter_insts(block).rev().filter(|&id| id < self.body.insts.next_idx()) {
            let (inst, accesses) = (&self.body.insts[id], self.effects.get_accesses(id));
            let mut is_in_slice = self.sites.binary_search_by_key(&id, |&(site, _)| site).is_ok();
            for access in accesses {
                let word = &mut relevant.0[access.word_index()];
                is_in_slice |= *word & access.written_bits() != 0;
                *word &= !access.written_bits();
            }
            if !is_in_slice || inst.kind != InstKind::Machine {
                continue;
            }
            let instruction = self.body.get_instruction(inst);
            visit(id, &instruction);
            if !is_memory_access(&instruction) && !reads_other_constants(&instruction) {
                accesses.iter().for_each(|access| relevant.0[access.word_index()] |= access.read_bits());
                // The earlier value of the stack pointer is not part of a size.
                relevant.remove_register(RegisterKind::Sgpr, STACK_POINTER_SGPR);
            }
        }
    }
}

impl Dataflow for BackwardSlice<'_> {
    type State = RegisterSet;
    const DIRECTION: Direction = Direction::Backward;

    fn create_state(&self, _: BlockId) -> RegisterSet {
        RegisterSet::default()
    }

    fn transfer(&self, block: BlockId, relevant: &mut RegisterSet) {
        self.visit_block(block, relevant, |_, _| {});
    }

    fn join(&self, target: &mut RegisterSet, source: &RegisterSet, _: EdgeKind) -> bool {
        let mut added = 0;
        for (target, source) in target.0.iter_mut().zip(source.0) {
            added |= source & !*target;
            *target |= source;
        }
        added != 0
    }
}
