//! Playing by pointing. The full screen and the page turn their input into `Action`s, and draw
//! the scenes that the `Controller` gives them, so each rule of pointing is written once.

mod action;
mod controller;
mod player_grid;
mod playout;
mod presets;
#[cfg(test)]
mod tests;

pub use action::{Action, Move, Place, ViewChoice};
pub use controller::Controller;
pub use player_grid::PlayerGrid;
pub use presets::PRESETS;
