//! Tracks which entries and limits of a config apply to at least one kernel.

use foldhash::HashMap;
use smallvec::SmallVec;

use super::pattern::Pattern;
use super::{Config, ConfigEntry, ConfigError};
use crate::diagnostic::Diagnostic;

/// The effect of one limit of one entry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum LimitEffect {
    /// The limit is unset, or is overridden only by tighter limits and more specific entries.
    #[default]
    None,
    /// The entry with this index overrides the limit with a looser one.
    LoosenedBy(usize),
    /// The limit applies to at least one kernel.
    Applied,
}

/// Maps the index of each entry that matches a kernel to the effect of each of its limits, in the order of
/// `Budget::iter_limits`.
#[derive(Clone, Debug, Default)]
pub(in crate::kernel) struct EntryUsage(HashMap<usize, SmallVec<[LimitEffect; 5]>>);

impl EntryUsage {
    /// Records the entries that match one kernel, in ascending order.
    pub fn record(&mut self, config: &Config, entry_indices: &[usize]) {
        let mut last_with_limit = SmallVec::<[(_, usize, u32); 8]>::new();
        for &index in entry_indices.iter().rev() {
            let (entry, effects) = (&config.entries[index], self.0.entry(index).or_default());
            effects.resize(entry.budget.iter_limits().count(), LimitEffect::None);
            for ((key @ (kind, _), limit), effect) in entry.budget.iter_limits().zip(effects) {
                let last = last_with_limit.iter().find(|(other, ..)| *other == key);
                let (_, last_index, last_limit) = last.copied().unwrap_or((key, index, limit));
                if last_index == index {
                    last_with_limit.push((key, index, limit));
                    *effect = LimitEffect::Applied;
                } else if kind.select_looser(limit, last_limit) != limit
                    && !is_exception_to(&config.entries[last_index], entry)
                {
                    *effect = LimitEffect::LoosenedBy(last_index).max(*effect);
                }
            }
        }
    }

    pub fn contains(&self, entry_index: usize) -> bool {
        self.0.contains_key(&entry_index)
    }

    pub fn union(mut self, other: &EntryUsage) -> EntryUsage {
        for (&index, other_effects) in &other.0 {
            let effects = self.0.entry(index).or_insert_with(|| other_effects.clone());
            effects.iter_mut().zip(other_effects).for_each(|(effect, &other)| *effect = other.max(*effect));
        }
        self
    }

    /// An error for each entry with a limit that applies to no kernel and is loosened for some.
    pub(super) fn find_overridden_limits(&self, config: &Config) -> impl Iterator<Item = Diagnostic> {
        config.entries.iter().enumerate().filter_map(|(index, entry)| {
            let error = entry.budget.iter_limits().zip(self.0.get(&index)?).find_map(
                |(((kind, selector), limit), &effect)| {
                    let LimitEffect::LoosenedBy(later) = effect else { return None };
                    let key = selector.map_or(kind.name().to_owned(), |selector| format!("{}.{selector}", kind.name()));
                    let line = config.entries[later].location.line;
                    Some(ConfigError::Overridden { key, limit, pattern: entry.kernel.to_string(), line })
                },
            )?;
            Some(Diagnostic::at_location(entry.location.clone(), error))
        })
    }
}

/// Returns true if `later` is certainly more specific than `earlier`, which is then a default for new kernels.
fn is_exception_to(later: &ConfigEntry, earlier: &ConfigEntry) -> bool {
    let rank_generality = |entry: &ConfigEntry| match &entry.kernel {
        Pattern::Name(_) => 0,
        Pattern::Regex(regex) => 1 + u8::from(regex.is_match("\u{1}")),
    };
    rank_generality(later) < rank_generality(earlier)
        || (later.gpu.is_some() && earlier.gpu.is_none())
        || (later.variant.is_some() && earlier.variant.is_none())
}
