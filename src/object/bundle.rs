//! Clang's offload bundles, uncompressed and compressed, and the sections in which a linker concatenates them.

use std::io::{self, BufReader, Read, Seek};

use memchr::memmem;

use super::decompress::{Codec, DecompressionBudget, create_decoder};
use super::entry::{ContainerEntry, Content};
use super::error::{ObjectError, Result, classify_stream_error, create_corrupt_error};
use super::format::{BUNDLE_MAGIC, COMPRESSED_MAGIC, DETECTION_BYTES, Format, OFFLOAD_MAGIC};
use super::offload;
use super::window::Window;

/// A typical entry ID has about 50 bytes.
const MAX_ID_BYTES: u64 = 1024;
/// A bundle has one entry per GPU.
const MAX_ENTRY_COUNT: u64 = 4096;

/// Returns the entries of the uncompressed bundle at the start of `window`, and its size in bytes.
fn read_uncompressed_bundle(window: &Window) -> Result<(Vec<ContainerEntry>, u64)> {
    let (mut reader, mut position) = (window.open()?, BUNDLE_MAGIC.len() as u64);
    let [count] = reader.read_integers_at(position, [8], "the bundle's header")?;
    if count > MAX_ENTRY_COUNT {
        return Err(create_corrupt_error(format!("the bundle's entry count {count} exceeds {MAX_ENTRY_COUNT}")));
    }
    position += 8;
    let (mut entries, mut end, mut total_size) = (Vec::new(), 0, 0);
    for _ in 0..count {
        let [offset, size, id_length] = reader.read_integers_at(position, [8; 3], "the bundle's list of entries")?;
        let id = reader.read_bytes_at(position + 24, id_length.min(MAX_ID_BYTES), "the bundle's list of entries")?;
        position = position.saturating_add(24).saturating_add(id_length).min(window.len());
        let mut content = window.slice(offset, size, "the bundle entry");
        if content.is_ok() {
            (end, total_size) = (end.max(offset + size), total_size + size);
        }
        // Overlapping entries would make the processing time unbounded in the file size.
        if total_size > window.len() {
            content = Err(create_corrupt_error("the bundle's entries overlap"));
        }
        let entry = ContainerEntry::from_bundle_id(&String::from_utf8_lossy(&id), content.map(Content::Uncompressed));
        entries.extend(entry.filter(|_| size > 0));
    }
    Ok((entries, end.max(position)))
}

fn read_compressed_bundle(window: &Window, budget: &DecompressionBudget) -> Result<(Vec<ContainerEntry>, u64)> {
    const HEADER: &str = "the compressed bundle's header";
    const HASH_BYTES: u64 = 8;
    let mut reader = window.open()?;
    let [version, method] = reader.read_integers_at(4, [2, 2], HEADER)?;
    let codec = *[Codec::Zlib, Codec::Zstd]
        .get(method as usize)
        .ok_or_else(|| create_corrupt_error(format!("unsupported bundle compression method {method}")))?;
    let ([mut total_size, size], header) = match version {
        1 => (reader.read_integers_at(8, [0, 4], HEADER)?, 12 + HASH_BYTES),
        2 => (reader.read_integers_at(8, [4, 4], HEADER)?, 16 + HASH_BYTES),
        3 => (reader.read_integers_at(8, [8, 8], HEADER)?, 24 + HASH_BYTES),
        _ => return Err(ObjectError::NewerFormat { format: "compressed bundle", version: version as u32 }.into()),
    };
    if version == 1 {
        total_size = header + measure_compressed_size(&window.slice_from(header), codec, size, budget)?;
    }
    let bundle = window.slice(0, total_size.max(header), "the compressed data")?;
    let content = Ok(Content::Compressed { data: bundle.slice_from(header), codec, size: Some(size) });
    let entry = ContainerEntry { is_declared_gpu_code: true, ..ContainerEntry::new(String::new(), content) };
    Ok((vec![entry], bundle.len()))
}

/// A version 1 header has no compressed size, so this decodes `data` to find the end of the stream.
fn measure_compressed_size(data: &Window, codec: Codec, size: u64, budget: &DecompressionBudget) -> Result<u64> {
    budget.consume_bytes(size)?;
    let mut input = BufReader::new(data.open()?);
    io::copy(&mut create_decoder(codec, &mut input)?.take(size + 1), &mut io::sink()).map_err(classify_stream_error)?;
    Ok(input.stream_position()?)
}

/// Returns the entries of all bundles in `window`, which a linker separates with zero padding. With multiple bundles,
/// each entry name is prefixed with the bundle's index.
pub(super) fn read_bundle_sequence(window: &Window, budget: &DecompressionBudget) -> Result<Vec<ContainerEntry>> {
    let (mut reader, mut bundles, mut position) = (window.open()?, Vec::<Vec<ContainerEntry>>::new(), 0);
    loop {
        // After an error the bundle's end is unknown, so search for the next magic number instead of skipping padding.
        let is_recovering = bundles.last().is_some_and(|entries| entries.iter().any(|entry| entry.content.is_err()));
        let find_start = if is_recovering { find_magic_number } else { find_nonzero_byte };
        let Some(start) = reader.search(position, find_start)? else { break };
        let rest = window.slice_from(start);
        let result = match Format::detect(&reader.peek(start, DETECTION_BYTES)?) {
            Some(Format::Bundle) => read_uncompressed_bundle(&rest),
            Some(Format::CompressedBundle) => read_compressed_bundle(&rest, budget),
            Some(Format::OffloadBinary) => offload::read_images(&rest),
            _ if is_recovering => {
                position = start + 1;
                continue;
            }
            _ => Err(create_corrupt_error(format!("no bundle header at offset {start:#x}"))),
        };
        let (entries, length) =
            result.unwrap_or_else(|error| (vec![ContainerEntry::new(String::new(), Err(error))], 1));
        bundles.push(entries);
        position = start + length;
    }
    let has_multiple = bundles.len() > 1;
    for (index, entries) in bundles.iter_mut().enumerate().filter(|_| has_multiple) {
        for ContainerEntry { name, .. } in entries {
            *name = format!("bundle {index}{}{name}", if name.is_empty() { "" } else { "/" });
        }
    }
    Ok(bundles.into_iter().flatten().collect())
}

fn find_nonzero_byte(bytes: &[u8]) -> Option<usize> {
    bytes.iter().position(|&byte| byte != 0)
}

fn find_magic_number(bytes: &[u8]) -> Option<usize> {
    [BUNDLE_MAGIC, COMPRESSED_MAGIC, OFFLOAD_MAGIC].into_iter().filter_map(|magic| memmem::find(bytes, magic)).min()
}
