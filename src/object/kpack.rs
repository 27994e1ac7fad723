//! ROCm's `.kpack` files, which contain the code objects that were extracted from libraries.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::decompress::Codec;
use super::entry::{ContainerEntry, Content};
use super::error::{ObjectError, Result, create_corrupt_error, create_truncated_error};
use super::window::Window;
use crate::text::truncate_for_message;

#[derive(Deserialize)]
struct TableOfContents {
    #[serde(default)]
    compression_scheme: Option<String>,
    #[serde(default)]
    blobs: Vec<Blob>,
    #[serde(default)]
    zstd_offset: u64,
    /// The table of contents, keyed by library and then by target.
    toc: BTreeMap<String, BTreeMap<String, TocEntry>>,
}

#[derive(Deserialize)]
struct Blob {
    offset: u64,
    size: u64,
}

#[derive(Deserialize)]
struct TocEntry {
    ordinal: usize,
    original_size: Option<u64>,
}

pub(super) fn read_code_objects(window: &Window) -> Result<Vec<ContainerEntry>> {
    let mut reader = window.open()?;
    let [version, table] = reader.read_integers_at(4, [4, 8], "the header")?;
    if version != 1 {
        return Err(ObjectError::NewerFormat { format: "kpack", version: version as u32 }.into());
    }
    let table = reader.read_bytes_at(table, window.len().saturating_sub(table).max(1), "the table of contents")?;
    let TableOfContents { compression_scheme, mut blobs, zstd_offset, toc } =
        rmp_serde::from_slice(&table).map_err(create_corrupt_error)?;
    let is_compressed = match compression_scheme.as_deref() {
        None | Some("none") => false,
        Some("zstd-per-kernel") => true,
        Some(other) => {
            let scheme = truncate_for_message(other.as_bytes());
            return Err(create_corrupt_error(format!("unsupported kpack compression scheme `{scheme}`")));
        }
    };
    if is_compressed {
        // Layout: a 4-byte frame count, then each frame prefixed by its 4-byte size.
        let ([count], mut position) = (reader.read_integers_at(zstd_offset, [4], "the frames")?, zstd_offset + 4);
        blobs.clear();
        while let Ok([size]) = reader.read_integers_at(position, [4], "")
            && (blobs.len() as u64) < count.min(table.len() as u64)
        {
            blobs.push(Blob { offset: position + 4, size });
            position += 4 + size;
        }
    }
    let mut total_size = 0u64;
    let mut read_entry = |library: &str, target: &str, entry: &TocEntry| {
        let blob = blobs.get(entry.ordinal).ok_or_else(|| create_truncated_error("the code object", None));
        let content = blob.and_then(|blob| window.slice(blob.offset, blob.size, "the code object")).and_then(|data| {
            total_size += data.len();
            match is_compressed {
                _ if total_size > window.len() => Err(create_corrupt_error("the kpack code objects overlap")),
                true => Ok(Content::Compressed { data, codec: Codec::Zstd, size: entry.original_size }),
                false => Ok(Content::Uncompressed(data)),
            }
        });
        let name = truncate_for_message(format!("{library}/{target}").as_bytes());
        ContainerEntry { name, ..ContainerEntry::from_target(target, content) }
    };
    let entries =
        toc.iter().flat_map(|(library, targets)| targets.iter().map(move |(target, entry)| (library, target, entry)));
    Ok(entries.map(|(library, target, entry)| read_entry(library, target, entry)).collect())
}
