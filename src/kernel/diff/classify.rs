//! Classifies the metric changes of a matched pair of kernels.

use super::change::{COMPARED_METRICS, Change, MetricChange, Verdict};
use super::comparable::{
    MatchedKernels, OccupancyAtSize, add_decoded_lds, compare_at_common_size, fill_unrecorded_fields,
};
use super::fail_on::FailOn;
use super::loop_counts::PairCounts;
use super::matching::{Confidence, KernelPair};
use crate::ir::{Interval, Quantity};
use crate::kernel::error::MissingData;
use crate::kernel::report::Kernel;
use crate::names::strip_build_hash;

/// The metrics that are reported for an added or removed kernel.
const SUMMARY_METRICS: [Quantity; 5] =
    [Quantity::Occupancy, Quantity::Scratch, Quantity::VgprSpills, Quantity::SgprSpills, Quantity::TotalVgprs];

/// `pair`, or its kernels as added and removed if its match is tentative and shows no regression.
pub(super) fn confirm_pair<'k>(
    pair: KernelPair<'k>,
    counts: &PairCounts<'_>,
    fail_on: &[FailOn],
) -> impl Iterator<Item = KernelPair<'k>> + use<'k> {
    let is_confirmed = matches!(pair.confidence, Confidence::Certain | Confidence::Heuristic)
        || compute_change(pair, counts, fail_on).is_some_and(|(change, _)| change.status == Verdict::Regressed);
    let removed = (!is_confirmed && pair.confidence == Confidence::Renamed).then_some(KernelPair { new: None, ..pair });
    [KernelPair { old: pair.old.filter(|_| is_confirmed), ..pair }].into_iter().chain(removed)
}

/// Returns `None` if nothing changed. For an undecidable change in `fail_on`, also returns the missing input.
pub(super) fn compute_change(
    pair: KernelPair<'_>,
    counts: &PairCounts<'_>,
    fail_on: &[FailOn],
) -> Option<(Change, Option<MissingData>)> {
    let Some((old, new)) = pair.old.zip(pair.new) else {
        let (status, kind) =
            if pair.new.is_some() { (Verdict::Added, FailOn::Added) } else { (Verdict::Removed, FailOn::Removed) };
        let summarize_metric = |metric| {
            let [old, new] =
                [pair.old, pair.new].map(|side| side.map_or(Interval::UNKNOWN, |row| row.guaranteed_range(metric)));
            MetricChange { metric, old, new, verdict: None }
        };
        let launch_metric = pair.new.or(pair.old)?.unlaunchable.then_some(Quantity::Unlaunchable);
        let metrics = launch_metric.into_iter().chain(SUMMARY_METRICS).map(summarize_metric).collect();
        return Some((Change { fails: fail_on.contains(&kind), ..create_change(pair, status, metrics)? }, None));
    };
    let [old, new] =
        &[(old, 0), (new, 1)].map(|(row, side)| add_decoded_lds(row, counts.get_sides().map(|sides| sides[side])));
    let sides = MatchedKernels { old: &fill_unrecorded_fields(old, new), new: &fill_unrecorded_fields(new, old) };
    Classifier { pair: sides, counts, fail_on, at_common_size: compare_at_common_size(sides) }.classify_kernel(pair)
}

/// Creates a change that does not fail. Returns `None` if `pair` has no kernel.
pub(super) fn create_change(pair: KernelPair<'_>, status: Verdict, metrics: Vec<MetricChange>) -> Option<Change> {
    let KernelPair { old, new, confidence } = pair;
    let kernel = new.or(old)?;
    let old_name =
        old.map(|old| &old.name).filter(|old| strip_build_hash(old) != strip_build_hash(&kernel.name)).cloned();
    let Kernel { name, demangled, gpu, target, triton, triton_variant, file, line, member, .. } = kernel.clone();
    let has_other_variant = old.is_some_and(|old| old.triton_variant.is_some() && old.triton_variant != triton_variant);
    let is_heuristic_match = (confidence != Confidence::Certain || has_other_variant) && old.and(new).is_some();
    Some(Change {
        status,
        fails: false,
        is_trade_off: false,
        is_heuristic_match,
        name,
        demangled,
        old_name,
        gpu,
        target,
        triton,
        triton_variant,
        file,
        line,
        member,
        compared_at: None,
        metrics,
        new_calls: Vec::new(),
        explanation: None,
    })
}

#[derive(Clone, Copy)]
struct Classifier<'k> {
    pair: MatchedKernels<'k>,
    counts: &'k PairCounts<'k>,
    fail_on: &'k [FailOn],
    at_common_size: Option<OccupancyAtSize>,
}

impl Classifier<'_> {
    fn classify_kernel(self, pair: KernelPair<'_>) -> Option<(Change, Option<MissingData>)> {
        let new_calls = self.counts.list_new_callees();
        let changes = COMPARED_METRICS.into_iter().filter_map(|metric| {
            if matches!(metric, Quantity::LoopOverhead | Quantity::CalleeLoopOverhead) {
                return self.compare_loop_overhead(metric);
            } else if matches!(metric, Quantity::LoopInstructions | Quantity::Calls) {
                return self.compare_loop_metric(metric, !new_calls.is_empty());
            }
            let get_bounds = || [self.pair.old, self.pair.new].map(|side| side.guaranteed_range(metric));
            let [old, new] =
                if self.is_opt_in(metric) { get_bounds() } else { self.pair.get_comparable_values(metric)? };
            let at_size =
                self.at_common_size.filter(|_| metric == Quantity::Occupancy && old.known().and(new.known()).is_some());
            let [old, new] = at_size.map_or([old, new], |at_size| at_size.waves.map(Interval::from_constant));
            let new = match metric {
                Quantity::Scratch if self.may_have_larger_stack() => new.without_upper_bound(),
                Quantity::Occupancy if self.pair.may_lose_waves_to_dynamic_lds() => new.without_lower_bound(),
                _ => new,
            };
            let verdict = self.classify_metric(metric, old, new);
            (old != new || verdict.is_some()).then_some(MetricChange { metric, old, new, verdict })
        });
        let mut deltas: Vec<_> = changes.collect();
        // The compiler's occupancy is omitted where it only repeats the change of occupancy.
        let occupancy =
            deltas.iter().find(|delta| delta.metric == Quantity::Occupancy).map(|delta| (delta.old, delta.new));
        deltas.retain(|delta| delta.metric != Quantity::CompilerOccupancy || Some((delta.old, delta.new)) != occupancy);
        // Schema 1 detected fewer kinds of launch error.
        if self.pair.has_schema_1() && matches!(deltas[..], [MetricChange { metric: Quantity::Unlaunchable, .. }]) {
            deltas.clear();
        }
        let status =
            deltas.iter().filter_map(|change| change.verdict).min().or(deltas.first().and(Some(Verdict::Changed)))?;
        let with_status = |expected| deltas.iter().filter(move |change| change.verdict == Some(expected));
        let is_trade_off = with_status(Verdict::Regressed).map(|change| change.metric).eq([Quantity::Occupancy])
            && with_status(Verdict::Improved)
                .any(|change| matches!(change.metric, Quantity::VgprSpills | Quantity::SgprSpills));
        let fails = with_status(Verdict::Regressed).any(|change| self.fails_on(change.metric));
        // Unknown occupancy can conceal a new launch error.
        let is_checked = |undecided: &&MetricChange| {
            self.fails_on(undecided.metric)
                || (undecided.metric == Quantity::Occupancy && self.fails_on(Quantity::Unlaunchable))
        };
        let missing =
            with_status(Verdict::Undecided).find(is_checked).map(|undecided| self.find_missing_input(undecided));
        let compared_at = self.at_common_size.and_then(|at_size| at_size.size);
        Some((Change { fails, is_trade_off, compared_at, new_calls, ..create_change(pair, status, deltas)? }, missing))
    }

    /// The verdict is that of the sum over the kernel and its callees, which inlining does not change.
    fn compare_loop_overhead(self, metric: Quantity) -> Option<MetricChange> {
        let in_kernel = match self.counts {
            PairCounts::Missing => return None,
            _ => self.counts.get_values(Quantity::LoopOverhead).unwrap_or([Interval::ZERO; 2]),
        };
        let in_callees =
            [self.pair.old, self.pair.new].map(|side| Interval::from_constant(side.callee_loop_overhead.unwrap_or(0)));
        let values @ [old, new] = if metric == Quantity::LoopOverhead { in_kernel } else { in_callees };
        let total_verdict = classify_count([0, 1].map(|side| in_kernel[side].saturating_add(in_callees[side])));
        let verdict = total_verdict
            .filter(|&verdict| verdict == Verdict::Undecided && metric == Quantity::LoopOverhead)
            .or(total_verdict.filter(|_| classify_count(values) == total_verdict));
        (old.lower_bound() != new.lower_bound() || verdict.is_some()).then_some(MetricChange {
            metric,
            old,
            new,
            verdict,
        })
    }

    fn compare_loop_metric(self, metric: Quantity, has_new_callee: bool) -> Option<MetricChange> {
        let [old, new] = self.counts.get_values(metric)?;
        // Only a binary has the `s_nop`s that align a loop.
        let is_comparable = metric == Quantity::Calls || !self.pair.has_mixed_formats() || self.fails_on(metric);
        let verdict = classify_count([old, new]).filter(|_| self.fails_on(metric));
        let is_changed = old.lower_bound() != new.lower_bound() || (metric == Quantity::Calls && has_new_callee);
        (is_comparable && (is_changed || verdict.is_some())).then_some(MetricChange { metric, old, new, verdict })
    }

    /// If `fail_on` selects spills, that metric already reports changed callees.
    fn may_have_larger_stack(self) -> bool {
        let has_unchecked_callees = self.pair.has_changed_callees() && !self.fails_on(Quantity::VgprSpills);
        self.pair.has_changed_stack()
            || (has_unchecked_callees && self.fails_on(Quantity::Scratch) && self.pair.new.dynamic_stack == Some(true))
    }

    fn fails_on(self, metric: Quantity) -> bool {
        FailOn::selects_metric(self.fail_on, metric)
    }

    /// Returns true if `fail_on` selects `metric` and the default does not.
    fn is_opt_in(self, metric: Quantity) -> bool {
        self.fails_on(metric) && !FailOn::selects_metric(&FailOn::DEFAULT, metric)
    }

    /// Returns `None` if `metric` cannot regress, or is certainly unchanged.
    fn classify_metric(self, metric: Quantity, old: Interval, new: Interval) -> Option<Verdict> {
        let (new_row, checks_scratch) = (self.pair.new, || self.fails_on(Quantity::Scratch));
        match metric {
            Quantity::Occupancy | Quantity::Unlaunchable if self.pair.new.is_function => None,
            Quantity::Occupancy if self.pair.has_unequal_launch() => Some(Verdict::Undecided),
            Quantity::Unlaunchable if self.pair.has_unequal_launch() => None,
            Quantity::Occupancy if self.at_common_size.is_some_and(|at_size| at_size.is_assumed) => {
                Some(Verdict::Undecided)
            }
            // Occupancy is at least 1.
            Quantity::Occupancy => classify_cost(new.clamp_min(1), old.clamp_min(1)),
            Quantity::Scratch | Quantity::Unlaunchable => classify_cost(old, new),
            // Callee usage is unknown until link time. If `fail_on` selects scratch, that metric already reports this.
            Quantity::VgprSpills | Quantity::SgprSpills | Quantity::DynamicStack
                if new_row.has_uncounted_callees() && self.fails_on(metric) && !checks_scratch() =>
            {
                Some(Verdict::Undecided)
            }
            // Without a spill count, scratch is the proxy for spills, provided that `fail_on` selects it.
            Quantity::VgprSpills if self.has_uncounted_spills() && !checks_scratch() => Some(Verdict::Undecided),
            Quantity::VgprSpills if self.pair.has_changed_callees() && new.lower_bound() <= old.lower_bound() => {
                Some(Verdict::Undecided)
            }
            Quantity::VgprSpills | Quantity::SgprSpills if old.max.or(new.max).is_none() => {
                classify_lower_bounds(old, new)
            }
            Quantity::VgprSpills | Quantity::SgprSpills if old != new => classify_cost(old, new),
            Quantity::DynamicStack if old != new || !self.pair.new.waiting_for.is_empty() => {
                classify_cost(old.to_boolean(), new.to_boolean())
            }
            _ if !self.is_opt_in(metric) => None,
            Quantity::Lds | Quantity::DynamicLds => self
                .classify_total_lds()
                .filter(|&verdict| old != new || (metric, verdict) == (Quantity::Lds, Verdict::Undecided)),
            _ => classify_cost(old, new),
        }
    }

    fn has_uncounted_spills(self) -> bool {
        let new = self.pair.new;
        self.fails_on(Quantity::VgprSpills) && new.own_vgpr_spills.is_none() && new.scratch != Some(0)
    }

    /// Compares static plus dynamic LDS, so that moving bytes between them is not a regression.
    fn classify_total_lds(self) -> Option<Verdict> {
        let sides = [self.pair.old, self.pair.new];
        let is_host_sized =
            sides.iter().all(|side| side.host_sizes_lds && side.awaits_dynamic_lds && !side.awaits_linking);
        let [old, new] = sides.map(|side| if is_host_sized { side.range(Quantity::Lds) } else { side.total_lds() });
        let new = if self.pair.find_lds_address_growth().is_some() { new.without_upper_bound() } else { new };
        if self.pair.has_unequal_dynamic_lds() { Some(Verdict::Undecided) } else { classify_cost(old, new) }
    }

    fn find_missing_input(self, undecided: &MetricChange) -> MissingData {
        let MatchedKernels { old, new } = self.pair;
        let is_size_assumed = self.at_common_size.is_some_and(|at_size| at_size.is_assumed);
        match undecided.metric {
            Quantity::Occupancy | Quantity::Lds if self.pair.has_unequal_launch() => MissingData::EqualLaunch,
            Quantity::Occupancy | Quantity::Lds if let Some([_, bytes]) = self.pair.find_lds_address_growth() => {
                MissingData::LargerLdsAddress(bytes)
            }
            Quantity::LoopOverhead | Quantity::LoopInstructions | Quantity::Calls => MissingData::ControlFlow,
            Quantity::Scratch if self.may_have_larger_stack() => MissingData::ChangedStackSize,
            Quantity::Occupancy if is_size_assumed => MissingData::CommonWorkgroupSize,
            Quantity::VgprSpills if self.pair.has_changed_callees() => MissingData::ChangedCalleeSpills,
            Quantity::Lds if new.total_lds().known().is_none() => new.find_missing_data(Quantity::Lds),
            metric if undecided.new.known().is_none() => new.find_missing_data(metric),
            metric => old.find_missing_data(metric),
        }
    }
}

/// Classifies an instruction count, which may be only a lower bound.
fn classify_count([old, new]: [Interval; 2]) -> Option<Verdict> {
    if old.max.or(new.max).is_none() { classify_lower_bounds(old, new) } else { classify_cost(old, new) }
}

/// For a metric that has an upper bound on neither side.
fn classify_lower_bounds(old: Interval, new: Interval) -> Option<Verdict> {
    classify_cost(Interval::from_constant(old.lower_bound()), Interval::from_constant(new.lower_bound()))
}

/// Classifies a metric for which lower is better. `None` if it certainly did not increase and may be unchanged.
fn classify_cost(old: Interval, new: Interval) -> Option<Verdict> {
    if old.upper_bound() < new.lower_bound() {
        Some(Verdict::Regressed)
    } else if old.lower_bound() > new.upper_bound() {
        Some(Verdict::Improved)
    } else {
        (old.lower_bound() != new.upper_bound()).then_some(Verdict::Undecided)
    }
}
