//! Errors of register pressure analysis.

use serde::Serialize;

use crate::diagnostic::LayerErrorKind;

/// The errors of `pressure`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
#[non_exhaustive]
pub enum PressureError {
    /// The input has metadata for this function, but no instructions.
    #[error("`{0}` has no instructions in the input")]
    NoInstructions(String),
    /// The input is a binary, and no disassembler is installed.
    #[error("reading a binary's instructions requires llvm-objdump, which is not in PATH or ROCM_PATH")]
    NoObjdump,
    /// The disassembler could not be run, or failed.
    #[error("`{program}` failed to disassemble the code object: {reason}")]
    ObjdumpFailed {
        /// The path of the disassembler.
        program: String,
        /// The disassembler's error output, or the system error.
        reason: String,
    },
}

impl LayerErrorKind for PressureError {
    fn hint(&self) -> Option<&'static str> {
        match self {
            PressureError::NoInstructions(_) => None,
            PressureError::NoObjdump => Some("install LLVM, name the program with --objdump, or pass assembly"),
            PressureError::ObjdumpFailed { .. } => Some("name an llvm-objdump that knows this GPU with --objdump"),
        }
    }
}
