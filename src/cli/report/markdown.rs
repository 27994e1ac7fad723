//! Writes a report as a Markdown table.

use std::io;

use mcexpr::kernel::{Kernel, distinct_names};

use super::cells::{Legend, TITLES, format_cells};
use crate::cli::console::Console;
use crate::cli::formatting::{format_count, format_kernel, join};
use crate::cli::markdown::{Markdown, format_code, format_message};

pub fn write(kernels: &[Kernel], shows_all: bool, out: &mut Console) -> io::Result<()> {
    let spilling_count = kernels.iter().filter(|kernel| kernel.spills()).count();
    let headline = format!("**{}**, {spilling_count} known to spill", format_count(kernels.len(), "kernel"));
    let (mut markdown, mut legend) = (Markdown::new(&headline, &out.diagnostics, shows_all), Legend::default());
    add_table(kernels, &mut legend, &mut markdown);
    markdown.finish(&legend.collect_footnotes(), out)
}

/// Omits columns whose cells are all empty.
pub fn add_table(kernels: &[Kernel], legend: &mut Legend, markdown: &mut Markdown) {
    kernels.iter().for_each(|kernel| legend.add_kernel(kernel));
    let names = distinct_names(kernels.iter().map(|row| (row.target_or_gpu(), &*row.name, &*row.demangled)));
    let format_row = |(kernel, name): (&Kernel, &str)| {
        let name = format_kernel(name, kernel.triton) + &super::table::format_variant(kernel);
        let mut row = Vec::from(format_cells(kernel, name, legend).map(|cell| cell.text));
        row[0] = format_code(&row[0]);
        let remarks = [
            row.pop().filter(|step| !step.is_empty()),
            kernel.spill_cap.map(|cap| format_message(&format!("spills: {cap}"))),
            kernel.max_launch_size().map(|size| format!("launches only up to {size} threads")),
            kernel.waiting_for.first().map(|_| format!("waits for {}", format_code(&kernel.waiting_for.join(", ")))),
        ];
        row.push(join(remarks.into_iter().flatten(), "; "));
        row.extend([format_code(kernel.target_or_gpu().unwrap_or_default()), format_code(&kernel.format_location())]);
        row
    };
    let rows = Vec::from_iter(kernels.iter().zip(names).map(format_row));
    let titles = TITLES.into_iter().chain(["GPU", "File"]).enumerate();
    let (columns, titles): (Vec<usize>, Vec<&str>) =
        titles.filter(|&(column, _)| rows.iter().any(|row| !row[column].is_empty())).unzip();
    markdown.start_table(titles);
    for mut row in rows {
        markdown.add_row(columns.iter().map(|&column| std::mem::take(&mut row[column])), (1, "kernels"));
    }
}
