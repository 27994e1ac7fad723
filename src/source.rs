//! Re-readable input. Register counters, `resolve` and error excerpts each need a second pass.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError, Weak};

use encoding_rs_io::DecodeReaderBytesBuilder;
use tempfile::SpooledTempFile;

use crate::diagnostic::InputLimit;

/// A stream up to this size stays in memory.
const MAX_SPOOL_MEMORY_BYTES: usize = 1 << 20;
const HEADER_BYTES: usize = 4096;
const UTF8_BOM: &[u8] = "\u{feff}".as_bytes();

/// A file, in-memory text or stream, with a name for diagnostics. Clones are cheap.
#[derive(Clone, Debug)]
pub struct Source {
    name: Arc<str>,
    content: Content,
    first_line: u32,
    /// The directory whose search found this source.
    search_directory: Option<Arc<str>>,
    triton_json: Option<Arc<Source>>,
    /// Weak, because a source outlives its parse: 8 KiB for each of many files would add up, and files can change.
    header: Arc<Mutex<Weak<Header>>>,
}

/// The first [`HEADER_BYTES`] of a source, for format detection.
pub(crate) struct Header {
    pub bytes: Vec<u8>,
    /// `bytes`, decoded as by [`Source::open`].
    pub text: Vec<u8>,
}

impl Header {
    /// Whether the source ends within the header.
    pub fn is_whole_source(&self) -> bool {
        self.bytes.len() < HEADER_BYTES
    }

    /// The UTF-8 byte-order mark that [`Source::open`] strips, or an empty slice.
    pub fn utf8_bom(&self) -> &[u8] {
        if self.bytes.starts_with(UTF8_BOM) { UTF8_BOM } else { &[] }
    }
}

#[derive(Clone, Debug)]
enum Content {
    File(Arc<Path>),
    Text(Arc<[u8]>),
    Spooled(Arc<Mutex<SpooledTempFile>>),
}

impl Source {
    fn new(name: &str, content: Content) -> Source {
        Source {
            name: name.into(),
            content,
            first_line: 1,
            search_directory: None,
            triton_json: None,
            header: Arc::default(),
        }
    }

    /// Creates a source for `path`. A non-seekable file, such as a named pipe, is copied first.
    pub fn file(path: impl Into<PathBuf>) -> io::Result<Source> {
        let path = path.into();
        let name = path.display().to_string();
        match fs::metadata(&path)? {
            metadata if metadata.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
            metadata if metadata.is_file() => Ok(Source::new(&name, Content::File(path.into()))),
            _ => Source::stream(&name, File::open(path)?),
        }
    }

    /// Creates a source from a copy of `text`.
    pub fn text(name: &str, text: impl AsRef<[u8]>) -> Source {
        Source::new(name, Content::Text(text.as_ref().into()))
    }

    /// Creates a source with the same name and the content `text`, whose line numbers start at `first_line`.
    pub(crate) fn create_excerpt(&self, first_line: u32, text: &[u8]) -> Source {
        Source { first_line, content: Content::Text(text.into()), header: Arc::default(), ..self.clone() }
    }

    /// Attaches Triton's metadata `json`, which replaces the sibling file `NAME.json`.
    #[must_use]
    pub fn with_triton_json(self, json: Source) -> Source {
        Source { triton_json: Some(json.into()), ..self }
    }

    pub(crate) fn triton_json(&self) -> Option<&Source> {
        self.triton_json.as_deref()
    }

    pub(crate) fn with_search_directory(self, folder: Option<Arc<str>>) -> Source {
        Source { search_directory: folder, ..self }
    }

    pub(crate) fn search_directory(&self) -> Option<&str> {
        self.search_directory.as_deref()
    }

    pub(crate) fn first_line(&self) -> u32 {
        self.first_line
    }

    /// Reads all of `input`, into a temporary file if it exceeds 1 MiB.
    pub fn stream(name: &str, input: impl Read) -> io::Result<Source> {
        let source = Source::spool(name, input.take(InputLimit::INPUT_BYTES + 1), MAX_SPOOL_MEMORY_BYTES)?;
        source.open().map(|_| source)
    }

    /// Reads all of `input`, into a temporary file if it exceeds `max_memory_bytes`.
    pub(crate) fn spool(name: &str, input: impl Read, max_memory_bytes: usize) -> io::Result<Source> {
        let mut spool = SpooledTempFile::new(max_memory_bytes);
        io::copy(&mut BufReader::with_capacity(1 << 16, input), &mut spool)?;
        Ok(Source::new(name, Content::Spooled(Arc::new(Mutex::new(spool)))))
    }

    pub(crate) fn shared_name(&self) -> &Arc<str> {
        &self.name
    }

    /// The name that messages and reports use.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The path, if the source is a regular file.
    pub fn path(&self) -> Option<&Path> {
        if let Content::File(path) = &self.content { Some(path) } else { None }
    }

    /// Opens the content without its byte-order mark. UTF-16 is decoded to UTF-8; other bytes are unchanged.
    pub fn open(&self) -> io::Result<Box<dyn Read + Send>> {
        let mut bytes = self.open_bytes()?;
        if bytes.seek(SeekFrom::End(0))? > InputLimit::INPUT_BYTES {
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, InputLimit::InputSize));
        }
        bytes.rewind()?;
        Ok(Box::new(decode(bytes)))
    }

    /// Reads the header, unless an earlier result for this source or a clone is still alive.
    pub(crate) fn read_header(&self) -> io::Result<Arc<Header>> {
        let mut cached = self.header.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(header) = cached.upgrade() {
            return Ok(header);
        }
        let (mut bytes, mut text) = (Vec::with_capacity(HEADER_BYTES), Vec::with_capacity(HEADER_BYTES));
        self.open_bytes()?.take(HEADER_BYTES as u64).read_to_end(&mut bytes)?;
        decode(&bytes[..]).read_to_end(&mut text)?;
        let header = Arc::new(Header { bytes, text });
        *cached = Arc::downgrade(&header);
        Ok(header)
    }

    /// Opens the content without decoding and without a size limit.
    pub(crate) fn open_bytes(&self) -> io::Result<Box<dyn Seekable>> {
        Ok(match &self.content {
            Content::File(path) => Box::new(File::open(path)?),
            Content::Text(text) => Box::new(io::Cursor::new(Arc::clone(text))),
            Content::Spooled(spool) => Box::new(SpoolReader { spool: Arc::clone(spool), position: 0 }),
        })
    }
}

pub(crate) trait Seekable: Read + Seek + Send {}

impl<T: Read + Seek + Send> Seekable for T {}

fn decode<R: Read>(bytes: R) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

/// Tracks its position separately, since clones of a source share the spool's file position.
struct SpoolReader {
    spool: Arc<Mutex<SpooledTempFile>>,
    position: u64,
}

impl Read for SpoolReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut spool = self.spool.lock().unwrap_or_else(PoisonError::into_inner);
        spool.seek(SeekFrom::Start(self.position))?;
        let count = spool.read(buffer)?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for SpoolReader {
    fn seek(&mut self, target: SeekFrom) -> io::Result<u64> {
        let mut spool = self.spool.lock().unwrap_or_else(PoisonError::into_inner);
        spool.seek(SeekFrom::Start(self.position))?;
        self.position = spool.seek(target)?;
        Ok(self.position)
    }
}
