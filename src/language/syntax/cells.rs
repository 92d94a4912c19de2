//! Cuts CSV into rows and cells, with the `csv` crate.
//!
//! That crate accepts any text, so a quote that is never closed would swallow the rest of a file.
//! Each cell is therefore compared with the text that it came from.

use csv::{Reader, ReaderBuilder, StringRecord};

use super::encoding::count_line_endings;
use crate::base::diagnostic::{Cause, Diagnostic, Line, excerpt};
use crate::base::memory;

/// What stands above and below a table that was copied from a chat or a Markdown file.
pub const CODE_FENCE: &str = "```";
/// About what a short cell takes as a `String` in a `Vec`.
const CELL_BYTES: usize = 64;

pub struct Row<'a> {
    pub cells: Vec<String>,
    /// The row as it is written. A cell in quotes may carry it over several lines.
    pub line: Line<'a>,
    /// Its number in a spreadsheet, which counts empty rows too.
    pub number: usize,
}

impl Row<'_> {
    /// The number of cells up to the last that has something in it.
    pub fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| is_filled(cell)).map_or(0, |last| last + 1)
    }
}

pub fn is_filled(cell: &str) -> bool {
    !cell.trim().is_empty()
}

/// The rows of a text, without its empty lines. Nothing follows an error.
pub struct Rows<'a> {
    reader: Reader<&'a [u8]>,
    record: StringRecord,
    separator: char,
    /// The text that has not been handed out, and the line on which it starts.
    rest: Line<'a>,
    next_number: usize,
}

impl<'a> Rows<'a> {
    /// The separator is an ASCII character. Without one, each row is a single cell.
    pub fn of(text: Line<'a>, separator: Option<char>) -> Result<Rows<'a>, Diagnostic> {
        // No text holds a NUL.
        let separator = separator.unwrap_or('\0');
        let rest = Line { text: text.text.trim_start_matches('\u{FEFF}'), ..text };
        // With room for the whole text, the crate never allocates more than was claimed here.
        let (bytes, cells) = (rest.text.len() + 1, rest.text.matches(separator).count() + 2);
        memory::claim(bytes + cells * size_of::<usize>())?;
        let mut builder = ReaderBuilder::new();
        builder.delimiter(separator as u8).flexible(true);
        let mut reader = builder.from_reader(rest.text.as_bytes());
        // Otherwise the reader would keep copies of the first row, as its headers.
        reader.set_headers(StringRecord::new());
        let record = StringRecord::with_capacity(bytes, cells);
        Ok(Rows { reader, record, separator, rest, next_number: 1 })
    }

    /// Makes a row of the record that the crate has just read.
    fn take_row(&mut self) -> Result<Row<'a>, Diagnostic> {
        let start = self.rest.text.trim_start_matches(['\n', '\r']);
        let empty_lines = self.advance_to(start);
        let number = self.next_number + empty_lines;
        let line = self.rest;
        // The row's own line ending is counted with the empty lines before the next.
        self.next_number = number;

        memory::claim(CELL_BYTES * self.record.len() + 4 * self.record.as_slice().len())?;
        let mut cells = Vec::with_capacity(self.record.len());
        let mut rest = start;
        for field in &self.record {
            let (cell, after) = checked_cell(field, rest, self.separator)
                .map_err(|error| error.locate(first_line(line)))?;
            cells.push(cell);
            rest = after.strip_prefix(self.separator).unwrap_or(after);
        }
        self.advance_to(rest);
        Ok(Row { cells, line: Line { text: &start[..start.len() - rest.len()], ..line }, number })
    }

    /// Moves on to a later part of the text, and returns how many lines ended on the way.
    fn advance_to(&mut self, later: &'a str) -> usize {
        let endings = count_line_endings(&self.rest.text[..self.rest.text.len() - later.len()]);
        self.rest = Line { text: later, number: self.rest.number + endings, ..self.rest };
        endings
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Result<Row<'a>, Diagnostic>;

    fn next(&mut self) -> Option<Self::Item> {
        // Reading from a string cannot fail.
        if self.rest.text.is_empty() || !self.reader.read_record(&mut self.record).ok()? {
            return None;
        }
        Some(self.take_row().inspect_err(|_| self.rest.text = ""))
    }
}

/// The cell that the crate has read as `field` from the start of `text`, and what follows it.
fn checked_cell<'a>(
    field: &str,
    text: &'a str,
    separator: char,
) -> Result<(String, &'a str), Diagnostic> {
    if text.starts_with('"')
        && let Some(after) = text.strip_prefix(&in_quotes(field))
    {
        return Ok((field.to_owned(), after));
    }
    let (written, after) = text.split_at(text.find([separator, '\n', '\r']).unwrap_or(text.len()));
    let Some(opened) = written.trim_matches(' ').strip_prefix('"') else {
        return Ok((field.to_owned(), after));
    };
    if opened.matches('"').count().is_multiple_of(2) {
        let help = "close the quote, and leave no space between a quote and the separator";
        return Err(Cause::BadData.error("a quote opens a cell here, and none ends it").help(help));
    }
    match opened.strip_suffix('"') {
        // Somebody has typed spaces around the quotes.
        Some(inside) => Ok((inside.replace("\"\"", "\""), after)),
        // In `"Al" Smith` the quotes are part of the name.
        None => Ok((written.to_owned(), after)),
    }
}

/// A cell as CSV writes it in quotes.
pub fn in_quotes(cell: &str) -> String {
    format!("\"{}\"", cell.replace('"', "\"\""))
}

/// The line on which a row starts, which is the one that an error shows.
pub fn first_line(row: Line) -> Line {
    Line { text: row.text.split(['\n', '\r']).next().unwrap_or(""), ..row }
}

/// Checks a separator that an option or a `sep=` line names.
pub fn check_separator(written: &str) -> Result<char, Diagnostic> {
    match written.parse::<char>() {
        Ok(letter) if letter != '"' && letter.is_ascii_punctuation() => Ok(letter),
        Ok(blank @ (' ' | '\t')) => Ok(blank),
        _ => {
            let message = format!("`{}` cannot separate cells", excerpt(written));
            Err(Cause::BadValue.error(message).help(r#"give one character: ",", ";", "|" or "\t""#))
        }
    }
}
