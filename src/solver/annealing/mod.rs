//! Simulated annealing, for linked rules.
//!
//! Nothing moves there, so a small change to a game leaves most of it as it was. That suits a
//! search that keeps changing one whole game, and keeps the changes that do little or no harm.

mod replay;

use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::puzzle::{Line, Move};
use super::stopwatch::Stopwatch;
use super::{Progress, Resources, threads};
use crate::base::random::Random;
use crate::games::same::{SameGame, Symbol};
use replay::Replay;

/// Each thread starts with this many competing games, and drops the worse half after each round.
const RIVALS: usize = 8;
const ROUNDS: u32 = RIVALS.ilog2() + 1;
/// The rivals take turns at saving each of this many colors, from the commonest on.
const SAVED_COLORS: usize = 3;
/// The starting temperature, as a fraction of the points that one more piece adds to the largest
/// group.
const FIRST_TEMPERATURE: f64 = 0.08;
/// How many pieces a trial may move to or from among the saved ones.
const MOST_FREE_MOVES: usize = 9;
const TRIALS_PER_TURN: usize = 16;

/// A game, as the order in which its pieces are released.
struct Rival {
    order: Vec<Move>,
    /// How many pieces at the end of the order were of the saved color at first.
    saved: usize,
    points: i32,
}

struct Annealer {
    replay: Replay,
    random: Random,
    best: Line,
}

/// The best line that any thread finds in the time. No line can score more than `bound`.
pub fn search(game: &SameGame, bound: i32, time: Duration, resources: Resources) -> Line {
    let watch = Stopwatch::start(time, resources);
    let done = || watch.done();
    let is_proved = AtomicBool::new(false);
    let go_on = |best: &Line| {
        is_proved.fetch_or(best.points >= bound, Ordering::Relaxed);
        let best_score = game.score() + i64::from(best.points);
        (resources.watcher)(Progress { done: done(), best_score })
            && !is_proved.load(Ordering::Relaxed)
    };
    let seeds: Vec<u64> = (0..threads::count() as u64).collect();
    let lines = threads::map_chunks(&seeds, 1, |(_, seed)| anneal(game, seed[0], &done, &go_on));
    lines.into_iter().max_by_key(|line| line.points).unwrap_or_default()
}

fn anneal(
    game: &SameGame,
    seed: u64,
    done: &dyn Fn() -> f64,
    go_on: &dyn Fn(&Line) -> bool,
) -> Line {
    let colors = pieces_by_color(game);
    let (scoring, most) = (game.settings().scoring, colors[0].len());
    let worth_of_a_piece = (scoring.points(most + 1) - scoring.points(most)) as f64;
    let mut annealer = Annealer {
        replay: Replay::new(game),
        random: Random::seeded(seed),
        best: Line { moves: Vec::new(), points: -1 },
    };
    let mut rivals: Vec<Rival> =
        (0..RIVALS).map(|number| annealer.rival(&colors, number % SAVED_COLORS)).collect();
    for round in 1..=ROUNDS {
        while done() < f64::from(round) / f64::from(ROUNDS) && go_on(&annealer.best) {
            let temperature = FIRST_TEMPERATURE * worth_of_a_piece * (1.0 - done());
            for rival in &mut rivals {
                annealer.take_turn(rival, temperature);
            }
        }
        rivals.sort_by_key(|rival| Reverse(rival.points));
        rivals.truncate(rivals.len().div_ceil(2));
    }
    annealer.best
}

/// The commonest color comes first.
fn pieces_by_color(game: &SameGame) -> [Vec<Move>; Symbol::COUNT] {
    let mut colors: [Vec<Move>; Symbol::COUNT] = Default::default();
    for cell in game.shape().cells() {
        if let Some(symbol) = game.symbol(cell) {
            colors[symbol.index()].push(game.shape().index(cell) as Move);
        }
    }
    colors.sort_by_key(|pieces| Reverse(pieces.len()));
    colors
}

impl Annealer {
    /// A random game that saves one color for last.
    fn rival(&mut self, colors: &[Vec<Move>], saved: usize) -> Rival {
        let mut order = [colors[..saved].concat(), colors[saved + 1..].concat()].concat();
        self.random.shuffle(&mut order);
        order.extend(&colors[saved]);
        Rival { points: self.judge(&order), order, saved: colors[saved].len() }
    }

    fn take_turn(&mut self, rival: &mut Rival, temperature: f64) {
        let mut trial = rival.order.clone();
        let pieces = trial.len();
        for _ in 0..TRIALS_PER_TURN {
            // Moving one piece seldom changes the game. Moving a saved one often ruins it.
            for _ in 0..self.random.below(pieces.isqrt() + 1) {
                self.move_a_piece(&mut trial[..pieces - rival.saved]);
            }
            for _ in 0..self.random.below(MOST_FREE_MOVES + 1) {
                self.move_a_piece(&mut trial);
            }
            let points = self.judge(&trial);
            // The more points a change loses, the less likely it is to be accepted.
            let luck = self.random.fraction();
            if f64::from(rival.points - points) <= -temperature * luck.ln() {
                rival.order.copy_from_slice(&trial);
                rival.points = points;
            } else {
                trial.copy_from_slice(&rival.order);
            }
        }
    }

    fn move_a_piece(&mut self, order: &mut [Move]) {
        if order.is_empty() {
            return;
        }
        let (from, to) = (self.random.below(order.len()), self.random.below(order.len()));
        if from < to {
            order[from..=to].rotate_left(1);
        } else {
            order[to..=from].rotate_right(1);
        }
    }

    /// The points of an order. The best game of all is kept.
    fn judge(&mut self, order: &[Move]) -> i32 {
        let line = self.replay.play(order);
        if line.points > self.best.points {
            self.best = line.clone();
        }
        line.points
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::games::same::{Grid, Rules, Scoring, Settings, Shape};

    /// Counts each look at the clock as one tick, so that the result repeats.
    fn points_after(ticks: u32, game: &SameGame) -> i32 {
        let now = Cell::new(0);
        let done = || f64::from(now.replace(now.get() + 1)) / f64::from(ticks);
        anneal(game, 0, &done, &|_| true).points
    }

    #[test]
    fn annealing_far_improves_on_the_random_games_that_it_starts_from() {
        let settings = Settings { colors: 5, rules: Rules::Linked, scoring: Scoring::Square2 };
        let grid = Grid::dealt(Shape { rows: 15, cols: 15 }, 5, &mut Random::seeded(1));
        let game = SameGame::new(grid, settings);
        let (at_first, later) = (points_after(0, &game), points_after(200, &game));
        assert!(at_first > 0 && later > 2 * at_first, "{at_first} and then {later}");
    }
}
