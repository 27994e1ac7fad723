//! Combines a function's allocation, usage and modes.

use super::allocation::Allocation;
use super::modes::resolve_target;
use super::usage::{CountedFrom, UsageResolver, VectorRegisterCounts};
use crate::ir::{Function, Interval, Module, Quantity};
use crate::isa::RegisterKind;
use crate::target::descriptor::Field;
use crate::target::{Target, WorkgroupSizes};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::kernel) struct Resources {
    /// The module's target with the function's wave size and modes.
    pub target: Option<Target>,
    pub used: VectorRegisterCounts,
    /// Includes the extra SGPRs for VCC, flat scratch and xnack.
    pub sgprs: Interval,
    pub counted_from: CountedFrom,
    /// Whether a compiler set the allocation, so that allocated but unused registers are padding.
    pub is_compiled: bool,
    pub allocated_vgprs: Interval,
    pub allocated_sgprs: Interval,
    pub scratch: Interval,
    pub dynamic_stack: Interval,
    pub lds: Interval,
    pub compiler_occupancy: Interval,
    /// The upper bound from the compiler's occupancy comment, which may reflect workgroup sizes that the metadata
    /// omits.
    pub max_waves: Option<i64>,
    /// The sizes that the metadata allows.
    pub workgroup: Option<WorkgroupSizes>,
}

impl Resources {
    /// The resources as `module` reports them. `callee_usage` is called only if registers are counted from
    /// instructions.
    pub fn new(module: &Module, function: &Function, callee_usage: &dyn Fn(RegisterKind) -> Interval) -> Resources {
        let allocation = Allocation { module, function, target: resolve_target(module, function) };
        let usage = UsageResolver { allocation, callee_usage };
        let (allocated_vgprs, allocated_sgprs) = (allocation.compute_vgprs(), allocation.compute_sgprs());
        let (used, counted_from) = usage.compute_vector_counts(allocated_vgprs);
        let lds = allocation.compute_segment_size(Field::GroupSegmentFixedSize, Quantity::Lds);
        let workgroup = read_workgroup_sizes(function);

        let occupancy = function.get_comment_value(Quantity::Occupancy);
        // The comments are stale if the descriptor was edited manually.
        let allocations = [
            (Quantity::AllocatedVgprs, allocated_vgprs),
            (Quantity::AllocatedSgprs, allocated_sgprs),
            (Quantity::Lds, Some(lds)),
        ];
        let is_current = allocations.into_iter().all(|(quantity, current)| {
            let commented = function.get_comment_value(quantity).and_then(Interval::known);
            commented.zip(current.and_then(Interval::known)).is_none_or(|(commented, current)| commented == current)
        });
        // The comment of an older occupancy model is used only if the workgroup size is unknown.
        let is_comment_usable =
            module.producer.is_since_llvm_20 || function.symbols.contains_key(Quantity::Vgprs) || workgroup.is_none();
        Resources {
            target: allocation.target,
            used,
            sgprs: usage.compute_sgprs(allocated_sgprs),
            counted_from,
            is_compiled: match counted_from {
                CountedFrom::Compiler => function.is_compiled(),
                CountedFrom::Metadata => module.producer.is_compiler && function.comments.is_none(),
                _ => false,
            },
            allocated_vgprs: allocated_vgprs.unwrap_or(Interval::UNKNOWN),
            allocated_sgprs: allocated_sgprs.unwrap_or(Interval::UNKNOWN),
            scratch: allocation.compute_segment_size(Field::PrivateSegmentFixedSize, Quantity::Scratch),
            dynamic_stack: allocation.compute_dynamic_stack(),
            lds,
            compiler_occupancy: occupancy.unwrap_or(Interval::UNKNOWN),
            max_waves: occupancy.filter(|_| is_comment_usable && is_current).map(Interval::upper_bound),
            workgroup,
        }
    }

    /// Copies each metric of `after` that differs from `before`.
    pub fn apply_changes(&mut self, before: &Resources, after: &Resources) {
        let select = |current, old: Interval, new| if old == new { current } else { new };
        self.allocated_vgprs = select(self.allocated_vgprs, before.allocated_vgprs, after.allocated_vgprs);
        self.allocated_sgprs = select(self.allocated_sgprs, before.allocated_sgprs, after.allocated_sgprs);
        self.scratch = select(self.scratch, before.scratch, after.scratch);
        self.dynamic_stack = select(self.dynamic_stack, before.dynamic_stack, after.dynamic_stack);
        self.lds = select(self.lds, before.lds, after.lds);
        self.compiler_occupancy = select(self.compiler_occupancy, before.compiler_occupancy, after.compiler_occupancy);
        (self.target, self.workgroup) = (after.target, after.workgroup);
    }
}

fn read_workgroup_sizes(function: &Function) -> Option<WorkgroupSizes> {
    let size =
        |quantity| u32::try_from(function.metadata.as_ref()?.known_value(quantity)?).ok().filter(|&size| size > 0);
    let required = size(Quantity::RequiredWorkgroupSize).map(WorkgroupSizes::exactly);
    required.or_else(|| size(Quantity::WorkgroupSize).map(WorkgroupSizes::up_to))
}
