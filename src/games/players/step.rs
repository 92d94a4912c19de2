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

impl Request {
    /// The name of the command that makes it.
    pub fn command_name(self) -> &'static str {
        match self {
            Request::Insert(..) => "insert",
            Request::Remove(_) => "remove",
            Request::Find(_) => "find",
            Request::MoveTo(..) => "moveto",
        }
    }
}

/// As the command that makes it.
impl fmt::Display for Request {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.command_name();
        match self {
            Request::Insert(id, to) | Request::MoveTo(id, to) => {
                write!(out, "{name} {id} {} {}", to.x, to.y)
            }
            Request::Remove(id) | Request::Find(id) => write!(out, "{name} {id}"),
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
