//! Writes the pressure report of each kernel, and the summary for `explain`.

use std::io;

use indexmap::IndexMap;
use mcexpr::asm::display_name;
use mcexpr::kernel::CappedBy;
use mcexpr::kernel::pressure::{Imprecision, LiveValue, Pressure, RegisterAdvice, Site, SpillKind, Summary};
use mcexpr::target::Limit;

use super::formatting::{
    format_location, format_loop_depth, format_registers, format_source, format_vgprs, get_line_unit, get_spill_label,
};
use super::listing;
use crate::cli::console::{Console, Style};
use crate::cli::formatting::{format_count, join};
use crate::cli::table::{Cell, Table};

/// This and the next two limits keep a kernel's report within one terminal screen.
const MAX_LIVE_VALUE_ROWS: usize = 6;
const MAX_SPILL_ROWS: usize = 5;
const MAX_UNUSED_RANGES: usize = 8;
/// The number of characters after which a source line is truncated on a terminal.
const TEXT_WIDTH: usize = 56;

pub fn write(
    kernels: impl Iterator<Item = Pressure>,
    shows_all: bool,
    shows_file_names: bool,
    out: &mut Console,
) -> io::Result<()> {
    let mut lacks_lines = false;
    for (index, kernel) in kernels.enumerate() {
        if index > 0 {
            out.write_line("")?;
        }
        write_heading(&kernel, shows_file_names, out)?;
        write_peak(&kernel, out)?;
        write_live_values(&kernel, shows_all, out)?;
        write_spills(&kernel, shows_all, out)?;
        write_advice(&kernel, shows_all, out)?;
        listing::write(&kernel, out)?;
        lacks_lines |= !kernel.has_debug_lines && kernel.holders.iter().all(|value| value.symbol.is_none());
    }
    if lacks_lines {
        out.write_line("")?;
        out.write_dim("Without debug lines, locations are in the assembly. -gline-tables-only gives source lines.")?;
    }
    Ok(())
}

/// Writes the pressure section of `explain`.
pub fn write_summary(summary: &Summary, out: &mut Console) -> io::Result<()> {
    if summary.holders.is_empty() {
        return Ok(());
    }
    let peak_counts = format_vgprs(summary.vgprs_at_peak, summary.agprs_at_peak);
    let unit = get_line_unit(summary.is_in_binary);
    let location = format_location(summary.peak_source.as_ref(), unit, summary.peak_line);
    let qualifier = if summary.is_lower_bound { "at least " } else { "" };
    out.start_section(&format!("Live at the peak: {qualifier}{peak_counts}, at {location}"))?;
    build_live_value_table(&summary.holders, summary.is_in_binary && summary.peak_source.is_none(), out).write(out)?;
    if let Some(worst) = &summary.worst_spills {
        let location = format_location(worst.site.source.as_ref(), unit, worst.line);
        let loops = format_loop_depth(worst.loop_depth);
        let counts = format!("{} and {}", format_count(worst.spills, "store"), format_count(worst.reloads, "load"));
        let from = join(worst.site.inlined_at.iter().map(|caller| format!(" from {}", format_source(caller))), "");
        let label = get_spill_label(worst.kind);
        out.write_line(&format!("  Costliest ({label}): {counts} at {location}{from}{loops}."))?;
    }
    if let Some(gap) = summary.allocation_gap {
        out.write_line(&format!("  Gap: {gap}."))?;
    }
    write_changed_sources(&summary.changed_sources, "  ", out)?;
    out.write_dim("  `mcexpr pressure` shows the details.")
}

fn write_changed_sources(files: &[String], indent: &str, out: &mut Console) -> io::Result<()> {
    files.iter().try_for_each(|file| {
        let reason = "its MD5 checksum differs, so it is not quoted";
        out.write_notice(&format!("{indent}The source {file} has changed since it was compiled: {reason}."))
    })
}

/// Adds each of `rows`: its cells, its location and the source text of its site. The rows that are inlined at one line
/// move up to the first of them, and one further row gives that line.
fn add_rows<'s, const N: usize>(
    table: &mut Table,
    rows: impl Iterator<Item = ([String; N], String, &'s Site)>,
    out: &Console,
) {
    let truncate = |text: Option<&str>| out.truncate_text(text.unwrap_or_default(), TEXT_WIDTH);
    let mut groups = IndexMap::<_, Vec<_>>::new();
    for (index, (cells, location, site)) in rows.enumerate() {
        let source_text = truncate(site.source.as_ref().and_then(|location| location.text.as_deref()));
        let row = cells.into_iter().chain([location, source_text]);
        groups.entry(site.inlined_at.as_ref().ok_or(index)).or_default().push(row);
    }
    for (caller, rows) in groups {
        let prefix = if rows.len() > 1 { format!("these {} from", rows.len()) } else { "from".to_owned() };
        rows.into_iter().for_each(|row| table.add_row(row));
        if let Ok(caller) = caller {
            let cells = [format!("  {prefix} {}", format_source(caller)), truncate(caller.text.as_deref())];
            table
                .add_row(std::iter::repeat_n(String::new(), N).chain(cells).map(|cell| Cell::styled(Style::Dim, cell)));
        }
    }
}

/// If `is_numbered` is set, the locations are instruction numbers in a binary.
fn build_live_value_table(values: &[LiveValue], is_numbered: bool, out: &Console) -> Table {
    let mut table = Table::new([">VGPRs", ">AGPRs", "Symbol", "Written at", ""]).indented();
    let rows = values.iter().map(|value| {
        let format_nonzero = |count: u32| if count == 0 { String::new() } else { count.to_string() };
        let cells =
            [format_nonzero(value.vgprs), format_nonzero(value.agprs), value.symbol.clone().unwrap_or_default()];
        let location = match &value.site.source {
            Some(location) if is_numbered => format!("instruction {}", location.line),
            Some(location) => format_source(location),
            None => "the entry".to_owned(),
        };
        (cells, location, &value.site)
    });
    add_rows(&mut table, rows, out);
    table
}

pub fn describe_imprecision(reason: Imprecision, unit: &str, line: u32) -> String {
    let description = match reason {
        Imprecision::IndexedRegisters => "indexed register access",
        Imprecision::RawWords => "raw words",
        Imprecision::UnknownJump => "a jump to an unknown target",
        Imprecision::UnknownOperands => "operands that are not known",
    };
    format!("{description} ({unit} {line})")
}

/// Splits `rows` into shown and omitted. A single excess row is shown, since the omission note also takes a line.
fn split_rows<T>(rows: &[T], max_rows: usize, shows_all: bool) -> (&[T], &[T]) {
    rows.split_at(if shows_all || rows.len() <= max_rows + 1 { rows.len() } else { max_rows })
}

fn write_heading(pressure: &Pressure, shows_file_name: bool, out: &mut Console) -> io::Result<()> {
    let kernel = &pressure.kernel;
    let to_u32 = |count: Option<i64>| u32::try_from(count?).ok();
    let details = [
        shows_file_name.then(|| pressure.file.clone()),
        kernel.target_or_gpu().map(str::to_owned),
        to_u32(kernel.vgprs).map(|vgprs| format!("uses {}", format_vgprs(vgprs, to_u32(kernel.agprs).unwrap_or(0)))),
        kernel.scratch.filter(|&bytes| bytes > 0).map(|bytes| format!("{bytes} bytes of scratch")),
        kernel.occupancy.map(|waves| format!("{} per EU", format_count(waves, "wave"))),
    ];
    let (name, details) = (display_name(&kernel.demangled), join(details.into_iter().flatten(), ", "));
    out.write_heading(&if details.is_empty() { name.to_owned() } else { format!("{name}: {details}") })
}

fn write_peak(pressure: &Pressure, out: &mut Console) -> io::Result<()> {
    let (vgprs, agprs) = (pressure.vgprs_at_peak, pressure.agprs_at_peak);
    let qualifier = if pressure.lower_bound.is_empty() { "" } else { "at least " };
    let (line, loops) = (pressure.peak_line, format_loop_depth(pressure.peak_loop_depth));
    let Pressure { peak_vgprs, peak_agprs, peak_sgprs, .. } = *pressure;
    let rest = if (vgprs, agprs) == (peak_vgprs, peak_agprs) {
        format!("SGPRs peak at {peak_sgprs}")
    } else {
        format!("VGPRs peak at {peak_vgprs}, AGPRs at {peak_agprs}, SGPRs at {peak_sgprs}")
    };
    let live = format_vgprs(vgprs, agprs);
    let unit = if pressure.is_in_binary { "instruction" } else { "assembly line" };
    out.write_notice(&format!("Peak: {qualifier}{live} live at {unit} {line}{loops}; {rest}"))?;
    let lines = match &pressure.peak_source {
        Some(_) => [&pressure.peak_source, &pressure.peak_inlined_at],
        None => [&pressure.peak_in_assembly.source, &pressure.peak_in_assembly.inlined_at],
    };
    for (location, prefix) in lines.into_iter().flatten().zip(["", "from "]) {
        let text = out.truncate_text(location.text.as_deref().unwrap_or_default(), TEXT_WIDTH);
        let is_numbered = pressure.is_in_binary && pressure.peak_source.is_none();
        let label = format!("{prefix}{}  ", location.to_string().trim_start_matches("./"));
        out.write_line(format!("  {}{text}", if is_numbered { "" } else { &label }).trim_end())?;
    }
    Ok(())
}

fn write_live_values(pressure: &Pressure, shows_all: bool, out: &mut Console) -> io::Result<()> {
    let (shown, rest) = split_rows(&pressure.holders, MAX_LIVE_VALUE_ROWS, shows_all);
    if shown.is_empty() {
        return Ok(());
    }
    out.write_heading("Live values:")?;
    let mut table = build_live_value_table(shown, pressure.is_in_binary && !pressure.has_debug_lines, out);
    if !rest.is_empty() {
        let count: u32 = rest.iter().map(|value| value.vgprs + value.agprs).sum();
        table.add_span(Style::Dim, format!("  and {count} from {} more locations; --all lists them", rest.len()));
    }
    table.write(out)
}

fn write_spills(pressure: &Pressure, shows_all: bool, out: &mut Console) -> io::Result<()> {
    let sites = pressure.spill_sites();
    let (shown, rest) = split_rows(&sites, MAX_SPILL_ROWS, shows_all);
    if shown.is_empty() {
        return Ok(());
    }
    let is_unmarked = pressure.spills.iter().any(|spill| spill.kind == SpillKind::Scratch);
    let title = match (is_unmarked, pressure.spills.is_empty(), pressure.scratch_accesses.is_empty()) {
        (true, ..) => "Scratch accesses (no comments identify the spills):",
        (_, true, _) => {
            "Scratch accesses (no spills, but variables in memory, such as an array with a computed index):"
        }
        (.., true) => "Spills and reloads:",
        _ => "Spills, reloads and other scratch accesses:",
    };
    out.write_heading(title)?;
    let mut table = Table::new([">Stores", ">Loads", ">Loop depth", "Kind", "At", ""]).indented();
    let rows = shown.iter().map(|site| {
        let [stores, loads] = [site.spills, site.reloads].map(|count| count.to_string());
        let cells = [stores, loads, site.loop_depth.to_string(), get_spill_label(site.kind).to_owned()];
        let first = || format!("from {} {}", get_line_unit(pressure.is_in_binary), site.line);
        (cells, site.site.source.as_ref().map_or_else(first, format_source), &site.site)
    });
    add_rows(&mut table, rows, out);
    if !rest.is_empty() {
        let count: usize = rest.iter().map(|site| site.spills + site.reloads).sum();
        table.add_span(Style::Dim, format!("  and {count} at {} more locations; --all lists them", rest.len()));
    }
    table.write(out)
}

fn write_advice(pressure: &Pressure, shows_all: bool, out: &mut Console) -> io::Result<()> {
    match (pressure.kernel.spill_cap, pressure.allocation_gap) {
        (Some(cap), Some(gap)) if cap.capped_by == CappedBy::Hardware && cap.registers == Limit::Vgprs => {
            out.write_line(&format!("Why it spills: {gap}."))?
        }
        (cap, gap) => {
            cap.map_or(Ok(()), |cap| out.write_line(&format!("Why it spills: {cap}.")))?;
            gap.map_or(Ok(()), |gap| out.write_line(&format!("Gap: {gap}.")))?;
        }
    }
    if let Some(step) = pressure.next_step {
        let change = match pressure.register_advice {
            Some(advice @ RegisterAdvice::ShrinkDescriptor { occupancy, .. }) if occupancy >= step.occupancy => {
                format!("{advice} → {occupancy} waves")
            }
            // The limit applies to VGPRs and AGPRs, as the register file counts them.
            Some(advice) => format!("{advice}: {}", step.to_string().replacen("VGPRs", "vector registers", 1)),
            None => step.to_string(),
        };
        out.write_styled_line(Style::Success, &format!("To gain a workgroup: {change}"))?;
    }
    for (unused, prefix, kind) in [(&pressure.unused_vgprs, 'v', "VGPR"), (&pressure.unused_agprs, 'a', "AGPR")] {
        if let (shown @ [_, ..], rest) = split_rows(unused, MAX_UNUSED_RANGES, shows_all) {
            let count: u32 = unused.iter().map(|[first, last]| last - first + 1).sum();
            let (ranges, more) = (format_registers(prefix, shown), if rest.is_empty() { "" } else { " …" });
            out.write_line(&format!("Allocated and never named: {}, {ranges}{more}", format_count(count, kind)))?;
        }
    }
    if pressure.makes_calls {
        out.write_line("The counts exclude the registers and spills of callees; --functions shows those.")?;
    }
    if !pressure.lower_bound.is_empty() {
        let reasons = pressure
            .lower_bound
            .iter()
            .map(|bound| describe_imprecision(bound.reason, get_line_unit(pressure.is_in_binary), bound.line));
        out.write_notice(&format!("The counts are a lower bound, because of {}.", join(reasons, ", ")))?;
    }
    if !pressure.unknown_instructions.is_empty() {
        let mnemonics = pressure.unknown_instructions.join(", ");
        out.write_notice(&format!("Unknown instructions, assumed to read all their operands: {mnemonics}"))?;
    }
    write_changed_sources(&pressure.changed_sources, "", out)
}
