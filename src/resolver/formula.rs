//! A parsed expression before its names are bound to definitions.

use super::names::NameId;
use crate::expr::{Node, Parser, SymbolId};

/// Why an expression has no value, regardless of later definitions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum UnknownCause {
    /// The value depends on code layout, which is not an error.
    Layout,
    /// The expression has an error that is already reported.
    Error,
}

/// A parsed expression whose names are interned but not yet bound to definitions. Reusable, to avoid an allocation per
/// line.
#[derive(Clone, Debug, Default)]
pub(crate) struct Formula {
    /// Each symbol is a [`NameId`].
    pub(super) nodes: Vec<Node>,
    pub(super) placeholder: Option<UnknownCause>,
    pub(super) parser: Parser,
}

impl Formula {
    pub fn from_number(number: i64) -> Formula {
        Formula { nodes: vec![Node::Number(number)], ..Formula::default() }
    }

    /// Creates a placeholder for an expression that has no value because of `cause`.
    pub fn placeholder(cause: UnknownCause) -> Formula {
        Formula { placeholder: Some(cause), ..Formula::default() }
    }

    /// Copies `other` without its parser stack, unlike `clone_from`.
    pub fn copy_from(&mut self, other: &Formula) {
        self.placeholder = other.placeholder;
        self.nodes.clear();
        self.nodes.extend_from_slice(&other.nodes);
    }

    /// Replaces the content by the preparsed `nodes`, mapping each symbol through `intern_symbol`.
    #[inline(always)]
    pub(super) fn fill(&mut self, nodes: &[Node], mut intern_symbol: impl FnMut(SymbolId) -> NameId) {
        self.placeholder = None;
        self.nodes.clear();
        self.nodes.extend(nodes.iter().map(|node| node.map_symbol(|symbol| SymbolId(intern_symbol(symbol).0))));
    }

    /// Empty for a placeholder. [`Formula::name_id`] converts a symbol to its name.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub fn name_id(symbol: SymbolId) -> NameId {
        NameId(symbol.0)
    }

    pub fn name_ids(&self) -> impl Iterator<Item = NameId> {
        self.nodes.iter().filter_map(|node| node.symbol()).map(Formula::name_id)
    }

    /// Whether the formula is a number with an optional minus sign.
    pub fn is_literal(&self) -> bool {
        Node::is_literal(&self.nodes)
    }
}
