//! The offload binaries of clang's new driver and of OpenMP.

use super::entry::{ContainerEntry, Content, is_amd_gpu};
use super::error::{ObjectError, Result, create_corrupt_error};
use super::window::{Reader, Window};

const HEADER_BYTES: u64 = 32;
const ENTRY_BYTES: u64 = 40;
/// An entry has only a few strings, and `triple` and `arch` are short.
const MAX_STRING_COUNT: u64 = 64;
const MAX_STRING_BYTES: u64 = 256;
const MAX_ENTRY_COUNT: u64 = 4096;

/// Returns the AMD GPU images of the offload binary at the start of `window`, and its size in bytes.
pub(super) fn read_images(window: &Window) -> Result<(Vec<ContainerEntry>, u64)> {
    let [version, length, entries, count] =
        window.open()?.read_integers_at(4, [4, 8, 8, 8], "the offload binary's header")?;
    let window = window.slice(0, length.max(HEADER_BYTES), "the offload binary")?;
    // Version 1 has one entry, and stores its size instead of a count. Version 2 adds a length to each string.
    let (count, string_bytes) = match version {
        1 => (1, 16),
        2 if count <= MAX_ENTRY_COUNT => (count, 24),
        2 => {
            let reason = format!("the offload binary's entry count {count} exceeds {MAX_ENTRY_COUNT}");
            return Err(create_corrupt_error(reason));
        }
        _ => return Err(ObjectError::NewerFormat { format: "offload binary", version: version as u32 }.into()),
    };
    let (mut reader, mut images, mut total_size) = (window.open()?, Vec::new(), 0u64);
    for entry in (0..count).map(|index| entries.saturating_add(index * ENTRY_BYTES)) {
        let [_kinds, strings, string_count, _, offset, size] =
            reader.read_integers_at(entry, [8, 8, 4, 4, 8, 8], "the offload binary's entry")?;
        let (mut triple, mut arch) = (String::new(), String::new());
        for string in (0..string_count.min(MAX_STRING_COUNT)).map(|index| strings.saturating_add(index * string_bytes))
        {
            let [key, value] = reader.read_integers_at(string, [8, 8], "the offload binary's strings")?;
            match read_string(&mut reader, key)?.as_str() {
                "triple" => triple = read_string(&mut reader, value)?,
                "arch" => arch = read_string(&mut reader, value)?,
                _ => {}
            }
        }
        total_size = total_size.saturating_add(size);
        // The images of a linked executable have no triple, and are identified by their magic number.
        if (triple.is_empty() || is_amd_gpu(&triple)) && size > 0 {
            let image = window.slice(offset, size, "the image").and_then(|image| {
                if total_size > length { Err(create_corrupt_error("the images overlap")) } else { Ok(image) }
            });
            let entry = ContainerEntry::from_target(&arch, image.map(Content::Uncompressed));
            images.push(ContainerEntry { is_declared_gpu_code: !triple.is_empty(), ..entry });
        }
    }
    Ok((images, window.len()))
}

fn read_string(reader: &mut Reader, offset: u64) -> Result<String> {
    let bytes = reader.peek(offset, MAX_STRING_BYTES)?;
    Ok(String::from_utf8_lossy(bytes.split(|&byte| byte == 0).next().unwrap_or_default()).into_owned())
}
