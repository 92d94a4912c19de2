//! The kinds of error, for programs. A message may be reworded, but a code stays.

use super::{Details, Diagnostic};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Syntax,
    UnknownCommand,
    UnsetVariable,
    Arguments,
    Type,
    BadValue,
    Overflow,
    DivisionByZero,
    Index,
    Key,
    Assertion,
    NoGame,
    OffBoard,
    NoSuchPlayer,
    Session,
    Board,
    File,
    BadData,
    Limit,
    OutOfMemory,
}

impl Cause {
    #[cold]
    pub fn error(self, message: impl Into<String>) -> Diagnostic {
        let message = message.into();
        Diagnostic(Box::new(Details {
            cause: self,
            message,
            help: None,
            places: Vec::new(),
            unlocated: None,
        }))
    }

    pub fn code(self) -> &'static str {
        match self {
            Cause::Syntax => "syntax",
            Cause::UnknownCommand => "unknown-command",
            Cause::UnsetVariable => "unset-variable",
            Cause::Arguments => "arguments",
            Cause::Type => "type",
            Cause::BadValue => "bad-value",
            Cause::Overflow => "overflow",
            Cause::DivisionByZero => "division-by-zero",
            Cause::Index => "index",
            Cause::Key => "key",
            Cause::Assertion => "assertion",
            Cause::NoGame => "no-game",
            Cause::OffBoard => "off-board",
            Cause::NoSuchPlayer => "no-such-player",
            Cause::Session => "session",
            Cause::Board => "board",
            Cause::File => "file",
            Cause::BadData => "bad-data",
            Cause::Limit => "limit",
            Cause::OutOfMemory => "out-of-memory",
        }
    }
}
