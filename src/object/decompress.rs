//! Decompression with a limit on the output size.

use std::io::{self, BufRead, BufReader, Read};
use std::sync::atomic::{AtomicU64, Ordering};

use super::error::{Result, classify_stream_error, create_corrupt_error};
use super::format::{DETECTION_BYTES, Format};
use super::window::Window;
use crate::diagnostic::{ErrorKind, InputLimit};
use crate::source::Source;

/// Decompressed data larger than this many bytes is written to a temporary file.
const MAX_IN_MEMORY_BYTES: usize = 32 << 20;
/// The bundler's long-distance matching needs a larger window than zstd's default limit.
const MAX_WINDOW_LOG: u32 = 30;

#[derive(Clone, Copy, Debug)]
pub(super) enum Codec {
    Zstd,
    Zlib,
    /// Without zlib's header, as in a zip file.
    Deflate,
}

/// The decoder stops at the end of the compressed stream, and leaves `input` positioned there.
pub(super) fn create_decoder<'r>(codec: Codec, input: impl BufRead + 'r) -> io::Result<Box<dyn Read + 'r>> {
    Ok(match codec {
        Codec::Zlib => Box::new(flate2::bufread::ZlibDecoder::new(input)),
        Codec::Deflate => Box::new(flate2::bufread::DeflateDecoder::new(input)),
        Codec::Zstd => {
            let mut decoder = zstd::Decoder::with_buffer(input)?.single_frame();
            decoder.window_log_max(MAX_WINDOW_LOG)?;
            Box::new(decoder)
        }
    })
}

/// The remaining number of decompressed bytes that one input may produce.
pub(super) struct DecompressionBudget(AtomicU64);

impl DecompressionBudget {
    pub fn from_input_size(length: u64) -> DecompressionBudget {
        let bytes = length.saturating_mul(InputLimit::UNPACKED_PER_BYTE).saturating_add(InputLimit::BASE_UNPACKED);
        DecompressionBudget(bytes.into())
    }

    pub fn consume_bytes(&self, bytes: u64) -> Result<()> {
        let subtract =
            |remaining: u64| remaining.checked_sub(bytes).filter(|_| bytes <= InputLimit::UNPACKED_MEMBER_BYTES);
        let result = self.0.fetch_update(Ordering::Relaxed, Ordering::Relaxed, subtract);
        result.map(drop).map_err(|_| ErrorKind::Limit(InputLimit::Unpacking))
    }

    /// Returns `None` if the decompressed data has no known magic number and `is_required` is false.
    pub fn decompress(
        &self,
        data: &Window,
        codec: Codec,
        size: Option<u64>,
        is_required: bool,
    ) -> Result<Option<Window>> {
        let mut decoder = create_decoder(codec, BufReader::with_capacity(1 << 16, data.open()?))?;
        let mut header = Vec::new();
        decoder.by_ref().take(DETECTION_BYTES).read_to_end(&mut header).map_err(classify_stream_error)?;
        if !is_required && Format::detect(&header).is_none() {
            return Ok(None);
        }
        self.consume_bytes(size.unwrap_or(0))?;
        let max_size = size.unwrap_or_else(|| self.0.load(Ordering::Relaxed).min(InputLimit::UNPACKED_MEMBER_BYTES));
        let source = Source::spool("", header.chain(decoder).take(max_size + 1), MAX_IN_MEMORY_BYTES);
        let output = Window::from_source(source.map_err(classify_stream_error)?)?;
        match size {
            Some(size) if size != output.len() => {
                Err(create_corrupt_error(format!("the decompressed size differs from the declared {size} bytes")))
            }
            Some(_) => Ok(Some(output)),
            None => self.consume_bytes(output.len()).map(|()| Some(output)),
        }
    }
}
