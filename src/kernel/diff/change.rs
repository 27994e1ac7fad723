//! The result types of `diff`.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

use super::class_totals::ClassTotal;
use super::explanation::ChangeExplanation;
use crate::diagnostic::Diagnostics;
use crate::ir::{Interval, Quantity, format_location};
use crate::json::Json;
use crate::kernel::resources::TritonConfig;

/// The compared metrics, in output order.
pub(super) const COMPARED_METRICS: [Quantity; 22] = [
    Quantity::Unlaunchable,
    Quantity::Occupancy,
    Quantity::CompilerOccupancy,
    Quantity::Scratch,
    Quantity::VgprSpills,
    Quantity::SgprSpills,
    Quantity::LoopOverhead,
    Quantity::CalleeLoopOverhead,
    Quantity::LoopInstructions,
    Quantity::Calls,
    Quantity::Vgprs,
    Quantity::Agprs,
    Quantity::TotalVgprs,
    Quantity::Sgprs,
    Quantity::AllocatedVgprs,
    Quantity::AllocatedSgprs,
    Quantity::Lds,
    Quantity::DynamicLds,
    Quantity::DynamicStack,
    Quantity::WorkgroupSize,
    Quantity::WavefrontSize,
    Quantity::CodeBytes,
];

/// The classification of a change, ordered from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(into = "&str")]
#[non_exhaustive]
pub enum Verdict {
    /// Lower occupancy, more scratch, spills or loop overhead, a newly dynamic stack or a new launch error; or an increase in another
    /// metric that `fail_on` selects.
    Regressed,
    /// A metric that can regress is unknown.
    Undecided,
    /// Only metrics that cannot regress differ.
    Changed,
    /// Only in the new report.
    Added,
    /// Only in the old report.
    Removed,
    /// A metric that can regress improved, and none regressed.
    Improved,
}

impl Verdict {
    /// The name in output.
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Regressed => "regressed",
            Verdict::Undecided => "undecided",
            Verdict::Changed => "changed",
            Verdict::Added => "added",
            Verdict::Removed => "removed",
            Verdict::Improved => "improved",
        }
    }
}

impl From<Verdict> for &str {
    fn from(verdict: Verdict) -> &'static str {
        verdict.name()
    }
}

/// The old and new values of one metric.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MetricChange {
    /// The compared metric.
    #[serde(rename = "figure")]
    pub metric: Quantity,
    /// The old value or bounds.
    pub old: Interval,
    /// The new value or bounds.
    pub new: Interval,
    /// The classification of the change, if the metric can regress.
    #[serde(rename = "status")]
    pub verdict: Option<Verdict>,
}

impl MetricChange {
    pub(super) fn compute_delta(&self) -> Option<i64> {
        Some(self.new.known()?.saturating_sub(self.old.known()?))
    }
}

/// A kernel that differs between the two reports.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// The classification of the change.
    pub status: Verdict,
    /// Whether the change fails the comparison.
    pub fails: bool,
    /// Whether occupancy is the only regressed metric and spills decreased.
    #[serde(rename = "is_trade")]
    pub is_trade_off: bool,
    /// Whether the old kernel was matched heuristically, because the inputs do not identify it uniquely.
    #[serde(rename = "is_guess")]
    pub is_heuristic_match: bool,
    /// The symbol.
    pub name: String,
    /// The demangled name.
    pub demangled: String,
    /// The old symbol, if it differs from `name`.
    pub old_name: Option<String>,
    /// The GPU.
    pub gpu: Option<String>,
    /// The target ID: the GPU and its feature modifiers.
    pub target: Option<String>,
    /// The kernel's Triton configuration.
    #[serde(flatten)]
    pub triton: TritonConfig,
    /// The other configuration parameters that Triton's cache records.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub triton_variant: Option<String>,
    /// The kernel's file in the new report, or in the old report if it was removed.
    pub file: String,
    /// The line in `file`; 0 in a binary.
    #[serde(with = "crate::json::line")]
    pub line: u32,
    /// The path of the code object within a binary.
    pub member: Option<String>,
    /// The workgroup size at which occupancy was compared, if that is not the best size of each side.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub compared_at: Option<u32>,
    /// The metrics that differ. For an added or removed kernel, its occupancy, scratch, spills and VGPRs.
    #[serde(rename = "figures")]
    pub metrics: Vec<MetricChange>,
    /// The functions that only the new kernel calls directly, demangled.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub new_calls: Vec<String>,
    /// The cause of the change, if it was requested.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<Box<ChangeExplanation>>,
}

impl Change {
    /// Formats `file` with `line` or `member`.
    pub fn format_location(&self) -> String {
        format_location(&self.file, self.line, self.member.as_deref())
    }

    pub(super) fn find_metric(&self, metric: Quantity) -> Option<&MetricChange> {
        self.metrics.iter().find(|delta| delta.metric == metric)
    }

    /// Returns true if only the allocated register counts changed.
    pub(super) fn is_padding_only(&self) -> bool {
        let is_allocation =
            |delta: &MetricChange| matches!(delta.metric, Quantity::AllocatedVgprs | Quantity::AllocatedSgprs);
        self.status == Verdict::Changed && self.metrics.iter().all(is_allocation) && self.explanation.is_none()
    }

    /// Returns a sort key that orders the worst change first.
    pub(super) fn compute_sort_key(&self) -> impl Ord + use<> {
        use Quantity::*;
        let get_delta = |metric| self.find_metric(metric).and_then(MetricChange::compute_delta).unwrap_or(0);
        let other_deltas = [
            VgprSpills,
            SgprSpills,
            LoopOverhead,
            CalleeLoopOverhead,
            Scratch,
            TotalVgprs,
            Lds,
            DynamicLds,
            Sgprs,
            CodeBytes,
        ]
        .map(get_delta);
        // Losing one wave of two is worse than losing two of sixteen.
        let waves = self.find_metric(Occupancy).and_then(|waves| waves.new.known().zip(waves.old.known()));
        let occupancy_ratio =
            waves.and_then(|(new, old)| new.saturating_mul(1 << 16).checked_div(old)).unwrap_or(1 << 16);
        let launch_delta = Reverse(get_delta(Unlaunchable));
        (!self.fails, self.status, launch_delta, self.is_trade_off, occupancy_ratio, Reverse(other_deltas))
    }
}

/// The result of comparing two reports.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// The kernels that differ, worst first.
    pub changes: Vec<Change>,
    /// The number of unchanged kernels.
    pub unchanged: usize,
    /// The instruction classes that changed, summed over the matched kernels.
    pub totals: Vec<ClassTotal>,
}

impl Comparison {
    /// Returns true if any change is certainly of a kind that `fail_on` selects.
    pub fn fails(&self) -> bool {
        self.changes.iter().any(|change| change.fails)
    }

    /// Writes the comparison and `diagnostics` to `out`, as `mcexpr diff --format json` does.
    pub fn write_json(&self, diagnostics: &Diagnostics, out: impl Write) -> io::Result<()> {
        let json = Json::new(out).list("changes", &self.changes)?.field("unchanged", &self.unchanged)?;
        json.field("fails", &self.fails())?.list("totals", &self.totals)?.end_with(diagnostics)
    }

    /// Counts the changes by status, worst first. Statuses with a count of 0 are omitted.
    pub fn count_by_status(&self) -> BTreeMap<Verdict, usize> {
        let mut totals = BTreeMap::new();
        self.changes.iter().for_each(|change| *totals.entry(change.status).or_default() += 1);
        totals
    }

    /// Sets the status of every matched kernel to `Undecided`.
    pub(super) fn mark_undecided(&mut self) {
        let is_matched = |change: &&mut Change| !matches!(change.status, Verdict::Added | Verdict::Removed);
        for change in self.changes.iter_mut().filter(is_matched) {
            (change.status, change.fails, change.is_trade_off) = (Verdict::Undecided, false, false);
            change.metrics.iter_mut().for_each(|delta| delta.verdict = delta.verdict.and(Some(Verdict::Undecided)));
        }
        self.changes.sort_by_key(|change| (!change.fails, change.status));
    }
}
