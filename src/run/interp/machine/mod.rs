//! Runs register code.
//!
//! `execute.rs` has the one `match` on the instructions, so start there. It hands each of the
//! longer ones to a function in `arithmetic.rs`, `collections.rs`, `jumps.rs`, `functions.rs`,
//! `builtins.rs` or `actions.rs`.
//!
//! For speed, Rust compiles that `match` twice from the same source. The copy with `FAST` set is a
//! tight loop that has only the usual cases, such as adding two integers, and so can keep its state
//! in the processor's registers. When an instruction calls `CallFrame::out_of_line`, the other
//! copy runs that instruction in full. A usual case is `#[inline(always)]`, and
//! its rare cases are in the function below it.

mod actions;
mod arithmetic;
mod builtins;
mod call_frame;
mod calls;
mod collections;
mod context;
mod execute;
mod functions;
mod jumps;
mod rounds;
mod stepping;
mod suspension;
mod task;

pub use calls::OpenCall;
pub use context::Context;
pub use functions::wrong_count;
pub use rounds::Rounds;
pub use stepping::Stepping;
pub use suspension::Request;
pub use task::{Halt, HeldTask, Task};
