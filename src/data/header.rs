//! Finds the header of a table that may have titles above it.

use super::cell;
use super::records::{Record, SEPARATORS, records};

/// What a single column is usually headed with. Its shape cannot tell a header from a title.
const USUAL_HEADINGS: [&str; 8] =
    ["name", "names", "student", "full", "id", "email", "login", "username"];
/// Titles that may stand between one and the header.
const MORE_TITLES: usize = 4;

/// How many records stand above the header.
pub fn count_titles(sample: &[Record]) -> usize {
    (0..sample.len()).take_while(|&place| is_title(&sample[place], &sample[place + 1..])).count()
}

/// Under a lone `Name`, `Doe, Jo` is one cell, although it has no quotes.
pub fn is_one_column(text: &str) -> bool {
    let mut lines = records(text, None, 1).map(|record| record.text);
    let is_persons_name = |row: &str| {
        row.matches(SEPARATORS).count() == 1
            && row.contains(", ")
            && !row.split(", ").any(is_usual_heading)
    };
    lines.next().is_some_and(is_usual_heading) && lines.next().is_some_and(is_persons_name)
}

/// A title is narrower than a header, which is words, and stands a little below it.
fn is_title(record: &Record, later: &[Record]) -> bool {
    let width = record.filled().count();
    let is_wider =
        |other: &Record| other.filled().count() > width && other.extent() > record.extent();
    let Some(place) = later.iter().take(MORE_TITLES + 1).position(is_wider) else {
        return width == 1
            && (stands_over_wider_header(record, later) || stands_over_one_column(record, later));
    };
    let (header, rows) = (&later[place], &later[place + 1..]);
    let is_set_apart = header.line > record.line + place + 1;
    let is_words = header.filled().all(|cell| cell::number(cell).is_none());
    // A row with a cell too many, or a last column without a heading, must not make a title of the header.
    let fits_better = rows.iter().any(is_wider)
        && is_words
        && (is_set_apart || header.filled().count() > width + 1 || ends_in_colon(record));
    width == 1 || fits_better
}

/// A title may stand in any column.
fn stands_over_wider_header(record: &Record, later: &[Record]) -> bool {
    let is_header = |other: &Record| {
        other.filled().count() > 1 && other.filled().all(|cell| cell::number(cell).is_none())
    };
    record.extent() > 1 && later.first().is_some_and(is_header)
}

fn stands_over_one_column(record: &Record, later: &[Record]) -> bool {
    let is_heading =
        |other: &Record| other.filled().all(is_usual_heading) && !other.text.contains('"');
    let has_words = record.filled().all(|cell| cell.contains(' '));
    has_words && !is_heading(record) && later.len() > 1 && later.iter().take(2).any(is_heading)
}

fn ends_in_colon(record: &Record) -> bool {
    record.filled().next().is_some_and(|cell| cell.ends_with(':'))
}

pub fn is_usual_heading(cell: &str) -> bool {
    let is_usual = |word: &str| USUAL_HEADINGS.iter().any(|usual| word.eq_ignore_ascii_case(usual));
    !cell.trim().is_empty() && cell.split_whitespace().all(is_usual)
}
