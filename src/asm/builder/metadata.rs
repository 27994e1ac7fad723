//! Parses YAML metadata into an entry for each kernel or shader stage.

use std::iter::Peekable;
use std::vec;

use saphyr_parser::{Event, Parser, ScanError};

use super::metadata_filter::{DYNAMIC_LDS_KINDS, ExtractedValue, MetadataFilter};
use crate::asm::lex::{Line, LineParts};
use crate::asm::reader::Context;
use crate::diagnostic::ErrorKind;
use crate::expr::token;
use crate::ir::{Quantity, ReportedValue, ReportedValues, parse_metadata_key};
use crate::resolver::Origin;
use crate::text::text_of;

#[derive(Default)]
pub(super) struct MetadataEntry {
    /// The rank and text of the highest-ranked name so far.
    name: (u8, String),
    pub is_shader_stage: bool,
    pub has_lds_pointer_argument: bool,
    pub has_lds_size_argument: bool,
    pub values: ReportedValues,
}

impl MetadataEntry {
    pub fn symbol(&self) -> &[u8] {
        self.name.1.strip_suffix(".kd").unwrap_or(&self.name.1).as_bytes()
    }

    fn add_name(&mut self, rank: u8, name: &str) {
        if rank > self.name.0 {
            self.name.0 = rank;
            name.clone_into(&mut self.name.1);
        }
    }

    fn add_value(&mut self, quantity: Quantity, value: i64, origin: Origin) {
        // The required size is a list of three dimensions.
        let product = self.values.known_value(quantity).filter(|_| quantity == Quantity::RequiredWorkgroupSize);
        self.values.set(quantity, ReportedValue::from_number(value.saturating_mul(product.unwrap_or(1)), origin));
    }
}

/// The YAML keys that the parser distinguishes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum MetadataKey {
    Kernels,
    Stages,
    /// A nested mapping of code object v2 whose keys belong to the enclosing entry.
    Group,
    /// A name key with its rank. The symbol name outranks the source name.
    Name(u8),
    ArgumentKind,
    Quantity(Quantity),
    Other,
}

impl MetadataKey {
    fn parse(text: &[u8]) -> MetadataKey {
        match text {
            b"amdhsa.kernels" | b"Kernels" => MetadataKey::Kernels,
            b".hardware_stages" => MetadataKey::Stages,
            b"Attrs" | b"CodeProps" => MetadataKey::Group,
            b".name" | b"Name" | b".entry_point" => MetadataKey::Name(1),
            b".symbol" | b".entry_point_symbol" => MetadataKey::Name(2),
            b".value_kind" | b"ValueKind" => MetadataKey::ArgumentKind,
            _ => parse_metadata_key(text).map_or(MetadataKey::Other, MetadataKey::Quantity),
        }
    }
}

/// An open mapping or sequence.
struct YamlCollection {
    is_mapping: bool,
    /// In a mapping, the key of the next value. In a sequence, the key of the sequence itself.
    key: Option<MetadataKey>,
    is_entry: bool,
}

/// Whether a mapping that opens inside `levels` is a kernel or a shader stage.
fn starts_entry(levels: &[YamlCollection]) -> bool {
    matches!(
        levels,
        [_, YamlCollection { is_mapping: false, key: Some(MetadataKey::Kernels), .. }]
            | [.., YamlCollection { key: Some(MetadataKey::Stages), .. }, _]
    )
}

/// Parses an integer or a boolean in any form that LLVM's YAML reader accepts.
fn parse_yaml_integer(text: &str) -> Option<i64> {
    match text {
        "true" | "True" | "TRUE" | "y" | "Y" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" => Some(1),
        "false" | "False" | "FALSE" | "n" | "N" | "no" | "No" | "NO" | "off" | "Off" | "OFF" => Some(0),
        _ if let Some(octal) = text.strip_prefix("0o") => i64::from_str_radix(octal, 8).ok(),
        _ => token::parse_number(text.as_bytes())
            .ok()
            .filter(|(rest, _)| rest.is_empty() && !text.contains('.'))
            .map(|(_, value)| value),
    }
}

/// The values that the filter extracted from one kernel entry.
struct ExtractedEntry {
    entry: MetadataEntry,
    /// The number of lines of filtered YAML before this entry.
    line: usize,
    /// Whether the filter extracted the whole entry, leaving nothing for the YAML parser.
    is_complete: bool,
}

/// Accumulates the lines of one metadata block.
#[derive(Default)]
pub(super) struct MetadataParser {
    filter: MetadataFilter,
    extracted: Vec<ExtractedEntry>,
    entries: Vec<MetadataEntry>,
    has_dynamic_vgprs: bool,
}

impl MetadataParser {
    pub fn needs_line(&self, parts: &LineParts, text: &[u8]) -> bool {
        self.filter.needs_line(parts, text)
    }

    #[inline]
    pub fn add_line(&mut self, context: &mut Context<'_>, line: Line<'_>) {
        if self.filter.ends_entry(line) {
            self.end_entry();
        }
        if line.text.starts_with(b"  - ") {
            let line = self.filter.line_numbers.len();
            self.extracted.push(ExtractedEntry { entry: MetadataEntry::default(), line, is_complete: false });
        }
        let extracted = self.filter.add_line(line, context.position.line);
        let Some(((key, value), ExtractedEntry { entry, .. })) = extracted.zip(self.extracted.last_mut()) else {
            return;
        };
        match (MetadataKey::parse(key), value) {
            (MetadataKey::Quantity(quantity), ExtractedValue::Number(value)) => {
                entry.values.set(quantity, ReportedValue::from_number(value, context.origin()))
            }
            (MetadataKey::Name(rank), ExtractedValue::Name(name)) => entry.add_name(rank, &text_of(name)),
            _ => {}
        }
    }

    fn end_entry(&mut self) {
        if let Some(last) = self.extracted.last_mut() {
            last.is_complete |= self.filter.roll_back_entry();
        }
    }

    /// Parses the block that begins at `start`. After a syntax error, the entries parsed so far are returned.
    pub fn into_entries(mut self, context: &mut Context<'_>, start: Origin) -> Vec<MetadataEntry> {
        self.end_entry();
        let mut extracted = std::mem::take(&mut self.extracted).into_iter().peekable();
        let (text, line_numbers) =
            (std::mem::take(&mut self.filter.text), std::mem::take(&mut self.filter.line_numbers));
        let get_origin = |yaml_line: usize| {
            let line = line_numbers.get(yaml_line.saturating_sub(1)).or(line_numbers.last());
            Origin { line: line.copied().unwrap_or(start.line), ..start }
        };
        if let Err(error) = self.parse(&text_of(&text), &mut extracted, context, get_origin) {
            context.is_incomplete = true;
            let origin = get_origin(error.marker().line());
            context.unit.errors.add_error(ErrorKind::Metadata(error.info().to_owned()), origin);
        }
        self.entries.extend(extracted.filter(|extracted| extracted.is_complete).map(|extracted| extracted.entry));
        for entry in self.entries.iter_mut().filter(|_| self.has_dynamic_vgprs) {
            entry.values.set(Quantity::DynamicVgprs, ReportedValue::from_number(1, start));
        }
        self.entries
    }

    fn parse(
        &mut self,
        yaml: &str,
        extracted: &mut Peekable<vec::IntoIter<ExtractedEntry>>,
        context: &mut Context<'_>,
        get_origin: impl Fn(usize) -> Origin,
    ) -> Result<(), ScanError> {
        let (mut levels, mut entry) = (Vec::<YamlCollection>::new(), MetadataEntry::default());
        for event in Parser::new_from_str(yaml) {
            let (event, span) = event?;
            let (key, in_entry) = levels.last().map_or((None, false), |level| (level.key, level.is_entry));
            match event {
                Event::Scalar(text, ..)
                    if let Some(level @ YamlCollection { is_mapping: true, key: None, .. }) = levels.last_mut() =>
                {
                    level.key = Some(MetadataKey::parse(text.as_bytes()));
                    continue;
                }
                Event::Scalar(text, ..) => match key {
                    Some(MetadataKey::Name(rank)) if in_entry => entry.add_name(rank, &text),
                    Some(MetadataKey::ArgumentKind) => {
                        let [pointer, size] = DYNAMIC_LDS_KINDS;
                        entry.has_lds_pointer_argument |= text == pointer || text == "DynamicSharedPointer";
                        entry.has_lds_size_argument |= text == size;
                    }
                    Some(MetadataKey::Quantity(Quantity::DynamicVgprs)) => {
                        self.has_dynamic_vgprs = parse_yaml_integer(&text) == Some(1)
                    }
                    Some(MetadataKey::Quantity(quantity)) if in_entry => {
                        match (parse_yaml_integer(&text), get_origin(span.start.line())) {
                            (Some(value), origin) => entry.add_value(quantity, value, origin),
                            (None, origin) => context.unit.errors.add_error(ErrorKind::Expected("an integer"), origin),
                        }
                    }
                    _ => {}
                },
                Event::SequenceStart(..) => {
                    levels.push(YamlCollection { is_mapping: false, key, is_entry: in_entry });
                    continue;
                }
                Event::MappingStart(..) => {
                    if starts_entry(&levels) {
                        while let Some(earlier) = extracted.next_if(|extracted| extracted.line < span.start.line()) {
                            if earlier.is_complete { self.entries.push(earlier.entry) } else { entry = earlier.entry }
                        }
                    }
                    let is_entry = starts_entry(&levels) || (in_entry && key == Some(MetadataKey::Group));
                    levels.push(YamlCollection { is_mapping: true, key: None, is_entry });
                    continue;
                }
                Event::SequenceEnd => drop(levels.pop()),
                Event::MappingEnd => {
                    levels.pop();
                    if starts_entry(&levels) {
                        entry.is_shader_stage = levels.last().is_some_and(|level| level.is_mapping);
                        self.entries.push(std::mem::take(&mut entry));
                    }
                }
                Event::Alias(_) => {}
                _ => continue,
            }
            // A value is complete, so a key comes next.
            if let Some(level @ YamlCollection { is_mapping: true, .. }) = levels.last_mut() {
                level.key = None;
            }
        }
        Ok(())
    }
}
