//! Why the board answers `false`.

use super::{Player, Position};

/// The rule that a request would have broken. The board is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The ID is 0 or less.
    #[error("player IDs are positive")]
    IdNotPositive,
    /// The board has no such cell.
    #[error("{0} is off the board")]
    OffBoard(Position),
    /// This player has the ID already.
    #[error("player {} is already at {}", .0.id, .0.position)]
    IdTaken(Player),
    /// This player has the cell already.
    #[error("{} is taken by player {}", .0.position, .0.id)]
    CellTaken(Player),
    /// An M × M board holds M players.
    #[error("the board is full")]
    Full,
    /// Nobody has this ID.
    #[error("player {0} is not on the board")]
    NoSuchPlayer(i64),
    /// The way from the first cell to the second is not straight.
    #[error("{0} to {1} is not along a row, column or diagonal")]
    NotInLine(Position, Position),
}
