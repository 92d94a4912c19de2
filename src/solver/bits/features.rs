//! The numbers by which the network judges a classic position.
//!
//! Most points come from saving the commonest color for one huge group, and from clearing the
//! board. Both fail because of pieces that never find a partner, so most features count lone
//! pieces, by how likely they are to find one.

use super::bitboard::Bitboard;
use super::plane::{Plane, SIDE};
use crate::games::same::Symbol;

/// The colors are ranked by their pieces. Any beyond the fifth are added to the fifth.
const RANKS: usize = 5;
const PER_COLOR: usize = 7;
const OF_COLORS: usize = RANKS * PER_COLOR;
const OF_LAYOUT: usize = 23;
/// The rounds of the cascade that `cascade` looks ahead.
const ROUNDS: usize = 2;
const PER_ROUND: usize = 7;
const OF_AFTERMATH: usize = 8;
pub const COUNT: usize = OF_COLORS + OF_LAYOUT + ROUNDS * PER_ROUND + OF_AFTERMATH;

/// The first is the number of pieces of the commonest color.
pub type Features = [i16; COUNT];

/// The features, and the two commonest colors. `pieces` has the number of pieces of each color.
#[inline(always)]
pub fn of<P: Plane>(board: Bitboard<P>, pieces: &[u32]) -> (Features, [usize; 2]) {
    let lone = board.occupied().without(board.matched());
    let mut features = [0; COUNT];
    let mut leaders = [0; 2];
    for (index, &count) in pieces.iter().enumerate() {
        let rank = rank_of(index, pieces);
        if let Some(leader) = leaders.get_mut(rank) {
            *leader = index;
        }
        let slots = &mut features[rank.min(RANKS - 1) * PER_COLOR..][..PER_COLOR];
        for (slot, count) in slots.iter_mut().zip(of_color(board.color(index), lone, count)) {
            *slot += count as i16;
        }
    }
    let mut next = OF_COLORS;
    put(
        &mut features,
        &mut next,
        of_layout(board, board.color(leaders[0]), board.color(leaders[1]), lone),
    );
    let (mut future, mut future_lone) = (board, lone);
    for _ in 0..ROUNDS {
        put(&mut features, &mut next, cascade(&mut future, &mut future_lone, leaders[0]));
    }
    put(&mut features, &mut next, aftermath(future, leaders));
    (features, leaders)
}

/// How many colors have more pieces, or as many and an earlier symbol.
#[inline(always)]
fn rank_of(index: usize, pieces: &[u32]) -> usize {
    let key = |index: usize| pieces[index] as usize * Symbol::COUNT + (Symbol::COUNT - 1 - index);
    (0..pieces.len()).filter(|&other| key(other) > key(index)).count()
}

#[inline(always)]
fn put<const N: usize>(features: &mut Features, next: &mut usize, counts: [u32; N]) {
    for count in counts {
        features[*next] = count as i16;
        *next += 1;
    }
}

/// The runs of neighboring columns in a set of columns.
#[inline(always)]
fn stretches(columns: u32) -> u32 {
    (columns & !(columns << 1)).count_ones()
}

#[inline(always)]
fn of_color<P: Plane>(color: P, lone: P, pieces: u32) -> [u32; PER_COLOR] {
    let columns = color.column_bits();
    let single_columns = columns & !color.above_lowest().column_bits();
    let stranded = single_columns & !(columns << 1 | columns >> 1);
    [
        pieces,
        (pieces * pieces / 64).min(600),
        // The last few pieces of a color are the hardest to pair.
        [0, 8, 4, 3, 2, 1, 0][pieces.min(6) as usize],
        (color & lone).count(),
        columns.count_ones(),
        2 * stretches(columns),
        4 * stranded.count_ones(),
    ]
}

#[inline(always)]
fn of_layout<P: Plane>(board: Bitboard<P>, commonest: P, second: P, lone: P) -> [u32; OF_LAYOUT] {
    let (occupied, floor) = (board.occupied(), P::load([1; SIDE]));
    let others = occupied.without(commonest);
    let (other_lone, free_others) = (lone & others, others.without(lone));
    let stacked = commonest & commonest.up::<1>();
    let abreast = commonest & commonest.right::<1>();
    let (crossings, columns) = (abreast.column_bits(), commonest.column_bits());
    let beside = commonest.left::<1>() | commonest.right::<1>();
    // A piece can fall only if something under it can go, and the commonest color is to stay.
    let settled = commonest & others.under_lowest();
    [
        // How near the commonest color is to being one group.
        stacked.count(),
        abreast.count(),
        (stacked & stacked.right::<1>()).count(),
        crossings.count_ones(),
        2 * stretches(crossings),
        2 * (columns & !(crossings | crossings >> 1)).count_ones(),
        (commonest & lone & (beside.up::<1>() | beside.down::<1>())).count(),
        settled.count(),
        (commonest & floor).count(),
        (commonest & other_lone.under_lowest()).count(),
        (commonest & free_others.under_lowest()).count(),
        (second & second.up::<1>()).count(),
        (second & second.right::<1>()).count(),
        // Where the other colors are, and what keeps them there.
        occupied.column_bits().count_ones(),
        others.column_bits().count_ones(),
        free_others.column_bits().count_ones(),
        (other_lone & floor).count(),
        (other_lone & free_others.under_lowest()).count(),
        other_lone.without(others.adjacent()).count(),
        other_lone.without(free_others.adjacent()).count(),
        (other_lone & board.matched_after_a_fall()).count(),
        occupied.without(occupied.left::<1>() | occupied.right::<1>()).count(),
        (occupied.without(occupied.left::<1>())).count(),
    ]
}

/// A cheap look ahead: removes every group but those of the commonest color, all at once.
#[inline(always)]
fn cascade<P: Plane>(board: &mut Bitboard<P>, lone: &mut P, commonest: usize) -> [u32; PER_ROUND] {
    *board = board.collapsed(board.occupied().without(*lone).without(board.color(commonest)));
    *lone = board.occupied().without(board.matched());
    let commonest = board.color(commonest);
    let others = board.occupied().without(commonest);
    let crossings = (commonest & commonest.right::<1>()).column_bits();
    [
        (others & *lone).count(),
        (commonest & *lone).count(),
        (commonest & commonest.up::<1>()).count(),
        (others & *lone & board.matched_after_a_fall()).count(),
        crossings.count_ones(),
        2 * stretches(crossings),
        (board.occupied().column_bits() & !commonest.column_bits()).count_ones(),
    ]
}

/// What is left if the commonest color goes after the cascade.
#[inline(always)]
fn aftermath<P: Plane>(board: Bitboard<P>, [commonest, second]: [usize; 2]) -> [u32; OF_AFTERMATH] {
    let board = board.collapsed(board.color(commonest));
    let (lone, second) = (board.occupied().without(board.matched()), board.color(second));
    let abreast = second & second.right::<1>();
    [
        lone.count(),
        lone.without(board.matched_after_a_fall()).count(),
        board.occupied().column_bits().count_ones(),
        second.count(),
        (second & lone).count(),
        (second & second.up::<1>()).count(),
        abreast.count(),
        2 * stretches(abreast.column_bits()),
    ]
}
