//! The control-flow graph of a function.

use index_vec::{IndexVec, define_index_type};

use super::control_flow::{ControlFlow, Destination};
use crate::ir::{Body, InstId};

define_index_type! {
    pub(crate) struct BlockId = u32;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EdgeKind {
    Control,
    /// Taken only by disabled lanes, so it carries no scalar registers.
    DisabledLanes,
    /// One of the possible returns of a subroutine.
    Assumed,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    /// The block at the other end.
    pub block: BlockId,
    pub kind: EdgeKind,
}

/// Adjacency lists in compressed sparse row form.
struct Adjacency {
    starts: Vec<usize>,
    edges: Vec<Edge>,
}

impl Adjacency {
    fn new(block_count: usize, edges: impl Iterator<Item = (BlockId, Edge)> + Clone) -> Adjacency {
        let mut starts = vec![0; block_count + 1];
        edges.clone().for_each(|(block, _)| starts[block.index()] += 1);
        (1..=block_count).for_each(|index| starts[index] += starts[index - 1]);
        let mut sorted = vec![Edge { block: BlockId::new(0), kind: EdgeKind::Control }; starts[block_count]];
        for (block, edge) in edges {
            starts[block.index()] -= 1;
            sorted[starts[block.index()]] = edge;
        }
        Adjacency { starts, edges: sorted }
    }

    fn get_edges(&self, block: BlockId) -> &[Edge] {
        &self.edges[self.starts[block.index()]..self.starts[block.index() + 1]]
    }
}

/// Blocks are in text order, and cover the instructions and the end of the function. The last block is empty: all
/// subroutine returns pass through it, which keeps the edge count linear.
pub(crate) struct Cfg {
    starts: IndexVec<BlockId, InstId>,
    successors: Adjacency,
    predecessors: Adjacency,
}

fn find_block(starts: &IndexVec<BlockId, InstId>, inst: InstId) -> BlockId {
    BlockId::new(starts.raw.partition_point(|&start| start <= inst) - 1)
}

impl Cfg {
    pub fn new(body: &Body, flow: &ControlFlow) -> Cfg {
        let mut starts = Vec::with_capacity(2 * (1 + flow.terminators.len() + flow.masked_regions.len()));
        starts.extend([InstId::new(0), body.insts.next_idx() + 1]);
        for terminator in &flow.terminators {
            starts.push(terminator.inst + 1);
            if let Destination::Inst(target) = terminator.destination {
                starts.push(target);
            }
        }
        starts.extend(flow.masked_regions.iter().flat_map(|&(start, end)| [start + 1, end]));
        starts.sort_unstable();
        starts.dedup();
        let starts = IndexVec::<BlockId, _>::from_vec(starts);
        let (dispatch_block, block_at) = (starts.last_idx(), |inst| find_block(&starts, inst));
        let (mut edges, mut terminators) = (Vec::with_capacity(2 * starts.len()), flow.terminators.iter().peekable());
        for block in starts.indices().take(dispatch_block.index()) {
            let terminator = terminators.next_if(|terminator| terminator.inst + 1 == starts[block + 1]);
            if terminator.is_none_or(|terminator| terminator.falls_through) && block + 1 < dispatch_block {
                edges.push((block, block + 1, EdgeKind::Control));
            }
            match terminator.map(|terminator| terminator.destination) {
                Some(Destination::Inst(target)) => edges.push((block, block_at(target), EdgeKind::Control)),
                Some(Destination::ReturnSite) => edges.push((block, dispatch_block, EdgeKind::Assumed)),
                _ => {}
            }
        }
        if edges.iter().any(|&(_, to, _)| to == dispatch_block) {
            edges.extend(flow.return_sites.iter().map(|&site| (dispatch_block, block_at(site), EdgeKind::Assumed)));
        }
        let masked_regions = flow.masked_regions.iter();
        edges.extend(masked_regions.map(|&(start, end)| (block_at(start), block_at(end), EdgeKind::DisabledLanes)));
        let (block_count, edges) = (starts.len(), edges.iter());
        Cfg {
            successors: Adjacency::new(
                block_count,
                edges.clone().map(|&(from, block, kind)| (from, Edge { block, kind })),
            ),
            predecessors: Adjacency::new(block_count, edges.map(|&(block, to, kind)| (to, Edge { block, kind }))),
            starts,
        }
    }

    pub fn block_count(&self) -> usize {
        self.starts.len()
    }

    pub fn iter_blocks(&self) -> impl DoubleEndedIterator<Item = BlockId> + use<> {
        self.starts.indices()
    }

    pub fn find_block(&self, inst: InstId) -> BlockId {
        find_block(&self.starts, inst)
    }

    pub fn iter_insts(&self, block: BlockId) -> impl DoubleEndedIterator<Item = InstId> + use<> {
        let end = self.starts[(block + 1).min(self.starts.last_idx())];
        (self.starts[block].index()..end.index()).map(InstId::new)
    }

    pub fn successors(&self, block: BlockId) -> &[Edge] {
        self.successors.get_edges(block)
    }

    pub fn predecessors(&self, block: BlockId) -> &[Edge] {
        self.predecessors.get_edges(block)
    }
}
