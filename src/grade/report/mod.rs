//! A grade as text, as CSV, as Gradescope's results.json, and as pages of feedback.

mod csv;
mod gradescope;
mod html;
mod names;
mod replay;
mod summary;
mod text;

pub use csv::csv;
pub use gradescope::gradescope;
pub use html::{feedback_pages, page_names};
pub use names::file_stems;
pub use text::text;
