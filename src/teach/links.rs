//! The links between the pieces of Same.

use super::Window;
use crate::games::same::{Cell, SameGame, Side};

/// Two neighbors: `from` is above `to`, or to its left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Link {
    pub from: Cell,
    pub to: Cell,
}

impl Link {
    pub fn is_in_row(self) -> bool {
        self.from.row == self.to.row
    }

    /// The number of blanks between the two pieces.
    pub fn gap(self) -> usize {
        (self.to.row - self.from.row) + (self.to.col - self.from.col) - 1
    }

    /// The cells that follow `from` on the way, of which the last is `to`.
    pub fn path(self) -> impl Iterator<Item = Cell> {
        let (down, across) = if self.is_in_row() { (0, 1) } else { (1, 0) };
        let Cell { row, col } = self.from;
        (1..=self.gap() + 1).map(move |n| Cell { row: row + n * down, col: col + n * across })
    }
}

/// The links that end in, or pass through, a part of the board, in reading order.
pub fn links(game: &SameGame, window: &Window) -> Vec<Link> {
    let Window { rows, cols } = window;
    let link = |from, side| game.neighbor(from, side).map(|to| Link { from, to });
    let mut links = Vec::new();
    for row in 0..rows.end {
        // A link can enter the window from the left or from above.
        let first_col = if rows.contains(&row) { 0 } else { cols.start };
        for col in first_col..cols.end {
            let from = Cell { row, col };
            if rows.contains(&row) {
                links.extend(link(from, Side::Right).filter(|link| link.to.col >= cols.start));
            }
            if cols.contains(&col) {
                links.extend(link(from, Side::Down).filter(|link| link.to.row >= rows.start));
            }
        }
    }
    links
}
