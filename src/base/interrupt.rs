//! Ctrl-C. A signal belongs to the whole process, so its flag does too.

use std::sync::atomic::{AtomicBool, Ordering};

pub static REQUESTED: Interruption = Interruption::new();
/// For code that has to stop wherever it looks for Ctrl-C.
pub static ALWAYS_RAISED: Interruption = Interruption(AtomicBool::new(true));

/// The flag that loops, calls and searches look at.
pub struct Interruption(AtomicBool);

impl Interruption {
    pub const fn new() -> Interruption {
        Interruption(AtomicBool::new(false))
    }

    #[inline(always)]
    pub fn is_raised(&self) -> bool {
        #[cfg(feature = "web")]
        polling::count_down();
        self.0.load(Ordering::Relaxed)
    }

    pub fn lower(&self) {
        self.0.store(false, Ordering::Relaxed);
    }
}

pub fn request() {
    REQUESTED.0.store(true, Ordering::Relaxed);
}

pub fn clear() {
    REQUESTED.lower();
}

pub fn is_requested() -> bool {
    REQUESTED.is_raised()
}

/// In a browser nobody can raise the flag from outside, so every so many looks at it also ask the page.
#[cfg(feature = "web")]
pub mod polling {
    use std::cell::Cell;

    thread_local! {
        /// It may raise the flag, and returns how many looks are to pass before it is called again.
        pub static ASK: Cell<fn() -> u32> = const { Cell::new(|| u32::MAX) };
        pub static LOOKS_LEFT: Cell<u32> = const { Cell::new(0) };
    }

    #[inline(always)]
    pub(super) fn count_down() {
        LOOKS_LEFT.set(LOOKS_LEFT.get().checked_sub(1).unwrap_or_else(|| ASK.get()()));
    }
}
