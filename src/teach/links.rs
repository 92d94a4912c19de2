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
    for row in rows.clone() {
        let in_row = (0..cols.end).filter_map(|col| link(Cell { row, col }, Side::Right));
        links.extend(in_row.filter(|link| link.to.col >= cols.start));
    }
    for col in cols.clone() {
        let in_column = (0..rows.end).filter_map(|row| link(Cell { row, col }, Side::Down));
        links.extend(in_column.filter(|link| link.to.row >= rows.start));
    }
    links.sort();
    links
}
