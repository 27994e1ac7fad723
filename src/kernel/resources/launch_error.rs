//! Why a kernel cannot be launched. This is the only definition of `unlaunchable`.

use serde::Serialize;

use crate::target::{Demand, Limit, Target, WorkgroupSizes};

/// Why a workgroup of the declared or specified size cannot be launched. The message includes the fix.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "obstacle", rename_all = "snake_case")]
#[non_exhaustive]
pub enum LaunchError {
    /// One workgroup requires more LDS than the GPU allows.
    #[error(
        "the kernel needs {bytes} bytes of LDS, but a workgroup on {gpu} can have {max_bytes}, so no size fits; use less LDS"
    )]
    Lds {
        /// Static plus dynamic LDS.
        bytes: u32,
        /// The GPU.
        gpu: &'static str,
        /// The GPU's maximum LDS per workgroup.
        #[serde(rename = "most")]
        max_bytes: u32,
    },
    /// The workgroup size exceeds the limit of every GPU.
    #[error("no GPU launches a workgroup of {size}; the largest size that fits is {fits}")]
    Size {
        /// The workgroup size.
        size: u32,
        /// The largest launchable size.
        fits: u32,
    },
    /// The register file is too small for all waves of one workgroup.
    #[error(
        "a workgroup of {size} needs {needed} waves per EU, but {count} {registers} allow {waves}; the largest size that \
         fits is {fits}, or use at most {max_count} {registers}"
    )]
    Registers {
        /// The workgroup size.
        size: u32,
        /// The waves per EU that `size` requires.
        needed: u32,
        /// The kind of register.
        registers: Limit,
        /// The allocated register count.
        count: u32,
        /// The waves per EU that `count` allows.
        waves: u32,
        /// The largest launchable size.
        fits: u32,
        /// The maximum register count for `size`.
        #[serde(rename = "most")]
        max_count: u32,
    },
    /// The launch size is outside the range that the kernel was compiled for.
    #[error(
        "the launch workgroup size is {launched}, but the kernel was compiled for {} {}; change the launch size or recompile for {launched}",
        if .compiled.smallest() == .compiled.largest() { "exactly" } else { "at most" }, .compiled.largest()
    )]
    NotCompiledFor {
        /// The sizes at launch.
        launched: WorkgroupSizes,
        /// The sizes in the metadata.
        compiled: WorkgroupSizes,
    },
}

/// If neither `launched` nor `compiled` is known, only LDS is checked.
pub(in crate::kernel) fn find_launch_errors(
    target: &Target,
    demand: &Demand,
    launched: Option<WorkgroupSizes>,
    compiled: Option<WorkgroupSizes>,
) -> impl Iterator<Item = LaunchError> + use<> {
    let (bytes, gpu, max_bytes) = (demand.lds, target.gpu.name(), target.max_lds());
    let lds = (bytes > max_bytes).then_some(LaunchError::Lds { bytes, gpu, max_bytes });
    let size = launched.or(compiled).and_then(|sizes| find_size_error(target, demand, sizes.largest()));
    let mismatch = launched.zip(compiled).and_then(|(launched, compiled)| {
        let is_outside = !(compiled.smallest()..=compiled.largest()).contains(&launched.largest());
        is_outside.then_some(LaunchError::NotCompiledFor { launched, compiled })
    });
    [lds, size, mismatch].into_iter().flatten()
}

fn find_size_error(target: &Target, demand: &Demand, size: u32) -> Option<LaunchError> {
    let (by_vgprs, by_sgprs, needed) =
        (target.waves_for_vgprs(demand.vgprs), target.waves_for_sgprs(demand.sgprs), target.min_waves_per_eu(size));
    let fits = target.max_workgroup_size(by_vgprs.min(by_sgprs));
    if size > WorkgroupSizes::LIMIT {
        return Some(LaunchError::Size { size, fits });
    }
    let (registers, count, waves, max_count) = if by_vgprs < needed {
        (Limit::Vgprs, demand.vgprs, by_vgprs, target.max_vgprs(needed))
    } else {
        (Limit::Sgprs, demand.sgprs, by_sgprs, target.max_sgprs(needed))
    };
    (waves < needed).then_some(LaunchError::Registers { size, needed, registers, count, waves, fits, max_count })
}
