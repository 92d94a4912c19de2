//! A scene of any kind.

use super::{ForestScene, PieceScene, PlayerScene, TreeScene};

#[derive(Clone, Debug, PartialEq)]
pub enum Scene {
    Pieces(PieceScene),
    Players(PlayerScene),
    Tree(TreeScene),
    Forest(ForestScene),
}
