//! The loads that may be outstanding at an instruction, and the dataflow problem that computes them.

use super::function::{Access, CheckedFunction, Effect};
use super::wait_counts::{WaitCounts, get_counter_max, has_split_counters};
use crate::analysis::{BlockId, Dataflow, Direction, EdgeKind};
use crate::ir::InstId;
use crate::isa::{Category, Class, Counter, Halves, Operation, RegisterKind, Registers};

/// The argument registers of the calling convention.
const ARGUMENT_VGPRS: Registers = Registers { kind: RegisterKind::Vgpr, first: 0, last: 31 };

/// Operations of one queue write their registers in the order of issue.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Queue {
    Memory,
    Sampler,
    Bvh,
    Lds,
    LdsDirect,
    None,
}

/// How a memory instruction uses the counters.
#[derive(Clone, Copy)]
struct Event {
    counters: [Option<Counter>; 2],
    /// Whether it decrements its counters in the order of issue.
    is_in_order: bool,
    queue: Queue,
}

impl Event {
    fn classify(function: &CheckedFunction<'_>, id: InstId) -> Option<Event> {
        let (info, major) = (&function.insts[id], function.isa.version[0]);
        let (traits, is_split) = (info.traits, has_split_counters(function.isa));
        let select = |counter, combined| Some(if is_split { counter } else { combined });
        let create = |counter, queue| Some(Event { counters: [counter, None], is_in_order: true, queue });
        // From gfx10 on, stores have their own counter.
        let vector_counter = || {
            let is_load = !traits.is_store || function.get_accesses(info).iter().any(Access::is_write);
            (is_load || major < 10).then_some(Counter::Load)
        };
        match (info.opcode.attributes.category, traits.operation) {
            (Category::Smem, _) | (_, Operation::ScalarQuery) => {
                let counters = [select(Counter::Scalar, Counter::Ds), None];
                Some(Event { counters, is_in_order: false, queue: Queue::None })
            }
            (_, Operation::LdsDirectLoad) => create(Some(Counter::Export), Queue::LdsDirect),
            (Category::Lds, _) if traits.has_lgkm_counter => create(Some(Counter::Ds), Queue::Lds),
            _ if !traits.has_vector_counter => None,
            (_, Operation::CacheControl) => None,
            (Category::Flat, _) => {
                let counters = [vector_counter(), Some(Counter::Ds)];
                Some(Event { counters, is_in_order: major >= 10, queue: Queue::None })
            }
            (_, Operation::Sample) => create(select(Counter::Sample, Counter::Load), Queue::Sampler),
            (_, Operation::Bvh) => create(select(Counter::Bvh, Counter::Load), Queue::Bvh),
            _ => create(vector_counter(), Queue::Memory),
        }
        .map(|event| Event {
            queue: if is_split && !matches!(event.queue, Queue::Lds | Queue::LdsDirect) {
                Queue::None
            } else {
                event.queue
            },
            ..event
        })
    }
}

#[derive(Clone, Copy)]
pub(super) struct PendingLoad {
    pub registers: Registers,
    halves: Halves,
    pub counter: Counter,
    is_in_order: bool,
    queue: Queue,
    /// The minimum number of later operations that complete after it. A wait for at most this count completes it.
    pub later_count: u8,
    /// The conditional branches since the load, up to 2.
    branch_count: u8,
    /// `None` for a load in the function's caller.
    pub inst: Option<InstId>,
}

impl PendingLoad {
    pub fn has_same_destination(&self, other: &PendingLoad) -> bool {
        let get_key = |load: &PendingLoad| (load.registers, load.halves, load.counter, load.is_in_order, load.queue);
        get_key(self) == get_key(other)
    }

    /// The conditions of two branches can be related, so that no execution takes the path.
    pub fn is_conditional(&self) -> bool {
        self.branch_count >= 2
    }

    /// Whether `other` adds nothing to `self`.
    fn subsumes(&self, other: &PendingLoad) -> bool {
        self.has_same_destination(other)
            && self.later_count <= other.later_count
            && self.branch_count <= other.branch_count
    }

    pub fn is_completed_by(&self, wait: &WaitCounts) -> bool {
        wait.get(self.counter).is_some_and(|count| count <= self.later_count)
    }
}

/// Invariant: `insert` keeps no load that another subsumes, which bounds the length.
#[derive(Clone, Default)]
pub(super) struct Scoreboard {
    pub loads: Vec<PendingLoad>,
}

impl Scoreboard {
    pub fn apply_wait(&mut self, wait: &WaitCounts) {
        self.loads.retain(|load| !load.is_completed_by(wait));
    }

    /// Returns true if `self` changed.
    fn insert(&mut self, load: PendingLoad) -> bool {
        let is_new = !self.loads.iter().any(|known| known.subsumes(&load));
        if is_new {
            self.loads.retain(|known| !load.subsumes(known));
            self.loads.push(load);
        }
        is_new
    }

    /// Calls `visit` with each load that must complete before `id`, and the registers that both access.
    pub fn find_conflicts(
        &self,
        function: &CheckedFunction<'_>,
        id: InstId,
        mut visit: impl FnMut(&PendingLoad, Registers),
    ) {
        if self.loads.is_empty() {
            return;
        }
        let info = &function.insts[id];
        for access in function.get_accesses(info) {
            for load in self.loads.iter().filter(|load| load.registers.overlaps(access.registers)) {
                let is_ordered = || {
                    load.queue != Queue::None
                        && Event::classify(function, id).is_some_and(|event| event.queue == load.queue)
                };
                if access.role.reads.overlaps(load.halves)
                    || (access.role.writes.overlaps(load.halves) && !is_ordered())
                {
                    let (first, last) = (access.registers.first, access.registers.last);
                    let Registers { kind, first: load_first, last: load_last } = load.registers;
                    visit(load, Registers { kind, first: first.max(load_first), last: last.min(load_last) });
                }
            }
        }
        // The caller does not wait for the loads of its callee.
        if function.flow.is_return(function.body, id) {
            self.loads.iter().filter(|load| load.inst.is_some()).for_each(|load| visit(load, load.registers));
        }
    }

    /// Records the memory operation of `id`, if it has one.
    pub fn issue(&mut self, function: &CheckedFunction<'_>, id: InstId) {
        let Some(Event { counters, is_in_order, queue }) = Event::classify(function, id) else { return };
        for counter in counters.into_iter().flatten() {
            // A flat load that is still on the load counter is in the queue of other loads from memory.
            let is_flat_in_memory =
                counter == Counter::Load && counters[1].is_some() && !has_split_counters(function.isa);
            let queue = if is_flat_in_memory { Queue::Memory } else { queue };
            // A load with `max` later operations is complete, because the counter cannot exceed `max`.
            let max = get_counter_max(counter, function.isa);
            self.loads.retain_mut(|load| {
                load.later_count += u8::from(is_in_order && load.is_in_order && load.counter == counter);
                load.counter != counter || load.later_count < max
            });
            for access in function.get_accesses(&function.insts[id]).iter().filter(|access| access.is_write()) {
                let (registers, halves, inst) = (access.registers, access.role.writes, Some(id));
                self.insert(PendingLoad {
                    registers,
                    halves,
                    counter,
                    is_in_order,
                    queue,
                    later_count: 0,
                    branch_count: 0,
                    inst,
                });
            }
        }
    }
}

/// What a walk through a block passes to its observer, with the scoreboard before it takes effect.
pub(super) enum Step<'s> {
    Wait(&'s WaitCounts),
    /// The instruction accesses these registers of an outstanding load. The walk continues as if it had waited.
    Conflict(&'s PendingLoad, Registers),
}

pub(super) struct OutstandingLoads<'f>(pub &'f CheckedFunction<'f>);

impl OutstandingLoads<'_> {
    /// A callee waits for all counters at its entry. A local subroutine sees the loads before its call, but what is
    /// outstanding after its return is not tracked, because the CFG merges the returns of all subroutines.
    pub fn follows_unknown_code(&self, id: InstId) -> bool {
        id > 0 && matches!(self.0.insts[id - 1].effect, Effect::Call | Effect::Opaque)
    }

    pub fn parse_wait(&self, id: InstId) -> Option<WaitCounts> {
        let info = &self.0.insts[id];
        let may_wait = info.traits.operation != Operation::Other;
        may_wait.then(|| WaitCounts::parse(info.traits.operation, &self.0.get_instruction(id), self.0.isa))?
    }

    pub fn walk_block(
        &self,
        block: BlockId,
        board: &mut Scoreboard,
        mut observe: impl FnMut(InstId, Step<'_>, &Scoreboard),
    ) {
        let function = self.0;
        for id in function.cfg.iter_insts(block).filter(|&id| id < function.insts.len()) {
            if self.follows_unknown_code(id) {
                board.loads.clear();
            }
            if let Some(wait) = self.parse_wait(id) {
                observe(id, Step::Wait(&wait), board);
                board.apply_wait(&wait);
                if function.insts[id].traits.operation != Operation::Interpolate {
                    continue;
                }
            }
            let mut missing = None;
            board.find_conflicts(function, id, |load, registers| {
                observe(id, Step::Conflict(load, registers), board);
                missing.get_or_insert(WaitCounts::new(function.isa)).require(load.counter, load.later_count);
            });
            missing.iter().for_each(|wait| board.apply_wait(wait));
            board.issue(function, id);
            if function.insts[id].opcode.class == Class::Branch {
                board.loads.iter_mut().for_each(|load| load.branch_count += u8::from(!load.is_conditional()));
            }
        }
    }
}

/// Assuming a missing wait is not monotonic, but states only grow, and each load in one is outstanding on some path.
impl Dataflow for OutstandingLoads<'_> {
    type State = Scoreboard;
    const DIRECTION: Direction = Direction::Forward;

    fn create_state(&self, block: BlockId) -> Scoreboard {
        let function = self.0;
        let is_callee_entry =
            block == 0 && function.flow.iter_jumps().any(|(id, _)| function.flow.is_return(function.body, id));
        let create_load = |&counter| PendingLoad {
            registers: ARGUMENT_VGPRS,
            halves: Halves::Both,
            counter,
            is_in_order: true,
            queue: Queue::None,
            later_count: 0,
            branch_count: 0,
            inst: None,
        };
        Scoreboard { loads: Counter::ALL[..2].iter().filter(|_| is_callee_entry).map(create_load).collect() }
    }

    fn transfer(&self, block: BlockId, board: &mut Scoreboard) {
        self.walk_block(block, board, |_, _, _| {});
    }

    fn join(&self, target: &mut Scoreboard, source: &Scoreboard, edge: EdgeKind) -> bool {
        edge == EdgeKind::Control && source.loads.iter().fold(false, |changed, &load| target.insert(load) | changed)
    }
}
