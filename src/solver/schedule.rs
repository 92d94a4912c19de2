//! Spends the effort that a search is given on passes of growing strength.

use std::cell::Cell;
use std::time::Duration;

use super::beam::{self, Beam, Work};
use super::playout::playout;
use super::puzzle::{Line, Puzzle};
use super::{Effort, Progress, Resources, Solution, SolveError};
use crate::games::same::SameGame;

/// The share of the time that is planned for. The rest is for freeing memory and answering.
const PLANNED_SHARE: f64 = 0.97;
/// Each trial pass is this much wider than the one before.
const GROWTH: usize = 8;
/// Trial passes end when the next would take more than this share of the time left.
const TRIAL_SHARE: f64 = 0.02;

/// A pass is widest with this share of the pieces left. The others say how steep it is either side.
const WIDEST_AT: f64 = 0.45;
const WIDENING: f64 = 1.5;
const NARROWING: f64 = 1.0;
/// A node takes as long as this many of the moves that it finds, most of which are never made.
const COST_OF_A_NODE: f64 = 25.0;

struct Search<'a, Z: Puzzle> {
    puzzle: &'a Z,
    resources: Resources<'a>,
    start: Duration,
    time: Option<Duration>,
    /// If the effort is counted, this stands in for the clock.
    work: Option<Cell<Duration>>,
    best: Line,
    is_proved: bool,
    /// The moves that a node had in the last pass, by the pieces that it had left.
    branching: Vec<f64>,
    /// The seconds that recent layers took, and their cost in moves. Earlier layers count less and
    /// less.
    recent_seconds: f64,
    recent_cost: f64,
}

/// Solves `game`, of which `puzzle` is the compact form, by beam search alone.
pub fn by_beam(
    puzzle: &impl Puzzle,
    game: &SameGame,
    effort: Effort,
    resources: Resources,
) -> Result<Solution, SolveError> {
    let with_score_so_far = |progress: Progress| {
        (resources.watcher)(Progress { best_score: game.score() + progress.best_score, ..progress })
    };
    let (line, is_optimal) =
        search(puzzle, effort, Resources { watcher: &with_score_so_far, ..resources })?;
    Ok(Solution::of(&line, game, is_optimal))
}

/// The best line that the effort finds, and whether it is proved optimal.
fn search<Z: Puzzle>(
    puzzle: &Z,
    effort: Effort,
    resources: Resources,
) -> Result<(Line, bool), SolveError> {
    let widest = beam::widest(puzzle, resources.bytes);
    let time = match effort {
        Effort::Width(width) if width > widest => {
            return Err(SolveError::TooWide(widest));
        }
        Effort::Width(_) => None,
        Effort::Time(time) | Effort::Work(time) => Some(time.mul_f64(PLANNED_SHARE)),
    };
    let mut search = Search::new(puzzle, time, resources);
    search.work = matches!(effort, Effort::Work(_)).then(Cell::default);
    match effort {
        Effort::Width(width) => _ = search.pass(0, |_, _| width),
        Effort::Time(_) | Effort::Work(_) => _ = search.fill_the_time(widest),
    }
    Ok((search.best, search.is_proved))
}

impl<'a, Z: Puzzle> Search<'a, Z> {
    fn new(puzzle: &'a Z, time: Option<Duration>, resources: Resources<'a>) -> Self {
        let start = (resources.clock)();
        let branching = vec![0.0; usize::from(puzzle.start().left) + 1];
        // However little time there is, there has to be an answer.
        let best = playout(puzzle, 1, &|_| true).unwrap_or_default();
        let is_proved = best.points >= puzzle.start().outlook.bound;
        Search {
            puzzle,
            resources,
            start,
            time,
            work: None,
            best,
            is_proved,
            branching,
            recent_seconds: 0.0,
            recent_cost: 0.0,
        }
    }

    /// Each step gives `None` once the search has to end.
    fn fill_the_time(&mut self, widest: usize) -> Option<()> {
        // On a large board even the narrowest pass may not fit, so playouts come first.
        let mut most = 4;
        while most < self.branching.len() / 2 {
            self.playout(most)?;
            most *= 4;
        }
        let mut width = 1;
        loop {
            let began = self.elapsed();
            self.pass(0, |_, _| width)?;
            width *= GROWTH;
            if width > widest
                || (self.elapsed() - began).as_secs_f64() * GROWTH as f64
                    > TRIAL_SHARE * self.seconds_left()
            {
                break;
            }
        }
        // One wide pass finds more than many narrow ones. More follow only if time is left over.
        (0..).try_for_each(|salt| {
            self.pass(salt, |search, left| search.affordable_width(left).min(widest))
        })
    }

    fn playout(&mut self, most: usize) -> Option<()> {
        let go_on = |children| {
            self.count_work(children);
            !self.is_proved && self.may_go_on(&self.best, 0.0)
        };
        let line = playout(self.puzzle, most, &go_on)?;
        if line.points > self.best.points {
            self.is_proved = line.points >= self.puzzle.start().outlook.bound;
            self.best = line;
        }
        Some(())
    }

    /// Runs a pass, asking `width_at` for the width of each layer.
    fn pass(&mut self, salt: u64, width_at: impl Fn(&Self, usize) -> usize) -> Option<()> {
        let bound = self.puzzle.start().outlook.bound;
        let mut beam = Beam::new(self.puzzle, width_at(self, self.branching.len() - 1), salt);
        while !self.is_proved
            && let Some(left) = beam.next_layer()
        {
            let (mut best, began) = (self.best.clone(), self.elapsed());
            let done = 1.0 - left as f64 / self.branching.len() as f64;
            let work =
                beam.advance(width_at(self, left), &mut best, &|best| self.may_go_on(best, done));
            self.is_proved = best.points >= bound || beam.is_exhaustive();
            self.best = best;
            let Work { expanded, found, made } = work?;
            self.count_work(expanded + made);
            if expanded > 0 {
                self.branching[left] = found as f64 / expanded as f64;
                let cost = found as f64 + COST_OF_A_NODE * expanded as f64;
                self.recent_cost = 0.9 * self.recent_cost + cost;
                self.recent_seconds =
                    0.9 * self.recent_seconds + (self.elapsed() - began).as_secs_f64();
            }
        }
        (!self.is_proved && self.may_go_on(&self.best, 1.0)).then_some(())
    }

    /// The width at which the layers from `left` down would just fill the time that remains.
    fn affordable_width(&self, left: usize) -> usize {
        // The last layers are cheap, and the margin lets the pass end even if the machine slows down.
        const MARGIN: f64 = 0.97;
        const LEAST_SECONDS_PER_COST: f64 = 1e-8;
        let emphasis = |left: usize| emphasis(left as f64 / self.branching.len() as f64);
        let cost_at = |left: usize| emphasis(left) * (COST_OF_A_NODE + self.branching[left]);
        let cost: f64 = (0..=left).map(cost_at).sum();
        // A browser's clock is coarse, and may not have moved at all.
        let seconds_per_cost = (self.recent_seconds / self.recent_cost).max(LEAST_SECONDS_PER_COST);
        let affordable = MARGIN * self.seconds_left() / seconds_per_cost;
        ((emphasis(left) * affordable / cost) as usize).max(1)
    }

    fn elapsed(&self) -> Duration {
        self.work.as_ref().map_or_else(|| (self.resources.clock)() - self.start, Cell::get)
    }

    /// Finding the moves takes about as long as making one more of them.
    fn count_work(&self, children: usize) {
        if let Some(work) = &self.work {
            work.set(work.get() + self.puzzle.time_per_child() * (children as u32 + 1));
        }
    }

    fn seconds_left(&self) -> f64 {
        self.time.map_or(f64::INFINITY, |time| time.saturating_sub(self.elapsed()).as_secs_f64())
    }

    fn may_go_on(&self, best: &Line, share_of_pass: f64) -> bool {
        let done = self
            .time
            .map_or(share_of_pass, |time| self.elapsed().as_secs_f64() / time.as_secs_f64());
        (self.resources.watcher)(Progress { done, best_score: best.points.into() })
            && self.seconds_left() > 0.0
    }
}

/// How wide a layer should be, from 0 to 1, with this share of the pieces left. Early in a game the
/// estimates tell little, and late in it little is left to decide. Tuned on dealt boards.
fn emphasis(share_left: f64) -> f64 {
    let steepness = if share_left > WIDEST_AT { WIDENING } else { NARROWING };
    (-steepness * (share_left - WIDEST_AT).abs()).exp()
}
