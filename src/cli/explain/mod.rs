//! The `explain` command.

mod history;
mod register;
mod text;

use std::path::PathBuf;

use clap::Args;
use mcexpr::kernel;

use super::arguments::{ConfigOption, FormatWithoutCsv as Format, KernelOptions};
use super::console::Console;
use super::{CommandError, CommandResult, inputs};

#[derive(Args)]
#[command(
    override_usage = "mcexpr explain [OPTIONS] <ASM>... <NAME>",
    after_help = "\
Examples:
  mcexpr explain kernel.s my_kernel
  mcexpr explain kernel.s amdgpu.max_num_vgpr
  mcexpr explain kernel.s v90
  mcexpr explain --link main.s library.s my_kernel"
)]
pub struct Explain {
    // A single list, because clap cannot identify the last positional argument if options are interleaved.
    /// Assembly or a binary (with --link, all files of the program), then a kernel, function, symbol or register
    #[arg(value_name = "ASM... NAME", required = true)]
    positionals: Vec<PathBuf>,
    /// Treat all inputs for one GPU as one program
    #[arg(long)]
    link: bool,
    #[command(flatten)]
    config: ConfigOption,
    /// Do not truncate long call chains and lists
    #[arg(long)]
    all: bool,
    /// The output format; JSON is stable
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    options: KernelOptions,
}

impl Explain {
    pub fn run(self, out: &mut Console) -> CommandResult {
        let Some((name, paths @ [_, ..])) = self.positionals.split_last() else {
            let message = "specify the assembly and then a name; `mcexpr report` lists the kernels";
            return Err(CommandError::Usage(message.to_owned()));
        };
        let options = self.config.apply_to(kernel::Options { link: self.link, ..self.options.to_options() })?;
        let result = inputs::read_with_progress(paths, options, |inputs, options| {
            kernel::explain_found(inputs, &name.to_string_lossy(), options)
        });
        out.diagnostics = result.diagnostics;
        if let Format::Json = self.format {
            return Ok(out.write_json(|json| json.list("explanations", &result.value))?);
        }
        for (index, explanation) in result.value.iter().enumerate() {
            if index > 0 {
                out.write_line("")?;
            }
            if let Some(uses) = &explanation.register {
                register::write(&explanation.name, uses, self.all, out)?;
                continue;
            }
            text::write(explanation, self.all, out)?;
            history::write(&explanation.history, self.all, out)?;
        }
        Ok(())
    }
}
