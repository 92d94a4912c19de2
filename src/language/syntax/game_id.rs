//! The start of a game ID of Simon Tatham's Same Game, such as `5x5c3s2:`. `import` reads the rest,
//! and the grammar looks for one that lacks its quotes.

use nom::character::complete::{char, u32 as number};
use nom::combinator::opt;
use nom::sequence::preceded;
use nom::{IResult, Parser};

/// Width, height, colors and scoring.
type Settings = (u32, Option<u32>, Option<u32>, Option<u32>);

pub fn settings(input: &str) -> IResult<&str, Settings, ()> {
    let after = |letter| opt(preceded(char(letter), number));
    // An `r` only says that the board was dealt without care for a solution.
    let (rest, (width, height, colors, scoring, _)) =
        (number, after('x'), after('c'), after('s'), opt(char('r'))).parse(input)?;
    Ok((rest, (width, height, colors, scoring)))
}

/// An ID has its cells after a `:`, and a seed its number after a `#`. Since a square board's
/// height may be left out, `2#` could also start a row or a file's name.
pub fn is_game_id(text: &str) -> bool {
    let Ok((rest, (_, height, colors, _))) = settings(text.trim()) else { return false };
    let has_cells = rest.strip_prefix(':').is_some_and(|cells| cells.starts_with(char::is_numeric));
    has_cells || (rest.starts_with([':', '#']) && height.or(colors).is_some())
}
