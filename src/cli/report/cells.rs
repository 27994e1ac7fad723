//! Formats a kernel's metrics as table cells, and the footnotes for their markers.

use mcexpr::kernel::{Discrepancy, Kernel, Quantity};
use mcexpr::target::Limit;

use crate::cli::console::Style;
use crate::cli::formatting::join;
use crate::cli::table::Cell;

pub const TITLES: [&str; 13] = [
    "Kernel",
    ">VGPRs",
    ">AGPRs",
    ">Total",
    ">SGPRs",
    ">LDS",
    ">Scratch",
    ">Spills",
    ">Waves",
    "At size",
    ">LLVM",
    "Limited by",
    "Next step",
];

/// A predicate for the kernels whose cells have a marker, and the footnote for that marker.
type Footnote = (fn(&Kernel) -> bool, &'static str);

const FOOTNOTES: [Footnote; 10] = [
    (Kernel::has_separate_total, "Total is the register file usage of VGPRs and AGPRs, which limits waves."),
    (has_padding, "(n) is the number allocated, where more are allocated than used."),
    (|kernel| kernel.dynamic_stack == Some(true), "+ marks a stack that can grow at run time."),
    (Kernel::spills, "Spills are VGPRs/SGPRs, with those of callees."),
    (
        |kernel| has_unknown_spill_count(kernel) && kernel.own_vgpr_spills.is_some() && !has_no_memory_spills(kernel),
        "? marks unknown spills, as in a callee that is not in the input.",
    ),
    (has_no_memory_spills, "- under Spills: the kernel has no scratch, so it spills nothing to memory."),
    (
        |kernel| kernel.occupancy_at_expected_size().is_some(),
        "At size: the workgroup size of the row (another size:its waves). Give yours with --wg-size.",
    ),
    (|kernel| kernel.awaits_dynamic_lds, "+? marks LDS that the launch adds; give its size with --dynamic-lds."),
    (
        |kernel| kernel.awaits_linking,
        "* is not final: the kernel is compiled for object linking. Pass --link and all its files.",
    ),
    (|kernel| kernel.unlaunchable, "! cannot be launched at its workgroup size. `mcexpr check` shows the cause."),
];

/// Records which markers a table uses, to select its footnotes.
#[derive(Default)]
pub struct Legend {
    is_footnote_used: [bool; FOOTNOTES.len()],
    differences: Vec<Discrepancy>,
}

fn has_padding(kernel: &Kernel) -> bool {
    is_limited_by_padding(kernel, Limit::Vgprs) || is_limited_by_padding(kernel, Limit::Sgprs)
}

/// Returns true if the spill count is unknown, but the kernel has no scratch to spill to.
fn has_no_memory_spills(kernel: &Kernel) -> bool {
    has_unknown_spill_count(kernel) && !kernel.spills() && kernel.excludes_memory_spills()
}

/// Returns true if `limit` restricts occupancy only because of allocated but unused registers.
fn is_limited_by_padding(kernel: &Kernel, limit: Limit) -> bool {
    kernel.padding.contains(&limit) && kernel.causes().contains(&limit)
}

/// Formats the `used` count, followed by the `allocated` count if padding limits occupancy.
fn format_registers(kernel: &Kernel, limit: Limit, [used, allocated]: [Quantity; 2]) -> String {
    let (used, allocated) = (kernel.range(used), kernel.range(allocated));
    if is_limited_by_padding(kernel, limit) {
        return format!("{used} ({allocated})");
    }
    // The allocation determines occupancy, so it replaces an unknown used count.
    let uses_allocation = used.known().is_none() && allocated.known().is_some() && allocated.min >= used.min;
    if uses_allocation { allocated } else { used }.to_string()
}

fn has_unknown_spill_count(kernel: &Kernel) -> bool {
    kernel.vgpr_spills.and(kernel.sgpr_spills).is_none()
}

fn format_spills(kernel: &Kernel) -> Cell {
    let [vgprs, sgprs] = [Quantity::VgprSpills, Quantity::SgprSpills].map(|kind| kernel.range(kind).min.unwrap_or(0));
    match (kernel.spills(), has_unknown_spill_count(kernel)) {
        (true, false) => Cell::styled(Style::Error, format!("{vgprs}/{sgprs}")),
        (true, true) => Cell::styled(Style::Error, format!("{vgprs}/{sgprs}?")),
        (false, true) if kernel.excludes_memory_spills() => "-".into(),
        (false, true) => "?".into(),
        (false, false) => "0".into(),
    }
}

impl Legend {
    /// Records the markers in the cells of `kernel`.
    pub fn add_kernel(&mut self, kernel: &Kernel) {
        for (is_used, (has_marker, _)) in self.is_footnote_used.iter_mut().zip(FOOTNOTES) {
            *is_used = *is_used || has_marker(kernel);
        }
        for (_, reason) in kernel.llvm_differences() {
            self.differences.extend(Some(reason).filter(|reason| !self.differences.contains(reason)));
        }
    }

    /// Formats LLVM's occupancy values that differ from the computed one, each with its footnote marker.
    fn format_llvm_occupancy(&self, kernel: &Kernel) -> String {
        let find_marker =
            |reason| self.differences.iter().position(|&known| known == reason).map(format_footnote_marker);
        let format_difference = |(waves, reason)| format!("{waves}{}", find_marker(reason).unwrap_or_default());
        join(kernel.llvm_differences().map(format_difference), " ")
    }

    pub fn collect_footnotes(&self) -> Vec<String> {
        let used = FOOTNOTES.into_iter().zip(self.is_footnote_used).filter(|(_, is_used)| *is_used);
        let describe =
            |(index, reason)| format!("{} LLVM's value differs because {reason}.", format_footnote_marker(index));
        used.map(|((_, text), _)| text.to_owned()).chain(self.differences.iter().enumerate().map(describe)).collect()
    }
}

fn format_footnote_marker(index: usize) -> String {
    format!("[{}]", ('a'..='z').nth(index).unwrap_or('z'))
}

/// Requires a prior call of `legend.add_kernel(kernel)`.
pub fn format_cells(kernel: &Kernel, name: String, legend: &Legend) -> [Cell; 13] {
    let format_metric = |quantity| kernel.range(quantity).to_string();
    let name = name + if kernel.awaits_linking { " *" } else { "" };
    let lds = match (kernel.lds, kernel.dynamic_lds) {
        _ if kernel.is_function => String::new(),
        (Some(fixed), Some(dynamic)) => fixed.saturating_add(dynamic).to_string(),
        _ => format_metric(Quantity::Lds) + if kernel.awaits_dynamic_lds { "+?" } else { "" },
    };
    let has_dynamic_stack = kernel.dynamic_stack == Some(true);
    let is_at_maximum = kernel.occupancy.is_some() && kernel.limited_by.is_empty();
    let waves = match kernel.waves().to_string() {
        _ if kernel.is_function => Cell::from(""),
        waves if kernel.unlaunchable => Cell::styled(Style::Error, waves + "!"),
        waves => Cell::styled(if is_at_maximum { Style::Success } else { Style::Warning }, waves),
    };
    let total = format_registers(kernel, Limit::Vgprs, [Quantity::TotalVgprs, Quantity::AllocatedVgprs]);
    let (vgprs, total) =
        if kernel.has_separate_total() { (format_metric(Quantity::Vgprs), total) } else { (total, String::new()) };
    let sizes = kernel.reference_workgroup_size.zip(kernel.occupancy_at_expected_size());
    [
        name.into(),
        vgprs.into(),
        kernel.agprs.filter(|&agprs| agprs != 0).map(|agprs| agprs.to_string()).unwrap_or_default().into(),
        total.into(),
        format_registers(kernel, Limit::Sgprs, [Quantity::Sgprs, Quantity::AllocatedSgprs]).into(),
        lds.into(),
        (format_metric(Quantity::Scratch) + if has_dynamic_stack { "+" } else { "" }).into(),
        format_spills(kernel),
        waves,
        join(sizes.map(|(size, (expected, waves))| format!("{size} ({expected}:{waves})")), "").into(),
        Cell::styled(Style::Dim, legend.format_llvm_occupancy(kernel)),
        if is_at_maximum { Cell::styled(Style::Dim, "-") } else { join(kernel.causes(), ",").into() },
        kernel.describe_next_step().unwrap_or_default().into(),
    ]
}
