//! Checksums of code, which show a change where no count does.

use std::ops::Range;

use super::code_map::{get_file_range, is_code};
use super::error::Result;
use super::symbols::ElfSection;
use super::window::Reader;
use crate::isa::PADDING_WORDS;

pub(super) fn crc32(bytes: &[u8]) -> u32 {
    let mut checksum = flate2::Crc::new();
    checksum.update(bytes);
    checksum.sum()
}

/// Returns the CRC-32 of the executable sections, excluding padding and the file offsets `kernel_ranges`. For a callee
/// whose spills cannot be counted, this is the only evidence that they did not change.
pub(super) fn compute_callee_checksum(
    reader: &mut Reader,
    sections: &[ElfSection],
    mut kernel_ranges: Vec<Range<u64>>,
) -> Result<u32> {
    let mut code_ranges = Vec::from_iter(sections.iter().filter(|section| is_code(section)).map(get_file_range));
    code_ranges.sort_unstable_by_key(|range| range.start);
    kernel_ranges.sort_unstable_by_key(|range| range.start);
    let (mut checksum, mut position, mut kernels) = (flate2::Crc::new(), 0, kernel_ranges.into_iter().peekable());
    for Range { start, end } in code_ranges {
        position = position.max(start);
        while position < end {
            let kernel = kernels.next_if(|kernel| kernel.start < end).unwrap_or(end..end);
            let bytes = reader.read_bytes_at(position, kernel.start.saturating_sub(position), "the code section")?;
            let words = bytes.as_chunks().0.iter().filter(|&&word| !PADDING_WORDS.contains(&u32::from_le_bytes(word)));
            checksum.update(&Vec::from_iter(words.flatten().copied()));
            position = position.max(kernel.end);
        }
    }
    Ok(checksum.sum())
}
