//! `boardsh grade`: finds where a student's program departs from the rules.
//!
//! A check is a few cases. Each case is run, and its output is held against what boardsh's own
//! interpreter answers. The first case that fails is shrunk.

mod case;
mod check;
mod grader;
mod players;
mod process;
pub mod report;
mod same;
mod shrink;
mod verdict;

pub use case::{Assignment, Origin};
pub use check::Check;
pub use grader::{Grade, Grader};
pub use process::{Program, Supervisor};

/// The C++ `main` that speaks the player board's protocol for a `Board` class.
pub const DRIVER: &str = include_str!("../../scripts/grading/driver.cpp");
