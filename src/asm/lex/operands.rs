//! Parsers for directive operands. Each takes a suffix of `line`; `line` itself is used for error offsets.

use std::borrow::Cow;

use super::line_error::{LineError, LineResult};
use crate::diagnostic::ErrorKind;
use crate::expr::token::{self, skip_whitespace};

/// Returns the name at the start of `operands`, and the rest after any whitespace.
#[inline(always)]
pub(in crate::asm) fn parse_name_operand<'l>(line: &[u8], operands: &'l [u8]) -> LineResult<(Cow<'l, [u8]>, &'l [u8])> {
    match token::parse_name(operands) {
        Ok((rest, name)) => Ok((name, skip_whitespace(rest))),
        Err(_) => Err(LineError::at(line, operands, ErrorKind::Expected("a name"))),
    }
}

/// Parses all of `operands` as one name. In AMDGPU directives the compiler omits the quotes that a name needs, as in
/// `.amdgpu_call ns::f`.
pub(in crate::asm) fn parse_single_name<'l>(line: &[u8], operands: &'l [u8]) -> LineResult<Cow<'l, [u8]>> {
    match parse_name_operand(line, operands) {
        Ok((name, rest)) if token::is_statement_end(rest) => Ok(name),
        _ if !token::is_statement_end(operands) => Ok(strip_comment(operands).into()),
        other => other.map(|(name, _)| name),
    }
}

/// Returns the name in the operands of `.type` if the type is a function.
pub(in crate::asm) fn parse_function_type(operands: &[u8]) -> Option<Cow<'_, [u8]>> {
    let (rest, name) = token::parse_name(operands).ok()?;
    strip_comment(rest).windows(4).any(|word| word.eq_ignore_ascii_case(b"func")).then_some(name)
}

/// Returns the name at the start of `operands`, and the rest after its comma.
#[inline]
pub(in crate::asm) fn parse_name_and_comma<'l>(
    line: &[u8],
    operands: &'l [u8],
) -> LineResult<(Cow<'l, [u8]>, &'l [u8])> {
    let (name, rest) = parse_name_operand(line, operands)?;
    Ok((name, expect_comma(line, rest)?))
}

#[inline(always)]
pub(in crate::asm) fn expect_comma<'l>(line: &[u8], rest: &'l [u8]) -> LineResult<&'l [u8]> {
    let rest = skip_whitespace(rest);
    rest.strip_prefix(b",")
        .map(skip_whitespace)
        .ok_or_else(|| LineError::at(line, rest, ErrorKind::Expected("a comma")))
}

/// Returns the string at the start of `operands`, and the rest.
pub(in crate::asm) fn parse_string_operand<'l>(line: &[u8], operands: &'l [u8]) -> LineResult<(&'l [u8], &'l [u8])> {
    match token::parse_string(operands) {
        Ok((rest, text)) => Ok((text, rest)),
        Err(_) => Err(LineError::at(line, operands, ErrorKind::Expected("a string in double quotes"))),
    }
}

/// Yields the suffix of `operands` at each operand. Commas in parentheses, strings and comments are not separators.
pub(in crate::asm) fn split_operands(operands: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::successors((!token::is_statement_end(operands)).then_some(operands), |&(mut rest)| {
        let mut depth = 0u32;
        loop {
            rest = match rest {
                [] | [b';', ..] | [b'/', b'/', ..] => return None,
                [b',', tail @ ..] if depth == 0 => return Some(skip_whitespace(tail)),
                [b'"', ..] => token::parse_string(rest).ok()?.0,
                [b'\'', ..] => token::parse_character(rest).ok()?.0,
                [byte, tail @ ..] => {
                    depth = (depth + u32::from(*byte == b'(')).saturating_sub((*byte == b')').into());
                    tail
                }
            };
        }
    })
}

/// Returns `operands` without its comment and trailing whitespace.
pub(in crate::asm) fn strip_comment(operands: &[u8]) -> &[u8] {
    operands[..find_comment_start(operands)].trim_ascii_end()
}

/// Returns the offset of the first comment in `line`, or `line.len()`. Skips strings, character literals and the
/// single-quoted strings of YAML, which are invalid in any other line.
pub(in crate::asm) fn find_comment_start(line: &[u8]) -> usize {
    let mut rest = line;
    loop {
        rest = &rest[rest.iter().take_while(|byte| !matches!(byte, b';' | b'/' | b'"' | b'\'')).count()..];
        rest = match rest {
            [] | [b';', ..] | [b'/', b'/' | b'*', ..] => return line.len() - rest.len(),
            [b'"', ..] => token::skip_string(rest),
            [b'\'', ..] if let Ok((after, _)) = token::parse_character(rest) => after,
            [b'\'', tail @ ..] if let Some(length) = memchr::memchr(b'\'', tail) => &tail[length + 1..],
            [_, tail @ ..] => tail,
        };
    }
}
