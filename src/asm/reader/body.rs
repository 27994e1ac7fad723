//! The body of a macro or repetition, and the substitution of parameters, `\@`, `\+` and `\()` in its lines.

use std::ops::Range;
use std::rc::Rc;

use smallvec::SmallVec;

use super::expansion_budget::LINE_COST;
use crate::asm::lex::{Line, LineKind, LineParts, erase_block_comments};
use crate::diagnostic::InputLimit;
use crate::text::bytes_equal;

pub(super) struct BodyLine {
    text: Range<usize>,
    pub number: u32,
    pub parts: LineParts,
    /// The offset of the first backslash, if any.
    pub backslash: Option<usize>,
    /// Whether the original line, with its block comments, follows `text` in the body's buffer.
    pub has_block_comment: bool,
}

pub(super) struct Body {
    pub source: u32,
    text: Vec<u8>,
    pub lines: Vec<BodyLine>,
    /// Whether the body contains only whitespace and block comments.
    pub is_empty: bool,
}

impl Body {
    pub fn new(source: u32) -> Body {
        Body { source, text: Vec::with_capacity(512), lines: Vec::with_capacity(16), is_empty: true }
    }

    /// Appends `line`, and returns an estimate of the bytes allocated.
    pub fn push(&mut self, line: &Line<'_>, commented: Option<&[u8]>, number: u32) -> u64 {
        self.is_empty &= line.parts.start as usize == line.text.len();
        let (text, backslash) = (self.text.len()..self.text.len() + line.text.len(), memchr::memchr(b'\\', line.text));
        self.text.extend_from_slice(line.text);
        self.text.extend_from_slice(commented.unwrap_or_default());
        let has_block_comment = commented.is_some();
        self.lines.push(BodyLine { text, number, parts: *line.parts, backslash, has_block_comment });
        // Vectors double as they grow.
        (line.text.len() + 2 * size_of::<BodyLine>()) as u64
    }

    /// The expansion budget that one execution of the body consumes.
    pub fn expansion_cost(&self) -> u64 {
        self.text.len() as u64 + LINE_COST * self.lines.len() as u64
    }

    pub fn text(&self, line: &BodyLine) -> &[u8] {
        &self.text[line.text.clone()]
    }

    pub fn original_text(&self, line: &BodyLine) -> Option<&[u8]> {
        line.has_block_comment.then(|| &self.text[line.text.end..][..line.text.len()])
    }
}

#[derive(Default)]
pub(super) struct Parameter {
    pub name: Rc<[u8]>,
    pub default: Argument,
    pub is_required: bool,
    pub is_vararg: bool,
}

impl Parameter {
    pub fn new(name: &[u8]) -> Parameter {
        Parameter { name: name.into(), ..Parameter::default() }
    }

    pub fn clone_name(&self) -> Parameter {
        Parameter { name: Rc::clone(&self.name), ..Parameter::default() }
    }
}

/// `None` for an omitted argument. `""` is present but empty.
pub(super) type Argument = Option<SmallVec<[u8; 24]>>;

/// A body line after parameter substitution.
#[derive(Default)]
pub(super) struct SubstitutedLine {
    pub text: Vec<u8>,
    pub parts: LineParts,
    /// `text` with its block comments, if the body retains them.
    pub commented: Vec<u8>,
}

/// The values of the backslash escapes for one execution of a body.
#[derive(Clone, Copy, Default)]
pub(super) struct Substitution<'a> {
    pub parameters: &'a [Parameter],
    pub arguments: &'a [Argument],
    /// The value of `\@`, which `.rept` does not have.
    pub macro_calls: Option<u64>,
    /// The value of `\+`.
    pub count: u64,
    /// Whether a parameter is also replaced without its backslash.
    pub altmacro: bool,
    /// Whether the body is a repetition, to which the enclosing substitution was already applied.
    pub is_repetition: bool,
}

/// An owned [`Substitution`], stored in a frame so that it can be applied to text outside the body.
pub(super) struct OwnedSubstitution {
    parameters: Vec<Parameter>,
    arguments: Vec<Argument>,
    settings: Substitution<'static>,
}

impl OwnedSubstitution {
    pub fn new(substitution: &Substitution<'_>) -> OwnedSubstitution {
        let Substitution { parameters, arguments, macro_calls, count, altmacro, is_repetition } = *substitution;
        OwnedSubstitution {
            parameters: parameters.iter().map(Parameter::clone_name).collect(),
            arguments: arguments.iter().take(parameters.len()).cloned().collect(),
            settings: Substitution { parameters: &[], arguments: &[], macro_calls, count, altmacro, is_repetition },
        }
    }

    pub fn is_repetition(&self) -> bool {
        self.settings.is_repetition
    }

    pub fn apply(&self, text: &[u8]) -> Vec<u8> {
        let mut substituted = Vec::new();
        Substitution { parameters: &self.parameters, arguments: &self.arguments, ..self.settings }
            .apply(text, &mut substituted);
        substituted
    }
}

/// Unlike in a symbol, `?` ends a parameter's name.
fn split_word(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.iter().take_while(|&&byte| byte != b'?' && crate::expr::token::is_name_byte(byte)).count())
}

impl Substitution<'_> {
    fn find_argument(&self, name: &[u8]) -> Option<&[u8]> {
        let index = self.parameters.iter().position(|parameter| bytes_equal(&parameter.name, name))?;
        Some(self.arguments.get(index).and_then(Option::as_deref).unwrap_or_default())
    }

    fn replaces_words(&self) -> bool {
        self.altmacro && !self.parameters.is_empty()
    }

    pub fn may_change(&self, line: &BodyLine) -> bool {
        line.backslash.is_some() || self.replaces_words()
    }

    /// Whether substitution leaves `line.parts` valid, which holds if it only affects text after the first operand
    /// byte.
    pub fn preserves_parts(&self, line: &BodyLine) -> bool {
        !self.replaces_words()
            && !line.has_block_comment
            && line.backslash > Some(line.parts.rest as usize)
            && matches!(line.parts.kind, LineKind::Directive(_) | LineKind::UnknownDotted | LineKind::Instruction)
    }

    /// Substitutes `line` into `buffer`. Returns the budget cost in addition to that of reading `line`.
    pub fn substitute_line(&self, body: &Body, line: &BodyLine, buffer: &mut SubstitutedLine) -> u64 {
        let (commented, out) = (body.original_text(line), &mut buffer.text);
        let source_text = commented.unwrap_or(body.text(line));
        let prefix_length = line.backslash.filter(|_| !self.altmacro && commented.is_none()).unwrap_or(0);
        out.clear();
        out.extend_from_slice(&source_text[..prefix_length]);
        self.apply(&source_text[prefix_length..], out);
        if commented.is_some() {
            buffer.commented.clone_from(out);
            erase_block_comments(out);
        }
        buffer.parts = if self.preserves_parts(line) { line.parts } else { LineParts::parse(out, 0) };
        // About every eighth byte starts a word, which is compared with each parameter.
        (out.len().saturating_sub(source_text.len()) + source_text.len() * self.parameters.len() / 8) as u64
    }

    /// Appends `line` to `out` with parameters substituted. Stops once `out` exceeds `InputLimit::LINE_BYTES`.
    fn apply(&self, mut line: &[u8], out: &mut Vec<u8>) {
        let mut digits = itoa::Buffer::new();
        while !line.is_empty() && out.len() <= InputLimit::LINE_BYTES {
            let (text, rest): (&[u8], &[u8]) = match line {
                [b'\\', b'@', rest @ ..] if let Some(calls) = self.macro_calls => {
                    (digits.format(calls).as_bytes(), rest)
                }
                [b'\\', b'+', rest @ ..] => (digits.format(self.count).as_bytes(), rest),
                [b'\\', b'(', b')', rest @ ..] => (b"", rest),
                [b'\\', after @ ..] => {
                    let (name, rest) = split_word(after);
                    (self.find_argument(name).unwrap_or(&line[..=name.len()]), self.skip_concatenation_operator(rest))
                }
                _ if self.altmacro => match split_word(line) {
                    ([], _) => line.split_at(1),
                    (word, rest) => self
                        .find_argument(word)
                        .map_or((word, rest), |argument| (argument, self.skip_concatenation_operator(rest))),
                },
                _ => line.split_at(memchr::memchr(b'\\', line).unwrap_or(line.len())),
            };
            out.extend_from_slice(text);
            line = rest;
        }
    }

    /// Under `.altmacro`, `&` joins a parameter to what follows.
    fn skip_concatenation_operator<'l>(&self, rest: &'l [u8]) -> &'l [u8] {
        rest.strip_prefix(b"&").filter(|_| self.altmacro).unwrap_or(rest)
    }
}
