//! `hint` and `solve`.

use std::time::Duration;

use super::same_session;
use crate::games::same::Shape;
use crate::interp::output::Usage;
use crate::interp::{Machine, Run};
use crate::interrupt;
use crate::limits;
use crate::outcome::Outcome;
use crate::solver::{self, Effort, Progress, Solution};
use crate::syntax::Diagnostic;
use crate::syntax::catalog::options::{APPLY, THREADS, TIME, WIDTH};
use crate::syntax::catalog::parse_duration;
use crate::syntax::command::{Options, SolverCommand};
use crate::value::Value;

const USUAL_TIME: Duration = Duration::from_secs(2);
/// A hint is promised within 0.2 s, on a busy machine too.
const HINT_TIME: Duration = Duration::from_millis(120);

impl Machine {
    pub(super) fn solver_command(
        &mut self,
        command: &SolverCommand,
        options: &Options,
        usage: Usage,
    ) -> Run<Value> {
        match command {
            SolverCommand::Hint => {
                let solution = self.search(Effort::Time(HINT_TIME), None, false)?;
                let &cell = solution.moves.first().ok_or_else(|| {
                    Diagnostic::new("there is no move to hint at: the game is over")
                })?;
                self.output.deliver(Outcome::Hint(cell), usage)
            }
            SolverCommand::Solve => {
                let effort = self.effort(options)?;
                let threads =
                    self.integer_option(options, &THREADS, 1..=limits::SOLVER_THREADS as i64)?;
                let solution =
                    self.search(effort, threads.map(|threads| threads as usize), true)?;
                let session = same_session(&mut self.sessions)?;
                if options.has(&APPLY) {
                    solution.moves.iter().for_each(|&cell| _ = session.touch(cell));
                }
                let applied_to = options.has(&APPLY).then_some(self.sessions.game());
                self.output.deliver(Outcome::Solved { solution, applied_to }, usage)
            }
        }
    }

    fn effort(&mut self, options: &Options) -> Run<Effort> {
        match (
            self.word_option(options, &TIME)?,
            self.integer_option(options, &WIDTH, 1..=i64::MAX)?,
        ) {
            (Some(_), Some(_)) => {
                Err(Diagnostic::new("`solve` takes `--time` or `--width`, not both").into())
            }
            (Some(time), None) => Ok(Effort::Time(parse_duration(&time)?)),
            (None, Some(width)) => Ok(Effort::Width(usize::try_from(width).unwrap_or(usize::MAX))),
            (None, None) => Ok(Effort::Time(USUAL_TIME)),
        }
    }

    /// Ctrl-C ends the search early. The flag stays up, so a script stops after the answer.
    fn search(
        &mut self,
        effort: Effort,
        threads: Option<usize>,
        shows_progress: bool,
    ) -> Run<Solution> {
        let game = same_session(&mut self.sessions)?.game();
        check_solver_size(game.shape())?;
        self.output.flush()?;
        let meter = if shows_progress { self.output.meter() } else { None };
        let watcher = |progress: Progress| {
            if let Some(meter) = &meter {
                meter(progress.done, &format!("best score {}", progress.best_score));
            }
            !interrupt::is_requested()
        };
        Ok(solver::solve(game, effort, threads, &watcher)
            .map_err(|error| Diagnostic::new(error.to_string()))?)
    }
}

pub fn check_solver_size(shape: Shape) -> Result<(), Diagnostic> {
    if shape.area() > limits::SOLVER_CELLS {
        let (limit, found) = (limits::spelled(limits::SOLVER_CELLS), limits::spelled(shape.area()));
        return Err(Diagnostic::new(format!(
            "`solve`, `hint` and `deal --solvable` are limited to {limit} cells, found {found}"
        )));
    }
    Ok(())
}
