//! Kernel resource usage: reports, explanations, checks, sweeps, linking and diffs.
//!
//! [`Program::load`] reads [`Input`]s with [`Options`], and each query is a method of the program. A query returns
//! [`WithDiagnostics`]: the results that could be computed, and the diagnostics for the rest. [`report`], [`check`] and
//! [`explain`] load and query in one call.
//!
//! ```
//! use mcexpr::asm::Source;
//! use mcexpr::kernel::{Limits, Options, Program};
//!
//! let text = r#"
//!     .amdgcn_target "amdgcn-amd-amdhsa--gfx900"
//!     .amdhsa_kernel k
//!         .amdhsa_next_free_vgpr 70
//!         .amdhsa_next_free_sgpr 16
//!     .end_amdhsa_kernel"#;
//! let program = Program::load(&[Source::text("k.s", text).into()], &Options::default());
//! let report = program.report().into_result()?;
//! assert_eq!((report.kernels[0].name.as_str(), report.kernels[0].occupancy), ("k", Some(3)));
//! let findings = program.check(&Limits { min_occupancy: Some(4), ..Limits::default() }).into_result()?;
//! assert_eq!(findings[0].message, "occupancy is 3, below the limit of 4; next step: VGPRs ≤ 64 → 4 waves");
//! # Ok::<(), mcexpr::diagnostic::Diagnostics>(())
//! ```

mod calls;
mod check;
mod config;
mod diff;
mod error;
mod explain;
mod formulas;
mod input;
mod lint;
pub mod loops;
mod options;
pub mod pressure;
mod program;
mod register_map;
mod report;
mod resources;
mod sweep;
mod with_diagnostics;

pub use crate::ir::{Interval, Quantity, SourceLocation};
pub use crate::lint::{LintRule, LintViolation, QuotedInstruction, UncheckedReason, WaitCounts};
pub use crate::names::distinct_names;
#[cfg(feature = "binaries")]
pub use crate::object::ObjectError;
pub use calls::EdgeKind;
pub use check::{Finding, LintContext, UnderAllocation, Violation, check};
pub use config::{Config, ConfigError, CountLimit, InstructionSelector, LimitKind, Limits, Rule, parse_bytes};
pub use diff::{
    Change, ChangeExplanation, ChangeGroup, ClassTotal, Comparison, CountChange, DeltaRange, DiffSide, DiffSummary,
    FailOn, LineChange, LoopChange, MetricChange, MetricDelta, RegionChange, Verdict, diff,
};
pub use error::{KernelError, MissingData};
pub use explain::{
    CallChainEntry, Cause, Definition, Explanation, GrowthReason, LdsUsage, LdsVariable, LimitShare, NoValue,
    SecondLargest, SpillingFunction, StackGrowth, UnresolvedCall, explain, explain_found,
};
pub use formulas::{FormulaChange, FormulaDiff, FormulaError, FormulaGroup, FormulaStatus, diff_formulas, equiv};
pub use input::Input;
pub use lint::{LintReport, LintRequest, Unchecked, lint, lint_found};
pub use options::{Filter, Options, Selection};
pub use program::Program;
pub use register_map::{RegisterMap, RegisterMapError, RegisterRange, RegisterUse, RegisterUses};
pub use report::{GpuSummary, Kernel, OccupancyShare, RecordedOptions, Report, SCHEMA, SortKey, load_report, report};
pub use resources::{CappedBy, CountedFrom, Discrepancy, HigherCap, LaunchError, SpillCap, TritonConfig};
pub use sweep::{Condition, Run, Sweep, SweepRange};
pub use with_diagnostics::WithDiagnostics;
