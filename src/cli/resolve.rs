//! The `resolve` command.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use mcexpr::asm::{self, Source, TextKind};
use mcexpr::diagnostic::Diagnostics;
use mcexpr::printable;
use same_file::Handle;

use super::arguments::AssemblyOptions;
use super::console::Console;
use super::output_file::{replaces_file, write_file};
use super::{CommandError, CommandResult, inputs};

#[derive(Clone, Copy, ValueEnum)]
enum LineKind {
    Comments,
    Descriptors,
    Assignments,
    Data,
}

// The input and output of `resolve` and `expand`.
#[derive(Args)]
#[group(skip)]
pub struct RewritePaths {
    /// The assembly file, or - for standard input
    #[arg(value_name = "ASM")]
    path: PathBuf,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  mcexpr resolve kernel.s | grep Occupancy
  mcexpr resolve kernel.s -o numbers.s
  mcexpr resolve kernel.s --only comments | FileCheck test.ll

If there is an error, no file is written.")]
pub struct Resolve {
    #[command(flatten)]
    paths: RewritePaths,
    /// Overwrite the input file
    #[arg(long, conflicts_with = "output")]
    in_place: bool,
    /// Rewrite only these kinds of line
    #[arg(long, value_name = "KINDS", value_enum, value_delimiter = ',', ignore_case = true)]
    only: Vec<LineKind>,
    #[command(flatten)]
    options: AssemblyOptions,
}

impl Resolve {
    pub fn run(self, out: &mut Console) -> CommandResult {
        if self.in_place && self.paths.path == Path::new("-") {
            return Err(CommandError::Usage("--in-place needs a file, not standard input".to_owned()));
        }
        let options = self.options.to_options();
        let source = self.paths.open_input(&options)?;
        let kinds = Vec::from_iter(self.only.iter().map(|kind| match kind {
            LineKind::Comments => TextKind::Comments,
            LineKind::Descriptors => TextKind::Descriptors,
            LineKind::Assignments => TextKind::Assignments,
            LineKind::Data => TextKind::Data,
        }));
        let kinds = if kinds.is_empty() { TextKind::ALL } else { &kinds };
        let output = self.paths.output.or(self.in_place.then_some(self.paths.path));
        write_assembly(output, out, |mut text| asm::resolve_only(&source, &options, kinds, &mut text))
    }
}

impl RewritePaths {
    /// Fails if `output` would replace the input, or a file that it includes.
    pub fn open_input(&self, options: &asm::Options) -> Result<Source, CommandError> {
        let source = inputs::open_source(&self.path)?;
        let replaced = self.output.as_deref().filter(|&path| path != Path::new("-") && replaces_file(path));
        let Some(output) = replaced else { return Ok(source) };
        let Ok(output_handle) = Handle::from_path(output) else { return Ok(source) };
        let is_output = |handle: io::Result<Handle>| handle.is_ok_and(|handle| handle == output_handle);
        let is_input = (self.path == Path::new("-") && is_output(Handle::stdin()))
            || source.path().is_some_and(|path| is_output(Handle::from_path(path)))
            || asm::read(&source, options).included_paths().any(|path| is_output(Handle::from_path(path)));
        let message =
            format!("the output {} is also an input; only `resolve --in-place` replaces one", output.display());
        if is_input { Err(CommandError::Usage(message)) } else { Ok(source) }
    }
}

/// Calls `write` on the file at `path`, or on standard output. The file is unchanged if `write` reports an error.
pub fn write_assembly(
    path: Option<PathBuf>,
    out: &mut Console,
    write: impl FnOnce(&mut dyn Write) -> io::Result<Diagnostics>,
) -> CommandResult {
    match path.filter(|path| path != Path::new("-")) {
        Some(path) => write_file(&path, |file| {
            out.diagnostics = write(file)?;
            if out.diagnostics.has_errors() {
                out.add_note(|| format!("{} was not written", path.display()));
            }
            Ok(!out.diagnostics.has_errors())
        })?,
        None if out.is_terminal => {
            let mut terminal = EscapingWriter { out, line: Vec::new() };
            let diagnostics = write(&mut terminal)?;
            if !terminal.line.is_empty() {
                terminal.write_all(b"\n")?;
            }
            out.diagnostics = diagnostics;
        }
        None => out.diagnostics = write(out)?,
    }
    Ok(())
}

/// Escapes the control characters of each line, except tabs.
struct EscapingWriter<'c> {
    out: &'c mut Console,
    /// The buffered bytes of an incomplete line.
    line: Vec<u8>,
}

impl Write for EscapingWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for chunk in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.line.extend_from_slice(chunk);
            if chunk.ends_with(b"\n") {
                for line in String::from_utf8_lossy(&self.line).lines() {
                    writeln!(self.out, "{}", line.split('\t').map(printable).collect::<Vec<_>>().join("\t"))?;
                }
                self.line.clear();
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
