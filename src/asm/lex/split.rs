//! Splits text into lines and runs of instructions.
//!
//! A `/* */` comment is overwritten with spaces and may join several lines, so later stages need not handle it.

use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch};
use memchr::{memchr2, memmem};

use super::operands::find_comment_start;
use super::parts::LineParts;
use super::scan;
use crate::diagnostic::ErrorKind;

/// One line, or a run of lines: see [`LineKind::is_run`](super::parts::LineKind::is_run).
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct LineSpan {
    /// The byte range: a line without its line ending, or a run with all of its line endings.
    pub start: u32,
    pub end: u32,
    /// The 0-based line index in the batch.
    pub line: u32,
    pub parts: LineParts,
}

impl LineSpan {
    pub fn range(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// The spans of one batch.
#[derive(Default)]
pub(super) struct LineSpans {
    pub list: Vec<LineSpan>,
    /// The number of source lines that `list` covers.
    pub line_count: u32,
    /// The start offset and original text of each line that has a block comment.
    original_text: Vec<(u32, Box<[u8]>)>,
}

impl LineSpans {
    pub fn clear(&mut self) {
        self.list.clear();
        self.line_count = 0;
        self.original_text.clear();
    }

    /// The original text of the line at offset `start`, if it has a block comment.
    pub fn original_text(&self, start: u32) -> Option<&[u8]> {
        let index = self.original_text.binary_search_by_key(&start, |line| line.0).ok()?;
        Some(&self.original_text[index].1)
    }

    /// Appends the spans of `text`, and returns the end offset of the last complete line.
    pub fn split(&mut self, text: &mut [u8], is_last: bool) -> Result<usize, ErrorKind> {
        dispatch!(Level::new(), simd => self.split_with(simd, text, is_last))
    }

    #[inline(always)]
    fn split_with<S: Simd>(&mut self, simd: S, text: &mut [u8], is_last: bool) -> Result<usize, ErrorKind> {
        let mut position = 0;
        while position < text.len() {
            if let [b'\t', b'a'..=b'z', ..] = text[position..]
                && let (length @ 1.., lines) = scan::scan_instruction_run(simd, &text[position..])
            {
                self.push(position..position + length, lines, LineParts::for_instruction_run());
                position += length;
            } else if text[position..].starts_with(scan::ARGUMENT_ITEM)
                && let (length @ 1.., lines) = scan::scan_argument_run(simd, &text[position..])
            {
                self.push(position..position + length, lines, LineParts::for_argument_run());
                position += length;
            }
            if let Some((length, next)) = scan::scan_simple_line(simd, &text[position..]) {
                let line = position..position + length;
                self.push(line.clone(), 1, LineParts::parse(&text[line], 0));
                position += next;
            } else if let Some(length) = self.push_line_scalar(text, position, is_last)? {
                position += length;
            } else {
                break;
            }
        }
        Ok(position)
    }

    fn push(&mut self, text: Range<usize>, lines: u32, parts: LineParts) {
        self.list.push(LineSpan { start: text.start as u32, end: text.end as u32, line: self.line_count, parts });
        self.line_count += lines;
    }

    /// Returns the length of the line at `start`, including its line ending; `None` if the line is incomplete.
    #[inline(never)]
    fn push_line_scalar(&mut self, text: &mut [u8], start: usize, is_last: bool) -> Result<Option<usize>, ErrorKind> {
        let scanned = scan_line_scalar(&text[start..], is_last)?.filter(|_| start < text.len());
        let Some(ScannedLine { length, terminator_length, comments }) = scanned else { return Ok(None) };
        let line = &mut text[start..start + length];
        let lines = 1 + memchr::memchr_iter(b'\n', line).count() as u32;
        if !comments.is_empty() {
            self.original_text.push((start as u32, (&*line).into()));
        }
        comments.into_iter().for_each(|comment| line[comment].fill(b' '));
        self.push(start..start + length, lines, LineParts::parse(&text[start..start + length], 0));
        Ok(Some(length + terminator_length))
    }
}

/// Overwrites the block comments of `line` with spaces.
pub(in crate::asm) fn erase_block_comments(line: &mut [u8]) {
    if let Ok(Some(ScannedLine { comments, .. })) = scan_line_scalar(line, true) {
        comments.into_iter().for_each(|comment| line[comment].fill(b' '));
    }
}

struct ScannedLine {
    length: usize,
    /// The length of the line ending.
    terminator_length: usize,
    comments: Vec<Range<usize>>,
}

/// Scans the first line of `text` without SIMD. Returns `None` if the line is incomplete.
fn scan_line_scalar(text: &[u8], is_last: bool) -> Result<Option<ScannedLine>, ErrorKind> {
    let end_from = |start: usize| memchr2(b'\n', b'\r', &text[start..]).map_or(text.len(), |length| start + length);
    let (mut comments, mut code, mut length) = (Vec::<Range<usize>>::new(), 0, end_from(0));
    let may_have_comment =
        memchr::memchr(b'*', &text[..length]).is_some() && !text[..length].trim_ascii_start().starts_with(b"#");
    while may_have_comment
        && let Some(start) =
            Some(code + find_comment_start(&text[code..length])).filter(|&start| text[start..].starts_with(b"/*"))
    {
        match memmem::find(&text[start + 2..], b"*/") {
            Some(inside) => code = start + inside + 4,
            None if is_last => return Err(ErrorKind::Unclosed { opener: "/*", closer: "*/" }),
            None => return Ok(None),
        }
        comments.push(start..code);
        if code > length {
            length = end_from(code);
        }
    }
    let terminator_length = match text[length..] {
        [] | [b'\r'] if !is_last => return Ok(None),
        [] => 0,
        [b'\r', b'\n', ..] => 2,
        _ => 1,
    };
    Ok(Some(ScannedLine { length, terminator_length, comments }))
}
