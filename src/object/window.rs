//! A bounds-checked byte range of a source, read on demand.

use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;

use super::error::{Result, create_truncated_error};
use crate::source::{Seekable, Source};

fn check_bounds(structure: &'static str, offset: u64, size: u64, container_size: u64) -> Result<()> {
    let is_in_bounds = offset.checked_add(size).is_some_and(|end| end <= container_size);
    if is_in_bounds { Ok(()) } else { Err(create_truncated_error(structure, Some((offset, size, container_size)))) }
}

#[derive(Clone, Debug)]
pub(super) struct Window {
    source: Source,
    start: u64,
    length: u64,
}

impl Window {
    pub fn from_source(source: Source) -> Result<Window> {
        Ok(Window { length: source.open_bytes()?.seek(SeekFrom::End(0))?, source, start: 0 })
    }

    pub fn len(&self) -> u64 {
        self.length
    }

    /// Returns the subrange at `offset`. `structure` names it in the error if it is out of bounds.
    pub fn slice(&self, offset: u64, length: u64, structure: &'static str) -> Result<Window> {
        check_bounds(structure, offset, length, self.length)?;
        Ok(Window { source: self.source.clone(), start: self.start + offset, length })
    }

    /// Returns the subrange from `offset` to the end; empty if `offset` is out of bounds.
    pub fn slice_from(&self, offset: u64) -> Window {
        let offset = offset.min(self.length);
        Window { source: self.source.clone(), start: self.start + offset, length: self.length - offset }
    }

    pub fn open(&self) -> Result<Reader> {
        let bytes = self.source.open_bytes()?;
        Ok(Reader { bytes, start: self.start, length: self.length, position: 0, is_position_synced: false })
    }
}

/// Reads and seeks within a window.
pub(super) struct Reader {
    bytes: Box<dyn Seekable>,
    start: u64,
    length: u64,
    position: u64,
    /// Whether the seek position of `bytes` corresponds to `position`.
    is_position_synced: bool,
}

impl Reader {
    pub fn len(&self) -> u64 {
        self.length
    }

    /// Reads `length` bytes at `offset`. Bounds are checked before the buffer is allocated.
    pub fn read_bytes_at(&mut self, offset: u64, length: u64, structure: &'static str) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.read_into(&mut bytes, offset, length, structure).map(|()| bytes)
    }

    fn read_into(&mut self, bytes: &mut Vec<u8>, offset: u64, length: u64, structure: &'static str) -> Result<()> {
        check_bounds(structure, offset, length, self.length)?;
        self.seek(SeekFrom::Start(offset))?;
        let length: usize = length.try_into().unwrap_or(usize::MAX);
        bytes.try_reserve_exact(length.saturating_sub(bytes.len())).map_err(io::Error::from)?;
        bytes.resize(length, 0);
        Ok(self.read_exact(bytes)?)
    }

    /// Reads up to `max_length` bytes at `offset`.
    pub fn peek(&mut self, offset: u64, max_length: u64) -> Result<Vec<u8>> {
        let offset = offset.min(self.length);
        self.read_bytes_at(offset, max_length.min(self.length - offset), "")
    }

    /// Returns the offset of the first match of `find` at or after `position`. A match has at most 24 bytes.
    pub fn search(&mut self, mut position: u64, find: impl Fn(&[u8]) -> Option<usize>) -> Result<Option<u64>> {
        const OVERLAP: u64 = 24;
        // Bundles are aligned to 4096 bytes, so most searches end in the first chunk.
        let mut chunk_size = 4096;
        loop {
            let chunk = self.peek(position, chunk_size + OVERLAP)?;
            match find(&chunk) {
                None if !chunk.is_empty() => position += chunk_size,
                found => return Ok(found.map(|offset| position + offset as u64)),
            }
            chunk_size = (2 * chunk_size).min(1 << 18);
        }
    }

    /// Reads consecutive little-endian unsigned integers at `offset`; `widths` are in bytes.
    pub fn read_integers_at<const N: usize>(
        &mut self,
        offset: u64,
        widths: [u8; N],
        structure: &'static str,
    ) -> Result<[u64; N]> {
        let bytes = self.read_bytes_at(offset, widths.iter().map(|&width| u64::from(width)).sum(), structure)?;
        let mut bytes = bytes.into_iter();
        Ok(widths.map(|width| {
            (0..width).zip(&mut bytes).fold(0, |number, (index, byte)| number | u64::from(byte) << (8 * index))
        }))
    }
}

/// A one-block read cache. A library can need 100,000 short reads at adjacent offsets.
#[derive(Default)]
pub(super) struct BlockCache {
    start: u64,
    bytes: Vec<u8>,
}

impl BlockCache {
    /// Returns the bytes of `range`, reading a block that contains it on a cache miss.
    pub fn get(&mut self, reader: &mut Reader, range: Range<u64>, structure: &'static str) -> Result<&[u8]> {
        const BYTES: u64 = 1 << 16;
        if range.start < self.start || range.end > self.start + self.bytes.len() as u64 {
            check_bounds(structure, range.start, range.end - range.start, reader.length)?;
            // A range that begins in the cached block must not cause that block to be read again.
            let is_sequential = (self.start..self.start + self.bytes.len() as u64).contains(&range.start);
            let start = if is_sequential { range.start } else { range.start - range.start % BYTES };
            let end = range.end.max(start.saturating_add(BYTES).min(reader.length));
            // A failed read leaves the cache empty.
            let mut bytes = std::mem::take(&mut self.bytes);
            reader.read_into(&mut bytes, start, end - start, structure)?;
            (self.bytes, self.start) = (bytes, start);
        }
        Ok(&self.bytes[(range.start - self.start) as usize..(range.end - self.start) as usize])
    }
}

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !std::mem::replace(&mut self.is_position_synced, true) {
            self.bytes.seek(SeekFrom::Start(self.start + self.position.min(self.length)))?;
        }
        let max_count = self.length.saturating_sub(self.position).min(buffer.len() as u64) as usize;
        let count = self.bytes.read(&mut buffer[..max_count])?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for Reader {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::End(offset) => self.length.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        let position = position.ok_or(io::ErrorKind::InvalidInput)?;
        self.is_position_synced &= position == self.position;
        self.position = position;
        Ok(position)
    }
}
