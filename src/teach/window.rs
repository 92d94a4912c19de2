//! The part of a Same board that a picture shows.

use std::ops::Range;

use crate::games::same::{Cell, Shape};
use crate::games::session::SameSession;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Window {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Window {
    pub fn whole(shape: Shape) -> Window {
        Window { rows: 0..shape.rows, cols: 0..shape.cols }
    }

    /// Where a game's last move was.
    pub fn focus(session: &SameSession) -> Cell {
        session.steps().next_back().map_or(Cell { row: 0, col: 0 }, |touch| touch.cell)
    }

    /// At most `most` of the board, with `focus` as near the middle as it can be.
    pub fn around(focus: Cell, most: Shape, shape: Shape) -> Window {
        Window::whole(shape).part_around(focus, most)
    }

    pub fn part_around(&self, focus: Cell, most: Shape) -> Window {
        let centered = |middle: usize, length: usize, all: &Range<usize>| {
            let length = length.clamp(1, all.len());
            let start = middle.saturating_sub(length / 2).clamp(all.start, all.end - length);
            start..start + length
        };
        Window {
            rows: centered(focus.row, most.rows, &self.rows),
            cols: centered(focus.col, most.cols, &self.cols),
        }
    }

    pub fn shape(&self) -> Shape {
        Shape { rows: self.rows.len(), cols: self.cols.len() }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row) && self.cols.contains(&cell.col)
    }

    /// Its cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| Cell { row, col }))
    }

    /// Says which part this is, unless it is the whole board.
    pub fn cropping(&self, shape: Shape) -> Option<String> {
        let spelled = |range: &Range<usize>| format!("{}-{}", range.start, range.end - 1);
        let is_cropped = *self != Window::whole(shape);
        is_cropped.then(|| {
            format!("Cropped to rows {}, columns {}", spelled(&self.rows), spelled(&self.cols))
        })
    }
}
