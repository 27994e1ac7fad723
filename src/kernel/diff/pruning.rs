//! Matches two builds of a library one GPU at a time, and keeps only the rows of kernels that may have changed.
//! The rows of a whole library take more memory than its program.

use std::collections::BTreeSet;

use foldhash::{HashMap, HashSet};

use super::classify::compute_change;
use super::code_checksums::compute_checksums;
use super::fail_on::FailOn;
use super::loop_counts::PairCounts;
use super::matching::{Confidence, KernelPair, find_common_directory_length, match_subsets};
use crate::kernel::loops::CodeRef;
use crate::kernel::program::{Program, SelectedFunction, SelectedFunctions};
use crate::kernel::report::{Kernel, Report, compute_selected_row};
use crate::kernel::with_diagnostics::WithDiagnostics;
use crate::parallel;

/// A [`KernelPair`] as indices of the old and the new side.
struct IndexPair {
    indices: [Option<usize>; 2],
    confidence: Confidence,
}

pub(super) struct PrunedReports {
    /// Each has a row unless its program has no kernel.
    pub reports: [WithDiagnostics<Report>; 2],
    pairs: Vec<IndexPair>,
    /// The number of pairs with identical code and metrics that `reports` omit.
    pub identical_count: usize,
}

fn get_gpu_name(kernel: &SelectedFunction<'_>) -> Option<&'static str> {
    kernel.image.module(kernel.func_ref).target.gpu.map(|gpu| gpu.name())
}

fn get_file<'p>(kernel: &SelectedFunction<'p>) -> &'p str {
    kernel.image.module(kernel.func_ref).sources.file(kernel.image.function(kernel.func_ref).origin)
}

/// Whether the kernels of `pair` are unchanged, provided that their code is identical.
fn has_equal_metrics(pair: KernelPair<'_>, fail_on: &[FailOn]) -> bool {
    matches!(pair.confidence, Confidence::Certain | Confidence::Heuristic)
        && pair.old.zip(pair.new).is_some_and(|(old, new)| old.scratch == new.scratch)
        && compute_change(pair, &PairCounts::Equal, fail_on).is_none()
}

/// Returns the pairs in the order of `match_kernels`, each with the result of [`has_equal_metrics`].
fn match_by_gpu(sides: &[SelectedFunctions<'_>; 2], fail_on: &[FailOn]) -> Vec<(IndexPair, bool)> {
    let prefix_lengths = sides.each_ref().map(|side| find_common_directory_length(side.functions.iter().map(get_file)));
    let mut pairs = Vec::new();
    for gpu in BTreeSet::from_iter(sides.iter().flat_map(|side| &side.functions).map(get_gpu_name)) {
        let indices = sides.each_ref().map(|side| {
            Vec::from_iter((0..side.functions.len()).filter(|&index| get_gpu_name(&side.functions[index]) == gpu))
        });
        let rows = [0, 1].map(|side| {
            parallel::map(&indices[side], 1, |&index| compute_selected_row(&sides[side], &sides[side].functions[index]))
        });
        let find_index = |side: usize, row: Option<&Kernel>| Some(indices[side][rows[side].element_offset(row?)?]);
        pairs.extend(parallel::map(&match_subsets(&rows[0], &rows[1], prefix_lengths), 1, |&pair| {
            let indices = [find_index(0, pair.old), find_index(1, pair.new)];
            (IndexPair { indices, confidence: pair.confidence }, has_equal_metrics(pair, fail_on))
        }));
    }
    pairs.sort_by_key(|&(IndexPair { indices: [old, new], .. }, _)| (new.is_none(), new.or(old)));
    pairs
}

impl PrunedReports {
    /// The options of `programs` must not select kernels by pattern, since the reports may omit all that match.
    pub fn new(programs: [&Program; 2], fail_on: &[FailOn]) -> PrunedReports {
        let mut sides = programs.map(Program::select_report_functions);
        let matched = match_by_gpu(&sides, fail_on);
        let candidates = Vec::from_iter(matched.iter().enumerate().filter_map(|(position, (pair, is_equal))| {
            let [old, new] = [0, 1].map(|side| {
                let kernel = &sides[side].functions[pair.indices[side].filter(|_| *is_equal)?];
                Some(CodeRef::from_function(kernel.image, kernel.func_ref))
            });
            Some((position, [old?, new?]))
        }));
        let [old, new] =
            [0, 1].map(|side| compute_checksums(&Vec::from_iter(candidates.iter().map(|(_, code)| code[side]))));
        let checksums = candidates.iter().zip(old.into_iter().zip(new));
        let mut identical = Vec::from_iter(
            checksums.filter(|(_, (old, new))| old.is_some() && old == new).map(|((position, _), _)| *position),
        );
        // One matched pair remains, so that the reports appear neither empty nor unrelated.
        identical.pop();
        let identical = HashSet::from_iter(identical);
        let retained = matched.into_iter().enumerate().filter(|(position, _)| !identical.contains(position));
        let mut pairs = Vec::from_iter(retained.map(|(_, (pair, _))| pair));
        for (side, selected) in sides.iter_mut().enumerate() {
            let indices = BTreeSet::from_iter(pairs.iter().filter_map(|pair| pair.indices[side]));
            selected.functions = indices.iter().map(|&index| selected.functions[index]).collect();
            let new_indices = HashMap::from_iter(indices.into_iter().zip(0..));
            pairs.iter_mut().flat_map(|pair| &mut pair.indices[side]).for_each(|index| *index = new_indices[index]);
        }
        let reports = [0, 1].map(|side| programs[side].build_unvalidated_rows(&sides[side]));
        PrunedReports { reports, pairs, identical_count: identical.len() }
    }

    pub fn list_pairs(&self) -> Vec<KernelPair<'_>> {
        let pairs = self.pairs.iter().map(|&IndexPair { indices, confidence }| {
            let [old, new] = [0, 1].map(|side| self.reports[side].value.kernels.get(indices[side]?));
            KernelPair { old, new, confidence }
        });
        pairs.collect()
    }
}
