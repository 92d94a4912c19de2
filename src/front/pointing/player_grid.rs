//! The rows and columns of a player board that can be pointed at.

use crate::games::players::{Board, Position};
use crate::games::same::{Cell, Shape};

pub struct PlayerGrid {
    /// The x of each column from the left, and the y of each row from the top.
    pub xs: Vec<i64>,
    pub ys: Vec<i64>,
}

impl PlayerGrid {
    /// `visited` is a cell that has to be among those shown. Of a board with more than `largest_whole`
    /// cells a side, only the rows and columns at and beside something are shown.
    pub fn new(board: &Board, visited: Option<Position>, largest_whole: i64) -> PlayerGrid {
        let all = board.origin()..=board.edge();
        let lines = |of: fn(Position) -> i64| {
            if board.size() <= largest_whole {
                return all.clone().collect();
            }
            let marks = board.by_id().map(|player| player.position).chain(visited).map(of);
            let around = |line: i64| [line - 1, line, line.saturating_add(1)];
            let mut lines: Vec<i64> =
                marks.chain([*all.start(), *all.end()]).flat_map(around).collect();
            lines.retain(|line| all.contains(line));
            lines.sort_unstable();
            lines.dedup();
            lines
        };
        let (xs, mut ys) = (lines(|position| position.x), lines(|position| position.y));
        ys.reverse();
        PlayerGrid { xs, ys }
    }

    pub fn shape(&self) -> Shape {
        Shape { rows: self.ys.len(), cols: self.xs.len() }
    }

    #[cfg(feature = "native")]
    pub fn position(&self, cell: Cell) -> Position {
        Position { x: self.xs[cell.col], y: self.ys[cell.row] }
    }

    /// The cell of a position, or the nearest after it.
    pub fn cell(&self, position: Position) -> Cell {
        let row = self.ys.partition_point(|&y| y > position.y).min(self.ys.len() - 1);
        Cell { row, col: self.xs.partition_point(|&x| x < position.x).min(self.xs.len() - 1) }
    }

    pub fn leaves_lines_out(&self, board: &Board) -> bool {
        (self.xs.len().min(self.ys.len()) as i64) < board.size()
    }
}
