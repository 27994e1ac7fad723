//! `symbol-overlap`: a value that is written through one symbol, overwritten through another before any read, and then
//! read through the first.

use std::borrow::Cow;

use foldhash::HashMap;
use foldhash::fast::RandomState;
use index_vec::IndexVec;
use indexmap::IndexSet;

use super::defect::{Defect, LintViolation};
use super::function::{CheckedFunction, Effect};
use crate::analysis::{BlockId, Dataflow, Direction, EdgeKind, solve};
use crate::ir::InstId;
use crate::isa::Registers;
use crate::text::text_of;

/// Bounds the memory of the block states, in register entries.
const MAX_STATE_ENTRIES: usize = 1 << 22;

/// An access to a register that is written through more than one symbol.
#[derive(Clone, Copy)]
struct SharedAccess {
    register_index: usize,
    registers: Registers,
    symbol: Option<u32>,
    is_write: bool,
}

/// What holds for a register on every path.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct RegisterState {
    /// The symbol of the last write, if nothing has read the value.
    unread_symbol: Option<u32>,
    /// The symbol whose unread value was lost, the symbol that overwrote it, and the instruction.
    lost: Option<(u32, u32, InstId)>,
}

struct Overwrites<'f> {
    function: &'f CheckedFunction<'f>,
    /// For each instruction, its reads and then its writes.
    accesses: IndexVec<InstId, Vec<SharedAccess>>,
    register_count: usize,
}

impl Overwrites<'_> {
    fn walk_block(
        &self,
        block: BlockId,
        states: &mut [RegisterState],
        mut report: impl FnMut(InstId, Registers, (u32, u32, InstId)),
    ) {
        for id in self.function.cfg.iter_insts(block).filter(|&id| id < self.accesses.len()) {
            if matches!(self.function.insts[id].effect, Effect::Call | Effect::Opaque) {
                states.fill(RegisterState::default());
            }
            for &SharedAccess { register_index, registers, symbol, is_write } in &self.accesses[id] {
                let state = &mut states[register_index];
                let lost = state.lost.take_if(|lost| Some(lost.0) == symbol);
                if is_write {
                    let overwritten = state.unread_symbol.zip(symbol).filter(|(old, new)| old != new);
                    state.lost =
                        overwritten.map(|(old, new)| (old, new, id)).or(state.lost.filter(|_| symbol.is_some()));
                } else if let Some(lost) = lost {
                    report(id, registers, lost);
                }
                state.unread_symbol = symbol.filter(|_| is_write);
            }
        }
    }
}

impl Dataflow for Overwrites<'_> {
    /// `None` if no path reaches the block.
    type State = Option<Vec<RegisterState>>;
    const DIRECTION: Direction = Direction::Forward;

    fn create_state(&self, block: BlockId) -> Self::State {
        (block == 0).then(|| vec![RegisterState::default(); self.register_count])
    }

    fn transfer(&self, block: BlockId, states: &mut Self::State) {
        states.iter_mut().for_each(|states| self.walk_block(block, states, |_, _, _| {}));
    }

    fn join(&self, target: &mut Self::State, source: &Self::State, edge: EdgeKind) -> bool {
        let Some(source) = source.as_ref().filter(|_| edge != EdgeKind::DisabledLanes) else { return false };
        let mut has_changed = target.is_none();
        for (state, other) in target.get_or_insert_with(|| source.clone()).iter_mut().zip(source) {
            has_changed |= state.unread_symbol.take_if(|symbol| Some(*symbol) != other.unread_symbol).is_some();
            has_changed |= state.lost.take_if(|lost| Some(*lost) != other.lost).is_some();
        }
        has_changed
    }
}

pub(super) fn check(function: &CheckedFunction<'_>, defects: &mut Vec<Defect>) {
    let mut symbols = IndexSet::<Cow<'_, [u8]>, RandomState>::default();
    let mut list_accesses = |id: InstId| {
        let mut list = Vec::new();
        for access in function.get_accesses(&function.insts[id]) {
            let symbol = function.find_symbol(id, access).map(|name| symbols.insert_full(name).0 as u32);
            for (_, is_write) in
                [(access.is_read(), false), (access.is_write(), true)].into_iter().filter(|role| role.0)
            {
                let Registers { kind, first, last } = access.registers;
                let registers = (first..=last).map(|number| Registers::single(kind, number));
                list.extend(registers.map(|registers| SharedAccess { register_index: 0, registers, symbol, is_write }));
            }
        }
        list.sort_by_key(|access| access.is_write);
        list
    };
    let get_key = |access: &SharedAccess| (access.registers.kind as u8, access.registers.first);
    let (mut first_symbols, mut shared) = (HashMap::default(), IndexSet::<_, RandomState>::default());
    for access in function.insts.indices().flat_map(&mut list_accesses).filter(|access| access.is_write) {
        if access.symbol.is_some_and(|symbol| *first_symbols.entry(get_key(&access)).or_insert(symbol) != symbol) {
            shared.insert(get_key(&access));
        }
    }
    shared.truncate(MAX_STATE_ENTRIES / function.cfg.block_count());
    if shared.is_empty() {
        return;
    }
    let add_index = |access| Some(SharedAccess { register_index: shared.get_index_of(&get_key(&access))?, ..access });
    let accesses = function.insts.indices().map(|id| list_accesses(id).into_iter().filter_map(add_index).collect());
    let problem = Overwrites { function, accesses: accesses.collect(), register_count: shared.len() };
    for (block, states) in solve(&function.cfg, &problem).into_iter_enumerated() {
        let Some(mut states) = states else { continue };
        problem.walk_block(block, &mut states, |id, registers, (symbol, other_symbol, overwriter)| {
            let [symbol, other_symbol] =
                [symbol, other_symbol].map(|index| text_of(&symbols[index as usize]).into_owned());
            let (register, earlier) = (registers.to_string(), function.quote(overwriter));
            defects.push(
                function.create_defect(id, LintViolation::SymbolOverlap { register, symbol, other_symbol, earlier }),
            );
        });
    }
}
