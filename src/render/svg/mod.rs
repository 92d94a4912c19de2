//! The pictures of `export` and `plot`.

mod players;
mod plot;
mod same;
mod slide;
mod tree;

pub use players::player_board;
pub use plot::plot;
pub use same::same_board;
pub use slide::EXPORT_MARK;
pub use tree::tree;
