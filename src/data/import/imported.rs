//! What `import` has found in a file.

use crate::base::diagnostic::KeptLine;
use crate::games::same::{Cell, Grid, Scoring};

#[derive(Debug)]
pub struct Imported {
    pub grid: Grid,
    pub colors: usize,
    /// The scoring that a game ID names.
    pub scoring: Option<Scoring>,
    /// The moves of a saved game. The last `undone` of them have been taken back.
    pub moves: Vec<SavedMove>,
    pub undone: usize,
}

#[derive(Debug)]
pub struct SavedMove {
    /// The whole group, in reading order.
    pub cells: Vec<Cell>,
    pub line: KeptLine,
}

impl Imported {
    pub(super) fn board(grid: Grid, colors: usize, scoring: Option<Scoring>) -> Imported {
        Imported { grid, colors, scoring, moves: Vec::new(), undone: 0 }
    }
}
