//! Tokens: whitespace, names and literals, as nom parsers over bytes.

use std::borrow::Cow;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};
use nom::bytes::complete::{tag, tag_no_case, take, take_while_m_n};
use nom::character::complete::{digit0, digit1, hex_digit0, one_of};
use nom::combinator::{opt, recognize};
use nom::sequence::preceded;
use nom::{IResult, Parser};

use super::ParseErrorKind;

/// A token error. Small and allocation-free, because nom creates one for each failed alternative.
#[derive(Clone, Copy, Debug)]
pub(crate) enum TokenError {
    Absent,
    BadNumber,
    NumberTooLarge,
    BadCharacter,
    BadQuotedName,
}

impl nom::error::ParseError<&[u8]> for TokenError {
    fn from_error_kind(_: &[u8], _: nom::error::ErrorKind) -> TokenError {
        TokenError::Absent
    }

    fn append(_: &[u8], _: nom::error::ErrorKind, other: TokenError) -> TokenError {
        other
    }
}

impl From<nom::Err<TokenError>> for ParseErrorKind {
    fn from(error: nom::Err<TokenError>) -> ParseErrorKind {
        match error {
            nom::Err::Failure(TokenError::BadNumber) => ParseErrorKind::BadNumber,
            nom::Err::Failure(TokenError::NumberTooLarge) => ParseErrorKind::NumberTooLarge,
            nom::Err::Failure(TokenError::BadCharacter) => ParseErrorKind::BadCharacter,
            nom::Err::Failure(TokenError::BadQuotedName) => ParseErrorKind::BadQuotedName,
            _ => ParseErrorKind::ExpectedOperand,
        }
    }
}

type Token<'a, T> = IResult<&'a [u8], T, TokenError>;

fn fail_with<'a, T>(error: TokenError) -> Token<'a, T> {
    Err(nom::Err::Failure(error))
}

/// Skips spaces, tabs and `/* */` comments at the start of `input`.
#[inline(always)]
pub(crate) fn skip_whitespace(mut input: &[u8]) -> &[u8] {
    while let [first @ (b' ' | b'\t' | b'/'), rest @ ..] = input {
        input = match (first, rest) {
            (b'/', [b'*', inside @ ..]) if let Some(after) = skip_block_comment(inside) => after,
            (b'/', _) => break,
            // Compilers align comments and values with long runs of spaces.
            (_, [b' ', ..]) if let Some(&word) = rest.first_chunk() => {
                &rest[(u64::from_le_bytes(word) ^ u64::from_le_bytes([b' '; 8])).trailing_zeros() as usize / 8..]
            }
            _ => rest,
        };
    }
    input
}

#[cold]
fn skip_block_comment(inside: &[u8]) -> Option<&[u8]> {
    memchr::memmem::find(inside, b"*/").map(|end| &inside[end + 2..])
}

/// Whether `input`, which must not start with whitespace, is empty or a line comment.
pub(crate) fn is_statement_end(input: &[u8]) -> bool {
    matches!(input, [] | [b';', ..] | [b'/', b'/', ..])
}

pub(crate) fn is_name_byte(byte: u8) -> bool {
    const TABLE: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte = 0u8;
        while byte < 128 {
            table[byte as usize] = byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$' | b'?');
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

/// Returns a mask of the lanes of `bytes` that are in `first..=last`.
#[inline(always)]
pub(crate) fn mask_in_range<S: Simd, V: SimdInt<S, Element = u8>>(bytes: V, first: u8, last: u8) -> V::Mask {
    (bytes - first).simd_le(last - first)
}

/// Returns a bitmask of the bytes of `block` that are valid in a name.
#[inline(always)]
fn mask_name_bytes(block: &[u8; 16]) -> u64 {
    dispatch!(Level::baseline(), simd => {
        let block = u8x16::load_array_ref(simd, block);
        let punctuation = block.simd_eq(b'_') | block.simd_eq(b'.') | block.simd_eq(b'$') | block.simd_eq(b'?');
        (mask_in_range(block | 0x20, b'a', b'z') | mask_in_range(block, b'0', b'9') | punctuation).to_bitmask()
    })
}

/// The length of the run of name bytes at the start of `input`.
pub(crate) fn scan_word_length(input: &[u8]) -> usize {
    // Mangled names are long, so scan 16 bytes at a time.
    let Some(last) = input.last_chunk() else { return input.iter().take_while(|&&byte| is_name_byte(byte)).count() };
    let mut rest = input;
    while let Some((block, after)) = rest.split_first_chunk() {
        match mask_name_bytes(block) {
            0xffff => rest = after,
            mask => return input.len() - rest.len() + mask.trailing_ones() as usize,
        }
    }
    input.len() - rest.len() + (mask_name_bytes(last) >> (16 - rest.len())).trailing_ones() as usize
}

/// Parses an unquoted name, including a lone `.`. `.5` is a number, but `.5x` is a name.
#[inline(always)]
pub(crate) fn parse_bare_name(input: &[u8]) -> Token<'_, &[u8]> {
    let starts_name = match input {
        [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => true,
        [b'.', b'0'..=b'9', rest @ ..] => {
            let after_digits = rest.iter().find(|byte| !byte.is_ascii_digit());
            after_digits.is_some_and(|&byte| is_name_byte(byte) && !matches!(byte, b'e' | b'E'))
        }
        [b'.', ..] => true,
        [b'$', second, ..] => is_name_byte(*second) && !matches!(second, b'$' | b'?'),
        _ => false,
    };
    if !starts_name {
        return Err(nom::Err::Error(TokenError::Absent));
    }
    let (name, rest) = input.split_at(scan_word_length(input));
    Ok((rest, name))
}

/// Parses a double-quoted string, and returns its content with escapes unprocessed.
pub(crate) fn parse_string(input: &[u8]) -> Token<'_, &[u8]> {
    let (inside, _) = tag("\"").parse(input)?;
    let mut length = 0;
    while let Some(found) = inside.get(length..).and_then(|rest| memchr::memchr2(b'"', b'\\', rest)) {
        length += found;
        if inside[length] == b'"' {
            return Ok((&inside[length + 1..], &inside[..length]));
        }
        length += 2;
    }
    fail_with(TokenError::BadQuotedName)
}

/// Skips the string at the start of `input`. An unterminated string consumes all of `input`, since restarting at each
/// escaped quote would be quadratic.
pub(crate) fn skip_string(input: &[u8]) -> &[u8] {
    parse_string(input).map_or(&[], |(after, _)| after)
}

/// Parses a bare or quoted name. In quotes, only `\"` and `\\` are escapes.
#[inline(always)]
pub(crate) fn parse_name(input: &[u8]) -> Token<'_, Cow<'_, [u8]>> {
    if input.first() == Some(&b'"') {
        parse_quoted_name(input)
    } else {
        parse_bare_name(input).map(|(rest, name)| (rest, name.into()))
    }
}

#[cold]
fn parse_quoted_name(input: &[u8]) -> Token<'_, Cow<'_, [u8]>> {
    let (rest, mut escaped) = parse_string(input)?;
    if escaped.is_empty() {
        return fail_with(TokenError::BadQuotedName);
    }
    if !escaped.contains(&b'\\') {
        return Ok((rest, escaped.into()));
    }
    let mut name = Vec::new();
    while let [b'\\', byte @ (b'"' | b'\\'), tail @ ..] | [byte, tail @ ..] = escaped {
        name.push(*byte);
        escaped = tail;
    }
    Ok((rest, name.into()))
}

/// Yields each name in `text` with the input that follows it.
pub(crate) fn scan_names(mut text: &[u8]) -> impl Iterator<Item = (Cow<'_, [u8]>, &[u8])> {
    std::iter::from_fn(move || {
        while !text.is_empty() {
            if let Ok((after, name)) = parse_name(text) {
                text = after;
                return Some((name, after));
            }
            text = if text.starts_with(b"\"") { skip_string(text) } else { &text[scan_word_length(text).max(1)..] };
        }
        None
    })
}

/// Parses the text after the `@` of a relocation, such as `rel32@lo`.
pub(crate) fn parse_specifier(input: &[u8]) -> Token<'_, &[u8]> {
    let mut length = scan_word_length(input);
    while let [b'@', part @ ..] = &input[length..] {
        length += 1 + scan_word_length(part);
    }
    take(length).parse(input)
}

/// Parses `'a'` or `'\n'`. An unknown escape denotes the escaped character, so `'\0'` is 48.
pub(crate) fn parse_character(input: &[u8]) -> Token<'_, i64> {
    match input {
        [b'\'', b'\\', escape, b'\'', rest @ ..] => {
            let control = b"t\tn\nb\x08f\x0cr\r".chunks(2).find(|pair| pair[0] == *escape);
            Ok((rest, i64::from(control.map_or(*escape, |pair| pair[1]) as i8)))
        }
        [b'\'', byte, b'\'', rest @ ..] if *byte != b'\\' => Ok((rest, i64::from(*byte as i8))),
        _ => fail_with(TokenError::BadCharacter),
    }
}

/// Fast path for a decimal integer that has no suffix and is too short to overflow.
pub(crate) fn parse_short_decimal(input: &[u8]) -> Token<'_, i64> {
    let [first @ b'0'..=b'9', ref rest @ ..] = *input else { return Err(nom::Err::Error(TokenError::Absent)) };
    let (mut value, mut rest) = (i64::from(first - b'0'), rest);
    // A leading zero makes an octal number.
    while let [digit @ b'0'..=b'9', ref after @ ..] = *rest
        && (1..i64::MAX / 10).contains(&value)
    {
        (value, rest) = (value * 10 + i64::from(digit - b'0'), after);
    }
    match rest {
        [next, ..] if is_name_byte(*next) => Err(nom::Err::Error(TokenError::Absent)),
        _ => Ok((rest, value)),
    }
}

/// Parses an integer, or a floating-point literal as the bit pattern of its double.
pub(crate) fn parse_number(input: &[u8]) -> Token<'_, i64> {
    let (radix, digits) = match input {
        [b'0', b'x' | b'X', rest @ ..] => (16, rest),
        [b'0', b'b' | b'B', rest @ ..] if rest.first().is_some_and(u8::is_ascii_digit) => (2, rest),
        [b'0', b'.', ..] | [b'1'..=b'9' | b'.', ..] => (10, input),
        _ => (8, input),
    };
    let (rest, digits) = if radix == 16 { hex_digit0(digits)? } else { digit0(digits)? };
    match (radix, rest.first()) {
        (10, Some(b'.' | b'e' | b'E')) => return parse_decimal_float(input),
        (16, Some(b'.' | b'p' | b'P')) => return parse_hex_float(digits, rest),
        _ if digits.is_empty() => return fail_with(TokenError::BadNumber),
        _ => {}
    }
    let mut value = 0u64;
    for &digit in digits {
        let Some(digit) = char::from(digit).to_digit(radix) else { return fail_with(TokenError::BadNumber) };
        match value.checked_mul(radix.into()).and_then(|value| value.checked_add(digit.into())) {
            Some(next) => value = next,
            None => return fail_with(TokenError::NumberTooLarge),
        }
    }
    let rest = if let [b'u' | b'U' | b'l' | b'L', ..] = rest { parse_c_suffix(rest)?.0 } else { rest };
    Ok((rest, value as i64))
}

/// Parses the C suffixes `U`, `L` and `LL`, which are ignored.
#[cold]
fn parse_c_suffix(input: &[u8]) -> Token<'_, &[u8]> {
    preceded(opt(tag_no_case("u")), take_while_m_n(0, 2, |byte| matches!(byte, b'l' | b'L'))).parse(input)
}

#[cold]
fn parse_decimal_float(input: &[u8]) -> Token<'_, i64> {
    let (rest, mantissa) = recognize((digit0, opt((tag("."), digit0)))).parse(input)?;
    let (rest, exponent) = opt(preceded(one_of("eE"), recognize((opt(one_of("+-")), digit0)))).parse(rest)?;
    // LLVM reads an exponent without digits as 0.
    let exponent = exponent.filter(|text| text.last().is_some_and(u8::is_ascii_digit)).unwrap_or(b"0");
    match format!("{}e{}", mantissa.escape_ascii(), exponent.escape_ascii()).parse::<f64>() {
        Ok(value) => Ok((rest, value.to_bits() as i64)),
        Err(_) => fail_with(TokenError::BadNumber),
    }
}

#[cold]
fn parse_hex_float<'a>(integer_digits: &[u8], input: &'a [u8]) -> Token<'a, i64> {
    let (rest, fraction) = opt(preceded(tag("."), hex_digit0)).parse(input)?;
    let fraction = fraction.unwrap_or_default();
    let (rest, exponent) = opt(preceded(one_of("pP"), recognize((opt(one_of("+-")), digit1)))).parse(rest)?;
    let exponent = exponent.and_then(|text| str::from_utf8(text).ok()?.parse::<i32>().ok());
    let Some(exponent) = exponent.filter(|_| integer_digits.len() + fraction.len() > 0) else {
        return fail_with(TokenError::BadNumber);
    };
    let (mut mantissa, mut scale) = (0u128, i64::from(exponent) - 4 * fraction.len() as i64);
    for digit in integer_digits.iter().chain(fraction).filter_map(|&digit| char::from(digit).to_digit(16)) {
        if mantissa >> 120 == 0 {
            mantissa = mantissa << 4 | u128::from(digit);
        } else {
            // The remaining digits only contribute a sticky bit for rounding.
            mantissa |= u128::from(digit != 0);
            scale += 4;
        }
    }
    // Scale in two steps, because `2^scale` alone may overflow or underflow where the product does not.
    let scale = scale.clamp(-2000, 2000) as i32;
    let value = mantissa as f64 * 2f64.powi(scale / 2) * 2f64.powi(scale - scale / 2);
    Ok((rest, value.to_bits() as i64))
}
