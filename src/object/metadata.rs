//! Parses the MessagePack metadata in a code object's notes. About 80% of it is argument lists, which are only skipped,
//! so the markers are read directly: a deserializer takes several times as long.

use std::sync::LazyLock;

use memchr::memmem::Finder;
use rmp::Marker;

use super::error::{Result, create_corrupt_error};
use crate::ir::{Quantity, ReportedValue, ReportedValues, parse_metadata_key};
use crate::resolver::Origin;

#[derive(Default)]
pub(super) struct KernelMetadata<'n> {
    /// The kernel's symbol, without `.kd`.
    pub name: &'n [u8],
    pub values: ReportedValues,
    pub arguments: ArgumentKinds,
}

#[derive(Clone, Copy, Default)]
pub(super) struct ArgumentKinds {
    pub has_lds_pointer: bool,
    pub has_lds_size: bool,
    /// The runtime supplies hidden arguments.
    pub has_hidden: bool,
}

/// The item count, the bytes and the result of the last `.args` list. The instances of a template repeat it.
type LastArguments<'n> = (usize, &'n [u8], ArgumentKinds);

enum Value<'n> {
    Number(i64),
    Text(&'n [u8]),
    List(usize),
    Map(usize),
    Other,
}

struct Cursor<'n>(&'n [u8]);

impl<'n> Cursor<'n> {
    fn take(&mut self, length: usize) -> Option<&'n [u8]> {
        self.0.split_off(..length)
    }

    fn read_unsigned(&mut self, bytes: usize) -> Option<usize> {
        self.take(bytes)?.iter().fold(0u64, |number, &byte| number << 8 | u64::from(byte)).try_into().ok()
    }

    /// Reads a scalar, or the header of a list or map, whose items subsequent calls return.
    #[inline(always)]
    fn read_value(&mut self) -> Option<Value<'n>> {
        let byte = *self.0.split_off_first()?;
        // The wider forms of each kind have consecutive markers.
        let width = |narrowest: Marker, bytes: usize| bytes << (byte - narrowest.to_u8());
        let skipped = match Marker::from_u8(byte) {
            Marker::FixStr(length) => return self.take(length.into()).map(Value::Text),
            Marker::FixPos(number) => return Some(Value::Number(number.into())),
            Marker::FixMap(pairs) => return Some(Value::Map(pairs.into())),
            Marker::FixArray(items) => return Some(Value::List(items.into())),
            Marker::True | Marker::False => return Some(Value::Number((byte == Marker::True.to_u8()).into())),
            Marker::U8 | Marker::U16 | Marker::U32 | Marker::U64 => {
                return Some(self.read_unsigned(width(Marker::U8, 1))?.try_into().map_or(Value::Other, Value::Number));
            }
            Marker::I8 | Marker::I16 | Marker::I32 | Marker::I64 => {
                let (&first, rest) = self.take(width(Marker::I8, 1))?.split_first()?;
                let number =
                    rest.iter().fold(i64::from(first.cast_signed()), |high, &byte| high << 8 | i64::from(byte));
                return Some(Value::Number(number));
            }
            Marker::FixNeg(number) => return Some(Value::Number(number.into())),
            Marker::Str8 | Marker::Str16 | Marker::Str32 => {
                let length = self.read_unsigned(width(Marker::Str8, 1))?;
                return self.take(length).map(Value::Text);
            }
            Marker::Array16 | Marker::Array32 => return self.read_unsigned(width(Marker::Array16, 2)).map(Value::List),
            Marker::Map16 | Marker::Map32 => return self.read_unsigned(width(Marker::Map16, 2)).map(Value::Map),
            Marker::Null => 0,
            Marker::F32 | Marker::F64 => width(Marker::F32, 4),
            Marker::Bin8 | Marker::Bin16 | Marker::Bin32 => self.read_unsigned(width(Marker::Bin8, 1))?,
            // LLVM writes no extensions.
            _ => return None,
        };
        self.take(skipped).map(|_| Value::Other)
    }

    /// Skips the nested items of `value`, and returns their bytes.
    fn skip(&mut self, mut value: Value<'n>) -> Option<&'n [u8]> {
        let (start, mut pending) = (self.0, 0usize);
        loop {
            pending = pending.checked_add(match value {
                Value::List(items) => items,
                Value::Map(pairs) => pairs.checked_mul(2)?,
                _ => 0,
            })?;
            let Some(remaining) = pending.checked_sub(1) else { return Some(&start[..start.len() - self.0.len()]) };
            (value, pending) = (self.read_value()?, remaining);
        }
    }

    /// Reads a map, and calls `visit` with each key and the header of its value.
    fn read_map(&mut self, mut visit: impl FnMut(&mut Cursor<'n>, &'n [u8], Value<'n>) -> Option<()>) -> Option<()> {
        let Value::Map(pairs) = self.read_value()? else { return None };
        (0..pairs).try_for_each(|_| {
            let (Value::Text(key), value) = (self.read_value()?, self.read_value()?) else { return None };
            visit(self, key, value)
        })
    }
}

// Substring searchers for a `.value_kind` in an encoded `.args` list. The byte after a key is the value's length marker.
// A needle of over 32 bytes would take a slower algorithm.
static HIDDEN: LazyLock<Finder<'_>> = LazyLock::new(|| Finder::new(b"hidden_"));
static LDS_POINTER: LazyLock<Finder<'_>> = LazyLock::new(|| Finder::new(b"_kind\xb6dynamic_shared_pointer"));
static LDS_SIZE: LazyLock<Finder<'_>> = LazyLock::new(|| Finder::new(b"_kind\xb7hidden_dynamic_lds_size"));

/// `values` is an empty buffer.
fn parse_kernel<'n>(
    cursor: &mut Cursor<'n>,
    last: &mut LastArguments<'n>,
    values: &mut ReportedValues,
) -> Option<KernelMetadata<'n>> {
    let mut entry = KernelMetadata::default();
    cursor.read_map(|cursor, key, value| {
        match (key, value) {
            (b".symbol", Value::Text(symbol)) => entry.name = symbol.strip_suffix(b".kd").unwrap_or(symbol),
            (b".name", Value::Text(name)) if entry.name.is_empty() => entry.name = name,
            (b".args", Value::List(count)) if count == last.0 && cursor.0.starts_with(last.1) => {
                entry.arguments = cursor.take(last.1.len()).and(Some(last.2))?
            }
            (b".args", Value::List(count)) => {
                let list = cursor.skip(Value::List(count))?;
                let [has_lds_pointer, has_lds_size, has_hidden] =
                    [&LDS_POINTER, &LDS_SIZE, &HIDDEN].map(|finder| finder.find(list).is_some());
                entry.arguments = ArgumentKinds { has_lds_pointer, has_lds_size, has_hidden };
                *last = (count, list, entry.arguments);
            }
            (_, Value::Number(number)) => parse_metadata_key(key)
                .into_iter()
                .for_each(|quantity| values.set(quantity, ReportedValue::from_number(number, Origin::NONE))),
            (_, Value::List(dimensions)) if parse_metadata_key(key) == Some(Quantity::RequiredWorkgroupSize) => {
                let size = (0..dimensions).try_fold(1i64, |size, _| match cursor.read_value()? {
                    Value::Number(length) => Some(size.saturating_mul(length)),
                    _ => None,
                })?;
                values.set(Quantity::RequiredWorkgroupSize, ReportedValue::from_number(size, Origin::NONE));
            }
            (_, other) => drop(cursor.skip(other)?),
        }
        Some(())
    })?;
    Some(KernelMetadata { values: values.take_exact(), ..entry })
}

/// Appends the kernels of `note` to `entries`.
pub(super) fn parse_note<'n>(note: &'n [u8], entries: &mut Vec<KernelMetadata<'n>>) -> Result<()> {
    let (mut last_arguments, mut values) = (LastArguments::default(), ReportedValues::default());
    let result = Cursor(note).read_map(|cursor, key, value| match (key, value) {
        (b"amdhsa.kernels", Value::List(kernels)) => (0..kernels).try_for_each(|_| {
            parse_kernel(cursor, &mut last_arguments, &mut values)
                .filter(|entry| !entry.name.is_empty())
                .map(|entry| entries.push(entry))
        }),
        (_, other) => cursor.skip(other).map(drop),
    });
    result.ok_or_else(|| create_corrupt_error("the metadata note is malformed"))
}
