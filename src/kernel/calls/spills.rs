//! Sums the spills of all functions reachable from a node, counting each function once.

use smallvec::SmallVec;

use super::graph::{CallGraph, Node};
use super::reachability::has_countable_spills;
use crate::ir::{Function, Module, Quantity};

/// The `[VGPR, SGPR]` spills detected in the instructions of `function`.
fn count_detected_spills(function: &Function) -> [i64; 2] {
    function.code.as_ref().map_or([0; 2], |code| [code.vgpr_spills.count, code.sgpr_spills(function.is_kernel).count])
}

/// The `[VGPR, SGPR]` spills of `function` without its callees. A kernel's spills are known only in compiler output.
pub(in crate::kernel) fn count_exclusive_spills(module: &Module, function: &Function) -> [Option<i64>; 2] {
    let is_countable = has_countable_spills(module, function)
        && (!function.is_kernel || (function.is_compiled() && !module.is_incomplete));
    let reported = |quantity| function.metadata.as_ref()?.known_value(quantity);
    let [vgprs, sgprs] = count_detected_spills(function).map(|count| is_countable.then_some(count));
    [reported(Quantity::VgprSpills).or(vgprs), reported(Quantity::SgprSpills).or(sgprs)]
}

/// The result is indexed by `Node`.
pub(super) fn sum_reachable_spills(modules: &[Module], graph: &CallGraph) -> Vec<[i64; 2]> {
    let spills = |&node: &Node| {
        let function = graph.function(node).map(|func_ref| &modules[func_ref.module].functions[func_ref.id]);
        function.filter(|function| !function.is_kernel).map_or([0; 2], count_detected_spills)
    };
    sum_reachable_counts(graph, |nodes| nodes.iter().map(spills).fold([0; 2], add_counts))
}

/// For each node, sums `get_counts` over the SCCs that it reaches, counting each SCC once.
pub(super) fn sum_reachable_counts(graph: &CallGraph, get_counts: impl Fn(&[Node]) -> [i64; 2]) -> Vec<[i64; 2]> {
    let exclusive: Vec<[i64; 2]> = graph.components().map(get_counts).collect();
    if exclusive.iter().all(|spills| *spills == [0; 2]) {
        return vec![[0; 2]; graph.len()];
    }
    let mut component_of = vec![0; graph.len()];
    graph.components().zip(0..).for_each(|(nodes, index)| nodes.iter().for_each(|&node| component_of[node] = index));
    let paths = SpillGraph::new(graph, &component_of, &exclusive);
    let is_shared = paths.find_shared_components();
    let unshared = |(&counts, &is_shared)| if is_shared { [0; 2] } else { counts };
    let mut sums: Vec<[i64; 2]> = exclusive.iter().zip(&is_shared).map(unshared).collect();
    for (callee, callers) in paths.callers.iter().enumerate() {
        callers.iter().for_each(|&caller| sums[caller] = add_counts(sums[caller], sums[callee]));
    }
    let shared = exclusive.into_iter().enumerate().filter(|&(index, counts)| is_shared[index] && counts != [0; 2]);
    paths.add_shared_spills(&Vec::from_iter(shared), &mut sums);
    component_of.into_iter().map(|index| sums[index]).collect()
}

/// The edges between SCCs that lead to a spill. A callee's index is lower than its callers'.
struct SpillGraph {
    callers: Vec<SmallVec<[usize; 2]>>,
    /// Whether each SCC has more than one such outgoing edge.
    forks: Vec<bool>,
}

impl SpillGraph {
    fn new(graph: &CallGraph, component_of: &[usize], exclusive: &[[i64; 2]]) -> SpillGraph {
        let mut paths =
            SpillGraph { callers: vec![SmallVec::new(); exclusive.len()], forks: vec![false; exclusive.len()] };
        let mut leads_to_spill = vec![false; exclusive.len()];
        for (caller, nodes) in graph.components().enumerate() {
            let mut count = 0;
            for callee in nodes.iter().flat_map(|&node| graph.callees(node)).map(|node| component_of[node]) {
                if leads_to_spill[callee] && paths.callers[callee].last() != Some(&caller) {
                    paths.callers[callee].push(caller);
                    count += 1;
                }
            }
            (leads_to_spill[caller], paths.forks[caller]) = (count > 0 || exclusive[caller] != [0; 2], count > 1);
        }
        paths
    }

    /// For each SCC, whether some caller may reach it along two paths. The spills of the other SCCs can be summed.
    fn find_shared_components(&self) -> Vec<bool> {
        let [mut is_after_fork, mut is_shared] = [(); 2].map(|()| vec![false; self.callers.len()]);
        for (callee, callers) in self.callers.iter().enumerate().rev() {
            is_after_fork[callee] = callers.iter().any(|&caller| self.forks[caller] || is_after_fork[caller]);
            is_shared[callee] =
                (is_after_fork[callee] && callers.len() > 1) || callers.iter().any(|&caller| is_shared[caller]);
        }
        is_shared
    }

    /// Adds each of `components` once to the sum of each transitive caller, in 64-bit bitsets.
    fn add_shared_spills(&self, components: &[(usize, [i64; 2])], sums: &mut [[i64; 2]]) {
        let mut sets = vec![0u64; sums.len()];
        for chunk in components.chunks(64) {
            chunk.iter().zip(0..).for_each(|(&(index, _), bit)| sets[index] = 1 << bit);
            let by_byte: Vec<_> = chunk.chunks(8).map(compute_subset_sums).collect();
            for callee in chunk[0].0..sets.len() {
                let set @ 1.. = std::mem::take(&mut sets[callee]) else { continue };
                let parts = by_byte.iter().zip(set.to_le_bytes()).map(|(sums, byte)| sums[usize::from(byte)]);
                sums[callee] = parts.fold(sums[callee], add_counts);
                self.callers[callee].iter().for_each(|&caller| sets[caller] |= set);
            }
        }
    }
}

fn add_counts(a: [i64; 2], b: [i64; 2]) -> [i64; 2] {
    [a[0].saturating_add(b[0]), a[1].saturating_add(b[1])]
}

/// The result is indexed by a bitmask over `components`.
fn compute_subset_sums(components: &[(usize, [i64; 2])]) -> Vec<[i64; 2]> {
    components.iter().fold(vec![[0; 2]], |subsets, &(_, spills)| {
        subsets.iter().copied().chain(subsets.iter().map(|&sum| add_counts(sum, spills))).collect()
    })
}
