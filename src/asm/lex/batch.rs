//! Reads a stream into batches of whole lines.

use std::cell::Cell;
use std::io::Read;

use memchr::{memchr, memmem, memrchr};

use super::preparse::PreparsedBatch;
use super::split::LineSpans;
use crate::diagnostic::{ErrorKind, InputLimit};

/// Leaves most of the L2 cache to the symbol table, and stays below the allocator's `mmap` threshold.
const BUFFER_BYTES: usize = 64 << 10;

/// How far the prefetch thread processes a batch before sending it to the reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BatchStage {
    Read,
    Split,
    Parsed,
}

/// A buffer of complete lines. The prefetch thread and the reader recycle batches.
#[derive(Default)]
pub(super) struct Batch {
    pub text: Vec<u8>,
    pub spans: LineSpans,
    pub preparsed: PreparsedBatch,
    /// The offset of `text` in the decoded stream.
    pub offset: u64,
    /// The length of the complete lines in `text`, including line endings.
    pub length: usize,
    /// Set on the last batch: `Ok` at the end of the stream, or the error that stopped reading.
    pub end_status: Option<Result<(), ErrorKind>>,
    is_unsplit: bool,
}

thread_local! {
    /// The buffers of the last source that this thread read, so that each of many small files need not grow its own.
    static IDLE_BATCH: Cell<Batch> = Cell::default();
}

impl Batch {
    /// Returns a batch that must be filled before it is read.
    pub fn take_idle() -> Batch {
        Batch { is_unsplit: false, ..IDLE_BATCH.take() }
    }

    pub fn store_idle(self) {
        if self.text.len() <= BUFFER_BYTES {
            IDLE_BATCH.set(self);
        }
    }

    /// Splits the batch into lines if the prefetch thread did not.
    pub fn ensure_split(&mut self) -> Result<(), ErrorKind> {
        if std::mem::take(&mut self.is_unsplit) {
            self.spans.split(&mut self.text[..self.length], false)?;
        }
        Ok(())
    }
}

pub(super) struct BatchReader {
    input: Box<dyn Read + Send>,
    /// The incomplete last line of the previous batch.
    partial_line: Vec<u8>,
    offset: u64,
}

impl BatchReader {
    pub fn new(input: Box<dyn Read + Send>) -> BatchReader {
        BatchReader { input, partial_line: Vec::new(), offset: 0 }
    }

    /// Replaces the content of `batch` with the next lines, processed to at least `stage`.
    pub fn fill(&mut self, batch: &mut Batch, stage: BatchStage) {
        batch.spans.clear();
        batch.preparsed.clear();
        batch.offset = self.offset;
        batch.end_status = self.try_fill(batch, stage).map(|is_last| is_last.then_some(())).transpose();
        if stage == BatchStage::Parsed {
            batch.preparsed.parse_batch(&batch.text, &mut batch.spans.list);
        }
    }

    fn try_fill(&mut self, batch: &mut Batch, stage: BatchStage) -> Result<bool, ErrorKind> {
        if self.partial_line.len() > InputLimit::LINE_BYTES {
            return Err(ErrorKind::Limit(InputLimit::LineLength));
        }
        let (length, is_last) = self.read(&mut batch.text)?;
        let text = &mut batch.text[..length];
        if self.offset == 0 && memchr(0, &text[..length.min(8192)]).is_some() {
            return Err(ErrorKind::Binary);
        }
        // Only splitting determines whether a line feed is inside a block comment.
        let can_defer_split = stage == BatchStage::Read && !is_last && memmem::find(text, b"/*").is_none();
        let end = match memrchr(b'\n', text).filter(|_| can_defer_split) {
            Some(last) => {
                batch.is_unsplit = true;
                last + 1
            }
            None => batch.spans.split(text, is_last)?,
        };
        batch.length = end;
        text[end..].clone_into(&mut self.partial_line);
        self.offset += end as u64;
        Ok(is_last)
    }

    /// Fills `buffer` with `partial_line` and new input. Returns the byte count and whether the stream has ended.
    fn read(&mut self, buffer: &mut Vec<u8>) -> Result<(usize, bool), ErrorKind> {
        let mut length = self.partial_line.len();
        buffer.resize(buffer.len().max(length), 0);
        buffer[..length].copy_from_slice(&self.partial_line);
        // Doubling keeps the rescans of one long line linear.
        let size = (2 * length).clamp(BUFFER_BYTES, InputLimit::LINE_BYTES + 2);
        while length < size {
            if length == buffer.len() {
                // Grow incrementally, because most files are small and `resize` zeroes the buffer.
                buffer.resize((4 * length).clamp(4 << 10, size), 0);
            }
            let limit = buffer.len().min(size);
            match self.input.read(&mut buffer[length..limit])? {
                0 => return Ok((length, true)),
                count => length += count,
            }
        }
        Ok((length, false))
    }
}
