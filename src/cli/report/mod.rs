//! The `report` command.

mod cells;
mod csv;
mod markdown;
mod summary;
mod table;

use std::mem::ManuallyDrop;
use std::path::PathBuf;

use clap::Args;
use mcexpr::kernel::{self, Program, SortKey, WithDiagnostics};

use super::arguments::{ConfigOption, FormatWithMarkdown as Format, KernelOptions, Selection};
use super::console::Console;
use super::{CommandError, CommandResult, inputs};

#[derive(Args)]
#[command(after_help = "\
Examples:
  mcexpr report kernel.s
  mcexpr report libkernels.so --summary
  mcexpr report libkernels.so --mcpu gfx942
  mcexpr report ~/.triton/cache --sort occupancy
  mcexpr report kernel.s --bind helper.num_vgpr=64
  mcexpr report build --loops --format json > baseline.json")]
pub struct Report {
    /// Assembly, binaries or directories, or - for standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    config: ConfigOption,
    /// For each GPU, count the kernels at each occupancy, and list the worst
    #[arg(long, conflicts_with_all = ["sort", "functions"])]
    summary: bool,
    /// Sort by a metric, worst first, or by name
    #[arg(long, value_enum, value_name = "KEY", ignore_case = true)]
    sort: Option<SortKey>,
    /// Include non-kernel functions
    #[arg(long)]
    functions: bool,
    /// Add each kernel's loop counts to the JSON, so that diff can compare loops with a saved report
    #[arg(long, conflicts_with = "summary")]
    loops: bool,
    /// The output format; JSON and CSV are stable
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: Format,
    /// Do not truncate Markdown to the size limit of a GitHub comment
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    options: KernelOptions,
}

impl Report {
    pub fn run(self, out: &mut Console) -> CommandResult {
        if self.loops && self.format != Format::Json {
            return Err(CommandError::Usage(
                "--loops needs --format json; `mcexpr loops` prints loops as text".to_owned(),
            ));
        }
        let options = kernel::Options {
            functions: self.functions,
            loops: self.loops,
            ..self.selection.apply_to(self.options.to_options())
        };
        let program = inputs::load_program(&self.paths, self.config.apply_to(options)?);
        if self.summary {
            return self.write_summary(&program, out);
        }
        let write_batches = |batches: &mut dyn Iterator<Item = _>, out: &mut Console| match self.format {
            Format::Csv => csv::write(batches, out),
            _ => table::write(batches, out),
        };
        match (self.format, self.sort) {
            (Format::Json, None) => out.diagnostics = program.write_report(&mut *out)?,
            (Format::Text | Format::Csv, None) => {
                let WithDiagnostics { value, diagnostics } = program.stream_report(|rows| write_batches(rows, out));
                out.diagnostics = diagnostics;
                value?;
            }
            (format, key) => {
                let WithDiagnostics { value: report, diagnostics } = program.report();
                // The process exits next, and freeing the rows would take as long as printing them.
                let mut report = ManuallyDrop::new(report);
                key.into_iter().for_each(|key| report.sort(key));
                out.diagnostics = diagnostics.clone();
                match format {
                    Format::Markdown => markdown::write(&report.kernels, self.all, out)?,
                    Format::Json => report.write_json(&diagnostics, out)?,
                    _ => {
                        let rows = Some(std::mem::take(&mut report.kernels)).filter(|rows| !rows.is_empty());
                        write_batches(&mut rows.into_iter(), out)?
                    }
                }
            }
        }
        Ok(())
    }

    fn write_summary(&self, program: &Program, out: &mut Console) -> CommandResult {
        let WithDiagnostics { value: gpus, diagnostics } = program.summary();
        out.diagnostics = diagnostics;
        Ok(match self.format {
            Format::Text => summary::write_text(&gpus, out),
            Format::Markdown => summary::write_markdown(&gpus, self.all, out),
            Format::Json => out.write_json(|json| json.list("gpus", &gpus)),
            Format::Csv => summary::write_csv(&gpus, out),
        }?)
    }
}
