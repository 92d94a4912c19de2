//! A touch in motion: the group fades, pieces fall, and columns close. The game is ahead of it.

use std::time::{Duration, Instant};

use crate::games::Reversible;
use crate::games::same::{Cell, Rules, SameGame, Symbol, Touch};
use crate::teach::Fall;

const PHASE: Duration = Duration::from_millis(130);
/// Tracing a fall takes a pass over the board, which on a larger one would be felt.
const MOST_CELLS: usize = 100_000;

pub struct Animation {
    start: Instant,
    pub symbol: Symbol,
    pub gone: Vec<Cell>,
    /// Each piece that moves: where it has come to, and where from.
    moves: Vec<(Cell, Cell)>,
}

impl Animation {
    /// `touch` is the latest.
    pub fn of(game: &SameGame, touch: Touch) -> Option<Animation> {
        if game.shape().area() > MOST_CELLS {
            return None;
        }
        let gone: Vec<Cell> = game.removed_by(touch).collect();
        let mut moves = Vec::new();
        if game.settings().rules == Rules::Classic {
            let mut before = game.clone();
            before.take_back(touch);
            let fall = Fall::new(game.shape(), |cell| before.symbol(cell).is_some(), &gone);
            moves
                .extend(game.shape().cells().filter_map(|cell| Some((cell, fall.ended_at(cell)?))));
            moves.retain(|(to, from)| to != from);
        }
        Some(Animation { start: Instant::now(), symbol: touch.symbol, gone, moves })
    }

    pub fn is_fading(&self) -> bool {
        self.share_of(0) < 1.0
    }

    pub fn is_over(&self) -> bool {
        self.share_of(if self.moves.is_empty() { 0 } else { 2 }) >= 1.0
    }

    /// The row and the column, with fractions, at which to draw the piece that is on `cell`.
    pub fn place_of(&self, cell: Cell) -> (f64, f64) {
        let found = self.moves.binary_search_by_key(&cell, |&(to, _)| to);
        let from = found.map_or(cell, |index| self.moves[index].1);
        let between =
            |from: usize, to: usize, share: f64| from as f64 + (to as f64 - from as f64) * share;
        // What falls gathers speed.
        (
            between(from.row, cell.row, self.share_of(1).powi(2)),
            between(from.col, cell.col, self.share_of(2)),
        )
    }

    /// How much of a phase has gone by, from 0 to 1.
    fn share_of(&self, phase: u32) -> f64 {
        self.start.elapsed().saturating_sub(PHASE * phase).div_duration_f64(PHASE).min(1.0)
    }
}
