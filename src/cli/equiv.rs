//! The `equiv` command, and the table of regions that it shares with `diff --formulas`.

use std::io;
use std::path::PathBuf;

use clap::Args;
use mcexpr::Domain;
use mcexpr::asm::parse_snippet;
use mcexpr::equiv::{Counterexample, Equivalence, Outcome, Region};
use mcexpr::kernel::{self, SweepRange};

use super::arguments::{AssemblyOptions, Format, FormatOption};
use super::console::{Console, Style};
use super::csv::CsvWriter;
use super::formatting::{format_count, format_range, join};
use super::table::Table;
use super::{CommandError, CommandResult, inputs};

/// The number of regions, or of items in a list, that text shows without `--all`.
const MAX_SHOWN_ITEMS: usize = 16;

#[derive(Args)]
#[command(after_help = "\
Examples:
  mcexpr equiv 'alignto(n, 8)/8' '(n+7)>>3' --over n=0..1000000
  mcexpr equiv 'occupancy(10, 4, 256, 8, 10, s, 24)' 'occupancy(10, 4, 256, 10, 800, 16, 16, s, 24)' --over s=1..108
  mcexpr equiv 'totalnumvgprs(k.num_agpr, k.num_vgpr)' 'max(k.num_agpr, k.num_vgpr)' --mcpu gfx908

Exits 0 if the expressions are equivalent, 1 if they differ, and 2 if that is undecided.")]
pub struct Equiv {
    /// An expression, or a line of compiler output that has one
    #[arg(allow_hyphen_values = true)]
    left: String,
    /// The expression to compare with LEFT
    #[arg(allow_hyphen_values = true)]
    right: String,
    /// A symbol and its inclusive range; a resource symbol defaults to the GPU's range
    #[arg(long, value_name = "NAME=LO..HI")]
    over: Vec<SweepRange>,
    /// Assembly whose target and definitions the expressions use
    #[arg(long = "in", value_name = "ASM")]
    assembly: Option<PathBuf>,
    /// The number of operator evaluations after which the search stops
    #[arg(long, value_name = "STEPS", default_value_t = Domain::DEFAULT_STEP_LIMIT)]
    limit: u64,
    /// Show every region, by symbol
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    format: FormatOption,
    #[command(flatten)]
    options: AssemblyOptions,
}

impl Equiv {
    pub fn run(self, out: &mut Console) -> CommandResult {
        let file = self.assembly.as_deref().map(inputs::open_source).transpose()?;
        let [left, right] = [&self.left, &self.right].map(|text| parse_snippet(text).map_err(CommandError::Input));
        let add_range = |domain: Domain, range: &SweepRange| domain.with(&range.name, range.from..=range.to);
        let domain = self.over.iter().fold(Domain::new().with_step_limit(self.limit), add_range);
        let result = kernel::equiv(&left?, &right?, file.as_ref(), &domain, &self.options.to_options());
        let result = result.map_err(CommandError::Input)?;
        match self.format.format {
            Format::Text => write_text(&result.value, self.all, out)?,
            Format::Json => result.write_json(&mut *out)?,
            Format::Csv => write_csv(&result.value, out)?,
        }
        (out.diagnostics, out.has_failed) = (result.diagnostics, result.value.is_equivalent != Some(true));
        if out.has_failed && !result.value.has_all_differences && result.value.is_equivalent.is_some() {
            out.add_note(|| "the regions are incomplete; narrow a range with --over, or raise --limit".to_owned());
        }
        Ok(())
    }
}

fn write_text(result: &Equivalence, shows_all: bool, out: &mut Console) -> io::Result<()> {
    let points = result.point_count.map_or("over 2^127 points".to_owned(), |count| format_count(count, "point"));
    match (result.is_equivalent, result.difference_count) {
        (Some(true), _) => out.write_styled_line(Style::Success, &format!("equivalent over {points}"))?,
        (Some(false), Some(count)) => {
            out.write_styled_line(Style::Error, &format!("different at {count} of {points}"))?
        }
        (Some(false), None) => out.write_styled_line(Style::Error, &format!("different at some of {points}"))?,
        (None, _) => out.write_notice(&format!("undecided over {points}"))?,
    }
    if !result.domain.is_empty() {
        let ranges = result.domain.iter().map(|(name, &[min, max])| format!("{name}={}", format_range(min, max)));
        out.write_dim(&format!("Domain: {}", format_list(ranges, shows_all)))?;
    }
    if !result.differences.is_empty() && !result.domain.is_empty() {
        write_regions(result, ["left", "right"], shows_all, 0, out)?;
    }
    let format_line = |found| format!("Counterexample: {}", format_counterexample(found));
    result.counterexample.iter().try_for_each(|found| out.write_line(&format_line(found)))
}

fn format_list(items: impl ExactSizeIterator<Item = String>, shows_all: bool) -> String {
    let shown_count = if shows_all { items.len() } else { MAX_SHOWN_ITEMS };
    let ellipsis = (items.len() > shown_count).then(|| "…".to_owned());
    join(items.take(shown_count).chain(ellipsis), ", ")
}

pub fn format_counterexample(found: &Counterexample) -> String {
    let point = if found.symbols.is_empty() { String::new() } else { format!(" at {found}") };
    format!("{} against {}{point}", found.left, found.right)
}

/// Writes the ranges in which `result` has differences, and a table of regions with a column for each of `side_names`.
pub fn write_regions(
    result: &Equivalence,
    side_names: [&str; 2],
    shows_all: bool,
    indent: usize,
    out: &mut Console,
) -> io::Result<()> {
    let max_count = if shows_all { usize::MAX } else { MAX_SHOWN_ITEMS };
    let narrowed = result.difference_ranges.iter().filter(|(name, ranges)| ranges[..] != [result.domain[*name]]);
    let conditions = Vec::from_iter(narrowed.map(|(name, ranges)| {
        format!("{name} is {}", format_list(ranges.iter().map(|&[min, max]| format_range(min, max)), shows_all))
    }));
    if !conditions.is_empty() {
        out.write_line(&format!("{:indent$}Only where {}", "", conditions.join(" and ")))?;
    }
    let uses_operands = !shows_all && (1..result.differences.len()).contains(&result.operand_differences.len());
    let regions = if uses_operands { &result.operand_differences } else { &result.differences };
    let Some(first) = regions.first() else { return Ok(()) };
    // A symbol that has its whole range in every region is irrelevant to the difference.
    let is_relevant =
        |name: &&String| regions.iter().any(|region| result.domain.get(*name) != region.ranges.get(*name));
    let names = Vec::from_iter(first.ranges.keys().filter(is_relevant));
    let value_titles = side_names.map(|name| format!(">{name}"));
    let mut table = Table::new(names.iter().copied().chain(&value_titles).map(String::as_str))
        .with_wide_names()
        .with_indent(indent + 2);
    for Region { ranges, left, right, .. } in regions.iter().take(max_count) {
        let cells = names.iter().map(|&name| format_range(ranges[name][0], ranges[name][1]));
        table.add_row(cells.chain([left.to_string(), right.to_string()]));
    }
    table.write(out)?;
    if regions.len() > max_count {
        let omitted = format_count(regions.len() - max_count, "more region");
        out.write_dim(&format!("{:indent$}  and {omitted}, which `--all` lists", ""))?;
    }
    for operand in result.operands.iter().filter(|operand| uses_operands && operand.name != operand.expr.to_string()) {
        out.write_dim(&format!("{:indent$}  {} = {}", "", operand.name, operand.expr))?;
    }
    Ok(())
}

fn write_csv(result: &Equivalence, out: &mut Console) -> io::Result<()> {
    let mut csv =
        CsvWriter::new(out, "region,symbol,from,to,left_min,left_max,left_error,right_min,right_max,right_error")?;
    for (index, region) in result.differences.iter().enumerate() {
        let ranges = region.ranges.iter().map(|(name, range)| (name.as_str(), range.map(Some)));
        for (name, range) in ranges.chain(region.ranges.is_empty().then_some(("", [None; 2]))) {
            csv.add_numbers([Some(index)])?.add_text(name)?.add_numbers(range)?;
            for bounds in [region.left, region.right].map(Outcome::to_bounds) {
                csv.add_numbers(bounds.map_or([None; 2], |bounds| bounds.map(Some)))?;
                csv.add_optional(&bounds.err().map(|error| error.to_string()))?;
            }
            csv.end_row()?;
        }
    }
    csv.finish()
}
