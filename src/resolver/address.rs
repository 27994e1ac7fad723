//! The location counter.
//!
//! A fragment is a section range in which every size is known, so the difference of two addresses in it is constant.

use crate::expr::UnsizedLine;

/// Every instruction's size is a multiple of this.
const INSTRUCTION_ALIGNMENT: u64 = 4;

/// `offset` has 32 bits so that an address fits in a `NameEntry`. This limits a fragment to 4 GiB.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Address {
    pub fragment: u32,
    pub offset: u32,
}

impl Address {
    pub(super) fn to_bits(self) -> i64 {
        (u64::from(self.fragment) << 32 | u64::from(self.offset)) as i64
    }

    pub(super) fn from_bits(bits: i64) -> Address {
        Address { fragment: (bits >> 32) as u32, offset: bits as u32 }
    }
}

/// How a directive moves the location counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Advance {
    Bytes(u64),
    /// To a multiple of `alignment`, a power of two, unless the padding exceeds `max_padding` bytes.
    Align {
        alignment: u64,
        max_padding: u64,
    },
    /// To this offset from the start of the section.
    Offset(i64),
    Unknown,
}

/// The write position in one section.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cursor {
    address: Address,
    /// The alignment of the fragment's start.
    alignment: u64,
    /// The fragment that starts the section; `None` in a subsection.
    first_fragment: Option<u32>,
    /// Whether instructions follow `address`. The next fragment is created lazily, since it is rarely needed.
    follows_code: bool,
}

/// The value of `.`.
#[derive(Clone, Debug)]
pub(crate) struct LocationCounter {
    pub cursor: Cursor,
    last_fragment: u32,
    /// Set once the current section is unknown.
    is_section_unknown: bool,
    /// Whether this pass skipped a size that a pass with instruction sizes may find.
    pub has_skipped_sizes: bool,
    /// Set by a requested value that spans fragments after such a size.
    pub needs_sizes: bool,
    /// The first instruction of unknown size in each run of code, with the last fragment before it.
    unsized_lines: Vec<(u32, UnsizedLine)>,
}

impl Default for LocationCounter {
    fn default() -> LocationCounter {
        LocationCounter {
            cursor: Cursor::new(0, true),
            last_fragment: 0,
            is_section_unknown: false,
            has_skipped_sizes: false,
            needs_sizes: false,
            unsized_lines: Vec::new(),
        }
    }
}

impl Cursor {
    fn new(fragment: u32, starts_section: bool) -> Cursor {
        Cursor {
            address: Address { fragment, offset: 0 },
            // A section has the maximum alignment of its contents.
            alignment: if starts_section { 1 << 63 } else { 1 },
            first_fragment: starts_section.then_some(fragment),
            follows_code: false,
        }
    }
}

impl LocationCounter {
    /// A counter that repeats the advances that followed `cursor`.
    pub fn starting_at(cursor: Cursor) -> LocationCounter {
        LocationCounter { cursor, last_fragment: cursor.address.fragment, ..LocationCounter::default() }
    }

    pub fn apply(&mut self, advance: Advance) {
        match advance {
            Advance::Bytes(bytes) => self.advance(Some(bytes)),
            Advance::Align { alignment, max_padding } => self.align(alignment, max_padding),
            Advance::Offset(offset) => self.set_offset(offset),
            Advance::Unknown => self.advance_unknown(),
        }
    }

    fn allocate_fragment(&mut self) -> u32 {
        self.last_fragment = self.last_fragment.wrapping_add(1);
        self.last_fragment
    }

    /// Creates the cursor of an empty section, or of a later subsection if `starts_section` is false.
    pub fn new_cursor(&mut self, starts_section: bool) -> Cursor {
        Cursor::new(self.allocate_fragment(), starts_section)
    }

    fn start_fragment(&mut self, alignment: u64, offset: u32) {
        let address = Address { fragment: self.allocate_fragment(), offset };
        self.cursor = Cursor { address, alignment, follows_code: false, ..self.cursor };
    }

    pub fn current_address(&mut self) -> Address {
        if self.is_section_unknown {
            self.advance_unknown();
        } else if self.cursor.follows_code {
            let alignment = self.cursor.alignment.min(INSTRUCTION_ALIGNMENT);
            self.start_fragment(alignment, self.cursor.address.offset & (alignment as u32 - 1));
        }
        self.cursor.address
    }

    /// The fragment whose offsets are relative to the section start.
    pub fn first_fragment(&self) -> Option<u32> {
        self.cursor.first_fragment
    }

    /// The offset from the start of the section, if all sizes before it are known.
    pub fn find_section_offset(&mut self) -> Option<u32> {
        let Address { fragment, offset } = self.current_address();
        (Some(fragment) == self.cursor.first_fragment).then_some(offset)
    }

    /// Advances by instructions whose sizes are not computed.
    pub fn advance_unsized(&mut self) {
        (self.cursor.follows_code, self.has_skipped_sizes) = (true, true);
    }

    /// Advances by an instruction whose size cannot be determined.
    pub fn advance_unsized_line(&mut self, describe_line: impl FnOnce() -> UnsizedLine) {
        if !self.cursor.follows_code {
            self.unsized_lines.push((self.last_fragment, describe_line()));
        }
        self.advance_unsized();
    }

    /// Records that a value depends on addresses in the fragments `first..=last`.
    pub(super) fn record_dependency(&mut self, (first, last): (u32, u32)) {
        self.needs_sizes |= self.has_skipped_sizes && first != last;
    }

    /// Returns the first unsized instruction between the fragments `first` and `last`, or else the last before them,
    /// on which an alignment between them depends.
    pub(super) fn find_unsized_line(&self, (first, last): (u32, u32)) -> Option<&UnsizedLine> {
        let count_before = |fragment| self.unsized_lines.partition_point(|&(previous, _)| previous < fragment);
        let index = count_before(first).min(count_before(last).checked_sub(1)?);
        (first != last).then(|| &self.unsized_lines[index].1)
    }

    pub fn advance_unknown(&mut self) {
        self.start_fragment(1, 0);
    }

    /// Advances by `bytes`; `None` is an unknown size and starts a new fragment.
    pub fn advance(&mut self, bytes: Option<u64>) {
        let offset = self.current_address().offset;
        match bytes.and_then(|bytes| offset.checked_add(bytes.try_into().ok()?)) {
            Some(offset) => self.cursor.address.offset = offset,
            None => self.advance_unknown(),
        }
    }

    fn align(&mut self, alignment: u64, max_padding: u64) {
        let padding = u64::from(self.current_address().offset).wrapping_neg() & (alignment - 1);
        if alignment <= self.cursor.alignment {
            self.advance(Some(if padding <= max_padding { padding } else { 0 }));
        } else {
            self.start_fragment(if max_padding >= alignment - 1 { alignment } else { 1 }, 0);
        }
    }

    fn set_offset(&mut self, offset: i64) {
        let Some((fragment, offset)) = self.cursor.first_fragment.zip(offset.try_into().ok()) else {
            return self.advance_unknown();
        };
        self.cursor = Cursor { address: Address { fragment, offset }, ..Cursor::new(fragment, true) };
    }

    /// Puts every later address in a separate fragment, so that no address difference is constant.
    pub fn mark_section_unknown(&mut self) {
        self.is_section_unknown = true;
    }
}
