//! Derives comparable values from two rows that differ in schema, input format or launch parameters.

use std::borrow::Cow;

use crate::ir::{Interval, Quantity};
use crate::kernel::loops::LoopCounts;
use crate::kernel::report::{Kernel, round_to_whole_workgroups};
use crate::kernel::resources::CountedFrom;
use crate::target::{SGPR_ENCODING_GRANULE, TargetSpec, WorkgroupSizes};

/// Fills in the fields that an older report lacks from `other`. A schema 1 row has no CU mode, and takes that of
/// `other` if it is consistent with the row's metrics.
pub(super) fn fill_unrecorded_fields<'k>(kernel: &'k Kernel, other: &Kernel) -> Cow<'k, Kernel> {
    let mut kernel = Cow::Borrowed(kernel);
    if kernel.is_schema_1() && !other.is_schema_1() && kernel.cu_mode != other.cu_mode {
        round_to_whole_workgroups(kernel.to_mut(), Some(other.cu_mode));
    }
    // An older report omits dynamic LDS inferred from addresses, so a kernel of equal size inherits it.
    let has_equal_sizes =
        kernel.lds == other.lds && kernel.code_bytes.is_none_or(|bytes| Some(bytes) == other.code_bytes);
    if kernel.exceeds_static_lds.is_none() && other.exceeds_static_lds == Some(true) && has_equal_sizes {
        let row = kernel.to_mut();
        (row.awaits_dynamic_lds, row.host_sizes_lds) = (row.dynamic_lds.is_none(), true);
    }
    // An older report has no `alloca` sizes, and a binary has none for a kernel with calls.
    let lacks_allocas = (other.is_from_binary() && !kernel.is_from_binary() && other.alloca_stack.is_none())
        || (other.dynamic_stack == Some(true) && other.stack_checksum.is_none());
    if kernel.alloca_stack.is_some() && lacks_allocas {
        kernel.to_mut().alloca_stack = None;
    }
    kernel
}

/// Applies [`LoopCounts::addressed_lds`] to the row of a binary.
pub(super) fn add_decoded_lds<'k>(kernel: &'k Kernel, counts: Option<&LoopCounts>) -> Cow<'k, Kernel> {
    let mut kernel = Cow::Borrowed(kernel);
    let addressed_lds = counts.and_then(|counts| counts.addressed_lds);
    // Without static LDS, the row already shows whether the host program sizes dynamic LDS.
    if addressed_lds > kernel.addressed_lds && (kernel.host_sizes_lds || kernel.lds != Some(0)) {
        let row = kernel.to_mut();
        (row.addressed_lds, row.exceeds_static_lds) = (addressed_lds, Some(row.lds != Some(0)));
        (row.awaits_dynamic_lds, row.host_sizes_lds) = (row.dynamic_lds.is_none(), true);
    }
    kernel
}

/// Whether the register counts of `kernel` are its allocation, for lack of instructions and metadata.
fn is_placeholder(kernel: &&Kernel) -> bool {
    kernel.counted_from == Some(CountedFrom::Allocation)
}

/// Whether `saved` is a binary's row in an older report, which counted no spills of callees, and `other` counts some.
fn lacks_decoded_callees(saved: &Kernel, other: &Kernel) -> bool {
    saved.is_from_binary()
        && saved.vgpr_spills.is_none()
        && saved.stack_checksum.or(saved.callee_checksum).is_none()
        && (other.vgpr_spills.is_some() || other.stack_checksum.is_some())
}

#[derive(Clone, Copy)]
pub(super) struct MatchedKernels<'k> {
    pub old: &'k Kernel,
    pub new: &'k Kernel,
}

impl MatchedKernels<'_> {
    pub fn has_schema_1(self) -> bool {
        self.old.is_schema_1() || self.new.is_schema_1()
    }

    /// Returns true if one side is a binary and the other is assembly, which has more information.
    pub fn has_mixed_formats(self) -> bool {
        self.old.is_from_binary() != self.new.is_from_binary()
    }

    /// Compares allocations at the precision of a binary: whole granules, and no SGPR count from gfx10 on.
    fn has_equal_granules(self, metric: Quantity) -> bool {
        let mut spec = TargetSpec::from_processor(self.new.gpu.as_deref().unwrap_or_default()).unwrap_or_default();
        spec.features.wave64 = Some(self.new.wavefront_size == Some(64));
        spec.target().is_some_and(|target| {
            let granule =
                if metric == Quantity::AllocatedVgprs { target.vgpr_encoding_granule() } else { SGPR_ENCODING_GRANULE };
            let [old, new] =
                [self.old, self.new].map(|side| side.range(metric).clamp_min(1).round_up(granule.into()).known());
            (old.is_some() && old == new) || (metric == Quantity::AllocatedSgprs && !target.gpu.sgprs_limit_occupancy())
        })
    }

    /// Returns true if all inputs of occupancy are equal, so that only the compiler's comment could make it differ.
    fn has_equal_resource_usage(self) -> bool {
        let exact_metrics = [Quantity::Lds, Quantity::DynamicLds, Quantity::WorkgroupSize, Quantity::WavefrontSize];
        [Quantity::AllocatedVgprs, Quantity::AllocatedSgprs].into_iter().all(|metric| self.has_equal_granules(metric))
            && exact_metrics.into_iter().all(|metric| self.old.range(metric) == self.new.range(metric))
            && self.old.cu_mode == self.new.cu_mode
            && [self.old, self.new].iter().all(|side| side.lds.is_some() && !side.awaits_linking)
            && (self.shares_dynamic_lds() || !(self.old.awaits_dynamic_lds || self.new.awaits_dynamic_lds))
    }

    /// Returns true if `metric` is equal at the precision that a binary records.
    fn is_equal_across_formats(self, metric: Quantity) -> bool {
        let [old, new] = [self.old, self.new].map(|side| side.range(metric));
        match metric {
            Quantity::Occupancy => self.has_equal_resource_usage(),
            Quantity::AllocatedVgprs | Quantity::AllocatedSgprs => self.has_equal_granules(metric),
            Quantity::Vgprs | Quantity::Agprs | Quantity::TotalVgprs | Quantity::Sgprs => {
                [self.old, self.new].iter().any(is_placeholder)
                    || (old.lower_bound() <= new.upper_bound() && new.lower_bound() <= old.upper_bound())
            }
            Quantity::DynamicStack => old.known().and(new.known()).is_none(),
            _ => false,
        }
    }

    /// Returns true if only one side has a dynamic LDS size or a specified workgroup size.
    pub fn has_unequal_launch(self) -> bool {
        let MatchedKernels { old, new } = self;
        let has_other_sizes =
            (old.min_workgroup_size, old.workgroup_size) != (new.min_workgroup_size, new.workgroup_size);
        self.has_unequal_dynamic_lds()
            || (old.is_size_given != new.is_size_given && has_other_sizes && !self.has_schema_1())
    }

    pub fn has_unequal_dynamic_lds(self) -> bool {
        matches!([self.old.dynamic_lds, self.new.dynamic_lds], [Some(1..), None] | [None, Some(1..)])
    }

    /// Returns true if both sides have the same unknown dynamic LDS size and static LDS has not grown.
    fn shares_dynamic_lds(self) -> bool {
        let is_host_sized = |kernel: &Kernel, other: &Kernel| {
            let is_implied_by_schema_1 =
                if kernel.is_schema_1() { !kernel.awaits_dynamic_lds } else { other.is_schema_1() };
            // Dynamic LDS that is detected in assembly may be undetectable in the binary.
            let may_be_undetected = kernel.is_from_binary() && !kernel.awaits_dynamic_lds && !other.is_from_binary();
            is_implied_by_schema_1 || may_be_undetected || (kernel.awaits_dynamic_lds && kernel.host_sizes_lds)
        };
        let MatchedKernels { old, new } = self;
        is_host_sized(old, new)
            && is_host_sized(new, old)
            && new.range(Quantity::Lds).upper_bound() <= old.range(Quantity::Lds).lower_bound()
    }

    /// Whether one side is a saved report without the callee data that the other side has.
    pub fn has_unrecorded_callees(self) -> bool {
        let is_unrecorded = |saved: &Kernel, other: &Kernel| {
            let has_unknown_spills = saved.vgpr_spills.is_none() || saved.is_schema_1();
            let lacks_stack = saved.call_stack.is_none() && other.call_stack > other.scratch;
            let lacks_checksum = saved.callee_checksum.is_none() && other.callee_checksum.is_some();
            let lacks_checksum = lacks_checksum || lacks_decoded_callees(saved, other);
            has_unknown_spills && !self.has_mixed_formats() && (lacks_stack || lacks_checksum)
        };
        is_unrecorded(self.old, self.new) || is_unrecorded(self.new, self.old)
    }

    /// Returns true if the checksum of callee code, whose spills a binary does not record, has changed.
    pub fn has_changed_callees(self) -> bool {
        self.old.callee_checksum.zip(self.new.callee_checksum).is_some_and(|(old, new)| old != new)
    }

    /// Returns true if the part of the stack that has no known size may have changed.
    pub fn has_changed_stack(self) -> bool {
        let checksums = self.old.stack_checksum.zip(self.new.stack_checksum).filter(|_| !self.has_mixed_formats());
        // 0 means that the kernel no longer has such a part.
        checksums.is_some_and(|(old, new)| old != new && new != 0)
            || self.old.recursive_frames.zip(self.new.recursive_frames).is_some_and(|(old, new)| new > old)
    }

    /// Returns the old and the new `addressed_lds`, if the new one exceeds the old one and the known LDS size.
    pub fn find_lds_address_growth(self) -> Option<[i64; 2]> {
        let (old, new) = self.old.addressed_lds.zip(self.new.addressed_lds).filter(|_| !self.has_mixed_formats())?;
        (new > old.max(self.new.total_lds().lower_bound())).then_some([old, new])
    }

    /// Returns true if the new LDS addresses allow fewer waves than the old ones, or exceed the specified size.
    pub fn may_lose_waves_to_dynamic_lds(self) -> bool {
        self.find_lds_address_growth().is_some_and(|sizes| {
            let [old, new] = sizes.map(|bytes| self.new.compute_waves_with_lds(bytes));
            new < old || self.new.dynamic_lds.is_some()
        })
    }

    /// Returns the old and new values of `metric`; `None` if they are not comparable.
    pub fn get_comparable_values(self, metric: Quantity) -> Option<[Interval; 2]> {
        let sides = [self.old, self.new];
        let has_all_callees = !sides.iter().any(|side| side.has_uncounted_callees());
        let is_counted = sides.iter().any(|side| side.counted_from == Some(CountedFrom::Instructions));
        let get_ranges = || sides.map(|side| side.range(metric));
        let is_unknown_in_binary = |side: &&Kernel| side.is_from_binary() && side.range(metric).known().is_none();
        Some(match metric {
            // A compiler's comment excludes the padding that the size of a symbol can include.
            Quantity::CodeBytes if self.has_mixed_formats() || sides.iter().any(|side| side.code_bytes.is_none()) => {
                return None;
            }
            Quantity::CompilerOccupancy if sides.iter().any(|side| side.compiler_occupancy.is_none()) => return None,
            _ if self.has_mixed_formats() && self.is_equal_across_formats(metric) => return None,
            // A binary and an older report have only the descriptor's value.
            Quantity::Scratch if (self.has_mixed_formats() || self.has_unrecorded_callees()) && has_all_callees => {
                get_ranges()
            }
            Quantity::Occupancy if self.shares_dynamic_lds() && has_all_callees => get_ranges(),
            Quantity::VgprSpills | Quantity::SgprSpills
                if self.has_schema_1()
                    || lacks_decoded_callees(self.old, self.new)
                    || (self.has_mixed_formats() && sides.iter().any(is_unknown_in_binary)) =>
            {
                let is_vgpr = metric == Quantity::VgprSpills;
                let [old, new] = sides.map(|side| if is_vgpr { side.own_vgpr_spills } else { side.own_sgpr_spills });
                let is_recorded = |side: &Kernel, spills: Option<i64>| spills.is_some() || !side.is_schema_1();
                (is_recorded(self.old, old) && is_recorded(self.new, new))
                    .then_some([old, new])?
                    .map(|spills| spills.map_or(Interval::UNKNOWN, Interval::from_constant))
            }
            Quantity::Vgprs | Quantity::Agprs | Quantity::TotalVgprs | Quantity::Sgprs
                if is_counted && (self.has_schema_1() || sides.iter().any(is_placeholder)) =>
            {
                return None;
            }
            _ => sides.map(|side| side.guaranteed_range(metric)),
        })
    }
}

#[derive(Clone, Copy)]
pub(super) struct OccupancyAtSize {
    /// `None` if each kernel is evaluated at its own bound.
    pub size: Option<u32>,
    /// The waves per EU of the old and the new kernel at `size`.
    pub waves: [i64; 2],
    /// Whether occupancy falls only at this size, which no input declares.
    pub is_assumed: bool,
}

/// Compares occupancy at one workgroup size, since each row reports it at its own best size. `None` if the reported
/// values give the same result, or if no size is valid for both kernels.
pub(super) fn compare_at_common_size(pair: MatchedKernels<'_>) -> Option<OccupancyAtSize> {
    let MatchedKernels { old, new } = pair;
    let get_inputs = |row: &Kernel| {
        let sizes = [row.min_workgroup_size, row.workgroup_size, row.wavefront_size];
        (sizes, [row.allocated_vgprs, row.allocated_sgprs, row.lds, row.dynamic_lds], row.cu_mode)
    };
    if get_inputs(old) == get_inputs(new) || old.is_size_given || new.is_size_given || pair.has_unequal_launch() {
        return None;
    }
    let sides = [old.reconstruct_usage()?, new.reconstruct_usage()?];
    let [old_sizes, new_sizes] = sides.map(|(_, usage)| usage.workgroup);
    let (min_size, max_size) =
        (old_sizes.smallest().max(new_sizes.smallest()), old_sizes.largest().min(new_sizes.largest()));
    let evaluate_at = |size, is_assumed| {
        let waves = sides.map(|(target, usage)| target.compute_waves(&usage.with_size(size)).into());
        Some(OccupancyAtSize { size: Some(size), waves, is_assumed }).filter(|_| (min_size..=max_size).contains(&size))
    };
    let is_lower = |[old, new]: [i64; 2]| new < old;
    let (reported, is_unbounded) =
        ([old.occupancy?, new.occupancy?], max_size == WorkgroupSizes::LIMIT && min_size < max_size);
    let at_bound = evaluate_at(max_size, is_unbounded)?;
    if old_sizes.largest() != new_sizes.largest() {
        // The launch size may have changed with a declared bound, so both interpretations must agree.
        let waves =
            sides.map(|(target, usage)| target.compute_waves(&usage.with_size(usage.workgroup.largest())).into());
        if !old_sizes.is_unbounded() && !new_sizes.is_unbounded() && is_lower(waves) != is_lower(at_bound.waves) {
            let lower = if is_lower(waves) { OccupancyAtSize { size: None, waves, ..at_bound } } else { at_bound };
            return Some(OccupancyAtSize { is_assumed: true, ..lower });
        }
        return Some(OccupancyAtSize { is_assumed: false, ..at_bound }).filter(|at_bound| at_bound.waves != reported);
    }
    let at_typical = evaluate_at(WorkgroupSizes::TYPICAL, true).filter(|_| is_unbounded);
    at_typical.into_iter().chain([at_bound]).find(|candidate| is_lower(candidate.waves) && !is_lower(reported))
}
