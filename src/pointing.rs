//! What pointing and clicking mean, on the full screen and on the page alike.

use crate::diagnostic::counted;
use crate::games::players::{Board, Position, Request};
use crate::games::same::{Cell, SameGame};

/// The games that a menu offers, each with its command.
pub const PRESETS: [(&str, &str); 9] = [
    ("Linked, as assigned: 6 × 10", "deal"),
    ("Linked, large: 15 × 15, four colors", "deal 15 15 --colors 4"),
    ("Linked, for big groups: 10 × 15", "deal 10 15 --colors 4 --scoring square2"),
    ("Classic, small, can be cleared: 5 × 8", "deal 5 8 --rules classic --solvable"),
    ("Classic, can be cleared: 10 × 15", "deal 10 15 --colors 4 --rules classic --solvable"),
    ("Classic, standard: 15 × 15, five colors", "deal 15 15 --colors 5 --rules classic"),
    ("Player board: 8 × 8", "board 8"),
    ("Player board: 15 × 15", "board 15"),
    ("Player board: a billion a side", "board 1000000000"),
];

/// What a touch would do. `group` is that of the cell, with its points.
pub fn prospect_of_touch(
    game: &SameGame,
    cell: Cell,
    (group, points): &(Vec<Cell>, i64),
) -> String {
    match (game.symbol(cell), group.len()) {
        (None, _) => format!("{cell} blank"),
        (Some(symbol), 1) => format!("{cell} {symbol} alone"),
        (Some(symbol), size) => format!("{cell} {symbol} {} for +{points}", counted(size, "piece")),
    }
}

/// The player that has been picked to be moved, if any.
#[derive(Clone, Copy, Default)]
pub struct Picked(pub Option<i64>);

impl Picked {
    /// A click picks a player or lets go of it, or else asks the board for something.
    pub fn click(&mut self, board: &Board, position: Position) -> Option<Request> {
        match (self.0, board.at(position)) {
            (Some(picked), Some(id)) if picked == id => self.0 = None,
            (Some(picked), _) => return Some(Request::MoveTo(picked, position)),
            (None, Some(id)) => self.0 = Some(id),
            (None, None) => return Some(Request::Insert(free_id(board), position)),
        }
        None
    }

    /// What a click would do.
    pub fn prospect(self, board: &Board, position: Position) -> String {
        let deed = match (self.0, board.at(position)) {
            (None, None) => format!("place player {}", free_id(board)),
            (None, Some(id)) => format!("pick player {id}"),
            (Some(picked), Some(id)) if picked == id => format!("let go of player {id}"),
            (Some(picked), _) if !self.reaches(board, position) => {
                format!("out of player {picked}'s reach")
            }
            (Some(picked), None) => format!("move player {picked} here"),
            (Some(picked), Some(id)) => format!("player {picked} captures {id}"),
        };
        format!("{position} {deed}")
    }

    pub fn reaches(self, board: &Board, position: Position) -> bool {
        let picked = self.0.and_then(|id| board.find(id).ok());
        picked.is_some_and(|player| player.position.is_in_line_with(position))
    }
}

/// One more than the highest, or if there is no such number, the lowest that is free.
fn free_id(board: &Board) -> i64 {
    let next = board.highest_id().unwrap_or(0).checked_add(1);
    next.or_else(|| (1..).find(|&id| board.find(id).is_err())).unwrap_or(1)
}
