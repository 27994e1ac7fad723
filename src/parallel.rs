//! Runs work on all cores with the `parallel` feature, and on the calling thread without it.

use std::cell::{Cell, OnceCell};
#[cfg(feature = "parallel")]
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, TrySendError, sync_channel};
use std::sync::{Mutex, OnceLock};

#[cfg(feature = "parallel")]
use rayon::prelude::*;

/// Maps `items` by `work`, in order. Threads start only for more than `serial_limit` items.
pub(crate) fn map<I: Sync, T: Send>(items: &[I], serial_limit: usize, work: impl Fn(&I) -> T + Sync + Send) -> Vec<T> {
    if items.len() > serial_limit && has_threads() {
        #[cfg(feature = "parallel")]
        return items.par_iter().map(work).collect();
    }
    items.iter().map(work).collect()
}

/// Runs both functions, in parallel if `is_large`.
pub(crate) fn join<A: Send, B: Send>(
    is_large: bool,
    first: impl FnOnce() -> A + Send,
    second: impl FnOnce() -> B + Send,
) -> (A, B) {
    if is_large && has_threads() {
        #[cfg(feature = "parallel")]
        return rayon::join(first, second);
    }
    (first(), second())
}

/// As [`join`], but `foreground` runs on the calling thread, so that it need not be `Send`.
pub(crate) fn join_in_place<T>(is_large: bool, background: impl FnOnce() + Send, foreground: impl FnOnce() -> T) -> T {
    if is_large && has_threads() {
        #[cfg(feature = "parallel")]
        return rayon::in_place_scope(|scope| {
            scope.spawn(|_| background());
            foreground()
        });
    }
    background();
    foreground()
}

/// As [`map`], but consumes `items`.
pub(crate) fn into_map<I: Send, T: Send>(
    items: Vec<I>,
    serial_limit: usize,
    work: impl Fn(I) -> T + Sync + Send,
) -> Vec<T> {
    if items.len() > serial_limit && has_threads() {
        #[cfg(feature = "parallel")]
        return items.into_par_iter().map(work).collect();
    }
    items.into_iter().map(work).collect()
}

/// Whether a second thread may be used. This starts the pool, whose threads would otherwise all begin on one core.
pub(crate) fn has_threads() -> bool {
    count_threads() > 1
}

/// The usable thread count. After a fork the pool has no threads, so a job for it would block indefinitely.
#[cfg(feature = "parallel")]
pub(crate) fn count_threads() -> usize {
    static OWNER: AtomicU32 = AtomicU32::new(0);
    let process = std::process::id();
    let owner = OWNER.compare_exchange(0, process, Ordering::Relaxed, Ordering::Relaxed).err().unwrap_or(process);
    if owner == process { rayon::current_num_threads() } else { 1 }
}

#[cfg(not(feature = "parallel"))]
pub(crate) fn count_threads() -> usize {
    1
}

/// Drops `value` on another thread.
pub(crate) fn discard(value: impl Send + 'static) {
    if has_threads() {
        #[cfg(feature = "parallel")]
        return rayon::spawn(move || drop(value));
    }
    drop(value);
}

/// The result of an item that was submitted to [`run_with_workers`].
pub(crate) enum JobResult<T> {
    Ready(T),
    Pending(Receiver<T>),
}

impl<T> JobResult<T> {
    /// Returns `None` if the worker panicked.
    pub fn wait(self) -> Option<T> {
        match self {
            JobResult::Ready(value) => Some(value),
            JobResult::Pending(receiver) => receiver.recv().ok(),
        }
    }
}

/// Calls `produce` with a function that submits an item to `work`.
///
/// The queue and its worker threads are created only after several items. If the queue is full, or `is_local`, the item
/// runs on the calling thread, which bounds the memory of pending items.
pub(crate) fn run_with_workers<I: Send, T: Send, R>(
    work: impl Fn(I) -> T + Sync,
    produce: impl FnOnce(&dyn Fn(I, bool) -> JobResult<T>) -> R,
) -> R {
    const ITEMS_BEFORE_THREADS: usize = 12;
    const QUEUE_LENGTH: usize = 3;
    const MAX_WORKERS: usize = 4;
    let (jobs, work) = (&OnceLock::<Mutex<Receiver<(I, SyncSender<T>)>>>::new(), &work);
    let run_worker = move || {
        let received = std::iter::from_fn(|| jobs.get()?.lock().ok()?.recv().ok());
        // A dropped receiver means that the result is no longer needed.
        received.for_each(|(item, result)| drop(result.send(work(item))))
    };
    std::thread::scope(|scope| {
        let start_workers = move || {
            let (queue, receiver) = sync_channel(QUEUE_LENGTH);
            jobs.get_or_init(|| Mutex::new(receiver));
            let spawn = |_: &usize| std::thread::Builder::new().spawn_scoped(scope, run_worker).is_ok();
            ((1..count_threads()).take(MAX_WORKERS).filter(spawn).count() > 0).then_some(queue)
        };
        // The workers end when this closure drops `queue`.
        let (queue, item_count) = (OnceCell::new(), Cell::new(0));
        produce(&|item, is_local| {
            let may_queue = !is_local && item_count.replace(item_count.get() + 1) >= ITEMS_BEFORE_THREADS;
            let Some(Some(queue)) = may_queue.then(|| queue.get_or_init(start_workers)) else {
                return JobResult::Ready(work(item));
            };
            let (sender, receiver) = sync_channel(1);
            match queue.try_send((item, sender)) {
                Ok(()) => JobResult::Pending(receiver),
                Err(TrySendError::Full((item, _)) | TrySendError::Disconnected((item, _))) => {
                    JobResult::Ready(work(item))
                }
            }
        })
    })
}
