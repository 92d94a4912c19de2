//! Judges what a learner's entry has done for a goal.

use std::mem;
use std::rc::Rc;

use super::checkpoint::Checkpoint;
use super::console::Console;
use super::goal::{OpenGoal, has_run};
use crate::base::stop::{Run, Stop};
use crate::games::session::Game;
use crate::language::syntax::Name;
use crate::language::syntax::ast::{Expr, GoalTest};
use crate::language::syntax::grammar::main_word;
use crate::language::value::Value;
use crate::run::commands::too_many_cells;

/// The commands that are a try at a goal. Any other looks around, or prepares for a try.
const ACTIONS: [&str; 13] = [
    "touch", "insert", "remove", "moveto", "size", "deal", "board", "import", "load", "relink",
    "blank", "node", "root",
];

/// What the learner has done since the goal was last judged.
pub struct Entry<'a> {
    pub statement: &'a str,
    /// The built-ins that have run.
    pub calls: Vec<Name>,
    pub has_new_def: bool,
}

/// What an entry has done for a goal.
pub enum Progress {
    Met,
    /// The lesson has a reply to it.
    Mistake(String),
    /// The learner's def is wrong, and the goal's condition has shown how.
    Failed,
    NotYet,
    /// A def has been written, but not the one of this name.
    AwaitsDef(Rc<str>),
    /// The entry was no try at the goal.
    Looked,
}

/// `start` is the state in which the goal was set.
pub fn judge(
    goal: &OpenGoal,
    start: &Checkpoint,
    entry: &Entry,
    console: &mut Console,
) -> Run<Progress> {
    let (written, globals) = (goal.written(), &console.context().globals);
    let is_try = has_run(&ACTIONS, &entry.calls, globals)
        || entry.has_new_def
        || main_word(entry.statement) == "let";
    let is_met = match (written.def, &written.test) {
        (Some(_), _) if !entry.has_new_def => return Ok(Progress::Looked),
        (Some(name), _) if globals.def(name).is_none() => {
            return Ok(Progress::AwaitsDef(globals.names.spelling(name)));
        }
        (Some(_), GoalTest::Holds(condition)) => match try_def(condition, goal, start, console) {
            // Someone who means `return` may write `exit`, which must not end boardsh here.
            Err(Stop::Exit) => {
                let reply = "The def ran `exit`, which ends a whole script. `return` ends a def.";
                return Ok(Progress::Mistake(reply.to_owned()));
            }
            other => other?,
        },
        _ => is_met(goal, &entry.calls, console)?,
    };
    if is_met && let Some(part) = goal.missing_from(entry.statement) {
        start.restore_games(console.context_mut())?;
        let reply =
            format!("Nearly: the goal is to use `{part}`. The game is as it was, for another try.");
        return Ok(Progress::Mistake(reply));
    }
    if is_met || !is_try {
        return Ok(if is_met { Progress::Met } else { Progress::Looked });
    }
    for (mistake, reply) in &written.replies {
        if holds(mistake, goal, console)? {
            let reply = console.unnoticed(|console| console.evaluate(reply, &written.line))?;
            return Ok(Progress::Mistake(reply.to_string()));
        }
    }
    Ok(if written.def.is_some() { Progress::Failed } else { Progress::NotYet })
}

/// Whether a goal without `--def` is met, now that the built-ins in `calls` have run.
pub fn is_met(goal: &OpenGoal, calls: &[Name], console: &mut Console) -> Run<bool> {
    match &goal.written().test {
        GoalTest::Ran(command) => Ok(has_run(&[command], calls, &console.context().globals)),
        GoalTest::Holds(condition) => holds(condition, goal, console),
    }
}

/// A condition that fails with an error does not hold.
fn holds(condition: &Expr, goal: &OpenGoal, console: &mut Console) -> Run<bool> {
    let evaluate = |console: &mut Console| console.evaluate(condition, &goal.written().line);
    match console.unnoticed(|console| console.quietly(evaluate)) {
        Err(Stop::Error(_)) => Ok(false),
        other => Ok(matches!(other?, Value::Bool(true))),
    }
}

/// Tests the condition of a goal with `--def`. If the def fails, the learner gets the game on which
/// it did, and otherwise the one with which the goal began.
fn try_def(
    condition: &Expr,
    goal: &OpenGoal,
    start: &Checkpoint,
    console: &mut Console,
) -> Run<bool> {
    let (result, mut sessions) =
        console.apart(|console| console.evaluate(condition, &goal.written().line));
    match result {
        Ok(Value::Bool(true)) => return start.restore_games(console.context_mut()).map(|()| true),
        Ok(_) => {}
        Err(Stop::Error(error)) => console.output().report(&error)?,
        Err(stop) => return Err(stop),
    }
    let (_, game) = sessions.current();
    if !matches!(game, Game::None) {
        let own_sessions = &mut console.world_mut().sessions;
        own_sessions.put_back(start.session(), mem::take(game)).map_err(|_| too_many_cells())?;
    }
    Ok(false)
}
