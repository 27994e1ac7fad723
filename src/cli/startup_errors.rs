//! Writes the errors of a command that failed before producing output, in the requested `--format`.

use std::ffi::OsString;
use std::io;

use mcexpr::diagnostic::{Diagnostics, ErrorKind, LayerErrorKind};
use serde::Serialize;

use super::check::sarif;
use super::console::Console;
use super::markdown::Markdown;

#[derive(Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
enum StartupError {
    #[error("{0}")]
    Usage(String),
}

impl LayerErrorKind for StartupError {}

pub fn convert_usage_error(message: &str) -> Diagnostics {
    ErrorKind::from(StartupError::Usage(message.to_owned())).into()
}

/// Returns the message of `error` without the usage text that follows it.
pub fn convert_clap_error(error: &clap::Error) -> Diagnostics {
    let text = error.to_string();
    let message = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
    convert_usage_error(&Vec::from_iter(message.split_whitespace()).join(" "))
}

/// Scans the raw `arguments`, because clap provides no matches after a parse error.
fn find_format_option(arguments: &[OsString]) -> Option<String> {
    let options = arguments.iter().take_while(|argument| *argument != "--");
    let options = Vec::from_iter(options.map(|argument| argument.to_string_lossy()));
    let get_value = |index: usize| match options[index].strip_prefix("--format")? {
        "" => options.get(index + 1).map(|value| &**value),
        rest => rest.strip_prefix('='),
    };
    (0..options.len()).rev().find_map(get_value).map(str::to_ascii_lowercase)
}

pub fn write(arguments: &[OsString], diagnostics: &Diagnostics, out: &mut Console) -> io::Result<()> {
    match find_format_option(arguments).as_deref() {
        Some("json") => mcexpr::json::Json::new(out).end_with(diagnostics),
        Some("sarif") => sarif::write(&[], diagnostics, false, out),
        Some("markdown") => Markdown::new("**mcexpr has no result.**", diagnostics, false).finish(&[], out),
        _ => Ok(()),
    }
}
