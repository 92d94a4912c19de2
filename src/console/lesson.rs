//! Paces a lesson: runs it up to each goal, and waits until the learner has met it.

use super::dialogue::Pause;
use super::goal::OpenGoal;
use super::{Console, LessonStage, Script};
use crate::interp::Globals;
use crate::render::Style;
use crate::stop::{Run, Stop};
use crate::syntax::{Name, as_argument};
use crate::teach::LESSONS;

/// A lesson that waits for the learner.
pub struct Lesson {
    script: Script,
    outside: Outside,
    pub goal: Box<OpenGoal>,
    goal_number: usize,
}

/// What was there before a lesson, and is put back after it.
pub struct Outside {
    previous_session: String,
    own_sessions: Vec<String>,
    lesson_session: String,
    /// A lesson may be played inside another, which is then still waiting.
    stage: LessonStage,
    calls: Option<Vec<Name>>,
    globals: Globals,
}

impl Lesson {
    /// Gives the lesson back if it has come to a goal.
    pub fn start(script: Script, console: &mut Console) -> Run<Option<Lesson>> {
        let outside = Outside::leave_for_lesson(console);
        Lesson::run_to_goal(script, outside, 1, console)
    }

    pub fn session(&self) -> &str {
        &self.outside.lesson_session
    }

    pub fn leave(self, console: &mut Console) {
        self.outside.return_to(console);
    }

    pub fn show_goal(&self, console: &mut Console) -> Run<()> {
        let shown = format!("Goal {}: {}", self.goal_number, self.goal.text);
        console.output().tell(|text| text.prose(Style::Strong, &shown))
    }

    /// What to tell the learner, unless the goal is met.
    pub fn reminder(&self, console: &mut Console) -> Run<Option<String>> {
        let session = console.context.world.sessions.name();
        if self.outside.own_sessions.iter().any(|own| own == session) {
            let name = as_argument(self.session());
            return Ok(Some(format!(
                "The lesson waits: `use {name}` returns to it, and `learn --stop` ends it."
            )));
        }
        let not_yet = "Not there yet. `learn` repeats the goal, and `learn --answer` solves it.";
        Ok((!self.goal.is_met(console)?).then(|| not_yet.to_owned()))
    }

    pub fn pass_goal(self, console: &mut Console) -> Run<Option<Lesson>> {
        console.output().tell(|text| text.styled(Style::Good, "Goal met.").line("\n"))?;
        Lesson::run_to_goal(self.script, self.outside, self.goal_number + 1, console)
    }

    fn run_to_goal(
        mut script: Script,
        outside: Outside,
        goal_number: usize,
        console: &mut Console,
    ) -> Run<Option<Lesson>> {
        console.lesson_stage = LessonStage::Running;
        let ended = console.run_script(&mut script);
        if let (Err(Stop::Paused), Some(Pause::Goal(goal))) = (&ended, console.pause.take()) {
            console.lesson_stage = LessonStage::Waiting;
            let lesson = Lesson { script, outside, goal, goal_number };
            return lesson.show_goal(console).map(|()| Some(lesson));
        }
        outside.return_to(console);
        ended?;
        let mut later =
            LESSONS.iter().skip_while(|lesson| lesson.name != script.reader.file().name);
        let next = later.nth(1).map(|lesson| format!(" Next: `learn {}`.", lesson.name));
        console.output().tell(|text| {
            text.styled(Style::Good, "Lesson complete.").line(next.unwrap_or_default())
        })?;
        Ok(None)
    }
}

impl Outside {
    /// Opens a session for a lesson, and sets the learner's defs aside.
    pub fn leave_for_lesson(console: &mut Console) -> Outside {
        let (world, globals) = (&mut console.context.world, &mut console.context.globals);
        let mut lesson_session = "lesson".to_owned();
        while world.sessions.get(&lesson_session).is_some() {
            lesson_session.push('+');
        }
        let outside = Outside {
            previous_session: world.sessions.name().to_owned(),
            own_sessions: world.sessions.all().map(|(name, _)| name.to_owned()).collect(),
            lesson_session,
            stage: console.lesson_stage,
            calls: world.calls.take(),
            globals: globals.clone(),
        };
        globals.forget_defs();
        world.sessions.open(&outside.lesson_session);
        outside
    }

    /// Returns to the earlier session. What the lesson defined stays, unless its name was taken.
    pub fn return_to(self, console: &mut Console) {
        console.lesson_stage = self.stage;
        let world = &mut console.context.world;
        world.calls = self.calls;
        // The learner may have dropped either session, which leaves nothing to do about it.
        let _ = world.sessions.close(&self.lesson_session);
        let _ = world.sessions.switch(&self.previous_session);
        console.context.globals.overlay(self.globals);
    }
}
