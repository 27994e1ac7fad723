//! Migrates saved rows to the current schema. Schema 1 stored LLVM's occupancy, and spill counts without callees.

use super::kernel::Kernel;
use crate::ir::{Interval, Quantity};
use crate::kernel::resources::{Discrepancy, find_launch_errors, infer_workgroup_sizes, is_shared_static};
use crate::target::{Demand, Features, Os, Target};

pub(super) fn migrate_schema_1(row: &mut Kernel) {
    (row.own_vgpr_spills, row.own_sgpr_spills) = (row.vgpr_spills, row.sgpr_spills);
    // Without a size in the metadata, only the compiler's comment reflects the workgroup size.
    let comment = row.compiler_occupancy.filter(|&waves| waves > 0 && Some(waves) < row.occupancy);
    if comment.is_some() && row.workgroup_size.is_none() {
        (row.occupancy, row.compiler_differs, row.next_step) = (comment, None, None);
    }
    row.llvm_occupancy = row.occupancy;
    if let Some(bounds) = row.bounds.get(&Quantity::Occupancy) {
        let round_bound = |waves: Option<i64>, select_bound| {
            waves.map(|waves| infer_launch(row, waves, select_bound, None).map_or(waves, compute_resident_waves))
        };
        let min = round_bound(bounds.min, Interval::upper_bound_u32);
        let max = round_bound(bounds.max, Interval::lower_bound_u32);
        row.bounds.insert(Quantity::Occupancy, Interval { min, max });
    }
    round_to_whole_workgroups(row, None);
}

/// Computes the occupancy fields of a schema 1 row from `llvm_occupancy`. That schema did not record `cu_mode`.
pub(in crate::kernel) fn round_to_whole_workgroups(row: &mut Kernel, cu_mode: Option<bool>) {
    let Some(llvm_waves) = row.llvm_occupancy else { return };
    let Some((target, demand)) = infer_launch(row, llvm_waves, Interval::lower_bound_u32, cu_mode) else { return };
    let occupancy = target.occupancy(&demand);
    let waves = i64::from(occupancy.waves);
    (row.cu_mode, row.workgroups_per_cu) = (target.is_cu_mode(), Some(occupancy.workgroups_per_cu.into()));
    row.unlaunchable |= find_launch_errors(&target, &demand, None, row.workgroup_sizes()).next().is_some();
    if row.occupancy.replace(waves) != Some(waves) {
        row.padding.retain(|limit| occupancy.limited_by.contains(limit));
        row.limited_by = occupancy.limited_by;
        let by_model = Discrepancy::from_model(waves, occupancy.llvm_waves.into());
        let is_different = row.compiler_occupancy.is_some_and(|comment| comment != waves);
        row.compiler_differs = row.compiler_differs.or(by_model).filter(|_| is_different);
        row.next_step = target.next_step(&demand);
    }
    if row.spills() {
        row.next_step.take_if(|step| step.reduces_registers());
    }
}

/// A row without `exceeds_static_lds` may count Triton's `shared` as both static and dynamic LDS.
pub(super) fn remove_duplicate_triton_lds(row: &mut Kernel) {
    if row.exceeds_static_lds.is_some() || row.triton.num_warps.is_none() || !is_shared_static(row.lds, row.dynamic_lds)
    {
        return;
    }
    row.dynamic_lds = Some(0);
    let Some((target, demand)) = row.occupancy.and(row.build_demand(Interval::lower_bound_u32)) else { return };
    let target = Target { os: Os::Hsa, ..target };
    let occupancy = target.occupancy(&demand);
    (row.occupancy, row.llvm_occupancy) = (Some(occupancy.waves.into()), Some(occupancy.llvm_waves.into()));
    (row.workgroups_per_cu, row.limited_by) = (Some(occupancy.workgroups_per_cu.into()), occupancy.limited_by);
    (row.next_step, row.compiler_differs) = (None, None);
    row.unlaunchable = find_launch_errors(&target, &demand, None, row.workgroup_sizes()).next().is_some();
}

fn compute_resident_waves((target, demand): (Target, Demand)) -> i64 {
    target.compute_waves(&demand).into()
}

/// Infers the modes and workgroup sizes for which LLVM's model yields `waves`, with `select_bound` applied to each
/// interval of `row`.
pub(super) fn infer_launch(
    row: &Kernel,
    waves: i64,
    select_bound: fn(Interval) -> u32,
    cu_mode: Option<bool>,
) -> Option<(Target, Demand)> {
    let ((base, demand), waves) = (row.build_demand(select_bound)?, u32::try_from(waves).ok()?);
    let modes = [false, true].into_iter().filter(|&mode| cu_mode.is_none_or(|known| known == mode));
    let mut targets = modes.flat_map(|cu_mode| {
        let features = Features { cu_mode: Some(cu_mode), ..base.features };
        [Os::Hsa, Os::Other].map(|os| Target { os, features, ..base })
    });
    if let Some(target) = targets.clone().find(|target| target.compute_llvm_waves(&demand) == waves) {
        return Some((target, demand));
    }
    row.workgroup_sizes()?;
    targets.find_map(|target| {
        Some((target, Demand { workgroup: infer_workgroup_sizes(&target, demand, waves)?, ..demand }))
    })
}
