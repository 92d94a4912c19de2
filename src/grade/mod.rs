//! `boardsh grade`: finds where a student's program departs from the rules.
//!
//! A submission is built into a `Subject`. An `Examiner` knows one assignment: its inputs, the
//! right answers, and how to read a program's. The `grader` runs each `Check`, and a `report` shows
//! the `Grade`.

mod assignment;
mod assignment_file;
mod case_file;
mod check;
pub mod class;
mod examiner;
mod game;
mod grader;
mod growth;
mod memory;
mod players;
mod process;
pub mod report;
mod rules;
mod same;
mod sanitizer;
mod shrink;
mod subject;
mod submission;
mod transcript;
mod trial;
mod verdict;

pub use assignment::{Assignment, Choices};
pub use assignment_file::AssignmentFile;
pub use check::Check;
pub use class::{Class, Layout, Student};
pub use game::{Game, Origin};
pub use grader::Grader;
pub use process::{Confinement, Limits, Supervisor, private_folder, sandbox};
pub use subject::Subject;
pub use submission::Builder;
pub use verdict::{Grade, Obstacle};

/// The C++ `main` that speaks the player board's protocol for a `Board` class.
pub const DRIVER: &str = include_str!("../../scripts/grading/driver.cpp");

/// The words of a text, in lowercase and without any digits.
fn words_of(text: &str) -> impl Iterator<Item = String> {
    text.split(|letter: char| !letter.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
}
