//! The JSON that Triton keeps beside each kernel that it compiles.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::target::WorkgroupSizes;

/// The options that distinguish Triton's configurations of one kernel. Prints as `num_warps=4 num_stages=2`, or as an
/// empty string for a kernel that is not known to be Triton's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TritonConfig {
    /// Waves in a workgroup.
    pub num_warps: Option<u32>,
    /// Stages of software pipelining.
    pub num_stages: Option<u32>,
    /// The requested occupancy; 0 means no request.
    pub waves_per_eu: Option<u32>,
}

impl fmt::Display for TritonConfig {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let all = [("num_warps", self.num_warps), ("num_stages", self.num_stages), ("waves_per_eu", self.waves_per_eu)];
        let known = all.into_iter().filter_map(|(option, value)| Some(format!("{option}={}", value?)));
        f.write_str(&Vec::from_iter(known).join(" "))
    }
}

/// Whether `static_lds` includes Triton's `shared` bytes. Triton passes them at launch and leaves the static size 0, or
/// allocates them statically. Its version does not distinguish the two.
pub(in crate::kernel) fn is_shared_static(static_lds: Option<i64>, shared: Option<i64>) -> bool {
    shared > Some(0) && static_lds >= shared
}

#[derive(Deserialize)]
pub(super) struct TritonJson {
    /// LDS in bytes; see [`is_shared_static`].
    pub shared: u32,
    num_warps: u32,
    num_stages: Option<u32>,
    waves_per_eu: Option<u32>,
    warp_size: Option<u32>,
    target: Option<TritonTarget>,
}

#[derive(Deserialize)]
struct TritonTarget {
    warp_size: Option<u32>,
}

impl TritonJson {
    pub fn to_workgroup_sizes(&self) -> Option<WorkgroupSizes> {
        let lanes = self.warp_size.or_else(|| self.target.as_ref()?.warp_size)?;
        Some(WorkgroupSizes::exactly(lanes.saturating_mul(self.num_warps)))
    }

    pub fn to_config(&self) -> TritonConfig {
        TritonConfig { num_warps: Some(self.num_warps), num_stages: self.num_stages, waves_per_eu: self.waves_per_eu }
    }
}
