//! Moving through a game's steps, and saving them.

use super::current_game::any_game;
use super::writing::{self, Replacing};
use super::{World, paths};
use crate::base::diagnostic::Cause;
use crate::base::memory;
use crate::base::stop::Run;
use crate::games::session::Game;
use crate::language::syntax::command::{FileName, StepCommand};
use crate::language::value::{Arg, Arguments};
use crate::show::outcome::{Direction, Outcome};
use crate::show::save;

/// About the bytes that a step takes when it moves between the undo and redo lists, which double as
/// they grow.
const STEP_BYTES: usize = 128;

pub fn run<'w>(world: &'w mut World, command: &StepCommand, args: Arguments) -> Run<Outcome<'w>> {
    let (direction, count) = match *command {
        StepCommand::History => return Ok(Outcome::History(any_game(&mut world.sessions)?)),
        StepCommand::Save { ref file, all, force } => return save(world, file, all, force, args),
        StepCommand::Undo { count, to } => {
            (Direction::Back, undo_count(world.sessions.game(), count, to, args)?)
        }
        StepCommand::Redo { count } => (Direction::Forward, step_count(count, args)?),
        StepCommand::Restart => (Direction::Back, usize::MAX),
    };
    let game = any_game(&mut world.sessions)?;
    let count = match direction {
        Direction::Back => {
            memory::claim(STEP_BYTES * count.min(game.step_count()))?;
            game.undo(count)
        }
        Direction::Forward => {
            memory::claim(if count > 1 { game.bytes() } else { STEP_BYTES })?;
            game.redo(count)
        }
    };
    Ok(Outcome::Stepped { game, count, direction })
}

fn undo_count(game: &Game, count: Option<Arg>, to: Option<Arg>, args: Arguments) -> Run<usize> {
    let Some(target) = args.optional_integer(to, 0..=i64::MAX, "--to")? else {
        return step_count(count, args);
    };
    if let Some(count) = count {
        let error = Cause::Arguments.error("`undo` takes a count or `--to`, not both");
        return Err(error.at(args.span(count)).into());
    }
    Ok(game.step_count().saturating_sub(usize::try_from(target).unwrap_or(usize::MAX)))
}

fn step_count(count: Option<Arg>, args: Arguments) -> Run<usize> {
    let count = args.optional_integer(count, 0..=i64::MAX, "the number of steps")?.unwrap_or(1);
    Ok(usize::try_from(count).unwrap_or(usize::MAX))
}

fn save(
    world: &mut World,
    file: &FileName,
    all: bool,
    force: bool,
    args: Arguments,
) -> Run<Outcome<'static>> {
    let path = paths::resolve(world.host.files(), file, args)?;
    // A player board is copied, to wind it back to its oldest state.
    let copied = |game: &Game| {
        if matches!(game, Game::Players(_) | Game::Workbench(_)) { game.bytes() } else { 0 }
    };
    let (contents, kind) = if all {
        memory::claim(world.sessions.all().map(|(_, game)| copied(game)).max().unwrap_or(0))?;
        (save::all_sessions(&world.sessions)?, Replacing::SaveOfAllSessions)
    } else {
        memory::claim(copied(world.sessions.game()))?;
        (save::one_game(any_game(&mut world.sessions)?)?, Replacing::SaveOfOneGame)
    };
    let replacing = if force { Replacing::Anything } else { kind };
    writing::write(world, &path, &contents, replacing)
        .map_err(|error| error.at(args.span(file.path)))?;
    Ok(Outcome::Wrote(path))
}
