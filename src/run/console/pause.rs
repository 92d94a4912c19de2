//! How running ends when nothing goes wrong: it is done, or it has paused for a person.

use std::rc::Rc;

use super::goal::OpenGoal;
use super::question::Question;
use super::script::Script;
use crate::language::value::Value;
use crate::run::interp::{HeldTask, Upcoming};
use crate::teach::frames::Frame;

/// What came of running a line or a script. A console without a prompt never pauses.
pub enum Ran {
    Done,
    Paused(Box<Pause>),
}

/// A statement that has stopped midway. `Console::resume` goes on with its task.
pub struct Pause {
    pub(super) reason: Reason,
    pub(super) task: HeldTask,
}

/// The console's reply to a task's request.
pub enum Reply {
    Value(Value),
    Pause(Reason),
}

/// What a statement needs a person for.
pub enum Reason {
    /// `source FILE --step`.
    StartLecture(Box<Script>),
    /// A lecture has come to a statement inside a block.
    Statement(Rc<Upcoming>),
    /// `explain --frames`.
    Frames(Vec<Frame>),
    /// `learn NAME`.
    StartLesson(Box<Script>),
    Goal(Box<OpenGoal>),
    Question(Box<Question>),
    /// `learn` alone, while a lesson waits.
    Repeat,
    /// `learn --hint`.
    Hint,
    /// `learn --answer`.
    Answer,
    /// `learn --stop`.
    LeaveLesson,
}
