//! `hint` and `solve`.

use std::sync::atomic::Ordering;
use std::time::Duration;

use super::{World, same_session};
use crate::diagnostic::{Cause, Diagnostic};
use crate::games::same::Shape;
use crate::host::Meter;
use crate::outcome::Outcome;
use crate::solver::{self, Effort, Means, Progress, Solution};
use crate::stop::Run;
use crate::syntax::catalog::options::TIME;
use crate::syntax::catalog::parse_duration;
use crate::syntax::command::SolverCommand;
use crate::value::{Arg, Arguments};
use crate::{limits, memory};

const USUAL_TIME: Duration = Duration::from_secs(2);
/// A hint is promised within 0.2 s, on a busy machine too.
const HINT_TIME: Duration = Duration::from_millis(120);
/// What even the narrowest search may need, for its threads and their tables.
const LEAST_MEMORY: usize = 32 << 20;

pub fn run<'w>(world: &'w mut World, command: SolverCommand, args: Arguments) -> Run<Outcome<'w>> {
    let SolverCommand::Solve { time, width, threads, apply } = command else {
        let solution = search(world, Effort::Time(HINT_TIME), None, None)?;
        let over = || Cause::BadValue.error("there is no move to hint at: the game is over");
        return Ok(Outcome::Hint(*solution.moves.first().ok_or_else(over)?));
    };
    let effort = effort(time, width, args)?;
    let threads = args.optional_integer(threads, 1..=limits::SOLVER_THREADS as i64, "--threads")?;
    let solution =
        search(world, effort, threads.map(|threads| threads as usize), world.host.meter())?;
    if apply {
        let session = same_session(&mut world.sessions)?;
        solution.moves.iter().for_each(|&cell| _ = session.touch(cell));
    }
    Ok(Outcome::Solved { solution, applied_to: apply.then_some(world.sessions.game()) })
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
fn search(
    world: &mut World,
    effort: Effort,
    threads: Option<usize>,
    meter: Option<Meter>,
) -> Run<Solution> {
    let game = same_session(&mut world.sessions)?.game();
    check_solver_size(game.shape())?;
    memory::claim(LEAST_MEMORY)?;
    let interruption = world.host.interruption();
    let watcher = &|progress: Progress| {
        if let Some(meter) = &meter {
            meter(progress.done, &format!("best score {}", progress.best_score));
        }
        !interruption.load(Ordering::Relaxed)
    };
    let bytes = memory::claim_up_to(limits::SOLVER_MEMORY);
    let means = Means { clock: world.host.clock(), bytes, watcher };
    Ok(solver::solve(game, effort, threads, means)
        .map_err(|error| Cause::Limit.error(error.to_string()))?)
}

pub fn check_solver_size(shape: Shape) -> Result<(), Diagnostic> {
    if shape.area() > limits::SOLVER_CELLS {
        let (limit, found) = (limits::spelled(limits::SOLVER_CELLS), limits::spelled(shape.area()));
        return Err(Cause::Limit.error(format!(
            "`solve`, `hint` and `deal --solvable` are limited to {limit} cells, found {found}"
        )));
    }
    Ok(())
}
