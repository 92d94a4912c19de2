//! Explanations and pictures, as data. Each is worked out from a game's steps when it is
//! asked for, so playing pays nothing for them.

pub mod frames;
mod lessons;
mod links;
mod narration;
mod players;
mod recursion;
mod same;
pub mod scene;
mod tree_view;
mod window;

#[cfg(feature = "web")]
pub use lessons::title_of;
pub use lessons::{BuiltInLesson, Finish, LESSONS, Tally};
pub use links::{Link, links};
pub use narration::Operation;
pub use players::{Check, RequestStory, TreeChoice};
pub use recursion::{RecursiveTouch, Removal};
pub use same::{TouchStory, removals};
pub use tree_view::TreeView;
pub use window::Window;
