//! The `sweep` command.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use mcexpr::asm::parse_snippet;
use mcexpr::json::Json;
use mcexpr::kernel::{self, Condition, Run, SweepRange};

use super::arguments::{Format, FormatOption, KernelOptions};
use super::console::{Console, Style};
use super::csv::CsvWriter;
use super::formatting::{format_range, join};
use super::table::{Cell, Table};
use super::{CommandError, CommandResult, inputs};

/// Above this count, runs are streamed without column alignment.
const MAX_TABLE_ROWS: usize = 1000;
const MAX_BAR_WIDTH: i128 = 40;

#[derive(Args)]
#[command(after_help = "\
Examples:
  mcexpr sweep 'occupancy(10, 4, 256, 8, 10, 22, v)' --over v=1..256
  mcexpr sweep 'occupancy(10, 4, 256, 8, 10, s, v)' --over s=1..108 --over v=1..64
  mcexpr sweep --in kernel.s --kernel my_kernel --over helper.num_vgpr=1..256 --want '>=6'

Exits 1 if a value is unknown. With --want, exits 1 if no point meets it, and 2 if that is not known.")]
pub struct Sweep {
    /// The expression to sweep
    #[arg(value_name = "EXPR", required_unless_present = "kernel", conflicts_with = "kernel")]
    expression: Option<String>,
    /// Sweep this kernel's occupancy
    #[arg(long, value_name = "NAME", requires = "assembly")]
    kernel: Option<String>,
    /// A symbol to vary, and its inclusive range; with several, the last varies fastest
    #[arg(long, value_name = "NAME=LO..HI", required = true)]
    over: Vec<SweepRange>,
    /// The assembly that defines the symbols or the kernel
    #[arg(long = "in", value_name = "ASM")]
    assembly: Option<PathBuf>,
    /// Show only the ranges whose value meets a condition, such as '>=6'
    #[arg(long, value_name = "CONDITION", allow_hyphen_values = true)]
    want: Option<Condition>,
    #[command(flatten)]
    format: FormatOption,
    #[command(flatten)]
    options: KernelOptions,
}

impl Sweep {
    pub fn run(self, out: &mut Console) -> CommandResult {
        let (file, options) =
            (self.assembly.as_deref().map(inputs::open_source).transpose()?, self.options.to_options());
        let expression = self.expression.as_deref().unwrap_or_default();
        let result = match (&self.kernel, &file, &self.over[..]) {
            (Some(name), Some(file), ranges) => kernel::Sweep::from_kernel(name, file, ranges, &options),
            (.., [range]) => kernel::Sweep::of_expression(expression, file.as_ref(), range, &options.asm),
            (.., ranges) => parse_snippet(expression)
                .and_then(|expr| kernel::Sweep::from_expr(&expr, file.as_ref(), ranges, &options.asm)),
        };
        let names = Vec::from_iter(self.over.iter().map(|range| range.name.as_str()));
        let lists_ranges = self.want.is_some() && names.len() == 1;
        let mut sweep = result.map_err(CommandError::Input)?;
        let (mut has_unknown, mut ranges) = (false, Vec::<[i64; 2]>::new());
        let runs = sweep.by_ref().inspect(|run| has_unknown |= run.value.is_none());
        let runs = runs.filter(|run| self.want.is_none_or(|want| want.collect_match(run, &mut ranges)));
        match self.format.format {
            Format::Text => {
                write_text(runs, &names, if self.kernel.is_some() { ">waves" } else { ">value" }, out)?;
                if self.want.is_some() && if ranges.is_empty() { !has_unknown } else { lists_ranges } {
                    let list = join(ranges.iter().map(|&[from, to]| format_range(from, to)), ", ");
                    let extent =
                        if list.is_empty() { "nowhere in this range".to_owned() } else { format!("in {list}") };
                    out.write_line(&format!("The condition holds for {} {extent}", names.join(" and ")))?;
                }
            }
            Format::Json => {
                let json = Json::new(&mut *out).list("runs", runs)?;
                if lists_ranges { json.list("ranges", &ranges)? } else { json }.end_with(&sweep.diagnostics)?;
            }
            Format::Csv => {
                let outer_columns = join((1..names.len()).map(|number| format!("from_{number},to_{number},")), "");
                let mut csv = CsvWriter::new(out, &format!("{outer_columns}from,to,value"))?;
                for run in runs {
                    csv.add_numbers(list_ranges(&run).flatten().map(Some))?.add_numbers([run.value])?.end_row()?;
                }
                csv.finish()?;
            }
        }
        out.diagnostics = sweep.diagnostics;
        const UNKNOWN_POINTS: &str = "some points have unknown values; `eval` or `report` shows the unresolved symbols";
        let is_unmet = self.want.is_some() && ranges.is_empty();
        out.has_failed = if self.want.is_some() { is_unmet } else { has_unknown };
        if out.diagnostics.has_errors() {
            return Ok(());
        } else if is_unmet && has_unknown {
            return Err(CommandError::Usage(format!("cannot decide --want: {UNKNOWN_POINTS}")));
        } else if has_unknown {
            out.add_note(|| UNKNOWN_POINTS.to_owned());
        } else if is_unmet && self.kernel.is_some() {
            out.add_note(|| "another resource or function also limits occupancy; `explain` shows which".to_owned());
        }
        Ok(())
    }
}

/// The range of each symbol in `run`, in the order of `--over`.
fn list_ranges(run: &Run) -> impl Iterator<Item = [i64; 2]> {
    run.outer_ranges.iter().copied().chain([[run.from, run.to]])
}

fn format_value(run: &Run) -> String {
    run.value.map_or_else(|| if run.error.is_some() { "error" } else { "?" }.to_owned(), |value| value.to_string())
}

fn write_text(mut runs: impl Iterator<Item = Run>, names: &[&str], title: &str, out: &mut Console) -> io::Result<()> {
    let buffered: Vec<Run> = runs.by_ref().take(MAX_TABLE_ROWS + 1).collect();
    if buffered.len() > MAX_TABLE_ROWS {
        let write_run = |run: Run| {
            run.outer_ranges.iter().try_for_each(|&[from, to]| write!(out, "{}  ", format_range(from, to)))?;
            writeln!(out, "{}  {}", format_range(run.from, run.to), format_value(&run))
        };
        return buffered.into_iter().chain(runs).try_for_each(write_run);
    }
    let values = || buffered.iter().filter_map(|run| run.value).map(i128::from).chain([0]);
    let (low, high) = (values().min().unwrap_or(0), values().max().unwrap_or(0));
    let mut table = Table::new(names.iter().copied().chain([title, ""]));
    for run in &buffered {
        // The bars form a horizontal step chart.
        let value = run.value.filter(|_| out.is_terminal);
        let length = value.map_or(0, |value| (i128::from(value) - low) * MAX_BAR_WIDTH / (high - low).max(1));
        let bar = Cell::styled(Style::Dim, "█".repeat(length as usize));
        let ranges = list_ranges(run).map(|[from, to]| format_range(from, to).into());
        table.add_row(ranges.chain([format_value(run).into(), bar]));
    }
    if buffered.is_empty() { Ok(()) } else { table.write(out) }
}
