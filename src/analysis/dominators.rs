//! The depth-first forest of a CFG's control edges, and its dominator tree by the method of Lengauer and Tarjan.

use index_vec::{IndexVec, index_vec};

use super::cfg::{BlockId, Cfg, Edge, EdgeKind};

pub(super) fn filter_control_edges(edges: &[Edge]) -> impl Iterator<Item = BlockId> {
    edges.iter().filter(|edge| edge.kind == EdgeKind::Control).map(|edge| edge.block)
}

/// Searches from the entry, and then from each unvisited block. Vertices are indices of `preorder`.
pub(super) struct DepthFirstForest<'f> {
    cfg: &'f Cfg,
    pub preorder: Vec<BlockId>,
    pub postorder: Vec<usize>,
    vertices: IndexVec<BlockId, usize>,
    /// A root is its own parent.
    parents: Vec<usize>,
    roots: Vec<usize>,
}

impl<'f> DepthFirstForest<'f> {
    pub fn new(cfg: &'f Cfg) -> DepthFirstForest<'f> {
        const UNVISITED: usize = usize::MAX;
        let [mut postorder, mut parents, mut roots] = [(); 3].map(|()| Vec::with_capacity(cfg.block_count()));
        let (mut preorder, mut vertices) = (Vec::new(), index_vec![UNVISITED; cfg.block_count()]);
        // Each entry has a parent, and a block to visit or `None` to finish that parent.
        let mut stack = Vec::from_iter(cfg.iter_blocks().rev().map(|root| (UNVISITED, Some(root))));
        while let Some((parent, block)) = stack.pop() {
            match block {
                None => postorder.push(parent),
                Some(block) if vertices[block] == UNVISITED => {
                    let vertex = preorder.len();
                    vertices[block] = vertex;
                    preorder.push(block);
                    parents.push(parent.min(vertex));
                    roots.push(roots.get(parent).copied().unwrap_or(vertex));
                    stack.push((vertex, None));
                    stack.extend(filter_control_edges(cfg.successors(block)).map(|next| (vertex, Some(next))));
                }
                Some(_) => {}
            }
        }
        DepthFirstForest { cfg, preorder, postorder, vertices, parents, roots }
    }

    /// Omits edges from other trees, so that unreachable code is no second entry of a loop.
    pub fn iter_predecessors(&self, vertex: usize) -> impl Iterator<Item = usize> {
        let predecessors = filter_control_edges(self.cfg.predecessors(self.preorder[vertex]));
        predecessors.map(|block| self.vertices[block]).filter(move |&from| self.roots[from] == self.roots[vertex])
    }
}

/// The forest of processed vertices, with path compression.
struct SemidominatorForest {
    semidominators: Vec<usize>,
    ancestors: Vec<Option<usize>>,
    labels: Vec<usize>,
    path: Vec<(usize, usize)>,
}

impl SemidominatorForest {
    /// Returns the vertex with the least semidominator on the path from `vertex` to its root, which is excluded.
    fn find_minimum(&mut self, vertex: usize) -> usize {
        let mut current = vertex;
        while let Some(ancestor) = self.ancestors[current].filter(|&ancestor| self.ancestors[ancestor].is_some()) {
            self.path.push((current, ancestor));
            current = ancestor;
        }
        while let Some((current, ancestor)) = self.path.pop() {
            if self.semidominators[self.labels[ancestor]] < self.semidominators[self.labels[current]] {
                self.labels[current] = self.labels[ancestor];
            }
            self.ancestors[current] = self.ancestors[ancestor];
        }
        self.labels[vertex]
    }
}

/// A root is its own immediate dominator.
fn compute_immediate_dominators(forest: &DepthFirstForest<'_>) -> Vec<usize> {
    let count = forest.preorder.len();
    let [semidominators, labels, mut dominators] = [(); 3].map(|()| Vec::from_iter(0..count));
    let mut linked = SemidominatorForest { semidominators, ancestors: vec![None; count], labels, path: Vec::new() };
    // The vertices of each semidominator, as linked lists.
    let (mut bucket_heads, mut bucket_links) = (vec![None; count], vec![None; count]);
    for vertex in (0..count).rev().filter(|&vertex| forest.parents[vertex] != vertex) {
        for from in forest.iter_predecessors(vertex) {
            let minimum = linked.find_minimum(from);
            linked.semidominators[vertex] = linked.semidominators[vertex].min(linked.semidominators[minimum]);
        }
        let parent = forest.parents[vertex];
        bucket_links[vertex] = bucket_heads[linked.semidominators[vertex]].replace(vertex);
        linked.ancestors[vertex] = Some(parent);
        for member in std::iter::successors(bucket_heads[parent].take(), |&member| bucket_links[member]) {
            let minimum = linked.find_minimum(member);
            let is_lower = linked.semidominators[minimum] < linked.semidominators[member];
            dominators[member] = if is_lower { minimum } else { parent };
        }
    }
    for vertex in 0..count {
        if dominators[vertex] != linked.semidominators[vertex] {
            dominators[vertex] = dominators[dominators[vertex]];
        }
    }
    dominators
}

/// A forest whose subtrees are numbered consecutively, so that ancestry is a range test.
pub(super) struct Ancestry {
    starts: Vec<usize>,
    sizes: Vec<usize>,
}

impl Ancestry {
    pub fn from_depth_first_forest(forest: &DepthFirstForest<'_>) -> Ancestry {
        Ancestry::from_parents(&forest.parents)
    }

    pub fn from_dominators(forest: &DepthFirstForest<'_>) -> Ancestry {
        Ancestry::from_parents(&compute_immediate_dominators(forest))
    }

    /// Each parent precedes its children, and a root is its own parent.
    fn from_parents(parents: &[usize]) -> Ancestry {
        let mut sizes = vec![1; parents.len()];
        for (vertex, &parent) in parents.iter().enumerate().rev().filter(|&(vertex, &parent)| parent != vertex) {
            sizes[parent] += sizes[vertex];
        }
        let (mut starts, mut next_starts) = (vec![0; parents.len()], vec![0; parents.len()]);
        for (vertex, &parent) in parents.iter().enumerate() {
            starts[vertex] = if parent == vertex { vertex } else { next_starts[parent] };
            next_starts[parent] += sizes[vertex];
            next_starts[vertex] = starts[vertex] + 1;
        }
        Ancestry { starts, sizes }
    }

    /// A vertex is its own ancestor.
    pub fn is_ancestor(&self, ancestor: usize, vertex: usize) -> bool {
        (self.starts[ancestor]..self.starts[ancestor] + self.sizes[ancestor]).contains(&self.starts[vertex])
    }
}
