//! Checks kernels against resource limits. Each limit passes, fails, or is reported as undecidable.

use std::collections::BTreeMap;

use super::finding::{Finding, Violation};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::ir::{Interval, Quantity, SourceLocation, format_location};
use crate::kernel::config::{Budget, InstructionSelector, LimitKind, Rule};
use crate::kernel::error::{KernelError, MissingData};
use crate::kernel::loops::CountedFunction;
use crate::kernel::report::Kernel;

/// A kernel and the limits that apply to it.
pub(super) struct CheckTarget {
    pub row: Kernel,
    pub budget: Budget,
    /// The macro calls and includes that expanded to the kernel's line.
    pub expansion_stack: Vec<SourceLocation>,
    pub source: Option<SourceLocation>,
    /// Whether the kernel is compiler output, in which allocated but unused registers are padding.
    pub is_compiled: bool,
    /// The bounds of the count that each of the budget's `count_limits` applies to.
    pub counts: BTreeMap<(LimitKind, InstructionSelector), Interval>,
    /// Whether the instructions were counted.
    pub has_body: bool,
}

/// Returns [`CheckTarget::counts`]. Without a `function`, they are unknown.
pub(super) fn measure_counts(
    budget: &Budget,
    function: Option<&CountedFunction<'_>>,
) -> BTreeMap<(LimitKind, InstructionSelector), Interval> {
    let loops = function.filter(|_| !budget.count_limits.is_empty()).map(CountedFunction::to_kernel_loops);
    let measure = |(kind, selector)| {
        let Some(loops) = &loops else { return Interval::ZERO.without_upper_bound() };
        let region = if kind == LimitKind::MinInKernel { &loops.instructions } else { &loops.in_loops };
        let count = Interval::from_constant(region.count_matches(selector).into());
        if loops.lower_bound.is_some() { count.without_upper_bound() } else { count }
    };
    budget.count_limits.keys().map(|&key| (key, measure(key))).collect()
}

/// Returns whether a value within `bounds` certainly violates `limit`, and whether it certainly satisfies it.
fn compare_with_limit(kind: LimitKind, Interval { min, max }: Interval, limit: i64) -> (bool, bool) {
    match kind.is_minimum() {
        // Occupancy is at least 1, and a count always has a lower bound.
        true => (max.is_some_and(|max| max < limit), min.unwrap_or(1) >= limit),
        false => (min.is_some_and(|min| min > limit), max.is_some_and(|max| max <= limit)),
    }
}

/// One limit of one kernel, and whether it is satisfied; `None` if that is undecidable.
struct LimitResult {
    selector: Option<InstructionSelector>,
    limit: i64,
    is_satisfied: Option<bool>,
}

pub(super) struct LimitFailure {
    /// The position of the limit's kind in the output.
    rank: usize,
    /// An error if the limit is undecidable.
    result: Result<Box<Finding>, Box<Diagnostic>>,
}

impl CheckTarget {
    fn select_quantity(&self, kind: LimitKind) -> Quantity {
        match kind {
            LimitKind::MinOccupancy => Quantity::Occupancy,
            LimitKind::MaxVgprs if self.is_compiled => Quantity::TotalVgprs,
            LimitKind::MaxVgprs => Quantity::AllocatedVgprs,
            LimitKind::MaxLds => Quantity::Lds,
            LimitKind::MaxScratch => Quantity::Scratch,
            LimitKind::MaxSpills | LimitKind::NoSpills => Quantity::VgprSpills,
            LimitKind::MaxInLoop | LimitKind::MinInLoop | LimitKind::MinInKernel => Quantity::LoopInstructions,
        }
    }

    /// Returns the guaranteed bounds of the metric that `kind` limits.
    fn compute_bounds(&self, kind: LimitKind) -> Interval {
        let (row, bounds) = (&self.row, self.row.guaranteed_range(self.select_quantity(kind)));
        match kind {
            LimitKind::MinOccupancy if let Some(typical) = row.occupancy_at_typical_size() => bounds.hull(typical),
            LimitKind::MaxLds if row.awaits_dynamic_lds => row.total_lds(),
            LimitKind::MaxLds => row.total_lds().clamp_min(row.addressed_lds.unwrap_or(0)),
            LimitKind::MaxScratch if row.dynamic_stack != Some(false) => bounds.without_upper_bound(),
            LimitKind::MaxSpills | LimitKind::NoSpills => {
                bounds.saturating_add(row.guaranteed_range(Quantity::SgprSpills))
            }
            _ => bounds,
        }
    }

    /// Returns the bounds that the limit of `kind` is compared with. Under `ignore-unknown`, `addressed-lds` limits the
    /// LDS addresses instead, and `alloca`s count only if the budget has `stack-checksums`, which older ones lack.
    fn compute_checked_bounds(&self, kind: LimitKind) -> Interval {
        let (row, bounds, ignores_unknown) = (&self.row, self.compute_bounds(kind), self.budget.ignores_unknown(kind));
        match kind {
            LimitKind::MaxLds if !ignores_unknown => bounds.clamp_min(row.addressed_lds.unwrap_or(0)),
            LimitKind::MaxScratch
                if row.alloca_stack.is_some() && ignores_unknown && self.budget.stack_checksums.is_none() =>
            {
                row.range(Quantity::Scratch).clamp_min(row.call_stack.unwrap_or(0)).without_upper_bound()
            }
            _ => bounds,
        }
    }

    /// Returns whether the kernel satisfies `limit`; `None` if the metric's bounds do not determine that.
    fn satisfies_limit(&self, kind: LimitKind, limit: i64) -> Option<bool> {
        let (fails, passes) = compare_with_limit(kind, self.compute_checked_bounds(kind), limit);
        // A stack of the compiler's assumed size is known, and can still be too small.
        let passes = passes && (kind != LimitKind::MaxScratch || self.find_unaccepted_change(kind).is_none());
        let ignores_unknown = self.budget.ignores_unknown(kind) && self.find_unaccepted_change(kind).is_none();
        (fails || passes || ignores_unknown).then_some(!fails)
    }

    /// Returns the change in the unknown part of the metric of `kind`, relative to what the budget accepts.
    fn find_unaccepted_change(&self, kind: LimitKind) -> Option<MissingData> {
        let (row, budget) = (&self.row, &self.budget);
        let is_unlisted = |checksum: Option<u32>, accepted: &Option<Vec<u32>>| {
            checksum.zip(accepted.as_ref()).is_some_and(|(checksum, accepted)| !accepted.contains(&checksum))
        };
        match kind {
            LimitKind::MaxSpills => {
                is_unlisted(row.callee_checksum, &budget.callee_checksums).then_some(MissingData::ChangedCalleeSpills)
            }
            LimitKind::MaxScratch => {
                let frames = row.recursive_frames.zip(budget.recursive_frames);
                let has_larger_frames = frames.is_some_and(|(bytes, accepted)| bytes > accepted.into());
                (has_larger_frames || is_unlisted(row.stack_checksum.filter(|&sum| sum != 0), &budget.stack_checksums))
                    .then_some(MissingData::ChangedStackSize)
            }
            LimitKind::MaxLds => {
                let (bytes, accepted) = row.addressed_lds.zip(budget.addressed_lds)?;
                (bytes > accepted.into()).then_some(MissingData::LargerLdsAddress(bytes))
            }
            _ => None,
        }
    }

    /// Evaluates the limit of `kind` or, for a count limit, that of each selector.
    fn evaluate_limits(&self, kind: LimitKind) -> impl Iterator<Item = LimitResult> {
        let resource = self.budget.limit(kind).map(i64::from).map(|limit| LimitResult {
            selector: None,
            limit,
            is_satisfied: self.satisfies_limit(kind, limit),
        });
        let counts =
            self.budget.count_limits.iter().zip(self.counts.values()).filter(move |((key, _), _)| key.0 == kind);
        resource.into_iter().chain(counts.map(move |((&(_, selector), &limit), &bounds)| {
            let ignores_unknown = self.budget.ignores_unknown(kind);
            let bounds = if ignores_unknown { Interval::from_constant(bounds.lower_bound()) } else { bounds };
            let (fails, passes) = compare_with_limit(kind, bounds, limit.into());
            LimitResult {
                selector: Some(selector),
                limit: limit.into(),
                is_satisfied: (fails || passes).then_some(passes),
            }
        }))
    }

    /// Each limit that the kernel violates, and each kind of limit that is undecidable.
    pub fn collect_failures(&self) -> Vec<LimitFailure> {
        let mut failures = Vec::new();
        for (rank, kind) in LimitKind::ALL.into_iter().chain(LimitKind::COUNTS).enumerate() {
            let violated = self.evaluate_limits(kind).filter(|result| result.is_satisfied == Some(false));
            failures.extend(
                violated.map(|result| LimitFailure { rank, result: Ok(self.create_finding(kind, result).into()) }),
            );
            if self.evaluate_limits(kind).any(|result| result.is_satisfied.is_none()) {
                failures.push(LimitFailure { rank, result: Err(self.create_undecidable_error(kind).into()) });
            }
        }
        failures
    }

    pub fn is_known(&self, kind: LimitKind) -> bool {
        self.compute_bounds(kind).known().is_some()
    }

    /// Returns the reference workgroup size and its occupancy, if occupancy depends on an unspecified launch size.
    pub fn get_size_dependent_occupancy(&self) -> Option<(u32, u32)> {
        let row = Some(&self.row).filter(|row| row.depends_on_launch_size())?;
        let (size, waves) = row.reference_workgroup_size.zip(row.guaranteed_range(Quantity::Occupancy).known())?;
        size.try_into().ok().zip(waves.try_into().ok())
    }

    /// Returns the strictest limit that the known bound of the metric satisfies.
    pub fn get_known_limit(&self, kind: LimitKind) -> u32 {
        let Interval { min, max } = self.compute_bounds(kind);
        if kind == LimitKind::MinOccupancy { max } else { min }.unwrap_or(0).max(0).try_into().unwrap_or(u32::MAX)
    }

    pub fn explain_unknown(&self, kind: LimitKind) -> MissingData {
        match LimitKind::COUNTS.contains(&kind) {
            true if self.has_body => MissingData::ControlFlow,
            true => MissingData::Body,
            false => self.row.find_missing_data(self.select_quantity(kind)),
        }
    }

    fn create_finding(&self, kind: LimitKind, LimitResult { selector, limit, .. }: LimitResult) -> Finding {
        let (row, found) = (&self.row, self.compute_checked_bounds(kind));
        let violation = match kind {
            _ if let Some(instructions) = selector => {
                Violation::InstructionCount { kind, instructions, found: self.counts[&(kind, instructions)], limit }
            }
            LimitKind::MinOccupancy => {
                Violation::Occupancy { found, limit, next_step: row.next_step, spills: row.spills() }
            }
            LimitKind::MaxVgprs => Violation::Vgprs { found, limit },
            LimitKind::MaxLds => Violation::Lds { found, limit, dynamic: row.dynamic_lds },
            LimitKind::MaxScratch => Violation::Scratch { found, limit },
            _ => Violation::Spills {
                vgprs: row.range(Quantity::VgprSpills),
                sgprs: row.range(Quantity::SgprSpills),
                limit: (kind == LimitKind::MaxSpills).then_some(limit),
                cap: row.spill_cap,
            },
        };
        let Kernel { file, line, member, name: kernel, target, triton, .. } = row.clone();
        Finding {
            lint: None,
            rule: Rule::Limit(kind),
            file,
            line,
            member,
            expansion_stack: self.expansion_stack.clone(),
            source: self.source.clone(),
            kernel,
            target,
            triton,
            message: violation.to_string(),
            violation,
        }
    }

    fn create_undecidable_error(&self, kind: LimitKind) -> Diagnostic {
        let missing = self.find_unaccepted_change(kind).unwrap_or_else(|| self.explain_unknown(kind));
        let error = KernelError::Undecided { gate: kind, kernel: self.row.name.clone(), missing };
        Diagnostic::at_line(&format_location(&self.row.file, 0, self.row.member.as_deref()), self.row.line, error)
    }
}

pub(super) fn report_failures(
    mut failures: Vec<LimitFailure>,
    findings: &mut Vec<Finding>,
    diagnostics: &mut Diagnostics,
) {
    failures.sort_by_key(|failure| (failure.rank, failure.result.is_err()));
    findings.reserve_exact(failures.iter().filter(|failure| failure.result.is_ok()).count());
    let mut violated_rank = None;
    for LimitFailure { rank, result } in failures {
        match result {
            Ok(finding) => {
                violated_rank = Some(rank);
                findings.push(*finding);
            }
            // One failing kernel determines the result, so undecidable kernels are then only warnings.
            Err(error) if violated_rank == Some(rank) => diagnostics.push(error.into_warning()),
            Err(error) => diagnostics.push(*error),
        }
    }
}
