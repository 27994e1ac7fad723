//! The result types of `diff --explain`.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use crate::kernel::loops::{ClassCounts, CodeLocation, InstructionCounts, SourceRange};

/// The old and the new count of a class, a mnemonic or a kind of memory access. `Display` gives `valu 4 → 9`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CountChange {
    /// The name of what is counted.
    pub name: String,
    /// The old count.
    pub old: u32,
    /// The new count.
    pub new: u32,
}

impl fmt::Display for CountChange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} → {}", self.name, self.old, self.new)
    }
}

/// Returns the counts that differ between `sides`, with the largest difference first.
fn compare_counts<K: Ord + ToString>(sides: [impl Iterator<Item = (K, u32)>; 2]) -> Vec<CountChange> {
    let mut counts = BTreeMap::<K, [u32; 2]>::new();
    for (index, side) in sides.into_iter().enumerate() {
        side.for_each(|(key, count)| counts.entry(key).or_default()[index] = count);
    }
    let changed = counts.into_iter().filter(|(_, [old, new])| old != new);
    let mut changes = Vec::from_iter(changed.map(|(key, [old, new])| CountChange { name: key.to_string(), old, new }));
    changes.sort_by_key(|change| Reverse(change.old.abs_diff(change.new)));
    changes
}

pub(super) fn compare_classes(sides: [&ClassCounts; 2]) -> Vec<CountChange> {
    compare_counts(sides.map(ClassCounts::iter))
}

/// The changes of the instructions in one region. Each list has the largest difference first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RegionChange {
    /// The old and the new instruction count.
    pub instructions: [u32; 2],
    /// The classes that changed.
    pub classes: Vec<CountChange>,
    /// The kinds of memory access that changed.
    pub accesses: Vec<CountChange>,
    /// The mnemonics that changed.
    pub mnemonics: Vec<CountChange>,
}

impl RegionChange {
    pub(super) fn new(sides: [&InstructionCounts; 2]) -> RegionChange {
        RegionChange {
            instructions: sides.map(|side| side.instruction_count),
            classes: compare_classes(sides.map(|side| &side.counts)),
            accesses: compare_counts(sides.map(|side| side.accesses.iter().map(|entry| (entry.access, entry.count)))),
            mnemonics: compare_counts(sides.map(|side| side.mnemonics.iter().map(|(name, &count)| (name, count)))),
        }
    }

    /// Returns true if no count changed.
    pub fn is_empty(&self) -> bool {
        self.classes.is_empty() && self.mnemonics.is_empty()
    }
}

/// A loop whose instructions changed, or that only one build has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LoopChange {
    /// The header in the old build; `None` for an added loop.
    pub old: Option<CodeLocation>,
    /// The header in the new build; `None` for a removed loop.
    pub new: Option<CodeLocation>,
    /// The source lines in the new build or, for a removed loop, in the old one.
    pub source_range: Option<SourceRange>,
    /// The nesting depth in the same build.
    pub depth: u32,
    /// The changes, including those of nested loops.
    #[serde(flatten)]
    pub region: RegionChange,
}

/// A source line that grew. Each pair has the old and the new value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LineChange {
    /// The file in the new build. Inlined code counts at its call in the user's file.
    pub file: String,
    /// The line in the new build.
    pub line: u32,
    /// The line in the old build; `None` if that has no instructions for it.
    pub old_line: Option<u32>,
    /// The text of the line, if the file was found.
    pub text: Option<String>,
    /// The VGPRs and AGPRs that the line writes and that are live at the kernel's peak.
    pub live_registers: [u32; 2],
    /// Its `scratch` and `lane_spill` instructions.
    pub spills: [u32; 2],
    /// All its instructions.
    pub instructions: [u32; 2],
    /// Its instructions inside loops.
    pub loop_instructions: [u32; 2],
    /// Its call instructions.
    pub calls: [u32; 2],
    /// The classes that changed, with the largest difference first.
    pub classes: Vec<CountChange>,
}

impl LineChange {
    pub(super) const METRIC_COUNT: usize = 5;

    /// The increase of each metric, in order of significance.
    pub(super) fn compute_growth(&self) -> [u32; LineChange::METRIC_COUNT] {
        [self.calls, self.loop_instructions, self.spills, self.live_registers, self.instructions]
            .map(|[old, new]| new.saturating_sub(old))
    }
}

/// Why a kernel changed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ChangeExplanation {
    /// A sentence for each cause that the counts show.
    pub causes: Vec<String>,
    /// The changes of the whole body. Against a saved report, only those of the classes.
    pub total: RegionChange,
    /// The changes inside all loops together.
    pub in_loops: RegionChange,
    /// The loops that changed, with the largest growth first.
    pub loops: Vec<LoopChange>,
    /// The source lines that grew. The metrics take turns to give their next largest increase.
    pub lines: Vec<LineChange>,
    /// Whether both sides have instructions. Otherwise `loops` and `lines` are empty.
    pub has_both_builds: bool,
    /// Whether both sides have source lines. Otherwise `lines` is empty.
    pub has_debug_lines: bool,
}
