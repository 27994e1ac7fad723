//! Adds operations to a [`Graph`] in canonical form, so that more equal values become one term.
//!
//! Each rule preserves the value at every point within the bounds of the operands.

use smallvec::SmallVec;

use super::graph::{Graph, Op, TermId, TermIds};
use crate::expr::{BinaryOp, Bounds, EvalErrorKind, Function, Node, Offset, UnaryOp, remove_redundant_operands};

/// A sum, `max`, `min` or `or` with more operands is not copied into its parent, so that a chain takes linear time.
const MAX_FLATTENED_OPERANDS: usize = 64;

/// The result of adding an operation.
#[derive(Clone, Copy)]
pub(super) struct Applied {
    pub value: TermId,
    /// The term whose error is that of the operation; `None` if the operation cannot fail.
    pub check: Option<TermId>,
}

fn make_binary(op: BinaryOp) -> Node {
    Node::Binary(op, Offset::default())
}

impl Graph {
    /// `node` must be a number, an operator or a call. A call must not require a missing GPU.
    pub fn apply(&mut self, node: Node, operands: &[TermId]) -> Applied {
        let constants: Option<SmallVec<[i64; 9]>> = operands.iter().map(|&id| self.get_constant(id)).collect();
        if let Some(constants) = constants {
            return match node.apply(&constants, self.gpu) {
                Ok(value) => Applied { value: self.add_constant(value.unwrap_or_default()), check: None },
                Err(error) => self.add_failure(error),
            };
        }
        let mut operands = TermIds::from(operands);
        let may_fail = match (node, &operands[..]) {
            (Node::Binary(BinaryOp::Divide | BinaryOp::Remainder, _), &[_, divisor])
            | (Node::Call { function: Function::AlignTo, .. }, &[_, divisor]) => {
                if let (Some(0), Err(error)) = (self.get_constant(divisor), node.apply(&[0, 0], None)) {
                    return self.add_failure(error);
                }
                self.get_bounds(divisor).may_be_zero()
            }
            (Node::Call { function: Function::Occupancy, .. }, _) => !self.fold_register_counts(&mut operands),
            _ => false,
        };
        if !may_fail {
            return Applied { value: self.add_infallible(node, operands), check: None };
        }
        let bounds = self.compute_bounds(node, &operands);
        let check = self.intern(Op::Apply(node), &operands, bounds);
        Applied { value: bounds.value().map_or(check, |value| self.add_constant(value)), check: Some(check) }
    }

    pub fn add_failure(&mut self, error: EvalErrorKind) -> Applied {
        Applied { value: self.add_constant(0), check: Some(self.intern(Op::Failure(error), &[], Bounds::ANY)) }
    }

    fn compute_bounds(&self, node: Node, operands: &[TermId]) -> Bounds {
        let bounds: SmallVec<[Bounds; 3]> = operands.iter().map(|&id| *self.get_bounds(id)).collect();
        Bounds::apply_node(node, &bounds, self.gpu).unwrap_or(Bounds::ANY)
    }

    /// Replaces each register count of `occupancy` by a constant if it imposes the same limit over its whole range.
    /// Returns true if the call cannot fail.
    fn fold_register_counts(&mut self, operands: &mut [TermId]) -> bool {
        let first_count = operands.len() - 2;
        let get_small = |&id: &TermId| self.get_constant(id).filter(|_| self.get_bounds(id).is_small());
        let Some(constants) = operands[..first_count].iter().map(get_small).collect::<Option<SmallVec<[i64; 9]>>>()
        else {
            return false;
        };
        let mut is_infallible = true;
        for index in first_count..operands.len() {
            let count = *self.get_bounds(operands[index]);
            // The limit is monotonic in a small count, and fails for all nonzero counts or for none.
            let [at_min, at_max] = [count.min, count.max].map(|value| {
                let mut values = constants.clone();
                values.extend([0, 0]);
                values[index] = value;
                Function::Occupancy.apply(&values, None).ok().filter(|_| count.is_small())
            });
            is_infallible &= at_max.is_some();
            if at_max.is_some() && at_min == at_max {
                operands[index] = self.add_constant(count.min);
            }
        }
        is_infallible
    }

    fn add_infallible(&mut self, node: Node, mut operands: TermIds) -> TermId {
        use BinaryOp::{And, Equal, LogicalAnd, LogicalOr, Multiply, NotEqual, Xor};
        if let Some(rewritten) = self.rewrite(node, &operands) {
            return rewritten;
        }
        if let Node::Binary(And | Equal | LogicalAnd | LogicalOr | Multiply | NotEqual | Xor, _) = node {
            operands.sort_unstable();
        }
        let bounds = self.compute_bounds(node, &operands);
        self.add_folded(Op::Apply(node), &operands, bounds)
    }

    fn rewrite(&mut self, node: Node, operands: &[TermId]) -> Option<TermId> {
        Some(match (node, operands) {
            (Node::Unary(UnaryOp::Plus), &[operand]) => operand,
            (Node::Unary(UnaryOp::Minus), &[operand]) => self.add_sum(0, [(operand, -1)]),
            (Node::Unary(UnaryOp::Not), &[operand]) => self.add_sum(-1, [(operand, -1)]),
            (Node::Binary(op, _), &[left, right]) => self.rewrite_binary(op, left, right)?,
            (Node::Call { function, .. }, _) if function.is_variadic() => self.add_variadic(function, operands),
            (Node::Call { function: Function::TotalNumVgprs, .. }, &[agprs, vgprs]) => {
                (self.get_constant(agprs) == Some(0)).then_some(vgprs)?
            }
            (Node::Call { function: Function::AlignTo, .. }, &[value, alignment]) => {
                let step = self.get_constant(alignment).filter(|&step| step > 0 && self.get_bounds(value).min >= 0)?;
                self.get_bounds(value).max.checked_add(step)?;
                let rounded = self.add_sum(step - 1, [(value, 1)]);
                self.round_down(rounded, step)
            }
            _ => return None,
        })
    }

    fn rewrite_binary(&mut self, op: BinaryOp, left: TermId, right: TermId) -> Option<TermId> {
        let (left_bounds, right_bounds) = (*self.get_bounds(left), *self.get_bounds(right));
        Some(match (op, self.get_constant(left), self.get_constant(right)) {
            _ if let Some(value) = op.apply_to_equal_operands().filter(|_| left == right) => self.add_constant(value),
            (BinaryOp::Add, ..) => self.add_sum(0, [(left, 1), (right, 1)]),
            (BinaryOp::Subtract, ..) => self.add_sum(0, [(left, 1), (right, -1)]),
            (BinaryOp::Multiply, Some(factor), _) => self.add_sum(0, [(right, factor)]),
            (BinaryOp::Multiply | BinaryOp::ShiftLeft, _, Some(operand)) => {
                self.add_sum(0, [(left, op.apply(1, operand).ok()?)])
            }
            (BinaryOp::ShiftRight | BinaryOp::Xor, _, Some(0)) | (BinaryOp::Divide, _, Some(1)) => left,
            (BinaryOp::Xor, Some(0), _) => right,
            (BinaryOp::ShiftRight, _, Some(count @ 1..63)) if left_bounds.min >= 0 => {
                self.add_quotient(left, 1 << count)
            }
            (BinaryOp::Divide, _, Some(divisor)) => {
                self.cancel_factor(left, divisor).or_else(|| self.extract_quotient(left, divisor))?
            }
            (BinaryOp::Remainder, _, Some(divisor @ 1..)) if left_bounds.min >= 0 && divisor.count_ones() == 1 => {
                let mask = self.add_constant(divisor - 1);
                self.apply(make_binary(BinaryOp::And), &[left, mask]).value
            }
            (BinaryOp::Or, ..) => self.add_variadic(Function::Or, &[left, right]),
            (BinaryOp::And, ..) if left == right || left_bounds.is_bit_subset_of(&right_bounds) => left,
            (BinaryOp::And, ..) if right_bounds.is_bit_subset_of(&left_bounds) => right,
            (BinaryOp::And, _, Some(mask @ -0xffff_ffff..0)) if left_bounds.min >= 0 && (-mask).count_ones() == 1 => {
                self.round_down(left, -mask)
            }
            (BinaryOp::And, _, Some(_)) => self.remove_masked_operands(left, right)?,
            (BinaryOp::Greater, ..) => self.apply(make_binary(BinaryOp::Less), &[right, left]).value,
            (BinaryOp::GreaterEqual, ..) => self.apply(make_binary(BinaryOp::LessEqual), &[right, left]).value,
            _ => return None,
        })
    }

    /// `divisor` must not be 0.
    fn add_quotient(&mut self, dividend: TermId, divisor: i64) -> TermId {
        let divisor = self.add_constant(divisor);
        self.apply(make_binary(BinaryOp::Divide), &[dividend, divisor]).value
    }

    /// Adds `value/step*step`.
    fn round_down(&mut self, value: TermId, step: i64) -> TermId {
        let quotient = self.add_quotient(value, step);
        self.add_sum(0, [(quotient, step)])
    }

    /// Rewrites `(x+constant)/divisor` so that the constant is in `0..divisor`, if both dividends are non-negative.
    fn extract_quotient(&mut self, dividend: TermId, divisor: i64) -> Option<TermId> {
        let Op::Sum { constant, .. } = self.get_term(dividend).op else { return None };
        let quotient = constant.checked_div_euclid(divisor).filter(|&quotient| divisor > 0 && quotient != 0)?;
        let (offset, bounds) = (quotient.checked_mul(-divisor)?, self.get_bounds(dividend));
        let is_exact =
            bounds.min >= 0 && bounds.min.checked_add(offset)? >= 0 && bounds.max.checked_add(offset).is_some();
        is_exact.then(|| {
            let reduced = self.add_sum(offset, [(dividend, 1)]);
            let reduced_quotient = self.add_quotient(reduced, divisor);
            self.add_sum(quotient, [(reduced_quotient, 1)])
        })
    }

    /// Rewrites `or(a, b)&mask` to `a&mask` if `mask` clears all bits of `b`, as in a field of a packed register.
    fn remove_masked_operands(&mut self, value: TermId, mask: TermId) -> Option<TermId> {
        let term = self.get_term(value);
        let Op::Apply(Node::Call { function: Function::Or, .. }) = term.op else { return None };
        let and = make_binary(BinaryOp::And);
        let is_visible = |&id: &TermId| self.compute_bounds(and, &[id, mask]).value() != Some(0);
        let visible: TermIds = term.operands.iter().copied().filter(is_visible).collect();
        (1..term.operands.len()).contains(&visible.len()).then(|| {
            let merged = self.add_variadic(Function::Or, &visible);
            let operands = [merged.min(mask), merged.max(mask)];
            self.add_folded(Op::Apply(and), &operands, self.compute_bounds(and, &operands))
        })
    }

    /// Returns `x` if `dividend` is `x*divisor`, and that product does not wrap.
    fn cancel_factor(&self, dividend: TermId, divisor: i64) -> Option<TermId> {
        let term = self.get_term(dividend);
        let (Op::Sum { constant: 0, coefficients }, &[operand]) = (&term.op, &term.operands[..]) else { return None };
        let bounds = self.get_bounds(operand);
        let is_exact = bounds.min.checked_mul(divisor).and(bounds.max.checked_mul(divisor)).is_some();
        (coefficients[0] == divisor && is_exact).then_some(operand)
    }

    /// Adds `constant` plus each term of `products` times its factor. Wrapping arithmetic is a ring, so this is exact.
    pub fn add_sum(&mut self, mut constant: i64, products: impl IntoIterator<Item = (TermId, i64)>) -> TermId {
        let mut flattened = SmallVec::<[(TermId, i64); 4]>::new();
        for (id, factor) in products {
            let term = self.get_term(id);
            match &term.op {
                Op::Constant(value) => constant = constant.wrapping_add(value.wrapping_mul(factor)),
                Op::Sum { constant: inner, coefficients } if coefficients.len() <= MAX_FLATTENED_OPERANDS => {
                    constant = constant.wrapping_add(inner.wrapping_mul(factor));
                    let scaled = coefficients.iter().map(|coefficient| coefficient.wrapping_mul(factor));
                    flattened.extend(term.operands.iter().copied().zip(scaled));
                }
                _ => flattened.push((id, factor)),
            }
        }
        flattened.sort_unstable();
        let (mut operands, mut coefficients) = (TermIds::new(), SmallVec::new());
        let mut bounds = Bounds::from_constant(constant);
        for like_terms in flattened.chunk_by(|first, second| first.0 == second.0) {
            let (id, coefficient) = (like_terms[0].0, like_terms.iter().map(|item| item.1).fold(0, i64::wrapping_add));
            if coefficient != 0 {
                let product = self.get_bounds(id).apply_binary(BinaryOp::Multiply, &Bounds::from_constant(coefficient));
                bounds =
                    product.and_then(|product| bounds.apply_binary(BinaryOp::Add, &product)).unwrap_or(Bounds::ANY);
                operands.push(id);
                coefficients.push(coefficient);
            }
        }
        match (constant, &operands[..], &coefficients[..]) {
            (0, &[only], [1]) => only,
            _ => self.add_folded(Op::Sum { constant, coefficients }, &operands, bounds),
        }
    }

    /// Flattens, sorts and deduplicates the operands of `max`, `min` or `or`, and drops those that have no effect.
    fn add_variadic(&mut self, function: Function, operands: &[TermId]) -> TermId {
        let (mut flattened, mut constants) = (TermIds::new(), SmallVec::<[i64; 4]>::new());
        for id in operands {
            let term = self.get_term(*id);
            let is_nested = matches!(term.op, Op::Apply(Node::Call { function: inner, .. }) if inner == function)
                && term.operands.len() <= MAX_FLATTENED_OPERANDS;
            for &id in if is_nested { &term.operands } else { std::slice::from_ref(id) } {
                match self.get_constant(id) {
                    Some(value) => constants.push(value),
                    None => flattened.push(id),
                }
            }
        }
        if let Some(merged) = function.apply(&constants, None).ok().flatten().filter(|_| !constants.is_empty()) {
            flattened.push(self.add_constant(merged));
        }
        flattened.sort_unstable();
        flattened.dedup();
        remove_redundant_operands(function, &mut flattened, |id| self.get_bounds(id));
        if let [only] = flattened[..] {
            return only;
        }
        let node = Node::Call { function, operands: flattened.len() as u32, at: Offset::default() };
        let bounds = self.compute_bounds(node, &flattened);
        self.add_folded(Op::Apply(node), &flattened, bounds)
    }
}
