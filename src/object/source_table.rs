//! The source line and the inlining call of each address of a code object, from one pass over its DWARF.

use std::collections::BinaryHeap;
use std::ops::Range;
use std::sync::Arc;

use foldhash::fast::RandomState;
use foldhash::{HashMap, HashMapExt};
use gimli::{AttributeValue, DebuggingInformationEntry, Dwarf, EndianSlice, LittleEndian, UnitRef};
use indexmap::IndexSet;

use crate::ir::{Body, FileLine, SourceSite};
use crate::text::text_of;

type Slice<'d> = EndianSlice<'d, LittleEndian>;

/// `file` indexes [`SourceTable::paths`]. Line 0 marks code without a source line.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Location {
    file: u32,
    line: u32,
}

impl Location {
    fn new(file: Option<u32>, line: u64) -> Location {
        file.map_or_else(Location::default, |file| Location { file, line: line as u32 })
    }
}

/// Each location applies from its address to the next address. Sorted by address.
#[derive(Default)]
struct LocationMap(Vec<(u64, Location)>);

impl LocationMap {
    /// Returns a lookup function for addresses that ascend from `start`.
    fn create_cursor(&self, start: u64) -> impl FnMut(u64) -> Location {
        let mut next = self.0.partition_point(|&(address, _)| address <= start);
        move |address| {
            while self.0.get(next).is_some_and(|&(entry_address, _)| entry_address <= address) {
                next += 1;
            }
            next.checked_sub(1).map_or_else(Location::default, |index| self.0[index].1)
        }
    }

    /// Where `calls` overlap, the deepest applies.
    fn from_calls(mut calls: Vec<InlinedCall>) -> LocationMap {
        calls.sort_by_key(|call| call.range.start);
        let (mut calls, mut open, mut entries) = (calls.into_iter().peekable(), BinaryHeap::new(), Vec::new());
        let mut next_address = calls.peek().map(|call| call.range.start);
        while let Some(address) = next_address {
            while let Some(InlinedCall { range, depth, location }) = calls.next_if(|call| call.range.start <= address) {
                open.push((depth, range.end, location));
            }
            while open.peek().is_some_and(|&(_, end, _)| end <= address) {
                open.pop();
            }
            entries.push((address, open.peek().map_or_else(Location::default, |&(.., location)| location)));
            let next_start = calls.peek().map(|call| call.range.start);
            next_address = open.peek().map(|&(_, end, _)| end).into_iter().chain(next_start).min();
        }
        LocationMap(entries)
    }
}

struct InlinedCall {
    range: Range<u64>,
    depth: isize,
    location: Location,
}

#[derive(Default)]
pub(crate) struct SourceTable {
    paths: IndexSet<Arc<str>, RandomState>,
    lines: LocationMap,
    /// The innermost inlined call that is in the same file as the outermost one.
    callers: LocationMap,
}

struct TableBuilder {
    paths: IndexSet<Arc<str>, RandomState>,
    /// The index in `paths` of each file number of the current unit.
    unit_files: HashMap<u64, Option<u32>>,
    /// The flag is false at the end of a sequence, which must sort before a row at the same address.
    rows: Vec<(u64, bool, Location)>,
    calls: Vec<InlinedCall>,
    /// Units can share a line program, and calls a range list. This keeps the work linear in the size of the sections.
    fuel: usize,
}

fn join_path(directory: String, path: &str) -> String {
    let has_windows_root = |path: &str| path.starts_with('\\') || path.get(1..3) == Some(":\\");
    let separator = if has_windows_root(&directory) { '\\' } else { '/' };
    match () {
        _ if path.starts_with('/') || path.get(1..3) == Some(":/") || has_windows_root(path) => path.to_owned(),
        _ if directory.is_empty() || directory.ends_with(separator) => directory + path,
        _ => format!("{directory}{separator}{path}"),
    }
}

fn format_file_path(unit: UnitRef<'_, Slice<'_>>, file_number: u64) -> Option<String> {
    let header = unit.line_program.as_ref()?.header();
    let file = header.file(file_number)?;
    // Directory 0 is the compilation directory.
    let parts = file.directory(header).filter(|_| file.directory_index() != 0).into_iter().chain([file.path_name()]);
    let mut path = text_of(&unit.comp_dir.unwrap_or_default()).into_owned();
    for part in parts {
        path = join_path(path, &text_of(&unit.attr_string(part).ok()?));
    }
    Some(path)
}

impl TableBuilder {
    fn consume_fuel(&mut self, amount: usize) -> gimli::Result<()> {
        self.fuel = self.fuel.saturating_sub(amount);
        if self.fuel > 0 { Ok(()) } else { Err(gimli::Error::TooManyIterations) }
    }

    fn intern_file(&mut self, unit: UnitRef<'_, Slice<'_>>, file_number: u64) -> Option<u32> {
        *self.unit_files.entry(file_number).or_insert_with(|| {
            let path = (self.fuel > 0).then(|| format_file_path(unit, file_number))??;
            self.fuel = self.fuel.saturating_sub(path.len());
            Some(self.paths.insert_full(path.into()).0 as u32)
        })
    }

    fn add_lines(&mut self, unit: UnitRef<'_, Slice<'_>>) -> gimli::Result<()> {
        let Some(program) = unit.line_program.clone() else { return Ok(()) };
        self.consume_fuel(program.header().unit_length())?;
        let (mut rows, mut sequence_start) = (program.rows(), self.rows.len());
        let (mut file_number, mut file) = (1, self.intern_file(unit, 1));
        while let Some((_, row)) = rows.next_row()? {
            if row.end_sequence() {
                let sequence = &self.rows[sequence_start..];
                // The linker moves a discarded function to address 0.
                let is_discarded = sequence.first().is_none_or(|&(address, ..)| address == 0);
                let row_count = sequence.partition_point(|&(address, ..)| !is_discarded && address < row.address());
                self.rows.truncate(sequence_start + row_count);
                self.rows.extend((row_count > 0).then_some((row.address(), false, Location::default())));
                sequence_start = self.rows.len();
            } else {
                if row.file_index() != file_number {
                    (file_number, file) = (row.file_index(), self.intern_file(unit, row.file_index()));
                }
                self.rows.push((row.address(), true, Location::new(file, row.line().map_or(0, Into::into))));
            }
        }
        Ok(())
    }

    fn add_calls(&mut self, unit: UnitRef<'_, Slice<'_>>) -> gimli::Result<()> {
        let (mut entries, mut entry) = (unit.entries_raw(None)?, DebuggingInformationEntry::null());
        // The depth of the enclosing discarded function, and the depth and file of the outermost enclosing call.
        let (mut discarded_depth, mut outermost) = (None, None::<(isize, u32)>);
        while !entries.is_empty() {
            let depth = entries.next_depth();
            let Some(abbreviation) = entries.read_abbreviation()? else { continue };
            discarded_depth.take_if(|enclosing| depth <= *enclosing);
            outermost.take_if(|(enclosing, _)| depth <= *enclosing);
            let is_call = abbreviation.tag() == gimli::DW_TAG_inlined_subroutine;
            if discarded_depth.is_some() || !(is_call || abbreviation.tag() == gimli::DW_TAG_subprogram) {
                entries.skip_attributes(abbreviation.attributes())?;
                continue;
            }
            entries.read_attributes(abbreviation.attributes(), &mut entry.attrs)?;
            if !is_call {
                discarded_depth = unit.die_ranges(&entry)?.next()?.filter(|range| range.begin == 0).map(|_| depth);
                continue;
            }
            let Some(AttributeValue::FileIndex(file)) = entry.attr_value(gimli::DW_AT_call_file) else { continue };
            let line = entry.attr(gimli::DW_AT_call_line).and_then(gimli::Attribute::udata_value);
            let location = Location::new(self.intern_file(unit, file), line.unwrap_or(0));
            if outermost.get_or_insert((depth, location.file)).1 == location.file && location.line > 0 {
                let mut ranges = unit.die_ranges(&entry)?;
                while let Some(range) = ranges.next()? {
                    self.consume_fuel(1)?;
                    self.calls.push(InlinedCall { range: range.begin..range.end, depth, location });
                }
            }
        }
        Ok(())
    }
}

impl SourceTable {
    /// `get_section` returns a section's content by name. A malformed unit keeps the entries before its error.
    pub(super) fn read<'d>(get_section: impl Fn(&str) -> Option<&'d [u8]>, includes_callers: bool) -> SourceTable {
        const FUEL_PER_BYTE: usize = 16;
        let mut byte_count = 0;
        let Ok(dwarf) = Dwarf::load(|id| {
            // Variable locations are the largest sections.
            let bytes = Some(id.name()).filter(|name| !name.starts_with(".debug_loc")).and_then(&get_section);
            byte_count += bytes.map_or(0, <[u8]>::len);
            Ok::<_, std::convert::Infallible>(EndianSlice::new(bytes.unwrap_or_default(), LittleEndian))
        });
        let (paths, unit_files, rows, calls) = Default::default();
        let mut builder = TableBuilder { paths, unit_files, rows, calls, fuel: FUEL_PER_BYTE * byte_count };
        let mut headers = dwarf.units();
        while let Ok(Some(header)) = headers.next()
            && builder.fuel > 0
        {
            let Ok(unit) = dwarf.unit(header) else { continue };
            builder.unit_files.clear();
            if builder.add_lines(unit.unit_ref(&dwarf)).is_ok() && includes_callers {
                builder.add_calls(unit.unit_ref(&dwarf)).ok();
            }
        }
        builder.rows.sort_by_key(|&(address, is_row, _)| (address, is_row));
        let lines = LocationMap(builder.rows.into_iter().map(|(address, _, location)| (address, location)).collect());
        SourceTable { paths: builder.paths, lines, callers: LocationMap::from_calls(builder.calls) }
    }

    fn to_file_line(&self, Location { file, line }: Location) -> Option<FileLine> {
        let file = self.paths.get_index(file as usize).filter(|_| line > 0)?.clone();
        Some(FileLine { file, directory: None, checksum: None, line })
    }

    /// Returns the line of the function that starts at `address`, which precedes that of its first instruction.
    pub(super) fn find_function_line(&self, address: u64) -> Option<FileLine> {
        let rows = &self.lines.0[self.lines.0.partition_point(|&(start, _)| start < address)..];
        rows.iter().take_while(|&&(start, _)| start == address).find_map(|&(_, location)| self.to_file_line(location))
    }

    pub fn find_caller(&self, address: u64) -> Option<FileLine> {
        self.to_file_line(self.callers.create_cursor(address)(address))
    }

    /// Sets the source site of each instruction of `body`. `address_offset` converts its addresses to those of DWARF.
    pub(super) fn add_sites(&self, body: &mut Body, address_offset: u64) {
        let Some(start) = body.addresses.first().filter(|_| !self.paths.is_empty()) else { return };
        let [mut find_line, mut find_caller] =
            [&self.lines, &self.callers].map(|map| map.create_cursor(start.wrapping_add(address_offset)));
        let (mut site_ids, mut previous) = (HashMap::with_capacity(body.insts.len() / 8), None);
        for (inst, address) in body.insts.iter_mut().zip(&body.addresses) {
            let address = address.wrapping_add(address_offset);
            let key @ (line, caller) = (find_line(address), find_caller(address));
            inst.site = match previous {
                Some((previous_key, site)) if previous_key == key => site,
                _ => *site_ids.entry(key).or_insert_with(|| {
                    let (location, caller) = (self.to_file_line(line)?, self.to_file_line(caller));
                    Some(body.sites.push(SourceSite { location, caller, is_debug_line: true }))
                }),
            };
            previous = Some((key, inst.site));
        }
    }
}
