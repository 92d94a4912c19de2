//! Whether the process has been asked to end, and how it then does so.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use std::{process, thread};

use crate::base::interrupt;
use crate::system::files;

/// The exit status after Ctrl-C.
pub const INTERRUPTED: u8 = 130;

/// The signal that has asked the process to end, or 0.
pub(super) static ENDING: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
pub(super) static TIDIES_UP: AtomicBool = AtomicBool::new(false);

/// Says that the main thread will notice the flag and has things to put in order: the prompt
/// keeps its games, and grading ends its programs. A signal then gives it time.
pub fn leave_time_to_tidy_up() {
    TIDIES_UP.store(true, Ordering::Relaxed);
}

/// Likewise, while `work` runs.
pub fn leaving_time_to_tidy_up<T>(work: impl FnOnce() -> T) -> T {
    let before = TIDIES_UP.swap(true, Ordering::Relaxed);
    let result = work();
    TIDIES_UP.store(before, Ordering::Relaxed);
    result
}

pub fn is_ending() -> bool {
    ENDING.load(Ordering::Relaxed) != 0
}

/// Dies of the signal that asked for it, if any did, as a parent process expects.
pub fn end_if_asked() {
    #[cfg(unix)]
    if is_ending() {
        let _no_more_writes = files::stop_writing();
        let _ =
            signal_hook::low_level::emulate_default_handler(ENDING.load(Ordering::Relaxed) as i32);
    }
}

pub(super) fn on_ctrl_c() {
    const GRACE: Duration = Duration::from_millis(500);
    interrupt::request();
    // A script that is blocked on a standard stream polls nothing, so it is ended from here.
    if !TIDIES_UP.load(Ordering::Relaxed) {
        thread::sleep(GRACE);
        // A lesson's prompt lowers the flag, and goes on.
        if interrupt::is_requested() {
            let _no_more_writes = files::stop_writing();
            process::exit(INTERRUPTED.into());
        }
    }
}
