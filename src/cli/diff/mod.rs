//! The `diff` command.

mod explanation;
mod formulas;
mod summary;

use std::io;
use std::mem::ManuallyDrop;
use std::path::PathBuf;
use std::slice;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use mcexpr::kernel::{self, Change, DiffSide, FailOn, MetricChange, WithDiagnostics};

use super::arguments::{ConfigOption, FormatWithMarkdown as Format, KernelOptions, Selection};
use super::console::Console;
use super::csv::CsvWriter;
use super::{CommandError, CommandResult, inputs};

#[derive(Args)]
#[command(after_help = "\
Examples:
  mcexpr diff old.s new.s
  mcexpr diff old.s new.s --explain
  mcexpr diff baseline.json build --format markdown
  mcexpr diff baseline.json build --fail-on default,removed
  mcexpr diff --formulas llc-22.s llc-24.s

By default it exits 1 if occupancy fell, scratch, spills or loop overhead rose, a stack became dynamic or a launch
now fails, and 2 if that cannot be decided. With --formulas it exits 1 if a field is different.")]
pub struct Diff {
    /// Assembly, a binary, a directory, or a report saved with --format json
    old: PathBuf,
    /// The build to compare with OLD, in any of the same forms
    new: PathBuf,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    config: ConfigOption,
    /// The kinds of change that fail; default means occupancy, scratch, spills and loop-overhead
    #[arg(long, value_name = "KINDS", value_delimiter = ',', default_value = "default", ignore_case = true, value_parser = create_fail_on_parser())]
    fail_on: Vec<&'static [FailOn]>,
    /// Show the loops, classes, mnemonics and source lines that changed, for each regressed kernel or those of --kernel
    #[arg(long)]
    explain: bool,
    /// Compare the formula of each field of two assembly files, at every value of its resource symbols
    #[arg(long, conflicts_with_all = ["fail_on", "explain", "config", "link", "wg_size", "dynamic_lds"])]
    formulas: bool,
    /// Write one row per kernel or formula, without grouping or truncation
    #[arg(long)]
    all: bool,
    /// The output format; JSON and CSV are stable
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    options: KernelOptions,
}

fn create_fail_on_parser() -> impl TypedValueParser<Value = &'static [FailOn]> {
    PossibleValuesParser::new(FailOn::NAMES.map(|(name, _)| name))
        .try_map(|name| FailOn::from_name(&name).ok_or("no such kind"))
}

impl Diff {
    pub fn run(self, out: &mut Console) -> CommandResult {
        let options = self.config.apply_to(self.selection.apply_to(self.options.to_options()))?;
        if self.formulas {
            let (old, new) = (inputs::open_source(&self.old)?, inputs::open_source(&self.new)?);
            let WithDiagnostics { value: diff, diagnostics } = kernel::diff_formulas(&old, &new, &options);
            if diff.formulas.is_empty() && diff.identical_count == 0 {
                return Err(CommandError::Input(diagnostics));
            }
            (out.diagnostics, out.has_failed) = (diagnostics, diff.fails());
            return Ok(formulas::write_diff(&diff, self.format, self.all, out)?);
        }
        if self.explain && self.format == Format::Csv {
            return Err(CommandError::Usage("--explain needs --format text, markdown or json".to_owned()));
        }
        let read_report = |path| inputs::read_with_progress(slice::from_ref(path), options.clone(), DiffSide::read);
        let (old, new) = rayon::join(|| read_report(&self.old), || read_report(&self.new));
        // The process exits soon after, and freeing the programs would take as long as comparing them.
        let (old, new, fail_on) = (ManuallyDrop::new(old), ManuallyDrop::new(new), self.fail_on.concat());
        let WithDiagnostics { value: comparison, diagnostics } =
            if self.explain { old.explain_diff(&new, &fail_on) } else { old.diff(&new, &fail_on) };
        if comparison.changes.is_empty() && comparison.unchanged == 0 {
            return Err(CommandError::Input(diagnostics));
        }
        (out.diagnostics, out.has_failed) = (diagnostics, comparison.fails());
        if out.has_failed {
            let note = match self.explain {
                true => "`mcexpr explain` shows which function sets each metric of a kernel",
                false => "--explain shows the loops and source lines that changed",
            };
            out.add_note(|| note.to_owned());
        }
        match self.format {
            Format::Text => summary::write_text(&comparison, self.all, out)?,
            Format::Markdown => summary::write_markdown(&comparison, self.all, out)?,
            Format::Json => comparison.write_json(&out.diagnostics.clone(), out)?,
            Format::Csv => write_csv(&comparison.changes, out)?,
        }
        Ok(())
    }
}

fn write_csv(changes: &[Change], out: &mut Console) -> io::Result<()> {
    let header = "status,name,demangled,gpu,file,figure,old,new,target,line,old_name,is_trade,member,fails,num_warps,\
        num_stages,waves_per_eu,triton_variant,is_guess";
    let mut csv = CsvWriter::new(out, header)?;
    for change in changes {
        for MetricChange { metric, old, new, .. } in &change.metrics {
            csv.add_text(change.status.name())?.add_text(&change.name)?.add_text(&change.demangled)?;
            csv.add_optional(&change.gpu)?.add_text(&change.file)?;
            csv.add_text(metric.name())?.add_numbers([old.known(), new.known()])?;
            csv.add_optional(&change.target)?.add_line_number(change.line)?;
            csv.add_optional(&change.old_name)?
                .add_numbers([Some(change.is_trade_off)])?
                .add_optional(&change.member)?;
            csv.add_numbers([Some(change.fails)])?.add_triton_config(change.triton)?;
            csv.add_optional(&change.triton_variant)?.add_numbers([Some(change.is_heuristic_match)])?.end_row()?;
        }
    }
    csv.finish()
}
