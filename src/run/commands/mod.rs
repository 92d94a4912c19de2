//! The built-in commands, with a file for each family: values in, an `Outcome` out.
//!
//! Each reads all its arguments before it changes anything, so one that fails has changed nothing.

mod current_game;
mod data;
mod deal;
mod dispatch;
mod editing;
mod export;
mod folders;
mod loads;
pub mod paths;
mod players;
mod same;
mod sessions;
mod shell;
mod shortcut;
mod solving;
mod start;
mod steps;
mod teaching;
mod tree_options;
mod unedited;
mod workbench;
mod world;
mod writing;

pub use current_game::too_many_cells;
pub use dispatch::{comes_after_output, count, is_counted, run};
#[cfg(feature = "native")]
pub use editing::EditRequest;
pub use shell::help_page;
pub use shortcut::shortcut;
pub use solving::{best_game, hint};
pub use start::{size, start_on};
pub use teaching::{frames, nothing_to_explain};
pub use world::{ResumedVisit, World};
