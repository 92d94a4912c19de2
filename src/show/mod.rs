//! Outcomes as text, feedback, values and JSON; and diagnostics.

mod comparison;
mod details;
pub mod diagnostic;
mod escape;
mod explanation;
mod feedback;
mod help;
pub mod json;
mod lessons;
mod links;
pub mod outcome;
pub mod page;
mod players;
mod plot;
mod result;
mod review;
mod same;
pub mod save;
pub mod scene;
mod sessions;
pub mod svg;
mod table;
mod text;
mod tree;
mod value;
mod window;
pub mod workbench;
mod wrap;

pub use comparison::Comparison;
pub use details::details;
pub use escape::{escaped, is_control_code};
pub use feedback::feedback;
pub use players::answer_in_words;
pub use result::{result, result_on_terminal};
#[cfg(feature = "web")]
pub use sessions::summary;
pub use text::{Style, Text, escape_control_codes};
pub use value::{node_value, value};
pub use window::Screen;
pub use wrap::wrap;
