//! Replaces a subterm by one variable, where it is the only use of its variables and has fewer values than they have
//! points.
//!
//! The five resource symbols of `occupancy` become its two register totals, which shrinks the search by a factor of
//! hundreds. The result stays exact, because a table of the subterm maps each value back to its points.

use std::cell::OnceCell;

use foldhash::HashMap;

use super::graph::{Graph, Op, PointEvaluator, TermId};
use super::lowering::Variable;
use super::pair::{Cell, Pair, advance_point, count_points, count_values, get_first_point};
use super::regions::{DifferingCell, MergeMode, merge_cells};
use super::result::{Outcome, SharedOperand};
use crate::expr::{Expr, Node};

/// The maximum size of a replaced subterm, written as a tree.
const MAX_TREE_SIZE: usize = 48;
/// The maximum total length of the tables.
const MAX_TABLE_POINTS: u128 = 1 << 20;

/// A replaced subterm.
struct Cut {
    term: TermId,
    /// The variables of the subterm. The first denotes the subterm in an abstract cell, and the others are 0 there.
    axes: Vec<usize>,
    /// The bounds of the subterm.
    range: [i64; 2],
    table: OnceCell<Table>,
}

struct Table {
    /// The value at each point of the cut's axes, in the order of `advance_point`.
    values: Vec<i64>,
    /// For each offset from the lower bound, the number of points with a smaller value.
    cumulative_counts: Vec<u32>,
}

/// Maps between the points of a domain and those of its abstract domain.
pub(super) struct Abstraction<'p> {
    pair: &'p Pair,
    domain: &'p [[i64; 2]],
    cuts: Vec<Cut>,
    /// The variables outside all cuts.
    plain_axes: Vec<usize>,
}

/// Returns the variables of `root` if it is small, and no other term uses one of its non-constant subterms.
fn collect_exclusive_variables(graph: &Graph, root: TermId, use_counts: &[usize]) -> Option<Vec<usize>> {
    let (mut pending, mut subterms) = (vec![root], Vec::new());
    while let Some(id) = pending.pop() {
        let operands = &graph.get_term(id).operands;
        if subterms.len() + pending.len() + operands.len() >= MAX_TREE_SIZE {
            return None;
        }
        pending.extend(operands);
        subterms.push(id);
    }
    subterms.retain(|&id| graph.get_constant(id).is_none());
    subterms.sort_unstable();
    subterms.dedup();
    let inner_uses = Vec::from_iter(subterms.iter().flat_map(|&id| &graph.get_term(id).operands));
    let is_exclusive =
        |id: &TermId| *id == root || inner_uses.iter().filter(|&&used| used == id).count() == use_counts[*id];
    let get_variable = |&id| if let Op::Variable(index) = graph.get_term(id).op { Some(index) } else { None };
    subterms.iter().all(is_exclusive).then(|| subterms.iter().filter_map(get_variable).collect())
}

impl<'p> Abstraction<'p> {
    pub fn new(pair: &'p Pair, domain: &'p [[i64; 2]]) -> Abstraction<'p> {
        let graph = &pair.graph;
        let (mut use_counts, mut is_check) = (vec![0; graph.len()], vec![false; graph.len()]);
        pair.terms()
            .flat_map(|term| term.operands.iter().copied())
            .chain(pair.roots())
            .for_each(|id| use_counts[id] += 1);
        pair.sides.iter().flat_map(|side| &side.checks).for_each(|&id| is_check[id] = true);
        let (mut cuts, mut is_cut, mut remaining_points) = (Vec::new(), vec![false; domain.len()], MAX_TABLE_POINTS);
        // Parents come first, so each cut is maximal. Only a subterm of both sides helps to describe their difference.
        for &term in pair.live_terms.iter().rev().filter(|&&id| use_counts[id] > 1 && !is_check[id]) {
            let Some(axes) = collect_exclusive_variables(graph, term, &use_counts) else { continue };
            let range = [graph.get_bounds(term).min, graph.get_bounds(term).max];
            let point_count = count_points(axes.iter().map(|&axis| domain[axis])).unwrap_or(u128::MAX);
            if axes.len() > 1
                && !is_cut[axes[0]]
                && count_values(range) < point_count
                && point_count <= remaining_points
            {
                axes.iter().for_each(|&axis| is_cut[axis] = true);
                remaining_points -= point_count;
                cuts.push(Cut { term, axes, range, table: OnceCell::new() });
            }
        }
        cuts.reverse();
        Abstraction { pair, domain, cuts, plain_axes: (0..domain.len()).filter(|&axis| !is_cut[axis]).collect() }
    }

    /// Returns the abstract pair and its domain.
    pub fn build_pair(&self) -> (Pair, Cell) {
        let mut cell = Cell::from(self.domain);
        for cut in &self.cuts {
            cut.axes.iter().for_each(|&axis| cell[axis] = [0, 0]);
            cell[cut.axes[0]] = cut.range;
        }
        let get_variable = |id| self.cuts.iter().find(|cut| cut.term == id).map(|cut| cut.axes[0]);
        (self.pair.restrict(&cell, get_variable), cell)
    }

    fn get_table<'c>(&self, cut: &'c Cut) -> &'c Table {
        cut.table.get_or_init(|| {
            let graph = &self.pair.graph;
            let mut evaluator = PointEvaluator::new(graph, &graph.collect_reachable([cut.term]));
            let (mut point, mut values) = (get_first_point(self.domain), Vec::new());
            let mut cumulative_counts = vec![0; count_values(cut.range) as usize + 1];
            loop {
                evaluator.evaluate(&point);
                values.push(evaluator.values[cut.term]);
                cumulative_counts[evaluator.values[cut.term].abs_diff(cut.range[0]) as usize + 1] += 1;
                if !advance_point(&mut point, self.domain, &cut.axes) {
                    break;
                }
            }
            (1..cumulative_counts.len()).for_each(|index| cumulative_counts[index] += cumulative_counts[index - 1]);
            Table { values, cumulative_counts }
        })
    }

    /// The number of points at which the value of `cut` is in `range`.
    fn count_preimage(&self, cut: &Cut, range: [i64; 2]) -> u128 {
        let (counts, [first, last]) =
            (&self.get_table(cut).cumulative_counts, range.map(|end| end.abs_diff(cut.range[0]) as usize));
        (counts[last + 1] - counts[first]).into()
    }

    /// The number of concrete points in the abstract `cell`; `None` on overflow.
    pub fn count_concrete_points(&self, cell: &[[i64; 2]]) -> Option<u128> {
        // A factor of 0 must precede any overflow.
        let cut_counts = self.cuts.iter().map(|cut| self.count_preimage(cut, cell[cut.axes[0]]));
        if cut_counts.clone().any(|count| count == 0) {
            return Some(0);
        }
        cut_counts.chain(self.plain_axes.iter().map(|&axis| count_values(cell[axis]))).try_fold(1, u128::checked_mul)
    }

    /// The first concrete point of the abstract `cell`, which must have one.
    pub fn find_concrete_point(&self, cell: &[[i64; 2]]) -> Vec<i64> {
        let mut point = get_first_point(cell);
        for cut in &self.cuts {
            let [min, max] = cell[cut.axes[0]];
            cut.axes.iter().for_each(|&axis| point[axis] = self.domain[axis][0]);
            for _ in self.get_table(cut).values.iter().take_while(|value| !(min..=max).contains(value)) {
                advance_point(&mut point, self.domain, &cut.axes);
            }
        }
        point
    }

    /// Shrinks the abstract `cell` to the values that its cuts attain. Returns false if it has no concrete point.
    pub fn shrink_cell(&self, cell: &mut [[i64; 2]]) -> bool {
        self.cuts.iter().all(|cut| {
            let [min, max] = cell[cut.axes[0]];
            let mut attained = (min..=max).filter(|&value| self.count_preimage(cut, [value, value]) > 0);
            attained.next().map(|first| cell[cut.axes[0]] = [first, attained.next_back().unwrap_or(first)]).is_some()
        })
    }

    /// The merged cells in which the value of `cut` is in `min..=max`. Other axes have their whole range.
    fn compute_preimage(&self, cut: &Cut, [min, max]: [i64; 2]) -> Vec<DifferingCell> {
        let (&row_axis, outer_axes) = cut.axes.split_last().expect("a cut has at least two axes");
        let (mut point, mut cells) = (get_first_point(self.domain), Vec::new());
        for row in self.get_table(cut).values.chunks(count_values(self.domain[row_axis]) as usize) {
            let mut start = point[row_axis];
            let is_inside = |value: &i64| (min..=max).contains(value);
            for run in row.chunk_by(|first, second| is_inside(first) == is_inside(second)) {
                let end = start + (run.len() as i64 - 1);
                if is_inside(&run[0]) {
                    let ranges = outer_axes.iter().map(|&axis| [point[axis]; 2]).chain([[start, end]]);
                    cells.push(DifferingCell { cell: ranges.collect(), outcomes: [Outcome::Value(0); 2] });
                }
                start = end.wrapping_add(1);
            }
            advance_point(&mut point, self.domain, outer_axes);
        }
        merge_cells(&mut cells, MergeMode::EqualValues);
        cells
    }

    /// Returns up to `max_count` concrete cells for the abstract `regions`, and whether those are all.
    pub fn concretize(&self, regions: &[DifferingCell], max_count: usize) -> (Vec<DifferingCell>, bool) {
        /// Each preimage takes one pass over a table.
        const MAX_SCANNED_POINTS: usize = 1 << 26;
        let (mut preimages, mut scanned_points, mut concrete) = (HashMap::default(), 0, Vec::new());
        let mut is_complete = true;
        for region in regions {
            let mut product = vec![region.clone()];
            for cut in &self.cuts {
                let range = region.cell[cut.axes[0]];
                let preimage = preimages.entry((cut.term, range)).or_insert_with(|| {
                    scanned_points += self.get_table(cut).values.len();
                    self.compute_preimage(cut, range)
                });
                let combinations = product.iter().flat_map(|partial| {
                    preimage.iter().map(|part| {
                        let mut combined = partial.clone();
                        cut.axes.iter().zip(&part.cell).for_each(|(&axis, &range)| combined.cell[axis] = range);
                        combined
                    })
                });
                product = combinations.take(max_count + 1).collect();
            }
            concrete.append(&mut product);
            if concrete.len() > max_count || scanned_points > MAX_SCANNED_POINTS {
                concrete.truncate(max_count);
                is_complete = false;
                break;
            }
        }
        merge_cells(&mut concrete, MergeMode::EqualValues);
        (concrete, is_complete)
    }

    /// Returns the cuts as operands, and the name of each axis of an abstract cell; `None` for an axis that is unused.
    pub fn describe_cuts(&self, variables: &[Variable]) -> (Vec<SharedOperand>, Vec<Option<String>>) {
        let mut names = vec![None; variables.len()];
        self.plain_axes.iter().for_each(|&axis| names[axis] = Some(variables[axis].name.clone()));
        let mut operands = Vec::new();
        for cut in &self.cuts {
            let expr = build_expr(&self.pair.graph, cut.term, variables);
            let is_free = |name: &&str| !names.iter().flatten().any(|existing| existing == name);
            let name = self.find_operand_name(cut.term).filter(is_free).map_or_else(|| expr.to_string(), str::to_owned);
            names[cut.axes[0]] = Some(name.clone());
            operands.push(SharedOperand { name, expr, range: cut.range });
        }
        (operands, names)
    }

    /// The name of `id` as an operand of a function.
    fn find_operand_name(&self, id: TermId) -> Option<&'static str> {
        self.pair.terms().find_map(|term| {
            let Op::Apply(Node::Call { function, .. }) = term.op else { return None };
            Some(function.operand_names(term.operands.len())?[term.operands.iter().position(|&used| used == id)?])
        })
    }
}

/// The recursion depth is at most [`MAX_TREE_SIZE`].
fn build_expr(graph: &Graph, id: TermId, variables: &[Variable]) -> Expr {
    let term = graph.get_term(id);
    let operands = term.operands.iter().map(|&operand| build_expr(graph, operand, variables));
    match &term.op {
        &Op::Variable(index) => Expr::symbol(&variables[index].name),
        Op::Sum { constant, coefficients } => {
            let products =
                operands.zip(coefficients).map(|(expr, &factor)| if factor == 1 { expr } else { expr * factor });
            let addends = products.chain((*constant != 0).then(|| Expr::from(*constant)));
            addends.reduce(|sum, addend| sum + addend).unwrap_or_else(|| Expr::from(0))
        }
        &Op::Apply(node) => Expr::from_operation(node, &Vec::from_iter(operands)),
        Op::Constant(_) | Op::Address(_) | Op::Failure(_) => Expr::from(graph.get_bounds(id).min),
    }
}
