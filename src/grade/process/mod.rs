//! Runs a student's program once, and survives whatever it does.
//!
//! Its streams are files and not pipes, so nothing blocks if it never reads its input, floods
//! its output, or leaves a child that holds them open.

mod capture;
mod confinement;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod program;
mod watch;

pub use capture::{Capture, Ending};
pub use confinement::Confinement;
pub use platform::Supervisor;
pub use program::{FRAME, Feed, Limits, Program};
