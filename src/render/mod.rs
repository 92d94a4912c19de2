//! Outcomes as text, feedback, values and JSON; and diagnostics.

pub mod diagnostic;
mod escape;
mod feedback;
mod help;
pub mod json;
mod players;
mod result;
mod same;
pub mod save;
mod sessions;
mod text;
mod value;
mod window;

pub use escape::escaped;
pub use feedback::feedback;
pub use result::result;
pub use text::{Style, Text};
pub use value::value;
pub use window::Screen;
