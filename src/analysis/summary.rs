//! Reduces a function's instructions to a [`Code`].

use std::cell::LazyCell;

use super::addresses::{Address, AddressFlow};
use super::allocas::AllocaFinder;
use super::code_size::compute_code_size;
use super::control_flow::ControlFlow;
use super::labels::LabelTable;
use super::lds_addresses::{find_max_lds_address, is_lds_aperture};
use super::overhead::{count_loop_overhead, may_be_overhead};
use super::spills::{RETURN_ADDRESS_SGPR, SpillFinder, SpillKind, SpillOp};
use crate::expr::token;
use crate::ir::{Body, Code, InstId, InstKind, NamedRegisters, ReferenceKind, Spills, SymbolReference, hash_number};
use crate::isa::{Class, Instruction, OperandKind};
use crate::resolver::Origin;

/// The results of one pass over the instructions of `body`, in text order.
pub(crate) struct BodyScan<'b> {
    pub body: &'b Body,
    /// For a selected body, its spills, reloads and other stack accesses, in text order.
    pub spills: Vec<SpillOp>,
    addresses: AddressFlow<'b>,
    allocas: AllocaFinder,
    has_lds_pointer: bool,
    has_branch: bool,
    code: Code,
}

impl<'b> BodyScan<'b> {
    /// Without `counts_registers`, the summary has only the lower bound 0 for each kind of register.
    pub fn new(body: &'b Body, counts_registers: bool) -> BodyScan<'b> {
        let (has_inline_assembly, has_unnamed_registers) = (body.has_inline_assembly, !counts_registers);
        let code = Code { has_inline_assembly, has_unnamed_registers, ..Code::default() };
        let (spills, addresses, allocas, has_lds_pointer, has_branch) = Default::default();
        let (mut scan, mut spill_finder) =
            (BodyScan { body, spills, addresses, allocas, has_lds_pointer, has_branch, code }, SpillFinder::new(body));
        let BodyScan { spills, addresses, allocas, has_lds_pointer, has_branch, code, .. } = &mut scan;
        for (id, inst) in body.insts.iter_enumerated() {
            match inst.kind {
                InstKind::Machine => {
                    let instruction = body.get_instruction(inst);
                    if counts_registers {
                        add_operands(code, &instruction, inst.origin);
                    }
                    add_instruction(code, &instruction, inst.origin);
                    *has_lds_pointer |= !body.is_optional
                        && instruction.operands.get(1).is_some_and(|source| is_lds_aperture(&instruction, source));
                    *has_branch |= matches!(instruction.opcode.class, Class::Branch | Class::Jump);
                    addresses.apply(body, id, &instruction);
                    allocas.apply(id, &instruction, body.is_kernel);
                    if let Some(spill) = spill_finder.apply(id, &instruction) {
                        add_spill(code, spill, inst.origin);
                        spills.extend(Some(spill).filter(|_| body.is_selected));
                    }
                }
                InstKind::Indeterminate => (code.has_instructions, code.has_unnamed_registers) = (true, true),
                InstKind::Data => code.raw_words = code.raw_words.or(Some(inst.origin)),
                InstKind::ImplicitDef => spill_finder.apply_implicit_def(body.slice_text(&inst.line)),
            }
        }
        code.has_inferred_spills = spill_finder.infers_spills();
        spill_finder.retain_stack_accesses(spills);
        scan
    }

    pub fn compute_control_flow(&self) -> ControlFlow {
        ControlFlow::compute(self.body, &self.addresses, true)
    }

    /// As [`BodyScan::compute_control_flow`], without the regions that disabled lanes skip.
    pub fn compute_branches(&self) -> ControlFlow {
        ControlFlow::compute(self.body, &self.addresses, false)
    }

    /// The symbol of each direct call, in text order.
    pub fn iter_callees(&self) -> impl Iterator<Item = &[u8]> {
        let calls =
            self.addresses.jumps.iter().filter(|(id, _)| self.body.insts[*id].parsed.opcode.class != Class::SetPc);
        calls.filter_map(|&(_, address)| Some(&*self.addresses.symbols[address?.symbol_index()?].name))
    }

    pub fn find_max_lds_address(&self) -> Option<u32> {
        (self.code.accesses_lds || self.has_lds_pointer).then(|| find_max_lds_address(self.body)).flatten()
    }

    /// The size takes a pass of its own, and so do an `alloca`, an LDS access and the loops of a callee.
    pub fn into_summary(mut self) -> Code {
        add_calls(&mut self.code, self.body, &self.addresses);
        self.code.allocas = self.allocas.summarize(self.body, &self.addresses);
        self.code.size = compute_code_size(self.body);
        self.code.accesses_lds &= !self.body.is_optional;
        self.code.max_lds_address = self.find_max_lds_address();
        if !self.body.is_kernel && self.has_branch && self.body.insts.iter().any(may_be_overhead) {
            self.code.loop_overhead = count_loop_overhead(self.body, &self.compute_branches());
        }
        self.code
    }
}

fn add_spill(code: &mut Code, spill: SpillOp, origin: Origin) {
    let Some(count) = spill.register_count else { return };
    let total = match spill.kind {
        SpillKind::Sgpr if spill.is_to_reserved_vgpr => &mut code.marked_sgpr_spills,
        SpillKind::Sgpr => &mut code.other_lane_writes,
        _ => &mut code.vgpr_spills,
    };
    *total = total.merge(Spills { count, first: Some(origin) });
}

fn add_operands(code: &mut Code, instruction: &Instruction<'_>, origin: Origin) {
    for operand in instruction.operands {
        match operand.kind {
            OperandKind::Registers(registers) => {
                let count = i64::from(registers.last) + 1;
                if let Some(named) = code.named.get_mut(registers.kind as usize).filter(|named| count > named.count) {
                    *named = NamedRegisters { count, origin };
                }
            }
            OperandKind::UnknownRegisters(_) => code.has_unnamed_registers = true,
            OperandKind::Number(value) => {
                code.constant_checksum = code.constant_checksum.wrapping_add(hash_number(value))
            }
            _ => {}
        }
    }
}

fn add_instruction(code: &mut Code, instruction: &Instruction<'_>, origin: Origin) {
    code.has_instructions = true;
    match instruction.opcode.class {
        Class::Indexed => code.has_unnamed_registers = true,
        Class::Jump | Class::Branch => {
            let target = instruction.operands.last().map(|target| instruction.get_text(target));
            let label =
                target.filter(|text| !text.starts_with(b".LBB")).and_then(|text| token::scan_names(text).next());
            if let Some((name, _)) = label
                && code.references.last().is_none_or(|last| *last.name != *name)
            {
                let kind = ReferenceKind::Branch;
                code.references.push(SymbolReference {
                    name: name.as_ref().into(),
                    function: None,
                    origin,
                    kind,
                    is_tentative: true,
                });
            }
        }
        Class::DataShare | Class::Scratch | Class::VectorMemory => {
            code.accesses_lds = code.accesses_lds || instruction.accesses_lds();
            code.accesses_stack = code.accesses_stack || instruction.accesses_stack();
        }
        _ => {}
    }
}

fn add_calls(code: &mut Code, body: &Body, flow: &AddressFlow<'_>) {
    code.references.reserve_exact(flow.symbols.len());
    let create_reference = |symbol_index: usize, inst: InstId, kind| {
        let symbol = &flow.symbols[symbol_index];
        let (origin, is_tentative) = (body.insts[inst].origin, symbol.is_tentative);
        SymbolReference { name: symbol.name.as_ref().into(), function: None, origin, kind, is_tentative }
    };
    for (index, symbol) in flow.symbols.iter().enumerate().filter(|(_, symbol)| symbol.escapes || !symbol.is_called) {
        let kind = if symbol.escapes { ReferenceKind::AddressTaken } else { ReferenceKind::Unused };
        code.references.push(create_reference(index, symbol.inst, kind));
    }
    // In a disassembly, a computed callee is only a distance.
    let is_disassembly = !body.addresses.is_empty() && body.binary.is_none();
    let labels = LazyCell::new(|| LabelTable::new(body));
    let is_local = |address| matches!(address, Some(Address::Relative { target: Some(target), .. }) if labels.resolve(target).inst.is_some());
    for &(id, address) in &flow.jumps {
        let (instruction, origin) = (body.get_instruction(&body.insts[id]), body.insts[id].origin);
        let is_jump = instruction.opcode.class == Class::SetPc;
        let target_sgpr = instruction.get_sgpr(instruction.operands.len() - 1);
        match address {
            Some(address) if let Some(symbol_index) = address.symbol_index().filter(|_| !is_disassembly) => {
                let kind = if is_jump { ReferenceKind::TailCall } else { ReferenceKind::Call(instruction.get_sgpr(0)) };
                code.references.push(create_reference(symbol_index, id, kind));
            }
            // A distance that leads to no known function and leaves this one.
            _ if instruction.opcode.class == Class::SwapPc && !body.addresses.is_empty() && !is_local(address) => {
                code.indirect_call.get_or_insert(origin);
                code.indirect_targets.insert(None);
            }
            Some(_) => {}
            None if is_jump && target_sgpr == Some(RETURN_ADDRESS_SGPR) => {}
            None => {
                code.indirect_call.get_or_insert(origin);
                code.indirect_targets.insert(target_sgpr.filter(|_| is_jump));
            }
        }
    }
}
