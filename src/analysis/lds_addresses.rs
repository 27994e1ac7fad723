//! Finds the highest LDS address that a function's instructions show. An address at or past the static LDS size
//! lies in dynamic LDS.
//!
//! Each register has a lower bound, propagated in text order. A loaded value or an argument is treated as an index,
//! with bound 0. A subtraction leaves no bound: compilers fold `tile[256 - i]` into a negative base and an offset
//! past the end of `tile`. A flat pointer to LDS counts if it is the argument of a call.

use crate::ir::{Body, MAX_LDS_ADDRESS};
use crate::isa::{AluOp, Class, Instruction, Operand, OperandKind, Property, RegisterKind, Registers};

/// Registers with a higher index are not tracked.
const MAX_REGISTER_COUNT: u32 = 1024;
/// The widest operand, in registers.
const MAX_TUPLE_SIZE: u32 = 32;
const ARGUMENT_VGPR_COUNT: u32 = 31;

/// `None` if the value may be negative by an unknown amount. `None` orders below every bound.
type LowerBound = Option<i32>;

#[derive(Clone, Copy)]
struct RegisterState {
    bound: LowerBound,
    /// The minimum of the earlier bounds that were live at a branch.
    bound_at_branches: LowerBound,
    /// [`LdsAddressTracker::branch_count`] at the last write; `u32::MAX` before the first.
    written_at: u32,
}

const UNWRITTEN: RegisterState =
    RegisterState { bound: Some(0), bound_at_branches: Some(i32::MAX), written_at: u32::MAX };

#[derive(Default)]
struct LdsAddressTracker {
    /// Indexed by [`RegisterKind::GENERAL`].
    registers: [Vec<RegisterState>; 3],
    branch_count: u32,
    /// `branch_count` after the last instruction that does not fall through.
    last_jump: u32,
    /// The registers that hold the high half of a flat pointer to LDS. A VGPR that was read since is no argument.
    aperture_registers: Vec<Registers>,
}

/// Whether `operand` is the high half of the flat address of LDS.
#[inline]
pub(super) fn is_lds_aperture(instruction: &Instruction<'_>, operand: &Operand) -> bool {
    operand.kind == OperandKind::Other && instruction.get_text(operand) == b"src_shared_base"
}

pub(super) fn find_max_lds_address(body: &Body) -> Option<u32> {
    let mut tracker = LdsAddressTracker::default();
    body.iter_machine_insts().filter_map(|(_, inst)| tracker.apply(&body.get_instruction(inst))).max()
}

/// Reinterprets a literal as a signed 32-bit value.
fn to_signed(value: i64) -> Option<i32> {
    i32::try_from(value).ok().or_else(|| u32::try_from(value).ok().map(u32::cast_signed))
}

impl LdsAddressTracker {
    fn read_register(&self, registers: Registers) -> LowerBound {
        let states = self.registers.get(registers.kind as usize);
        let state = states.and_then(|states| states.get(registers.first as usize)).unwrap_or(&UNWRITTEN);
        // The code after a jump is entered from a branch, where the register may have had an earlier value.
        if state.written_at < self.last_jump { state.bound.min(state.bound_at_branches) } else { state.bound }
    }

    fn write_registers(&mut self, destination: Option<&Operand>, bound: LowerBound) {
        let Some(Registers { kind, first, last }) = destination.and_then(Operand::registers) else { return };
        let is_tracked = last < MAX_REGISTER_COUNT && last - first < MAX_TUPLE_SIZE;
        let Some(states) = self.registers.get_mut(kind as usize).filter(|_| is_tracked) else { return };
        if states.len() <= last as usize {
            states.resize(last as usize + 1, UNWRITTEN);
        }
        for (state, index) in states[first as usize..=last as usize].iter_mut().zip(first..) {
            // v0 has the work-item id on entry.
            let is_entry_value = state.written_at == u32::MAX && (kind, index) == (RegisterKind::Vgpr, 0);
            if state.written_at < self.branch_count || is_entry_value {
                state.bound_at_branches = state.bound_at_branches.min(state.bound);
            }
            (state.bound, state.written_at) = (bound, self.branch_count);
        }
    }

    /// Returns the lower bound of the LDS address that `instruction` accesses.
    fn apply(&mut self, instruction: &Instruction<'_>) -> Option<u32> {
        self.track_apertures(instruction);
        let discard_constant = |state: &mut RegisterState| state.bound = state.bound.min(Some(0));
        match instruction.opcode.class {
            Class::Branch => self.branch_count += 1,
            Class::Jump | Class::End | Class::SetPc => {
                self.branch_count += 1;
                self.last_jump = self.branch_count;
            }
            // The callee overwrites registers.
            Class::SwapPc | Class::Call => {
                let address = self.find_max_pointer_argument();
                self.registers.iter_mut().flatten().for_each(discard_constant);
                return address;
            }
            class @ (Class::DataShare | Class::VectorMemory | Class::ScalarLoad | Class::Scratch) => {
                let is_lds_access = class == Class::DataShare && instruction.accesses_lds();
                let address = is_lds_access.then(|| self.compute_address(instruction)).flatten();
                // A reload can restore a negative base.
                let bound = (!instruction.may_access_stack()).then_some(0);
                self.write_registers(instruction.split_operands().0.first(), bound);
                return address.filter(|&address| address < MAX_LDS_ADDRESS);
            }
            // A comparison may guard the access against a sentinel value.
            _ if instruction.opcode.alu_op == AluOp::Compare => {
                for Registers { kind, first, .. } in instruction.operands.iter().filter_map(Operand::registers) {
                    let states = self.registers.get_mut(kind as usize);
                    states.and_then(|states| states.get_mut(first as usize)).into_iter().for_each(discard_constant);
                }
            }
            _ => {
                // Both halves of a dual instruction read before either writes.
                let mut results = [(None, None); 2];
                for (result, (opcode, operands)) in results.iter_mut().zip(instruction.split_halves()) {
                    *result = (operands.first(), self.compute_result(instruction, opcode.alu_op, operands));
                }
                results.into_iter().for_each(|(destination, bound)| self.write_registers(destination, bound));
            }
        }
        None
    }

    fn track_apertures(&mut self, instruction: &Instruction<'_>) {
        let is_aperture = |operand: &Operand| is_lds_aperture(instruction, operand);
        if self.aperture_registers.is_empty() && !instruction.operands.iter().any(is_aperture) {
            return;
        }
        let is_memory = matches!(instruction.opcode.class, Class::VectorMemory | Class::Scratch | Class::DataShare);
        let propagates = !is_memory && instruction.opcode.alu_op != AluOp::Compare;
        for (_, operands) in instruction.split_halves() {
            let [destination, sources @ ..] = operands else { continue };
            let overlaps = |operand: &Operand, held| operand.registers().is_some_and(|named| named.overlaps(held));
            let is_read = |held: Registers| sources.iter().any(|source| overlaps(source, held));
            let has_aperture = sources.iter().any(is_aperture) || self.aperture_registers.iter().copied().any(is_read);
            self.aperture_registers
                .retain(|&held| !(overlaps(destination, held) || (held.kind.is_vector() && is_read(held))));
            let result = destination.registers().filter(|registers| registers.last < MAX_REGISTER_COUNT);
            let high_half = result.map(|Registers { kind, last, .. }| Registers::single(kind, last));
            self.aperture_registers.extend(high_half.filter(|_| has_aperture && propagates));
        }
    }

    /// Returns the address before the highest pointer, which may point just past the end of an array.
    fn find_max_pointer_argument(&mut self) -> Option<u32> {
        let high_halves =
            Vec::from_iter(self.aperture_registers.extract_if(.., |held| held.kind == RegisterKind::Vgpr));
        let arguments = high_halves.into_iter().filter(|high| (1..ARGUMENT_VGPR_COUNT).contains(&high.first));
        let pointers = arguments.filter_map(|high| self.read_register(Registers::single(high.kind, high.first - 1)));
        let addresses = pointers.filter_map(|pointer| u32::try_from(pointer).ok()?.checked_sub(1));
        addresses.filter(|&address| address < MAX_LDS_ADDRESS).max()
    }

    /// `operands` starts with the destination.
    fn compute_result(&self, instruction: &Instruction<'_>, operation: AluOp, operands: &[Operand]) -> LowerBound {
        let read = |operand: &Operand| match operand.kind {
            OperandKind::Registers(registers) => self.read_register(registers),
            OperandKind::Number(value) => to_signed(value),
            _ => (instruction.get_text(operand) == b"null").then_some(0),
        };
        let add = |operands: &[Operand]| operands.iter().try_fold(0i32, |sum, operand| sum.checked_add(read(operand)?));
        let shift_left = |bound: LowerBound, shift: &Operand| match shift.number() {
            Some(shift @ 0..31) => bound?.checked_mul(1 << shift),
            _ => bound.filter(|&bound| bound >= 0),
        };
        // 0 if all operands are small and non-negative. A large factor can wrap around to a negative product.
        let read_sign = |operands: &[Operand]| {
            operands.iter().all(|operand| matches!(read(operand), Some(0..0x10_0000))).then_some(0)
        };
        let read_sdwa = |operand, selector| match instruction.find_setting_text(selector) {
            None | Some(b"DWORD") => read(operand),
            Some(_) => memchr::memmem::find(instruction.line, b"sext").is_none().then_some(0),
        };
        let sources = operands.get(1..)?;
        match (operation, sources) {
            (AluOp::AddSdwa, [.., left, right]) => {
                read_sdwa(left, b"src0_sel")?.checked_add(read_sdwa(right, b"src1_sel")?)
            }
            // Bit 0 of the truth table is the result for sign bits that are all 0.
            (AluOp::TruthTable, _) => {
                let table = instruction.find_setting(b"bitop3")?.1?;
                read_sign(sources).filter(|_| table & 1 == 0)
            }
            // The first source is a lane mask.
            (AluOp::MaskedBitCount, _) => read_sign(sources.get(1..)?),
            (AluOp::ReadsDestination, _) => read_sign(operands),
            (AluOp::MayNegate, _) => None,
            // A modifier such as DPP or SDWA selects other lanes or bits.
            _ if instruction.has_modifiers() => read_sign(sources),
            (AluOp::Move, [source]) => read(source),
            (AluOp::MoveSigned16, [source]) => read(source).map(|value| (value as i16).into()),
            (AluOp::AddSigned16, [source]) => read(&operands[0])?.checked_add((read(source)? as i16).into()),
            (AluOp::Add, [.., _, _]) => add(&sources[sources.len() - 2..]),
            (AluOp::Add3, _) => add(sources),
            (AluOp::ScaledAdd(shift), [value, addend]) => {
                read(value)?.checked_mul(1 << shift)?.checked_add(read(addend)?)
            }
            (AluOp::ShiftLeftReversed, [shift, value]) | (AluOp::ShiftLeft, [value, shift]) => {
                shift_left(read(value), shift)
            }
            (AluOp::ShiftLeftAdd, [value, shift, addend]) => shift_left(read(value), shift)?.checked_add(read(addend)?),
            (AluOp::AddShiftLeft, [_, _, shift]) => shift_left(add(&sources[..2]), shift),
            (AluOp::MultiplyAdd, [_, _, addend]) => read_sign(&sources[..2]).and(read(addend)),
            (AluOp::Or, [first, .., last]) => read_sign(sources).and(read(first).max(read(last))),
            (AluOp::And, [left, right]) => (read(left).max(read(right))? >= 0).then_some(0),
            (AluOp::Select, [left, right, ..]) => read(left).min(read(right)),
            _ => read_sign(sources),
        }
    }

    /// The lower bound of the highest address that a `ds_` instruction accesses.
    fn compute_address(&self, instruction: &Instruction<'_>) -> Option<u32> {
        let opcode = instruction.opcode;
        let base = instruction.split_operands().1.first().filter(|_| !opcode.has(Property::NoAddressOperand))?;
        let base = self.read_register(base.registers()?)?;
        let read_offset = |name| instruction.find_setting(name).map_or(Some(0), |(_, value)| to_signed(value?));
        let element_size = if opcode.has(Property::Elements64) { 8 } else { 4 };
        let stride = if opcode.has(Property::Stride64) { 64 * element_size } else { element_size };
        let pair_offset = read_offset(b"offset0")?.max(read_offset(b"offset1")?).checked_mul(stride)?;
        base.checked_add(read_offset(b"offset")?)?.checked_add(pair_offset)?.try_into().ok()
    }
}
