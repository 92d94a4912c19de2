//! Grading Same: a program that reads sgIn.txt and writes sgOut.txt.

mod dialect;
mod examiner;
mod inputs;
mod judge;
mod model;
mod reading;
mod recipes;
mod situations;
mod workloads;

pub use dialect::{Dialect, Symbols};
pub use examiner::SameExaminer;
pub use inputs::{board_of_grid, faulty_input, sound_input, written_out};
pub use judge::right_answers;
pub use model::{play, start_of, touches_in};
pub use recipes::SYLLABUS;
