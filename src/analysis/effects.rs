//! The registers that each instruction reads and writes, including the implicit ones of calls and returns.

use foldhash::fast::RandomState;
use index_vec::IndexVec;
use indexmap::IndexSet;
use serde::Serialize;

use super::cfg::Cfg;
use super::control_flow::{ControlFlow, Destination};
use super::convention::CallingConvention;
use super::dataflow::{Reachability, solve};
use super::registers::{Access, RegisterSet};
use crate::diagnostic::InputLimit;
use crate::expr::token;
use crate::ir::{Body, Inst, InstId, InstKind};
use crate::isa::{Class, Halves, Registers, Role, parse_implicit_def};

/// Why more registers may be live than are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Imprecision {
    /// An instruction accesses registers by an index.
    IndexedRegisters,
    /// A data directive among the instructions may encode some.
    RawWords,
    /// A register index or an enclosing condition has no value.
    UnknownOperands,
    /// A jump target is unknown.
    UnknownJump,
}

/// Has an entry for each instruction, and one for the end of the function.
#[derive(Default)]
pub(crate) struct RegisterEffects {
    accesses: Vec<Access>,
    /// The end of each entry in `accesses`.
    ends: IndexVec<InstId, u32>,
    /// The entries that only make registers undefined, in order. All others count as instructions.
    pseudo_insts: Vec<InstId>,
    /// All registers that are accessed, explicitly or not.
    pub(super) accessed: RegisterSet,
    /// The registers that operands name.
    pub named: RegisterSet,
    pub unknown_mnemonics: IndexSet<Box<[u8]>, RandomState>,
    /// Each cause with its first instruction.
    pub imprecisions: Vec<(Imprecision, InstId)>,
}

impl RegisterEffects {
    /// Returns `None` if the accesses exceed [`InputLimit::FUNCTION_BYTES`].
    pub fn compute(body: &Body, flow: &ControlFlow, cfg: &Cfg) -> Option<RegisterEffects> {
        let (mut effects, mut convention) = (RegisterEffects::default(), CallingConvention::default());
        effects.accesses.reserve(3 * body.insts.len());
        effects.ends.reserve(body.insts.len() + 1);
        let mut abi_uses = flow.abi_uses.iter().peekable();
        for (id, inst) in body.insts.iter_enumerated() {
            match inst.kind {
                InstKind::Machine => {
                    let start = effects.accesses.len();
                    effects.add_operands(body, id, inst);
                    let explicit = start..effects.accesses.len();
                    if let Some(&(_, abi_use)) = abi_uses.next_if(|&&(user, _)| user == id) {
                        effects.add_implicit(convention.list_accesses(abi_use));
                    }
                    convention.record(&effects.accesses[explicit]);
                }
                InstKind::ImplicitDef => effects.add_pseudo_inst(parse_implicit_def(body.slice_text(&inst.line))),
                InstKind::Data | InstKind::Indeterminate => {
                    let is_data = inst.kind == InstKind::Data;
                    effects.add_imprecision(
                        if is_data { Imprecision::RawWords } else { Imprecision::UnknownOperands },
                        id,
                    );
                    effects
                        .add_pseudo_inst(convention.list_overwritable().into_iter().map(|range| (range, Halves::Both)));
                }
            }
            if size_of_val(&effects.accesses[..]) > InputLimit::FUNCTION_BYTES {
                return None;
            }
            effects.ends.push(effects.accesses.len() as u32);
        }
        // A shader without `s_endpgm` returns values to the code that the driver appends.
        let last_block = cfg.find_block(body.insts.next_idx());
        let may_reach_end = last_block == 0 || !cfg.predecessors(last_block).is_empty();
        let reaches_end = may_reach_end && solve(cfg, &Reachability)[last_block];
        match if reaches_end { convention.list_shader_results(&effects.named) } else { Vec::new() } {
            results if results.is_empty() => effects.add_pseudo_inst([]),
            results => effects.add_implicit(results),
        }
        effects.ends.push(effects.accesses.len() as u32);
        if let Some(jump) = flow.terminators.iter().find(|terminator| terminator.destination == Destination::Unknown) {
            effects.add_imprecision(Imprecision::UnknownJump, jump.inst);
        }
        effects.accessed.unite(&effects.named);
        Some(effects)
    }

    fn add_operands(&mut self, body: &Body, id: InstId, inst: &Inst) {
        let instruction = body.get_instruction(inst);
        instruction.visit_roles(|operand, role| {
            let column = u16::try_from(operand.span.start - inst.mnemonic_start).unwrap_or(0);
            let Some(accesses) = operand.registers().and_then(|registers| Access::split(registers, role, column))
            else {
                return self.add_imprecision(Imprecision::UnknownOperands, id);
            };
            for access in accesses {
                self.named.insert(access);
                self.accesses.push(access);
            }
        });
        if let Some(half) = instruction.split_halves().position(|(opcode, _)| !opcode.is_known()) {
            let statement = body.get_statement(inst);
            let start = memchr::memmem::find(statement, b"::").filter(|_| half == 1).map_or(0, |start| start + 2);
            let mnemonic = token::scan_names(&statement[start..]).next();
            self.unknown_mnemonics.extend(mnemonic.map(|(name, _)| name.to_ascii_lowercase().into()));
        }
        if instruction.opcode.class == Class::Indexed {
            self.add_imprecision(Imprecision::IndexedRegisters, id);
        }
    }

    fn add_implicit(&mut self, accesses: impl IntoIterator<Item = (Registers, Role)>) {
        for access in accesses.into_iter().filter_map(|(registers, role)| Access::split(registers, role, 0)).flatten() {
            self.accessed.insert(access);
            self.accesses.push(access);
        }
    }

    fn add_pseudo_inst(&mut self, undefined: impl IntoIterator<Item = (Registers, Halves)>) {
        self.pseudo_insts.push(self.ends.next_idx());
        self.add_implicit(undefined.into_iter().map(|(registers, halves)| (registers, Role::write(halves))));
    }

    fn add_imprecision(&mut self, cause: Imprecision, inst: InstId) {
        if self.imprecisions.iter().all(|&(earlier, _)| earlier != cause) {
            self.imprecisions.push((cause, inst));
        }
    }

    pub(super) fn get_accesses(&self, inst: InstId) -> &[Access] {
        let start = if inst == 0 { 0 } else { self.ends[inst - 1] };
        &self.accesses[start as usize..self.ends[inst] as usize]
    }

    /// Adds the registers that `inst` writes to `set`.
    pub fn add_written(&self, inst: InstId, set: &mut RegisterSet) {
        self.get_accesses(inst).iter().for_each(|access| set.0[access.word_index()] |= access.written_bits());
    }

    /// The pseudo-instructions before `inst`.
    pub(super) fn slice_pseudo_insts(&self, inst: InstId) -> &[InstId] {
        &self.pseudo_insts[..self.pseudo_insts.partition_point(|&pseudo_inst| pseudo_inst < inst)]
    }

    pub(super) fn is_instruction(&self, inst: InstId) -> bool {
        self.pseudo_insts.binary_search(&inst).is_err()
    }

    /// Counts the instructions before `inst`, without pseudo-instructions.
    pub fn count_instructions_before(&self, inst: InstId) -> usize {
        inst.index() - self.slice_pseudo_insts(inst).len()
    }
}
