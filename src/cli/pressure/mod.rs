//! The `pressure` command.

mod formatting;
mod listing;
mod plot;
mod register_map;
mod text;

use std::path::PathBuf;

use clap::Args;
use mcexpr::json::Json;
use mcexpr::kernel::pressure::{Detail, PressureAnalysis, Request};
use mcexpr::kernel::{self, WithDiagnostics};

use super::arguments::{FormatWithoutCsv as Format, KernelOptions, Selection};
use super::console::Console;
use super::{CommandError, CommandResult, inputs};
pub use formatting::get_line_unit;
pub use text::{describe_imprecision, write_summary};

#[derive(Args)]
#[command(after_help = "\
Examples:
  mcexpr pressure kernel.s
  mcexpr pressure kernel.s my_kernel --listing
  mcexpr pressure kernel.s --at 120..180
  mcexpr pressure kernel.hsaco my_kernel --plot pressure.svg

Compile with -gline-tables-only to see source lines.")]
pub struct Pressure {
    /// Assembly, the output of llvm-objdump -d, a binary, a directory, or - for standard input
    path: PathBuf,
    /// One kernel or function, mangled or not [default: all kernels]
    #[arg(value_name = "KERNEL")]
    name: Option<String>,
    /// Show the live and the free registers at these lines of assembly, with their symbols
    #[arg(long, value_name = "[FILE:]LINE[..LAST]", conflicts_with_all = ["listing", "registers", "plot"])]
    at: Option<mcexpr::asm::LineRange>,
    /// List each instruction with its live register counts
    #[arg(long)]
    listing: bool,
    /// Like --listing, and also list the live registers
    #[arg(long)]
    registers: bool,
    /// Plot the live register counts by instruction
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    /// Include non-kernel functions
    #[arg(long)]
    functions: bool,
    /// Do not truncate long lists
    #[arg(long)]
    all: bool,
    /// Disassemble binaries with this llvm-objdump instead of decoding them
    #[arg(long, value_name = "PROGRAM")]
    objdump: Option<PathBuf>,
    /// The output format; JSON is stable
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    options: KernelOptions,
}

impl Pressure {
    pub fn run(self, out: &mut Console) -> CommandResult {
        if let Some(lines) = &self.at {
            let program = inputs::load_program(&[self.path], self.selection.apply_to(self.options.to_options()));
            let WithDiagnostics { value: maps, diagnostics } = program.map_registers(lines, self.name.as_deref());
            out.diagnostics = diagnostics;
            return Ok(match self.format {
                Format::Json => out.write_json(|json| json.list("kernels", &maps)),
                Format::Text => register_map::write(&maps, out),
            }?);
        }
        self.plot.as_deref().map_or(Ok(()), super::svg::check_plot_path)?;
        let is_listed = self.listing || self.registers;
        let detail = match () {
            _ if self.registers => Detail::Registers,
            _ if self.listing || self.plot.is_some() => Detail::Counts,
            _ => Detail::None,
        };
        let request = Request { name: self.name, detail, objdump: self.objdump };
        let options =
            kernel::Options { functions: self.functions, ..self.selection.apply_to(self.options.to_options()) };
        let shows_file_names = self.path.is_dir();
        let load = |inputs, options: &_| PressureAnalysis::load(inputs, &request, options);
        // The process exits soon after, and freeing each function would take as long as printing it.
        let analysis = std::mem::ManuallyDrop::new(inputs::read_with_progress(&[self.path], options, load));
        let mut plotted = Vec::new();
        let WithDiagnostics { value: write_result, diagnostics } = analysis.stream(|kernels| {
            let kernels = kernels.map(|mut pressure| {
                if self.plot.is_some() && plotted.len() <= plot::MAX_PANELS {
                    plotted.push(pressure.clone());
                }
                if !is_listed {
                    (pressure.instructions, pressure.occupancy_steps) = Default::default();
                }
                pressure
            });
            match self.format {
                Format::Json => Json::new(&mut *out).list("kernels", kernels).map(Some),
                Format::Text => text::write(kernels, self.all, shows_file_names, out).map(|()| None),
            }
        });
        write_result?.map(|json| json.end_with(&diagnostics)).transpose()?;
        out.diagnostics = diagnostics;
        match (&self.plot, plotted.len()) {
            (None, _) => Ok(()),
            (_, 0) if out.diagnostics.has_errors() => Ok(()),
            (_, 0) => Err(CommandError::Usage("there is no kernel to plot".to_owned())),
            (Some(path), ..=plot::MAX_PANELS) => plot::write(path, &plotted),
            _ => Err(CommandError::Usage(format!("one plot takes at most {} kernels; name one", plot::MAX_PANELS))),
        }
    }
}
