//! What is the same for every language when a submission is built.

use crate::grade::game::Game;
use crate::grade::line::Line;
use crate::grade::marks::Obstacle;
use crate::grade::process::{Confinement, Feed, Limits, Program};
use crate::grade::same::sound_input;

pub struct Setup {
    pub game: Game,
    /// For each run of the program that is built.
    pub limits: Limits,
    pub confinement: Confinement,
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

    /// Of several programs with a `main`, the first that writes a report.
    pub fn first_that_reports(
        &self,
        candidates: Vec<(String, Program)>,
    ) -> Result<(String, Program), Obstacle> {
        const MOST_TRIED: usize = 8;
        let reports =
            |(_, program): &(String, Program)| program.run(&self.easy_input()).report.is_some();
        let place = if candidates.len() > 1 {
            candidates.iter().take(MOST_TRIED).position(reports)
        } else {
            None
        };
        candidates.into_iter().nth(place.unwrap_or(0)).ok_or_else(no_main)
    }
}

pub fn no_main() -> Obstacle {
    Obstacle::not_built("It has no `main`.")
}
