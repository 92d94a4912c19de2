//! A set of cells as 256 bits, and the portable way to work on it.
//!
//! Everything that is generic over `Plane` is `#[inline(always)]` and uses no closures on
//! planes: only code inlined into the AVX2 entry point is compiled with those instructions.

use std::ops::{BitAnd, BitOr};

use wide::bytemuck::cast;
use wide::{u16x16, u64x4};

pub const SIDE: usize = 16;

/// A word for each column, from the left. Bit 0 is the bottom row.
pub type Columns = [u16; SIDE];

pub trait Plane: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    fn load(columns: Columns) -> Self;
    fn store(self) -> Columns;
    /// Four columns to a word.
    fn words(self) -> [u64; 4];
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

/// A plane in the vector registers that every processor of its kind has, or in a browser's.
#[derive(Clone, Copy)]
pub struct Portable(u16x16);

impl BitAnd for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Portable(self.0 & other.0)
    }
}

impl BitOr for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Portable(self.0 | other.0)
    }
}

impl Plane for Portable {
    #[inline(always)]
    fn load(columns: Columns) -> Self {
        Portable(cast(columns))
    }

    #[inline(always)]
    fn store(self) -> Columns {
        cast(self.0)
    }

    #[inline(always)]
    fn words(self) -> [u64; 4] {
        cast(self.0)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Portable(self.0 & !other.0)
    }

    #[inline(always)]
    fn unlike(self, other: Self) -> Self {
        Portable(self.0 ^ other.0)
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        let [a, b, c, d] = self.words();
        a | b | c | d == 0
    }

    #[inline(always)]
    fn up<const N: i32>(self) -> Self {
        Portable(self.0 << N as u32)
    }

    #[inline(always)]
    fn down<const N: i32>(self) -> Self {
        Portable(self.0 >> N as u32)
    }

    #[inline(always)]
    fn left<const N: i32>(self) -> Self {
        let [a, b, c, d] = self.words();
        let (words, next) = (u64x4::from_array([a, b, c, d]), u64x4::from_array([b, c, d, 0]));
        Portable(cast(match N as u32 {
            8 => u64x4::from_array([c, d, 0, 0]),
            4 => next,
            columns => words >> (16 * columns) | next << (64 - 16 * columns),
        }))
    }

    #[inline(always)]
    fn right<const N: i32>(self) -> Self {
        let [a, b, c, d] = self.words();
        let (words, previous) = (u64x4::from_array([a, b, c, d]), u64x4::from_array([0, a, b, c]));
        Portable(cast(match N as u32 {
            8 => u64x4::from_array([0, 0, a, b]),
            4 => previous,
            columns => words << (16 * columns) | previous >> (64 - 16 * columns),
        }))
    }

    #[inline(always)]
    fn under_lowest(self) -> Self {
        Portable((self.0 - u16x16::splat(1)) & !self.0)
    }

    #[inline(always)]
    fn column_bits(self) -> u32 {
        self.0.simd_eq(u16x16::splat(0)).to_bitmask() ^ 0xFFFF
    }
}
