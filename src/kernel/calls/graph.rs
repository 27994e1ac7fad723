//! The call graph and its strongly connected components (SCCs).

use petgraph::Direction;
use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::EdgeRef;

use crate::ir::{FunctionId, Module};
use crate::resolver::Origin;

/// A node index in a [`CallGraph`]. Function nodes come first, ordered by module.
pub(in crate::kernel) type Node = usize;

/// Identifies a function by module index and function id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::kernel) struct FunctionRef {
    pub module: usize,
    pub id: FunctionId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::kernel) enum NodeKind {
    Function(FunctionRef),
    /// Connects indirect calls to their possible targets, which keeps the edge count linear.
    IndirectCall,
    /// The maximum that the compiler assumes for indirect and external calls in the module with this index.
    ModuleMaximum(usize),
    /// A constant that the compiler substituted for callees, such as those that close a cycle.
    Literal,
}

#[derive(Clone, Debug, Default)]
pub(in crate::kernel) struct CallGraph {
    calls: DiGraph<NodeKind, Origin>,
    /// The index of each module's first node.
    first_nodes: Vec<Node>,
    /// All nodes, grouped by SCC, in reverse topological order.
    order: Vec<Node>,
    /// The end index of each SCC in `order`.
    component_ends: Vec<usize>,
}

impl CallGraph {
    /// Creates a graph with a node for each function and no edges.
    pub fn from_modules(modules: &[Module]) -> CallGraph {
        let mut graph = CallGraph::default();
        graph.calls.reserve_exact_nodes(modules.iter().map(|module| module.functions.len()).sum());
        for (module, contents) in modules.iter().enumerate() {
            graph.first_nodes.push(graph.len());
            for id in 0..contents.functions.len() {
                graph.add_node(NodeKind::Function(FunctionRef { module, id }));
            }
        }
        graph
    }

    pub fn add_node(&mut self, kind: NodeKind) -> Node {
        self.calls.add_node(kind).index()
    }

    pub fn add_call(&mut self, caller: Node, callee: Node, origin: Origin) {
        self.calls.add_edge(NodeIndex::new(caller), NodeIndex::new(callee), origin);
    }

    /// Recomputes [`CallGraph::components`]; required after adding nodes or edges.
    pub fn compute_components(&mut self) {
        (self.order, self.component_ends) = (Vec::with_capacity(self.len()), Vec::with_capacity(self.len()));
        for component in kosaraju_scc(&self.calls) {
            self.order.extend(component.into_iter().map(NodeIndex::index));
            self.component_ends.push(self.order.len());
        }
    }

    pub fn len(&self) -> usize {
        self.calls.node_count()
    }

    pub fn node(&self, function: FunctionRef) -> Node {
        self.first_nodes[function.module] + function.id
    }

    pub fn kind(&self, node: Node) -> NodeKind {
        self.calls[NodeIndex::new(node)]
    }

    pub fn function(&self, node: Node) -> Option<FunctionRef> {
        if let NodeKind::Function(function) = self.kind(node) { Some(function) } else { None }
    }

    /// The outgoing edges of `node`, in reverse insertion order.
    pub fn calls(&self, node: Node) -> impl Iterator<Item = (Node, Origin)> {
        self.calls.edges(NodeIndex::new(node)).map(|call| (call.target().index(), *call.weight()))
    }

    pub fn callees(&self, node: Node) -> impl Iterator<Item = Node> {
        self.calls(node).map(|(callee, _)| callee)
    }

    pub fn callers(&self, node: Node) -> impl Iterator<Item = Node> {
        self.calls.neighbors_directed(NodeIndex::new(node), Direction::Incoming).map(NodeIndex::index)
    }

    /// The non-empty SCCs, callees before callers.
    pub fn components(&self) -> impl DoubleEndedIterator<Item = &[Node]> {
        (0..self.component_ends.len()).map(|index| {
            let start = index.checked_sub(1).map_or(0, |previous| self.component_ends[previous]);
            &self.order[start..self.component_ends[index]]
        })
    }

    pub fn is_cycle(&self, component: &[Node]) -> bool {
        component.len() > 1 || self.callees(component[0]).any(|callee| callee == component[0])
    }

    /// For each node, combines `node_value` of all reachable nodes, including itself, using `merge`.
    pub fn fold_reachable<T: Clone + Default>(
        &self,
        node_value: impl Fn(Node) -> T,
        merge: impl Fn(&mut T, &T),
    ) -> Vec<T> {
        let mut results = vec![T::default(); self.len()];
        for component in self.components() {
            let mut merged = T::default();
            for &node in component {
                merge(&mut merged, &node_value(node));
                self.callees(node).for_each(|callee| merge(&mut merged, &results[callee]));
            }
            component.iter().for_each(|&node| results[node].clone_from(&merged));
        }
        results
    }
}
