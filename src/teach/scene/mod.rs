//! What a picture shows, and what in it is marked. Whoever draws a scene needs no rules.

mod forest;
mod mark;
mod pieces;
mod players;
#[allow(clippy::module_inception, reason = "a type stays in the file of its name")]
mod scene;
mod tree;
mod workbench;

pub use forest::ForestScene;
pub use mark::Mark;
pub use pieces::{Arrow, Piece, PieceScene};
pub use players::{MOST_LINES, PlayerScene, SMALL_BOARD, lines_to_draw};
pub use scene::Scene;
pub use tree::{Subtree, TreeScene, name as tree_name};
pub use workbench::{around_first_fault, of_workbench};
