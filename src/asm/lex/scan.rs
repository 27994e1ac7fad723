//! Finds the ends of ordinary lines and of runs of instructions or kernel arguments, 64 bytes at a time.
//!
//! The functions stop when less than one window of text remains, and leave those bytes to the scalar code.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use crate::expr::token::mask_in_range;

const WIDTH: usize = 64;
/// The start of an item of `.args` in compiler output.
pub(super) const ARGUMENT_ITEM: &[u8] = b"      - .";

/// One SIMD block and two bytes of lookahead.
type Window = [u8; WIDTH + 2];

/// Loads the block at `offset` in `window`.
#[inline(always)]
fn load_block<S: Simd>(simd: S, window: &Window, offset: usize) -> u8x64<S> {
    u8x64::from_slice(simd, &window[offset..offset + WIDTH])
}

/// Returns the end of the first line of `text` and the start of the next, if it ends in LF and has no block comment.
#[inline(always)]
pub(super) fn scan_simple_line<S: Simd>(simd: S, text: &[u8]) -> Option<(usize, usize)> {
    let mut position = 0;
    loop {
        let window = text.get(position..)?.first_chunk()?;
        let (current, next) = (load_block(simd, window, 0), load_block(simd, window, 1));
        let stops = current.simd_eq(b'\n') | current.simd_eq(b'\r') | (current.simd_eq(b'/') & next.simd_eq(b'*'));
        let offset = stops.to_bitmask().trailing_zeros() as usize;
        position += offset;
        match window[offset..] {
            _ if offset == WIDTH => {}
            [b'\n', ..] => return Some((position, position + 1)),
            [b'\r', b'\n', ..] => return Some((position, position + 2)),
            _ => return None,
        }
    }
}

/// Returns the byte and line counts of the leading lines of `text` that start with a tab and a lowercase letter and
/// cannot contain a label, an assignment or a block comment. `text` must start with such a prefix.
#[inline(always)]
pub(super) fn scan_instruction_run<S: Simd>(simd: S, text: &[u8]) -> (usize, u32) {
    let (mut position, mut lines) = (0, 0);
    while let Some(window) = text[position..].first_chunk() {
        let (current, next, after_next) =
            (load_block(simd, window, 0), load_block(simd, window, 1), load_block(simd, window, 2));
        let ends = current.simd_eq(b'\n');
        let last_end = ends & !(next.simd_eq(b'\t') & mask_in_range(after_next, b'a', b'z'));
        // In `s[0:1]` and `op_sel:[0]` a digit or a bracket follows the colon. None follows a label's last one.
        let label = current.simd_eq(b':') & !(mask_in_range(next, b'0', b'9') | next.simd_eq(b'['));
        let lone_return = current.simd_eq(b'\r') & !next.simd_eq(b'\n');
        let stops = (last_end | label | lone_return | current.simd_eq(b'=') | current.simd_eq(b'*')).to_bitmask();
        if stops != 0 {
            // A line feed at the stop position still ends a line.
            lines += (ends.to_bitmask() & (stops ^ (stops - 1))).count_ones();
            position += stops.trailing_zeros() as usize + 1;
            break;
        }
        (position, lines) = (position + WIDTH, lines + ends.to_bitmask().count_ones());
    }
    let scanned = &text[..position];
    (if scanned.ends_with(b"\n") { position } else { memchr::memrchr(b'\n', scanned).map_or(0, |end| end + 1) }, lines)
}

/// Returns the byte and line counts of the leading lines of `text` that are indented like the kernel arguments in a
/// compiler's metadata. `text` must start with a list item.
#[inline(always)]
pub(super) fn scan_argument_run<S: Simd>(simd: S, text: &[u8]) -> (usize, u32) {
    // Each line that is split off a run rescans the rest of it.
    const MAX_RUN_BYTES: usize = 2048;
    // No key of an argument starts like `.end_amdgpu_metadata`.
    let is_key = |line: &[u8]| matches!(line.strip_prefix(b"        ."), Some([first, ..]) if first | 0x20 != b'e');
    let (mut position, mut lines) = (0, 0);
    while position < MAX_RUN_BYTES
        && (is_key(&text[position..]) || text[position..].starts_with(ARGUMENT_ITEM))
        && let Some((_, next)) = scan_simple_line(simd, &text[position..])
    {
        (position, lines) = (position + next, lines + 1);
    }
    (position, lines)
}
