//! Detects a binary's format from its magic number, and GPU code in LLVM bitcode from its string table.

use std::io;

use memchr::memmem;

use super::error::{ObjectError, Result};
use super::window::Window;
use crate::ir::{HIP_UNIT_SYMBOL, HipUnitId};
use crate::source::Source;

/// The number of leading bytes that identifies any format.
pub(super) const DETECTION_BYTES: u64 = 24;
pub(super) const BUNDLE_MAGIC: &[u8] = b"__CLANG_OFFLOAD_BUNDLE__";
pub(super) const COMPRESSED_MAGIC: &[u8] = b"CCOB";
pub(super) const OFFLOAD_MAGIC: &[u8] = b"\x10\xff\x10\xad";
const AMDGPU_MACHINE: [u8; 2] = [224, 0];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    CodeObject,
    HostElf,
    /// A Windows object, library or program.
    Coff,
    Bundle,
    CompressedBundle,
    OffloadBinary,
    Archive,
    Zip,
    Kpack,
    Bitcode,
    Spirv,
    /// IREE's flatbuffer, which embeds code objects.
    IreeModule,
}

impl Format {
    /// A magic number that could also start a line of assembly matches only if a non-text byte follows.
    pub fn detect(header: &[u8]) -> Option<Format> {
        Some(match header {
            [0x7f, b'E', b'L', b'F', ..] if header.get(18..20) == Some(&AMDGPU_MACHINE) => Format::CodeObject,
            [0x7f, b'E', b'L', b'F', ..] => Format::HostElf,
            // An x86-64 or ARM64 object has no optional header; the next pattern is the bigobj header.
            [0x64, 0x86 | 0xaa, ..] if header.get(16..18) == Some(&[0, 0]) => Format::Coff,
            [0, 0, 0xff, 0xff, 2, 0, ..] => Format::Coff,
            [b'M', b'Z', rest @ ..] if rest.contains(&0) => Format::Coff,
            _ if header.starts_with(BUNDLE_MAGIC) => Format::Bundle,
            [b'C', b'C', b'O', b'B', _, 0, ..] => Format::CompressedBundle,
            _ if header.starts_with(OFFLOAD_MAGIC) => Format::OffloadBinary,
            _ if header.starts_with(b"!<arch>\n") || header.starts_with(b"!<thin>\n") => Format::Archive,
            [b'P', b'K', 3, 4, ..] => Format::Zip,
            [b'K', b'P', b'A', b'K', _, 0, ..] => Format::Kpack,
            [b'B', b'C', 0xc0, 0xde, ..] | [0xde, 0xc0, 0x17, 0x0b, ..] => Format::Bitcode,
            [0x03, 0x02, 0x23, 0x07, ..] => Format::Spirv,
            // The identifier follows the root offset and an optional size prefix.
            [_, _, _, 0, b'I', b'R', b'E', b'E', ..] | [_, _, _, _, _, _, _, 0, b'I', b'R', b'E', b'E', ..] => {
                Format::IreeModule
            }
            _ => return None,
        })
    }
}

/// The error for a file or archive member `name` of no known format, if its suffix declares it an object file.
pub(super) fn diagnose_unknown_format(name: &str, is_empty: bool) -> Option<ObjectError> {
    let has_suffix = |suffixes: &[&str]| name.split('.').skip(1).last().is_some_and(|last| suffixes.contains(&last));
    if !is_empty {
        return has_suffix(&["o", "hsaco"]).then_some(ObjectError::UnknownFormat);
    }
    // Other formats share these suffixes, such as linker scripts and meshes, but those files are never empty.
    let is_object = has_suffix(&["o", "hsaco", "co", "obj", "so", "a", "kpack", "vmfb"]) || name.contains(".so.");
    is_object.then_some(ObjectError::EmptyObject)
}

/// Returns true if `source` has the magic number of a supported binary, or is an invalid file with an object suffix.
pub(crate) fn is_binary(source: &Source) -> io::Result<bool> {
    let header = source.read_header()?;
    let start = header.bytes.get(..DETECTION_BYTES as usize).unwrap_or(&header.bytes);
    // `clang -S -o k.o` writes assembly under an object's name.
    let is_text = start.len() == DETECTION_BYTES as usize && !start.contains(&0) && start.is_ascii();
    Ok(Format::detect(start).is_some()
        || (!is_text && diagnose_unknown_format(source.name(), start.is_empty()).is_some()))
}

/// The id of the HIP translation unit, which host bitcode and device bitcode both name.
pub(super) fn find_hip_unit_id(window: &Window) -> Result<Option<HipUnitId>> {
    let mut reader = window.open()?;
    let Some(start) = reader.search(0, |bytes| memmem::find(bytes, HIP_UNIT_SYMBOL))? else { return Ok(None) };
    Ok(HipUnitId::from_symbol(&reader.peek(start, 32)?))
}

/// Whether the bitcode is for an AMD GPU, or is host code that embeds a fat binary.
pub(super) fn has_gpu_code(window: &Window) -> Result<bool> {
    const MARKERS: [&[u8]; 3] = [b"amdgcn-amd-", b"__hip_fatbin", b".llvm.offloading"];
    let find_marker = |bytes: &[u8]| MARKERS.iter().find_map(|marker| memmem::find(bytes, marker));
    Ok(window.open()?.search(0, find_marker)?.is_some())
}
