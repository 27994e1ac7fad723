//! Summarizes a comparison by grouping similar changes.

use std::fmt;

use foldhash::fast::RandomState;
use indexmap::IndexMap;

use super::change::{COMPARED_METRICS, Change, Comparison, MetricChange, Verdict};
use crate::ir::{Interval, Quantity};
use crate::names::elide_template_arguments;

/// The changes of a [`Comparison`], worst first, with similar changes grouped into one row.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct DiffSummary<'c> {
    /// One group per output row.
    pub groups: Vec<ChangeGroup<'c>>,
    /// The number of changes that are omitted because only register padding differs.
    pub padding_only_count: usize,
}

/// One change, or the changes of one template's instantiations for one GPU whose metrics have the same statuses.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ChangeGroup<'c> {
    /// The worst change in the group.
    pub worst: &'c Change,
    /// The remaining changes, worst first.
    pub others: Vec<&'c Change>,
    /// The template name, as in `gemm<…>`, if `others` is not empty.
    pub template: Option<String>,
}

/// The change of one metric in a group. `Display` gives `VGPRs 24 → 32` or `VGPRs +2 to +8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MetricDelta {
    /// The changed metric.
    pub metric: Quantity,
    /// The values or differences across the group.
    pub range: DeltaRange,
}

/// The values of a [`MetricDelta`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DeltaRange {
    /// The old and the new value, which are the same for every kernel.
    FromTo(Interval, Interval),
    /// The minimum and maximum of `new - old`.
    Difference(i64, i64),
    /// The range of the values of kernels that were added or removed.
    Between(Interval),
    /// The values differ between kernels, and some are unknown.
    Mixed,
}

impl Comparison {
    /// Groups template instantiations with similar changes, and omits changes of register padding only.
    pub fn summarize(&self) -> DiffSummary<'_> {
        let (mut groups, mut padding_only_count) = (IndexMap::<_, ChangeGroup<'_>, RandomState>::default(), 0);
        for (index, change) in self.changes.iter().enumerate() {
            if change.is_padding_only() {
                padding_only_count += 1;
                continue;
            }
            let template = elide_template_arguments(&change.name, &change.demangled);
            let statuses = change.metrics.iter().filter_map(|delta| Some((delta.metric, delta.verdict?)));
            let group_key = (change.status, change.fails, &change.target, &change.gpu, Vec::from_iter(statuses));
            let group = groups.entry((template.clone().ok_or(index), group_key)).and_modify(|group| {
                group.others.push(change);
                group.template = template;
            });
            group.or_insert_with(|| ChangeGroup::from_change(change));
        }
        DiffSummary { groups: groups.into_values().collect(), padding_only_count }
    }

    /// Returns a summary with one group per change.
    pub fn itemize(&self) -> DiffSummary<'_> {
        DiffSummary { groups: self.changes.iter().map(ChangeGroup::from_change).collect(), padding_only_count: 0 }
    }
}

impl<'c> ChangeGroup<'c> {
    /// Creates a group that contains only `change`.
    pub fn from_change(change: &'c Change) -> ChangeGroup<'c> {
        ChangeGroup { worst: change, others: Vec::new(), template: None }
    }

    /// The number of kernels in the group.
    pub fn count(&self) -> usize {
        1 + self.others.len()
    }

    /// Returns the changed metrics. Omits a total or an allocation that duplicates another metric, and the padding of a
    /// group with several kernels.
    pub fn compute_deltas(&self) -> Vec<MetricDelta> {
        let mut deltas: Vec<MetricDelta> = Vec::new();
        for metric in COMPARED_METRICS {
            let Some(range) = self.compute_delta_range(metric) else { continue };
            let contains = |expected| deltas.iter().any(|earlier| earlier.metric == expected);
            let is_duplicate = deltas.iter().any(|earlier| earlier.range == range && is_register(earlier.metric));
            let is_redundant = match metric {
                Quantity::TotalVgprs => is_duplicate,
                Quantity::AllocatedVgprs => is_duplicate || (!self.others.is_empty() && contains(Quantity::Vgprs)),
                Quantity::AllocatedSgprs => is_duplicate || (!self.others.is_empty() && !deltas.is_empty()),
                _ => false,
            };
            deltas.extend((!is_redundant).then_some(MetricDelta { metric, range }));
        }
        deltas
    }

    /// Returns `None` if `metric` changed in no kernel of the group.
    fn compute_delta_range(&self, metric: Quantity) -> Option<DeltaRange> {
        let members = [self.worst].into_iter().chain(self.others.iter().copied());
        let changes: Vec<Option<&MetricChange>> = members.map(|change| change.find_metric(metric)).collect();
        let first = changes.iter().flatten().next()?;
        let is_like_first = |other: &MetricChange| (other.old, other.new) == (first.old, first.new);
        let side = match self.worst.status {
            Verdict::Added => |change: &MetricChange| change.new,
            Verdict::Removed => |change: &MetricChange| change.old,
            _ if changes.iter().all(|other| other.is_some_and(is_like_first)) => {
                return Some(DeltaRange::FromTo(first.old, first.new));
            }
            _ => {
                let deltas: Option<Vec<i64>> =
                    changes.iter().map(|change| change.map_or(Some(0), MetricChange::compute_delta)).collect();
                let bounds =
                    deltas.and_then(|all| Some(DeltaRange::Difference(*all.iter().min()?, *all.iter().max()?)));
                return Some(bounds.unwrap_or(DeltaRange::Mixed));
            }
        };
        Some(DeltaRange::Between(changes.into_iter().flatten().map(side).reduce(Interval::hull)?))
    }
}

fn is_register(metric: Quantity) -> bool {
    matches!(metric, Quantity::Vgprs | Quantity::Agprs | Quantity::TotalVgprs | Quantity::Sgprs)
}

impl fmt::Display for MetricDelta {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let label = self.metric.label();
        let format_signed = |delta: i64| if delta == 0 { "0".to_owned() } else { format!("{delta:+}") };
        match (self.metric, self.range) {
            (Quantity::Unlaunchable, DeltaRange::FromTo(_, Interval::ZERO)) => f.write_str("can be launched now"),
            (Quantity::Unlaunchable, DeltaRange::FromTo(..)) => f.write_str("can no longer be launched"),
            (Quantity::Unlaunchable, _) => f.write_str("cannot be launched"),
            (_, DeltaRange::FromTo(old, new)) => write!(f, "{label} {old} → {new}"),
            (_, DeltaRange::Difference(min, max)) if min == max => write!(f, "{label} {}", format_signed(min)),
            (_, DeltaRange::Difference(min, max)) => {
                write!(f, "{label} {} to {}", format_signed(min), format_signed(max))
            }
            (_, DeltaRange::Between(values)) => write!(f, "{label} {values}"),
            (_, DeltaRange::Mixed) => write!(f, "{label} changed"),
        }
    }
}
