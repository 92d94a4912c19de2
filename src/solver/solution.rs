//! What a search finds.

use super::puzzle::Line;
use crate::games::same::{Cell, SameGame};

/// A way to play a game to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub moves: Vec<Cell>,
    /// The game's final score, and the pieces that are left then.
    pub score: i64,
    pub left: usize,
    /// Whether it is proved that no way scores more.
    pub is_optimal: bool,
}

impl Solution {
    pub(super) fn of(line: &Line, game: &SameGame, is_optimal: bool) -> Solution {
        let moves: Vec<Cell> =
            line.moves.iter().map(|&index| game.shape().cell(index.into())).collect();
        // The score comes from replaying the moves under the real rules, not from the search.
        let mut played = game.clone();
        moves.iter().for_each(|&cell| _ = played.play(cell));
        debug_assert_eq!(played.score(), game.score() + i64::from(line.points));
        Solution { moves, score: played.score(), left: played.left(), is_optimal }
    }

    pub(super) fn or_better(self, other: Solution) -> Solution {
        if other.score > self.score { other } else { self }
    }
}
