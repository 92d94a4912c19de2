//! A shortcut for the lines that long scripts are made of: a game command and plain integers.
//!
//! These need no spans and no expressions, so their AST is a few words that cost nothing to
//! build or drop. Any other line, a faulty one included, is left to the full grammar.

use nom::combinator::{all_consuming, map, success};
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
    /// The command's name.
    pub fn name(self) -> &'static str {
        match self {
            Shortcut::Touch { .. } => "touch",
            Shortcut::Size { .. } => "size",
            Shortcut::Score => "score",
            Shortcut::Display => "display",
            Shortcut::Players(request) => request.command_name(),
        }
    }
}

/// These lines are ASCII, so they are parsed as bytes, and their errors are not kept.
type Quick<'a, T> = IResult<&'a [u8], T, ()>;

const NO_MATCH: nom::Err<()> = nom::Err::Error(());

#[inline(always)]
pub fn shortcut(line: &str) -> Option<Shortcut> {
    use Request::{Find, Insert, MoveTo, Remove};
    use Shortcut::{Display, Players, Score, Size, Touch};
    let line = line.as_bytes();
    let position = || map((number, number), |(x, y)| Position { x, y });
    // Going by the first letters is quicker than trying each word in turn.
    match line.first_chunk::<2>()? {
        b"to" => whole(line, b"touch", (number, number)).map(|(row, col)| Touch { row, col }),
        b"in" => {
            whole(line, b"insert", (number, position())).map(|(id, at)| Players(Insert(id, at)))
        }
        b"mo" => {
            whole(line, b"moveto", (number, position())).map(|(id, to)| Players(MoveTo(id, to)))
        }
        b"fi" => whole(line, b"find", number).map(|id| Players(Find(id))),
        b"re" => whole(line, b"remove", number).map(|id| Players(Remove(id))),
        b"si" => whole(line, b"size", (number, number)).map(|(rows, cols)| Size { rows, cols }),
        b"sc" => whole(line, b"score", success(Score)),
        b"di" => whole(line, b"display", success(Display)),
        _ => None,
    }
}

/// The line, if it is `word` and its `arguments` and no more.
#[inline(always)]
fn whole<'a, const N: usize, T>(
    line: &'a [u8],
    word: &[u8; N],
    arguments: impl Parser<&'a [u8], Output = T, Error = ()>,
) -> Option<T> {
    all_consuming(arguments).parse(line.strip_prefix(word)?).ok().map(|(_, found)| found)
}

/// One TAB or space, and then so few digits that they cannot overflow.
#[inline(always)]
fn number(input: &[u8]) -> Quick<'_, i64> {
    let [b'\t' | b' ', first @ b'0'..=b'9', after @ ..] = input else { return Err(NO_MATCH) };
    let (mut number, mut rest) = (i64::from(first - b'0'), after);
    while let [digit @ b'0'..=b'9', later @ ..] = rest {
        if number >= i64::MAX / 10 {
            return Err(NO_MATCH);
        }
        (number, rest) = (10 * number + i64::from(digit - b'0'), later);
    }
    Ok((rest, number))
}
