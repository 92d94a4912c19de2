//! From a program's marks to a student's total. Nothing here runs a program, so a teacher can
//! change points, penalties and adjustments without grading again.

mod adjustment_file;
mod adjustments;
mod score;
mod terms;

pub use adjustment_file::AdjustmentFile;
pub use adjustments::{Adjustments, Comment};
pub use score::{Item, Score};
pub use terms::Rubric;
