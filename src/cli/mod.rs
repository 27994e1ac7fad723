//! The command line: argument parsing and output formatting. All analysis is in the library.

mod abi;
mod arguments;
mod check;
mod console;
mod csv;
mod diagnostics;
mod diff;
mod equiv;
mod eval;
mod expand;
mod explain;
mod formatting;
mod inputs;
mod lint;
mod llvm_flags;
mod loops;
mod man_and_completions;
mod markdown;
mod occupancy;
mod output_file;
mod overview;
mod pressure;
mod print;
mod report;
mod resolve;
mod startup_errors;
mod svg;
mod sweep;
mod symbols;
mod table;

use std::ffi::OsString;
use std::io::{self, Write};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use console::Console;
use mcexpr::diagnostic::{Diagnostic, Diagnostics};

/// Parses, prints and evaluates the symbolic expressions of LLVM's AMDGPU backend, and reports the resource usage of
/// GPU kernels and its causes.
#[derive(Parser)]
#[command(
    version,
    after_help = "\
Examples:
  mcexpr report kernel.s
  mcexpr explain kernel.s my_kernel
  mcexpr eval 'occupancy(10, 4, 256, 8, 10, 22, 70)'

Exit status: 0 success; 1 a failed check or an unknown value; 2 invalid input, or an undecidable check."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

// `defer` builds only the selected command's arguments, which shortens start-up. A doc comment on an `Args` struct
// would then replace the description here, so those structs have non-doc comments.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Show each kernel's registers, scratch, LDS and occupancy, and how to raise occupancy
    Report(report::Report),
    /// Show the function and line that determine a kernel's or symbol's value
    Explain(explain::Explain),
    /// Show the live values at peak register pressure, and the spill locations
    Pressure(pressure::Pressure),
    /// Show each kernel's loops, with their instruction counts by class
    Loops(loops::Loops),
    /// Find errors that the assembler does not detect, and check CI limits
    Check(check::Check),
    /// Find bugs in instructions: operand values, missing waits and hazards
    Lint(lint::Lint),
    /// Compare kernels or their formulas between files, directories or saved JSON reports
    Diff(diff::Diff),
    /// Show how an expression or a kernel's occupancy changes as symbols vary
    Sweep(sweep::Sweep),
    /// Evaluate expressions, or simplify those with unbound symbols
    Eval(eval::Eval),
    /// Decide whether two expressions are equivalent, and show where they differ
    Equiv(equiv::Equiv),
    /// Print expressions as LLVM does, or as a tree
    Print(print::Print),
    /// List the value of each symbol that a file assigns, at its end or at a line
    Symbols(symbols::Symbols),
    /// Rewrite a file with its expressions replaced by their values
    Resolve(resolve::Resolve),
    /// Write one flat file, without macros, loops, conditions or includes
    Expand(expand::Expand),
    /// Calculate occupancy from register counts, LDS and workgroup size
    Occupancy(occupancy::Occupancy),
    /// Show the ABI occupancy, its register caps, and each VGPR's role in a call
    Abi(abi::Abi),
    /// Write a completion script for a shell
    Completions(man_and_completions::Completions),
    /// Write the man page
    Man(man_and_completions::Man),
}

/// An error that aborts a command.
enum CommandError {
    Output(io::Error),
    Input(Diagnostics),
    Usage(String),
}

impl From<io::Error> for CommandError {
    fn from(error: io::Error) -> CommandError {
        CommandError::Output(error)
    }
}

impl From<Box<Diagnostic>> for CommandError {
    fn from(diagnostic: Box<Diagnostic>) -> CommandError {
        CommandError::Input((*diagnostic).into())
    }
}

type CommandResult = Result<(), CommandError>;

/// Runs the command and returns its exit status. The first of `arguments` is the program name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let (arguments, mut console) = (llvm_flags::translate_arguments(arguments.into_iter()), Console::new());
    let out = &mut console;
    let matches = overview::group_subcommands(Cli::command()).try_get_matches_from(&arguments);
    let Cli { command } =
        matches.and_then(|mut matches| Cli::from_arg_matches_mut(&mut matches)).unwrap_or_else(|error| {
            if error.use_stderr() {
                // A write error is ignored, because `error.exit()` reports the usage error anyway.
                let diagnostics = startup_errors::convert_clap_error(&error);
                drop(startup_errors::write(&arguments, &diagnostics, out).and_then(|()| out.flush()));
            }
            error.exit()
        });
    let result = match command {
        Command::Report(command) => command.run(out),
        Command::Explain(command) => command.run(out),
        Command::Pressure(command) => command.run(out),
        Command::Loops(command) => command.run(out),
        Command::Check(command) => command.run(out),
        Command::Lint(command) => command.run(out),
        Command::Diff(command) => command.run(out),
        Command::Sweep(command) => command.run(out),
        Command::Eval(command) => command.run(out),
        Command::Equiv(command) => command.run(out),
        Command::Print(command) => command.run(out),
        Command::Symbols(command) => command.run(out),
        Command::Resolve(command) => command.run(out),
        Command::Expand(command) => command.run(out),
        Command::Occupancy(command) => command.run(out),
        Command::Abi(command) => command.run(out),
        Command::Completions(command) => command.run(out),
        Command::Man(command) => command.run(out),
    };
    let write_result = match &result {
        _ if out.has_written() => Ok(()),
        Err(CommandError::Input(errors)) => {
            let mut diagnostics = out.diagnostics.clone();
            diagnostics.append(errors.clone());
            startup_errors::write(&arguments, &diagnostics, out)
        }
        Err(CommandError::Usage(message)) => {
            startup_errors::write(&arguments, &startup_errors::convert_usage_error(message), out)
        }
        _ => Ok(()),
    };
    console.finish(result.and(write_result.map_err(CommandError::Output)))
}
