//! A shortcut for the lines that long scripts are made of: a game command and plain integers.
//!
//! These need no spans and no expressions, so their AST is a few words that cost nothing to
//! build or drop. Any other line, a faulty one included, is left to the full grammar.

use nom::branch::alt;
use nom::character::complete::digit1;
use nom::combinator::{all_consuming, map, success};
use nom::sequence::preceded;
use nom::{IResult, Parser};

use crate::games::players::{Position, Request};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Touch { row: i64, col: i64 },
    Size { rows: i64, cols: i64 },
    Score,
    Display,
    Players(Request),
}

impl Shortcut {
    pub fn name(self) -> &'static str {
        match self {
            Shortcut::Touch { .. } => "touch",
            Shortcut::Size { .. } => "size",
            Shortcut::Score => "score",
            Shortcut::Display => "display",
            Shortcut::Players(Request::Insert(..)) => "insert",
            Shortcut::Players(Request::Remove(_)) => "remove",
            Shortcut::Players(Request::Find(_)) => "find",
            Shortcut::Players(Request::MoveTo(..)) => "moveto",
        }
    }
}

/// These lines are ASCII, so they are parsed as bytes, and their errors are not kept.
type Quick<'a, T> = IResult<&'a [u8], T, ()>;

const NO_MATCH: nom::Err<()> = nom::Err::Error(());

pub fn shortcut(line: &str) -> Option<Shortcut> {
    use Shortcut::{Display, Players, Score, Size, Touch};
    let position = || map((number, number), |(x, y)| Position { x, y });
    let command = alt((
        preceded(word(b"touch"), map((number, number), |(row, col)| Touch { row, col })),
        preceded(
            word(b"insert"),
            map((number, position()), |(id, at)| Players(Request::Insert(id, at))),
        ),
        preceded(
            word(b"moveto"),
            map((number, position()), |(id, to)| Players(Request::MoveTo(id, to))),
        ),
        preceded(word(b"find"), map(number, |id| Players(Request::Find(id)))),
        preceded(word(b"remove"), map(number, |id| Players(Request::Remove(id)))),
        preceded(word(b"size"), map((number, number), |(rows, cols)| Size { rows, cols })),
        preceded(word(b"score"), success(Score)),
        preceded(word(b"display"), success(Display)),
    ));
    all_consuming(command).parse(line.as_bytes()).ok().map(|(_, command)| command)
}

/// Like nom's `tag`, but with its length known to the compiler, which then compares it in one step.
fn word<const N: usize>(spelling: &[u8; N]) -> impl Fn(&[u8]) -> Quick<'_, ()> {
    move |input| input.strip_prefix(spelling).map(|rest| (rest, ())).ok_or(NO_MATCH)
}

/// One TAB or space, and then so few digits that they cannot overflow.
fn number(input: &[u8]) -> Quick<'_, i64> {
    let [b'\t' | b' ', input @ ..] = input else { return Err(NO_MATCH) };
    match digit1(input)? {
        (rest, digits) if digits.len() <= 18 => {
            Ok((rest, digits.iter().fold(0, |number, digit| 10 * number + i64::from(digit - b'0'))))
        }
        _ => Err(NO_MATCH),
    }
}
