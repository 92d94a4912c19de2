//! A program's links as plain data, which can be stored with its grade.

use serde::{Deserialize, Serialize};

use crate::games::same::{SameGame, Side};
use crate::games::workbench::{Pieces, Workbench};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LinkPicture {
    /// The symbols that the board began with.
    rows: Vec<String>,
    /// For each cell in reading order: whether it is blank, and the cells that its links lead to.
    cells: Vec<(bool, [Option<u32>; 4])>,
}

impl LinkPicture {
    pub fn of(pieces: &Pieces) -> LinkPicture {
        let shape = pieces.shape();
        let mut rows = vec![String::new(); shape.rows];
        let mut cells = Vec::new();
        for cell in shape.cells() {
            rows[cell.row].push(pieces.first_symbol(cell).as_char());
            let links = Side::ALL.map(|side| pieces.link(cell, side).map(|to| shape.index(to)));
            cells.push((pieces.is_blank(cell), links));
        }
        LinkPicture { rows, cells }
    }

    /// `None` if the stored data is damaged.
    pub fn workbench(&self) -> Option<Workbench> {
        let rows: Vec<&str> = self.rows.iter().map(String::as_str).collect();
        let mut pieces = Pieces::of(&SameGame::from_rows(&rows).ok()?);
        let shape = pieces.shape();
        for (cell, (is_blank, links)) in shape.cells().zip(&self.cells) {
            pieces.set_blank(cell, *is_blank);
            for (side, index) in Side::ALL.into_iter().zip(links) {
                let on_board = index.filter(|&index| (index as usize) < shape.area());
                pieces.set_link(cell, side, on_board.map(|index| shape.cell(index)));
            }
        }
        Some(Workbench::Pieces(pieces))
    }
}
