//! Instruction operands given in place of an expression, such as `v[tmp+1]` or `offset:4*n`.

use std::ops::Range;

use crate::expr::Expr;
use crate::expr::token::{self, skip_whitespace};
use crate::isa::{self, Slot};

use super::lex::strip_comment;

#[derive(Clone, Debug)]
pub(super) struct OperandSnippet {
    text: Box<[u8]>,
    /// The byte range and slot of each expression. Empty if the operands have only literal register numbers.
    spans: Vec<(Range<usize>, Slot)>,
    /// Never empty.
    pub expressions: Vec<Expr>,
}

impl OperandSnippet {
    /// Returns `None` unless `line[start..]` is an operand list with a register or a modifier. A mnemonic may precede
    /// it.
    pub fn parse(line: &[u8], start: usize) -> Option<OperandSnippet> {
        let text = strip_comment(&line[start..]);
        let (word, after) = text.split_at(token::scan_word_length(text));
        let is_instruction =
            word.contains(&b'_') && matches!(skip_whitespace(after), [first, ..] if token::is_name_byte(*first));
        let (mnemonic, operands) = if is_instruction { (word, skip_whitespace(after)) } else { (&[][..], text) };
        OperandSnippet::parse_operands(text, mnemonic, operands, false)
    }

    /// Parses a statement that is known to be an instruction. Returns `None` if it has no register and no expression.
    pub fn parse_instruction(statement: &[u8]) -> Option<OperandSnippet> {
        let (mnemonic, operands) = statement.split_at(token::scan_word_length(statement));
        OperandSnippet::parse_operands(statement, mnemonic, skip_whitespace(operands), true)
    }

    /// `operands` is a suffix of `text`.
    fn parse_operands(text: &[u8], mnemonic: &[u8], operands: &[u8], is_instruction: bool) -> Option<OperandSnippet> {
        let (mut spans, mut expressions, mut is_well_formed) = (Vec::new(), Vec::new(), true);
        isa::for_each_expression(text, mnemonic, operands, |start, slot| {
            let parsed = Expr::parse_prefix(text, start).ok();
            is_well_formed &= parsed.is_some();
            let (expr, end) = parsed?;
            spans.push((start..end, slot));
            expressions.push(expr);
            Some(end)
        });
        let register = isa::parse_first_register(operands);
        let is_operand = register.is_some()
            || (is_instruction && !spans.is_empty())
            || spans.iter().any(|span| matches!(span.1, Slot::Index | Slot::Setting));
        if let Some(number) = register.filter(|_| spans.is_empty()) {
            expressions.push(i64::from(number).into());
        }
        let is_closed = |open, close| {
            text.iter().filter(|&&byte| byte == open).count() == text.iter().filter(|&&byte| byte == close).count()
        };
        let is_valid = is_operand && is_well_formed && is_closed(b'[', b']') && is_closed(b'(', b')');
        is_valid.then(|| OperandSnippet { text: text.into(), spans, expressions })
    }

    /// Returns the text with `values` substituted for the expressions. Unknown values and literals stay unchanged.
    pub fn substitute_values(&self, values: impl Iterator<Item = Option<i64>>) -> String {
        let (mut text, mut copied) = (Vec::new(), 0);
        for (((span, slot), expr), value) in self.spans.iter().zip(&self.expressions).zip(values) {
            let value = value.filter(|_| *slot == Slot::Index || !expr.is_literal());
            if let Some((value, range)) =
                value.and_then(|value| Some((value, slot.find_replacement_range(value, &self.text, span.clone())?)))
            {
                text.extend_from_slice(&self.text[copied..range.start]);
                // A number must not merge with a neighbouring token, except with the prefix of a register.
                let is_word = |byte: Option<&u8>| byte.is_some_and(|&byte| token::is_name_byte(byte));
                text.extend((is_word(text.last()) && *slot != Slot::Index).then_some(b' '));
                text.extend_from_slice(itoa::Buffer::new().format(value).as_bytes());
                text.extend(is_word(self.text.get(range.end)).then_some(b' '));
                copied = range.end;
            }
        }
        text.extend_from_slice(&self.text[copied..]);
        crate::text::text_of(&text).replace('\t', " ")
    }
}
