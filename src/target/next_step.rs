//! The smallest changes that make another workgroup resident and raise occupancy.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::workgroup::ResidentWorkgroups;
use super::{Demand, INIT_BUG_SGPRS, Target, WorkgroupSizes};

/// Changes that together raise occupancy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct NextStep {
    /// The occupancy after the changes. Granules and whole workgroups can make it more than one wave higher.
    pub occupancy: u32,
    /// The new VGPR limit.
    pub vgprs: Option<u32>,
    /// The new SGPR limit.
    pub sgprs: Option<u32>,
    /// The new LDS limit, in bytes.
    pub lds: Option<u32>,
    /// The workgroup size to use.
    pub workgroup_size: Option<u32>,
    /// The minimum upper bound of `amdgpu-waves-per-eu`, if only register padding limits occupancy.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub waves_per_eu: Option<u32>,
    /// The minimum upper bound of `amdgpu-waves-per-eu`, if it must be raised in addition to a register reduction.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub additional_waves_per_eu: Option<u32>,
}

impl NextStep {
    /// Lists the fields in which `after` differs from `before`. `occupancy` is that of `after`.
    pub(crate) fn from_difference(before: &Demand, after: &Demand, occupancy: u32) -> NextStep {
        let if_changed =
            |get_metric: fn(&Demand) -> u32| Some(get_metric(after)).filter(|&new| new != get_metric(before));
        NextStep {
            occupancy,
            vgprs: if_changed(|usage| usage.vgprs),
            sgprs: if_changed(|usage| usage.sgprs),
            lds: if_changed(|usage| usage.lds),
            workgroup_size: (after.workgroup != before.workgroup).then_some(after.workgroup.largest()),
            ..NextStep::default()
        }
    }

    pub(crate) fn apply_to(&self, usage: Demand) -> Demand {
        Demand {
            vgprs: self.vgprs.unwrap_or(usage.vgprs),
            sgprs: self.sgprs.unwrap_or(usage.sgprs),
            lds: self.lds.unwrap_or(usage.lds),
            workgroup: self.workgroup_size.map_or(usage.workgroup, WorkgroupSizes::exactly),
        }
    }

    /// Whether the code must use fewer registers, as opposed to only less padding.
    pub(crate) fn reduces_registers(&self) -> bool {
        self.vgprs.or(self.sgprs).is_some() && self.waves_per_eu.is_none()
    }

    /// Formats the step. `includes_agprs` labels the VGPRs as a total; `is_triton` selects Triton's option name.
    pub(crate) fn describe(&self, includes_agprs: bool, is_triton: bool) -> String {
        let unless_padded = |registers: Option<u32>| registers.filter(|_| self.waves_per_eu.is_none());
        // Triton's option is also a minimum, which would force the reduction by spilling. 0 removes both bounds.
        let additional_waves = self.additional_waves_per_eu.map(|waves| if is_triton { 0 } else { waves });
        let changes = [
            (if is_triton { "waves_per_eu=" } else { "waves-per-eu cap " }, self.waves_per_eu.or(additional_waves)),
            (if includes_agprs { "total VGPRs ≤ " } else { "VGPRs ≤ " }, unless_padded(self.vgprs)),
            ("SGPRs ≤ ", unless_padded(self.sgprs)),
            ("LDS ≤ ", self.lds),
            ("workgroup ", self.workgroup_size),
        ];
        let changes = changes.into_iter().filter_map(|(label, amount)| Some(format!("{label}{}", amount?)));
        format!("{} → {} waves", Vec::from_iter(changes).join(", "), self.occupancy)
    }
}

impl fmt::Display for NextStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(false, false))
    }
}

impl Target {
    /// Finds the smallest changes that raise [`Target::occupancy`] and, for a fixed workgroup size, the resident
    /// workgroup count; `None` if there are none. The workgroup size changes only if register and LDS reductions do not
    /// suffice.
    ///
    /// ```
    /// use mcexpr::target::{Demand, Target, WorkgroupSizes};
    ///
    /// let target: Target = "gfx942".parse()?;
    /// let demand = Demand { vgprs: 168, workgroup: WorkgroupSizes::exactly(512), ..Demand::default() };
    /// assert_eq!(target.next_step(&demand).unwrap().to_string(), "VGPRs ≤ 128 → 4 waves");
    /// # Ok::<(), mcexpr::target::TargetError>(())
    /// ```
    pub fn next_step(&self, usage: &Demand) -> Option<NextStep> {
        let baseline = self.compute_resident_workgroups(usage);
        let min_waves = self.waves_for_registers(usage).max(baseline.waves_per_eu + 1);
        // Reductions are tried in increasing order, so the first that raises occupancy is minimal.
        let register_reductions =
            || (min_waves..=self.gpu.max_waves()).map_while(|target_waves| self.reduce_registers(target_waves, usage));
        let after = register_reductions()
            .find_map(|reduced| {
                self.accept_if_improved(reduced, baseline).or_else(|| self.find_lds_reduction(reduced, baseline))
            })
            .or_else(|| register_reductions().find_map(|reduced| self.find_size_change(reduced, baseline)))?;
        Some(NextStep::from_difference(usage, &after, self.compute_resident_workgroups(&after).waves_per_eu))
    }

    /// The `waves` of [`Target::occupancy`], without its other fields.
    pub(crate) fn compute_waves(&self, usage: &Demand) -> u32 {
        self.compute_resident_workgroups(usage).waves_per_eu
    }

    fn compute_resident_workgroups(&self, usage: &Demand) -> ResidentWorkgroups {
        self.find_best_fit(self.waves_for_registers(usage), self.count_workgroups_by_lds(usage.lds), usage.workgroup)
    }

    fn accept_if_improved(&self, candidate: Demand, baseline: ResidentWorkgroups) -> Option<Demand> {
        let after = self.compute_resident_workgroups(&candidate);
        // In a range, the best size may move to a larger one, of which fewer fit.
        let is_range = candidate.workgroup.smallest() < candidate.workgroup.largest();
        (after.waves_per_eu > baseline.waves_per_eu && (is_range || after.workgroups > baseline.workgroups))
            .then_some(candidate)
    }

    /// Reduces the registers of `usage` to allow `target_waves`; `None` if the SGPR initialisation bug prevents that.
    fn reduce_registers(&self, target_waves: u32, usage: &Demand) -> Option<Demand> {
        let mut reduced = *usage;
        if self.waves_for_vgprs(usage.vgprs) < target_waves {
            reduced.vgprs = self.max_vgprs(target_waves);
        }
        if self.waves_for_sgprs(usage.sgprs) < target_waves {
            if self.gpu.has_sgpr_init_bug() && usage.sgprs == INIT_BUG_SGPRS {
                return None;
            }
            reduced.sgprs = self.max_sgprs(target_waves);
        }
        Some(reduced)
    }

    fn find_lds_reduction(&self, usage: Demand, baseline: ResidentWorkgroups) -> Option<Demand> {
        let min_waves = self.waves_in_workgroup(usage.workgroup.smallest());
        let groups_in_registers = self.count_workgroups_by_waves(self.waves_for_registers(&usage), min_waves);
        let max_groups = groups_in_registers.min(self.count_workgroups_by_slots(min_waves));
        (self.count_workgroups_by_lds(usage.lds).saturating_add(1)..=max_groups).find_map(|groups| {
            self.accept_if_improved(Demand { lds: self.compute_max_lds_per_workgroup(groups), ..usage }, baseline)
        })
    }

    /// Prefers a size change alone to one with less LDS, then smaller sizes to larger ones, then the nearest size.
    fn find_size_change(&self, usage: Demand, baseline: ResidentWorkgroups) -> Option<Demand> {
        let max_waves = self.waves_in_workgroup(WorkgroupSizes::LIMIT);
        let current_waves = self.waves_in_workgroup(usage.workgroup.largest()).min(max_waves);
        let mut resized = (1..=current_waves)
            .rev()
            .chain(current_waves + 1..=max_waves)
            .map(|waves| Demand { workgroup: WorkgroupSizes::exactly(waves * self.wavefront_size()), ..usage });
        let size_alone = resized.clone().find_map(|resized| self.accept_if_improved(resized, baseline));
        size_alone.or_else(|| resized.find_map(|resized| self.find_lds_reduction(resized, baseline)))
    }
}
