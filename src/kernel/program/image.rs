//! A set of modules that share one call graph, and the resource usage of their functions.

use std::sync::OnceLock;

use foldhash::HashMap;

use super::loaded_input::ModuleContext;
use crate::diagnostic::Diagnostics;
use crate::ir::{Code, Function, Interval, Module, Quantity, Stage, hash_number};
use crate::kernel::calls::{
    CallAnalysis, FunctionRef, Node, Propagation, Reachability, Scope, count_exclusive_spills, lay_out_lds,
    propagate_as_compiled,
};
use crate::kernel::config::Budget;
use crate::kernel::resources::{Launch, OccupancyAnalysis, Resources, UsageLookup, rederive_resources};
use crate::names::format_symbol;
use crate::target::Agprs;
use crate::text::text_of;

/// The quantities that a linker propagates from callees to callers.
const LINKED_QUANTITIES: [Quantity; 8] = [
    Quantity::Vgprs,
    Quantity::Agprs,
    Quantity::NumberedSgprs,
    Quantity::Scratch,
    Quantity::Vcc,
    Quantity::FlatScratch,
    Quantity::DynamicStack,
    Quantity::Recursion,
];

/// One module, a group of modules that call each other, or with `--link` all modules.
#[derive(Clone, Debug, Default)]
pub(in crate::kernel) struct Image {
    pub modules: Vec<Module>,
    /// Parallel to `modules`.
    pub contexts: Vec<ModuleContext>,
    pub scope: Scope,
    pub calls: CallAnalysis,
    pub(super) budgets: HashMap<FunctionRef, Budget>,
    /// The quantities that linking or an override has recomputed.
    pub(super) recomputed: Vec<Propagation>,
    /// The original of each module that an override caused to be reparsed, keyed by module index.
    pub(super) original_modules: HashMap<usize, Image>,
    /// The unresolved symbols in the expressions of overrides.
    pub(super) unresolved_symbols: Vec<String>,
    /// The LDS size of each kernel that uses linker-allocated variables.
    lds: HashMap<Node, Interval>,
    /// For each node, one reachable callee that other inputs define and that cannot be resolved.
    unfollowed_callees: Vec<Option<String>>,
    /// Stack sizes that include the possible targets of indirect calls.
    call_stacks: OnceLock<Propagation>,
    /// Stack sizes that also include each function's largest run-time `alloca` of constant size.
    alloca_stacks: OnceLock<Propagation>,
    /// Both are indexed by `Node`.
    recursive_frames: OnceLock<Vec<i64>>,
    loop_overheads: OnceLock<Vec<i64>>,
}

impl Image {
    pub(super) fn new(
        modules: Vec<Module>,
        contexts: Vec<ModuleContext>,
        scope: Scope,
        diagnostics: &mut Diagnostics,
    ) -> Image {
        // Without `--link`, multiple definitions of a callee only make its callers indeterminate.
        let mut ignored = Diagnostics::default();
        let calls =
            CallAnalysis::new(&modules, scope, if scope == Scope::Program { diagnostics } else { &mut ignored });
        let mut image = Image { calls, modules, contexts, scope, ..Image::default() };
        image.unfollowed_callees = image.find_unfollowed_callees();
        if image.is_linked() {
            image.recomputed = image.calls.propagate_each(&image.modules, &LINKED_QUANTITIES);
        }
        if scope == Scope::Program {
            let fixed_lds = |node| {
                let func_ref = image.calls.graph.function(node)?;
                image.is_kernel(func_ref).then(|| image.compute_reported_resources(func_ref).lds)
            };
            image.lds = lay_out_lds(&image.modules, &image.calls.graph, fixed_lds);
        }
        image
    }

    pub fn from_module(module: Module, context: ModuleContext) -> Image {
        Image::new(vec![module], vec![context], Scope::Module, &mut Diagnostics::default())
    }

    /// Whether resource usage is propagated across modules.
    pub fn is_linked(&self) -> bool {
        self.scope != Scope::Module
    }

    fn find_unfollowed_callees(&self) -> Vec<Option<String>> {
        if self.contexts.iter().all(|context| context.unfollowed_callees.is_empty()) {
            return Vec::new();
        }
        let mut by_node = HashMap::default();
        for (module, (contents, context)) in self.modules.iter().zip(&self.contexts).enumerate() {
            for name in &context.unfollowed_callees {
                // Code that is not decoded does not show which function it calls.
                let makes_call = |code: &Code| {
                    code.calls.iter().any(|call| contents.functions.name(call.callee) == &**name)
                        || (code.indirect_call.is_some() && !code.has_instructions)
                };
                let callers =
                    contents.functions.iter().filter(|(_, caller)| caller.code.as_deref().is_some_and(makes_call));
                by_node.extend(callers.map(|(id, _)| (self.node(FunctionRef { module, id }), format_symbol(name))));
            }
        }
        let graph = &self.calls.graph;
        graph.fold_reachable(|node| by_node.get(&node).cloned(), |all, next| *all = all.take().or(next.clone()))
    }

    /// A callee of the function that other inputs define, ambiguously or in a code object.
    pub fn get_unfollowed_callee(&self, func_ref: FunctionRef) -> Option<&str> {
        self.unfollowed_callees.get(self.node(func_ref))?.as_deref()
    }

    /// The deepest stack through all callees that the inputs contain, for a kernel whose descriptor omits some of them.
    pub fn compute_call_stack(&self, func_ref: FunctionRef) -> Option<i64> {
        let is_assembly = self.module(func_ref).stage == Stage::Assembly;
        let propagate = || {
            let mut stacks = self.calls.propagate(&self.modules, Quantity::Scratch);
            for function in self.functions() {
                let (node, compiled) = (self.node(function), self.function(function).symbols.get(Quantity::Scratch));
                let bound = self.recomputed(Quantity::Scratch).filter(|changed| changed.is_overridden(node));
                let value = bound.and_then(|changed| changed.exclusive(node));
                if let Some(value) = value.filter(|&value| Some(value) != compiled) {
                    stacks.override_usage(&[node], value);
                }
            }
            stacks
        };
        (is_assembly && self.is_kernel(func_ref) && self.reachability(func_ref).has_external_call)
            .then(|| self.call_stacks.get_or_init(propagate).inclusive(self.node(func_ref)).lower_bound())
    }

    /// The deepest stack of a kernel with the run-time `alloca`s of constant size. `None` if it reaches none, and before
    /// code object version 5, where the descriptor includes an assumed size for them.
    pub fn compute_alloca_stack(&self, func_ref: FunctionRef, resources: &Resources) -> Option<i64> {
        let is_assumed = self.module(func_ref).producer.code_object_version.is_some_and(|version| version < 5);
        let has_constant_size = self.reachability(func_ref).allocas.max_size > 0 && !is_assumed;
        let target = resources.target.filter(|_| has_constant_size && resources.dynamic_stack.lower_bound() > 0)?;
        let get_size = |node| {
            let code = self.function(self.calls.graph.function(node)?).code.as_ref()?;
            Some(i64::from(code.allocas.max_size / target.wavefront_size()))
        };
        if self.context(func_ref).is_binary {
            // A binary records no frame size but that of the kernel with its callees.
            let size = get_size(self.node(func_ref)).filter(|_| !self.makes_calls(func_ref))?;
            return Some(resources.scratch.lower_bound().saturating_add(size));
        }
        let propagate = || {
            let mut stacks = self.calls.propagate(&self.modules, Quantity::Scratch);
            stacks.add_to_exclusive(|node| get_size(node).unwrap_or(0));
            stacks
        };
        Some(self.alloca_stacks.get_or_init(propagate).inclusive(self.node(func_ref)).lower_bound())
    }

    /// The summed frame sizes of the recursive functions that a kernel in assembly reaches. The deepest stack counts
    /// only the largest frame of a cycle, and only once, so it can hide their growth. `None` for a fixed stack.
    pub fn compute_recursive_frames(&self, func_ref: FunctionRef, resources: &Resources) -> Option<i64> {
        if self.context(func_ref).is_binary || !self.is_kernel(func_ref) || !self.makes_calls(func_ref) {
            return None;
        }
        let sums = self.recursive_frames.get_or_init(|| self.calls.sum_recursive_frames(&self.modules));
        Some(sums[self.node(func_ref)]).filter(|&bytes| bytes > 0 || resources.dynamic_stack.lower_bound() > 0)
    }

    /// The loop overhead of the functions that a kernel reaches. `None` if that is 0, and for any other function.
    pub fn compute_callee_loop_overhead(&self, func_ref: FunctionRef) -> Option<i64> {
        let get_sum =
            || self.loop_overheads.get_or_init(|| self.calls.sum_loop_overheads(&self.modules))[self.node(func_ref)];
        (self.is_kernel(func_ref) && self.makes_calls(func_ref)).then(get_sum).filter(|&count| count > 0)
    }

    /// The checksum of what determines the part of a kernel's stack that has no known size. `None` for a fixed stack.
    pub fn compute_stack_checksum(&self, func_ref: FunctionRef, resources: &Resources) -> Option<u32> {
        let Reachability { allocas, constant_checksum, has_external_call, .. } = *self.reachability(func_ref);
        let is_dynamic = resources.dynamic_stack.lower_bound() > 0;
        // The frames of a binary's callees are recorded only optionally, so their code stands for them.
        let (module, has_hidden_frames) =
            (self.module(func_ref), self.context(func_ref).is_binary && self.makes_calls(func_ref));
        let parts = [
            (true, allocas.checksum),
            (allocas.is_untraced, constant_checksum),
            (self.compute_alloca_stack(func_ref, resources).is_none(), hash_number(allocas.max_size.into())),
            ((has_external_call || has_hidden_frames) && is_dynamic, module.callee_frame_checksum),
            (has_hidden_frames && is_dynamic, self.compute_callee_checksum(func_ref).unwrap_or(0)),
        ];
        let checksum = parts.iter().filter(|(applies, _)| *applies).fold(0u32, |sum, part| sum.wrapping_add(part.1));
        (is_dynamic || (checksum != 0 && module.producer.is_compiler)).then_some(checksum)
    }

    /// The checksum of a binary's code outside kernels, and of which of those functions `func_ref` reaches.
    pub fn compute_callee_checksum(&self, func_ref: FunctionRef) -> Option<u32> {
        Some(self.module(func_ref).callee_checksum?.wrapping_add(self.reachability(func_ref).callee_hash))
    }

    fn makes_calls(&self, func_ref: FunctionRef) -> bool {
        self.calls.graph.callees(self.node(func_ref)).next().is_some()
    }

    pub fn module(&self, func_ref: FunctionRef) -> &Module {
        &self.modules[func_ref.module]
    }

    pub fn context(&self, func_ref: FunctionRef) -> &ModuleContext {
        &self.contexts[func_ref.module]
    }

    pub fn function(&self, func_ref: FunctionRef) -> &Function {
        &self.module(func_ref).functions[func_ref.id]
    }

    pub fn is_kernel(&self, func_ref: FunctionRef) -> bool {
        self.function(func_ref).is_kernel
    }

    pub fn name(&self, func_ref: FunctionRef) -> &[u8] {
        self.module(func_ref).functions.name(func_ref.id)
    }

    /// The symbol as text, not demangled.
    pub fn format_name(&self, func_ref: FunctionRef) -> String {
        text_of(self.name(func_ref)).into_owned()
    }

    pub fn node(&self, func_ref: FunctionRef) -> Node {
        self.calls.graph.node(func_ref)
    }

    pub fn reachability(&self, func_ref: FunctionRef) -> &Reachability {
        &self.calls.reachability[self.node(func_ref)]
    }

    pub fn get_budget(&self, func_ref: FunctionRef) -> Budget {
        self.budgets.get(&func_ref).cloned().unwrap_or_default()
    }

    pub fn get_launch(&self, func_ref: FunctionRef) -> Launch {
        let launch = self.contexts[func_ref.module].launch.without_static_lds(self.function(func_ref));
        self.budgets.get(&func_ref).map_or(launch, |budget| launch.with_overrides(budget.workgroup, budget.dynamic_lds))
    }

    /// The functions of all modules in source order, without overridden definitions.
    pub fn functions(&self) -> impl Iterator<Item = FunctionRef> {
        let modules = self.modules.iter().enumerate();
        let all =
            modules.flat_map(|(module, contents)| contents.order.iter().map(move |&id| FunctionRef { module, id }));
        all.filter(|func_ref| !self.calls.overridden.contains(func_ref))
    }

    pub fn kernels(&self) -> impl Iterator<Item = FunctionRef> {
        self.functions().filter(|&func_ref| self.is_kernel(func_ref))
    }

    /// Whether a code object has kernels that were not decoded because no reported value needed it.
    pub fn has_undecoded_kernels(&self) -> bool {
        self.modules.iter().any(|module| module.stage != Stage::Assembly && !module.has_decoded_kernels)
    }

    pub fn has_overrides(&self) -> bool {
        self.contexts.iter().any(|context| !context.substitutions.is_empty())
    }

    fn recomputed(&self, quantity: Quantity) -> Option<&Propagation> {
        self.recomputed.iter().find(|changed| changed.quantity == quantity)
    }

    /// The current propagation of `quantity`: over the link-time call graph if linked, else over the resource symbols.
    pub fn get_propagation(&self, quantity: Quantity) -> Propagation {
        self.recomputed(quantity).cloned().unwrap_or_else(|| match &self.modules[..] {
            [only] if !self.is_linked() => propagate_as_compiled(only, quantity),
            modules => self.calls.propagate(modules, quantity),
        })
    }

    /// The current value of the function's resource symbol for `quantity`, or of its link-time equivalent.
    pub fn get_inclusive_usage(&self, func_ref: FunctionRef, quantity: Quantity) -> Option<Interval> {
        match self.recomputed(quantity) {
            Some(changed) => changed.exclusive(self.node(func_ref)).map(|_| changed.inclusive(self.node(func_ref))),
            None => self.function(func_ref).symbols.get(quantity),
        }
    }

    /// The function's usage without callees; `None` unless linking or an override has recomputed `quantity`.
    pub fn get_exclusive_usage(&self, func_ref: FunctionRef, quantity: Quantity) -> Option<Interval> {
        self.recomputed(quantity)?.exclusive(self.node(func_ref))
    }

    /// The resources as the function's module reports them, before linking and overrides.
    pub fn compute_reported_resources(&self, func_ref: FunctionRef) -> Resources {
        let (node, reachability) = (self.node(func_ref), self.reachability(func_ref));
        let callee_usage = |kind| {
            if self.calls.graph.callees(node).next().is_none() {
                return Interval::ZERO;
            }
            let usage = self.calls.get_register_propagation(&self.modules, kind).compute_callee_usage(node);
            if reachability.has_unresolved_indirect_call { usage.without_upper_bound() } else { usage }
        };
        Resources::new(self.module(func_ref), self.function(func_ref), &callee_usage)
    }

    /// Whether linking or an override can make the resources differ from the reported ones.
    pub fn has_recomputed_resources(&self) -> bool {
        !self.recomputed.is_empty() || !self.original_modules.is_empty()
    }

    /// The resources after linking and overrides.
    pub fn compute_resources(&self, func_ref: FunctionRef) -> Resources {
        if self.has_recomputed_resources() {
            self.compute_resources_with(func_ref, &|quantity| self.get_inclusive_usage(func_ref, quantity))
        } else {
            self.compute_reported_resources(func_ref)
        }
    }

    /// The resources if the function's symbol for `quantity` had `value`; `None` keeps its current value.
    pub fn compute_resources_assuming(
        &self,
        func_ref: FunctionRef,
        quantity: Quantity,
        value: Option<Interval>,
    ) -> Resources {
        self.compute_resources_with(func_ref, &|requested| {
            value.filter(|_| requested == quantity).or_else(|| self.get_inclusive_usage(func_ref, requested))
        })
    }

    /// The resources if the function's resource symbols had the values that `lookup_usage` returns.
    fn compute_resources_with(&self, func_ref: FunctionRef, lookup_usage: UsageLookup<'_>) -> Resources {
        let reported = self.compute_reported_resources(func_ref);
        // The compiler's folded constants are consistent only with the original symbol values.
        let (basis, function, baseline) = if let Some(original) = self.original_modules.get(&func_ref.module)
            && self.function(func_ref).is_compiled()
            && let Some(id) = original.modules[0].functions.find(self.name(func_ref))
        {
            let func_ref = FunctionRef { module: 0, id };
            (original.module(func_ref), original.function(func_ref), original.compute_reported_resources(func_ref))
        } else {
            (self.module(func_ref), self.function(func_ref), reported.clone())
        };
        // The usage of an undefined callee is unknown, but is 0 AGPRs on a GPU without AGPRs.
        let lacks_agprs = reported.target.is_some_and(|target| target.gpu.agprs() == Agprs::None);
        let get_changed_usage = |quantity| {
            let compiled = function.symbols.get(quantity);
            let usage = match self.scope {
                // The descriptor stays as it was compiled, so the callees in other inputs can only add to it.
                Scope::Callees if !self.has_overrides() => {
                    let known = lookup_usage(quantity).filter(|_| self.reachability(func_ref).calls_other_module)?;
                    let compiled = match quantity {
                        Quantity::Vgprs => reported.used.vgprs,
                        Quantity::Agprs => reported.used.agprs,
                        Quantity::Scratch => reported.scratch,
                        _ => compiled?,
                    };
                    Some(compiled.clamp_min(known.lower_bound())).filter(|&usage| usage != compiled)
                }
                Scope::Module => lookup_usage(quantity).filter(|&usage| Some(usage) != compiled),
                _ => lookup_usage(quantity),
            };
            usage.filter(|_| !(lacks_agprs && quantity == Quantity::Agprs))
        };
        let mut resources = rederive_resources(basis, function, &baseline, &get_changed_usage);
        if !self.is_linked() {
            resources.apply_changes(&baseline, &reported);
            return resources;
        }
        // Only object linking patches a descriptor, so any other keeps the stack that the compiler assumed.
        let is_stack_overridden = self.recomputed(Quantity::Scratch).is_some_and(Propagation::has_overrides);
        if function.link_info.is_none() && !is_stack_overridden {
            resources.scratch = resources.scratch.maximum(reported.scratch);
        }
        Resources { lds: self.lds.get(&self.node(func_ref)).copied().unwrap_or(reported.lds), ..resources }
    }

    /// Returns `None` for a non-kernel function, or if the GPU is unknown.
    pub fn analyze_occupancy(&self, func_ref: FunctionRef, resources: &Resources) -> Option<OccupancyAnalysis> {
        let function = Some(self.function(func_ref)).filter(|function| function.is_kernel)?;
        let has_errors = function.descriptor.as_ref().is_some_and(|descriptor| descriptor.is_incomplete);
        let is_complete = !has_errors && (!self.modules[func_ref.module].is_incomplete || function.metadata.is_some());
        OccupancyAnalysis::new(resources, &self.get_launch(func_ref), is_complete)
    }

    /// The `[VGPR, SGPR]` spill counts without callees.
    pub fn count_exclusive_spills(&self, func_ref: FunctionRef) -> [Option<i64>; 2] {
        count_exclusive_spills(&self.modules[func_ref.module], self.function(func_ref))
    }

    /// The `[VGPR, SGPR]` spill counts including callees.
    pub fn count_inclusive_spills(&self, func_ref: FunctionRef) -> [Interval; 2] {
        let (exclusive, inclusive) = (self.count_exclusive_spills(func_ref), self.calls.spills[self.node(func_ref)]);
        let has_uncounted_spills = self.reachability(func_ref).has_uncounted_spills;
        [0, 1].map(|kind| {
            let uncounted = if self.is_kernel(func_ref) { exclusive[kind].unwrap_or(0) } else { 0 };
            let count = Interval::from_constant(inclusive[kind].saturating_add(uncounted));
            if exclusive[kind].is_none() || has_uncounted_spills { count.without_upper_bound() } else { count }
        })
    }

    /// Whether the kernel's arguments or instructions imply dynamic LDS.
    pub fn uses_dynamic_lds(&self, func_ref: FunctionRef, resources: &Resources) -> bool {
        let function = self.function(func_ref);
        let accesses_unallocated_lds = self.reachability(func_ref).accesses_lds
            && resources.lds == Interval::ZERO
            && !self.requires_linking(func_ref);
        let is_declared = function.has_lds_pointer_argument || function.has_lds_size_argument;
        function.is_kernel
            && (is_declared || accesses_unallocated_lds || self.find_dynamic_lds_address(func_ref, resources).is_some())
    }

    /// The highest accessed LDS address at or above a nonzero static size.
    pub fn find_dynamic_lds_address(&self, func_ref: FunctionRef, resources: &Resources) -> Option<u32> {
        self.find_address_past_static_lds(func_ref, resources).filter(|_| resources.lds != Interval::ZERO)
    }

    /// The highest accessed LDS address at or above the static size, which may be 0.
    pub fn find_address_past_static_lds(&self, func_ref: FunctionRef, resources: &Resources) -> Option<u32> {
        // An indirect call reaches every address-taken function, including those of kernels with more LDS.
        let address = match self.reachability(func_ref) {
            reachability if reachability.has_external_call => self.function(func_ref).code.as_ref()?.max_lds_address?,
            reachability => reachability.max_lds_address?,
        };
        self.is_past_static_lds(func_ref, resources, address).then_some(address)
    }

    pub fn is_past_static_lds(&self, func_ref: FunctionRef, resources: &Resources, address: u32) -> bool {
        let static_size = resources.lds.known().filter(|_| !self.requires_linking(func_ref));
        static_size
            .zip(resources.target)
            .is_some_and(|(static_size, target)| (static_size..target.max_lds().into()).contains(&address.into()))
    }

    /// Whether the kernel uses dynamic LDS of an unspecified size.
    pub fn has_unknown_dynamic_lds(&self, func_ref: FunctionRef, resources: &Resources) -> bool {
        let launch = self.get_launch(func_ref);
        let lacks_triton_json = launch.lacks_triton_json && self.is_kernel(func_ref);
        launch.dynamic_lds.is_none() && (lacks_triton_json || self.uses_dynamic_lds(func_ref, resources))
    }

    pub fn requires_linking(&self, func_ref: FunctionRef) -> bool {
        self.function(func_ref).link_info.is_some() && self.scope != Scope::Program
    }

    /// The unresolved symbols on which the function's unknown metrics depend.
    pub fn collect_unresolved_symbols(&self, func_ref: FunctionRef) -> Vec<String> {
        let (reported, undefined) =
            (&self.function(func_ref).undefined_dependencies, &self.reachability(func_ref).undefined_callees);
        if self.scope == Scope::Callees && !self.has_overrides() {
            return reported.clone();
        }
        let mut symbols = if self.is_linked() { Vec::new() } else { reported.clone() };
        let quantities = [Quantity::Vgprs, Quantity::NumberedSgprs, Quantity::Scratch];
        let propagations = quantities.into_iter().filter_map(|quantity| self.recomputed(quantity));
        for usage in propagations.filter(|usage| usage.inclusive(self.node(func_ref)).known().is_none()) {
            let unbound = undefined.iter().filter(|&&node| self.is_linked() && !usage.is_overridden(node));
            let callees = unbound.filter_map(|&node| self.calls.graph.function(node));
            let names = callees.filter_map(|callee| usage.quantity.make_symbol_name(self.name(callee)));
            symbols.extend(names.map(|name| text_of(&name).into_owned()));
            symbols.extend_from_slice(&self.unresolved_symbols);
            if undefined.is_empty() {
                symbols.extend_from_slice(reported);
            }
        }
        let mut seen = foldhash::HashSet::default();
        symbols.retain(|symbol| seen.insert(symbol.clone()));
        symbols
    }
}
