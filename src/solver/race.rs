//! Under linked rules the beam is best on some boards, and annealing on others.
//! So each has a short trial, and the winner gets the rest of the time.

use std::time::Duration;

use super::puzzle::Puzzle;
use super::schedule::by_beam;
use super::stopwatch::Stopwatch;
use super::{Effort, Resources, Solution, SolveError, annealing};
use crate::games::same::SameGame;

const TRIAL_SHARE: f64 = 0.08;

pub fn solve(
    puzzle: &impl Puzzle,
    game: &SameGame,
    time: Duration,
    resources: Resources,
) -> Result<Solution, SolveError> {
    let watch = Stopwatch::start(time, resources);
    let beam = |share, best_score| {
        watch.stage(share, best_score, |time, resources| {
            by_beam(puzzle, game, Effort::Time(time), resources)
        })
    };
    let anneal = |share, best_score| {
        let bound = puzzle.start().outlook.bound;
        let line = watch.stage(share, best_score, |time, resources| {
            annealing::search(game, bound, time, resources)
        });
        Solution::of(&line, game, line.points >= bound)
    };

    let of_beam = beam(TRIAL_SHARE, 0)?;
    if of_beam.is_optimal || watch.is_over(of_beam.score) {
        return Ok(of_beam);
    }
    let annealed = anneal(TRIAL_SHARE, of_beam.score);
    if annealed.is_optimal {
        return Ok(annealed);
    }
    if watch.is_over(annealed.score.max(of_beam.score)) {
        return Ok(of_beam.or_better(annealed));
    }
    // A tie goes to the beam, which may yet prove it.
    Ok(if annealed.score > of_beam.score {
        anneal(1.0, annealed.score).or_better(annealed)
    } else {
        beam(1.0, of_beam.score)?.or_better(of_beam)
    })
}
