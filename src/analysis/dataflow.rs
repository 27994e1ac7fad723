//! A worklist solver for forward and backward dataflow problems.

use std::collections::VecDeque;

use index_vec::{IndexVec, index_vec};

use super::cfg::{BlockId, Cfg, EdgeKind};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    Forward,
    Backward,
}

/// `transfer` and `join` must be monotonic over a lattice of finite height.
pub(crate) trait Dataflow {
    type State: Clone;
    const DIRECTION: Direction;

    /// The state that flows into `block` before any edge is joined.
    fn create_state(&self, block: BlockId) -> Self::State;

    fn transfer(&self, block: BlockId, state: &mut Self::State);

    /// Joins `source` into `target` along an edge. Returns true if `target` changed.
    fn join(&self, target: &mut Self::State, source: &Self::State, edge: EdgeKind) -> bool;
}

/// Returns the state that flows into each block: at its start for a forward problem, at its end for a backward one.
pub(crate) fn solve<D: Dataflow>(cfg: &Cfg, problem: &D) -> IndexVec<BlockId, D::State> {
    let is_forward = D::DIRECTION == Direction::Forward;
    let mut states: IndexVec<BlockId, _> = cfg.iter_blocks().map(|block| problem.create_state(block)).collect();
    let mut worklist: VecDeque<_> =
        if is_forward { cfg.iter_blocks().collect() } else { cfg.iter_blocks().rev().collect() };
    let mut is_queued = index_vec![true; cfg.block_count()];
    let mut state = problem.create_state(BlockId::new(0));
    while let Some(block) = worklist.pop_front() {
        is_queued[block] = false;
        let edges = if is_forward { cfg.successors(block) } else { cfg.predecessors(block) };
        if edges.is_empty() {
            continue;
        }
        state.clone_from(&states[block]);
        problem.transfer(block, &mut state);
        for edge in edges {
            if problem.join(&mut states[edge.block], &state, edge.kind)
                && !std::mem::replace(&mut is_queued[edge.block], true)
            {
                // At the front, a change propagates through consecutive back edges in one iteration.
                worklist.push_front(edge.block);
            }
        }
    }
    states
}

/// Whether a path leads from the entry to a block.
pub(crate) struct Reachability;

impl Dataflow for Reachability {
    type State = bool;
    const DIRECTION: Direction = Direction::Forward;

    fn create_state(&self, block: BlockId) -> bool {
        block == 0
    }

    fn transfer(&self, _: BlockId, _: &mut bool) {}

    fn join(&self, target: &mut bool, source: &bool, _: EdgeKind) -> bool {
        *source && !std::mem::replace(target, true)
    }
}
