//! The rows and columns of a player board that matter.

use std::collections::BTreeSet;

use super::Mark;
use crate::games::players::{Board, Player, Position};

/// A board up to this size is drawn whole.
pub const SMALL_BOARD: i64 = 20;
/// A larger one is drawn with at most this many occupied rows, and columns.
pub const MOST_LINES: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerScene {
    pub xs: Vec<i64>,
    pub ys: Vec<i64>,
    pub players: Vec<(Player, Mark)>,
    /// The cell that a command names, or those that a player could go to.
    pub targets: Vec<Position>,
    /// What is left out, if anything.
    pub note: Option<&'static str>,
}

impl PlayerScene {
    /// The board as it stands, unless too many rows or columns are occupied.
    pub fn of(board: &Board) -> Option<PlayerScene> {
        let (xs, ys) = lines_to_draw(board)?;
        let players = board.by_id().map(|player| (player, Mark::None)).collect();
        let is_large = board.size() > SMALL_BOARD;
        let note = is_large.then_some("Only occupied rows and columns are shown.");
        Some(PlayerScene { xs, ys, players, targets: Vec::new(), note })
    }

    /// Some of the board's columns and rows, with the players on them.
    pub fn of_lines(board: &Board, xs: &[i64], ys: &[i64]) -> PlayerScene {
        let (xs, ys) = (xs.to_vec(), ys.to_vec());
        let empty = PlayerScene { xs, ys, players: Vec::new(), targets: Vec::new(), note: None };
        let player_at = |position| Some((Player { id: board.at(position)?, position }, Mark::None));
        PlayerScene { players: empty.positions().filter_map(player_at).collect(), ..empty }
    }

    /// Every cell that is drawn.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        self.xs.iter().flat_map(|&x| self.ys.iter().map(move |&y| Position { x, y }))
    }

    /// Makes sure that a cell's row and column are drawn.
    pub fn include(&mut self, Position { x, y }: Position) {
        for (lines, line) in [(&mut self.xs, x), (&mut self.ys, y)] {
            if let Err(place) = lines.binary_search(&line) {
                lines.insert(place, line);
            }
        }
    }
}

/// The columns (x) and rows (y) to draw, or `None` if there are too many.
pub fn lines_to_draw(board: &Board) -> Option<(Vec<i64>, Vec<i64>)> {
    if board.size() <= SMALL_BOARD {
        let all: Vec<i64> = (board.origin()..=board.edge()).collect();
        return Some((all.clone(), all));
    }
    let (mut xs, mut ys) = (BTreeSet::new(), BTreeSet::new());
    for Player { position, .. } in board.by_id() {
        xs.insert(position.x);
        ys.insert(position.y);
        if xs.len().max(ys.len()) > MOST_LINES {
            return None;
        }
    }
    Some((Vec::from_iter(xs), Vec::from_iter(ys)))
}
