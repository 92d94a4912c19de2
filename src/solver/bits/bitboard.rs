//! A board as four planes, which hold the four bits of each cell's color code.

use super::plane::{Columns, Plane, SIDE};
use crate::games::same::Symbol;
use crate::solver::puzzle::mix;

/// Code 0 is a blank, and any other is 1 more than the symbol's index.
pub type Stored = [Columns; 4];

#[derive(Clone, Copy)]
pub struct Bitboard<P>([P; 4]);

impl<P: Plane> Bitboard<P> {
    #[inline(always)]
    pub fn load(&[a, b, c, d]: &Stored) -> Self {
        Bitboard([P::load(a), P::load(b), P::load(c), P::load(d)])
    }

    #[inline(always)]
    pub fn store(self) -> Stored {
        let [a, b, c, d] = self.0;
        [a.store(), b.store(), c.store(), d.store()]
    }

    #[inline(always)]
    pub fn occupied(self) -> P {
        let [a, b, c, d] = self.0;
        a | b | c | d
    }

    #[inline(always)]
    pub fn blanks(self) -> P {
        P::load([u16::MAX; SIDE]).without(self.occupied())
    }

    /// How many pieces there are of each of the first `colors` symbols.
    #[inline(always)]
    pub fn piece_counts(self, colors: usize) -> [u32; Symbol::COUNT] {
        let mut counts = [0; Symbol::COUNT];
        for (index, count) in counts[..colors].iter_mut().enumerate() {
            *count = self.color(index).count();
        }
        counts
    }

    /// The pieces of the symbol with this index.
    #[inline(always)]
    pub fn color(self, index: usize) -> P {
        let mut pieces = self.occupied();
        for (bit, plane) in self.0.into_iter().enumerate() {
            pieces =
                if (index + 1) >> bit & 1 == 1 { pieces & plane } else { pieces.without(plane) };
        }
        pieces
    }

    /// The pieces that are adjacent to an equal one, for all colors at once.
    #[inline(always)]
    pub fn matched(self) -> P {
        let (mut like_below, mut like_left) = (self.occupied(), self.occupied());
        for plane in self.0 {
            like_below = like_below.without(plane.unlike(plane.up::<1>()));
            like_left = like_left.without(plane.unlike(plane.right::<1>()));
        }
        like_below | like_below.down::<1>() | like_left | like_left.left::<1>()
    }

    /// The pieces that have an equal one diagonally, or two cells away in their column.
    #[inline(always)]
    pub fn matched_after_a_fall(self) -> P {
        let [mut rising, mut sinking, mut in_column] = [self.occupied(); 3];
        for plane in self.0 {
            rising = rising.without(plane.unlike(plane.right::<1>().up::<1>()));
            sinking = sinking.without(plane.unlike(plane.right::<1>().down::<1>()));
            in_column = in_column.without(plane.unlike(plane.up::<2>()));
        }
        let partners = (rising.down::<1>() | sinking.up::<1>()).left::<1>() | in_column.down::<2>();
        rising | sinking | in_column | partners
    }

    #[inline(always)]
    pub fn hash(self) -> u64 {
        let mut hash = 0;
        for plane in self.0 {
            let [a, b, c, d] = plane.words();
            hash = mix(mix(a, b) ^ hash, mix(c, d));
        }
        hash
    }

    /// Linked rules: the group leaves, and nothing moves.
    #[inline(always)]
    pub fn blanked(mut self, group: P) -> Self {
        for plane in &mut self.0 {
            *plane = plane.without(group);
        }
        self
    }

    /// Classic rules: the group leaves, pieces fall, and empty columns close.
    #[inline(always)]
    pub fn collapsed(mut self, mut group: P) -> Self {
        // Each round takes the lowest cell of the group out of every column at once.
        while !group.is_empty() {
            let staying = group.under_lowest();
            for plane in &mut self.0 {
                *plane = (*plane & staying) | plane.down::<1>().without(staying);
            }
            group = group.down::<1>().without(staying);
        }
        loop {
            let filled = self.occupied().column_bits();
            let first_empty = filled.trailing_ones() as usize;
            if filled >> first_empty == 0 {
                return self;
            }
            let mut staying = [0; SIDE];
            staying[..first_empty].fill(u16::MAX);
            let staying = P::load(staying);
            for plane in &mut self.0 {
                *plane = (*plane & staying) | plane.left::<1>().without(staying);
            }
        }
    }
}

/// One column of all four planes, packed into a word.
#[inline(always)]
pub fn column_word(position: &Stored, col: usize) -> u64 {
    let [a, b, c, d] = position;
    u64::from(a[col]) | u64::from(b[col]) << 16 | u64::from(c[col]) << 32 | u64::from(d[col]) << 48
}

/// The index of a piece's symbol.
#[inline(always)]
pub fn color_at(position: &Stored, col: usize, height: usize) -> usize {
    // The product lines up the cell's four bits, which are 16 apart, at the top of the word.
    let bits = column_word(position, col) >> height & 0x0001_0001_0001_0001;
    (bits.wrapping_mul(0x1000_2000_4000_8000) >> 60) as usize - 1
}
