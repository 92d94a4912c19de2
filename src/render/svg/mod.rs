//! The pictures of `export`.

mod players;
mod same;
mod slide;
mod tree;

pub use players::player_board;
pub use same::same_board;
pub use slide::EXPORT_MARK;
pub use tree::tree;
