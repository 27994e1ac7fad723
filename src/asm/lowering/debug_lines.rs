//! The source lines that instructions came from: `.file`, `.loc`, and the calls in the compiler's comment on a `.loc`.

use std::sync::Arc;

use foldhash::HashMap;

use crate::asm::lex::find_comment_start;
use crate::expr::token::{self, skip_whitespace};
use crate::ir::{FileLine, SourceSite};
use crate::text::text_of;

/// Splits `FILE:LINE`.
pub(super) fn split_location(text: &[u8]) -> Option<(&[u8], u32)> {
    let colon = memchr::memrchr(b':', text)?;
    Some((&text[..colon], str::from_utf8(&text[colon + 1..]).ok()?.parse().ok()?))
}

fn parse_leading_number(text: &[u8]) -> Option<(u32, &[u8])> {
    let (rest, number) = token::parse_number(skip_whitespace(text)).ok()?;
    Some((u32::try_from(number).ok()?, skip_whitespace(rest)))
}

/// Parses `md5 0x...`.
fn parse_checksum(text: &[u8]) -> Option<[u8; 16]> {
    let number = skip_whitespace(skip_whitespace(text).strip_prefix(b"md5")?);
    let digits = number.strip_prefix(b"0x").or(number.strip_prefix(b"0X"))?;
    let digits = str::from_utf8(digits.split(|byte| !byte.is_ascii_hexdigit()).next()?).ok()?;
    u128::from_str_radix(digits, 16).ok().map(u128::to_be_bytes)
}

/// The content of a string. The compiler escapes backslashes and quotes, and writes other bytes in octal.
pub(in crate::asm) fn unescape_string(mut text: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(text.len());
    loop {
        let (byte, rest) = match text {
            [] => return bytes,
            [b'\\', high @ b'0'..=b'3', middle @ b'0'..=b'7', low @ b'0'..=b'7', rest @ ..] => {
                ((high & 7) << 6 | (middle & 7) << 3 | low & 7, rest)
            }
            [b'\\', name, rest @ ..] if let Some(index) = memchr::memchr(*name, b"btnfr") => {
                (b"\x08\t\n\x0c\r"[index], rest)
            }
            [b'\\', byte, rest @ ..] | [byte, rest @ ..] => (*byte, rest),
        };
        bytes.push(byte);
        text = rest;
    }
}

fn unescape_path(text: &[u8]) -> Arc<str> {
    text_of(&unescape_string(text)).into()
}

/// The files and lines of the calls that an instruction was inlined at, from the innermost.
type InlinedCalls<'f> = Vec<(&'f [u8], u32)>;

/// Parses a comment such as `a.h:1:2 @[ b.h:3:4 @[ k.hip:5:6 ] ]`.
fn parse_inlined_calls(comment: &[u8]) -> InlinedCalls<'_> {
    let texts = memchr::memmem::find_iter(comment, b" @[ ").map(|start| &comment[start + 4..]);
    texts
        .filter_map(|text| {
            let next = memchr::memmem::find(text, b" @[ ");
            let end = memchr::memmem::find(&text[..next.unwrap_or(text.len())], b" ]").or(next)?;
            let (file, last) = split_location(&text[..end])?;
            Some(split_location(file).unwrap_or((file, last)))
        })
        .collect()
}

#[derive(Default)]
pub(in crate::asm) struct DebugFiles {
    by_number: HashMap<u32, FileLine>,
    by_name: HashMap<Box<[u8]>, FileLine>,
    /// The directory of file 0, which the other files are relative to.
    compilation_directory: Option<Arc<str>>,
}

impl DebugFiles {
    /// Parses `.file NUMBER ["DIRECTORY"] "NAME" [md5 CHECKSUM]`.
    pub fn add_file(&mut self, operands: &[u8]) {
        let Some((number, rest)) = parse_leading_number(operands) else { return };
        let Ok((rest, first)) = token::parse_string(rest) else { return };
        let (directory, file, rest) = match token::parse_string(skip_whitespace(rest)) {
            Ok((rest, name)) => (Some(unescape_path(first)), unescape_path(name), rest),
            Err(_) => (self.compilation_directory.clone(), unescape_path(first), rest),
        };
        if number == 0 {
            self.compilation_directory.clone_from(&directory);
        }
        // A later `.file` may repeat file 0 without its checksum.
        let earlier = self.by_name.get(file.as_bytes()).filter(|earlier| earlier.directory == directory);
        let checksum = parse_checksum(rest).or_else(|| earlier?.checksum);
        let entry = FileLine { file, directory, checksum, line: 0 };
        // The comments on `.loc` name a file with or without its directory.
        self.by_name.insert(
            entry.to_location().file.as_bytes().into(),
            FileLine { file: entry.to_location().file.into(), ..entry.clone() },
        );
        self.by_name.insert(entry.file.as_bytes().into(), entry.clone());
        self.by_number.insert(number, entry);
    }

    pub fn intern_location(&mut self, name: &[u8], line: u32) -> FileLine {
        if let Some(known) = self.by_name.get(name) {
            return FileLine { line, ..known.clone() };
        }
        let new = FileLine {
            file: text_of(name).into(),
            directory: self.compilation_directory.clone(),
            checksum: None,
            line,
        };
        self.by_name.insert(name.into(), new.clone());
        new
    }

    /// Returns the innermost of `calls` that is in the same file as the outermost.
    fn find_outermost_file_call(&mut self, calls: &InlinedCalls<'_>) -> Option<FileLine> {
        let &(outermost_file, _) = calls.last()?;
        calls
            .iter()
            .find(|&&(file, line)| file == outermost_file && line > 0)
            .map(|&(file, line)| self.intern_location(file, line))
    }

    /// Parses `.loc FILE LINE ...`. Returns `None` for line 0, which marks code without a source line.
    pub fn parse_site(&mut self, operands: &[u8]) -> Option<SourceSite> {
        let (file, rest) = parse_leading_number(operands)?;
        let (line, rest) = parse_leading_number(rest).filter(|&(line, _)| line > 0)?;
        let location = FileLine { line, ..self.by_number.get(&file)?.clone() };
        let caller = self.find_outermost_file_call(&parse_inlined_calls(&rest[find_comment_start(rest)..]));
        Some(SourceSite { location, caller, is_debug_line: true })
    }
}
