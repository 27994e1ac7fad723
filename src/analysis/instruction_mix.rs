//! Classifies a function's instructions, and counts them in each loop.

use std::ops::Range;

use foldhash::fast::RandomState;
use indexmap::IndexSet;
use smallvec::SmallVec;

use super::cfg::Cfg;
use super::code_size::compute_instruction_sizes;
use super::control_flow::{ControlFlow, Destination};
use super::effects::Imprecision;
use super::loops::{LoopForest, Membership};
use super::overhead::{OperandRole, RoleFinder};
use super::summary::BodyScan;
use crate::ir::{InstId, InstKind};
use crate::isa::{Class, InstructionClass, Opcode};
use crate::text::text_of;

/// What distinguishes instructions in a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct MixKey {
    pub opcode: Opcode,
    /// The second half of a dual instruction.
    pub second_opcode: Option<Opcode>,
    /// For an unknown mnemonic, an index of [`InstructionMix::unknown_mnemonics`].
    pub unknown_index: Option<u32>,
    role: OperandRole,
}

impl MixKey {
    pub fn classify(&self, has_stack: bool) -> InstructionClass {
        self.role.classify(self.opcode, has_stack)
    }
}

/// The instructions of one region.
#[derive(Clone, Debug, Default)]
pub(crate) struct Histogram {
    /// Indices of [`InstructionMix::keys`], with their counts.
    pub counts: Box<[(u32, u32)]>,
    /// `None` if the size of an instruction is unknown.
    pub code_bytes: Option<u32>,
}

#[derive(Clone, Default)]
struct HistogramBuilder {
    /// The machine instructions that are in no nested region, as ranges of a list of key indices.
    ranges: SmallVec<[Range<usize>; 2]>,
    /// The counts of each nested region.
    nested_counts: Vec<(u32, u32)>,
    known_bytes: u32,
    has_unknown_size: bool,
}

impl HistogramBuilder {
    fn add_size(&mut self, bytes: Option<u32>) {
        self.known_bytes = self.known_bytes.saturating_add(bytes.unwrap_or(0));
        self.has_unknown_size |= bytes.is_none();
    }

    /// Also adds the instructions to the `enclosing` region. `totals` has a zero for each key, before and after.
    fn finish(self, enclosing: Option<&mut HistogramBuilder>, key_indices: &[u32], totals: &mut [u32]) -> Histogram {
        let (code_bytes, mut used_keys) =
            (Some(self.known_bytes).filter(|_| !self.has_unknown_size), Vec::with_capacity(totals.len()));
        let direct_counts = self.ranges.into_iter().flat_map(|range| &key_indices[range]).map(|&key| (key, 1));
        direct_counts.chain(self.nested_counts).for_each(|(key, count)| {
            used_keys.extend((totals[key as usize] == 0).then_some(key));
            totals[key as usize] += count;
        });
        let counts = Box::from_iter(used_keys.into_iter().map(|key| (key, std::mem::take(&mut totals[key as usize]))));
        if let Some(enclosing) = enclosing {
            enclosing.nested_counts.extend(&counts);
            enclosing.add_size(code_bytes);
        }
        Histogram { counts, code_bytes }
    }
}

#[derive(Debug)]
pub(crate) struct InstructionMix {
    pub keys: Box<[MixKey]>,
    pub unknown_mnemonics: Box<[String]>,
    pub total: Histogram,
    /// The outermost loops, and the irreducible cycles outside them.
    pub in_loops: Histogram,
    /// Parallel to [`LoopForest::loops`]. Each includes its nested loops.
    pub loops: Box<[Histogram]>,
    /// The first instruction that can hide instructions or loops.
    pub imprecision: Option<(Imprecision, InstId)>,
}

impl InstructionMix {
    /// Calls `visit` with each machine instruction, the index of its key, and the index of its innermost loop.
    pub fn compute(
        scan: &BodyScan<'_>,
        flow: &ControlFlow,
        cfg: &Cfg,
        forest: &LoopForest<'_>,
        mut visit: impl FnMut(InstId, u32, Option<usize>),
    ) -> InstructionMix {
        // The regions are the whole body, all cycles, and each loop.
        const FIRST_LOOP_REGION: usize = 2;
        const TYPICAL_KEY_COUNT: usize = 112;
        const RECENT_KEY_COUNT: usize = 509;
        // A direct-mapped cache of key indices by opcode, which saves hashing each instruction.
        let mut recent_keys = [u32::MAX; RECENT_KEY_COUNT];
        let (body, roles, sizes) =
            (scan.body, RoleFinder::new(scan.body, &scan.spills), compute_instruction_sizes(scan.body));
        let mut regions = vec![HistogramBuilder::default(); FIRST_LOOP_REGION + forest.loops.len()];
        let (mut keys, mut unknown_mnemonics) = (
            IndexSet::with_capacity_and_hasher(TYPICAL_KEY_COUNT, RandomState::default()),
            IndexSet::<_, RandomState>::default(),
        );
        let (mut membership, mut follows_branch) = (Membership::Acyclic, false);
        let (mut imprecision, mut pending_data, mut key_indices) = (None, None, Vec::with_capacity(body.insts.len()));
        for block in cfg.iter_blocks() {
            let insts = || cfg.iter_insts(block).map_while(|id| Some((id, body.insts.get(id)?)));
            // LLVM's blocks can end in a conditional and an unconditional branch, which then share a loop.
            let is_second_terminator = follows_branch
                && cfg.predecessors(block).len() == 1
                && insts().next().is_some_and(|(_, inst)| inst.parsed.opcode.class == Class::Jump);
            if !is_second_terminator {
                membership = forest.memberships[block];
            }
            let (region_index, loop_index) = match membership {
                Membership::Acyclic => (0, None),
                Membership::Irreducible => (1, None),
                Membership::Loop(index) => (FIRST_LOOP_REGION + index, Some(index)),
            };
            let (region, start) = (&mut regions[region_index], key_indices.len());
            for (id, inst) in insts() {
                follows_branch = inst.parsed.opcode.class == Class::Branch;
                region.add_size(sizes[id.index()].map(u32::from));
                match inst.kind {
                    InstKind::ImplicitDef => {}
                    // Data after the last instruction is padding.
                    InstKind::Data => pending_data = pending_data.or(Some((Imprecision::RawWords, id))),
                    InstKind::Indeterminate => imprecision = imprecision.or(Some((Imprecision::UnknownOperands, id))),
                    InstKind::Machine => {
                        imprecision = imprecision.or(pending_data);
                        let instruction = body.get_instruction(inst);
                        let unknown_index = (!instruction.opcode.is_known()).then(|| {
                            let mnemonic = body.get_statement(inst).split(u8::is_ascii_whitespace).next();
                            let mnemonic = text_of(mnemonic.unwrap_or_default()).to_ascii_lowercase();
                            unknown_mnemonics.insert_full(mnemonic).0 as u32
                        });
                        let second_opcode = instruction.split_halves().nth(1).map(|(opcode, _)| opcode);
                        let role = roles.find_role(id, &instruction);
                        let key = MixKey { opcode: instruction.opcode, second_opcode, unknown_index, role };
                        let recent = &mut recent_keys[instruction.opcode.id() / 16 % RECENT_KEY_COUNT];
                        if keys.get_index(*recent as usize) != Some(&key) {
                            *recent = keys.insert_full(key).0 as u32;
                        }
                        let key_index = *recent;
                        key_indices.push(key_index);
                        visit(id, key_index, loop_index);
                    }
                }
            }
            match region.ranges.last_mut().filter(|range| range.end == start) {
                Some(range) => range.end = key_indices.len(),
                None => region.ranges.push(start..key_indices.len()),
            }
        }
        let mut histograms = Vec::with_capacity(regions.len());
        let mut totals = vec![0; keys.len()];
        while let Some(region) = regions.pop() {
            let enclosing = match regions.len().checked_sub(FIRST_LOOP_REGION) {
                Some(index) => forest.loops[index].parent.map_or(1, |parent| FIRST_LOOP_REGION + parent),
                None => 0,
            };
            histograms.push(region.finish(regions.get_mut(enclosing), &key_indices, &mut totals));
        }
        let [total, in_loops] = [(); 2].map(|()| histograms.pop().unwrap_or_default());
        let unknown_jump = flow.terminators.iter().find(|terminator| terminator.destination == Destination::Unknown);
        InstructionMix {
            keys: keys.iter().copied().collect(),
            unknown_mnemonics: unknown_mnemonics.into_iter().collect(),
            total,
            in_loops,
            loops: histograms.into_iter().rev().collect(),
            imprecision: imprecision.or(unknown_jump.map(|jump| (Imprecision::UnknownJump, jump.inst))),
        }
    }
}
