//! Refuses a full rectangle of cells that may still not be the board that its file means.
//! Nothing here changes how a file is read, and `--plain` turns all of it off.

use super::color::{Color, Kind};
use super::rows::Row;
use crate::base::diagnostic::{Cause, Diagnostic};
use crate::games::same::Symbol;

const PLAIN: &str = "if every cell is a piece, add `--plain`";

pub fn hole() -> Diagnostic {
    Cause::Board.error("this row has a hole, and a board must be full")
}

/// There has to be a row, and all have the same number of cells.
pub fn check(rows: &[Row]) -> Result<(), Diagnostic> {
    let hole_in = |row: &Row| Err(hole().help(PLAIN).locate(row.line));
    row_with_dash_for_hole(rows).map_or(Ok(()), hole_in)?;
    check_edges(rows)?;
    row_with_blank_for_hole(rows).map_or(Ok(()), hole_in)?;
    let row_with = |kind| rows.iter().find(|row| row.cells.iter().any(|cell| cell.kind() == kind));
    if let (Some(row), Some(_)) = (row_with(Kind::Word), row_with(Kind::Number)) {
        let error = Cause::Board.error("this row has a word, in a grid that has numbers");
        return Err(error.help(PLAIN).locate(row.line));
    }
    Ok(())
}

fn check_edges(rows: &[Row]) -> Result<(), Diagnostic> {
    let (last_row, last_col) = (rows.len() - 1, rows[0].cells.len() - 1);
    let first_column: Vec<&Color> = rows.iter().map(|row| &*row.cells[0]).collect();
    let has_odd_first_column = stands_out(rows, |_, col| col == 0);
    let has_row_labels = has_odd_first_column && counts_upward(&first_column);
    let (edge, row) = if !has_row_labels && stands_out(rows, |row, _| row == 0) {
        ("first row", 0)
    } else if has_odd_first_column {
        ("first column", 0)
    } else if stands_out(rows, |row, _| row == last_row) {
        ("last row", last_row)
    } else if stands_out(rows, |_, col| col == last_col) {
        ("last column", 0)
    } else {
        return Ok(());
    };
    let line = rows[row].line;
    let remedy = match edge {
        "first row" => format!("`--skip {}` passes over it", line.number),
        _ => "delete it".to_owned(),
    };
    let error = Cause::Board.error(format!("the {edge} looks like labels or remarks"));
    Err(error.help(format!("{remedy}; {PLAIN}")).locate(line))
}

/// Whether labels count from 0, 1 or A. To stay one digit wide, they may go from 9 back to 0.
pub fn counts_upward(labels: &[&Color]) -> bool {
    let Some(start @ (0 | 1)) = labels.first().and_then(|first| first.as_label()) else {
        return false;
    };
    labels.iter().zip(start..).all(|(label, expected)| {
        let is_right =
            label.as_label().is_some_and(|found| found == expected || found == expected % 10);
        is_right && label.kind() == labels[0].kind()
    })
}

/// Whether the cells along an edge are unlike the rest, as a title or labels would be.
fn stands_out(rows: &[Row], is_on_edge: impl Fn(usize, usize) -> bool) -> bool {
    let (mut edge, mut inside, mut has_repeats) = (Vec::new(), Vec::new(), false);
    for (row, cells) in rows.iter().map(|row| &row.cells).enumerate() {
        for (col, cell) in cells.iter().map(AsRef::as_ref).enumerate() {
            if is_on_edge(row, col) {
                edge.push(cell);
            } else if inside.contains(&cell) {
                has_repeats = true;
            } else if inside.len() <= Symbol::COUNT {
                inside.push(cell);
            }
        }
    }
    let Some(kind) = inside.first().map(|color: &&Color| color.kind()) else { return false };
    let is_new = |cell: &&Color| cell.symbol().is_none() && !inside.contains(cell);
    let new: Vec<&Color> = edge.iter().copied().filter(is_new).collect();

    // A few signs, no two alike, say too little about the rest of a board.
    let has_one_kind =
        inside.iter().all(|color| color.kind() == kind) && (has_repeats || kind != Kind::Sign);
    let others: Vec<Kind> =
        new.iter().map(|cell| cell.kind()).filter(|&other| other != kind).collect();
    let has_other_kind =
        has_one_kind && (2 * others.len() > edge.len() || others.contains(&Kind::Word));
    // In a small board, one or two colors may be found only at an edge by chance.
    let has_third_color = new
        .iter()
        .find(|cell| **cell != new[0])
        .is_some_and(|second| new.iter().any(|cell| *cell != new[0] && cell != second));
    let is_mostly_new = 2 * new.len() > edge.len() && has_third_color;
    // A short row may count upward by chance, so it needs more evidence of being labels.
    let evidence = usize::from(!new.is_empty()) + usize::from(edge[0].as_label() == Some(0));
    let is_long_enough = edge.len() + evidence > 4 || edge[0].kind() == Kind::Word;
    let is_count = counts_upward(&edge) && evidence > 0 && is_long_enough;
    has_other_kind || (is_mostly_new && has_repeats) || is_count
}

/// `A   B C` above `B A   C`: the rows line up, a cell in every other place, and some are blank.
/// Likewise `AB C` above `A BC`, where a cell would be in every place.
fn row_with_blank_for_hole<'a>(rows: &'a [Row]) -> Option<&'a Row<'a>> {
    let places = |row: &Row| -> Vec<usize> {
        let letters = row.line.text.chars().enumerate();
        letters.filter(|(_, letter)| *letter != ' ').map(|(place, _)| place).collect()
    };
    let kinds = || rows.iter().flat_map(|row| &row.cells).map(|cell| cell.kind());
    let has_letters = kinds().any(|kind| kind == Kind::Capital || kind == Kind::SmallLetter);
    let has_runs = has_letters && kinds().any(|kind| kind == Kind::Word);
    let is_spaced = |row: &Row| places(row).iter().all(|place| place.is_multiple_of(2));
    if !has_runs && !rows.iter().all(is_spaced) {
        return None;
    }
    let first = places(&rows[0]);
    rows.iter().find(|row| places(row) != first && row.line.text.contains(' '))
}

/// Other programs write `-` for a hole. Among letters or digits, holes are what has risen to the top.
fn row_with_dash_for_hole<'a>(rows: &'a [Row]) -> Option<&'a Row<'a>> {
    let is_dash = |cell: &Color| cell.symbol() == Symbol::from_char('-');
    if rows.iter().flat_map(|row| &row.cells).any(|cell| cell.symbol().is_some() && !is_dash(cell))
    {
        return None;
    }
    let mut found = None;
    for (upper, lower) in rows.iter().zip(&rows[1..]) {
        for (above, below) in upper.cells.iter().zip(&lower.cells) {
            match (is_dash(above), is_dash(below)) {
                (false, true) => return None,
                (true, false) => found = found.or(Some(upper)),
                _ => {}
            }
        }
    }
    found
}
