//! A lesson's goals.

use std::rc::Rc;

use super::output::Usage;
use super::{Input, Machine, Pause, Run, Script, Stop};
use crate::outcome::Outcome;
use crate::syntax::ast::{Goal, GoalTest};
use crate::syntax::{Diagnostic, Role};

impl Machine {
    pub(super) fn goal(&mut self, goal: &Rc<Goal>, usage: Usage) -> Run<()> {
        if self.is_running_lesson && usage == Usage::TopLevel {
            return Err(Stop::Pause(Box::new(Pause::Goal(self.open_goal(goal)?))));
        }
        self.play_goal(goal)
    }

    /// Outside `learn`, a goal plays its answer and asserts that this meets it.
    fn play_goal(&mut self, goal: &Goal) -> Run<()> {
        let text = self.evaluate(&goal.text)?;
        self.output.deliver(Outcome::Plain(text), Usage::Nested)?;
        self.end_statement("goal", Usage::Nested)?;
        let answer = self.word(&goal.answer)?;
        let mut script = Script::of_text("<answer>", &answer, Input::nested());
        let outer_watch = self.commands_run.replace(Vec::new());
        let played = self.run_sourced(&mut script);
        let commands_run =
            std::mem::replace(&mut self.commands_run, outer_watch).unwrap_or_default();
        played
            .map_err(|stop| stop.map_error(|error| error.inside(Role::Source, goal.answer.span)))?;
        match &goal.test {
            GoalTest::Holds(condition) => self.assert(condition, None),
            GoalTest::Ran(command) if commands_run.contains(command) => Ok(()),
            GoalTest::Ran(command) => {
                Err(Diagnostic::new(format!("the answer does not run `{command}`"))
                    .at(goal.answer.span)
                    .into())
            }
        }
    }
}
