//! Serializes a value as compact JSON, with the same output as `serde_json`.
//!
//! Keys and symbol names are most of a report, and `serde_json` tests them for escapes one byte at a time. This copies
//! all strings untested, and serializes the value again if one vectorized test of the result finds a character to escape.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};
use serde::Serialize;
use serde::ser::{self, Error as _};
use serde_json::{Error, Result};

use crate::expr::token::mask_in_range;

struct Output {
    bytes: Vec<u8>,
    escapes_strings: bool,
    /// The number of quotes that delimit strings.
    delimiter_count: usize,
    /// The first error in an entry of an object. If entries returned errors, the compiler would treat all but the first
    /// fields of a struct as unlikely to be reached, and not inline their keys.
    error: Option<Error>,
}

struct Serializer<'b>(&'b mut Output);

/// An open list or object.
struct Compound<'b> {
    output: &'b mut Output,
    is_empty: bool,
    /// Also closes the object around an enum variant.
    closing: &'static [u8],
}

/// Returns true if `buffer` gained only printable ASCII characters.
pub(super) fn append_json(buffer: &mut Vec<u8>, value: &impl Serialize) -> Result<bool> {
    let start = buffer.len();
    let mut output = Output { bytes: std::mem::take(buffer), escapes_strings: false, delimiter_count: 0, error: None };
    let mut result = value.serialize(Serializer(&mut output));
    let is_printable = count_quotes(&output.bytes[start..]) == Some(output.delimiter_count);
    if !is_printable {
        output.bytes.truncate(start);
        output.escapes_strings = true;
        result = value.serialize(Serializer(&mut output));
    }
    *buffer = output.bytes;
    output.error.map_or(result, Err).map(|()| is_printable)
}

/// Returns `None` if `text` has a backslash, or a byte that is not printable ASCII.
fn count_quotes(text: &[u8]) -> Option<usize> {
    let ((blocks, rest), mut last_block) = (text.as_chunks::<64>(), [b' '; 64]);
    last_block[..rest.len()].copy_from_slice(rest);
    dispatch!(Level::new(), simd => {
        let (mut count, mut special) = (0, 0);
        for block in blocks.iter().chain([&last_block]) {
            let block = u8x64::from_slice(simd, block);
            count += block.simd_eq(b'"').to_bitmask().count_ones() as usize;
            special |= (!mask_in_range(block, b' ', b'~') | block.simd_eq(b'\\')).to_bitmask();
        }
        (special == 0).then_some(count)
    })
}

impl Output {
    #[inline(always)]
    fn push_string(&mut self, text: &str) -> Result<()> {
        if self.escapes_strings {
            return self.push_escaped(text);
        }
        self.delimiter_count += 2;
        self.bytes.push(b'"');
        self.bytes.extend_from_slice(text.as_bytes());
        self.bytes.push(b'"');
        Ok(())
    }

    #[cold]
    fn record_error(&mut self, error: Error) {
        self.error.get_or_insert(error);
    }

    #[cold]
    fn push_escaped(&mut self, text: &str) -> Result<()> {
        serde_json::to_writer(&mut self.bytes, text)
    }
}

impl<'b> Serializer<'b> {
    fn open_compound(self, opening: u8, closing: &'static [u8]) -> Result<Compound<'b>> {
        self.0.bytes.push(opening);
        Ok(Compound { output: self.0, is_empty: true, closing })
    }

    /// Writes `{"variant":`.
    fn open_variant(self, variant: &str) -> Result<Serializer<'b>> {
        self.0.bytes.push(b'{');
        self.0.push_string(variant)?;
        self.0.bytes.push(b':');
        Ok(self)
    }
}

macro_rules! delegate_scalars {
    ($($method:ident: $type:ty),*) => {$(
        fn $method(self, value: $type) -> Result<()> {
            ser::Serializer::$method(&mut serde_json::Serializer::new(&mut self.0.bytes), value)
        }
    )*};
}

impl<'b> ser::Serializer for Serializer<'b> {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Compound<'b>;
    type SerializeTuple = Compound<'b>;
    type SerializeTupleStruct = Compound<'b>;
    type SerializeTupleVariant = Compound<'b>;
    type SerializeMap = Compound<'b>;
    type SerializeStruct = Compound<'b>;
    type SerializeStructVariant = Compound<'b>;

    delegate_scalars!(
        serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64, serialize_i128: i128,
        serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64, serialize_u128: u128,
        serialize_f32: f32, serialize_f64: f64, serialize_bool: bool, serialize_char: char, serialize_bytes: &[u8],
        serialize_unit_struct: &'static str
    );

    #[inline(always)]
    fn serialize_str(self, text: &str) -> Result<()> {
        self.0.push_string(text)
    }

    fn serialize_none(self) -> Result<()> {
        self.serialize_unit()
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<()> {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Result<()> {
        self.0.bytes.extend_from_slice(b"null");
        Ok(())
    }

    fn serialize_unit_variant(self, _: &str, _: u32, variant: &str) -> Result<()> {
        self.0.push_string(variant)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Result<()> {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(self, _: &str, _: u32, variant: &str, value: &T) -> Result<()> {
        let mut object = self.open_compound(b'{', b"}")?;
        object.push_entry(variant, value)?;
        object.close()
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Compound<'b>> {
        self.open_compound(b'[', b"]")
    }

    fn serialize_tuple(self, _: usize) -> Result<Compound<'b>> {
        self.serialize_seq(None)
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Result<Compound<'b>> {
        self.serialize_seq(None)
    }

    fn serialize_tuple_variant(self, _: &str, _: u32, variant: &str, _: usize) -> Result<Compound<'b>> {
        self.open_variant(variant)?.open_compound(b'[', b"]}")
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Compound<'b>> {
        self.open_compound(b'{', b"}")
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Compound<'b>> {
        self.serialize_map(None)
    }

    fn serialize_struct_variant(self, _: &str, _: u32, variant: &str, _: usize) -> Result<Compound<'b>> {
        self.open_variant(variant)?.open_compound(b'{', b"}}")
    }
}

impl Compound<'_> {
    /// Returns the offset of the item.
    #[inline(always)]
    fn push_item(&mut self, item: &(impl Serialize + ?Sized)) -> Result<usize> {
        if !std::mem::take(&mut self.is_empty) {
            self.output.bytes.push(b',');
        }
        let start = self.output.bytes.len();
        item.serialize(Serializer(self.output)).map(|()| start)
    }

    #[inline(always)]
    fn push_key(&mut self, key: &(impl Serialize + ?Sized)) -> Result<()> {
        let start = self.push_item(key)?;
        match self.output.bytes.get(start) {
            Some(b'"') => {}
            Some(b'[' | b'{' | b'n') | None => return Err(Error::custom("a JSON key must be a string or a scalar")),
            Some(_) => {
                self.output.bytes.insert(start, b'"');
                self.output.delimiter_count += 2;
                self.output.bytes.push(b'"');
            }
        }
        self.output.bytes.push(b':');
        Ok(())
    }

    #[inline(always)]
    fn push_entry(&mut self, key: &(impl Serialize + ?Sized), value: &(impl Serialize + ?Sized)) -> Result<()> {
        if let Err(error) = self.push_key(key) {
            self.output.record_error(error);
        }
        if let Err(error) = value.serialize(Serializer(self.output)) {
            self.output.record_error(error);
        }
        Ok(())
    }

    fn close(self) -> Result<()> {
        self.output.bytes.extend_from_slice(self.closing);
        Ok(())
    }
}

/// Implements a compound trait of serde with `methods`.
macro_rules! implement_compound {
    ($($trait:ident)*: $methods:tt) => {$(implement_compound!(@one $trait $methods);)*};
    (@one $trait:ident { $($method:item)* }) => {
        impl ser::$trait for Compound<'_> {
            type Ok = ();
            type Error = Error;

            $($method)*

            fn end(self) -> Result<()> {
                self.close()
            }
        }
    };
}

implement_compound!(SerializeSeq SerializeTuple: {
    fn serialize_element<T: Serialize + ?Sized>(&mut self, item: &T) -> Result<()> {
        self.push_item(item).map(drop)
    }
});

implement_compound!(SerializeTupleStruct SerializeTupleVariant: {
    fn serialize_field<T: Serialize + ?Sized>(&mut self, item: &T) -> Result<()> {
        self.push_item(item).map(drop)
    }
});

implement_compound!(SerializeStruct SerializeStructVariant: {
    fn serialize_field<T: Serialize + ?Sized>(&mut self, key: &'static str, value: &T) -> Result<()> {
        self.push_entry(key, value)
    }
});

implement_compound!(SerializeMap: {
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<()> {
        self.push_key(key)
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<()> {
        value.serialize(Serializer(self.output))
    }

    // Inlining makes the length of a field name a constant.
    #[inline(always)]
    fn serialize_entry<K: Serialize + ?Sized, V: Serialize + ?Sized>(&mut self, key: &K, value: &V) -> Result<()> {
        self.push_entry(key, value)
    }
});
