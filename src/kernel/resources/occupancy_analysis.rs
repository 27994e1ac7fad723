//! A kernel's occupancy from its resources and its launch.

use super::launch::Launch;
use super::launch_error::{LaunchError, find_launch_errors};
use super::reconcile::Resources;
use crate::ir::Interval;
use crate::target::{Demand, Limit, Occupancy, Target, WorkgroupSizes};

pub(in crate::kernel) struct OccupancyAnalysis {
    pub target: Target,
    /// The lower bound of the kernel's resource usage.
    pub demand: Demand,
    /// The occupancy for `demand`, which is an upper bound.
    pub best_case: Occupancy,
    pub waves: Interval,
    /// LLVM's occupancy, if it is known.
    pub llvm_waves: Option<u32>,
    /// False if the compiler's comment implies workgroup sizes that differ from `demand` and cannot be inferred.
    pub has_known_sizes: bool,
}

/// The narrowest range, ending at the largest size in `demand`, for which LLVM's model yields `waves`.
pub(in crate::kernel) fn infer_workgroup_sizes(target: &Target, demand: Demand, waves: u32) -> Option<WorkgroupSizes> {
    let (sizes, lanes) = (demand.workgroup, target.wavefront_size());
    let smaller = (1..sizes.largest().min(WorkgroupSizes::LIMIT).div_ceil(lanes)).rev().map(|waves| waves * lanes);
    let smallest = [sizes.largest()].into_iter().chain(smaller.take_while(|&size| size >= sizes.smallest()));
    let mut narrowed = smallest.map(|smallest| sizes.with_min(smallest));
    narrowed.find(|&workgroup| target.compute_llvm_waves(&Demand { workgroup, ..demand }) == waves)
}

impl OccupancyAnalysis {
    /// Returns `None` if the GPU is unknown. `is_complete` is false if data that could lower occupancy is missing.
    pub fn new(resources: &Resources, launch: &Launch, is_complete: bool) -> Option<OccupancyAnalysis> {
        let target = resources.target?;
        let known_sizes = launch.workgroup.or(resources.workgroup);
        let demand_at = |select_bound: fn(Interval) -> u32, lds, workgroup| Demand {
            vgprs: select_bound(resources.allocated_vgprs),
            sgprs: select_bound(resources.allocated_sgprs),
            lds: select_bound(lds),
            workgroup,
        };
        let (mut workgroup, mut max_waves) = (known_sizes.unwrap_or_default(), None);
        let as_compiled = demand_at(Interval::lower_bound_u32, resources.lds, workgroup);
        let comment =
            resources.max_waves.and_then(|waves| u32::try_from(waves).ok()).filter(|_| !launch.is_size_specified);
        if let Some(comment) = comment.filter(|&waves| (1..target.compute_llvm_waves(&as_compiled)).contains(&waves)) {
            // The compiler used a minimum size that the metadata omits. It usually equals the maximum.
            match known_sizes.and_then(|_| infer_workgroup_sizes(&target, as_compiled, comment)) {
                Some(narrowed) => workgroup = narrowed,
                None => max_waves = Some(comment),
            }
        }
        let lds = resources.lds.saturating_add(launch.dynamic_lds.unwrap_or(Interval::ZERO));
        let [demand, max_demand] = [Interval::lower_bound_u32, Interval::upper_bound_u32]
            .map(|select_bound| demand_at(select_bound, lds, workgroup));
        let mut best_case = target.compute_best_occupancy(&demand);
        let max_waves = max_waves.filter(|&max_waves| max_waves < best_case.waves);
        if let Some(max_waves) = max_waves {
            (best_case.waves, best_case.llvm_waves, best_case.by_workgroup_and_lds) = (max_waves, max_waves, max_waves);
            best_case.limited_by =
                [Limit::Lds].into_iter().filter(|_| demand.lds > 0).chain([Limit::Workgroup]).collect();
        }
        let min_waves = match is_complete {
            false => 1,
            true if demand == max_demand => best_case.waves,
            true => target.compute_waves(&max_demand).min(best_case.waves),
        };
        // Every kernel has at least one wave, so a lower bound of 1 is uninformative.
        let lower_bound = if min_waves == 1 && best_case.waves > 1 { 0 } else { min_waves };
        let waves = Interval::from_bounds(lower_bound.into(), best_case.waves.into());
        let llvm_waves = Some(best_case.llvm_waves)
            .filter(|&llvm_waves| demand == max_demand || target.compute_llvm_waves(&max_demand) >= llvm_waves)
            .filter(|_| waves.known().is_some());
        Some(OccupancyAnalysis { target, demand, waves, llvm_waves, best_case, has_known_sizes: max_waves.is_none() })
    }

    pub fn find_launch_errors(
        &self,
        resources: &Resources,
        launch: &Launch,
    ) -> impl Iterator<Item = LaunchError> + use<> {
        find_launch_errors(&self.target, &self.demand, launch.workgroup, resources.workgroup)
    }

    /// `demand` at the one size that the limits and the next step refer to.
    pub fn reference_demand(&self) -> Demand {
        if self.has_known_sizes { self.demand.with_size(self.best_case.reference_workgroup_size) } else { self.demand }
    }

    /// `reference_demand` with the used instead of the allocated registers.
    pub fn remove_padding(&self, resources: &Resources) -> Demand {
        let demand = self.reference_demand();
        let vgprs = resources.used.total.upper_bound_u32().min(demand.vgprs);
        Demand { vgprs, sgprs: resources.sgprs.upper_bound_u32().min(demand.sgprs), ..demand }
    }

    /// The register limits that apply only because more registers are allocated than used.
    pub fn find_padding_limits(&self, resources: &Resources) -> Vec<Limit> {
        let (demand, used) = (self.reference_demand(), self.remove_padding(resources));
        let is_padding = |limit: &Limit| {
            let unpadded = match limit {
                Limit::Vgprs => Demand { vgprs: used.vgprs, ..demand },
                Limit::Sgprs => Demand { sgprs: used.sgprs, ..demand },
                _ => return false,
            };
            unpadded != demand && {
                let occupancy = self.target.compute_best_occupancy(&unpadded);
                occupancy.waves > self.best_case.waves || !occupancy.limited_by.contains(limit)
            }
        };
        self.best_case.limited_by.iter().copied().filter(is_padding).collect()
    }
}
