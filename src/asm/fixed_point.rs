//! Repeats passes over a source until the settings that are needed before the first line reach a fixed point: the GPU,
//! the use of register counters and instruction sizes, and the canonical names of bindings.

use super::Options;
use super::reader::{
    self, Consumer, LayoutAssumptions, LayoutRequest, Mode, PassResult, ReadRequest, RequestedValues, uses_counters,
};
use super::unit::Unit;
use crate::diagnostic::ErrorKind;
use crate::expr::Expr;
use crate::names::lookup_name;
use crate::target::TargetSpec;

/// The index and error of each binding that matches no symbol.
pub(super) type UnmatchedBindings = Vec<(usize, ErrorKind)>;

/// Returns the symbol name in `units` that the command-line name `user_name` denotes.
pub(crate) fn find_canonical_name<'u>(
    user_name: &str,
    units: impl Iterator<Item = &'u Unit> + Clone,
) -> Result<String, ErrorKind> {
    if units.clone().any(|unit| unit.resolver.is_referenced(user_name.as_bytes())) {
        return Ok(user_name.to_owned());
    }
    lookup_name(user_name, units.flat_map(|unit| unit.resolver.referenced_names()))
}

/// Replaces each symbol name in `expr` with its canonical name in `units`.
pub(super) fn canonicalize_expr<'u>(expr: &Expr, units: impl Iterator<Item = &'u Unit> + Clone) -> Expr {
    expr.rename_symbols(|name| {
        Some(find_canonical_name(str::from_utf8(name).ok()?, units.clone()).ok()?.as_bytes().into())
    })
}

/// The error for inputs in which `selected` matches no unit. `skipped` holds the targets that they have.
pub(crate) fn make_no_target_error(selected: TargetSpec, skipped: &[TargetSpec]) -> Option<ErrorKind> {
    let mut found: Vec<String> = skipped.iter().filter_map(|spec| Some(spec.target()?.id())).collect();
    found.sort();
    found.dedup();
    let expected = selected.target()?.id();
    (!found.is_empty()).then(|| ErrorKind::NoCodeFor { found, chosen: expected })
}

/// The state of the passes that compute instruction sizes.
#[derive(Default)]
struct LayoutIteration {
    is_enabled: bool,
    assumptions: Vec<LayoutAssumptions>,
    is_final: bool,
    pass_count: u32,
}

impl LayoutIteration {
    /// Compiler output needs about three passes.
    const MAX_PASSES: u32 = 32;

    fn to_request(&self) -> Option<LayoutRequest<'_>> {
        self.is_enabled.then_some(LayoutRequest { assumptions: &self.assumptions, is_final: self.is_final })
    }

    /// Prepares the next pass. Returns true if `pass` needs none for its layout.
    fn update<C: Consumer>(&mut self, pass: &mut PassResult<C>) -> bool {
        if !self.is_enabled {
            self.is_enabled = pass.parts.iter_mut().any(|part| needs_sizes(&mut part.unit, C::REQUESTED_VALUES));
            return !self.is_enabled;
        } else if pass.parts.iter().all(|part| part.layout_assumptions.is_none()) {
            return true;
        }
        self.pass_count += 1;
        self.assumptions.resize_with(pass.parts.len(), LayoutAssumptions::default);
        let was_final = std::mem::replace(&mut self.is_final, true);
        for (assumptions, part) in self.assumptions.iter_mut().zip(&mut pass.parts) {
            if let Some(next) = part.layout_assumptions.take().filter(|next| next != assumptions) {
                *assumptions = if self.pass_count < Self::MAX_PASSES { next } else { LayoutAssumptions::diverged() };
                self.is_final = false;
            }
        }
        // A consumer that streams its output writes none until the assumptions are confirmed.
        self.is_final && (was_final || C::MODE != Mode::Expansion)
    }
}

fn needs_sizes(unit: &mut Unit, requested: RequestedValues) -> bool {
    match requested {
        RequestedValues::None => {}
        RequestedValues::Symbols => unit.resolver.request_assigned(&[]),
        RequestedValues::All => unit.resolver.request_assigned(&unit.checked_expressions),
    }
    unit.resolver.location_counter().needs_sizes
}

/// `extend` may add definitions to each pass before the convergence check.
pub(super) fn read_to_fixed_point<C: Consumer>(
    mut request: ReadRequest<'_>,
    new_consumer: impl Fn() -> C,
    mut extend: impl FnMut(&mut PassResult<C>),
) -> (PassResult<C>, UnmatchedBindings) {
    let mut options = request.options.clone();
    let mut layout = LayoutIteration { is_enabled: request.layout.is_some(), ..LayoutIteration::default() };
    loop {
        let mut pass =
            reader::run_pass(ReadRequest { options: &options, layout: layout.to_request(), ..request }, &new_consumer);
        // A name in the file takes precedence over one that `extend` adds.
        let (file_options, _) = canonicalize_bindings(&options, pass.parts.iter().map(|part| &part.unit));
        extend(&mut pass);
        let has_final_layout = layout.update(&mut pass);
        let units = pass.parts.iter().map(|part| &part.unit);
        let (mut next_options, unmatched) = canonicalize_bindings(&file_options, units.clone());
        if let [part] = &pass.parts[..]
            && (part.needed_gpu_early || (layout.is_enabled && !has_final_layout))
        {
            next_options.target = next_options.target.or(part.unit.spec);
        }
        let counts_registers = request.counts_registers || units.clone().any(uses_counters);
        let has_converged =
            (next_options.target.gpu, counts_registers) == (options.target.gpu, request.counts_registers);
        if has_converged && has_final_layout && next_options.bindings == options.bindings {
            if pass.parts.is_empty() && !request.filters_by_target {
                let error = make_no_target_error(options.target, &pass.skipped_targets);
                pass.diagnostics.push_file_error(request.source.name(), error);
            }
            pass.parts.iter_mut().for_each(|part| part.unit.has_instruction_sizes = layout.is_enabled);
            return (pass, unmatched);
        }
        (options, request.counts_registers) = (next_options, counts_registers);
    }
}

/// Canonicalizes the binding names of `request` in a separate pass, for a consumer that cannot undo its output.
pub(super) fn canonicalize_options(request: ReadRequest<'_>) -> Options {
    if request.options.bindings.is_empty() {
        return request.options.clone();
    }
    let pass = reader::run_pass(request, || ());
    canonicalize_bindings(request.options, pass.parts.iter().map(|part| &part.unit)).0
}

/// Returns `options` with the names in its bindings replaced by their canonical names in `units`.
fn canonicalize_bindings<'u>(
    options: &Options,
    units: impl Iterator<Item = &'u Unit> + Clone,
) -> (Options, UnmatchedBindings) {
    let (mut canonical, mut unmatched) = (options.clone(), Vec::new());
    for (index, binding) in canonical.bindings.iter_mut().enumerate().filter(|_| units.clone().next().is_some()) {
        match find_canonical_name(&binding.name, units.clone()) {
            Ok(name) => binding.name = name,
            Err(_) if options.is_used_by_binding(&binding.name) => {}
            Err(error) => unmatched.push((index, error)),
        }
        binding.expr = canonicalize_expr(&binding.expr, units.clone());
    }
    (canonical, unmatched)
}
