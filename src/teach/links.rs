//! The links between the pieces of Same.

use std::ops::Range;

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

    /// The blanks between the two pieces.
    pub fn gap(self) -> usize {
        (self.to.row - self.from.row) + (self.to.col - self.from.col) - 1
    }
}

/// The links that end in, or pass through, a part of the board, in reading order.
pub fn links(game: &SameGame, rows: &Range<usize>, cols: &Range<usize>) -> Vec<Link> {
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
