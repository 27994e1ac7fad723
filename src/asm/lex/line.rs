//! The view of one line that the reader and its consumers receive.

use std::borrow::Cow;

use super::parts::LineParts;
use super::preparse::{PreparsedBatch, PreparsedExpression};
use crate::resolver::{Formula, Resolver};

#[derive(Clone, Copy)]
pub(in crate::asm) struct Line<'l> {
    /// Excludes the line ending.
    pub text: &'l [u8],
    pub parts: &'l LineParts,
    preparsed: Option<&'l PreparsedBatch>,
}

impl<'l> Line<'l> {
    #[inline(always)]
    pub fn new(text: &'l [u8], parts: &'l LineParts) -> Line<'l> {
        Line { text, parts, preparsed: None }
    }

    pub(super) fn with_preparsed(text: &'l [u8], parts: &'l LineParts, parsed: &'l PreparsedBatch) -> Line<'l> {
        Line { text, parts, preparsed: Some(parsed) }
    }

    /// The line from its first word on.
    pub fn statement(self) -> &'l [u8] {
        self.parts.text(self.text)
    }

    pub fn word(self) -> &'l [u8] {
        self.parts.word(self.text)
    }

    #[inline(always)]
    pub fn name(self) -> Cow<'l, [u8]> {
        self.parts.name(self.text)
    }

    pub fn rest(self) -> &'l [u8] {
        self.parts.rest(self.text)
    }

    /// Loads the line's preparsed expression into `formula`, if there is one.
    #[inline(always)]
    pub fn load_preparsed_expression(
        self,
        resolver: &mut Resolver,
        formula: &mut Formula,
    ) -> Option<PreparsedExpression<'l>> {
        self.preparsed?.load_expression(self.parts, resolver, formula)
    }
}
