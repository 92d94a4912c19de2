//! What each piece sees around it, as row numbers in the network's table of patterns.
//!
//! A piece sees its own column and the two beside it. A color is recorded only in relation to that
//! piece (the same, the rival or another), so what the network learns about one color, or one side,
//! holds for all.

use super::bitboard::{Bitboard, Stored, color_at, column_word};
use super::plane::{Plane, SIDE};
use crate::games::same::Symbol;
use crate::solver::puzzle::mix;

// The kinds of pattern in one column, and how many there are of each.
const NEARBY: usize = 1 << 10;
const PARTNERS: usize = 1 << 9;
const FALLS: usize = 1 << 8;
const PER_COLUMN: usize = NEARBY + PARTNERS + FALLS;
pub const PLACES: usize = 3 * SIDE * 8;
/// A column is the piece's own or a neighbor, and the piece has the commonest color or another.
pub const COUNT: usize = PLACES + 2 * 2 * PER_COLUMN;

/// Three patterns for each of three columns, and the piece's place.
pub type Sight = [u16; 10];

/// A word for each column, with an empty one at either end.
type Padded = [u16; SIDE + 2];

/// A board, laid out for reading column by column.
pub struct ColumnView {
    colors: [Padded; Symbol::COUNT],
    position: Stored,
    occupied: Padded,
    /// The pieces that could be removed now, except those of the commonest color.
    free: Padded,
    /// The commonest color and the next.
    leaders: [usize; 2],
    hashes: [u64; SIDE + 2],
    pub width: usize,
}

impl ColumnView {
    #[inline(always)]
    pub fn of<P: Plane>(board: Bitboard<P>, color_count: usize, leaders: [usize; 2]) -> ColumnView {
        let mut colors = [[0; SIDE + 2]; Symbol::COUNT];
        for (index, color) in colors[..color_count].iter_mut().enumerate() {
            *color = padded(board.color(index));
        }
        let free = padded(board.matched().without(board.color(leaders[0])));
        let width = board.occupied().column_bits().count_ones() as usize;
        let position = board.store();
        let mut hashes = [0; SIDE + 2];
        for col in 0..width.min(SIDE) {
            let rest = usize::from(free[col + 1]) | leaders[0] << 16 | leaders[1] << 20;
            hashes[col + 1] = mix(column_word(&position, col), rest as u64);
        }
        let occupied = padded(board.occupied());
        ColumnView { colors, position, occupied, free, leaders, hashes, width }
    }

    /// A hash of all that the pieces of a column see. Left and right may be swapped, since a piece
    /// looks up the same patterns on either side.
    #[inline(always)]
    pub fn key(&self, col: usize) -> u64 {
        let [left, own, right] = [col, col + 1, col + 2].map(|col| self.hashes[col]);
        left.wrapping_add(right) ^ own.rotate_left(32)
    }

    /// What each piece of a column sees, from the floor up.
    #[inline(always)]
    pub fn sights<'a>(&self, col: usize, room: &'a mut [Sight; SIDE]) -> &'a [Sight] {
        let own = col + 1;
        let top = self.occupied[own].count_ones();
        for (sight, height) in room.iter_mut().zip(0..top) {
            let color = color_at(&self.position, col, height as usize);
            let rank = usize::from(color != self.leaders[0])
                + usize::from((color != self.leaders[0]) & (color != self.leaders[1]));
            let place = (rank * SIDE + height as usize) * 8 + (top - height - 1).min(7) as usize;
            let beside = PLACES + rank.min(1) * 2 * PER_COLUMN;
            let [a, b, c] = self.seen_in(own - 1, color, height, beside);
            let [d, e, f] = self.seen_in(own + 1, color, height, beside);
            let [g, h, i] = self.seen_in(own, color, height, beside + PER_COLUMN);
            *sight = [place as u16, a, b, c, d, e, f, g, h, i];
        }
        &room[..top as usize]
    }

    /// What a piece of `color` at `height` sees in one column. Its patterns start at `first`.
    #[inline(always)]
    fn seen_in(&self, col: usize, color: usize, height: u32, first: usize) -> [u16; 3] {
        // The rival is the commonest color other than the piece's own.
        let rival = self.leaders[usize::from(color == self.leaders[0])];
        let [same, rival, commonest] =
            [color, rival, self.leaders[0]].map(|color| u32::from(self.colors[color][col]));
        let (occupied, free) = (u32::from(self.occupied[col]), u32::from(self.free[col]));
        let beneath = |cells: u32| (cells & ((1 << height) - 1)).count_ones().min(7);
        // The five cells from two below the piece to two above it.
        let window = |cells: u32| (cells << 2 >> height) & 0b11111;

        // Each of those is the same color, the rival, another, or (with both bits) no piece.
        let void = window(occupied) ^ 0b11111;
        let nearby = (window(same) | void) << 5 | window(rival) | void;
        // How far it is to the same color, up and down, and how far a piece here could ever fall.
        let up = (same >> height >> 1 | 1 << 7).trailing_zeros();
        let down = (same << 16 << (16 - height) | 1 << 24).leading_zeros();
        let partners = up << 6 | down << 3 | beneath(occupied & !commonest);
        // Which of them could be removed right now.
        let falls = window(free) << 3 | beneath(free);
        [
            first + nearby as usize,
            first + NEARBY + partners as usize,
            first + NEARBY + PARTNERS + falls as usize,
        ]
        .map(|row| row as u16)
    }
}

#[inline(always)]
fn padded<P: Plane>(plane: P) -> Padded {
    let mut columns = [0; SIDE + 2];
    columns[1..=SIDE].copy_from_slice(&plane.store());
    columns
}
