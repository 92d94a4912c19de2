//! Plays dealt boards, and turns the positions on the way into lessons.
//!
//! This is temporal-difference learning. A beam plays a board, and each position on the way is
//! taught the value of its best move: the points, plus what the next position is worth.

use rustc_hash::FxHashMap;

use crate::games::same::{Grid, Rules, SameGame, Scoring, Settings, Shape};
use crate::random::Random;
use crate::solver::bits::board::{Board, Stored};
use crate::solver::bits::features::{self, Features};
use crate::solver::bits::network::{Goal, Network, POINTS_PER_UNIT, baseline};
use crate::solver::bits::plane::Portable;
use crate::solver::bits::{BitPuzzle, Cache};
use crate::solver::gains::{ENDGAME, Gains};
use crate::solver::puzzle::{Child, Gain, Puzzle, table_size};

const WIDTH: usize = 96;
/// Of the moves whose gain is remembered, this many of the best are made.
const KNOWN_MOVES: usize = 3;
/// Where the beam went on, this share of what it found there replaces the network's guess.
const HINDSIGHT: f32 = 0.5;
/// A wide search finds the lucky lines, so guessing too low is the worse fault, by nine to one.
const BLAME_IF_LOW: f32 = 0.9;

type Step = Child<Stored>;

/// A position, and what it turned out to be worth.
pub struct Lesson {
    pub position: Stored,
    pub colors: usize,
    pub leaders: [usize; 2],
    pub features: Features,
    pub goal: Goal,
    pub surplus: f32,
}

/// How much an answer that was too high by `error` counts against the network.
pub fn blame_for(error: f32) -> f32 {
    error.clamp(-1.0, 1.0) * if error < 0.0 { BLAME_IF_LOW } else { 1.0 - BLAME_IF_LOW }
}

pub fn play(seed: u64, network: &Network) -> Vec<Lesson> {
    let mut random = Random::seeded(seed);
    let game = practice_board(&mut random);
    let puzzle = BitPuzzle::new(&game).expect("a practice board fits");
    let puzzle = BitPuzzle { network: Some(network), optimism: [0.0; 2], ..puzzle };
    let (colors, goal) = (game.settings().colors, puzzle.goal);

    let mut lessons = Vec::new();
    let mut values: FxHashMap<u64, f32> = FxHashMap::default();
    for (parent, best) in best_moves(&puzzle).into_iter().rev() {
        let surprise = values.get(&best.hash).map_or(0.0, |value| value - best.outlook.estimate);
        let value = worth(&best) + HINDSIGHT * surprise;
        values.insert(parent.hash, value);
        // Neighbors in a beam teach much the same, and playing is quicker than studying.
        if random.below(2) == 0 {
            let board = Board::<Portable>::load(&parent.position);
            let (features, leaders) = features::of(board, &board.piece_counts(colors)[..colors]);
            let surplus = (value - baseline(&features)) / POINTS_PER_UNIT;
            let position = parent.position;
            lessons.push(Lesson { position, colors, leaders, features, goal, surplus });
        }
    }
    lessons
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

fn worth(step: &Step) -> f32 {
    step.points as f32 + step.outlook.estimate
}

/// Each position that a plain beam, move by move, expands, with its best move.
fn best_moves(puzzle: &BitPuzzle) -> Vec<(Step, Step)> {
    let slots = table_size(puzzle.shape.area(), WIDTH);
    let (mut cache, mut gains) = (puzzle.cache(slots), Gains::new(slots));
    let mut visited = Vec::new();
    // Each with the points before its last move.
    let mut beam = vec![(0, puzzle.start())];
    while !beam.is_empty() {
        let mut next = Vec::new();
        for (earlier, parent) in beam {
            let steps = likely_steps(puzzle, &parent, &mut gains, &mut cache);
            let points = earlier + parent.points;
            let best = steps.iter().max_by(|one, other| worth(one).total_cmp(&worth(other)));
            visited.extend(best.map(|best| (parent, best.clone())));
            let going_on = steps.into_iter().filter(|step| !step.outlook.is_over);
            next.extend(going_on.map(|step| (points, step)));
        }
        let promise = |index: usize| next[index].0 as f32 + worth(&next[index].1);
        let mut order: Vec<usize> = (0..next.len()).collect();
        order.sort_unstable_by(|&one, &other| promise(other).total_cmp(&promise(one)));
        order.dedup_by_key(|index| next[*index].1.hash);
        beam = order.into_iter().take(WIDTH).map(|index| next[index].clone()).collect();
    }
    visited
}

/// Makes the moves that are new, and the best of those that are not.
fn likely_steps(
    puzzle: &BitPuzzle,
    parent: &Step,
    gains: &mut Gains,
    cache: &mut Cache,
) -> Vec<Step> {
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

    let mut steps = Vec::new();
    for choice in chosen {
        let step = puzzle.play(&parent.position, choice.touched, cache);
        gains.record(choice.gain, worth(&step) - parent.outlook.estimate, parent.left);
        steps.push(step);
    }
    steps
}
