//! Running the grammar's plain commands, when nothing about them is out of the ordinary.

use crate::games::same::Settings;
use crate::interp::output::Usage;
use crate::interp::{Machine, Run};
use crate::outcome::Outcome;
use crate::session::Game;
use crate::syntax::grammar::PlainCommand;
use crate::syntax::{BoardDraft, check_shape};

impl Machine {
    /// `None` means that nothing was done, and the line has to take the general way,
    /// which alone knows of errors, defs, JSON and goals.
    #[inline(always)]
    pub(in crate::interp) fn run_plain(
        &mut self,
        command: PlainCommand,
        usage: Usage,
    ) -> Option<Run<()>> {
        let is_watched = self.commands_run.is_some() || self.output.transcript.is_some();
        if self.has_shadowed || self.is_adrift || self.output.is_json || is_watched {
            return None;
        }
        let outcome = match (command, self.sessions.current().1) {
            (PlainCommand::Touch { row, col }, Game::Same(session)) => {
                let cell = session.game().shape().locate(row, col)?;
                let touch = session.touch(cell);
                // A touch has no result, only feedback.
                if usage != Usage::Typed {
                    return Some(Ok(()));
                }
                Outcome::Touched { game: session.game(), cell, touch }
            }
            (PlainCommand::Size { rows, cols }, _) => {
                let shape = check_shape(rows, cols).ok()?;
                self.check_room(shape).ok()?;
                self.announced_board = Some(BoardDraft::new(shape, Settings::default()));
                return Some(Ok(()));
            }
            (PlainCommand::Score, Game::Same(session)) => Outcome::Score(session.game().score()),
            (PlainCommand::Display, Game::Same(session)) => Outcome::SameBoard(session.game()),
            (PlainCommand::Players(request), Game::Players(session)) => {
                Outcome::Answered(request, session.ask(request), session.game())
            }
            _ => return None,
        };
        Some(self.output.deliver(outcome, usage).map(drop))
    }
}
