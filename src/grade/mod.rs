//! `boardsh grade`: finds where a student's program departs from the rules.
//!
//! A submission is built into a `Subject`. An `Examiner` knows one assignment: its inputs, the
//! right answers, and how to read a program's. The `Grader` runs each `Check`, the `rubric` makes a
//! total of the `Grade`, and a `report` shows both.

mod access;
mod assignment;
mod assignment_file;
mod case_file;
mod check;
pub mod class;
mod code;
mod debug;
mod examiner;
mod excerpt;
mod execution;
mod experiment;
mod fault;
mod game;
mod grader;
mod growth;
mod line;
mod link_picture;
mod linking;
mod links;
mod locator;
mod marks;
mod memory;
mod players;
mod presenter;
mod process;
mod protocol;
mod recipe;
pub mod report;
pub mod rubric;
mod rules;
mod same;
mod sanitizer;
mod shrink;
mod subject;
mod submission;
mod timings;
mod trace;
mod transcript;
mod trial;
mod words;

pub use assignment::{Assignment, Choices};
pub use assignment_file::AssignmentFile;
pub use class::{Class, Layout, Student};
pub use debug::Debugger;
pub use game::{Game, Origin};
pub use grader::Grader;
pub use marks::{Grade, Obstacle};
pub use process::{Confinement, Limits, Supervisor, private_folder, sandbox};
pub use subject::Subject;
pub use submission::{Builder, Entry, Errand, Source, documents, gather, is_report};
