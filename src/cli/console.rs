//! Buffered standard output, deferred diagnostics, and the exit status.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use annotate_snippets::{Level, Renderer};
use anstream::stream::RawStream;
use anstyle::AnsiColor;
use mcexpr::diagnostic::Diagnostics;
use mcexpr::json::Json;
use mcexpr::printable;

use super::{CommandError, CommandResult};

/// Follows `NO_COLOR`, `CLICOLOR_FORCE` and related variables; without them, returns true if `stream` is a terminal.
fn is_colour_enabled(stream: &impl RawStream) -> bool {
    anstream::AutoStream::choice(stream) != anstream::ColorChoice::Never
}

/// The semantic style of a span of output text.
#[derive(Clone, Copy)]
pub enum Style {
    Unstyled,
    Heading,
    Dim,
    Success,
    Warning,
    Error,
}

impl Style {
    fn to_ansi(self) -> anstyle::Style {
        match self {
            Style::Unstyled => anstyle::Style::new(),
            Style::Heading => anstyle::Style::new().bold(),
            Style::Dim => anstyle::Style::new().dimmed(),
            Style::Success => AnsiColor::Green.on_default(),
            Style::Warning => AnsiColor::Yellow.on_default(),
            Style::Error => AnsiColor::Red.on_default(),
        }
    }
}

/// Discards writes after `BrokenPipe`, so that the command still computes its exit status.
struct IgnoreBrokenPipe {
    out: StdoutLock<'static>,
    is_closed: bool,
    has_written: bool,
}

impl IgnoreBrokenPipe {
    fn write_if_open(&mut self, write: impl FnOnce(&mut StdoutLock<'_>) -> io::Result<()>) -> io::Result<()> {
        let result = if self.is_closed { Ok(()) } else { write(&mut self.out) };
        self.is_closed |= result.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe);
        if self.is_closed { Ok(()) } else { result }
    }
}

impl Write for IgnoreBrokenPipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.has_written = true;
        self.write_if_open(|out| out.write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.write_if_open(|out| out.flush())
    }
}

pub struct Console {
    out: BufWriter<IgnoreBrokenPipe>,
    has_colour: bool,
    pub is_terminal: bool,
    /// Written to standard error after the results.
    pub diagnostics: Diagnostics,
    notes: Vec<super::diagnostics::Note>,
    /// Makes the exit status 1, unless there is an error.
    pub has_failed: bool,
}

impl Console {
    pub fn new() -> Console {
        let stdout = io::stdout();
        let out = IgnoreBrokenPipe { out: stdout.lock(), is_closed: false, has_written: false };
        Console {
            out: BufWriter::with_capacity(1 << 16, out),
            has_colour: is_colour_enabled(&stdout),
            is_terminal: stdout.is_terminal(),
            diagnostics: Diagnostics::default(),
            notes: Vec::new(),
            has_failed: false,
        }
    }

    pub fn has_written(&self) -> bool {
        self.out.get_ref().has_written || !self.out.buffer().is_empty()
    }

    /// On a terminal, truncates `text` to `length` characters plus an ellipsis. Piped output is never truncated.
    pub fn truncate_text(&self, text: &str, length: usize) -> String {
        let end = text.char_indices().nth(length).filter(|_| self.is_terminal);
        end.map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
    }

    /// Writes one JSON object: the fields from `add_fields`, followed by the diagnostics.
    pub fn write_json(
        &mut self,
        add_fields: impl FnOnce(Json<&mut Self>) -> io::Result<Json<&mut Self>>,
    ) -> io::Result<()> {
        let diagnostics = self.diagnostics.clone();
        add_fields(Json::new(self))?.end_with(&diagnostics)
    }

    /// Writes `text` in `style` if colour is enabled. `text` must already be escaped by `printable`.
    pub fn write_styled(&mut self, style: Style, text: &str) -> io::Result<()> {
        if self.has_colour { write!(self, "{0}{text}{0:#}", style.to_ansi()) } else { self.write_all(text.as_bytes()) }
    }

    /// Writes `text` and a newline, escaping control characters.
    pub fn write_styled_line(&mut self, style: Style, text: &str) -> io::Result<()> {
        self.write_styled(style, &printable(text))?;
        self.write_all(b"\n")
    }

    pub fn write_line(&mut self, text: &str) -> io::Result<()> {
        self.write_styled_line(Style::Unstyled, text)
    }

    pub fn write_heading(&mut self, line: &str) -> io::Result<()> {
        self.write_styled_line(Style::Heading, line)
    }

    pub fn write_dim(&mut self, line: &str) -> io::Result<()> {
        self.write_styled_line(Style::Dim, line)
    }

    pub fn write_notice(&mut self, line: &str) -> io::Result<()> {
        self.write_styled_line(Style::Warning, line)
    }

    pub fn start_section(&mut self, heading: &str) -> io::Result<()> {
        self.write_line("")?;
        self.write_heading(heading)
    }

    /// Queues a note for standard error, unless 100 are already queued.
    pub fn add_note(&mut self, text: impl FnOnce() -> String) {
        if self.notes.len() < 100 {
            self.notes.push((Level::NOTE, text()));
        }
    }

    pub fn add_warning(&mut self, text: impl ToString) {
        self.notes.push((Level::WARNING, text.to_string()));
    }

    pub fn finish(mut self, outcome: CommandResult) -> u8 {
        let flushed = self.out.flush().map_err(CommandError::Output);
        let failure = match outcome.and(flushed) {
            Err(CommandError::Output(error)) => Some(format!("cannot write the output: {error}")),
            Err(CommandError::Usage(message)) => Some(message),
            Err(CommandError::Input(diagnostics)) => {
                self.diagnostics.append(diagnostics);
                None
            }
            Ok(()) => None,
        };
        let renderer = if is_colour_enabled(&io::stderr()) { Renderer::styled() } else { Renderer::plain() };
        // A failed write to standard error cannot be reported.
        drop(super::diagnostics::write(&self.diagnostics, &self.notes, failure.as_deref(), renderer));
        if failure.is_some() || self.diagnostics.has_errors() { 2 } else { self.has_failed.into() }
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.out.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
