//! Matches the loops of two builds of a function, trying keys from the most to the least specific.

use std::cmp::Reverse;
use std::hash::Hash;

use foldhash::HashMap;

use crate::kernel::loops::Loop;

/// The indices of an old and a new loop; at least one is `Some`.
pub(super) type LoopPair = [Option<usize>; 2];

struct LoopMatcher<'l> {
    sides: [&'l [Loop]; 2],
    /// For each loop of each side, the index of its match on the other side.
    matches: [Vec<Option<usize>>; 2],
}

impl<'l> LoopMatcher<'l> {
    /// `get_key` receives the side and the loop. Equally many loops with one key match in text order. Otherwise, as when
    /// unrolling adds a remainder loop, the largest ones match.
    fn match_by_key<K: Hash + Eq>(&mut self, get_key: impl Fn(usize, &'l Loop) -> Option<K>) {
        let mut groups = HashMap::<K, [Vec<usize>; 2]>::default();
        for (side, loops) in self.sides.into_iter().enumerate() {
            for (index, candidate) in loops.iter().enumerate().filter(|&(index, _)| self.matches[side][index].is_none())
            {
                get_key(side, candidate).into_iter().for_each(|key| groups.entry(key).or_default()[side].push(index));
            }
        }
        for mut group in groups.into_values() {
            if group[0].len() != group[1].len() {
                for (indices, loops) in group.iter_mut().zip(self.sides) {
                    indices.sort_by_key(|&index| Reverse(loops[index].instructions.instruction_count));
                }
            }
            for (&old, &new) in group[0].iter().zip(&group[1]) {
                (self.matches[0][old], self.matches[1][new]) = (Some(new), Some(old));
            }
        }
    }
}

/// Returns a pair for each new loop, and then for each removed one. `find_old_line` maps a file and a line of the new
/// build to the line of the old one.
pub(super) fn match_loops(sides: [&[Loop]; 2], find_old_line: impl Fn(&str, u32) -> Option<u32>) -> Vec<LoopPair> {
    let mut matcher = LoopMatcher { sides, matches: sides.map(|loops| vec![None; loops.len()]) };
    let translate = |side: usize, file: &str, line: u32| if side == 0 { Some(line) } else { find_old_line(file, line) };
    let get_latch_line = |side, candidate: &Loop| {
        candidate.latch_source.as_ref().and_then(|source| translate(side, &source.file, source.line))
    };
    // The compiler numbers its labels anew in each build.
    let is_stable =
        |label: &&str| !label.starts_with(".LBB") && !label.starts_with(|first: char| first.is_ascii_digit());
    matcher.match_by_key(|_, candidate| candidate.header.label.as_deref().filter(is_stable));
    matcher.match_by_key(|side, candidate| Some((get_latch_line(side, candidate)?, &candidate.instructions)));
    matcher.match_by_key(|side, candidate| Some((get_latch_line(side, candidate)?, candidate.depth)));
    matcher.match_by_key(get_latch_line);
    matcher.match_by_key(|_, candidate| Some(&candidate.instructions));
    matcher.match_by_key(|side, candidate| {
        candidate.source_range.as_ref().and_then(|range| translate(side, &range.file, range.last))
    });
    // Without other evidence, loops of one depth match, unless their source lines show that they are distinct.
    let has_lines = sides.iter().all(|loops| loops.iter().any(|candidate| candidate.source_range.is_some()));
    let has_equal_counts = sides[0].len() == sides[1].len();
    matcher.match_by_key(|_, candidate| (!has_lines || has_equal_counts).then_some(candidate.depth));
    let [old_matches, new_matches] = matcher.matches;
    let removed = (0..old_matches.len()).filter(|&old| old_matches[old].is_none()).map(|old| [Some(old), None]);
    new_matches.into_iter().enumerate().map(|(new, old)| [old, Some(new)]).chain(removed).collect()
}
