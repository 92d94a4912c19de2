//! Classic rules: plain columns, in which pieces fall.

use std::ops::Range;

use super::grid::equal_places;
use super::{Cell, Fall, Grid, Shape, Side, Symbol};

#[derive(Clone, Debug)]
pub struct ClassicField {
    shape: Shape,
    /// The columns that still have pieces, each from the bottom up.
    /// A cell is `None` only in the middle of a move.
    columns: Vec<Vec<Option<Symbol>>>,
    /// For each move, the columns that it emptied, from left to right, and the pairs before it.
    moves: Vec<(Box<[usize]>, usize)>,
    /// Pairs of adjacent equal symbols. While there is one, a move remains.
    matching_pairs: usize,
}

impl ClassicField {
    pub fn new(grid: &Grid) -> Self {
        let shape = grid.shape;
        let column = |col: usize| grid.rows().rev().map(|row| Some(row[col])).collect();
        let columns = (0..shape.cols).map(column).collect();
        ClassicField { shape, columns, moves: Vec::new(), matching_pairs: grid.matching_pairs() }
    }

    pub fn symbol(&self, index: u32) -> Option<Symbol> {
        let (col, height) = self.place(index);
        *self.columns.get(col)?.get(height)?
    }

    #[inline(always)]
    pub fn neighbor(&self, index: u32, side: Side) -> Option<u32> {
        let beside = self.shape.beside(self.shape.cell(index), side)?;
        let piece = self.columns.get(beside.col)?.get(self.shape.rows - 1 - beside.row)?;
        piece.map(|_| self.shape.index(beside))
    }

    pub fn has_move(&self) -> bool {
        self.matching_pairs > 0
    }

    /// Removes the group of `first`, unless it is alone, and lists its cells at the end of `removed`.
    #[inline(never)]
    pub fn remove_group(&mut self, first: u32, symbol: Symbol, removed: &mut Vec<u32>) {
        let start = removed.len();
        // A piece is lifted as it is found, so that it is not found again.
        self.set(first, None);
        removed.push(first);
        let mut next = start;
        while let Some(&index) = removed.get(next) {
            next += 1;
            let (shape, cell) = (self.shape, self.shape.cell(index));
            for beside in Side::ALL.into_iter().filter_map(|side| shape.beside(cell, side)) {
                let column = self.columns.get_mut(beside.col);
                let piece = column.and_then(|column| column.get_mut(shape.rows - 1 - beside.row));
                if piece.and_then(|piece| piece.take_if(|found| *found == symbol)).is_some() {
                    removed.push(shape.index(beside));
                }
            }
        }
        match &removed[start..] {
            [_] => {
                self.set(first, Some(symbol));
                removed.truncate(start);
            }
            group => self.remove(group, symbol),
        }
    }

    /// Removes `group`, lets the pieces above it fall, and closes empty columns.
    fn remove(&mut self, group: &[u32], symbol: Symbol) {
        let span = self.columns_of(group);
        group.iter().for_each(|&index| self.set(index, Some(symbol)));
        let pairs_before = self.matching_pairs;
        self.matching_pairs -= self.pairs_around(span.clone());
        group.iter().for_each(|&index| self.set(index, None));
        for column in &mut self.columns[span.clone()] {
            column.retain(Option::is_some);
        }
        let closed: Vec<usize> = span.clone().filter(|&col| self.columns[col].is_empty()).collect();
        if !closed.is_empty() {
            self.columns.extract_if(span.clone(), |column| column.is_empty()).for_each(drop);
        }
        self.matching_pairs += self.pairs_around(span.start..span.end - closed.len());
        self.moves.push((closed.into(), pairs_before));
    }

    /// Tells where the pieces went in the latest `remove`, which removed `group`.
    pub fn fall(&self, group: &[u32]) -> Fall {
        let mut heights: Vec<usize> = self.columns.iter().map(Vec::len).collect();
        if let Some((closed, _)) = self.moves.last() {
            reinsert(&mut heights, closed.iter().copied(), 0);
        }
        Fall::new(self.shape, &heights, group)
    }

    /// Reverses the latest `remove`.
    pub fn restore(&mut self, group: &[u32], symbol: Symbol) {
        let Some((closed, pairs_before)) = self.moves.pop() else { return };
        self.matching_pairs = pairs_before;
        reinsert(&mut self.columns, closed.into_iter(), Vec::new());

        let mut places: Vec<(usize, usize)> =
            group.iter().map(|&index| self.place(index)).collect();
        places.sort_unstable();
        for column in places.chunk_by(|one, other| one.0 == other.0) {
            let heights = column.iter().map(|&(_, height)| height);
            reinsert(&mut self.columns[column[0].0], heights, Some(symbol));
        }
    }

    fn set(&mut self, index: u32, symbol: Option<Symbol>) {
        let (col, height) = self.place(index);
        self.columns[col][height] = symbol;
    }

    /// A cell's column, and its height above the floor.
    fn place(&self, index: u32) -> (usize, usize) {
        let Cell { row, col } = self.shape.cell(index);
        (col, self.shape.rows - 1 - row)
    }

    fn columns_of(&self, group: &[u32]) -> Range<usize> {
        let cols = group.iter().map(|&index| self.place(index).0);
        let (first, last) =
            cols.fold((usize::MAX, 0), |(first, last), col| (first.min(col), last.max(col)));
        first..last + 1
    }

    /// Counts the matching pairs in the columns of `span` and one column to either side.
    fn pairs_around(&self, span: Range<usize>) -> usize {
        let end = self.columns.len().min(span.end + 1);
        let columns = &self.columns[span.start.saturating_sub(1)..end];

        let stacked: usize = columns.iter().map(|column| equal_places(column, &column[1..])).sum();
        let abreast: usize = columns.windows(2).map(|pair| equal_places(&pair[0], &pair[1])).sum();
        stacked + abreast
    }
}

/// Makes `filler` stand at each of the ascending `places`, in one pass over `items`.
fn reinsert<T: Clone>(
    items: &mut Vec<T>,
    places: impl DoubleEndedIterator<Item = usize> + ExactSizeIterator,
    filler: T,
) {
    let mut end = items.len();
    items.resize(end + places.len(), filler);
    // From the back, each item moves up by the number of fillers that go before it.
    for (earlier, place) in places.enumerate().rev() {
        for from in (place - earlier..end).rev() {
            items.swap(from, from + earlier + 1);
        }
        end = place - earlier;
    }
}
