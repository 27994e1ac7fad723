//! Generates shell completions and the man page from the argument definitions.

use std::io::{self, Write};

use clap::{Args, CommandFactory};
use clap_complete::Shell;
use mcexpr::text_of;

use super::console::Console;
use super::{Cli, CommandResult};

#[derive(Args)]
#[command(after_help = "\
Example:
  mcexpr completions bash > mcexpr.bash && source mcexpr.bash")]
pub struct Completions {
    /// The target shell
    shell: Shell,
}

impl Completions {
    pub fn run(self, out: &mut Console) -> CommandResult {
        // `generate` panics on a write error, so it writes to a buffer.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "mcexpr", &mut script);
        Ok(out.write_all(&script)?)
    }
}

#[derive(Args)]
#[command(after_help = "\
Example:
  mcexpr man | man -l -")]
pub struct Man {}

fn render_examples(page: &clap_mangen::Man) -> io::Result<String> {
    let mut text = Vec::new();
    page.render_extra_section(&mut text)?;
    Ok(text_of(&text).replace(".SH EXTRA", ".SH EXAMPLES").replace("Examples:\n", "").replace("Example:\n", ""))
}

impl Man {
    /// Writes one page with a section for each subcommand.
    pub fn run(self, out: &mut Console) -> CommandResult {
        let mut root = Cli::command().disable_help_subcommand(true);
        root.build();
        let page = clap_mangen::Man::new(root.clone());
        page.render_title(out)?;
        page.render_name_section(out)?;
        page.render_synopsis_section(out)?;
        page.render_description_section(out)?;
        out.write_all(render_examples(&page)?.as_bytes())?;
        for command in root.get_subcommands() {
            let (page, mut text) = (clap_mangen::Man::new(command.clone()), Vec::new());
            page.render_description_section(&mut text)?;
            page.render_synopsis_section(&mut text)?;
            page.render_options_section(&mut text)?;
            let sections = (text_of(&text).into_owned() + &render_examples(&page)?).replace("\n.SH ", "\n.SS ");
            write!(out, ".SH \"MCEXPR {}\"\n{sections}", command.get_name().to_uppercase())?;
        }
        Ok(())
    }
}
