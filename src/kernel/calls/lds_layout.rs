//! Link-time LDS layout, as in LLVM's prototype linker: each variable has one offset for all kernels, and the variables
//! reachable from more kernels are allocated first.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use foldhash::{HashMap, HashSet};

use super::graph::{CallGraph, Node};
use super::namespace::make_symbol_key;
use crate::ir::{Interval, Module};

/// Named barriers are declared as variables with this prefix, but occupy no LDS.
pub(in crate::kernel) const NAMED_BARRIER: &[u8] = b"__amdgpu_named_barrier";

/// A sorted, interned set: equal sets share one allocation.
type KernelSet = Rc<[Node]>;

#[derive(Default)]
struct KernelSetInterner {
    interned: HashSet<KernelSet>,
    /// Cached unions, keyed by the addresses of their operands.
    unions: HashMap<Vec<*const Node>, KernelSet>,
}

impl KernelSetInterner {
    fn union<'k>(&mut self, sets: impl Iterator<Item = &'k KernelSet>) -> KernelSet {
        let mut sets: Vec<&KernelSet> = sets.filter(|set| !set.is_empty()).collect();
        sets.sort_by_key(|set| set.as_ptr());
        sets.dedup_by_key(|set| set.as_ptr());
        if let [only] = sets[..] {
            return Rc::clone(only);
        }
        let operand_addresses: Vec<_> = sets.iter().map(|set| set.as_ptr()).collect();
        if let Some(union) = self.unions.get(&operand_addresses) {
            return Rc::clone(union);
        }
        let union = self.intern(sets.iter().flat_map(|set| set.iter().copied()).collect());
        self.unions.insert(operand_addresses, Rc::clone(&union));
        union
    }

    fn intern(&mut self, mut kernels: Vec<Node>) -> KernelSet {
        kernels.sort_unstable();
        kernels.dedup();
        let set = self.interned.get(&kernels[..]).cloned().unwrap_or_else(|| kernels.into());
        self.interned.insert(Rc::clone(&set));
        set
    }
}

/// Returns the LDS size of each kernel that reaches a linker-allocated variable. `fixed_lds` returns a kernel's size
/// without those variables, and `None` for other nodes.
pub(in crate::kernel) fn lay_out_lds(
    modules: &[Module],
    graph: &CallGraph,
    fixed_lds: impl Fn(Node) -> Option<Interval>,
) -> HashMap<Node, Interval> {
    let mut declared = HashMap::<_, (i64, i64)>::default();
    for module in modules {
        for variable in &module.lds_variables {
            // A module that only refers to a variable declares it with size 0.
            let (alignment, size) = declared.entry(make_symbol_key(module, &variable.name)).or_default();
            (*alignment, *size) = (variable.alignment.max(*alignment), variable.size.max(*size));
        }
    }
    let mut users = BTreeMap::<_, Vec<Node>>::new();
    for (node, func_ref) in (0..graph.len()).filter_map(|node| Some((node, graph.function(node)?))) {
        let used = modules[func_ref.module].functions[func_ref.id].link_info.iter().flat_map(|info| &info.lds_uses);
        used.filter(|name| !name.starts_with(NAMED_BARRIER))
            .for_each(|name| users.entry(make_symbol_key(&modules[func_ref.module], name)).or_default().push(node));
    }
    let mut sets = KernelSetInterner::default();
    let user_nodes = users.values().flatten().copied().collect();
    let reaching = compute_reaching_kernels(graph, user_nodes, |node| fixed_lds(node).is_some(), &mut sets);
    let mut find_kernels = |users: &[Node]| sets.union(users.iter().map(|&user| &reaching[user]));
    let mut variables =
        Vec::from_iter(users.iter().map(|(key, users)| (find_kernels(users), declared.get(key).copied())));
    variables.retain(|(_, variable)| variable.is_none_or(|(_, size)| size > 0));
    variables.sort_by_key(|(kernels, variable)| Reverse((kernels.len(), *variable)));

    let mut end_offsets = HashMap::<Node, Interval>::default();
    for group in variables.chunk_by(|a, b| Rc::ptr_eq(&a.0, &b.0)) {
        let kernels = &group[0].0;
        let starts =
            kernels.iter().filter_map(|&kernel| end_offsets.get(&kernel).copied().or_else(|| fixed_lds(kernel)));
        let start = starts.fold(Interval::ZERO, Interval::maximum);
        let end = group.iter().fold(start, |start, (_, variable)| match *variable {
            Some((alignment, size)) => start.round_up(alignment.max(1)).saturating_add(Interval::from_constant(size)),
            None => start.without_upper_bound(),
        });
        end_offsets.extend(kernels.iter().map(|&kernel| (kernel, end)));
    }
    end_offsets
}

/// For each transitive caller of `users`, returns the kernels from which it is reachable.
fn compute_reaching_kernels(
    graph: &CallGraph,
    users: HashSet<Node>,
    is_kernel: impl Fn(Node) -> bool,
    sets: &mut KernelSetInterner,
) -> Vec<KernelSet> {
    let (mut pending, mut ancestors) = (Vec::from_iter(users.iter().copied()), users);
    while let Some(node) = pending.pop() {
        pending.extend(graph.callers(node).filter(|&caller| ancestors.insert(caller)));
    }
    let mut reaching = vec![KernelSet::default(); graph.len()];
    for component in graph.components().rev().filter(|component| ancestors.contains(&component[0])) {
        let local_kernels = sets.intern(component.iter().copied().filter(|&node| is_kernel(node)).collect());
        let callers = component.iter().flat_map(|&node| graph.callers(node));
        let kernels = sets.union(callers.map(|caller| &reaching[caller]).chain([&local_kernels]));
        component.iter().for_each(|&node| reaching[node] = Rc::clone(&kernels));
    }
    reaching
}
