//! A function as the rules read it: its control flow, and the traits and register accesses of each instruction.

use std::borrow::Cow;
use std::ops::Range;

use index_vec::IndexVec;

use super::defect::{Certainty, Defect, InstLocation, LintViolation, QuotedInstruction};
use super::rule::UncheckedReason;
use crate::analysis::{BodyScan, Cfg, ControlFlow};
use crate::diagnostic::InputLimit;
use crate::ir::{Body, InstId, InstKind};
use crate::isa::{Category, Class, Halves, Instruction, Isa, Opcode, OpcodeTraits, Property, Registers, Role};

/// The position of an access that has no operand.
const IMPLICIT: u8 = u8::MAX;

#[derive(Clone, Copy)]
pub(super) struct Access {
    pub registers: Registers,
    pub role: Role,
    /// The index of the operand.
    pub position: u8,
}

impl Access {
    pub fn is_read(&self) -> bool {
        self.role.reads != Halves::Neither
    }

    pub fn is_write(&self) -> bool {
        self.role.writes != Halves::Neither
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effect {
    Known,
    /// Not an instruction.
    Nothing,
    /// A call or a trap, which runs other code before the next instruction.
    Call,
    /// It may access any register, and may be a wait.
    Opaque,
}

pub(super) struct InstInfo {
    pub opcode: Opcode,
    pub traits: OpcodeTraits,
    pub effect: Effect,
    accesses: Range<u32>,
}

pub(super) struct CheckedFunction<'b> {
    pub body: &'b Body,
    pub isa: &'static Isa,
    pub flow: ControlFlow,
    pub cfg: Cfg,
    pub insts: IndexVec<InstId, InstInfo>,
    accesses: Vec<Access>,
    pub opaque_reason: Option<UncheckedReason>,
    pub has_unknown_jump: bool,
    pub has_flat_access: bool,
    pub has_end_instruction: bool,
    pub has_symbolic_registers: bool,
}

impl<'b> CheckedFunction<'b> {
    /// Returns `None` if the body exceeds [`InputLimit::FunctionSize`].
    pub fn new(scan: &BodyScan<'b>, isa: &'static Isa) -> Option<CheckedFunction<'b>> {
        let (body, flow) = (Some(scan.body).filter(|body| !body.is_truncated)?, scan.compute_control_flow());
        let cfg =
            Some(Cfg::new(body, &flow)).filter(|cfg| cfg.block_count() <= InputLimit::FUNCTION_BLOCK_BOUNDARIES)?;
        let mut function = CheckedFunction {
            body,
            isa,
            has_unknown_jump: flow.has_unknown_jump(),
            flow,
            cfg,
            insts: IndexVec::with_capacity(body.insts.len()),
            accesses: Vec::with_capacity(3 * body.insts.len()),
            opaque_reason: None,
            has_flat_access: false,
            has_end_instruction: false,
            has_symbolic_registers: false,
        };
        // After `s_set_gpr_idx_on`, an operand does not name the register that it accesses.
        let mut is_indexing = false;
        for inst in &body.insts {
            let (start, opcode) = (function.accesses.len() as u32, inst.parsed.opcode);
            let traits = opcode.get_traits(isa);
            let effect = match (inst.kind, traits) {
                (InstKind::ImplicitDef, _) => Ok(Effect::Nothing),
                (InstKind::Machine, Some(traits)) => {
                    is_indexing = traits.operation.get_indexing_mode().unwrap_or(is_indexing);
                    function.add_accesses(&body.get_instruction(inst), traits, is_indexing)
                }
                (InstKind::Indeterminate, _) => Err(UncheckedReason::UnknownOperands),
                _ => Err(UncheckedReason::UnknownInstruction),
            };
            if let Err(reason) = effect {
                function.opaque_reason.get_or_insert(reason);
                function.accesses.truncate(start as usize);
            }
            let (effect, accesses) = (effect.unwrap_or(Effect::Opaque), start..function.accesses.len() as u32);
            function.insts.push(InstInfo { opcode, traits: traits.unwrap_or_default(), effect, accesses });
        }
        Some(function)
    }

    fn add_accesses(
        &mut self,
        instruction: &Instruction<'_>,
        traits: OpcodeTraits,
        is_indexing: bool,
    ) -> Result<Effect, UncheckedReason> {
        let (opcode, start, mut position) = (instruction.opcode, self.accesses.len(), 0);
        let mut is_known = opcode.class != Class::Indexed && !(is_indexing && opcode.has(Property::VectorAlu));
        instruction.visit_roles(|operand, role| {
            while instruction.operands[position].span.start < operand.span.start {
                position += 1;
            }
            match operand.registers() {
                Some(registers) if registers.last < 1024 && position < usize::from(IMPLICIT) => {
                    self.accesses.push(Access { registers, role, position: position as u8 })
                }
                _ => is_known = false,
            }
            self.has_symbolic_registers |= instruction.find_index_symbol(operand).is_some();
        });
        let implicit =
            [(traits.implicit.reads_vcc, "vcc", Role::READ), (traits.implicit.writes_exec, "exec", Role::WRITE)];
        for (_, name, role) in implicit.into_iter().filter(|(is_accessed, ..)| *is_accessed) {
            // `v_cndmask_b32_e32` also has `vcc` as an operand.
            let is_implicit = |&registers: &Registers| {
                !self.accesses[start..].iter().any(|access| access.registers == registers && access.role == role)
            };
            let registers = Registers::from_special_name(name.as_bytes()).filter(is_implicit);
            self.accesses.extend(registers.map(|registers| Access { registers, role, position: IMPLICIT }));
        }
        self.has_flat_access |= opcode.attributes.category == Category::Flat;
        self.has_end_instruction |= opcode.class == Class::End;
        match () {
            _ if instruction.split_halves().any(|(half, _)| !half.is_known()) => {
                Err(UncheckedReason::UnknownInstruction)
            }
            _ if !is_known => Err(UncheckedReason::UnknownOperands),
            _ if matches!(opcode.class, Class::SwapPc | Class::Call) || opcode.has(Property::Trap) => Ok(Effect::Call),
            _ => Ok(Effect::Known),
        }
    }

    pub fn get_accesses(&self, info: &InstInfo) -> &[Access] {
        &self.accesses[info.accesses.start as usize..info.accesses.end as usize]
    }

    pub fn get_instruction(&self, id: InstId) -> Instruction<'b> {
        self.body.get_instruction(&self.body.insts[id])
    }

    /// The first symbol in the register index of an access of `id`.
    pub fn find_symbol(&self, id: InstId, access: &Access) -> Option<Cow<'b, [u8]>> {
        let instruction = self.get_instruction(id);
        instruction.find_index_symbol(instruction.operands.get(usize::from(access.position))?)
    }

    pub fn locate(&self, id: InstId) -> InstLocation {
        InstLocation { origin: self.body.insts[id].origin, address: self.body.addresses.get(id).copied() }
    }

    pub fn format_statement(&self, id: InstId) -> String {
        self.body.format_statement(&self.body.insts[id])
    }

    pub fn quote(&self, id: InstId) -> QuotedInstruction {
        let InstLocation { origin, address } = self.locate(id);
        QuotedInstruction { text: self.format_statement(id), location: None, address, origin }
    }

    pub fn create_defect(&self, id: InstId, violation: LintViolation) -> Defect {
        let site = self.body.insts[id].site.map(|site| &self.body.sites[site]).filter(|site| site.is_debug_line);
        let source = site.map(|site| site.location.to_location());
        Defect { location: self.locate(id), source, violation, certainty: Certainty::Certain, operand_ordinal: 0 }
    }
}
