//! `redundant-wait`: a wait whose count is lower than the register accesses of its block need.

use super::defect::{Defect, LintViolation};
use super::function::{CheckedFunction, Effect};
use super::scoreboard::{OutstandingLoads, Scoreboard};
use super::wait_counts::WaitCounts;
use crate::analysis::{BlockId, solve};
use crate::ir::InstId;
use crate::isa::{Class, Counter, Operation};

/// Bounds the time for a block with many waits that complete nothing.
const MAX_LOOKAHEAD: usize = 512;

pub(super) fn check(function: &CheckedFunction<'_>, defects: &mut Vec<Defect>) {
    let problem = OutstandingLoads(function);
    for (block, mut board) in solve(&function.cfg, &problem).into_iter_enumerated() {
        for id in function.cfg.iter_insts(block).filter(|&id| id < function.insts.len()) {
            if problem.follows_unknown_code(id) {
                board.loads.clear();
            }
            if let Some(written) = problem.parse_wait(id) {
                // Later waits are judged against the weaker counts, so that all suggestions can be applied together.
                let mut weakest = WaitCounts::new(function.isa);
                // The export counter also protects the sources of exports, which are not tracked.
                for (counter, found) in written.iter().filter(|&(counter, _)| counter != Counter::Export) {
                    let sufficient = find_sufficient_count(&problem, block, id, counter, &board).unwrap_or(found);
                    if sufficient > found {
                        let violation =
                            LintViolation::RedundantWait { counter: written.get_name(counter), found, sufficient };
                        defects.push(function.create_defect(id, violation));
                    }
                    weakest.require(counter, sufficient.max(found));
                }
                board.apply_wait(&weakest);
            }
            board.issue(function, id);
        }
    }
}

/// Returns the highest count for `counter` at `wait` that completes the loads that are accessed before the next wait for
/// that counter. Returns `None` if the wait may have another purpose.
fn find_sufficient_count(
    problem: &OutstandingLoads<'_>,
    block: BlockId,
    wait: InstId,
    counter: Counter,
    board: &Scoreboard,
) -> Option<u8> {
    let (function, mut sufficient) = (problem.0, None::<u8>);
    let last = function.cfg.iter_insts(block).next_back()?.index().min(function.insts.len() - 1);
    for id in (wait.index() + 1..=last).take(MAX_LOOKAHEAD).map(InstId::new) {
        let info = &function.insts[id];
        if info.opcode.class == Class::End || problem.parse_wait(id).is_some_and(|next| next.get(counter) == Some(0)) {
            return sufficient;
        }
        let orders_memory =
            matches!(info.traits.operation, Operation::Barrier | Operation::CacheControl | Operation::SendMessage);
        if orders_memory || matches!(info.effect, Effect::Call | Effect::Opaque) {
            return None;
        }
        let remaining = board.loads.iter().filter(|load| load.counter == counter);
        let next_count = problem.parse_wait(id).and_then(|next| next.get(counter));
        // A later wait for at most the count of every load makes the rest of the block independent of this one.
        if next_count.is_some_and(|count| remaining.clone().all(|load| count <= load.later_count)) {
            return sufficient;
        }
        board.find_conflicts(function, id, |load, _| {
            if load.counter == counter {
                sufficient = Some(sufficient.map_or(load.later_count, |count| count.min(load.later_count)));
            }
        });
    }
    // Another block may access any load.
    None
}
