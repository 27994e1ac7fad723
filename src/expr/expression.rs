//! An expression that owns its nodes and names, and the bindings to evaluate it with.

use std::cell::RefCell;
use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::IndexSet;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::node::{Node, Offset, SymbolId, Tree};
use super::parse::{Parser, Scope, expect_end};
use super::print::Printer;
use super::{Bounds, EvalError, Evaluator, Function, ParseError, Reason, Style, Unknown, Value, simplify};
use crate::target::Gpu;
use crate::text::text_of;

/// A parsed expression. It prints as LLVM does, and can be evaluated any number of times.
///
/// ```
/// use mcexpr::{Bindings, Expr};
///
/// let expr: Expr = "max( 0x20, f.num_vgpr ) + 1".parse()?;
/// assert_eq!(expr.to_string(), "max(32, f.num_vgpr)+1");
/// assert_eq!(expr.evaluate(&Bindings::new().with("f.num_vgpr", 40))?.known(), Some(41));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Expr {
    /// Never empty. Symbols index `names`, which is in order of first use.
    nodes: Vec<Node>,
    names: Vec<Box<[u8]>>,
}

#[derive(Default)]
struct NameSet(IndexSet<Box<[u8]>, RandomState>);

impl Scope for NameSet {
    fn intern_symbol(&mut self, name: &[u8]) -> SymbolId {
        SymbolId(self.0.get_index_of(name).unwrap_or_else(|| self.0.insert_full(name.into()).0) as u32)
    }
}

impl Expr {
    /// Parses one expression, which a comment may follow. Use [`str::parse`] for a string.
    ///
    /// ```
    /// use mcexpr::{Expr, expr::ParseErrorKind};
    ///
    /// let error = Expr::parse(b"max(1, 2").unwrap_err();
    /// assert_eq!((error.kind, error.span), (ParseErrorKind::Unclosed(')'), 0..3));
    /// ```
    pub fn parse(text: &[u8]) -> Result<Expr, ParseError> {
        Expr::parse_from(text.trim_ascii_end(), 0)
    }

    /// Parses `line[start..]`. Error offsets are relative to the start of `line`.
    pub(crate) fn parse_from(line: &[u8], start: usize) -> Result<Expr, ParseError> {
        let parsed = Expr::parse_prefix(line, start);
        parsed.and_then(|(expr, end)| expect_end(line, end).map(|()| expr)).map_err(|error| *error)
    }

    /// Parses the expression that starts at `line[start..]`, and returns it with its end offset.
    #[inline]
    pub(crate) fn parse_prefix(line: &[u8], start: usize) -> Result<(Expr, usize), Box<ParseError>> {
        let (mut nodes, mut names) = (Vec::with_capacity(line.len().min(256) / 3), NameSet::default());
        let end = Parser::default().parse(line, start, &mut nodes, &mut names)?;
        Ok((Expr { nodes, names: names.0.into_iter().collect() }, end))
    }

    pub(crate) fn is_literal(&self) -> bool {
        Node::is_literal(&self.nodes)
    }

    /// Copies `nodes`, looking up each symbol with `get_name`.
    pub(crate) fn from_nodes<N: AsRef<[u8]>>(nodes: &[Node], get_name: impl Fn(SymbolId) -> N) -> Expr {
        let mut names = NameSet::default();
        let nodes =
            nodes.iter().map(|node| node.map_symbol(|symbol| names.intern_symbol(get_name(symbol).as_ref()))).collect();
        Expr { nodes, names: names.0.into_iter().collect() }
    }

    /// Builds a call of `function`, which must accept `operands.len()` operands.
    pub(crate) fn from_call(function: Function, operands: &[Expr]) -> Expr {
        Expr::from_operation(Node::Call { function, operands: operands.len() as u32, at: Offset::default() }, operands)
    }

    /// Builds `operation`, whose operand count must be `operands.len()`.
    pub(crate) fn from_operation(operation: Node, operands: &[Expr]) -> Expr {
        let (mut nodes, mut names) = (Vec::new(), NameSet::default());
        for operand in operands {
            nodes.extend(operand.intern_nodes(&mut names));
        }
        nodes.push(operation);
        Expr { nodes, names: names.0.into_iter().collect() }
    }

    /// Appends the nodes of `operand`, if any, and then `operator`. Reuses the allocations of `self`.
    pub(super) fn append_operator(mut self, operand: Option<&Expr>, operator: Node) -> Expr {
        if let Some(operand) = operand {
            let intern_name = |name: &[u8]| {
                let index = self.names.iter().position(|existing| **existing == *name).unwrap_or(self.names.len());
                self.names.extend((index == self.names.len()).then(|| name.into()));
                SymbolId(index as u32)
            };
            let ids: Vec<SymbolId> = operand.symbol_bytes().map(intern_name).collect();
            self.nodes.extend(operand.nodes.iter().map(|node| node.map_symbol(|symbol| ids[symbol.index()])));
        }
        self.nodes.push(operator);
        self
    }

    /// Copies the expression, with the nodes in each range of `replacements` replaced. The ranges must be disjoint
    /// subtrees in ascending order.
    pub(super) fn splice(&self, replacements: impl IntoIterator<Item = (Range<usize>, Expr)>) -> Expr {
        let (mut nodes, mut names, mut copied_end) = (Vec::new(), NameSet::default(), 0);
        let end = self.nodes.len();
        for (range, replacement) in
            replacements.into_iter().map(|(range, expr)| (range, Some(expr))).chain([(end..end, None)])
        {
            let unchanged = self.nodes[copied_end..range.start].iter();
            nodes.extend(unchanged.map(|node| node.map_symbol(|symbol| names.intern_symbol(self.name(symbol)))));
            replacement.iter().for_each(|expr| nodes.extend(expr.intern_nodes(&mut names)));
            copied_end = range.end;
        }
        Expr { nodes, names: names.0.into_iter().collect() }
    }

    /// Yields the nodes with each symbol interned in `scope`.
    pub(crate) fn intern_nodes(&self, scope: &mut impl Scope) -> impl Iterator<Item = Node> {
        self.nodes.iter().map(|node| node.map_symbol(|symbol| scope.intern_symbol(self.name(symbol))))
    }

    /// Returns a copy with each name replaced by `rename(name)`, where that is `Some`.
    pub(crate) fn rename_symbols(&self, mut rename: impl FnMut(&[u8]) -> Option<Box<[u8]>>) -> Expr {
        let names: Vec<_> = self.names.iter().map(|name| rename(name).unwrap_or_else(|| name.clone())).collect();
        Expr::from_nodes(&self.nodes, |symbol| &names[symbol.index()])
    }

    pub(super) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub(super) fn name(&self, symbol: SymbolId) -> &[u8] {
        &self.names[symbol.index()]
    }

    /// The bytes of each name of [`Expr::symbols`].
    pub(crate) fn symbol_bytes(&self) -> impl Iterator<Item = &[u8]> {
        self.names.iter().map(|name| &**name)
    }

    /// The distinct symbol names in the expression, in order of first use.
    pub fn symbols(&self) -> impl Iterator<Item = std::borrow::Cow<'_, str>> {
        self.names.iter().map(|name| text_of(name))
    }

    /// Formats the expression in `style`.
    ///
    /// ```
    /// use mcexpr::{Expr, Style};
    ///
    /// let expr: Expr = "a+b-max(c, 1)".parse()?;
    /// assert_eq!(expr.styled(Style::Llvm20).to_string(), "(a+b)-(max(c, 1))");
    /// # Ok::<(), mcexpr::expr::ParseError>(())
    /// ```
    pub fn styled(&self, style: Style) -> impl fmt::Display {
        Printer { tree: Tree::new(&self.nodes), style, get_name: |symbol| self.name(symbol) }
    }

    /// Evaluates the expression with `bindings`. If it depends on an unknown, returns the residual expression.
    ///
    /// ```
    /// use mcexpr::{Bindings, Expr, Value};
    ///
    /// let expr: Expr = "max(8, a, max(b, 40))".parse()?;
    /// let Value::Unknown(left) = expr.evaluate(&Bindings::new().with("a", 64))? else { panic!() };
    /// assert_eq!((left.expr.to_string(), left.min), ("max(64, b)".to_owned(), 64));
    /// assert_eq!(left.reason.unbound, ["b"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn evaluate(&self, bindings: &Bindings) -> Result<Value, EvalError> {
        thread_local!(static EVALUATOR: RefCell<Evaluator> = RefCell::default());
        let get_value = |symbol| bindings.values.get(self.name(symbol)).copied();
        if let Some(value) =
            EVALUATOR.with_borrow_mut(|evaluator| evaluator.evaluate(&self.nodes, bindings.gpu, get_value))?
        {
            return Ok(Value::Known(value));
        }
        let (nodes, bounds) =
            simplify(&self.nodes, bindings.gpu, |symbol| get_value(symbol).map_or(Bounds::ANY, Bounds::from_constant))?;
        let get_name = |symbol| self.name(symbol);
        Ok(Expr::build_residual(&nodes, bounds, bindings.gpu, get_name, |symbols| Reason {
            unbound: symbols.iter().map(|&symbol| text_of(get_name(symbol)).into_owned()).collect(),
            ..Reason::default()
        }))
    }

    /// Converts the simplified `nodes` to a [`Value`]. `get_reason` returns why their symbols are unknown.
    pub(crate) fn build_residual<N: AsRef<[u8]>>(
        nodes: &[Node],
        bounds: Bounds,
        gpu: Option<&Gpu>,
        get_name: impl Fn(SymbolId) -> N,
        get_reason: impl FnOnce(&IndexSet<SymbolId, RandomState>) -> Reason,
    ) -> Value {
        if let [Node::Number(value)] = *nodes {
            return Value::Known(value);
        }
        let mut reason = get_reason(&nodes.iter().filter_map(|node| node.symbol()).collect());
        reason.needs_layout |= nodes.iter().any(|node| node.is_address());
        reason.needs_gpu |= gpu.is_none() && nodes.iter().any(|node| node.needs_gpu());
        let expr = Expr::from_nodes(nodes, get_name);
        Value::Unknown(Box::new(Unknown { expr, reason, min: bounds.min, max: bounds.max }))
    }
}

impl From<i64> for Expr {
    fn from(number: i64) -> Expr {
        Expr { nodes: vec![Node::Number(number)], names: Vec::new() }
    }
}

impl FromStr for Expr {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Expr, ParseError> {
        Expr::parse(text.as_bytes())
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.styled(Style::default()).fmt(f)
    }
}

/// Serializes as the printed text.
impl Serialize for Expr {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Parses the printed text. A negative number becomes a negation, which has the same value.
impl<'de> Deserialize<'de> for Expr {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Expr, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

impl fmt::Debug for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Expr({self})")
    }
}

/// Symbol values, and the GPU that `extrasgprs`, `totalnumvgprs` and `instprefsize` depend on.
///
/// ```
/// use mcexpr::{Bindings, Expr, target::Gpu};
///
/// let expr: Expr = "totalnumvgprs(8, v)".parse()?;
/// let mut bindings = Bindings::new().on(Gpu::named("gfx90a")?);
/// for (vgprs, total) in [(4, 12), (5, 16)] {
///     bindings.set("v", vgprs);
///     assert_eq!(expr.evaluate(&bindings)?.known(), Some(total));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Bindings {
    values: HashMap<Box<[u8]>, i64>,
    gpu: Option<&'static Gpu>,
}

impl Bindings {
    /// Creates bindings with no symbols and no GPU.
    pub fn new() -> Bindings {
        Bindings::default()
    }

    /// Sets the GPU.
    #[must_use]
    pub fn on(self, gpu: &'static Gpu) -> Bindings {
        Bindings { gpu: Some(gpu), ..self }
    }

    /// Adds a binding of `name` to `value`.
    #[must_use]
    pub fn with(mut self, name: &str, value: i64) -> Bindings {
        self.set(name, value);
        self
    }

    pub(crate) fn gpu(&self) -> Option<&'static Gpu> {
        self.gpu
    }

    pub(crate) fn get_value(&self, name: &[u8]) -> Option<i64> {
        self.values.get(name).copied()
    }

    /// Binds `name`, or changes its value.
    pub fn set(&mut self, name: &str, value: i64) {
        match self.values.get_mut(name.as_bytes()) {
            Some(slot) => *slot = value,
            None => drop(self.values.insert(name.as_bytes().into(), value)),
        }
    }
}
