//! Spills, unresolved calls and dynamic stack growth among a function's transitive callees.

use std::cmp::Reverse;

use foldhash::HashSet;

use super::explanation::{GrowthReason, SpillingFunction, StackGrowth, UnresolvedCall};
use crate::ir::{Quantity, SourceLocation};
use crate::kernel::calls::FunctionRef;
use crate::kernel::program::Image;
use crate::names::demangle;
use crate::resolver::Origin;
use crate::target::descriptor::Field;

pub(super) struct ReachableFunctions<'i> {
    image: &'i Image,
    /// In breadth-first order, starting with the function itself.
    pub functions: Vec<FunctionRef>,
}

/// The first indirect or external call of `caller`. `is_certain` means that its resource symbols imply such a call.
pub(super) fn find_unresolved_call(image: &Image, caller: FunctionRef, is_certain: bool) -> Option<UnresolvedCall> {
    let (module, function) = (image.module(caller), image.function(caller));
    let (code, info) = (function.code.as_ref(), function.link_info.as_ref());
    let typed_origin = info.and_then(|info| info.indirect_calls.first()).map(|call| call.1);
    let indirect_origin = typed_origin.or(code.and_then(|code| code.indirect_call));
    let mut calls = code.into_iter().flat_map(|code| &code.calls).chain(info.into_iter().flat_map(|info| &info.calls));
    let external = calls.find(|call| !module.functions[call.callee].is_defined);
    let external = external.filter(|_| !(image.is_linked() && indirect_origin.is_some()));
    let origin = external.map(|call| call.origin).or(indirect_origin).or(is_certain.then_some(function.origin))?;
    let SourceLocation { file, line } = module.sources.get_location(origin);
    let callee = external.map(|call| image.format_name(FunctionRef { id: call.callee, ..caller }));
    Some(UnresolvedCall { caller: image.format_name(caller), callee, file, line })
}

impl<'i> ReachableFunctions<'i> {
    pub fn new(image: &'i Image, start: FunctionRef) -> ReachableFunctions<'i> {
        let (graph, mut nodes, mut next) = (&image.calls.graph, vec![image.node(start)], 0);
        let mut visited = HashSet::from_iter(nodes.clone());
        while let Some(&node) = nodes.get(next) {
            let previous_len = nodes.len();
            nodes.extend(graph.callees(node).filter(|&callee| visited.insert(callee)));
            nodes[previous_len..].reverse();
            next += 1;
        }
        let functions = nodes.into_iter().filter_map(|node| graph.function(node));
        let functions = functions.filter(|&func_ref| image.function(func_ref).is_defined).collect();
        ReachableFunctions { image, functions }
    }

    pub fn collect_spilling_functions(&self) -> Vec<SpillingFunction> {
        let describe_spills = |&func_ref: &FunctionRef| {
            let function = self.image.function(func_ref);
            let [vgpr_spills, sgpr_spills] =
                self.image.count_exclusive_spills(func_ref).map(|count| count.unwrap_or(0));
            let code = function.code.as_ref();
            let first = code.and_then(|code| code.vgpr_spills.first.or(code.sgpr_spills(function.is_kernel).first));
            (vgpr_spills > 0 || sgpr_spills > 0).then(|| {
                let (name, origin) = (self.image.format_name(func_ref), first.unwrap_or(function.origin));
                let SourceLocation { file, line } = self.image.module(func_ref).sources.get_location(origin);
                SpillingFunction { demangled: demangle(&name), name, vgpr_spills, sgpr_spills, file, line }
            })
        };
        let mut spilling = Vec::from_iter(self.functions.iter().filter_map(describe_spills));
        spilling.sort_by_key(|function| Reverse((function.vgpr_spills, function.sgpr_spills)));
        spilling
    }

    /// The first call, in breadth-first order, to code outside the inputs.
    pub fn find_first_unresolved_call(&self) -> Option<UnresolvedCall> {
        let (image, graph) = (self.image, &self.image.calls.graph);
        let is_unresolved = |node| match graph.function(node) {
            Some(callee) => !image.function(callee).is_defined,
            None => image.calls.reachability[node].has_unresolved_indirect_call,
        };
        let mut callers = self.functions.iter().filter(|&&caller| graph.callees(image.node(caller)).any(is_unresolved));
        callers.find_map(|&func_ref| find_unresolved_call(self.image, func_ref, true))
    }

    pub fn find_stack_growth(&self) -> StackGrowth {
        let (image, graph) = (self.image, &self.image.calls.graph);
        let growth = |reason, func_ref: FunctionRef, callee, origin: Origin| {
            let SourceLocation { file, line } = image.module(func_ref).sources.get_location(origin);
            StackGrowth { reason, function: image.format_name(func_ref), callee, file, line }
        };
        let mut cycle_of = vec![None; graph.len()];
        for (index, component) in graph.components().enumerate().filter(|(_, component)| graph.is_cycle(component)) {
            component.iter().for_each(|&node| cycle_of[node] = Some(index));
        }
        let find_call_growth = |&func_ref: &FunctionRef| {
            // The linker resolves external calls, unless the compiler has already assumed a value for them.
            if let Some(UnresolvedCall { caller, callee, file, line }) = find_unresolved_call(image, func_ref, false)
                && (image.function(func_ref).link_info.is_none() || image.reachability(func_ref).has_uncounted_spills)
            {
                return Some(StackGrowth {
                    reason: GrowthReason::UnresolvedCall,
                    function: caller,
                    callee,
                    file,
                    line,
                });
            }
            let node = image.node(func_ref);
            let cycle = cycle_of[node]?;
            let (callee, origin) = graph.calls(node).find(|&(callee, _)| cycle_of[callee] == Some(cycle))?;
            let callee = graph.function(callee).map(|callee| image.format_name(callee));
            Some(growth(GrowthReason::Recursion, func_ref, callee, origin))
        };
        let find_flag_growth = |(flag, reason)| {
            let flags = image.get_propagation(flag);
            let func_ref = self.functions.iter().rev().copied().find(|&func_ref| {
                flags.exclusive(image.node(func_ref)).is_some_and(|exclusive| exclusive.lower_bound() > 0)
            })?;
            let function = image.function(func_ref);
            let origin = function.symbols.get_entry(flag).map_or(function.origin, |reported| reported.origin);
            Some(growth(reason, func_ref, None, origin))
        };
        let flags = [
            (Quantity::DynamicStack, GrowthReason::DynamicAlloca),
            (Quantity::Recursion, GrowthReason::PossibleRecursion),
        ];
        let call_growth = self.functions.iter().find_map(find_call_growth);
        call_growth.or_else(|| flags.into_iter().find_map(find_flag_growth)).unwrap_or_else(|| {
            let (start, function) = (self.functions[0], image.function(self.functions[0]));
            let origin = function.descriptor.as_ref().map(|descriptor| descriptor.get_origin(Field::UsesDynamicStack));
            growth(GrowthReason::Declared, start, None, origin.unwrap_or(function.origin))
        })
    }
}
