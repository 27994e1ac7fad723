//! Finds the sections that contain GPU code in a host object, library or executable.

use ::object::elf::{self, FileHeader64};
use ::object::read::elf::{FileHeader, SectionHeader};
use ::object::{LittleEndian as Le, Object, ObjectKind, ObjectSection, ReadCache, SectionKind};

use super::embedded;
use super::entry::{ContainerEntry, Content};
use super::error::{ObjectError, Result, create_corrupt_error, create_truncated_error};
use super::format::BUNDLE_MAGIC;
use super::symbols::read_section_headers;
use super::window::Window;
use crate::ir::Stage;

struct Section<'n> {
    name: &'n [u8],
    /// The file offset and size; `None` if the section occupies no bytes in the file.
    file_range: Option<(u64, u64)>,
    /// Whether the section is initialized data, in which a code object may be embedded.
    is_data: bool,
}

pub(super) fn read_elf_sections(window: &Window) -> Result<(Vec<ContainerEntry>, Stage)> {
    const IS_64_BIT_LITTLE_ENDIAN: u64 = 0x0102;
    const RELOCATABLE: u64 = 1;
    let mut reader = window.open()?;
    let [class, _, _, elf_type] = reader.read_integers_at(4, [2, 8, 2, 2], "the ELF header")?;
    if class != IS_64_BIT_LITTLE_ENDIAN {
        return Ok((Vec::new(), Stage::Linked));
    }
    let file = &ReadCache::new(reader);
    let header = FileHeader64::<Le>::parse(file).map_err(create_corrupt_error)?;
    let headers = read_section_headers(header, file, window.len())?;
    if headers.is_empty() {
        return Ok((Vec::new(), Stage::Linked));
    }
    let names = header.shstrndx(Le, file).ok().and_then(|index| headers.get(index as usize)?.data(Le, file).ok());
    let names = names.ok_or_else(|| create_truncated_error("the section name table", None))?;
    let sections = headers.iter().map(|section| {
        const MAX_NAME_BYTES: usize = 256;
        let rest = names.get(section.sh_name(Le) as usize..).unwrap_or_default();
        let flags = section.sh_flags(Le);
        Section {
            name: rest[..rest.len().min(MAX_NAME_BYTES)].split(|&byte| byte == 0).next().unwrap_or_default(),
            file_range: section.file_range(Le),
            is_data: section.sh_type(Le) == elf::SHT_PROGBITS
                && flags.contains(elf::SHF_ALLOC)
                && !flags.contains(elf::SHF_EXECINSTR),
        }
    });
    let stage = if elf_type == RELOCATABLE { Stage::HostObject } else { Stage::Linked };
    Ok((select_gpu_sections(window, sections.collect())?, stage))
}

pub(super) fn read_coff_sections(window: &Window) -> Result<(Vec<ContainerEntry>, Stage)> {
    let file = &ReadCache::new(window.open()?);
    // The two-byte magic number also matches files of other formats.
    if ::object::FileKind::parse(file).is_err() {
        return Ok((Vec::new(), Stage::Linked));
    }
    let file = ::object::File::parse(file).map_err(create_corrupt_error)?;
    let sections = file.sections().map(|section| Section {
        name: section.name_bytes().unwrap_or_default(),
        file_range: section.file_range(),
        is_data: matches!(section.kind(), SectionKind::Data | SectionKind::ReadOnlyData),
    });
    let stage = if file.kind() == ObjectKind::Relocatable { Stage::HostObject } else { Stage::Linked };
    Ok((select_gpu_sections(window, sections.collect())?, stage))
}

fn select_gpu_sections(window: &Window, sections: Vec<Section<'_>>) -> Result<Vec<ContainerEntry>> {
    if sections.iter().any(|section| matches!(section.name, b".rocm_kpack_ref" | b".kpackrf")) {
        return Err(ObjectError::MovedToKpack.into());
    }
    let (mut entries, mut total_size) = (Vec::new(), 0u64);
    for Section { name, file_range, is_data } in sections {
        let Some((offset, size)) = file_range else { continue };
        let content = || window.slice(offset, size, "the section of GPU code");
        // A PE image truncates section names to 8 bytes.
        let entry = match name {
            b".hip_fatbin" | b".hip_fat" | b".llvm.offloading" | b".llvm.of" => {
                Some(ContainerEntry::new(String::new(), content().map(Content::BundleSequence)))
            }
            _ => name.strip_prefix(BUNDLE_MAGIC).and_then(|id| {
                ContainerEntry::from_bundle_id(&String::from_utf8_lossy(id), content().map(Content::Uncompressed))
            }),
        };
        let is_read = entry.as_ref().map_or(is_data && content().is_ok(), |entry| entry.content.is_ok());
        total_size = total_size.saturating_add(if is_read { size } else { 0 });
        if total_size > window.len() {
            return Err(create_corrupt_error("the host file's sections overlap"));
        }
        match entry {
            None if is_read => entries.append(&mut embedded::find_code_objects(&content()?, offset)?),
            entry => entries.extend(entry),
        }
    }
    Ok(entries)
}
