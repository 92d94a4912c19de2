//! What a position is likely to be worth.

use super::board::Board;
use super::groups::{in_sight, lines_of_sight};
use super::network::{Network, Vector, baseline};
use super::patterns::Scene;
use super::plane::{Plane, SIDE};
use super::{BitPuzzle, Cache, features};
use crate::games::same::{Rules, Symbol};
use crate::solver::heuristic::{self, Census};
use crate::solver::puzzle::{Families, Outlook, mix};

#[inline(always)]
pub fn by_network<P: Vector>(
    network: &Network,
    puzzle: &BitPuzzle,
    board: Board<P>,
    hash: u64,
    cache: &mut Cache,
) -> Outlook {
    if board.matched().is_empty() {
        return Outlook::OVER;
    }
    let counts = &board.piece_counts(puzzle.settings.colors)[..puzzle.settings.colors];
    let slot = &mut cache.estimates[hash as usize % Cache::ESTIMATES];
    if slot.0 != hash {
        let (features, leaders) = features::of(board, counts);
        let scene = Scene::of(board, counts.len(), leaders);
        let surplus = network.surplus::<P>(&features, &scene, puzzle.goal, &mut cache.columns);
        let mut estimate = surplus + baseline(&features);
        for (leader, optimism) in leaders.into_iter().zip(puzzle.optimism) {
            estimate += optimism * counts[leader].saturating_sub(2).pow(2) as f32;
        }
        if let Some(guide) = &puzzle.guide {
            estimate -= guide.cost(&board.store());
        }
        *slot = (hash, estimate);
    }
    Outlook {
        estimate: slot.1,
        bound: heuristic::bound(puzzle.settings.scoring, counts.iter().map(|&pieces| (pieces, 0))),
        is_over: false,
        families: Some(families(board.color(heuristic::commonest(counts)))),
    }
}

/// Where the commonest color stands changes slowly, and decides whether it can be gathered.
/// One family goes by the two lowest rows, and the others by four columns each.
#[inline(always)]
fn families<P: Plane>(commonest: P) -> Families {
    let [a, b, c, d] = (commonest & P::load([0b11; SIDE])).words();
    let floor = mix(a | b << 8, c | d << 8) as u16;
    let [a, b, c, d] = commonest.words().map(|columns| mix(columns, 1) as u16);
    [floor, a, b, c, d]
}

#[inline(always)]
pub fn by_census<P: Plane>(puzzle: &BitPuzzle, board: Board<P>) -> Outlook {
    let (rules, blanks) = (puzzle.settings.rules, board.blanks());
    let mut colors = [Census::default(); Symbol::COUNT];
    for (index, census) in colors[..puzzle.settings.colors].iter_mut().enumerate() {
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
    heuristic::outlook(puzzle.settings, colors)
}
