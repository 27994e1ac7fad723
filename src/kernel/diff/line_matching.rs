//! Matches the source lines of two builds of a function by their instructions, because the old source text is usually
//! gone. An edit shifts a run of lines by one offset, so the Viterbi algorithm chooses an offset for each line.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use foldhash::HashMap;

use crate::kernel::loops::{ClassCounts, InstructionClass, LineUsage};

/// The number of offsets that are tried for each file, which keeps the time linear.
const MAX_OFFSET_COUNT: usize = 24;
/// A line that resembles more lines than this suggests no offset.
const MAX_SIMILAR_LINES: usize = 4;
/// The score of a match without any similarity. A perfect one adds [`SIMILARITY_SCORE`].
const MATCH_SCORE: i64 = 20;
const SIMILARITY_SCORE: i64 = 100;
const OFFSET_CHANGE_PENALTY: i64 = 70;

fn get_base_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// Omits the classes that register allocation and scheduling add, which are what a regression changes.
fn extract_signature(counts: &ClassCounts) -> ClassCounts {
    let is_incidental = |class| {
        InstructionClass::OVERHEAD.contains(&class)
            || matches!(class, InstructionClass::Wait | InstructionClass::Nop | InstructionClass::Other)
    };
    let mut signature = ClassCounts::default();
    counts.iter().filter(|&(class, _)| !is_incidental(class)).for_each(|(class, count)| signature.add(class, count));
    signature
}

/// Each class that either line has contributes equally: half for being in both, and half by the ratio of its counts.
fn score_match(old: &LineUsage, new: &LineUsage) -> i64 {
    let [old_counts, new_counts] = [old, new].map(|line| extract_signature(&line.counts));
    let pairs =
        InstructionClass::ALL.iter().map(|&class| [old_counts, new_counts].map(|side| i64::from(side.get(class))));
    let (mut sum, mut class_count) = (0, 0);
    for (min, max) in pairs.map(|[old, new]| (old.min(new), old.max(new))).filter(|&(_, max)| max > 0) {
        sum += (min.min(1) * SIMILARITY_SCORE + SIMILARITY_SCORE * min / max) / 2;
        class_count += 1;
    }
    let has_equal_nesting = (old.loop_instruction_count > 0) == (new.loop_instruction_count > 0);
    MATCH_SCORE + sum.checked_div(class_count).unwrap_or(0) / if has_equal_nesting { 1 } else { 2 }
}

fn get_number(usage: &LineUsage) -> i64 {
    usage.location.line.into()
}

/// Returns 0, the offsets of the first and the last lines, and the most frequent ones between similar lines.
fn list_offsets(old: &[LineUsage], new: &[LineUsage]) -> Vec<i64> {
    let list_classes =
        |line: &LineUsage| Vec::from_iter(extract_signature(&line.counts).iter().map(|(class, _)| (class, 0)));
    let list_counts = |line: &LineUsage| Vec::from_iter(extract_signature(&line.counts).iter());
    let mut by_signature = HashMap::<_, Vec<i64>>::default();
    for line in old {
        for signature in [list_classes(line), list_counts(line)] {
            by_signature.entry(signature).or_default().push(get_number(line));
        }
    }
    let mut votes = BTreeMap::<i64, usize>::new();
    for line in new {
        let similar =
            [list_classes(line), list_counts(line)].into_iter().filter_map(|signature| by_signature.get(&signature));
        for number in similar.filter(|numbers| numbers.len() <= MAX_SIMILAR_LINES).flatten() {
            *votes.entry(get_number(line) - number).or_default() += 1;
        }
    }
    let mut voted = Vec::from_iter(votes);
    voted.sort_by_key(|&(offset, count)| (Reverse(count), offset.abs()));
    let ends = [old.first().zip(new.first()), old.last().zip(new.last())].into_iter().flatten();
    let ends = ends.map(|(old, new)| get_number(new) - get_number(old));
    [0].into_iter().chain(ends).chain(voted.into_iter().map(|(offset, _)| offset)).take(MAX_OFFSET_COUNT).collect()
}

/// Returns the index in `old` of each line of `new`. Both are the sorted lines of one file.
fn match_file(old: &[LineUsage], new: &[LineUsage]) -> Vec<Option<usize>> {
    let offsets = list_offsets(old, new);
    let find_match = |line: &LineUsage, offset: i64| {
        let index = old.binary_search_by_key(&(get_number(line) - offset), get_number).ok()?;
        Some((score_match(&old[index], line), index))
    };
    let find_best = |scores: &[i64]| (0..scores.len()).min_by_key(|&state| Reverse(scores[state])).unwrap_or(0);
    let mut scores = Vec::from_iter(offsets.iter().map(|&offset| if offset == 0 { 0 } else { -OFFSET_CHANGE_PENALTY }));
    let mut predecessors = Vec::with_capacity(new.len());
    for line in new {
        let best = find_best(&scores);
        let changed_score = scores[best] - OFFSET_CHANGE_PENALTY;
        let states = scores.iter_mut().zip(&offsets).enumerate().map(|(state, (score, &offset))| {
            let predecessor = if *score >= changed_score { state } else { best };
            *score = changed_score.max(*score) + find_match(line, offset).map_or(0, |(score, _)| score);
            predecessor
        });
        predecessors.push(Vec::from_iter(states));
    }
    // If several lines match one old line, the most similar one keeps it.
    let (mut state, mut claims) = (find_best(&scores), vec![None; old.len()]);
    for (new_index, line) in new.iter().enumerate().rev() {
        if let Some((score, old_index)) = find_match(line, offsets[state]) {
            claims[old_index] = claims[old_index].max(Some((score, new_index)));
        }
        state = predecessors[new_index][state];
    }
    let mut matches = vec![None; new.len()];
    for (old_index, claim) in claims.into_iter().enumerate() {
        claim.into_iter().for_each(|(_, new_index)| matches[new_index] = Some(old_index));
    }
    matches
}

/// Returns the line of `old` for each line of `new`. Both are sorted by file and line. Files match by path, then by base
/// name, and last if they are the only remaining ones.
pub(super) fn match_lines<'l>(old: &'l [LineUsage], new: &[LineUsage]) -> Vec<Option<&'l LineUsage>> {
    let is_same_file = |a: &LineUsage, b: &LineUsage| a.location.file == b.location.file;
    let mut old_files = Vec::from_iter(old.chunk_by(is_same_file));
    let mut new_files = Vec::from_iter(new.chunk_by(is_same_file).map(|lines| (lines, None)));
    for get_key in [|path| path, get_base_name, |_| ""] as [fn(&str) -> &str; 3] {
        let mut by_key = HashMap::<_, Vec<_>>::default();
        old_files.drain(..).for_each(|lines| by_key.entry(get_key(&lines[0].location.file)).or_default().push(lines));
        for (lines, old_lines) in new_files.iter_mut().filter(|(_, old_lines)| old_lines.is_none()) {
            let candidates =
                by_key.get_mut(get_key(&lines[0].location.file)).filter(|candidates| candidates.len() == 1);
            *old_lines = candidates.and_then(Vec::pop);
        }
        old_files.extend(by_key.into_values().flatten());
    }
    let matches = new_files.into_iter().flat_map(|(lines, old_lines)| {
        let old_lines: &[LineUsage] = old_lines.unwrap_or_default();
        match_file(old_lines, lines).into_iter().map(move |index| Some(&old_lines[index?]))
    });
    matches.collect()
}
