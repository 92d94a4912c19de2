//! A lesson's goals: something to do, with a condition that tells when it is done.

use std::mem;
use std::rc::Rc;

use super::checkpoint::Checkpoint;
use super::pause::Pause;
use super::question::texts_of;
use super::{Console, Input, Script};
use crate::diagnostic::{Cause, Role};
use crate::interp::{Globals, compile};
use crate::outcome::Outcome;
use crate::stop::{Run, Stop};
use crate::syntax::Name;
use crate::syntax::ast::{Expr, Goal, GoalTest};
use crate::syntax::grammar::main_word;
use crate::value::Value;
use crate::view::Usage;

/// The commands that are a try at a goal. Any other looks around, or makes ready for a try.
const ACTIONS: [&str; 9] =
    ["touch", "insert", "remove", "moveto", "size", "deal", "board", "import", "load"];

/// A goal that the learner is working on.
pub struct OpenGoal {
    pub text: String,
    pub answer: String,
    pub hints: Vec<String>,
    pub start: Checkpoint,
    /// What the statement that meets it has to contain.
    required: Option<String>,
    goal: Rc<Goal>,
}

/// What a statement has done for a goal.
pub enum Progress {
    Met,
    /// The lesson has a reply to it.
    Mistake(String),
    NotYet,
    Looked,
}

impl Console {
    pub(super) fn goal(&mut self, goal: &Rc<Goal>) -> Run<()> {
        self.context.globals.bars_shortcuts |= matches!(goal.test, GoalTest::Ran(_));
        let waits = self.can_wait_for_learner();
        let mut text_of = |expr| self.evaluate(expr, &goal.line).map(|text| text.to_string());
        let (text, answer) = (text_of(&goal.text)?, text_of(&goal.answer)?);
        let required = goal.using.as_ref().map(text_of).transpose()?;
        let hints =
            goal.hints.as_ref().map(|hints| self.evaluate(hints, &goal.line)).transpose()?;
        if let Some((using, part)) = goal.using.as_ref().zip(required.as_ref())
            && !answer.contains(part)
        {
            let error = Cause::Assertion.error(format!("the answer does not use `{part}`"));
            return Err(error.at(using.span).into());
        }
        if !waits {
            return self.play_goal(goal, &text, &answer);
        }
        let (hints, start) = (texts_of(hints.as_ref()), Checkpoint::of_this_session(self)?);
        let open = OpenGoal { text, answer, hints, start, required, goal: Rc::clone(goal) };
        Err(self.pause(Pause::Goal(Box::new(open))))
    }

    /// Outside `learn`, a goal plays its answer and asserts that this meets it.
    fn play_goal(&mut self, goal: &Goal, text: &str, answer: &str) -> Run<()> {
        self.output().deliver(&Outcome::Value(text.into()), Usage::Nested)?;
        self.context.end_statement("goal", Usage::Nested)?;
        let outer_calls = self.context.world.calls.replace(Vec::new());
        let played = self.run_sourced(&mut Script::of_text("<answer>", answer, Input::nested()));
        let calls = mem::replace(&mut self.context.world.calls, outer_calls).unwrap_or_default();
        played
            .map_err(|stop| stop.map_error(|error| error.inside(Role::Source, goal.answer.span)))?;
        match &goal.test {
            GoalTest::Holds(condition) => self.unnoticed(|console| {
                let code = compile::assertion(condition, &goal.line, &console.context.globals);
                console.execute(code).map(drop)
            }),
            GoalTest::Ran(command) if has_run(&[command], &calls, &self.context.globals) => Ok(()),
            GoalTest::Ran(command) => {
                let error = Cause::Assertion.error(format!("the answer does not run `{command}`"));
                Err(error.at(goal.answer.span).into())
            }
        }
    }

    /// Runs a lesson's test so that `explain` stays with what the learner did last.
    fn unnoticed<T>(&mut self, test: impl FnOnce(&mut Self) -> T) -> T {
        let sessions = &self.context.world.sessions;
        let (name, bookmark) = (sessions.name().to_owned(), sessions.game().bookmark());
        let result = test(self);
        match self.context.world.sessions.current() {
            (current, game) if current == name => game.return_to(bookmark),
            _ => {}
        }
        result
    }
}

impl OpenGoal {
    /// Judges the state that `statement` has left, having run the built-ins in `calls`.
    pub fn judge(&self, statement: &str, calls: &[Name], console: &mut Console) -> Run<Progress> {
        let globals = &console.context.globals;
        let is_try = has_run(&ACTIONS, calls, globals) || main_word(statement) == "let";
        let is_met = match &self.goal.test {
            GoalTest::Ran(command) => has_run(&[command], calls, globals),
            GoalTest::Holds(condition) => self.holds(condition, console)?,
        };
        if is_met
            && let Some(part) = self.required.as_ref().filter(|&part| !mentions(statement, part))
        {
            self.start.restore_games(console)?;
            let reply = format!(
                "Nearly: the goal is to use `{part}`. The game is as it was, for another try."
            );
            return Ok(Progress::Mistake(reply));
        }
        if is_met || !is_try {
            return Ok(if is_met { Progress::Met } else { Progress::Looked });
        }
        for (mistake, reply) in &self.goal.replies {
            if self.holds(mistake, console)? {
                let reply =
                    console.unnoticed(|console| console.evaluate(reply, &self.goal.line))?;
                return Ok(Progress::Mistake(reply.to_string()));
            }
        }
        Ok(Progress::NotYet)
    }

    /// A condition that fails with an error does not hold.
    fn holds(&self, condition: &Expr, console: &mut Console) -> Run<bool> {
        let evaluate = |console: &mut Console| console.evaluate(condition, &self.goal.line);
        match console.unnoticed(|console| console.quietly(evaluate)) {
            Err(Stop::Error(_)) => Ok(false),
            other => Ok(matches!(other?, Value::Bool(true))),
        }
    }
}

/// A comment does not count.
fn mentions(statement: &str, part: &str) -> bool {
    statement.lines().any(|line| line.split(';').next().is_some_and(|code| code.contains(part)))
}

fn has_run(commands: &[&str], calls: &[Name], globals: &Globals) -> bool {
    let mut specs = calls.iter().filter_map(|&name| globals.names.builtin(name));
    specs.any(|spec| commands.contains(&spec.name))
}
