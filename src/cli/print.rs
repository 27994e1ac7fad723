//! The `print` command.

use std::fmt::Write;
use std::io;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use mcexpr::Style;
use mcexpr::asm::{self, Form, FormOptions, Forms, Source};

use super::arguments::{AssemblyOptions, Format, FormatOption};
use super::console::Console;
use super::csv::CsvWriter;
use super::eval::ExpressionInput;
use super::{CommandResult, inputs};

#[derive(Clone, Copy, ValueEnum)]
enum LlvmRelease {
    /// LLVM 21 and later
    #[value(alias = "llvm22", alias = "llvm23", alias = "llvm24")]
    Llvm21,
    /// LLVM 20 and earlier, with more parentheses
    #[value(alias = "llvm19")]
    Llvm20,
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  mcexpr print 'max( 0x20,f.num_vgpr )+1'
  mcexpr print --tree 'occupancy(10, 4, 256, 8, 10, 22, k.num_vgpr)'
  mcexpr print --in kernel.s > forms.txt
  mcexpr print --in kernel.s --all --normalize")]
pub struct Print {
    #[command(flatten)]
    input: ExpressionInput,
    /// Print each symbolic expression of this assembly with its value, in a stable order for snapshots
    #[arg(long = "in", value_name = "ASM", conflicts_with_all = ["expressions", "list"])]
    assembly: Option<PathBuf>,
    /// With --in, also print the fields that are a number
    #[arg(long, requires = "assembly", conflicts_with_all = ["expressions", "list"])]
    all: bool,
    /// Use the names that all LLVM releases share, such as k.num_vgpr for .Lk.num_vgpr
    #[arg(long)]
    normalize: bool,
    /// The LLVM release whose parenthesization to use
    #[arg(long, value_enum, default_value = "llvm21", ignore_case = true)]
    style: LlvmRelease,
    /// Print the syntax tree, with the operand names of functions
    #[arg(long)]
    tree: bool,
    #[command(flatten)]
    format: FormatOption,
    #[command(flatten)]
    options: AssemblyOptions,
}

impl Print {
    pub fn run(self, out: &mut Console) -> CommandResult {
        let style = match self.style {
            _ if self.tree => Style::Tree,
            LlvmRelease::Llvm21 => Style::Llvm21,
            LlvmRelease::Llvm20 => Style::Llvm20,
        };
        if let Some(path) = &self.assembly {
            let form_options = FormOptions { includes_literals: self.all, normalizes: self.normalize };
            let Forms { forms, diagnostics, .. } =
                asm::forms_with(&inputs::open_source(path)?, &self.options.to_options(), form_options);
            out.diagnostics = diagnostics;
            return Ok(write_forms(&forms, style, self.format.format, out)?);
        }
        let arguments = self.input.expressions.iter().map(|text| Source::text("<expression>", text));
        let (mut printed, mut text, mut write_result) = (Vec::new(), String::new(), Ok(()));
        for source in arguments.chain(self.input.open_list()?) {
            let diagnostics = asm::read_list(&source, |line| {
                text.clear();
                let (prefix, expr) = if self.normalize {
                    line.normalize()
                } else {
                    (mcexpr::text_of(line.prefix).into_owned(), line.expr)
                };
                // Writing to a string cannot fail.
                let _ = write!(text, "{}{}", prefix.replace('\t', " ").trim_start(), expr.styled(style));
                if self.format.format != Format::Text {
                    printed.push(text.clone());
                } else if write_result.is_ok() {
                    write_result = text.lines().try_for_each(|line| out.write_line(line));
                }
            });
            out.diagnostics.append(diagnostics);
        }
        let records = printed.iter().map(|expr| serde_json::json!({ "expr": expr }));
        match self.format.format {
            Format::Text => write_result?,
            Format::Json => out.write_json(|json| json.list("results", records))?,
            Format::Csv => {
                let mut csv = CsvWriter::new(out, "expr")?;
                printed.iter().try_for_each(|expr| csv.add_text(expr)?.end_row())?;
                csv.finish()?;
            }
        }
        Ok(())
    }
}

fn write_forms(forms: &[Form], style: Style, format: Format, out: &mut Console) -> io::Result<()> {
    let format_expr = |form: &Form| form.expr.styled(style).to_string();
    let create_record = |form: &Form| {
        let mut record = serde_json::json!(form);
        record["expr"] = format_expr(form).into();
        record
    };
    match format {
        Format::Text => forms
            .iter()
            .try_for_each(|form| form.styled(style).to_string().lines().try_for_each(|line| out.write_line(line))),
        Format::Json => out.write_json(|json| json.list("results", forms.iter().map(create_record))),
        Format::Csv => {
            let mut csv = CsvWriter::new(out, "kernel,field,expr,value,gpu")?;
            for form in forms {
                csv.add_optional(&form.kernel)?.add_text(&form.field)?.add_text(&format_expr(form))?;
                csv.add_numbers([form.value])?.add_optional(&form.gpu)?.end_row()?;
            }
            csv.finish()
        }
    }
}
