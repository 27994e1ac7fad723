//! `check`: runs the rules and the CI limits, and collects their findings.

mod abi_budget;
mod descriptor;
mod finding;
mod limit_check;
mod metadata_mismatch;
#[cfg(feature = "binaries")]
mod source_lines;
mod under_allocation;
mod write_config;

pub use finding::{Finding, LintContext, UnderAllocation, Violation};

use super::config::{Budget, LimitKind, Limits, Rule};
use super::error::KernelError;
use super::input::Input;
use super::loops::{CodeRef, CountedFunction, count_functions};
use super::options::Options;
use super::program::{BodyRequest, Image, PARALLEL_FUNCTION_THRESHOLD, Program, SelectedFunction, SelectedFunctions};
use super::report::build_row;
use super::with_diagnostics::WithDiagnostics;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::ir::Quantity;
use crate::names::{demangle, format_symbol};
use crate::parallel;
use crate::resolver::Origin;
use limit_check::CheckTarget;
use under_allocation::RegisterAllocation;

/// The rules that need the instructions of every kernel.
const INSTRUCTION_RULES: [Rule; 2] = [Rule::UnderAllocated, Rule::CalleeExceeds];

/// A violation, and the line to change.
type LocatedViolation = (Violation, Origin);

/// Reduces a kernel to what its query needs, since the rows of a whole library would dominate memory use. It receives
/// the kernel's budget and a function that builds the target.
type TargetMapper<T> = fn(Budget, &dyn Fn(Budget) -> CheckTarget) -> Vec<T>;

/// The result of the correctness rules for one kernel.
struct KernelCheckResult<T> {
    target_results: Vec<T>,
    findings: Vec<Finding>,
    warnings: Vec<Diagnostic>,
    has_limit: bool,
    /// Whether an enabled rule needs instructions, which cannot be decoded for the GPU.
    lacks_instructions: bool,
}

/// The result of the correctness rules for all selected kernels.
struct RuleResults<T> {
    /// The results of the [`TargetMapper`], in the order of the kernels.
    target_results: Vec<T>,
    findings: Vec<Finding>,
    has_kernels: bool,
    has_limit: bool,
    /// The number of kernels without a limit, and the name of the first.
    without_limit: Option<(usize, String)>,
    unmatched_patterns: Vec<Diagnostic>,
}

/// Loads `inputs` and calls [`Program::check`].
///
/// ```
/// use mcexpr::asm::Source;
/// use mcexpr::kernel::{self, Limits, Options, Rule};
///
/// let text = r#"
///     .amdgcn_target "amdgcn-amd-amdhsa--gfx900"
///     k: v_mov_b32 v9, 0
///     .amdhsa_kernel k
///         .amdhsa_next_free_vgpr 4
///         .amdhsa_next_free_sgpr 16
///     .end_amdhsa_kernel"#;
/// let inputs = [Source::text("k.s", text).into()];
/// let findings = kernel::check(&inputs, &Limits::default(), &Options::default()).into_result()?;
/// assert_eq!((findings[0].rule, findings[0].line), (Rule::UnderAllocated, 3));
/// # Ok::<(), mcexpr::diagnostic::Diagnostics>(())
/// ```
pub fn check(inputs: &[Input], limits: &Limits, options: &Options) -> WithDiagnostics<Vec<Finding>> {
    let inputs = WithDiagnostics { value: inputs.to_vec(), diagnostics: Diagnostics::default() };
    Program::load_for_check(inputs, limits, options).check(limits)
}

fn create_body_request(limits: &Limits) -> BodyRequest<'static> {
    let decodes_all_kernels = INSTRUCTION_RULES.iter().any(|rule| !limits.allow.contains(rule));
    BodyRequest { visitor: None, decodes_all_kernels }
}

impl Program {
    /// As [`Program::load_found`], but decodes the kernels that [`Program::check`] would otherwise read again.
    pub fn load_for_check(inputs: WithDiagnostics<Vec<Input>>, limits: &Limits, options: &Options) -> Program {
        Program::load_with_request(inputs, options, create_body_request(limits))
    }

    /// Applies the correctness rules, `limits` and the config's limits to each selected kernel. A limit that is
    /// undecidable or applies to no kernel is an error.
    pub fn check(&self, limits: &Limits) -> WithDiagnostics<Vec<Finding>> {
        let request = create_body_request(limits);
        let reloaded = request.decodes_all_kernels.then(|| self.reload_if_undecoded(request)).flatten();
        reloaded.as_ref().unwrap_or(self).check_loaded_kernels(limits)
    }

    fn check_loaded_kernels(&self, limits: &Limits) -> WithDiagnostics<Vec<Finding>> {
        let WithDiagnostics { value: results, mut diagnostics } = self.apply_rules(limits, |budget, build_target| {
            if budget.has_limit() { build_target(budget).collect_failures() } else { Vec::new() }
        });
        let RuleResults { target_results, mut findings, has_kernels, has_limit, without_limit, unmatched_patterns } =
            results;
        limit_check::report_failures(target_results, &mut findings, &mut diagnostics);
        #[cfg(feature = "binaries")]
        source_lines::add_source_lines(&mut findings, &self.inputs);
        let has_budgets = self.options.config.entries().iter().any(|entry| entry.budget.has_limit());
        let kinds =
            Vec::from_iter(LimitKind::ALL.into_iter().chain(LimitKind::COUNTS).filter(|&kind| limits.is_set(kind)));
        if !has_kernels {
            kinds.iter().for_each(|&kind| diagnostics.push(KernelError::NothingToCheck(kind)));
        }
        if has_budgets && !diagnostics.has_errors() && !has_limit {
            diagnostics.push(KernelError::NoBudgetApplies);
        }
        if let Some((count, first)) = without_limit.filter(|_| has_budgets && has_limit) {
            diagnostics.push(Diagnostic::from(KernelError::KernelsWithoutLimit { count, first }).into_warning());
        }
        if has_budgets || !kinds.is_empty() {
            diagnostics.promote_warnings(KernelError::fails_ci_check);
        }
        // With limits or budgets, an empty selection already is an error.
        if has_kernels || !findings.is_empty() || !diagnostics.has_errors() {
            unmatched_patterns.into_iter().for_each(|error| diagnostics.push(error));
        }
        if !has_kernels && findings.is_empty() {
            self.warn_no_kernels(&mut diagnostics);
        }
        WithDiagnostics { value: findings, diagnostics }
    }

    /// Applies the correctness rules and `map_target` to each kernel.
    fn apply_rules<'p, T: Send>(
        &'p self,
        limits: &Limits,
        map_target: TargetMapper<T>,
    ) -> WithDiagnostics<RuleResults<T>> {
        let (kernels, mut diagnostics) = (self.select_functions(Image::is_kernel), self.diagnostics());
        let mut results = RuleResults {
            target_results: Vec::new(),
            findings: Vec::new(),
            has_kernels: !kernels.functions.is_empty(),
            has_limit: false,
            without_limit: None,
            unmatched_patterns: self.options.selection.collect_unmatched_errors(kernels.names()).collect(),
        };
        let mut undecoded_files = Vec::new();
        let get_budget =
            |kernel: &SelectedFunction| kernel.image.get_budget(kernel.func_ref).apply_global_limits(limits);
        let has_count_limits = |kernel: &&SelectedFunction| !get_budget(kernel).count_limits.is_empty();
        let to_code = |kernel: &SelectedFunction<'p>| CodeRef::from_function(kernel.image, kernel.func_ref);
        let to_count = Vec::from_iter(kernels.functions.iter().filter(has_count_limits).map(to_code));
        let mut counted = count_functions(&to_count, &self.options).into_iter();
        let with_counts = kernels
            .functions
            .iter()
            .map(|kernel| (kernel, has_count_limits(&kernel).then(|| counted.next()?.ok()).flatten()));
        let checked = parallel::map(&Vec::from_iter(with_counts), PARALLEL_FUNCTION_THRESHOLD, |(kernel, counted)| {
            check_kernel(kernel, &kernels, get_budget(kernel), counted.as_ref(), map_target)
        });
        results.target_results.reserve_exact(checked.iter().map(|result| result.target_results.len()).sum());
        for (mut result, &SelectedFunction { image, func_ref, .. }) in checked.into_iter().zip(&kernels.functions) {
            results.findings.append(&mut result.findings);
            results.target_results.append(&mut result.target_results);
            results.has_limit |= result.has_limit;
            if !result.has_limit {
                results.without_limit.get_or_insert_with(|| (0, format_symbol(image.name(func_ref)))).0 += 1;
            }
            result.warnings.into_iter().for_each(|warning| diagnostics.push(warning));
            if result.lacks_instructions {
                undecoded_files.push(image.module(func_ref).sources.file(image.function(func_ref).origin));
            }
        }
        for image in self.images.iter().filter(|_| !limits.allow.contains(&Rule::AbiBudget)) {
            for (id, located) in abi_budget::find_violations(image, limits.abi_waves_per_eu) {
                let (finding, config) = (Finding::new(image, id, located), &self.options.config);
                let demangled = demangle(&finding.kernel);
                let entries = config.find_matching_entries(&finding.kernel, &demangled, finding.target.as_deref());
                let is_allowed = config.merge_budgets(&entries).allows(Rule::AbiBudget);
                if self.options.is_selected(&finding.kernel, &demangled) && !is_allowed {
                    results.findings.push(finding);
                }
            }
        }
        undecoded_files.dedup();
        if let [first, others @ ..] = &undecoded_files[..] {
            diagnostics.push(Diagnostic::in_file(first, KernelError::InstructionsNotRead(others.len())).into_warning());
        }
        WithDiagnostics { value: results, diagnostics }
    }
}

fn check_kernel<T>(
    kernel @ &SelectedFunction { image, func_ref: id, .. }: &SelectedFunction<'_>,
    selected: &SelectedFunctions<'_>,
    budget: Budget,
    counted: Option<&CountedFunction<'_>>,
    map_target: TargetMapper<T>,
) -> KernelCheckResult<T> {
    let (function, resources) = (image.function(id), image.compute_resources(id));
    let allocation = RegisterAllocation::new(image, id);
    let mut violations = descriptor::collect_descriptor_errors(image, id);
    violations.extend(descriptor::list_launch_errors(image, id, &resources));
    // An override simulates recompilation, which would replace the lines that these rules compare.
    if !image.has_overrides() || !function.is_compiled() {
        violations.extend(allocation.find_violations());
        let reported = image.has_recomputed_resources().then(|| image.compute_reported_resources(id));
        violations.extend(metadata_mismatch::find_mismatches(function, reported.as_ref().unwrap_or(&resources)));
    }
    violations.retain(|(violation, _)| !budget.allows(violation.rule()));
    violations.sort_by_key(|(violation, _)| violation.rule());

    let compute_row = || build_row(image, id, selected.get_names(kernel), &resources);
    let may_be_unlaunchable = resources.lds.known().and(resources.allocated_vgprs.known()).is_none();
    let undecided_row =
        may_be_unlaunchable.then(compute_row).filter(|row| !row.unlaunchable && !row.waiting_for.is_empty());
    let unchecked = [
        allocation.find_missing_input().map(|(missing, origin)| (Rule::UnderAllocated, missing, origin)),
        undecided_row.map(|row| (Rule::Unlaunchable, row.find_missing_data(Quantity::Lds), function.origin)),
    ];
    let sources = &image.module(id).sources;
    let to_warning = |(rule, missing, origin): (_, _, Origin)| {
        let error = KernelError::NotChecked { rule, kernel: image.format_name(id), missing };
        Diagnostic::at_line(sources.file(origin), origin.line, error).into_warning()
    };
    let warnings = unchecked.into_iter().flatten().filter(|(rule, ..)| !budget.allows(*rule)).map(to_warning).collect();
    let findings = violations.into_iter().map(|located| Finding::new(image, id, located)).collect();
    let has_limit = budget.has_limit();
    let lacks_instructions = image.context(id).is_binary
        && !image.module(id).is_decodable
        && !INSTRUCTION_RULES.iter().all(|&rule| budget.allows(rule));
    let target_results = map_target(budget, &|budget| CheckTarget {
        row: compute_row(),
        expansion_stack: sources.collect_expansion_locations(function.origin),
        source: function.source.as_deref().cloned(),
        is_compiled: resources.is_compiled,
        counts: limit_check::measure_counts(&budget, counted),
        has_body: counted.is_some(),
        budget,
    });
    KernelCheckResult { target_results, findings, warnings, has_limit, lacks_instructions }
}
