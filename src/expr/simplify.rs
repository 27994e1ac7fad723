//! Value-preserving simplification of partially known expressions.
//!
//! A bottom-up pass folds subtrees with constant bounds, removes identities, and hash-conses subtrees. A top-down pass
//! then flattens `max`, `min` and `or`; doing that bottom-up would copy an operand list at each level.

use foldhash::{HashSet, HashSetExt, fast::RandomState};
use indexmap::IndexMap;
use smallvec::{Array, SmallVec, smallvec};

use super::EvalError;
use super::bounds::Bounds;
use super::evaluate::Evaluator;
use super::functions::Function;
use super::node::{Node, Offset, SymbolId};
use super::operators::{BinaryOp, UnaryOp};
use crate::target::Gpu;

/// Initial node capacity. Compiler-generated formulas have fewer nodes.
const INITIAL_NODE_CAPACITY: usize = 64;

type TermId = usize;
type SmallList<T> = SmallVec<[T; 8]>;

/// A subtree: its root and the ids of its operands.
#[derive(PartialEq, Eq, Hash)]
struct Term {
    node: Node,
    operands: SmallVec<[TermId; 3]>,
}

struct TermInterner<'g>(IndexMap<Term, Bounds, RandomState>, Option<&'g Gpu>);

/// Returns the simplified `nodes` and the bounds of their root.
pub(crate) fn simplify(
    nodes: &[Node],
    gpu: Option<&Gpu>,
    get_bounds: impl FnMut(SymbolId) -> Bounds,
) -> Result<(Vec<Node>, Bounds), EvalError> {
    let capacity = nodes.len().min(INITIAL_NODE_CAPACITY);
    let mut terms = TermInterner(IndexMap::with_capacity_and_hasher(capacity, RandomState::default()), gpu);
    let mut stack = Vec::with_capacity(capacity);
    let bounds = Evaluator::default().compute_bounds(nodes, gpu, get_bounds, |node, bounds| {
        let first = stack.len() - node.operand_count();
        let term = terms.simplify_node(node, &stack[first..], bounds);
        stack.truncate(first);
        stack.push(term);
    })?;
    Ok((terms.emit(stack), bounds))
}

impl TermInterner<'_> {
    fn intern(&mut self, node: Node, operands: &[TermId], bounds: &Bounds) -> TermId {
        let entry = self.0.entry(Term { node, operands: operands.into() });
        let id = entry.index();
        entry.or_insert(*bounds);
        id
    }

    fn intern_number(&mut self, value: i64) -> TermId {
        self.intern(Node::Number(value), &[], &Bounds::from_constant(value))
    }

    fn get_term(&self, id: TermId) -> (Node, &[TermId]) {
        let (term, _) = self.0.get_index(id).expect("ids come from `intern`, and no term is removed");
        (term.node, &term.operands)
    }

    fn bounds(&self, id: TermId) -> &Bounds {
        &self.0[id]
    }

    fn simplify_node(&mut self, node: Node, operands: &[TermId], bounds: &Bounds) -> TermId {
        if let Some(value) = bounds.value().or_else(|| self.fold_operands(node, operands)) {
            return self.intern_number(value);
        }
        if let Some(equivalent) = self.eliminate_identity(node, operands) {
            return equivalent;
        }
        // `x+3-1` is `x+2`.
        if let Some((inner, outer_offset)) = self.as_offset(node, operands)
            && let (inner_node, inner_operands) = self.get_term(inner)
            && let Some((base, inner_offset)) = self.as_offset(inner_node, inner_operands)
        {
            return match inner_offset.wrapping_add(outer_offset) {
                0 => base,
                offset => {
                    let operands = [base, self.intern_number(offset)];
                    self.intern(Node::Binary(BinaryOp::Add, Offset::default()), &operands, bounds)
                }
            };
        }
        self.intern(node, operands, bounds)
    }

    /// Folds `A == A` and similar, which bounds cannot, and the operators above them.
    fn fold_operands(&self, node: Node, operands: &[TermId]) -> Option<i64> {
        if let (Node::Binary(op, _), [left, right]) = (node, operands)
            && let Some(value) = op.apply_to_equal_operands().filter(|_| left == right)
        {
            return Some(value);
        }
        let values = operands.iter().map(|&id| self.bounds(id).value()).collect::<Option<SmallList<_>>>()?;
        node.apply(&values, self.1).ok()?
    }

    fn as_offset(&self, node: Node, operands: &[TermId]) -> Option<(TermId, i64)> {
        let (Node::Binary(op, _), &[left, right]) = (node, operands) else { return None };
        match (op, self.bounds(left).value(), self.bounds(right).value()) {
            (BinaryOp::Add, _, Some(offset)) => Some((left, offset)),
            (BinaryOp::Add, Some(offset), _) => Some((right, offset)),
            (BinaryOp::Subtract, _, Some(offset)) => Some((left, offset.wrapping_neg())),
            _ => None,
        }
    }

    /// Returns the operand that `node` is equivalent to, if `node` is an identity operation.
    fn eliminate_identity(&self, node: Node, operands: &[TermId]) -> Option<TermId> {
        use BinaryOp::{Add, And, Divide, Multiply, Or, ShiftLeft, ShiftRight, Subtract, Xor};
        match (node, operands) {
            (Node::Unary(UnaryOp::Plus), &[operand]) => Some(operand),
            (Node::Unary(UnaryOp::Minus | UnaryOp::Not), &[operand]) => match self.get_term(operand) {
                (inner, &[twice_negated]) if inner == node => Some(twice_negated),
                _ => None,
            },
            (Node::Binary(op, _), &[left, right]) => {
                let (left_bounds, right_bounds) = (self.bounds(left), self.bounds(right));
                match (op, left_bounds.value(), right_bounds.value()) {
                    (Add | Subtract | Xor | ShiftLeft | ShiftRight, _, Some(0)) | (Multiply | Divide, _, Some(1)) => {
                        Some(left)
                    }
                    (Add | Xor, Some(0), _) | (Multiply, Some(1), _) => Some(right),
                    (And | Or, ..) if left == right => Some(left),
                    (And | Or, ..) if left_bounds.is_bit_subset_of(right_bounds) => {
                        Some(if op == And { left } else { right })
                    }
                    (And | Or, ..) if right_bounds.is_bit_subset_of(left_bounds) => {
                        Some(if op == And { right } else { left })
                    }
                    _ => None,
                }
            }
            (Node::Call { function: Function::AlignTo, .. }, &[value, alignment]) => {
                (self.bounds(alignment).value() == Some(1)).then_some(value)
            }
            (Node::Call { function, .. }, &[only]) if function.is_variadic() => Some(only),
            _ => None,
        }
    }

    fn emit(mut self, root: Vec<TermId>) -> Vec<Node> {
        enum WorkItem {
            Visit(TermId),
            Emit(Node),
        }
        let mut stack: Vec<WorkItem> = Vec::with_capacity(INITIAL_NODE_CAPACITY / 2);
        stack.extend(root.into_iter().map(WorkItem::Visit));
        let mut nodes = Vec::with_capacity(self.0.len());
        while let Some(item) = stack.pop() {
            match item {
                WorkItem::Emit(node) => nodes.push(node),
                WorkItem::Visit(id) => match self.get_term(id) {
                    (Node::Call { function, at, .. }, _) if function.is_variadic() => {
                        let operands = self.flatten_operands(function, id);
                        if operands.len() > 1 {
                            stack.push(WorkItem::Emit(Node::Call { function, operands: operands.len() as u32, at }));
                        }
                        stack.extend(operands.into_iter().rev().map(WorkItem::Visit));
                    }
                    (node, operands) => {
                        stack.push(WorkItem::Emit(node));
                        stack.extend(operands.iter().rev().copied().map(WorkItem::Visit));
                    }
                },
            }
        }
        nodes
    }

    /// Collects the distinct operands of `call` and of nested calls of `function`. Merges constants at the position of
    /// the first, and removes operands that cannot affect the result.
    fn flatten_operands(&mut self, function: Function, call: TermId) -> SmallList<TermId> {
        let (mut operands, mut constants, mut constant_index) = (SmallList::new(), SmallList::new(), None);
        let (mut pending, mut visited): (SmallList<_>, _) = (smallvec![call], HashSet::with_capacity(7));
        while let Some(id) = pending.pop() {
            match self.get_term(id) {
                _ if !visited.insert(id) => {}
                (Node::Call { function: inner, .. }, nested) if inner == function => {
                    pending.extend(nested.iter().rev().copied())
                }
                (Node::Number(constant), _) => {
                    constants.push(constant);
                    constant_index.get_or_insert(operands.len());
                }
                _ => operands.push(id),
            }
        }
        if let (Some(index), Ok(Some(merged))) = (constant_index, function.apply(&constants, None)) {
            operands.insert(index, self.intern_number(merged));
        }
        remove_redundant_operands(function, &mut operands, |id| self.bounds(id));
        operands
    }
}

/// Removes the `operands` of `max`, `min` or `or` that cannot affect the result, given the bounds of a dominant one.
pub(crate) fn remove_redundant_operands<'b>(
    function: Function,
    operands: &mut SmallVec<impl Array<Item = TermId>>,
    get_bounds: impl Fn(TermId) -> &'b Bounds,
) {
    let bounds = |id: &TermId| get_bounds(*id);
    let dominant = match function {
        Function::Max => operands.iter().max_by_key(|id| (bounds(id).min, bounds(id).max)),
        Function::Min => operands.iter().min_by_key(|id| (bounds(id).max, bounds(id).min)),
        _ => operands.iter().find(|id| bounds(id).value() != Some(0)),
    };
    if let Some(&dominant) = dominant {
        let is_redundant = |operand: &Bounds| match function {
            Function::Max => operand.max <= bounds(&dominant).min,
            Function::Min => operand.min >= bounds(&dominant).max,
            _ => operand.is_bit_subset_of(bounds(&dominant)),
        };
        operands.retain(|id| *id == dominant || !is_redundant(bounds(id)));
    }
}
