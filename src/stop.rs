//! The ways in which running can be cut short.

use std::io;

use crate::diagnostic::{Diagnostic, Line};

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
    /// A lesson or a lecture needs a person. The `Console` knows what for.
    Paused,
}

impl Stop {
    /// Changes the error, if this is one.
    pub fn map_error(self, change: impl FnOnce(Diagnostic) -> Diagnostic) -> Stop {
        match self {
            Stop::Error(error) => Stop::Error(change(error)),
            other => other,
        }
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
