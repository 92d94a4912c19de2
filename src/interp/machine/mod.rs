//! Runs register code.
//!
//! `execute.rs` has the one `match` on the instructions, so start there. It hands each of the
//! longer ones to a function in `arithmetic.rs`, `collections.rs`, `jumps.rs`, `functions.rs`,
//! `builtins.rs` or `actions.rs`.
//!
//! Those functions follow one pattern, for speed. The usual case, such as adding two integers, is
//! `#[inline(always)]`, so that it becomes part of the loop. Everything else is in an
//! `#[inline(never)]` function right below it, so that the loop stays small enough to keep its
//! state in the processor's registers. Without this, scripts take twice as long.

mod actions;
mod arithmetic;
mod builtins;
mod call_frame;
mod collections;
mod context;
mod execute;
mod functions;
mod jumps;
mod suspension;
mod task;

pub use context::Context;
pub use suspension::Request;
pub use task::{Halt, HeldTask, Task};
