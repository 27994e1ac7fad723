//! `diff --explain`: compares the loops and the source lines of a changed kernel, and names the causes.

use std::cmp::{Ordering, Reverse};

use foldhash::HashMap;

use super::change::{Change, Verdict};
use super::explanation::{ChangeExplanation, LineChange, LoopChange, RegionChange, compare_classes};
use super::line_matching::match_lines;
use super::loop_counts::{CodeSources, PairCounts};
use super::loop_matching::match_loops;
use crate::ir::Quantity;
use crate::kernel::loops::{
    AccessCount, ClassCounts, CountedFunction, InstructionClass, InstructionCounts, KernelLoops, LineUsage, LoopCounts,
    profile_functions,
};
use crate::kernel::pressure::SourceTexts;
use crate::kernel::report::Kernel;
use crate::names::format_symbol;
use crate::parallel;

/// The changes to explain.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ExplainScope {
    /// Those that regressed or fail; without any, those whose loops or calls grew, or whose accesses in loops became narrower.
    Regressions,
    All,
}

/// The old and the new kernel of a change.
#[derive(Clone, Copy)]
pub(super) struct ComparedPair<'k> {
    pub rows: [&'k Kernel; 2],
    pub counts: &'k PairCounts<'k>,
}

fn has_increased(change: &Change, metric: Quantity) -> bool {
    change.find_metric(metric).is_some_and(|delta| delta.new.lower_bound() > delta.old.lower_bound())
}

/// `pairs` is parallel to `changes`, and has `None` for an added or removed kernel.
pub(super) fn add_explanations<'k>(
    changes: &mut [Change],
    pairs: &[Option<ComparedPair<'k>>],
    sources: CodeSources<'k>,
    scope: ExplainScope,
) {
    let is_regression = |change: &Change| change.fails || change.status == Verdict::Regressed;
    let has_regression = changes.iter().zip(pairs).any(|(change, pair)| pair.is_some() && is_regression(change));
    let has_grown = |change: &Change, pair: ComparedPair<'_>| {
        let in_loops = pair.counts.get_sides().map(|sides| sides.map(|side| &side.in_loops));
        [Quantity::LoopInstructions, Quantity::Calls].into_iter().any(|metric| has_increased(change, metric))
            || !change.new_calls.is_empty()
            || in_loops.is_some_and(|sides| !describe_narrower_accesses(sides, "").is_empty())
    };
    let selected = changes.iter_mut().zip(pairs).filter_map(|(change, &pair)| {
        let pair = pair?;
        let is_selected =
            scope == ExplainScope::All || if has_regression { is_regression(change) } else { has_grown(change, pair) };
        is_selected.then_some((change, pair))
    });
    let selected = Vec::from_iter(selected);
    let [old_functions, new_functions] = [0, 1].map(|side| {
        let Some(source) = sources[side] else { return vec![None; selected.len()] };
        let codes = Vec::from_iter(selected.iter().map(|(_, pair)| source.find_code(pair.rows[side])));
        let found = Vec::from_iter(codes.iter().flatten().copied());
        let mut results = profile_functions(&found, &source.program.options).into_iter();
        codes.iter().map(|code| code.and_then(|_| results.next()?.ok())).collect()
    });
    let (texts, functions) = (SourceTexts::default(), old_functions.into_iter().zip(new_functions));
    parallel::into_map(selected.into_iter().zip(functions).collect(), 1, |((change, pair), (old, new))| {
        change.explanation = Some(explain_change(change, pair, old.zip(new).map(Into::into), &texts).into());
    });
}

fn explain_change(
    change: &Change,
    pair: ComparedPair<'_>,
    functions: Option<[CountedFunction<'_>; 2]>,
    texts: &SourceTexts,
) -> ChangeExplanation {
    let mut explanation = ChangeExplanation::default();
    let kernels = functions.as_ref().map(|functions| functions.each_ref().map(CountedFunction::to_kernel_loops));
    if let Some(sides) = pair.counts.get_sides() {
        explanation.in_loops = RegionChange::new(sides.map(|side| &side.in_loops));
        explanation.total.classes = compare_classes(sides.map(|side| &side.counts));
        explanation.total.instructions =
            sides.map(|side| side.counts.iter().map(|(_, count)| count).fold(0, u32::saturating_add));
        let narrowed_in_loops = describe_narrower_accesses(sides.map(|side| &side.in_loops), " in loops");
        let totals = kernels
            .as_ref()
            .filter(|_| narrowed_in_loops.is_empty())
            .map(|kernels| kernels.each_ref().map(|side| &side.instructions));
        explanation.causes.extend(describe_new_calls(change, sides));
        explanation.causes.extend(narrowed_in_loops);
        explanation.causes.extend(totals.into_iter().flat_map(|totals| describe_narrower_accesses(totals, "")));
        explanation.causes.extend(describe_class_changes(sides));
    }
    if has_increased(change, Quantity::CalleeLoopOverhead) {
        explanation.causes.push(describe_callee_loops(functions.as_ref()));
    }
    if let Some((functions, kernels)) = functions.zip(kernels) {
        let [old_lines, new_lines] = functions.each_ref().map(CountedFunction::list_line_usage);
        let matches = Vec::from_iter(new_lines.iter().zip(match_lines(&old_lines, &new_lines)));
        explanation.total = RegionChange::new(kernels.each_ref().map(|side| &side.instructions));
        explanation.loops = compare_loops(&kernels, &matches);
        explanation.has_both_builds = true;
        explanation.has_debug_lines = !old_lines.is_empty() && !new_lines.is_empty();
        if explanation.has_debug_lines {
            let input = &functions[1].code.context().input.source;
            let checksums = functions[1].source_checksums();
            let quote = |usage: &LineUsage| texts.quote_debug_line(&usage.location, input, &checksums);
            explanation.lines = compare_lines(&matches, |usage| Some(quote(usage).ok()??.to_string()));
        }
    }
    explanation.causes.extend(describe_resources(change, pair.rows[1], &explanation.lines));
    explanation
}

/// A line of the new build, and its match in the old one.
type LineMatch<'l> = (&'l LineUsage, Option<&'l LineUsage>);

fn compare_loops(kernels: &[KernelLoops; 2], lines: &[LineMatch<'_>]) -> Vec<LoopChange> {
    let old_lines =
        lines.iter().filter_map(|(new, old)| Some(((&*new.location.file, new.location.line), (*old)?.location.line)));
    let (old_lines, no_instructions) = (HashMap::from_iter(old_lines), InstructionCounts::default());
    let sides = kernels.each_ref().map(|side| &side.loops[..]);
    let pairs = match_loops(sides, |file, line| old_lines.get(&(file, line)).copied());
    let changes = pairs.into_iter().filter_map(|indices| {
        let loops @ [old, new] = [0, 1].map(|side| indices[side].map(|index| &sides[side][index]));
        let region = RegionChange::new(loops.map(|side| side.map_or(&no_instructions, |side| &side.instructions)));
        let latest = new.or(old).filter(|_| !region.is_empty())?;
        let [old, new] = loops.map(|side| side.map(|side| side.header.clone()));
        Some(LoopChange { old, new, source_range: latest.source_range.clone(), depth: latest.depth, region })
    });
    let mut changes = Vec::from_iter(changes);
    // Of nested loops with equal growth, the inner one has the cause.
    changes.sort_by_key(|change| {
        let [old, new] = change.region.instructions.map(i64::from);
        (old - new, Reverse(change.depth))
    });
    changes
}

fn compare_lines(lines: &[LineMatch<'_>], quote: impl Fn(&LineUsage) -> Option<String>) -> Vec<LineChange> {
    let changes = lines.iter().filter_map(|&(new, old)| {
        let get_values = |get: fn(&LineUsage) -> u32| [old.map_or(0, get), get(new)];
        let change = LineChange {
            file: new.location.file.to_string(),
            line: new.location.line,
            old_line: old.map(|old| old.location.line),
            text: None,
            live_registers: get_values(|line| line.live_registers),
            spills: get_values(|line| {
                line.counts.get(InstructionClass::Scratch) + line.counts.get(InstructionClass::LaneSpill)
            }),
            instructions: get_values(|line| line.instruction_count),
            loop_instructions: get_values(|line| line.loop_instruction_count),
            calls: get_values(|line| line.counts.get(InstructionClass::Call)),
            classes: compare_classes([old.map_or(&ClassCounts::default(), |old| &old.counts), &new.counts]),
        };
        (change.compute_growth() != [0; LineChange::METRIC_COUNT])
            .then(|| ((usize::MAX, 0), LineChange { text: quote(new), ..change }))
    });
    // Each line takes its best rank in any metric.
    let mut ranked = Vec::from_iter(changes);
    for metric in 0..LineChange::METRIC_COUNT {
        ranked.sort_by_key(|(_, change)| (Reverse(change.compute_growth()[metric]), change.line));
        let grown = ranked.iter_mut().take_while(|(_, change)| change.compute_growth()[metric] > 0);
        grown.enumerate().for_each(|(position, (rank, _))| *rank = (position, metric).min(*rank));
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, change)| change).collect()
}

/// Names the callee whose loop overhead grew most, if both builds have instructions.
fn describe_callee_loops(functions: Option<&[CountedFunction<'_>; 2]>) -> String {
    let largest_change = functions.and_then(|functions| {
        let [old, new] = functions.each_ref().map(|function| function.code.list_callee_loop_overheads());
        let changes = new.into_iter().map(|(name, count)| (name, old.get(name).copied().unwrap_or(0), count));
        changes.max_by_key(|&(name, old, new)| (new.saturating_sub(old), Reverse(name)))
    });
    let subject = "scratch accesses, AGPR copies and lane spills in the loops of";
    match largest_change {
        Some((name, old, new)) => {
            format!("{subject} `{}` rose from {old} to {new}; `loops` of that function shows them", format_symbol(name))
        }
        None => format!("{subject} callees rose; `loops --functions` shows them"),
    }
}

fn describe_new_calls(change: &Change, [old, new]: [&LoopCounts; 2]) -> Option<String> {
    let has_more =
        |old: &ClassCounts, new: &ClassCounts| new.get(InstructionClass::Call) > old.get(InstructionClass::Call);
    let is_in_loop = has_more(&old.in_loops.counts, &new.in_loops.counts);
    let names = Vec::from_iter(change.new_calls.iter().map(|name| format!("`{name}`")));
    let callees = if names.is_empty() { String::new() } else { format!(" to {}", names.join(", ")) };
    let region = if is_in_loop { "a loop" } else { "the kernel" };
    (is_in_loop || has_more(&old.counts, &new.counts) || !names.is_empty()).then(|| {
        format!(
            "{region} gained a call{callees}, which is not inlined; the kernel needs the callee's registers and stack"
        )
    })
}

/// Finds each memory operation that has fewer accesses of its widest old width, and more instructions in all.
fn describe_narrower_accesses([old, new]: [&InstructionCounts; 2], region: &str) -> Vec<String> {
    let causes = old.iter_operations().filter_map(|earlier| {
        let later = new.iter_operations().find(|later| later[0].access.has_operation_of(&earlier[0].access))?;
        let widest = earlier.last()?.access;
        let count_widths = |accesses: &[AccessCount]| {
            [Ordering::is_ge, Ordering::is_lt].map(|is_included| {
                let included = accesses.iter().filter(|entry| is_included(entry.access.bits.cmp(&widest.bits)));
                included.map(|entry| u64::from(entry.count)).sum::<u64>()
            })
        };
        let ([old_wide, old_narrow], [new_wide, new_narrow]) = (count_widths(earlier), count_widths(later));
        let is_data = !matches!(widest.class, InstructionClass::Scratch | InstructionClass::Smem);
        let (operation, bits) = (widest.describe_operation(), widest.bits?);
        (is_data && new_wide < old_wide && new_wide + new_narrow > old_wide + old_narrow).then(|| {
            format!(
                "{operation}s{region} became narrower: {old_wide} → {new_wide} of {bits} bits, and {old_narrow} → \
                 {new_narrow} of fewer bits; check that the compiler still knows the alignment of pointers and strides"
            )
        })
    });
    causes.collect()
}

fn describe_class_changes(sides: [&LoopCounts; 2]) -> Vec<String> {
    let count_in_loops = |class| sides.map(|side| side.in_loops.counts.get(class));
    let overhead = [
        (InstructionClass::AgprCopy, "AGPR copies", "the register allocator moves values to or from AGPRs"),
        (InstructionClass::Scratch, "scratch accesses", "spilled values or private arrays are accessed in memory"),
        (InstructionClass::LaneSpill, "lane spills", "SGPRs are saved in VGPR lanes or reloaded"),
    ];
    let mut causes = Vec::from_iter(overhead.into_iter().filter_map(|(class, noun, meaning)| {
        let [old, new] = count_in_loops(class);
        (new > old).then(|| format!("{noun} in loops rose from {old} to {new}; {meaning} in each iteration"))
    }));
    if let [old @ (1..), 0] = sides.map(|side| side.counts.get(InstructionClass::Matrix)) {
        causes.push(format!("the kernel no longer has matrix instructions, of which it had {old}"));
    }
    causes
}

/// Names the limiting resource if occupancy fell, and the line whose live registers grew most if registers rose.
fn describe_resources(change: &Change, new: &Kernel, lines: &[LineChange]) -> impl Iterator<Item = String> {
    let has_fewer_waves =
        change.find_metric(Quantity::Occupancy).is_some_and(|delta| delta.verdict == Some(Verdict::Regressed));
    let limits = Vec::from_iter(new.causes().iter().map(ToString::to_string));
    let limit =
        (has_fewer_waves && !limits.is_empty()).then(|| format!("occupancy is limited by {}", limits.join(" and ")));
    let needs_registers =
        (has_fewer_waves && has_increased(change, Quantity::TotalVgprs)) || has_increased(change, Quantity::VgprSpills);
    let get_growth = |line: &&LineChange| line.live_registers[1].saturating_sub(line.live_registers[0]);
    let line = lines.iter().max_by_key(get_growth).filter(|line| needs_registers && get_growth(line) > 0).map(|line| {
        let LineChange { file, line, live_registers: [old, new], .. } = line;
        format!("the values of `{file}:{line}` take {new} vector registers at the peak, up from {old}")
    });
    limit.into_iter().chain(line)
}
