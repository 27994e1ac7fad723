//! Classifies a function's jumps, calls and returns, and finds the regions that disabled lanes skip.

use foldhash::{HashMap, HashSet};

use super::addresses::{Address, AddressFlow};
use super::labels::{BranchTarget, DistanceUnit, LabelTable, TargetOperand};
use super::spills::RETURN_ADDRESS_SGPR;
use crate::ir::{Body, InstId};
use crate::isa::{Class, ExecChange, Instruction, Operand, RegisterKind, Registers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Destination {
    Inst(InstId),
    /// Another function, or the end of the program.
    External,
    /// Any of [`ControlFlow::return_sites`].
    ReturnSite,
    /// Gets no edge, so that live counts remain lower bounds.
    Unknown,
}

/// An instruction that ends a basic block.
#[derive(Clone, Copy)]
pub(super) struct Terminator {
    pub inst: InstId,
    pub falls_through: bool,
    pub destination: Destination,
    /// For a jump to an untracked address, the SGPR that holds it.
    target_sgpr: Option<u32>,
}

/// How an instruction uses the registers of the calling convention.
#[derive(Clone, Copy)]
pub(super) enum AbiUse {
    Call,
    /// Reads arguments, for a callee that may be a local subroutine.
    Arguments,
    Return,
}

/// All lists are in text order.
#[derive(Default)]
pub(crate) struct ControlFlow {
    pub(super) terminators: Vec<Terminator>,
    /// From an instruction that disables lanes to the one that enables them again.
    pub(super) masked_regions: Vec<(InstId, InstId)>,
    /// The instructions that local subroutines return to.
    pub(super) return_sites: Vec<InstId>,
    pub(super) abi_uses: Vec<(InstId, AbiUse)>,
    pub makes_calls: bool,
    /// The SGPRs that local subroutines return through.
    link_sgprs: HashSet<u32>,
}

impl ControlFlow {
    /// Only liveness needs `includes_masked_regions`, which reads the operands of every instruction.
    pub(super) fn compute(body: &Body, addresses: &AddressFlow<'_>, includes_masked_regions: bool) -> ControlFlow {
        let (labels, mut jumps) = (LabelTable::new(body), addresses.jumps.iter().copied().peekable());
        let (mut flow, mut masks) = (ControlFlow::default(), ExecMasks::default());
        for (id, inst) in body.iter_machine_insts() {
            if includes_masked_regions {
                masks.apply(id, &body.get_instruction(inst), &mut flow.masked_regions);
            }
            if !inst.parsed.opcode.class.transfers_control() {
                continue;
            }
            let instruction = body.get_instruction(inst);
            let address = jumps.next_if(|&(jump, _)| jump == id).and_then(|(_, address)| address);
            let target = match address {
                Some(Address::Relative { target, .. }) => {
                    Some(target.map(|target| labels.resolve(target)).unwrap_or_default())
                }
                _ => None,
            };
            match instruction.opcode.class {
                Class::End => flow.add_jump(id, false, BranchTarget::default(), Destination::External),
                class @ (Class::Jump | Class::Branch) => {
                    let text = instruction.operands.last().map_or(&[][..], |operand| instruction.get_text(operand));
                    let target =
                        labels.resolve(TargetOperand { text, inst: id, base: id, unit: DistanceUnit::BranchWords });
                    flow.add_jump(id, class == Class::Branch, target, Destination::Unknown);
                }
                Class::SwapPc if target.is_none_or(|target| !target.is_label) => flow.add_call(id),
                Class::SwapPc | Class::Call => {
                    flow.add_subroutine_call(id, target.unwrap_or_default(), instruction.get_sgpr(0), body.is_kernel)
                }
                Class::SetPc => {
                    let is_tail_call = matches!(address, Some(Address::Symbol(_) | Address::GotSlot(_)));
                    flow.add_indirect_jump(id, target, is_tail_call, instruction.get_sgpr(0), body.is_kernel);
                }
                _ => continue,
            }
            // Past a branch, text order no longer shows which change of `exec` reverts which.
            if flow.terminators.last().is_some_and(|terminator| terminator.inst == id) {
                masks.narrowings.clear();
            }
        }
        for terminator in &mut flow.terminators {
            if terminator.target_sgpr.is_some_and(|sgpr| flow.link_sgprs.contains(&sgpr)) {
                terminator.destination = Destination::ReturnSite;
            }
        }
        flow
    }

    /// Each instruction that ends a block, with its target if that is in this function.
    pub fn iter_jumps(&self) -> impl Iterator<Item = (InstId, Option<InstId>)> {
        self.terminators.iter().map(|terminator| match terminator.destination {
            Destination::Inst(target) => (terminator.inst, Some(target)),
            _ => (terminator.inst, None),
        })
    }

    pub fn has_unknown_jump(&self) -> bool {
        self.terminators.iter().any(|terminator| terminator.destination == Destination::Unknown)
    }

    /// Whether `id` returns to a caller by the calling convention.
    #[inline]
    pub fn is_return(&self, body: &Body, id: InstId) -> bool {
        let find_use =
            || self.abi_uses.binary_search_by_key(&id, |&(user, _)| user).map(|index| self.abi_uses[index].1);
        body.insts[id].parsed.opcode.class == Class::SetPc
            && body.get_instruction(&body.insts[id]).get_sgpr(0) == Some(RETURN_ADDRESS_SGPR)
            && matches!(find_use(), Ok(AbiUse::Return))
    }

    /// `fallback` is the destination if `target` is not an instruction of this function.
    fn add_jump(&mut self, inst: InstId, falls_through: bool, target: BranchTarget, fallback: Destination) {
        let destination = target.inst.map_or(fallback, Destination::Inst);
        self.makes_calls |= match destination {
            Destination::Unknown => target.is_label,
            Destination::External => falls_through,
            _ => false,
        };
        self.terminators.push(Terminator { inst, falls_through, destination, target_sgpr: None });
    }

    fn add_call(&mut self, inst: InstId) {
        self.makes_calls = true;
        self.abi_uses.push((inst, AbiUse::Call));
    }

    /// A subroutine in the same function shares all registers with its caller.
    fn add_subroutine_call(&mut self, inst: InstId, target: BranchTarget, link_sgpr: Option<u32>, is_kernel: bool) {
        if link_sgpr == Some(RETURN_ADDRESS_SGPR) && target.inst.is_none_or(|callee| callee > inst) {
            self.abi_uses.push((inst, AbiUse::Arguments));
        }
        self.link_sgprs.extend(link_sgpr.filter(|&sgpr| is_kernel || sgpr != RETURN_ADDRESS_SGPR));
        self.return_sites.push(inst + 1);
        self.add_jump(inst, true, target, Destination::External);
    }

    /// Adds a long branch, a tail call or a return through `sgpr`.
    fn add_indirect_jump(
        &mut self,
        inst: InstId,
        target: Option<BranchTarget>,
        is_tail_call: bool,
        sgpr: Option<u32>,
        is_kernel: bool,
    ) {
        let is_local = is_kernel || sgpr.is_some_and(|sgpr| self.link_sgprs.contains(&sgpr));
        let fallback = if is_local { Destination::Unknown } else { Destination::External };
        match target {
            Some(_) => {}
            None if is_tail_call => self.add_call(inst),
            None if is_local => {
                let terminator = Terminator { inst, falls_through: false, destination: fallback, target_sgpr: sgpr };
                return self.terminators.push(terminator);
            }
            None => self.abi_uses.push((inst, AbiUse::Return)),
        }
        self.add_jump(inst, false, target.unwrap_or_default(), fallback);
    }
}

/// The compiler removes the branch around a short `if`. A write in its body still preserves the disabled lanes, so those
/// lanes skip the body as if the branch existed.
#[derive(Default)]
struct ExecMasks {
    /// The instructions since the last branch whose disabled lanes are still disabled, in order.
    narrowings: Vec<InstId>,
    /// A bit for each SGPR that holds an earlier `exec`.
    mask_sgprs: u128,
    /// For each of those SGPRs, the instruction that saved the mask.
    saved_at: HashMap<u32, InstId>,
}

fn get_sgpr_bit(sgpr: u32) -> u128 {
    1u128.checked_shl(sgpr).unwrap_or(0)
}

fn get_sgpr_bits(sgprs: Registers) -> u128 {
    get_sgpr_bit(sgprs.last + 1).wrapping_sub(get_sgpr_bit(sgprs.first))
}

impl ExecMasks {
    fn apply(&mut self, id: InstId, instruction: &Instruction<'_>, regions: &mut Vec<(InstId, InstId)>) {
        let (change, saved_sgpr) = instruction.find_exec_change();
        match change {
            None => {}
            Some(ExecChange::Narrow) => self.narrowings.push(id),
            Some(change @ (ExecChange::Widen(mask) | ExecChange::Invert(mask) | ExecChange::Replace(mask))) => {
                let mask = mask.filter(|&sgpr| self.mask_sgprs & get_sgpr_bit(sgpr) != 0);
                let saved_at = mask.and_then(|sgpr| self.saved_at.get(&sgpr));
                let first_reverted = self.narrowings.partition_point(|narrowing| Some(narrowing) < saved_at);
                regions.extend(self.narrowings.drain(first_reverted..).map(|narrowing| (narrowing, id)));
                if matches!((change, saved_at), (ExecChange::Invert(_), _) | (ExecChange::Replace(_), None)) {
                    self.narrowings.push(id);
                }
            }
        }
        let is_mask = |operand: &Operand| {
            let sgprs = operand.registers().filter(|registers| registers.kind == RegisterKind::Sgpr);
            sgprs.is_some_and(|sgprs| self.mask_sgprs & get_sgpr_bits(sgprs) != 0)
        };
        // An instruction has at most two destinations.
        if self.mask_sgprs != 0 && instruction.operands.iter().take(2).any(is_mask) {
            let destinations = instruction.split_operands().0.iter().filter_map(Operand::registers);
            for sgprs in destinations.filter(|registers| registers.kind == RegisterKind::Sgpr) {
                self.mask_sgprs &= !get_sgpr_bits(sgprs);
            }
        }
        if let Some(sgpr) = saved_sgpr {
            self.mask_sgprs |= get_sgpr_bit(sgpr);
            self.saved_at.insert(sgpr, id);
        }
    }
}
