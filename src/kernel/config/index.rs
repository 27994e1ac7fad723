//! Finds the entries whose pattern can match a name, so that time is linear in entries plus kernels.

use aho_corasick::AhoCorasick;
use foldhash::HashMap;
use indexmap::IndexMap;
use regex_syntax::hir::literal::Extractor;
use regex_syntax::hir::{Hir, HirKind};
use smallvec::SmallVec;

use super::pattern::Pattern;

/// Byte strings of which each match of a pattern contains at least one.
type RequiredLiterals = Vec<Vec<u8>>;

#[derive(Clone, Debug, Default)]
pub(super) struct PatternIndex {
    by_name: HashMap<String, SmallVec<[usize; 2]>>,
    /// An automaton of required literals, and for each literal the indices of its patterns.
    by_literal: Option<(AhoCorasick, Vec<Vec<usize>>)>,
    /// The patterns that require no literal.
    unindexed: Vec<usize>,
}

impl PatternIndex {
    pub fn new<'p>(patterns: impl Iterator<Item = &'p Pattern>) -> PatternIndex {
        let (mut index, mut candidates) = (PatternIndex::default(), Vec::new());
        for (pattern_index, pattern) in patterns.enumerate() {
            match pattern {
                Pattern::Name(name) => index.by_name.entry(name.clone()).or_default().push(pattern_index),
                Pattern::Regex(regex) => {
                    let hir = regex_syntax::parse(regex.as_str()).ok();
                    candidates.push((pattern_index, hir.as_ref().map(extract_required_literals).unwrap_or_default()));
                }
            }
        }
        let mut frequencies = HashMap::<&[u8], usize>::default();
        for literal in candidates.iter().flat_map(|(_, sets)| sets).flatten() {
            *frequencies.entry(literal).or_default() += 1;
        }
        let mut literals = IndexMap::<&[u8], Vec<usize>>::new();
        for (pattern_index, sets) in &candidates {
            match sets.iter().min_by_key(|set| set.iter().map(|literal| frequencies[&literal[..]]).max()) {
                Some(rarest) => {
                    rarest.iter().for_each(|literal| literals.entry(literal).or_default().push(*pattern_index))
                }
                None => index.unindexed.push(*pattern_index),
            }
        }
        match AhoCorasick::new(literals.keys()) {
            Ok(automaton) => index.by_literal = Some((automaton, literals.into_values().collect())),
            Err(_) => index.unindexed.extend(literals.into_values().flatten()),
        }
        index
    }

    /// The indices, in ascending order, of the patterns that may match one of `names`.
    pub fn find_candidates(&self, names: &[impl AsRef<str>]) -> Vec<usize> {
        let mut candidates = self.unindexed.clone();
        for name in names.iter().map(AsRef::as_ref) {
            candidates.extend(self.by_name.get(name).into_iter().flatten());
            if let Some((automaton, patterns)) = self.by_literal.as_ref().filter(|(_, patterns)| !patterns.is_empty()) {
                candidates.extend(automaton.find_overlapping_iter(name).flat_map(|found| &patterns[found.pattern()]));
            }
        }
        candidates.sort_unstable();
        candidates.dedup();
        candidates
    }
}

/// One set for each literal of the top-level concatenation, and one of the possible prefixes.
fn extract_required_literals(hir: &Hir) -> Vec<RequiredLiterals> {
    let parts = if let HirKind::Concat(parts) = hir.kind() { &parts[..] } else { &[] };
    let literals = parts.iter().filter_map(|part| match part.kind() {
        HirKind::Literal(literal) => Some(vec![literal.0.to_vec()]),
        _ => None,
    });
    let prefixes = Extractor::new().extract(hir);
    let prefixes = prefixes.literals().filter(|_| prefixes.min_literal_len() > Some(0));
    let prefixes = prefixes.map(|prefixes| prefixes.iter().map(|prefix| prefix.as_bytes().to_vec()).collect());
    literals.chain(prefixes).collect()
}
