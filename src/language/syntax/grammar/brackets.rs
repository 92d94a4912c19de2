//! Joins the lines that a bracket spans into one, with LF between them and no comments.

use super::line::parse_line;
use super::outline::Outline;
use super::scanner::Scanner;
use super::tokens::{name, skip_blanks};
use crate::base::diagnostic::{KeptLine, Line};
use crate::base::limits;
use crate::language::syntax::{Names, catalog};

#[derive(Debug, Default)]
pub struct Brackets {
    /// The first line of a statement that goes on, and all its text so far.
    open: Option<(KeptLine, String)>,
    depth: isize,
}

pub enum Gathered {
    /// The line is a whole one by itself.
    Alone,
    Unfinished,
    Whole(KeptLine),
}

impl Brackets {
    pub fn are_open(&self) -> bool {
        self.open.is_some()
    }

    /// Whether a bracket will still be open after this line.
    pub fn stay_open(&self, line: Line, names: &Names) -> bool {
        let outline = Outline::inside(self.depth, line.text, line, names);
        self.is_carried_on(&outline, line, names)
    }

    pub fn gather(&mut self, line: Line, names: &Names) -> Gathered {
        if !self.are_open() && !line.text.contains(['(', '[', '{']) {
            return Gathered::Alone;
        }
        let outline = Outline::inside(self.depth, line.text, line, names);
        let stays_open = self.is_carried_on(&outline, line, names);
        match &mut self.open {
            Some((_, text)) => text.extend(["\n", outline.code]),
            None if stays_open => self.open = Some((line.keep(), outline.code.to_owned())),
            None => return Gathered::Alone,
        }
        self.depth = outline.depth;
        let is_too_long =
            self.open.as_ref().is_some_and(|(_, text)| text.len() > limits::LINE_BYTES);
        if stays_open && !is_too_long {
            return Gathered::Unfinished;
        }
        self.give_up().map_or(Gathered::Alone, Gathered::Whole)
    }

    /// A command cannot stand inside a bracket, so one that was left open does not swallow the
    /// rest of the script. Gives what had been gathered, which will fail to parse.
    pub fn end_before(&mut self, line: Line, is_def: impl Fn(&str) -> bool) -> Option<KeptLine> {
        self.open.as_ref()?;
        let (rest, word) = name(skip_blanks(line.text)).ok()?;
        let is_in_expression =
            rest.starts_with('(') || skip_blanks(rest).starts_with([':', ',', ')', ']', '}']);
        let is_command = is_def(word) || catalog::first_words().any(|known| known == word);
        if is_command && !is_in_expression { self.give_up() } else { None }
    }

    pub fn give_up(&mut self) -> Option<KeptLine> {
        self.depth = 0;
        let (first, text) = self.open.take()?;
        Some(KeptLine { text: text.trim_end().into(), ..first })
    }

    fn is_carried_on(&self, outline: &Outline, line: Line, names: &Names) -> bool {
        // No string spans lines, so an open one ends the statement, with an error.
        outline.depth > 0
            && !outline.has_open_string
            && (self.are_open() || ends_in_bracket(Line { text: outline.code, ..line }, names))
    }
}

/// Whether a line is sound up to its end, and ends inside a bracket. One in a bare word is none.
fn ends_in_bracket(line: Line, names: &Names) -> bool {
    let line = Line { text: line.text.trim_end(), ..line };
    let scanner = Scanner::new(line, names, false);
    let Err(error) = parse_line(&scanner) else { return false };
    let is_at_the_end = error.locate(line).places[0].span.start() == line.text.len();
    is_at_the_end && scanner.has_failed_in_bracket()
}
