//! Finds code objects that are embedded as raw data, as in IREE's modules and GCC's offload executables.

use ::object::elf::FileHeader64;
use ::object::read::elf::{FileHeader, SectionHeader};
use ::object::{LittleEndian as Le, ReadCache};
use memchr::memmem;

use super::entry::{ContainerEntry, Content};
use super::error::{Result, create_corrupt_error};
use super::format::{DETECTION_BYTES, Format};
use super::window::Window;

/// The ELF magic number, 64-bit class, little-endian encoding and version 1.
const ELF_IDENTIFICATION: &[u8] = b"\x7fELF\x02\x01\x01";

/// Each code object in `window`, named by its offset plus `base_offset`.
pub(super) fn find_code_objects(window: &Window, base_offset: u64) -> Result<Vec<ContainerEntry>> {
    let (mut reader, mut entries, mut position) = (window.open()?, Vec::new(), 0);
    while let Some(start) = reader.search(position, |bytes| memmem::find(bytes, ELF_IDENTIFICATION))? {
        position = start + 1;
        if Format::detect(&reader.peek(start, DETECTION_BYTES)?) == Some(Format::CodeObject) {
            let content = compute_elf_size(&window.slice_from(start))
                .and_then(|size| window.slice(start, size, "the code object"));
            let (name, size) = (format!("offset {:#x}", base_offset + start), content.as_ref().map(Window::len).ok());
            entries.push(ContainerEntry::new(name, content.map(Content::Uncompressed)));
            // Without a size, each later match could cost another pass over the window.
            let Some(size) = size else { break };
            position = start + size;
        }
    }
    Ok(entries)
}

/// The end of the section header table or of the last section, whichever is greater.
fn compute_elf_size(window: &Window) -> Result<u64> {
    let file = &ReadCache::new(window.open()?);
    let header = FileHeader64::<Le>::parse(file).map_err(create_corrupt_error)?;
    let sections = header.section_headers(Le, file).map_err(create_corrupt_error)?;
    let table_end = header.e_shoff(Le).saturating_add(size_of_val(sections) as u64).max(size_of_val(header) as u64);
    let ranges = sections.iter().filter_map(|section| section.file_range(Le));
    Ok(ranges.map(|(offset, size)| offset.saturating_add(size)).fold(table_end, u64::max))
}
