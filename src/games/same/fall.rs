//! Where the pieces went in a move under classic rules.

use super::{Cell, Shape};

/// A move has two phases: the pieces above the group fall, and then empty columns close.
#[derive(Clone, Debug)]
pub struct Fall {
    rows: usize,
    /// The columns as they were numbered before the move.
    columns: Vec<Column>,
    /// The numbers of the columns that still have pieces, from left to right.
    standing: Vec<usize>,
}

#[derive(Clone, Debug, Default)]
struct Column {
    /// How many pieces stayed in it.
    height: usize,
    /// The heights above the floor from which pieces were removed, in ascending order.
    holes: Vec<usize>,
}

impl Fall {
    /// `heights` has the height of each column after the fall, with 0 for one that was emptied.
    pub(super) fn new(shape: Shape, heights: &[usize], group: &[u32]) -> Fall {
        let column = |&height| Column { height, holes: Vec::new() };
        let mut columns: Vec<Column> = heights.iter().map(column).collect();
        for &index in group {
            let cell = shape.cell(index);
            columns[cell.col].holes.push(shape.rows - 1 - cell.row);
        }
        for column in &mut columns {
            column.holes.sort_unstable();
        }
        let standing = (0..heights.len()).filter(|&col| heights[col] > 0).collect();
        Fall { rows: shape.rows, columns, standing }
    }

    /// How many columns were emptied that had pieces to their right, which then moved left.
    pub fn closed_columns(&self) -> usize {
        self.standing.last().map_or(0, |last| last + 1 - self.standing.len())
    }

    /// Where the piece that stood on `cell` is now. A blank or a removed piece is nowhere.
    pub fn destination(&self, cell: Cell) -> Option<Cell> {
        let column = self.columns.get(cell.col)?;
        let old_height = self.rows - 1 - cell.row;
        // A search that fails tells how many holes are below, and the piece falls that far.
        let drop = column.holes.binary_search(&old_height).err()?;
        let col = self.standing.binary_search(&cell.col).ok()?;
        (old_height - drop < column.height).then_some(Cell { row: cell.row + drop, col })
    }

    /// Where the piece came from that is on `cell` now.
    pub fn origin(&self, cell: Cell) -> Option<Cell> {
        let col = *self.standing.get(cell.col)?;
        self.origin_before_closing(Cell { row: cell.row, col })
    }

    /// Where the piece came from that is on `cell` between the two phases.
    pub fn origin_before_closing(&self, cell: Cell) -> Option<Cell> {
        let column = self.columns.get(cell.col)?;
        let height = self.rows - 1 - cell.row;
        if height >= column.height {
            return None;
        }
        // Hole number n had `holes[n] - n` staying pieces below it, which never decreases with n.
        // So a binary search finds the first hole that was above this piece.
        let (mut low, mut high) = (0, column.holes.len());
        while low < high {
            let middle = low.midpoint(high);
            if column.holes[middle] - middle <= height {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        Some(Cell { row: cell.row - low, col: cell.col })
    }
}

#[cfg(test)]
mod tests {
    use crate::base::random::Random;
    use crate::games::same::{Grid, Rules, SameGame, Settings, Shape};

    #[test]
    fn a_fall_tells_where_each_piece_went_and_where_each_came_from() {
        let shape = Shape { rows: 5, cols: 6 };
        let settings = Settings { rules: Rules::Classic, ..Settings::default() };
        for seed in 0..50 {
            let grid = Grid::dealt(shape, 3, &mut Random::seeded(seed));
            let mut game = SameGame::new(grid, settings);
            while let Some(group) = game.groups().pop() {
                let before = game.clone();
                let touch = game.play(group.first).unwrap();
                let fall = game.fall(touch).unwrap();
                let removed: Vec<_> = game.removed_by(touch).collect();
                for cell in shape.cells() {
                    let staying = before.symbol(cell).filter(|_| !removed.contains(&cell));
                    let destination = fall.destination(cell);
                    assert_eq!(destination.map(|to| game.symbol(to)), staying.map(Some));
                    assert!(destination.is_none_or(|to| fall.origin(to) == Some(cell)));
                    assert_eq!(fall.origin(cell).is_some(), game.symbol(cell).is_some());
                }
            }
        }
    }
}
