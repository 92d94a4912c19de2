//! The ways in which running can be cut short.

use std::io;

use crate::base::diagnostic::{Diagnostic, Line, Role, Span};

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
}

impl Stop {
    /// Changes the error, if this is one.
    pub fn map_error(self, change: impl FnOnce(Diagnostic) -> Diagnostic) -> Stop {
        match self {
            Stop::Error(error) => Stop::Error(change(error)),
            other => other,
        }
    }

    /// Adds to an error the call or the `source` that led to it.
    pub fn inside(self, role: Role, span: Span) -> Stop {
        self.map_error(|error| error.inside(role, span))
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
