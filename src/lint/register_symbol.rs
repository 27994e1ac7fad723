//! `register-symbol`: a register index that is used as an immediate, or in the other register file.

use std::borrow::Cow;

use foldhash::HashMap;

use super::defect::{Defect, LintViolation};
use super::function::CheckedFunction;
use crate::expr::token;
use crate::isa::{Category, Operand, RegisterKind};
use crate::text::text_of;

/// Returns the register file that `name` has by the usual naming conventions: `v_sum`, `vgprSum` or `vSum`. Other symbols
/// in an index are often counters, which are also immediates.
fn infer_register_kind(name: &[u8]) -> Option<RegisterKind> {
    match name {
        [prefix, b'_' | b'A'..=b'Z', ..] | [prefix, b'g', b'p', b'r', ..] => match prefix {
            b'v' => Some(RegisterKind::Vgpr),
            b's' => Some(RegisterKind::Sgpr),
            _ => None,
        },
        _ => None,
    }
}

pub(super) fn check(function: &CheckedFunction<'_>, defects: &mut Vec<Defect>) {
    let iter_instructions = || function.body.iter_machine_insts().map(|(id, _)| (id, function.get_instruction(id)));
    // The symbols that index the register file of their name.
    let mut kinds = HashMap::<Cow<'_, [u8]>, RegisterKind>::default();
    for (_, instruction) in iter_instructions() {
        for operand in instruction.operands {
            if let Some(symbol) = instruction.find_index_symbol(operand)
                && let Some(kind) = infer_register_kind(&symbol).filter(|&kind| operand.first_register(kind).is_some())
            {
                kinds.insert(symbol, kind);
            }
        }
    }
    for (id, instruction) in iter_instructions().filter(|_| !kinds.is_empty()) {
        let check_operand = |operand: &Operand| {
            let (text, value) = (instruction.get_text(operand), operand.number());
            let (symbol, index) = match operand.registers() {
                Some(_) => (instruction.find_index_symbol(operand)?, instruction.find_index_text(operand)?),
                None => (value.and(token::scan_names(text).next())?.0, text),
            };
            let kind = *kinds.get(&symbol)?;
            let is_misused = match operand.registers() {
                Some(registers) => registers.kind.is_vector() != kind.is_vector(),
                // Scalar code computes with VGPR numbers for indexed access, and a difference of two indices is a count.
                None => {
                    let is_scalar_code = instruction.opcode.attributes.category == Category::Salu;
                    text.starts_with(&symbol)
                        && token::scan_names(text).count() == 1
                        && !(is_scalar_code && kind.is_vector())
                }
            };
            let fix = format!("{}[{}]", if kind.is_vector() { 'v' } else { 's' }, text_of(index));
            let [symbol, operand] = [&symbol, text].map(|text| text_of(text).into_owned());
            is_misused.then_some(LintViolation::RegisterSymbol { symbol, operand, value, fix })
        };
        let violations = instruction.operands.iter().filter_map(check_operand);
        defects.extend(violations.map(|violation| function.create_defect(id, violation)));
    }
}
