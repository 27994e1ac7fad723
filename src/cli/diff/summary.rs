//! Writes a comparison as text or Markdown: the totals, then the rows by descending severity.

use std::collections::BTreeSet;
use std::io;

use mcexpr::asm::display_name;
use mcexpr::kernel::{Change, ChangeGroup, ClassTotal, Comparison, DiffSummary, KernelError, Verdict};

use super::explanation;
use crate::cli::console::{Console, Style};
use crate::cli::formatting::{format_count, format_kernel, format_symbol, join};
use crate::cli::markdown::{Markdown, format_code};
use crate::cli::table::Table;

/// Above this row count, Markdown collapses the rows that require no action.
const MAX_EXPANDED_ROWS: usize = 10;
const INDENT: usize = 11;

fn summarize_changes(comparison: &Comparison, shows_all: bool) -> DiffSummary<'_> {
    if shows_all { comparison.itemize() } else { comparison.summarize() }
}

fn format_totals(comparison: &Comparison) -> String {
    let counts = comparison.count_by_status().into_iter().map(|(status, count)| format!("{count} {}", status.name()));
    let totals = join(counts.chain([format!("{} unchanged", comparison.unchanged)]), ", ");
    let is_as_expected = |change: &Change| change.fails == (change.status == Verdict::Regressed);
    if comparison.changes.iter().all(is_as_expected) {
        return totals;
    }
    format!("{totals}; --fail-on fails {}", comparison.changes.iter().filter(|change| change.fails).count())
}

fn format_padding_note(summary: &DiffSummary<'_>) -> Option<String> {
    let kernels = format_count(summary.padding_only_count, "kernel");
    (summary.padding_only_count > 0).then(|| format!("Only padding changed in {kernels}, which `--all` lists."))
}

fn requires_action(group: &ChangeGroup<'_>) -> bool {
    group.worst.fails || group.worst.status <= Verdict::Undecided
}

/// `format_callee` escapes a function name.
fn format_deltas(group: &ChangeGroup<'_>, format_callee: fn(&str) -> String) -> String {
    const MAX_CALLEES_SHOWN: usize = 3;
    let changes = || std::iter::once(&group.worst).chain(&group.others);
    let prefix = if changes().all(|change| change.is_trade_off) { "trades waves for fewer spills: " } else { "" };
    let size = group.worst.compared_at.filter(|&size| changes().all(|change| change.compared_at == Some(size)));
    let size_suffix = join(size.map(|size| format!("; occupancy compared at {size} threads")), "");
    let is_heuristic_match = changes().any(|change| change.is_heuristic_match);
    let match_suffix = if is_heuristic_match { "; the match with the old kernel is a guess" } else { "" };
    let callees = BTreeSet::from_iter(changes().flat_map(|change| &change.new_calls));
    let names = join(callees.iter().take(MAX_CALLEES_SHOWN).map(|name| format_callee(name)), ", ");
    let call_suffix = match callees.len() {
        0 => String::new(),
        1..=MAX_CALLEES_SHOWN => format!("; now calls {names}"),
        count => format!("; now calls {names} and {} more", count - MAX_CALLEES_SHOWN),
    };
    let deltas = Some(join(group.compute_deltas(), ", ")).filter(|deltas| !deltas.is_empty());
    format!("{prefix}{}{call_suffix}{size_suffix}{match_suffix}", deltas.as_deref().unwrap_or("instruction mix"))
}

const TOTALS_TITLE: &str = "Instructions by class, summed over the kernels where they changed";
const TOTALS_COLUMNS: [&str; 7] =
    ["Class", ">Change", ">Old", ">New", ">Kernels down", ">Kernels up", ">Change in loops"];

/// Returns the cells under [`TOTALS_COLUMNS`] for each class that changed.
fn format_class_totals(totals: &[ClassTotal]) -> impl Iterator<Item = [String; 7]> {
    totals.chunk_by(|a, b| a.class == b.class).map(|regions| {
        let [whole, in_loops] = [false, true].map(|is_in_loops| {
            regions.iter().find(|total| total.is_in_loops == is_in_loops).copied().unwrap_or_default()
        });
        let format_change = |total: ClassTotal| match i128::from(total.new) - i128::from(total.old) {
            0 => "0".to_owned(),
            change => format!("{change:+}"),
        };
        let [old, new] = [whole.old, whole.new].map(|count| count.to_string());
        let [down, up] = [whole.decreased_kernels, whole.increased_kernels].map(|count| count.to_string());
        [regions[0].class.to_string(), format_change(whole), old, new, down, up, format_change(in_loops)]
    })
}

fn format_name(change: &Change) -> String {
    join([format_kernel(display_name(&change.demangled), change.triton)].iter().chain(&change.triton_variant), " ")
}

fn get_target(change: &Change) -> Option<&String> {
    change.target.as_ref().or(change.gpu.as_ref())
}

fn format_old_name(change: &Change) -> Option<String> {
    change.old_name.as_deref().map(format_symbol)
}

pub fn write_text(comparison: &Comparison, shows_all: bool, out: &mut Console) -> io::Result<()> {
    out.write_heading(&format_totals(comparison))?;
    let summary = summarize_changes(comparison, shows_all);
    for group in &summary.groups {
        let change = group.worst;
        let style = match change.status {
            _ if change.fails => Style::Error,
            Verdict::Improved => Style::Success,
            _ => Style::Warning,
        };
        let (title, remark) = match &group.template {
            Some(template) => {
                let describe_worst = || {
                    let deltas = format_deltas(&ChangeGroup::from_change(change), str::to_owned);
                    format!("worst: {} ({}): {deltas}", format_name(change), change.format_location())
                };
                let gpu = join(get_target(change).map(|target| format!(" ({target})")), "");
                (format!("{template} × {}{gpu}", group.count()), requires_action(group).then(describe_worst))
            }
            None => {
                let location = join(get_target(change).into_iter().chain([&change.format_location()]), ", ");
                let remark = format_old_name(change).map(|name| format!("was {name}"));
                (format!("{} ({location})", format_name(change)), remark)
            }
        };
        out.write_styled(style, &format!("{:INDENT$}", change.status.name()))?;
        out.write_line(&title)?;
        out.write_line(&format!("{:INDENT$}{}", "", format_deltas(group, str::to_owned)))?;
        remark.iter().try_for_each(|remark| out.write_dim(&format!("{:INDENT$}{remark}", "")))?;
        change.explanation.iter().try_for_each(|explanation| explanation::write_text(explanation, shows_all, out))?;
    }
    format_padding_note(&summary).iter().try_for_each(|note| out.write_dim(note))?;
    if comparison.totals.is_empty() {
        return Ok(());
    }
    out.start_section(&format!("{TOTALS_TITLE}:"))?;
    let mut table = Table::new(TOTALS_COLUMNS).indented();
    format_class_totals(&comparison.totals).for_each(|cells| table.add_row(cells));
    table.write(out)
}

pub fn write_markdown(comparison: &Comparison, shows_all: bool, out: &mut Console) -> io::Result<()> {
    let summary = summarize_changes(comparison, shows_all);
    let mut markdown =
        Markdown::new(&format!("**Kernels:** {}", format_totals(comparison)), &out.diagnostics, shows_all);
    if !comparison.totals.is_empty() {
        markdown.start_details(TOTALS_TITLE);
        markdown.start_table(TOTALS_COLUMNS);
        format_class_totals(&comparison.totals).for_each(|cells| markdown.add_row(cells, (1, "classes")));
        markdown.end_details();
    }
    // Explanations take only the space that the rows leave, so that none displaces a kernel.
    let rows = Vec::from_iter(summary.groups.iter().map(format_cells));
    let mut spare_bytes = markdown.count_spare_bytes(&rows);
    let collapses_rows = summary.groups.len() > MAX_EXPANDED_ROWS;
    let first_collapsed = if collapses_rows { summary.groups.partition_point(requires_action) } else { usize::MAX };
    for (index, (group, mut cells)) in summary.groups.iter().zip(rows).enumerate() {
        if index == first_collapsed {
            let kernels: usize = summary.groups[first_collapsed..].iter().map(ChangeGroup::count).sum();
            markdown.start_details(&format!("{} that did not regress", format_count(kernels, "change")));
        }
        if index == 0 || index == first_collapsed {
            markdown.start_table(["Status", "Kernel", "GPU", "Changes", "File"]);
        }
        if let Some(explanation) = &group.worst.explanation {
            let details = explanation::format_markdown(explanation, shows_all);
            match spare_bytes.checked_sub(details.len()) {
                Some(rest) => (spare_bytes, cells[3]) = (rest, cells[3].clone() + &details),
                None => markdown.record_omission(1, "explanations"),
            }
        }
        markdown.add_row(cells, (group.count(), group.worst.status.name()));
    }
    // A reader of the comment does not see the warning on standard error.
    let loop_note = out.diagnostics.iter().find_map(|warning| match warning.kind.downcast_ref()? {
        KernelError::LoopsNotCompared(count) => Some(format!(
            "Loops were not compared for {}. A saved report has loop counts if it was made with `report --loops`.",
            format_count(count, "kernel")
        )),
        _ => None,
    });
    markdown.finish(&Vec::from_iter(format_padding_note(&summary).into_iter().chain(loop_note)), out)
}

fn format_cells(group: &ChangeGroup<'_>) -> [String; 5] {
    let (change, bold) = (group.worst, if group.worst.fails { "**" } else { "" });
    let (name, mut changes) = (format_code(&format_name(change)), format_deltas(group, format_code));
    let mut file = format_code(&change.format_location());
    let kernel = match &group.template {
        Some(template) => format!("{} × {}", format_code(template), group.count()),
        None => name.clone() + &join(format_old_name(change).map(|old| format!(", was {}", format_code(&old))), ""),
    };
    if group.template.is_some() && requires_action(group) {
        changes += &format!(". Worst: {name}, {}", format_deltas(&ChangeGroup::from_change(change), format_code));
    } else if group.template.is_some() {
        let is_one_file = group.others.iter().all(|other| other.file == change.file);
        file = format_code(&change.file) + if is_one_file { "" } else { " and others" };
    }
    let target = format_code(get_target(change).map_or("", String::as_str));
    [format!("{bold}{}{bold}", change.status.name()), kernel, target, changes, file]
}
