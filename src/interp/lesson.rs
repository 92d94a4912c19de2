//! What the prompt needs of the interpreter to pace a lesson.

use std::rc::Rc;

use super::output::Usage;
use super::variables::Variables;
use super::{Machine, Run, Script, Stop};
use crate::session::Game;
use crate::syntax::ast::{Function, Goal, GoalTest};

/// What was there before a lesson, and is put back after it.
pub struct Outside {
    previous_session: String,
    own_sessions: Vec<String>,
    pub lesson_session: String,
    /// A lesson may be played inside another, which is then still waiting.
    was_in_lesson: bool,
    commands_run: Option<Vec<&'static str>>,
    definitions: Definitions,
}

/// A goal that the learner is working on, with the state in which it began.
pub struct OpenGoal {
    pub text: Rc<String>,
    pub answer: Rc<String>,
    goal: Rc<Goal>,
    session: String,
    game: Game,
    definitions: Definitions,
}

#[derive(Clone)]
struct Definitions {
    variables: Variables,
    functions: Vec<Option<Rc<Function>>>,
}

impl Outside {
    /// Whether a session is the learner's own, which the lesson must leave alone.
    pub fn owns(&self, session: &str) -> bool {
        self.own_sessions.iter().any(|own| own == session)
    }
}

impl Machine {
    /// Whether a command may stop the run and hand over to the prompt.
    pub(super) fn can_pause(&self, usage: Usage) -> bool {
        self.has_prompt
            && !self.output.is_json
            && !self.is_running_lesson
            && matches!(usage, Usage::TopLevel | Usage::Typed)
    }

    /// Opens a session for a lesson, and sets the learner's defs aside.
    pub fn enter_lesson(&mut self) -> Outside {
        let mut lesson_session = "lesson".to_owned();
        while self.sessions.get(&lesson_session).is_some() {
            lesson_session.push('+');
        }
        let outside = Outside {
            previous_session: self.sessions.name().to_owned(),
            own_sessions: self
                .sessions
                .all()
                .into_iter()
                .map(|(name, _)| name.to_owned())
                .collect(),
            lesson_session,
            was_in_lesson: self.is_in_lesson,
            commands_run: self.commands_run.take(),
            definitions: self.definitions(),
        };
        self.functions.clear();
        self.sessions.open(&outside.lesson_session);
        outside
    }

    /// Returns to the earlier session. What the lesson defined stays, unless its name was taken.
    pub fn leave_lesson(&mut self, outside: Outside) {
        self.is_in_lesson = outside.was_in_lesson;
        self.commands_run = outside.commands_run;
        // The learner may have dropped either session, which leaves nothing to do about it.
        let _ = self.sessions.close(&outside.lesson_session);
        let _ = self.sessions.switch(&outside.previous_session);
        self.variables.overlay(outside.definitions.variables);
        self.functions.resize(self.functions.len().max(outside.definitions.functions.len()), None);
        for (slot, earlier) in self.functions.iter_mut().zip(outside.definitions.functions) {
            *slot = earlier.or(slot.take());
        }
    }

    /// Runs a lesson up to its next goal, which comes back as a `Pause`, or to its end.
    pub fn resume_lesson(&mut self, script: &mut Script) -> Run<()> {
        self.is_running_lesson = true;
        let result = self.run_script(script);
        self.is_running_lesson = false;
        result
    }

    pub(super) fn open_goal(&mut self, goal: &Rc<Goal>) -> Run<OpenGoal> {
        let (text, answer) = (self.word(&goal.text)?, self.word(&goal.answer)?);
        self.is_in_lesson = true;
        self.commands_run = Some(Vec::new());
        let (session, game) = (self.sessions.name().to_owned(), self.sessions.game().clone());
        Ok(OpenGoal {
            text,
            answer,
            goal: Rc::clone(goal),
            session,
            game,
            definitions: self.definitions(),
        })
    }

    /// A condition that fails with an error is not met.
    pub fn is_met(&mut self, open: &OpenGoal) -> Run<bool> {
        match &open.goal.test {
            GoalTest::Ran(command) => {
                Ok(self.commands_run.as_ref().is_some_and(|run| run.contains(command)))
            }
            GoalTest::Holds(condition) => {
                match self.quietly(|machine| machine.condition(condition)) {
                    Err(Stop::Error(_)) => Ok(false),
                    other => other,
                }
            }
        }
    }

    /// Returns to the state in which a goal began.
    pub fn rewind_to(&mut self, open: &OpenGoal) {
        self.sessions.open(&open.session);
        self.sessions.start(open.game.clone());
        let Definitions { variables, functions } = open.definitions.clone();
        self.variables = variables;
        self.functions = functions;
    }

    fn definitions(&self) -> Definitions {
        Definitions { variables: self.variables.clone(), functions: self.functions.clone() }
    }
}
