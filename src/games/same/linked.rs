//! Linked rules: each row and each column is a doubly linked list of pieces.

use super::gamepiece::{Gamepiece, PieceId};
use super::{Grid, Side, Symbol};

/// The two lists that every piece is in, each as its two directions.
const LISTS: [(Side, Side); 2] = [(Side::Up, Side::Down), (Side::Left, Side::Right)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkedField {
    pieces: Vec<Gamepiece>,
    /// Pairs of neighbors with equal symbols. While there is one, a move remains.
    matching_pairs: isize,
}

impl LinkedField {
    /// Links every piece to the pieces right next to it.
    pub fn new(grid: &Grid) -> Self {
        let pieces = grid.symbols.iter().copied().map(Gamepiece::new).collect();
        let mut field = LinkedField { pieces, matching_pairs: 0 };
        let (rows, cols) = (grid.shape.rows as PieceId, grid.shape.cols as PieceId);
        for row in 0..rows {
            for col in 0..cols {
                let id = row * cols + col;
                if row > 0 {
                    field.join(id, Side::Up, id - cols);
                }
                if col > 0 {
                    field.join(id, Side::Left, id - 1);
                }
            }
        }
        field
    }

    pub fn piece(&self, id: PieceId) -> &Gamepiece {
        &self.pieces[id as usize]
    }

    pub fn has_move(&self) -> bool {
        self.matching_pairs > 0
    }

    /// Removes the group of `first`, and lists its pieces at the end of `removed`.
    ///
    /// Every piece but the first is reached through a link, so this costs O(group).
    pub fn remove_group(&mut self, first: PieceId, symbol: Symbol, removed: &mut Vec<PieceId>) {
        // `removed` doubles as the list of pieces whose neighbors are still to be
        // touched. Recursion would overflow the call stack on a large group.
        let mut next = removed.len();
        self.splice_out(first);
        removed.push(first);
        while let Some(&id) = removed.get(next) {
            next += 1;
            for side in Side::ALL {
                if let Some(neighbor) = self.piece(id).neighbor(side)
                    && self.piece(neighbor).symbol() == Some(symbol)
                {
                    self.splice_out(neighbor);
                    removed.push(neighbor);
                }
            }
        }
    }

    /// Puts back the latest group, given as `remove_group` listed it.
    pub fn restore_group(&mut self, group: &[PieceId], symbol: Symbol) {
        // Each blank still points at the neighbors it had when it left, and
        // those are its neighbors again only if the last to leave returns first.
        for &id in group.iter().rev() {
            self.splice_in(id, symbol);
        }
    }

    /// Blanks a piece and points its neighbors at each other. Its own links stay.
    fn splice_out(&mut self, id: PieceId) {
        let piece = self.piece(id).clone();
        self.matching_pairs -= self.pairs_owed_to(&piece);
        self.piece_mut(id).set_symbol(None);
        for side in Side::ALL {
            if let Some(neighbor) = piece.neighbor(side) {
                let back = side.opposite();
                self.piece_mut(neighbor).set_neighbor(back, piece.neighbor(back));
            }
        }
    }

    /// Reverses `splice_out`: Knuth's dancing links.
    fn splice_in(&mut self, id: PieceId, symbol: Symbol) {
        self.piece_mut(id).set_symbol(Some(symbol));
        let piece = self.piece(id).clone();
        self.matching_pairs += self.pairs_owed_to(&piece);
        for side in Side::ALL {
            if let Some(neighbor) = piece.neighbor(side) {
                self.piece_mut(neighbor).set_neighbor(side.opposite(), Some(id));
            }
        }
    }

    /// The matching pairs that `piece` is part of, less those that it stands between.
    fn pairs_owed_to(&self, piece: &Gamepiece) -> isize {
        let symbol_on = |side| piece.neighbor(side).and_then(|id| self.piece(id).symbol());
        let mut pairs = 0;
        for (backward, forward) in LISTS {
            let (before, after) = (symbol_on(backward), symbol_on(forward));
            pairs += isize::from(before == piece.symbol());
            pairs += isize::from(after == piece.symbol());
            pairs -= isize::from(before.is_some() && before == after);
        }
        pairs
    }

    fn join(&mut self, id: PieceId, side: Side, neighbor: PieceId) {
        let matching = self.piece(id).symbol() == self.piece(neighbor).symbol();
        self.matching_pairs += isize::from(matching);
        self.piece_mut(id).set_neighbor(side, Some(neighbor));
        self.piece_mut(neighbor).set_neighbor(side.opposite(), Some(id));
    }

    fn piece_mut(&mut self, id: PieceId) -> &mut Gamepiece {
        &mut self.pieces[id as usize]
    }
}
