//! The text of `pressure --at`.

use std::io;

use mcexpr::kernel::{RegisterMap, RegisterRange};

use crate::cli::console::Console;
use crate::cli::formatting::{format_count, format_symbol, join};
use crate::cli::table::Table;

fn format_totals(ranges: &[RegisterRange]) -> String {
    let totals = [('v', "VGPR"), ('a', "AGPR"), ('s', "SGPR")].map(|(prefix, noun)| {
        let ranges = ranges.iter().filter(|range| range.registers.starts_with(prefix));
        (ranges.map(|range| range.last - range.first + 1).sum::<u32>(), noun)
    });
    let totals = totals.into_iter().filter(|&(count, noun)| count > 0 || noun == "VGPR");
    join(totals.map(|(count, noun)| format_count(count, noun)), ", ")
}

pub fn write(maps: &[RegisterMap], out: &mut Console) -> io::Result<()> {
    for (index, map) in maps.iter().enumerate() {
        if index > 0 {
            out.write_line("")?;
        }
        let instructions = format_count(map.instruction_count, "instruction");
        out.write_heading(&format!("{} at {}, {instructions}", format_symbol(&map.name), map.location))?;
        for (title, ranges) in [("Live", &map.live), ("Written", &map.written), ("Free", &map.free)] {
            if !ranges.is_empty() || title != "Written" {
                out.start_section(&format!("{title}: {}", format_totals(ranges)))?;
                let mut table = Table::new(["", ""]).indented();
                ranges.iter().for_each(|range| {
                    table.add_row([range.registers.clone(), range.symbol.clone().unwrap_or_default()])
                });
                table.write(out)?;
            }
        }
        if !map.lower_bound.is_empty() {
            out.write_notice("A free register may be live: the function has unknown operands, jumps or instructions.")?;
        }
        if map.makes_calls {
            out.write_notice("A call may overwrite a free register.")?;
        }
    }
    Ok(())
}
