//! The current line and its expansion stack.

use super::body::OwnedSubstitution;
use crate::ir::{Expansion, Nesting, SourceMap};
use crate::resolver::Origin;

/// An included file or a body that is being read.
pub(super) struct Frame {
    pub expansion: Expansion,
    /// The expansion's index in the [`SourceMap`], allocated lazily; 0 until then. Most frames never need one.
    expansion_index: u32,
    /// The number of open conditionals when the frame was entered.
    pub outer_conditions: usize,
    /// The body's substitution, stored only in `Mode::Arguments`.
    pub substitution: Option<Box<OwnedSubstitution>>,
}

#[derive(Default)]
pub(in crate::asm) struct Position {
    pub(super) source: u32,
    pub line: u32,
    /// The line's byte offset in the main file. Valid only while `frames` is empty.
    pub offset: u64,
    pub(super) frames: Vec<Frame>,
}

impl Position {
    pub fn origin(&mut self, sources: &mut SourceMap) -> Origin {
        let numbered = self.frames.iter().rposition(|frame| frame.expansion_index != 0);
        let mut expansion = numbered.map_or(0, |index| self.frames[index].expansion_index);
        for frame in &mut self.frames[numbered.map_or(0, |index| index + 1)..] {
            let from = Origin { expansion, ..frame.expansion.from };
            expansion = sources.add_expansion(Expansion { from, ..frame.expansion });
            frame.expansion_index = expansion;
        }
        Origin { source: self.source, line: self.line, expansion }
    }

    /// The origin without its expansion, which avoids allocating a [`SourceMap`] entry.
    pub fn line_origin(&self) -> Origin {
        Origin { source: self.source, line: self.line, expansion: 0 }
    }

    /// Whether the line is in the main file outside any body, and is therefore read exactly once.
    pub fn is_top_level(&self) -> bool {
        self.frames.is_empty()
    }

    /// The lines that opened each body and include that is being read, outermost first.
    pub fn calls(&self) -> impl DoubleEndedIterator<Item = Origin> + ExactSizeIterator {
        self.frames.iter().map(|frame| frame.expansion.from)
    }

    /// The line that started the outermost macro or repetition that is being read.
    pub fn outermost_call(&self) -> Option<Origin> {
        self.frames.iter().find(|frame| frame.expansion.nesting == Nesting::Body).map(|frame| frame.expansion.from)
    }

    /// The substitutions that were applied to the current line, outermost first.
    pub(super) fn substitutions(&self) -> impl Iterator<Item = &OwnedSubstitution> {
        let is_repetition =
            |frame: &Frame| frame.substitution.as_ref().is_some_and(|substitution| substitution.is_repetition());
        let start = self.frames.iter().rposition(|frame| !is_repetition(frame)).unwrap_or(0);
        self.frames[start..].iter().filter_map(|frame| frame.substitution.as_deref())
    }

    pub fn is_in_body(&self) -> bool {
        self.frames.last().is_some_and(|frame| frame.expansion.nesting == Nesting::Body)
    }

    pub(super) fn push_frame(&mut self, source: u32, nesting: Nesting, outer_conditions: usize) {
        let expansion = Expansion { from: self.line_origin(), nesting };
        self.frames.push(Frame { expansion, expansion_index: 0, outer_conditions, substitution: None });
        self.source = source;
    }

    pub(super) fn pop_frame(&mut self) {
        if let Some(Frame { expansion: Expansion { from, .. }, .. }) = self.frames.pop() {
            (self.source, self.line) = (from.source, from.line);
        }
    }
}
