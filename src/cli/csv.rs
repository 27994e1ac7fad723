//! CSV writer that escapes control characters and spreadsheet formulas.

use std::fmt::Display;
use std::io;

use mcexpr::asm::ValueRecord;
use mcexpr::kernel::TritonConfig;
use mcexpr::printable;
use mcexpr::target::Limit;

use super::console::Console;
use super::formatting::join;

/// The columns that [`CsvWriter::add_value`] writes.
pub const VALUE_COLUMNS: &str = "value,expr,unbound,min,max,error";

/// Writes cells one at a time, as text or as numbers.
pub struct CsvWriter<'c> {
    writer: ::csv::Writer<&'c mut Console>,
    digits: String,
}

impl<'c> CsvWriter<'c> {
    /// `header` contains the comma-separated column names.
    pub fn new(out: &'c mut Console, header: &str) -> io::Result<CsvWriter<'c>> {
        let mut writer = ::csv::Writer::from_writer(out);
        writer.write_record(header.split(','))?;
        Ok(CsvWriter { writer, digits: String::new() })
    }

    /// Prefixes `text` with an apostrophe if a spreadsheet would evaluate it as a formula.
    pub fn add_text(&mut self, text: &str) -> io::Result<&mut Self> {
        let text = printable(text);
        let text = if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}").into() } else { text };
        self.writer.write_field(text.as_bytes())?;
        Ok(self)
    }

    pub fn add_optional(&mut self, text: &Option<String>) -> io::Result<&mut Self> {
        self.add_text(text.as_deref().unwrap_or_default())
    }

    pub fn add_limits(&mut self, limits: &[Limit]) -> io::Result<&mut Self> {
        self.add_text(&join(limits.iter().map(|limit| limit.name()), " "))
    }

    /// Writes `record.expr` only if the value is unknown or `is_operands` is set.
    pub fn add_value(&mut self, record: &ValueRecord, is_operands: bool) -> io::Result<&mut Self> {
        let expr = record.expr.as_deref().filter(|_| record.value.is_none() || is_operands);
        self.add_numbers([record.value])?.add_text(expr.unwrap_or_default())?.add_text(&record.unbound.join(" "))?;
        self.add_numbers([record.min, record.max])?.add_optional(&record.error)
    }

    /// Writes an empty cell if `line` is 0, as it is for binaries.
    pub fn add_line_number(&mut self, line: u32) -> io::Result<&mut Self> {
        self.add_numbers([Some(line).filter(|&line| line > 0)])
    }

    pub fn add_triton_config(&mut self, config: TritonConfig) -> io::Result<&mut Self> {
        self.add_numbers([config.num_warps, config.num_stages, config.waves_per_eu])
    }

    /// Writes an empty cell for each `None`.
    pub fn add_numbers<T: Display>(&mut self, numbers: impl IntoIterator<Item = Option<T>>) -> io::Result<&mut Self> {
        for number in numbers {
            self.digits.clear();
            if let Some(number) = number {
                std::fmt::write(&mut self.digits, format_args!("{number}")).map_err(io::Error::other)?;
            }
            self.writer.write_field(&self.digits)?;
        }
        Ok(self)
    }

    pub fn end_row(&mut self) -> io::Result<()> {
        Ok(self.writer.write_record(None::<&[u8]>)?)
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.writer.flush()
    }
}
