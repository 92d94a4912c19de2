//! `boardsh grade`.

mod args;
mod copies;
mod folder;
mod gradebook;
mod marking;
mod moodle_zip;
mod output;
mod records;
mod refusal;
mod run;

pub use args::GradeArgs;
pub use run::run;
