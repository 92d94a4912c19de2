//! What was there before a lesson, and is put back after it.

use super::{Console, LessonStage};
use crate::interp::Globals;
use crate::syntax::Name;

pub struct Outside {
    previous_session: String,
    own_sessions: Vec<String>,
    pub lesson_session: String,
    /// A lesson may be played inside another, which is then still waiting.
    stage: LessonStage,
    calls: Option<Vec<Name>>,
    globals: Globals,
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

    /// Whether the learner has switched to one of the earlier sessions.
    pub fn is_current(&self, console: &Console) -> bool {
        self.own_sessions.iter().any(|own| own == console.context.world.sessions.name())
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
