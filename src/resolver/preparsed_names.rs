//! The names in a batch of lines, collected by the lexer thread so that the resolver can prefetch their entries.

use std::cell::Cell;
use std::ops::Range;

use super::names::{NameInterner, hash_stem};
use crate::expr::{Scope, SymbolId};

/// As a [`Scope`], assigns a new index to each occurrence of a name.
#[derive(Default)]
pub(crate) struct PreparsedNames {
    text: Vec<u8>,
    spans: Vec<Range<u32>>,
    stem_hashes: Vec<u64>,
    is_prefetched: Cell<bool>,
}

impl Scope for PreparsedNames {
    #[inline(always)]
    fn intern_symbol(&mut self, name: &[u8]) -> SymbolId {
        let (hash, start) = (hash_stem(name), self.text.len() as u32);
        // Consecutive lines mostly refer to one function and a few callees.
        if !self.stem_hashes.iter().rev().take(4).any(|&recent_hash| recent_hash == hash) {
            self.stem_hashes.push(hash);
        }
        self.text.extend_from_slice(name);
        self.spans.push(start..self.text.len() as u32);
        SymbolId(self.spans.len() as u32 - 1)
    }
}

impl PreparsedNames {
    /// Prefetches the entries of `table` for these names, on the first call after `clear`.
    pub(super) fn prefetch_once<T: Default>(&self, table: &NameInterner<T>) {
        if !self.is_prefetched.replace(true) {
            table.prefetch(&self.stem_hashes);
        }
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.spans.clear();
        self.stem_hashes.clear();
        self.is_prefetched.set(false);
    }

    #[inline(always)]
    pub fn name(&self, symbol: SymbolId) -> &[u8] {
        let span = &self.spans[symbol.index()];
        &self.text[span.start as usize..span.end as usize]
    }
}
