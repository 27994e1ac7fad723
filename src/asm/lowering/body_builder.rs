//! Builds the [`Body`] of one function. Lines are split and parsed on demand, so that a worker thread can do it.

use std::ops::Range;

use smallvec::SmallVec;

use crate::diagnostic::InputLimit;
use crate::expr::token;
use crate::ir::{Body, BodyId, Inst, InstId, InstKind, Label, SiteId, SourceSite};
use crate::isa::{LineCache, OperandEvaluator, Property, has_register_operand};
use crate::resolver::Origin;

/// A range of [`Body::text`] whose instructions are not in [`Body::insts`] yet.
struct PendingText {
    kind: InstKind,
    range: Range<u32>,
    /// `None` for a run of whole lines, the first of which is at `origin`.
    mnemonic_start: Option<u32>,
    origin: Origin,
    site: Option<SiteId>,
}

pub(in crate::asm) struct BodyBuilder {
    pub body: Body,
    /// `None` if only the instructions can show it.
    pub(super) is_kernel: Option<bool>,
    pub(super) has_instructions: bool,
    pending: SmallVec<[PendingText; 6]>,
    /// Includes the pending instructions.
    inst_count: usize,
    /// The line of the first instruction; 0 if there is none.
    pub(super) first_line: u32,
    /// Set by each instruction that may name a general-purpose register.
    pub(super) has_register_operand: bool,
    /// Whether an operand that was added unparsed may depend on a symbol.
    needs_resolver: bool,
    site: Option<SiteId>,
}

/// Iterates over the lines of `text` without their endings, each with its offset and that of its first word in it.
fn split_lines(text: &[u8]) -> impl Iterator<Item = (usize, &[u8], usize)> {
    let (ends, mut next_start) = (memchr::memchr_iter(b'\n', text), 0);
    ends.chain((!text.ends_with(b"\n")).then_some(text.len())).map(move |end| {
        let start = std::mem::replace(&mut next_start, end + 1);
        let line = text[start..end].strip_suffix(b"\r").unwrap_or(&text[start..end]);
        (start, line, line.len() - token::skip_whitespace(line).len())
    })
}

impl BodyBuilder {
    /// `buffers` is empty.
    pub(super) fn new(buffers: Body, is_selected: bool) -> BodyBuilder {
        BodyBuilder {
            body: Body { id: BodyId::allocate(), is_selected, ..buffers },
            is_kernel: None,
            has_instructions: false,
            pending: SmallVec::new(),
            inst_count: 0,
            first_line: 0,
            has_register_operand: false,
            needs_resolver: false,
            site: None,
        }
    }

    pub fn next_inst(&self) -> InstId {
        InstId::new(self.inst_count)
    }

    pub fn site(&self) -> Option<&SourceSite> {
        Some(&self.body.sites[self.site?])
    }

    /// Applies to all later instructions.
    pub fn set_site(&mut self, site: Option<SourceSite>) {
        if self.site() != site.as_ref() {
            self.site = site.map(|site| self.body.sites.push(site));
        }
    }

    fn add_text(&mut self, text: &[u8]) -> Range<u32> {
        let start = self.body.text.len() as u32;
        self.body.text.extend_from_slice(text);
        start..self.body.text.len() as u32
    }

    pub(super) fn add_label(&mut self, name: &[u8], is_numbered: bool) {
        let label = Label { name: self.add_text(name), inst: self.next_inst(), is_numbered };
        self.body.labels.push(label);
    }

    /// Stores the `text` of `count` instructions.
    fn add_insts(&mut self, kind: InstKind, text: &[u8], count: usize, origin: Origin) -> Range<u32> {
        self.has_instructions |= matches!(kind, InstKind::Machine | InstKind::Indeterminate);
        self.first_line = if self.inst_count == 0 { origin.line } else { self.first_line };
        self.inst_count += count;
        self.add_text(text)
    }

    pub fn add_pseudo_inst(&mut self, kind: InstKind, text: &[u8], origin: Origin) {
        let range = self.add_insts(kind, text, 1, origin);
        self.pending.push(PendingText { kind, range, mnemonic_start: Some(0), origin, site: self.site });
    }

    fn add_line(&mut self, line: &[u8], mnemonic_start: u32, origin: Origin) -> Range<u32> {
        self.has_register_operand = self.has_register_operand || has_register_operand(&line[mnemonic_start as usize..]);
        self.add_insts(InstKind::Machine, line, 1, origin)
    }

    /// Adds a machine instruction whose operands have no symbols, without parsing it.
    pub fn add_unparsed(&mut self, line: &[u8], mnemonic_start: u32, origin: Origin) {
        let (kind, range) = (InstKind::Machine, self.add_line(line, mnemonic_start, origin));
        self.pending.push(PendingText { kind, range, mnemonic_start: Some(mnemonic_start), origin, site: self.site });
    }

    /// Adds each line of `text` as an unparsed instruction. `origin` is that of the first line.
    pub fn add_unparsed_lines(&mut self, text: &[u8], origin: Origin) {
        self.has_register_operand =
            self.has_register_operand || split_lines(text).any(|(_, line, start)| has_register_operand(&line[start..]));
        let line_count = memchr::memchr_iter(b'\n', text).count() + usize::from(!text.ends_with(b"\n"));
        let (kind, range) = (InstKind::Machine, self.add_insts(InstKind::Machine, text, line_count, origin));
        self.pending.push(PendingText { kind, range, mnemonic_start: None, origin, site: self.site });
    }

    /// Adds a machine instruction, and evaluates its operands now.
    pub fn add_parsed(
        &mut self,
        text: &[u8],
        mnemonic_start: u32,
        origin: Origin,
        evaluator: &mut impl OperandEvaluator,
    ) {
        self.parse_pending();
        let line = self.add_line(text, mnemonic_start, origin);
        let id = self.body.insts.push(Inst { origin, site: self.site, line, mnemonic_start, ..Inst::default() });
        self.body.operands.parse(&mut self.body.insts[id].parsed, text, mnemonic_start as usize, evaluator);
    }

    fn parse_pending(&mut self) {
        if self.pending.is_empty() {
            return;
        }
        let (Body { text, insts, operands, layout, .. }, empty_inst) = (&mut self.body, Inst::create_template());
        insts.reserve(self.inst_count - insts.len());
        LineCache::with(|cache| {
            for PendingText { kind, range, mnemonic_start, mut origin, site } in self.pending.drain(..) {
                let mut add_inst = |(offset, line, start): (usize, &[u8], usize)| {
                    let (id, line_start) = (insts.push(empty_inst.clone()), range.start + offset as u32);
                    let inst = &mut insts[id];
                    (inst.kind, inst.origin, inst.site) = (kind, origin, site);
                    (inst.line, inst.mnemonic_start) = (line_start..line_start + line.len() as u32, start as u32);
                    origin.line = origin.line.saturating_add(1);
                    if kind == InstKind::Machine {
                        self.needs_resolver |= cache.parse(operands, &mut inst.parsed, line, start, layout.isa);
                        // The reader reports an unexpanded macro parameter in a mnemonic.
                        self.needs_resolver |= !inst.parsed.opcode.is_known() && line.contains(&b'\\');
                    }
                };
                let text = &text[range.start as usize..range.end as usize];
                match mnemonic_start {
                    Some(start) => add_inst((0, text, start as usize)),
                    None => split_lines(text).for_each(add_inst),
                }
            }
        });
    }

    pub(super) fn count_bytes(&self) -> usize {
        self.body.text.len() + self.body.operands.byte_count()
    }

    /// See [`InputLimit::FunctionSize`].
    pub(super) fn exceeds_limit(&mut self) -> bool {
        // Operands can take eight times the bytes of their text, so those of a large body must be counted.
        if self.body.text.len() > InputLimit::FUNCTION_BYTES / 16 {
            self.parse_pending();
        }
        self.inst_count > InputLimit::FUNCTION_INSTRUCTIONS
            || self.body.labels.len() > InputLimit::FUNCTION_BLOCK_BOUNDARIES
            || self.count_bytes() > InputLimit::FUNCTION_BYTES
    }

    /// Returns the builder of the instructions so far, and continues with an empty body.
    pub(super) fn truncate(&mut self) -> BodyBuilder {
        self.parse_pending();
        self.body.is_truncated = true;
        let buffers = Body { operands: self.body.operands.create_successor(), ..Body::default() };
        let successor = BodyBuilder { has_instructions: self.has_instructions, ..BodyBuilder::new(buffers, false) };
        std::mem::replace(self, successor)
    }

    /// Also returns true if an operand that was added unparsed needs the resolver.
    pub(super) fn finish(mut self) -> (Body, bool) {
        self.parse_pending();
        let ends_kernel = |inst: &Inst| inst.parsed.opcode.has(Property::EndsKernel);
        self.body.is_kernel = self.is_kernel.unwrap_or_else(|| self.body.insts.iter().rev().any(ends_kernel));
        (self.body, self.needs_resolver)
    }
}
