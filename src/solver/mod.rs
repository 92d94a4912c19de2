//! Searches for the best game of Same, on compact boards of its own.
//!
//! `docs/solver.md` explains the method. `solve.rs` chooses the kind of search, so start there.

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
mod resources;
mod review;
mod rounds;
mod schedule;
mod solution;
mod solvable;
mod solve;
mod stopwatch;
mod threads;

#[cfg(feature = "training")]
pub use bits::training::Trainer;
pub use resources::{Effort, Progress, Resources, SolveError};
pub use review::{Best, Loss, Review, review};
pub use solution::Solution;
pub use solvable::deal_solvable;
pub use solve::solve;
