//! The call graph that one module's resource symbols encode. Constants that the compiler derived from other functions
//! (the module maximum, and the literals that break call cycles) depend on those functions again, with equal values.

use std::slice;

use foldhash::{HashMap, HashSet};

use super::graph::{CallGraph, Node, NodeKind};
use super::propagation::Propagation;
use crate::ir::{Interval, Module, Quantity};

/// Tracing the literals of one cycle is quadratic, as in LLVM. After this many steps the rest remain literals.
const MAX_CYCLE_STEPS: usize = 20_000_000;

/// In the resulting graph, a function's `Node` equals its `FunctionId`.
pub(in crate::kernel) fn propagate_as_compiled(module: &Module, quantity: Quantity) -> Propagation {
    let mut graph = CallGraph::from_modules(slice::from_ref(module));
    let maximum = graph.add_node(NodeKind::ModuleMaximum(0));
    let mut exclusive: Vec<_> = module.functions.iter().map(|(_, function)| function.symbols.get(quantity)).collect();
    exclusive.push(module.maxima.get(quantity));
    let mut literals = HashMap::<Node, Node>::default();
    for (id, function) in module.functions.iter() {
        let Some((derivation, reported)) = function.find_derivation(quantity).zip(function.symbols.get_entry(quantity))
        else {
            continue;
        };
        exclusive[id] = Some(Interval::from_constant(derivation.exclusive));
        let callees = function.counted_callees(Some(quantity)).map(|call| call.callee);
        for callee in callees.chain(derivation.uses_module_maximum.then_some(maximum)) {
            exclusive[callee].get_or_insert(Interval::UNKNOWN);
            graph.add_call(id, callee, reported.origin);
        }
        if let Some(assumed) = derivation.assumed {
            let literal = graph.add_node(NodeKind::Literal);
            graph.add_call(id, literal, reported.origin);
            exclusive.push(Some(Interval::from_constant(assumed)));
            literals.insert(id, literal);
        }
    }
    graph.compute_components();
    let mut propagation = Propagation::new(graph.into(), quantity, exclusive);
    propagation.add_module_maximum(maximum, 0, module);
    propagation.compute_totals();
    if quantity.module_maximum_symbol().is_some() && !literals.is_empty() {
        trace_cycle_literals(&mut propagation, module, &literals);
    }
    propagation
}

/// For a call that would close a cycle, LLVM prints the largest constant reachable from the callee among the functions
/// already emitted. This links each literal to those constants and, like LLVM, ignores later functions.
fn trace_cycle_literals(propagation: &mut Propagation, module: &Module, literals: &HashMap<Node, Node>) {
    let (graph, quantity) = (propagation.graph(), propagation.quantity);
    let line = |node| match graph.kind(node) {
        NodeKind::Function(function) => {
            module.functions[function.id].symbols.get_entry(quantity).map_or(u32::MAX, |entry| entry.origin.line)
        }
        NodeKind::Literal => 0,
        _ => u32::MAX,
    };
    let last_lines = graph.fold_reachable(line, |last, line| *last = (*last).max(*line));
    let mut cycle_callers: Vec<(Node, Node)> = literals.iter().map(|(&caller, &literal)| (caller, literal)).collect();
    cycle_callers.sort_by_key(|&(caller, _)| line(caller));

    let (mut steps, mut traced) = (0, Vec::new());
    for (caller, literal) in cycle_callers {
        let counted: HashSet<Node> = graph.callees(caller).collect();
        let called = module.functions[caller].code.iter().flat_map(|code| &code.calls).map(|call| call.callee);
        let mut pending: Vec<Node> = called.filter(|callee| !counted.contains(callee)).collect();
        let (mut inclusive_nodes, mut exclusive_nodes) = (Vec::new(), Vec::new());
        let (mut visited, caller_line) = (HashSet::default(), line(caller));
        while let Some(next) = pending.pop().filter(|_| steps < MAX_CYCLE_STEPS) {
            steps += 1;
            if line(next) >= caller_line || !visited.insert(next) {
            } else if last_lines[next] < caller_line {
                inclusive_nodes.push(next);
            } else {
                exclusive_nodes.push(next);
                pending.extend(graph.callees(next));
            }
        }
        let inclusive = inclusive_nodes.iter().map(|&node| propagation.inclusive(node));
        let values = inclusive.chain(exclusive_nodes.iter().filter_map(|&node| propagation.exclusive(node)));
        // If the trace does not reproduce the literal, LLVM's rule did not generate it.
        if Some(values.fold(Interval::ZERO, Interval::maximum)) == propagation.exclusive(literal) {
            traced.push((literal, inclusive_nodes, exclusive_nodes));
        }
    }
    propagation.replace_literals(traced);
}
