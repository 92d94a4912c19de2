//! Stopping a script for a person, anywhere in a statement, and going on from there.

use std::rc::Rc;

use super::goal::OpenGoal;
use super::question::Question;
use super::{Console, LessonStage, Script};
use crate::interp::Upcoming;
use crate::stop::Stop;
use crate::teach::frames::Frame;
use crate::view::Usage;

/// What a command needs a person for.
pub enum Pause {
    /// `source FILE --step`.
    Lecture(Script),
    /// A lecture has come to a statement inside a block.
    Statement(Rc<Upcoming>),
    /// `explain --frames`.
    Frames(Vec<Frame>),
    /// `learn NAME`.
    Lesson(Script),
    Goal(Box<OpenGoal>),
    Question(Box<Question>),
    /// The learner's `learn`, by its option.
    Repeat,
    Hint,
    Answer,
    LeaveLesson,
}

impl Console {
    /// Stops the run, for a `Dialogue` to take over. The statement is then found in `held`.
    pub(super) fn pause(&mut self, pause: Pause) -> Stop {
        self.pause = Some(pause);
        Stop::Paused
    }

    /// Whether a lesson or a lecture may start.
    pub(super) fn can_start_pacing(&self, usage: Usage) -> bool {
        self.has_prompt
            && !self.context.output.is_for_programs()
            && self.lesson_stage != LessonStage::Running
            && matches!(usage, Usage::TopLevel | Usage::Typed)
    }

    /// Whether this is a lesson's own statement, with a learner there to wait for.
    pub(super) fn can_wait_for_learner(&self) -> bool {
        self.lesson_stage == LessonStage::Running && self.can_hold
    }

    pub(super) fn can_step_through_frames(&self, usage: Usage) -> bool {
        let is_shown = usage != Usage::Function && self.context.output.quiet_depth == 0;
        let is_typed = usage == Usage::Typed && self.can_start_pacing(usage);
        is_shown && (is_typed || self.can_wait_for_learner())
    }
}
