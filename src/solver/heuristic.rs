//! The bound on a position's points, and an estimate that serves any board.

use std::cmp::Reverse;

use super::puzzle::Outlook;
use crate::games::same::{Scoring, Settings, Symbol};

// What a square scoring's estimate is made of. These were tuned on dealt boards.
/// The cost of a lone piece, and the extra for a stranded one, for each piece of the commonest color.
const LONE_COST: f32 = 0.35;
const STRANDED_COST: f32 = 0.08;
/// The cost of a side with no equal neighbor, for each piece of that color.
const OPEN_SIDE_COST: f32 = 0.08;
const BONUS_SHARE: f32 = 0.3;

/// The commonest color is saved for later while the board has more pieces than the first number,
/// and the color has less than the second as its share of them.
const EARLY_PIECES: u32 = 60;
const EARLY_SHARE: f32 = 0.4;

/// The pieces of one color.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    pub pieces: i16,
    /// The equal neighbors that they have, in all.
    pub links: i16,
    /// Those that have none.
    pub lone: i16,
    /// Those of them that have no equal diagonally either, under classic rules.
    pub stranded: i16,
    /// Those that are known never to get an equal neighbor.
    pub doomed: i16,
}

/// An upper bound on the points. At best each color goes in a single group, since no scoring
/// rewards splitting one. Each color is given as its number of pieces, and how many of those can
/// never be removed.
#[inline(always)]
pub fn bound(scoring: Scoring, colors: impl Iterator<Item = (u32, u32)>) -> i32 {
    let mut points = 0;
    let mut may_clear = true;
    for (pieces, doomed) in colors {
        let removable = pieces - doomed;
        points += if removable >= 2 { scoring.points(removable as usize) } else { 0 };
        may_clear &= doomed == 0 && pieces != 1;
    }
    (points + if may_clear { scoring.clearing_bonus() } else { 0 }) as i32
}

#[inline(always)]
pub fn commonest(counts: &[u32]) -> usize {
    (0..counts.len()).max_by_key(|&color| counts[color]).unwrap_or(0)
}

/// The commonest color, while it is too early to take small groups of it.
#[inline(always)]
pub fn spared(scoring: Scoring, counts: &[u32]) -> Option<usize> {
    let commonest = commonest(counts);
    let pieces: u32 = counts.iter().sum();
    let is_early =
        pieces > EARLY_PIECES && (counts[commonest] as f32) < EARLY_SHARE * pieces as f32;
    (scoring != Scoring::Count && is_early).then_some(commonest)
}

/// Whether a group is a small part of its color.
#[inline(always)]
pub fn is_nibble(removed: u32, pieces_of_color: u32) -> bool {
    3 * removed < pieces_of_color
}

#[inline(always)]
pub fn outlook(settings: Settings, mut colors: [Census; Symbol::COUNT]) -> Outlook {
    let colors = &mut colors[..settings.colors];
    if colors.iter().all(|color| color.lone == color.pieces) {
        return Outlook::OVER;
    }
    let bound = bound(
        settings.scoring,
        colors.iter().map(|color| (color.pieces as u32, color.doomed as u32)),
    );
    let estimate = if settings.scoring == Scoring::Count {
        let lone: i16 = colors.iter().map(|color| color.lone).sum();
        bound as f32 - 0.5 * f32::from(lone)
    } else {
        estimate_for_squares(settings.scoring, colors, bound)
    };
    Outlook { estimate, bound, is_over: false, families: None }
}

/// The commonest color counts in full, and each one after it for less.
#[inline(always)]
fn estimate_for_squares(scoring: Scoring, colors: &mut [Census], bound: i32) -> f32 {
    colors.sort_unstable_by_key(|color| Reverse(color.pieces));
    let most = f32::from(colors[0].pieces);
    // The fewer the colors, the likelier it is that a second one can be gathered too.
    let second_share = match colors.len() {
        ..=3 => 0.6,
        4 => 0.25,
        _ => 0.05,
    };
    let (mut estimate, mut share, mut bonus) = (0.0, 1.0, bound as f32);
    for (rank, color) in colors.iter().enumerate() {
        let worth = scoring.points((color.pieces - color.doomed).max(2) as usize) as f32;
        let open_sides = f32::from(4 * color.pieces - color.links);
        estimate += share * (worth - OPEN_SIDE_COST * open_sides * f32::from(color.pieces));
        estimate -= most * LONE_COST * f32::from(color.lone);
        estimate -= most * STRANDED_COST * f32::from(color.stranded);
        bonus -= worth;
        share *= if rank == 0 { second_share } else { 0.5 };
    }
    estimate + BONUS_SHARE * bonus.max(0.0)
}
