//! The assignment's `Gamepiece`.

use super::{Side, Symbol};

/// Names a piece by its place in the board's array: half the size of a pointer.
pub type PieceId = u32;

/// A symbol, and a link to the nearest piece on each side.
#[derive(Clone, Copy, Debug)]
pub struct Gamepiece {
    symbol: Option<Symbol>,
    links: [PieceId; 4],
}

impl Gamepiece {
    /// `links` are in the order of `Side::ALL`.
    pub fn new(symbol: Option<Symbol>, links: [PieceId; 4]) -> Self {
        Gamepiece { symbol, links }
    }

    /// The symbol, or `None` for a blank.
    pub fn symbol(&self) -> Option<Symbol> {
        self.symbol
    }

    pub fn set_symbol(&mut self, symbol: Option<Symbol>) {
        self.symbol = symbol;
    }

    pub fn neighbor(&self, side: Side) -> PieceId {
        self.links[side as usize]
    }

    pub fn set_neighbor(&mut self, side: Side, neighbor: PieceId) {
        self.links[side as usize] = neighbor;
    }
}
