//! The names of the rules, and the reasons why one cannot run.

use serde::Serialize;

use crate::diagnostic::Severity;

macro_rules! rules {
    ($($rule:ident $name:literal, $severity:ident, $description:literal, $help:literal;)*) => {
        /// A rule of `lint`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum LintRule {
            $(#[doc = concat!($description, ".")] $rule),*
        }

        impl LintRule {
            /// Every rule.
            pub const ALL: [LintRule; 10] = [$(LintRule::$rule),*];

            /// The name in output, in `--allow` and in a suppression comment.
            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            /// The highest severity of the rule's findings.
            pub fn severity(self) -> Severity {
                [$(Severity::$severity),*][self as usize]
            }

            pub(crate) fn description(self) -> &'static str {
                [$($description),*][self as usize]
            }

            pub(crate) fn help(self) -> &'static str {
                [$($help),*][self as usize]
            }
        }
    };
}

rules! {
    OperandRange "operand-range", Error, "An operand does not fit its field",
        "Change the operand to a value in the range that the message gives";
    UndefinedSymbol "undefined-symbol", Error, "An operand names a symbol or label that is never defined",
        "Define the symbol, or declare it with `.globl` if the linker defines it";
    UnsupportedInstruction "unsupported-instruction", Error, "The GPU has no instruction with this mnemonic",
        "Correct the mnemonic, or assemble for another GPU";
    MissingWait "missing-wait", Error, "A register is accessed while a memory operation on it may be outstanding",
        "Insert the wait that the message gives";
    MissingNop "missing-nop", Error, "Two instructions have too few wait states between them",
        "Insert the `s_nop` that the message gives, or as many independent instructions";
    MissingEndpgm "missing-endpgm", Error, "A path runs past the end of a kernel",
        "End the path with `s_endpgm`";
    UninitializedRead "uninitialized-read", Warning, "A register is read that nothing initializes",
        "Write the register first, or enable it in the descriptor";
    SymbolOverlap "symbol-overlap", Warning, "A value is overwritten through another symbol and then read",
        "Give the two symbols different registers";
    RegisterSymbol "register-symbol", Warning, "A register index is used as an immediate or in another register file",
        "Write the symbol in the brackets of its register file";
    RedundantWait "redundant-wait", Warning, "A wait is stronger than the register accesses after it need",
        "Use the count that the message gives, unless the wait orders memory accesses";
}

impl LintRule {
    /// Looks up a rule by its name, ignoring case.
    pub fn from_name(name: &str) -> Option<LintRule> {
        LintRule::ALL.into_iter().find(|rule| rule.name().eq_ignore_ascii_case(name))
    }

    /// Whether the rule runs without being requested.
    pub fn is_default(self) -> bool {
        self != LintRule::RedundantWait
    }

    pub(super) fn follows_control_flow(self) -> bool {
        use LintRule::*;
        !matches!(self, OperandRange | UndefinedSymbol | UnsupportedInstruction | RegisterSymbol)
    }
}

/// Why a rule did not check a function, or checked only a part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum UncheckedReason {
    /// The function has no GPU, or one that the instruction table lacks.
    #[error("the GPU is not specified before the function, or is not in the instruction table")]
    UnknownGpu,
    /// The rule does not model this GPU.
    #[error("the rule does not model this GPU")]
    UnsupportedGpu,
    /// The function exceeds the size limit.
    #[error("the function exceeds the size limit")]
    FunctionSize,
    /// The input has no instructions for the kernel.
    #[error("the input has no instructions for the kernel")]
    NoInstructions,
    /// The rule needs an `.amdhsa_kernel` block.
    #[error("the kernel has no complete `.amdhsa_kernel` block")]
    NoDescriptor,
    /// The rule needs assembly source.
    #[error("machine code does not show which reads are of undefined values by design")]
    MachineCode,
    /// The paths through some instructions are not checked.
    #[error("paths through data directives and unknown instructions are not checked")]
    UnknownInstruction,
    /// The paths through some instructions are not checked.
    #[error("paths through instructions whose registers are indexed or have no value are not checked")]
    UnknownOperands,
    /// The paths through some jumps are not checked.
    #[error("paths through jumps to unknown addresses are not checked")]
    UnknownJump,
    /// In threadgroup split mode, a flat access uses other counters.
    #[error("the counters of flat accesses under `.amdhsa_tg_split` are not modeled")]
    ThreadgroupSplit,
}
