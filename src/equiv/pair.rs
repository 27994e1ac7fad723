//! The two sides of a comparison in one graph, and their restriction to a part of the domain.

use foldhash::HashSet;
use smallvec::SmallVec;

use super::graph::{Graph, Op, PointEvaluator, Term, TermId, TermIds};
use super::result::Outcome;
use crate::expr::{BinaryOp, Bounds};

/// The first and last value of each variable.
pub(super) type Cell = SmallVec<[[i64; 2]; 5]>;

/// The number of values in `range`.
pub(super) fn count_values([min, max]: [i64; 2]) -> u128 {
    u128::from(max.abs_diff(min)) + 1
}

/// The number of points in `ranges`; `None` on overflow.
pub(super) fn count_points(ranges: impl IntoIterator<Item = [i64; 2]>) -> Option<u128> {
    ranges.into_iter().map(count_values).try_fold(1, u128::checked_mul)
}

/// Advances `point` through `cell` along `axes`, of which the last varies fastest. Returns false after the last point.
#[inline]
pub(super) fn advance_point(point: &mut [i64], cell: &[[i64; 2]], axes: &[usize]) -> bool {
    for &axis in axes.iter().rev() {
        let [min, max] = cell[axis];
        if point[axis] < max {
            point[axis] += 1;
            return true;
        }
        point[axis] = min;
    }
    false
}

pub(super) fn get_first_point(cell: &[[i64; 2]]) -> Vec<i64> {
    Vec::from_iter(cell.iter().map(|range| range[0]))
}

/// One expression. No operator short-circuits, so its result is the first error of `checks`, or else `value`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Side {
    pub value: TermId,
    /// The terms that can fail, in evaluation order.
    pub checks: Vec<TermId>,
}

impl Side {
    /// Removes duplicate checks, and everything that follows a certain failure.
    fn normalize(&mut self, graph: &Graph) {
        let mut seen = HashSet::default();
        self.checks.retain(|&check| seen.insert(check));
        if let Some(index) = self.checks.iter().position(|&check| matches!(graph.get_term(check).op, Op::Failure(_))) {
            self.checks.truncate(index + 1);
            self.value = self.checks[index];
        }
    }

    #[inline]
    pub fn get_outcome(&self, evaluator: &PointEvaluator<'_>) -> Outcome {
        let error = self.checks.iter().find_map(|&check| evaluator.errors[check]);
        error.map_or(Outcome::Value(evaluator.values[self.value]), |error| Outcome::Error { error })
    }

    /// The outcome at all points; `None` if the side may fail at some points only.
    fn get_uniform_outcome(&self, graph: &Graph) -> Option<Outcome> {
        match self.checks.first().map(|&check| &graph.get_term(check).op) {
            None => Some(Outcome::from_bounds(graph.get_bounds(self.value).min, graph.get_bounds(self.value).max)),
            Some(&Op::Failure(error)) => Some(Outcome::Error { error }),
            Some(_) => None,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Pair {
    pub graph: Graph,
    pub sides: [Side; 2],
    /// The terms that the sides depend on, in ascending order.
    pub live_terms: Vec<TermId>,
}

impl Pair {
    pub fn new(graph: Graph, mut sides: [Side; 2]) -> Pair {
        sides.iter_mut().for_each(|side| side.normalize(&graph));
        let mut pair = Pair { graph, sides, live_terms: Vec::new() };
        pair.live_terms = pair.graph.collect_reachable(pair.roots());
        pair
    }

    pub fn roots(&self) -> impl Iterator<Item = TermId> {
        self.sides.iter().flat_map(|side| side.checks.iter().copied().chain([side.value]))
    }

    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        self.live_terms.iter().map(|&id| self.graph.get_term(id))
    }

    /// The steps that one evaluation takes.
    pub fn count_steps(&self) -> u64 {
        let operations = self.terms().filter(|term| !matches!(term.op, Op::Constant(_)));
        operations.map(|term| term.operands.len().div_ceil(2).max(1) as u64).sum::<u64>().max(1)
    }

    pub fn is_structurally_equal(&self) -> bool {
        self.sides[0] == self.sides[1]
    }

    /// Returns the outcomes of both sides if structure and bounds prove that they differ at every point.
    pub fn prove_difference(&mut self) -> Option<[Outcome; 2]> {
        let ([left, right], graph) = (&self.sides, &mut self.graph);
        let outcomes = [left.get_uniform_outcome(graph)?, right.get_uniform_outcome(graph)?];
        if outcomes.iter().any(|outcome| outcome.to_bounds().is_err()) {
            return (outcomes[0] != outcomes[1]).then_some(outcomes);
        }
        let equality = graph.get_bounds(left.value).apply_binary(BinaryOp::Equal, graph.get_bounds(right.value));
        let difference = graph.add_sum(0, [(left.value, 1), (right.value, -1)]);
        (equality == Ok(Bounds::from_constant(0)) || !graph.get_bounds(difference).may_be_zero()).then_some(outcomes)
    }

    pub fn evaluate(&self, point: &[i64]) -> [Outcome; 2] {
        let mut evaluator = PointEvaluator::new(&self.graph, &self.live_terms);
        evaluator.evaluate(point);
        self.sides.each_ref().map(|side| side.get_outcome(&evaluator))
    }

    /// Rebuilds the pair for the ranges in `cell`. A term for which `get_variable` is `Some` becomes that variable.
    pub fn restrict(&self, cell: &[[i64; 2]], get_variable: impl Fn(TermId) -> Option<usize>) -> Pair {
        let mut graph = Graph::new(self.graph.gpu, self.live_terms.len() + 4);
        let (mut values, mut checks) = (vec![0; self.graph.len()], vec![None; self.graph.len()]);
        for &id in &self.live_terms {
            let Term { op, operands } = self.graph.get_term(id);
            let operands = operands.iter().map(|&operand| values[operand]);
            values[id] = match (op, get_variable(id)) {
                (_, Some(index)) | (&Op::Variable(index), _) => graph.add_variable(index, cell[index]),
                (Op::Constant(_) | Op::Address(_), _) => graph.intern(op.clone(), &[], *self.graph.get_bounds(id)),
                (Op::Sum { constant, coefficients }, _) => {
                    graph.add_sum(*constant, operands.zip(coefficients.iter().copied()))
                }
                (&Op::Apply(node), _) => {
                    let applied = graph.apply(node, &TermIds::from_iter(operands));
                    checks[id] = applied.check;
                    applied.value
                }
                (&Op::Failure(error), _) => {
                    let applied = graph.add_failure(error);
                    checks[id] = applied.check;
                    applied.value
                }
            };
        }
        let sides = self.sides.each_ref().map(|side| Side {
            value: values[side.value],
            checks: side.checks.iter().filter_map(|&check| checks[check]).collect(),
        });
        Pair::new(graph, sides)
    }
}
