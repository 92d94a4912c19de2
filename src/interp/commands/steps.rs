//! Moving through a game's steps, and saving them.

use super::any_game;
use crate::interp::output::Usage;
use crate::interp::stop::error_at;
use crate::interp::{Machine, Run};
use crate::outcome::{Direction, Outcome};
use crate::render::save;
use crate::syntax::ast::Expr;
use crate::syntax::catalog::options::{ALL_SESSIONS, TO};
use crate::syntax::command::{FileName, Options, StepCommand};
use crate::syntax::{SAVE_HEADER, SAVE_VERSION};
use crate::value::Value;

impl Machine {
    pub(super) fn step_command(
        &mut self,
        command: &StepCommand,
        options: &Options,
        usage: Usage,
    ) -> Run<Value> {
        let (direction, count) = match command {
            StepCommand::History => {
                return self.output.deliver(Outcome::History(any_game(&mut self.sessions)?), usage);
            }
            StepCommand::Save { file } => return self.save(file, options, usage),
            StepCommand::Undo { count } => {
                (Direction::Back, self.undo_count(count.as_ref(), options)?)
            }
            StepCommand::Redo { count } => (Direction::Forward, self.step_count(count.as_ref())?),
            StepCommand::Restart => (Direction::Back, usize::MAX),
        };
        let game = any_game(&mut self.sessions)?;
        let count = match direction {
            Direction::Back => game.undo(count),
            Direction::Forward => game.redo(count),
        };
        self.output.deliver(Outcome::Stepped { game, count, direction }, usage)
    }

    fn undo_count(&mut self, count: Option<&Expr>, options: &Options) -> Run<usize> {
        let Some(target) = self.integer_option(options, &TO, 0..=i64::MAX)? else {
            return self.step_count(count);
        };
        if let Some(count) = count {
            return Err(error_at(count.span, "`undo` takes a count or `--to`, not both"));
        }
        Ok(self
            .sessions
            .game()
            .step_count()
            .saturating_sub(usize::try_from(target).unwrap_or(usize::MAX)))
    }

    fn step_count(&mut self, count: Option<&Expr>) -> Run<usize> {
        let Some(count) = count else { return Ok(1) };
        let count = self.integer_in(count, 0..=i64::MAX, "the number of steps")?;
        Ok(usize::try_from(count).unwrap_or(usize::MAX))
    }

    fn save(&mut self, file: &FileName, options: &Options, usage: Usage) -> Run<Value> {
        let path = self.path(file)?;
        let (contents, kind) = if options.has(&ALL_SESSIONS) {
            (save::all_sessions(&self.sessions), "a save of all sessions")
        } else {
            (save::one_game(any_game(&mut self.sessions)?), "a save of one game")
        };
        let is_own = |[header, mark]: &[String; 2]| {
            let version =
                header.strip_prefix(SAVE_HEADER).and_then(|version| version.parse::<u32>().ok());
            version.is_some_and(|version| version <= SAVE_VERSION)
                && (mark == save::ALL_SESSIONS_MARK) == options.has(&ALL_SESSIONS)
        };
        self.write_output(&path, &contents, options, kind, is_own)
            .map_err(|stop| stop.at(file.path.span))?;
        self.output.deliver(Outcome::Wrote(&path), usage)
    }
}
