//! The SVG of `occupancy --plot`: occupancy against each resource, with the other resources fixed.

use std::path::Path;

use mcexpr::target::{Demand, Target, WorkgroupSizes};
use plotters::prelude::*;

use crate::cli::CommandResult;
use crate::cli::formatting::join;
use crate::cli::svg::{COLOURS, DrawResult, FONT, Panel, write_svg};

struct Axis {
    title: &'static str,
    /// The divisor that converts a resource amount to the axis unit.
    unit: u32,
    max_value: fn(&Target) -> u32,
    get_value: fn(&Demand) -> u32,
    with_value: fn(Demand, u32) -> Demand,
}

const AXES: [Axis; 3] = [
    Axis {
        title: "VGPRs",
        unit: 1,
        max_value: Target::addressable_vgprs,
        get_value: |demand| demand.vgprs,
        with_value: |demand, vgprs| Demand { vgprs, ..demand },
    },
    Axis {
        title: "LDS per workgroup (KiB)",
        unit: 1024,
        max_value: Target::max_lds,
        get_value: |demand| demand.lds,
        with_value: |demand, lds| Demand { lds, ..demand },
    },
    Axis {
        title: "Workgroup size",
        unit: 1,
        max_value: |_| WorkgroupSizes::LIMIT,
        get_value: |demand| demand.workgroup.largest(),
        with_value: |demand, size| Demand { workgroup: WorkgroupSizes::exactly(size), ..demand },
    },
];

pub fn write(path: &Path, cases: &[(Target, Demand)]) -> CommandResult {
    let title =
        format!("Occupancy on {}; the dots mark this kernel", join(cases.iter().map(|case| case.0.gpu.name()), ", "));
    write_svg(path, (1200, 400), |canvas| {
        let panels = canvas.titled(&title, (FONT, 20))?.split_evenly((1, AXES.len()));
        panels.iter().zip(&AXES).try_for_each(|(panel, axis)| draw_panel(panel, axis, cases))
    })
}

fn draw_panel(panel: &Panel<'_>, axis: &Axis, cases: &[(Target, Demand)]) -> DrawResult {
    let max_value = cases.iter().map(|(target, _)| (axis.max_value)(target)).max().unwrap_or(1);
    let max_waves = cases.iter().map(|(target, _)| target.gpu.max_waves()).max().unwrap_or(1);
    // Hardware limits are powers of two, so the ticks are eighths of `max_value` instead of decimal steps.
    let ticks = (0..=8).map(|eighth| max_value / 8 * eighth).collect();
    let mut chart = ChartBuilder::on(panel)
        .margin(14)
        .x_label_area_size(44)
        .y_label_area_size(44)
        .build_cartesian_2d((0..max_value).with_key_points(ticks), 0..max_waves + 1)?;
    let format_tick = |amount: &u32| (amount / axis.unit).to_string();
    chart
        .configure_mesh()
        .x_label_formatter(&format_tick)
        .x_desc(axis.title)
        .y_desc("Waves per EU")
        .label_style((FONT, 14))
        .light_line_style(TRANSPARENT)
        .bold_line_style(BLACK.mix(0.08))
        .draw()?;

    for ((target, demand), colour) in cases.iter().zip(COLOURS.into_iter().cycle()) {
        let waves_at = |amount| target.occupancy(&(axis.with_value)(*demand, amount)).waves;
        // Two vertices at each change of occupancy produce a step plot.
        let mut vertices = vec![(0, waves_at(1))];
        let limit = (axis.max_value)(target);
        for amount in (1..=limit).filter(|&amount| amount == limit || waves_at(amount) != waves_at(amount + 1)) {
            vertices.extend([amount, (amount + 1).min(limit)].map(|side| (amount, waves_at(side))));
        }
        let line = chart.draw_series(LineSeries::new(vertices, colour.stroke_width(2)))?;
        line.label(target.gpu.name())
            .legend(move |(x, y)| PathElement::new([(x, y), (x + 18, y)], colour.stroke_width(2)));
        let value = (axis.get_value)(demand).min(max_value);
        chart.draw_series([Circle::new((value, waves_at(value)), 5, colour.filled())])?;
    }
    if cases.len() > 1 && axis.title == AXES[0].title {
        let mut legend = chart.configure_series_labels();
        legend.position(SeriesLabelPosition::UpperRight).background_style(WHITE).label_font((FONT, 14)).draw()?;
    }
    Ok(())
}
