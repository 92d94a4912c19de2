//! `boardsh debug`: a student's program that follows the game at the prompt.
//!
//! The program cannot undo, so after each statement it is run afresh on the whole game. `log.rs` makes
//! that input, `examination.rs` judges one run, and the `Debugger` builds the program and tells the news.

mod debugger;
mod examination;
mod log;

pub use debugger::Debugger;
