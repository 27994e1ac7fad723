//! The `abi` command.

use clap::Args;
use mcexpr::json::Json;
use mcexpr::target::{AbiRequest, Agprs, TargetSpec, WavesHint, WorkgroupSizes};

use super::CommandResult;
use super::arguments::{Format, FormatOption, GpuParser, ModeOptions};
use super::console::{Console, Style};
use super::csv::CsvWriter;
use super::formatting::{format_count, join};
use super::table::Table;

const RANGES_PER_LINE: usize = 7;
const CSV_COLUMNS: &str = "gpu,abi_occupancy,max_vgprs,max_sgprs,reserved_sgprs,allocatable_sgprs,argument_vgprs,\
    clobbered_vgprs,preserved_vgprs";

#[derive(Args)]
#[command(after_help = "\
Examples:
  mcexpr abi --mcpu gfx900
  mcexpr abi --mcpu gfx1200 --wg-size 512")]
pub struct Abi {
    /// The GPU
    #[arg(long, value_name = "GPU", value_parser = GpuParser, hide_possible_values = true, help_heading = "Target")]
    mcpu: Option<TargetSpec>,
    #[command(flatten)]
    modes: ModeOptions,
    /// The module flag amdgpu_abi_waves_per_eu
    #[arg(long, value_name = "N")]
    abi_waves_per_eu: Option<u32>,
    /// The function's amdgpu-flat-work-group-size, which replaces the flag and the default
    #[arg(long, value_name = "SIZE")]
    wg_size: Option<WorkgroupSizes>,
    /// The function's amdgpu-waves-per-eu, which can only raise the result
    #[arg(long, value_name = "MIN[,MAX]", value_parser = parse_waves_hint)]
    waves_per_eu: Option<WavesHint>,
    #[command(flatten)]
    format: FormatOption,
}

fn parse_waves_hint(text: &str) -> Result<WavesHint, std::num::ParseIntError> {
    let (min, max) = text.split_once(',').map_or((text, None), |(min, max)| (min, Some(max)));
    Ok(WavesHint { min: min.trim().parse()?, max: max.map(|max| max.trim().parse()).transpose()? })
}

fn format_ranges(ranges: &[[u32; 2]]) -> String {
    join(ranges.iter().map(|[first, last]| format!("v{first}-v{last}")), " ")
}

impl Abi {
    pub fn run(self, out: &mut Console) -> CommandResult {
        let target = self.modes.resolve_target(self.mcpu.unwrap_or_default())?;
        let Abi { abi_waves_per_eu: module_waves, wg_size: workgroup, waves_per_eu: waves_hint, .. } = self;
        let abi = target.abi(&AbiRequest { module_waves, workgroup, waves_hint });
        if abi.hint_dropped {
            out.add_warning("--waves-per-eu is outside the range that the workgroup size allows, so LLVM drops it");
        }
        let roles = [
            ("Arguments", &abi.argument_vgprs),
            ("Clobbered", &abi.clobbered_vgprs),
            ("Preserved", &abi.preserved_vgprs),
        ];
        match self.format.format {
            Format::Json => Json::new(out).field("gpu", &target.gpu.name())?.fields(&abi)?.end()?,
            Format::Csv => {
                let mut csv = CsvWriter::new(out, CSV_COLUMNS)?;
                let counts =
                    [abi.abi_occupancy, abi.max_vgprs, abi.max_sgprs, abi.reserved_sgprs, abi.allocatable_sgprs];
                csv.add_text(target.gpu.name())?.add_numbers(counts.map(Some))?;
                roles.iter().try_for_each(|(_, ranges)| csv.add_text(&format_ranges(ranges)).map(drop))?;
                csv.end_row()?;
                csv.finish()?;
            }
            Format::Text => {
                let mut table = Table::new(["", ""]).indented().with_wide_names();
                let waves = format_count(abi.abi_occupancy, "wave");
                table.add_span(Style::Heading, format!("ABI occupancy on {}: {waves} per EU", target.gpu.name()));
                let agprs_suffix = if target.gpu.agprs() == Agprs::Unified { ", AGPRs included" } else { "" };
                table.add_row(["VGPR cap".to_owned(), format!("{}{agprs_suffix}", abi.max_vgprs)]);
                let sgprs = format!("{}, of which the compiler can allocate {}", abi.max_sgprs, abi.allocatable_sgprs);
                table.add_row(["SGPR cap", &sgprs]);
                table.add_row(["Reserved SGPRs".to_owned(), format!("{}: {}", abi.reserved_sgprs, abi.reserved_for)]);
                table.add_span(Style::Heading, "VGPRs across a call");
                for (role, ranges) in roles {
                    ranges.chunks(RANGES_PER_LINE).enumerate().for_each(|(line, ranges)| {
                        table.add_row([if line == 0 { role } else { "" }.to_owned(), format_ranges(ranges)])
                    });
                }
                table.write(out)?;
                out.write_line(
                    "  Arguments also carry results, and are clobbered. Inactive lanes are preserved in all VGPRs.",
                )?;
            }
        }
        Ok(())
    }
}
