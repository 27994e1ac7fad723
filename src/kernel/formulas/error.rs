//! Errors and warnings of formula comparisons.

use serde::Serialize;

use crate::diagnostic::LayerErrorKind;
use crate::equiv::EquivError;

/// An error or a warning of [`equiv`](super::equiv) or [`diff_formulas`](super::diff_formulas).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
#[non_exhaustive]
pub enum FormulaError {
    /// The search ended without a result; holds the step limit.
    #[error("the search reached its limit of {0} steps without a difference")]
    StepLimit(u64),
    /// A symbol has a range, but neither expression depends on it.
    #[error("neither expression depends on `{0}`")]
    UnusedRange(String),
    /// A variable controls which lines of the file are assembled, so the definitions differ between points.
    #[error("`{0}` controls which lines of the file are assembled, so it cannot vary")]
    ControlsAssembly(String),
    /// An expression uses a label, and a variable may change the size of an instruction before it.
    #[error("an expression uses a label, and `{0}` may change the sizes of instructions, so it cannot vary")]
    MayChangeSizes(String),
    /// The two files have no field in common.
    #[error("no field of a function is in both files, so nothing was compared")]
    NoCommonFields,
    /// The two files are for different GPUs.
    #[error("the old file is for {old}, and the new file for {new}")]
    DifferentGpus {
        /// The old file's GPU.
        old: &'static str,
        /// The new file's GPU.
        new: &'static str,
    },
    /// Some fields are under a condition that depends on code layout.
    #[error("some fields are under a condition that cannot be evaluated, so they were not compared")]
    SpeculativeFields,
    /// Some formulas are undecided, and none is different; holds their count.
    #[error("cannot decide whether {0} of the formulas changed value")]
    UndecidedFormulas(usize),
}

impl LayerErrorKind for FormulaError {
    fn hint(&self) -> Option<&'static str> {
        match self {
            FormulaError::StepLimit(_) => Some("narrow a range with --over, or raise --limit"),
            FormulaError::ControlsAssembly(_) | FormulaError::MayChangeSizes(_) => {
                Some("compare once for each value, with --bind")
            }
            FormulaError::NoCommonFields => Some("pass two compilers' assembly for one module"),
            _ => None,
        }
    }
}

impl LayerErrorKind for EquivError {
    fn hint(&self) -> Option<&'static str> {
        match self {
            EquivError::MissingRange(_) => Some("pass --over NAME=LO..HI"),
            EquivError::MissingGpu(_) => Some("name the GPU with --mcpu"),
            _ => None,
        }
    }
}
