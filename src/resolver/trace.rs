//! Evaluation traces: the value of each node of an expression, and of the definitions that it uses.

use std::fmt;

use foldhash::HashMap;
use serde::Serialize;

use super::{AssignmentKind, Formula, Origin, Resolution, ResolveError, Resolver, Term};
use crate::expr::{
    Bindings, Bounds, Expr, Function, MAX_TREE_DEPTH, Name, Node, SymbolId, TreeIndent, compute_occupancy_limits,
    filter_informative_bounds,
};

/// The evaluation of some expressions, as a graph with one node for each symbol definition. It prints as trees, in
/// which only the first use of a symbol shows its definition.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Trace {
    /// For each expression, an index into `nodes`.
    pub roots: Vec<usize>,
    /// Operands precede the nodes that use them.
    pub nodes: Vec<TraceNode>,
}

/// A number, a symbol, an operator or a call, with its value.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TraceNode {
    /// The leaf, the operator or the function name, in assembly syntax.
    pub label: String,
    /// Whether the node is a symbol. Its operand is its definition, unless that is a literal or is missing.
    pub is_symbol: bool,
    /// The value, if known.
    pub value: Option<i64>,
    /// The lower bound of the value, if it is informative.
    pub min: Option<i64>,
    /// The upper bound of the value, if it is informative.
    pub max: Option<i64>,
    /// The error message, if this node or one of its operands fails.
    pub error: Option<String>,
    /// The `file:line` or the option that defines a symbol.
    pub location: Option<String>,
    /// In source order.
    pub operands: Vec<TraceOperand>,
}

/// An edge from a [`TraceNode`] to one of its operands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TraceOperand {
    /// An index into [`Trace::nodes`].
    pub node: usize,
    /// The name of the operand in the function's signature.
    pub name: Option<&'static str>,
    /// Whether the operand determines the value of a `max`, `min` or `occupancy`. True for each of several that tie.
    pub is_decisive: bool,
    /// For `initial`, `sgprs` and `vgprs` of `occupancy`: the waves that this operand alone allows.
    pub allowed_waves: Option<i64>,
}

impl Expr {
    /// Evaluates each node of the expression with `bindings`.
    ///
    /// ```
    /// use mcexpr::{Bindings, Expr};
    ///
    /// let trace = "max(a+1, 8)".parse::<Expr>()?.trace(&Bindings::new().with("a", 9));
    /// assert_eq!(trace.to_string(), "max = 10\n├─ + = 10  ← decides\n│  ├─ a = 9\n│  └─ 1\n└─ 8\n");
    /// # Ok::<(), mcexpr::expr::ParseError>(())
    /// ```
    pub fn trace(&self, bindings: &Bindings) -> Trace {
        let mut resolver = Resolver { gpu: bindings.gpu(), ..Resolver::with_formula_retention(true) };
        for (name, value) in self.symbol_bytes().filter_map(|name| Some((name, bindings.get_value(name)?))) {
            // The resolver has no label or `.equiv` symbol, so this cannot fail.
            drop(resolver.assign(name, &Formula::from_number(value), AssignmentKind::Set, Origin::default));
        }
        let term = resolver.add_expr(self);
        resolver.resolve_all();
        resolver.build_trace(&[term], |_| None)
    }
}

type NodeResult = Result<Bounds, ResolveError>;

struct TraceBuilder<'r> {
    resolver: &'r Resolver,
    nodes: Vec<TraceNode>,
    /// Parallel to `nodes`.
    results: Vec<NodeResult>,
    definition_nodes: HashMap<SymbolId, usize>,
}

impl Resolver {
    /// Traces the resolved `terms`. The resolver must retain formulas.
    pub(crate) fn build_trace(&self, terms: &[Term], format_origin: impl Fn(Origin) -> Option<String>) -> Trace {
        let mut builder = TraceBuilder {
            resolver: self,
            nodes: Vec::new(),
            results: Vec::new(),
            definition_nodes: HashMap::default(),
        };
        for id in self.collect_dependencies(terms.iter().filter_map(|term| term.definition()), |_| true) {
            let formula = self.formula(id);
            let is_named = !self.definition_name(id).is_empty();
            let root = if is_named && Node::is_literal(formula) { None } else { builder.add_formula(formula) };
            let index = root.filter(|_| !is_named).unwrap_or_else(|| builder.add_symbol(id, root));
            if is_named {
                builder.nodes[index].location = self.origin(id).and_then(&format_origin);
            }
            builder.definition_nodes.insert(id, index);
        }
        let roots = terms.iter().filter_map(|term| builder.add_formula(&[term.to_node()])).collect();
        Trace { roots, nodes: builder.nodes }
    }
}

impl TraceBuilder<'_> {
    /// Returns the index of the root; `None` if `formula` is empty.
    fn add_formula(&mut self, formula: &[Node]) -> Option<usize> {
        let mut stack = Vec::new();
        for &node in formula {
            let operands = stack.split_off(stack.len() - node.operand_count());
            stack.push(match node {
                Node::Symbol(id) if let Some(&index) = self.definition_nodes.get(&id) => index,
                // The back edge of a cycle.
                Node::Symbol(id) => self.add_symbol(id, None),
                _ => self.add_operation(node, &operands),
            });
        }
        stack.pop()
    }

    fn format_leaf(&self, node: Node) -> String {
        Expr::from_nodes(&[node], |id| self.resolver.definition_name(id)).to_string()
    }

    fn add_symbol(&mut self, id: SymbolId, definition: Option<usize>) -> usize {
        let result = match self.resolver.get_resolution(Term::Definition(id)) {
            Resolution::Known(value) => Ok(Bounds::from_constant(value)),
            Resolution::Unknown(bounds) => Ok(bounds.with_default_base(id)),
            Resolution::Failed(error) => Err(self.resolver.get_error(error)),
        };
        let (name, source_node) =
            (self.resolver.definition_name(id), self.resolver.restore_source_node(Node::Symbol(id)));
        let label = match source_node {
            Node::Symbol(_) if name.is_empty() => "?".to_owned(),
            Node::Symbol(_) => Name(&name).to_string(),
            _ => self.format_leaf(source_node),
        };
        let operands = Vec::from_iter(definition.map(|node| TraceOperand { node, ..TraceOperand::default() }));
        self.push_node(TraceNode { label, is_symbol: true, operands, ..TraceNode::default() }, result)
    }

    fn add_operation(&mut self, node: Node, indices: &[usize]) -> usize {
        let bounds = indices.iter().map(|&index| self.results[index].clone()).collect::<Result<Vec<_>, _>>();
        let result = bounds
            .and_then(|bounds| Bounds::apply_node(node, &bounds, self.resolver.gpu).map_err(ResolveError::Arithmetic));
        let mut operands = Vec::from_iter(indices.iter().map(|&node| TraceOperand { node, ..TraceOperand::default() }));
        let label = match node {
            Node::Unary(op) => op.to_string(),
            Node::Binary(op, _) => op.to_string(),
            Node::Call { function, .. } => {
                let names = function.operand_names(operands.len()).unwrap_or_default();
                operands.iter_mut().zip(names).for_each(|(operand, name)| operand.name = Some(name));
                if let Some(value) = result.as_ref().ok().and_then(Bounds::value) {
                    self.mark_decisive_operands(function, value, &mut operands);
                }
                function.to_string()
            }
            _ => self.format_leaf(node),
        };
        self.push_node(TraceNode { label, operands, ..TraceNode::default() }, result)
    }

    fn mark_decisive_operands(&self, function: Function, result: i64, operands: &mut [TraceOperand]) {
        let get_value = |operand: &TraceOperand| self.nodes[operand.node].value;
        match function {
            Function::Max | Function::Min => {
                operands.iter_mut().for_each(|operand| operand.is_decisive = get_value(operand) == Some(result))
            }
            Function::Occupancy => {
                // An unknown count is replaced by 0, which imposes no limit. The result is known regardless.
                let is_count = |operand: &TraceOperand| matches!(operand.name, Some("sgprs" | "vgprs"));
                let values = operands.iter().map(|operand| get_value(operand).or(is_count(operand).then_some(0)));
                let Some(values) = values.collect::<Option<Vec<_>>>() else { return };
                // At the hardware maximum, no lower register count would raise the result.
                operands[0].is_decisive = values[0] == result;
                for (index, waves) in compute_occupancy_limits(&values) {
                    operands[index].allowed_waves = Some(waves);
                    operands[index].is_decisive = waves == result && values[0] != result;
                }
            }
            _ => {}
        }
    }

    fn push_node(&mut self, mut node: TraceNode, result: NodeResult) -> usize {
        match &result {
            Ok(bounds) => {
                (node.value, (node.min, node.max)) = (bounds.value(), filter_informative_bounds(bounds.min, bounds.max))
            }
            Err(error) => node.error = Some(error.to_string()),
        }
        self.nodes.push(node);
        self.results.push(result);
        self.nodes.len() - 1
    }
}

/// Prints the label and the value.
impl fmt::Display for TraceNode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.label)?;
        match (&self.error, self.value, self.min, self.max) {
            (Some(error), ..) => write!(f, " = error: {error}"),
            (_, Some(_), ..) if self.operands.is_empty() && !self.is_symbol => Ok(()),
            (_, Some(value), ..) => write!(f, " = {value}"),
            (_, _, Some(min), Some(max)) => write!(f, " = ? ({min}..{max})"),
            (_, _, Some(min), None) => write!(f, " = ? (≥ {min})"),
            (_, _, None, Some(max)) => write!(f, " = ? (≤ {max})"),
            _ => f.write_str(" = ?"),
        }
    }
}

impl fmt::Display for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut is_expanded, mut indent) = (vec![false; self.nodes.len()], TreeIndent::default());
        // A subtree at the maximum depth continues as a numbered tree, so that indentation is not quadratic.
        let mut continued_count = 0;
        let mut trees = std::collections::VecDeque::new();
        for &root in &self.roots {
            trees.push_back((root, None));
            while let Some((node, number)) = trees.pop_front() {
                number.iter().try_for_each(|number| write!(f, "[{number}] "))?;
                let mut pending = vec![(TraceOperand { node, ..TraceOperand::default() }, 0, false)];
                while let Some((operand, depth, has_later_sibling)) = pending.pop() {
                    let node = &self.nodes[operand.node];
                    indent.start_line(depth, has_later_sibling, f)?;
                    operand.name.iter().try_for_each(|name| write!(f, "{name}: "))?;
                    write!(f, "{node}")?;
                    operand.allowed_waves.iter().try_for_each(|waves| write!(f, ", allows {waves}"))?;
                    f.write_str(if operand.is_decisive { "  ← decides" } else { "" })?;
                    if is_expanded[operand.node] && !node.operands.is_empty() {
                        f.write_str("  (see above)")?;
                    } else if depth == MAX_TREE_DEPTH && !node.operands.is_empty() {
                        continued_count += 1;
                        trees.push_back((operand.node, Some(continued_count)));
                        write!(f, "  (see [{continued_count}])")?;
                    } else {
                        is_expanded[operand.node] = true;
                        node.location.iter().try_for_each(|location| write!(f, "  ({location})"))?;
                        let operands = node.operands.iter().rev().enumerate();
                        pending.extend(operands.map(|(from_end, &operand)| (operand, depth + 1, from_end > 0)));
                    }
                }
                f.write_str("\n")?;
            }
        }
        Ok(())
    }
}
