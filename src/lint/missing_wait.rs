//! `missing-wait`: an access to a register that an outstanding load writes.

use super::defect::{Certainty, Defect, LintViolation};
use super::function::CheckedFunction;
use super::scoreboard::{OutstandingLoads, PendingLoad, Step};
use super::wait_counts::WaitCounts;
use crate::analysis::solve;
use crate::ir::InstId;
use crate::isa::Registers;

pub(super) fn check(function: &CheckedFunction<'_>, defects: &mut Vec<Defect>) {
    let problem = OutstandingLoads(function);
    for (block, mut board) in solve(&function.cfg, &problem).into_iter_enumerated() {
        // The instruction of the last defect, and the loads that were outstanding there and have seen no wait since.
        // One wait there covers the later accesses to them too, so those have the same cause.
        let (mut last_inst, mut covered) = (None, Vec::<PendingLoad>::new());
        problem.walk_block(block, &mut board, |id, step, board| {
            let (load, registers) = match step {
                Step::Wait(wait) => return covered.retain(|load| wait.get(load.counter).is_none()),
                Step::Conflict(load, registers) => (load, registers),
            };
            let (certainty, mut fix) = (get_certainty(function, id, load), WaitCounts::new(function.isa));
            let is_same = |known: &&PendingLoad| known.inst == load.inst && known.has_same_destination(load);
            let covered_count = covered.iter().filter(is_same).map(|known| known.later_count).min();
            let last = defects.last_mut().filter(|_| last_inst == Some(id) || covered_count.is_some());
            if let Some(Defect {
                violation: LintViolation::MissingWait { fix: known, .. },
                certainty: known_certainty,
                ..
            }) = last
            {
                if *known_certainty == Certainty::Certain || certainty != Certainty::Certain {
                    return known.require(load.counter, covered_count.unwrap_or(load.later_count));
                }
                // A possible defect must not hide a certain one.
                if last_inst == Some(id) {
                    fix = *known;
                    defects.pop();
                }
            }
            fix.require(load.counter, load.later_count);
            defects
                .push(Defect { certainty, ..function.create_defect(id, describe(function, id, load, registers, fix)) });
            (last_inst, covered) = (Some(id), board.loads.clone());
        });
    }
}

/// A hand-written caller and callee may agree on other waits than the calling convention has.
fn get_certainty(function: &CheckedFunction<'_>, id: InstId, load: &PendingLoad) -> Certainty {
    let crosses_functions = load.inst.is_none() || function.flow.is_return(function.body, id);
    if crosses_functions || load.is_conditional() { Certainty::Possible } else { Certainty::Certain }
}

fn describe(
    function: &CheckedFunction<'_>,
    id: InstId,
    load: &PendingLoad,
    registers: Registers,
    fix: WaitCounts,
) -> LintViolation {
    LintViolation::MissingWait {
        instruction: function.format_statement(id),
        registers: registers.to_string(),
        earlier: load.inst.map(|inst| function.quote(inst)),
        is_conditional: load.is_conditional(),
        fix,
    }
}
