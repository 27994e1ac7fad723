//! Colours, font and file output shared by all plots.

use std::io::{self, Read, Write};
use std::path::Path;

use mcexpr::asm::Source;
use plotters::coord::Shift;
use plotters::prelude::*;

use super::output_file::{replaces_file, write_file};
use super::{CommandError, CommandResult};

/// From the Okabe-Ito palette, which stays distinct under colour blindness.
pub const COLOURS: [RGBColor; 6] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
];
pub const FONT: &str = "sans-serif";

/// Returns true if the root element in `start`, the first bytes of a file, is `svg`.
fn is_svg(start: &str) -> bool {
    let mut text = start.trim_start();
    let markup = [("<?", "?>"), ("<!--", "-->"), ("<!DOCTYPE svg", ">")];
    while let Some((_, rest)) = markup.iter().find_map(|&(open, close)| text.strip_prefix(open)?.split_once(close)) {
        text = rest.trim_start();
    }
    text.starts_with("<svg")
}

/// Fails if `path` is a file with content other than SVG, as in `--plot *.s`.
pub fn check_plot_path(path: &Path) -> CommandResult {
    const PROLOG_BYTES: u64 = 4096;
    let mut start = Vec::new();
    let is_replaceable = !replaces_file(path)
        || Source::file(path)
            .and_then(|source| source.open())
            .and_then(|file| file.take(PROLOG_BYTES).read_to_end(&mut start))
            .is_ok_and(|length| length == 0 || is_svg(&String::from_utf8_lossy(&start)));
    let message = || format!("--plot replaces only an SVG file, and {} is not one", path.display());
    if is_replaceable { Ok(()) } else { Err(CommandError::Usage(message())) }
}

/// Calls `draw` on a white canvas of `size` pixels, and writes the result to `path`.
pub fn write_svg(path: &Path, size: (u32, u32), draw: impl FnOnce(&Panel<'_>) -> DrawResult) -> CommandResult {
    check_plot_path(path)?;
    let mut svg = String::new();
    let render = |canvas: Panel<'_>| canvas.fill(&WHITE).and_then(|()| draw(&canvas)).and_then(|()| canvas.present());
    render(SVGBackend::with_string(&mut svg, size).into_drawing_area()).map_err(io::Error::other)?;
    write_file(path, |file| file.write_all(svg.as_bytes()).map(|()| true))
}

pub type Panel<'s> = DrawingArea<SVGBackend<'s>, Shift>;
pub type DrawResult = Result<(), DrawingAreaErrorKind<io::Error>>;
