//! Maps an instruction to its assembly line, its source line and the symbols in its operands.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::result::{Site, SourceLine};
use super::source_text::{ChecksumMismatch, SourceTexts, format_line};
use crate::expr::token;
use crate::ir::{Body, FileLine, Inst, InstId, SourceChecksums, SourceSite};
use crate::source::Source;

/// Invariant: `body` has an instruction. The end of the function has the location of the last one.
pub(super) struct SiteResolver<'s> {
    pub body: &'s Body,
    input: &'s Source,
    texts: &'s SourceTexts,
    checksums: &'s SourceChecksums,
    /// A binary has no lines, so its instructions are numbered from 1 instead.
    is_binary: bool,
    /// The source files whose checksums have not matched so far.
    pub changed_sources: RefCell<BTreeSet<Arc<str>>>,
}

impl<'s> SiteResolver<'s> {
    pub fn new(
        body: &'s Body,
        input: &'s Source,
        texts: &'s SourceTexts,
        checksums: &'s SourceChecksums,
        is_binary: bool,
    ) -> SiteResolver<'s> {
        SiteResolver { body, input, texts, checksums, is_binary, changed_sources: RefCell::default() }
    }

    fn get_inst(&self, id: InstId) -> &'s Inst {
        &self.body.insts[id.min(self.body.insts.last_idx())]
    }

    pub fn get_line(&self, id: InstId) -> u32 {
        if self.is_binary { id.raw() + 1 } else { self.get_inst(id).origin.line }
    }

    pub fn get_statement(&self, id: InstId) -> &'s [u8] {
        self.body.insts.get(id).map_or(b"(return)", |inst| self.body.get_statement(inst))
    }

    fn find_site(&self, id: InstId) -> Option<&'s SourceSite> {
        Some(&self.body.sites[self.get_inst(id).site?])
    }

    pub fn find_debug_site(&self, id: InstId) -> Option<&'s SourceSite> {
        self.find_site(id).filter(|site| site.is_debug_line)
    }

    pub fn quote_source_line(&self, location: &FileLine) -> SourceLine {
        let text =
            self.texts.quote_debug_line(location, self.input, self.checksums).unwrap_or_else(|ChecksumMismatch| {
                self.changed_sources.borrow_mut().insert(location.file.clone());
                None
            });
        SourceLine { file: location.file.clone(), line: location.line, text }
    }

    /// The result is empty without a debug line.
    pub fn locate_in_source(&self, id: InstId) -> Site {
        self.find_debug_site(id).map_or_else(Site::default, |site| Site {
            source: Some(self.quote_source_line(&site.location)),
            inlined_at: site.caller.as_ref().map(|caller| self.quote_source_line(caller)),
        })
    }

    pub fn locate_in_assembly(&self, id: InstId) -> Site {
        let nested = self.find_site(id).filter(|site| !site.is_debug_line);
        let file = nested.map_or(self.input.shared_name(), |site| &site.location.file).clone();
        Site {
            source: Some(SourceLine { file, line: self.get_line(id), text: Some(format_line(self.get_statement(id))) }),
            inlined_at: nested.and_then(|site| site.caller.as_ref()).map(|caller| SourceLine {
                file: caller.file.clone(),
                line: caller.line,
                text: self.texts.quote_assembly_line(caller),
            }),
        }
    }

    /// Prefers the debug line.
    pub fn locate(&self, id: InstId) -> Site {
        if self.find_debug_site(id).is_some() { self.locate_in_source(id) } else { self.locate_in_assembly(id) }
    }

    /// The key is equal for instructions that [`SiteResolver::locate`] maps to one line.
    pub fn get_site_key(&self, id: InstId) -> (Option<&'s SourceSite>, u32) {
        let site = self.find_site(id);
        (site, if site.is_some() { 0 } else { self.get_line(id) })
    }

    /// Returns the text in the brackets of the operand at `column`, as in `v[sum+1]`.
    pub fn find_register_index(&self, id: InstId, column: usize) -> Option<&'s [u8]> {
        let operand = self.get_statement(id).get(column..).filter(|_| column > 0)?;
        let index = token::skip_whitespace(&operand[token::scan_word_length(operand)..]).strip_prefix(b"[")?;
        Some(&index[..memchr::memchr(b']', index)?])
    }
}
