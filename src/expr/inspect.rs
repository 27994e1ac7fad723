//! A read-only view of an expression's structure.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use super::node::{Node, Tree};
use super::print::Printer;
use super::{BinaryOp, Expr, Function, Style, UnaryOp};
use crate::text::text_of;

/// A subexpression of an [`Expr`]: a leaf, or an operator or call with its operands. It is cheap to clone, and prints
/// as a complete expression.
#[derive(Clone)]
pub struct Subexpr<'a> {
    expr: &'a Expr,
    /// Shared by all handles from one root, so that accessing an operand takes constant time.
    tree: Arc<Tree<'a>>,
    index: usize,
}

/// The root node of a [`Subexpr`]. Names have the same form as in [`Expr::symbols`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SubexprKind<'a> {
    /// A literal. In parsed text, `-1` is a negation of 1.
    Number(i64),
    /// A symbol's name.
    Symbol(Cow<'a, str>),
    /// A symbol with a relocation specifier, such as `f@rel32@lo`.
    Relocation {
        /// The symbol's name.
        symbol: Cow<'a, str>,
        /// The text after the first `@`, in lower case.
        specifier: &'static str,
    },
    /// `.`
    CurrentAddress,
    /// A reference such as `1f` or `1b`.
    NumberedLabel {
        /// The label number.
        number: u64,
        /// True for `1f` (the next such label), false for `1b` (the previous one).
        forward: bool,
    },
    /// An operator with one operand.
    Unary(UnaryOp),
    /// An operator with two operands.
    Binary(BinaryOp),
    /// A function with its operands.
    Call(Function),
}

impl Expr {
    /// Returns the root subexpression, in time linear in the expression size.
    ///
    /// ```
    /// use mcexpr::Expr;
    /// use mcexpr::expr::{Function, SubexprKind};
    ///
    /// let expr: Expr = "occupancy(10, 4, 256, 8, 10, 22, max(k.num_vgpr, 1))".parse()?;
    /// let call = expr.root();
    /// assert_eq!(call.kind(), SubexprKind::Call(Function::Occupancy));
    /// let vgprs = call.operands().next_back().unwrap();
    /// assert_eq!(vgprs.to_expr(), "max(k.num_vgpr, 1)".parse()?);
    /// # Ok::<(), mcexpr::expr::ParseError>(())
    /// ```
    pub fn root(&self) -> Subexpr<'_> {
        let tree = Tree::new(self.nodes());
        Subexpr { expr: self, index: tree.root(), tree: Arc::new(tree) }
    }

    /// Returns a copy in which each subexpression is replaced by `replace(subexpression)`, where that is `Some`. It
    /// visits parents before their operands, and does not enter a replaced subexpression or its replacement.
    ///
    /// ```
    /// use mcexpr::Expr;
    /// use mcexpr::expr::SubexprKind;
    ///
    /// let expr: Expr = "max(a, 4)+8".parse()?;
    /// let doubled = expr.map_nodes(|node| match node.kind() {
    ///     SubexprKind::Number(number) => Some(Expr::from(2 * number)),
    ///     _ => None,
    /// });
    /// assert_eq!(doubled.to_string(), "max(a, 8)+16");
    /// # Ok::<(), mcexpr::expr::ParseError>(())
    /// ```
    #[must_use]
    pub fn map_nodes(&self, mut replace: impl FnMut(&Subexpr<'_>) -> Option<Expr>) -> Expr {
        let mut node = self.root();
        let (mut pending, mut replacements) = (vec![node.index], Vec::new());
        while let Some(index) = pending.pop() {
            node.index = index;
            match replace(&node) {
                Some(expr) => replacements.push((index + 1 - node.tree.subtree(index).len()..index + 1, expr)),
                None => pending.extend(node.tree.operands_reversed(index)),
            }
        }
        self.splice(replacements)
    }

    /// Returns a copy with the symbol `name` replaced by `replacement`. A relocation such as `name@rel32@lo` is kept.
    ///
    /// ```
    /// use mcexpr::Expr;
    ///
    /// let expr: Expr = "a*max(a, b)".parse()?;
    /// assert_eq!(expr.substitute("a", &"b+1".parse()?).to_string(), "(b+1)*max(b+1, b)");
    /// # Ok::<(), mcexpr::expr::ParseError>(())
    /// ```
    #[must_use]
    pub fn substitute(&self, name: &str, replacement: &Expr) -> Expr {
        self.map_nodes(|node| (node.kind() == SubexprKind::Symbol(name.into())).then(|| replacement.clone()))
    }
}

impl<'a> Subexpr<'a> {
    /// The leaf, or the outermost operator or function. Parentheses are not represented.
    pub fn kind(&self) -> SubexprKind<'a> {
        let name = |symbol| text_of(self.expr.name(symbol));
        match self.tree.nodes[self.index] {
            Node::Number(number) => SubexprKind::Number(number),
            Node::Symbol(symbol) => SubexprKind::Symbol(name(symbol)),
            Node::Relocation(symbol, specifier) => {
                SubexprKind::Relocation { symbol: name(symbol), specifier: specifier.name() }
            }
            Node::CurrentAddress => SubexprKind::CurrentAddress,
            Node::NumberedLabel { number, forward } => SubexprKind::NumberedLabel { number, forward },
            Node::Unary(op) => SubexprKind::Unary(op),
            Node::Binary(op, _) => SubexprKind::Binary(op),
            Node::Call { function, .. } => SubexprKind::Call(function),
        }
    }

    /// The operands in source order; a leaf has none. Traverse with a worklist, as input can nest deeply.
    pub fn operands(&self) -> impl DoubleEndedIterator<Item = Subexpr<'a>> + ExactSizeIterator + use<'a> {
        let reversed = self.tree.operands_reversed(self.index).map(|index| Subexpr { index, ..self.clone() });
        reversed.collect::<Vec<_>>().into_iter().rev()
    }

    /// Copies the subexpression. Offsets in its evaluation errors remain relative to the original text.
    pub fn to_expr(&self) -> Expr {
        Expr::from_nodes(self.tree.subtree(self.index), |symbol| self.expr.name(symbol))
    }
}

impl fmt::Display for Subexpr<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tree = Tree::new(self.tree.subtree(self.index));
        Printer { tree, style: Style::default(), get_name: |symbol| self.expr.name(symbol) }.fmt(f)
    }
}

impl fmt::Debug for Subexpr<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Subexpr({self})")
    }
}
