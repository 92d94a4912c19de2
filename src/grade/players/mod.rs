//! Grading the player board: a program that answers plain commands on standard input.

mod expected;
mod inputs;
mod reading;
mod recipes;

pub use expected::Expected;
pub use inputs::{plain_line, random_game, written_out};
pub use recipes::{MESSAGES_CHECK, RECIPES};
