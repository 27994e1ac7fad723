//! The AST: a flat list of nodes in postfix order, so that children precede their parent.

use super::EvalErrorKind;
use super::functions::Function;
use super::operators::{BinaryOp, UnaryOp};
use crate::target::Gpu;

/// An index into the symbol table of the nodes' owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct SymbolId(pub u32);

impl SymbolId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// An operator's byte offset in its line, for errors. All offsets compare equal, so they do not affect tree equality.
#[derive(Clone, Copy, Debug, Default, Eq)]
pub(crate) struct Offset(pub u32);

impl PartialEq for Offset {
    fn eq(&self, _: &Offset) -> bool {
        true
    }
}

impl std::hash::Hash for Offset {
    fn hash<H: std::hash::Hasher>(&self, _: &mut H) {}
}

pub(super) const SPECIFIER_NAMES: [&str; 9] =
    ["gotpcrel", "gotpcrel32@lo", "gotpcrel32@hi", "rel32@lo", "rel32@hi", "rel64", "abs32@lo", "abs32@hi", "abs64"];

/// A relocation specifier, as an index into [`SPECIFIER_NAMES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Specifier(u8);

impl Specifier {
    pub fn from_name(name: &[u8]) -> Option<Specifier> {
        let index = SPECIFIER_NAMES.iter().position(|candidate| candidate.as_bytes().eq_ignore_ascii_case(name))?;
        Some(Specifier(index as u8))
    }

    pub fn name(self) -> &'static str {
        SPECIFIER_NAMES[usize::from(self.0)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Node {
    Number(i64),
    Symbol(SymbolId),
    Relocation(SymbolId, Specifier),
    /// `.`, the current address.
    CurrentAddress,
    /// `1f` or `1b`.
    NumberedLabel {
        number: u64,
        forward: bool,
    },
    Unary(UnaryOp),
    Binary(BinaryOp, Offset),
    Call {
        function: Function,
        operands: u32,
        at: Offset,
    },
}

impl Node {
    /// Whether `nodes` are a number with an optional minus sign.
    pub fn is_literal(nodes: &[Node]) -> bool {
        matches!(nodes, [Node::Number(_)] | [Node::Number(_), Node::Unary(UnaryOp::Minus)])
    }

    pub fn operand_count(self) -> usize {
        match self {
            Node::Unary(_) => 1,
            Node::Binary(..) => 2,
            Node::Call { operands, .. } => operands as usize,
            _ => 0,
        }
    }

    /// The symbol of a `Symbol` node; `None` for any other node, including `Relocation`.
    pub fn symbol(self) -> Option<SymbolId> {
        match self {
            Node::Symbol(symbol) => Some(symbol),
            _ => None,
        }
    }

    /// Whether this node is an address that only the assembler or the linker knows.
    pub fn is_address(self) -> bool {
        matches!(self, Node::Relocation(..) | Node::CurrentAddress | Node::NumberedLabel { .. })
    }

    pub fn needs_gpu(self) -> bool {
        matches!(self, Node::Call { function, .. } if function.needs_gpu())
    }

    /// Evaluates a number, an operator or a call; `None` for any other node, or if the call requires a missing `gpu`.
    #[inline]
    pub fn apply(self, operands: &[i64], gpu: Option<&Gpu>) -> Result<Option<i64>, EvalErrorKind> {
        match (self, operands) {
            (Node::Number(number), _) => Ok(Some(number)),
            (Node::Unary(op), &[operand]) => Ok(Some(op.apply(operand))),
            (Node::Binary(op, _), &[left, right]) => op.apply(left, right).map(Some),
            (Node::Call { function, .. }, _) => function.apply(operands, gpu),
            _ => Ok(None),
        }
    }

    /// The offset of an operator or call that can fail; 0 for any other node.
    pub fn offset(self) -> Offset {
        if let Node::Binary(_, at) | Node::Call { at, .. } = self { at } else { Offset::default() }
    }

    /// Applies `map` to the symbol of a `Symbol` or `Relocation` node.
    pub fn map_symbol(self, map: impl FnOnce(SymbolId) -> SymbolId) -> Node {
        match self {
            Node::Symbol(symbol) => Node::Symbol(map(symbol)),
            Node::Relocation(symbol, specifier) => Node::Relocation(map(symbol), specifier),
            other => other,
        }
    }
}

/// The nodes of one expression, indexed for parent-to-child traversal.
pub(crate) struct Tree<'a> {
    pub nodes: &'a [Node],
    /// For each node, the index of the first node of its subtree.
    subtree_starts: Vec<u32>,
}

impl<'a> Tree<'a> {
    pub fn new(nodes: &'a [Node]) -> Tree<'a> {
        let mut starts: Vec<u32> = Vec::with_capacity(nodes.len());
        for (index, node) in (0..).zip(nodes) {
            starts.push((0..node.operand_count()).fold(index, |end: u32, _| starts[end as usize - 1]));
        }
        Tree { nodes, subtree_starts: starts }
    }

    pub fn root(&self) -> usize {
        self.nodes.len() - 1
    }

    pub fn subtree(&self, root: usize) -> &'a [Node] {
        &self.nodes[self.subtree_starts[root] as usize..=root]
    }

    /// Yields the operand indices of `parent` in reverse, for pushing onto a stack.
    pub fn operands_reversed(&self, parent: usize) -> impl Iterator<Item = usize> {
        (0..self.nodes[parent].operand_count()).scan(parent, |end, _| {
            let operand = *end - 1;
            *end = self.subtree_starts[operand] as usize;
            Some(operand)
        })
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn node_is_16_bytes() {
        assert_eq!(size_of::<super::Node>(), 16);
    }
}
