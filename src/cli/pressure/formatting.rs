//! Text formatting shared by the pressure report, its summary and its plot.

use mcexpr::kernel::pressure::{SourceLine, SpillKind};

use crate::cli::formatting::{format_count, join};

/// Formats `line` as `file:line`, omitting the directory and the start of a long file name to save width.
pub fn format_source(line: &SourceLine) -> String {
    const MAX_NAME_CHARS: usize = 32;
    let name = line.file.rsplit(['/', '\\']).next().unwrap_or_default();
    match name.char_indices().nth_back(MAX_NAME_CHARS) {
        Some((offset, character)) => format!("…{}:{}", &name[offset + character.len_utf8()..], line.line),
        None => format!("{name}:{}", line.line),
    }
}

/// Returns the unit of the line numbers in `pressure`.
pub fn get_line_unit(is_in_binary: bool) -> &'static str {
    if is_in_binary { "instruction" } else { "line" }
}

/// Formats `source`, or the assembly `line` if `source` is `None`.
pub fn format_location(source: Option<&SourceLine>, unit: &str, line: u32) -> String {
    source.map_or_else(|| format!("{unit} {line}"), format_source)
}

pub fn format_vgprs(vgprs: u32, agprs: u32) -> String {
    let vgprs = format_count(vgprs, "VGPR");
    if agprs == 0 { vgprs } else { format!("{vgprs} and {}", format_count(agprs, "AGPR")) }
}

pub fn format_loop_depth(depth: u32) -> String {
    match depth {
        0 => String::new(),
        1 => ", in a loop".to_owned(),
        _ => format!(", {depth} loops deep"),
    }
}

pub fn get_spill_label(kind: SpillKind) -> &'static str {
    match kind {
        SpillKind::Vgpr => "VGPR spill",
        SpillKind::Agpr => "to AGPRs",
        SpillKind::Sgpr => "SGPR spill",
        SpillKind::Scratch => "scratch",
    }
}

/// Formats `ranges` as in `v3 v[8:11]`.
pub fn format_registers(prefix: char, ranges: &[[u32; 2]]) -> String {
    let format_range = |&[first, last]: &[u32; 2]| {
        if first == last { format!("{prefix}{first}") } else { format!("{prefix}[{first}:{last}]") }
    };
    join(ranges.iter().map(format_range), " ")
}
