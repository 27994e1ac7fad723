//! The debug sections of a code object, and the checksums of its source files.

use ::object::LittleEndian as Le;
use ::object::elf::{self, FileHeader64};
use ::object::read::ReadRef;
use ::object::read::elf::{SectionHeader, SectionTable};
use gimli::{AttributeValue, DebugLine, DebugLineOffset, LittleEndian};

use super::code_map::{ABSOLUTE_64, SymbolTables};
use super::error::Result;
use super::symbols::read_section;
use super::window::Reader;
use crate::ir::SourceChecksums;

/// Returns the index and the relocated content of each debug section of a relocatable object that has relocations.
pub(super) fn read_debug_sections<'d>(
    reader: &mut Reader,
    table: &SectionTable<'d, FileHeader64<Le>, impl ReadRef<'d>>,
) -> Result<Vec<(usize, Vec<u8>)>> {
    const MAX_SECTION_COUNT: usize = 16;
    let sections = table.iter().as_slice();
    let relocation_sections = sections.iter().filter(|section| section.sh_type(Le) == elf::SHT_RELA);
    let is_debug = |patched: &&_| table.section_name(Le, patched).is_ok_and(|name| name.starts_with(b".debug"));
    let pairs = relocation_sections
        .filter_map(|section| Some((section, sections.get(section.sh_info(Le) as usize).filter(is_debug)?)));
    let (symbols, mut relocated) = (SymbolTables::read(reader, sections)?, Vec::new());
    for (section, patched) in pairs.take(MAX_SECTION_COUNT) {
        let mut bytes = read_section(reader, patched, "a debug section")?;
        for relocation in symbols.read_relocations(reader, sections, section)? {
            let value = relocation.code_offset.unwrap_or(relocation.value).to_le_bytes();
            let field = bytes.iter_mut().skip(relocation.offset.try_into().unwrap_or(usize::MAX));
            field
                .zip(&value[..if relocation.kind == ABSOLUTE_64 { 8 } else { 4 }])
                .for_each(|(byte, new)| *byte = *new);
        }
        relocated.push((section.sh_info(Le) as usize, bytes));
    }
    Ok(relocated)
}

const ADDRESS_BYTES: u8 = 8;

/// `section` returns the content of a section by name. Reading stops at the first malformed table.
pub(super) fn read_source_checksums<'d>(section: impl Fn(&str) -> Option<&'d [u8]>) -> SourceChecksums {
    let [tables, strings] = [".debug_line", ".debug_line_str"].map(|name| section(name).unwrap_or_default());
    let (tables, mut offset, mut checksums) = (DebugLine::new(tables, LittleEndian), 0, SourceChecksums::default());
    while let Ok(program) = tables.program(DebugLineOffset(offset), ADDRESS_BYTES, None, None) {
        let header = program.header();
        for file in header.file_names() {
            match file.path_name() {
                _ if header.file_has_md5() => drop(checksums.md5_sums.insert(*file.md5())),
                AttributeValue::String(path) => checksums.add_unchecked(&path),
                AttributeValue::DebugLineStrRef(start) => {
                    const MAX_PATH_BYTES: usize = 4096;
                    let rest = strings.get(start.0..).unwrap_or_default();
                    let length = rest.iter().take(MAX_PATH_BYTES).take_while(|&&byte| byte != 0).count();
                    checksums.add_unchecked(&rest[..length]);
                }
                _ => {}
            }
        }
        offset += usize::from(header.format().initial_length_size()) + header.unit_length();
    }
    checksums
}
