//! How a long search for the `standard` score is divided.
//!
//! The usual evaluation gives up points to make clearing the board likely. A wide beam often
//! clears it anyway, so with time to spare it pays to go for the largest groups, and then to
//! search the end of that game again with the bonus in mind.

use std::time::Duration;

use super::bits::BitPuzzle;
use super::stopwatch::Stopwatch;
use super::{Effort, Means, Solution, SolveError, by_beam, threads};
use crate::games::same::{Rules, SameGame, Scoring, Settings};

/// The time, summed over the threads, from which this is worthwhile.
const LONG_SEARCH: Duration = Duration::from_secs(10);

const SAFE_SHARE: f64 = 0.06;
const BOLD_SHARE: f64 = 0.72;
/// The percentage of the bold game's moves that is kept, and the share of the time then left.
const REVISIONS: [(usize, f64); 3] = [(50, 0.2), (35, 0.4), (20, 1.0)];

pub fn are_worthwhile(game: &SameGame, time: Duration) -> bool {
    let Settings { rules, scoring, .. } = game.settings();
    let is_long = time.saturating_mul(threads::count() as u32) >= LONG_SEARCH;
    (rules, scoring) == (Rules::Classic, Scoring::Standard) && is_long
}

pub fn solve(
    game: &SameGame,
    puzzle: &BitPuzzle,
    time: Duration,
    means: Means,
) -> Result<Solution, SolveError> {
    let watch = Stopwatch::start(time, means);
    let stage = |puzzle: &BitPuzzle, game: &SameGame, share: f64, best_score: i64| {
        watch.stage(share, best_score, |time, means| {
            by_beam(puzzle, game, Effort::Time(time), means)
        })
    };
    let safe = stage(puzzle, game, SAFE_SHARE, 0)?;
    if safe.is_optimal {
        return Ok(safe);
    }
    let mut bold = stage(&puzzle.blind_to_the_bonus(), game, BOLD_SHARE, safe.score)?;
    if bold.is_optimal {
        return Ok(bold);
    }
    for (percent_kept, share) in REVISIONS {
        let opening = &bold.moves[..bold.moves.len() * percent_kept / 100];
        let mut later = game.clone();
        opening.iter().for_each(|&cell| _ = later.play(cell));
        let Some(puzzle) = BitPuzzle::new(&later) else { break };
        let ending = stage(&puzzle, &later, share, safe.score.max(bold.score))?;
        if ending.score > bold.score {
            bold =
                Solution { moves: [opening, &ending.moves].concat(), is_optimal: false, ..ending };
        }
    }
    Ok(safe.or_better(bold))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::same::{Grid, Shape};
    use crate::random::Random;

    #[test]
    fn a_game_put_together_from_stages_replays() {
        let settings = Settings { colors: 5, rules: Rules::Classic, scoring: Scoring::Standard };
        for seed in 0..5 {
            let mut game = SameGame::new(
                Grid::dealt(Shape { rows: 12, cols: 12 }, 5, &mut Random::seeded(seed)),
                settings,
            );
            let solution = solve(
                &game,
                &BitPuzzle::new(&game).unwrap(),
                Duration::from_millis(20),
                Means::UNWATCHED,
            )
            .unwrap();
            assert!(solution.moves.iter().all(|&cell| game.play(cell).is_some()) && game.is_over());
            assert_eq!(
                (game.score(), game.left(), false),
                (solution.score, solution.left, solution.is_optimal)
            );
        }
    }
}
