//! The `lint` command.

use std::collections::BTreeMap;
use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use mcexpr::diagnostic::Severity;
use mcexpr::kernel::{self, LintReport, LintRequest, LintRule, Unchecked};

use super::arguments::{ConfigOption, KernelOptions, Selection};
use super::check::{FindingCommand, FindingOutput, Format};
use super::console::Console;
use super::formatting::{format_count, join};
use super::{CommandResult, inputs};

#[derive(Args)]
#[command(after_help = "\
Examples:
  mcexpr lint kernel.s
  mcexpr lint library.so --mcpu gfx942 --format sarif
  mcexpr lint kernel.s --allow symbol-overlap --enable redundant-wait

The comment `; mcexpr: allow RULE` suppresses a rule on its line, or in the macro that the line calls.
Exits 1 if a finding is an error.")]
pub struct Lint {
    /// Assembly, binaries or directories, or - for standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    config: ConfigOption,
    /// Disable a rule
    #[arg(long, value_name = "RULE", value_delimiter = ',', ignore_case = true, value_parser = create_rule_parser(|_| true))]
    allow: Vec<LintRule>,
    /// Run a rule that is off by default
    #[arg(long, value_name = "RULE", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = create_rule_parser(|rule| !rule.is_default()))]
    enable: Vec<LintRule>,
    #[command(flatten)]
    output: FindingOutput,
    #[command(flatten)]
    options: KernelOptions,
}

fn create_rule_parser(filter: fn(&LintRule) -> bool) -> impl TypedValueParser<Value = LintRule> {
    PossibleValuesParser::new(LintRule::ALL.into_iter().filter(filter).map(LintRule::name))
        .try_map(|name| LintRule::from_name(&name).ok_or("no such rule"))
}

/// Returns a line for each reason, with the rules and the number of functions that it affects.
fn summarize_unchecked(unchecked: &[Unchecked]) -> Vec<String> {
    let mut counts = BTreeMap::<_, usize>::new();
    unchecked.iter().for_each(|entry| *counts.entry((entry.reason, entry.rule)).or_default() += 1);
    let mut rules = BTreeMap::<_, Vec<_>>::new();
    counts.into_iter().for_each(|((reason, rule), count)| rules.entry((reason, count)).or_default().push(rule));
    let format_line = |((reason, count), rules): (_, Vec<_>)| {
        format!("unchecked in {}: {}: {reason}", format_count(count, "function"), join(rules, ", "))
    };
    rules.into_iter().map(format_line).collect()
}

impl Lint {
    pub fn run(self, out: &mut Console) -> CommandResult {
        let request = LintRequest { allow: self.allow, enable: self.enable };
        let options = self.config.apply_to(self.selection.apply_to(self.options.to_options()))?;
        let result = inputs::read_with_progress(&self.paths, options, |inputs, options| {
            kernel::lint_found(inputs, &request, options)
        });
        let LintReport { findings, unchecked, .. } = &result.value;
        out.diagnostics = result.diagnostics.clone();
        out.has_failed = findings.iter().any(|finding| finding.severity() == Severity::Error);
        if let Format::Json = self.output.format {
            return Ok(result.write_json(out)?);
        }
        Ok(self.output.write(FindingCommand::Lint, findings, &summarize_unchecked(unchecked), out)?)
    }
}
