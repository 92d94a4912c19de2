//! The assignment's `Player`, and where one stands.

use std::fmt;

/// A cell of the player board. Positions sort by x, then by y.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Grows to the right.
    pub x: i64,
    /// Grows upward.
    pub y: i64,
}

impl Position {
    /// Whether `other` is in the same row, column or diagonal.
    pub(crate) fn is_in_line_with(self, other: Position) -> bool {
        // Unlike a subtraction, `abs_diff` cannot overflow.
        let (across, up) = (self.x.abs_diff(other.x), self.y.abs_diff(other.y));
        across == 0 || up == 0 || across == up
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "({},{})", self.x, self.y)
    }
}

/// A player on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// Positive, and unique on its board.
    pub id: i64,
    /// The cell that this player has to itself.
    pub position: Position,
}
