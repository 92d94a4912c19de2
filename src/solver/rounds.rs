//! Improves the best game round by round, each time by a beam that stays near to it.
//!
//! Doubling the width of a beam gains little. It pays better to run a narrow beam near a good game:
//! it keeps the groups that the game has gathered, and spends its width on other orders of the
//! moves and on small changes.

use std::time::Duration;

use super::bits::BitPuzzle;
use super::puzzle::Puzzle;
use super::schedule::by_beam;
use super::stopwatch::Stopwatch;
use super::{Effort, Resources, Solution, SolveError, threads};
use crate::base::random::Random;
use crate::games::same::SameGame;

/// The share of the time in which the first game is found.
const FIRST_SHARE: f64 = 0.3;
/// With less time, the beams of the rounds would be too narrow to find anything.
const LEAST_TIME: Duration = Duration::from_millis(250);
/// With fewer pieces one wide beam does as well, and it may prove its answer.
const LEAST_PIECES: u16 = 60;

pub fn are_worthwhile(puzzle: &BitPuzzle, time: Duration) -> bool {
    puzzle.has_network() && time >= LEAST_TIME && puzzle.start().left >= LEAST_PIECES
}

pub fn solve(
    game: &SameGame,
    puzzle: &BitPuzzle,
    time: Duration,
    resources: Resources,
) -> Result<Solution, SolveError> {
    let watch = Stopwatch::start(time, resources);
    let beam = |puzzle: &BitPuzzle, share: f64, best_score: i64| {
        watch.stage(share, best_score, |time, resources| {
            by_beam(puzzle, game, Effort::Time(time), resources)
        })
    };
    let mut best = beam(puzzle, FIRST_SHARE, 0)?;
    let mut random = Random::seeded(1);
    for rounds_left in (1..=rounds_in(time)).rev() {
        if best.is_optimal || watch.is_over(best.score) {
            break;
        }
        let nearby = puzzle.near(&best, &mut random);
        best = beam(&nearby, 1.0 / rounds_left as f64, best.score)?.or_better(best);
    }
    Ok(best)
}

/// More time goes mostly into wider rounds: 7 of them in 2 s on one thread, and 16 in a minute.
fn rounds_in(time: Duration) -> usize {
    let thread_seconds = time.as_secs_f64() * threads::count() as f64;
    (6.0 * thread_seconds.powf(0.25)) as usize
}
