//! Grading Same: a program that reads sgIn.txt and writes sgOut.txt.

mod expected;
mod inputs;
mod reading;
mod recipes;

pub use expected::{Expected, Flaw};
pub use inputs::{SOUND_INPUT, plain_line, random_game, smaller_boards, written_out};
pub use recipes::RECIPES;
