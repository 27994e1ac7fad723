//! The SVG of `pressure --plot`: the live registers along each kernel, with its loops, spills and occupancy steps.

use std::collections::BTreeMap;
use std::path::Path;

use mcexpr::asm::display_name;
use mcexpr::kernel::pressure::{LiveAt, Pressure};
use mcexpr::printable;
use mcexpr::target::Limit;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::formatting::{format_location, format_vgprs, get_line_unit};
use crate::cli::CommandResult;
use crate::cli::formatting::format_count;
use crate::cli::svg::{COLOURS, DrawResult, FONT, Panel, write_svg};

pub const MAX_PANELS: usize = 16;
const PANEL_SIZE: (u32, u32) = (1200, 440);
/// Above this instruction count, each column aggregates several instructions, which bounds the file size.
const MAX_COLUMNS: usize = 1000;
const MAX_NAME_CHARS: usize = 60;
const GREY: RGBColor = RGBColor(90, 90, 90);
/// The shade of loop depth 1; its opacity is multiplied by the depth.
const LOOP_SHADE: RGBAColor = RGBAColor(0, 0, 0, 0.07);
const MAX_SHADED_DEPTH: u32 = 4;

type Chart<'c, 's> = ChartContext<'c, SVGBackend<'s>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;

pub fn write(path: &Path, kernels: &[Pressure]) -> CommandResult {
    write_svg(path, (PANEL_SIZE.0, PANEL_SIZE.1 * kernels.len() as u32), |canvas| {
        let panels = canvas.split_evenly((kernels.len(), 1));
        panels.iter().zip(kernels).try_for_each(|(panel, kernel)| draw_panel(panel, kernel))
    })
}

fn compute_column_width(pressure: &Pressure) -> usize {
    pressure.instructions.len().div_ceil(MAX_COLUMNS).max(1)
}

/// Returns `(start, end, maximum)` for each run of columns with the same maximum of `value`.
fn compute_segments(pressure: &Pressure, value: impl Fn(&LiveAt) -> u32) -> Vec<(f64, f64, u32)> {
    let (width, mut segments) = (compute_column_width(pressure), Vec::<(f64, f64, u32)>::new());
    for (column, start) in pressure.instructions.chunks(width).zip((0..).step_by(width)) {
        let (max_count, end) = (column.iter().map(&value).max().unwrap_or(0), (start + column.len()) as f64);
        match segments.last_mut() {
            Some(last) if last.2 == max_count => last.1 = end,
            _ => segments.push((start as f64, end, max_count)),
        }
    }
    segments
}

fn format_title(pressure: &Pressure) -> String {
    let name = printable(display_name(&pressure.demangled));
    // XML cannot represent U+FFFE and U+FFFF.
    let mut label: String =
        name.chars().filter(|character| !('\u{fffe}'..='\u{ffff}').contains(character)).take(MAX_NAME_CHARS).collect();
    label.extend((label.len() < name.len()).then_some('…'));
    format!("Live registers in {label}{}", pressure.gpu.as_ref().map(|gpu| format!(" on {gpu}")).unwrap_or_default())
}

fn draw_panel(panel: &Panel<'_>, pressure: &Pressure) -> DrawResult {
    let Some(peak) = pressure.instructions.get(pressure.peak_index) else { return Ok(()) };
    let (length, max_count) = (pressure.instructions.len() as f64, peak.vgprs + peak.agprs);
    let mut steps = pressure.occupancy_steps.iter().map(|step| step.vgprs);
    let step_above = steps.find(|vgprs| (max_count..=2 * max_count).contains(vgprs));
    let y_max = f64::from(step_above.unwrap_or(max_count).max(pressure.peak_sgprs).max(4)) * 1.12;
    let (chart_area, legend) = panel.split_vertically(PANEL_SIZE.1 - 30);
    let mut chart = ChartBuilder::on(&chart_area)
        .caption(format_title(pressure), (FONT, 20))
        .margin(12)
        .margin_right(130)
        .x_label_area_size(44)
        .y_label_area_size(52)
        .build_cartesian_2d(0.0..length, compute_y_min(pressure, y_max)..y_max)?;
    let to_index = |value: &f64| (value.fract() == 0.0 && *value >= 0.0).then_some(*value as usize);
    let line_at = |index: &f64| Some(pressure.instructions.get(to_index(index)?)?.line.to_string());
    chart
        .configure_mesh()
        .disable_mesh()
        .x_label_formatter(&|index| line_at(index).unwrap_or_default())
        .y_label_formatter(&|count| to_index(count).map(|count| count.to_string()).unwrap_or_default())
        .x_desc(if pressure.is_in_binary { "Instructions" } else { "Instructions, by their line in the assembly" })
        .y_desc("Registers")
        .label_style((FONT, 14))
        .draw()?;

    let mut entries = Vec::new();
    draw_loops(&mut chart, pressure, y_max, &mut entries)?;
    draw_thresholds(&chart, &chart_area, pressure, y_max)?;
    draw_counts(&mut chart, pressure, &mut entries)?;
    draw_spills(&mut chart, pressure, y_max, &mut entries)?;
    draw_peak(&mut chart, pressure, peak)?;
    entries.iter().zip((70..).step_by(150)).try_for_each(|(&(name, colour), x)| {
        legend.draw(&Rectangle::new([(x, 4), (x + 14, 18)], colour.filled()))?;
        legend.draw(&Text::new(name, (x + 20, 5), (FONT, 15)))
    })
}

/// The label and colour of each legend entry.
type LegendEntries = Vec<(&'static str, RGBAColor)>;

fn draw_loops(chart: &mut Chart<'_, '_>, pressure: &Pressure, y_max: f64, entries: &mut LegendEntries) -> DrawResult {
    let mut loops = compute_segments(pressure, |instruction| instruction.loop_depth.min(MAX_SHADED_DEPTH));
    loops.retain(|&(.., depth)| depth > 0);
    entries.extend(loops.first().map(|_| ("Loop", LOOP_SHADE)));
    let bottom = compute_y_min(pressure, y_max);
    let shade = |(start, end, depth)| {
        Rectangle::new([(start, bottom), (end, y_max)], BLACK.mix(LOOP_SHADE.3 * f64::from(depth)).filled())
    };
    chart.draw_series(loops.into_iter().map(shade)).map(drop)
}

/// Maps the VGPR count of each occupancy step, and of the spill cap, to its label.
fn collect_thresholds(pressure: &Pressure) -> BTreeMap<u32, String> {
    let cap = pressure.kernel.spill_cap.filter(|cap| cap.registers == Limit::Vgprs);
    let mut thresholds = BTreeMap::from_iter(cap.map(|cap| (cap.count, format!("{}: the cap", cap.count))));
    for step in &pressure.occupancy_steps {
        thresholds.insert(step.vgprs, format!("≤ {}: {}", step.vgprs, format_count(step.occupancy, "wave")));
    }
    thresholds
}

fn draw_thresholds(chart: &Chart<'_, '_>, area: &Panel<'_>, pressure: &Pressure, y_max: f64) -> DrawResult {
    let (end, (_, area_top)) = (pressure.instructions.len() as f64, area.get_base_pixel());
    let (style, mut last_label) = ((FONT, 14).into_font().color(&GREY).pos(Pos::new(HPos::Left, VPos::Center)), None);
    for (vgprs, label) in collect_thresholds(pressure).into_iter().rev().filter(|&(vgprs, _)| f64::from(vgprs) < y_max)
    {
        let height = f64::from(vgprs);
        chart.plotting_area().draw(&PathElement::new([(0.0, height), (end, height)], GREY.mix(0.4)))?;
        let (x, y) = chart.backend_coord(&(end, height));
        if last_label.is_none_or(|last| y - last >= 13) {
            area.draw(&Text::new(label, (x + 6, y - area_top), &style))?;
            last_label = Some(y);
        }
    }
    Ok(())
}

fn draw_counts(chart: &mut Chart<'_, '_>, pressure: &Pressure, entries: &mut LegendEntries) -> DrawResult {
    let mut draw = |name, colour: RGBColor, width, value: fn(&LiveAt) -> u32| {
        let segments = compute_segments(pressure, value).into_iter();
        let vertices = segments.flat_map(|(start, end, max_count)| [start, end].map(|x| (x, max_count.into())));
        entries.push((name, colour.into()));
        chart.draw_series(LineSeries::new(vertices, colour.stroke_width(width))).map(drop)
    };
    draw("SGPRs", COLOURS[2], 1, |live| live.sgprs)?;
    if pressure.peak_agprs > 0 {
        draw("AGPRs", COLOURS[3], 1, |live| live.agprs)?;
        draw("VGPRs", COLOURS[5], 1, |live| live.vgprs)?;
    }
    draw(if pressure.peak_agprs > 0 { "VGPRs + AGPRs" } else { "VGPRs" }, COLOURS[0], 2, |live| live.vgprs + live.agprs)
}

/// Returns the minimum of the y axis, which is negative if spill markers are drawn below the curves.
fn compute_y_min(pressure: &Pressure, y_max: f64) -> f64 {
    if pressure.spills.is_empty() { 0.0 } else { -0.085 * y_max }
}

/// Draws one row of ticks for spills and one for reloads, below y = 0.
fn draw_spills(chart: &mut Chart<'_, '_>, pressure: &Pressure, y_max: f64, entries: &mut LegendEntries) -> DrawResult {
    let width = compute_column_width(pressure);
    let rows = [("Spill", false, COLOURS[1], -0.04), ("Reload", true, COLOURS[4], -0.075)];
    for (name, is_reload, colour, y_offset) in rows {
        let spills = pressure.spills.iter().filter(|spill| spill.is_reload == is_reload);
        let mut columns: Vec<usize> = spills.map(|spill| spill.index / width * width).collect();
        columns.dedup();
        entries.extend(columns.first().map(|_| (name, colour.into())));
        let tick =
            |x: f64| PathElement::new([(x, y_max * y_offset), (x, y_max * (y_offset + 0.028))], colour.stroke_width(2));
        chart.draw_series(columns.into_iter().map(|column| tick(column as f64 + 0.5)))?;
    }
    Ok(())
}

fn draw_peak(chart: &mut Chart<'_, '_>, pressure: &Pressure, peak: &LiveAt) -> DrawResult {
    let location =
        format_location(pressure.peak_source.as_ref(), get_line_unit(pressure.is_in_binary), pressure.peak_line);
    let label = format!("{} at {}", format_vgprs(peak.vgprs, peak.agprs), printable(&location));
    let side = if 2 * pressure.peak_index < pressure.instructions.len() { HPos::Left } else { HPos::Right };
    let style = (FONT, 15).into_font().color(&BLACK).pos(Pos::new(side, VPos::Bottom));
    let point = EmptyElement::at((pressure.peak_index as f64 + 0.5, f64::from(peak.vgprs + peak.agprs)));
    chart.draw_series([point + Circle::new((0, 0), 4, BLACK.filled()) + Text::new(label, (0, -10), style)]).map(drop)
}
