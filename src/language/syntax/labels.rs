//! A board with the labels that `display` prints: the column numbers, and then each row after
//! its own number. `Board:` may stand above it, and a line of dashes below.

use super::grammar::{is_blank, is_dash};
use crate::base::diagnostic::{Cause, Diagnostic, Span, counted, excerpt};
use crate::games::same::Shape;
use crate::games::same::Symbol;

const HEADING: &str = "Board:";

/// How much of a labelled board has been read.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    /// The labels and symbols so far. With the board's shape, this tells what has to come next.
    words: usize,
    /// Whether the column labels had a line to themselves, so that each row has one too. Text
    /// that was copied from the assignment has its line breaks anywhere.
    has_line_per_row: bool,
}

impl Progress {
    /// Checks the labels of a line, and returns the characters that stand between them.
    pub fn read_line(&mut self, text: &str, shape: Shape) -> Result<Vec<(char, Span)>, Diagnostic> {
        if self.words == 0 && is_labelled_row(text) && !has_column_labels(text) {
            *self = Progress { words: shape.cols, has_line_per_row: true };
        }
        let words_before = self.words;
        let mut cells = Vec::new();
        for (word, span) in words(text) {
            let is_heading = self.words == 0 && word == HEADING;
            let is_closing = self.rows_read(shape) == shape.rows && is_dashes(word);
            if !is_heading && !is_closing {
                let cell = self.read_word(word, shape).map_err(|error| error.at(span))?;
                cells.extend(cell.map(|letter| (letter, span)));
                self.words += 1;
            }
        }
        self.has_line_per_row |= words_before == 0 && self.words == shape.cols;
        if self.has_line_per_row && self.words_in_row(shape) > 0 {
            return Err(self.short_row(shape));
        }
        Ok(cells)
    }

    /// Goes on to the next row after a faulty line, and returns how many rows are done with.
    pub fn pass_over_line(&mut self, text: &str, shape: Shape) -> usize {
        let is_row = self.words >= shape.cols || !has_column_labels(text);
        let rows = self.rows_read(shape) + usize::from(is_row);
        *self = Progress { words: shape.cols + rows * (1 + shape.cols), has_line_per_row: true };
        rows
    }

    /// Returns the character of a cell, and `None` for a label.
    fn read_word(self, word: &str, shape: Shape) -> Result<Option<char>, Diagnostic> {
        let row = self.rows_read(shape);
        let (line, label) = if self.words < shape.cols {
            ("column", self.words)
        } else if self.words_in_row(shape) > 0 {
            return match word.parse::<char>() {
                _ if is_number(word) || is_dashes(word) => Err(self.short_row(shape)),
                Ok(letter) => Ok(Some(letter)),
                Err(_) => Err(unexpected("one symbol", word)),
            };
        } else if row < shape.rows {
            ("row", row)
        } else {
            return Err(unexpected("the end of the board", word));
        };
        if word.parse() == Ok(label) {
            return Ok(None);
        }
        let (rows, cols) = (counted(shape.rows, "row"), counted(shape.cols, "column"));
        let help = format!("`size` gave this board {rows} and {cols}, and labels count from 0");
        Err(unexpected(&format!("the label of {line} {label}"), word).help(help))
    }

    fn rows_read(self, shape: Shape) -> usize {
        self.words.saturating_sub(shape.cols) / (1 + shape.cols)
    }

    /// The label counts as one.
    fn words_in_row(self, shape: Shape) -> usize {
        self.words.saturating_sub(shape.cols) % (1 + shape.cols)
    }

    fn short_row(self, shape: Shape) -> Diagnostic {
        let (row, found) = (self.rows_read(shape), self.words_in_row(shape) - 1);
        let expected = counted(shape.cols, "symbol");
        Cause::Board
            .error(format!("row {row} has a hole: expected {expected}, found {found}"))
            .help("a new board must be full; `save` keeps a game that is under way")
    }
}

/// The shape that the labels of a whole board give it, if these lines are one.
pub fn shape_of<'a>(lines: impl Iterator<Item = &'a str>) -> Option<Shape> {
    let mut shape = Shape { rows: 0, cols: 0 };
    for (word, _) in lines.flat_map(words) {
        match word.parse::<usize>() {
            Ok(label) if shape.rows == 0 && label == shape.cols => shape.cols += 1,
            Ok(label) if label == shape.rows => shape.rows += 1,
            _ if word == HEADING || (shape.rows > 0 && is_signs(word)) => {}
            _ => return None,
        }
    }
    (shape.rows > 0).then_some(shape)
}

/// Whether a board that starts with this line has labels.
pub fn opens_board(text: &str) -> bool {
    let first = words(text).next();
    first.is_some_and(|(word, _)| word == HEADING || is_number(word)) && is_part_of_board(text)
}

pub fn is_part_of_board(text: &str) -> bool {
    words(text).all(|(word, _)| word == HEADING || is_number(word) || is_signs(word))
}

/// Whether this is a number and then symbols, which no expression is.
pub fn is_labelled_row(text: &str) -> bool {
    opens_board(text) && words(text).last().is_some_and(|(word, _)| is_signs(word))
}

pub fn is_heading(text: &str) -> bool {
    words(text).map(|(word, _)| word).eq([HEADING])
}

pub fn is_closing_line(text: &str) -> bool {
    words(text).count() == 1 && words(text).all(|(word, _)| is_dashes(word))
}

/// A row has only one number in front of its symbols.
fn has_column_labels(text: &str) -> bool {
    words(text).nth(1).is_none_or(|(word, _)| is_number(word))
}

/// What stands between blanks, commas and quotes, up to any comment.
fn words(text: &str) -> impl Iterator<Item = (&str, Span)> {
    let is_gap = |letter| is_blank(letter) || letter == ',' || letter == '"';
    let before_comment = text.split(';').next().unwrap_or("");
    let mut end = 0;
    before_comment.split_inclusive(is_gap).filter_map(move |piece| {
        let (start, word) = (end, piece.trim_end_matches(is_gap));
        end += piece.len();
        (!word.is_empty()).then(|| (word, Span::new(start, start + word.len())))
    })
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_signs(word: &str) -> bool {
    word.chars().all(|letter| symbol_for(letter).is_some())
}

/// A single dash is a symbol.
fn is_dashes(word: &str) -> bool {
    word.chars().count() > 1 && word.chars().all(|letter| letter == '-' || is_dash(letter))
}

fn unexpected(expected: &str, word: &str) -> Diagnostic {
    Cause::Board.error(format!("expected {expected}, found `{}`", excerpt(word)))
}

/// The symbol that a letter stands for. A word processor's dash counts as `-`.
pub fn symbol_for(letter: char) -> Option<Symbol> {
    Symbol::from_char(if is_dash(letter) { '-' } else { letter })
}
