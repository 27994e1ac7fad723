//! Tracks code addresses through scalar registers, to distinguish calls, long branches and escaping addresses.
//!
//! Code builds an address with `s_getpc`, and adds `f@rel32@lo` for a function or the distance to a label. It may then
//! load through the GOT, and move or spill the result before it jumps. Any other read lets the address escape. Only the
//! low register of a pair is tracked, in text order.

use std::borrow::Cow;

use foldhash::HashSet;
use smallvec::SmallVec;

use super::labels::{DistanceUnit, TargetOperand};
use crate::expr::token;
use crate::ir::{Body, InstId};
use crate::isa::{Class, Instruction, Operand, OperandKind, Property, RegisterKind, Registers, compute_branch_target};

/// More addresses than SGPRs can only be spilled ones. Past this count, the oldest are dropped.
const MAX_TRACKED_ADDRESSES: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
enum StorageLocation {
    Sgpr(u32),
    /// A VGPR and a lane number, as used for SGPR spills.
    Lane(u32, i64),
}

impl StorageLocation {
    fn from_sgpr(operand: Option<&Operand>) -> Option<StorageLocation> {
        operand?.first_register(RegisterKind::Sgpr).map(StorageLocation::Sgpr)
    }

    fn from_lane(vgpr: Option<&Operand>, lane: Option<&Operand>) -> Option<StorageLocation> {
        Some(StorageLocation::Lane(vgpr?.first_register(RegisterKind::Vgpr)?, lane?.number()?))
    }

    fn is_in(self, registers: Registers) -> bool {
        matches!(self, StorageLocation::Sgpr(number) if registers.contains(RegisterKind::Sgpr, number))
    }
}

/// Each `usize` indexes [`AddressFlow::symbols`].
#[derive(Clone, Copy)]
pub(super) enum Address<'b> {
    /// The result of the `s_getpc` at this index.
    ProgramCounter(InstId),
    ReturnSite,
    /// The result of the `s_getpc` at `base` plus a distance. `target` is `None` if the distance is unknown.
    Relative {
        base: InstId,
        target: Option<TargetOperand<'b>>,
        symbol: Option<usize>,
        is_used: bool,
    },
    Symbol(usize),
    GotSlot(usize),
    /// A jump distance as Tensile computes it: `s_add_i32 s6, label, 4`, then `s_abs_i32` for a backward jump.
    Distance {
        target: TargetOperand<'b>,
        is_absolute: bool,
    },
}

impl Address<'_> {
    pub fn symbol_index(self) -> Option<usize> {
        match self {
            Address::Symbol(index) | Address::GotSlot(index) => Some(index),
            Address::Relative { symbol, .. } => symbol,
            _ => None,
        }
    }
}

pub(super) struct SymbolUse<'b> {
    pub name: Cow<'b, [u8]>,
    pub inst: InstId,
    /// Whether `name` may be a constant or a local label.
    pub is_tentative: bool,
    pub is_called: bool,
    pub escapes: bool,
}

#[derive(Default)]
pub(super) struct AddressFlow<'b> {
    /// Each symbol whose address is loaded.
    pub symbols: SmallVec<[SymbolUse<'b>; 4]>,
    /// Each `s_setpc`, `s_swappc` and `s_call` that has operands, with its target if that is known. In text order.
    pub jumps: SmallVec<[(InstId, Option<Address<'b>>); 4]>,
    tracked: SmallVec<[(StorageLocation, Address<'b>); 4]>,
    last_getpc: Option<InstId>,
    /// The number of labels that have been applied.
    label_count: usize,
    /// The SGPRs in which a target was overwritten before any jump used it, so that several targets may join.
    ambiguous_sgprs: HashSet<u32>,
}

impl<'b> AddressFlow<'b> {
    /// Must be called for each machine instruction of `body`, in text order.
    #[inline]
    pub fn apply(&mut self, body: &'b Body, id: InstId, instruction: &Instruction<'b>) {
        let class = instruction.opcode.class;
        if class == Class::GetPc || !self.ambiguous_sgprs.is_empty() {
            self.apply_labels(body, id);
        }
        match class {
            Class::GetPc => self.apply_getpc(id, instruction),
            Class::SetPc | Class::SwapPc | Class::Call => self.apply_jump(body, id, instruction),
            _ if body.insts[id].parsed.has_relocation && self.apply_relocation(id, instruction) => {}
            _ if !self.tracked.is_empty() && self.may_access_address(instruction) => {
                self.apply_operation(body, id, instruction)
            }
            _ => {}
        }
    }

    /// Applies the labels up to the instruction `id`.
    fn apply_labels(&mut self, body: &Body, id: InstId) {
        for label in body.labels[self.label_count..].iter().take_while(|label| label.inst <= id) {
            self.label_count += 1;
            // Only debug information refers to `.Ltmp` labels.
            if !self.ambiguous_sgprs.is_empty() && !body.slice_text(&label.name).starts_with(b".Ltmp") {
                self.invalidate_ambiguous_targets();
            }
        }
    }

    fn read(&self, storage: Option<StorageLocation>) -> Option<Address<'b>> {
        self.tracked.iter().find(|&&(tracked, _)| Some(tracked) == storage).map(|&(_, address)| address)
    }

    fn write(&mut self, storage: Option<StorageLocation>, address: Address<'b>) {
        if let Some(storage) = storage {
            self.tracked.retain(|(tracked, _)| *tracked != storage);
            if self.tracked.len() > MAX_TRACKED_ADDRESSES {
                self.tracked.remove(0);
            }
            self.tracked.push((storage, address));
        }
    }

    fn add_symbol(&mut self, name: Cow<'b, [u8]>, inst: InstId, is_tentative: bool) -> usize {
        self.symbols.push(SymbolUse { name, inst, is_tentative, is_called: false, escapes: false });
        self.symbols.len() - 1
    }

    /// Adds the first name in `operand`. Added to the program counter, only a difference can denote a label.
    fn add_label(&mut self, id: InstId, instruction: &Instruction<'b>, operand: &Operand) -> Option<usize> {
        let text = Some(instruction.get_text(operand)).filter(|_| operand.kind == OperandKind::Other)?;
        let (name, rest) = token::scan_names(text).next()?;
        let is_label = instruction.opcode.class == Class::Call || rest.trim_ascii_start().starts_with(b"-");
        let is_tentative = !is_label || name.starts_with(b".L");
        Some(self.add_symbol(name, id, is_tentative))
    }

    fn invalidate_ambiguous_targets(&mut self) {
        for (storage, address) in &mut self.tracked {
            if let (StorageLocation::Sgpr(sgpr), Address::Relative { target, is_used: false, .. }) = (storage, address)
            {
                target.take_if(|_| self.ambiguous_sgprs.contains(sgpr));
            }
        }
    }

    fn apply_getpc(&mut self, id: InstId, instruction: &Instruction<'b>) {
        let destination = StorageLocation::from_sgpr(instruction.operands.first());
        if let Some(Address::Relative { is_used: false, .. }) = self.read(destination) {
            self.ambiguous_sgprs.extend(instruction.get_sgpr(0));
        }
        self.last_getpc = Some(id);
        self.write(destination, Address::ProgramCounter(id));
    }

    /// Returns false if the relocation does not start an address.
    fn apply_relocation(&mut self, id: InstId, instruction: &Instruction<'b>) -> bool {
        let Some(relocation) = instruction.find_relocation().filter(|relocation| !relocation.is_high_half) else {
            return false;
        };
        let index = self.add_symbol(relocation.symbol, id, false);
        let destination = StorageLocation::from_sgpr(instruction.operands.first());
        self.symbols[index].escapes = destination.is_none();
        self.write(destination, if relocation.is_got_slot { Address::GotSlot(index) } else { Address::Symbol(index) });
        true
    }

    fn apply_jump(&mut self, body: &'b Body, id: InstId, instruction: &Instruction<'b>) {
        let Some(operand) = instruction.operands.last() else { return };
        let (class, storage) = (instruction.opcode.class, StorageLocation::from_sgpr(Some(operand)));
        let address = match class {
            Class::Call => {
                let (text, symbol) = (instruction.get_text(operand), self.add_label(id, instruction, operand));
                let address = operand.number().and_then(|words| compute_branch_target(*body.addresses.get(id)?, words));
                let callee = address.and_then(|address| body.binary.as_ref()?.targets.get(&address));
                let symbol = symbol.or(callee.map(|callee| self.add_symbol(Cow::Borrowed(&callee.name), id, false)));
                let target = Some(TargetOperand { text, inst: id, base: id, unit: DistanceUnit::BranchWords });
                Some(Address::Relative { base: id, target, symbol, is_used: true })
            }
            _ => self.read(storage).filter(|address| !matches!(address, Address::Distance { .. })),
        };
        self.jumps.push((id, address));
        address.and_then(Address::symbol_index).into_iter().for_each(|index| self.symbols[index].is_called = true);
        match address {
            // The next block may add another distance to the same base.
            Some(Address::Relative { base, .. }) if class == Class::SetPc => {
                self.write(storage, Address::ProgramCounter(base))
            }
            Some(Address::Relative { base, target, symbol, .. }) => {
                self.write(storage, Address::Relative { base, target, symbol, is_used: true })
            }
            _ => {}
        }
        if class != Class::SetPc {
            self.write(StorageLocation::from_sgpr(instruction.operands.first()), Address::ReturnSite);
        }
    }

    /// Returns false if `instruction` neither accesses a tracked SGPR nor can produce an address without one.
    #[inline]
    fn may_access_address(&self, instruction: &Instruction<'b>) -> bool {
        let is_tracked = |registers: Registers| {
            registers.kind == RegisterKind::Sgpr && self.tracked.iter().any(|(storage, _)| storage.is_in(registers))
        };
        matches!(instruction.opcode.class, Class::ReadLane | Class::ScalarAdd)
            || instruction.operands.iter().filter_map(Operand::registers).any(is_tracked)
    }

    fn apply_operation(&mut self, body: &'b Body, id: InstId, instruction: &Instruction<'b>) {
        let result = self.add_function_address(body, id, instruction).or_else(|| self.compute_result(id, instruction));
        let (destinations, sources) = instruction.split_operands();
        for registers in sources.iter().filter_map(Operand::registers).filter(|_| result.is_none()) {
            let addresses = self.tracked.iter().filter(|(storage, _)| storage.is_in(registers));
            for index in addresses.filter_map(|(_, address)| address.symbol_index()) {
                self.symbols[index].escapes = true;
            }
        }
        for registers in destinations.iter().filter_map(Operand::registers) {
            self.tracked.retain(|(storage, _)| !storage.is_in(registers));
        }
        result.into_iter().for_each(|(storage, address)| self.write(storage, address));
    }

    /// In a linked binary, a distance that is added to the program counter takes the place of a relocation.
    fn add_function_address(
        &mut self,
        body: &'b Body,
        id: InstId,
        instruction: &Instruction<'b>,
    ) -> Option<(Option<StorageLocation>, Address<'b>)> {
        let (binary, [destination, source, distance]) = (body.binary.as_ref()?, instruction.operands) else {
            return None;
        };
        let is_addition = instruction.opcode.class == Class::ScalarAdd && !instruction.opcode.has(Property::Subtracts);
        let Address::ProgramCounter(base) =
            self.read(StorageLocation::from_sgpr(Some(source))).filter(|_| is_addition)?
        else {
            return None;
        };
        let target =
            binary.targets.get(&DistanceUnit::Bytes.add_distance(*body.addresses.get(base)?, distance.number()?)?)?;
        let index = self.add_symbol(Cow::Borrowed(&target.name), id, false);
        let address = if target.is_got_slot { Address::GotSlot(index) } else { Address::Symbol(index) };
        Some((StorageLocation::from_sgpr(Some(destination)), address))
    }

    /// Returns the destination and the value of an instruction that moves or adjusts an address.
    fn compute_result(
        &mut self,
        id: InstId,
        instruction: &Instruction<'b>,
    ) -> Option<(Option<StorageLocation>, Address<'b>)> {
        let [first, second, third] = [0, 1, 2].map(|position| instruction.operands.get(position));
        let address = match (instruction.opcode.class, self.read(StorageLocation::from_sgpr(second))) {
            (Class::ScalarMove, source) => source?,
            (Class::WriteLane, source) => return Some((StorageLocation::from_lane(first, third), source?)),
            (Class::ReadLane, _) => self.read(StorageLocation::from_lane(second, third))?,
            (Class::ScalarLoad, Some(Address::GotSlot(index))) => Address::Symbol(index),
            (Class::ScalarAdd, source) => self.compute_sum(id, instruction, source, [second?, third?])?,
            (_, Some(Address::Distance { target, .. })) if instruction.opcode.has(Property::AbsoluteValue) => {
                Address::Distance { target, is_absolute: true }
            }
            _ => return None,
        };
        Some((StorageLocation::from_sgpr(first), address))
    }

    /// `source` is the address in `left`.
    fn compute_sum(
        &mut self,
        id: InstId,
        instruction: &Instruction<'b>,
        source: Option<Address<'b>>,
        [left, right]: [&Operand; 2],
    ) -> Option<Address<'b>> {
        let is_addition = !instruction.opcode.has(Property::Subtracts);
        let create_target = |operand: &Operand, base, unit| {
            let is_constant = matches!(operand.kind, OperandKind::Other | OperandKind::Number(_));
            let text = instruction.get_text(operand);
            (is_addition && is_constant).then_some(TargetOperand { text, inst: id, base, unit })
        };
        let (base, target, symbol) = match source {
            None if right.number() == Some(4) => {
                let target = create_target(left, self.last_getpc?, DistanceUnit::LiteralBytes)?;
                return Some(Address::Distance { target, is_absolute: false });
            }
            Some(Address::ReturnSite) => return source,
            Some(Address::ProgramCounter(base)) => match self.read(StorageLocation::from_sgpr(Some(right))) {
                Some(Address::Distance { target, is_absolute }) if is_addition || is_absolute => {
                    (base, Some(target), None)
                }
                _ => (base, create_target(right, base, DistanceUnit::Bytes), self.add_label(id, instruction, right)),
            },
            // An offset from a function's label escapes.
            Some(Address::Relative { base, symbol, .. })
                if symbol.is_none_or(|index| self.symbols[index].is_tentative) =>
            {
                (base, None, self.add_label(id, instruction, right).or(symbol))
            }
            _ => return None,
        };
        Some(Address::Relative { base, target, symbol, is_used: false })
    }
}
