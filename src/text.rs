//! Conversion of input bytes to printable text.

use std::borrow::Cow;

/// Decodes `bytes` as UTF-8. Invalid bytes become escapes such as `\xff`, so that distinct names stay distinct.
///
/// ```
/// assert_eq!(mcexpr::text_of(b"caf\xe9"), r"caf\xe9");
/// ```
pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => {
            bytes.utf8_chunks().map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
        }
    }
}

/// Decodes `bytes` for use in a message, truncated to 200 bytes.
pub(crate) fn truncate_for_message(bytes: &[u8]) -> String {
    const MAX_QUOTED_BYTES: usize = 200;
    let mut text = text_of(&bytes[..bytes.len().min(2 * MAX_QUOTED_BYTES)]).into_owned();
    if text.len() > MAX_QUOTED_BYTES {
        text.replace_range(text.floor_char_boundary(MAX_QUOTED_BYTES).., "…");
    }
    text
}

/// Whether `character` is a terminal control, line separator or bidirectional formatting character.
pub(crate) fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Escapes the control characters in `text`, so that it is safe to write to a terminal.
///
/// ```
/// assert_eq!(mcexpr::printable("a\x1b[31m"), r"a\u{1b}[31m");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    // The first test has no early exit, so it is vectorised.
    if text.bytes().fold(true, |is_printable, byte| is_printable & matches!(byte, b' '..=b'~'))
        || !text.contains(is_control)
    {
        return text.into();
    }
    text.chars()
        .map(|character| if is_control(character) { character.escape_default().to_string() } else { character.into() })
        .collect()
}

/// Compares `a` and `b` inline, which is faster than calling `memcmp` at typical name lengths.
#[inline(always)]
pub(crate) fn bytes_equal(a: &[u8], b: &[u8]) -> bool {
    #[inline(always)]
    fn compare_ends<const N: usize>(a: &[u8], b: &[u8]) -> bool {
        a.first_chunk::<N>() == b.first_chunk() && a.last_chunk::<N>() == b.last_chunk()
    }
    a.len() == b.len()
        && match a.len() {
            1 => a[0] == b[0],
            2..4 => compare_ends::<2>(a, b),
            4..8 => compare_ends::<4>(a, b),
            8..16 => compare_ends::<8>(a, b),
            16..32 => compare_ends::<16>(a, b),
            32..=64 => compare_ends::<32>(a, b),
            _ => a == b,
        }
}

/// Most numbers are register indices, for which this is several times as fast as `itoa` and a copy.
#[cfg(feature = "kernels")]
#[inline]
pub(crate) fn push_number(text: &mut Vec<u8>, number: i64) {
    let digit = |power: i64| b'0' + (number / power % 10) as u8;
    match number {
        0..10 => text.push(digit(1)),
        10..100 => text.extend_from_slice(&[digit(10), digit(1)]),
        100..1000 => text.extend_from_slice(&[digit(100), digit(10), digit(1)]),
        _ => text.extend_from_slice(itoa::Buffer::new().format(number).as_bytes()),
    }
}
