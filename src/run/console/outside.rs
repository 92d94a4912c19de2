//! What was there before a lesson, and is put back after it.

use crate::run::interp::{Context, Globals};

pub struct Outside {
    pub previous_session: String,
    own_sessions: Vec<String>,
    lesson_session: String,
    globals: Globals,
}

impl Outside {
    /// Opens a session for a lesson, and sets the learner's defs aside.
    pub fn leave_for_lesson(context: &mut Context) -> Outside {
        let (world, globals) = (&mut context.world, &mut context.globals);
        let mut lesson_session = "lesson".to_owned();
        while world.sessions.get(&lesson_session).is_some() {
            lesson_session.push('+');
        }
        let outside = Outside {
            previous_session: world.sessions.name().to_owned(),
            own_sessions: world.sessions.all().map(|(name, _)| name.to_owned()).collect(),
            lesson_session,
            globals: globals.clone(),
        };
        globals.forget_defs();
        world.sessions.open(&outside.lesson_session);
        outside
    }

    pub fn lesson_session(&self) -> &str {
        &self.lesson_session
    }

    /// Whether the learner has switched to one of the earlier sessions.
    pub fn is_current(&self, context: &Context) -> bool {
        self.own_sessions.iter().any(|own| own == context.world.sessions.name())
    }

    /// Returns to the earlier session. What the lesson defined stays, unless its name was taken.
    pub fn return_to(self, context: &mut Context) {
        let world = &mut context.world;
        // The learner may have dropped either session, which leaves nothing to do about it.
        let _ = world.sessions.close(&self.lesson_session);
        let _ = world.sessions.switch(&self.previous_session);
        context.globals.overlay(self.globals);
    }
}
