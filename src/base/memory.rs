//! Makes running out of memory an error, where Rust would abort the process.
//!
//! Call `claim` before a large allocation, and `check` before a small one of which a script could
//! make any number. Neither reserves anything, so nothing has to be given back. They only add up
//! the bytes, and after each megabyte they ask the allocator whether it could still give that much
//! and a reserve. The allocator knows what is really left, which a count of live bytes would not:
//! that misses its overhead, the threads' stacks, and freed blocks that are too small to reuse.

use std::cell::Cell;
use std::hint::black_box;
use std::sync::{Mutex, OnceLock, PoisonError, Weak};

use crate::base::diagnostic::{Cause, Diagnostic};

/// This much is kept free, for the allocations that nobody checks and for reporting the error.
const RESERVE: usize = 40 << 20;
/// The allocator is asked again when this many bytes have been claimed.
const PROBE_INTERVAL: usize = 1 << 20;
/// After a refusal this much may be claimed, so that small commands still work at the prompt.
const GRACE: usize = 64 << 10;
/// Every claim counts for this much more than its size. It need not be accurate, since the
/// reserve would cover small allocations that were each forty times as large.
const OVERHEAD: usize = 128;

/// Something that holds memory only in case it is wanted again, such as the games for `restore`.
pub trait Evictable: Send + Sync {
    /// Frees some of that memory, and returns whether there was any to free.
    fn evict(&self) -> bool;
}

// Memory belongs to the whole process, so these do too.
static EVICTABLES: Mutex<Vec<Weak<dyn Evictable>>> = Mutex::new(Vec::new());
static SET_CEILING: OnceLock<fn()> = OnceLock::new();

thread_local! {
    /// The bytes that may be claimed before the allocator is asked again.
    static CREDIT: Cell<usize> = const { Cell::new(PROBE_INTERVAL) };
}

/// Checks that there is memory for something small, whose size does not matter.
pub fn check() -> Result<(), Diagnostic> {
    claim(0)
}

/// Checks that `bytes` more can be allocated. If they cannot, it first evicts what it can.
pub fn claim(bytes: usize) -> Result<(), Diagnostic> {
    match CREDIT.get().checked_sub(bytes.saturating_add(OVERHEAD)) {
        Some(left) => CREDIT.set(left),
        None => probe(bytes)?,
    }
    Ok(())
}

/// Claims the new buffer that `items` would need, if any, to take `more` items.
pub fn claim_growth<T>(items: &Vec<T>, more: usize) -> Result<(), Diagnostic> {
    if items.len() + more <= items.capacity() {
        return Ok(());
    }
    claim((items.len() + more).max(2 * items.capacity()) * size_of::<T>())
}

/// Halves `bytes` until that much can be allocated, and returns it.
pub fn claim_up_to(mut bytes: usize) -> usize {
    while bytes > 0 && !is_available(bytes.saturating_add(RESERVE)) {
        bytes /= 2;
    }
    bytes
}

/// From now on, `evictable` has to free its memory before a claim is refused.
pub fn register(evictable: Weak<dyn Evictable>) {
    let mut evictables = EVICTABLES.lock().unwrap_or_else(PoisonError::into_inner);
    evictables.retain(|evictable| evictable.strong_count() > 0);
    evictables.push(evictable);
}

/// Linux promises more memory than it has, and kills the process that uses it. `set_ceiling` makes
/// the allocator refuse in time. It is first called when the allocator is first asked, so a short
/// script does not pay for it.
#[cfg(target_os = "linux")]
pub fn limit_with(set_ceiling: fn()) {
    SET_CEILING.get_or_init(|| set_ceiling);
}

#[cold]
fn probe(bytes: usize) -> Result<(), Diagnostic> {
    while !is_available(bytes.saturating_add(RESERVE)) {
        if !evict_something() {
            CREDIT.set(if is_available(RESERVE / 2) { GRACE } else { 0 });
            return Err(Cause::OutOfMemory
                .error("out of memory: boardsh is near all that it may use")
                .help("make room: `drop` a session, or set a large variable to 0"));
        }
    }
    CREDIT.set(PROBE_INTERVAL);
    Ok(())
}

/// Allocates a block and frees it. The block is never written to, so any size costs the same.
fn is_available(bytes: usize) -> bool {
    if let Some(set_ceiling) = SET_CEILING.get() {
        set_ceiling();
    }
    let mut block = Vec::<u8>::new();
    let has_got = block.try_reserve_exact(bytes).is_ok();
    // Otherwise the compiler drops an allocation that nobody uses.
    black_box(&block);
    has_got
}

fn evict_something() -> bool {
    let evictables = EVICTABLES.lock().unwrap_or_else(PoisonError::into_inner);
    evictables.iter().filter_map(Weak::upgrade).any(|evictable| evictable.evict())
}
