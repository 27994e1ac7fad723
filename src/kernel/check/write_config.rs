//! `--write-config`: generates the strictest config that a program satisfies.

use std::collections::BTreeMap;
use std::sync::Arc;

use regex::Regex;

use super::RuleResults;
use super::finding::Finding;
use super::limit_check::CheckTarget;
use crate::diagnostic::Location;
use crate::isa::InstructionClass;
use crate::kernel::config::{Budget, Config, ConfigEntry, CountLimit, InstructionSelector, LimitKind, Limits, Pattern};
use crate::kernel::error::KernelError;
use crate::kernel::program::{BodyRequest, Program, VariantKey, label_variants};
use crate::kernel::with_diagnostics::WithDiagnostics;
use crate::names::{demangle, distinct_names, strip_build_hash};
use crate::target::WorkgroupSizes;

impl Program {
    /// Generates a config under which [`Program::check`] passes, and fails as soon as a metric regresses. Each kernel
    /// has one entry per GPU, with its specified launch parameters and the rules that it currently violates. Kernels
    /// with the same name share an entry, followed by a tighter one for each variant. An undecidable limit applies to the
    /// known bound of its metric. The first entry has the loosest of all limits, for kernels that are added later.
    ///
    /// Only `allow` and `abi_waves_per_eu` are read from `limits`. Limits on instruction counts are written for the
    /// classes and mnemonics that the config already limits, and with [`Options::loops`](crate::kernel::Options::loops)
    /// for those of the loop overhead.
    ///
    /// ```
    /// use mcexpr::kernel::{Limits, Options, Program};
    ///
    /// let program = Program::open(["examples/kernels.s"], &Options::default());
    /// let budgets = program.tightest_config(&Limits::default()).into_result()?.to_string();
    /// assert!(budgets.contains("match = '^transpose$'\ngpu = '^gfx90a$'\nmin-occupancy = 3\n"));
    /// # Ok::<(), mcexpr::diagnostic::Diagnostics>(())
    /// ```
    pub fn tightest_config(&self, limits: &Limits) -> WithDiagnostics<Config> {
        let overhead = InstructionClass::OVERHEAD.map(InstructionSelector::Class);
        let overhead = if self.options.loops { &overhead[..] } else { &[] };
        let max_in_loop = overhead.iter().map(|&selector| CountLimit { selector, count: 0 }).collect();
        let limits = &Limits { max_in_loop, ..limits.clone() };
        // The budgets must accept the LDS addresses that `check` finds by decoding each kernel.
        let reloaded = self.reload_if_undecoded(BodyRequest { visitor: None, decodes_all_kernels: true });
        let WithDiagnostics {
            value: RuleResults { target_results: targets, findings, unmatched_patterns, .. },
            mut diagnostics,
        } = reloaded.as_ref().unwrap_or(self).apply_rules(limits, |budget, build_target| vec![build_target(budget)]);
        if targets.is_empty() && !diagnostics.has_errors() {
            diagnostics.push(self.make_no_kernels_error());
        }
        diagnostics.promote_warnings(KernelError::fails_ci_check);
        unmatched_patterns.into_iter().for_each(|error| diagnostics.push(error));
        let skeleton = create_empty_entries(&targets);
        let mut builders = vec![BudgetBuilder::default(); skeleton.entries().len()];
        let variants = label_variants(&Vec::from_iter(targets.iter().map(|CheckTarget { row, .. }| VariantKey {
            name: &row.name,
            target: row.target.clone(),
            file: &row.file,
            triton: row.triton,
            triton_variant: row.triton_variant.as_deref(),
        })));
        for (target @ CheckTarget { row, .. }, variant) in targets.iter().zip(variants) {
            let matching = skeleton.find_matching_entries(&row.name, &row.demangled, row.target.as_deref());
            let Some((&last, overridden)) = matching.split_last() else { continue };
            builders[last].add_kernel(target, variant, &self.options.to_launch_budget());
            builders[last].overrides_earlier |= !overridden.is_empty();
            overridden.iter().for_each(|&index| builders[index].is_overridden = true);
        }
        for finding in &findings {
            let matching =
                skeleton.find_matching_entries(&finding.kernel, &demangle(&finding.kernel), finding.target.as_deref());
            matching.last().into_iter().for_each(|&last| builders[last].allow_finding(finding));
        }
        let pairs = skeleton.entries().iter().zip(builders);
        let mut entries: Vec<ConfigEntry> = pairs.flat_map(|(entry, builder)| builder.into_entries(entry)).collect();
        entries.splice(..0, create_default_entry(&entries, overhead, &self.options.to_launch_budget()));
        WithDiagnostics { value: Config::new(entries), diagnostics }
    }
}

/// An entry for all kernels with the loosest limits of `entries`; `None` if there are none. All of them limit the
/// counts of `selectors` in loops.
fn create_default_entry(
    entries: &[ConfigEntry],
    selectors: &[InstructionSelector],
    launch: &Budget,
) -> Option<ConfigEntry> {
    let find_loosest = |kind: LimitKind| {
        let limits = entries.iter().filter_map(|entry| entry.budget.limit(kind));
        limits.reduce(|first, second| kind.select_looser(first, second))
    };
    entries.first()?;
    let count_limits = selectors
        .iter()
        .map(|&selector| (LimitKind::MaxInLoop, selector))
        .filter_map(|key| Some((key, *entries.iter().filter_map(|entry| entry.budget.count_limits.get(&key)).max()?)));
    let count_limits = count_limits.collect();
    Some(ConfigEntry {
        kernel: Pattern::Regex(Regex::new(".").ok()?),
        gpu: None,
        variant: None,
        budget: Budget { limits: LimitKind::ALL.map(find_loosest), count_limits, ..launch.clone() },
        location: Location::default(),
        comments: vec!["The loosest of the limits below, for kernels that are added later.".to_owned()],
    })
}

/// Creates entries without limits, keyed by each kernel's shortest unique name, which is stable when parameters change.
/// A name or GPU pattern that also matches a longer one sorts before it, and so is overridden.
fn create_empty_entries(targets: &[CheckTarget]) -> Config {
    let symbols: Vec<_> = targets.iter().map(|target| strip_build_hash(&target.row.name)).collect();
    let names = distinct_names(targets.iter().zip(&symbols).map(|(CheckTarget { row, .. }, symbol)| {
        ((), &**symbol, if row.demangled == row.name { &**symbol } else { &row.demangled })
    }));
    let mut keys: Vec<_> = names.into_iter().zip(targets.iter().map(|target| &target.row.target)).collect();
    keys.sort_unstable();
    keys.dedup();
    let mut gpus = BTreeMap::new();
    let entries = keys.into_iter().map(|(name, target_id)| {
        let compile_exact = || Regex::new(&format!("^{}$", regex::escape(target_id.as_ref()?))).ok().map(Arc::new);
        ConfigEntry {
            kernel: Pattern::Name(name.to_owned()),
            gpu: gpus.entry(target_id).or_insert_with(compile_exact).clone(),
            variant: None,
            budget: Budget::default(),
            location: Location::default(),
            comments: Vec::new(),
        }
    });
    Config::new(entries.collect())
}

/// Loosens the limits and the accepted values of `budget` so that `target` passes.
fn loosen_budget(budget: &mut Budget, target: &CheckTarget) {
    budget.limits = LimitKind::ALL.map(|kind| {
        let limit = target.get_known_limit(kind);
        Some(budget.limit(kind).map_or(limit, |earlier| kind.select_looser(earlier, limit)))
    });
    budget.limits[LimitKind::NoSpills as usize] = None;
    for (&key @ (kind, _), bounds) in &target.counts {
        let count = bounds.lower_bound().try_into().unwrap_or(u32::MAX);
        budget.count_limits.entry(key).and_modify(|limit| *limit = kind.select_looser(*limit, count)).or_insert(count);
    }
    let row = &target.row;
    for (accepted, checksum) in
        [(&mut budget.callee_checksums, row.callee_checksum), (&mut budget.stack_checksums, row.stack_checksum)]
    {
        if let Some(checksum) = checksum
            && !accepted.get_or_insert_default().contains(&checksum)
        {
            accepted.get_or_insert_default().push(checksum);
        }
    }
    let recursive_frames = row.recursive_frames.and_then(|bytes| bytes.try_into().ok());
    budget.recursive_frames = budget.recursive_frames.max(recursive_frames);
    let addressed_lds = row.addressed_lds.filter(|_| row.awaits_dynamic_lds).and_then(|bytes| bytes.try_into().ok());
    budget.addressed_lds = budget.addressed_lds.max(addressed_lds);
}

/// Accumulates the budget of one entry over the kernels that it matches.
#[derive(Clone, Default)]
struct BudgetBuilder {
    budget: Budget,
    /// Whether an earlier entry matches one of its kernels too.
    overrides_earlier: bool,
    /// Whether a later entry matches one of its kernels too, and would inherit its `wg-size`.
    is_overridden: bool,
    /// The workgroup size that the occupancy of all its kernels depends on, and their lowest occupancy at that size.
    size_and_occupancy: Option<(u32, u32)>,
    kernel_count: usize,
    /// The loosest limits among its kernels of each variant.
    variants: BTreeMap<String, Budget>,
    /// The reason for each undecidable limit, which applies only to the known bound of its metric.
    undecidable_reasons: BTreeMap<LimitKind, String>,
    /// Comments for the entry, such as the first finding of each allowed rule.
    comments: Vec<String>,
}

impl BudgetBuilder {
    /// Loosens the limits so that `target` passes. Keeps its allowed rules, and the launch parameters from its budget
    /// or `options`.
    fn add_kernel(&mut self, target: &CheckTarget, variant: Option<String>, options: &Budget) {
        let allow = target.budget.allow.clone().filter(|rules| !rules.is_empty());
        loosen_budget(&mut self.budget, target);
        variant.into_iter().for_each(|variant| loosen_budget(self.variants.entry(variant).or_default(), target));
        let Budget { workgroup, dynamic_lds, .. } = target.budget;
        self.budget = Budget { workgroup, dynamic_lds, allow, ..std::mem::take(&mut self.budget) }.merge(options);
        self.size_and_occupancy = match (self.size_and_occupancy, target.get_size_dependent_occupancy()) {
            (_, first) if self.kernel_count == 0 => first,
            (earlier, next) => earlier.zip(next).filter(|(a, b)| a.0 == b.0).map(|(a, b)| a.min(b)),
        };
        self.kernel_count += 1;
        let unknown_counts = target.counts.iter().filter(|(_, bounds)| bounds.known().is_none()).map(|(key, _)| key.0);
        for kind in LimitKind::CONFIG_KEYS.into_iter().filter(|&kind| !target.is_known(kind)).chain(unknown_counts) {
            self.undecidable_reasons.entry(kind).or_insert_with(|| target.explain_unknown(kind).to_string());
        }
    }

    fn allow_finding(&mut self, finding: &Finding) {
        if !self.budget.allows(finding.rule) {
            self.budget.allow.get_or_insert_default().push(finding.rule);
            self.comments.push(format!("Allowed violation: {}.", finding.message));
        }
    }

    /// Returns the entry for all its kernels, and then one for each variant that has a tighter budget.
    fn into_entries(mut self, skeleton: &ConfigEntry) -> Vec<ConfigEntry> {
        let shared = Budget { workgroup: None, dynamic_lds: None, allow: None, ..self.budget.clone() };
        let variants = std::mem::take(&mut self.variants).into_iter().filter(|(_, budget)| *budget != shared);
        let variants =
            variants.map(|(variant, budget)| ConfigEntry { variant: Some(variant), budget, ..skeleton.clone() });
        std::iter::once(self.into_shared_entry(skeleton)).chain(variants).collect()
    }

    fn into_shared_entry(mut self, skeleton: &ConfigEntry) -> ConfigEntry {
        if let Some((size, waves)) = self.size_and_occupancy.filter(|_| !self.is_overridden) {
            self.budget.workgroup = Some(WorkgroupSizes::exactly(size));
            self.budget.limits[LimitKind::MinOccupancy as usize] = Some(waves);
            self.undecidable_reasons.remove(&LimitKind::MinOccupancy);
            self.comments.push("Occupancy depends on wg-size; set it to the size of the launch.".to_owned());
        }
        self.budget.ignore_unknown = (self.overrides_earlier || !self.undecidable_reasons.is_empty())
            .then(|| self.undecidable_reasons.keys().copied().collect());
        self.budget.allow = self.budget.allow.or(self.overrides_earlier.then(Vec::new));
        let reasons = self.undecidable_reasons.iter();
        let comments = reasons.map(|(kind, reason)| format!("{} limits only the known part: {reason}.", kind.name()));
        let sharing_comment = (self.kernel_count > 1)
            .then(|| format!("The loosest limits of {} kernels with this name.", self.kernel_count));
        let comments = sharing_comment.into_iter().chain(self.comments).chain(comments).collect();
        ConfigEntry { comments, budget: self.budget, ..skeleton.clone() }
    }
}
