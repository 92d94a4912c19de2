//! An error or a warning: its cause, its message and its places.

use std::ops::Deref;

use super::source::{KeptLine, Line, Span};
use super::wording::closest;

/// An error or a warning. It is boxed, so that a `Result` that holds one stays small.
///
/// Code that finds a fault knows only a span. The line is added further up by `locate`,
/// and each call or `source` on the way out adds a place of its own.
#[derive(Clone, Debug)]
pub struct Diagnostic(Box<Details>);

#[derive(Clone, Debug)]
pub struct Details {
    pub cause: Cause,
    pub message: String,
    pub help: Option<String>,
    /// The fault itself, and then each statement that led there.
    pub places: Vec<Place>,
    unlocated: Option<(Span, Role)>,
}

#[derive(Clone, Debug)]
pub struct Place {
    pub line: KeptLine,
    pub span: Span,
    pub role: Role,
    /// The call of the def that this line is in, as in `fib(3)`.
    pub call: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Fault,
    Call,
    Source,
    Import,
    Read,
}

impl Place {
    /// `FILE:LINE:COLUMN`.
    pub fn position(&self) -> String {
        format!("{}:{}:{}", self.line.file.name, self.line.number, self.column())
    }

    /// The column in characters, from 1.
    pub fn column(&self) -> usize {
        Span::new(0, self.span.start()).of(&self.line.text).chars().count() + 1
    }
}

impl Diagnostic {
    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// Puts `advice`, if there is any, in the place of the help.
    pub fn advise(self, advice: Option<impl Into<String>>) -> Self {
        match advice {
            Some(advice) => self.help(advice),
            None => self,
        }
    }

    /// Suggests the candidate nearest to what was typed, if one is near.
    pub fn suggest<'a>(self, typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Self {
        self.advise(closest(typed, candidates).map(|meant| format!("did you mean `{meant}`?")))
    }

    /// Points at `span`, unless the fault has a place already.
    pub fn at(mut self, span: Span) -> Self {
        if self.places.is_empty() {
            self.0.unlocated.get_or_insert((span, Role::Fault));
        }
        self
    }

    /// Notes that the fault happened inside the call or the `source` at `span`.
    pub fn inside(mut self, role: Role, span: Span) -> Self {
        let role = if self.places.is_empty() { Role::Fault } else { role };
        self.0.unlocated = Some((span, role));
        self
    }

    /// Names the call that the latest place is in.
    pub fn in_call(mut self, call: String) -> Self {
        if let Some(place) = self.0.places.last_mut() {
            place.call = Some(call);
        }
        self
    }

    /// Gives the latest span its line. A fault that has no span gets the whole line.
    pub fn locate(self, line: Line) -> Self {
        let indent = line.text.len() - line.text.trim_start().len();
        let mut located = self.at(Span::new(indent, line.text.trim_end().len().max(indent)));
        if let Some((span, role)) = located.0.unlocated.take() {
            let (line, span) = line.narrowed_to(span);
            located.0.places.push(Place { line, span, role, call: None });
        }
        located
    }
}

impl Deref for Diagnostic {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

/// The kind of an error, for programs to read. A message may be reworded, but a code stays.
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
