//! The built-in commands, with a file for each family: values in, an `Outcome` out.
//!
//! Each reads all its arguments before it changes anything, so one that fails has changed nothing.

mod data;
mod export;
mod loads;
pub mod paths;
mod players;
mod same;
mod sessions;
mod shell;
mod shortcut;
mod solving;
mod start;
mod steps;
mod teaching;
mod unedited;
mod world;
mod writing;

use std::rc::Rc;

pub use shell::help_page;
pub use shortcut::shortcut;
pub use solving::{best_game, hint};
pub use start::{size, start_on};
pub use teaching::{frames, nothing_to_explain};
pub use world::{ResumedVisit, World};

use crate::diagnostic::{Cause, Diagnostic};
use crate::outcome::Outcome;
use crate::session::{Game, PlayerSession, SameSession, Sessions};
use crate::stop::{Run, Stop};
use crate::syntax::command::{Command, PlayerCommand, StepCommand, TeachCommand};
use crate::value::{Arguments, Position, Value};
use crate::{limits, memory};

const START_SAME: &str = "`deal` or `size ROWS COLS`";
const START_PLAYERS: &str = "`board M`";

pub fn run<'w>(world: &'w mut World, command: &Command, args: Arguments) -> Run<Outcome<'w>> {
    world.check_not_adrift(command)?;
    match command {
        Command::Start(command) => start::run(world, command, args),
        Command::Same(command) => same::run(&mut world.sessions, *command, args),
        Command::Players(command) => players::run(&mut world.sessions, *command, args),
        Command::Display => display(&world.sessions),
        Command::Position => position(&mut world.sessions),
        Command::Data(command) => data::run(world, command, args),
        Command::Session(command) => sessions::run(&mut world.sessions, *command, args),
        Command::Steps(command) => steps::run(world, command, args),
        Command::Solver(command) => solving::run(world, *command, args),
        Command::Teach(command) => teaching::run(world, command, args),
        Command::Shell(command) => shell::run(*command, args),
        Command::Helper(helper) => Ok(helped(helper(args)?)),
        Command::Chance(helper) => Ok(helped(helper(args, &mut world.random)?)),
        Command::Keyed(_) => unreachable!("only the interpreter can apply a function"),
        Command::Size(_) => unreachable!("the grammar makes `size` a statement of its own"),
        Command::Script(_) => unreachable!("the console runs scripts"),
    }
}

/// Whether the results so far must be written first, since this takes long or may write to them.
pub fn comes_after_output(command: &Command) -> bool {
    matches!(
        command,
        Command::Solver(_)
            | Command::Data(_)
            | Command::Steps(StepCommand::Save { .. })
            | Command::Teach(TeachCommand::Export(_))
    )
}

/// Whether this gives a list whose length `count` may know.
pub fn is_counted(command: &Command) -> bool {
    matches!(
        command,
        Command::Steps(StepCommand::History)
            | Command::Players(PlayerCommand::PrintById | PlayerCommand::PrintByCoordinate)
    )
}

/// The length of a counted command's list, unless the command has to run after all.
pub fn count(world: &World, command: &Command) -> Option<usize> {
    match (command, world.sessions.game()) {
        _ if world.is_adrift || world.calls.is_some() => None,
        (Command::Steps(_), Game::Same(session)) => Some(session.step_count()),
        (Command::Steps(_), Game::Players(session)) => {
            Some(session.step_count() - session.forgotten())
        }
        (Command::Players(_), Game::Players(session)) => Some(session.game().count()),
        _ => None,
    }
}

fn helped(value: Value) -> Outcome<'static> {
    if matches!(value, Value::Nothing) { Outcome::Nothing } else { Outcome::Value(value) }
}

fn position(sessions: &mut Sessions) -> Run<Outcome<'static>> {
    let game = any_game(sessions)?;
    memory::claim(game.bytes())?;
    Ok(Outcome::Value(Value::Position(Rc::new(Position::new(game.clone())))))
}

fn display(sessions: &Sessions) -> Run<Outcome<'_>> {
    match sessions.game() {
        Game::None => Err(no_game(sessions.name())),
        Game::Same(session) => Ok(Outcome::SameBoard(session.game())),
        Game::Players(session) => Ok(Outcome::PlayerBoard(session.game())),
    }
}

fn same_session(sessions: &mut Sessions) -> Run<&mut SameSession> {
    match sessions.current() {
        (_, Game::Same(session)) => Ok(session),
        (name, game) => Err(wrong_game(name, game, "a game of Same", START_SAME)),
    }
}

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
    let elsewhere = format!("type `new NAME` and then {start}, or `use` another session");
    let (held, help) = match game {
        Game::None => ("no game", format!("start one with {start}")),
        Game::Same(_) => ("a game of Same", elsewhere),
        Game::Players(_) => ("a player board", elsewhere),
    };
    Cause::NoGame
        .error(format!("this command needs {needed}, and session `{session}` has {held}"))
        .help(help)
        .into()
}

#[cold]
fn no_game(session: &str) -> Stop {
    let help = format!("start Same with {START_SAME}, or a player board with {START_PLAYERS}");
    Cause::NoGame.error(format!("session `{session}` has no game yet")).help(help).into()
}

pub fn too_many_cells() -> Diagnostic {
    let limit = limits::spelled(limits::ALL_CELLS);
    Cause::Limit
        .error(format!("all sessions together are limited to {limit} cells"))
        .help("`drop` a session to make room")
}
