//! Ctrl-C, and the signals that ask the process to end.
//!
//! Each raises the flag that loops, calls and searches poll. The process then ends between two
//! writes, so that no file is half written and no temporary one is left.

mod ending;
#[cfg(unix)]
mod unix;

pub use ending::{
    INTERRUPTED, end_if_asked, is_ending, leave_time_to_tidy_up, leaving_time_to_tidy_up,
};
#[cfg(unix)]
pub use unix::{is_in_background, while_waiting};

/// Starts to listen. Without that, a signal still ends the process, only less tidily.
pub fn listen() {
    #[cfg(unix)]
    unix::listen();
    #[cfg(not(unix))]
    let _ = ctrlc::set_handler(ending::on_ctrl_c);
}

/// Only Unix has signals that need attention during a wait.
#[cfg(not(unix))]
pub fn while_waiting<T>(wait: impl FnOnce() -> T, _: impl FnMut(), _: impl Fn()) -> T {
    wait()
}
