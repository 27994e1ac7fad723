//! Writes `--listing`: the live register counts before each instruction.

use std::io;

use mcexpr::kernel::pressure::{LiveAt, Pressure};

use super::formatting::{format_registers, format_source};
use crate::cli::console::{Console, Style};
use crate::cli::formatting::join;

/// The maximum loop depth that the margin shows.
const MAX_LOOP_DEPTH: u32 = 8;

/// Streams the rows, because a `Table` would copy the text of up to millions of instructions.
pub fn write(pressure: &Pressure, out: &mut Console) -> io::Result<()> {
    let depths = pressure.instructions.iter().map(|instruction| instruction.loop_depth.min(MAX_LOOP_DEPTH) as usize);
    let Some(max_depth) = depths.max() else { return Ok(()) };
    let has_addresses = pressure.instructions.iter().any(|instruction| instruction.address.is_some());
    let format_columns = |[address, line, vgprs, agprs, sgprs]: [&str; 5], depth: u32| {
        let address = if has_addresses { format!("{address:>10}") } else { String::new() };
        let agprs = if pressure.peak_agprs > 0 { format!(" {agprs:>5}") } else { String::new() };
        format!(
            "{address}{line:>8} {vgprs:>5}{agprs} {sgprs:>5} {:max_depth$} ",
            "│".repeat(depth.min(MAX_LOOP_DEPTH) as usize)
        )
    };
    let titles = format_columns(
        ["Address", if pressure.is_in_binary { "Number" } else { "Line" }, "VGPRs", "AGPRs", "SGPRs"],
        0,
    );
    out.start_section(&format!("{titles}Live before each instruction"))?;
    let (mut source, mut spills) = (None, pressure.spills.iter().peekable());
    for (index, instruction @ LiveAt { line, vgprs, agprs, sgprs, .. }) in pressure.instructions.iter().enumerate() {
        let format_margin = || format_columns([""; 5], instruction.loop_depth);
        instruction.labels.iter().try_for_each(|label| out.write_line(&format!("{}{label}:", format_margin())))?;
        if let Some(new) = instruction.source.as_ref().filter(|&new| source.replace(new) != Some(new)) {
            let text = new.text.as_deref().unwrap_or_default();
            out.write_dim(format!("{}; {}  {text}", format_margin(), format_source(new)).trim_end())?;
        }
        let live =
            instruction.live.iter().flat_map(|live| [('v', &live.vgprs), ('a', &live.agprs), ('s', &live.sgprs)]);
        let live =
            live.filter(|(_, ranges)| !ranges.is_empty()).map(|(prefix, ranges)| format_registers(prefix, ranges));
        let spill = spills.next_if(|spill| spill.index == index);
        let is_peak = index == pressure.peak_index;
        let marks =
            [is_peak.then_some("← peak"), spill.map(|spill| if spill.is_reload { "← reload" } else { "← spill" })];
        let remarks = join(marks.into_iter().flatten().map(str::to_owned).chain(live), " ");
        let [line, vgprs, agprs, sgprs] = [line, vgprs, agprs, sgprs].map(u32::to_string);
        let address = instruction.address.map(|address| format!("{address:#x}")).unwrap_or_default();
        let prefix = format_columns([&address, &line, &vgprs, &agprs, &sgprs], instruction.loop_depth);
        let style = if is_peak || spill.is_some() { Style::Warning } else { Style::Unstyled };
        out.write_styled_line(style, format!("{prefix}  {:47} {remarks}", instruction.text).trim_end())?;
    }
    Ok(())
}
