//! Analyses of one function's IR.
//!
//! [`BodyScan`] finds calls, spills and `alloca`s in one pass. The other analyses build on its control flow:
//! [`Cfg`], [`LoopForest`], [`RegisterEffects`] and [`Liveness`].

mod addresses;
mod allocas;
mod cfg;
mod code_size;
mod control_flow;
mod convention;
mod data_words;
mod dataflow;
mod dominators;
mod effects;
mod instruction_mix;
mod labels;
mod lds_addresses;
mod liveness;
mod loops;
mod overhead;
mod registers;
mod spills;
mod summary;
mod unmarked_spills;

pub(crate) use cfg::{BlockId, Cfg, EdgeKind};
pub(crate) use code_size::compute_code_size;
pub(crate) use control_flow::ControlFlow;
pub(crate) use data_words::decode_data_words;
pub(crate) use dataflow::{Dataflow, Direction, Reachability, solve};
pub use effects::Imprecision;
pub(crate) use effects::RegisterEffects;
pub(crate) use instruction_mix::{Histogram, InstructionMix};
pub(crate) use liveness::{Liveness, ReachingDefinition};
pub(crate) use loops::LoopForest;
pub(crate) use registers::{RegisterCounts, RegisterSet};
pub use spills::SpillKind;
pub(crate) use summary::BodyScan;
