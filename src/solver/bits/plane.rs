//! A set of cells as 256 bits, and the portable way to work on it.
//!
//! Everything that is generic over `Plane` is `#[inline(always)]` and uses no closures on
//! planes: only code inlined into the AVX2 entry point is compiled with those instructions.

use std::array;
use std::ops::{BitAnd, BitOr};

pub const SIDE: usize = 16;

/// A word for each column, from the left. Bit 0 is the bottom row.
pub type Columns = [u16; SIDE];

pub trait Plane: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    fn load(columns: Columns) -> Self;
    fn store(self) -> Columns;
    fn without(self, other: Self) -> Self;
    /// The cells that are in just one of the two.
    fn unlike(self, other: Self) -> Self;
    fn is_empty(self) -> bool;

    // These move every cell by N, which is 1, 2, 4 or 8.
    fn up<const N: i32>(self) -> Self;
    fn down<const N: i32>(self) -> Self;
    fn left<const N: i32>(self) -> Self;
    fn right<const N: i32>(self) -> Self;

    /// In each column, the cells under its lowest one. An empty column gives all its cells.
    fn under_lowest(self) -> Self;

    /// A bit for each column that has a cell.
    fn column_bits(self) -> u32;

    #[inline(always)]
    fn words(self) -> [u64; 4] {
        let columns = self.store();
        let mut words = [0; 4];
        for col in 0..SIDE {
            words[col / 4] |= u64::from(columns[col]) << (16 * (col % 4));
        }
        words
    }

    #[inline(always)]
    fn count(self) -> u32 {
        let [a, b, c, d] = self.words();
        a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
    }

    /// In each column, all but its lowest cell.
    #[inline(always)]
    fn above_lowest(self) -> Self {
        self.without(self.under_lowest().up::<1>() | Self::load([1; SIDE]))
    }

    /// The cells right next to these.
    #[inline(always)]
    fn adjacent(self) -> Self {
        self.up::<1>() | self.down::<1>() | self.left::<1>() | self.right::<1>()
    }
}

#[derive(Clone, Copy)]
pub struct Portable(Columns);

impl Portable {
    #[inline(always)]
    fn combine(self, other: Self, operation: impl Fn(u16, u16) -> u16) -> Self {
        Portable(array::from_fn(|col| operation(self.0[col], other.0[col])))
    }
}

impl BitAnd for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl BitOr for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl Plane for Portable {
    #[inline(always)]
    fn load(columns: Columns) -> Self {
        Portable(columns)
    }

    #[inline(always)]
    fn store(self) -> Columns {
        self.0
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn unlike(self, other: Self) -> Self {
        self.combine(other, |a, b| a ^ b)
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0 == [0; SIDE]
    }

    #[inline(always)]
    fn up<const N: i32>(self) -> Self {
        Portable(self.0.map(|column| column << N))
    }

    #[inline(always)]
    fn down<const N: i32>(self) -> Self {
        Portable(self.0.map(|column| column >> N))
    }

    #[inline(always)]
    fn left<const N: i32>(self) -> Self {
        Portable(array::from_fn(|col| self.0.get(col + N as usize).copied().unwrap_or(0)))
    }

    #[inline(always)]
    fn right<const N: i32>(self) -> Self {
        Portable(array::from_fn(|col| col.checked_sub(N as usize).map_or(0, |from| self.0[from])))
    }

    #[inline(always)]
    fn under_lowest(self) -> Self {
        Portable(self.0.map(|column| column.wrapping_sub(1) & !column))
    }

    #[inline(always)]
    fn column_bits(self) -> u32 {
        (0..SIDE).map(|col| u32::from(self.0[col] != 0) << col).sum()
    }
}
