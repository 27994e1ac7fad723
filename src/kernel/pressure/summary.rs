//! Summaries of a function's register pressure: spills grouped by location, and the summary for `explain`.

use std::cmp::Reverse;

use foldhash::fast::RandomState;
use indexmap::IndexMap;
use serde::Serialize;

use super::advice::AllocationGap;
use super::result::{LiveValue, Pressure, Site, SourceLine};
use crate::analysis::SpillKind;

/// The maximum length of [`Summary::holders`].
const MAX_SUMMARY_VALUES: usize = 3;

/// The spills and reloads of one kind that share a source line and a loop depth.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SpillSite {
    /// The first assembly line with such a spill or reload.
    pub line: u32,
    /// The source location, if there is debug information.
    #[serde(flatten)]
    pub site: Site,
    /// The loop nesting depth.
    pub loop_depth: u32,
    /// The kind of spill or access.
    pub kind: SpillKind,
    /// The number of store instructions.
    pub spills: usize,
    /// The number of load instructions.
    pub reloads: usize,
}

/// The main fields of a [`Pressure`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The input that defines the function.
    pub file: String,
    /// Whether the input is a binary, in which each line number is a 1-based instruction index within the function.
    pub is_in_binary: bool,
    /// The GPU.
    pub gpu: Option<String>,
    /// The maximum number of simultaneously live VGPRs.
    pub peak_vgprs: u32,
    /// The maximum number of simultaneously live AGPRs.
    pub peak_agprs: u32,
    /// The maximum number of simultaneously live numbered SGPRs.
    pub peak_sgprs: u32,
    /// The VGPRs that are live at `peak_line`.
    pub vgprs_at_peak: u32,
    /// The AGPRs that are live at `peak_line`.
    pub agprs_at_peak: u32,
    /// The assembly line of the peak vector register pressure.
    pub peak_line: u32,
    /// The source line of the peak, if there is debug information.
    pub peak_source: Option<SourceLine>,
    /// Whether the live counts are only lower bounds.
    pub is_lower_bound: bool,
    /// The largest values that are live at the peak.
    pub holders: Vec<LiveValue>,
    /// The first of [`Pressure::spill_sites`].
    pub worst_spills: Option<SpillSite>,
    /// Set if the vector register usage far exceeds the peak pressure.
    pub allocation_gap: Option<AllocationGap>,
    /// The source files whose checksums differ from those in the debug information.
    pub changed_sources: Vec<String>,
}

impl Pressure {
    /// Groups `spills` and `scratch_accesses` by location. Sorts by descending cost: memory accesses first, then by
    /// loop depth, then by instruction count.
    pub fn spill_sites(&self) -> Vec<SpillSite> {
        let mut sites = IndexMap::<_, SpillSite, RandomState>::default();
        for spill in self.spills.iter().chain(&self.scratch_accesses) {
            let (line, loop_depth, kind) = (spill.line, spill.loop_depth, spill.kind);
            let new = || SpillSite { line, site: spill.site.clone(), loop_depth, kind, spills: 0, reloads: 0 };
            let site = sites.entry((&spill.site, loop_depth, kind)).or_insert_with(new);
            *if spill.is_reload { &mut site.reloads } else { &mut site.spills } += 1;
        }
        let mut sites: Vec<SpillSite> = sites.into_values().collect();
        let is_to_memory = |site: &SpillSite| matches!(site.kind, SpillKind::Vgpr | SpillKind::Scratch);
        sites.sort_by_key(|site| Reverse((is_to_memory(site), site.loop_depth, site.spills + site.reloads)));
        sites
    }

    /// Returns the main fields, as `explain` shows them.
    pub fn summary(&self) -> Summary {
        Summary {
            file: self.file.clone(),
            is_in_binary: self.is_in_binary,
            gpu: self.gpu.clone(),
            peak_vgprs: self.peak_vgprs,
            peak_agprs: self.peak_agprs,
            peak_sgprs: self.peak_sgprs,
            vgprs_at_peak: self.vgprs_at_peak,
            agprs_at_peak: self.agprs_at_peak,
            allocation_gap: self.allocation_gap,
            changed_sources: self.changed_sources.clone(),
            peak_line: self.peak_line,
            peak_source: self.peak_source.clone(),
            is_lower_bound: !self.lower_bound.is_empty(),
            holders: self.holders.iter().take(MAX_SUMMARY_VALUES).cloned().collect(),
            worst_spills: self.spill_sites().into_iter().next(),
        }
    }
}
