//! An error or a warning, with its place.

mod cause;
mod source;
mod wording;

use std::ops::Deref;

pub use cause::Cause;
pub use source::{KeptLine, Line, SourceFile, Span};
pub use wording::{closest, counted, excerpt, listed, slips_between};

/// Boxed, so that a `Result` that holds one stays small.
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

    /// Gives the latest span its line. A fault that has no span gets the whole line.
    pub fn locate(self, line: Line) -> Self {
        let indent = line.text.len() - line.text.trim_start().len();
        let mut located = self.at(Span::new(indent, line.text.trim_end().len().max(indent)));
        if let Some((span, role)) = located.0.unlocated.take() {
            let (line, span) = line.narrowed_to(span);
            located.0.places.push(Place { line, span, role });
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
