//! Same: touch a group of equal symbols to remove it.

mod classic;
mod counter;
mod fall;
mod field;
mod game;
mod gamepiece;
mod grid;
mod linked;
mod settings;
mod symbol;

pub use fall::Fall;
pub use field::Field;
pub use game::{Group, InvalidBoard, OffBoard, SameGame, Touch};
pub use grid::{Cell, Grid, Shape, Side};
pub use settings::{Rules, Scoring, Settings};
pub use symbol::Symbol;
