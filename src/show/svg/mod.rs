//! The pictures of `export` and `plot`.

mod exports;
mod forest;
mod layout;
mod look;
mod panel;
mod pieces;
mod players;
mod plot;
mod slide;
mod style;
mod tree;

#[cfg(feature = "web")]
pub use exports::top_of_tree;
pub use exports::{around_first_fault, frame, player_board, same_board, tree, workbench};
pub use layout::lay_out;
pub use look::{Look, arrow_ends};
pub use panel::{Panel, Sprite};
pub use plot::{PLOT_MARK, plot};
pub use slide::{EXPORT_MARK, Slide, Wording};
