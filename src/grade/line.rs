//! One line of the input that a student's program gets. An input is a list of these.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::games::players::{Position, Request};
use crate::games::same::{Cell, Shape, Symbol};
use crate::games::trees::Order;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", from = "String")]
pub enum Line {
    // The player board.
    Board(i64),
    Ask(Request),
    List(Order),

    // Same.
    Size(Shape),
    Row(Vec<char>),
    Touch(Cell),
    Score,
    Display,
    Exit,
    /// With its `;`.
    Comment(String),
    /// The words of a command that is wrong on purpose, such as `Touch 0 0`.
    Faulty(Vec<String>),

    // Only a harness gets these, when a program is timed.
    /// From here on, nothing is printed but the clock.
    Quiet,
    /// Prints the CPU time so far.
    Clock,
}

impl Line {
    /// Reads plain words and numbers with spaces between them, or a row, or a comment.
    pub fn parse(text: &str) -> Line {
        if text.starts_with(';') {
            return Line::Comment(text.to_owned());
        }
        if text.starts_with(|first| Symbol::from_char(first).is_some()) {
            return Line::Row(text.chars().filter(|letter| !letter.is_whitespace()).collect());
        }
        let words: Vec<&str> = text.split_whitespace().collect();
        Line::command(&words)
            .unwrap_or_else(|| Line::Faulty(words.into_iter().map(str::to_owned).collect()))
    }

    fn command(words: &[&str]) -> Option<Line> {
        let (&word, numbers) = words.split_first()?;
        let numbers: Vec<i64> =
            numbers.iter().map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let count = |number: i64| usize::try_from(number).ok();
        Some(match (word, &numbers[..]) {
            ("board", &[size]) => Line::Board(size),
            ("insert", &[id, x, y]) => Line::Ask(Request::Insert(id, Position { x, y })),
            ("moveto", &[id, x, y]) => Line::Ask(Request::MoveTo(id, Position { x, y })),
            ("remove", &[id]) => Line::Ask(Request::Remove(id)),
            ("find", &[id]) => Line::Ask(Request::Find(id)),
            ("printbyid", []) => Line::List(Order::ById),
            ("printbycoordinate", []) => Line::List(Order::ByCoordinate),
            ("size", &[rows, cols]) => Line::Size(Shape { rows: count(rows)?, cols: count(cols)? }),
            ("touch", &[row, col]) => Line::Touch(Cell { row: count(row)?, col: count(col)? }),
            ("score", []) => Line::Score,
            ("display", []) => Line::Display,
            ("exit", []) => Line::Exit,
            _ => return None,
        })
    }

    /// A list of lines with commas between, such as `board 10, insert 1 2 2`.
    pub fn parse_all(text: &str) -> Vec<Line> {
        text.split(", ").map(Line::parse).collect()
    }

    /// The command's name. A row, a comment and a faulty command have none.
    pub fn word(&self) -> &'static str {
        match self {
            Line::Board(_) => "board",
            Line::Ask(request) => request.command_name(),
            Line::List(Order::ById) => "printbyid",
            Line::List(Order::ByCoordinate) => "printbycoordinate",
            Line::Size(_) => "size",
            Line::Touch(_) => "touch",
            Line::Score => "score",
            Line::Display => "display",
            Line::Exit => "exit",
            Line::Quiet => "quiet",
            Line::Clock => "clock",
            Line::Row(_) | Line::Comment(_) | Line::Faulty(_) => "",
        }
    }

    /// The numbers after the command's name.
    pub fn numbers(&self) -> Vec<i64> {
        match *self {
            Line::Board(size) => vec![size],
            Line::Ask(Request::Insert(id, to) | Request::MoveTo(id, to)) => vec![id, to.x, to.y],
            Line::Ask(Request::Remove(id) | Request::Find(id)) => vec![id],
            Line::Size(shape) => vec![shape.rows as i64, shape.cols as i64],
            Line::Touch(cell) => vec![cell.row as i64, cell.col as i64],
            _ => Vec::new(),
        }
    }
}

/// As a program gets it: the player board's lines have spaces, and those of Same have TABs.
impl From<Line> for String {
    fn from(line: Line) -> String {
        line.to_string()
    }
}

impl From<String> for Line {
    fn from(text: String) -> Line {
        Line::parse(&text)
    }
}

impl fmt::Display for Line {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Line::Comment(text) => out.write_str(text),
            Line::Faulty(words) => out.write_str(&words.join("\t")),
            Line::Row(symbols) => {
                let symbols: Vec<String> = symbols.iter().map(char::to_string).collect();
                out.write_str(&symbols.join("\t"))
            }
            _ => {
                let is_of_same = matches!(self, Line::Size(_) | Line::Touch(_));
                let separator = if is_of_same { '\t' } else { ' ' };
                out.write_str(self.word())?;
                self.numbers().iter().try_for_each(|number| write!(out, "{separator}{number}"))
            }
        }
    }
}

/// An input as a file.
pub fn text_of(lines: &[Line]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}
