//! Propagates one quantity from callees to callers: the maximum for counts and flags, and for scratch the function's
//! frame plus the largest callee stack. An SCC counts as one function with its largest frame.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use serde::Serialize;
use smallvec::SmallVec;

use super::graph::{CallGraph, FunctionRef, Node, NodeKind};
use crate::ir::{Interval, Module, Quantity};
use crate::resolver::Origin;

/// How a function of a call chain is reached from its predecessor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum EdgeKind {
    /// The function is the first of the chain.
    Start,
    /// A direct call.
    Call,
    /// Calls within a call cycle.
    Cycle,
    /// An indirect call that may target the function.
    Pointer,
    /// Not a call: the function sets the module maximum, which the compiler assumes for indirect and external calls.
    ModuleMaximum,
}

/// The path from a queried function to the function that determines its count, or along its deepest stack.
pub(in crate::kernel) struct CallChain {
    pub entries: Vec<(FunctionRef, EdgeKind)>,
    /// Whether the path ends at a module maximum that no function accounts for.
    pub ends_at_maximum: bool,
}

/// A constant that the compiler computed as the maximum exclusive usage of `functions`.
#[derive(Clone, Debug)]
struct DerivedMaximum {
    functions: Vec<Node>,
    /// Preserves a constant that was raised manually above that maximum.
    lower_bound: i64,
}

#[derive(Clone, Copy, Debug, Default)]
struct InclusiveUsage {
    value: Interval,
    /// The node with the largest exclusive usage in the SCC or assumption.
    max_node: Node,
    /// The `(caller, callee)` edge that raises `value` above the exclusive usage of `max_node`.
    call: Option<(Node, Node)>,
    /// The last node of the chain that starts here.
    dominant_node: Node,
}

#[derive(Clone, Debug)]
pub(in crate::kernel) struct Propagation {
    graph: Arc<CallGraph>,
    pub quantity: Quantity,
    exclusive: Vec<Option<Interval>>,
    derived_maxima: HashMap<Node, DerivedMaximum>,
    /// The nodes whose inclusive usage is fixed at their exclusive usage, regardless of callees.
    overridden: HashSet<Node>,
    totals: Vec<InclusiveUsage>,
}

/// The maximum of the intervals in `items`, and the first item that attains it.
fn find_maximum<T>(items: impl Iterator<Item = (T, Interval)>) -> (Interval, Option<T>) {
    items.fold((Interval::ZERO, None), |(max, max_item), (item, value)| match max_item {
        None => (value, Some(item)),
        Some(_) => (max.maximum(value), if value.lower_bound() > max.lower_bound() { Some(item) } else { max_item }),
    })
}

impl Propagation {
    /// `totals` is empty until `compute_totals` is called.
    pub(super) fn new(graph: Arc<CallGraph>, quantity: Quantity, exclusive: Vec<Option<Interval>>) -> Propagation {
        let (derived_maxima, overridden, totals) = Default::default();
        Propagation { graph, quantity, exclusive, derived_maxima, overridden, totals }
    }

    pub fn graph(&self) -> &CallGraph {
        &self.graph
    }

    /// Makes `site` depend on the functions that determine the maximum of `module`, whose index is `module_index`.
    pub(super) fn add_module_maximum(&mut self, site: Node, module_index: usize, module: &Module) {
        let Some(reported) = module.maxima.known_value(self.quantity) else { return };
        let callable = module.functions.iter().filter(|(_, function)| function.is_defined && !function.is_kernel);
        let usages = callable
            .map(|(id, _)| self.graph.node(FunctionRef { module: module_index, id }))
            .filter_map(|node| Some((node, self.exclusive[node]?)));
        // The compiler excludes some functions, such as chain functions with dynamic VGPRs.
        let counted: Vec<_> = usages.filter(|(_, usage)| usage.upper_bound() <= reported).collect();
        let lower_bound = if counted.iter().any(|(_, usage)| usage.lower_bound() == reported) { 0 } else { reported };
        let functions = counted.into_iter().map(|(node, _)| node).collect();
        self.derived_maxima.insert(site, DerivedMaximum { functions, lower_bound });
    }

    /// For each `(literal, inclusive_nodes, functions)`, makes `literal` depend on the inclusive usage of
    /// `inclusive_nodes` and the exclusive usage of `functions`.
    pub(super) fn replace_literals(&mut self, literals: Vec<(Node, Vec<Node>, Vec<Node>)>) {
        let graph = Arc::make_mut(&mut self.graph);
        for (literal, inclusive_nodes, functions) in literals {
            inclusive_nodes.into_iter().for_each(|node| graph.add_call(literal, node, Origin::NONE));
            self.derived_maxima.insert(literal, DerivedMaximum { functions, lower_bound: 0 });
        }
        graph.compute_components();
        self.compute_totals();
    }

    /// Overrides the inclusive usage of `nodes` with `value`.
    pub fn override_usage(&mut self, nodes: &[Node], value: Interval) {
        for &node in nodes {
            self.exclusive[node] = Some(value);
            self.derived_maxima.remove(&node);
            self.overridden.insert(node);
        }
        self.compute_totals();
    }

    /// Returns a copy in which the exclusive usage of `node` is `exclusive`.
    pub fn with_exclusive(&self, node: Node, exclusive: Interval) -> Propagation {
        let mut changed = self.clone();
        changed.exclusive[node] = Some(exclusive);
        changed.compute_totals();
        changed
    }

    /// Adds `get_increment(node)` to the exclusive usage of each node.
    pub fn add_to_exclusive(&mut self, get_increment: impl Fn(Node) -> i64) {
        for (node, usage) in self.exclusive.iter_mut().enumerate() {
            *usage = usage.map(|usage| usage.saturating_add(Interval::from_constant(get_increment(node))));
        }
        self.compute_totals();
    }

    pub(super) fn compute_totals(&mut self) {
        let mut totals = vec![None::<InclusiveUsage>; self.graph.len()];
        for component in self.graph.components() {
            let total = self.compute_component_total(component, &totals);
            for &node in component {
                let exclusive = self.exclusive[node].filter(|_| self.overridden.contains(&node));
                let is_dominant = |exclusive: Interval| {
                    self.quantity != Quantity::Scratch && exclusive.lower_bound() >= total.value.lower_bound()
                };
                totals[node] = Some(match exclusive {
                    Some(value) => InclusiveUsage { value, max_node: node, call: None, dominant_node: node },
                    None if component.len() > 1 && self.exclusive[node].is_some_and(is_dominant) => {
                        InclusiveUsage { max_node: node, call: None, dominant_node: node, ..total }
                    }
                    None => total,
                });
            }
        }
        self.totals = totals.into_iter().map(Option::unwrap_or_default).collect();
    }

    /// `totals` must contain all callees of `component` outside the component itself.
    fn compute_component_total(&self, component: &[Node], totals: &[Option<InclusiveUsage>]) -> InclusiveUsage {
        let find_max =
            |nodes: &[Node]| find_maximum(nodes.iter().filter_map(|&node| Some((node, self.exclusive[node]?))));
        let (exclusive, max_node) = match self.derived_maxima.get(&component[0]) {
            Some(DerivedMaximum { functions, lower_bound }) => {
                let (usage, max_node) = find_max(functions);
                (usage.clamp_min(*lower_bound), max_node.filter(|_| usage.lower_bound() >= *lower_bound))
            }
            None => find_max(component),
        };
        let mut calls = SmallVec::<[_; 8]>::new();
        component.iter().for_each(|&node| calls.extend(self.graph.callees(node).map(|callee| (node, callee))));
        let (callee_usage, call) =
            find_maximum(calls.iter().rev().filter_map(|&call| Some((call, totals[call.1]?.value))));
        let is_callee_dominant = max_node.is_none() || callee_usage.lower_bound() > exclusive.lower_bound();
        let (value, call) = match self.quantity {
            _ if call.is_none() && self.quantity != Quantity::Recursion => (exclusive, None),
            Quantity::Scratch => {
                (exclusive.saturating_add(callee_usage), call.filter(|_| callee_usage.lower_bound() > 0))
            }
            Quantity::Recursion if self.graph.is_cycle(component) => (Interval::from_constant(1), None),
            _ => (exclusive.maximum(callee_usage), call.filter(|_| is_callee_dominant)),
        };
        let max_node = max_node.unwrap_or(component[0]);
        let dominant_node = call.and_then(|(_, callee)| totals[callee]).map_or(max_node, |callee| callee.dominant_node);
        InclusiveUsage { value, max_node, call, dominant_node }
    }

    /// Returns `None` if the module does not report the usage of `node`.
    pub fn exclusive(&self, node: Node) -> Option<Interval> {
        self.exclusive[node]
    }

    pub fn inclusive(&self, node: Node) -> Interval {
        self.totals[node].value
    }

    pub fn compute_callee_usage(&self, node: Node) -> Interval {
        self.graph.callees(node).map(|callee| self.inclusive(callee)).fold(Interval::ZERO, Interval::maximum)
    }

    /// The function whose exclusive usage determines the inclusive usage of `node`.
    pub fn dominant_function(&self, node: Node) -> Option<FunctionRef> {
        self.graph.function(self.totals[node].dominant_node)
    }

    pub fn is_overridden(&self, node: Node) -> bool {
        self.overridden.contains(&node)
    }

    pub fn has_overrides(&self) -> bool {
        !self.overridden.is_empty()
    }

    pub fn trace_chain(&self, start: Node) -> CallChain {
        let (mut entries, mut via, mut node) = (Vec::new(), EdgeKind::Start, start);
        loop {
            let InclusiveUsage { max_node, call, .. } = self.totals[node];
            let exit_node = call.filter(|_| self.quantity != Quantity::Scratch).map_or(max_node, |(caller, _)| caller);
            for member in [node].into_iter().chain((exit_node != node).then_some(exit_node)) {
                via = match self.graph.kind(member) {
                    NodeKind::Function(function) => {
                        entries.push((function, via));
                        EdgeKind::Cycle
                    }
                    NodeKind::IndirectCall => EdgeKind::Pointer,
                    NodeKind::ModuleMaximum(_) => EdgeKind::ModuleMaximum,
                    NodeKind::Literal => EdgeKind::Cycle,
                };
            }
            let Some((_, callee)) = call else {
                return CallChain { entries, ends_at_maximum: via == EdgeKind::ModuleMaximum };
            };
            if self.graph.function(exit_node).is_some() {
                via = EdgeKind::Call;
            }
            node = callee;
        }
    }
}
