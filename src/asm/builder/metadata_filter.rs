//! Pre-filters YAML metadata, because a full YAML parse is too slow. Drops argument lists (four fifths of the text) and
//! extracts scalar entries that have the compiler's indentation.

use std::sync::LazyLock;

use memchr::memmem::{Finder, find};

use crate::asm::lex::{Line, LineKind, LineParts, strip_comment};
use crate::expr::token;

/// The `.value_kind`s of arguments that indicate dynamic LDS.
pub(super) const DYNAMIC_LDS_KINDS: [&str; 2] = ["dynamic_shared_pointer", "hidden_dynamic_lds_size"];

#[derive(Default)]
pub(super) struct MetadataFilter {
    /// The filtered text for the YAML parser.
    pub text: Vec<u8>,
    /// The source line number for each line of `text`.
    pub line_numbers: Vec<u32>,
    /// The column of the `.args` key whose list is being dropped, and whether that list has begun.
    arguments: Option<(usize, bool)>,
    is_in_kernels: bool,
    /// Whether the current kernel entry has its keys at column 4, as in compiler output.
    is_in_standard_entry: bool,
    /// The lengths of `text` and `line_numbers` before the current entry, while all of its values have been extracted.
    rollback_lengths: Option<(usize, usize)>,
    /// The number of open `[` and `{` brackets.
    flow_depth: usize,
}

/// A value that is extracted without the YAML parser.
pub(super) enum ExtractedValue<'l> {
    Number(i64),
    Name(&'l [u8]),
}

fn may_name_dynamic_lds(text: &[u8]) -> bool {
    static FINDER: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new("dynamic_"));
    FINDER.find(text).is_some()
}

/// Returns the `.value_kind` in `text` if it is one of [`DYNAMIC_LDS_KINDS`].
fn find_dynamic_lds_kind(text: &[u8]) -> Option<&'static str> {
    let is_match =
        |kind: &&str| find(strip_comment(text), kind.as_bytes()).is_some() && find(text, b".value_kind").is_some();
    may_name_dynamic_lds(text).then(|| DYNAMIC_LDS_KINDS.into_iter().find(is_match))?
}

/// The key and value of `.key: 123`, `.key: true` or `.symbol: k.kd`.
#[inline]
fn parse_scalar_entry(text: &[u8]) -> Option<(&[u8], ExtractedValue<'_>)> {
    let (key, rest) = text.split_at(token::scan_word_length(text));
    let value = match (key, rest.strip_prefix(b": ")?.trim_ascii()) {
        (b".name" | b".symbol", name @ [_, ..]) => {
            ExtractedValue::Name(Some(name).filter(|name| token::scan_word_length(name) == name.len())?)
        }
        (_, b"true") => ExtractedValue::Number(1),
        (_, b"false") => ExtractedValue::Number(0),
        (_, digits) => {
            ExtractedValue::Number(token::parse_short_decimal(digits).ok().filter(|(rest, _)| rest.is_empty())?.1)
        }
    };
    key.starts_with(b".").then_some((key, value))
}

impl MetadataFilter {
    pub fn needs_line(&self, parts: &LineParts, text: &[u8]) -> bool {
        let is_argument = matches!(self.arguments, Some((column, true)) if parts.start as usize > column);
        !is_argument || may_name_dynamic_lds(text)
    }

    /// Whether `line` terminates the current kernel entry, if there is one.
    pub fn ends_entry(&self, line: Line<'_>) -> bool {
        self.flow_depth == 0 && line.parts.start < 4 && line.parts.kind != LineKind::Empty
    }

    /// Removes the finished entry from `text` if all of its values were extracted. Returns true if it was removed.
    pub fn roll_back_entry(&mut self) -> bool {
        let Some((bytes, lines)) = self.rollback_lengths.take() else { return false };
        self.text.truncate(bytes);
        self.line_numbers.truncate(lines);
        true
    }

    /// Filters `line`. Returns its key and value if they were extracted for the current kernel.
    #[inline]
    pub fn add_line<'l>(&mut self, line: Line<'l>, line_number: u32) -> Option<(&'l [u8], ExtractedValue<'l>)> {
        let (text, indent) = (line.statement(), line.parts.start as usize);
        if line.parts.kind == LineKind::Empty || self.filter_argument_line(text, indent, line_number) {
            return None;
        }
        if self.flow_depth == 0 {
            if indent == 0 {
                self.is_in_kernels = strip_comment(text) == b"amdhsa.kernels:";
            }
            if indent < 4 {
                self.is_in_standard_entry = self.is_in_kernels && line.text.starts_with(b"  - .");
                self.rollback_lengths = self.is_in_standard_entry.then_some((self.text.len(), self.line_numbers.len()));
            }
            if self.is_in_standard_entry
                && let Some(entry) = line.text.get(4..).and_then(parse_scalar_entry)
            {
                if indent < 4 {
                    self.push_line(b"  -", line_number);
                }
                return Some(entry);
            }
        }
        let may_have_comment = memchr::memchr2(b';', b'/', text).is_some();
        let code = if may_have_comment { strip_comment(line.text) } else { line.text.trim_ascii_end() };
        match code.strip_suffix(b".args:").filter(|before| before.iter().all(|byte| b" -".contains(byte))) {
            Some(before) => self.arguments = Some((before.len(), false)),
            None => self.rollback_lengths = None,
        }
        self.push_line(code, line_number);
        None
    }

    /// Returns true if `text` is part of an argument list. Only the `.value_kind` of a dynamic LDS argument is emitted.
    fn filter_argument_line(&mut self, text: &[u8], indent: usize, line_number: u32) -> bool {
        self.arguments = match self.arguments {
            Some((column, true)) if indent > column => Some((column, true)),
            Some((column, _)) if indent >= column && text.starts_with(b"- ") => Some((column, true)),
            _ => None,
        };
        if let Some(((column, _), kind)) =
            self.arguments.and_then(|arguments| Some(arguments).zip(find_dynamic_lds_kind(text)))
        {
            self.push_line(format!("{:column$}- .value_kind: {kind}", "").as_bytes(), line_number);
            self.rollback_lengths = None;
        }
        self.arguments.is_some()
    }

    fn push_line(&mut self, code: &[u8], line_number: u32) {
        // LLVM accepts any indentation inside brackets, but YAML requires more than the enclosing key's.
        const FLOW_INDENT: usize = 64;
        if self.flow_depth > 0 {
            self.text.resize(self.text.len() + FLOW_INDENT, b' ');
        }
        self.text.extend_from_slice(code);
        self.text.push(b'\n');
        self.line_numbers.push(line_number);
        if self.flow_depth > 0 || memchr::memchr2(b'[', b'{', code).is_some() {
            self.count_brackets(code);
        }
    }

    fn count_brackets(&mut self, code: &[u8]) {
        let (mut quote, mut starts_value) = (None, true);
        for &byte in code {
            match (quote, byte) {
                (Some(open), _) => quote = quote.filter(|_| byte != open),
                (None, b'\'' | b'"') if starts_value => quote = Some(byte),
                (None, b'#') if starts_value => break,
                (None, b'[' | b'{') if starts_value || self.flow_depth > 0 => self.flow_depth += 1,
                (None, b']' | b'}') => self.flow_depth = self.flow_depth.saturating_sub(1),
                _ => {}
            }
            starts_value = matches!(byte, b':' | b'-' | b',' | b'[' | b'{' | b'\'') || (starts_value && byte == b' ');
        }
    }
}
