//! Locates the expression in each line of a list, which may be a snippet of compiler output or of a bug report.

use std::borrow::Cow;

use super::lex::{Directive, LineKind, LineParts, LineResult, Lines, find_comment_start, parse_name_and_comma};
use crate::diagnostic::ErrorKind;
use crate::expr::token::{self, skip_whitespace};
use crate::ir::Quantity;
use crate::resolver::{AssignmentKind, Origin};
use crate::source::Source;

/// The parts of a non-empty list line.
pub(super) struct ListItem<'a> {
    pub assignment: Option<(Cow<'a, [u8]>, AssignmentKind)>,
    /// The offset of the expression in the line.
    pub start: usize,
}

/// Parses the info comment in `line`, even after a line number, a diff marker or a FileCheck prefix.
fn find_info_comment(line: &[u8]) -> Option<LineParts> {
    let parse = |comment| {
        LineParts::parse_info_comment(line, comment).filter(|parts| {
            matches!(parts.kind, LineKind::Info(_) | LineKind::OtherInfo)
                && parts.kind != LineKind::Info(Quantity::CodeBytes)
        })
    };
    let text = skip_whitespace(line);
    parse(text.strip_prefix(b"//").unwrap_or(text)).or_else(|| {
        let comment = strip_line_prefix(text)?;
        parse(comment).or_else(|| parse(strip_line_prefix(comment)?))
    })
}

/// Returns the text after the first `;` of `text`, if no expression precedes it.
fn strip_line_prefix(text: &[u8]) -> Option<&[u8]> {
    let (before, comment) = text.split_at(memchr::memchr(b';', text)?);
    let before = before.trim_ascii();
    (matches!(before, [] | [b'+' | b'-'] | [.., b':']) && !before.starts_with(b"#")).then(|| &comment[1..])
}

/// Returns the directive after a FileCheck prefix, as in `; GFX9-NEXT: .set x, 1`. Any other text stays a comment.
fn strip_check_prefix(line: &[u8]) -> Option<&[u8]> {
    let text = skip_whitespace(line);
    let comment = skip_whitespace([&b";"[..], b"//", b"#"].iter().find_map(|marker| text.strip_prefix(*marker))?);
    let length = comment.iter().take_while(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte)).count();
    let is_prefix = comment.first()?.is_ascii_uppercase() && !comment[..length].iter().any(u8::is_ascii_lowercase);
    let statement = skip_whitespace(comment[length..].strip_prefix(b":").filter(|_| is_prefix)?);
    let (_, word) = token::parse_name(statement).ok()?;
    (word.starts_with(b".amdhsa_") || matches!(Directive::from_name(&word), Some(Directive::Assign(_))))
        .then_some(statement)
}

/// Parses one list line. Compiler output such as `; Occupancy: ...` or `.amdhsa_field ...` yields its expression.
fn parse_item(line: &[u8]) -> LineResult<Option<ListItem<'_>>> {
    let make_item =
        |rest: &[u8], assignment| Ok(Some(ListItem { assignment, start: line.len() - skip_whitespace(rest).len() }));
    let text = strip_check_prefix(line).unwrap_or(skip_whitespace(line));
    if let Some(parts) = find_info_comment(line) {
        return make_item(parts.rest(line), None);
    }
    if token::is_statement_end(text) || text.starts_with(b"#") {
        return Ok(None);
    }
    let Ok((rest, word)) = token::parse_name(text) else { return make_item(text, None) };
    match (skip_whitespace(rest), Directive::from_name(&word)) {
        ([b'=', value @ ..], _) if !value.starts_with(b"=") => make_item(value, Some((word, AssignmentKind::Set))),
        (operands, Some(Directive::Assign(kind))) => {
            let (name, value) = parse_name_and_comma(line, operands)?;
            make_item(value, Some((name, kind)))
        }
        ([b'.' | b'"', ..], Some(Directive::Section)) | ([], Some(Directive::NamedSection)) => Ok(None),
        (value, None) if word.starts_with(b".amdhsa_") => make_item(value, None),
        _ => make_item(text, None),
    }
}

/// Calls `on_line` with the item or parse error of each non-empty line of `source`.
pub(super) fn for_each_line(
    source: &Source,
    index: u32,
    mut on_line: impl FnMut(&[u8], Origin, LineResult<ListItem<'_>>),
) -> Result<(), (ErrorKind, Origin)> {
    let origin = |line| Origin { source: index, line, expansion: 0 };
    let mut lines = Lines::open(source).map_err(|error| (error, origin(0)))?;
    let (mut wrapped, mut first) = (Vec::new(), origin(0));
    loop {
        let next = origin(lines.next_line_number());
        let line = lines.next().map_err(|error| (error, next))?.map(|line| strip_markup(line.line.text));
        let mut text = line.as_deref().unwrap_or_default();
        // A formula has whitespace only after its commas, so an editor or mail client wraps it there.
        let is_continued = text.trim_ascii_end().ends_with(b",") && ends_in_expression(&wrapped, text);
        if wrapped.is_empty() {
            first = next;
        }
        if is_continued || !wrapped.is_empty() {
            wrapped.extend_from_slice(text);
            text = &wrapped;
        }
        if !is_continued {
            if let Some(item) = parse_item(text).transpose() {
                on_line(text, first, item);
            }
            wrapped.clear();
        }
        if line.is_none() {
            return Ok(());
        }
    }
}

/// Whether `line`, which continues `before`, ends inside an expression rather than a comment.
fn ends_in_expression(before: &[u8], line: &[u8]) -> bool {
    let start = if before.is_empty() { parse_item(line).ok().flatten().map(|item| item.start) } else { Some(0) };
    start.is_some_and(|start| start + find_comment_start(&line[start..]) == line.len())
}

/// Replaces the Markdown markers around `line` with spaces, and strips the compiler's unit suffix for LDS.
fn strip_markup(line: &[u8]) -> Cow<'_, [u8]> {
    let mut line = line.trim_ascii_end();
    if line.strip_prefix(b"```").is_some_and(|language| language.iter().all(u8::is_ascii_alphabetic)) {
        return Cow::default();
    }
    while let [code @ .., b'`'] = line {
        line = code;
    }
    let line = line.strip_suffix(b" bytes/workgroup (compile time only)").unwrap_or(line);
    let prefix_length = line.iter().take_while(|byte| matches!(byte, b'>' | b'`' | b' ')).count();
    if line[..prefix_length].trim_ascii().is_empty() {
        line.into()
    } else {
        [&vec![b' '; prefix_length], &line[prefix_length..]].concat().into()
    }
}
