//! Searches for the best game of Same, on compact boards of its own.
//!
//! `docs/solver.md` explains the method.

mod annealing;
mod beam;
mod bits;
mod gains;
mod heuristic;
mod layer;
mod plain;
mod playout;
mod puzzle;
mod race;
mod review;
mod rounds;
mod schedule;
mod solvable;
mod stopwatch;
mod threads;

use std::time::Duration;

#[cfg(feature = "training")]
pub use bits::training::Trainer;
pub use review::{Best, Loss, Review, review};
pub use solvable::deal_solvable;

use crate::games::same::{Cell, Rules, SameGame};
use bits::BitPuzzle;
use plain::PlainPuzzle;
use puzzle::{Line, Puzzle};

#[derive(Clone, Copy, Debug)]
pub enum Effort {
    Time(Duration),
    /// About what one core does in that time. It is counted and not timed, so the answer repeats.
    Work(Duration),
    /// Positions kept for each count of pieces left. If memory allows that many, the answer repeats.
    Width(usize),
}

/// A way to play a game to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub moves: Vec<Cell>,
    /// The game's final score, and the pieces that are left then.
    pub score: i64,
    pub left: usize,
    /// Whether it is proved that no way scores more.
    pub is_optimal: bool,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// From 0 to 1.
    pub done: f64,
    pub best_score: i64,
}

/// What a search gets from outside.
#[derive(Clone, Copy)]
pub struct Means<'a> {
    /// The time since some fixed moment.
    pub clock: fn() -> Duration,
    /// The memory that it may hold.
    pub bytes: usize,
    /// Called often. It returns whether to go on.
    pub watcher: &'a (dyn Fn(Progress) -> bool + Sync),
}

#[derive(Debug, thiserror::Error)]
pub enum SolveError {
    #[error(
        "a search is limited to 2 GiB, or the memory that is left, which on this board is a width of {0}"
    )]
    TooWide(usize),
    #[error("cannot start the search's threads: {0}")]
    Threads(String),
}

/// Finds the best way on from here. Without a count of `threads`, it uses every core.
pub fn solve(
    game: &SameGame,
    effort: Effort,
    threads: Option<usize>,
    means: Means,
) -> Result<Solution, SolveError> {
    let search = || match (BitPuzzle::new(game), effort) {
        (Some(puzzle), Effort::Time(time)) if rounds::are_worthwhile(&puzzle, time) => {
            rounds::solve(game, &puzzle, time, means)
        }
        (Some(puzzle), _) => solve_puzzle(&puzzle, game, effort, means),
        (None, _) => solve_puzzle(&PlainPuzzle::new(game), game, effort, means),
    };
    threads::run_on(threads, search).map_err(SolveError::Threads)?
}

fn solve_puzzle(
    puzzle: &impl Puzzle,
    game: &SameGame,
    effort: Effort,
    means: Means,
) -> Result<Solution, SolveError> {
    match (game.settings().rules, effort) {
        (Rules::Linked, Effort::Time(time)) => race::solve(puzzle, game, time, means),
        _ => by_beam(puzzle, game, effort, means),
    }
}

fn by_beam(
    puzzle: &impl Puzzle,
    game: &SameGame,
    effort: Effort,
    means: Means,
) -> Result<Solution, SolveError> {
    let with_score_so_far = |progress: Progress| {
        (means.watcher)(Progress { best_score: game.score() + progress.best_score, ..progress })
    };
    let (line, is_optimal) =
        schedule::search(puzzle, effort, Means { watcher: &with_score_so_far, ..means })?;
    Ok(Solution::of(&line, game, is_optimal))
}

impl Solution {
    fn of(line: &Line, game: &SameGame, is_optimal: bool) -> Solution {
        let moves: Vec<Cell> =
            line.moves.iter().map(|&index| game.shape().cell(index.into())).collect();
        // The real game has the last word on what the moves are worth.
        let mut played = game.clone();
        moves.iter().for_each(|&cell| _ = played.play(cell));
        debug_assert_eq!(played.score(), game.score() + i64::from(line.points));
        Solution { moves, score: played.score(), left: played.left(), is_optimal }
    }

    fn or_better(self, other: Solution) -> Solution {
        if other.score > self.score { other } else { self }
    }
}
