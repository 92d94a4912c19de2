//! Finding, making and judging the moves of a position.

use std::num::NonZeroU16;

use super::board::{Board, Stored, in_sight};
use super::network::{FirstLayer, Network, baseline};
use super::plane::{Columns, SIDE};
use super::{BitPuzzle, features};
use crate::games::same::{Cell, Rules, Symbol};
use crate::solver::heuristic::{self, Census};
use crate::solver::puzzle::{Child, Move, Outlook, OutlookCache, mix, points};

const EVERYWHERE: Columns = [u16::MAX; SIDE];

/// Each cell by itself, at `16 * column + height`.
static SINGLE_CELLS: [Columns; SIDE * SIDE] = {
    let mut cells = [[0; SIDE]; SIDE * SIDE];
    let mut index = 0;
    while index < cells.len() {
        cells[index][index / SIDE] = 1 << (index % SIDE);
        index += 1;
    }
    cells
};

#[inline(always)]
pub fn start<P: FirstLayer>(puzzle: &BitPuzzle) -> Child<Stored> {
    let board = Board::<P>::load(&puzzle.start);
    let (left, outlook) = (board.occupied().count() as u16, simple_outlook(puzzle, board));
    Child { position: puzzle.start, hash: board.hash(), touched: 0, left, points: 0, outlook }
}

#[inline(always)]
pub fn expand<P: FirstLayer>(
    puzzle: &BitPuzzle,
    position: &Stored,
    cache: &mut OutlookCache,
    children: &mut Vec<Child<Stored>>,
) {
    let board = Board::<P>::load(position);
    let (rules, pieces) = (puzzle.settings.rules, board.occupied().count());
    let blanks = P::load(EVERYWHERE).without(board.occupied());
    let counts = piece_counts(board, puzzle.settings.colors);
    for index in 0..puzzle.settings.colors {
        let color = board.color(index);
        let mut grouped = color & neighbors(rules, color, blanks);
        while !grouped.is_empty() {
            let first = first_cell(grouped);
            let group = flood(rules, P::load(SINGLE_CELLS[first]), grouped, blanks);
            grouped = grouped.without(group);

            let after =
                if rules == Rules::Classic { board.collapsed(group) } else { board.blanked(group) };
            let (hash, removed) = (after.hash(), group.count());
            let outlook = match puzzle.network {
                Some(network) => fitted_outlook(
                    puzzle,
                    network,
                    Taken { after, hash, counts, index, removed },
                    cache,
                ),
                None => simple_outlook(puzzle, after),
            };
            let cell = Cell { row: puzzle.shape.rows - 1 - first % SIDE, col: first / SIDE };
            children.push(Child {
                position: after.store(),
                hash,
                touched: puzzle.shape.index(cell) as Move,
                left: (pieces - removed) as u16,
                points: points(puzzle.settings.scoring, removed, pieces - removed),
                outlook,
            });
        }
    }
}

#[inline(always)]
fn neighbors<P: FirstLayer>(rules: Rules, pieces: P, blanks: P) -> P {
    if rules == Rules::Classic { pieces.adjacent() } else { in_sight(pieces, blanks) }
}

#[inline(always)]
fn first_cell<P: FirstLayer>(cells: P) -> usize {
    let col = cells.column_bits().trailing_zeros() as usize % SIDE;
    SIDE * col + cells.store()[col].trailing_zeros() as usize % SIDE
}

#[inline(always)]
fn flood<P: FirstLayer>(rules: Rules, mut group: P, color: P, blanks: P) -> P {
    loop {
        // Two steps between tests, since a test that is hard to predict costs more than a step.
        let grown = group | (color & neighbors(rules, group, blanks));
        group = grown | (color & neighbors(rules, grown, blanks));
        if group.without(grown).is_empty() {
            return group;
        }
    }
}

#[inline(always)]
pub fn piece_counts<P: FirstLayer>(board: Board<P>, colors: usize) -> [u32; Symbol::COUNT] {
    let mut counts = [0; Symbol::COUNT];
    for (index, count) in counts[..colors].iter_mut().enumerate() {
        *count = board.color(index).count();
    }
    counts
}

/// A move that took `removed` pieces of color `index` from a board with these `counts`.
struct Taken<P> {
    after: Board<P>,
    hash: u64,
    counts: [u32; Symbol::COUNT],
    index: usize,
    removed: u32,
}

#[inline(always)]
fn fitted_outlook<P: FirstLayer>(
    puzzle: &BitPuzzle,
    network: &Network,
    taken: Taken<P>,
    cache: &mut OutlookCache,
) -> Outlook {
    let Taken { after, hash, mut counts, index, removed } = taken;
    if after.matched().is_empty() {
        return Outlook::OVER;
    }
    let counts = &mut counts[..puzzle.settings.colors];
    // Early on, a small bite out of the commonest color never pays, so it is not worth judging.
    let is_nibble = counts.iter().sum::<u32>() > 120
        && counts.iter().all(|&count| count <= counts[index])
        && 3 * removed < counts[index];
    counts[index] -= removed;
    let bound = heuristic::bound(
        puzzle.settings.scoring,
        counts.iter().map(|&pieces| Census::of(pieces, 0)),
    );
    // Where the commonest color stands near the floor changes slowly, and decides if it can gather.
    let commonest = (0..counts.len()).max_by_key(|&index| counts[index]).unwrap_or(0);
    let [a, b, c, d] = (after.color(commonest) & P::load([0b111; SIDE])).words();
    let family = NonZeroU16::new(mix(a | b << 4, c | d << 4) as u16);
    if is_nibble && counts.len() >= 4 {
        return Outlook { estimate: 0.0, bound, is_over: false, family };
    }
    let slot = cache.slot(hash);
    if slot.0 != hash {
        let features = features::of(after, counts);
        *slot = (hash, network.estimate::<P>(&features) + puzzle.optimism * baseline(&features));
    }
    Outlook { estimate: slot.1, bound, is_over: false, family }
}

#[inline(always)]
fn simple_outlook<P: FirstLayer>(puzzle: &BitPuzzle, board: Board<P>) -> Outlook {
    let (rules, everywhere) = (puzzle.settings.rules, P::load(EVERYWHERE));
    let blanks = everywhere.without(board.occupied());
    let mut colors = [Census::default(); Symbol::COUNT];
    let colors = &mut colors[..puzzle.settings.colors];
    for (index, census) in colors.iter_mut().enumerate() {
        let color = board.color(index);
        *census = Census::of(color.count(), color.without(neighbors(rules, color, blanks)).count());
        if rules == Rules::Linked {
            // Nothing moves, so a piece needs an equal in its own row or column.
            census.doomed = color.without(in_sight(color, everywhere)).count();
        }
    }
    heuristic::outlook(puzzle.settings, colors)
}
