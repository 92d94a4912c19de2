//! Finding and making the moves of a position.

use super::bitboard::{Bitboard, Stored, color_at, column_word};
use super::groups::{first_place, flood, in_sight, neighbors};
use super::judge;
use super::network::Vector;
use super::plane::{Plane, SIDE};
use super::setup::{Cache, Setup};
use crate::games::same::{Cell, Rules};
use crate::solver::heuristic;
use crate::solver::puzzle::{Child, Choice, Gain, Move, mix, points};

#[inline(always)]
pub fn start<P: Plane>(setup: &Setup) -> Child<Stored> {
    let board = Bitboard::<P>::load(&setup.start);
    let (left, outlook) = (board.occupied().count() as u16, judge::by_census(setup, board));
    Child { position: setup.start, hash: board.hash(), left, points: 0, outlook }
}

#[inline(always)]
pub fn choices<P: Plane>(setup: &Setup, position: &Stored, choices: &mut Vec<Choice>) {
    let (board, rules) = (Bitboard::<P>::load(position), setup.settings.rules);
    let (blanks, counts) = (board.blanks(), board.piece_counts(setup.settings.colors));
    let spared = heuristic::spared(setup.settings.scoring, &counts[..setup.settings.colors]);
    let hashes = running_hashes(position);
    for (index, &count) in counts[..setup.settings.colors].iter().enumerate() {
        let color = board.color(index);
        let mut grouped = color & neighbors(rules, color, blanks);
        while !grouped.is_empty() {
            let first = first_place(grouped);
            let group = flood(rules, first, grouped, blanks);
            grouped = grouped.without(group);

            let removed = group.count();
            let gain = if spared == Some(index) && heuristic::is_nibble(removed, count) {
                Gain::Poor
            } else if rules == Rules::Linked {
                // The group and its neighbors.
                let [a, b, c, d] = (in_sight(group, blanks).without(blanks) | group).words();
                Gain::like(mix(mix(a, b), mix(c, d)))
            } else {
                // The group's columns, and one more on each side.
                let from = (first / SIDE).saturating_sub(1);
                let to = (group.column_bits().ilog2() as usize + 2).min(SIDE);
                let place = (first - SIDE * from) as u64;
                Gain::like(mix(hashes[to].wrapping_sub(hashes[from]), place))
            };
            let cell = Cell { row: setup.shape.rows - 1 - first % SIDE, col: first / SIDE };
            let touched = setup.shape.index(cell) as Move;
            choices.push(Choice { touched, removed: removed as u16, gain });
        }
    }
}

/// For each column, the sum of the hashes of those before it.
#[inline(always)]
fn running_hashes(position: &Stored) -> [u64; SIDE + 1] {
    let mut sums = [0_u64; SIDE + 1];
    for col in 0..SIDE {
        sums[col + 1] = sums[col].wrapping_add(mix(column_word(position, col), 0));
    }
    sums
}

#[inline(always)]
pub fn play<P: Vector>(
    setup: &Setup,
    position: &Stored,
    touched: Move,
    cache: &mut Cache,
) -> Child<Stored> {
    let (board, rules) = (Bitboard::<P>::load(position), setup.settings.rules);
    let Cell { row, col } = setup.shape.cell(touched.into());
    let height = setup.shape.rows - 1 - row;
    let color = board.color(color_at(position, col, height));
    let group = flood(rules, SIDE * col + height, color, board.blanks());
    let after = if rules == Rules::Classic { board.collapsed(group) } else { board.blanked(group) };
    let (hash, left) = (after.hash(), after.occupied().count());
    Child {
        position: after.store(),
        hash,
        left: left as u16,
        points: points(setup.settings.scoring, group.count(), left),
        outlook: match setup.network {
            Some(network) => judge::by_network(network, setup, after, hash, cache),
            None => judge::by_census(setup, after),
        },
    }
}
