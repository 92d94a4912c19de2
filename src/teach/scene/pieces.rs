//! A part of a Same board. Text, SVG and the full screen all draw Same from this.

use super::Mark;
use crate::games::same::{Cell, SameGame, Shape, Side, Symbol, Touch};
use crate::teach::{Link, Window, links};

#[derive(Clone, Debug, PartialEq)]
pub struct PieceScene {
    /// The size of the whole board, of which the scene shows `window`.
    pub shape: Shape,
    pub window: Window,
    /// The cell that a drawer must keep in view if it has to crop the scene further.
    pub focus: Cell,
    /// The pieces in the window, in reading order.
    pub pieces: Vec<Piece>,
    /// Links that are drawn as one line for both directions, in reading order.
    pub lines: Vec<Link>,
    /// Each piece's four pointers, unless this is the board as a player sees it.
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

/// One of a piece's four pointers. It is null if `to` is `None`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    pub from: Cell,
    pub side: Side,
    pub to: Option<Cell>,
    pub mark: Mark,
}

impl PieceScene {
    /// A scene without links. `piece_at` is asked about each cell of the window.
    pub fn new(shape: Shape, window: Window, piece_at: impl Fn(Cell) -> Option<Piece>) -> Self {
        let pieces = window.cells().filter_map(piece_at).collect();
        let focus = Cell { row: window.rows.start, col: window.cols.start };
        PieceScene { shape, window, focus, pieces, lines: Vec::new(), arrows: None }
    }

    /// A window on the board as it stands, with nothing marked.
    pub fn of(game: &SameGame, window: Window) -> Self {
        let shape = game.shape();
        PieceScene::new(shape, window, |cell| {
            Some(Piece::new(shape, cell, game.symbol(cell)?, Mark::None))
        })
    }

    /// At most `most` of the board as it stands, with `focus` near the middle.
    pub fn around(game: &SameGame, focus: Cell, most: Shape) -> Self {
        PieceScene { focus, ..PieceScene::of(game, Window::around(focus, most, game.shape())) }
    }

    /// The board as it stood before its `latest` touch, with the removed group marked as gone.
    pub fn before(game: &SameGame, latest: Touch, window: Window) -> Self {
        let (shape, fall) = (game.shape(), game.fall(latest));
        let mut removed: Vec<Cell> =
            game.removed_by(latest).filter(|&cell| window.contains(cell)).collect();
        removed.sort_unstable();
        PieceScene::new(shape, window, |cell| {
            if removed.binary_search(&cell).is_ok() {
                return Some(Piece::new(shape, cell, latest.symbol, Mark::Gone));
            }
            let now_at = match &fall {
                Some(fall) => fall.destination(cell)?,
                None => cell,
            };
            Some(Piece::new(shape, cell, game.symbol(now_at)?, Mark::None))
        })
    }

    /// Adds a line for each link that ends in the window or passes through it.
    pub fn with_lines(self, game: &SameGame) -> Self {
        PieceScene { lines: links(game, &self.window), ..self }
    }

    /// Adds each piece's four pointers.
    pub fn with_arrows(self, game: &SameGame) -> Self {
        let mut arrows = Vec::new();
        for &Piece { cell: from, .. } in &self.pieces {
            for side in Side::ALL {
                arrows.push(Arrow { from, side, to: game.neighbor(from, side), mark: Mark::None });
            }
        }
        PieceScene { arrows: Some(arrows), ..self }
    }

    pub fn piece_at(&self, cell: Cell) -> Option<&Piece> {
        let index = self.pieces.binary_search_by_key(&cell, |piece| piece.cell).ok()?;
        Some(&self.pieces[index])
    }

    pub fn pieces_in_row(&self, row: usize) -> &[Piece] {
        let start = self.pieces.partition_point(|piece| piece.cell.row < row);
        let end = self.pieces.partition_point(|piece| piece.cell.row <= row);
        &self.pieces[start..end]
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

impl Arrow {
    /// Whether it is null, or leads along its own side.
    pub fn is_straight(&self) -> bool {
        self.to.is_none_or(|to| self.from.side_toward(to) == Some(self.side))
    }
}

impl Piece {
    /// The piece is named after its cell.
    pub fn new(shape: Shape, cell: Cell, symbol: Symbol, mark: Mark) -> Piece {
        Piece { name: shape.index(cell).into(), cell, symbol, mark }
    }
}
