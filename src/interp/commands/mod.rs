//! The built-in commands, with a file for each family.
//!
//! Each evaluates its arguments, then changes the game, then delivers one outcome.
//! So a command that fails has changed nothing.

mod helpers;
mod learn;
mod plain;
mod players;
mod resume;
mod same;
mod scripts;
mod sessions;
mod solving;
mod start;
mod steps;
mod teaching;
mod writing;

use super::output::Usage;
use super::{Machine, Run, Stop};
use crate::limits;
use crate::outcome::Outcome;
use crate::session::{Game, PlayerSession, SameSession, Sessions};
use crate::syntax::Diagnostic;
use crate::syntax::command::{Call, Command};
use crate::value::Value;

const START_SAME: &str = "`deal` or `size ROWS COLS`";
const START_PLAYERS: &str = "`board M`";

impl Machine {
    #[inline]
    pub(super) fn run_command(
        &mut self,
        command: &Command,
        call: &Call,
        usage: Usage,
    ) -> Run<Value> {
        let needs_game = !matches!(
            command,
            Command::Start(_)
                | Command::Session(_)
                | Command::Script(_)
                | Command::Helper(_)
                | Command::Learn { .. }
        );
        if self.is_adrift && needs_game {
            return Err(adrift());
        }
        let options = &call.options;
        let value = limits::with_stack_room(|| match command {
            Command::Start(command) => {
                self.choosing_game(|machine| machine.start_command(command, options, usage))
            }
            Command::Same(command) => self.same_command(command, usage),
            Command::Players(command) => self.player_command(command, usage),
            Command::Display => self.display(usage),
            Command::Solver(command) => self.solver_command(command, options, usage),
            Command::Session(command) => self.session_command(command, options, usage),
            Command::Steps(command) => self.step_command(command, options, usage),
            Command::Script(command) => self.script_command(command, options, usage),
            Command::Teach(command) => self.teach_command(command, options, usage),
            Command::Learn { lesson } => self.learn(lesson.as_ref(), options, usage),
            Command::Helper(helper) => self.helper(helper, usage),
        })?;
        if let Some(commands_run) = &mut self.commands_run
            && let Some(spec) = self.names.builtin(call.name)
            && !commands_run.contains(&spec.name)
        {
            commands_run.push(spec.name);
        }
        Ok(value)
    }

    /// Runs a command that decides which game the commands after it are for.
    fn choosing_game<T>(&mut self, command: impl FnOnce(&mut Self) -> Run<T>) -> Run<T> {
        let result = command(self);
        self.is_adrift = matches!(result, Err(Stop::Error(_)));
        result
    }

    fn display(&mut self, usage: Usage) -> Run<Value> {
        let outcome = match self.sessions.game() {
            Game::None => return Err(no_game(self.sessions.name())),
            Game::Same(session) => Outcome::SameBoard(session.game()),
            Game::Players(session) => Outcome::PlayerBoard(session.game()),
        };
        self.output.deliver(outcome, usage)
    }
}

#[inline]
fn same_session(sessions: &mut Sessions) -> Run<&mut SameSession> {
    match sessions.current() {
        (_, Game::Same(session)) => Ok(session),
        (name, game) => Err(wrong_game(name, game, "a game of Same", START_SAME)),
    }
}

#[inline]
fn player_session(sessions: &mut Sessions) -> Run<&mut PlayerSession> {
    match sessions.current() {
        (_, Game::Players(session)) => Ok(session),
        (name, game) => Err(wrong_game(name, game, "a player board", START_PLAYERS)),
    }
}

/// The current game, of either kind.
fn any_game(sessions: &mut Sessions) -> Run<&mut Game> {
    match sessions.current() {
        (name, Game::None) => Err(no_game(name)),
        (_, game) => Ok(game),
    }
}

#[cold]
fn wrong_game(session: &str, game: &Game, needed: &str, start: &str) -> Stop {
    let (held, help) = match game {
        Game::None => ("no game", format!("start one with {start}")),
        Game::Same(_) => (
            "a game of Same",
            format!("type `new NAME` and then {start}, or `use` another session"),
        ),
        Game::Players(_) => (
            "a player board",
            format!("type `new NAME` and then {start}, or `use` another session"),
        ),
    };
    Diagnostic::new(format!("this command needs {needed}, and session `{session}` has {held}"))
        .help(help)
        .into()
}

#[cold]
fn no_game(session: &str) -> Stop {
    let help = format!("start Same with {START_SAME}, or a player board with {START_PLAYERS}");
    Diagnostic::new(format!("session `{session}` has no game yet")).help(help).into()
}

#[cold]
fn adrift() -> Stop {
    Diagnostic::new("not run: an earlier command failed to start or choose a game")
        .help("it might have landed on the wrong game; start one, or `use` a session")
        .into()
}

fn too_many_cells() -> Diagnostic {
    let limit = limits::spelled(limits::ALL_CELLS);
    Diagnostic::new(format!("all sessions together are limited to {limit} cells"))
        .help("`drop` a session to make room")
}
