//! Linked rules: each row and each column is a doubly linked list of pieces.

use super::gamepiece::{Gamepiece, PieceId};
use super::{Grid, Side, Symbol};

#[derive(Clone, Debug)]
pub struct LinkedField {
    /// The board in reading order, and then the sentinel: a blank that stands in for the null
    /// pointer. With it every piece has four neighbors, and the edge needs no special case.
    pieces: Vec<Gamepiece>,
    /// Pairs of neighbors with equal symbols. While there is one, a move remains.
    matching_pairs: isize,
}

impl LinkedField {
    /// Links every piece to the pieces right next to it.
    pub fn new(grid: &Grid) -> Self {
        let (cols, sentinel) = (grid.shape.cols as PieceId, grid.shape.area() as PieceId);
        let mut pieces = Vec::with_capacity(grid.shape.area() + 1);
        for (row, symbols) in (0..).zip(grid.rows()) {
            pieces.extend((0..cols).zip(symbols).map(|(col, &symbol)| {
                let id = row * cols + col;
                let up = if row > 0 { id - cols } else { sentinel };
                let down = if id + cols < sentinel { id + cols } else { sentinel };
                let left = if col > 0 { id - 1 } else { sentinel };
                let right = if col + 1 < cols { id + 1 } else { sentinel };
                Gamepiece::new(Some(symbol), [up, down, left, right])
            }));
        }
        pieces.push(Gamepiece::new(None, [sentinel; 4]));
        LinkedField { pieces, matching_pairs: grid.matching_pairs() as isize }
    }

    pub fn symbol(&self, id: PieceId) -> Option<Symbol> {
        self.piece(id).symbol()
    }

    /// Where a piece's link leads, unless that is off the board.
    pub fn neighbor(&self, id: PieceId, side: Side) -> Option<PieceId> {
        let neighbor = self.piece(id).neighbor(side);
        (neighbor as usize != self.pieces.len() - 1).then_some(neighbor)
    }

    pub fn has_move(&self) -> bool {
        self.matching_pairs > 0
    }

    /// Removes the group of `first`, unless it is alone, and lists its pieces at the end of `removed`.
    ///
    /// Every piece but the first is reached through a link, so this costs O(group).
    pub fn remove_group(&mut self, first: PieceId, symbol: Symbol, removed: &mut Vec<PieceId>) {
        let around = self.symbols_around(self.piece(first));
        if around.into_iter().filter(|&other| other == Some(symbol)).count() == 0 {
            return;
        }
        // `removed` doubles as the list of pieces whose neighbors are still to be
        // touched. Recursion would overflow the call stack on a large group.
        let mut next = removed.len();
        self.splice_out(first);
        removed.push(first);
        while let Some(&id) = removed.get(next) {
            next += 1;
            let piece = self.piece(id);
            for side in Side::ALL {
                let neighbor = piece.neighbor(side);
                if self.symbol(neighbor) == Some(symbol) {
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
    #[inline(always)]
    pub fn splice_out(&mut self, id: PieceId) {
        let piece = self.piece(id);
        self.matching_pairs -= self.pairs_owed_to(piece);
        self.piece_mut(id).set_symbol(None);
        for (backward, forward) in Side::LISTS {
            let (before, after) = (piece.neighbor(backward), piece.neighbor(forward));
            self.piece_mut(before).set_neighbor(forward, after);
            self.piece_mut(after).set_neighbor(backward, before);
        }
    }

    /// Reverses `splice_out`: Knuth's dancing links.
    pub fn splice_in(&mut self, id: PieceId, symbol: Symbol) {
        self.piece_mut(id).set_symbol(Some(symbol));
        let piece = self.piece(id);
        self.matching_pairs += self.pairs_owed_to(piece);
        for (backward, forward) in Side::LISTS {
            self.piece_mut(piece.neighbor(backward)).set_neighbor(forward, id);
            self.piece_mut(piece.neighbor(forward)).set_neighbor(backward, id);
        }
    }

    /// How many matching pairs are lost if `piece` leaves. It can be negative:
    /// taking the `*` out of `+ * +` loses none, and the two `+` become a pair.
    fn pairs_owed_to(&self, piece: Gamepiece) -> isize {
        // `&` in place of `&&` leaves the processor no branch to guess wrong.
        let pair = |one: Option<Symbol>, other| isize::from(one.is_some() & (one == other));
        let [up, down, left, right] = self.symbols_around(piece);
        let own = piece.symbol();
        pair(own, up) + pair(own, down) + pair(own, left) + pair(own, right)
            - pair(up, down)
            - pair(left, right)
    }

    #[inline(always)]
    fn symbols_around(&self, piece: Gamepiece) -> [Option<Symbol>; 4] {
        Side::ALL.map(|side| self.symbol(piece.neighbor(side)))
    }

    fn piece(&self, id: PieceId) -> Gamepiece {
        self.pieces[id as usize]
    }

    fn piece_mut(&mut self, id: PieceId) -> &mut Gamepiece {
        &mut self.pieces[id as usize]
    }
}
