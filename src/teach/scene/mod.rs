//! What a picture shows, and what in it is marked. Whoever draws a scene needs no rules.

mod mark;
mod pieces;
mod players;
mod tree;

pub use mark::Mark;
pub use pieces::{Arrow, Piece, PieceScene};
pub use players::{MOST_LINES, PlayerScene, SMALL_BOARD, lines_to_draw};
pub use tree::{Subtree, TreeScene, name as tree_name};

#[derive(Clone, Debug, PartialEq)]
pub enum Scene {
    Pieces(PieceScene),
    Players(PlayerScene),
    Tree(TreeScene),
}
