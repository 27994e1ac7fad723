//! The `check` command.

mod findings;
pub mod sarif;

use std::io::Write;
use std::mem::ManuallyDrop;
use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use mcexpr::kernel::{CountLimit, Limits, Options, Program, Rule, WithDiagnostics, parse_bytes};

pub use findings::{FindingCommand, FindingOutput, Format};

use super::arguments::{ConfigOption, KernelOptions, Selection};
use super::console::Console;
use super::{CommandResult, inputs};

#[derive(Args)]
#[command(after_help = "\
Examples:
  mcexpr check build
  mcexpr check build --min-occupancy 4 --no-spills --exclude '^test_'
  mcexpr check build --write-config > budgets.toml
  mcexpr check build --config budgets.toml --format sarif
  mcexpr check --link main.s library.s

Exits 1 if there are findings, and 2 if a limit cannot be decided or applies to no kernel.")]
pub struct Check {
    /// Assembly, binaries or directories, or - for standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    config: ConfigOption,
    /// Print the minimal budgets that these kernels pass, as a file for --config
    #[arg(long, conflicts_with_all = ["format", "LimitOptions"])]
    write_config: bool,
    /// With --write-config, also limit the scratch accesses, AGPR copies and lane spills in loops
    #[arg(long, requires = "write_config")]
    loops: bool,
    /// Disable a rule
    #[arg(long, value_name = "RULE", value_delimiter = ',', ignore_case = true, value_parser = create_rule_parser())]
    allow: Vec<Rule>,
    /// The ABI occupancy that object-linked functions were compiled for
    #[arg(long, value_name = "N")]
    abi_waves_per_eu: Option<u32>,
    #[command(flatten)]
    output: FindingOutput,
    #[command(flatten)]
    limits: LimitOptions,
    #[command(flatten)]
    options: KernelOptions,
}

#[derive(Args)]
struct LimitOptions {
    /// Fail a kernel with fewer waves per EU
    #[arg(long, value_name = "N", help_heading = "Limits")]
    min_occupancy: Option<u32>,
    /// Fail a kernel with more VGPRs, AGPRs included
    #[arg(long, value_name = "N", help_heading = "Limits")]
    max_vgprs: Option<u32>,
    /// Fail a kernel with more LDS, static and dynamic together
    #[arg(long, value_name = "BYTES", value_parser = parse_bytes, help_heading = "Limits")]
    max_lds: Option<u32>,
    /// Fail a kernel with more scratch per lane
    #[arg(long, value_name = "BYTES", value_parser = parse_bytes, help_heading = "Limits")]
    max_scratch: Option<u32>,
    /// Fail a kernel with more VGPR and SGPR spills in total, including its callees'
    #[arg(long, value_name = "N", help_heading = "Limits")]
    max_spills: Option<u32>,
    /// Fail a kernel that spills, directly or in a callee
    #[arg(long, help_heading = "Limits")]
    no_spills: bool,
    /// Fail a kernel whose loops have more instructions of a class or a mnemonic, as in scratch=0
    #[arg(long, value_name = "CLASS=N", value_delimiter = ',', help_heading = "Limits")]
    max_in_loop: Vec<CountLimit>,
    /// Fail a kernel whose loops have fewer instructions of a class or a mnemonic, as in matrix=1
    #[arg(long, value_name = "CLASS=N", value_delimiter = ',', help_heading = "Limits")]
    min_in_loop: Vec<CountLimit>,
    /// Fail a kernel whose whole body has fewer instructions of a class or a mnemonic
    #[arg(long, value_name = "CLASS=N", value_delimiter = ',', help_heading = "Limits")]
    min_in_kernel: Vec<CountLimit>,
}

fn create_rule_parser() -> impl TypedValueParser<Value = Rule> {
    PossibleValuesParser::new(Rule::CORRECTNESS_RULES.map(Rule::name))
        .try_map(|name| Rule::from_name(&name).ok_or("no such rule"))
}

impl Check {
    pub fn run(self, out: &mut Console) -> CommandResult {
        let LimitOptions { min_occupancy, max_vgprs, max_lds, max_scratch, max_spills, no_spills, .. } = self.limits;
        let LimitOptions { max_in_loop, min_in_loop, min_in_kernel, .. } = self.limits;
        let Check { allow, abi_waves_per_eu, .. } = self;
        let limits = Limits {
            min_occupancy,
            max_vgprs,
            max_lds,
            max_scratch,
            max_spills,
            no_spills,
            max_in_loop,
            min_in_loop,
            min_in_kernel,
            allow,
            abi_waves_per_eu,
        };
        let options = self.config.apply_to(self.selection.apply_to(self.options.to_options()))?;
        let load = |inputs, options: &_| ManuallyDrop::new(Program::load_for_check(inputs, &limits, options));
        let program = inputs::read_with_progress(&self.paths, Options { loops: self.loops, ..options }, load);
        if self.write_config {
            let WithDiagnostics { value: config, diagnostics } = program.tightest_config(&limits);
            out.diagnostics = diagnostics;
            // After an error, a partial budget file would appear complete.
            if !out.diagnostics.has_errors() {
                writeln!(out, "# Budgets for `mcexpr check --config`. A later entry overrides an earlier one.")?;
                write!(out, "\n{config}")?;
            }
            return Ok(());
        }
        let WithDiagnostics { value: findings, diagnostics } = program.check(&limits);
        (out.diagnostics, out.has_failed) = (diagnostics, !findings.is_empty());
        Ok(self.output.write(FindingCommand::Check, &findings, &[], out)?)
    }
}
