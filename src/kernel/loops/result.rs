//! The result types of `loops`.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

use crate::analysis::Imprecision;
use crate::ir::{Interval, SourceLocation};
use crate::isa::{AccessKind, InstructionClass, Opcode};
use crate::kernel::config::InstructionSelector;

/// Separates the halves in the mnemonic of a dual instruction.
pub(super) const DUAL_SEPARATOR: &str = " :: ";

/// An instruction count for each class. It serializes as a map of all classes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(from = "BTreeMap<InstructionClass, u32>")]
pub struct ClassCounts([u32; InstructionClass::ALL.len()]);

impl ClassCounts {
    /// The count of `class`.
    pub fn get(&self, class: InstructionClass) -> u32 {
        self.0[class as usize]
    }

    /// The classes whose count is not 0.
    pub fn iter(&self) -> impl Iterator<Item = (InstructionClass, u32)> {
        InstructionClass::ALL.iter().map(|&class| (class, self.get(class))).filter(|&(_, count)| count > 0)
    }

    /// The sum of the classes in [`InstructionClass::OVERHEAD`].
    pub fn count_overhead(&self) -> u32 {
        InstructionClass::OVERHEAD.into_iter().map(|class| self.get(class)).fold(0, u32::saturating_add)
    }

    pub(in crate::kernel) fn add(&mut self, class: InstructionClass, count: u32) {
        self.0[class as usize] += count;
    }
}

impl From<BTreeMap<InstructionClass, u32>> for ClassCounts {
    fn from(counts: BTreeMap<InstructionClass, u32>) -> ClassCounts {
        ClassCounts(std::array::from_fn(|index| counts.get(&InstructionClass::ALL[index]).copied().unwrap_or(0)))
    }
}

impl Serialize for ClassCounts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(InstructionClass::ALL.iter().map(|class| class.name()).zip(self.0))
    }
}

/// A kind of memory access. `Display` gives text such as `128-bit global load`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MemoryAccess {
    /// The class of its instructions.
    pub class: InstructionClass,
    /// The direction.
    pub kind: AccessKind,
    /// The bits for each lane, or for the wave in `smem`. `None` if a format or a descriptor determines them.
    pub bits: Option<u16>,
}

impl MemoryAccess {
    /// Whether the two differ at most in their width.
    pub fn has_operation_of(&self, other: &MemoryAccess) -> bool {
        (self.class, self.kind) == (other.class, other.kind)
    }

    /// The memory and the direction, as in `global load`.
    pub fn describe_operation(&self) -> impl fmt::Display + use<> {
        let memory = match self.class {
            InstructionClass::Smem => "scalar",
            InstructionClass::Lds => "LDS",
            InstructionClass::Scratch => "scratch",
            _ => "global",
        };
        let direction = match self.kind {
            AccessKind::Load => "load",
            AccessKind::Store => "store",
            AccessKind::Atomic => "atomic",
        };
        fmt::from_fn(move |f| [memory, " ", direction].into_iter().try_for_each(|part| f.write_str(part)))
    }
}

impl fmt::Display for MemoryAccess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.bits.iter().try_for_each(|bits| write!(f, "{bits}-bit "))?;
        self.describe_operation().fmt(f)
    }
}

/// The number of instructions that make one kind of memory access.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct AccessCount {
    /// The kind of access.
    #[serde(flatten)]
    pub access: MemoryAccess,
    /// The instruction count.
    pub count: u32,
}

/// The static instruction counts of a region.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct InstructionCounts {
    /// A dual instruction counts once.
    pub instruction_count: u32,
    /// The sum of the instruction sizes, without alignment padding; `None` if one is unknown.
    pub code_bytes: Option<u32>,
    /// The counts by class.
    pub counts: ClassCounts,
    /// The memory accesses by class, direction and width.
    pub accesses: Vec<AccessCount>,
    /// The counts by mnemonic, in lower case and without an encoding suffix.
    pub mnemonics: BTreeMap<Cow<'static, str>, u32>,
}

impl InstructionCounts {
    /// The `accesses` of each class and direction, by ascending width.
    pub fn iter_operations(&self) -> impl Iterator<Item = &[AccessCount]> {
        self.accesses.chunk_by(|a, b| a.access.has_operation_of(&b.access))
    }

    /// A mnemonic also matches its aliases, and either half of a dual instruction.
    pub(in crate::kernel) fn count_matches(&self, selector: InstructionSelector) -> u32 {
        let expected = match selector {
            InstructionSelector::Class(class) => return self.counts.get(class),
            InstructionSelector::Mnemonic(mnemonic) => Opcode::lookup(mnemonic.as_bytes()),
        };
        let is_match = |half: &str| Opcode::lookup(half.as_bytes()).is_synonym_of(expected);
        let matches = self.mnemonics.iter().filter(|(mnemonic, _)| mnemonic.split(DUAL_SEPARATOR).any(is_match));
        matches.map(|(_, count)| count).sum()
    }
}

/// The location of an instruction.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CodeLocation {
    /// The assembly line. In a binary, the 1-based index of the instruction in its function.
    pub line: u32,
    /// The address, in a binary or a disassembly.
    pub address: Option<u64>,
    /// The label before the instruction.
    pub label: Option<String>,
    /// The first source line from here to the end of the block, if there is debug information.
    #[serde(serialize_with = "serialize_as_text")]
    pub source: Option<SourceLocation>,
    /// For inlined code and macros, the call site in the user's file.
    #[serde(serialize_with = "serialize_as_text")]
    pub inlined_at: Option<SourceLocation>,
}

fn serialize_as_text<S: Serializer>(location: &Option<SourceLocation>, serializer: S) -> Result<S::Ok, S::Error> {
    location.as_ref().map(SourceLocation::to_string).serialize(serializer)
}

/// Lines of one source file. `Display` gives `file:first-last`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SourceRange {
    /// The path as it appears in the input.
    pub file: String,
    /// The 1-based first line.
    pub first: u32,
    /// The last line, inclusive.
    pub last: u32,
}

impl fmt::Display for SourceRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.first)?;
        if self.last > self.first { write!(f, "-{}", self.last) } else { Ok(()) }
    }
}

/// A natural loop. Its counts include those of nested loops.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Loop {
    /// The first instruction of the header.
    #[serde(flatten)]
    pub header: CodeLocation,
    /// The lines of its instructions in the user's file, if there is debug information.
    pub source_range: Option<SourceRange>,
    /// 1 for an outermost loop.
    pub depth: u32,
    /// The index of the enclosing loop.
    pub parent: Option<usize>,
    /// The instructions.
    #[serde(flatten)]
    pub instructions: InstructionCounts,
    /// The source line of the back edge, which is usually that of the loop statement.
    #[serde(skip)]
    pub(in crate::kernel) latch_source: Option<SourceLocation>,
}

/// Why instructions or loops may be missing from the counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CountBound {
    /// The construct that cannot be analyzed.
    pub reason: Imprecision,
    /// Its first line, as in [`CodeLocation::line`].
    pub line: u32,
}

/// The loops of one kernel or function.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct KernelLoops {
    /// The symbol.
    pub name: String,
    /// The demangled name.
    pub demangled: String,
    /// The input that defines the function.
    pub file: String,
    /// The path of the code object within a binary.
    pub member: Option<String>,
    /// Whether the input is a binary.
    pub is_in_binary: bool,
    /// The GPU.
    pub gpu: Option<String>,
    /// The GPU with its modifiers.
    pub target: Option<String>,
    /// The instructions of the whole body, without those of callees.
    #[serde(flatten)]
    pub instructions: InstructionCounts,
    /// The `scratch`, `agpr_copy` and `lane_spill` instructions of `in_loops`.
    pub loop_overhead: u32,
    /// The instructions of the outermost loops, and of irreducible cycles outside those.
    pub in_loops: InstructionCounts,
    /// Each loop precedes those that it contains, and siblings are in text order.
    pub loops: Vec<Loop>,
    /// An entry of each cycle that has several entries, and so is not in `loops`.
    pub irreducible: Vec<CodeLocation>,
    /// If set, the counts are only lower bounds.
    pub lower_bound: Option<CountBound>,
    /// The mnemonics that the instruction table lacks, which count as `other`.
    pub unknown_instructions: Vec<String>,
}

/// The loop counts in a row of a report.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LoopCounts {
    /// The number of natural loops.
    pub loop_count: usize,
    /// The counts of the whole body.
    pub counts: ClassCounts,
    /// As [`KernelLoops::in_loops`].
    pub in_loops: InstructionCounts,
    /// The symbols that the body calls directly, sorted.
    pub callees: Vec<String>,
    /// Whether instructions or loops may be missing from the counts.
    pub is_lower_bound: bool,
    /// For a binary whose instructions address more than its static LDS: a lower bound on all LDS bytes. It can exceed
    /// [`Kernel::addressed_lds`](crate::kernel::Kernel::addressed_lds), for which most kernels are not decoded.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub addressed_lds: Option<i64>,
}

impl LoopCounts {
    /// The bounds of a value of which `count` instructions are visible.
    pub(in crate::kernel) fn compute_bounds(&self, count: u32) -> Interval {
        let exact = Interval::from_constant(count.into());
        if self.is_lower_bound { exact.without_upper_bound() } else { exact }
    }
}
