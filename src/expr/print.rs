//! Prints expressions exactly as LLVM does, or as a multi-line tree.

use std::fmt::{self, Write};

use super::node::{Node, SymbolId, Tree};
use super::operators::{BinaryOp, UnaryOp};
use super::token;
use crate::text::text_of;

/// Subtrees at this depth are printed on one line, so that total indentation is not quadratic.
pub(crate) const MAX_TREE_DEPTH: usize = 40;

/// How an expression is printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// LLVM 21 and later: parentheses around binary operands, except along a chain of `+` and `-`.
    #[default]
    Llvm21,
    /// LLVM 20 and earlier: parentheses around every operand that is not a number or a symbol.
    Llvm20,
    /// A tree of several lines, with the operands of functions named.
    Tree,
}

/// Formats a symbol name in assembly syntax, quoted if necessary.
///
/// ```
/// assert_eq!(mcexpr::expr::Name(b"mod::f.num_vgpr").to_string(), "\"mod::f.num_vgpr\"");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Name<'a>(pub &'a [u8]);

impl Name<'_> {
    /// Whether the name needs no quotes. Such a name is printable ASCII.
    #[inline]
    pub fn is_bare(&self) -> bool {
        // LLVM reads `?` in a bare name, but quotes it when printing.
        matches!(token::parse_bare_name(self.0), Ok(([], name)) if name != b"." && memchr::memchr(b'?', name).is_none())
    }

    fn write(&self, f: &mut impl Write) -> fmt::Result {
        if self.is_bare() {
            return f.write_str(&text_of(self.0));
        }
        f.write_char('"')?;
        for chunk in self.0.utf8_chunks() {
            // Escaping keeps names distinct that differ only in invalid UTF-8 bytes.
            write!(f, "{}{}", chunk.valid().replace('\\', r"\\").replace('"', "\\\""), chunk.invalid().escape_ascii())?;
        }
        f.write_char('"')
    }
}

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f)
    }
}

/// Draws the branches of a tree whose nodes are written in preorder.
#[derive(Default)]
pub(crate) struct TreeIndent {
    /// For each ancestor of the current node, whether it has a later sibling.
    ancestor_has_sibling: Vec<bool>,
}

impl TreeIndent {
    /// Writes a line break and the indentation for a node at `depth`; nothing for the root.
    pub fn start_line(&mut self, depth: usize, has_later_sibling: bool, out: &mut impl Write) -> fmt::Result {
        let Some(ancestor_count) = depth.checked_sub(1) else { return Ok(()) };
        self.ancestor_has_sibling.truncate(ancestor_count);
        out.write_str("\n")?;
        for &has_sibling in &self.ancestor_has_sibling {
            out.write_str(if has_sibling { "│  " } else { "   " })?;
        }
        self.ancestor_has_sibling.push(has_later_sibling);
        out.write_str(if has_later_sibling { "├─ " } else { "└─ " })
    }
}

enum OutputItem {
    Node(usize),
    Text(&'static str),
    /// The absolute value of a number whose `-` is already written.
    Magnitude(i64),
}

pub(super) struct Printer<'a, F> {
    pub tree: Tree<'a>,
    pub style: Style,
    pub get_name: F,
}

impl<'n, F: Fn(SymbolId) -> &'n [u8]> fmt::Display for Printer<'_, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.style == Style::Tree { self.write_tree(f) } else { self.write(self.tree.root(), f) }
    }
}

impl<'n, F: Fn(SymbolId) -> &'n [u8]> Printer<'_, F> {
    fn write(&self, root: usize, out: &mut impl Write) -> fmt::Result {
        let mut stack = Vec::with_capacity(32);
        stack.push(OutputItem::Node(root));
        while let Some(item) = stack.pop() {
            match item {
                OutputItem::Text(text) => out.write_str(text)?,
                OutputItem::Magnitude(number) => write!(out, "{}", number.unsigned_abs())?,
                OutputItem::Node(index) => {
                    self.push_operands(index, &mut stack);
                    if !matches!(self.tree.nodes[index], Node::Binary(..)) {
                        self.write_label(self.tree.nodes[index], out)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Writes a leaf, or the name of an operator or function.
    fn write_label(&self, node: Node, out: &mut impl Write) -> fmt::Result {
        match node {
            Node::Number(number) => out.write_str(itoa::Buffer::new().format(number)),
            Node::Symbol(symbol) => match (self.get_name)(symbol) {
                name @ [b'$', ..] if self.style == Style::Llvm20 => write!(out, "({})", Name(name)),
                name => Name(name).write(out),
            },
            Node::Relocation(symbol, specifier) => {
                write!(out, "{}@{}", Name((self.get_name)(symbol)), specifier.name())
            }
            Node::CurrentAddress => out.write_str("."),
            Node::NumberedLabel { number, forward } => write!(out, "{number}{}", if forward { 'f' } else { 'b' }),
            Node::Unary(op) => out.write_str(op.as_str()),
            Node::Binary(op, _) => out.write_str(op.as_str()),
            Node::Call { function, .. } => out.write_str(function.name()),
        }
    }

    /// Pushes the output that follows the label of node `index` onto `stack`, in reverse order.
    fn push_operands(&self, index: usize, stack: &mut Vec<OutputItem>) {
        let nodes = self.tree.nodes;
        let push = |stack: &mut Vec<OutputItem>, operand: usize, parenthesised: bool| {
            if parenthesised {
                stack.extend([OutputItem::Text(")"), OutputItem::Node(operand), OutputItem::Text("(")]);
            } else {
                stack.push(OutputItem::Node(operand));
            }
        };
        let needs_parentheses = |operand: usize| match nodes[operand] {
            Node::Binary(..) => true,
            Node::Unary(_) | Node::Call { .. } => self.style == Style::Llvm20,
            _ => false,
        };
        match (nodes[index], nodes.get(index.wrapping_sub(1))) {
            // LLVM prints the most negative number as `-9223372036854775808`, which parses as a negation.
            (Node::Unary(UnaryOp::Minus), Some(&Node::Number(i64::MIN))) => stack.push(OutputItem::Magnitude(i64::MIN)),
            (Node::Unary(_), operand) => push(stack, index - 1, matches!(operand, Some(Node::Binary(..)))),
            (Node::Binary(op, _), right) => {
                match (op, right) {
                    (BinaryOp::Add, Some(&Node::Number(number @ ..0)))
                    | (BinaryOp::Subtract, Some(&Node::Number(number @ i64::MIN))) => {
                        stack.extend([OutputItem::Magnitude(number), OutputItem::Text("-")]);
                    }
                    _ => {
                        push(stack, index - 1, needs_parentheses(index - 1));
                        stack.push(OutputItem::Text(op.as_str()));
                    }
                }
                let left = index - 1 - self.tree.subtree(index - 1).len();
                let continues_sum = self.style != Style::Llvm20
                    && op.is_additive()
                    && matches!(nodes[left], Node::Binary(inner, _) if inner.is_additive());
                push(stack, left, needs_parentheses(left) && !continues_sum);
            }
            (Node::Call { .. }, _) => {
                let mut separator = ")";
                for operand in self.tree.operands_reversed(index) {
                    stack.extend([OutputItem::Text(separator), OutputItem::Node(operand)]);
                    separator = ", ";
                }
                stack.push(OutputItem::Text("("));
            }
            _ => {}
        }
    }

    fn write_tree(&self, out: &mut impl Write) -> fmt::Result {
        let mut indent = TreeIndent::default();
        let mut pending = vec![(self.tree.root(), 0, false, None::<&str>)];
        while let Some((index, depth, has_later_sibling, operand_name)) = pending.pop() {
            indent.start_line(depth, has_later_sibling, out)?;
            if let Some(operand_name) = operand_name {
                write!(out, "{operand_name}: ")?;
            }
            if depth == MAX_TREE_DEPTH {
                self.write(index, out)?;
                continue;
            }
            let node = self.tree.nodes[index];
            self.write_label(node, out)?;
            let operand_names = match node {
                Node::Call { function, .. } => function.operand_names(node.operand_count()).unwrap_or_default(),
                _ => &[],
            };
            for (from_end, operand) in self.tree.operands_reversed(index).enumerate() {
                pending.push((operand, depth + 1, from_end > 0, operand_names.iter().rev().nth(from_end).copied()));
            }
        }
        Ok(())
    }
}
