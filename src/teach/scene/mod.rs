//! What a picture shows, and what in it is marked. Whoever draws a scene needs no rules.

mod pieces;
mod players;
mod tree;

pub use pieces::{Arrow, Piece, PieceScene};
pub use players::{MOST_LINES, PlayerScene, SMALL_BOARD, lines_to_draw};
pub use tree::{Subtree, TreeScene, name as tree_name};

#[derive(Clone, Debug, PartialEq)]
pub enum Scene {
    Pieces(PieceScene),
    Players(PlayerScene),
    Tree(TreeScene),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mark {
    #[default]
    None,
    /// It has been visited already, or belongs to the group that is pointed at.
    Seen,
    /// The frame's sentence, or a hint, is about it.
    Focus,
    /// It breaks a rule.
    Faulty,
    /// It has just left, and is shown one last time.
    Gone,
}
