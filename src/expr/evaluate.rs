//! Evaluation: one forward pass over postfix nodes, on numbers or on bounds.

use super::bounds::Bounds;
use super::node::{Node, Offset, SymbolId};
use super::{EvalError, EvalErrorKind};
use crate::target::Gpu;

/// Reuses the operand stacks between evaluations, to avoid allocation.
#[derive(Clone, Debug, Default)]
pub(crate) struct Evaluator {
    value_stack: Vec<i64>,
    bounds_stack: Vec<Bounds>,
}

pub(super) fn attach_offset(offset: Offset) -> impl Fn(EvalErrorKind) -> EvalError {
    move |kind| EvalError { kind, offset: offset.0 as usize }
}

impl Evaluator {
    /// Evaluates `nodes`; returns `None` at the first unknown symbol, address or GPU.
    #[inline(always)]
    pub fn evaluate(
        &mut self,
        nodes: &[Node],
        gpu: Option<&Gpu>,
        mut get_value: impl FnMut(SymbolId) -> Option<i64>,
    ) -> Result<Option<i64>, EvalError> {
        let (top, rest) = match *nodes {
            [Node::Number(number), ref rest @ ..] => (number, rest),
            [Node::Symbol(symbol), ref rest @ ..] if let Some(value) = get_value(symbol) => (value, rest),
            _ => return Ok(None),
        };
        if rest.is_empty() { Ok(Some(top)) } else { self.evaluate_rest(top, rest, gpu, get_value) }
    }

    /// Evaluates `rest` with `top` as the initial stack.
    #[inline(never)]
    fn evaluate_rest(
        &mut self,
        mut top: i64,
        mut rest: &[Node],
        gpu: Option<&Gpu>,
        mut get_value: impl FnMut(SymbolId) -> Option<i64>,
    ) -> Result<Option<i64>, EvalError> {
        // The top of the stack stays in a local, and a leaf followed by a binary operator bypasses the stack, which
        // avoids most memory accesses.
        let stack = &mut self.value_stack;
        stack.clear();
        while let [node, after @ ..] = rest {
            rest = after;
            let leaf = match *node {
                Node::Number(number) => number,
                Node::Symbol(symbol) if let Some(value) = get_value(symbol) => value,
                Node::Unary(op) => {
                    top = op.apply(top);
                    continue;
                }
                Node::Binary(op, at) if let Some(left) = stack.pop() => {
                    top = op.apply(left, top).map_err(attach_offset(at))?;
                    continue;
                }
                Node::Call { function, operands, at } => {
                    stack.push(top);
                    let first = stack.len() - operands as usize;
                    let Some(value) = function.apply(&stack[first..], gpu).map_err(attach_offset(at))? else {
                        return Ok(None);
                    };
                    stack.truncate(first);
                    top = value;
                    continue;
                }
                _ => return Ok(None),
            };
            if let [Node::Binary(op, at), after @ ..] = rest {
                (top, rest) = (op.apply(top, leaf).map_err(attach_offset(*at))?, after);
            } else {
                stack.push(top);
                top = leaf;
            }
        }
        Ok(Some(top))
    }

    /// Computes the bounds of `nodes` from those of its symbols. Calls `visit` with each node and its bounds, in order.
    pub fn compute_bounds(
        &mut self,
        nodes: &[Node],
        gpu: Option<&Gpu>,
        mut get_bounds: impl FnMut(SymbolId) -> Bounds,
        mut visit: impl FnMut(Node, &Bounds),
    ) -> Result<Bounds, EvalError> {
        let stack = &mut self.bounds_stack;
        stack.clear();
        stack.reserve(16);
        for &node in nodes {
            let first = stack.len() - node.operand_count();
            let bounds = match node {
                Node::Symbol(symbol) => get_bounds(symbol).with_default_base(symbol),
                _ => Bounds::apply_node(node, &stack[first..], gpu).map_err(attach_offset(node.offset()))?,
            };
            visit(node, &bounds);
            stack.truncate(first);
            stack.push(bounds);
        }
        Ok(stack.pop().unwrap_or(Bounds::ANY))
    }

    /// Appends `nodes` to `out` with constant subtrees folded. Unlike `simplify`, this removes no unknown operand, so
    /// the result fails for exactly the same inputs as `nodes`.
    pub fn fold_constants(
        &mut self,
        nodes: &[Node],
        gpu: Option<&Gpu>,
        get_value: impl Fn(SymbolId) -> Option<i64>,
        out: &mut Vec<Node>,
    ) {
        for &node in nodes {
            let first = out.len() - node.operand_count();
            let has_known_operands = out[first..].iter().all(|operand| matches!(operand, Node::Number(_)));
            out.push(node);
            if has_known_operands && let Ok(Some(value)) = self.evaluate(&out[first..], gpu, &get_value) {
                out.truncate(first);
                out.push(Node::Number(value));
            }
        }
    }
}
