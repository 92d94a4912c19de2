//! `hint`, `solve` and `review`.

use std::time::Duration;

use super::World;
use super::current_game::same_session;
use crate::base::diagnostic::{Cause, Diagnostic};
use crate::base::stop::{Run, Stop};
use crate::base::{limits, memory};
use crate::games::same::{Cell, Shape};
use crate::games::session::SameSession;
use crate::language::syntax::catalog::options::{TIME, TIME_EACH};
use crate::language::syntax::catalog::parse_duration;
use crate::language::syntax::command::SolverCommand;
use crate::language::value::{Arg, Arguments};
use crate::show::outcome::Outcome;
use crate::solver::{self, Effort, Progress, Resources, Solution, SolveError};

const USUAL_TIME: Duration = Duration::from_secs(2);
/// A hint is promised within 0.2 s, on a busy machine too.
const HINT_WORK: Duration = Duration::from_millis(100);
/// For each position of a game.
const REVIEW_WORK: Duration = Duration::from_millis(200);
/// What even the narrowest search may need, for its threads and their tables.
const LEAST_MEMORY: usize = 32 << 20;

pub fn run<'w>(world: &'w mut World, command: SolverCommand, args: Arguments) -> Run<Outcome<'w>> {
    let (time, width, threads, apply) = match command {
        SolverCommand::Solve { time, width, threads, apply } => (time, width, threads, apply),
        SolverCommand::Review { time } => return review(world, time, args),
        SolverCommand::Hint => {
            let cell = hint(world)?;
            return Ok(Outcome::Hint(same_session(&mut world.sessions)?.game(), cell));
        }
    };
    let effort = effort(time, width, args)?;
    let threads = args.optional_integer(threads, 1..=limits::SOLVER_THREADS as i64, "--threads")?;
    let threads = threads.map(|threads| threads as usize);
    let solution = search(world, Some(best_so_far), |session, resources| {
        solver::solve(session.game(), effort, threads, resources)
    })?;
    // Whoever stops a search does not want a half-searched game to be played to its end.
    let is_held_back = apply && world.host.is_interrupted();
    let apply = apply && !is_held_back;
    if apply {
        let session = same_session(&mut world.sessions)?;
        solution.moves.iter().for_each(|&cell| _ = session.touch(cell));
    }
    Ok(Outcome::Solved {
        solution,
        applied_to: apply.then_some(world.sessions.game()),
        is_held_back,
    })
}

pub fn hint(world: &mut World) -> Run<Cell> {
    let effort = Effort::Work(HINT_WORK);
    let solution = search(world, None, |session, resources| {
        solver::solve(session.game(), effort, None, resources)
    })?;
    let over = || Cause::BadValue.error("there is no move to hint at: the game is over");
    Ok(*solution.moves.first().ok_or_else(over)?)
}

/// What `solve` finds unless told otherwise.
pub fn best_game(world: &mut World) -> Run<Solution> {
    let effort = Effort::Time(USUAL_TIME);
    search(world, Some(best_so_far), |session, resources| {
        solver::solve(session.game(), effort, None, resources)
    })
}

fn review(world: &mut World, time: Option<Arg>, args: Arguments) -> Run<Outcome<'static>> {
    let effort = match TIME_EACH.word(args, time)? {
        Some(time) => Effort::Time(parse_duration(&time)?),
        None => Effort::Work(REVIEW_WORK),
    };
    let review = search(world, Some(|_| "reviewing".to_owned()), |session, resources| {
        let touches: Vec<Cell> = session.steps().map(|touch| touch.cell).collect();
        solver::review(session.oldest_state(), &touches, effort, resources)
    })?;
    // An interrupted review is not shown, since it would blame the wrong moves.
    review.map(Outcome::Reviewed).ok_or(Stop::Interrupted)
}

fn best_so_far(progress: Progress) -> String {
    format!("best score {}", progress.best_score)
}

fn effort(time: Option<Arg>, width: Option<Arg>, args: Arguments) -> Result<Effort, Diagnostic> {
    match (TIME.word(args, time)?, args.optional_integer(width, 1..=i64::MAX, "--width")?) {
        (Some(_), Some(_)) => {
            Err(Cause::Arguments.error("`solve` takes `--time` or `--width`, not both"))
        }
        (Some(time), None) => Ok(Effort::Time(parse_duration(&time)?)),
        (None, Some(width)) => Ok(Effort::Width(usize::try_from(width).unwrap_or(usize::MAX))),
        (None, None) => Ok(Effort::Time(USUAL_TIME)),
    }
}

/// Ctrl-C ends the search early. The flag stays up, so a script stops after the answer.
fn search<T>(
    world: &mut World,
    describe: Option<fn(Progress) -> String>,
    work: impl FnOnce(&SameSession, Resources) -> Result<T, SolveError>,
) -> Run<T> {
    let session = same_session(&mut world.sessions)?;
    check_solver_size(session.game().shape())?;
    let meter = describe.and_then(|describe| Some((world.host.meter()?, describe)));
    memory::claim(LEAST_MEMORY)?;
    let interruption = world.host.interruption();
    let watcher = &|progress: Progress| {
        if let Some((meter, describe)) = &meter {
            meter(progress.done, &describe(progress));
        }
        !interruption.is_raised()
    };
    let bytes = memory::claim_up_to(limits::SOLVER_MEMORY);
    let resources = Resources { clock: world.host.clock(), bytes, watcher };
    Ok(work(session, resources).map_err(|error| Cause::Limit.error(error.to_string()))?)
}

pub fn check_solver_size(shape: Shape) -> Result<(), Diagnostic> {
    if shape.area() > limits::SOLVER_CELLS {
        let (limit, found) = (limits::spelled(limits::SOLVER_CELLS), limits::spelled(shape.area()));
        return Err(Cause::Limit.error(format!(
            "`solve`, `hint`, `review` and `deal --solvable` are limited to {limit} cells, found {found}"
        )));
    }
    Ok(())
}
