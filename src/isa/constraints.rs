//! The values and registers that the fields of an instruction can encode. An operand violates a constraint only if every
//! form of its opcode rejects it, so no form needs to be selected.

use std::ops::RangeInclusive;

use super::constants::Constant;
use super::instruction::Instruction;
use super::opcode::Opcode;
use super::operand::{Operand, OperandKind, RegisterKind, Registers};
use super::size::is_named_register;
use super::table::{Isa, OperandClass, RegisterClass};
use super::traits::OpcodeTraits;
use crate::expr::token;

/// A literal is accepted as signed or as unsigned.
const LITERAL_RANGE: RangeInclusive<i64> = i32::MIN as i64..=u32::MAX as i64;

pub(crate) enum OperandIssue {
    OutOfRange {
        value: i64,
        range: RangeInclusive<i64>,
    },
    Misaligned {
        first: u32,
        alignment: u32,
    },
    WrongWidth {
        count: u32,
        expected: u32,
    },
    /// An expression without a value at its line. It may use a symbol that is never defined.
    Unevaluated,
}

fn check_range(value: i64, ranges: impl Iterator<Item = RangeInclusive<i64>>) -> Option<OperandIssue> {
    let mut union: Option<RangeInclusive<i64>> = None;
    for range in ranges {
        if range.contains(&value) {
            return None;
        }
        let known = union.unwrap_or(range.clone());
        union = Some(*known.start().min(range.start())..=*known.end().max(range.end()));
    }
    union.map(|range| OperandIssue::OutOfRange { value, range })
}

fn count_addressable(kind: RegisterKind, isa: &Isa) -> u32 {
    match (kind, isa.version) {
        (RegisterKind::Sgpr, [..8, ..]) => 104,
        (RegisterKind::Sgpr, [8 | 9, ..]) => 102,
        (RegisterKind::Sgpr, _) => 106,
        (RegisterKind::Vgpr, version) if version >= [12, 5, 0] => 1024,
        _ => 256,
    }
}

/// `classes` are those of the operand in each form.
fn check_registers(
    Registers { kind, first, last }: Registers,
    classes: impl Iterator<Item = RegisterClass>,
    isa: &Isa,
) -> Option<OperandIssue> {
    let (count, limit) = (last - first + 1, count_addressable(kind, isa));
    if last >= limit {
        return Some(OperandIssue::OutOfRange { value: last.into(), range: 0..=i64::from(limit) - 1 });
    }
    let mut issue = None;
    for class in classes.filter(|class| class.contains(kind)) {
        let alignment = match kind {
            RegisterKind::Sgpr => count.next_power_of_two().min(4),
            _ => 1 + u32::from(class.is_even && count > 1),
        };
        issue = match class.register_count {
            Some(expected) if u32::from(expected) != count => {
                issue.or(Some(OperandIssue::WrongWidth { count, expected: expected.into() }))
            }
            _ if first % alignment != 0 => Some(OperandIssue::Misaligned { first, alignment }),
            _ => return None,
        };
    }
    issue
}

impl<'l> Instruction<'l> {
    /// Calls `report` with the text of each operand or modifier that has an issue.
    pub fn check_constraints(&self, isa: &Isa, traits: OpcodeTraits, mut report: impl FnMut(&'l [u8], OperandIssue)) {
        for (opcode, operands) in self.split_halves() {
            for (position, operand) in operands.iter().enumerate() {
                // Most operands are single registers, which need no search of the forms.
                let is_single = |registers: Registers| {
                    registers.first == registers.last && registers.last < count_addressable(registers.kind, isa)
                };
                let accepts_single = traits.single_register_positions.unbounded_shr(position as u32) & 1 != 0;
                if !(accepts_single && operand.registers().is_some_and(is_single))
                    && let Some(issue) = self.check_operand(opcode, operands, position, isa)
                {
                    report(self.get_text(operand), issue);
                }
            }
        }
        for (text, modifier) in self.iter_modifier_texts().zip(self.modifiers) {
            let (name, setting) = text.split_at(token::scan_word_length(text));
            let forms = self.opcode.iter_forms(isa).into_iter().flatten();
            let ranges = forms.flat_map(|form| &form.modifier_ranges).filter(|(known, _)| known.as_bytes() == name);
            let mut ranges = ranges.map(|(_, range)| range.clone());
            let issue = match modifier.value {
                Some(value) => check_range(value, ranges),
                None if setting.is_empty() || setting.contains(&b'"') => None,
                None => ranges.next().map(|_| OperandIssue::Unevaluated),
            };
            if let Some(issue) = issue {
                report(if modifier.value.is_some() { text } else { setting }, issue);
            }
        }
    }

    fn check_operand(&self, opcode: Opcode, operands: &[Operand], position: usize, isa: &Isa) -> Option<OperandIssue> {
        let forms = opcode.iter_forms(isa).ok()?.filter(|form| form.accepts_operand_count(operands.len()));
        let (mut classes, operand) = (forms.map(|form| &form.operands[position].class), &operands[position]);
        match operand.kind {
            OperandKind::Registers(registers) if registers.kind != RegisterKind::Special => {
                let get_class = |class: &OperandClass| match class {
                    OperandClass::Register(class) => Some(*class),
                    _ => None,
                };
                // A status register widens the destination.
                let has_status = position == 0 && self.has_modifiers() && self.has_flag(b"tfe");
                check_registers(registers, classes.filter_map(get_class).filter(|_| !has_status), isa)
            }
            // Every field that takes a number holds these.
            OperandKind::Number(0..=15) => None,
            OperandKind::Number(value) => {
                let get_range = |class: &OperandClass| match class {
                    OperandClass::Immediate(Some(range)) => Some(range.clone()),
                    OperandClass::Register(class) if class.constant_type?.width() <= 32 => Some(LITERAL_RANGE),
                    _ => Some(i64::MIN..=i64::MAX),
                };
                let issue = check_range(value, classes.filter_map(get_range))?;
                // The evaluator takes a float for its 64-bit pattern.
                let text = self.get_text(operand);
                let is_float = text.contains(&b'.') || matches!(Constant::parse(text), Some(Constant::Float(_)));
                (!is_float).then_some(issue)
            }
            OperandKind::Other => {
                let takes_number = |class: &OperandClass| match class {
                    OperandClass::Register(class) => class.constant_type.is_some(),
                    class => matches!(class, OperandClass::Immediate(Some(_))),
                };
                let text = self.get_text(operand);
                (!is_named_register(text) && classes.any(takes_number) && Constant::parse(text).is_none())
                    .then_some(OperandIssue::Unevaluated)
            }
            _ => None,
        }
    }
}
