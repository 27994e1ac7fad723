//! `diff`: compares each kernel between two reports. Values are compared, never formulas.

mod change;
mod class_totals;
mod classify;
#[cfg(feature = "binaries")]
mod code_checksums;
mod comparable;
mod compare;
mod explain;
mod explanation;
mod fail_on;
mod line_matching;
mod loop_counts;
mod loop_matching;
mod matching;
#[cfg(feature = "binaries")]
mod pruning;
mod side;
mod summary;

pub use change::{Change, Comparison, MetricChange, Verdict};
pub use class_totals::ClassTotal;
pub use compare::diff;
pub use explanation::{ChangeExplanation, CountChange, LineChange, LoopChange, RegionChange};
pub use fail_on::FailOn;
pub use side::DiffSide;
pub use summary::{ChangeGroup, DeltaRange, DiffSummary, MetricDelta};
