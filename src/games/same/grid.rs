//! Places on a Same board, and a board as it is dealt.

use std::cmp::Ordering;
use std::fmt;

use super::Symbol;
use crate::base::random::Random;

/// A place on the board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: usize,
    pub col: usize,
}

impl Cell {
    /// The command that touches it.
    pub fn as_touch(self) -> String {
        format!("touch {} {}", self.row, self.col)
    }

    /// The side on which `other` lies, if it is another cell of the same row or column.
    pub fn side_toward(self, other: Cell) -> Option<Side> {
        match (other.row.cmp(&self.row), other.col.cmp(&self.col)) {
            (Ordering::Less, Ordering::Equal) => Some(Side::Up),
            (Ordering::Greater, Ordering::Equal) => Some(Side::Down),
            (Ordering::Equal, Ordering::Less) => Some(Side::Left),
            (Ordering::Equal, Ordering::Greater) => Some(Side::Right),
            _ => None,
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "({},{})", self.row, self.col)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Up,
    Down,
    Left,
    Right,
}

impl Side {
    pub const ALL: [Side; 4] = [Side::Up, Side::Down, Side::Left, Side::Right];

    /// The two lists that every piece is in, its row and its column, each as its two directions.
    pub const LISTS: [(Side, Side); 2] = [(Side::Left, Side::Right), (Side::Up, Side::Down)];

    pub fn opposite(self) -> Side {
        match self {
            Side::Up => Side::Down,
            Side::Down => Side::Up,
            Side::Left => Side::Right,
            Side::Right => Side::Left,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Side::Up => "up",
            Side::Down => "down",
            Side::Left => "left",
            Side::Right => "right",
        }
    }
}

/// The size of a board. It numbers the cells in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub rows: usize,
    pub cols: usize,
}

impl Shape {
    pub fn area(self) -> usize {
        self.rows * self.cols
    }

    pub fn index(self, cell: Cell) -> u32 {
        (cell.row * self.cols + cell.col) as u32
    }

    pub fn cell(self, index: u32) -> Cell {
        let cols = self.cols as u32;
        Cell { row: (index / cols) as usize, col: (index % cols) as usize }
    }

    /// The cell at a row and a column, if the board has one there.
    pub fn locate(self, row: i64, col: i64) -> Option<Cell> {
        let (row, col) = (usize::try_from(row).ok()?, usize::try_from(col).ok()?);
        (row < self.rows && col < self.cols).then_some(Cell { row, col })
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell { row, col }))
    }

    /// The cell right next to `cell`, unless the board ends there.
    pub fn beside(self, cell: Cell, side: Side) -> Option<Cell> {
        let Cell { row, col } = cell;
        let (row, col) = match side {
            Side::Up => (row.checked_sub(1)?, col),
            Side::Down => (row + 1, col),
            Side::Left => (row, col.checked_sub(1)?),
            Side::Right => (row, col + 1),
        };
        (row < self.rows && col < self.cols).then_some(Cell { row, col })
    }
}

/// In how many places two lines hold the same thing.
pub(super) fn equal_places<T: PartialEq>(one: &[T], other: &[T]) -> usize {
    one.iter().zip(other).filter(|(a, b)| a == b).count()
}

/// A full board: a symbol for each cell, in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub shape: Shape,
    pub symbols: Vec<Symbol>,
}

impl Grid {
    /// Scripts rely on the board that each seed gives, so the order of the draws is fixed.
    pub fn dealt(shape: Shape, colors: usize, random: &mut Random) -> Grid {
        let draws = (0..shape.area()).map(|_| Symbol::nth(random.below(colors)));
        let symbols = draws.collect();
        Grid { shape, symbols }
    }

    /// The pairs of adjacent cells that have the same symbol.
    pub fn matching_pairs(&self) -> usize {
        let abreast: usize = self.rows().map(|row| equal_places(row, &row[1..])).sum();
        abreast + equal_places(&self.symbols, &self.symbols[self.shape.cols..])
    }

    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[Symbol]> {
        self.symbols.chunks(self.shape.cols)
    }
}
