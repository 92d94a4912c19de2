//! Cuts CSV into records and cells.
//!
//! The `csv` crate lets a quote that is never closed swallow the rest of a file, and cannot say
//! that a separator fits badly. Both matter for a file whose separator is not known.

use std::borrow::Cow;

use nom::branch::alt;
use nom::bytes::complete::{is_not, tag};
use nom::character::complete::char;
use nom::combinator::recognize;
use nom::multi::many0_count;
use nom::sequence::delimited;
use nom::{IResult, Parser};

/// A comma is the likeliest to stand inside a cell, so it loses a tie.
pub const SEPARATORS: [char; 4] = [',', '|', ';', '\t'];
/// The records by which the separator and the header are told.
pub const SAMPLE: usize = 100;

pub struct Record<'a> {
    pub cells: Vec<Cow<'a, str>>,
    /// Its text, and the line on which that starts.
    pub text: &'a str,
    pub line: usize,
    /// A quote opens a cell, and no quote ends it.
    pub is_malformed: bool,
    /// A quote follows another separator, as if that were the right one.
    pub has_stray_quote: bool,
}

impl Record<'_> {
    /// The cells up to the last that has something in it.
    pub fn extent(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1)
    }

    /// The lines that it takes.
    pub fn height(&self) -> usize {
        super::lines(self.text).count() + usize::from(self.text.is_empty())
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty())
    }
}

/// The records that are not empty. Without a separator, each line is one cell.
pub fn records(
    mut rest: &str,
    separator: Option<char>,
    mut line: usize,
) -> impl Iterator<Item = Record<'_>> {
    let all = std::iter::from_fn(move || {
        let start = Some(rest).filter(|rest| !rest.is_empty())?;
        let (mut cells, mut is_malformed, mut has_stray_quote) = (Vec::new(), false, false);
        loop {
            let ends_cell = |letter| Some(letter) == separator || letter == '\n' || letter == '\r';
            let opened = rest.trim_start_matches(' ');
            let closed =
                quoted(opened).ok().map(|(after, inside)| (after.trim_start_matches(' '), inside));
            let (after, cell) = match closed
                .filter(|(after, _)| after.chars().next().is_none_or(ends_cell))
            {
                Some((after, inside)) => (after, inside.replace("\"\"", "\"").into()),
                None => {
                    let (cell, after) = rest.split_at(rest.find(ends_cell).unwrap_or(rest.len()));
                    // In `"Al" Smith` the quotes are part of the name.
                    is_malformed |= opened.starts_with('"')
                        && (cell.matches('"').count() % 2 == 1 || cell.contains(SEPARATORS));
                    has_stray_quote |=
                        cell.split(SEPARATORS).skip(1).any(|part| part.starts_with('"'));
                    (after, cell.into())
                }
            };
            cells.push(cell);
            match after.strip_prefix(|letter| Some(letter) == separator) {
                Some(next) => rest = next,
                None => break rest = after,
            }
        }
        let text = &start[..start.len() - rest.len()];
        rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or("");
        let record = Record { cells, text, line, is_malformed, has_stray_quote };
        line += record.height();
        Some(record)
    });
    all.filter(|record| record.extent() > 0)
}

fn quoted(input: &str) -> IResult<&str, &str, ()> {
    let inside = recognize(many0_count(alt((is_not("\""), tag("\"\"")))));
    delimited(char('"'), inside, char('"')).parse(input)
}
