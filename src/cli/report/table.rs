//! Writes a report as a text table with footnotes.

use std::io;

use mcexpr::kernel::{Kernel, distinct_names};
use rayon::prelude::*;

use super::cells::{Legend, TITLES, format_cells};
use crate::cli::console::{Console, Style};
use crate::cli::formatting::NO_TARGET;
use crate::cli::table::{Table, WIDTH};

/// A wider "Next step" cell wraps to its own line, which preserves the width of the name column.
const MAX_NEXT_STEP_WIDTH: usize = 22;
/// The number of rows that one parallel task formats.
const ROWS_PER_TASK: usize = 512;

/// Writes nothing without `batches`. The rows under one heading must be in one batch.
pub fn write(batches: &mut dyn Iterator<Item = Vec<Kernel>>, out: &mut Console) -> io::Result<()> {
    let (mut table, mut legend) = (None, Legend::default());
    for kernels in batches {
        add_rows(table.get_or_insert_with(|| create_table(TITLES[0])), &kernels, &mut legend, out);
        // Freeing the rows takes as long as formatting them.
        if kernels.len() > ROWS_PER_TASK {
            rayon::spawn(move || drop(kernels));
        }
    }
    table.iter().try_for_each(|table| table.write(out))?;
    write_legend(&legend, out)
}

pub fn write_legend(legend: &Legend, out: &mut Console) -> io::Result<()> {
    let notes = legend.collect_footnotes();
    if !notes.is_empty() {
        out.write_line("")?;
    }
    notes.iter().try_for_each(|note| out.write_dim(note))
}

pub fn write_rows(kernels: &[Kernel], title: &str, legend: &mut Legend, out: &mut Console) -> io::Result<()> {
    let mut table = create_table(title);
    add_rows(&mut table, kernels, legend, out);
    table.write(out)
}

fn create_table(title: &str) -> Table {
    Table::new([title].into_iter().chain(TITLES.into_iter().skip(1))).with_max_last_width(MAX_NEXT_STEP_WIDTH)
}

fn add_rows(table: &mut Table, kernels: &[Kernel], legend: &mut Legend, out: &Console) {
    kernels.iter().for_each(|kernel| legend.add_kernel(kernel));
    let (names, legend) = (format_unique_names(kernels, out), &*legend);
    let format_block = |first: usize| {
        let mut rows = Table::default();
        for (index, kernel) in kernels.iter().enumerate().skip(first).take(ROWS_PER_TASK) {
            if kernels[..index].last().map(get_group_key) != Some(get_group_key(kernel)) {
                rows.add_span(Style::Heading, format_heading(kernel));
            }
            rows.add_row(format_cells(kernel, names[index].clone(), legend));
            if let Some(cap) = kernel.spill_cap {
                rows.add_span(Style::Warning, format!("    spills: {cap}"));
            }
            if let Some(size) = kernel.max_launch_size() {
                rows.add_span(Style::Warning, format!("    launches only up to {size} threads"));
            }
            if !kernel.waiting_for.is_empty() {
                rows.add_span(Style::Warning, format!("    waits for {}", kernel.waiting_for.join(", ")));
            }
        }
        rows
    };
    let blocks: Vec<Table> = if kernels.len() > ROWS_PER_TASK {
        (0..kernels.len()).into_par_iter().step_by(ROWS_PER_TASK).map(format_block).collect()
    } else {
        vec![format_block(0)]
    };
    blocks.into_iter().for_each(|rows| table.append(rows));
}

fn get_group_key(kernel: &Kernel) -> (&str, Option<&str>, Option<&str>) {
    (&kernel.file, kernel.member.as_deref(), kernel.target_or_gpu())
}

/// Returns the Triton specialization of `kernel` with a leading space, or an empty string.
pub(super) fn format_variant(kernel: &Kernel) -> String {
    kernel.triton_variant.as_ref().map(|variant| format!(" {variant}")).unwrap_or_default()
}

fn format_heading(kernel: &Kernel) -> String {
    let (file, member, target) = get_group_key(kernel);
    let target = target.unwrap_or(NO_TARGET);
    // The name of a bundle entry usually ends with `target`.
    match member.map(|member| member.strip_suffix(target).unwrap_or(member).trim_end_matches('/')) {
        // Triton's directory names are hashes, so the heading starts with the configuration instead.
        _ if kernel.triton.num_warps.is_some() => {
            format!("{}{} ({target}, {file})", kernel.triton, format_variant(kernel))
        }
        None | Some("") => format!("{file} ({target})"),
        Some(member) => format!("{file} ({member}, {target})"),
    }
}

/// Returns names that are unique under each heading. Colliding names are restored to full length and, if they still
/// collide, get their line number.
fn format_unique_names(kernels: &[Kernel], out: &Console) -> Vec<String> {
    let full_names = distinct_names(
        kernels.iter().map(|kernel| (get_group_key(kernel), kernel.name.as_str(), kernel.demangled.as_str())),
    );
    let mut names: Vec<String> = full_names.iter().map(|name| out.truncate_text(name, WIDTH - 3)).collect();
    for with_line in [false, true] {
        let mut counts = foldhash::HashMap::<_, u32>::with_capacity_and_hasher(kernels.len(), Default::default());
        for (kernel, name) in kernels.iter().zip(&names) {
            *counts.entry((get_group_key(kernel), name)).or_default() += 1;
        }
        if counts.len() == kernels.len() {
            break;
        }
        let duplicates: Vec<usize> =
            (0..kernels.len()).filter(|&index| counts[&(get_group_key(&kernels[index]), &names[index])] > 1).collect();
        for index in duplicates {
            let name = full_names[index];
            names[index] = if with_line { format!("{name} (line {})", kernels[index].line) } else { name.to_owned() };
        }
    }
    names
}
