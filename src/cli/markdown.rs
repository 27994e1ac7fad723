//! Markdown writer that escapes input text and truncates to the size limit of a GitHub comment.

use std::io::{self, Write};

use indexmap::IndexMap;
use mcexpr::diagnostic::{Diagnostics, Severity};
use mcexpr::printable;

use super::console::Console;
use super::formatting::{format_count, join};

/// GitHub limits characters; the byte count is an upper bound on those.
const MAX_COMMENT_BYTES: usize = 65_536;
/// Reserved for `</details>`, the footnotes and the counts of omitted rows.
const FOOTER_BYTES: usize = 4096;
const MAX_ERRORS_SHOWN: usize = 5;
const MAX_ERROR_BYTES: usize = 400;

/// Returns `text` as a code span, which disables markup, links and mentions. Only `|` needs escaping, for tables.
pub fn format_code(text: &str) -> String {
    // In some renderers, a backslash before an escaped `|` cancels the escape.
    let text = printable(text).replace("\\|", "\\ |").replace('|', "\\|");
    let longest_run = text.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    let (fence, padding) = ("`".repeat(longest_run + 1), if longest_run > 0 { " " } else { "" });
    if text.is_empty() { text } else { format!("{fence}{padding}{text}{padding}{fence}") }
}

/// Formats a `message` that quotes input in backticks. The input may contain backticks too, so if the unquoted parts
/// could be markup, the entire message becomes a code span.
pub fn format_message(message: &str) -> String {
    let is_literal = |text: &str| {
        let starts_link = |pair: &[u8]| matches!(pair, [b':' | b'.', b'/' | b'a'..=b'z' | b'A'..=b'Z']);
        text.chars().all(|character| character.is_ascii_alphanumeric() || " ,;.:()'-+=?≤≥→".contains(character))
            && !text.as_bytes().windows(2).any(starts_link)
    };
    let is_safe = message.split('`').step_by(2).all(is_literal) && !message.contains("``");
    let format_part = |(index, text): (usize, &str)| if index % 2 == 0 { text.to_owned() } else { format_code(text) };
    if is_safe { message.split('`').enumerate().map(format_part).collect() } else { format_code(message) }
}

#[derive(Default)]
pub struct Markdown {
    text: String,
    max_bytes: usize,
    /// The heading and table header to emit before the next row, if that row fits.
    pending_header: String,
    is_in_details: bool,
    /// The number of omitted items of each kind.
    omitted_counts: IndexMap<&'static str, usize>,
}

impl Markdown {
    /// Starts with `headline` and the errors, so that a partial result is marked. `shows_all` disables truncation.
    pub fn new(headline: &str, diagnostics: &Diagnostics, shows_all: bool) -> Markdown {
        let mut text = format!("{headline}\n");
        let errors = Vec::from_iter(diagnostics.iter().filter(|error| error.severity == Severity::Error));
        if !errors.is_empty() {
            let count = errors.len() + diagnostics.omitted_errors();
            let shown =
                if count > MAX_ERRORS_SHOWN { format!(" The first {MAX_ERRORS_SHOWN}:") } else { String::new() };
            text += &format!("\n**Incomplete: {}.**{shown}\n\n", format_count(count, "error"));
            for error in errors.iter().take(MAX_ERRORS_SHOWN) {
                let message = error.to_string();
                let prefix = &message[..message.floor_char_boundary(MAX_ERROR_BYTES)];
                text += &format!("- {}{}\n", format_code(prefix), if prefix.len() < message.len() { "…" } else { "" });
            }
        }
        let max_bytes = if shows_all { usize::MAX } else { MAX_COMMENT_BYTES - FOOTER_BYTES };
        Markdown { text, max_bytes, ..Markdown::default() }
    }

    /// Replaces `pending_header`, which discards the header of a preceding table without rows.
    pub fn start_section(&mut self, pending_header: &str) {
        self.pending_header = format!("\n{pending_header}\n");
    }

    /// Opens a collapsed `<details>` element, which contains all subsequent rows.
    pub fn start_details(&mut self, title: &str) {
        self.text += &format!("\n<details><summary>{title}</summary>\n");
        (self.pending_header, self.is_in_details) = (String::new(), true);
    }

    pub fn end_details(&mut self) {
        self.text += "\n</details>\n";
        (self.pending_header, self.is_in_details) = (String::new(), false);
    }

    /// The bytes that would remain after `rows` and their table headers.
    pub fn count_spare_bytes<const N: usize>(&self, rows: &[[String; N]]) -> usize {
        const HEADER_BYTES: usize = 512;
        let row_bytes: usize =
            rows.iter().map(|cells| cells.iter().map(|cell| cell.len() + 3).sum::<usize>() + 2).sum();
        self.max_bytes.saturating_sub(self.text.len() + HEADER_BYTES + row_bytes)
    }

    pub fn record_omission(&mut self, count: usize, kind: &'static str) {
        *self.omitted_counts.entry(kind).or_default() += count;
    }

    /// A title that starts with `>` denotes a right-aligned numeric column.
    pub fn start_table<'t>(&mut self, titles: impl IntoIterator<Item = &'t str> + Clone) {
        let names = join(titles.clone().into_iter().map(|title| title.trim_start_matches('>')), " | ");
        let rules = join(titles.into_iter().map(|title| if title.starts_with('>') { "--:" } else { "---" }), "|");
        self.pending_header += &format!("\n| {names} |\n|{rules}|\n");
    }

    /// `cells` must already be Markdown. If the row does not fit, adds `count` to the omitted items of `kind`.
    pub fn add_row(&mut self, cells: impl IntoIterator<Item = String>, (count, kind): (usize, &'static str)) {
        let row = format!("{}| {} |\n", self.pending_header, join(cells, " | "));
        if self.text.len() + row.len() <= self.max_bytes {
            self.text += &row;
            self.pending_header.clear();
        } else {
            self.record_omission(count, kind);
        }
    }

    /// `notes` are not escaped, so they must not contain input text.
    pub fn finish(self, notes: &[String], out: &mut Console) -> io::Result<()> {
        out.write_all(self.text.as_bytes())?;
        if self.is_in_details {
            writeln!(out, "\n</details>")?;
        }
        for note in notes {
            // Escape a leading marker, which would start a list.
            writeln!(out, "\n{}{note}", if note.starts_with(['+', '*', '[']) { "\\" } else { "" })?;
        }
        if !self.omitted_counts.is_empty() {
            let counts = join(self.omitted_counts.iter().map(|(kind, count)| format!("{count} {kind}")), ", ");
            writeln!(out, "\n**Left out to fit a comment: {counts}.** `--all` lists everything.")?;
        }
        Ok(())
    }
}
