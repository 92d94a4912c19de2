//! Ctrl-C.

use std::time::Duration;
use std::{process, thread};

use super::status;
use crate::interp::interrupt;

/// Makes Ctrl-C raise the flag that loops, calls and searches poll.
///
/// A run that is blocked on a pipe polls nothing. If `may_exit`, it is ended from here.
pub fn handle_ctrl_c(may_exit: bool) {
    const GRACE: Duration = Duration::from_millis(500);
    // Without a handler Ctrl-C still ends the process, only less tidily.
    let _ = ctrlc::set_handler(move || {
        interrupt::request();
        if may_exit {
            thread::sleep(GRACE);
            // A lesson's prompt lowers the flag, and goes on.
            if interrupt::is_requested() {
                process::exit(status::INTERRUPTED.into());
            }
        }
    });
}
