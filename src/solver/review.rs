//! Finds the moves of a game at which the best reachable score fell.

use super::{Effort, Progress, Resources, Solution, SolveError, solve};
use crate::games::same::{Cell, SameGame};

pub struct Review {
    pub losses: Vec<Loss>,
    pub steps: usize,
    /// The best final score from the start, and from where the game stands.
    pub at_start: Best,
    pub now: Best,
}

#[derive(Clone, Copy)]
pub struct Best {
    pub score: i64,
    pub is_proved: bool,
    first_move: Option<Cell>,
}

pub struct Loss {
    /// The first step is 1.
    pub step: usize,
    pub played: Cell,
    pub better: Cell,
    /// The best reachable score, before and after the step.
    pub before: i64,
    pub after: i64,
    pub is_proved: bool,
}

/// Searches each position that `touches` pass through. `None` if the watcher has ended it.
pub fn review(
    mut game: SameGame,
    touches: &[Cell],
    effort: Effort,
    resources: Resources,
) -> Result<Option<Review>, SolveError> {
    let mut bests: Vec<Best> = Vec::new();
    // The best line of the position before, if the player has followed it.
    let mut inherited: Option<Solution> = None;
    for step in 0..=touches.len() {
        let overall = |progress: Progress| {
            let done = (step as f64 + progress.done.min(1.0)) / (touches.len() + 1) as f64;
            (resources.watcher)(Progress { done, ..progress })
        };
        let mut best = match inherited.take() {
            Some(line) if line.is_optimal => line,
            line => {
                let found =
                    solve(&game, effort, None, Resources { watcher: &overall, ..resources })?;
                line.filter(|line| line.score > found.score).unwrap_or(found)
            }
        };
        if !overall(Progress { done: 1.0, best_score: best.score }) {
            return Ok(None);
        }
        let first_move = best.moves.first().copied();
        bests.push(Best { score: best.score, is_proved: best.is_optimal, first_move });
        if let Some(&played) = touches.get(step) {
            if first_move.is_some_and(|first| game.group(played).0.contains(&first)) {
                best.moves.remove(0);
                inherited = Some(best);
            }
            game.play(played);
        }
    }
    // A score that is reachable after a move was reachable before it too, by making that move.
    for step in (0..touches.len()).rev() {
        bests[step].score = bests[step].score.max(bests[step + 1].score);
    }
    // If the best score before a move is proved, and is still reachable after it, then it is proved
    // there too.
    for step in 0..touches.len() {
        bests[step + 1].is_proved |=
            bests[step].is_proved && bests[step].score == bests[step + 1].score;
    }
    let losses = (0..touches.len())
        .filter_map(|step| loss(step + 1, touches[step], bests[step], bests[step + 1]));
    let (at_start, now) = (bests[0], bests[touches.len()]);
    Ok(Some(Review { losses: losses.collect(), steps: touches.len(), at_start, now }))
}

fn loss(step: usize, played: Cell, before: Best, after: Best) -> Option<Loss> {
    let better = before.first_move.filter(|_| before.score > after.score)?;
    let is_proved = before.is_proved && after.is_proved;
    Some(Loss { step, played, better, before: before.score, after: after.score, is_proved })
}
