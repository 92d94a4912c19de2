//! Explanations and pictures, as data. Each is worked out from a game's steps when it is
//! asked for, so playing pays nothing for them.

mod avl;
mod lessons;
mod links;
mod players;
mod same;
mod trees;

pub use avl::{Node, Rotation, Turn};
pub use lessons::LESSONS;
pub use links::{Link, links};
pub use players::{Check, RequestStory};
pub use same::{Removal, TouchStory};
pub use trees::{Action, Key, Operation, Order, TreeView};
