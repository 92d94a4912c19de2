//! A grade as text, as CSV, as Gradescope's results.json, and as pages of feedback.

mod code;
mod csv;
mod gradescope;
mod html;
mod index;
mod lines;
mod names;
mod replay;
mod row;
mod summary;
mod text;
mod timings;

pub use code::{Extent, excerpts};
pub use csv::{canvas, csv, moodle};
pub use gradescope::gradescope;
pub use html::student_page;
pub use index::{copies, index_page, sources_page};
pub use lines::{block, visible};
pub use names::{COPIES, INDEX, Names, SOURCES_PAGE};
pub use row::Row;
pub use text::{fault, numbered_input, preamble, text};
