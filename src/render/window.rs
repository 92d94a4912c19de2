//! The part of a Same board that fits on a screen.

use std::ops::Range;

use super::{Style, Text};
use crate::games::same::{Cell, Shape};
use crate::session::SameSession;

/// A terminal's size, in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Screen {
    pub width: usize,
    pub height: usize,
}

impl Screen {
    /// For a terminal that does not tell its size.
    pub const USUAL: Screen = Screen { width: 80, height: 24 };

    /// The lines that a result may take, between its command and the next prompt.
    pub fn result_height(self) -> usize {
        self.height.saturating_sub(2)
    }

    /// The lines that a picture may take, leaving room for its caption and the prompt.
    pub fn picture_height(self) -> usize {
        self.height.saturating_sub(7).max(3)
    }
}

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
        let centered = |middle: usize, length: usize, total: usize| {
            let length = length.clamp(1, total);
            let start = middle.saturating_sub(length / 2).min(total - length);
            start..start + length
        };
        Window {
            rows: centered(focus.row, most.rows, shape.rows),
            cols: centered(focus.col, most.cols, shape.cols),
        }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row) && self.cols.contains(&cell.col)
    }

    /// The width of the widest row label.
    pub fn label_width(&self) -> usize {
        digits(self.rows.end - 1)
    }

    /// The width of the widest column label, and a space.
    pub fn cell_width(&self) -> usize {
        digits(self.cols.end - 1) + 1
    }

    /// Says which part this is, unless it is the whole board.
    pub fn cropping(&self, shape: Shape) -> Option<String> {
        let spelled = |range: &Range<usize>| format!("{}-{}", range.start, range.end - 1);
        let is_cropped = *self != Window::whole(shape);
        is_cropped.then(|| {
            format!("Cropped to rows {}, columns {}", spelled(&self.rows), spelled(&self.cols))
        })
    }

    /// If some of the board is left out, says so, and which `command` shows more.
    pub fn note_cropping(&self, shape: Shape, command: Option<&str>, text: &mut Text) {
        if let Some(note) = self.cropping(shape) {
            let way =
                command.map(|command| format!("; `{command}` shows the rest")).unwrap_or_default();
            text.styled(Style::Faint, &format!("{note}{way}.")).end_line();
        }
    }
}

pub fn digits(number: usize) -> usize {
    number.checked_ilog10().unwrap_or(0) as usize + 1
}
