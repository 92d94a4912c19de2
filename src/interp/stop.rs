//! The ways in which running can be cut short.

use std::io;

use super::{OpenGoal, Script};
use crate::syntax::{Diagnostic, Line, Span};
use crate::value::ValueError;

pub type Run<T> = Result<T, Stop>;

pub enum Stop {
    Error(Diagnostic),
    /// `exit`, which ends the file that is running.
    Exit,
    /// `quit`, with its status.
    Quit(u8),
    /// Ctrl-C.
    Interrupted,
    OutputFailed(io::Error),
    Pause(Box<Pause>),
}

/// Something that needs a person. The interpreter never calls the prompt: it stops with
/// one of these, at the top level only, and the shell takes it from there.
pub enum Pause {
    /// `source FILE --step`.
    Lecture(Script),
    /// `learn NAME`.
    Lesson(Script),
    Goal(OpenGoal),
    RepeatGoal,
    Answer,
    LeaveLesson,
}

impl Stop {
    /// Changes the error, if this is one.
    #[cold]
    pub fn map_error(self, change: impl FnOnce(Diagnostic) -> Diagnostic) -> Stop {
        match self {
            Stop::Error(error) => Stop::Error(change(error)),
            other => other,
        }
    }

    pub fn at(self, span: Span) -> Stop {
        self.map_error(|error| error.at(span))
    }

    pub fn locate(self, line: Line) -> Stop {
        self.map_error(|error| error.locate(line))
    }
}

impl From<Diagnostic> for Stop {
    fn from(error: Diagnostic) -> Stop {
        Stop::Error(error)
    }
}

impl From<ValueError> for Stop {
    #[cold]
    fn from(error: ValueError) -> Stop {
        let diagnostic = Diagnostic::new(error.to_string());
        Stop::Error(match error {
            ValueError::Mismatch { left: "a string", .. }
            | ValueError::Mismatch { right: "a string", .. } => diagnostic
                .help("\"$x\" makes a string of any value, and int($x) a number of digits"),
            ValueError::Mismatch { action: "add", left: "a list", .. } => {
                diagnostic.help("to add one item, put it in a list: [$item]")
            }
            _ => diagnostic,
        })
    }
}

/// An error at `span`.
#[cold]
pub fn error_at(span: Span, message: impl Into<String>) -> Stop {
    Stop::Error(Diagnostic::new(message).at(span))
}
