//! The result types of `pressure`.

use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::advice::{AllocationGap, RegisterAdvice};
use crate::analysis::{Imprecision, SpillKind};
use crate::kernel::report::Kernel;
use crate::target::NextStep;

/// A line of a file. Prints and serializes as `file:line`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SourceLine {
    /// The path as it appears in the input.
    pub file: Arc<str>,
    /// The 1-based line number.
    pub line: u32,
    /// The text of the line, if the file was found.
    pub text: Option<Arc<str>>,
}

impl fmt::Display for SourceLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

impl Serialize for SourceLine {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The source location of an instruction.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Site {
    /// The innermost source line.
    pub source: Option<SourceLine>,
    /// For inlined code and macros, the call site in the user's file.
    pub inlined_at: Option<SourceLine>,
}

/// Registers that are live at the peak and are defined at the same location.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LiveValue {
    /// The source line, or the assembly line if there is no debug information. Empty for function live-ins.
    #[serde(flatten)]
    pub site: Site,
    /// The VGPR count.
    pub vgprs: u32,
    /// The AGPR count.
    pub agprs: u32,
    /// The symbol that names the registers. All registers of a symbol form one entry, located at the first definition.
    pub symbol: Option<String>,
}

/// A spill, a reload, or another access to scratch memory.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Spill {
    /// The assembly line.
    pub line: u32,
    /// The source location, if there is debug information.
    #[serde(flatten)]
    pub site: Site,
    /// Whether the instruction is a load.
    pub is_reload: bool,
    /// The loop nesting depth.
    pub loop_depth: u32,
    /// The kind of spill or access.
    pub kind: SpillKind,
    /// The index in [`Pressure::instructions`].
    #[serde(skip)]
    pub index: usize,
}

/// Why the register counts are only lower bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Bound {
    /// The construct whose registers or control flow cannot be analyzed.
    pub reason: Imprecision,
    /// The first assembly line with that construct.
    pub line: u32,
}

/// Registers as ranges of `[first, last]`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LiveRegisters {
    /// The VGPRs.
    pub vgprs: Vec<[u32; 2]>,
    /// The AGPRs.
    pub agprs: Vec<[u32; 2]>,
    /// The numbered SGPRs.
    pub sgprs: Vec<[u32; 2]>,
}

/// An instruction and its live-in registers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LiveAt {
    /// The assembly line.
    pub line: u32,
    /// The address, in a binary or a disassembly.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub address: Option<u64>,
    /// The live VGPR count.
    pub vgprs: u32,
    /// The live AGPR count.
    pub agprs: u32,
    /// The live count of numbered SGPRs.
    pub sgprs: u32,
    /// The loop nesting depth.
    pub loop_depth: u32,
    /// The instruction text, after macro expansion.
    pub text: Box<str>,
    /// The labels that precede the instruction.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub labels: Vec<String>,
    /// The source line, if there is debug information.
    pub source: Option<SourceLine>,
    /// The live registers, if [`Detail::Registers`](super::Detail::Registers) is requested.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub live: Option<Box<LiveRegisters>>,
}

/// The maximum VGPR count for an occupancy, if all other resources are unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct OccupancyStep {
    /// The total of VGPRs and AGPRs, as the register file counts them.
    pub vgprs: u32,
    /// Waves per EU.
    pub occupancy: u32,
}

/// The register pressure of one kernel or function.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Pressure {
    /// The symbol.
    pub name: String,
    /// The demangled name.
    pub demangled: String,
    /// The input that defines the function.
    pub file: String,
    /// The path of the code object within a binary.
    pub member: Option<String>,
    /// Whether the input is a binary, in which each line number is a 1-based instruction index within the function.
    pub is_in_binary: bool,
    /// The GPU.
    pub gpu: Option<String>,
    /// The maximum number of simultaneously live VGPRs.
    pub peak_vgprs: u32,
    /// The maximum number of simultaneously live AGPRs.
    pub peak_agprs: u32,
    /// The maximum number of simultaneously live numbered SGPRs.
    pub peak_sgprs: u32,
    /// The VGPRs that are live at `peak_line`. `peak_vgprs` and `peak_agprs` need not occur together.
    pub vgprs_at_peak: u32,
    /// The AGPRs that are live at `peak_line`.
    pub agprs_at_peak: u32,
    /// The first assembly line with the maximum sum of live-in VGPRs and AGPRs.
    pub peak_line: u32,
    /// The source line of the peak, if there is debug information.
    pub peak_source: Option<SourceLine>,
    /// For inlined code, the call site in the user's file.
    pub peak_inlined_at: Option<SourceLine>,
    /// The loop nesting depth of the peak.
    pub peak_loop_depth: u32,
    /// The assembly line of the peak, and the macro call that expanded to it.
    #[serde(skip)]
    pub peak_in_assembly: Site,
    /// The index of the peak in `instructions`.
    #[serde(skip)]
    pub peak_index: usize,
    /// The values that are live at the peak, largest first.
    pub holders: Vec<LiveValue>,
    /// Each spill and reload. If no comments mark them, each scratch access counts as one.
    pub spills: Vec<Spill>,
    /// The scratch accesses that are known not to be spills, such as array accesses.
    pub scratch_accesses: Vec<Spill>,
    /// The allocated but unreferenced VGPRs, as ranges of `[first, last]`.
    pub unused_vgprs: Vec<[u32; 2]>,
    /// The allocated but unreferenced AGPRs, as ranges of `[first, last]`.
    pub unused_agprs: Vec<[u32; 2]>,
    /// The unknown mnemonics, which are assumed to read all their register operands.
    pub unknown_instructions: Vec<String>,
    /// If not empty, the live counts are only lower bounds.
    pub lower_bound: Vec<Bound>,
    /// Whether the function makes calls. The registers and spills of callees are not included.
    pub makes_calls: bool,
    /// Whether any instruction has a source line.
    pub has_debug_lines: bool,
    /// The source files that are not quoted, because their checksums differ from those in the debug information.
    pub changed_sources: Vec<String>,
    /// The changes that make another workgroup resident.
    pub next_step: Option<NextStep>,
    /// The reduction of the VGPR allocation, including AGPRs, that `next_step` requires.
    pub excess_vgprs: Option<u32>,
    /// The change to the code or the descriptor that achieves this reduction.
    pub register_advice: Option<RegisterAdvice>,
    /// Set if the vector register usage far exceeds the peak pressure.
    pub allocation_gap: Option<AllocationGap>,
    /// In ascending order of VGPR count. Computed only together with `instructions`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub occupancy_steps: Vec<OccupancyStep>,
    /// Each instruction, if requested.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub instructions: Vec<LiveAt>,
    /// The function's report row.
    #[serde(skip)]
    pub kernel: Kernel,
}
