//! An error or a warning, with its place.

use std::ops::Deref;

use super::{KeptLine, Line, Span};

/// Boxed, so that a `Result` that holds one stays small.
///
/// Code that finds a fault knows only a span. The line is added further up by `locate`,
/// and each call or `source` on the way out adds a place of its own.
#[derive(Clone, Debug)]
pub struct Diagnostic(Box<Details>);

#[derive(Clone, Debug)]
pub struct Details {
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
}

impl Place {
    /// The column in characters, from 1.
    pub fn column(&self) -> usize {
        Span::new(0, self.span.start()).of(&self.line.text).chars().count() + 1
    }
}

impl Diagnostic {
    #[cold]
    pub fn new(message: impl Into<String>) -> Self {
        let message = message.into();
        Diagnostic(Box::new(Details { message, help: None, places: Vec::new(), unlocated: None }))
    }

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
    #[cold]
    pub fn locate(self, line: Line) -> Self {
        let indent = line.text.len() - line.text.trim_start().len();
        let mut located = self.at(Span::new(indent, line.text.trim_end().len().max(indent)));
        if let Some((span, role)) = located.0.unlocated.take() {
            located.0.places.push(Place { line: line.keep(), span, role });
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

/// The candidate that `typed` is most likely a slip for. A wrong guess misleads more than
/// none, so `clear` does not get `learn`, nor `map` `max`.
pub fn closest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let near = candidates.into_iter().filter(|name| *name != typed && is_slip(typed, name));
    near.min_by_key(|name| slips_between(typed, name))
}

/// How many letters must be added, dropped, changed or swapped, in whatever letter case.
pub fn slips_between(typed: &str, name: &str) -> usize {
    strsim::damerau_levenshtein(&excerpt(typed).to_lowercase(), &excerpt(name).to_lowercase())
}

fn is_slip(typed: &str, name: &str) -> bool {
    let (typed_length, name_length) = (typed.chars().count(), name.chars().count());
    let starts_alike = typed.to_lowercase().chars().next() == name.to_lowercase().chars().next();
    let sorted = |word: &str| {
        let mut letters: Vec<char> = word.chars().collect();
        letters.sort_unstable();
        letters
    };
    let is_rearranged = sorted(typed) == sorted(name);
    match slips_between(typed, name) {
        0 => true,
        // Among short words, any two are a letter apart.
        1 if typed_length <= 3 || name_length <= 3 => {
            is_rearranged || (starts_alike && typed_length.max(name_length) == 4)
        }
        1 => starts_alike || is_rearranged || name_length > 4,
        2 => starts_alike && typed_length.min(name_length) >= 6,
        _ => false,
    }
}

/// The start of a user's text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(80) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text.to_owned(),
    }
}

/// `1 row`, `2 rows`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
