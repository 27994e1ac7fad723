//! The loops of one body, in a form that is small enough to keep for each function of a library.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::line_profile::LineProfile;
use super::result::{
    AccessCount, ClassCounts, CodeLocation, CountBound, DUAL_SEPARATOR, InstructionCounts, Loop, MemoryAccess,
    SourceRange,
};
use crate::analysis::{BodyScan, Cfg, Histogram, InstructionMix, LoopForest};
use crate::diagnostic::InputLimit;
use crate::ir::{Body, FileLine, InstId, InstKind, SourceLocation, SourceSite};
use crate::text::text_of;

/// A [`CodeLocation`] whose `line` is that of assembly, and the number of the instruction for a binary.
#[derive(Debug)]
struct Position {
    location: CodeLocation,
    number: u32,
}

impl Position {
    /// `start` begins a block. If several labels precede it, the one that `branch` names is preferred.
    fn new(body: &Body, cfg: &Cfg, start: InstId, branch: InstId) -> Position {
        let insts = || cfg.iter_insts(cfg.find_block(start)).filter(|&id| is_machine_inst(body, id));
        let first = insts().next().unwrap_or(start).min(body.insts.last_idx());
        let site = insts()
            .find_map(|id| find_debug_site(body, id))
            .or_else(|| body.insts[first].site.map(|site| &body.sites[site]));
        let labels = body.labels[body.labels.partition_point(|label| label.inst < start)..].iter();
        let names = labels.take_while(|label| label.inst == start).map(|label| body.slice_text(&label.name));
        let branch = body.insts.get(branch).map(|inst| body.get_instruction(inst));
        let target = branch.and_then(|branch| Some(branch.get_text(branch.operands.last()?)));
        // Only debug information refers to the excluded labels.
        let label = names
            .filter(|name| !name.starts_with(b".Ltmp") && !name.starts_with(b".Lfunc_"))
            .max_by_key(|&name| Some(name) == target);
        let location = CodeLocation {
            line: body.insts[first].origin.line,
            address: body.addresses.get(first).copied(),
            label: label.map(|name| text_of(name).into_owned()),
            source: site.map(|site| to_location(&site.location)),
            inlined_at: site.and_then(|site| site.caller.as_ref()).map(to_location),
        };
        Position { location, number: first.raw() + 1 }
    }

    fn to_location(&self, is_binary: bool) -> CodeLocation {
        CodeLocation { line: if is_binary { self.number } else { self.location.line }, ..self.location.clone() }
    }
}

fn is_machine_inst(body: &Body, id: InstId) -> bool {
    body.insts.get(id).is_some_and(|inst| inst.kind == InstKind::Machine)
}

fn to_location(line: &FileLine) -> SourceLocation {
    SourceLocation { file: line.file.to_string(), line: line.line }
}

fn find_debug_site(body: &Body, id: InstId) -> Option<&SourceSite> {
    Some(&body.sites[body.insts.get(id)?.site?]).filter(|site| site.is_debug_line)
}

/// The debug line of the instruction `id` or, for inlined code, of its call in the user's file.
fn find_user_line(body: &Body, id: InstId) -> Option<&FileLine> {
    find_debug_site(body, id).map(|site| site.caller.as_ref().unwrap_or(&site.location))
}

#[derive(Debug)]
struct LoopRecord {
    header: Position,
    source_range: Option<SourceRange>,
    latch_source: Option<SourceLocation>,
    depth: u32,
    parent: Option<usize>,
}

/// Extends `range` by lines of the same file. The first file is kept.
fn extend_range(range: &mut Option<SourceRange>, file: &str, first: u32, last: u32) {
    let range = range.get_or_insert_with(|| SourceRange { file: file.to_owned(), first, last });
    if range.file == file {
        (range.first, range.last) = (range.first.min(first), range.last.max(last));
    }
}

#[derive(Clone, Copy)]
pub(super) struct CountMode {
    /// Whether a buffer access that resembles a stack access can be one.
    pub has_stack: bool,
    pub lists_mnemonics: bool,
}

#[derive(Debug)]
pub(super) struct BodyLoops {
    pub mix: InstructionMix,
    loops: Box<[LoopRecord]>,
    irreducible: Box<[Position]>,
    imprecise_line: u32,
    pub callees: Box<[String]>,
    pub profile: Option<Box<LineProfile>>,
    /// See [`LoopCounts::addressed_lds`](super::LoopCounts::addressed_lds).
    pub max_lds_address: Option<u32>,
}

impl BodyLoops {
    /// Returns `None` if the body exceeds [`InputLimit::FunctionSize`]. Otherwise it must have an instruction.
    pub fn compute(scan: &BodyScan<'_>, profiles_lines: bool) -> Option<BodyLoops> {
        let body = Some(scan.body).filter(|body| !body.is_truncated)?;
        let flow = if profiles_lines { scan.compute_control_flow() } else { scan.compute_branches() };
        let cfg =
            Some(Cfg::new(body, &flow)).filter(|cfg| cfg.block_count() <= InputLimit::FUNCTION_BLOCK_BOUNDARIES)?;
        let forest = LoopForest::new(&cfg);
        let loops = forest.loops.iter().map(|natural| {
            let latch_source = find_user_line(body, natural.latch).map(to_location);
            LoopRecord {
                header: Position::new(body, &cfg, natural.header, natural.latch),
                source_range: latch_source.clone().map(|SourceLocation { file, line }| SourceRange {
                    file,
                    first: line,
                    last: line,
                }),
                latch_source,
                depth: natural.depth,
                parent: natural.parent,
            }
        });
        let (mut loops, mut profile) = (loops.collect::<Box<[_]>>(), profiles_lines.then(Box::<LineProfile>::default));
        let mut previous_key = (None, None);
        let mix = InstructionMix::compute(scan, &flow, &cfg, &forest, |id, key_index, loop_index| {
            let key = (loop_index, body.insts[id].site);
            let extended_loop = loop_index.filter(|_| std::mem::replace(&mut previous_key, key) != key);
            let needs_line = extended_loop.is_some() || profile.is_some();
            let Some(line) = needs_line.then(|| find_user_line(body, id)).flatten() else { return };
            if let Some(index) = extended_loop {
                extend_range(&mut loops[index].source_range, &line.file, line.line, line.line);
            }
            if let Some(profile) = &mut profile {
                profile.add_instruction(line, key_index, forest.get_depth(id) > 0);
            }
        });
        for index in (0..loops.len()).rev() {
            if let Some((parent, range)) = loops[index].parent.zip(loops[index].source_range.clone()) {
                extend_range(&mut loops[parent].source_range, &range.file, range.first, range.last);
            }
        }
        if let Some(profile) = &mut profile {
            profile.checksums = body.binary.as_ref().map(|binary| binary.checksums.clone()).unwrap_or_default();
            profile.add_live_values(body, &flow, &cfg, |id| find_user_line(body, id));
        }
        let irreducible = forest.irreducible_entries.iter().map(|&entry| Position::new(body, &cfg, entry, entry));
        let callees = scan.iter_callees().map(|name| {
            // A local alias denotes the function of the same name.
            text_of(name.strip_prefix(b".L").and_then(|alias| alias.strip_suffix(b"$local")).unwrap_or(name))
                .into_owned()
        });
        let imprecise_line = mix.imprecision.map_or(0, |(_, id)| body.insts[id].origin.line);
        Some(BodyLoops {
            mix,
            loops,
            irreducible: irreducible.collect(),
            imprecise_line,
            callees: callees.collect(),
            profile,
            max_lds_address: None,
        })
    }

    pub fn count_classes(&self, counts: impl IntoIterator<Item = (u32, u32)>, has_stack: bool) -> ClassCounts {
        let mut classes = ClassCounts::default();
        for (key_index, count) in counts {
            classes.add(self.mix.keys[key_index as usize].classify(has_stack), count);
        }
        classes
    }

    pub fn count_instructions(&self, histogram: &Histogram, mode: CountMode) -> InstructionCounts {
        let CountMode { has_stack, lists_mnemonics } = mode;
        let (mut accesses, mut mnemonics) = (Vec::<AccessCount>::new(), BTreeMap::new());
        for &(key_index, count) in &histogram.counts {
            let key = &self.mix.keys[key_index as usize];
            if let Some((kind, bits)) = key.opcode.memory_access() {
                let access = MemoryAccess { class: key.classify(has_stack), kind, bits };
                match accesses.binary_search_by_key(&access, |entry| entry.access) {
                    Ok(index) => accesses[index].count += count,
                    Err(index) => accesses.insert(index, AccessCount { access, count }),
                }
            }
            if !lists_mnemonics {
                continue;
            }
            let first = key.opcode.stem().unwrap_or_default();
            let mnemonic = match (key.unknown_index, key.second_opcode.and_then(|second| second.stem())) {
                (Some(index), _) => Cow::Owned(self.mix.unknown_mnemonics[index as usize].clone()),
                (None, Some(second)) => Cow::Owned([first, DUAL_SEPARATOR, second].concat()),
                (None, None) => Cow::Borrowed(first),
            };
            *mnemonics.entry(mnemonic).or_default() += count;
        }
        InstructionCounts {
            instruction_count: histogram.counts.iter().map(|(_, count)| count).sum(),
            code_bytes: histogram.code_bytes,
            counts: self.count_classes(histogram.counts.iter().copied(), has_stack),
            accesses,
            mnemonics,
        }
    }

    pub fn list_loops(&self, mode: CountMode, is_binary: bool) -> Vec<Loop> {
        let loops = self.loops.iter().zip(&self.mix.loops).map(|(record, histogram)| Loop {
            header: record.header.to_location(is_binary),
            source_range: record.source_range.clone(),
            depth: record.depth,
            parent: record.parent,
            instructions: self.count_instructions(histogram, mode),
            latch_source: record.latch_source.clone(),
        });
        loops.collect()
    }

    pub fn list_irreducible_entries(&self, is_binary: bool) -> Vec<CodeLocation> {
        self.irreducible.iter().map(|entry| entry.to_location(is_binary)).collect()
    }

    pub fn find_bound(&self, is_binary: bool) -> Option<CountBound> {
        let (reason, id) = self.mix.imprecision?;
        Some(CountBound { reason, line: if is_binary { id.raw() + 1 } else { self.imprecise_line } })
    }
}
