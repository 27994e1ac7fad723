//! `missing-endpgm`: a path from a kernel's entry to the end of its code.

use super::defect::{Defect, LintViolation};
use super::function::{CheckedFunction, Effect};
use crate::analysis::{Reachability, solve};
use crate::isa::Property;

pub(super) fn check(function: &CheckedFunction<'_>, defects: &mut Vec<Defect>) {
    let (cfg, mut insts) = (&function.cfg, function.insts.iter_enumerated());
    let last = insts.rfind(|(_, info)| info.effect != Effect::Nothing && !info.opcode.has(Property::Padding));
    // A call or a trap need not return, and a data directive may encode `s_endpgm`.
    let Some((last, _)) = last.filter(|(_, info)| function.body.is_kernel && info.effect == Effect::Known) else {
        return;
    };
    let end_block = cfg.find_block(function.insts.next_idx());
    if (end_block == 0 || !cfg.predecessors(end_block).is_empty()) && solve(cfg, &Reachability)[end_block] {
        defects.push(function.create_defect(last, LintViolation::MissingEndpgm));
    }
}
