//! The work on which a program is timed.

use super::line::Line;

/// The topic of the experiments in which a gap grows.
pub const ACROSS_GAPS: &str = "gap";

/// The same work, at sizes that grow in one respect.
pub struct Experiment {
    /// What grows. It becomes the topic of a fault.
    pub topic: &'static str,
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
