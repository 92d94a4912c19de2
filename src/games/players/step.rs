//! What can be asked of the player board, and the changes that come of it.

use std::fmt;

use super::{Player, Position};

/// One call of the assignment's four methods.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Request {
    Insert(i64, Position),
    Remove(i64),
    Find(i64),
    MoveTo(i64, Position),
}

/// As the command that makes it.
impl fmt::Display for Request {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Request::Insert(id, Position { x, y }) => write!(out, "insert {id} {x} {y}"),
            Request::MoveTo(id, Position { x, y }) => write!(out, "moveto {id} {x} {y}"),
            Request::Remove(id) => write!(out, "remove {id}"),
            Request::Find(id) => write!(out, "find {id}"),
        }
    }
}

/// A move that was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Who moved.
    pub id: i64,
    /// Where the player stood.
    pub from: Position,
    /// Where the player stands now.
    pub to: Position,
    /// The ID of the player who stood there, and has left the board.
    pub captured: Option<i64>,
}

/// A change to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Inserted(Player),
    Removed(Player),
    Moved(Move),
}

impl Step {
    /// The request that makes this change.
    pub fn request(self) -> Request {
        match self {
            Step::Inserted(player) => Request::Insert(player.id, player.position),
            Step::Removed(player) => Request::Remove(player.id),
            Step::Moved(made) => Request::MoveTo(made.id, made.to),
        }
    }
}
