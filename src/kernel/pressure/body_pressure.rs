//! The part of a [`Pressure`] that the instructions alone determine: the peak, its live values, spills and live counts.

use std::cmp::Reverse;

use foldhash::HashSet;
use foldhash::fast::RandomState;
use indexmap::IndexMap;

use super::result::{Bound, LiveAt, LiveRegisters, LiveValue, Pressure, Site, SourceLine, Spill};
use super::sites::SiteResolver;
use crate::analysis::{
    BodyScan, Cfg, Imprecision, Liveness, LoopForest, ReachingDefinition, RegisterCounts, RegisterEffects, RegisterSet,
    SpillKind,
};
use crate::diagnostic::InputLimit;
use crate::expr::token;
use crate::ir::InstId;
use crate::isa::RegisterKind;
use crate::text::text_of;

/// How much to report about each instruction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// Nothing, so that memory does not grow with the instruction count.
    #[default]
    None,
    /// The number of registers that are live before it.
    Counts,
    /// The counts and the register numbers.
    Registers,
}

/// Much smaller than a [`Pressure`], because one is kept for each function until the program is loaded.
#[derive(Debug)]
pub(super) struct BodyPressure {
    max_counts: RegisterCounts,
    counts_at_peak: RegisterCounts,
    peak_line: u32,
    peak_index: usize,
    peak_loop_depth: u32,
    peak_in_source: Site,
    peak_in_assembly: Site,
    holders: Box<[LiveValue]>,
    /// Includes all scratch accesses.
    spills: Box<[CompactSpill]>,
    unknown_instructions: Box<[String]>,
    lower_bound: Box<[Bound]>,
    changed_sources: Box<[String]>,
    instructions: Box<[LiveAt]>,
    has_debug_lines: bool,
    pub makes_calls: bool,
    /// For a kernel, the registers that operands name, unless it may use others too.
    pub named_registers: Option<Box<RegisterSet>>,
}

/// A [`Spill`] in a quarter of the bytes.
#[derive(Debug)]
struct CompactSpill {
    site: Option<Box<Site>>,
    line: u32,
    index: u32,
    loop_depth: u32,
    kind: SpillKind,
    is_reload: bool,
}

impl CompactSpill {
    fn to_spill(&self) -> Spill {
        let CompactSpill { line, index, loop_depth, kind, is_reload, .. } = *self;
        let site = self.site.as_deref().cloned().unwrap_or_default();
        Spill { line, site, is_reload, loop_depth, kind, index: index as usize }
    }
}

/// Groups ascending `numbers` into ranges of `[first, last]`.
pub(super) fn group_into_ranges(numbers: impl Iterator<Item = u32>) -> Vec<[u32; 2]> {
    let mut ranges: Vec<[u32; 2]> = Vec::new();
    for number in numbers {
        match ranges.last_mut() {
            Some([_, last]) if *last + 1 == number => *last = number,
            _ => ranges.push([number, number]),
        }
    }
    ranges
}

impl BodyPressure {
    /// Returns `None` if the body exceeds [`InputLimit::FunctionSize`].
    pub fn compute(scan: &BodyScan<'_>, sites: &SiteResolver<'_>, detail: Detail) -> Option<BodyPressure> {
        let body = Some(sites.body).filter(|body| !body.is_truncated)?;
        let flow = scan.compute_control_flow();
        let cfg =
            Some(Cfg::new(body, &flow)).filter(|cfg| cfg.block_count() <= InputLimit::FUNCTION_BLOCK_BOUNDARIES)?;
        let effects = RegisterEffects::compute(body, &flow, &cfg)?;
        let (liveness, loops) = (Liveness::compute(&effects, &cfg), LoopForest::new(&cfg));
        let (mut max_counts, mut counts_at_peak, mut peak) = ([0; 4], [0; 4], InstId::new(0));
        liveness.walk_backward(|inst, counts @ [vgprs, agprs, ..], _| {
            max_counts = std::array::from_fn(|kind| max_counts[kind].max(counts[kind]));
            if vgprs + agprs >= counts_at_peak[0] + counts_at_peak[1] {
                (counts_at_peak, peak) = (counts, inst);
            }
        });
        let spills = scan.spills.iter().filter(|spill| spill.is_spill_instruction).map(|spill| CompactSpill {
            line: sites.get_line(spill.inst),
            site: sites.find_debug_site(spill.inst).map(|_| sites.locate_in_source(spill.inst).into()),
            is_reload: spill.is_reload,
            loop_depth: loops.get_depth(spill.inst),
            kind: spill.kind,
            index: effects.count_instructions_before(spill.inst) as u32,
        });
        let imprecisions = effects.imprecisions.iter();
        let names_all_registers = imprecisions.clone().all(|&(cause, _)| cause == Imprecision::UnknownJump);
        Some(BodyPressure {
            max_counts,
            counts_at_peak,
            peak_line: sites.get_line(peak),
            peak_index: effects.count_instructions_before(peak),
            peak_loop_depth: loops.get_depth(peak),
            peak_in_source: sites.locate_in_source(peak),
            peak_in_assembly: sites.locate_in_assembly(peak),
            holders: group_by_site(liveness.find_reaching_definitions(peak), sites).into(),
            spills: spills.collect(),
            unknown_instructions: effects.unknown_mnemonics.iter().map(|name| text_of(name).into_owned()).collect(),
            lower_bound: imprecisions.map(|&(reason, inst)| Bound { reason, line: sites.get_line(inst) }).collect(),
            instructions: list_instructions(sites, &effects, &liveness, &loops, detail).into(),
            has_debug_lines: sites.find_debug_site(body.insts.next_idx()).is_some(),
            makes_calls: flow.makes_calls,
            named_registers: (body.is_kernel && names_all_registers).then(|| effects.named.clone().into()),
            // Last, because the fields above add to it.
            changed_sources: sites.changed_sources.take().iter().map(ToString::to_string).collect(),
        })
    }

    pub fn to_pressure(&self) -> Pressure {
        let ([peak_vgprs, peak_agprs, peak_sgprs, _], [vgprs_at_peak, agprs_at_peak, ..]) =
            (self.max_counts, self.counts_at_peak);
        Pressure {
            peak_vgprs,
            peak_agprs,
            peak_sgprs,
            vgprs_at_peak,
            agprs_at_peak,
            peak_line: self.peak_line,
            peak_index: self.peak_index,
            peak_loop_depth: self.peak_loop_depth,
            peak_source: self.peak_in_source.source.clone(),
            peak_inlined_at: self.peak_in_source.inlined_at.clone(),
            peak_in_assembly: self.peak_in_assembly.clone(),
            holders: self.holders.to_vec(),
            spills: self.spills.iter().map(CompactSpill::to_spill).collect(),
            unknown_instructions: self.unknown_instructions.to_vec(),
            lower_bound: self.lower_bound.to_vec(),
            changed_sources: self.changed_sources.to_vec(),
            instructions: self.instructions.to_vec(),
            has_debug_lines: self.has_debug_lines,
            makes_calls: self.makes_calls,
            ..Pressure::default()
        }
    }
}

/// Returns the first symbol in the register index of each writer. A symbol that denotes different registers under the
/// same index text is a macro's counter, and is omitted.
fn find_index_symbols(definitions: &[ReachingDefinition], sites: &SiteResolver<'_>) -> Vec<Option<String>> {
    let find_symbol = |definition: &ReachingDefinition| {
        let index = definition.writer.and_then(|(inst, column)| sites.find_register_index(inst, column))?;
        Some((token::scan_names(index).next()?.0, index, definition.kind as usize))
    };
    let (symbols, mut seen): (Vec<_>, _) = (definitions.iter().map(find_symbol).collect(), HashSet::default());
    let repeated =
        symbols.iter().flatten().filter(|&&(_, index, kind)| !index.contains(&b':') && !seen.insert((index, kind)));
    let counters: HashSet<_> = repeated.map(|(symbol, ..)| symbol).collect();
    let symbols = symbols.iter().map(|symbol| symbol.as_ref().filter(|(symbol, ..)| !counters.contains(symbol)));
    symbols.map(|symbol| symbol.map(|(symbol, ..)| text_of(symbol).into_owned())).collect()
}

/// In hand-written code a symbol identifies a value better than a line, so its registers form one group at their first writer.
fn group_by_site(mut definitions: Vec<ReachingDefinition>, sites: &SiteResolver<'_>) -> Vec<LiveValue> {
    definitions.sort_by_key(|definition| definition.writer);
    let mut groups = IndexMap::<_, LiveValue, _>::with_capacity_and_hasher(definitions.len(), RandomState::default());
    let symbols = find_index_symbols(&definitions, sites);
    for (ReachingDefinition { writer, kind, count }, symbol) in definitions.into_iter().zip(symbols) {
        let inst = writer.map(|(inst, _)| inst);
        let site_key = inst.filter(|&inst| symbol.is_none() || sites.find_debug_site(inst).is_some());
        let holder =
            groups.entry((site_key.map(|inst| sites.get_site_key(inst)), symbol.clone())).or_insert_with(|| {
                LiveValue {
                    site: inst.map(|inst| sites.locate(inst)).unwrap_or_default(),
                    symbol,
                    ..LiveValue::default()
                }
            });
        *if kind == RegisterKind::Agpr { &mut holder.agprs } else { &mut holder.vgprs } += count;
    }
    let mut holders: Vec<LiveValue> = groups.into_values().collect();
    holders.sort_by_key(|holder| Reverse(holder.vgprs + holder.agprs));
    holders
}

fn list_instructions(
    sites: &SiteResolver<'_>,
    effects: &RegisterEffects,
    liveness: &Liveness<'_>,
    loops: &LoopForest<'_>,
    detail: Detail,
) -> Vec<LiveAt> {
    if detail == Detail::None {
        return Vec::new();
    }
    let (body, mut instructions) = (sites.body, Vec::with_capacity(sites.body.insts.len()));
    let (mut last_location, mut source) = (None, None::<SourceLine>);
    liveness.walk_backward(|inst, [vgprs, agprs, sgprs, _], live| {
        let location = sites.find_debug_site(inst).map(|site| &site.location);
        if location != last_location {
            (last_location, source) = (location, location.map(|location| sites.quote_source_line(location)));
        }
        let list_registers = || {
            let [vgprs, agprs, sgprs] = RegisterKind::GENERAL.map(|kind| group_into_ranges(live.iter_numbers(kind)));
            Box::new(LiveRegisters { vgprs, agprs, sgprs })
        };
        instructions.push(LiveAt {
            line: sites.get_line(inst),
            address: body.addresses.get(inst).copied(),
            vgprs,
            agprs,
            sgprs,
            loop_depth: loops.get_depth(inst),
            text: text_of(sites.get_statement(inst)).replace('\t', " ").into(),
            labels: Vec::new(),
            source: source.clone(),
            live: (detail == Detail::Registers).then(list_registers),
        });
    });
    instructions.reverse();
    for label in body.labels.iter().filter(|label| !label.is_numbered) {
        let name = body.slice_text(&label.name);
        // Only debug information refers to these.
        if !name.starts_with(b".Ltmp")
            && !name.starts_with(b".Lfunc_")
            && let Some(instruction) = instructions.get_mut(effects.count_instructions_before(label.inst))
        {
            instruction.labels.push(text_of(name).into_owned());
        }
    }
    instructions
}
