//! What `growth` has measured of a program that passes it, which a student can put in a report.

use serde::{Deserialize, Serialize};

/// The times of one experiment.
#[derive(Clone, Serialize, Deserialize)]
pub struct Timings {
    /// What grows, such as "with ... players".
    pub growing: String,
    /// The sizes at which the program was timed.
    pub sizes: Vec<usize>,
    /// Each operation, with the microseconds that one call took at each size.
    pub operations: Vec<(String, Vec<f64>)>,
}
