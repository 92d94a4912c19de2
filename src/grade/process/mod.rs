//! Runs a student's program once, and survives whatever it does.
//!
//! Its streams are files and not pipes, so nothing blocks if it never reads its input, floods
//! its output, or leaves a child that holds them open.

mod capture;
mod confinement;
mod platform;
mod program;
#[cfg_attr(not(target_os = "linux"), path = "no_sandbox.rs")]
pub mod sandbox;
#[cfg(target_os = "linux")]
mod system_calls;
mod watch;

pub use capture::{Capture, Ending};
pub use confinement::{Confinement, private_folder};
pub use platform::{Supervisor, check_room, set_mode};
pub use program::{Feed, Program};
pub use watch::Limits;
