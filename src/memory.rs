//! Keeps the process from running out of memory, which Rust answers by aborting.
//!
//! Whatever is about to grow `claim`s the bytes first. After each megabyte of claims, the
//! allocator is asked whether it could still give those bytes and a reserve. So a claim may be a
//! rough guess, and nothing has to be given back.

use std::cell::Cell;
use std::hint::black_box;
use std::sync::{Mutex, OnceLock, PoisonError, Weak};

use crate::diagnostic::{Cause, Diagnostic};

/// What stays free, for low guesses and for reporting the error.
const RESERVE: usize = 40 << 20;
const BETWEEN_LOOKS: usize = 1 << 20;
/// What may be claimed after a refusal, so that small commands still work at the prompt.
const GRACE: usize = 64 << 10;

/// Memory that is only kept in case it is wanted.
pub trait Spare: Send + Sync {
    /// Frees some of it, and returns whether there was any.
    fn give_way(&self) -> bool;
}

// Memory belongs to the whole process, so these do too.
static SPARES: Mutex<Vec<Weak<dyn Spare>>> = Mutex::new(Vec::new());
static SET_CEILING: OnceLock<fn()> = OnceLock::new();

thread_local! {
    /// What may be claimed before the next look.
    static CREDIT: Cell<usize> = const { Cell::new(BETWEEN_LOOKS) };
}

/// Checks that `bytes` more may be allocated. Spare memory gives way first.
pub fn claim(bytes: usize) -> Result<(), Diagnostic> {
    match CREDIT.get().checked_sub(bytes) {
        Some(left) => CREDIT.set(left),
        None => look(bytes)?,
    }
    Ok(())
}

/// Claims what `items` would grow by, to take `more`.
pub fn claim_growth<T>(items: &Vec<T>, more: usize) -> Result<(), Diagnostic> {
    if items.len() + more <= items.capacity() {
        return Ok(());
    }
    claim((items.len() + more).max(2 * items.capacity()) * size_of::<T>())
}

/// As many of `bytes` as can be had, within a factor of two.
pub fn claim_up_to(mut bytes: usize) -> usize {
    while bytes > 0 && !is_available(bytes.saturating_add(RESERVE)) {
        bytes /= 2;
    }
    bytes
}

pub fn register(spare: Weak<dyn Spare>) {
    let mut spares = SPARES.lock().unwrap_or_else(PoisonError::into_inner);
    spares.retain(|spare| spare.strong_count() > 0);
    spares.push(spare);
}

/// Some systems promise more memory than they have, and kill who uses it. There `set_ceiling`
/// makes the allocator refuse in time. It runs before each look, and most runs have none.
#[cfg(target_os = "linux")]
pub fn limit_with(set_ceiling: fn()) {
    SET_CEILING.get_or_init(|| set_ceiling);
}

#[cold]
fn look(bytes: usize) -> Result<(), Diagnostic> {
    while !is_available(bytes.saturating_add(RESERVE)) {
        if !free_spare_memory() {
            CREDIT.set(if is_available(RESERVE / 2) { GRACE } else { 0 });
            return Err(Cause::OutOfMemory
                .error("out of memory: boardsh is near all that it may use")
                .help("make room: `drop` a session, or set a large variable to 0"));
        }
    }
    CREDIT.set(BETWEEN_LOOKS);
    Ok(())
}

/// The block is never touched, so asking costs the same for any size.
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

fn free_spare_memory() -> bool {
    let spares = SPARES.lock().unwrap_or_else(PoisonError::into_inner);
    spares.iter().filter_map(Weak::upgrade).any(|spare| spare.give_way())
}
