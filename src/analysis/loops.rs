//! The forest of natural loops: from the innermost header outwards, the blocks that reach a header's back edges are
//! merged into it. A cycle whose entry does not dominate it is irreducible, and is no loop.

use index_vec::{IndexVec, index_vec};

use super::cfg::{BlockId, Cfg};
use super::dominators::{Ancestry, DepthFirstForest, filter_control_edges};
use crate::ir::InstId;

#[derive(Clone, Copy, Debug)]
pub(crate) struct NaturalLoop {
    /// The first instruction of the header.
    pub header: InstId,
    /// The last instruction of the last block with a back edge.
    pub latch: InstId,
    pub parent: Option<usize>,
    /// 1 for an outermost loop.
    pub depth: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Membership {
    #[default]
    Acyclic,
    /// On an irreducible cycle, and in no natural loop.
    Irreducible,
    /// The index of the innermost loop.
    Loop(usize),
}

pub(crate) struct LoopForest<'f> {
    cfg: &'f Cfg,
    /// In preorder of the forest, with siblings in text order.
    pub loops: Vec<NaturalLoop>,
    /// The first instruction of one entry of each irreducible cycle, in text order.
    pub irreducible_entries: Vec<InstId>,
    pub(super) memberships: IndexVec<BlockId, Membership>,
}

/// Union-find with path halving. The root is the header of the outermost loop found so far.
fn find_root(parents: &mut [usize], mut vertex: usize) -> usize {
    while parents[vertex] != vertex {
        parents[vertex] = parents[parents[vertex]];
        vertex = parents[vertex];
    }
    vertex
}

impl<'f> LoopForest<'f> {
    pub fn new(cfg: &'f Cfg) -> LoopForest<'f> {
        let memberships = index_vec![Membership::Acyclic; cfg.block_count()];
        let mut result = LoopForest { cfg, loops: Vec::new(), irreducible_entries: Vec::new(), memberships };
        if cfg.iter_blocks().all(|block| filter_control_edges(cfg.successors(block)).all(|next| next > block)) {
            return result;
        }
        let forest = DepthFirstForest::new(cfg);
        let (search_tree, dominators) =
            (Ancestry::from_depth_first_forest(&forest), Ancestry::from_dominators(&forest));
        let count = forest.preorder.len();
        let (mut parents, mut worklist) = (Vec::from_iter(0..count), Vec::new());
        let (mut enclosing_headers, mut latches) = (vec![None; count], vec![None; count]);
        for header in (0..count).rev() {
            worklist.extend(forest.iter_predecessors(header).filter(|&from| search_tree.is_ancestor(header, from)));
            let retreating_count = worklist.len();
            worklist.retain(|&from| dominators.is_ancestor(header, from));
            if worklist.len() < retreating_count {
                result.irreducible_entries.extend(cfg.iter_insts(forest.preorder[header]).next());
            }
            latches[header] = worklist.iter().map(|&from| forest.preorder[from]).max();
            while let Some(vertex) = worklist.pop() {
                let vertex = find_root(&mut parents, vertex);
                if vertex != header {
                    (parents[vertex], enclosing_headers[vertex]) = (header, Some(header));
                    worklist.extend(forest.iter_predecessors(vertex));
                }
            }
        }
        if !result.irreducible_entries.is_empty() {
            result.irreducible_entries.sort_unstable();
            result.mark_cycles(&forest);
        }
        result.number_loops(&forest, &enclosing_headers, &latches);
        result
    }

    /// Marks the strongly connected components with several blocks, by Kosaraju's method.
    fn mark_cycles(&mut self, forest: &DepthFirstForest<'_>) {
        let (mut is_assigned, mut worklist) = (vec![false; forest.preorder.len()], Vec::new());
        for &leader in forest.postorder.iter().rev() {
            worklist.push(leader);
            while let Some(vertex) = worklist.pop() {
                if !std::mem::replace(&mut is_assigned[vertex], true) {
                    worklist.extend(forest.iter_predecessors(vertex));
                    for member in [leader, vertex].into_iter().filter(|_| vertex != leader) {
                        self.memberships[forest.preorder[member]] = Membership::Irreducible;
                    }
                }
            }
        }
    }

    /// `enclosing_headers` and `latches` are indexed by vertex. Only a header has a latch.
    fn number_loops(
        &mut self,
        forest: &DepthFirstForest<'_>,
        enclosing_headers: &[Option<usize>],
        latches: &[Option<BlockId>],
    ) {
        let headers = (0..latches.len()).filter(|&vertex| latches[vertex].is_some());
        let mut by_parent = Vec::from_iter(headers.map(|header| (enclosing_headers[header], header)));
        by_parent.sort_unstable_by_key(|&(parent, header)| (parent, forest.preorder[header]));
        let iter_children = |parent: Option<usize>| {
            let rest = &by_parent[by_parent.partition_point(|&(other, _)| other < parent)..];
            rest[..rest.partition_point(|&(other, _)| other == parent)].iter().rev().map(|&(_, child)| child)
        };
        let (mut indices, mut stack) = (vec![0; latches.len()], Vec::from_iter(iter_children(None)));
        while let Some(vertex) = stack.pop() {
            let parent = enclosing_headers[vertex].map(|header| indices[header]);
            let header = self.cfg.iter_insts(forest.preorder[vertex]).next().unwrap_or(InstId::new(0));
            let latch = latches[vertex].and_then(|block| self.cfg.iter_insts(block).next_back()).unwrap_or(header);
            let depth = parent.map_or(1, |parent| self.loops[parent].depth + 1);
            indices[vertex] = self.loops.len();
            self.loops.push(NaturalLoop { header, latch, parent, depth });
            stack.extend(iter_children(Some(vertex)));
        }
        for (vertex, &block) in forest.preorder.iter().enumerate() {
            if let Some(header) = latches[vertex].and(Some(vertex)).or(enclosing_headers[vertex]) {
                self.memberships[block] = Membership::Loop(indices[header]);
            }
        }
    }

    /// An irreducible cycle outside all loops has depth 1.
    pub fn get_depth(&self, inst: InstId) -> u32 {
        match self.memberships[self.cfg.find_block(inst)] {
            Membership::Acyclic => 0,
            Membership::Irreducible => 1,
            Membership::Loop(index) => self.loops[index].depth,
        }
    }
}
