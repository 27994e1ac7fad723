//! Writes the result of `diff --formulas`.

use std::io;

use mcexpr::diagnostic::Diagnostics;
use mcexpr::kernel::{FormulaChange, FormulaDiff, FormulaGroup, FormulaStatus};

use crate::cli::arguments::FormatWithMarkdown as Format;
use crate::cli::console::{Console, Style};
use crate::cli::csv::CsvWriter;
use crate::cli::equiv::{format_counterexample, write_regions};
use crate::cli::formatting::{format_symbol, join};
use crate::cli::markdown::{Markdown, format_code};

const INDENT: usize = 4;

pub fn write_diff(diff: &FormulaDiff, format: Format, shows_all: bool, out: &mut Console) -> io::Result<()> {
    let collect_groups =
        || if shows_all { diff.formulas.iter().map(FormulaGroup::from).collect() } else { diff.group_by_field() };
    let diagnostics = out.diagnostics.clone();
    match format {
        Format::Text => write_text(diff, &collect_groups(), shows_all, out),
        Format::Markdown => write_markdown(diff, &collect_groups(), &diagnostics, shows_all, out),
        Format::Json => diff.write_json(&diagnostics, out),
        Format::Csv => write_csv(&diff.formulas, out),
    }
}

fn format_totals(diff: &FormulaDiff) -> String {
    let counts = diff.count_by_status().into_iter().map(|(status, count)| format!("{count} {}", status.name()));
    join(counts.chain([format!("{} identical", diff.identical_count)]), ", ")
}

/// Formats the expression of each side with its value; `None` for a side that has neither.
fn format_sides(change: &FormulaChange) -> [Option<String>; 2] {
    [(&change.old, change.old_value), (&change.new, change.new_value)].map(|side| match side {
        (Some(expr), Some(value)) if *expr != value.into() => Some(format!("{expr} = {value}")),
        (Some(expr), _) => Some(expr.to_string()),
        (None, value) => value.map(|value| format!("{value} by default")),
    })
}

/// The counterexample, unless it only repeats the values in the files; or the reason why the change is undecided.
fn format_evidence(change: &FormulaChange) -> Option<String> {
    let counterexample =
        change.counterexample.as_ref().filter(|found| !found.symbols.is_empty() || !change.has_changed_value());
    counterexample.map(format_counterexample).or_else(|| change.reason.clone())
}

fn format_group_size(group: &FormulaGroup<'_>) -> String {
    let is_partial = group.example.status == FormulaStatus::Different && group.changed_value_count < group.count;
    let changed = if is_partial {
        format!(" ({} with another value in these files)", group.changed_value_count)
    } else {
        String::new()
    };
    if group.count > 1 { format!(" × {}{changed}", group.count) } else { String::new() }
}

fn write_text(diff: &FormulaDiff, groups: &[FormulaGroup<'_>], shows_all: bool, out: &mut Console) -> io::Result<()> {
    out.write_heading(&format_totals(diff))?;
    for group in groups {
        let change = group.example;
        let style = match change.status {
            FormulaStatus::Different => Style::Error,
            FormulaStatus::Equivalent => Style::Success,
            _ => Style::Warning,
        };
        out.write_styled(style, &format!("{:11}", change.status.name()))?;
        let preposition = if group.count > 1 { ", as in" } else { " of" };
        let kernel = join(change.kernel.iter().map(|kernel| format!("{preposition} {}", format_symbol(kernel))), "");
        let title = format!("{}{}{kernel}", change.field, format_group_size(group));
        match format_sides(change) {
            [Some(old), Some(new)]
                if [&change.old, &change.new].into_iter().flatten().any(|expr| expr.symbols().next().is_some()) =>
            {
                out.write_line(&title)?;
                out.write_line(&format!("{:INDENT$}old: {old}", ""))?;
                out.write_line(&format!("{:INDENT$}new: {new}", ""))?;
            }
            sides => out.write_line(&format!("{title}: {}", join(sides.iter().flatten(), " → ")))?,
        }
        if let Some(regions) =
            (change.status == FormulaStatus::Different && !shows_all).then(|| diff.find_regions(change)).flatten()
        {
            write_regions(&regions, ["old", "new"], false, INDENT, out)?;
        }
        let label = if change.counterexample.is_some() { "Counterexample" } else { "Reason" };
        format_evidence(change)
            .iter()
            .try_for_each(|evidence| out.write_line(&format!("{:INDENT$}{label}: {evidence}", "")))?;
    }
    Ok(())
}

fn write_markdown(
    diff: &FormulaDiff,
    groups: &[FormulaGroup<'_>],
    diagnostics: &Diagnostics,
    shows_all: bool,
    out: &mut Console,
) -> io::Result<()> {
    let mut markdown = Markdown::new(&format!("**Formulas:** {}", format_totals(diff)), diagnostics, shows_all);
    markdown.start_table(["Status", "Field", "Function", "Old", "New", "Counterexample or reason"]);
    for group in groups {
        let change = group.example;
        let [old, new] = format_sides(change);
        let details = [change.kernel.as_deref().map(format_symbol), old, new, format_evidence(change)];
        let cells = [change.status.name().to_owned(), format_code(&change.field) + &format_group_size(group)];
        let details = details.map(|text| text.as_deref().map(format_code).unwrap_or_default());
        markdown.add_row(cells.into_iter().chain(details), (group.count, change.status.name()));
    }
    markdown.finish(&[], out)
}

fn write_csv(changes: &[FormulaChange], out: &mut Console) -> io::Result<()> {
    let mut csv = CsvWriter::new(out, "kernel,field,old,new,status,counterexample,old_value,new_value,reason")?;
    for change in changes {
        csv.add_optional(&change.kernel)?.add_text(&change.field)?;
        for expr in [&change.old, &change.new] {
            csv.add_optional(&expr.as_ref().map(ToString::to_string))?;
        }
        csv.add_text(change.status.name())?.add_optional(&change.counterexample.as_ref().map(format_counterexample))?;
        csv.add_numbers([change.old_value, change.new_value])?.add_optional(&change.reason)?.end_row()?;
    }
    csv.finish()
}
