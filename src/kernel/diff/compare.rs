//! Compares the kernels of two reports or programs, and collects the errors of the comparison.

use super::change::{Change, Comparison, Verdict};
use super::comparable::MatchedKernels;
use super::explain::{self, ComparedPair, ExplainScope};
use super::fail_on::FailOn;
use super::loop_counts::{self, CodeSources, PairCounts};
use super::matching::{self, KernelPair};
use super::{class_totals, classify};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::kernel::error::KernelError;
use crate::kernel::options::Options;
use crate::kernel::program::Program;
use crate::kernel::report::{CodeSource, Kernel, RecordedOptions, Report};
use crate::kernel::with_diagnostics::WithDiagnostics;

/// Returns the changes of [`Report::diff`] for rows `old` and `new` that were loaded with the same options.
///
/// ```
/// use mcexpr::asm::Source;
/// use mcexpr::kernel::{self, Verdict};
///
/// let report = |waves| {
///     let json = format!(r#"{{"schema": 1, "kernels": [{{"name": "k", "occupancy": {waves}}}]}}"#);
///     kernel::load_report(&Source::text("saved.json", json), &Default::default()).into_result()
/// };
/// assert_eq!(kernel::diff(&report(8)?, &report(4)?).into_result()?[0].status, Verdict::Regressed);
/// # Ok::<(), mcexpr::diagnostic::Diagnostics>(())
/// ```
pub fn diff(old: &[Kernel], new: &[Kernel]) -> WithDiagnostics<Vec<Change>> {
    compare_kernels(old, new, DiffRequest::new(&FailOn::DEFAULT, [None; 2])).map(|comparison| comparison.changes)
}

#[derive(Clone, Copy)]
pub(super) struct DiffRequest<'r> {
    fail_on: &'r [FailOn],
    sources: CodeSources<'r>,
    explain_scope: Option<ExplainScope>,
    /// If the kernels are already matched: their pairs, and the number of unchanged pairs that the reports omit.
    matched: Option<(&'r [KernelPair<'r>], usize)>,
}

impl<'r> DiffRequest<'r> {
    pub fn new(fail_on: &'r [FailOn], sources: CodeSources<'r>) -> DiffRequest<'r> {
        DiffRequest { fail_on, sources, explain_scope: None, matched: None }
    }

    fn from_reports(fail_on: &'r [FailOn], reports: [&'r Report; 2]) -> DiffRequest<'r> {
        DiffRequest::new(fail_on, reports.map(|report| Some(report.code.as_ref()?.as_source())))
    }

    fn from_programs(fail_on: &'r [FailOn], programs: [&'r Program; 2]) -> DiffRequest<'r> {
        DiffRequest::new(fail_on, programs.map(|program| Some(CodeSource { program, counter: None })))
    }

    pub fn with_explanations(self, options: &Options) -> DiffRequest<'r> {
        let has_selection = !options.selection.kernels.is_empty();
        let scope = if has_selection { ExplainScope::All } else { ExplainScope::Regressions };
        DiffRequest { explain_scope: Some(scope), ..self }
    }
}

fn compare_kernels(old: &[Kernel], new: &[Kernel], request: DiffRequest<'_>) -> WithDiagnostics<Comparison> {
    let DiffRequest { fail_on, sources, explain_scope, matched } = request;
    let (mut comparison, mut diagnostics) = (Comparison::default(), Diagnostics::default());
    if old.is_empty() || new.is_empty() {
        return WithDiagnostics { value: comparison, diagnostics: KernelError::NothingToCompare.into() };
    }
    comparison.unchanged = matched.map_or(0, |(_, omitted_count)| omitted_count);
    let matched = matched.map_or_else(|| matching::match_kernels(old, new), |(pairs, _)| pairs.to_vec());
    let counts = loop_counts::count_pairs(&matched, sources);
    let pairs = Vec::from_iter(
        matched
            .into_iter()
            .zip(&counts)
            .flat_map(|(pair, counts)| classify::confirm_pair(pair, counts, fail_on).map(move |pair| (pair, counts))),
    );
    if pairs.iter().all(|(pair, _)| pair.old.and(pair.new).is_none()) {
        let error = Diagnostic::from(KernelError::NoMatchedKernels);
        diagnostics.push(if fail_on.is_empty() { error.into_warning() } else { error });
    }
    let sides = pairs.iter().filter_map(|(pair, _)| Some(MatchedKernels { old: pair.old?, new: pair.new? }));
    let unrecorded_count = sides.filter(|sides| sides.has_unrecorded_callees()).count();
    let matched_counts = pairs.iter().filter_map(|&(pair, counts)| pair.old.and(pair.new).and(Some(counts)));
    let uncounted_count = matched_counts.clone().filter(|counts| matches!(counts, PairCounts::Missing)).count();
    comparison.totals =
        class_totals::sum_class_changes(&Vec::from_iter(matched_counts.filter_map(PairCounts::get_sides)));
    let mut compared_pairs = Vec::new();
    for (pair, counts) in pairs {
        // A selected kernel is explained even if only its instruction mix changed.
        let create_unclassified = || {
            counts.get_sides().filter(|_| explain_scope == Some(ExplainScope::All))?;
            Some((classify::create_change(pair, Verdict::Changed, Vec::new())?, None))
        };
        let Some((change, missing)) = classify::compute_change(pair, counts, fail_on).or_else(create_unclassified)
        else {
            comparison.unchanged += 1;
            continue;
        };
        if let Some(missing) = missing {
            let error = KernelError::UndecidedChange { kernel: change.name.clone(), missing };
            diagnostics.push(Diagnostic::in_file(&change.file, error));
        }
        comparison.changes.push(change);
        compared_pairs.push(pair.old.zip(pair.new).map(|(old, new)| ComparedPair { rows: [old, new], counts }));
    }
    if let Some(scope) = explain_scope {
        explain::add_explanations(&mut comparison.changes, &compared_pairs, sources, scope);
    }
    comparison.changes.sort_by_cached_key(Change::compute_sort_key);
    // One failure determines the result, so undecidable changes are then not errors.
    if comparison.fails() {
        diagnostics = Diagnostics::default();
    }
    if uncounted_count > 0 {
        // The default includes loops only where both sides have them, so that older baselines remain usable.
        let is_default = FailOn::DEFAULT.iter().all(|kind| fail_on.contains(kind));
        let needs_counts = |kind: &FailOn| {
            matches!(kind, FailOn::LoopSize | FailOn::Calls) || (*kind == FailOn::LoopOverhead && !is_default)
        };
        let is_required = fail_on.iter().any(needs_counts) && !comparison.fails();
        let error = Diagnostic::from(KernelError::LoopsNotCompared(uncounted_count));
        diagnostics.push(if is_required { error } else { error.into_warning() });
    }
    if unrecorded_count > 0 {
        diagnostics.push(Diagnostic::from(KernelError::CalleesNotRecorded(unrecorded_count)).into_warning());
    }
    WithDiagnostics { value: comparison, diagnostics }
}

impl Report {
    /// Returns the changed, added and removed kernels, worst first. It is an error if no kernels can be compared, if
    /// the reports were created with different options, or if a change in `fail_on` is possible and none is certain.
    ///
    /// Loops are compared if each side comes from [`Report::read`] of assembly or binaries, or has [`Kernel::loops`].
    pub fn diff(&self, new: &Report, fail_on: &[FailOn]) -> WithDiagnostics<Comparison> {
        self.compare(new, DiffRequest::from_reports(fail_on, [self, new]))
    }

    fn compare(&self, new: &Report, request: DiffRequest<'_>) -> WithDiagnostics<Comparison> {
        let WithDiagnostics { value: mut comparison, mut diagnostics } =
            compare_kernels(&self.kernels, &new.kernels, request);
        if let Some((old, new)) = self.options.as_ref().zip(new.options.as_ref()) {
            let ((old_options, old_build), (new_options, new_build)) = (old.format_options(), new.format_options());
            let to_error = |((option, old), (_, new))| {
                (old != new).then_some(KernelError::MeasuredDifferently { option, old, new })
            };
            let errors: Vec<_> = old_options.into_iter().zip(new_options).filter_map(to_error).collect();
            if !errors.is_empty() {
                comparison.mark_undecided();
                diagnostics = Diagnostics::default();
            }
            errors.into_iter().for_each(|error| diagnostics.push(error));
            if let Some(error) = to_error((old_build, new_build)) {
                diagnostics.push(Diagnostic::from(error).into_warning());
            }
        }
        let has_status = |status| comparison.changes.iter().any(|change| change.status == status);
        for (side, status) in [(self, Verdict::Added), (new, Verdict::Removed)] {
            let current = RecordedOptions::from_options(&side.loaded_with);
            let narrower = side.options.as_ref().and_then(|recorded| recorded.find_narrower_option(&current));
            let incomplete = side.is_incomplete.then_some(KernelError::IncompleteReport);
            if let Some(error) = incomplete.or(narrower.map(KernelError::NarrowerReport))
                && has_status(status)
                && !comparison.fails()
            {
                diagnostics.push(error);
            }
        }
        let mut config_diagnostics = Diagnostics::default();
        new.loaded_with.push_config_errors(&self.matched.clone().union(&new.matched), &mut config_diagnostics);
        diagnostics.append(config_diagnostics);
        let names = self.names().chain(new.names());
        new.loaded_with.selection.collect_unmatched_errors(names).for_each(|error| diagnostics.push(error));
        WithDiagnostics { value: comparison, diagnostics }
    }
}

impl WithDiagnostics<Report> {
    /// Calls [`Report::diff`], and includes the diagnostics of both reports.
    pub fn diff(&self, new: &WithDiagnostics<Report>, fail_on: &[FailOn]) -> WithDiagnostics<Comparison> {
        self.compare(new, DiffRequest::from_reports(fail_on, [&self.value, &new.value]))
    }

    pub(super) fn compare(
        &self,
        new: &WithDiagnostics<Report>,
        request: DiffRequest<'_>,
    ) -> WithDiagnostics<Comparison> {
        let (WithDiagnostics { value, diagnostics: diff_diagnostics }, mut diagnostics) =
            (self.value.compare(&new.value, request), self.diagnostics.clone());
        diagnostics.append(new.diagnostics.clone());
        let has_load_failure =
            |side: &WithDiagnostics<Report>| side.value.kernels.is_empty() && side.diagnostics.has_errors();
        if !has_load_failure(self) && !has_load_failure(new) {
            diagnostics.append(diff_diagnostics);
        }
        diagnostics.promote_warnings(KernelError::fails_ci_check);
        WithDiagnostics { value, diagnostics }
    }
}

impl Program {
    /// [`Report::diff`] of this program's report and that of `new`.
    pub fn diff(&self, new: &Program, fail_on: &[FailOn]) -> WithDiagnostics<Comparison> {
        self.compare(new, DiffRequest::from_programs(fail_on, [self, new]))
    }

    /// As [`Program::diff`], with the explanations of [`DiffSide::explain_diff`](super::DiffSide::explain_diff).
    pub fn explain_diff(&self, new: &Program, fail_on: &[FailOn]) -> WithDiagnostics<Comparison> {
        self.compare(new, DiffRequest::from_programs(fail_on, [self, new]).with_explanations(&new.options))
    }

    pub(super) fn compare(&self, new: &Program, request: DiffRequest<'_>) -> WithDiagnostics<Comparison> {
        #[cfg(feature = "binaries")]
        if [self, new].iter().all(|side| {
            side.options.selection.kernels.is_empty() && side.inputs.iter().any(crate::kernel::report::is_binary)
        }) {
            let pruned = super::pruning::PrunedReports::new([self, new], request.fail_on);
            let (pairs, [old, new]) = (pruned.list_pairs(), &pruned.reports);
            return old.compare(new, DiffRequest { matched: Some((&pairs, pruned.identical_count)), ..request });
        }
        self.build_unvalidated_report().compare(&new.build_unvalidated_report(), request)
    }
}
