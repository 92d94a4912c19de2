//! The pictures of `export` and `plot`.

mod exports;
mod look;
mod panel;
mod pieces;
mod players;
mod plot;
mod slide;
mod tree;

pub use exports::{frame, player_board, same_board, tree};
pub use look::{Look, arrow_ends};
pub use panel::{Panel, Sprite};
pub use plot::{PLOT_MARK, plot};
pub use slide::{EXPORT_MARK, Slide, Wording};
