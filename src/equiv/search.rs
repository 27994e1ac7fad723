//! Branch and bound over the domain, with enumeration of small cells.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::abstraction::Abstraction;
use super::graph::{Op, PointEvaluator};
use super::lowering::Query;
use super::pair::{Cell, Pair, advance_point, count_points, count_values, get_first_point};
use super::regions::{DifferingCell, RegionList};
use super::result::{Counterexample, Equivalence, Outcome, Region};

/// A cell of at most this many points is enumerated, which is then faster than splitting it.
const MAX_ENUMERATED_POINTS: u128 = 256;
/// The cost of rebuilding a term with its bounds, relative to evaluating it at a point.
const STEPS_PER_REBUILT_TERM: u64 = 40;
/// The cost of recording a differing cell, for each variable.
const STEPS_PER_RECORDED_RANGE: u64 = 4;
/// A cell that differs everywhere is still split to find its values, if each side has fewer values than this.
const MAX_REFINED_VALUES: u128 = 32;
/// The number of such splits in one search.
const MAX_REFINEMENTS: u32 = 256;
/// The number of variables whose extremes are probed individually.
const MAX_PROBED_VARIABLES: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Only `is_equivalent` and `counterexample`.
    FirstDifference,
    AllDifferences,
}

struct Search<'a> {
    abstraction: &'a Abstraction<'a>,
    goal: Goal,
    step_count: u64,
    refinement_count: u32,
    /// `None` after an overflow.
    difference_count: Option<u128>,
    /// A concrete point that differs.
    witness: Option<Vec<i64>>,
    regions: RegionList,
}

pub(super) fn decide(query: &Query, goal: Goal) -> Equivalence {
    let (pair, domain) = (&query.pair, query.to_cell());
    let names = Vec::from_iter(query.variables.iter().map(|variable| Some(variable.name.clone())));
    let mut result = Equivalence {
        point_count: count_points(domain.iter().copied()),
        domain: label_axes(&names, &domain),
        ..Equivalence::default()
    };
    if pair.is_structurally_equal() {
        return Equivalence {
            is_equivalent: Some(true),
            difference_count: Some(0),
            has_all_differences: true,
            ..result
        };
    }
    let abstraction = Abstraction::new(pair, &domain);
    let mut search = Search {
        abstraction: &abstraction,
        goal,
        step_count: 0,
        refinement_count: 0,
        difference_count: Some(0),
        witness: probe_corners(pair, &domain),
        regions: RegionList::new(domain.len()),
    };
    let (abstract_pair, abstract_domain) = abstraction.build_pair();
    let is_finished = search.run(&abstract_pair, &abstract_domain, query.step_limit);
    result.step_count = search.step_count;
    result.is_equivalent = if search.witness.is_some() { Some(false) } else { is_finished.then_some(true) };
    if goal == Goal::AllDifferences {
        let mut abstract_cells = search.regions.take_merged(&abstract_domain);
        abstract_cells.retain_mut(|region| abstraction.shrink_cell(&mut region.cell));
        let (cells, is_complete) = abstraction.concretize(&abstract_cells, search.regions.max_count);
        search.witness = cells.first().map(|region| get_first_point(&region.cell)).or(search.witness);
        result.difference_count = search.difference_count.filter(|_| is_finished);
        result.has_all_differences = is_finished && is_complete && !search.regions.is_truncated;
        result.differences = label_regions(&names, &cells);
        if result.has_all_differences && !cells.is_empty() {
            result.difference_ranges =
                label_axes(&names, &Vec::from_iter((0..domain.len()).map(|axis| project(&cells, axis))));
        }
        let (operands, abstract_names) = abstraction.describe_cuts(&query.variables);
        if !operands.is_empty() && !abstract_cells.is_empty() {
            (result.operands, result.operand_differences) = (operands, label_regions(&abstract_names, &abstract_cells));
        }
    }
    result.counterexample = search.witness.map(|point| {
        let [left, right] = pair.evaluate(&point);
        Counterexample { symbols: label_axes(&names, &point), left, right }
    });
    result
}

fn label_axes<T: Clone>(names: &[Option<String>], values: &[T]) -> BTreeMap<String, T> {
    names.iter().zip(values).filter_map(|(name, value)| Some((name.clone()?, value.clone()))).collect()
}

fn label_regions(names: &[Option<String>], cells: &[DifferingCell]) -> Vec<Region> {
    let to_region = |&DifferingCell { ref cell, outcomes: [left, right] }: &DifferingCell| Region {
        ranges: label_axes(names, cell),
        left,
        right,
    };
    cells.iter().map(to_region).collect()
}

/// The union of the ranges of `cells` along `axis`.
fn project(cells: &[DifferingCell], axis: usize) -> Vec<[i64; 2]> {
    let mut ranges = Vec::from_iter(cells.iter().map(|region| region.cell[axis]));
    ranges.sort_unstable();
    ranges.dedup_by(|next, previous| {
        let is_connected = next[0] <= previous[1].saturating_add(1);
        previous[1] = if is_connected { previous[1].max(next[1]) } else { previous[1] };
        is_connected
    });
    ranges
}

/// Looks for a difference at some corners of `domain`, which a search that reaches its limit may never visit.
fn probe_corners(pair: &Pair, domain: &[[i64; 2]]) -> Option<Vec<i64>> {
    let flipped_axes = [None].into_iter().chain((0..domain.len().min(MAX_PROBED_VARIABLES)).map(Some));
    let mut corners = flipped_axes.flat_map(|flipped_axis| {
        let get_end = move |axis: usize, end: usize| domain[axis][end ^ usize::from(Some(axis) == flipped_axis)];
        [0, 1].map(|end| Vec::from_iter((0..domain.len()).map(|axis| get_end(axis, end))))
    });
    corners.find(|corner| matches!(pair.evaluate(corner), [left, right] if left != right))
}

impl Search<'_> {
    /// Returns true if the whole domain was searched.
    fn run(&mut self, root: &Pair, domain: &Cell, step_limit: u64) -> bool {
        let rebuild_steps = root.count_steps() * STEPS_PER_REBUILT_TERM + (root.graph.len() + domain.len()) as u64;
        let mut pending = vec![domain.clone()];
        while let Some(cell) = pending.pop() {
            if self.step_count >= step_limit || (self.goal == Goal::FirstDifference && self.witness.is_some()) {
                return false;
            }
            self.step_count += rebuild_steps;
            let mut pair = root.restrict(&cell, |_| None);
            if pair.is_structurally_equal() {
                continue;
            }
            let get_variable = |op: &Op| if let Op::Variable(index) = *op { Some(index) } else { None };
            let mut axes = Vec::from_iter(pair.terms().filter_map(|term| get_variable(&term.op)));
            axes.sort_by_key(|&axis| count_values(cell[axis]));
            let point_count = count_points(axes.iter().map(|&axis| cell[axis])).unwrap_or(u128::MAX);
            match pair.prove_difference() {
                Some(outcomes) if !self.should_refine(outcomes, point_count) => {
                    self.record(DifferingCell { cell, outcomes })
                }
                _ if point_count <= MAX_ENUMERATED_POINTS => self.enumerate(&pair, &cell, &axes),
                _ => {
                    // A flag often selects between formulas, so it is split before the widest range.
                    let get_priority =
                        |&axis: &usize| (count_values(cell[axis]) != 2, Reverse(count_values(cell[axis])));
                    let axis = axes.iter().copied().min_by_key(get_priority).unwrap_or_default();
                    let [min, max] = cell[axis];
                    let middle = min.wrapping_add_unsigned(max.abs_diff(min) / 2);
                    for half in [[middle + 1, max], [min, middle]] {
                        let mut part = cell.clone();
                        part[axis] = half;
                        pending.push(part);
                    }
                }
            }
        }
        true
    }

    /// Whether to look for the exact values in a cell of `point_count` points that all differ.
    fn should_refine(&mut self, outcomes: [Outcome; 2], point_count: u128) -> bool {
        let value_count =
            outcomes.map(|outcome| outcome.to_bounds().map_or(1, count_values)).into_iter().max().unwrap_or(1);
        let is_useful = value_count > 1 && (value_count < MAX_REFINED_VALUES || point_count <= MAX_ENUMERATED_POINTS);
        let should_refine = is_useful && self.refinement_count < MAX_REFINEMENTS;
        self.refinement_count += u32::from(should_refine);
        should_refine
    }

    /// Evaluates `pair` at each point of `cell` along `axes`, which are the variables that it depends on.
    fn enumerate(&mut self, pair: &Pair, cell: &Cell, axes: &[usize]) {
        let (mut evaluator, mut point) = (PointEvaluator::new(&pair.graph, &pair.live_terms), get_first_point(cell));
        let (steps_per_point, row_axis) = (pair.count_steps(), axes.last().copied());
        let mut run = None::<DifferingCell>;
        loop {
            evaluator.evaluate(&point);
            self.step_count += steps_per_point;
            let outcomes = [pair.sides[0].get_outcome(&evaluator), pair.sides[1].get_outcome(&evaluator)];
            match (&mut run, row_axis) {
                (Some(run), Some(axis)) if run.outcomes == outcomes && point[axis] > cell[axis][0] => {
                    run.cell[axis][1] = point[axis]
                }
                _ => {
                    run.take().into_iter().for_each(|run| self.record(run));
                    if outcomes[0] != outcomes[1] {
                        let started = run.insert(DifferingCell { cell: cell.clone(), outcomes });
                        axes.iter().for_each(|&axis| started.cell[axis] = [point[axis]; 2]);
                    }
                }
            }
            if !advance_point(&mut point, cell, axes) {
                return run.into_iter().for_each(|run| self.record(run));
            }
        }
    }

    fn record(&mut self, region: DifferingCell) {
        self.step_count += STEPS_PER_RECORDED_RANGE * region.cell.len() as u64;
        let point_count = self.abstraction.count_concrete_points(&region.cell);
        self.difference_count =
            self.difference_count.zip(point_count).and_then(|(total, count)| total.checked_add(count));
        if self.witness.is_none() && point_count != Some(0) {
            self.witness = Some(self.abstraction.find_concrete_point(&region.cell));
        }
        if self.goal == Goal::AllDifferences {
            self.regions.push(region);
        }
    }
}
