//! The signals that only Unix has.

use std::io::{self, IsTerminal};
use std::sync::atomic::Ordering;
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use std::{fs, thread};

use signal_hook::consts::{
    SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTTIN, SIGTTOU, SIGXFSZ,
};
use signal_hook::iterator::{Handle, Signals};

use super::ending::{ENDING, TIDIES_UP, end_if_asked, is_ending, on_ctrl_c};
use crate::base::interrupt;

/// If tidying up takes longer than this, the main thread is stuck.
const TIME_TO_TIDY_UP: Duration = Duration::from_secs(10);

static ENDING_SIGNALS: LazyLock<Vec<i32>> = LazyLock::new(|| {
    let ignored = ignored_signals();
    [SIGHUP, SIGQUIT, SIGTERM]
        .into_iter()
        .filter(|signal| ignored >> (signal - 1) & 1 == 0)
        .collect()
});

pub fn listen() {
    for &signal in ENDING_SIGNALS.iter() {
        let _ = signal_hook::flag::register_usize(signal, Arc::clone(&ENDING), signal as usize);
    }
    // With SIGXFSZ caught, a file past `ulimit -f` is a write error like any other.
    let Ok(mut signals) =
        Signals::new(ENDING_SIGNALS.iter().chain(&[SIGINT, SIGTTIN, SIGTTOU, SIGXFSZ]))
    else {
        return;
    };
    let _ = thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            match signal {
                SIGXFSZ => {}
                SIGINT => on_ctrl_c(),
                SIGTTIN | SIGTTOU => on_use_of_terminal_in_background(),
                _ => on_request_to_end(),
            }
        }
    });
}

/// Stops the process as the system would have, unless it has been woken only to end. That is
/// what a shell's `kill` does to a stopped job, and its games are yet to be kept.
fn on_use_of_terminal_in_background() {
    if !is_ending() && is_in_background() {
        let _ = signal_hook::low_level::raise(SIGSTOP);
    }
}

/// Whether another job has the terminal.
pub fn is_in_background() -> bool {
    let owner =
        fs::File::open("/dev/tty").ok().and_then(|tty| rustix::termios::tcgetpgrp(tty).ok());
    owner.is_some_and(|owner| owner != rustix::process::getpgrp())
}

fn on_request_to_end() {
    interrupt::request();
    if TIDIES_UP.load(Ordering::Relaxed) {
        thread::sleep(TIME_TO_TIDY_UP);
    }
    end_if_asked();
}

/// Runs `wait`, which blocks until a person types. Meanwhile another thread stands in for this
/// one: it calls `on_continue` after `fg`, and `before_ending` if the process has to end.
pub fn while_waiting<T>(
    wait: impl FnOnce() -> T,
    mut on_continue: impl FnMut() + Send,
    before_ending: impl Fn() + Sync,
) -> T {
    let Ok(mut signals) = Signals::new(ENDING_SIGNALS.iter().chain(&[SIGCONT])) else {
        return wait();
    };
    let end = || {
        before_ending();
        end_if_asked();
    };
    // The signal may have come a moment before this began to listen.
    if is_ending() {
        end();
    }
    thread::scope(|scope| {
        let _listening = Listening(signals.handle());
        let _ = thread::Builder::new().spawn_scoped(scope, || {
            for signal in signals.forever() {
                if signal == SIGCONT {
                    on_continue();
                } else {
                    end();
                }
            }
        });
        wait()
    })
}

/// Sends the listening thread home when it is dropped.
struct Listening(Handle);

impl Drop for Listening {
    fn drop(&mut self) {
        self.0.close();
    }
}

/// A bit for each signal that the parent has told this process to ignore, as `nohup` does.
fn ignored_signals() -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    // Only Linux tells. Elsewhere, `nohup` shows by having taken the output off the terminal.
    let guess = || u64::from(!io::stdout().is_terminal()) << (SIGHUP - 1);
    mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()).unwrap_or_else(guess)
}
