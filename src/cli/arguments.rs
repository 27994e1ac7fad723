//! Options shared by several commands.

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Args, Command, ValueEnum};
use mcexpr::asm::{self, Binding};
use mcexpr::kernel;
use mcexpr::target::{Features, Gpu, Target, TargetSpec, WorkgroupSizes};
use regex::Regex;

use super::{CommandError, inputs};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Csv,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum FormatWithMarkdown {
    Text,
    Json,
    Csv,
    Markdown,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum FormatWithoutCsv {
    Text,
    Json,
}

#[derive(Args)]
pub struct FormatOption {
    /// The output format; JSON and CSV are stable
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    pub format: Format,
}

#[derive(Args)]
pub struct ModeOptions {
    /// Target features, such as +wavefrontsize64,+cumode,-xnack
    #[arg(long, value_name = "FEATURES", allow_hyphen_values = true, help_heading = "Target")]
    mattr: Vec<Features>,
    /// The target triple [default: amdgcn-amd-amdhsa]
    #[arg(long, visible_alias = "mtriple", value_parser = TargetSpec::from_triple, help_heading = "Target")]
    triple: Option<TargetSpec>,
}

impl ModeOptions {
    /// Returns `processor` with `--mattr` and `--triple` applied.
    fn apply_to(&self, processor: TargetSpec) -> TargetSpec {
        processor.with_features(&self.mattr, self.triple)
    }

    pub fn resolve_target(&self, processor: TargetSpec) -> Result<Target, CommandError> {
        const NO_GPU: &str = "no GPU specified; name one with --mcpu, as in --mcpu gfx90a";
        self.apply_to(processor).target().ok_or_else(|| CommandError::Usage(NO_GPU.to_owned()))
    }
}

/// Parses `--mcpu`, and supplies the GPU names for shell completions.
#[derive(Clone)]
pub struct GpuParser;

impl TypedValueParser for GpuParser {
    type Value = TargetSpec;

    fn parse_ref(&self, command: &Command, argument: Option<&Arg>, value: &OsStr) -> Result<TargetSpec, clap::Error> {
        TargetSpec::from_processor.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Gpu::all().iter().map(|gpu| gpu.name().into())))
    }
}

// Options of all commands that read assembly.
#[derive(Args)]
pub struct AssemblyOptions {
    /// The GPU for input without a target; also selects among several inputs or bundle parts
    #[arg(long, value_name = "GPU", value_parser = GpuParser, hide_possible_values = true, help_heading = "Target")]
    mcpu: Option<TargetSpec>,
    #[command(flatten)]
    modes: ModeOptions,
    /// Add a directory to the include search path
    #[arg(short = 'I', value_name = "DIR", help_heading = "Symbols")]
    include_dirs: Vec<PathBuf>,
    /// Predefine a symbol; the file may reassign it
    #[arg(short = 'D', long, value_name = "NAME=EXPR", help_heading = "Symbols")]
    defsym: Vec<Binding>,
    /// Override the file's definition of a symbol
    #[arg(long, value_name = "NAME=EXPR", help_heading = "Symbols")]
    bind: Vec<Binding>,
}

impl AssemblyOptions {
    pub fn to_options(&self) -> asm::Options {
        asm::Options {
            target: self.modes.apply_to(self.mcpu.unwrap_or_default()),
            include_dirs: self.include_dirs.clone(),
            defsyms: self.defsym.clone(),
            bindings: self.bind.clone(),
        }
    }
}

// Options of all commands that analyse kernels.
#[derive(Args)]
pub struct KernelOptions {
    #[command(flatten)]
    pub assembly: AssemblyOptions,
    /// The workgroup size at launch: N or MIN:MAX
    #[arg(long, value_name = "SIZE", help_heading = "Launch")]
    wg_size: Option<WorkgroupSizes>,
    /// Dynamic LDS at launch, in bytes or as 32k
    #[arg(long, value_name = "BYTES", value_parser = kernel::parse_bytes, help_heading = "Launch")]
    dynamic_lds: Option<u32>,
}

impl KernelOptions {
    pub fn to_options(&self) -> kernel::Options {
        let asm = self.assembly.to_options();
        kernel::Options { asm, workgroup: self.wg_size, dynamic_lds: self.dynamic_lds, ..Default::default() }
    }
}

// Options that filter and link kernels.
#[derive(Args)]
pub struct Selection {
    /// Only kernels whose name, mangled or demangled, matches
    #[arg(long, value_name = "REGEX")]
    kernel: Vec<Regex>,
    /// Exclude kernels whose name matches
    #[arg(long, value_name = "REGEX")]
    exclude: Vec<Regex>,
    /// Treat all inputs for one GPU as one program
    #[arg(long)]
    link: bool,
}

impl Selection {
    pub fn apply_to(&self, options: kernel::Options) -> kernel::Options {
        let selection = kernel::Selection { kernels: self.kernel.clone(), excluded: self.exclude.clone() };
        kernel::Options { selection, link: self.link, ..options }
    }
}

#[derive(Args)]
pub struct ConfigOption {
    /// A TOML file with each kernel's launch parameters and limits; options override it
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

impl ConfigOption {
    pub fn apply_to(&self, options: kernel::Options) -> Result<kernel::Options, CommandError> {
        let Some(path) = &self.config else { return Ok(options) };
        let config = kernel::Config::read(&inputs::open_source(path)?).map_err(CommandError::Input)?;
        Ok(kernel::Options { config: config.into(), ..options })
    }
}
