//! Writes findings in the requested format.

use std::io::{self, Write};

use clap::{Args, ValueEnum};
use mcexpr::diagnostic::Severity;
use mcexpr::kernel::Finding;
use mcexpr::printable;

use super::sarif;
use crate::cli::console::{Console, Style};
use crate::cli::csv::CsvWriter;
use crate::cli::formatting::{format_count, format_kernel, format_symbol, join};
use crate::cli::markdown::{Markdown, format_code, format_message};

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Csv,
    Markdown,
    Sarif,
}

// The output options of `check` and `lint`.
#[derive(Args)]
pub struct FindingOutput {
    /// The output format; JSON, CSV and SARIF are stable
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    pub format: Format,
    /// Do not truncate Markdown and SARIF to GitHub's size limits
    #[arg(long)]
    all: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FindingCommand {
    Check,
    Lint,
}

impl FindingOutput {
    /// `notes` must not contain input text.
    pub fn write(
        &self,
        command: FindingCommand,
        findings: &[Finding],
        notes: &[String],
        out: &mut Console,
    ) -> io::Result<()> {
        match self.format {
            Format::Text => {
                write_text(findings, out)?;
                if !out.diagnostics.has_errors() {
                    out.add_note(|| format_total(findings));
                }
            }
            Format::Json => out.write_json(|json| json.list("findings", findings))?,
            Format::Csv => write_csv(command, findings, out)?,
            Format::Markdown => return write_markdown(command, findings, notes, self.all, out),
            Format::Sarif => sarif::write(findings, &out.diagnostics.clone(), self.all, out)?,
        }
        notes.iter().for_each(|note| out.add_note(|| note.clone()));
        Ok(())
    }
}

fn format_total(findings: &[Finding]) -> String {
    if findings.is_empty() { "no findings".to_owned() } else { format_count(findings.len(), "finding") }
}

fn format_rule(finding: &Finding) -> String {
    format!("{}{}", finding.rule, if finding.severity() == Severity::Error { "" } else { " (warning)" })
}

fn format_kernel_name(finding: &Finding) -> String {
    format_kernel(&format_symbol(&finding.kernel), finding.triton)
}

fn write_text(findings: &[Finding], out: &mut Console) -> io::Result<()> {
    for finding in findings {
        write!(out, "{}: ", printable(&finding.format_location()))?;
        let is_error = finding.severity() == Severity::Error;
        out.write_styled(if is_error { Style::Error } else { Style::Warning }, &format_rule(finding))?;
        out.write_line(&format!(": {}: {}", format_kernel_name(finding), finding.message))?;
        finding.expansion_stack.iter().try_for_each(|call| out.write_dim(&format!("    reached from {call}")))?;
        finding.source.iter().try_for_each(|source| out.write_dim(&format!("    compiled from {source}")))?;
        if let Some(lint) = finding.lint.filter(|lint| lint.count > 1) {
            out.write_dim(&format!(
                "    and {} with the same cause",
                format_count(lint.count - 1, "other instruction")
            ))?;
        }
    }
    Ok(())
}

fn write_markdown(
    command: FindingCommand,
    findings: &[Finding],
    notes: &[String],
    shows_all: bool,
    out: &mut Console,
) -> io::Result<()> {
    let is_undecided = findings.is_empty() && out.diagnostics.has_errors();
    let total = if is_undecided { "undecided".to_owned() } else { format_total(findings) };
    let mut markdown = Markdown::new(&format!("**{command:?}:** {total}"), &out.diagnostics, shows_all);
    markdown.start_table(["Rule", "Kernel", "GPU", "Finding", "File"]);
    for finding in findings {
        let location = finding.source.as_ref().map_or_else(|| finding.format_location(), ToString::to_string);
        let calls = finding.expansion_stack.iter().map(|call| format!(", from {}", format_code(&call.to_string())));
        let cells = [
            format_rule(finding),
            format_code(&format_kernel_name(finding)),
            format_code(finding.target.as_deref().unwrap_or_default()),
            format_message(&finding.message),
            format_code(&location) + &join(calls, ""),
        ];
        markdown.add_row(cells, (1, finding.rule.name()));
    }
    markdown.finish(notes, out)
}

fn write_csv(command: FindingCommand, findings: &[Finding], out: &mut Console) -> io::Result<()> {
    let header = "rule,file,line,kernel,message,target,trail,member,source,num_warps,num_stages,waves_per_eu";
    let lint_columns = if command == FindingCommand::Lint { ",severity,address,count" } else { "" };
    let mut csv = CsvWriter::new(out, &format!("{header}{lint_columns}"))?;
    for finding in findings {
        csv.add_text(finding.rule.name())?.add_text(&finding.file)?.add_line_number(finding.line)?;
        csv.add_text(&finding.kernel)?.add_text(&finding.message)?.add_optional(&finding.target)?;
        csv.add_text(&join(&finding.expansion_stack, " "))?.add_optional(&finding.member)?;
        csv.add_text(&join(&finding.source, ""))?.add_triton_config(finding.triton)?;
        if let Some(lint) = finding.lint {
            csv.add_text(lint.severity.name())?.add_optional(&lint.address.map(|address| format!("{address:#x}")))?;
            csv.add_text(&lint.count.to_string())?;
        }
        csv.end_row()?;
    }
    csv.finish()
}
