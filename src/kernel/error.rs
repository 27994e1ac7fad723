//! Errors of kernel queries.

use serde::Serialize;

use super::config::{LimitKind, Rule};
use crate::diagnostic::{Diagnostic, ErrorKind, LayerErrorKind};

/// The information about a kernel that is required and unavailable.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
#[non_exhaustive]
pub enum MissingData {
    /// The kernel's spill counts.
    #[error("the metadata has no spill counts")]
    SpillCounts,
    /// The spill counts of the kernel's callees.
    #[error(
        "the kernel calls code whose spills cannot be counted; pass --link and the assembly of all its files, with the compiler's comments"
    )]
    CalleeSpills,
    /// The kernel descriptor.
    #[error("the kernel has no descriptor, which may allocate more than the metadata reports")]
    Descriptor,
    /// The launch parameters of one side of a comparison.
    #[error("only one side has launch parameters; pass the same --config, --wg-size and --dynamic-lds for both")]
    EqualLaunch,
    /// The kernel's callees in other files.
    #[error("the kernel is compiled for object linking; pass --link and all its files")]
    Linking,
    /// Which definition of this callee is linked.
    #[error("callee `{0}` is defined in several inputs or in a code object; pass the assembly of one definition")]
    CalleeDefinition(String),
    /// The spills of callees in a binary whose code has changed.
    #[error(
        "the code of its callees changed, and a binary does not show their spills; compare the assembly, or update the baseline or the budget"
    )]
    ChangedCalleeSpills,
    /// The size of a stack whose `stack_checksum` changed, or whose `recursive_frames` grew.
    #[error(
        "the size of a run-time alloca or of a callee's frame may have changed; review the change, then update the baseline or the budget"
    )]
    ChangedStackSize,
    /// The dynamic LDS size of a kernel that addresses this many bytes of LDS, which is more than before.
    #[error(
        "the kernel now addresses at least {0} bytes of LDS; give its dynamic-lds in the --config, or update the baseline or the budget"
    )]
    LargerLdsAddress(i64),
    /// A workgroup size for a kernel that declares no bound.
    #[error("occupancy falls only at some of the possible workgroup sizes; pass --wg-size or give it in the --config")]
    CommonWorkgroupSize,
    /// The dynamic LDS size.
    #[error(
        "the dynamic LDS size is unknown; pass --dynamic-lds or give it in the --config, or for Triton keep NAME.json beside the file"
    )]
    DynamicLds,
    /// The workgroup size at launch.
    #[error(
        "occupancy depends on the workgroup size, and no bound below 1024 is declared; pass --wg-size or give it in the --config"
    )]
    WorkgroupSize,
    /// The values of these symbols.
    #[error("the value waits for {}", .0.join(", "))]
    Symbols(Vec<String>),
    /// The maximum stack depth.
    #[error("the stack is dynamic, so the scratch size has no bound")]
    StackDepth,
    /// The GPU.
    #[error("no GPU is named")]
    Gpu,
    /// The kernel's instructions.
    #[error("the function body contains data directives, which are not decoded as instructions")]
    Instructions,
    /// All instructions and jump targets of the kernel.
    #[error("the body has data directives, indeterminate conditions or jumps to unknown targets, which can hide loops")]
    ControlFlow,
    /// Any instructions of the kernel.
    #[error("the input has no instructions for the kernel, or more than the size limit")]
    Body,
    /// The metric itself, which is absent or invalid in the file.
    #[error("the value is unknown")]
    #[serde(rename = "figure")]
    Metric,
}

/// The errors of reports, checks, diffs and sweeps.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
#[non_exhaustive]
pub enum KernelError {
    /// The input has no kernels.
    #[error("no kernels found")]
    NoKernels,
    /// An input file is empty.
    #[error("the file is empty")]
    EmptyFile,
    /// A `--kernel` pattern matches no kernel.
    #[error("--kernel `{0}` matches no kernel")]
    UnmatchedPattern(String),
    /// The input has kernels, but the filter selects none.
    #[error("no kernel's name matches")]
    #[serde(rename = "none_chosen")]
    NoneSelected,
    /// The input has kernels, but names no GPU.
    #[error("no GPU is named, so occupancy is unknown")]
    NoGpu,
    /// Several linked files have a strong definition of a called function.
    #[error("`{0}` is defined in more than one file")]
    MultipleDefinitions(String),
    /// A function name is bound or swept instead of one of its resource symbols.
    #[error("`{0}` is a function; did you mean `{0}.num_vgpr`?")]
    NotAResource(String),
    /// Triton's JSON or a saved report is malformed; contains the parser's message.
    #[error("malformed JSON: {0}")]
    Json(String),
    /// A saved report has a newer schema; contains its version.
    #[error("the report has schema {0}, which is newer than this mcexpr")]
    NewerReport(u64),
    /// A saved report lists errors.
    #[error("the report was saved with errors, so it may lack kernels")]
    IncompleteReport,
    /// A Triton dump has no JSON beside it.
    #[error("no Triton JSON was found next to the file, so dynamic LDS is not counted")]
    NoTritonJson,
    /// A sweep's range is not `NAME=LO..HI`.
    #[error("`{0}` is not NAME=LO..HI with LO ≤ HI")]
    BadRange(String),
    /// A sweep's condition is not a comparison with a number.
    #[error("`{0}` is not a condition such as '>=6'")]
    BadCondition(String),
    /// A CI limit applies to no kernel.
    #[error("{0} matched no kernel")]
    NothingToCheck(LimitKind),
    /// A config has limits, but none applies to a selected kernel.
    #[error("no limit in the config applies to the selected kernels")]
    NoBudgetApplies,
    /// A config has limits, but none for some kernels.
    #[error("{count} of the kernels {} no limit in the config, such as `{first}`", if *.count == 1 { "has" } else { "have" })]
    KernelsWithoutLimit {
        /// The number of those kernels.
        count: usize,
        /// The name of the first such kernel.
        first: String,
    },
    /// A saved report predates `call_stack` and `callee_checksum`; contains the number of affected kernels.
    #[error(
        "the saved report does not record callees that the compiler could not follow, so their stacks and spills were not compared for {0} of the kernels"
    )]
    CalleesNotRecorded(usize),
    /// One side of a diff has no loop counts; contains the number of affected kernels.
    #[error("loops were not compared for {0} of the kernels, because one side has no loop counts for them")]
    LoopsNotCompared(usize),
    /// The function with this name has no instructions in the input.
    #[error("`{0}` has no instructions in the input")]
    NoInstructions(String),
    /// A saved report covers fewer kernels than the other side; contains the option that restricted it.
    #[error("one side was saved with {0}, so it may lack kernels that the other has")]
    NarrowerReport(String),
    /// One side of a diff has no kernels.
    #[error("one side has no kernels, so nothing was compared")]
    NothingToCompare,
    /// No kernel of one side of a diff is on the other.
    #[error("no kernel is on both sides, so nothing was compared")]
    #[serde(rename = "no_partners")]
    NoMatchedKernels,
    /// The two sides of a diff were made with different options.
    #[error("the two sides were measured with different options: {option} is {old} for the old and {new} for the new")]
    MeasuredDifferently {
        /// The option.
        option: &'static str,
        /// The option's value on the old side.
        old: String,
        /// The option's value on the new side.
        new: String,
    },
    /// The result of a CI limit check is indeterminate.
    #[error("cannot decide {gate} for `{kernel}`: {missing}")]
    Undecided {
        /// The limit.
        gate: LimitKind,
        /// The kernel's name.
        kernel: String,
        /// The information required for a result.
        missing: MissingData,
    },
    /// Whether a kernel has regressed is indeterminate.
    #[error("cannot decide whether there is a regression for `{kernel}`: {missing}")]
    UndecidedChange {
        /// The kernel's name.
        kernel: String,
        /// The information required for a result.
        missing: MissingData,
    },
    /// A binary was checked without its instructions; contains the number of further such binaries.
    #[error(
        "{}not checked for under-allocated and callee-exceeds, because the instruction table lacks the GPU",
        if *.0 > 0 { format!("this and {} more binaries were ", .0) } else { "this binary was ".to_owned() }
    )]
    InstructionsNotRead(usize),
    /// A rule could not be applied to a kernel.
    #[error("`{kernel}` was not checked for {rule}: {missing}")]
    NotChecked {
        /// The rule.
        rule: Rule,
        /// The kernel's name.
        kernel: String,
        /// The information that the rule requires.
        missing: MissingData,
    },
}

impl KernelError {
    /// Whether `kind` is a warning that fails a CI check, because kernels may be missing from the input.
    pub(super) fn fails_ci_check(kind: &ErrorKind) -> bool {
        kind.downcast_ref() == Some(&KernelError::EmptyFile)
    }
}

impl LayerErrorKind for KernelError {
    fn hint(&self) -> Option<&'static str> {
        Some(match self {
            KernelError::NoKernels => {
                "mcexpr reads AMDGPU assembly, code objects, and the objects and libraries that hold them"
            }
            KernelError::InstructionsNotRead(_) => "pass the assembly, as made by -S or --save-temps",
            KernelError::NoneSelected | KernelError::UnmatchedPattern(_) => {
                "without --kernel and --exclude, `report` lists the names"
            }
            KernelError::KernelsWithoutLimit { .. } => "start the config with an entry for match = '.'",
            KernelError::CalleesNotRecorded(_) => "save the report again",
            KernelError::LoopsNotCompared(_) => "a saved report has them if it was made with `report --loops`",
            KernelError::NoGpu => "name the GPU with --mcpu",
            KernelError::NoTritonJson => "copy NAME.json from Triton's cache too, or pass --dynamic-lds",
            KernelError::EmptyFile => "did its build fail?",
            KernelError::NoMatchedKernels => "kernels match by name and GPU",
            KernelError::MeasuredDifferently { .. } | KernelError::NarrowerReport(_) => {
                "pass the options that the report was saved with, or save it again"
            }
            _ => return None,
        })
    }
}

impl From<KernelError> for Diagnostic {
    fn from(error: KernelError) -> Diagnostic {
        ErrorKind::from(error).into()
    }
}
