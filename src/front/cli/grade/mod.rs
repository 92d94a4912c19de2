//! `boardsh grade`.

mod args;
mod folder;
mod output;
mod refusal;
mod run;

pub use args::GradeArgs;
pub use run::run;
