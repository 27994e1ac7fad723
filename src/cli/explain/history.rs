//! Writes a symbol's assignment history as text.

use std::io;

use mcexpr::asm::{AssignmentRecord, History};

use crate::cli::console::{Console, Style};
use crate::cli::formatting::join;
use crate::cli::table::{Cell, Table};

/// The number of assignments shown at each end of a history without `--all`.
const HISTORY_END_LENGTH: usize = 20;

/// Writes nothing for a single assignment, which the definitions section already shows.
pub fn write(history: &History, shows_all: bool, out: &mut Console) -> io::Result<()> {
    let History { assignments, omitted, .. } = history;
    if assignments.len() <= 1 && assignments.iter().all(|assignment| assignment.skipped_by.is_none()) {
        return Ok(());
    }
    out.start_section("History")?;
    let end_length = if shows_all { assignments.len().div_ceil(2) } else { HISTORY_END_LENGTH }.min(assignments.len());
    let (first, rest) = assignments.split_at(end_length);
    let (hidden, last) = rest.split_at(rest.len().saturating_sub(end_length));
    let mut table = Table::new(["", ">", "", ""]).indented().with_wide_names();
    first.iter().for_each(|assignment| table.add_row(format_cells(assignment)));
    match (hidden.len(), omitted) {
        (0, 0) => {}
        (hidden, 0) => table.add_span(Style::Dim, format!("  … {hidden} more; --all shows them")),
        (hidden, omitted) => table.add_span(Style::Dim, format!("  … {} more", hidden + omitted)),
    }
    last.iter().for_each(|assignment| table.add_row(format_cells(assignment)));
    table.write(out)
}

fn format_cells(assignment: &AssignmentRecord) -> [Cell; 4] {
    let AssignmentRecord { location, expansion_stack, text, value, reason, skipped_by, .. } = assignment;
    let value = match (value, skipped_by) {
        (Some(value), _) => value.to_string().into(),
        (None, None) => "?".into(),
        (None, Some(_)) => Cell::styled(Style::Warning, "skipped".to_owned()),
    };
    let calls = (!expansion_stack.is_empty()).then(|| format!("from {}", join(expansion_stack, " <- ")));
    let remarks = skipped_by.iter().map(ToString::to_string).chain(reason.clone()).chain(calls);
    let location = if location.line == 0 { location.file.clone() } else { location.to_string() };
    [location.into(), value, text.as_str().into(), Cell::styled(Style::Dim, join(remarks, "; "))]
}
