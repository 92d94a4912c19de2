//! Three search trees from the textbooks: plain, AVL and red-black.
//!
//! The player board itself uses `BTreeMap`. These are fed the same steps, and report each thing
//! that they do, so that it can be shown. Start with `tree.rs`, and then `plain.rs`.

mod avl;
mod event;
mod key;
mod model;
mod plain;
mod red_black;
#[cfg(test)]
mod tests;
mod tree;

pub use event::{Event, Sibling, Uncle};
pub use key::{Key, Order};
pub use model::{Action, Model, actions_of};
pub use tree::{Color, Hand, Kind, NodeId, Tree};
