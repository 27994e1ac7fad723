//! Comments that suppress rules on their line: `; mcexpr: allow missing-wait, missing-nop`.

use std::io::{BufRead, BufReader};

use foldhash::{HashMap, HashSet};

use crate::ir::SourceMap;
use crate::lint::LintRule;
use crate::resolver::Origin;
use crate::source::Source;

const MARKER: &[u8] = b"mcexpr:";

/// A file is read only if it has a finding.
pub(super) struct Suppressions<'s> {
    sources: &'s SourceMap,
    by_source: HashMap<u32, HashSet<(u32, LintRule)>>,
}

impl<'s> Suppressions<'s> {
    pub fn new(sources: &'s SourceMap) -> Suppressions<'s> {
        Suppressions { sources, by_source: HashMap::default() }
    }

    /// Whether the line `origin`, or a macro call that leads to it, suppresses `rule`.
    pub fn is_suppressed(&mut self, rule: LintRule, origin: Origin) -> bool {
        let sources = self.sources;
        let calls = std::iter::successors(Some(origin), |&origin| sources.expansion(origin).map(|call| call.from));
        calls.filter(|origin| origin.line > 0).any(|origin| {
            let read = || sources.source(origin).map(read_suppressions).unwrap_or_default();
            self.by_source.entry(origin.source).or_insert_with(read).contains(&(origin.line, rule))
        })
    }
}

/// After a read error, the remaining findings are reported.
fn read_suppressions(source: &Source) -> HashSet<(u32, LintRule)> {
    let (mut suppressions, finder) = (HashSet::default(), memchr::memmem::Finder::new(MARKER));
    let lines = source.open().into_iter().flat_map(|reader| BufReader::new(reader).split(b'\n').map_while(Result::ok));
    for (line, number) in lines.zip(source.first_line()..) {
        let Some(start) = finder.find(&line) else { continue };
        let text = String::from_utf8_lossy(&line[start + MARKER.len()..]);
        let is_separator = |character: char| !character.is_ascii_alphanumeric() && character != '-';
        let mut words = text.split(is_separator).filter(|word| !word.is_empty());
        if words.next().is_some_and(|word| word.eq_ignore_ascii_case("allow")) {
            suppressions.extend(words.map_while(LintRule::from_name).map(|rule| (number, rule)));
        }
    }
    suppressions
}
