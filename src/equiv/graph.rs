//! A hash-consed graph of terms, each with its bounds. Operands precede the terms that use them.
//!
//! A term that can fail has an arbitrary value where it fails, and its bounds hold only elsewhere. Errors are tracked
//! apart from values, so that rewrites may drop any operand.

use foldhash::fast::RandomState;
use indexmap::IndexMap;
use smallvec::SmallVec;

use crate::expr::{Bounds, EvalErrorKind, Node};
use crate::target::Gpu;

pub(super) type TermId = usize;
pub(super) type TermIds = SmallVec<[TermId; 3]>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Op {
    Constant(i64),
    /// An index into the variables of the query.
    Variable(usize),
    /// An unknown address, identified by a serial number.
    Address(usize),
    /// `constant` plus each operand times its coefficient, wrapping. The operands are distinct and sorted.
    Sum {
        constant: i64,
        coefficients: SmallVec<[i64; 3]>,
    },
    /// An operator or a call.
    Apply(Node),
    /// Fails at every point.
    Failure(EvalErrorKind),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Term {
    pub op: Op,
    pub operands: TermIds,
}

#[derive(Clone, Debug)]
pub(super) struct Graph {
    terms: IndexMap<Term, Bounds, RandomState>,
    pub gpu: Option<&'static Gpu>,
}

impl Graph {
    pub fn new(gpu: Option<&'static Gpu>, capacity: usize) -> Graph {
        Graph { terms: IndexMap::with_capacity_and_hasher(capacity, RandomState::default()), gpu }
    }

    pub fn len(&self) -> usize {
        self.terms.len()
    }

    #[inline]
    pub fn get_term(&self, id: TermId) -> &Term {
        self.terms.get_index(id).expect("ids come from `intern`, and no term is removed").0
    }

    pub fn get_bounds(&self, id: TermId) -> &Bounds {
        &self.terms[id]
    }

    pub fn get_constant(&self, id: TermId) -> Option<i64> {
        if let Op::Constant(value) = self.get_term(id).op { Some(value) } else { None }
    }

    pub fn intern(&mut self, op: Op, operands: &[TermId], bounds: Bounds) -> TermId {
        let entry = self.terms.entry(Term { op, operands: operands.into() });
        let id = entry.index();
        entry.or_insert(bounds);
        id
    }

    pub fn add_constant(&mut self, value: i64) -> TermId {
        self.intern(Op::Constant(value), &[], Bounds::from_constant(value))
    }

    /// Interns a term that cannot fail, or a constant if `bounds` allow one value only.
    pub fn add_folded(&mut self, op: Op, operands: &[TermId], bounds: Bounds) -> TermId {
        match bounds.value() {
            Some(value) => self.add_constant(value),
            None => self.intern(op, operands, bounds),
        }
    }

    pub fn add_variable(&mut self, index: usize, [min, max]: [i64; 2]) -> TermId {
        self.add_folded(Op::Variable(index), &[], Bounds::from_range(min, max))
    }

    /// The terms that `roots` depend on, themselves included, in ascending order.
    pub fn collect_reachable(&self, roots: impl IntoIterator<Item = TermId>) -> Vec<TermId> {
        let mut is_reachable = vec![false; self.len()];
        roots.into_iter().for_each(|id| is_reachable[id] = true);
        for id in (0..self.len()).rev() {
            if is_reachable[id] {
                self.get_term(id).operands.iter().for_each(|&operand| is_reachable[operand] = true);
            }
        }
        Vec::from_iter((0..self.len()).filter(|&id| is_reachable[id]))
    }
}

/// Evaluates a list of terms at many points.
pub(super) struct PointEvaluator<'g> {
    terms: Vec<(TermId, &'g Term)>,
    gpu: Option<&'static Gpu>,
    /// Indexed by [`TermId`].
    pub values: Vec<i64>,
    /// Indexed by [`TermId`].
    pub errors: Vec<Option<EvalErrorKind>>,
    operand_values: Vec<i64>,
}

impl<'g> PointEvaluator<'g> {
    /// `ids` must be ascending, and include their operands.
    pub fn new(graph: &'g Graph, ids: &[TermId]) -> PointEvaluator<'g> {
        let (mut values, mut terms) = (vec![0; graph.len()], Vec::with_capacity(ids.len()));
        for &id in ids {
            match graph.get_constant(id) {
                Some(value) => values[id] = value,
                None => terms.push((id, graph.get_term(id))),
            }
        }
        PointEvaluator { terms, gpu: graph.gpu, values, errors: vec![None; graph.len()], operand_values: Vec::new() }
    }

    /// Updates `values` and `errors` for `point`, which has a value for each variable.
    #[inline]
    pub fn evaluate(&mut self, point: &[i64]) {
        for &(id, Term { op, operands }) in &self.terms {
            let values = &self.values;
            let result = match (op, &operands[..]) {
                (&Op::Variable(index), _) => Ok(point[index]),
                (Op::Sum { constant, coefficients }, operands) => {
                    let products =
                        operands.iter().zip(coefficients).map(|(&id, &factor)| values[id].wrapping_mul(factor));
                    Ok(products.fold(*constant, i64::wrapping_add))
                }
                (Op::Apply(Node::Binary(op, _)), &[left, right]) => op.apply(values[left], values[right]),
                (Op::Apply(node), &[left, right]) => {
                    node.apply(&[values[left], values[right]], self.gpu).map(Option::unwrap_or_default)
                }
                (Op::Apply(node), operands) => {
                    self.operand_values.clear();
                    self.operand_values.extend(operands.iter().map(|&id| values[id]));
                    node.apply(&self.operand_values, self.gpu).map(Option::unwrap_or_default)
                }
                (&Op::Failure(error), _) => Err(error),
                (Op::Constant(_) | Op::Address(_), _) => continue,
            };
            (self.values[id], self.errors[id]) = (result.unwrap_or(0), result.err());
        }
    }
}
