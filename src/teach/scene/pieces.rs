//! A part of a Same board.

use super::Mark;
use crate::games::same::{Cell, SameGame, Shape, Side, Symbol};
use crate::teach::Window;

#[derive(Clone, Debug, PartialEq)]
pub struct PieceScene {
    pub shape: Shape,
    pub window: Window,
    /// What a smaller picture must keep in view.
    pub focus: Cell,
    pub pieces: Vec<Piece>,
    /// The links, unless this is the board as a player sees it.
    pub arrows: Option<Vec<Arrow>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    /// It stays the same while the piece falls, so that a page can move it smoothly.
    pub name: u64,
    pub cell: Cell,
    pub symbol: Symbol,
    pub mark: Mark,
}

/// One of a piece's four links. It is null if it leads nowhere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    pub from: Cell,
    pub side: Side,
    pub to: Option<Cell>,
    pub mark: Mark,
}

impl PieceScene {
    /// The board as it stands, with nothing marked.
    pub fn of(game: &SameGame, focus: Cell, most: Shape) -> PieceScene {
        let shape = game.shape();
        let window = Window::around(focus, most, shape);
        let piece = |cell| {
            let symbol = game.symbol(cell)?;
            Some(Piece { name: shape.index(cell).into(), cell, symbol, mark: Mark::None })
        };
        let pieces = window.cells().filter_map(piece).collect();
        PieceScene { shape, window, focus, pieces, arrows: None }
    }

    /// The same with each piece's links.
    pub fn linked(game: &SameGame, focus: Cell, most: Shape) -> PieceScene {
        let scene = PieceScene::of(game, focus, most);
        let arrow =
            |from, side| Arrow { from, side, to: game.neighbor(from, side), mark: Mark::None };
        let arrows =
            scene.pieces.iter().flat_map(|piece| Side::ALL.map(|side| arrow(piece.cell, side)));
        PieceScene { arrows: Some(arrows.collect()), ..scene }
    }

    /// Marks the pieces on `cells`, which are in reading order.
    pub fn mark(&mut self, cells: &[Cell], mark: Mark) {
        for piece in &mut self.pieces {
            if cells.binary_search(&piece.cell).is_ok() {
                piece.mark = mark;
            }
        }
    }
}
