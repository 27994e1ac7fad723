//! The limits and launch parameters of one kernel, and the global limits that override them.

use std::collections::BTreeMap;

use super::count_limit::{CountLimit, InstructionSelector};
use super::error::ConfigError;
use super::rule::{LimitKind, Rule};
use crate::target::WorkgroupSizes;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::kernel) struct Budget {
    pub workgroup: Option<WorkgroupSizes>,
    pub dynamic_lds: Option<u32>,
    /// Indexed by [`LimitKind`].
    pub limits: [Option<u32>; LimitKind::ALL.len()],
    /// The limits of the kinds in [`LimitKind::COUNTS`].
    pub count_limits: BTreeMap<(LimitKind, InstructionSelector), u32>,
    pub allow: Option<Vec<Rule>>,
    /// The limits that apply to the known bound of a metric, and so are never undecidable.
    pub ignore_unknown: Option<Vec<LimitKind>>,
    /// The accepted values of a kernel's `callee_checksum`.
    pub callee_checksums: Option<Vec<u32>>,
    /// The accepted values of a kernel's `stack_checksum`.
    pub stack_checksums: Option<Vec<u32>>,
    /// The largest accepted `recursive_frames` of a kernel.
    pub recursive_frames: Option<u32>,
    /// The largest accepted `addressed_lds` of a kernel.
    pub addressed_lds: Option<u32>,
}

impl Budget {
    pub fn limit(&self, kind: LimitKind) -> Option<u32> {
        *self.limits.get(kind as usize)?
    }

    pub fn has_limit(&self) -> bool {
        self.limits.iter().any(Option::is_some) || !self.count_limits.is_empty()
    }

    /// Each limit that a config can set, with the selector of a count limit.
    pub(super) fn iter_limits(&self) -> impl Iterator<Item = ((LimitKind, Option<InstructionSelector>), u32)> {
        let resources = LimitKind::CONFIG_KEYS.into_iter().filter_map(|kind| Some(((kind, None), self.limit(kind)?)));
        resources.chain(self.count_limits.iter().map(|(&(kind, selector), &limit)| ((kind, Some(selector)), limit)))
    }

    /// Adds a count limit. If it is already set, the tighter one applies.
    pub(super) fn tighten_count_limit(&mut self, kind: LimitKind, CountLimit { selector, count }: CountLimit) {
        let limit = self.count_limits.entry((kind, selector)).or_insert(count);
        if kind.select_looser(*limit, count) == *limit {
            *limit = count;
        }
    }

    pub fn allows(&self, rule: Rule) -> bool {
        self.allow.as_ref().is_some_and(|allowed| allowed.contains(&rule))
    }

    pub fn ignores_unknown(&self, kind: LimitKind) -> bool {
        self.ignore_unknown.as_ref().is_some_and(|kinds| kinds.contains(&kind))
    }

    /// Merges two budgets; each key that is set in `later` takes precedence.
    pub fn merge(self, later: &Budget) -> Budget {
        Budget {
            workgroup: later.workgroup.or(self.workgroup),
            dynamic_lds: later.dynamic_lds.or(self.dynamic_lds),
            limits: LimitKind::ALL.map(|kind| later.limit(kind).or(self.limit(kind))),
            count_limits: self
                .count_limits
                .iter()
                .chain(&later.count_limits)
                .map(|(&key, &limit)| (key, limit))
                .collect(),
            allow: later.allow.clone().or(self.allow),
            ignore_unknown: later.ignore_unknown.clone().or(self.ignore_unknown),
            callee_checksums: later.callee_checksums.clone().or(self.callee_checksums),
            stack_checksums: later.stack_checksums.clone().or(self.stack_checksums),
            recursive_frames: later.recursive_frames.or(self.recursive_frames),
            addressed_lds: later.addressed_lds.or(self.addressed_lds),
        }
    }

    /// Applies the global `limits`, which take precedence.
    pub fn apply_global_limits(mut self, limits: &Limits) -> Budget {
        self.limits[LimitKind::MaxSpills as usize].take_if(|_| limits.no_spills);
        self.limits = LimitKind::ALL.map(|kind| limits.get(kind).or(self.limit(kind)));
        self.ignore_unknown.iter_mut().for_each(|kinds| kinds.retain(|&kind| !limits.is_set(kind)));
        let mut global = Budget::default();
        for kind in LimitKind::COUNTS {
            limits.get_count_limits(kind).iter().for_each(|&limit| global.tighten_count_limit(kind, limit));
        }
        self.count_limits.append(&mut global.count_limits);
        self.allow.get_or_insert_default().extend(&limits.allow);
        self
    }
}

/// Parses a byte count, with llvm-calc-occupancy's suffixes for powers of 1024.
///
/// ```
/// assert_eq!(mcexpr::kernel::parse_bytes("40k"), Ok(40960));
/// ```
pub fn parse_bytes(text: &str) -> Result<u32, ConfigError> {
    let lowercase = text.trim().to_ascii_lowercase();
    let (digits, suffix) =
        lowercase.split_at(lowercase.find(|character: char| !character.is_ascii_digit()).unwrap_or(lowercase.len()));
    let unit = match suffix.trim() {
        "" => Some(1),
        "k" | "kb" | "kib" => Some(1 << 10),
        "m" | "mb" | "mib" => Some(1 << 20),
        _ => None,
    };
    digits.parse::<u32>().ok().zip(unit).and_then(|(count, unit)| count.checked_mul(unit)).ok_or(ConfigError::BadBytes)
}

/// The global resource limits and disabled rules of [`Program::check`](crate::kernel::Program::check). Each limit that
/// is set overrides that of a [`Config`](super::Config).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// The minimum waves per EU.
    pub min_occupancy: Option<u32>,
    /// The maximum VGPR count, including AGPRs and excluding the compiler's padding.
    pub max_vgprs: Option<u32>,
    /// The maximum LDS bytes per workgroup, static plus dynamic.
    pub max_lds: Option<u32>,
    /// The maximum scratch bytes per lane.
    pub max_scratch: Option<u32>,
    /// The maximum sum of VGPR and SGPR spills in a kernel and its transitive callees.
    pub max_spills: Option<u32>,
    /// Whether any spill in a kernel or its transitive callees is a violation.
    pub no_spills: bool,
    /// The maximum counts inside a kernel's loops.
    pub max_in_loop: Vec<CountLimit>,
    /// The minimum counts inside a kernel's loops.
    pub min_in_loop: Vec<CountLimit>,
    /// The minimum counts in a kernel's whole body.
    pub min_in_kernel: Vec<CountLimit>,
    /// Rules to disable, in addition to those that the config disables.
    pub allow: Vec<Rule>,
    /// The module flag `amdgpu_abi_waves_per_eu` that the inputs were compiled with.
    pub abi_waves_per_eu: Option<u32>,
}

impl Limits {
    pub(in crate::kernel) fn is_set(&self, kind: LimitKind) -> bool {
        self.get(kind).is_some() || !self.get_count_limits(kind).is_empty()
    }

    fn get_count_limits(&self, kind: LimitKind) -> &[CountLimit] {
        match kind {
            LimitKind::MaxInLoop => &self.max_in_loop,
            LimitKind::MinInLoop => &self.min_in_loop,
            LimitKind::MinInKernel => &self.min_in_kernel,
            _ => &[],
        }
    }

    fn get(&self, kind: LimitKind) -> Option<u32> {
        match kind {
            LimitKind::MinOccupancy => self.min_occupancy,
            LimitKind::MaxVgprs => self.max_vgprs,
            LimitKind::MaxLds => self.max_lds,
            LimitKind::MaxScratch => self.max_scratch,
            LimitKind::MaxSpills => self.max_spills,
            LimitKind::NoSpills => self.no_spills.then_some(0),
            LimitKind::MaxInLoop | LimitKind::MinInLoop | LimitKind::MinInKernel => None,
        }
    }
}
