//! Makes a touch again on a copy of the board, and records a frame at each change.
//! This is the part that linked and classic rules share.

use std::collections::HashMap;
use std::rc::Rc;

use super::{Frame, MOST_OF_A_KIND};
use crate::base::diagnostic::Diagnostic;
use crate::base::memory;
use crate::games::Reversible;
use crate::games::same::{Cell, Fall, Field, Shape, Side, Symbol};
use crate::games::session::SameSession;
use crate::teach::same::LastTouch;
use crate::teach::scene::{Arrow, Mark, Piece, PieceScene, Scene};
use crate::teach::{RecursiveTouch, Window, removals};

/// A larger part of the board, or of its links, could not be read on a phone or in 24 lines.
pub const BOARD_VIEW: Shape = Shape { rows: 30, cols: 30 };
pub const LINK_VIEW: Shape = Shape { rows: 7, cols: 8 };
/// Each cell needs about this much memory, for its copy and its mark.
const CELL_BYTES: usize = 48;

pub struct Recorder {
    pub field: Field,
    pub shape: Shape,
    pub touched: Cell,
    /// The pieces that the touch removes, in order. It is empty if the touch did nothing.
    pub group: Vec<Cell>,
    /// The link by which each of the first pieces is reached, under linked rules.
    pub reached_by: HashMap<Cell, (Cell, Side)>,
    pub symbol: Option<Symbol>,
    pub fall: Option<Fall>,
    /// The field starts as it was before the touch, even for an undo.
    pub is_undo: bool,
    /// The score and the pieces left, as the game stands.
    pub standing: String,
    pub marks: HashMap<Cell, Mark>,
    pub marked_links: Vec<(Cell, Side)>,
    pub frames: Vec<Frame>,
    /// The windows move only when a frame's focus would be out of view.
    board_window: Window,
    link_window: Window,
}

impl Recorder {
    pub fn on(session: &SameSession) -> Result<Option<Recorder>, Diagnostic> {
        let Some(last_touch) = LastTouch::of(session) else { return Ok(None) };
        let (touched, touch) = match last_touch {
            LastTouch::Idle(cell) => (cell, None),
            LastTouch::Made(touch) | LastTouch::Undone(touch) => (touch.cell, Some(touch)),
        };
        let (shape, is_undo) = (session.game().shape(), matches!(last_touch, LastTouch::Undone(_)));
        memory::claim(CELL_BYTES * shape.area())?;
        let mut game = session.game().clone();
        let standing = format!("the score is {}, with {} left", game.score(), game.left());
        let (mut group, mut reached_by, mut fall) = (Vec::new(), HashMap::new(), None);
        if let Some(touch) = touch {
            if is_undo {
                game.replay(touch);
            }
            memory::claim(RecursiveTouch::BYTES_PER_PIECE * touch.size)?;
            for removal in removals(&game, touch) {
                if let Some(link) = removal.reached_by.filter(|_| group.len() < MOST_OF_A_KIND) {
                    reached_by.insert(removal.cell, link);
                }
                group.push(removal.cell);
            }
            fall = game.fall(touch);
            game.take_back(touch);
        }
        Ok(Some(Recorder {
            symbol: touch.map(|touch| touch.symbol).or(game.symbol(touched)),
            field: game.into_field(),
            marks: HashMap::new(),
            marked_links: Vec::new(),
            frames: Vec::new(),
            board_window: Window::around(touched, BOARD_VIEW, shape),
            link_window: Window::around(touched, LINK_VIEW, shape),
            shape,
            touched,
            group,
            reached_by,
            fall,
            is_undo,
            standing,
        }))
    }

    pub fn symbol_at(&self, cell: Cell) -> Option<Symbol> {
        self.field.symbol(self.shape.index(cell))
    }

    pub fn link(&self, cell: Cell, side: Side) -> Option<Cell> {
        Some(self.shape.cell(self.field.neighbor(self.shape.index(cell), side)?))
    }

    /// Records where the touch starts. Returns whether there is a group to remove.
    pub fn record_start(&mut self) -> bool {
        let (first, command) = (self.touched, self.touched.as_touch());
        let Some(symbol) = self.symbol else {
            self.add_frame(format!("`{command}` does nothing: {first} is blank."), first);
            return false;
        };
        self.marks.insert(first, Mark::Focus);
        self.add_frame(format!("`{command}` starts at the {symbol} on {first}."), first);
        if self.group.is_empty() {
            self.marked_links = Side::ALL.map(|side| (first, side)).into();
            self.add_frame(
                format!("No neighbor of {first} is a {symbol}, so nothing happens."),
                first,
            );
            return false;
        }
        true
    }

    pub fn mark_group(&mut self, mark: Mark) {
        self.marks = self.group.iter().map(|&cell| (cell, mark)).collect();
    }

    /// Adds a frame of the field as it is now.
    pub fn add_frame(&mut self, text: String, focus: Cell) {
        self.keep_in_view(focus);
        let board = self.scene(&self.board_window, focus, |cell| self.piece(cell));
        let structure = matches!(self.field, Field::Linked(_)).then(|| {
            let mut scene = self.scene(&self.link_window, focus, |cell| self.piece(cell));
            scene.arrows = Some(self.arrows(&scene.pieces));
            Scene::Pieces(scene)
        });
        self.frames.push(Frame { text, board: Rc::new(Scene::Pieces(board)), structure });
    }

    /// Adds a frame of pieces that have moved. `origin` tells where the one in a cell came from.
    pub fn add_frame_of_moved(&mut self, text: String, origin: impl Fn(Cell) -> Option<Cell>) {
        let moved = |cell| Some(Piece { cell, ..self.piece(origin(cell)?)? });
        let board = self.scene(&self.board_window, self.touched, moved);
        self.frames.push(Frame { text, board: Rc::new(Scene::Pieces(board)), structure: None });
    }

    fn keep_in_view(&mut self, focus: Cell) {
        let shape = self.shape;
        let beside = Side::ALL.map(|side| shape.beside(focus, side).unwrap_or(focus));
        for window in [&mut self.board_window, &mut self.link_window] {
            if !beside.into_iter().all(|cell| window.contains(cell)) {
                *window = Window::around(focus, window.shape(), shape);
            }
        }
    }

    fn scene(
        &self,
        window: &Window,
        focus: Cell,
        piece: impl Fn(Cell) -> Option<Piece>,
    ) -> PieceScene {
        PieceScene { focus, ..PieceScene::new(self.shape, window.clone(), piece) }
    }

    fn piece(&self, cell: Cell) -> Option<Piece> {
        let mark = self.marks.get(&cell).copied().unwrap_or_default();
        let symbol = if mark == Mark::Gone { self.symbol } else { self.symbol_at(cell) }?;
        Some(Piece::new(self.shape, cell, symbol, mark))
    }

    /// The links of these pieces, and those that come back to them from outside the picture.
    fn arrows(&self, pieces: &[Piece]) -> Vec<Arrow> {
        let arrow = |from, side| {
            let mark = match self.marks.get(&from) {
                Some(Mark::Gone) => Mark::Gone,
                _ if self.marked_links.contains(&(from, side)) => Mark::Focus,
                _ => Mark::None,
            };
            Arrow { from, side, to: self.link(from, side), mark }
        };
        let mut arrows = Vec::new();
        for (piece, side) in pieces.iter().flat_map(|piece| Side::ALL.map(|side| (piece, side))) {
            arrows.push(arrow(piece.cell, side));
            let outside = self.link(piece.cell, side).filter(|&to| !self.link_window.contains(to));
            let back = outside.map(|outside| arrow(outside, side.opposite()));
            arrows.extend(back.filter(|back| !arrows.contains(back)));
        }
        arrows
    }
}
