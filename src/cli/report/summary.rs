//! Writes `report --summary` as text, Markdown and CSV.

use std::io;

use mcexpr::kernel::{GpuSummary, OccupancyShare};
use mcexpr::target::Limit;

use super::cells::Legend;
use super::{markdown, table};
use crate::cli::console::Console;
use crate::cli::csv::CsvWriter;
use crate::cli::formatting::{NO_TARGET, format_count, join};
use crate::cli::markdown::{Markdown, format_code};
use crate::cli::table::Table;

const TITLES: [&str; 5] = [">Waves", ">Kernels", ">Share", ">Spill", "Limited by"];

fn get_target(gpu: &GpuSummary) -> &str {
    gpu.target.as_deref().or(gpu.gpu.as_deref()).unwrap_or(NO_TARGET)
}

fn format_totals(gpu: &GpuSummary) -> String {
    let counts = [
        (gpu.unknown_spills, "with spills unknown"),
        (gpu.with_scratch, "with scratch"),
        (gpu.unlaunchable, "unlaunchable"),
        (gpu.size_dependent, "dependent on --wg-size"),
    ];
    let counts = counts.into_iter().filter(|(count, _)| *count > 0).map(|(count, label)| format!(", {count} {label}"));
    format!("{}, {} spilling{}", format_count(gpu.kernels, "kernel"), gpu.spilling, join(counts, ""))
}

fn format_cells(gpu: &GpuSummary, share: &OccupancyShare) -> [String; 5] {
    let mut causes = Vec::from_iter(&share.limited_by);
    causes.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
    let is_at_maximum = causes.is_empty() && share.occupancy.is_some();
    let causes = causes.iter().map(|(limit, count)| format!("{limit} {count}"));
    let causes = if is_at_maximum { "-".to_owned() } else { join(causes, ", ") };
    let percentage = format!("{:.1}%", 100.0 * share.kernels as f64 / gpu.kernels as f64);
    [share.bounds.to_string(), share.kernels.to_string(), percentage, share.spilling.to_string(), causes]
}

pub fn write_text(gpus: &[GpuSummary], out: &mut Console) -> io::Result<()> {
    let mut legend = Legend::default();
    for (index, gpu) in gpus.iter().enumerate() {
        if index > 0 {
            out.write_line("")?;
        }
        out.write_heading(&format!("{}: {}", get_target(gpu), format_totals(gpu)))?;
        let mut distribution = Table::new(TITLES).indented();
        gpu.occupancies.iter().for_each(|share| distribution.add_row(format_cells(gpu, share)));
        distribution.write(out)?;
        if !gpu.worst.is_empty() {
            out.write_line("")?;
            table::write_rows(&gpu.worst, "Worst", &mut legend, out)?;
        }
    }
    table::write_legend(&legend, out)
}

pub fn write_markdown(gpus: &[GpuSummary], shows_all: bool, out: &mut Console) -> io::Result<()> {
    let kernels: usize = gpus.iter().map(|gpu| gpu.kernels).sum();
    let headline = format!("**{}** for {}", format_count(kernels, "kernel"), format_count(gpus.len(), "GPU"));
    let (mut document, mut legend) = (Markdown::new(&headline, &out.diagnostics, shows_all), Legend::default());
    for gpu in gpus {
        document.start_section(&format!("**{}:** {}", format_code(get_target(gpu)), format_totals(gpu)));
        document.start_table(TITLES);
        gpu.occupancies.iter().for_each(|share| document.add_row(format_cells(gpu, share), (1, "occupancies")));
        document.start_section("The worst:");
        markdown::add_table(&gpu.worst, &mut legend, &mut document);
    }
    document.finish(&legend.collect_footnotes(), out)
}

pub fn write_csv(gpus: &[GpuSummary], out: &mut Console) -> io::Result<()> {
    const LIMITS: [Limit; 4] = [Limit::Vgprs, Limit::Sgprs, Limit::Lds, Limit::Workgroup];
    let causes = join(LIMITS.map(|limit| format!("limited_by_{}", limit.name())), ",");
    let mut csv = CsvWriter::new(out, &format!("gpu,target,occupancy,bounds,kernels,spilling,{causes}"))?;
    for (gpu, share) in gpus.iter().flat_map(|gpu| gpu.occupancies.iter().map(move |share| (gpu, share))) {
        csv.add_optional(&gpu.gpu)?.add_optional(&gpu.target)?;
        csv.add_numbers([share.occupancy])?.add_text(&share.bounds.to_string())?;
        csv.add_numbers([share.kernels, share.spilling].map(Some))?;
        csv.add_numbers(LIMITS.map(|limit| Some(share.limited_by.get(&limit).copied().unwrap_or(0))))?.end_row()?;
    }
    csv.finish()
}
