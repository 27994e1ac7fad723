//! The `expand` command.

use clap::Args;
use mcexpr::asm::{self, Annotations};

use super::CommandResult;
use super::arguments::AssemblyOptions;
use super::console::Console;
use super::resolve::{RewritePaths, write_assembly};

#[derive(Args)]
#[command(after_help = "\
Examples:
  mcexpr expand kernel.s -I include -D tile=8 -o flat.s
  mcexpr expand kernel.s --annotate | grep v_mfma
  mcexpr expand kernel.s --annotate --sizes

The result assembles to the same bytes. If there is an error, no file is written.")]
pub struct Expand {
    #[command(flatten)]
    paths: RewritePaths,
    /// Annotate each statement with its location, original operands and expansion backtrace
    #[arg(long)]
    annotate: bool,
    /// Add each instruction's offset in its section and its size to the annotations; implies --annotate
    #[arg(long)]
    sizes: bool,
    #[command(flatten)]
    options: AssemblyOptions,
}

impl Expand {
    pub fn run(self, out: &mut Console) -> CommandResult {
        let options = self.options.to_options();
        let source = self.paths.open_input(&options)?;
        let annotations = match (self.sizes, self.annotate) {
            (true, _) => Annotations::Layout,
            (false, true) => Annotations::Origins,
            (false, false) => Annotations::None,
        };
        write_assembly(self.paths.output, out, |mut text| asm::expand(&source, &options, annotations, &mut text))
    }
}
