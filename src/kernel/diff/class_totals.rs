//! Sums the changes of each instruction class over all kernels, as the reports of Mesa's shader-db do.

use serde::Serialize;

use crate::kernel::loops::{ClassCounts, InstructionClass, LoopCounts};

/// The change of one instruction class over all matched kernels, in whole bodies or inside loops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ClassTotal {
    /// The class.
    pub class: InstructionClass,
    /// Whether only the instructions inside loops are counted.
    pub is_in_loops: bool,
    /// The old count in the kernels where it changed.
    pub old: u64,
    /// The new count in those kernels.
    pub new: u64,
    /// The number of kernels whose count fell.
    pub decreased_kernels: usize,
    /// The number of kernels whose count rose.
    pub increased_kernels: usize,
}

/// Returns the classes that changed in any pair, each in whole bodies and then inside loops.
pub(super) fn sum_class_changes(pairs: &[[&LoopCounts; 2]]) -> Vec<ClassTotal> {
    let keys = InstructionClass::ALL.iter().flat_map(|&class| [(class, false), (class, true)]);
    let totals = keys.map(|(class, is_in_loops)| {
        let select =
            |side: &LoopCounts| -> ClassCounts { if is_in_loops { side.in_loops.counts } else { side.counts } };
        let mut total = ClassTotal { class, is_in_loops, ..ClassTotal::default() };
        for [old, new] in
            pairs.iter().map(|sides| sides.map(|side| select(side).get(class))).filter(|[old, new]| old != new)
        {
            (total.old, total.new) = (total.old + u64::from(old), total.new + u64::from(new));
            *if new < old { &mut total.decreased_kernels } else { &mut total.increased_kernels } += 1;
        }
        total
    });
    totals.filter(|total| total.decreased_kernels + total.increased_kernels > 0).collect()
}
