//! Budget files: the launch parameters and resource limits of each kernel.

mod budget;
mod count_limit;
mod entry_usage;
mod error;
mod index;
mod parse;
mod pattern;
mod print;
mod rule;

pub(super) use budget::Budget;
pub use budget::{Limits, parse_bytes};
pub use count_limit::{CountLimit, InstructionSelector};
pub(super) use entry_usage::EntryUsage;
pub use error::ConfigError;
pub(super) use pattern::Pattern;
pub use rule::{LimitKind, Rule};

use std::sync::Arc;

use foldhash::HashMap;
use regex::Regex;

use self::index::PatternIndex;
use crate::diagnostic::{Diagnostic, Location};
use crate::names::list_name_forms;
use crate::target::{Features, Gpu, TargetSpec};

/// One `[[kernels]]` table.
#[derive(Clone, Debug)]
pub(super) struct ConfigEntry {
    pub kernel: Pattern,
    pub gpu: Option<Arc<Regex>>,
    /// Restricts the entry to the kernels with this label.
    pub variant: Option<String>,
    pub budget: Budget,
    /// The location of the `match` value.
    pub location: Location,
    /// TOML comments to print after the entry.
    pub comments: Vec<String>,
}

impl ConfigEntry {
    /// Matches the `gpu` pattern against `target`, a target ID such as `gfx90a:xnack+`, and against its GPU name.
    fn matches_target(&self, target: Option<&str>) -> bool {
        let forms = target.into_iter().flat_map(|id| [id, id.split(':').next().unwrap_or(id)]);
        self.gpu.as_ref().is_none_or(|pattern| forms.into_iter().any(|form| pattern.is_match(form)))
    }

    /// Returns true if the entry matches at least one valid target, and all of its targets conflict with `selected`.
    fn is_excluded_by(&self, selected: TargetSpec) -> bool {
        let modes = [None, Some(false), Some(true)];
        let features = modes.map(|xnack| modes.map(|sramecc| Features { xnack, sramecc, ..Features::default() }));
        let all_specs = Gpu::all().iter().flat_map(|gpu| {
            features.into_iter().flatten().map(move |features| TargetSpec { gpu: Some(gpu), os: None, features })
        });
        let mut matching_specs =
            all_specs.filter(|spec| self.matches_target(spec.target().map(|target| target.id()).as_deref())).peekable();
        matching_specs.peek().is_some() && matching_specs.all(|spec| spec.find_conflict(&selected).is_some())
    }
}

/// Launch parameters and limits for the kernels that its entries match. `Display` gives the TOML that [`Config::read`]
/// parses.
///
/// ```
/// use mcexpr::asm::Source;
/// use mcexpr::kernel::{Config, Limits, Options, Program};
///
/// let budgets = Source::text("budgets.toml", "[[kernels]]\nmatch = 'transpose'\nmax-lds = '16k'");
/// let options = Options { config: Config::read(&budgets)?.into(), ..Options::default() };
/// let findings = Program::open(["examples/kernels.s"], &options).check(&Limits::default()).into_result()?;
/// assert_eq!(findings[0].message, "it needs 20736 bytes of LDS, above the limit of 16384");
/// # Ok::<(), mcexpr::diagnostic::Diagnostics>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Config {
    entries: Vec<ConfigEntry>,
    index: PatternIndex,
}

impl Config {
    pub(super) fn new(entries: Vec<ConfigEntry>) -> Config {
        Config { index: PatternIndex::new(entries.iter().map(|entry| &entry.kernel)), entries }
    }

    pub(super) fn entries(&self) -> &[ConfigEntry] {
        &self.entries
    }

    /// Returns the indices, in ascending order, of the entries whose `match` pattern matches `name` or `demangled`.
    pub(super) fn find_entries_by_name(&self, name: &str, demangled: &str) -> Vec<usize> {
        let forms = list_name_forms(name, demangled);
        let mut indices = self.index.find_candidates(&forms);
        indices.retain(|&index| forms.iter().any(|form| self.entries[index].kernel.is_match(form)));
        indices
    }

    /// Retains the entry `indices` whose `gpu` pattern matches `target`, and that have no other variant than `variant`.
    pub(super) fn filter_entries(
        &self,
        mut indices: Vec<usize>,
        target: Option<&str>,
        variant: Option<&str>,
    ) -> Vec<usize> {
        indices.retain(|&index| {
            let entry = &self.entries[index];
            (entry.variant.is_none() || entry.variant.as_deref() == variant) && entry.matches_target(target)
        });
        indices
    }

    /// Returns the indices of the entries without a variant that match both the function's name and `target`.
    pub(super) fn find_matching_entries(&self, name: &str, demangled: &str, target: Option<&str>) -> Vec<usize> {
        self.filter_entries(self.find_entries_by_name(name, demangled), target, None)
    }

    /// Merges the budgets at the indices `entries`; later entries take precedence.
    pub(super) fn merge_budgets(&self, entries: &[usize]) -> Budget {
        entries.iter().fold(Budget::default(), |budget, &index| budget.merge(&self.entries[index].budget))
    }

    /// Returns an error for each entry or limit without effect, except entries for GPUs that `selected` excludes,
    /// and for variants, whose set changes from build to build.
    pub(super) fn collect_unused_errors(
        &self,
        matched: &EntryUsage,
        selected: TargetSpec,
    ) -> impl Iterator<Item = Diagnostic> {
        let mut by_pattern = HashMap::default();
        let mut is_excluded = move |entry: &ConfigEntry| {
            let Some(pattern) = entry.gpu.as_ref().filter(|_| selected.gpu.is_some()) else { return false };
            *by_pattern.entry(Arc::as_ptr(pattern)).or_insert_with(|| entry.is_excluded_by(selected))
        };
        let unused = self
            .entries
            .iter()
            .enumerate()
            .filter(|(index, entry)| !matched.contains(*index) && entry.variant.is_none());
        let unmatched = unused.filter(move |(_, entry)| !is_excluded(entry)).map(|(_, entry)| {
            let gpu = entry.gpu.as_ref().map(|gpu| gpu.as_str().to_owned());
            let error = ConfigError::Unmatched { pattern: entry.kernel.to_string(), gpu };
            Diagnostic::at_location(entry.location.clone(), error)
        });
        unmatched.chain(matched.find_overridden_limits(self))
    }
}
