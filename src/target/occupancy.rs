//! Occupancy from all limits together, in whole workgroups.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::workgroup::ResidentWorkgroups;
use super::{Target, WorkgroupSizes};

/// The hardware resources that a kernel uses. A count of 0 imposes no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Demand {
    /// Allocated VGPRs, AGPRs included as [`super::Gpu::total_vgprs`] does.
    pub vgprs: u32,
    /// Allocated SGPRs, the extra ones included.
    pub sgprs: u32,
    /// Static and dynamic LDS of one workgroup, in bytes.
    pub lds: u32,
    /// The possible launch workgroup sizes.
    pub workgroup: WorkgroupSizes,
}

impl Demand {
    /// Returns a copy with the workgroup size fixed at `size`.
    pub(crate) fn with_size(self, size: u32) -> Demand {
        Demand { workgroup: WorkgroupSizes::exactly(size), ..self }
    }
}

/// A resource that can limit occupancy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Limit {
    /// Vector registers.
    Vgprs,
    /// Scalar registers.
    Sgprs,
    /// Local data share.
    Lds,
    /// The workgroup size: whole workgroups must fit, and each needs a barrier.
    Workgroup,
}

impl Limit {
    /// The name in JSON and CSV.
    pub fn name(self) -> &'static str {
        match self {
            Limit::Vgprs => "vgprs",
            Limit::Sgprs => "sgprs",
            Limit::Lds => "lds",
            Limit::Workgroup => "workgroup",
        }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Limit::Vgprs => "VGPRs",
            Limit::Sgprs => "SGPRs",
            Limit::Lds => "LDS",
            Limit::Workgroup => "workgroup",
        })
    }
}

/// Resident waves and workgroups, with the limit from each resource.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Occupancy {
    /// Waves per EU in whole workgroups, at the best of the workgroup sizes. At least 1, even if none fits.
    pub waves: u32,
    /// Waves per EU at the worst workgroup size.
    pub min_waves: u32,
    /// The result of llvm-calc-occupancy, which does not round the register limits to whole workgroups. For a range of
    /// sizes it is an estimate, which can be less than `waves`.
    pub llvm_waves: u32,
    /// The workgroups that are resident at the best size; 0 if none fits.
    pub workgroups_per_cu: u32,
    /// The waves that are resident at the best size.
    pub waves_per_cu: u32,
    /// The workgroup size with the highest occupancy, in work-items. Ties go to the largest size.
    pub workgroup_size: u32,
    /// The size that `limited_by` refers to. Of the sizes that give `waves`, it is a bound below 1024, else 256, else
    /// the largest.
    pub reference_workgroup_size: u32,
    /// The occupancy limit from VGPRs.
    pub by_vgprs: u32,
    /// The occupancy limit from SGPRs.
    pub by_sgprs: u32,
    /// The occupancy limit from workgroup size and LDS, as LLVM computes it.
    pub by_workgroup_and_lds: u32,
    /// The resources that prevent another workgroup of the reference size, or another wave per EU; empty at the
    /// hardware maximum.
    pub limited_by: Vec<Limit>,
}

impl Target {
    /// Computes the occupancy for `usage`, given that all waves of a workgroup are resident together.
    ///
    /// ```
    /// use mcexpr::target::{Demand, Target, WorkgroupSizes};
    ///
    /// let target: Target = "gfx942".parse()?;
    /// let demand = Demand { vgprs: 168, workgroup: WorkgroupSizes::exactly(512), ..Demand::default() };
    /// let occupancy = target.occupancy(&demand);
    /// assert_eq!((occupancy.waves, occupancy.workgroups_per_cu, occupancy.llvm_waves), (2, 1, 3));
    /// # Ok::<(), mcexpr::target::TargetError>(())
    /// ```
    pub fn occupancy(&self, usage: &Demand) -> Occupancy {
        let (best, groups_in_lds) = (self.compute_best_occupancy(usage), self.count_workgroups_by_lds(usage.lds));
        let at_each_size =
            self.compute_residency_per_size(self.waves_for_registers(usage), groups_in_lds, usage.workgroup);
        Occupancy { min_waves: at_each_size.map(|residents| residents.waves_per_eu).fold(best.waves, u32::min), ..best }
    }

    /// As [`Target::occupancy`], but with `waves` as `min_waves`, which would need a pass over all sizes.
    pub(crate) fn compute_best_occupancy(&self, usage: &Demand) -> Occupancy {
        let (by_vgprs, by_sgprs) = (self.waves_for_vgprs(usage.vgprs), self.waves_for_sgprs(usage.sgprs));
        let (by_registers, groups_in_lds) = (by_vgprs.min(by_sgprs), self.count_workgroups_by_lds(usage.lds));
        let by_workgroup_and_lds = self.estimate_wave_range(groups_in_lds, usage.workgroup).max;
        let best = self.find_best_fit(by_registers, groups_in_lds, usage.workgroup);
        let sizes = usage.workgroup;
        let best_size = best.waves_per_workgroup.saturating_mul(self.wavefront_size()).min(sizes.largest());
        let (reference_workgroup_size, reference) = [sizes.expected_size(), WorkgroupSizes::TYPICAL]
            .into_iter()
            .filter(|size| (sizes.smallest()..=sizes.largest().min(WorkgroupSizes::LIMIT)).contains(size))
            .map(|size| (size, self.find_best_fit(by_registers, groups_in_lds, WorkgroupSizes::exactly(size))))
            .find(|(_, residents)| residents.waves_per_eu == best.waves_per_eu && residents.workgroups > 0)
            .unwrap_or((best_size, best));
        Occupancy {
            waves: best.waves_per_eu,
            min_waves: best.waves_per_eu,
            llvm_waves: by_workgroup_and_lds.min(by_registers),
            workgroups_per_cu: best.workgroups,
            waves_per_cu: best.workgroups * best.waves_per_workgroup,
            workgroup_size: best_size,
            reference_workgroup_size,
            by_vgprs,
            by_sgprs,
            by_workgroup_and_lds,
            limited_by: self.find_limiting_resources(usage, reference),
        }
    }

    /// Computes only [`Occupancy::llvm_waves`].
    pub(crate) fn compute_llvm_waves(&self, usage: &Demand) -> u32 {
        self.workgroup_waves(usage.lds, usage.workgroup).max.min(self.waves_for_registers(usage))
    }

    fn find_limiting_resources(&self, usage: &Demand, residents: ResidentWorkgroups) -> Vec<Limit> {
        let ResidentWorkgroups { workgroups, waves_per_workgroup, waves_per_eu } = residents;
        if waves_per_eu == self.gpu.max_waves() {
            return Vec::new();
        }
        let is_size_limited = self.count_workgroups_by_slots(waves_per_workgroup) == workgroups;
        // If the wave slots are exhausted, any register count would appear to prevent another workgroup.
        let is_register_limited = |max_waves| {
            max_waves == waves_per_eu
                || (!is_size_limited && self.count_workgroups_by_waves(max_waves, waves_per_workgroup) == workgroups)
        };
        let limits = [
            (Limit::Vgprs, is_register_limited(self.waves_for_vgprs(usage.vgprs))),
            (Limit::Sgprs, is_register_limited(self.waves_for_sgprs(usage.sgprs))),
            (Limit::Lds, self.count_workgroups_by_lds(usage.lds) == workgroups),
            (Limit::Workgroup, is_size_limited),
        ];
        limits.into_iter().filter_map(|(limit, is_limiting)| is_limiting.then_some(limit)).collect()
    }

    /// Whether the smallest workgroup size of `usage` fits. Occupancy is at least one wave even if it does not.
    pub fn can_launch(&self, usage: &Demand) -> bool {
        let size = usage.workgroup.smallest();
        let waves = self.waves_for_registers(usage);
        usage.lds <= self.max_lds() && size <= WorkgroupSizes::LIMIT && waves >= self.min_waves_per_eu(size)
    }

    pub(crate) fn waves_for_registers(&self, usage: &Demand) -> u32 {
        self.waves_for_vgprs(usage.vgprs).min(self.waves_for_sgprs(usage.sgprs))
    }
}
