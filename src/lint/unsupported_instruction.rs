//! `unsupported-instruction`: a mnemonic of other GPUs, or a near miss of a known one.

use foldhash::HashMap;

use super::defect::{Defect, LintViolation};
use super::function::{CheckedFunction, Effect};
use crate::suggest::find_similar_names;
use crate::text::text_of;

/// Each search compares thousands of mnemonics. Further unknown mnemonics of a function are only listed as unchecked.
const MAX_SEARCH_COUNT: usize = 64;
/// A mnemonic that differs more from every known one may belong to a later LLVM.
const MAX_EDIT_DISTANCE: usize = 2;

pub(super) fn check(function: &CheckedFunction<'_>, defects: &mut Vec<Defect>) {
    let mut suggestions = HashMap::<String, Vec<String>>::default();
    let machine_insts = function.body.iter_machine_insts();
    for (id, inst) in machine_insts.filter(|&(id, _)| function.insts[id].effect == Effect::Opaque) {
        let statement = text_of(function.body.get_statement(inst));
        for ((opcode, _), text) in function.get_instruction(id).split_halves().zip(statement.split("::")) {
            let is_undecidable = opcode.is_known() && function.isa.is_approximate();
            if is_undecidable || opcode.get_traits(function.isa).is_some() {
                continue;
            }
            let mnemonic = text.split_whitespace().next().unwrap_or_default().to_ascii_lowercase();
            if suggestions.len() < MAX_SEARCH_COUNT && !suggestions.contains_key(&mnemonic) {
                let stem = mnemonic.trim_end_matches("_e32").trim_end_matches("_e64");
                let mut near = find_similar_names(stem, function.isa.list_mnemonics());
                near.retain(|name| strsim::osa_distance(name, stem) <= MAX_EDIT_DISTANCE);
                suggestions.insert(mnemonic.clone(), near);
            }
            let (near, exists_elsewhere) = (suggestions.get(&mnemonic).cloned().unwrap_or_default(), opcode.is_known());
            if exists_elsewhere || !near.is_empty() {
                let violation = LintViolation::UnsupportedInstruction { mnemonic, exists_elsewhere, near };
                defects.push(function.create_defect(id, violation));
            }
        }
    }
}
