//! The link-time call graph, built from instructions, link info and the compiler's resource symbols.

use std::sync::{Arc, OnceLock};

use foldhash::{HashMap, HashSet};

use super::exclusive_usage::compute_exclusive_usage;
use super::graph::{CallGraph, FunctionRef, Node, NodeKind};
use super::namespace::{Namespace, Scope, SymbolKey, make_symbol_key};
use super::propagation::Propagation;
use super::reachability::{Reachability, compute_reachability};
use super::spills;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::ir::{Call, Function, Module, Quantity};
use crate::isa::RegisterKind;
use crate::kernel::error::KernelError;
use crate::parallel;
use crate::resolver::Origin;
use crate::text::truncate_for_message;

/// The type id of an indirect call that may target any address-taken function.
const ANY_TYPE: &[u8] = b"*";
const PARALLEL_NODE_THRESHOLD: usize = 2000;

/// The call graph of a set of modules, and the per-node results that depend only on it.
#[derive(Clone, Debug, Default)]
pub(in crate::kernel) struct CallAnalysis {
    pub graph: Arc<CallGraph>,
    /// Definitions that another module overrides, and duplicate kernels in a searched directory.
    pub overridden: HashSet<FunctionRef>,
    /// Indexed by `Node`.
    pub reachability: Vec<Reachability>,
    /// The `[VGPR, SGPR]` spill counts of all non-kernel functions reachable from each node.
    pub spills: Vec<[i64; 2]>,
    register_cache: OnceLock<[Propagation; 3]>,
}

impl CallAnalysis {
    pub fn new(modules: &[Module], scope: Scope, diagnostics: &mut Diagnostics) -> CallAnalysis {
        let mut builder = CallGraphBuilder {
            modules,
            namespace: Namespace::new(modules, scope),
            graph: CallGraph::from_modules(modules),
            indirect_nodes: HashMap::default(),
            last_caller: Vec::new(),
        };
        let mut overridden = HashSet::default();
        for (module, contents) in modules.iter().enumerate() {
            let mut maximum = None;
            builder.last_caller = vec![None; contents.functions.len()];
            for (id, function) in contents.functions.iter() {
                let func_ref = FunctionRef { module, id };
                builder.add_indirect_target(func_ref, function);
                if function.is_defined {
                    let definition = builder.namespace.find_definition(func_ref).ok();
                    overridden.extend(definition.filter(|&definition| definition != func_ref).and(Some(func_ref)));
                    builder.add_calls(func_ref, &mut maximum, diagnostics);
                }
            }
        }
        let mut graph = builder.graph;
        graph.compute_components();
        let (reachability, spills) = parallel::join(
            graph.len() > PARALLEL_NODE_THRESHOLD,
            || compute_reachability(modules, &graph, scope == Scope::Program),
            || spills::sum_reachable_spills(modules, &graph),
        );
        CallAnalysis { graph: graph.into(), overridden, reachability, spills, register_cache: OnceLock::new() }
    }

    pub fn propagate(&self, modules: &[Module], quantity: Quantity) -> Propagation {
        let exclusive = (0..self.graph.len())
            .map(|node| compute_exclusive_usage(modules, &self.graph, &self.reachability, node, quantity))
            .collect();
        let mut propagation = Propagation::new(Arc::clone(&self.graph), quantity, exclusive);
        for node in 0..self.graph.len() {
            if let NodeKind::ModuleMaximum(module) = self.graph.kind(node) {
                propagation.add_module_maximum(node, module, &modules[module]);
            }
        }
        propagation.compute_totals();
        propagation
    }

    /// Calls `propagate` for each of `quantities`, in parallel if the graph is large.
    pub fn propagate_each(&self, modules: &[Module], quantities: &[Quantity]) -> Vec<Propagation> {
        let serial_limit = if self.graph.len() > PARALLEL_NODE_THRESHOLD { 1 } else { quantities.len() };
        parallel::map(quantities, serial_limit, |&quantity| self.propagate(modules, quantity))
    }

    /// For each node, the sum of the frame sizes of the reachable functions that are in a call cycle.
    pub fn sum_recursive_frames(&self, modules: &[Module]) -> Vec<i64> {
        let get_frame_size = |&node: &Node| {
            let frame = compute_exclusive_usage(modules, &self.graph, &self.reachability, node, Quantity::Scratch);
            frame.map_or(0, |frame| frame.lower_bound().max(0))
        };
        let sums = spills::sum_reachable_counts(&self.graph, |nodes| {
            let recursive_nodes = if self.graph.is_cycle(nodes) { nodes } else { &[] };
            [recursive_nodes.iter().map(get_frame_size).fold(0, i64::saturating_add), 0]
        });
        sums.into_iter().map(|[bytes, _]| bytes).collect()
    }

    /// For each node, the sum of the loop overheads of the reachable functions that are not kernels.
    pub fn sum_loop_overheads(&self, modules: &[Module]) -> Vec<i64> {
        let get_overhead = |&node: &Node| {
            let function = self.graph.function(node).map(|func_ref| &modules[func_ref.module].functions[func_ref.id]);
            function.and_then(|function| function.code.as_ref()).map_or(0, |code| i64::from(code.loop_overhead))
        };
        let sums = spills::sum_reachable_counts(&self.graph, |nodes| [nodes.iter().map(get_overhead).sum(), 0]);
        sums.into_iter().map(|[count, _]| count).collect()
    }

    /// The cached propagation of the register count of `kind`.
    pub fn get_register_propagation(&self, modules: &[Module], kind: RegisterKind) -> &Propagation {
        let propagate = |kind| self.propagate(modules, Quantity::from_register_kind(kind));
        &self.register_cache.get_or_init(|| RegisterKind::GENERAL.map(propagate))[kind as usize]
    }
}

struct CallGraphBuilder<'m> {
    modules: &'m [Module],
    namespace: Namespace<'m>,
    graph: CallGraph,
    /// The indirect-call node of each type id.
    indirect_nodes: HashMap<SymbolKey<'m>, Node>,
    /// The last caller of each function of the current module, to avoid duplicate edges.
    last_caller: Vec<Option<Node>>,
}

impl<'m> CallGraphBuilder<'m> {
    fn get_or_add_indirect_node(&mut self, module: usize, type_id: &'m [u8]) -> Node {
        let (gpu, _, type_id) = make_symbol_key(&self.modules[module], type_id);
        *self.indirect_nodes.entry((gpu, None, type_id)).or_insert_with(|| self.graph.add_node(NodeKind::IndirectCall))
    }

    fn add_indirect_target(&mut self, func_ref: FunctionRef, function: &'m Function) {
        let declared_type = function.link_info.as_ref().and_then(|info| info.type_id.as_deref());
        for type_id in declared_type.into_iter().chain(function.is_address_taken.then_some(ANY_TYPE)) {
            let can_be_called = |target: &FunctionRef| {
                let target = &self.modules[target.module].functions[target.id];
                target.is_defined && !target.is_kernel
            };
            if let Some(target) = self.namespace.resolve(func_ref).ok().filter(can_be_called) {
                let pointer = self.get_or_add_indirect_node(func_ref.module, type_id);
                self.graph.add_call(pointer, self.graph.node(target), function.origin);
            }
        }
    }

    fn add_calls(&mut self, func_ref: FunctionRef, maximum: &mut Option<Node>, diagnostics: &mut Diagnostics) {
        let (module, caller) = (&self.modules[func_ref.module], self.graph.node(func_ref));
        let function = &module.functions[func_ref.id];
        let (mut calls, untyped) = collect_calls(module, function);
        calls.retain(|call| self.last_caller[call.callee].replace(caller) != Some(caller));
        for Call { callee, origin } in calls {
            let name = FunctionRef { id: callee, ..func_ref };
            let callee = self.namespace.resolve(name).unwrap_or_else(|_| {
                let error = KernelError::MultipleDefinitions(truncate_for_message(module.functions.name(callee)));
                diagnostics.push(Diagnostic::at_line(module.sources.file(origin), origin.line, error));
                name
            });
            self.graph.add_call(caller, self.graph.node(callee), origin);
        }
        let typed_calls = function.link_info.iter().flat_map(|info| &info.indirect_calls);
        let typed_calls = typed_calls.map(|(type_id, origin)| (&**type_id, *origin));
        for (type_id, origin) in typed_calls.chain(untyped.map(|origin| (ANY_TYPE, origin))) {
            let pointer = self.get_or_add_indirect_node(func_ref.module, type_id);
            self.graph.add_call(caller, pointer, origin);
        }
        // The targets of an untyped call are unknown, so it keeps the module maximum that the compiler assumed.
        if let Some(origin) = untyped.filter(|_| find_module_maximum_use(function).is_some()) {
            let maximum = *maximum.get_or_insert_with(|| self.graph.add_node(NodeKind::ModuleMaximum(func_ref.module)));
            self.graph.add_call(caller, maximum, origin);
        }
    }
}

/// The first line on which the compiler uses the module maximum for `function`.
fn find_module_maximum_use(function: &Function) -> Option<Origin> {
    let derivation = function.derivations.iter().find(|derivation| derivation.uses_module_maximum)?;
    Some(function.symbols.get_entry(derivation.quantity)?.origin)
}

/// Returns the direct calls, and the origin of the first indirect call without a type id.
fn collect_calls(module: &Module, function: &Function) -> (Vec<Call>, Option<Origin>) {
    if let Some(info) = &function.link_info {
        return (info.calls.clone(), None);
    }
    let (traced, untraced, indirect) = match &function.code {
        Some(code) => (&code.calls[..], &code.untraced[..], code.indirect_call),
        None => (&[][..], &[][..], None),
    };
    let mut calls: Vec<Call> = traced.iter().copied().chain(function.counted_callees(None)).collect();
    // Resource symbols take precedence over an untraced call. They do not distinguish indirect from external calls, so
    // the instructions determine that.
    let maximum_use = find_module_maximum_use(function);
    let derived_flag = function.find_derivation(Quantity::IndirectCall).map(|flag| flag.exclusive);
    let indirect_flag = derived_flag.or(function.symbols.known_value(Quantity::IndirectCall)).unwrap_or(0);
    if maximum_use.is_none() && function.symbols.contains_key(Quantity::Recursion) && indirect_flag == 0 {
        return (calls, None);
    }
    if !traced.is_empty() || indirect.is_some() {
        calls.extend(untraced.iter().filter(|call| module.functions[call.callee].is_defined));
    }
    (calls, indirect.or(maximum_use.filter(|_| traced.is_empty())))
}
