//! `abi-budget`: under object linking, a function exceeds the VGPR cap of its own or a caller's ABI occupancy.

use std::cmp::Reverse;

use super::LocatedViolation;
use super::finding::Violation;
use crate::ir::Quantity;
use crate::kernel::calls::FunctionRef;
use crate::kernel::program::Image;
use crate::names::format_symbol;
use crate::target::{AbiRequest, Target, WorkgroupSizes};

/// A function's ABI occupancy, which also constrains its transitive callees.
#[derive(Clone, Copy)]
struct AbiConstraint {
    waves: u32,
    function: FunctionRef,
    target: Target,
}

impl AbiConstraint {
    /// `None` for a function that is not compiled for object linking.
    fn from_function(image: &Image, function: FunctionRef, module_waves: Option<u32>) -> Option<AbiConstraint> {
        let (info, resources) =
            (image.function(function).link_info.as_ref()?, image.compute_reported_resources(function));
        let target = resources.target?;
        // The metadata reports 1024 for a kernel that declares no workgroup size.
        let workgroup = resources.workgroup.filter(|sizes| *sizes != WorkgroupSizes::default());
        let compute_default = || target.abi(&AbiRequest { module_waves, workgroup, waves_hint: None }).abi_occupancy;
        let waves = info.reported_values.known_value(Quantity::AbiOccupancy).and_then(|waves| waves.try_into().ok());
        let waves = waves.filter(|&waves| waves > 0).unwrap_or_else(compute_default);
        Some(AbiConstraint { waves, function, target })
    }

    /// Returns a violation if the function exceeds the VGPR cap of `strictest`, the tightest constraint among itself
    /// and its callers.
    fn find_violation(&self, strictest: &AbiConstraint, image: &Image) -> Option<LocatedViolation> {
        let (reported, waves) = (&image.function(self.function).link_info.as_ref()?.reported_values, strictest.waves);
        let get_usage = |quantity| {
            let usage = image.get_exclusive_usage(self.function, quantity).or(reported.get(quantity));
            usage.map_or(0, |usage| usage.lower_bound_u32().into())
        };
        let used = self.target.gpu.total_vgprs(get_usage(Quantity::Agprs), get_usage(Quantity::Vgprs));
        let cap = Some(self.target.vgpr_cap(waves)).filter(|&cap| used > cap.into())?;
        let caller = (waves != self.waves).then(|| format_symbol(image.name(strictest.function)));
        Some((Violation::AbiBudget { used, waves, cap, caller }, reported.get_entry(Quantity::Vgprs)?.origin))
    }
}

pub(super) fn find_violations(image: &Image, module_waves: Option<u32>) -> Vec<(FunctionRef, LocatedViolation)> {
    let constraints: Vec<AbiConstraint> =
        image.functions().filter_map(|function| AbiConstraint::from_function(image, function, module_waves)).collect();
    let mut by_strictness: Vec<&AbiConstraint> = constraints.iter().collect();
    by_strictness.sort_by_key(|constraint| Reverse(constraint.waves));
    let mut strictest = vec![None; if constraints.is_empty() { 0 } else { image.calls.graph.len() }];
    for constraint in by_strictness {
        let mut pending = vec![image.node(constraint.function)];
        while let Some(node) = pending.pop() {
            if strictest[node].is_none() {
                strictest[node] = Some(constraint);
                pending.extend(image.calls.graph.callees(node));
            }
        }
    }
    let find_violation = |constraint: &AbiConstraint| {
        Some((constraint.function, constraint.find_violation(strictest[image.node(constraint.function)]?, image)?))
    };
    constraints.iter().filter_map(find_violation).collect()
}
