//! The JSON output format: one object, with one list item per line, so that saved reports diff well.
//!
//! ```
//! let mut text = Vec::new();
//! mcexpr::json::Json::new(&mut text).list("waves", [8, 4])?.end()?;
//! assert_eq!(text, b"{\n  \"waves\": [\n    8,\n    4\n  ]\n}\n");
//! # Ok::<(), std::io::Error>(())
//! ```

mod serializer;

use std::io::{self, Write};

use serde::Serialize;

use crate::diagnostic::{Diagnostics, Severity};
use crate::parallel;
use crate::text::is_control;

/// Appends `value` to `buffer`. Also escapes the non-C0 control characters, which JSON allows but terminals interpret.
fn push_value(buffer: &mut Vec<u8>, value: &impl Serialize) -> io::Result<()> {
    let start = buffer.len();
    if !serializer::append_json(buffer, value)? {
        let serialized = buffer.split_off(start);
        let mut copied = 0;
        for (index, control) in String::from_utf8_lossy(&serialized).char_indices().filter(|item| is_control(item.1)) {
            buffer.extend_from_slice(&serialized[copied..index]);
            write!(buffer, "\\u{:04x}", u32::from(control))?;
            copied = index + control.len_utf8();
        }
        buffer.extend_from_slice(&serialized[copied..]);
    }
    Ok(())
}

/// A streaming writer for one JSON object, which must get at least one key.
pub struct Json<W> {
    writer: W,
    is_empty: bool,
    /// Reused for each value.
    buffer: Vec<u8>,
}

impl<W: Write> Json<W> {
    /// Starts an object.
    pub fn new(out: W) -> Json<W> {
        Json { writer: out, is_empty: true, buffer: Vec::new() }
    }

    fn write_key(&mut self, key: &str) -> io::Result<()> {
        write!(self.writer, "{}\n  \"{key}\": ", if std::mem::take(&mut self.is_empty) { '{' } else { ',' })
    }

    fn write_value(&mut self, value: &impl Serialize) -> io::Result<()> {
        self.buffer.clear();
        push_value(&mut self.buffer, value)?;
        self.writer.write_all(&self.buffer)
    }

    /// Writes `value` under `key`, on one line.
    pub fn field(mut self, key: &str, value: &impl Serialize) -> io::Result<Json<W>> {
        self.write_key(key)?;
        self.write_value(value)?;
        Ok(self)
    }

    /// Writes the fields of `object`, flattened into this object.
    pub fn fields(self, object: &impl Serialize) -> io::Result<Json<W>> {
        let object = serde_json::to_value(object)?;
        object.as_object().into_iter().flatten().try_fold(self, |json, (key, value)| json.field(key, value))
    }

    /// Writes `items` as a list under `key`, without buffering the list.
    pub fn list<T: Serialize>(mut self, key: &str, items: impl IntoIterator<Item = T>) -> io::Result<Json<W>> {
        self.write_key(key)?;
        let mut has_items = false;
        for item in items {
            self.writer.write_all(if std::mem::replace(&mut has_items, true) { b",\n    " } else { b"[\n    " })?;
            self.write_value(&item)?;
        }
        self.writer.write_all(if has_items { b"\n  ]" } else { b"[]" })?;
        Ok(self)
    }

    /// Writes `make_item(item)` for each of `items` as a list. Serializes in parallel, buffering a bounded number of
    /// chunks.
    pub fn list_parallel<'i, I: Sync, T: Serialize>(
        mut self,
        key: &str,
        items: &'i [I],
        make_item: impl Fn(&'i I) -> T + Sync,
    ) -> io::Result<Json<W>> {
        const CHUNK_ITEMS: usize = 128;
        const CHUNKS_PER_BATCH: usize = 32;
        if items.len() <= CHUNK_ITEMS {
            return self.list(key, items.iter().map(make_item));
        }
        self.write_key(key)?;
        let (chunks, mut buffers) =
            (Vec::from_iter(items.chunks(CHUNK_ITEMS).enumerate()), vec![Vec::new(); CHUNKS_PER_BATCH]);
        for batch in chunks.chunks(CHUNKS_PER_BATCH) {
            let filled =
                parallel::into_map(batch.iter().zip(buffers).collect(), 1, |(&(chunk_index, chunk), mut buffer)| {
                    buffer.clear();
                    for (index, item) in chunk.iter().enumerate() {
                        buffer.extend_from_slice(if chunk_index + index == 0 { b"[\n    " } else { b",\n    " });
                        push_value(&mut buffer, &make_item(item))?;
                    }
                    Ok(buffer)
                });
            buffers = filled.into_iter().collect::<io::Result<_>>()?;
            buffers.iter().try_for_each(|buffer| self.writer.write_all(buffer))?;
        }
        self.writer.write_all(b"\n  ]")?;
        Ok(self)
    }

    /// Ends the object.
    pub fn end(mut self) -> io::Result<()> {
        self.writer.write_all(b"\n}\n")
    }

    /// Writes the lists `errors` and `warnings`, and ends the object.
    pub fn end_with(self, diagnostics: &Diagnostics) -> io::Result<()> {
        let with_severity = |severity| diagnostics.iter().filter(move |diagnostic| diagnostic.severity == severity);
        self.list("errors", with_severity(Severity::Error))?.list("warnings", with_severity(Severity::Warning))?.end()
    }
}

/// Serde adapter for line numbers, which maps 0 to `null`.
pub(crate) mod line {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(line: &u32, serializer: S) -> Result<S::Ok, S::Error> {
        Some(*line).filter(|&line| line > 0).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
        Ok(Option::deserialize(deserializer)?.unwrap_or(0))
    }
}
