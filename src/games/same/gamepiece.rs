//! The assignment's `Gamepiece`.

use super::{Side, Symbol};

/// Names a piece by its place in the board's array: half the size of a pointer.
pub type PieceId = u32;

/// The null pointer. `Option<PieceId>` would double the size of each link.
const NO_PIECE: PieceId = PieceId::MAX;

/// A symbol, and a link to the nearest piece on each side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gamepiece {
    symbol: Option<Symbol>,
    links: [PieceId; 4],
}

impl Gamepiece {
    /// A piece that has no neighbors yet.
    pub fn new(symbol: Symbol) -> Self {
        Gamepiece { symbol: Some(symbol), links: [NO_PIECE; 4] }
    }

    /// The symbol, or `None` once the piece is blank.
    pub fn symbol(&self) -> Option<Symbol> {
        self.symbol
    }

    pub fn set_symbol(&mut self, symbol: Option<Symbol>) {
        self.symbol = symbol;
    }

    pub fn neighbor(&self, side: Side) -> Option<PieceId> {
        let link = self.links[side as usize];
        (link != NO_PIECE).then_some(link)
    }

    pub fn set_neighbor(&mut self, side: Side, neighbor: Option<PieceId>) {
        self.links[side as usize] = neighbor.unwrap_or(NO_PIECE);
    }
}
