//! Finds a function's spills, reloads and other stack accesses. Saves of the return address and the frame pointer are
//! excluded: every call needs them, regardless of register pressure.

use foldhash::HashSet;
use serde::Serialize;

use super::registers::RegisterSet;
use super::unmarked_spills::{FRAME_POINTER_SGPR, SpillFrame};
use crate::expr::token;
use crate::ir::{Body, InstId};
use crate::isa::{Class, Instruction, Operand, Property, RegisterKind, parse_implicit_def};

/// The first of the pair. The SGPRs below it can hold arguments.
pub(super) const RETURN_ADDRESS_SGPR: u32 = 30;

/// The source and the destination of a spill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SpillKind {
    /// Vector registers, to scratch memory.
    Vgpr,
    /// An access to scratch memory that no comment marks as a spill.
    Scratch,
    /// A VGPR, to an AGPR.
    Agpr,
    /// An SGPR, to a lane of a VGPR.
    Sgpr,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct SpillOp {
    pub inst: InstId,
    pub kind: SpillKind,
    pub is_reload: bool,
    /// False for an `s_clause`, which only carries the count of its members, and for a lane write that is not a spill in
    /// a function of this kind.
    pub is_spill_instruction: bool,
    /// Its contribution to the function's spill count.
    pub(super) register_count: Option<i64>,
    pub(super) is_to_reserved_vgpr: bool,
    /// For a buffer access that only resembles a stack access, the first SGPR of its resource.
    assumed_resource: Option<u32>,
}

impl SpillOp {
    fn new(inst: InstId, kind: SpillKind, is_reload: bool) -> SpillOp {
        SpillOp {
            inst,
            kind,
            is_reload,
            is_spill_instruction: true,
            register_count: None,
            is_to_reserved_vgpr: false,
            assumed_resource: None,
        }
    }
}

/// Returns the kind and the register count of a spill or reload that the compiler's comment marks.
fn parse_spill_comment(instruction: &Instruction<'_>, is_reload: bool) -> Option<(SpillKind, i64)> {
    let comment = instruction.comment.strip_prefix(b"; ")?.trim_ascii();
    let (suffix, agpr_copy): (&[u8], _) = match is_reload {
        true => (b"-byte Folded Reload", Property::AgprRead),
        false => (b"-byte Folded Spill", Property::AgprWrite),
    };
    if let Some(size) = comment.strip_suffix(suffix) {
        return token::parse_short_decimal(size).ok().map(|(_, bytes)| (SpillKind::Vgpr, (bytes + 3) / 4));
    }
    // A spill to an AGPR has the same comment as its reload.
    (comment == b"Reload Reuse" && instruction.opcode.has(agpr_copy)).then_some((SpillKind::Agpr, 1))
}

fn find_first_vgpr(instruction: &Instruction<'_>) -> Option<u32> {
    instruction.operands.iter().find_map(|operand| operand.first_register(RegisterKind::Vgpr))
}

fn is_vector_memory(instruction: &Instruction<'_>) -> bool {
    matches!(instruction.opcode.class, Class::Scratch | Class::VectorMemory)
}

fn insert_vgpr(set: &mut RegisterSet, vgpr: Option<u32>) {
    vgpr.into_iter().for_each(|vgpr| set.insert_register(RegisterKind::Vgpr, vgpr));
}

/// Classifies the instructions of a function in text order.
#[derive(Default)]
pub(super) struct SpillFinder {
    /// Whether to find reloads and other stack accesses, which the summary does not need.
    finds_reloads: bool,
    is_kernel: bool,
    /// Set for a decoded function whose spills can be inferred. A kernel's are in its metadata.
    frame: Option<SpillFrame>,
    has_lane_writes: bool,
    /// Whether the prologue is saving the VGPRs that it reserves for SGPR spills, which it does with all lanes enabled.
    is_saving_vgprs: bool,
    /// The SGPR to which the prologue copied the caller's frame pointer.
    frame_pointer_copy: Option<u32>,
    /// The VGPRs that the prologue or a comment reserves for SGPR spills. A callee may spill to no others, because their
    /// inactive lanes belong to its caller.
    reserved_vgprs: RegisterSet,
    /// The reserved VGPRs that the prologue stored on the stack.
    saved_vgprs: RegisterSet,
    /// Each VGPR and lane that holds a spilled SGPR.
    spill_lanes: HashSet<(u32, i64)>,
    /// The buffer resource of a certain stack access, or `Some(None)` if that uses scratch instructions.
    stack_resource: Option<Option<u32>>,
    /// The VGPRs that the comment on the open `s_clause` counts and no member has moved yet: spills, then reloads.
    clause_vgprs: [i64; 2],
}

impl SpillFinder {
    /// Unless `body` is selected, only the spills that have a `register_count` are found.
    pub fn new(body: &Body) -> SpillFinder {
        let is_unmarked = !body.is_kernel && body.binary.as_ref().is_some_and(|binary| binary.is_from_compiler);
        let frame = is_unmarked.then(|| SpillFrame::infer(body)).flatten();
        SpillFinder { frame, is_kernel: body.is_kernel, finds_reloads: body.is_selected, ..SpillFinder::default() }
    }

    pub fn infers_spills(&self) -> bool {
        self.frame.is_some()
    }

    /// Removes from `spills` the accesses through other resources than that of a certain stack access, which go to other
    /// buffers.
    pub fn retain_stack_accesses(&self, spills: &mut Vec<SpillOp>) {
        let is_stack = |resource| self.stack_resource.is_none_or(|stack| stack == Some(resource));
        spills.retain(|spill| spill.assumed_resource.is_none_or(is_stack));
    }

    pub fn apply_implicit_def(&mut self, text: &[u8]) {
        if text.trim_ascii_end().ends_with(b"SGPR spill to VGPR lane") {
            insert_vgpr(&mut self.reserved_vgprs, parse_implicit_def(text).next().map(|(vgpr, _)| vgpr.first));
        }
    }

    #[inline]
    pub fn apply(&mut self, id: InstId, instruction: &Instruction<'_>) -> Option<SpillOp> {
        let needs_comment = match instruction.opcode.class {
            Class::SaveExec | Class::ScalarMove | Class::WriteLane => false,
            Class::ReadLane | Class::Scratch | Class::VectorMemory => !self.finds_reloads,
            _ => true,
        };
        let is_irrelevant =
            needs_comment && instruction.comment.is_empty() && !self.is_saving_vgprs && self.clause_vgprs == [0; 2];
        if is_irrelevant && self.frame.is_none() { None } else { self.classify(id, instruction) }
    }

    fn classify(&mut self, id: InstId, instruction: &Instruction<'_>) -> Option<SpillOp> {
        let (class, operands) = (instruction.opcode.class, instruction.operands);
        let is_clause_member = self.clause_vgprs != [0; 2] && self.consume_clause_member(instruction);
        if class == Class::Clause {
            // LLVM comments on a clause as a whole, and not on its members.
            let count_vgprs = |is_reload| parse_spill_comment(instruction, is_reload).map_or(0, |(_, count)| count);
            self.clause_vgprs = [false, true].map(count_vgprs);
        }
        let get_lane =
            |vgpr: usize| operands.get(vgpr)?.first_register(RegisterKind::Vgpr).zip(operands.get(2)?.number());
        let resource = instruction.get_sgpr(2).filter(|_| class != Class::Scratch);
        if let Some((kind, count)) = self.count_spilled_registers(instruction) {
            let mut spill = SpillOp { register_count: Some(count), ..SpillOp::new(id, kind, false) };
            match kind {
                _ if class == Class::Clause => spill.is_spill_instruction = false,
                SpillKind::Sgpr => {
                    spill.is_to_reserved_vgpr = find_first_vgpr(instruction)
                        .is_some_and(|vgpr| self.reserved_vgprs.contains(RegisterKind::Vgpr, vgpr));
                    let lane = get_lane(0).filter(|_| self.is_kernel || spill.is_to_reserved_vgpr);
                    spill.is_spill_instruction = lane.is_some();
                    self.spill_lanes.extend(lane.filter(|_| self.finds_reloads));
                }
                SpillKind::Vgpr => self.stack_resource = Some(resource),
                _ => {}
            }
            return Some(spill);
        } else if !self.finds_reloads {
            return None;
        }
        let marked_reload = parse_spill_comment(instruction, true).map(|(kind, _)| SpillOp::new(id, kind, true));
        match class {
            Class::Clause => None,
            Class::ReadLane => get_lane(1)
                .filter(|lane| self.spill_lanes.contains(lane))
                .map(|_| SpillOp::new(id, SpillKind::Sgpr, true)),
            Class::Scratch | Class::VectorMemory if marked_reload.is_some() || instruction.may_access_stack() => {
                let (data, is_certain) =
                    (find_first_vgpr(instruction), is_clause_member || instruction.accesses_stack());
                if is_certain {
                    self.stack_resource = Some(resource);
                }
                if self.is_saving_vgprs && !self.is_kernel {
                    insert_vgpr(&mut self.saved_vgprs, data);
                    return None;
                }
                // The only load of a saved VGPR is the epilogue's restore.
                let is_reload = !instruction.split_operands().0.is_empty();
                let is_restore =
                    is_reload && data.is_some_and(|vgpr| self.saved_vgprs.contains(RegisterKind::Vgpr, vgpr));
                let kind = if is_clause_member { SpillKind::Vgpr } else { SpillKind::Scratch };
                let access =
                    SpillOp { assumed_resource: resource.filter(|_| !is_certain), ..SpillOp::new(id, kind, is_reload) };
                (!is_restore).then_some(marked_reload.unwrap_or(access))
            }
            _ => marked_reload,
        }
    }

    /// Also tracks the prologue. Every write of an SGPR to a lane counts as a spill.
    fn count_spilled_registers(&mut self, instruction: &Instruction<'_>) -> Option<(SpillKind, i64)> {
        match (instruction.opcode.class, instruction.operands) {
            (Class::SaveExec, [_, mask]) if mask.number() == Some(-1) => self.is_saving_vgprs = !self.has_lane_writes,
            (Class::ScalarMove, _) if !self.has_lane_writes => match [instruction.get_sgpr(0), instruction.get_sgpr(1)]
            {
                [None, Some(_)] => self.is_saving_vgprs = false,
                [copy, Some(FRAME_POINTER_SGPR)] => self.frame_pointer_copy = copy,
                _ => {}
            },
            (Class::WriteLane, [_, _, lane]) if lane.number().is_some() => {
                let sgpr = instruction.get_sgpr(1)?;
                (self.has_lane_writes, self.is_saving_vgprs) = (true, false);
                let is_frame_pointer =
                    sgpr == FRAME_POINTER_SGPR || self.frame_pointer_copy.take_if(|copy| *copy == sgpr).is_some();
                return (!is_frame_pointer && sgpr & !1 != RETURN_ADDRESS_SGPR).then_some((SpillKind::Sgpr, 1));
            }
            _ if !self.is_saving_vgprs => {
                return match self.frame {
                    Some(_) if instruction.opcode.has(Property::AgprWrite) => Some((SpillKind::Agpr, 1)),
                    Some(frame) => frame.count_stored_vgprs(instruction).map(|count| (SpillKind::Vgpr, count)),
                    None => parse_spill_comment(instruction, false),
                };
            }
            _ if is_vector_memory(instruction) || instruction.opcode.has(Property::AgprWrite) => {
                insert_vgpr(&mut self.reserved_vgprs, find_first_vgpr(instruction))
            }
            _ => {}
        }
        None
    }

    /// Returns whether the comment on the open clause covers `instruction`, and subtracts its data registers.
    fn consume_clause_member(&mut self, instruction: &Instruction<'_>) -> bool {
        if !is_vector_memory(instruction) && instruction.opcode.class != Class::SetVgprMsb {
            self.clause_vgprs = [0; 2];
        }
        let is_reload = !instruction.split_operands().0.is_empty();
        let data = instruction.operands.get(usize::from(instruction.opcode.class == Class::Scratch && !is_reload));
        let remaining = &mut self.clause_vgprs[usize::from(is_reload)];
        let data = data.and_then(Operand::registers).filter(|_| *remaining > 0 && instruction.may_access_stack());
        data.inspect(|data| *remaining -= i64::from(data.last - data.first + 1)).is_some()
    }
}
