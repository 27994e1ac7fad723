//! Renders errors and warnings with the underlined source line, the expansion backtrace and a hint.

use std::io::{self, Write};

use annotate_snippets::{AnnotationKind, Element, Group, Level, Origin, Renderer, Snippet};
use mcexpr::diagnostic::{Diagnostic, Diagnostics, ErrorKind, Location, Severity};
use mcexpr::expr::Reason;
use mcexpr::{ResolveError, printable};

use super::formatting::{format_count, join};

/// A message without a location, and its severity.
pub type Note = (Level<'static>, String);

pub fn write(diagnostics: &Diagnostics, notes: &[Note], failure: Option<&str>, renderer: Renderer) -> io::Result<()> {
    let mut groups: Vec<Group<'_>> = notes.iter().map(|(level, note)| create_group(level.clone(), note)).collect();
    groups.extend(diagnostics.iter().map(diagnostic_to_group));
    if diagnostics.omitted_errors() > 0 {
        let errors = format_count(diagnostics.omitted_errors(), "more error");
        groups.push(create_group(Level::ERROR, &format!("and {errors}")));
    }
    groups.extend(failure.map(|message| create_group(Level::ERROR, message)));
    let renderer = renderer.term_width(200);
    groups.into_iter().try_for_each(|group| writeln!(io::stderr(), "{}", renderer.render(&[group])))
}

fn create_group(level: Level<'static>, message: &str) -> Group<'static> {
    Group::with_title(level.primary_title(printable(message).into_owned()))
}

fn diagnostic_to_group(diagnostic: &Diagnostic) -> Group<'_> {
    let level = if diagnostic.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
    let Some(location) = diagnostic.location.as_ref().filter(|location| location.line > 0) else {
        return create_group(level, &diagnostic.to_string()).elements(create_help(&diagnostic.kind));
    };
    let create_note = |text: String| Level::NOTE.message(printable(&text).into_owned());
    let Diagnostic { related, expanded, expansion_stack, .. } = diagnostic;
    let calls =
        expansion_stack.iter().map(|call| format!("reached from {}:{}: {}", call.file, call.line, call.text.trim()));
    create_group(level, &diagnostic.kind.to_string())
        .element(create_snippet(location, AnnotationKind::Primary, None))
        .elements(related.iter().map(|other| create_snippet(other, AnnotationKind::Context, Some("which uses this"))))
        .elements(expanded.iter().map(|line| format!("the line expands to `{line}`")).chain(calls).map(create_note))
        .elements(create_help(&diagnostic.kind))
}

/// Returns the library's hint for `kind`, extended by the command-line option that implements it.
fn create_help(kind: &ErrorKind) -> Option<annotate_snippets::Message<'static>> {
    let suffix = match kind {
        ErrorKind::Resolve(ResolveError::Cycle { .. }) => ", in the file or with --bind NAME=N",
        ErrorKind::Undecidable(Reason { needs_gpu: true, .. }) | ErrorKind::SeveralGpus(_) => " with --mcpu",
        ErrorKind::Undecidable(reason) if let Some(name) = reason.unbound.first() => {
            &format!(", or pass -D {name}=VALUE")
        }
        ErrorKind::TargetConflict { .. } => {
            "--mcpu selects among several inputs, or sets the GPU of one without a target"
        }
        ErrorKind::IncludeNotFound(_) => " with -I DIR",
        ErrorKind::Preprocessor(_) => " | mcexpr COMMAND -",
        _ => "",
    };
    let hint = kind.hint().unwrap_or_default() + suffix;
    (!hint.is_empty()).then(|| Level::HELP.message(join(hint.lines().map(printable), "\n")))
}

fn create_snippet<'a>(location: &'a Location, kind: AnnotationKind, label: Option<&'static str>) -> Element<'a> {
    let Location { file, line, column, text, highlight, .. } = location;
    if text.is_empty() {
        return Origin::path(printable(file)).line(*line as usize).into();
    }
    // Escaping changes byte lengths, so each segment is escaped separately.
    let [before, marked, after] = [0..highlight.start, highlight.clone(), highlight.end..text.len()]
        .map(|range| printable(&text.get(range).unwrap_or_default().replace('\t', " ")).into_owned());
    // The renderer derives the column from the snippet, so a truncated line is padded to its original column.
    let padding = " ".repeat(column.saturating_sub(before.chars().count() + 1).min(MAX_PADDING));
    let start = padding.len() + before.len();
    let snippet =
        Snippet::source(format!("{padding}{before}{marked}{after}")).path(printable(file)).line_start(*line as usize);
    snippet.annotation(kind.span(start..start + marked.len()).label(label)).into()
}

/// The renderer truncates the padding. Beyond this width, the displayed column is only a lower bound.
const MAX_PADDING: usize = 1 << 16;
