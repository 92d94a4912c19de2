//! Where outcomes go. Every one passes through `Output::deliver`, to the front end's `View`.

mod json;
mod output;
mod text;
#[allow(clippy::module_inception, reason = "a type stays in the file of its name")]
mod view;

pub use json::JsonView;
pub use output::Output;
pub use text::TextView;
pub use view::{Message, Usage, View};
