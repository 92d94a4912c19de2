//! What a search may use, and how it reports its progress.

use std::time::Duration;

/// How hard a search tries.
#[derive(Clone, Copy, Debug)]
pub enum Effort {
    Time(Duration),
    /// As much work as one core does in about this time. The work is counted and not timed, so
    /// every run gives the same answer.
    Work(Duration),
    /// How many positions the beam keeps for each number of pieces left. If they fit in memory,
    /// every run gives the same answer.
    Width(usize),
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
pub struct Resources<'a> {
    /// The time since some fixed moment.
    pub clock: fn() -> Duration,
    /// The memory that it may hold.
    pub bytes: usize,
    /// The search calls this often, and stops when it returns `false`.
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
