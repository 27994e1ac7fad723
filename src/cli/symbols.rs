//! The `symbols` command.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use mcexpr::asm::{self, AtLine, Symbol, Unit, Visit, Visits};
use mcexpr::expr::Name;
use mcexpr::{Value, printable, text_of};
use rayon::prelude::*;
use regex::bytes::Regex;

use super::arguments::{AssemblyOptions, Format, FormatOption};
use super::console::Console;
use super::csv::{CsvWriter, VALUE_COLUMNS};
use super::eval::{VisitRecord, add_visit_columns, describe_unknown, format_visit};
use super::{CommandResult, inputs};

#[derive(Clone, Copy, ValueEnum)]
enum SortOrder {
    /// By first assignment
    File,
    Name,
    /// By ascending value, as in a register map
    Value,
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  mcexpr symbols kernel.s num_vgpr
  mcexpr symbols kernel.s '^v_' --sort value --at 5210
  mcexpr symbols kernel.s --bind amdgpu.max_num_vgpr=64 --format json")]
pub struct Symbols {
    /// The assembly file, or - for standard input
    #[arg(value_name = "ASM")]
    path: PathBuf,
    /// Only symbols whose name matches
    #[arg(value_name = "REGEX")]
    pattern: Option<Regex>,
    /// List the values at the start of this line, each time it is processed
    #[arg(long, value_name = "[FILE:]LINE")]
    at: Option<AtLine>,
    /// The order of the symbols
    #[arg(long, value_enum, default_value = "file", ignore_case = true)]
    sort: SortOrder,
    #[command(flatten)]
    format: FormatOption,
    #[command(flatten)]
    options: AssemblyOptions,
}

impl Symbols {
    /// Returns a function from a rank in the sort order to the symbol, or to `None` if `pattern` does not match it.
    fn create_lookup(&self, unit: &Unit) -> impl Fn(usize) -> Option<Symbol> + Sync {
        let order = match self.sort {
            SortOrder::File => None,
            SortOrder::Name => Some(unit.order_by_name()),
            SortOrder::Value => Some(unit.order_by_value()),
        };
        move |rank| unit.symbol(order.as_ref().map_or(rank, |order| order[rank]), |name| self.is_selected(name))
    }

    fn is_selected(&self, name: &[u8]) -> bool {
        self.pattern.as_ref().is_none_or(|pattern| pattern.is_match(name))
    }

    fn run_at_line(&self, at: &AtLine, out: &mut Console) -> CommandResult {
        let (source, options) = (inputs::open_source(&self.path)?, self.options.to_options());
        let Visits { mut visits, diagnostics, .. } =
            asm::list_symbols_at(&source, at, |name| self.is_selected(name), &options);
        out.diagnostics = diagnostics;
        for Visit { symbols, .. } in &mut visits {
            match self.sort {
                SortOrder::File => {}
                SortOrder::Name => symbols.sort_by_cached_key(|symbol| symbol.name.to_vec()),
                SortOrder::Value => symbols.sort_by_key(|symbol| match symbol.value {
                    Ok(Value::Known(value)) => (false, value),
                    _ => (true, 0),
                }),
            }
        }
        let rows = visits.iter().flat_map(|visit| visit.symbols.iter().map(move |symbol| (symbol.clone(), visit)));
        match self.format.format {
            Format::Text => {
                for visit in &visits {
                    if visits.len() > 1 {
                        out.write_heading(&format!("; {}", format_visit(visit)))?;
                    }
                    write_lines(visit.symbols.len(), |index| visit.symbols.get(index).cloned(), out)?;
                }
            }
            Format::Json => {
                let records = rows.map(|(symbol, visit)| VisitRecord::new(symbol.into_record(None), visit));
                out.write_json(|json| json.list("symbols", records))?;
            }
            Format::Csv => {
                let mut csv = CsvWriter::new(out, &format!("name,{VALUE_COLUMNS},file,line,trail"))?;
                for (Symbol { name, value, .. }, visit) in rows {
                    add_visit_columns(csv.add_text(&text_of(&name))?.add_value(&value.into(), false)?, visit)?;
                    csv.end_row()?;
                }
                csv.finish()?;
            }
        }
        Ok(())
    }

    fn iter_symbols(&self, unit: &Unit) -> impl Iterator<Item = Symbol> {
        (0..unit.symbol_count()).filter_map(self.create_lookup(unit))
    }

    pub fn run(self, out: &mut Console) -> CommandResult {
        if let Some(at) = &self.at {
            return self.run_at_line(at, out);
        }
        let mut assembly = asm::read(&inputs::open_source(&self.path)?, &self.options.to_options());
        out.diagnostics = assembly.diagnostics();
        let parts = assembly.part_names();
        let units = || assembly.units().iter().zip(parts.iter().map(Option::as_deref));
        match self.format.format {
            Format::Text => {
                for (unit, part) in units() {
                    if let Some(gpu) = part {
                        out.write_heading(&format!("; {gpu}"))?;
                    }
                    write_lines(unit.symbol_count(), self.create_lookup(unit), out)?;
                }
            }
            Format::Json => {
                let records = units()
                    .flat_map(|(unit, part)| self.iter_symbols(unit).map(move |symbol| symbol.into_record(part)));
                out.write_json(|json| json.list("symbols", records))?;
            }
            Format::Csv => {
                let mut csv = CsvWriter::new(out, &format!("name,gpu,{VALUE_COLUMNS}"))?;
                for (unit, part) in units() {
                    let gpu = part.or(unit.target().map(|target| target.gpu.name())).unwrap_or_default();
                    for Symbol { name, value, .. } in self.iter_symbols(unit) {
                        csv.add_text(&text_of(&name))?.add_text(gpu)?.add_value(&value.into(), false)?.end_row()?;
                    }
                }
                csv.finish()?;
            }
        }
        Ok(())
    }
}

/// Formats the symbols of ranks `0..count`, in parallel if there are many, with up to 8 blocks in memory.
fn write_lines(count: usize, get_symbol: impl Fn(usize) -> Option<Symbol> + Sync, out: &mut Console) -> io::Result<()> {
    const BLOCK_SIZE: usize = 4096;
    let format_block = |first: usize, text: &mut Vec<u8>| {
        text.clear();
        for rank in first..count.min(first + BLOCK_SIZE) {
            if let Some(symbol) = &get_symbol(rank) {
                push_line(symbol, text);
            }
        }
    };
    let mut blocks = vec![Vec::new(); if count > 4 * BLOCK_SIZE { 8 } else { 1 }];
    for first in (0..count).step_by(blocks.len() * BLOCK_SIZE) {
        let format_nth_block = |(block, text): (usize, &mut Vec<u8>)| format_block(first + block * BLOCK_SIZE, text);
        match &mut blocks[..] {
            [only] => format_block(first, only),
            several => several.par_iter_mut().enumerate().for_each(format_nth_block),
        }
        blocks.iter().try_for_each(|text| out.write_all(text))?;
    }
    Ok(())
}

/// Appends `name = value` in assembly syntax.
fn push_line(Symbol { name, value, .. }: &Symbol, text: &mut Vec<u8>) {
    let mut push = |bytes: &[u8]| text.extend_from_slice(bytes);
    if Name(name).is_bare() {
        push(name)
    } else {
        push(printable(&name.to_string()).as_bytes())
    }
    push(b" = ");
    match value {
        Ok(Value::Known(value)) => push(itoa::Buffer::new().format(*value).as_bytes()),
        Ok(Value::Unknown(unknown)) => {
            push(printable(&format!("{} ; {}", unknown.expr, describe_unknown(unknown))).as_bytes())
        }
        Err(error) => push(printable(&format!("? ; {error}")).as_bytes()),
    }
    push(b"\n");
}
