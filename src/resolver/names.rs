//! Interns names as a stem and a shared suffix.
//!
//! Names such as `f.num_vgpr` and `f.num_agpr` are defined and used together. Storing `f` once makes the table several
//! times smaller, which reduces cache misses in large files. Local labels are numbered sequentially, so their suffix is
//! their last digit.

use std::fmt;
use std::hash::{BuildHasher, Hasher};
use std::ops::Deref;
use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};
use foldhash::fast::RandomState;
use indexmap::IndexMap;
use indexmap::map::RawEntryApiV1;
use indexmap::map::raw_entry_v1::RawEntryMut;
use smallvec::SmallVec;

use crate::text::bytes_equal;

/// Only the first suffixes of a file are shared, which bounds the length of a stem's name list.
const MAX_SUFFIXES: usize = 30;
/// Size of the suffix hash table. Each slot corresponds to a bit of [`StemGroup::suffixes`].
const SUFFIX_SLOTS: usize = 32;
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct NameId(pub(super) u32);

/// The bytes of a symbol name, without quotes. `Display` adds quotes where assembly syntax requires them.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct SymbolName(SmallVec<[u8; 64]>);

impl Deref for SymbolName {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl AsRef<[u8]> for SymbolName {
    fn as_ref(&self) -> &[u8] {
        self
    }
}

impl fmt::Display for SymbolName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::expr::Name(self).fmt(f)
    }
}

impl fmt::Debug for SymbolName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "SymbolName({self})")
    }
}

/// A stem's byte range in `NameInterner::text`. 32 bits suffice, as the reader stops before 4 GiB of names.
#[derive(Clone, Copy, Debug)]
struct StemSpan {
    start: u32,
    end: u32,
}

#[derive(Clone, Copy, Debug)]
struct NameNode<T> {
    entry: T,
    stem: u32,
    /// Index of the previous name with the same stem, or [`NONE`].
    previous: u32,
    suffix: u8,
}

/// A stem and a suffix slot.
type SplitName<'n> = (&'n [u8], u8);

/// The names that share a stem.
#[derive(Clone, Copy, Debug)]
struct StemGroup {
    last_node: u32,
    /// Bitmask of the suffix slots in use.
    suffixes: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct NameInterner<T> {
    text: Vec<u8>,
    stems: IndexMap<StemSpan, StemGroup, ()>,
    /// Slot 0 stays empty, for names without a suffix.
    suffixes: [Box<[u8]>; SUFFIX_SLOTS],
    suffix_count: usize,
    nodes: Vec<NameNode<T>>,
}

/// Finds the last dot among the last 32 bytes of `name`; `None` if `name` is shorter than 16 bytes.
fn find_last_dot(name: &[u8]) -> Option<usize> {
    let find_in_block = |end: usize| {
        let block = name[..end].last_chunk()?;
        let dots = dispatch!(Level::baseline(), simd => u8x16::load_array_ref(simd, block).simd_eq(b'.').to_bitmask());
        Some(end - 16 + dots.checked_ilog2()? as usize)
    };
    find_in_block(name.len()).or_else(|| find_in_block(name.len().checked_sub(16)?.max(16))).filter(|&dot| dot > 0)
}

fn split_stem(name: &[u8]) -> Option<(&[u8], &[u8])> {
    let is_numbered = matches!(name, [b'.', b'L', .., b'0'..=b'9']);
    Some(name.split_at(if is_numbered { name.len() - 1 } else { find_last_dot(name)? }))
}

#[inline(always)]
fn hash_bytes(stem: &[u8]) -> u64 {
    static SEED: LazyLock<RandomState> = LazyLock::new(RandomState::default);
    let mut hasher = SEED.build_hasher();
    hasher.write(stem);
    hasher.finish()
}

/// Computes the key of `name` for [`NameInterner::prefetch`].
#[inline(always)]
pub(super) fn hash_stem(name: &[u8]) -> u64 {
    hash_bytes(split_stem(name).map_or(name, |(stem, _)| stem))
}

fn slice_stem(text: &[u8], span: StemSpan) -> &[u8] {
    text.get(span.start as usize..span.end as usize).unwrap_or_default()
}

impl<T: Default> NameInterner<T> {
    /// Splits `name`. Returns `Err` with the free slot if the suffix is not in the table.
    #[inline(always)]
    fn split<'n>(&self, name: &'n [u8]) -> Result<SplitName<'n>, SplitName<'n>> {
        let Some((stem, suffix)) = split_stem(name) else { return Ok((name, 0)) };
        let suffix_key =
            suffix.last_chunk().map_or(suffix[0].into(), |&bytes| u32::from_le_bytes(bytes)) ^ suffix.len() as u32;
        let mut slot = (suffix_key.wrapping_mul(0x9e37_79b9) >> (32 - SUFFIX_SLOTS.ilog2())).max(1) as usize;
        loop {
            match &*self.suffixes[slot] {
                candidate if bytes_equal(candidate, suffix) => return Ok((stem, slot as u8)),
                [] => return Err((stem, slot as u8)),
                _ => slot = slot % (SUFFIX_SLOTS - 1) + 1,
            }
        }
    }

    fn find_in_group(&self, group: StemGroup, suffix: u8) -> Option<NameId> {
        let mut next = Some(group.last_node).filter(|_| group.suffixes & 1 << suffix != 0)?;
        loop {
            let link = self.nodes.get(next as usize)?;
            if link.suffix == suffix {
                return Some(NameId(next));
            }
            next = link.previous;
        }
    }

    /// Returns the index of `stem`, inserting it if absent.
    fn intern_stem(&mut self, stem: &[u8]) -> usize {
        if self.stems.len() == self.stems.capacity() {
            // Rehashing costs a cache miss per stem, so grow by a factor of four.
            self.stems.reserve(3 * self.stems.len());
        }
        let (hash, text) = (hash_bytes(stem), &mut self.text);
        let entry =
            self.stems.raw_entry_mut_v1().from_hash(hash, |candidate| bytes_equal(slice_stem(text, *candidate), stem));
        let index = entry.index();
        if let RawEntryMut::Vacant(vacant) = entry {
            let start = text.len() as u32;
            text.extend_from_slice(stem);
            let group = StemGroup { last_node: NONE, suffixes: 0 };
            vacant.insert_hashed_nocheck(hash, StemSpan { start, end: text.len() as u32 }, group);
        }
        index
    }

    /// Returns the id of `name`. Ids are assigned sequentially from 0.
    pub fn intern(&mut self, name: &[u8]) -> NameId {
        let (stem, suffix) = self.split(name).unwrap_or_else(|(stem, slot)| {
            if self.suffix_count == MAX_SUFFIXES {
                return (name, 0);
            }
            self.suffixes[usize::from(slot)] = name[stem.len()..].into();
            self.suffix_count += 1;
            (stem, slot)
        });
        let index = self.intern_stem(stem);
        self.find_in_group(self.stems[index], suffix).unwrap_or_else(|| {
            let (id, group) = (self.nodes.len() as u32, &mut self.stems[index]);
            self.nodes.push(NameNode { entry: T::default(), stem: index as u32, previous: group.last_node, suffix });
            *group = StemGroup { last_node: id, suffixes: group.suffixes | 1 << suffix };
            NameId(id)
        })
    }

    /// Loads the names with these stems into the CPU cache, in one loop so that the misses overlap.
    #[inline(never)]
    pub fn prefetch(&self, stem_hashes: &[u64]) {
        let found = stem_hashes.iter().filter_map(|&hash| self.stems.raw_entry_v1().from_hash(hash, |_| true));
        let found: Vec<(StemSpan, u32)> = found.map(|(stem, group)| (*stem, group.last_node)).collect();
        for (stem, latest) in found {
            let link = |distance: u32| self.nodes.get(latest.wrapping_sub(distance) as usize).map(|link| link.suffix);
            let text = slice_stem(&self.text, stem);
            std::hint::black_box((text.first().copied(), text.last().copied(), [0, 2, 4].map(link)));
        }
    }

    pub fn find(&self, name: &[u8]) -> Option<NameId> {
        let (stem, suffix) = self.split(name).unwrap_or((name, 0));
        let is_stem = |candidate: &StemSpan| bytes_equal(slice_stem(&self.text, *candidate), stem);
        let (_, &group) = self.stems.raw_entry_v1().from_hash(hash_bytes(stem), is_stem)?;
        self.find_in_group(group, suffix)
    }

    /// Returns an empty name if `id` is out of range.
    #[inline(always)]
    pub fn get_name(&self, id: NameId) -> SymbolName {
        let (stem, suffix): (&[u8], &[u8]) = match self.nodes.get(id.0 as usize) {
            Some(link) if let Some((&stem, _)) = self.stems.get_index(link.stem as usize) => {
                (slice_stem(&self.text, stem), &self.suffixes[usize::from(link.suffix)])
            }
            _ => (&[], &[]),
        };
        // Filling an array is several times faster than extending a `SmallVec`.
        let (mut inline, length) = ([0; _], stem.len() + suffix.len());
        let Some((start, end)) = inline.get_mut(..length).map(|buffer| buffer.split_at_mut(stem.len())) else {
            return SymbolName([stem, suffix].concat().into());
        };
        start.copy_from_slice(stem);
        end.copy_from_slice(suffix);
        SymbolName(SmallVec::from_buf_and_len(inline, length))
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn entry(&self, id: NameId) -> &T {
        &self.nodes[id.0 as usize].entry
    }

    pub fn entry_mut(&mut self, id: NameId) -> &mut T {
        &mut self.nodes[id.0 as usize].entry
    }

    pub fn text_bytes(&self) -> usize {
        self.text.len()
    }
}
