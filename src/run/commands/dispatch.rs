//! Hands each command to the file of its family.

use std::rc::Rc;

use super::current_game::{any_game, no_game};
use super::world::World;
use super::{
    data, folders, players, same, sessions, shell, solving, start, steps, teaching, workbench,
};
use crate::base::memory;
use crate::base::stop::Run;
use crate::games::session::{Game, Sessions};
use crate::language::syntax::command::{Command, PlayerCommand, StepCommand, TeachCommand};
use crate::language::value::{Arguments, Position, Value};
use crate::show::outcome::{Fit, Outcome};

pub fn run<'w>(world: &'w mut World, command: &Command, args: Arguments) -> Run<Outcome<'w>> {
    world.check_game_is_known(command)?;
    match command {
        Command::Start(command) => start::run(world, command, args),
        Command::Same(command) => same::run(&mut world.sessions, *command, args),
        Command::Players(command) => players::run(&mut world.sessions, *command, args),
        Command::Display => display(&world.sessions),
        Command::Compare => Ok(Outcome::Compared(Box::new(world.compare("compare")?))),
        Command::Position => position(&mut world.sessions),
        Command::Data(command) => data::run(world, command, args),
        Command::Session(command) => sessions::run(&mut world.sessions, *command, args),
        Command::Steps(command) => steps::run(world, command, args),
        Command::Solver(command) => solving::run(world, *command, args),
        Command::Teach(command) => teaching::run(world, command, args),
        Command::Workbench(command, line) => workbench::run(world, *command, line, args),
        Command::Shell(command) => shell::run(&*world.host, *command, args),
        Command::Folder(command, source) => {
            Ok(folders::run(world.host.files(), command, source, args)?)
        }
        Command::Edit(subject, line) => {
            world.editing.ask(world.host.files(), subject.as_ref(), line, args)?;
            Ok(Outcome::Nothing)
        }
        Command::Helper(helper) => Ok(helped(helper(args)?)),
        Command::Chance(helper) => Ok(helped(helper(args, &mut world.random)?)),
        Command::Keyed(_) => unreachable!("only the interpreter can apply a function"),
        Command::Size(_) => unreachable!("the grammar makes `size` a statement of its own"),
        Command::Script(_) => unreachable!("the console runs scripts"),
    }
}

/// Whether buffered output has to be written first, because this command takes long or may write to
/// the same file.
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
        _ if world.is_game_in_doubt || world.calls.is_some() => None,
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
        Game::Workbench(session) => Ok(Outcome::Workbench(session, Fit::Screen)),
    }
}
