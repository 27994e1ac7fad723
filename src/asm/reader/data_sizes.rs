//! Computes the number of bytes that a data directive emits.

use super::context::Context;
use super::include;
use crate::asm::lex::{Directive, Line, split_operands};
use crate::expr::token::{self, skip_whitespace};

/// Returns `None` if the size is unknown at this line, and 0 if `directive` emits no data.
pub(super) fn compute_data_size(context: &mut Context<'_>, directive: Directive, line: Line<'_>) -> Option<u64> {
    let mut operands = split_operands(line.rest());
    let mut number = |operand| context.evaluate_size(line.text, operand);
    match directive {
        Directive::Data(width) | Directive::Literals(width) => Some(operands.count() as u64 * u64::from(width)),
        Directive::Items(width) => (number(operands.next()?)?.max(0) as u64).checked_mul(width.into()),
        Directive::Space => number(operands.next()?)?.try_into().ok(),
        Directive::Fill => {
            let (count, width) = (number(operands.next()?)?, operands.next().map_or(Some(1), number)?);
            (count.max(0) as u64).checked_mul(width.clamp(0, 8) as u64)
        }
        Directive::Leb128 => {
            let (is_signed, start) = (line.word()[1].eq_ignore_ascii_case(&b's'), context.location_cursor());
            let size = operands.map(|operand| {
                let size = context.evaluate_size(line.text, operand).map(|value| compute_leb128_size(value, is_signed));
                context.unit.resolver.location_counter().advance(size);
                size
            });
            let size = size.sum();
            context.unit.resolver.location_counter().cursor = start;
            size
        }
        Directive::Strings(is_terminated) => {
            operands.map(|text| Some(compute_strings_size(text)? + u64::from(is_terminated))).sum()
        }
        Directive::Base64 => operands.map(compute_base64_size).sum(),
        Directive::IncludeBinary => {
            let name = token::parse_string(operands.next()?).ok()?.1;
            let skipped = operands.next().filter(|text| !text.starts_with(b",")).map_or(Some(0), &mut number)?;
            let max_bytes = operands.next().map_or(Some(i64::MAX), number)?;
            let length = include::find_file(context, name).ok()?.metadata().ok()?.len();
            Some(length.checked_sub(skipped.try_into().ok()?)?.min(max_bytes.max(0) as u64))
        }
        Directive::Padding => None,
        _ => Some(0),
    }
}

fn compute_leb128_size(value: i64, is_signed: bool) -> u64 {
    let bits = if is_signed { 65 - (value ^ (value >> 63)).leading_zeros() } else { 64 - value.leading_zeros() };
    bits.div_ceil(7).max(1).into()
}

fn compute_base64_size(operand: &[u8]) -> Option<u64> {
    let text = token::parse_string(operand).ok()?.1;
    (text.len() % 4 == 0).then(|| text.iter().filter(|&&byte| byte != b'=').count() as u64 * 3 / 4)
}

/// The decoded byte length of the adjacent string literals at the start of `operand`.
fn compute_strings_size(mut operand: &[u8]) -> Option<u64> {
    let mut size = 0;
    loop {
        let (rest, mut text) = token::parse_string(operand).ok()?;
        while let Some(backslash) = memchr::memchr(b'\\', text) {
            size += backslash as u64 + 1;
            text = skip_escape(&text[backslash + 1..])?;
        }
        size += text.len() as u64;
        operand = skip_whitespace(rest);
        if !operand.starts_with(b"\"") {
            return Some(size);
        }
    }
}

/// Skips the escape sequence at the start of `text`, which follows a backslash.
fn skip_escape(text: &[u8]) -> Option<&[u8]> {
    let length = match text {
        [b'x' | b'X', digits @ ..] => 1 + digits.iter().take_while(|byte| byte.is_ascii_hexdigit()).count(),
        [b'b' | b'f' | b'n' | b'r' | b't' | b'"' | b'\\', ..] => 1,
        _ => text.iter().take(3).take_while(|byte| matches!(byte, b'0'..=b'7')).count(),
    };
    (length > 0).then(|| &text[length..])
}
