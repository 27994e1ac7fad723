//! `sweep`: the runs of equal value of an expression, or of a kernel's occupancy, as symbols vary.

mod expression;
mod grid;
mod occupancy;
mod range;
mod runs;

pub use range::SweepRange;
pub use runs::{Condition, Run, Sweep};
