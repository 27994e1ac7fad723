//! Register liveness and reaching definitions. A register is live if some path reads a half of it before writing that half.

use std::collections::VecDeque;

use index_vec::{IndexVec, index_vec};

use super::cfg::{BlockId, Cfg, EdgeKind};
use super::dataflow::{Dataflow, Direction, solve};
use super::effects::RegisterEffects;
use super::registers::{RegisterCounts, RegisterSet, SCALAR_WORD_COUNT};
use crate::ir::InstId;
use crate::isa::{Halves, RegisterKind};

/// The upward-exposed reads and the writes of each block, as `word_count` words of a [`RegisterSet`] per block.
struct BlockEffects {
    word_count: usize,
    reads_and_writes: Vec<[u64; 2]>,
}

impl Dataflow for BlockEffects {
    type State = Vec<u64>;
    const DIRECTION: Direction = Direction::Backward;

    fn create_state(&self, _: BlockId) -> Vec<u64> {
        vec![0; self.word_count]
    }

    fn transfer(&self, block: BlockId, live: &mut Vec<u64>) {
        for (live, [reads, writes]) in live.iter_mut().zip(&self.reads_and_writes[block.index() * self.word_count..]) {
            *live = reads | *live & !writes;
        }
    }

    fn join(&self, live_out: &mut Vec<u64>, live_in: &Vec<u64>, edge: EdgeKind) -> bool {
        let (first_word, mut added) = (if edge == EdgeKind::DisabledLanes { SCALAR_WORD_COUNT } else { 0 }, 0);
        for (live_out, live_in) in live_out[first_word..].iter_mut().zip(&live_in[first_word..]) {
            added |= live_in & !*live_out;
            *live_out |= live_in;
        }
        added != 0
    }
}

/// Live vector registers that one operand wrote.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ReachingDefinition {
    /// The instruction and the operand's column in it. `None` for registers that are live at the entry.
    pub writer: Option<(InstId, usize)>,
    pub kind: RegisterKind,
    pub count: u32,
}

pub(crate) struct Liveness<'f> {
    effects: &'f RegisterEffects,
    cfg: &'f Cfg,
    live_out: IndexVec<BlockId, Vec<u64>>,
}

impl<'f> Liveness<'f> {
    pub fn compute(effects: &'f RegisterEffects, cfg: &'f Cfg) -> Liveness<'f> {
        let word_count = effects.accessed.count_used_words();
        let mut reads_and_writes = vec![[0; 2]; cfg.block_count() * word_count];
        let blocks = cfg.iter_blocks().zip(reads_and_writes.chunks_mut(word_count));
        for (block, words) in blocks.filter(|&(block, _)| !cfg.predecessors(block).is_empty()) {
            for accesses in cfg.iter_insts(block).map(|inst| effects.get_accesses(inst)) {
                for access in accesses {
                    let [reads, writes] = &mut words[access.word_index()];
                    *reads |= access.read_bits() & !*writes;
                }
                accesses.iter().for_each(|access| words[access.word_index()][1] |= access.written_bits());
            }
        }
        Liveness { effects, cfg, live_out: solve(cfg, &BlockEffects { word_count, reads_and_writes }) }
    }

    /// A register that a pseudo-instruction has just made undefined is not live, as in LLVM's live-in sets.
    fn walk_block(&self, block: BlockId, mut visit: impl FnMut(InstId, RegisterCounts, &RegisterSet)) {
        let Some(last) = self.cfg.iter_insts(block).next_back() else { return };
        let mut pseudo_insts = self.effects.slice_pseudo_insts(last + 1).iter().rev().peekable();
        let (mut insts, mut pending) = (self.cfg.iter_insts(block).rev().peekable(), None);
        let mut live = RegisterSet::from_words(&self.live_out[block]);
        let mut counts = live.count_registers();
        while let Some(inst) = insts.next() {
            let accesses = self.effects.get_accesses(inst);
            for &access in accesses {
                counts[access.kind as usize] -= live.update_word(access, |word| word & !access.written_bits());
            }
            for &access in accesses {
                counts[access.kind as usize] += live.update_word(access, |word| word | access.read_bits());
            }
            if pseudo_insts.next_if_eq(&&inst).is_none() {
                pending = Some(inst);
            }
            let follows_pseudo_inst = insts.peek().is_some_and(|previous| pseudo_insts.peek() == Some(&previous));
            if let Some(inst) = pending.take_if(|_| !follows_pseudo_inst) {
                visit(inst, counts, &live);
            }
        }
    }

    /// Calls `visit` with each instruction in reverse order, and the registers that are live before it.
    pub fn walk_backward(&self, mut visit: impl FnMut(InstId, RegisterCounts, &RegisterSet)) {
        self.cfg.iter_blocks().rev().for_each(|block| self.walk_block(block, &mut visit));
    }

    /// Finds the writers of the vector registers that are live before `query`. Each register gets its nearest writer, so
    /// that no block is searched twice.
    pub fn find_reaching_definitions(&self, query: InstId) -> Vec<ReachingDefinition> {
        let (Liveness { effects, cfg, .. }, first_block) = (self, self.cfg.find_block(query));
        let (mut unresolved, mut definitions) = (RegisterSet::default(), Vec::new());
        self.walk_block(first_block, |inst, _, live| {
            if inst == query {
                unresolved.clone_from(live);
            }
        });
        let count_vectors = |set: &RegisterSet| {
            [RegisterKind::Vgpr, RegisterKind::Agpr].map(|kind| (kind, set.count_registers()[kind as usize]))
        };
        let mut remaining: u32 = count_vectors(&unresolved).iter().map(|(_, count)| count).sum();
        let mut queue = VecDeque::from([(first_block, Some(query))]);
        let mut is_visited: IndexVec<BlockId, _> = index_vec![false; cfg.block_count()];
        while let Some((block, end)) = queue.pop_front().filter(|_| remaining > 0) {
            let mut reaching =
                if end.is_some() { unresolved.clone() } else { RegisterSet::from_words(&self.live_out[block]) };
            for inst in cfg.iter_insts(block).rev().filter(|&inst| end.is_none_or(|end| inst < end)) {
                let writes = effects.get_accesses(inst).iter().filter(|access| access.role.writes != Halves::Neither);
                for &access in writes.filter(|access| access.kind.is_vector()) {
                    let bits = access.written_bits() & reaching.0[access.word_index()];
                    reaching.0[access.word_index()] &= !bits;
                    if bits & unresolved.0[access.word_index()] != 0 && effects.is_instruction(inst) {
                        let (writer, count) = (Some((inst, access.column.into())), unresolved.remove(access, bits));
                        definitions.push(ReachingDefinition { writer, kind: access.kind, count });
                        remaining -= count;
                    }
                }
            }
            let predecessors = cfg.predecessors(block).iter().map(|edge| (edge.block, None));
            queue.extend(predecessors.filter(|&(block, _)| !std::mem::replace(&mut is_visited[block], true)));
        }
        let live_in = count_vectors(&unresolved).into_iter().filter(|&(_, count)| count > 0);
        definitions.extend(live_in.map(|(kind, count)| ReachingDefinition { writer: None, kind, count }));
        definitions
    }
}
