//! Reuses the buffers of analyzed bodies for later functions and files. Growing new ones costs as much as parsing.

use std::cell::Cell;
use std::sync::{Mutex, PoisonError};

use index_vec::IndexVec;

use crate::ir::{Body, Inst, InstId};
use crate::isa::OperandArena;

/// The maximum sum of the text capacities in a list of buffers.
const MAX_TEXT_BYTES: usize = 128 << 10;

thread_local! {
    /// The buffers that the last file of this thread left.
    static IDLE_BODIES: Cell<Vec<Body>> = Cell::default();
    static INSTRUCTION_BUFFERS: Cell<(IndexVec<InstId, Inst>, OperandArena)> = Cell::default();
}

/// Passes empty bodies from worker threads to the reader of one file, a batch at a time.
pub(super) struct BodyPool(Mutex<Vec<Body>>);

impl BodyPool {
    pub fn acquire() -> BodyPool {
        BodyPool(Mutex::new(IDLE_BODIES.take()))
    }

    pub fn take_all(&self) -> Vec<Body> {
        std::mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// `bodies` are empty.
    pub fn add_all(&self, mut bodies: Vec<Body>) {
        let (mut pooled, mut text_bytes) = (self.0.lock().unwrap_or_else(PoisonError::into_inner), 0);
        bodies.append(&mut pooled);
        bodies.retain(|body| {
            text_bytes += body.text.capacity();
            body.text.capacity() > 0 && text_bytes <= MAX_TEXT_BYTES
        });
        *pooled = bodies;
    }
}

impl Drop for BodyPool {
    fn drop(&mut self) {
        IDLE_BODIES.set(self.take_all());
    }
}

/// Exchanges the instruction buffers of `body`, which has no instructions, for those of this thread. A thread thereby
/// parses all bodies into the same memory, which stays in its CPU cache.
pub(super) fn swap_instruction_buffers(body: &mut Body) {
    if body.text.capacity() <= MAX_TEXT_BYTES {
        let buffers = (std::mem::take(&mut body.insts), std::mem::take(&mut body.operands));
        (body.insts, body.operands) = INSTRUCTION_BUFFERS.replace(buffers);
    }
}
