//! Finds the separator of a table, and its header, which may have titles above it.
//!
//! A row that is taken for a title is dropped, so in doubt the first row is the header.

use std::collections::BTreeMap;

use super::cell;
use super::records::{Record, SAMPLE, SEPARATORS, records};

/// Shapes cannot always tell a header from a title or a row, but these words can.
const USUAL_WORDS: [&str; 20] = [
    "name", "names", "student", "first", "last", "full", "surname", "id", "email", "login",
    "username", "score", "grade", "points", "mark", "number", "nr", "vorname", "nachname", "nom",
];
/// How far below a title the header may stand.
const REACH: usize = 5;

/// The separator that cuts the most records into cells, and into equally many.
pub fn find_separator(text: &str) -> Option<char> {
    let scored = SEPARATORS
        .into_iter()
        .filter_map(|separator| Some((agreement(text, separator)?, separator)));
    scored
        .max_by_key(|(score, _)| *score)
        .map(|(_, separator)| separator)
        .filter(|_| !is_one_column(text))
}

/// How many records stand above the header.
pub fn count_titles(sample: &[Record]) -> usize {
    (0..sample.len()).take_while(|&place| is_title(&sample[place], &sample[place + 1..])).count()
}

/// `None` if the separator only stands in a cell here and there.
fn agreement(text: &str, separator: char) -> Option<usize> {
    let sample = records(text, Some(separator), 1).take(SAMPLE);
    let sample: Vec<Record> =
        sample.filter(|record| !record.is_malformed && !record.has_stray_quote).collect();
    let first_wide = sample.iter().position(|record| record.cells.len() > 1)?;
    let mut widths = BTreeMap::new();
    for record in sample.iter().filter(|record| record.cells.len() > 1) {
        *widths.entry(record.cells.len()).or_insert(0) += 1;
    }
    let wide: usize = widths.values().sum();
    let is_under_titles = first_wide < REACH && wide > 1 && first_wide + wide == sample.len();
    let is_table = first_wide == 0
        || has_usual_heading(&sample[first_wide])
        || is_under_titles
        || 2 * wide > sample.len();
    is_table.then_some(wide + widths.values().max()?)
}

/// Under a lone `Name`, `Doe, Jo` is one cell, although it has no quotes.
fn is_one_column(text: &str) -> bool {
    let lines: Vec<&str> = records(text, None, 1).take(REACH).map(|record| record.text).collect();
    let is_header = |line: &&str| line.split(SEPARATORS).any(is_usual_heading);
    let mut headers = lines
        .iter()
        .take_while(|line| !line.contains(SEPARATORS) || is_header(line))
        .filter(|line| is_header(line));
    headers.next().is_some_and(|first| !first.contains(SEPARATORS))
        && headers.all(|line| !line.contains(SEPARATORS))
}

pub fn is_usual_heading(cell: &str) -> bool {
    let is_usual = |word: &str| USUAL_WORDS.iter().any(|usual| word.eq_ignore_ascii_case(usual));
    !cell.trim().is_empty() && cell.split_whitespace().all(is_usual)
}

fn has_usual_heading(record: &Record) -> bool {
    record.filled().any(is_usual_heading)
}

fn is_title(record: &Record, later: &[Record]) -> bool {
    let width = record.filled().count();
    let is_wider = |other: &Record| other.filled().count() > width;
    // `Teacher:` is a label, and a blank line sets a title apart.
    let is_marked = |header: &Record, place: usize| {
        header.line > record.line + record.height() + place
            || record.filled().next().is_some_and(|cell| cell.ends_with(':'))
    };
    let is_header_below = |(place, header): (usize, &Record)| {
        let rows = &later[place + 1..];
        let is_words = header.filled().all(|cell| cell::number(cell).is_none());
        if !is_wider(header) {
            // `write` puts such a lone cell in quotes.
            let is_usual = header.filled().all(is_usual_heading) && !header.text.contains('"');
            return is_usual && !rows.is_empty() && (width == 1 || is_marked(header, place));
        }
        let heads_rows = 2 * rows.iter().filter(|row| is_wider(row)).count() > rows.len();
        let stands_out = header.extent() > record.extent() || header.filled().count() > 2;
        has_usual_heading(header)
            || (is_words && heads_rows && stands_out && (width == 1 || is_marked(header, place)))
    };
    // Only the first wider record can be the header.
    let reach = later.iter().position(is_wider).map_or(REACH, |place| REACH.min(place + 1));
    !has_usual_heading(record) && later.iter().take(reach).enumerate().any(is_header_below)
}
