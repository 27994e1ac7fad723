//! One function's resource usage, reconciled from all sources in its module, and the results derived from it.
//!
//! The descriptor takes precedence, since the hardware reads it, followed by the instructions. The values reported in
//! comments, symbols and metadata are used only if they are consistent with both.

mod advice;
mod allocation;
mod launch;
mod launch_error;
mod llvm_discrepancy;
mod modes;
mod occupancy_analysis;
mod reconcile;
mod rederive;
mod spill_cap;
mod triton;
mod usage;

pub(super) use advice::find_next_step;
pub(super) use launch::Launch;
pub use launch_error::LaunchError;
pub(super) use launch_error::find_launch_errors;
pub use llvm_discrepancy::Discrepancy;
pub(super) use occupancy_analysis::{OccupancyAnalysis, infer_workgroup_sizes};
pub(super) use reconcile::Resources;
pub(super) use rederive::{UsageLookup, rederive_resources};
pub use spill_cap::{CappedBy, HigherCap, SpillCap};
pub use triton::TritonConfig;
pub(super) use triton::is_shared_static;
pub use usage::CountedFrom;
