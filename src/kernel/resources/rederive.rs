//! Recomputes the values that the compiler derived from a function's resource symbols, after those have changed.

use super::allocation::Allocation;
use super::reconcile::Resources;
use super::usage::VectorRegisterCounts;
use crate::expr::{Bindings, Dialect, Expr};
use crate::ir::{Function, Interval, Module, Quantity};
use crate::target::Target;

/// Returns the new value of a resource symbol, or `None` if it is unchanged.
pub(in crate::kernel) type UsageLookup<'n> = &'n dyn Fn(Quantity) -> Option<Interval>;

/// Returns `baseline` as the compiler would have emitted it with the symbol values from `lookup_usage`.
pub(in crate::kernel) fn rederive_resources(
    module: &Module,
    function: &Function,
    baseline: &Resources,
    lookup_usage: UsageLookup<'_>,
) -> Resources {
    let (target, mut derived) = (baseline.target, baseline.clone());
    let vgprs = lookup_usage(Quantity::Vgprs).unwrap_or(baseline.used.vgprs);
    let agprs = lookup_usage(Quantity::Agprs).unwrap_or(baseline.used.agprs);
    if (vgprs, agprs) != (baseline.used.vgprs, baseline.used.agprs) {
        derived.used = VectorRegisterCounts::new(target, vgprs, agprs);
    }
    let current = |quantity| lookup_usage(quantity).or(function.symbols.get(quantity));
    let any_changed = |quantities: &[Quantity]| quantities.iter().any(|&quantity| lookup_usage(quantity).is_some());
    let have_sgprs_changed = any_changed(&[Quantity::NumberedSgprs, Quantity::Vcc, Quantity::FlatScratch]);
    if let Some(numbered) = current(Quantity::NumberedSgprs).filter(|_| have_sgprs_changed) {
        derived.sgprs = Allocation { module, function, target }.add_extra_sgprs(numbered, current);
    }
    derived.scratch = lookup_usage(Quantity::Scratch).unwrap_or(baseline.scratch);
    if any_changed(&[Quantity::DynamicStack, Quantity::Recursion]) {
        let has_dynamic_alloca = current(Quantity::DynamicStack).unwrap_or(baseline.dynamic_stack);
        derived.dynamic_stack =
            has_dynamic_alloca.saturating_add(current(Quantity::Recursion).unwrap_or(Interval::ZERO)).to_boolean();
    }
    match target {
        _ if !function.is_kernel || (derived.used.total, derived.sgprs) == (baseline.used.total, baseline.sgprs) => {}
        Some(target) => {
            let dialect = if module.producer.is_since_llvm_23 { Dialect::NineOperands } else { Dialect::SevenOperands };
            CompilerModel { dialect, target, function, baseline }.reallocate(&mut derived);
        }
        None => [derived.allocated_vgprs, derived.allocated_sgprs, derived.compiler_occupancy] = [Interval::UNKNOWN; 3],
    }
    derived
}

/// The usage and allocation of one register kind in a compiled kernel.
struct PaddedCount {
    used: Interval,
    allocated: Interval,
    /// The padding, if the descriptor's formula contains it.
    formula_padding: Option<i64>,
}

impl PaddedCount {
    /// Whether padding to `count` explains the allocation.
    fn matches_padding(&self, count: u32) -> bool {
        self.formula_padding
            .map_or(self.used.clamp_min(count.max(1).into()) == self.allocated, |reported| reported == i64::from(count))
    }

    fn get_padding(&self, inferred: Option<u32>) -> i64 {
        let visible =
            if self.allocated.lower_bound() > self.used.lower_bound() { self.allocated.lower_bound() } else { 0 };
        self.formula_padding.or(inferred.map(i64::from)).unwrap_or(visible)
    }
}

/// The compiler's allocation parameters for one kernel, inferred from `baseline`.
struct CompilerModel<'k> {
    dialect: Dialect,
    target: Target,
    function: &'k Function,
    baseline: &'k Resources,
}

impl CompilerModel<'_> {
    fn reallocate(&self, derived: &mut Resources) {
        let initial = self.infer_initial_occupancy();
        let [vgpr_padding, sgpr_padding] = self.infer_padding(initial);
        if derived.used.total != self.baseline.used.total {
            derived.allocated_vgprs = derived.used.total.clamp_min(vgpr_padding.max(1));
        }
        if derived.sgprs != self.baseline.sgprs {
            derived.allocated_sgprs = derived.sgprs.clamp_min(sgpr_padding.max(1));
        }
        derived.max_waves = self.baseline.max_waves.map(|_| initial.into());
        if self.function.get_comment_value(Quantity::Occupancy).is_some() {
            derived.compiler_occupancy = self.evaluate_occupancy(initial, derived);
        }
    }

    /// The compiler's occupancy limit from workgroup size and LDS. It is read from the comment's formula, or from its
    /// value if the registers allow more waves; otherwise it is the best case for the metadata's sizes.
    fn infer_initial_occupancy(&self) -> u32 {
        let baseline = self.baseline;
        let by_registers = self.evaluate_occupancy(self.target.gpu.max_waves(), baseline).lower_bound();
        let implied =
            baseline.compiler_occupancy.known().filter(|&waves| baseline.max_waves.is_some() && waves < by_registers);
        let reported =
            self.function.get_comment_value(Quantity::InitialOccupancy).and_then(Interval::known).or(implied);
        let by_sizes = || {
            let sizes = baseline.workgroup.unwrap_or_default();
            self.dialect.initial_occupancy(&self.target, baseline.lds.lower_bound_u32(), sizes)
        };
        reported.and_then(|waves| waves.try_into().ok()).unwrap_or_else(by_sizes)
    }

    /// The VGPR and SGPR counts that the compiler pads this kernel to.
    fn infer_padding(&self, initial: u32) -> [i64; 2] {
        let CompilerModel { target, function, baseline, .. } = self;
        let count = |used, allocated, formula_padding| PaddedCount { used, allocated, formula_padding };
        let vgprs = count(baseline.used.total, baseline.allocated_vgprs, function.padding[0]);
        let sgprs = count(baseline.sgprs, baseline.allocated_sgprs, function.padding[1]);
        // Use the highest wave limit that explains both allocations. A lower limit with the same allocations is
        // indistinguishable from it.
        let max_waves = target.gpu.max_waves();
        let limits = (1..=initial.min(max_waves)).rev().chain(initial.saturating_add(1)..=max_waves);
        let mut paddings = limits.map(|waves| (target.compute_padded_vgprs(waves), target.compute_padded_sgprs(waves)));
        let padding = paddings.find(|padding| vgprs.matches_padding(padding.0) && sgprs.matches_padding(padding.1));
        let (vgpr_padding, sgpr_padding) = padding.unzip();
        [vgprs.get_padding(vgpr_padding), sgprs.get_padding(sgpr_padding)]
    }

    /// The value of the `; Occupancy:` comment for the allocation in `resources`.
    fn evaluate_occupancy(&self, initial: u32, resources: &Resources) -> Interval {
        let waves_at = |select_bound: fn(Interval) -> u32| {
            let count = |count| Expr::from(i64::from(select_bound(count).min(u16::MAX.into())));
            let (sgprs, vgprs) = (count(resources.allocated_sgprs), count(resources.allocated_vgprs));
            self.dialect.call(&self.target, initial, sgprs, vgprs).evaluate(&Bindings::new()).ok()?.known()
        };
        let bounds = waves_at(Interval::upper_bound_u32).zip(waves_at(Interval::lower_bound_u32));
        bounds.map_or(Interval::UNKNOWN, |(min, max)| Interval::from_bounds(min, max))
    }
}
