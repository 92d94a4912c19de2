//! Fits the network by self-play on dealt boards, and rewrites its weights file.
//!
//! ```text
//! cargo test --profile fitting --lib fit_standard -- --ignored --nocapture
//! ```
//!
//! This is temporal-difference learning. A narrow beam plays a board, and each position on the
//! way is taught the value of its best move: the points, plus what the next position is worth.

use std::collections::HashMap;

use rayon::prelude::*;

use super::BitPuzzle;
use super::board::{Board, Stored};
use super::features;
use super::network::{Dense, INPUT_SCALE, Network, POINTS_PER_UNIT, Weights, baseline, rectified};
use super::plane::Portable;
use crate::games::same::{Grid, Rules, SameGame, Scoring, Settings, Shape};
use crate::random::Random;
use crate::solver::puzzle::{Child, OutlookCache, Puzzle};
use crate::solver::{Effort, Means, schedule};

const GAMES_PER_ROUND: u64 = 32;
const ROUNDS: u64 = 5000;
const BEAM_WIDTH: usize = 4;
const FIRST_LEARNING_RATE: f32 = 0.0015;
/// How much of what the beam found further on goes into a position's lesson.
const HINDSIGHT: f32 = 0.7;
/// A wide search finds the lucky lines, so a pleasant surprise weighs this much, and a bad one the rest.
const SURPRISE_WEIGHT: f32 = 0.95;
const REMEMBERED: usize = 60_000;
const BATCH: usize = 256;
const BATCHES_PER_ROUND: usize = 40;

#[derive(Clone)]
struct Sample {
    features: [f32; features::COUNT],
    surplus: f32,
}

#[test]
#[ignore = "takes minutes, and rewrites a source file"]
fn fit_standard() {
    fit(Scoring::Standard);
}

#[test]
#[ignore = "takes minutes, and rewrites a source file"]
fn fit_square2() {
    fit(Scoring::Square2);
}

fn fit(scoring: Scoring) {
    let mut random = Random::seeded(1);
    let mut learner = Learner::new(&mut random);
    let mut samples: Vec<Sample> = Vec::new();
    for round in 0..ROUNDS {
        let network = Network::new(learner.network.clone());
        let seeds = round * GAMES_PER_ROUND..(round + 1) * GAMES_PER_ROUND;
        let games: Vec<Vec<Sample>> = seeds
            .into_par_iter()
            .map(|seed| self_play(&practice_board(seed, scoring), &network))
            .collect();
        for sample in games.into_iter().flatten() {
            match samples.len() {
                REMEMBERED => samples[random.below(REMEMBERED)] = sample,
                _ => samples.push(sample),
            }
        }
        let rate = FIRST_LEARNING_RATE * (1.0 - round as f32 / ROUNDS as f32) + 0.00002;
        for _ in 0..BATCHES_PER_ROUND {
            let batch: Vec<&Sample> =
                (0..BATCH).map(|_| &samples[random.below(samples.len())]).collect();
            learner.learn(&batch, rate);
        }
        if (round + 1) % (ROUNDS / 10) == 0 {
            println!(
                "round {}: {} points a board",
                round + 1,
                exam(&Network::new(learner.network.clone()), scoring)
            );
        }
    }
    let numbers: Vec<String> =
        learner.network.parameters().map(|parameter| format!("{parameter:.6}")).collect();
    let lines: String = numbers.chunks(8).map(|line| line.join(" ") + "\n").collect();
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/solver/bits/weights");
    std::fs::write(format!("{folder}/{}.txt", scoring.name()), lines).unwrap();
}

/// Mostly the standard size, and otherwise any. Negative seeds keep these apart from the benchmark's boards.
fn practice_board(number: u64, scoring: Scoring) -> SameGame {
    let mut random = Random::seeded(!number);
    if !number.is_multiple_of(4) {
        return dealt(Shape { rows: 15, cols: 15 }, 5, scoring, &mut random);
    }
    let shape = Shape { rows: 4 + random.below(13), cols: 4 + random.below(13) };
    dealt(shape, random.pick(&[3, 3, 4, 4, 4, 5, 6, 8]), scoring, &mut random)
}

fn dealt(shape: Shape, colors: usize, scoring: Scoring, random: &mut Random) -> SameGame {
    SameGame::new(
        Grid::dealt(shape, colors, random),
        Settings { colors, rules: Rules::Classic, scoring },
    )
}

fn judged_by<'a>(network: &'a Network, game: &SameGame) -> BitPuzzle<'a> {
    BitPuzzle { network: Some(network), ..BitPuzzle::new(game).unwrap() }
}

/// The real search's mean score on boards that are not practiced on.
fn exam(network: &Network, scoring: Scoring) -> i32 {
    const BOARDS: i32 = 100;
    let score = |seed: i32| {
        let game = dealt(
            Shape { rows: 15, cols: 15 },
            5,
            scoring,
            &mut Random::seeded(1_000_000 + seed as u64),
        );
        schedule::search(&judged_by(network, &game), Effort::Width(50), Means::UNWATCHED)
            .unwrap()
            .0
            .points
    };
    (0..BOARDS).into_par_iter().map(score).sum::<i32>() / BOARDS
}

/// Plays a board with a beam, and says what each position on the way turned out to be worth.
fn self_play(game: &SameGame, network: &Network) -> Vec<Sample> {
    let puzzle = BitPuzzle { optimism: 0.0, ..judged_by(network, game) };
    let mut cache = OutlookCache::new();
    let worth = |child: &Child<Stored>| child.points as f32 + child.outlook.estimate;
    // Each position that was expanded, with its best move.
    let mut visited: Vec<(Child<Stored>, Child<Stored>)> = Vec::new();
    let mut beam = vec![(0, puzzle.start())];
    while !beam.is_empty() {
        let mut next = Vec::new();
        for (points, parent) in beam {
            let mut children = Vec::new();
            puzzle.expand(&parent.position, usize::MAX, &mut cache, &mut children);
            visited.extend(
                children
                    .iter()
                    .max_by(|one, other| worth(one).total_cmp(&worth(other)))
                    .map(|best| (parent, best.clone())),
            );
            next.extend(
                children
                    .into_iter()
                    .filter(|child| !child.outlook.is_over)
                    .map(|child| (points + child.points, child)),
            );
        }
        let promise =
            |(points, child): &(i32, Child<Stored>)| *points as f32 + child.outlook.estimate;
        let mut order: Vec<usize> = (0..next.len()).collect();
        order
            .sort_unstable_by(|&one, &other| promise(&next[other]).total_cmp(&promise(&next[one])));
        order.dedup_by_key(|index| next[*index].1.hash);
        beam = order.into_iter().take(BEAM_WIDTH).map(|index| next[index].clone()).collect();
    }

    let mut values: HashMap<u64, f32> = HashMap::new();
    let lesson = |(parent, best): (Child<Stored>, Child<Stored>)| {
        // Where the beam went on, what it found there is mixed into the guess.
        let found = values.get(&best.hash).map_or(0.0, |value| value - best.outlook.estimate);
        let value = worth(&best) + HINDSIGHT * found;
        values.insert(parent.hash, value);
        let (board, colors) = (Board::<Portable>::load(&parent.position), game.settings().colors);
        let features = features::of(board, &super::moves::piece_counts(board, colors)[..colors]);
        Sample {
            features: features.map(|count| f32::from(count) * INPUT_SCALE),
            surplus: (value - baseline(&features)) / POINTS_PER_UNIT,
        }
    };
    visited.into_iter().rev().map(lesson).collect()
}

/// Gradient descent by the Adam method.
struct Learner {
    network: Weights,
    /// Running means of each parameter's gradient, and of its square.
    moments: Vec<(f32, f32)>,
}

impl Learner {
    fn new(random: &mut Random) -> Self {
        let mut network = Weights::ZERO;
        network
            .parameters()
            .for_each(|parameter| *parameter = random.between(-1000, 1000) as f32 / 5000.0);
        Learner { moments: vec![(0.0, 1e-3); network.parameters().count()], network }
    }

    fn learn(&mut self, batch: &[&Sample], rate: f32) {
        let (one, other) = batch.split_at(batch.len() / 2);
        let (mut one, mut other) = rayon::join(|| self.gradient(one), || self.gradient(other));
        let slopes = one
            .parameters()
            .zip(other.parameters())
            .map(|(one, other)| (*one + *other) / batch.len() as f32);
        for ((parameter, slope), (mean, square)) in
            self.network.parameters().zip(slopes).zip(&mut self.moments)
        {
            // The tiny terms keep the means from sinking into subnormal numbers, which are slow.
            *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
            *square = 0.995 * *square + 0.005 * slope * slope + 1e-16;
            *parameter -= rate * *mean / square.sqrt();
        }
    }

    fn gradient(&self, batch: &[&Sample]) -> Weights {
        let (network, mut gradient) = (&self.network, Weights::ZERO);
        for sample in batch {
            let first = rectified(network.first.apply(&sample.features));
            let second = rectified(network.second.apply(&first));
            let error = (network.last.apply(&second)[0] - sample.surplus).clamp(-1.0, 1.0);
            let blame = [error * if error < 0.0 { SURPRISE_WEIGHT } else { 1.0 - SURPRISE_WEIGHT }];
            add_slopes(&mut gradient.last, &second, &blame);
            let blame = pass_back(&network.last, &second, &blame);
            add_slopes(&mut gradient.second, &first, &blame);
            add_slopes(
                &mut gradient.first,
                &sample.features,
                &pass_back(&network.second, &first, &blame),
            );
        }
        gradient
    }
}

fn add_slopes<const IN: usize, const OUT: usize>(
    gradient: &mut Dense<IN, OUT>,
    inputs: &[f32; IN],
    blame: &[f32; OUT],
) {
    let rows = gradient.weights.iter_mut().zip(inputs).chain([(&mut gradient.biases, &1.0)]);
    for (slopes, input) in rows {
        slopes.iter_mut().zip(blame).for_each(|(slope, blame)| *slope += input * blame);
    }
}

/// Shares the blame for a layer's outputs among those of its inputs that were active.
fn pass_back<const IN: usize, const OUT: usize>(
    layer: &Dense<IN, OUT>,
    inputs: &[f32; IN],
    blame: &[f32; OUT],
) -> [f32; IN] {
    let share = |input: usize| {
        layer.weights[input].iter().zip(blame).map(|(weight, blame)| weight * blame).sum()
    };
    std::array::from_fn(|input| if inputs[input] > 0.0 { share(input) } else { 0.0 })
}
