//! A lesson's goals: something to do, with a condition that tells when it is done.

use std::rc::Rc;

use super::question::texts_of;
use crate::base::diagnostic::Cause;
use crate::base::stop::Run;
use crate::language::syntax::Name;
use crate::language::syntax::ast::{Expr, Goal};
use crate::language::syntax::grammar::Outline;
use crate::language::value::Value;
use crate::run::interp::Globals;

/// A goal whose texts have been evaluated, so that it can be put to the learner.
pub struct OpenGoal {
    text: String,
    answer: String,
    hints: Vec<String>,
    /// What the statement that meets it has to contain.
    required: Option<String>,
    written: Rc<Goal>,
}

impl OpenGoal {
    pub fn new(goal: &Rc<Goal>, mut evaluate: impl FnMut(&Expr) -> Run<Value>) -> Run<OpenGoal> {
        let text = evaluate(&goal.text)?.to_string();
        let answer = texts_of(Some(&evaluate(&goal.answer)?)).join("\n");
        let required = goal.using.as_ref().map(&mut evaluate).transpose()?;
        let required = required.map(|part| part.to_string());
        let hints = texts_of(goal.hints.as_ref().map(evaluate).transpose()?.as_ref());
        if let Some((using, part)) = goal.using.as_ref().zip(required.as_ref())
            && !answer.contains(part)
        {
            let error = Cause::Assertion.error(format!("the answer does not use `{part}`"));
            return Err(error.at(using.span).into());
        }
        Ok(OpenGoal { text, answer, hints, required, written: Rc::clone(goal) })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The commands that meet the goal.
    pub fn answer(&self) -> &str {
        &self.answer
    }

    pub fn hints(&self) -> &[String] {
        &self.hints
    }

    /// The goal as the lesson has it, with its condition and its replies.
    pub fn written(&self) -> &Goal {
        &self.written
    }

    /// What the goal requires and `statement` does not contain. A comment does not count.
    pub fn missing_from(&self, statement: &str) -> Option<&str> {
        let part = self.required.as_deref()?;
        let is_used = statement.lines().any(|line| Outline::of(line).code.contains(part));
        (!is_used).then_some(part)
    }
}

/// Whether one of `commands` is among the built-ins in `calls`.
pub fn has_run(commands: &[&str], calls: &[Name], globals: &Globals) -> bool {
    let mut specs = calls.iter().filter_map(|&name| globals.names.builtin(name));
    specs.any(|spec| commands.contains(&spec.name))
}
