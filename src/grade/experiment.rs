//! The work on which a program is timed.

use super::line::Line;

/// The same work, at sizes that grow in one respect.
pub struct Experiment {
    /// Says a size in words.
    pub describe: fn(&str) -> String,
    pub sizes: &'static [usize],
    pub workload: fn(usize) -> Workload,
}

#[derive(Default)]
pub struct Workload {
    pub setup: Vec<Line>,
    /// Each batch repeats one operation, and has its name. A batch without a name is not timed.
    pub batches: Vec<(&'static str, Vec<Line>)>,
    pub closing: Vec<Line>,
}
