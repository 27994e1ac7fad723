//! Per-GPU summary: the occupancy histogram and the worst kernels.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::kernel::Kernel;
use crate::ir::{Interval, Quantity};
use crate::target::Limit;

const MAX_WORST_KERNELS: usize = 5;

/// The kernels for one GPU.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GpuSummary {
    /// The GPU.
    pub gpu: Option<String>,
    /// The GPU with its modifiers.
    pub target: Option<String>,
    /// The number of kernels.
    pub kernels: usize,
    /// The number of kernels that are known to spill.
    pub spilling: usize,
    /// The number of other kernels that may spill to memory.
    pub unknown_spills: usize,
    /// The number of kernels with scratch or a dynamic stack.
    pub with_scratch: usize,
    /// The number of kernels that cannot be launched.
    pub unlaunchable: usize,
    /// The number of kernels whose occupancy [depends on an unspecified launch size](Kernel::depends_on_launch_size).
    pub size_dependent: usize,
    /// The histogram, by descending occupancy.
    pub occupancies: Vec<OccupancyShare>,
    /// The worst kernels: unlaunchable ones first, then by spill count, then those that launch only below their bound,
    /// then by ascending occupancy.
    pub worst: Vec<Kernel>,
}

/// The kernels with one occupancy. A kernel with two limiting resources counts for both.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct OccupancyShare {
    /// Waves per EU, if they are known.
    pub occupancy: Option<i64>,
    /// The bounds on the occupancy.
    pub bounds: Interval,
    /// The number of kernels.
    pub kernels: usize,
    /// The number of kernels that are known to spill.
    pub spilling: usize,
    /// The number of kernels that each resource limits.
    pub limited_by: BTreeMap<Limit, usize>,
}

/// Aggregates rows incrementally, so that they need not all be in memory.
#[derive(Default)]
pub(super) struct SummaryBuilder(BTreeMap<(usize, Option<String>, Option<String>), GpuSummary>);

impl SummaryBuilder {
    pub fn add(&mut self, kernel: &Kernel) {
        // With the length first, gfx90a comes before gfx1030.
        let key = (kernel.gpu.as_ref().map_or(usize::MAX, String::len), kernel.gpu.clone(), kernel.target.clone());
        let new = || GpuSummary { gpu: kernel.gpu.clone(), target: kernel.target.clone(), ..GpuSummary::default() };
        self.0.entry(key).or_insert_with(new).add(kernel);
    }

    pub fn finish(self) -> Vec<GpuSummary> {
        self.0.into_values().collect()
    }
}

impl GpuSummary {
    /// Aggregates `kernels` by GPU, ignoring non-kernel functions.
    pub fn from_kernels(kernels: &[Kernel]) -> Vec<GpuSummary> {
        let mut builder = SummaryBuilder::default();
        kernels.iter().filter(|row| !row.is_function).for_each(|kernel| builder.add(kernel));
        builder.finish()
    }

    fn add(&mut self, kernel: &Kernel) {
        let (spills, waves) = (kernel.spills(), kernel.guaranteed_range(Quantity::Occupancy));
        self.kernels += 1;
        self.spilling += usize::from(spills);
        let has_spill_counts = kernel.vgpr_spills.and(kernel.sgpr_spills).is_some();
        self.unknown_spills += usize::from(!spills && !has_spill_counts && !kernel.excludes_memory_spills());
        let is_size_dependent = kernel.depends_on_launch_size();
        self.size_dependent += usize::from(is_size_dependent);
        self.with_scratch +=
            usize::from(kernel.range(Quantity::Scratch).lower_bound() > 0 || kernel.dynamic_stack == Some(true));
        self.unlaunchable += usize::from(kernel.unlaunchable);

        let order = |waves: Interval| Reverse((waves.max, waves.min));
        let index = self.occupancies.binary_search_by_key(&order(waves), |share| order(share.bounds));
        let index = index.unwrap_or_else(|index| {
            let share = OccupancyShare { occupancy: waves.known(), bounds: waves, ..Default::default() };
            self.occupancies.insert(index, share);
            index
        });
        let share = &mut self.occupancies[index];
        share.kernels += 1;
        share.spilling += usize::from(spills);
        kernel.causes().into_iter().for_each(|limit| *share.limited_by.entry(limit).or_default() += 1);

        let rank = self.worst.partition_point(|worse| compute_severity_key(worse) >= compute_severity_key(kernel));
        let is_notable = kernel.unlaunchable || spills || is_size_dependent || !kernel.limited_by.is_empty();
        if rank < MAX_WORST_KERNELS && is_notable {
            self.worst.insert(rank, kernel.clone());
            self.worst.truncate(MAX_WORST_KERNELS);
        }
    }
}

fn compute_severity_key(kernel: &Kernel) -> impl Ord + use<> {
    let lower_bound = |quantity| kernel.range(quantity).lower_bound();
    (
        kernel.unlaunchable && kernel.max_launch_size().is_none(),
        lower_bound(Quantity::VgprSpills),
        lower_bound(Quantity::SgprSpills),
        kernel.unlaunchable,
        Reverse(kernel.range(Quantity::Occupancy).upper_bound()),
        lower_bound(Quantity::Scratch),
        lower_bound(Quantity::TotalVgprs),
    )
}
