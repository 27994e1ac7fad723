//! The text of `explain` for a register.

use std::io;

use mcexpr::kernel::RegisterUses;

use crate::cli::console::Console;
use crate::cli::formatting::{format_symbol, join};
use crate::cli::table::Table;

const MAX_USES_SHOWN: usize = 200;

pub fn write(register: &str, uses: &RegisterUses, shows_all: bool, out: &mut Console) -> io::Result<()> {
    out.write_heading(&format!("{register} in {}", format_symbol(&uses.kernel)))?;
    if !uses.symbols.is_empty() {
        out.write_line(&format!("Symbols: {}", uses.symbols.join(", ")))?;
    }
    let (mut table, shown_count) = (
        Table::new(["", "", "", ""]).indented().with_wide_names(),
        if shows_all { usize::MAX } else { MAX_USES_SHOWN },
    );
    for access in uses.uses.iter().take(shown_count) {
        let roles = [(access.reads, "read"), (access.writes, "write")]
            .into_iter()
            .filter_map(|(is_set, role)| is_set.then_some(role));
        let calls =
            (!access.expansion_stack.is_empty()).then(|| format!("from {}", join(&access.expansion_stack, " <- ")));
        let notes = calls.into_iter().chain((access.count > 1).then(|| format!("{} times", access.count)));
        table.add_row([access.location.to_string(), join(roles, ", "), access.text.clone(), join(notes, ", ")]);
    }
    table.write(out)?;
    match uses.uses.len().saturating_sub(shown_count) {
        0 => Ok(()),
        omitted_count => out.write_dim(&format!("  and {omitted_count} more; --all lists them")),
    }
}
