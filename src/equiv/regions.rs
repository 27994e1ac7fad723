//! Cells in which every point differs, and their merging into few regions.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::pair::{Cell, count_values};
use super::result::Outcome;

const MAX_REGIONS: usize = 10_000;
/// Bounds the memory of the regions of a domain with many variables.
const MAX_RANGES: usize = 200_000;
/// Above this count, adjacent regions are merged even if their values differ.
const MAX_EXACT_REGIONS: usize = 64;
/// The same, for regions that have only one value of a symbol that is no flag.
const MAX_THIN_REGIONS: usize = 12;
const MAX_GRID_CELLS: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct DifferingCell {
    pub cell: Cell,
    pub outcomes: [Outcome; 2],
}

/// Which adjacent cells are merged.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MergeMode {
    EqualValues,
    /// Any numbers, which become a range. An error is only merged with the same error.
    AnyValues,
}

impl DifferingCell {
    fn get_merge_key(&self, mode: MergeMode) -> [Outcome; 2] {
        let is_ignored = |outcome: Outcome| mode == MergeMode::AnyValues && outcome.to_bounds().is_ok();
        self.outcomes.map(|outcome| if is_ignored(outcome) { Outcome::Value(0) } else { outcome })
    }

    /// Extends `self` by `next` and returns true, if `next` continues it along one axis.
    fn try_extend(&mut self, next: &DifferingCell, mode: MergeMode) -> bool {
        let mut unequal_axes = (0..self.cell.len()).filter(|&axis| self.cell[axis] != next.cell[axis]);
        let (Some(axis), None) = (unequal_axes.next(), unequal_axes.next()) else { return false };
        if self.cell[axis][1].checked_add(1) != Some(next.cell[axis][0])
            || self.get_merge_key(mode) != next.get_merge_key(mode)
        {
            return false;
        }
        self.cell[axis][1] = next.cell[axis][1];
        for (outcome, other) in self.outcomes.iter_mut().zip(next.outcomes) {
            if let (Ok([min, max]), Ok([other_min, other_max])) = (outcome.to_bounds(), other.to_bounds()) {
                *outcome = Outcome::from_bounds(min.min(other_min), max.max(other_max));
            }
        }
        true
    }
}

/// Merges adjacent `cells`, which must be disjoint, until none remain. Sorts the result.
pub(super) fn merge_cells(cells: &mut Vec<DifferingCell>, mode: MergeMode) {
    let axis_count = cells.first().map_or(0, |first| first.cell.len());
    let is_varying = |&axis: &usize| cells.iter().any(|other| other.cell[axis] != cells[0].cell[axis]);
    let axes = Vec::from_iter((0..axis_count).rev().filter(is_varying));
    loop {
        let initial_count = cells.len();
        for &axis in &axes {
            // Cells that can merge along `axis` become neighbours.
            let order = || axes.iter().copied().filter(|&other| other != axis).chain([axis]);
            cells.sort_unstable_by(|first, second| {
                let mut orderings = order().map(|axis| first.cell[axis].cmp(&second.cell[axis]));
                orderings.find(|ordering| ordering.is_ne()).unwrap_or(Ordering::Equal)
            });
            cells.dedup_by(|next, previous| previous.try_extend(next, mode));
        }
        if cells.len() == initial_count {
            return cells.sort_unstable();
        }
    }
}

/// Splits `cells` at each other's boundaries; `None` if that gives too many.
fn split_to_grid(cells: &[DifferingCell]) -> Option<Vec<DifferingCell>> {
    let mut grid = cells.to_vec();
    for axis in 0..cells.first()?.cell.len() {
        let ends = cells.iter().flat_map(|region| [region.cell[axis][0].saturating_sub(1), region.cell[axis][1]]);
        for end in BTreeSet::from_iter(ends) {
            for index in 0..grid.len() {
                let [min, max] = grid[index].cell[axis];
                if (min..max).contains(&end) {
                    let mut upper = grid[index].clone();
                    (grid[index].cell[axis], upper.cell[axis]) = ([min, end], [end + 1, max]);
                    grid.push(upper);
                }
            }
            if grid.len() > MAX_GRID_CELLS {
                return None;
            }
        }
    }
    Some(grid)
}

/// Collects differing cells in bounded memory.
pub(super) struct RegionList {
    cells: Vec<DifferingCell>,
    pub max_count: usize,
    mode: MergeMode,
    /// Whether cells were dropped.
    pub is_truncated: bool,
}

impl RegionList {
    pub fn new(variable_count: usize) -> RegionList {
        let max_count = (MAX_RANGES / variable_count.max(1).pow(2)).clamp(1, MAX_REGIONS);
        RegionList { cells: Vec::new(), max_count, mode: MergeMode::EqualValues, is_truncated: false }
    }

    pub fn push(&mut self, next: DifferingCell) {
        if self.is_truncated || self.cells.last_mut().is_some_and(|last| last.try_extend(&next, self.mode)) {
            return;
        }
        self.cells.push(next);
        if self.cells.len() > 2 * self.max_count {
            self.compact(self.max_count);
        }
    }

    /// Merges the cells, and ignores their values if more than `max_exact_count` remain.
    fn compact(&mut self, max_exact_count: usize) {
        merge_cells(&mut self.cells, self.mode);
        if self.cells.len() > max_exact_count.min(self.max_count) {
            self.mode = MergeMode::AnyValues;
            merge_cells(&mut self.cells, self.mode);
        }
        self.is_truncated |= self.cells.len() > self.max_count;
        self.cells.truncate(self.max_count);
    }

    /// Merges for readability, and removes the cells from the list. They are parts of `domain`.
    pub fn take_merged(&mut self, domain: &[[i64; 2]]) -> Vec<DifferingCell> {
        self.compact(MAX_EXACT_REGIONS);
        let is_thin = |region: &&DifferingCell| {
            region.cell.iter().zip(domain).any(|(&range, &whole)| count_values(range) == 1 && count_values(whole) > 2)
        };
        if self.cells.iter().filter(is_thin).count() > MAX_THIN_REGIONS {
            self.compact(0);
        }
        // Greedy merging can keep a boundary that only the search made. Merging a full grid does not.
        let is_small = self.mode == MergeMode::EqualValues && domain.len() <= MAX_EXACT_REGIONS;
        if let Some(mut grid) = is_small.then(|| split_to_grid(&self.cells)).flatten() {
            merge_cells(&mut grid, self.mode);
            if grid.len() <= self.cells.len() {
                self.cells = grid;
            }
        }
        std::mem::take(&mut self.cells)
    }
}
