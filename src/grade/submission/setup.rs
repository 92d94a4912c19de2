//! What is the same for every language when a submission is built.

use crate::grade::game::Game;
use crate::grade::line::Line;
use crate::grade::marks::Obstacle;
use crate::grade::process::{Confinement, Feed, Limits};
use crate::grade::same::sound_input;

pub struct Setup {
    pub game: Game,
    /// For each run of the program that is built.
    pub limits: Limits,
    pub confinement: Confinement,
    pub errand: Errand,
}

/// How much a run is going to grade, which decides what is worth preparing for it.
#[derive(Clone, Copy)]
pub enum Errand {
    /// Somebody waits for a quick answer.
    SomeChecks,
    OneSubmission,
    Class,
}

impl Errand {
    pub fn of(submissions: usize, has_chosen_checks: bool) -> Errand {
        match submissions {
            4.. => Errand::Class,
            _ if has_chosen_checks => Errand::SomeChecks,
            _ => Errand::OneSubmission,
        }
    }
}

impl Setup {
    /// Same is a whole program. The player board is a class, which a harness calls.
    pub fn feed(&self) -> Feed {
        if self.game == Game::Same { Feed::CommandFile } else { Feed::Harness }
    }

    /// An input on which any working program comes to its end.
    pub fn easy_input(&self) -> Vec<Line> {
        if self.game == Game::Same { sound_input() } else { vec![Line::Board(5)] }
    }
}

pub fn no_main() -> Obstacle {
    Obstacle::not_built("It has no `main`.")
}
