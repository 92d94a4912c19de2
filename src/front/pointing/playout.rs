//! The solver's game, which is played one move at a time, and then counts as one move for Undo.

use std::collections::VecDeque;

use crate::games::same::Cell;
use crate::games::session::Game;
use crate::solver::Solution;

#[derive(Default)]
pub struct Playout {
    /// How many steps the game had when the solver took over.
    first_step: usize,
    played: Vec<Cell>,
    waiting: VecDeque<Cell>,
}

impl Playout {
    /// Returns a sentence that says what the solver has found.
    pub fn start(&mut self, solution: Solution, game: &Game) -> String {
        if solution.moves.is_empty() {
            return "The game is over.".to_owned();
        }
        let verdict =
            if solution.is_optimal { "the best there is" } else { "the best that it found" };
        let waiting = solution.moves.into();
        *self = Playout { first_step: game.step_count(), played: Vec::new(), waiting };
        format!("The solver plays for {}, {verdict}.", solution.score)
    }

    pub fn upcoming(&self) -> Option<Cell> {
        self.waiting.front().copied()
    }

    /// The caller has to play the move.
    pub fn take_move(&mut self) -> Option<Cell> {
        let cell = self.waiting.pop_front()?;
        self.played.push(cell);
        Some(cell)
    }

    /// Returns whether any move was still to be played.
    pub fn stop(&mut self) -> bool {
        !std::mem::take(&mut self.waiting).is_empty()
    }

    /// Whether the game's last moves are the solver's.
    pub fn has_just_played(&self, game: &Game) -> bool {
        let Game::Same(session) = game else { return false };
        let cells = || session.steps_after(self.first_step).map(|touch| touch.cell);
        !self.played.is_empty()
            && session.step_count() == self.first_step + self.played.len()
            && cells().eq(self.played.iter().copied())
    }

    pub fn undo_command(&self, game: &Game) -> String {
        self.command("undo", self.has_just_played(game))
    }

    pub fn redo_command(&self, game: &Game) -> String {
        let Game::Same(session) = game else { return self.command("redo", false) };
        let undone = session.undone_steps().map(|touch| touch.cell).take(self.played.len());
        let was_just_undone =
            session.step_count() == self.first_step && undone.eq(self.played.iter().copied());
        self.command("redo", was_just_undone)
    }

    fn command(&self, name: &str, is_for_all: bool) -> String {
        match self.played.len() {
            count if is_for_all && count > 1 => format!("{name} {count}"),
            _ => name.to_owned(),
        }
    }
}
