//! The result types of `check`, and their messages.

use std::fmt;

use serde::Serialize;

use super::LocatedViolation;
use crate::diagnostic::Severity;
use crate::ir::{Interval, Quantity, SourceLocation, format_location};
use crate::kernel::calls::FunctionRef;
use crate::kernel::config::{InstructionSelector, LimitKind, Rule};
use crate::kernel::program::Image;
use crate::kernel::resources::{LaunchError, SpillCap, TritonConfig};
use crate::lint::LintViolation;
use crate::target::NextStep;
use crate::target::descriptor::DescriptorError;

/// One violation of a correctness rule or a resource limit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// The violated rule.
    pub rule: Rule,
    /// The file to change.
    pub file: String,
    /// The line in `file`; 0 in a binary.
    #[serde(with = "crate::json::line")]
    pub line: u32,
    /// The path of the code object within a binary.
    pub member: Option<String>,
    /// The macro calls and includes that expanded to `line`, innermost first.
    #[serde(rename = "trail")]
    pub expansion_stack: Vec<SourceLocation>,
    /// The kernel's declaration in the source program, if debug information records it and the fix belongs there.
    pub source: Option<SourceLocation>,
    /// The kernel, or for `abi-budget` the function.
    pub kernel: String,
    /// The target ID: the GPU and its feature modifiers.
    pub target: Option<String>,
    /// The kernel's Triton configuration.
    #[serde(flatten)]
    pub triton: TritonConfig,
    /// The violation and the suggested fix, as text.
    pub message: String,
    /// The structured form of `message`.
    pub violation: Violation,
    /// `None` for a finding of `check`.
    #[serde(flatten)]
    pub lint: Option<LintContext>,
}

/// What a finding of `lint` has in addition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LintContext {
    /// Only an error fails the command.
    pub severity: Severity,
    /// The address of the instruction in machine code.
    pub address: Option<u64>,
    /// The number of instructions with this cause, such as the repetitions of a macro.
    pub count: usize,
}

impl Finding {
    /// Each finding of `check` is an error.
    pub fn severity(&self) -> Severity {
        self.lint.map_or(Severity::Error, |lint| lint.severity)
    }

    /// Formats `file` with `line` or `member`.
    pub fn format_location(&self) -> String {
        let location = format_location(&self.file, self.line, self.member.as_deref());
        match self.lint.and_then(|lint| lint.address).filter(|_| self.line == 0) {
            Some(address) => format!("{location}:{address:#x}"),
            None => location,
        }
    }

    pub(super) fn new(image: &Image, id: FunctionRef, (violation, origin): LocatedViolation) -> Finding {
        let module = image.module(id);
        let SourceLocation { file, line } = module.sources.get_location(origin);
        Finding {
            rule: violation.rule(),
            file,
            line,
            member: module.member.clone(),
            expansion_stack: module.sources.collect_expansion_locations(origin),
            source: image.function(id).source.as_deref().filter(|_| violation.rule().is_fixed_in_source()).cloned(),
            kernel: image.format_name(id),
            target: module.target_id(),
            triton: image.get_launch(id).triton,
            message: violation.to_string(),
            violation,
            lint: None,
        }
    }
}

/// A register count that exceeds the allocation in the kernel descriptor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct UnderAllocation {
    /// The register class.
    pub registers: Quantity,
    /// The number of registers that the code uses.
    pub needed: i64,
    /// The number of registers that the descriptor allocates.
    #[serde(rename = "room")]
    pub allocated: i64,
    /// The descriptor field to increase.
    pub field: String,
    /// The minimum sufficient value of `field`.
    pub value: i64,
}

/// The details of a finding. `Display` includes the suggested fix.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Violation {
    /// The assembler rejects the descriptor, or truncates one of its values.
    Descriptor(DescriptorError),
    /// An instruction uses a register outside the allocation.
    UnderAllocated(UnderAllocation),
    /// A transitive callee uses more registers than the kernel allocates.
    CalleeExceeds {
        /// The callee's name.
        callee: String,
        /// The used and allocated register counts.
        #[serde(rename = "shortfall")]
        under_allocation: UnderAllocation,
    },
    /// The kernel cannot be launched.
    Unlaunchable(LaunchError),
    /// A metadata value contradicts the descriptor or the resource symbols.
    MetadataMismatch {
        /// The metadata key.
        key: &'static str,
        /// The value in the metadata.
        found: i64,
        /// The value derived from the descriptor and the symbols.
        expected: i64,
    },
    /// A function uses more VGPRs than an ABI occupancy allows.
    AbiBudget {
        /// The function's VGPR count.
        used: u64,
        /// The ABI occupancy.
        waves: u32,
        /// The maximum VGPR count at `waves`.
        cap: u32,
        /// The caller that imposes `waves`; `None` if the function itself does.
        caller: Option<String>,
    },
    /// Occupancy is below the limit.
    Occupancy {
        /// The kernel's waves per EU.
        found: Interval,
        /// The minimum waves per EU.
        limit: i64,
        /// The resource reduction that would increase occupancy.
        next_step: Option<NextStep>,
        /// Whether the kernel spills already.
        spills: bool,
    },
    /// VGPRs are above the limit.
    Vgprs {
        /// The kernel's VGPR count.
        found: Interval,
        /// The maximum VGPR count.
        limit: i64,
    },
    /// LDS is above the limit.
    Lds {
        /// The kernel's LDS size in bytes.
        found: Interval,
        /// The maximum LDS size in bytes.
        limit: i64,
        /// The dynamic LDS bytes included in `found`.
        dynamic: Option<i64>,
    },
    /// Scratch is above the limit.
    Scratch {
        /// The kernel's scratch size in bytes.
        found: Interval,
        /// The maximum scratch size in bytes.
        limit: i64,
    },
    /// The kernel or a transitive callee spills registers.
    Spills {
        /// The VGPR spill count.
        vgprs: Interval,
        /// The SGPR spill count.
        sgprs: Interval,
        /// The maximum of `vgprs + sgprs`; `None` for `--no-spills`.
        limit: Option<i64>,
        /// The register cap that causes the spills.
        cap: Option<SpillCap>,
    },
    /// The count of an instruction class or a mnemonic is outside its limit.
    InstructionCount {
        /// The kind of limit.
        #[serde(skip)]
        kind: LimitKind,
        /// The class or the mnemonic.
        instructions: InstructionSelector,
        /// The static count.
        found: Interval,
        /// The maximum or the minimum.
        limit: i64,
    },
    /// An instruction violates a rule of `lint`.
    #[serde(untagged)]
    Lint(Box<LintViolation>),
}

impl Violation {
    /// Returns the violated rule or limit.
    pub fn rule(&self) -> Rule {
        match self {
            Violation::Lint(violation) => Rule::Lint(violation.rule()),
            Violation::Descriptor(_) => Rule::DescriptorRange,
            Violation::UnderAllocated(_) => Rule::UnderAllocated,
            Violation::CalleeExceeds { .. } => Rule::CalleeExceeds,
            Violation::Unlaunchable(_) => Rule::Unlaunchable,
            Violation::MetadataMismatch { .. } => Rule::MetadataMismatch,
            Violation::AbiBudget { .. } => Rule::AbiBudget,
            Violation::Occupancy { .. } => Rule::Limit(LimitKind::MinOccupancy),
            Violation::Vgprs { .. } => Rule::Limit(LimitKind::MaxVgprs),
            Violation::Scratch { .. } => Rule::Limit(LimitKind::MaxScratch),
            Violation::Lds { .. } => Rule::Limit(LimitKind::MaxLds),
            Violation::Spills { limit: Some(_), .. } => Rule::Limit(LimitKind::MaxSpills),
            Violation::Spills { .. } => Rule::Limit(LimitKind::NoSpills),
            Violation::InstructionCount { kind, .. } => Rule::Limit(*kind),
        }
    }
}

impl UnderAllocation {
    /// Returns the plural name of the register class and its operand prefix.
    fn get_register_names(&self) -> (&'static str, char) {
        match self.registers {
            Quantity::Vgprs => ("VGPRs", 'v'),
            Quantity::Agprs => ("AGPRs", 'a'),
            _ => ("SGPRs", 's'),
        }
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Violation::Lint(violation) => violation.fmt(f),
            Violation::Descriptor(error) => error.fmt(f),
            Violation::UnderAllocated(deficit @ UnderAllocation { needed, allocated, field, value, .. }) => {
                let ((kind, prefix), last) = (deficit.get_register_names(), needed - 1);
                write!(
                    f,
                    "the instruction uses {prefix}{last}, but the descriptor allocates {allocated} {kind}; raise `{field}` to {value}"
                )
            }
            Violation::CalleeExceeds { callee, under_allocation } => {
                let UnderAllocation { needed, allocated, field, value, .. } = under_allocation;
                let (kind, _) = under_allocation.get_register_names();
                write!(
                    f,
                    "the kernel allocates {allocated} {kind}, but reaches `{callee}`, which uses {needed}; raise `{field}` to {value}"
                )
            }
            Violation::Unlaunchable(error) => error.fmt(f),
            Violation::MetadataMismatch { key, found, expected } => {
                write!(f, "`{key}` is {found}, but the descriptor and symbols give {expected}; make them agree")
            }
            Violation::AbiBudget { used, waves, cap, caller } => {
                let constraint = caller.as_ref().map_or("its ABI occupancy".to_owned(), |caller| {
                    format!("the ABI occupancy of its caller `{caller}`")
                });
                write!(
                    f,
                    "the function uses {used} VGPRs, but {constraint}, {waves} waves, allows {cap}; use fewer, or lower the ABI occupancy"
                )
            }
            Violation::Occupancy { found, limit, next_step, spills } => {
                write!(f, "occupancy is {found}, below the limit of {limit}")?;
                match next_step {
                    Some(step) => write!(f, "; next step: {step}"),
                    None if *spills => f.write_str("; it spills already, so reduce register pressure"),
                    None => Ok(()),
                }
            }
            Violation::Vgprs { found, limit } => {
                write!(f, "it needs {found} VGPRs, above the limit of {limit}")?;
                f.write_str("; `mcexpr explain` shows which function sets that")
            }
            Violation::Lds { found, limit, dynamic } => {
                write!(f, "it needs {found} bytes of LDS, above the limit of {limit}")?;
                dynamic.filter(|&bytes| bytes > 0).map_or(Ok(()), |bytes| write!(f, "; {bytes} of them are dynamic"))
            }
            Violation::Scratch { found, limit } => {
                write!(f, "it needs {found} bytes of scratch, above the limit of {limit}")?;
                f.write_str("; `mcexpr explain` shows the deepest stack")
            }
            Violation::InstructionCount { kind, instructions, found, limit } => {
                let region = if *kind == LimitKind::MinInKernel { "the kernel" } else { "loops" };
                let side = if kind.is_minimum() { "below" } else { "above" };
                write!(f, "the count of `{instructions}` in {region} is {found}, {side} the limit of {limit}")?;
                f.write_str("; `mcexpr loops` shows each loop")
            }
            Violation::Spills { vgprs, sgprs, limit, cap } => {
                let counts =
                    [(vgprs, "VGPRs"), (sgprs, "SGPRs")].into_iter().filter(|(count, _)| count.lower_bound() > 0);
                let counts = Vec::from_iter(counts.map(|(count, kind)| format!("{count} {kind}")));
                write!(f, "it spills {}", counts.join(" and "))?;
                limit.iter().try_for_each(|limit| write!(f, ", above the limit of {limit}"))?;
                match cap {
                    Some(cap) => write!(f, ": {cap}"),
                    None => f.write_str("; `mcexpr explain` shows where"),
                }
            }
        }
    }
}
