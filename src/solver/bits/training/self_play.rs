//! Plays dealt boards, and turns the positions on the way into samples.
//!
//! This is temporal-difference learning. A beam plays a board. The target for each position on the
//! way is the value of its best move: the points, plus what the next position is worth.

use rustc_hash::FxHashMap;

use crate::base::random::Random;
use crate::games::same::{Grid, Rules, SameGame, Scoring, Settings, Shape};
use crate::solver::bits::BitPuzzle;
use crate::solver::bits::bitboard::{Bitboard, Stored};
use crate::solver::bits::features::{self, Features};
use crate::solver::bits::network::{Goal, Network, POINTS_PER_UNIT, baseline};
use crate::solver::bits::plane::Portable;
use crate::solver::bits::setup::Cache;
use crate::solver::gains::{ENDGAME, Gains};
use crate::solver::puzzle::{Child, Gain, Puzzle, table_size};

const WIDTH: usize = 96;
/// Among the moves whose gain is known from other positions, only this many of the best are made.
const KNOWN_MOVES: usize = 3;
/// If the beam also expanded the next position, its result there has this weight against the
/// network's estimate.
const HINDSIGHT: f32 = 0.5;
/// An estimate that is too low counts nine times as much as one that is too high, because a wide
/// search finds even the unlikely good games.
const WEIGHT_IF_LOW: f32 = 0.9;

type Successor = Child<Stored>;

/// A position, and what it turned out to be worth.
pub struct Sample {
    pub position: Stored,
    pub colors: usize,
    pub leaders: [usize; 2],
    pub features: Features,
    pub goal: Goal,
    pub surplus: f32,
}

/// The gradient of the loss, for an estimate that was too high by `error`.
pub fn loss_gradient(error: f32) -> f32 {
    error.clamp(-1.0, 1.0) * if error < 0.0 { WEIGHT_IF_LOW } else { 1.0 - WEIGHT_IF_LOW }
}

pub fn play(seed: u64, network: &Network) -> Vec<Sample> {
    let mut random = Random::seeded(seed);
    let game = practice_board(&mut random);
    let mut puzzle = BitPuzzle::new(&game).expect("a practice board fits");
    puzzle.setup.network = Some(network);
    puzzle.setup.optimism = [0.0; 2];
    let (colors, goal) = (game.settings().colors, puzzle.setup.goal);

    let mut samples = Vec::new();
    let mut values: FxHashMap<u64, f32> = FxHashMap::default();
    for (parent, best) in best_moves(&puzzle).into_iter().rev() {
        let surprise = values.get(&best.hash).map_or(0.0, |value| value - best.outlook.estimate);
        let value = worth(&best) + HINDSIGHT * surprise;
        values.insert(parent.hash, value);
        // Half of the positions are skipped, since they are much alike and playing is quicker than
        // training.
        if random.below(2) == 0 {
            let board = Bitboard::<Portable>::load(&parent.position);
            let (features, leaders) = features::of(board, &board.piece_counts(colors)[..colors]);
            let surplus = (value - baseline(&features)) / POINTS_PER_UNIT;
            let position = parent.position;
            samples.push(Sample { position, colors, leaders, features, goal, surplus });
        }
    }
    samples
}

/// Mostly the standard size, and otherwise any.
fn practice_board(random: &mut Random) -> SameGame {
    let (shape, colors) = match random.below(6) {
        0 => (
            Shape { rows: 4 + random.below(13), cols: 4 + random.below(13) },
            random.pick(&[2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 6, 6, 7, 9]),
        ),
        _ => (Shape { rows: 15, cols: 15 }, 5),
    };
    let scoring = random.pick(&[Scoring::Standard, Scoring::Standard, Scoring::Square2]);
    let settings = Settings { colors, rules: Rules::Classic, scoring };
    SameGame::new(Grid::dealt(shape, colors, random), settings)
}

fn worth(child: &Successor) -> f32 {
    child.points as f32 + child.outlook.estimate
}

/// Runs a simple beam search, and returns each position that it expanded with its best child.
fn best_moves(puzzle: &BitPuzzle) -> Vec<(Successor, Successor)> {
    let slots = table_size(puzzle.setup.shape.area(), WIDTH);
    let (mut cache, mut gains) = (puzzle.cache(slots), Gains::new(slots));
    let mut visited = Vec::new();
    // Each position is paired with the points that were scored before its last move.
    let mut beam = vec![(0, puzzle.start())];
    while !beam.is_empty() {
        let mut next = Vec::new();
        for (earlier, parent) in beam {
            let children = likely_children(puzzle, &parent, &mut gains, &mut cache);
            let points = earlier + parent.points;
            let best = children.iter().max_by(|one, other| worth(one).total_cmp(&worth(other)));
            visited.extend(best.map(|best| (parent, best.clone())));
            let going_on = children.into_iter().filter(|child| !child.outlook.is_over);
            next.extend(going_on.map(|child| (points, child)));
        }
        let promise = |index: usize| next[index].0 as f32 + worth(&next[index].1);
        let mut order: Vec<usize> = (0..next.len()).collect();
        order.sort_unstable_by(|&one, &other| promise(other).total_cmp(&promise(one)));
        order.dedup_by_key(|index| next[*index].1.hash);
        beam = order.into_iter().take(WIDTH).map(|index| next[index].clone()).collect();
    }
    visited
}

/// Makes every move whose gain is unknown, and the best few of the others.
fn likely_children(
    puzzle: &BitPuzzle,
    parent: &Successor,
    gains: &mut Gains,
    cache: &mut Cache,
) -> Vec<Successor> {
    let mut choices = Vec::new();
    puzzle.choices(&parent.position, cache, &mut choices);
    if choices.iter().any(|choice| choice.gain != Gain::Poor) {
        choices.retain(|choice| choice.gain != Gain::Poor);
    }
    let (mut chosen, mut known) = (Vec::new(), Vec::new());
    for choice in choices {
        match gains.expected(choice.gain, parent.left) {
            Some(gain) if parent.left > ENDGAME => known.push((gain, choice)),
            _ => chosen.push(choice),
        }
    }
    known.sort_unstable_by(|one, other| other.0.total_cmp(&one.0));
    chosen.extend(known.iter().take(KNOWN_MOVES).map(|&(_, choice)| choice));

    let mut children = Vec::new();
    for choice in chosen {
        let child = puzzle.play(&parent.position, choice.touched, cache);
        gains.record(choice.gain, worth(&child) - parent.outlook.estimate, parent.left);
        children.push(child);
    }
    children
}
