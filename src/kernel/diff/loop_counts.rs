//! Obtains the loop counts of matched kernels.

use std::borrow::Cow;

use super::matching::KernelPair;
use crate::ir::{Interval, Quantity};
use crate::kernel::loops::{CodeRef, InstructionClass, LoopCounts};
use crate::kernel::program::PARALLEL_FUNCTION_THRESHOLD;
use crate::kernel::report::{CodeSource, Kernel};
use crate::names::format_symbol;
use crate::parallel;

/// The program of the old and of the new report; `None` for a saved report.
pub(super) type CodeSources<'p> = [Option<CodeSource<'p>>; 2];

/// The loop counts of a pair of kernels.
pub(super) enum PairCounts<'k> {
    /// The code or the counts are identical, or there are no instructions to compare.
    Equal,
    /// One side has no counts.
    Missing,
    Different(Box<[Cow<'k, LoopCounts>; 2]>),
}

/// Where the counts of one kernel come from.
#[derive(Clone, Copy)]
enum CountSource<'k> {
    Row(&'k LoopCounts),
    Code(CodeRef<'k>),
    NoInstructions,
    Unavailable,
}

impl<'k> CountSource<'k> {
    fn new(row: &'k Kernel, source: Option<CodeSource<'k>>) -> CountSource<'k> {
        match (&row.loops, source.and_then(|source| source.find_code(row))) {
            (Some(counts), _) => CountSource::Row(counts),
            (None, Some(code)) if code.may_have_instructions() => CountSource::Code(code),
            (None, Some(_)) => CountSource::NoInstructions,
            (None, None) => CountSource::Unavailable,
        }
    }
}

/// Returns the indices of the `pending` pairs whose functions are in binaries and have the same machine code.
#[cfg(feature = "binaries")]
fn find_identical_binaries(pairs: &[KernelPair<'_>], pending: &[(usize, [CountSource<'_>; 2])]) -> Vec<usize> {
    let candidates = pending.iter().filter_map(|&(index, sides)| {
        let [CountSource::Code(old), CountSource::Code(new)] = sides else { return None };
        // The size of the stack determines whether a buffer access counts as scratch.
        let has_equal_stack = pairs[index].old?.scratch == pairs[index].new?.scratch;
        (has_equal_stack && old.get_binary_size()? == new.get_binary_size()?).then_some((index, old, new))
    });
    let (indices, old, new): (Vec<_>, Vec<_>, Vec<_>) = candidates.collect();
    let checksums = parallel::map(&[old, new], 1, |functions| super::code_checksums::compute_checksums(functions));
    let identical = indices.into_iter().zip(checksums[0].iter().zip(&checksums[1]));
    identical.filter(|(_, (old, new))| old.is_some() && old == new).map(|(index, _)| index).collect()
}

/// Returns the counts of each of `pairs`. Functions with identical code are not analyzed.
pub(super) fn count_pairs<'k>(pairs: &[KernelPair<'k>], sources: CodeSources<'k>) -> Vec<PairCounts<'k>> {
    let (mut results, mut pending) = (Vec::with_capacity(pairs.len()), Vec::new());
    for pair in pairs {
        let sides = pair
            .old
            .zip(pair.new)
            .map(|(old, new)| [CountSource::new(old, sources[0]), CountSource::new(new, sources[1])]);
        results.push(match sides {
            None | Some([CountSource::NoInstructions, CountSource::NoInstructions | CountSource::Unavailable]) => {
                PairCounts::Equal
            }
            Some([CountSource::Unavailable, CountSource::NoInstructions]) => PairCounts::Equal,
            Some(sides @ [CountSource::Row(_) | CountSource::Code(_), CountSource::Row(_) | CountSource::Code(_)]) => {
                pending.push((results.len(), sides));
                PairCounts::Missing
            }
            Some(_) => PairCounts::Missing,
        });
    }
    #[cfg(feature = "binaries")]
    for index in find_identical_binaries(pairs, &pending) {
        results[index] = PairCounts::Equal;
    }
    pending.retain(|&(index, _)| matches!(results[index], PairCounts::Missing));
    let [mut old_counted, mut new_counted] = [0, 1].map(|side| {
        let functions = pending.iter().filter_map(|(_, sides)| match sides[side] {
            CountSource::Code(code) => Some(code),
            _ => None,
        });
        sources[side].map(|source| source.count_functions(&Vec::from_iter(functions))).unwrap_or_default().into_iter()
    });
    let pending = pending.into_iter().map(|(index, [old, new])| {
        let [old, new] = [(old, &mut old_counted), (new, &mut new_counted)].map(|(side, counted)| match side {
            CountSource::Row(counts) => (Some(counts), None),
            _ => (None, counted.next().and_then(Result::ok)),
        });
        (index, [old, new])
    });
    let compared = parallel::into_map(pending.collect(), PARALLEL_FUNCTION_THRESHOLD, |(index, sides)| {
        let counts = sides.map(|(saved, counted)| {
            saved.map(Cow::Borrowed).or(counted.map(|counted| Cow::Owned(counted.to_loop_counts())))
        });
        let result = match counts {
            [Some(old), Some(new)] if old == new => PairCounts::Equal,
            [Some(old), Some(new)] => PairCounts::Different([old, new].into()),
            _ => PairCounts::Missing,
        };
        (index, result)
    });
    compared.into_iter().for_each(|(index, result)| results[index] = result);
    results
}

impl PairCounts<'_> {
    pub fn get_sides(&self) -> Option<[&LoopCounts; 2]> {
        let PairCounts::Different(sides) = self else { return None };
        Some(sides.each_ref().map(|side| &**side))
    }

    /// Returns the old and new values of `metric`; `None` if it is no loop metric, or is certainly unchanged.
    pub fn get_values(&self, metric: Quantity) -> Option<[Interval; 2]> {
        let count: fn(&LoopCounts) -> u32 = match metric {
            Quantity::LoopOverhead => |side| side.in_loops.counts.count_overhead(),
            Quantity::LoopInstructions => |side| side.in_loops.instruction_count,
            Quantity::Calls => |side| side.counts.get(InstructionClass::Call),
            _ => return None,
        };
        Some(self.get_sides()?.map(|side| side.compute_bounds(count(side))))
    }

    /// The demangled names of the functions that only the new kernel calls.
    pub fn list_new_callees(&self) -> Vec<String> {
        let added = self.get_sides().into_iter().flat_map(|[old, new]| {
            // A stripped binary names a callee by its address, which changes from build to build.
            let is_named = |name: &&String| !name.starts_with('<');
            let has_names = old.callees.iter().all(|name| is_named(&name));
            new.callees
                .iter()
                .filter(is_named)
                .filter(move |name| has_names && old.callees.binary_search(name).is_err())
        });
        added.map(|name| format_symbol(name.as_bytes())).collect()
    }
}
