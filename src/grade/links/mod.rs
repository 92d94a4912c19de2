//! Reads the links between the pieces of a student's Same, and finds the first wrong one.
//!
//! `reader.rs` first learns how to look at the program, with `members.rs` to tell which member is which
//! side. It then gives a `History` of the links for any game, in which `history.rs` finds the faults.

mod history;
mod members;
mod reader;

pub use history::History;
pub use reader::{LinkReader, Unread};
