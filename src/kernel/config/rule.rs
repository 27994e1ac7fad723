//! The kinds of finding: correctness rules and resource limits.

use std::fmt;

use serde::Serialize;

use crate::lint::LintRule;

/// A kind of finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "&str")]
#[non_exhaustive]
pub enum Rule {
    /// The assembler rejects a descriptor, or truncates one of its values.
    DescriptorRange,
    /// Instructions use more registers than the descriptor allocates.
    UnderAllocated,
    /// A kernel allocates fewer registers than a transitive callee uses.
    CalleeExceeds,
    /// A workgroup of the declared or specified size cannot be launched.
    Unlaunchable,
    /// The YAML contradicts the descriptor or the resource symbols.
    MetadataMismatch,
    /// Under object linking, a function exceeds the VGPR cap of its own or a caller's ABI occupancy.
    AbiBudget,
    /// A resource limit is violated.
    Limit(LimitKind),
    /// A rule of `lint`.
    Lint(LintRule),
}

impl Rule {
    /// The rules that are enabled unless `allow` lists them.
    pub const CORRECTNESS_RULES: [Rule; 6] = [
        Rule::DescriptorRange,
        Rule::UnderAllocated,
        Rule::CalleeExceeds,
        Rule::Unlaunchable,
        Rule::MetadataMismatch,
        Rule::AbiBudget,
    ];

    /// Looks up `name` in [`Rule::CORRECTNESS_RULES`] and [`LintRule::ALL`], ignoring case.
    pub fn from_name(name: &str) -> Option<Rule> {
        let mut rules = Rule::CORRECTNESS_RULES.into_iter().chain(LintRule::ALL.map(Rule::Lint));
        rules.find(|rule| rule.name().eq_ignore_ascii_case(name))
    }

    /// Returns true if a violation is fixed in the source program rather than in the assembly.
    pub(in crate::kernel) fn is_fixed_in_source(self) -> bool {
        matches!(self, Rule::Unlaunchable | Rule::AbiBudget | Rule::Limit(_))
    }

    /// A one-line description of the rule.
    pub fn description(self) -> &'static str {
        match self {
            Rule::Lint(rule) => rule.description(),
            Rule::DescriptorRange => "The assembler rejects a descriptor, or truncates one of its values",
            Rule::UnderAllocated => "Instructions name more registers than the descriptor allocates",
            Rule::CalleeExceeds => "A kernel allocates fewer registers than a function that it reaches uses",
            Rule::Unlaunchable => "A workgroup of the declared or given size cannot be launched",
            Rule::MetadataMismatch => "The metadata contradicts the descriptor or the resource symbols",
            Rule::AbiBudget => "A function uses more VGPRs than its ABI occupancy or its callers' allows",
            Rule::Limit(LimitKind::MinOccupancy) => "A kernel runs fewer waves per EU than its limit",
            Rule::Limit(LimitKind::MaxVgprs) => "A kernel needs more VGPRs than its limit",
            Rule::Limit(LimitKind::MaxLds) => "A kernel needs more LDS than its limit",
            Rule::Limit(LimitKind::MaxScratch) => "A kernel needs more scratch than its limit",
            Rule::Limit(LimitKind::MaxSpills) => "A kernel spills more registers than its limit",
            Rule::Limit(LimitKind::NoSpills) => "A kernel spills registers",
            Rule::Limit(LimitKind::MaxInLoop) => "A kernel's loops have more instructions of a kind than its limit",
            Rule::Limit(LimitKind::MinInLoop) => "A kernel's loops have fewer instructions of a kind than its limit",
            Rule::Limit(LimitKind::MinInKernel) => "A kernel has fewer instructions of a kind than its limit",
        }
    }

    /// The suggested fix for a violation of the rule.
    pub fn help(self) -> &'static str {
        match self {
            Rule::Lint(rule) => rule.help(),
            Rule::DescriptorRange => "Change the descriptor field to a value in the range that the message gives",
            Rule::UnderAllocated => "Raise the descriptor field that the message names, or use lower registers",
            Rule::CalleeExceeds => "Compile the kernel together with its callee, or raise the descriptor field",
            Rule::Unlaunchable => "Lower the workgroup bound, the registers or the LDS, as the message says",
            Rule::MetadataMismatch => "Change the metadata key or the descriptor so that they agree",
            Rule::AbiBudget => "Use fewer VGPRs in the function, or lower the ABI occupancy",
            Rule::Limit(LimitKind::MaxInLoop | LimitKind::MinInLoop | LimitKind::MinInKernel) => {
                "Run `mcexpr loops` on the kernel for its counts, or change its limit in the budget file"
            }
            Rule::Limit(_) => "Run `mcexpr explain` on the kernel for the cause, or raise its limit in the budget file",
        }
    }

    /// The name in output and in `--allow`.
    pub fn name(self) -> &'static str {
        match self {
            Rule::Lint(rule) => rule.name(),
            Rule::DescriptorRange => "descriptor-range",
            Rule::UnderAllocated => "under-allocated",
            Rule::CalleeExceeds => "callee-exceeds",
            Rule::Unlaunchable => "unlaunchable",
            Rule::MetadataMismatch => "metadata-mismatch",
            Rule::AbiBudget => "abi-budget",
            Rule::Limit(kind) => kind.name(),
        }
    }
}

impl From<Rule> for &str {
    fn from(rule: Rule) -> &'static str {
        rule.name()
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A kind of resource limit. `Display` gives the command-line option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum LimitKind {
    /// The minimum waves per EU.
    MinOccupancy,
    /// The maximum VGPR count.
    MaxVgprs,
    /// The maximum LDS size, static plus dynamic.
    MaxLds,
    /// The maximum scratch size.
    MaxScratch,
    /// The maximum sum of VGPR and SGPR spills.
    MaxSpills,
    /// No spill of any register.
    NoSpills,
    /// The maximum count of a class or a mnemonic inside loops.
    MaxInLoop,
    /// The minimum count of a class or a mnemonic inside loops.
    MinInLoop,
    /// The minimum count of a class or a mnemonic in the whole body.
    MinInKernel,
}

impl LimitKind {
    /// The kinds that take a number, and so have a config key.
    pub(in crate::kernel) const CONFIG_KEYS: [LimitKind; 5] =
        [LimitKind::MinOccupancy, LimitKind::MaxVgprs, LimitKind::MaxLds, LimitKind::MaxScratch, LimitKind::MaxSpills];
    /// The kinds that limit instruction counts, each of a class or a mnemonic.
    pub(in crate::kernel) const COUNTS: [LimitKind; 3] =
        [LimitKind::MaxInLoop, LimitKind::MinInLoop, LimitKind::MinInKernel];
    /// All kinds that limit a resource.
    pub(in crate::kernel) const ALL: [LimitKind; 6] = [
        LimitKind::MinOccupancy,
        LimitKind::MaxVgprs,
        LimitKind::MaxLds,
        LimitKind::MaxScratch,
        LimitKind::MaxSpills,
        LimitKind::NoSpills,
    ];

    pub(super) fn iter_config_keys() -> impl Iterator<Item = LimitKind> + Clone {
        LimitKind::CONFIG_KEYS.into_iter().chain(LimitKind::COUNTS)
    }

    pub(in crate::kernel) fn is_minimum(self) -> bool {
        matches!(self, LimitKind::MinOccupancy | LimitKind::MinInLoop | LimitKind::MinInKernel)
    }

    /// Returns the less restrictive of the limits `first` and `second`.
    pub(in crate::kernel) fn select_looser(self, first: u32, second: u32) -> u32 {
        if self.is_minimum() { first.min(second) } else { first.max(second) }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            LimitKind::MinOccupancy => "min-occupancy",
            LimitKind::MaxVgprs => "max-vgprs",
            LimitKind::MaxLds => "max-lds",
            LimitKind::MaxScratch => "max-scratch",
            LimitKind::MaxSpills => "max-spills",
            LimitKind::NoSpills => "no-spills",
            LimitKind::MaxInLoop => "max-in-loop",
            LimitKind::MinInLoop => "min-in-loop",
            LimitKind::MinInKernel => "min-in-kernel",
        }
    }
}

impl fmt::Display for LimitKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "--{}", self.name())
    }
}
