//! Finds the instructions that only move registers to or from their spill locations, which loops should not have.

use foldhash::HashSet;

use super::cfg::Cfg;
use super::control_flow::ControlFlow;
use super::loops::{LoopForest, Membership};
use super::spills::SpillOp;
use super::unmarked_spills::is_callee_stack_access;
use crate::ir::{Body, Inst, InstId};
use crate::isa::{Class, Instruction, InstructionClass, Opcode, Property, RegisterKind};

/// What the operands show beyond the mnemonic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum OperandRole {
    None,
    LaneSpill,
    /// A buffer access that is to the stack, provided that the function has one.
    StackBuffer,
}

impl OperandRole {
    pub fn classify(self, opcode: Opcode, has_stack: bool) -> InstructionClass {
        match self {
            OperandRole::LaneSpill => InstructionClass::LaneSpill,
            OperandRole::StackBuffer if has_stack => InstructionClass::Scratch,
            _ => opcode.instruction_class(),
        }
    }
}

/// Returns the VGPR and the constant lane of an instruction of `class`, which is `ReadLane` or `WriteLane`.
fn find_lane(instruction: &Instruction<'_>, class: Class) -> Option<(u32, i64)> {
    let [destination, source, lane] = instruction.operands else { return None };
    let (vgpr, sgpr) = if class == Class::WriteLane { (destination, source) } else { (source, destination) };
    let is_scalar = sgpr.registers().is_some_and(|registers| !registers.kind.is_vector());
    vgpr.first_register(RegisterKind::Vgpr)
        .zip(lane.number())
        .filter(|_| is_scalar && instruction.opcode.class == class)
}

/// Uses no comments, so that assembly and a binary give the same classes.
pub(super) struct RoleFinder {
    written_lanes: HashSet<(u32, i64)>,
    /// A wave-wide scan also writes lanes, but never reads those. A spill may be read from a copy of its VGPR.
    read_lane_numbers: HashSet<i64>,
    stack_accesses: HashSet<InstId>,
    /// A function with scratch instructions does not access its stack through a buffer.
    has_scratch_instructions: bool,
    is_kernel: bool,
}

impl RoleFinder {
    /// Only a kernel needs `spills`.
    pub fn new(body: &Body, spills: &[SpillOp]) -> RoleFinder {
        let mut has_scratch_instructions = false;
        let (mut written_lanes, mut read_lane_numbers) = (HashSet::default(), HashSet::default());
        for (_, inst) in body.iter_machine_insts() {
            match inst.parsed.opcode.class {
                Class::WriteLane => written_lanes.extend(find_lane(&body.get_instruction(inst), Class::WriteLane)),
                Class::ReadLane => read_lane_numbers
                    .extend(find_lane(&body.get_instruction(inst), Class::ReadLane).map(|(_, number)| number)),
                Class::Scratch => has_scratch_instructions = true,
                _ => {}
            }
        }
        let stack_accesses = spills.iter().map(|spill| spill.inst).collect();
        RoleFinder {
            written_lanes,
            read_lane_numbers,
            stack_accesses,
            has_scratch_instructions,
            is_kernel: body.is_kernel,
        }
    }

    pub fn find_role(&self, id: InstId, instruction: &Instruction<'_>) -> OperandRole {
        let is_spill_lane = |lane| self.written_lanes.contains(&lane) && self.read_lane_numbers.contains(&lane.1);
        let is_stack_access = || match self.is_kernel {
            true => self.stack_accesses.contains(&id),
            false => instruction.accesses_stack() || is_callee_stack_access(instruction),
        };
        match instruction.opcode.class {
            class @ (Class::WriteLane | Class::ReadLane)
                if find_lane(instruction, class).is_some_and(is_spill_lane) =>
            {
                OperandRole::LaneSpill
            }
            _ if instruction.opcode.has(Property::Buffer) && !self.has_scratch_instructions && is_stack_access() => {
                OperandRole::StackBuffer
            }
            _ => OperandRole::None,
        }
    }
}

/// Counts the instructions of [`InstructionClass::OVERHEAD`] in the cycles of a function that is not a kernel.
pub(super) fn count_loop_overhead(body: &Body, flow: &ControlFlow) -> u32 {
    if !flow.iter_jumps().any(|(jump, target)| target.is_some_and(|target| target <= jump)) {
        return 0;
    }
    let (cfg, roles) = (Cfg::new(body, flow), RoleFinder::new(body, &[]));
    let memberships = LoopForest::new(&cfg).memberships;
    let cyclic_blocks = cfg.iter_blocks().filter(|&block| memberships[block] != Membership::Acyclic);
    let insts = cyclic_blocks.flat_map(|block| cfg.iter_insts(block)).filter_map(|id| Some((id, body.insts.get(id)?)));
    let classes =
        insts.map(|(id, inst)| roles.find_role(id, &body.get_instruction(inst)).classify(inst.parsed.opcode, true));
    classes.filter(|class| InstructionClass::OVERHEAD.contains(class)).count() as u32
}

pub(super) fn may_be_overhead(inst: &Inst) -> bool {
    let opcode = inst.parsed.opcode;
    opcode.class == Class::WriteLane
        || opcode.has(Property::Buffer)
        || InstructionClass::OVERHEAD.contains(&opcode.instruction_class())
}
