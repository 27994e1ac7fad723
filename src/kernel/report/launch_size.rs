//! How a row's occupancy varies with the workgroup size. Only saved fields are read, so this works for loaded rows.

use super::kernel::Kernel;
use super::migrate::infer_launch;
use crate::ir::{Interval, Quantity};
use crate::target::{Demand, Features, Gpu, Os, Target, WorkgroupSizes};

impl Kernel {
    pub(super) fn workgroup_sizes(&self) -> Option<WorkgroupSizes> {
        let [smallest, largest] =
            [self.min_workgroup_size.or(Some(1)), self.workgroup_size].map(|size| u32::try_from(size?).ok());
        Some(WorkgroupSizes::up_to(largest?).with_min(smallest?))
    }

    /// The row's target and resources, with `select_bound` applied to each interval. A row does not record whether a
    /// trap handler reserves SGPRs, so the target has none, and yields at least the row's occupancy.
    pub(super) fn build_demand(&self, select_bound: fn(Interval) -> u32) -> Option<(Target, Demand)> {
        let (wave64, cu_mode) = (Some(self.wavefront_size == Some(64)), Some(self.cu_mode));
        let features = Features { wave64, cu_mode, ..Features::default() };
        let lds = self.range(Quantity::Lds).saturating_add(Interval::from_constant(self.dynamic_lds.unwrap_or(0)));
        let demand = Demand {
            vgprs: select_bound(self.range(Quantity::AllocatedVgprs)),
            sgprs: select_bound(self.range(Quantity::AllocatedSgprs)),
            lds: select_bound(lds),
            workgroup: self.workgroup_sizes().unwrap_or_default(),
        };
        Some((Target { gpu: Gpu::named(self.gpu.as_deref()?).ok()?, os: Os::Other, features }, demand))
    }

    /// Returns the target and resource usage that reproduce the row's occupancy. This recovers the trap handler's SGPR
    /// reservation, and a workgroup size that only the compiler's comment implies.
    pub(in crate::kernel) fn reconstruct_usage(&self) -> Option<(Target, Demand)> {
        self.workgroups_per_cu?;
        let (target, usage) = infer_launch(self, self.llvm_occupancy?, Interval::lower_bound_u32, Some(self.cu_mode))?;
        (Some(target.compute_waves(&usage).into()) == self.occupancy).then_some((target, usage))
    }

    /// Waves per EU at the most likely launch size, if the kernel had at least `bytes` of LDS.
    pub(in crate::kernel) fn compute_waves_with_lds(&self, bytes: i64) -> Option<u32> {
        let (target, demand) = self.build_demand(Interval::lower_bound_u32)?;
        let lds = demand.lds.max(Interval::from_constant(bytes).lower_bound_u32());
        Some(target.compute_waves(&Demand { lds, ..demand }.with_size(demand.workgroup.expected_size())))
    }

    /// Waves per EU at one workgroup `size` within the row's range. `None` outside that range, for a function, and
    /// without a GPU.
    pub fn occupancy_at(&self, size: u32) -> Option<Interval> {
        let sizes = self.workgroup_sizes().unwrap_or_default();
        if self.is_function || !(sizes.smallest()..=sizes.largest()).contains(&size) {
            return None;
        }
        let compute_waves = |select_bound| {
            let (target, demand) = self.build_demand(select_bound)?;
            // A lower reported occupancy shows that a trap handler reserves SGPRs.
            let is_too_high = Some(target.compute_waves(&demand).into()) > self.occupancy;
            let target = is_too_high.then(|| self.reconstruct_usage()).flatten().map_or(target, |(target, _)| target);
            Some(i64::from(target.compute_waves(&demand.with_size(size))))
        };
        let at_size =
            Interval::from_bounds(compute_waves(Interval::upper_bound_u32)?, compute_waves(Interval::lower_bound_u32)?);
        Some(at_size.combine_monotonic(self.range(Quantity::Occupancy), i64::min))
    }

    /// Waves per EU at 256 threads, if no size is given, no bound below 1024 is declared, and LDS allows fewer waves
    /// at 256 threads than `occupancy`.
    ///
    /// ```
    /// use mcexpr::{asm::Source, kernel};
    ///
    /// let text = r#"
    ///     .amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
    ///     .amdhsa_kernel k
    ///         .amdhsa_next_free_vgpr 8
    ///         .amdhsa_next_free_sgpr 8
    ///         .amdhsa_group_segment_fixed_size 65536
    ///     .end_amdhsa_kernel"#;
    /// let row = &kernel::report(&[Source::text("k.s", text).into()], &Default::default()).into_result()?[0];
    /// assert_eq!((row.occupancy, row.occupancy_at_typical_size().unwrap().known()), (Some(16), Some(4)));
    /// # Ok::<(), mcexpr::diagnostic::Diagnostics>(())
    /// ```
    pub fn occupancy_at_typical_size(&self) -> Option<Interval> {
        // This occupancy comes from the compiler's comment, which accounts for the actual size.
        let is_from_comment = self.occupancy.is_some() && self.workgroups_per_cu.is_none();
        let has_known_size = self.is_size_given || self.triton.num_warps.is_some() || is_from_comment;
        if has_known_size || self.total_lds().lower_bound() == 0 {
            return None;
        }
        let (target, demand) = self.build_demand(Interval::lower_bound_u32)?;
        let typical = demand.with_size(WorkgroupSizes::TYPICAL);
        let waves = target.compute_waves(&typical);
        let is_dependent = demand.workgroup.is_unbounded()
            && i64::from(waves) < self.range(Quantity::Occupancy).upper_bound()
            && waves < target.compute_waves(&Demand { lds: 0, ..typical });
        self.occupancy_at(WorkgroupSizes::TYPICAL).filter(|_| is_dependent)
    }

    /// Whether `occupancy` holds only at a launch size that is not given; see [`Kernel::occupancy_at_typical_size`].
    pub fn depends_on_launch_size(&self) -> bool {
        self.occupancy_at_typical_size().is_some()
    }

    /// The most likely launch size and the waves per EU at it, if those are fewer than `occupancy`. That size is the
    /// declared bound, or 256 without one.
    pub fn occupancy_at_expected_size(&self) -> Option<(u32, i64)> {
        let size = self.workgroup_sizes().unwrap_or_default().expected_size();
        self.reference_workgroup_size.filter(|&reference| reference != i64::from(size))?;
        let fits = self.max_launch_size().is_none_or(|max_size| size <= max_size);
        let waves = self.occupancy_at(size)?.known().filter(|&waves| fits && Some(waves) < self.occupancy)?;
        Some((size, waves))
    }

    /// The largest workgroup size that fits, for a kernel that is `unlaunchable` only in the upper part of its
    /// declared range.
    pub fn max_launch_size(&self) -> Option<u32> {
        if !self.unlaunchable || self.is_size_given {
            return None;
        }
        let (target, demand) = self.build_demand(Interval::lower_bound_u32)?;
        let max_size = target.max_workgroup_size(target.waves_for_registers(&demand));
        (target.can_launch(&demand) && max_size < demand.workgroup.largest()).then_some(max_size)
    }
}
