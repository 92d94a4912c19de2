//! The rules of both games. Nothing here knows of scripts, color, files or the solver.

pub mod players;
pub mod same;
pub mod session;
pub mod trees;
pub mod workbench;

/// A game whose steps can be taken back, which is all that undo and redo need.
pub trait Reversible: Clone {
    /// One change to the game, with what it takes to reverse it.
    type Step: Clone;

    /// How many of the latest steps are kept for undo.
    const STEPS_KEPT: usize;

    /// Reverses `step`, which must be the latest one.
    fn take_back(&mut self, step: Self::Step);

    /// Makes `step` again, from the position in which it was first made.
    fn replay(&mut self, step: Self::Step);
}
