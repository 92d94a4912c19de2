//! Evaluates the AST: `compile/` lowers it to the register code of `code.rs`, and a `Task` runs that.

mod code;
pub mod compile;
mod globals;
mod machine;
mod unknown;

pub use code::{Code, Upcoming};
pub use globals::Globals;
pub use machine::wrong_count;
pub use machine::{Context, Halt, HeldTask, OpenCall, Request, Rounds, Stepping, Task};
pub use unknown::{MOST_SUGGESTED, uncallable};
