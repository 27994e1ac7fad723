//! AMD GPUs and their register, LDS and occupancy arithmetic. Usable without the rest of the crate.
//!
//! A [`Gpu`] is a row of the hardware table. A [`Target`] adds the modes that code runs in: wave size, CU or
//! WGP mode, xnack and the trap handler. [`Target::occupancy`] computes waves per EU (SIMD) from a kernel's [`Demand`],
//! and [`Target::abi`] computes the register budgets for separately compiled functions.
//!
//! ```
//! use mcexpr::target::{Demand, Limit, Target};
//!
//! let target: Target = "gfx90a".parse()?;
//! let demand = Demand { vgprs: 100, ..Demand::default() };
//! let occupancy = target.occupancy(&demand);
//! assert_eq!((occupancy.waves, occupancy.limited_by), (4, vec![Limit::Vgprs]));
//! assert_eq!(target.next_step(&demand).unwrap().to_string(), "VGPRs ≤ 96 → 5 waves");
//! # Ok::<(), mcexpr::target::TargetError>(())
//! ```

mod abi;
mod calculation;
pub mod descriptor;
mod gpus;
mod modes;
mod next_step;
mod occupancy;
mod quantity;
mod registers;
mod target_id;
mod workgroup;

pub use abi::{Abi, AbiRequest, WavesHint};
pub use calculation::{Calculation, LimitViolation, RegisterLimits};
pub use gpus::{Agprs, Gpu};
pub use modes::{Features, Os, Target, TargetSpec};
pub use next_step::NextStep;
pub use occupancy::{Demand, Limit, Occupancy};
pub use quantity::Quantity;
pub(crate) use quantity::is_resource_symbol;
pub(crate) use registers::{
    INIT_BUG_SGPRS, MAX_EXTRA_SGPRS, RegisterFile, SGPR_ENCODING_GRANULE, compute_legacy_sgpr_waves,
};
pub use target_id::TargetError;
pub use workgroup::{Waves, WorkgroupSizes};
