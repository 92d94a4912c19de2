//! The player board: a few players on a very large square.

mod board;
mod player;
mod refusal;
mod step;

pub use board::Board;
pub use player::{Player, Position};
pub use refusal::Refusal;
pub use step::{Move, Request, Step};
