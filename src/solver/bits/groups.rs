//! Finding the groups in a plane of one color.

use super::plane::{Columns, Plane, SIDE};
use crate::games::same::Rules;

/// Each cell by itself, at its place: `16 * column + height`.
static SINGLE_CELLS: [Columns; SIDE * SIDE] = {
    let mut cells = [[0; SIDE]; SIDE * SIDE];
    let mut index = 0;
    while index < cells.len() {
        cells[index][index / SIDE] = 1 << (index % SIDE);
        index += 1;
    }
    cells
};

/// The place of the lowest cell in the first column that has any.
#[inline(always)]
pub fn first_place<P: Plane>(cells: P) -> usize {
    let col = cells.column_bits().trailing_zeros() as usize % SIDE;
    SIDE * col + cells.store()[col].trailing_zeros() as usize % SIDE
}

/// The group of the piece at `place`.
#[inline(always)]
pub fn flood<P: Plane>(rules: Rules, place: usize, color: P, blanks: P) -> P {
    let mut group = P::load(SINGLE_CELLS[place]);
    loop {
        // The group grows twice per test, since a mispredicted branch costs more than growing does.
        let grown = group | (color & neighbors(rules, group, blanks));
        group = grown | (color & neighbors(rules, grown, blanks));
        if group.without(grown).is_empty() {
            return group;
        }
    }
}

#[inline(always)]
pub fn neighbors<P: Plane>(rules: Rules, pieces: P, blanks: P) -> P {
    if rules == Rules::Classic { pieces.adjacent() } else { in_sight(pieces, blanks) }
}

/// The cells that `pieces` reach in a straight line across `open` cells, and the first cell beyond.
#[inline(always)]
pub fn in_sight<P: Plane>(pieces: P, open: P) -> P {
    let [up, down, left, right] = lines_of_sight(pieces, open);
    up | down | left | right
}

/// Like `in_sight`, but separately for each direction: up, down, left and right.
#[inline(always)]
pub fn lines_of_sight<P: Plane>(pieces: P, open: P) -> [P; 4] {
    // The distance covered doubles at each step (a Kogge-Stone fill). A macro, since the
    // direction is a method with a constant parameter, which no function can take.
    macro_rules! slide {
        ($toward:ident) => {{
            let open_2 = open & open.$toward::<1>();
            let open_4 = open_2 & open_2.$toward::<2>();
            let open_8 = open_4 & open_4.$toward::<4>();
            let mut reached = pieces | (open & pieces.$toward::<1>());
            reached = reached | (open_2 & reached.$toward::<2>());
            reached = reached | (open_4 & reached.$toward::<4>());
            reached = reached | (open_8 & reached.$toward::<8>());
            reached.$toward::<1>()
        }};
    }
    [slide!(up), slide!(down), slide!(left), slide!(right)]
}
