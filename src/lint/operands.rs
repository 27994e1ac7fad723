//! `operand-range` and `undefined-symbol`: operands that their field cannot hold.

use std::cell::LazyCell;

use super::defect::{Defect, LintViolation};
use super::function::CheckedFunction;
use super::wait_counts::find_counter_max;
use crate::expr::token;
use crate::ir::{InstId, InstKind};
use crate::isa::{Class, OperandIssue, OperandKind, Operation};
use crate::text::text_of;

const BRANCH_RANGE: std::ops::RangeInclusive<i64> = -131_072..=131_068;
const MIN_INSTRUCTION_BYTES: u8 = 4;
const MAX_INSTRUCTION_BYTES: usize = 20;

pub(super) fn check(function: &CheckedFunction<'_>, defects: &mut Vec<Defect>) {
    for (id, inst) in function.body.iter_machine_insts() {
        let (instruction, start) = (function.body.get_instruction(inst), defects.len());
        let mut report = |text: &[u8], issue| {
            let operand = text_of(text).into_owned();
            let violation = match issue {
                OperandIssue::Unevaluated => return add_symbols(function, id, text, false, defects),
                OperandIssue::OutOfRange { value, range } => {
                    LintViolation::OperandRange { operand, value, min: *range.start(), max: *range.end() }
                }
                OperandIssue::Misaligned { first, alignment } => {
                    LintViolation::MisalignedTuple { operand, first, alignment }
                }
                OperandIssue::WrongWidth { count, expected } => LintViolation::TupleWidth { operand, count, expected },
            };
            defects.push(Defect { operand_ordinal: defects.len() - start, ..function.create_defect(id, violation) });
        };
        // A decoded operand fits the field that it came from.
        if function.body.addresses.is_empty() {
            instruction.check_constraints(function.isa, function.insts[id].traits, &mut report);
        }
        let is_wait = function.insts[id].traits.operation == Operation::WaitCombined;
        for operand in instruction.operands.iter().filter(|_| is_wait) {
            let text = instruction.get_text(operand);
            let (name, argument) = text.split_at(token::scan_word_length(text));
            match (operand.kind, find_counter_max(name, function.isa)) {
                (OperandKind::Counter(value), Some(max)) if !(0..=max).contains(&value) => {
                    report(text, OperandIssue::OutOfRange { value, range: 0..=max })
                }
                (OperandKind::Other, Some(_)) => report(argument, OperandIssue::Unevaluated),
                _ => {}
            }
        }
    }
    if function.body.addresses.is_empty() {
        check_branches(function, defects);
    }
}

/// Adds each name in `text`. The caller removes those that the file defines.
fn add_symbols(function: &CheckedFunction<'_>, id: InstId, text: &[u8], is_label: bool, defects: &mut Vec<Defect>) {
    for (name, rest) in token::scan_names(text) {
        if *name == *b"swizzle" || rest.starts_with(b"@") {
            return;
        }
        if *name != *b"." && !token::skip_whitespace(rest).starts_with(b"(") {
            let name = text_of(&name).into_owned();
            defects
                .push(function.create_defect(id, LintViolation::UndefinedSymbol { name, is_label, near: Vec::new() }));
        }
    }
}

fn check_branches(function: &CheckedFunction<'_>, defects: &mut Vec<Defect>) {
    let offsets = LazyCell::new(|| compute_min_offsets(function));
    for (id, target) in function.flow.iter_jumps() {
        let instruction = function.get_instruction(id);
        let is_branch = matches!(instruction.opcode.class, Class::Jump | Class::Branch | Class::Call);
        let is_relative = is_branch && instruction.opcode.get_fixed_size(function.isa).is_some();
        let Some(operand) =
            instruction.operands.last().filter(|operand| is_relative && operand.kind == OperandKind::Other)
        else {
            continue;
        };
        let text = instruction.get_text(operand);
        match target {
            None => add_symbols(function, id, text, true, defects),
            Some(target) if target.index().abs_diff(id.index()) * MAX_INSTRUCTION_BYTES < 1 << 16 => {}
            Some(target) => {
                let distance = offsets[target.index()] - offsets[id.index() + 1];
                if !BRANCH_RANGE.contains(&distance) {
                    let operand = text_of(text).into_owned();
                    defects.push(function.create_defect(id, LintViolation::BranchRange { operand, distance }));
                }
            }
        }
    }
}

/// The offset of each instruction and of the end, with the minimum for each unknown size.
fn compute_min_offsets(function: &CheckedFunction<'_>) -> Vec<i64> {
    let mut offsets = vec![0];
    for (id, inst) in function.body.insts.iter_enumerated() {
        let size = match inst.kind {
            InstKind::Machine => {
                function.get_instruction(id).compute_size(function.isa).unwrap_or(MIN_INSTRUCTION_BYTES)
            }
            _ => 0,
        };
        offsets.push(offsets[id.index()] + i64::from(size));
    }
    offsets
}
