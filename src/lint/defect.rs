//! What the rules find, and its messages.

use std::fmt;

use serde::Serialize;

use super::rule::LintRule;
use super::wait_counts::WaitCounts;
use crate::ir::SourceLocation;
use crate::resolver::Origin;
use crate::suggest::format_suggestions;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct InstLocation {
    pub origin: Origin,
    /// Only machine code has addresses.
    pub address: Option<u64>,
}

#[derive(Clone, Debug)]
pub(crate) struct Defect {
    pub location: InstLocation,
    /// The debug line of the instruction.
    pub source: Option<SourceLocation>,
    pub violation: LintViolation,
    pub certainty: Certainty,
    /// The number of earlier defects in the operands of the same instruction, each of which has its own cause.
    pub operand_ordinal: usize,
}

/// LLVM follows every rule on every path, so all three are errors in its output. Correct hand-written code need not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Certainty {
    /// Not reported in hand-written code.
    CompilerRule,
    /// A warning in hand-written code.
    Possible,
    Certain,
}

/// An instruction that a finding refers to, other than its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct QuotedInstruction {
    /// The statement, after macro substitution.
    pub text: String,
    /// The line; `None` in a binary.
    pub location: Option<SourceLocation>,
    /// The address in machine code.
    pub address: Option<u64>,
    #[serde(skip)]
    pub(crate) origin: Origin,
}

impl fmt::Display for QuotedInstruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`", self.text)?;
        match (&self.location, self.address) {
            (Some(location), _) => write!(f, " at {location}"),
            (_, address) => address.iter().try_for_each(|address| write!(f, " at {address:#x}")),
        }
    }
}

/// The details of a finding of `lint`. `Display` includes the suggested fix.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
#[non_exhaustive]
pub enum LintViolation {
    /// A value or a register number does not fit its field.
    OperandRange {
        /// The operand as written.
        operand: String,
        /// Its value, or its last register.
        value: i64,
        /// The lowest value that fits.
        min: i64,
        /// The highest value that fits.
        max: i64,
    },
    /// A register tuple starts at a register that the encoding does not allow.
    MisalignedTuple {
        /// The operand as written.
        operand: String,
        /// The number of its first register.
        first: u32,
        /// What `first` must be a multiple of.
        alignment: u32,
    },
    /// A register operand has the wrong number of registers.
    TupleWidth {
        /// The operand as written.
        operand: String,
        /// The number of its registers.
        count: u32,
        /// The number that the instruction takes.
        expected: u32,
    },
    /// A branch cannot reach its target.
    BranchRange {
        /// The target as written.
        operand: String,
        /// The signed distance in bytes, without alignment and data.
        distance: i64,
    },
    /// A name is neither defined nor declared.
    UndefinedSymbol {
        /// The name.
        name: String,
        /// Whether it is the target of a branch.
        is_label: bool,
        /// Similar names that are defined.
        near: Vec<String>,
    },
    /// The GPU lacks a mnemonic.
    UnsupportedInstruction {
        /// The mnemonic.
        mnemonic: String,
        /// Whether another GPU has it.
        exists_elsewhere: bool,
        /// Similar mnemonics of this GPU.
        near: Vec<String>,
    },
    /// An instruction accesses the destination of a load that may be outstanding.
    MissingWait {
        /// The statement that accesses the registers.
        instruction: String,
        /// The registers.
        registers: String,
        /// The load; `None` for one in the function's caller.
        earlier: Option<QuotedInstruction>,
        /// Whether each path from the load has several conditional branches, whose conditions may exclude it.
        is_conditional: bool,
        /// The waits to insert before the instruction.
        fix: WaitCounts,
    },
    /// An instruction follows another too closely.
    MissingNop {
        /// The later statement.
        instruction: String,
        /// The earlier instruction.
        earlier: QuotedInstruction,
        /// The row of the hazard table.
        hazard: &'static str,
        /// The wait states that the hazard needs.
        required: u8,
        /// The wait states on the shortest path.
        found: u8,
        /// The statements to insert before the instruction.
        fix: Vec<String>,
    },
    /// Execution can continue after the last instruction.
    MissingEndpgm,
    /// A register is read that no path writes.
    UninitializedRead {
        /// The register.
        register: String,
        /// The operand as written, if it has a symbol.
        operand: Option<String>,
    },
    /// A value is read after it was overwritten through another symbol.
    SymbolOverlap {
        /// The register.
        register: String,
        /// The symbol that writes and reads the value.
        symbol: String,
        /// The symbol that overwrites it.
        other_symbol: String,
        /// The instruction that overwrites it.
        earlier: QuotedInstruction,
    },
    /// A register index is used as something else.
    RegisterSymbol {
        /// The symbol.
        symbol: String,
        /// The operand as written.
        operand: String,
        /// The value of an immediate; `None` for a register of another file.
        value: Option<i64>,
        /// The operand that names the symbol's register.
        fix: String,
    },
    /// A wait could be weaker.
    RedundantWait {
        /// The counter.
        counter: &'static str,
        /// The count as written.
        found: u8,
        /// The highest count that suffices.
        sufficient: u8,
    },
}

impl LintViolation {
    /// Returns the violated rule.
    pub fn rule(&self) -> LintRule {
        use LintViolation::*;
        match self {
            OperandRange { .. } | MisalignedTuple { .. } | TupleWidth { .. } | BranchRange { .. } => {
                LintRule::OperandRange
            }
            UndefinedSymbol { .. } => LintRule::UndefinedSymbol,
            UnsupportedInstruction { .. } => LintRule::UnsupportedInstruction,
            MissingWait { .. } => LintRule::MissingWait,
            MissingNop { .. } => LintRule::MissingNop,
            MissingEndpgm => LintRule::MissingEndpgm,
            UninitializedRead { .. } => LintRule::UninitializedRead,
            SymbolOverlap { .. } => LintRule::SymbolOverlap,
            RegisterSymbol { .. } => LintRule::RegisterSymbol,
            RedundantWait { .. } => LintRule::RedundantWait,
        }
    }

    pub(crate) fn earlier_mut(&mut self) -> Option<&mut QuotedInstruction> {
        match self {
            LintViolation::MissingWait { earlier, .. } => earlier.as_mut(),
            LintViolation::MissingNop { earlier, .. } | LintViolation::SymbolOverlap { earlier, .. } => Some(earlier),
            _ => None,
        }
    }

    /// Merges a repetition of the same line, so that the fix suffices for both.
    pub(crate) fn merge(&mut self, other: LintViolation) {
        use LintViolation::*;
        match (&mut *self, &other) {
            (MissingWait { fix, .. }, MissingWait { fix: other_fix, .. }) => fix.combine(other_fix),
            (MissingNop { required, found, .. }, MissingNop { required: other_required, found: other_found, .. })
                if other_required - other_found > *required - *found =>
            {
                *self = other
            }
            (RedundantWait { sufficient, .. }, RedundantWait { sufficient: lower, .. }) if lower < sufficient => {
                *self = other
            }
            _ => {}
        }
    }
}

impl fmt::Display for LintViolation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use LintViolation::*;
        match self {
            OperandRange { operand, value, min, max } => {
                write!(f, "`{operand}` evaluates to {value}, outside the range {min}..{max}")
            }
            MisalignedTuple { operand, first, alignment } => {
                write!(f, "`{operand}` starts at register {first}, which is not a multiple of {alignment}")
            }
            TupleWidth { operand, count, expected } => {
                write!(f, "`{operand}` has a register count of {count}, but the instruction takes {expected}")
            }
            BranchRange { operand, distance } => write!(
                f,
                "`{operand}` is {distance} bytes away, outside the range -131072..131068; jump with `s_setpc_b64`"
            ),
            UndefinedSymbol { name, is_label: true, near } => {
                write!(f, "the branch target `{name}` is never defined{}", format_suggestions(near))
            }
            UndefinedSymbol { name, near, .. } => {
                write!(f, "`{name}` is never defined, so the operand has no value{}", format_suggestions(near))
            }
            UnsupportedInstruction { mnemonic, exists_elsewhere, near } => {
                let problem = if *exists_elsewhere { "exists only on other GPUs" } else { "is not an instruction" };
                write!(f, "`{mnemonic}` {problem}{}", format_suggestions(near))
            }
            MissingWait { instruction, registers, earlier, is_conditional, fix } => {
                let load = earlier.as_ref().map_or("a load in the caller".to_owned(), ToString::to_string);
                let fix = fix.list_statements().join("` and `");
                write!(f, "`{instruction}` needs {registers}, which {load} may still be loading")?;
                f.write_str(if *is_conditional { " on a path through several branches" } else { "" })?;
                write!(f, "; insert `{fix}` before it")
            }
            MissingNop { instruction, earlier, hazard, required, found, fix } => {
                let (fix, plural) = (fix.join("` and `"), if *required == 1 { "" } else { "s" });
                write!(f, "`{instruction}` needs {required} wait state{plural} after {earlier} ({hazard}), ")?;
                write!(f, "but has {found}; insert `{fix}` before it")
            }
            MissingEndpgm => f.write_str("execution can continue past the end of the kernel; add `s_endpgm`"),
            UninitializedRead { register, operand } => {
                write!(f, "{register} is read")?;
                operand.iter().try_for_each(|operand| write!(f, " as `{operand}`"))?;
                f.write_str(", but no path writes it and the descriptor does not initialize it")
            }
            SymbolOverlap { register, symbol, other_symbol, earlier } => {
                write!(f, "{register} is read through `{symbol}`, but {earlier} overwrote it through `{other_symbol}`")
            }
            RegisterSymbol { symbol, operand, value, fix } => {
                match value {
                    Some(value) => {
                        write!(f, "`{operand}` is the immediate {value}, but `{symbol}` is a register index")
                    }
                    None => write!(f, "`{operand}` uses `{symbol}`, which indexes another register file"),
                }?;
                write!(f, "; did you mean `{fix}`?")
            }
            RedundantWait { counter, found, sufficient } => {
                write!(
                    f,
                    "the wait is for {counter} {found}, but {sufficient} suffices for the register accesses after it"
                )
            }
        }
    }
}
