//! A function's exclusive resource usage, that is, without its callees.

use super::graph::{CallGraph, FunctionRef, Node};
use super::reachability::Reachability;
use crate::ir::{Function, Interval, Module, Quantity};
use crate::target::MAX_EXTRA_SGPRS;

/// The stack bytes that the compiler assumes for an indirect or external call before code object v5.
const ASSUMED_STACK_BYTES: i64 = 16384;

/// Returns `None` for a flag that the module does not report, and for a kernel's count that no compiler reports.
pub(super) fn compute_exclusive_usage(
    modules: &[Module],
    graph: &CallGraph,
    reachability: &[Reachability],
    node: Node,
    quantity: Quantity,
) -> Option<Interval> {
    let FunctionRef { module, id } = graph.function(node)?;
    let function = &modules[module].functions[id];
    if !function.is_defined {
        return Some(Interval::UNKNOWN);
    }
    let reported = read_link_info_usage(function, quantity).or_else(|| read_symbol_usage(function, quantity));
    let reported = reported.or_else(|| match quantity {
        Quantity::Scratch => infer_frame_size(modules, graph, reachability[node].has_external_call, node),
        _ => read_comment_usage(function, reachability[node].has_external_call, quantity),
    });
    let referenced = function.code.as_ref().zip(quantity.register_kind()).map(|(code, kind)| code.named(kind).count);
    match reported {
        Some(reported) => Some(referenced.map_or(reported, |referenced| reported.clamp_min(referenced))),
        None if function.is_kernel => None,
        None => count_code_usage(function, quantity),
    }
}

fn read_link_info_usage(function: &Function, quantity: Quantity) -> Option<Interval> {
    Some(function.link_info.as_ref()?.reported_values.get(quantity).unwrap_or(Interval::ZERO))
}

fn read_symbol_usage(function: &Function, quantity: Quantity) -> Option<Interval> {
    let Some(derivation) = function.find_derivation(quantity) else { return function.symbols.get(quantity) };
    // Cycle-breaking literals are placeholders for callees, so they are ignored if all callees are known.
    let has_traced_calls =
        function.code.as_ref().is_some_and(|code| !code.calls.is_empty() && code.indirect_call.is_none());
    let literal = derivation.assumed.filter(|_| !has_traced_calls && quantity != Quantity::Scratch);
    Some(Interval::from_constant(literal.map_or(derivation.exclusive, |literal| literal.max(derivation.exclusive))))
}

/// Comments of LLVM 19 and earlier include callees, which does not affect a maximum. With an external call they include
/// the module maximum, so only the instructions give the exclusive usage.
fn read_comment_usage(function: &Function, has_external_call: bool, quantity: Quantity) -> Option<Interval> {
    let kind = quantity.register_kind()?;
    let reported = match quantity {
        Quantity::NumberedSgprs => {
            function.get_comment_value(Quantity::Sgprs)?.saturating_sub(Interval::from_bounds(0, MAX_EXTRA_SGPRS))
        }
        _ => function.get_comment_value(quantity)?,
    };
    let Some(code) = function.instructions() else { return Some(reported) };
    let (referenced, is_complete) = (code.named(kind).count, code.names_all_registers() && !code.has_inline_assembly);
    let includes_module_maximum = has_external_call && code.indirect_call.is_none();
    Some(match (includes_module_maximum, is_complete) {
        (_, true) if includes_module_maximum || reported.contains(referenced) => Interval::from_constant(referenced),
        (true, _) => reported.without_lower_bound(),
        _ => reported,
    })
}

/// Comments report the inclusive stack size, so this subtracts the largest stack of a callee in the same module.
fn infer_frame_size(modules: &[Module], graph: &CallGraph, has_external_call: bool, node: Node) -> Option<Interval> {
    let module = graph.function(node)?.module;
    let stack = |node| {
        let function = graph.function(node).filter(|function| function.module == module)?;
        modules[module].functions[function.id].get_comment_value(Quantity::Scratch)
    };
    let inclusive_stack = stack(node)?;
    let callees = graph.callees(node).filter(|&callee| callee != node);
    let max_callee_stack = callees.filter_map(stack).fold(Interval::ZERO, Interval::maximum);
    let may_assume =
        has_external_call && modules[module].producer.code_object_version.is_none_or(|version| version < 5);
    let assumed_stack = Interval::from_bounds(0, if may_assume { ASSUMED_STACK_BYTES } else { 0 });
    Some(inclusive_stack.saturating_sub(max_callee_stack.maximum(assumed_stack)))
}

fn count_code_usage(function: &Function, quantity: Quantity) -> Option<Interval> {
    // A producer that reports a function's VGPRs omits only values that are 0.
    let is_reported = function.symbols.contains_key(Quantity::Vgprs) || function.comments.is_some();
    let code = function.instructions();
    let usage = match quantity.register_kind() {
        Some(kind) => code.map(|code| (code.named(kind).count, code.names_all_registers())),
        None if quantity == Quantity::Scratch => code.map(|code| (0, !code.accesses_stack)),
        None => return None,
    };
    let (lower_bound, is_exact) = usage.unwrap_or((0, false));
    Some(Interval::from_bounds(lower_bound, if is_exact || is_reported { lower_bound } else { i64::MAX }))
}
