//! Finds a table's separator and its header, by the shape of its first rows alone.
//! Where that shape allows a second reading, a warning names the option that decides.

use super::cell;
use crate::base::diagnostic::{Cause, Diagnostic, Line};
use crate::language::syntax::cells::{Row, Rows, first_line, in_quotes, is_filled};
use crate::language::value::quoted;

/// A comma is the likeliest to stand inside a cell, so it comes first and loses a tie.
pub const SEPARATORS: [char; 4] = [',', '|', ';', '\t'];
/// The rows that are looked at.
const SAMPLE_ROWS: usize = 100;

/// What the user has said about a table.
#[derive(Clone, Copy, Default)]
pub struct TableOptions {
    /// The number of the header's row.
    pub header: Option<usize>,
    pub separator: Option<char>,
}

pub struct Layout<'a> {
    /// A table of one column has none.
    pub separator: Option<char>,
    pub header: Row<'a>,
    pub warnings: Vec<Diagnostic>,
}

impl<'a> Layout<'a> {
    /// Returns `None` if there are no rows.
    pub fn find(text: Line<'a>, options: TableOptions) -> Result<Option<Self>, Diagnostic> {
        let mut warnings = Vec::new();
        let separator = match options.separator {
            Some(separator) => Some(separator),
            None => find_separator(text, options, &mut warnings)?,
        };
        let mut sample = Sample::of(text, separator, options)?;
        if let Some(fault) = sample.fault {
            return Err(fault);
        }
        let titles = match options.header {
            Some(number) if sample.rows.first().is_none_or(|row| row.number != number) => {
                let message = format!("row {number} of this file is empty, so it is no header");
                let help = "`--header` counts rows from 1, and empty rows count too";
                return Err(Cause::BadValue.error(message).help(help));
            }
            Some(_) => 0,
            None if sample.rows.is_empty() => return Ok(None),
            None => {
                warnings.extend(sample.doubt_about_header());
                sample.count_titles()
            }
        };
        Ok(Some(Layout { separator, header: sample.rows.swap_remove(titles), warnings }))
    }
}

pub fn warning(row: &Row, message: impl Into<String>, help: String) -> Diagnostic {
    Cause::BadData.error(message.into()).help(help).locate(first_line(row.line))
}

/// Tries each separator, and takes the one that fits best.
fn find_separator(
    text: Line,
    options: TableOptions,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Option<char>, Diagnostic> {
    let (mut fits, mut fault) = (Vec::new(), None);
    for separator in SEPARATORS {
        let sample = Sample::of(text, Some(separator), options)?;
        let candidates = if options.header.is_some() { 1 } else { SAMPLE_ROWS };
        if sample.rows.iter().take(candidates).any(is_cut) {
            fits.push((sample.fit(), separator));
        }
        fault = fault.or(sample.fault);
    }
    fits.sort_by_key(|(fit, _)| *fit);
    let Some((fit, separator)) = fits.pop() else { return fault.map_or(Ok(None), Err) };

    let sample = Sample::of(text, Some(separator), options)?;
    let Some(row) = sample.rows.iter().find(|row| is_cut(row)) else { return Ok(None) };
    let name = quoted(&separator.to_string());
    if sample.is_one_column() {
        let message = format!("this file is read as one column, although this row holds {name}");
        let help = format!(
            "`--header {}` keeps it so, and `--header {}` makes this row the header of several",
            sample.rows[0].number, row.number
        );
        warnings.push(warning(row, message, help));
        return Ok(None);
    }
    if let Some((_, rival)) = fits.pop().filter(|(other, _)| *other == fit) {
        let rival = quoted(&rival.to_string());
        let message = format!("this file is cut into cells at {name}, but {rival} fits as well");
        let help = format!("say which with `--separator {name}` or `--separator {rival}`");
        warnings.push(warning(row, message, help));
    }
    Ok(Some(separator))
}

/// How well a separator fits. An earlier field counts for more than a later one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// A quote that follows another separator shows that the other is the right one.
    respects_quotes: bool,
    /// The most rows in succession that it cuts.
    longest_run: usize,
    rows_cut: usize,
    has_heading_for_each_cell: bool,
}

/// The first rows that are not empty, from the header on if that is known.
struct Sample<'a> {
    rows: Vec<Row<'a>>,
    /// The unclosed quote at which the rows end.
    fault: Option<Diagnostic>,
}

impl<'a> Sample<'a> {
    fn of(
        text: Line<'a>,
        separator: Option<char>,
        options: TableOptions,
    ) -> Result<Sample<'a>, Diagnostic> {
        let mut sample = Sample { rows: Vec::new(), fault: None };
        for row in Rows::of(text, separator)? {
            match row {
                Ok(_) if sample.rows.len() == SAMPLE_ROWS => break,
                Ok(row) if row.width() == 0 || row.number < options.header.unwrap_or(0) => {}
                Ok(row) => sample.rows.push(row),
                Err(fault) if fault.cause == Cause::BadData => sample.fault = Some(fault),
                Err(error) => return Err(error),
            }
        }
        Ok(sample)
    }

    fn fit(&self) -> Fit {
        let runs = || self.rows.split(|row| !is_cut(row)).map(<[Row]>::len);
        let columns = self.rows[self.count_titles()].cells.len();
        Fit {
            respects_quotes: !self.rows.iter().any(has_stray_quote),
            longest_run: runs().max().unwrap_or(0),
            rows_cut: runs().sum(),
            has_heading_for_each_cell: self.rows.iter().all(|row| row.width() <= columns),
        }
    }

    /// Titles are the leading rows with only their first cell filled. If all rows are like that,
    /// the table has one column, and no titles.
    fn count_titles(&self) -> usize {
        // A table may start further right than in a spreadsheet's column A.
        let indent = |row: &Row| row.cells.iter().take_while(|cell| !is_filled(cell)).count();
        let first_column = self.rows.iter().map(indent).min().unwrap_or(0);
        self.rows.iter().position(|row| row.width() > first_column + 1).unwrap_or(0)
    }

    /// A spreadsheet writes a single column without quotes around `Doe, Jo` or `1,5` if its own
    /// separator is another. Cutting there would turn the header into a title.
    fn is_one_column(&self) -> bool {
        let Some(first_cut) = self.rows.iter().position(is_cut) else { return true };
        if first_cut == 0 || self.has_clear_header(first_cut) {
            return false;
        }
        let is_one_value = |row: &Row| match &row.cells[..] {
            [_] => true,
            [_, after] => after.starts_with(' ') || cell::has_decimal_comma(row.line.text, None),
            _ => false,
        };
        !is_mostly_filled(&self.rows[first_cut + 1..]) || self.rows.iter().all(is_one_value)
    }

    /// Whether the shape shows that the row at `place` is the header, and those above are titles.
    fn has_clear_header(&self, place: usize) -> bool {
        let (title, header) = (&self.rows[place - 1], &self.rows[place]);
        let body = &self.rows[place + 1..];
        let is_set_apart = header.number > title.number + 1 && !is_spaced_out(body);
        let is_number = |cell: &String| cell::number(&cell.trim().replacen(',', ".", 1)).is_some();
        if is_set_apart && (is_mostly_filled(body) || body.is_empty()) {
            return true;
        }
        if !is_mostly_filled(body) || header.cells.iter().any(is_number) {
            return false;
        }
        let heads_numbers = body.iter().any(|row| row.cells.iter().any(is_number));
        heads_numbers || is_cut(title) || header.width() > 2
    }

    fn doubt_about_header(&self) -> Option<Diagnostic> {
        let titles = self.count_titles();
        let (header, body) = (&self.rows[titles], &self.rows[titles + 1..]);
        let (message, other) = if titles > 0 && !self.has_clear_header(titles) {
            ("this row is read as the header, and what is above it is left out", &self.rows[0])
        } else {
            // A title of several cells shows itself only by the gap below it.
            let next = body.first().filter(|next| next.number > header.number + 1)?;
            if is_spaced_out(body) {
                return None;
            }
            ("this row is read as the header, although an empty row follows it", next)
        };
        let help = format!(
            "`--header {}` keeps it so, and `--header {}` takes row {1} instead",
            header.number, other.number
        );
        Some(warning(header, message, help))
    }
}

fn is_cut(row: &Row) -> bool {
    row.cells.len() > 1
}

/// Whether a cell that is not itself in quotes holds a separator and then a quote.
fn has_stray_quote(row: &Row) -> bool {
    row.cells.iter().any(|cell| {
        let has_quote = cell.split(SEPARATORS).skip(1).any(|part| part.starts_with('"'));
        has_quote && !row.line.text.contains(&in_quotes(cell))
    })
}

/// Whether there are rows, and at least half of them fill more than their first cell.
fn is_mostly_filled(rows: &[Row]) -> bool {
    !rows.is_empty() && 2 * rows.iter().filter(|row| row.width() > 1).count() >= rows.len()
}

/// Whether an empty row follows every row, so that a gap means nothing.
fn is_spaced_out(rows: &[Row]) -> bool {
    rows.len() > 1 && rows.windows(2).all(|pair| pair[1].number > pair[0].number + 1)
}
