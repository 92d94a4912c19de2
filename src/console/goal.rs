//! A lesson's goals.

use std::mem;
use std::rc::Rc;

use super::dialogue::Pause;
use super::{Console, Input, LessonStage, Script};
use crate::diagnostic::{Cause, Role};
use crate::interp::{Globals, compile};
use crate::memory;
use crate::outcome::Outcome;
use crate::session::Game;
use crate::stop::{Run, Stop};
use crate::syntax::Name;
use crate::syntax::ast::{Goal, GoalTest};
use crate::value::Value;
use crate::view::Usage;

/// A goal that the learner is working on, with the state in which it began.
pub struct OpenGoal {
    pub text: String,
    pub answer: String,
    goal: Rc<Goal>,
    session: String,
    game: Game,
    globals: Globals,
}

impl Console {
    pub(super) fn goal(&mut self, goal: &Rc<Goal>, usage: Usage) -> Run<()> {
        self.context.globals.bars_shortcuts |= matches!(goal.test, GoalTest::Ran(_));
        if self.lesson_stage != LessonStage::Running || usage != Usage::TopLevel {
            return self.play_goal(goal);
        }
        memory::claim(self.context.world.sessions.game().bytes())?;
        let open = OpenGoal {
            text: self.evaluate(&goal.text, &goal.line)?.to_string(),
            answer: self.evaluate(&goal.answer, &goal.line)?.to_string(),
            goal: Rc::clone(goal),
            session: self.context.world.sessions.name().to_owned(),
            game: self.context.world.sessions.game().clone(),
            globals: self.context.globals.clone(),
        };
        self.context.world.calls = Some(Vec::new());
        Err(self.pause(Pause::Goal(Box::new(open))))
    }

    /// Outside `learn`, a goal plays its answer and asserts that this meets it.
    fn play_goal(&mut self, goal: &Goal) -> Run<()> {
        let text = self.evaluate(&goal.text, &goal.line)?;
        self.output().deliver(&Outcome::Value(text), Usage::Nested)?;
        self.context.end_statement("goal", Usage::Nested)?;
        let answer = self.evaluate(&goal.answer, &goal.line)?.to_string();
        let outer_calls = self.context.world.calls.replace(Vec::new());
        let played = self.run_sourced(&mut Script::of_text("<answer>", &answer, Input::nested()));
        let calls = mem::replace(&mut self.context.world.calls, outer_calls);
        played
            .map_err(|stop| stop.map_error(|error| error.inside(Role::Source, goal.answer.span)))?;
        match &goal.test {
            GoalTest::Holds(condition) => self
                .execute(compile::assertion(condition, &goal.line, &self.context.globals))
                .map(drop),
            GoalTest::Ran(command) if is_among(command, &calls, &self.context.globals) => Ok(()),
            GoalTest::Ran(command) => {
                let error = Cause::Assertion.error(format!("the answer does not run `{command}`"));
                Err(error.at(goal.answer.span).into())
            }
        }
    }
}

impl OpenGoal {
    /// A condition that fails with an error is not met.
    pub fn is_met(&self, console: &mut Console) -> Run<bool> {
        match &self.goal.test {
            GoalTest::Ran(command) => {
                Ok(is_among(command, &console.context.world.calls, &console.context.globals))
            }
            GoalTest::Holds(condition) => {
                match console.quietly(|console| console.evaluate(condition, &self.goal.line)) {
                    Err(Stop::Error(_)) => Ok(false),
                    other => Ok(matches!(other?, Value::Bool(true))),
                }
            }
        }
    }

    /// Returns to the state in which the goal began.
    pub fn rewind(&self, console: &mut Console) -> Run<()> {
        memory::claim(self.game.bytes())?;
        let sessions = &mut console.context.world.sessions;
        sessions.open(&self.session);
        sessions.start(self.game.clone());
        console.context.globals = self.globals.clone();
        Ok(())
    }
}

fn is_among(command: &str, calls: &Option<Vec<Name>>, globals: &Globals) -> bool {
    let mut specs = calls.iter().flatten().filter_map(|&name| globals.names.builtin(name));
    specs.any(|spec| spec.name == command)
}
