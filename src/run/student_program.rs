//! What the core needs of a student's program that follows the current game. Only `boardsh debug`
//! attaches one, so no script can start a program.

use std::path::Path;

use crate::base::stop::Run;
use crate::games::session::Sessions;
use crate::show::outcome::Outcome;
use crate::show::{Comparison, Text};

pub trait StudentProgram {
    /// Hears of each command, since those that change nothing are not among the game's steps.
    fn note(&self, outcome: &Outcome);

    /// Catches up with the current game after a statement, and returns what there is to tell.
    fn follow(&self, sessions: &Sessions, is_typed: bool) -> Run<Text>;

    fn compare(&self, sessions: &Sessions) -> Run<Comparison>;

    /// The folder of its builds, which has to be deleted even if a signal ends boardsh.
    fn folder(&self) -> &Path;
}
