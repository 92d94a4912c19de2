//! A game of Same with its steps.

use super::timeline::Timeline;
use crate::games::same::{Cell, SameGame, Touch};

pub type SameSession = Timeline<SameGame, Cell>;

impl SameSession {
    #[inline(always)]
    pub fn touch(&mut self, cell: Cell) -> Option<Touch> {
        let touch = self.game.play(cell);
        self.record(cell, touch);
        touch
    }
}
