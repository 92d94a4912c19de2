//! Chooses how to store the board, and which kind of search to run.

use super::bits::BitPuzzle;
use super::plain::PlainPuzzle;
use super::puzzle::Puzzle;
use super::schedule::by_beam;
use super::{Effort, Resources, Solution, SolveError, race, rounds, threads};
use crate::games::same::{Rules, SameGame};

/// Finds the best way on from here. Without a count of `threads`, it uses every core.
pub fn solve(
    game: &SameGame,
    effort: Effort,
    threads: Option<usize>,
    resources: Resources,
) -> Result<Solution, SolveError> {
    let search = || match (BitPuzzle::new(game), effort) {
        (Some(puzzle), Effort::Time(time)) if rounds::are_worthwhile(&puzzle, time) => {
            rounds::solve(game, &puzzle, time, resources)
        }
        (Some(puzzle), _) => solve_puzzle(&puzzle, game, effort, resources),
        (None, _) => solve_puzzle(&PlainPuzzle::new(game), game, effort, resources),
    };
    threads::run_on(threads, search).map_err(SolveError::Threads)?
}

fn solve_puzzle(
    puzzle: &impl Puzzle,
    game: &SameGame,
    effort: Effort,
    resources: Resources,
) -> Result<Solution, SolveError> {
    match (game.settings().rules, effort) {
        (Rules::Linked, Effort::Time(time)) => race::solve(puzzle, game, time, resources),
        _ => by_beam(puzzle, game, effort, resources),
    }
}
