//! Preparses expressions on the prefetch thread, so that the reader only has to look up their names.

use std::ops::Range;

use super::directive::Directive;
use super::operands::parse_name_and_comma;
use super::parts::{LineKind, LineParts};
use super::split::LineSpan;
use crate::expr::{Node, Parser, Scope, SymbolId, expect_end};
use crate::ir::Quantity;
use crate::resolver::{Formula, PreparsedNames, Resolver};

/// Longer lines are not preparsed: they are rare, and would be stored twice.
const MAX_LINE_BYTES: usize = 4096;

/// A well-formed expression that ends its statement.
#[derive(Clone, Debug)]
struct StoredExpression {
    text: Range<u16>,
    nodes: Range<u32>,
    assigned: Option<SymbolId>,
}

/// The reader's view of a preparsed expression.
pub(in crate::asm) struct PreparsedExpression<'l> {
    pub span: Range<usize>,
    /// The name that the line assigns, if any.
    pub assigned: Option<&'l [u8]>,
}

/// The preparsed data of one batch. Symbol IDs in `nodes` index `names`.
#[derive(Default)]
pub(super) struct PreparsedBatch {
    expressions: Vec<StoredExpression>,
    nodes: Vec<Node>,
    names: PreparsedNames,
    parser: Parser,
    node_buffer: Vec<Node>,
}

impl PreparsedBatch {
    pub fn clear(&mut self) {
        self.expressions.clear();
        self.nodes.clear();
        self.names.clear();
    }

    pub fn parse_batch(&mut self, text: &[u8], spans: &mut [LineSpan]) {
        for span in spans {
            let line = &text[span.range()];
            self.add_expression(line, &mut span.parts);
        }
    }

    /// Parses the expression of a common kind of `line`, and on success stores its index in `parts`.
    fn add_expression(&mut self, line: &[u8], parts: &mut LineParts) {
        let is_common = match parts.kind {
            LineKind::Assignment | LineKind::Directive(Directive::Assign(_)) | LineKind::Field(_) => true,
            LineKind::Info(quantity) => {
                !matches!(quantity, Quantity::Lds | Quantity::VgprBlocks | Quantity::TrapHandler)
            }
            _ => false,
        };
        if is_common && line.len() <= MAX_LINE_BYTES && self.parse(line, parts).is_some() {
            parts.preparsed_index = self.expressions.len() as u32;
        }
    }

    fn parse(&mut self, line: &[u8], parts: &LineParts) -> Option<()> {
        let (assigned, value) = match parts.kind {
            LineKind::Assignment => (Some(parts.name(line)), parts.rest(line)),
            LineKind::Directive(Directive::Assign(_)) => {
                let (name, value) =
                    parse_name_and_comma(line, parts.rest(line)).ok().filter(|(name, _)| **name != *b".")?;
                (Some(name), value)
            }
            _ => (None, parts.rest(line)),
        };
        let start = line.len() - value.len();
        let end = self.parser.parse(line, start, &mut self.node_buffer, &mut self.names).ok()?;
        expect_end(line, end).ok()?;
        let (first, assigned) = (self.nodes.len() as u32, assigned.map(|name| self.names.intern_symbol(&name)));
        self.nodes.extend_from_slice(&self.node_buffer);
        let nodes = first..self.nodes.len() as u32;
        self.expressions.push(StoredExpression { text: start as u16..end as u16, nodes, assigned });
        Some(())
    }

    /// Loads the preparsed expression that `parts` refers to into `formula`, if there is one.
    #[inline(always)]
    pub fn load_expression(
        &self,
        parts: &LineParts,
        resolver: &mut Resolver,
        formula: &mut Formula,
    ) -> Option<PreparsedExpression<'_>> {
        let StoredExpression { text, nodes, assigned } =
            self.expressions.get((parts.preparsed_index as usize).wrapping_sub(1))?;
        resolver.intern_preparsed(&self.nodes[nodes.start as usize..nodes.end as usize], &self.names, formula);
        let span = text.start.into()..text.end.into();
        Some(PreparsedExpression { span, assigned: assigned.map(|name| self.names.name(name)) })
    }
}
