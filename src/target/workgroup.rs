//! Resident workgroup counts, as limited by workgroup size, barriers and LDS.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Target, TargetError};
use crate::text::truncate_for_message;

/// The sizes that a kernel's workgroups may have, in work-items. Never empty, and never 0.
///
/// ```
/// use mcexpr::target::WorkgroupSizes;
///
/// assert_eq!("256".parse(), Ok(WorkgroupSizes::exactly(256)));
/// assert_eq!("1:1024".parse(), Ok(WorkgroupSizes::default()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkgroupSizes {
    smallest: u32,
    largest: u32,
}

impl WorkgroupSizes {
    /// The largest workgroup that any GPU launches.
    pub const LIMIT: u32 = 1024;

    /// The assumed launch size of a kernel without a declared bound.
    pub const TYPICAL: u32 = 256;

    /// Whether the range has no bound below [`WorkgroupSizes::LIMIT`], and includes [`WorkgroupSizes::TYPICAL`].
    pub(crate) fn is_unbounded(self) -> bool {
        self.smallest <= WorkgroupSizes::TYPICAL && self.largest >= WorkgroupSizes::LIMIT
    }

    /// The most likely launch size: the declared bound, or [`WorkgroupSizes::TYPICAL`] without one.
    pub(crate) fn expected_size(self) -> u32 {
        if self.is_unbounded() { WorkgroupSizes::TYPICAL } else { self.largest }
    }

    /// Creates the range `size..=size`; 0 counts as 1.
    pub fn exactly(size: u32) -> WorkgroupSizes {
        WorkgroupSizes { smallest: size.max(1), largest: size.max(1) }
    }

    /// Creates the range `1..=largest`.
    pub fn up_to(largest: u32) -> WorkgroupSizes {
        WorkgroupSizes { smallest: 1, largest: largest.max(1) }
    }

    /// Sets the lower bound to `smallest`, clamped to `1..=self.largest`.
    pub(crate) fn with_min(self, smallest: u32) -> WorkgroupSizes {
        WorkgroupSizes { smallest: smallest.clamp(1, self.largest), ..self }
    }

    /// The lower bound.
    pub fn smallest(self) -> u32 {
        self.smallest
    }

    /// The upper bound.
    pub fn largest(self) -> u32 {
        self.largest
    }
}

impl Default for WorkgroupSizes {
    fn default() -> WorkgroupSizes {
        WorkgroupSizes::up_to(WorkgroupSizes::LIMIT)
    }
}

impl FromStr for WorkgroupSizes {
    type Err = TargetError;

    fn from_str(text: &str) -> Result<WorkgroupSizes, TargetError> {
        let (smallest, largest) =
            text.split_once("..").or_else(|| text.split_once([':', '-', ','])).unwrap_or((text, text));
        match (smallest.trim().parse(), largest.trim().parse()) {
            (Ok(smallest @ 1..), Ok(largest)) if smallest <= largest => Ok(WorkgroupSizes { smallest, largest }),
            _ => Err(TargetError::BadWorkgroupSize(truncate_for_message(text.as_bytes()))),
        }
    }
}

impl fmt::Display for WorkgroupSizes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let WorkgroupSizes { smallest, largest } = self;
        if smallest == largest { write!(f, "{largest}") } else { write!(f, "{smallest}..{largest}") }
    }
}

/// Serializes as the printed text.
impl Serialize for WorkgroupSizes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Deserializes from a string, with [`FromStr`].
impl<'de> Deserialize<'de> for WorkgroupSizes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<WorkgroupSizes, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

/// Waves per EU, over a range of workgroup sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waves {
    /// The minimum over the range.
    pub min: u32,
    /// The maximum over the range.
    pub max: u32,
}

/// The workgroups of one size that are resident on a CU.
#[derive(Clone, Copy, Debug)]
pub(super) struct ResidentWorkgroups {
    pub workgroups: u32,
    pub waves_per_workgroup: u32,
    /// The maximum over the EUs; at least 1, as in LLVM.
    pub waves_per_eu: u32,
}

impl Target {
    /// The number of EUs that the waves of one workgroup are distributed over.
    pub fn eus_per_workgroup(&self) -> u32 {
        if self.is_cu_mode() { 2 } else { 4 }
    }

    /// The LDS shared by [`Target::eus_per_workgroup`] EUs, in bytes.
    pub fn lds_pool(&self) -> u32 {
        self.gpu.microarchitecture.lds_pool / if self.is_cu_mode() { 2 } else { 1 }
    }

    /// The maximum LDS per workgroup, in bytes.
    pub fn max_lds(&self) -> u32 {
        self.gpu.microarchitecture.lds_per_workgroup.min(self.lds_pool())
    }

    /// The unit in which LDS is allocated, in bytes.
    pub(crate) fn lds_granule(&self) -> u32 {
        self.gpu.microarchitecture.lds_granule
    }

    /// Barriers per CU or WGP. Each workgroup of two or more waves uses one.
    fn barrier_count(&self) -> u32 {
        if self.gpu.microarchitecture.has_wave_and_cu_modes && !self.is_cu_mode() { 32 } else { 16 }
    }

    pub(crate) fn waves_in_workgroup(&self, size: u32) -> u32 {
        size.div_ceil(self.wavefront_size())
    }

    /// The waves per EU that one workgroup of `size` needs.
    pub(crate) fn min_waves_per_eu(&self, size: u32) -> u32 {
        self.waves_in_workgroup(size).div_ceil(self.eus_per_workgroup())
    }

    /// The largest workgroup that needs no more than `waves` per EU.
    pub(crate) fn max_workgroup_size(&self, waves: u32) -> u32 {
        (waves * self.eus_per_workgroup() * self.wavefront_size()).min(WorkgroupSizes::LIMIT)
    }

    /// The workgroups that fit in LDS with `lds` bytes each.
    pub(crate) fn count_workgroups_by_lds(&self, lds: u32) -> u32 {
        (self.lds_pool() / self.lds_granule()).checked_div(lds.div_ceil(self.lds_granule())).unwrap_or(u32::MAX)
    }

    /// The maximum LDS bytes per workgroup that allow `groups` resident workgroups.
    pub(super) fn compute_max_lds_per_workgroup(&self, groups: u32) -> u32 {
        (self.lds_pool() / groups / self.lds_granule() * self.lds_granule()).min(self.max_lds())
    }

    /// Counts the workgroups of `waves_each` waves that fit at an occupancy of `waves_per_eu`.
    pub(super) fn count_workgroups_by_waves(&self, waves_per_eu: u32, waves_each: u32) -> u32 {
        waves_per_eu * self.eus_per_workgroup() / waves_each
    }

    /// Counts the workgroups of `waves_each` waves that the wave slots and barriers allow.
    pub(super) fn count_workgroups_by_slots(&self, waves_each: u32) -> u32 {
        let groups = self.count_workgroups_by_waves(self.gpu.max_waves(), waves_each);
        if waves_each == 1 { groups } else { groups.min(self.barrier_count()) }
    }

    fn compute_residency(&self, by_registers: u32, groups_in_lds: u32, waves_each: u32) -> ResidentWorkgroups {
        let groups_in_registers = self.count_workgroups_by_waves(by_registers, waves_each);
        let workgroups = groups_in_registers.min(groups_in_lds).min(self.count_workgroups_by_slots(waves_each));
        let waves_per_eu = (workgroups * waves_each).div_ceil(self.eus_per_workgroup()).max(1);
        ResidentWorkgroups { workgroups, waves_per_workgroup: waves_each, waves_per_eu }
    }

    /// Yields the resident workgroups for each of `sizes`, in ascending order, given a register limit of `by_registers`
    /// waves per EU. The range is clamped to [`WorkgroupSizes::LIMIT`], but is never empty.
    pub(super) fn compute_residency_per_size(
        &self,
        by_registers: u32,
        groups_in_lds: u32,
        sizes: WorkgroupSizes,
    ) -> impl DoubleEndedIterator<Item = ResidentWorkgroups> {
        let largest = sizes.largest.min(WorkgroupSizes::LIMIT).max(sizes.smallest);
        (self.waves_in_workgroup(sizes.smallest)..self.waves_in_workgroup(largest) + 1)
            .map(move |waves_each| self.compute_residency(by_registers, groups_in_lds, waves_each))
    }

    /// Returns the resident workgroups for the largest of `sizes` that maximizes waves per EU.
    pub(super) fn find_best_fit(
        &self,
        by_registers: u32,
        groups_in_lds: u32,
        sizes: WorkgroupSizes,
    ) -> ResidentWorkgroups {
        let mut best = ResidentWorkgroups { workgroups: 0, waves_per_workgroup: 0, waves_per_eu: 0 };
        for residents in self.compute_residency_per_size(by_registers, groups_in_lds, sizes).rev() {
            // A size that does not fit also has `waves_per_eu == 1`.
            if (residents.waves_per_eu, residents.workgroups > 0) > (best.waves_per_eu, best.workgroups > 0) {
                best = residents;
            }
            if best.waves_per_eu == by_registers && best.workgroups > 0 {
                break;
            }
        }
        best
    }

    /// Computes LLVM's waves-per-EU range for `sizes` and `lds` bytes per workgroup.
    pub fn workgroup_waves(&self, lds: u32, sizes: WorkgroupSizes) -> Waves {
        self.estimate_wave_range(self.count_workgroups_by_lds(lds), sizes)
    }

    /// LLVM's heuristic for a range of sizes, which differs from an exhaustive search.
    pub(crate) fn estimate_wave_range(&self, groups_in_lds: u32, sizes: WorkgroupSizes) -> Waves {
        let (max_waves, eus) = (self.gpu.max_waves(), self.eus_per_workgroup());
        let slots = max_waves * eus;
        let residents = |size: u32| {
            let waves = self.waves_in_workgroup(size);
            let groups = self.count_workgroups_by_slots(waves).min(groups_in_lds);
            (waves, groups, waves * groups)
        };
        let (small_waves, small_groups, with_small) = residents(sizes.smallest);
        let (large_waves, large_groups, with_large) = residents(sizes.largest);
        let (min_cu_waves, max_cu_waves) = if with_large >= with_small {
            (with_small, with_large)
        } else {
            // The extrema may occur at interior sizes.
            let spread = large_waves - small_waves;
            let floor = slots.div_ceil(large_groups + 1) * large_groups;
            let shrink = with_large.saturating_sub(floor).checked_div(large_groups).unwrap_or(0).min(spread);
            let grow = ((slots - with_small) / small_groups).min(spread);
            (with_large - large_groups * shrink, with_small + small_groups * grow)
        };
        Waves { min: (min_cu_waves / eus).clamp(1, max_waves), max: max_cu_waves.div_ceil(eus).clamp(1, max_waves) }
    }
}
