//! Adjusts the next step for one kernel, so that the occupancy gain survives the compiler's register padding.
//!
//! The compiler pads registers up to the most waves that it expects: the lower of the waves-per-EU maximum and its
//! estimate from static LDS and the workgroup sizes.

use super::launch::Launch;
use super::occupancy_analysis::OccupancyAnalysis;
use super::reconcile::Resources;
use crate::target::{Demand, NextStep, Target, WorkgroupSizes};

/// A binary's descriptor rounds a padded count up by less than this.
const MAX_ENCODING_GRANULE: u32 = 8;

/// `demand` with the registers that the compiler allocates so that no more than `max_waves` run.
fn pad_registers(target: &Target, demand: Demand, max_waves: u32) -> Demand {
    let (vgprs, sgprs) = (target.compute_padded_vgprs(max_waves), target.compute_padded_sgprs(max_waves));
    Demand { vgprs: demand.vgprs.max(vgprs), sgprs: demand.sgprs.max(sgprs), ..demand }
}

/// A compiled kernel at its reference size.
struct CompiledKernel {
    target: Target,
    allocated: Demand,
    /// `allocated` without padding.
    used: Demand,
    static_lds: u32,
    /// The workgroup sizes that the kernel was compiled for.
    sizes: WorkgroupSizes,
}

impl CompiledKernel {
    /// `demand` with the padding that follows from its LDS and the workgroup `sizes`.
    fn pad_for_sizes(&self, demand: Demand, sizes: WorkgroupSizes) -> Demand {
        let max_waves = self.target.workgroup_waves(self.static_lds.min(demand.lds), sizes).max;
        pad_registers(&self.target, demand, max_waves)
    }

    /// Whether only a waves-per-EU maximum explains the padding.
    fn is_padded_to_cap(&self) -> bool {
        let CompiledKernel { target, allocated, used, .. } = self;
        let waves = target.waves_for_registers(allocated);
        let is_padding = |allocated: u32, used: u32, padding: u32| {
            allocated > used && (padding..padding + MAX_ENCODING_GRANULE).contains(&allocated)
        };
        let has_padding = |waves| {
            is_padding(allocated.vgprs, used.vgprs, target.compute_padded_vgprs(waves))
                || is_padding(allocated.sgprs, used.sgprs, target.compute_padded_sgprs(waves))
        };
        if allocated == used {
            return false;
        }
        let expected = self.pad_for_sizes(*used, self.sizes);
        let allows_fewer_waves = target.waves_for_vgprs(allocated.vgprs) < target.waves_for_vgprs(expected.vgprs)
            || target.waves_for_sgprs(allocated.sgprs) < target.waves_for_sgprs(expected.sgprs);
        allows_fewer_waves && (waves..target.gpu.max_waves()).any(has_padding)
    }

    /// The smallest changes to the used resources that give more than `waves` after recompiling, and the resources
    /// after them. The step has a size if the workgroup bound must change.
    fn find_step(&self, waves: u32) -> Option<(NextStep, Demand)> {
        let (target, mut after) = (self.target, self.used);
        for _ in 0..=target.gpu.max_waves() {
            let (size, occupancy) = (after.workgroup.largest(), target.compute_waves(&after));
            let is_reached = |sizes| target.compute_waves(&self.pad_for_sizes(after, sizes)) >= occupancy;
            let keeps_bound = after.workgroup == self.used.workgroup && is_reached(self.sizes);
            if occupancy > waves && (keeps_bound || is_reached(WorkgroupSizes::up_to(size))) {
                let step = NextStep::from_difference(&self.used, &after, occupancy);
                return Some((NextStep { workgroup_size: (!keeps_bound).then_some(size), ..step }, after));
            }
            after = target.next_step(&after)?.apply_to(after);
        }
        None
    }

    /// The lowest waves-per-EU maximum whose padding leaves `demand` its occupancy.
    fn find_waves_per_eu(&self, demand: Demand, occupancy: u32) -> Option<u32> {
        let target = &self.target;
        (occupancy..=target.gpu.max_waves())
            .find(|&max_waves| target.compute_waves(&pad_registers(target, demand, max_waves)) >= occupancy)
    }
}

fn find_compiled_step(analysis: &OccupancyAnalysis, resources: &Resources, launch: &Launch) -> Option<NextStep> {
    let (target, allocated, used) = (analysis.target, analysis.reference_demand(), analysis.remove_padding(resources));
    let sizes = resources.workgroup.filter(|_| launch.is_size_specified).unwrap_or(analysis.demand.workgroup);
    let kernel = CompiledKernel { target, allocated, used, static_lds: resources.lds.lower_bound_u32(), sizes };
    let waves = analysis.best_case.waves;
    // Triton's option is a maximum even where the used registers leave no padding to show it.
    let triton_cap = launch.triton.waves_per_eu.filter(|&cap| cap > 0);
    let padded_step = kernel.is_padded_to_cap().then(|| target.next_step(&allocated)).flatten();
    // If the sizes are unknown, the padding may also result from LDS at the size that the compiler used.
    if padded_step.is_some() && resources.workgroup.is_none() && allocated.lds > 0 {
        return None;
    }
    if let Some(step) = padded_step.filter(|step| step.reduces_registers()) {
        let after = step.apply_to(allocated);
        let unpadded = Demand { vgprs: used.vgprs.min(after.vgprs), sgprs: used.sgprs.min(after.sgprs), ..after };
        let resized = step.workgroup_size.map_or(sizes, WorkgroupSizes::up_to);
        let is_only_padding = (unpadded.vgprs, unpadded.sgprs) == (used.vgprs, used.sgprs);
        if is_only_padding && target.compute_waves(&kernel.pad_for_sizes(unpadded, resized)) >= step.occupancy {
            return Some(NextStep { waves_per_eu: kernel.find_waves_per_eu(unpadded, step.occupancy), ..step });
        }
    }
    let (mut step, after) = kernel.find_step(waves)?;
    let repadded = Demand {
        vgprs: if allocated.vgprs > used.vgprs { allocated.vgprs } else { after.vgprs },
        sgprs: if allocated.sgprs > used.sgprs { allocated.sgprs } else { after.sgprs },
        ..after
    };
    let is_capped = triton_cap.is_some_and(|cap| cap < step.occupancy)
        || (padded_step.is_some() && target.compute_waves(&repadded) < step.occupancy);
    if is_capped {
        let field = if step.reduces_registers() { &mut step.additional_waves_per_eu } else { &mut step.waves_per_eu };
        *field = kernel.find_waves_per_eu(after, target.compute_waves(&after));
    }
    let has_changes = step != NextStep::from_difference(&used, &used, step.occupancy);
    has_changes.then_some(step)
}

/// If `spills` is set, the step never reduces registers or selects a size that may lower the register cap.
pub(in crate::kernel) fn find_next_step(
    analysis: &OccupancyAnalysis,
    resources: &Resources,
    launch: &Launch,
    spills: bool,
) -> Option<NextStep> {
    let step = match (analysis.has_known_sizes, resources.is_compiled) {
        _ if analysis.best_case.waves >= analysis.target.gpu.max_waves() => None,
        (false, _) => None,
        (true, false) => analysis.target.next_step(&analysis.reference_demand()),
        (true, true) => find_compiled_step(analysis, resources, launch),
    }?;
    let is_triton = launch.triton.num_warps.is_some();
    let lowers_cap = step.reduces_registers()
        || step.workgroup_size > Some(analysis.demand.workgroup.largest())
        || (is_triton && step.waves_per_eu.is_some());
    // Another `num_warps` changes each thread's share of a block, and with it the registers and LDS.
    let is_unpredictable = is_triton && step.workgroup_size.is_some();
    let is_harmful = spills && lowers_cap;
    (!is_harmful && !is_unpredictable && step.occupancy > analysis.best_case.waves).then_some(step)
}
