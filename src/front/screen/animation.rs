//! The animation of a touch. The game has already moved on.

use std::time::{Duration, Instant};

use crate::games::same::{Cell, Fall, SameGame, Touch};
use crate::teach::Window;
use crate::teach::scene::{Mark, Piece, PieceScene};

/// The group fades in the first phase, pieces fall in the second, and columns close in the third.
const PHASE: Duration = Duration::from_millis(130);
/// Each picture takes a pass over the board, which on a larger one would be felt.
const MOST_CELLS: usize = 100_000;

pub struct Animation {
    start: Instant,
    /// The whole board before the touch, since a piece may start out of view and end in it.
    before: PieceScene,
    /// This is `None` if no piece moves.
    fall: Option<Fall>,
}

impl Animation {
    pub fn of(game: &SameGame, latest: Touch) -> Option<Animation> {
        if game.shape().area() > MOST_CELLS {
            return None;
        }
        let before = PieceScene::before(game, latest, Window::whole(game.shape()));
        let has_moved = |fall: &Fall, cell| fall.destination(cell).is_some_and(|to| to != cell);
        let fall = game
            .fall(latest)
            .filter(|fall| before.pieces.iter().any(|piece| has_moved(fall, piece.cell)));
        Some(Animation { start: Instant::now(), before, fall })
    }

    /// The pieces that are to be seen now. Those of the group are marked as gone.
    pub fn pieces(&self) -> impl Iterator<Item = &Piece> {
        let is_fading = self.share_of(0) < 1.0;
        self.before.pieces.iter().filter(move |piece| is_fading || piece.mark != Mark::Gone)
    }

    pub fn is_over(&self) -> bool {
        self.share_of(if self.fall.is_none() { 0 } else { 2 }) >= 1.0
    }

    /// The row and the column, with fractions, at which to draw the piece that stood on `from`.
    pub fn place_of(&self, from: Cell) -> (f64, f64) {
        let to = self.fall.as_ref().and_then(|fall| fall.destination(from)).unwrap_or(from);
        let between =
            |from: usize, to: usize, share: f64| from as f64 + (to as f64 - from as f64) * share;
        // The share is squared so that a falling piece gathers speed.
        (
            between(from.row, to.row, self.share_of(1).powi(2)),
            between(from.col, to.col, self.share_of(2)),
        )
    }

    /// How much of a phase has gone by, from 0 to 1.
    fn share_of(&self, phase: u32) -> f64 {
        self.start.elapsed().saturating_sub(PHASE * phase).div_duration_f64(PHASE).min(1.0)
    }
}
