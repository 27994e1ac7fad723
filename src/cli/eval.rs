//! The `eval` command, and the description of unknown values that it shares with `symbols`.

use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use clap::Args;
use mcexpr::asm::{self, AtLine, EvalResult, Evaluation, Source, SourceLocation, ValueRecord, Visit, Visits};
use mcexpr::kernel::Interval;
use mcexpr::{ResolveError, Trace, Value, printable};
use serde::Serialize;

use super::arguments::{AssemblyOptions, Format, FormatOption};
use super::console::{Console, Style};
use super::csv::{CsvWriter, VALUE_COLUMNS};
use super::formatting::join;
use super::{CommandError, CommandResult, inputs};

/// The time after which `--at` without an expression reports that it is blocked on standard input.
const STDIN_NOTE_DELAY: Duration = Duration::from_secs(2);

// The input options of `eval` and `print`.
#[derive(Args)]
pub struct ExpressionInput {
    /// Expressions; without these or --file, lines are read from standard input
    #[arg(value_name = "EXPR")]
    pub expressions: Vec<String>,
    /// A file with an expression or an assignment on each line
    #[arg(short = 'f', long = "file", value_name = "LIST")]
    list: Option<PathBuf>,
}

impl ExpressionInput {
    pub fn open_list(&self) -> Result<Option<Source>, CommandError> {
        for text in &self.expressions {
            let mut line_count = 0;
            if !asm::read_list(&Source::text("", text), |_| line_count += 1).has_errors() && line_count == 0 {
                return Err(CommandError::Usage(format!("`{}` contains no expression", text.trim())));
            }
        }
        let path = self.list.as_deref().or(self.expressions.is_empty().then_some(Path::new("-")));
        Ok(path.map(inputs::open_source).transpose()?)
    }

    /// Returns `None` if standard input is a terminal or is empty. An idle pipe cannot be distinguished from a slow
    /// writer of expressions, so it gets a note and no timeout.
    fn open_optional_stdin(&self) -> Result<Option<Source>, CommandError> {
        if io::stdin().is_terminal() {
            return Ok(None);
        }
        let (sender, receiver) = mpsc::channel::<()>();
        // The note is optional, so a failure to start its thread is ignored.
        let _ = std::thread::Builder::new().spawn(move || {
            if receiver.recv_timeout(STDIN_NOTE_DELAY) == Err(RecvTimeoutError::Timeout) {
                let hint = "to evaluate the line's operands, add `< /dev/null`";
                let _ = writeln!(io::stderr(), "note: reading expressions from standard input; {hint}");
            }
        });
        let list = self.open_list();
        drop(sender);
        let is_empty =
            |list: &Source| list.open().is_ok_and(|mut text| text.read(&mut [0]).is_ok_and(|count| count == 0));
        Ok(list?.filter(|list| !is_empty(list)))
    }
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  mcexpr eval 'occupancy(10, 4, 256, 8, 10, 22, 70)'
  mcexpr eval 'max(40, f.num_vgpr, 8)' --bind f.num_vgpr=64
  mcexpr eval k.num_vgpr --in kernel.s
  mcexpr eval 'v[vgprValuC+4]' --in kernel.s --at 5210
  mcexpr eval --in kernel.s --at 5210
  mcexpr eval --trace k.num_vgpr --in kernel.s

Exits 1 if the value of an expression is unknown.")]
pub struct Eval {
    #[command(flatten)]
    input: ExpressionInput,
    /// Assembly whose symbols the expressions may use
    #[arg(long = "in", value_name = "ASM")]
    assembly: Option<PathBuf>,
    /// Use the symbol values at the start of this line, each time it is processed; without an expression,
    /// evaluate the line's own operands
    #[arg(long, value_name = "[FILE:]LINE", requires = "assembly")]
    at: Option<AtLine>,
    /// Show the value of each node, the deciding operands, and the definitions of symbols
    #[arg(long, conflicts_with = "at")]
    trace: bool,
    #[command(flatten)]
    format: FormatOption,
    #[command(flatten)]
    options: AssemblyOptions,
}

/// If `result` has operands, they replace `expr` in the record.
fn to_record(result: EvalResult) -> ValueRecord {
    let mut record = ValueRecord::from(result.value);
    record.expr = result.operands.or(record.expr);
    record
}

/// Returns the reason for `unknown`, with its bounds if they are nontrivial.
pub fn describe_unknown(unknown: &mcexpr::expr::Unknown) -> String {
    let (min, max) = unknown.telling_bounds();
    let range = Interval { min, max };
    let reason = &unknown.reason;
    if range == Interval::default() { reason.to_string() } else { format!("is {range}, and {reason}") }
}

/// A result and, with `--at`, the visit of the line that produced it.
type ResultRow<'v> = (EvalResult, Option<&'v Visit>);

#[derive(Serialize)]
pub struct VisitRecord<'v, T> {
    #[serde(flatten)]
    value: T,
    #[serde(flatten)]
    location: &'v SourceLocation,
    #[serde(rename = "trail")]
    expansion_stack: &'v [SourceLocation],
}

impl<'v, T> VisitRecord<'v, T> {
    pub fn new(value: T, Visit { location, expansion_stack, .. }: &'v Visit) -> VisitRecord<'v, T> {
        VisitRecord { value, location, expansion_stack }
    }
}

/// The line, and the calls that led to it.
pub fn format_visit(visit: &Visit) -> String {
    join(std::iter::once(&visit.location).chain(&visit.expansion_stack), " <- ")
}

/// Adds the columns `file`, `line` and `trail`.
pub fn add_visit_columns(csv: &mut CsvWriter<'_>, Visit { location, expansion_stack, .. }: &Visit) -> io::Result<()> {
    csv.add_text(&location.file)?.add_numbers([Some(location.line)])?.add_text(&join(expansion_stack, " <- ")).map(drop)
}

impl Eval {
    pub fn run(self, out: &mut Console) -> CommandResult {
        let file = self.assembly.as_deref().map(inputs::open_source).transpose()?;
        let may_use_line = self.at.is_some() && self.input.expressions.is_empty() && self.input.list.is_none();
        let list = if may_use_line { self.input.open_optional_stdin()? } else { self.input.open_list()? };
        let expressions: Vec<&str> = self.input.expressions.iter().map(String::as_str).collect();
        let options = self.options.to_options();
        if let Some((file, at)) = file.as_ref().zip(self.at.as_ref()) {
            let Visits { visits, diagnostics, .. } = match may_use_line && list.is_none() {
                true => asm::evaluate_operands_at(file, at, &options),
                false => asm::evaluate_at(file, at, &expressions, list.as_ref(), &options),
            };
            out.diagnostics = diagnostics;
            let rows =
                visits.iter().flat_map(|visit| visit.answers.iter().map(move |result| (result.clone(), Some(visit))));
            return Ok(self.write_results(rows, visits.len() > 1, out)?);
        }
        if self.trace {
            return self.write_trace(asm::trace(file.as_ref(), &expressions, list.as_ref(), &options), out);
        }
        let mut evaluation = asm::evaluate(file.as_ref(), &expressions, list.as_ref(), &options);
        out.diagnostics = std::mem::take(&mut evaluation.diagnostics);
        Ok(self.write_results(evaluation.detailed_results().map(|result| (result, None)), false, out)?)
    }

    fn write_trace(&self, (mut evaluation, trace): (Evaluation, Trace), out: &mut Console) -> CommandResult {
        out.diagnostics = std::mem::take(&mut evaluation.diagnostics);
        out.has_failed = evaluation.results().any(|value| matches!(value, Ok(Value::Unknown(_))));
        match self.format.format {
            Format::Text => {
                trace.to_string().lines().try_for_each(|line| out.write_line(line))?;
                evaluation.results().zip(1..).for_each(|(value, number)| add_unknown_note(&value, number, out));
            }
            Format::Json => out.write_json(|json| {
                let json = json.list("results", evaluation.detailed_results().map(to_record))?;
                json.field("roots", &trace.roots)?.list("nodes", &trace.nodes)
            })?,
            Format::Csv => return Err(CommandError::Usage("--trace has no CSV; use --format json".to_owned())),
        }
        Ok(())
    }

    fn write_results<'v>(
        &self,
        rows: impl Iterator<Item = ResultRow<'v>>,
        shows_calls: bool,
        out: &mut Console,
    ) -> io::Result<()> {
        let mut has_unknown = false;
        let rows = rows.inspect(|(result, _)| has_unknown |= matches!(result.value, Ok(Value::Unknown(_))));
        match (self.format.format, &self.at) {
            (Format::Text, _) => write_text(rows, shows_calls, out)?,
            (Format::Json, None) => out.write_json(|json| json.list("results", rows.map(|row| to_record(row.0))))?,
            (Format::Json, Some(_)) => {
                let create_record = |(result, visit): ResultRow<'v>| Some(VisitRecord::new(to_record(result), visit?));
                out.write_json(|json| json.list("results", rows.filter_map(create_record)))?
            }
            (Format::Csv, at) => {
                let location_columns = if at.is_some() { ",file,line,trail" } else { "" };
                let mut csv = CsvWriter::new(out, &format!("{VALUE_COLUMNS}{location_columns}"))?;
                for (result, visit) in rows {
                    let is_operands = result.operands.is_some();
                    csv.add_value(&to_record(result), is_operands)?;
                    visit.map(|visit| add_visit_columns(&mut csv, visit)).transpose()?;
                    csv.end_row()?;
                }
                csv.finish()?;
            }
        }
        out.has_failed = has_unknown;
        Ok(())
    }
}

/// Adds a note if `value`, the result of the expression with the 1-based `number`, is unknown.
fn add_unknown_note(value: &Result<Value, ResolveError>, number: usize, out: &mut Console) {
    if let Ok(Value::Unknown(unknown)) = value {
        let hint = if unknown.reason.needs_gpu { "; pass --mcpu" } else { "" };
        out.add_note(|| format!("expression {number} {}{hint}", describe_unknown(unknown)));
    }
}

fn write_text<'v>(rows: impl Iterator<Item = ResultRow<'v>>, shows_calls: bool, out: &mut Console) -> io::Result<()> {
    for (index, (EvalResult { value, operands, .. }, visit)) in rows.enumerate() {
        add_unknown_note(&value, 1 + visit.map_or(index, |visit| index % visit.answers.len()), out);
        let Ok(value) = value else { continue };
        match (operands, value) {
            (None, Value::Known(value)) => out.write_all(itoa::Buffer::new().format(value).as_bytes())?,
            (operands, value) => out.write_all(printable(&operands.unwrap_or_else(|| value.to_string())).as_bytes())?,
        }
        if let Some(chain) = visit.filter(|_| shows_calls).map(format_visit) {
            out.write_styled(Style::Dim, &printable(&format!(" ; {chain}")))?;
        }
        out.write_all(b"\n")?;
    }
    Ok(())
}
