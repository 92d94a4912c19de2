//! The pieces of Same, with links that may lead anywhere.

use std::iter;

use super::fault::{Fault, Flaw};
use super::pointer::{Node, Pointer};
use crate::games::same::{Cell, SameGame, Shape, Side, Symbol};

#[derive(Clone, Debug)]
pub struct Pieces {
    shape: Shape,
    /// In reading order.
    pieces: Vec<Piece>,
}

#[derive(Clone, Debug)]
struct Piece {
    /// A blank keeps its symbol here, for the undo that brings it back.
    symbol: Symbol,
    is_blank: bool,
    /// In the order of `Side::ALL`, each as the index of a cell.
    links: [Option<u32>; 4],
}

impl Pieces {
    pub const BYTES_PER_CELL: usize = size_of::<Piece>();

    /// A copy of a game under linked rules.
    pub fn of(game: &SameGame) -> Pieces {
        let shape = game.shape();
        let copy = |(cell, &symbol): (Cell, &Symbol)| Piece {
            symbol,
            is_blank: game.symbol(cell).is_none(),
            links: Side::ALL.map(|side| game.link(cell, side).map(|to| shape.index(to))),
        };
        let mut pieces = Vec::with_capacity(shape.area());
        pieces.extend(shape.cells().zip(&game.start().symbols).map(copy));
        Pieces { shape, pieces }
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The symbol, or `None` for a blank.
    pub fn symbol(&self, cell: Cell) -> Option<Symbol> {
        (!self.is_blank(cell)).then_some(self.first_symbol(cell))
    }

    /// The symbol that the cell has, or had before it was blanked.
    pub fn first_symbol(&self, cell: Cell) -> Symbol {
        self.piece(cell).symbol
    }

    pub fn is_blank(&self, cell: Cell) -> bool {
        self.piece(cell).is_blank
    }

    /// The number of pieces that are not blank.
    pub fn left(&self) -> usize {
        self.pieces.iter().filter(|piece| !piece.is_blank).count()
    }

    pub fn link(&self, cell: Cell, side: Side) -> Option<Cell> {
        self.piece(cell).links[side as usize].map(|index| self.shape.cell(index))
    }

    pub fn set_link(&mut self, cell: Cell, side: Side, target: Option<Cell>) {
        self.piece_mut(cell).links[side as usize] = target.map(|to| self.shape.index(to));
    }

    pub fn set_blank(&mut self, cell: Cell, is_blank: bool) {
        self.piece_mut(cell).is_blank = is_blank;
    }

    /// In reading order. Each gap is crossed twice, so this takes O(cells) in all.
    pub fn faults(&self) -> impl Iterator<Item = Fault> {
        let of_piece =
            move |cell| Side::ALL.into_iter().filter_map(move |side| self.fault(cell, side));
        self.shape.cells().flat_map(of_piece)
    }

    /// A link is right if it leads to the nearest piece on its side. A blank's links do not count.
    pub fn fault(&self, cell: Cell, side: Side) -> Option<Fault> {
        if self.is_blank(cell) {
            return None;
        }
        let mut cells_on_that_side =
            iter::successors(Some(cell), |&last| self.shape.beside(last, side)).skip(1);
        let nearest = cells_on_that_side.find(|&other| !self.is_blank(other));
        let wanted = nearest.map(Node::Cell);
        let target = self.link(cell, side);
        let flaw = match (target, nearest) {
            _ if target == nearest => return None,
            (Some(target), _) if self.is_blank(target) => Flaw::ToBlank(wanted),
            (Some(target), Some(nearest)) if cell.side_toward(target) == Some(side) => {
                Flaw::PastNearest(Node::Cell(nearest))
            }
            (None, Some(nearest)) if self.link(nearest, side.opposite()) == Some(cell) => {
                Flaw::OneWay(Node::Cell(nearest))
            }
            (None, Some(nearest)) => Flaw::Null(Node::Cell(nearest)),
            _ => Flaw::Astray(wanted),
        };
        let pointer = Pointer::Of(Node::Cell(cell), side);
        Some(Fault::Pointer { pointer, target: target.map(Node::Cell), flaw })
    }

    fn piece(&self, cell: Cell) -> &Piece {
        &self.pieces[self.shape.index(cell) as usize]
    }

    fn piece_mut(&mut self, cell: Cell) -> &mut Piece {
        &mut self.pieces[self.shape.index(cell) as usize]
    }
}
