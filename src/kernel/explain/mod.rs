//! `explain`: the derivation of a kernel's metrics or a symbol's value.

mod cause;
mod definitions;
mod explanation;
mod lds;
mod reachable;

pub use explanation::{
    CallChainEntry, Cause, Definition, Explanation, GrowthReason, LdsUsage, LdsVariable, LimitShare, NoValue,
    SecondLargest, SpillingFunction, StackGrowth, UnresolvedCall,
};

use super::calls::FunctionRef;
use super::input::Input;
use super::options::Options;
use super::pressure::{Analyzer, Request};
use super::program::{Image, PARALLEL_FUNCTION_THRESHOLD, Program};
use super::report::{Kernel, build_row, has_metrics};
use super::resources::CountedFrom;
use super::with_diagnostics::WithDiagnostics;
use crate::asm::{History, ReadModule};
use crate::diagnostic::{Diagnostics, ErrorKind};
use crate::ir::Quantity;
use crate::isa::Registers;
use crate::names::{demangle, lookup_name};
use crate::parallel;
use crate::resolver::Term;
use crate::target::Agprs;
use cause::{CauseQuery, TRACED_QUANTITIES};
use definitions::ModuleFormulas;

/// Loads `inputs` and calls [`Program::explain`].
///
/// ```
/// use mcexpr::{asm::Source, kernel};
///
/// let file = Source::text("k.s", ".set k.num_vgpr, max(32, f.num_vgpr)\n.set f.num_vgpr, 70\n");
/// let explanations = kernel::explain(&[file.into()], "k.num_vgpr", &Default::default()).into_result()?;
/// let cause = &explanations[0].causes[0];
/// assert_eq!((cause.value.known(), cause.chain[cause.culprit].name.as_str()), (Some(70), "f"));
/// # Ok::<(), mcexpr::diagnostic::Diagnostics>(())
/// ```
pub fn explain(inputs: &[Input], name: &str, options: &Options) -> WithDiagnostics<Vec<Explanation>> {
    explain_found(WithDiagnostics { value: inputs.to_vec(), diagnostics: Diagnostics::default() }, name, options)
}

/// Like [`explain`], for a result of [`Input::find`].
pub fn explain_found(
    inputs: WithDiagnostics<Vec<Input>>,
    name: &str,
    options: &Options,
) -> WithDiagnostics<Vec<Explanation>> {
    let analyzer = create_analyzer(name, options);
    let program = Program::load_with_visitor(inputs, options, Some(&analyzer));
    let explanations = program.explain_with_analyzer(name, &analyzer);
    let mut modules = program.images.iter().flat_map(|image| &image.modules);
    let is_large = modules.any(|module| module.functions.len() > PARALLEL_FUNCTION_THRESHOLD);
    if is_large {
        parallel::discard(program);
    }
    explanations
}

fn create_analyzer(name: &str, options: &Options) -> Analyzer {
    Analyzer::new(Request { name: Some(name.to_owned()), ..Request::default() }, options)
}

/// The functions for which `image` has a definition or resource symbols.
fn list_defined_functions(image: &Image) -> impl Iterator<Item = FunctionRef> {
    let all = (0..image.calls.graph.len()).filter_map(|node| image.calls.graph.function(node));
    all.filter(|&func_ref| image.function(func_ref).is_defined && !image.calls.overridden.contains(&func_ref))
}

impl Program {
    /// Explains the kernel, function or symbol called `name`, once for each module that contains it. If there is none
    /// and `name` is a register such as `v90`, lists the accesses to it in each function.
    pub fn explain(&self, name: &str) -> WithDiagnostics<Vec<Explanation>> {
        self.explain_with_analyzer(name, &create_analyzer(name, &self.options))
    }

    fn explain_with_analyzer(&self, name: &str, analyzer: &Analyzer) -> WithDiagnostics<Vec<Explanation>> {
        let mut diagnostics = self.diagnostics();
        let functions =
            || self.images.iter().flat_map(|image| list_defined_functions(image).map(move |id| (image, id)));
        let names = || functions().map(|(image, id)| image.name(id));
        let explanations: Result<_, ErrorKind> = match lookup_name(name, names()) {
            Ok(symbol) => {
                let named = functions().filter(|&(image, id)| image.name(id) == symbol.as_bytes());
                let mut summaries = self.summarize_pressure(analyzer, &symbol, &mut diagnostics);
                let explain = |(image, func_ref): (&Image, _)| Explanation {
                    pressure: summaries.remove(&std::ptr::from_ref(image.function(func_ref))),
                    ..self.explain_function(image, func_ref, &symbol)
                };
                Ok(named.map(explain).collect())
            }
            Err(_) => self.explain_symbol(name, names().map(<[u8]>::to_vec)).or_else(|error| {
                let register = Registers::from_general_name(name).ok_or(error)?;
                let explain =
                    |uses| Explanation { name: register.to_string(), register: Some(uses), ..Default::default() };
                Ok(self.find_register_uses(register)?.into_iter().map(explain).collect())
            }),
        };
        let value = explanations.map_err(|error| diagnostics.push(error)).unwrap_or_default();
        WithDiagnostics { value, diagnostics }
    }

    /// Formulas cost memory and time, so they are parsed only for a query that needs them.
    fn read_formulas<'i>(&self, image: &'i Image, module: usize) -> Option<ModuleFormulas<'i>> {
        let ReadModule { module: contents, unit } = image.contexts[module].reparse(&self.options, true).0?;
        Some(ModuleFormulas { image, module, contents, unit })
    }

    fn explain_function(&self, image: &Image, func_ref: FunctionRef, name: &str) -> Explanation {
        let (function, resources) = (image.function(func_ref), image.compute_resources(func_ref));
        let kernel = has_metrics(image, func_ref)
            .then(|| build_row(image, func_ref, [name.to_owned(), demangle(name)], &resources));
        let query = CauseQuery { image, function: func_ref, has_spills: kernel.as_ref().is_some_and(Kernel::spills) };
        let has_agprs = resources.target.is_none_or(|target| target.gpu.agprs() != Agprs::None);
        let traced = TRACED_QUANTITIES.into_iter().filter(|&quantity| has_agprs || quantity != Quantity::Agprs);
        let is_binary = image.contexts[func_ref.module].is_binary;
        let is_counted = is_binary
            || (resources.counted_from == CountedFrom::Instructions && !image.is_linked() && !image.has_overrides());
        let has_symbols = !is_counted && (image.is_linked() || function.symbols.contains_key(Quantity::Vgprs));

        let needs_formulas = !has_symbols || image.module(func_ref).has_custom_formulas;
        let mut formulas = needs_formulas.then(|| self.read_formulas(image, func_ref.module)).flatten();
        let (custom, standard): (Vec<_>, Vec<_>) = traced.clone().partition(|&quantity| {
            formulas.as_ref().is_some_and(|formulas| formulas.has_custom_formula(func_ref.id, quantity))
        });
        let mut causes: Vec<Cause> = match (has_symbols, is_counted) {
            (true, _) => standard.into_iter().filter_map(|quantity| query.trace_symbols(quantity)).collect(),
            (_, true) => traced.filter_map(|quantity| query.trace_instructions(quantity)).collect(),
            _ => Vec::new(),
        };
        let definitions = match &mut formulas {
            Some(formulas) if has_symbols => formulas.collect_symbol_definitions(func_ref.id, &custom),
            Some(formulas) => {
                let (definitions, used) = formulas.collect_descriptor_definitions(func_ref.id);
                if causes.is_empty() {
                    causes.extend(used.into_iter().filter_map(|symbol| formulas.find_cause(symbol)));
                }
                definitions
            }
            None => Vec::new(),
        };
        let reachable = reachable::ReachableFunctions::new(image, func_ref);
        let analysis = image.analyze_occupancy(func_ref, &resources);
        let has_uncounted_spills = image.reachability(func_ref).has_uncounted_spills;
        let explain_lds = |row| lds::explain_lds(image, func_ref, row, &reachable.functions, &self.options);
        Explanation {
            name: name.to_owned(),
            limits: analysis.as_ref().map(explanation::compute_limit_shares).unwrap_or_default(),
            lds: kernel.as_ref().and_then(explain_lds),
            spills: reachable.collect_spilling_functions(),
            uncounted_spill_call: has_uncounted_spills.then(|| reachable.find_first_unresolved_call()).flatten(),
            stack_growth: (resources.dynamic_stack.known() == Some(1)).then(|| reachable.find_stack_growth()),
            kernel,
            causes,
            pressure: None,
            definitions,
            history: History::default(),
            register: None,
        }
    }

    /// `functions` contains function names, which are used only for suggestions.
    fn explain_symbol(
        &self,
        query_name: &str,
        functions: impl Iterator<Item = Vec<u8>>,
    ) -> Result<Vec<Explanation>, ErrorKind> {
        let modules = self.images.iter().flat_map(|image| (0..image.modules.len()).map(move |module| (image, module)));
        let mut all = Vec::from_iter(modules.filter_map(|(image, module)| self.read_formulas(image, module)));
        let canonical_name =
            lookup_name(query_name, functions.chain(all.iter().flat_map(ModuleFormulas::list_symbols)));
        // A symbol whose assignments are all skipped has only a history.
        let name = canonical_name.as_deref().unwrap_or(query_name);
        let explain = |formulas: &mut ModuleFormulas<'_>| {
            let root = formulas.unit.resolver.lookup_term(name.as_bytes()).and_then(Term::definition);
            let has_history = root.is_some() || formulas.unit.has_conditionals;
            let context = &formulas.image.contexts[formulas.module];
            let history = has_history.then(|| context.collect_history(name, &self.options))?;
            let causes = root.and_then(|root| formulas.find_cause(root)).into_iter().collect();
            let definitions = formulas.collect_definitions(root.into_iter().collect());
            let exists = root.is_some() || !history.assignments.is_empty();
            exists.then(|| Explanation { name: name.to_owned(), causes, definitions, history, ..Default::default() })
        };
        let explanations: Vec<Explanation> = all.iter_mut().filter_map(explain).collect();
        if explanations.is_empty() { canonical_name.map(|_| explanations) } else { Ok(explanations) }
    }
}
