//! How running ends when nothing goes wrong: it is done, or it has paused for a person.

use std::path::PathBuf;
use std::rc::Rc;

use super::goal::OpenGoal;
use super::question::Question;
use super::script::Script;
use crate::base::diagnostic::Span;
use crate::language::syntax::command::Look;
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

/// A file that `source` is running.
pub struct Sourced {
    pub(super) script: Script,
    pub(super) path: PathBuf,
    /// Where the `source` names the file.
    pub(super) span: Span,
    pub(super) pause: Option<Pause>,
}

impl Pause {
    pub(super) fn is_for_debugger(&self) -> bool {
        matches!(self.reason, Reason::Breakpoint | Reason::InSource(_))
    }

    /// Only the debugger goes on with a statement. Anything else takes the place of the rest of it.
    pub(super) fn into_reason(self) -> Reason {
        if self.is_for_debugger() { Reason::Debug(Box::new(self)) } else { self.reason }
    }

    /// Its own task, and then that of each file that it is sourcing.
    pub(super) fn tasks(&mut self) -> Vec<&mut HeldTask> {
        let (mut tasks, mut next) = (Vec::new(), Some(self));
        while let Some(Pause { reason, task }) = next {
            tasks.push(task);
            next =
                if let Reason::InSource(sourced) = reason { sourced.pause.as_mut() } else { None };
        }
        tasks
    }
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
    /// `breakpoint`, or the debugger's next statement.
    Breakpoint,
    /// The statement is a `source`, whose file has come to a breakpoint.
    InSource(Box<Sourced>),
    /// One of those two, with its task, for whoever goes on with it.
    Debug(Box<Pause>),
    /// `where`, `up` or `down`.
    LookAt(Look),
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
