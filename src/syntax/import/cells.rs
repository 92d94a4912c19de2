//! Cutting a row of a grid into its cells.

use unicode_segmentation::UnicodeSegmentation;

use super::color::{is_invisible, is_one_character};
use crate::diagnostic::{Diagnostic, KeptLine, Span};
use crate::syntax::grammar::is_blank;

/// A line of a grid. Every `&str` that comes from it is a part of that line.
pub struct Row<'a> {
    pub line: &'a KeptLine,
    /// The line, less any comment.
    pub text: &'a str,
    /// What stands between its fields, if anything but spaces does.
    pub separator: Option<char>,
    pub follows_blank_line: bool,
}

fn is_padding(letter: char) -> bool {
    is_blank(letter) || letter == '"' || letter == '\'' || letter == '\u{200B}'
}

pub fn trimmed(field: &str) -> &str {
    field.trim_matches(is_padding)
}

impl<'a> Row<'a> {
    /// What stands between the separators. An empty field is a spreadsheet's empty cell.
    pub fn fields(&self) -> impl Iterator<Item = &'a str> {
        let separator = self.separator;
        // A whole row may be in quotes too, so they protect a comma only if each field has them.
        let (heeds_quotes, mut is_quoted) = (self.text.contains("\",\""), false);
        let ends_field = move |letter| {
            is_quoted ^= heeds_quotes && letter == '"';
            Some(letter) == separator && !is_quoted
        };
        self.text.split(ends_field).map(trimmed)
    }

    /// The cells that something sets apart. Between real separators, `light blue` is one.
    pub fn words(&self) -> Vec<&'a str> {
        let has_fields = self.fields().filter(|field| !field.is_empty()).nth(1).is_some();
        let mut words = Vec::new();
        for field in self.fields().filter(|field| !field.is_empty()) {
            let parts = field.split(is_blank).map(trimmed).filter(|part| !part.is_empty());
            if has_fields && !parts.clone().all(is_one_character) {
                words.push(field);
            } else {
                words.extend(parts);
            }
        }
        words
    }

    /// The cells. A row with nothing between them has one character a cell, unless the grid
    /// `has_long_cells`.
    pub fn cells(&self, has_long_cells: bool) -> Vec<&'a str> {
        match self.words()[..] {
            [run] if !has_long_cells => {
                let is_shown =
                    |cell: &&str| !cell.chars().all(|c| is_padding(c) || is_invisible(c));
                run.graphemes(true).filter(is_shown).collect()
            }
            ref words => words.to_vec(),
        }
    }

    pub fn has_long_cells(&self) -> bool {
        let words = self.words();
        words.len() > 1 && !words.into_iter().all(is_one_character)
    }

    /// Where a part of this row starts, in bytes.
    pub fn offset_of(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.line.text.as_ptr().addr()
    }

    pub fn error_at(&self, part: &str, error: Diagnostic) -> Diagnostic {
        let start = self.offset_of(part);
        error.at(Span::new(start, start + part.len())).locate(self.line.as_line())
    }
}
