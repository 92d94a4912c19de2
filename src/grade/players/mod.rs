//! Grading the player board: a class behind a harness, or a program that answers plain commands.

mod conventions;
mod examiner;
mod inputs;
mod judge;
mod layout;
mod listing;
mod model;
mod origin;
mod reading;
mod recipes;
mod reference;
mod situations;
mod workloads;

pub use examiner::PlayersExaminer;
pub use model::is_valid;
pub use recipes::SYLLABUS;
