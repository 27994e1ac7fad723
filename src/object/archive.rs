//! Static archives, and zip files such as wheels.

use std::io::BufReader;

use ::object::ReadCache;
use ::object::read::archive::ArchiveFile;
use foldhash::HashMap;
use zip::{CompressionMethod, ZipArchive};

use super::decompress::Codec;
use super::entry::{ContainerEntry, Content};
use super::error::{ObjectError, Result, create_corrupt_error};
use super::window::Window;
use crate::source::Source;
use crate::text::truncate_for_message;

pub(super) fn read_ar_members(window: &Window) -> Result<Vec<ContainerEntry>> {
    let file = &ReadCache::new(window.open()?);
    let archive = ArchiveFile::parse(file).map_err(create_corrupt_error)?;
    if archive.is_thin() {
        return Err(ObjectError::ThinArchive.into());
    }
    // Objects from different directories often share a name, but results identify their member by name.
    let mut counts = HashMap::<String, usize>::default();
    let mut deduplicate = |name: String| match *counts.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1)
    {
        1 => name,
        count => format!("{name} #{count}"),
    };
    let read_entry = |member: ::object::Result<::object::read::archive::ArchiveMember<'_>>| match member {
        Ok(member) => {
            let (offset, size) = member.file_range();
            let content = window.slice(offset, size, "the archive member").map(Content::Uncompressed);
            ContainerEntry::new(deduplicate(truncate_for_message(member.name())), content)
        }
        Err(error) => ContainerEntry::new(String::new(), Err(create_corrupt_error(error))),
    };
    Ok(archive.members().map(read_entry).collect())
}

/// The paths that a thin archive refers to, relative to its directory.
pub(crate) fn list_thin_archive_members(source: &Source) -> Result<Vec<String>> {
    let file = &ReadCache::new(source.open_bytes()?);
    let members = ArchiveFile::parse(file).map_err(create_corrupt_error)?.members();
    let names = members.map(|member| Ok(String::from_utf8_lossy(member?.name()).into_owned()));
    names.collect::<::object::Result<_>>().map_err(create_corrupt_error)
}

pub(super) fn read_zip_members(window: &Window) -> Result<Vec<ContainerEntry>> {
    let mut archive = ZipArchive::new(BufReader::new(window.open()?)).map_err(create_corrupt_error)?;
    let (count, mut total_size) = (archive.len(), 0u64);
    let read_entry = |index| {
        let member = match archive.by_index_raw(index) {
            Ok(member) => member,
            Err(error) => return ContainerEntry::new(format!("member {index}"), Err(create_corrupt_error(error))),
        };
        total_size = total_size.saturating_add(member.compressed_size());
        let data = window.slice(member.data_start().unwrap_or(u64::MAX), member.compressed_size(), "the zip member");
        let size = Some(member.size());
        let content = data.and_then(|data| match member.compression() {
            _ if total_size > window.len() => Err(create_corrupt_error("the zip members overlap")),
            _ if member.encrypted() => Err(create_corrupt_error("the zip member is encrypted")),
            CompressionMethod::STORE => Ok(Content::Uncompressed(data)),
            CompressionMethod::DEFLATE => Ok(Content::Compressed { data, codec: Codec::Deflate, size }),
            CompressionMethod::ZSTD => Ok(Content::Compressed { data, codec: Codec::Zstd, size }),
            other => Err(create_corrupt_error(format!("unsupported zip compression method {other}"))),
        });
        ContainerEntry::new(truncate_for_message(member.name_raw()), content)
    };
    Ok((0..count).map(read_entry).collect())
}
