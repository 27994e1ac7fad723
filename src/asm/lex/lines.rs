//! Iterates over the lines of a source. For a long source, a prefetch thread reads and splits them.

use std::sync::mpsc::{Receiver, Sender, channel};

use super::batch::{Batch, BatchReader, BatchStage};
use super::line::Line;
use super::parts::LineParts;
use super::split::LineSpan;
use crate::diagnostic::ErrorKind;
use crate::source::Source;

/// The prefetch thread starts after this many bytes, because it does not pay off for shorter sources.
const PREFETCH_THRESHOLD_BYTES: u64 = 1 << 19;
/// The maximum number of batches that the prefetch thread buffers.
const PREFETCH_BATCHES: usize = 8;

/// A line with its number and offset.
pub(in crate::asm) struct LocatedLine<'a> {
    pub line: Line<'a>,
    pub number: u32,
    /// The offset in the decoded stream.
    pub offset: u64,
    batch: &'a Batch,
    span: &'a LineSpan,
}

impl<'a> LocatedLine<'a> {
    /// The original text, if it has block comments. [`LocatedLine::line`] has spaces in their place.
    pub fn original_text(&self) -> Option<&'a [u8]> {
        self.batch.spans.original_text(self.span.start)
    }

    /// False for a last line that has no line end.
    pub fn is_terminated(&self) -> bool {
        self.span.end as usize != self.batch.length
    }
}

enum BatchSource {
    Synchronous(BatchReader),
    /// The prefetch thread exits when these channels are dropped.
    Prefetched {
        recycled: Sender<Batch>,
        filled: Receiver<Batch>,
    },
}

pub(in crate::asm) struct Lines {
    batch_source: BatchSource,
    batch: Batch,
    /// The index of the next unconsumed span of `batch`.
    next: usize,
    /// The number of the batch's first line.
    first_number: u32,
    /// The line that was most recently split off a run.
    split_line: LineSpan,
}

/// Balances the load between the threads: the more batches are queued, the further each new one is processed.
fn prefetch_batches(mut batch_reader: BatchReader, to_fill: &Receiver<Batch>, to_read: &Sender<Batch>) {
    let mut spare: Vec<Batch> = std::iter::repeat_with(Batch::default).take(PREFETCH_BATCHES).collect();
    while let Some(mut batch) = spare.pop().or_else(|| to_fill.recv().ok()) {
        spare.extend(to_fill.try_iter());
        let stage = match PREFETCH_BATCHES.saturating_sub(spare.len()) {
            ..=2 => BatchStage::Read,
            3..=4 => BatchStage::Split,
            _ => BatchStage::Parsed,
        };
        batch_reader.fill(&mut batch, stage);
        let is_last = batch.end_status.is_some();
        if to_read.send(batch).is_err() || is_last {
            break;
        }
    }
}

impl Drop for Lines {
    fn drop(&mut self) {
        std::mem::take(&mut self.batch).store_idle();
    }
}

impl Lines {
    pub fn open(source: &Source) -> Result<Lines, ErrorKind> {
        let (mut batch_reader, mut batch) = (BatchReader::new(source.open()?), Batch::take_idle());
        batch_reader.fill(&mut batch, BatchStage::Split);
        if let Some(Err(error @ (ErrorKind::Binary | ErrorKind::Io { .. }))) = batch.end_status {
            return Err(error);
        }
        let batch_source = BatchSource::Synchronous(batch_reader);
        Ok(Lines { batch_source, batch, next: 0, first_number: source.first_line(), split_line: LineSpan::default() })
    }

    /// Advances to the next non-empty batch. Returns false at the end of the source.
    #[cold]
    fn advance(&mut self) -> Result<bool, ErrorKind> {
        while self.next == self.batch.spans.list.len() {
            if let Some(status) = &self.batch.end_status {
                return status.clone().map(|()| false);
            }
            if self.batch.offset >= PREFETCH_THRESHOLD_BYTES
                && matches!(self.batch_source, BatchSource::Synchronous(_))
                && crate::parallel::has_threads()
            {
                self.start_thread()?;
            }
            self.first_number = self.first_number.saturating_add(self.batch.spans.line_count);
            match &mut self.batch_source {
                BatchSource::Synchronous(batch_reader) => batch_reader.fill(&mut self.batch, BatchStage::Split),
                BatchSource::Prefetched { recycled, filled } => {
                    // The send fails harmlessly if the thread has exited after the last batch.
                    drop(recycled.send(std::mem::take(&mut self.batch)));
                    self.batch = filled.recv().map_err(std::io::Error::other)?;
                    self.batch.ensure_split()?;
                }
            }
            self.next = 0;
        }
        Ok(true)
    }

    fn start_thread(&mut self) -> Result<(), ErrorKind> {
        let ((recycled, to_fill), (to_read, filled)) = (channel(), channel());
        if let BatchSource::Synchronous(batch_reader) =
            std::mem::replace(&mut self.batch_source, BatchSource::Prefetched { recycled, filled })
        {
            std::thread::Builder::new().spawn(move || prefetch_batches(batch_reader, &to_fill, &to_read))?;
        }
        Ok(())
    }

    /// The number of the next line.
    pub fn next_line_number(&self) -> u32 {
        let spans = &self.batch.spans;
        self.first_number.saturating_add(spans.list.get(self.next).map_or(spans.line_count, |span| span.line))
    }

    #[inline(always)]
    pub fn next(&mut self) -> Result<Option<LocatedLine<'_>>, ErrorKind> {
        self.next_unskipped(|_, _, _| false)
    }

    /// Returns the next line, skipping each line or run for which `try_skip` returns true.
    pub fn next_unskipped(
        &mut self,
        mut try_skip: impl FnMut(&LineParts, &[u8], u32) -> bool,
    ) -> Result<Option<LocatedLine<'_>>, ErrorKind> {
        let is_run = loop {
            match self.batch.spans.list.get(self.next) {
                Some(span)
                    if try_skip(
                        &span.parts,
                        &self.batch.text[span.range()],
                        self.first_number.saturating_add(span.line),
                    ) =>
                {
                    self.next += 1
                }
                Some(span) => break span.parts.kind.is_run(),
                None => {
                    if !self.advance()? {
                        return Ok(None);
                    }
                }
            }
        };
        let span = if is_run {
            self.split_line = self.take_first_line();
            &self.split_line
        } else {
            self.next += 1;
            &self.batch.spans.list[self.next - 1]
        };
        let batch = &self.batch;
        let line = Line::with_preparsed(&batch.text[span.range()], &span.parts, &batch.preparsed);
        let (number, offset) = (self.first_number.saturating_add(span.line), batch.offset + u64::from(span.start));
        Ok(Some(LocatedLine { line, number, offset, batch, span }))
    }

    /// Splits the first line off the run at index `next`.
    #[inline(never)]
    fn take_first_line(&mut self) -> LineSpan {
        let run = &mut self.batch.spans.list[self.next];
        let (first, text) = (*run, &self.batch.text[run.range()]);
        let length = memchr::memchr(b'\n', text).unwrap_or(text.len());
        (run.start, run.line) = (first.start + length as u32 + 1, first.line + 1);
        self.next += usize::from(run.start >= run.end);
        let line = text[..length].strip_suffix(b"\r").unwrap_or(&text[..length]);
        LineSpan { end: first.start + line.len() as u32, parts: LineParts::parse(line, 0), ..first }
    }
}
