//! What a position is likely to be worth.

use super::bitboard::Bitboard;
use super::features;
use super::groups::{in_sight, lines_of_sight};
use super::network::{Network, Vector, baseline};
use super::patterns::ColumnView;
use super::plane::{Plane, SIDE};
use super::setup::{Cache, Setup};
use crate::games::same::{Rules, Symbol};
use crate::solver::heuristic::{self, Census};
use crate::solver::puzzle::{Families, Outlook, mix};

#[inline(always)]
pub fn by_network<P: Vector>(
    network: &Network,
    setup: &Setup,
    board: Bitboard<P>,
    hash: u64,
    cache: &mut Cache,
) -> Outlook {
    if board.matched().is_empty() {
        return Outlook::OVER;
    }
    let counts = &board.piece_counts(setup.settings.colors)[..setup.settings.colors];
    let slot = &mut cache.estimates[hash as usize % Cache::ESTIMATES];
    if slot.0 != hash {
        let (features, leaders) = features::of(board, counts);
        let view = ColumnView::of(board, counts.len(), leaders);
        let surplus = network.surplus::<P>(&features, &view, setup.goal, &mut cache.columns);
        let mut estimate = surplus + baseline(&features);
        for (leader, optimism) in leaders.into_iter().zip(setup.optimism) {
            estimate += optimism * counts[leader].saturating_sub(2).pow(2) as f32;
        }
        if let Some(guide) = &setup.guide {
            estimate -= guide.cost(&board.store());
        }
        *slot = (hash, estimate);
    }
    Outlook {
        estimate: slot.1,
        bound: heuristic::bound(setup.settings.scoring, counts.iter().map(|&pieces| (pieces, 0))),
        is_over: false,
        families: Some(families(board.color(heuristic::commonest(counts)))),
    }
}

/// Positions count as similar if the commonest color stands in the same places, since that changes
/// slowly and decides whether it can be gathered. One family compares the two lowest rows, and each
/// of the others compares four columns.
#[inline(always)]
fn families<P: Plane>(commonest: P) -> Families {
    let [a, b, c, d] = (commonest & P::load([0b11; SIDE])).words();
    let floor = mix(a | b << 8, c | d << 8) as u16;
    let [a, b, c, d] = commonest.words().map(|columns| mix(columns, 1) as u16);
    [floor, a, b, c, d]
}

#[inline(always)]
pub fn by_census<P: Plane>(setup: &Setup, board: Bitboard<P>) -> Outlook {
    let (rules, blanks) = (setup.settings.rules, board.blanks());
    let mut colors = [Census::default(); Symbol::COUNT];
    for (index, census) in colors[..setup.settings.colors].iter_mut().enumerate() {
        let color = board.color(index);
        let [up, down, left, right] = match rules {
            Rules::Classic => {
                [color.up::<1>(), color.down::<1>(), color.left::<1>(), color.right::<1>()]
            }
            Rules::Linked => lines_of_sight(color, blanks),
        };
        let lone = color.without(up | down | left | right);
        census.pieces = color.count() as i16;
        census.links = 2 * ((color & up).count() + (color & right).count()) as i16;
        census.lone = lone.count() as i16;
        if rules == Rules::Linked {
            // Nothing moves, so a piece needs an equal in its own row or column.
            let has_hope = in_sight(color, blanks | board.occupied());
            census.doomed = color.without(has_hope).count() as i16;
        } else {
            let diagonal = (left | right).up::<1>() | (left | right).down::<1>();
            census.stranded = lone.without(diagonal).count() as i16;
        }
    }
    heuristic::outlook(setup.settings, colors)
}
