//! A grid of digits, letters, words or symbols, as a board.

use super::cells::Row;
use super::color::Color;
use super::header::Header;
use super::labels::{doubt, labels};
use super::table::{NO_LABELS, Table, hole};
use super::{Imported, separators};
use crate::diagnostic::{Cause, Diagnostic, KeptLine};
use crate::games::same::{Grid, Symbol};

pub fn read(lines: &[KeptLine], separator: Option<char>) -> Result<Imported, Diagnostic> {
    let rows = separators::rows(lines, separator);
    let Some((first, rest)) = rows.split_first() else {
        return Err(Cause::Board.error("this file holds no board"));
    };
    // A header starts where the rows do, or the empty cells below it are holes.
    let indent = |row: &Row| row.fields().take_while(|field| field.is_empty()).count();
    let starts_alike = rest.first().is_some_and(|second| indent(second) == indent(first));
    let Some(header) = Header::of(first).filter(|_| starts_alike) else {
        return board(&Table::of(&rows)?, &rows);
    };
    let on_first_line = |message: String| Cause::Board.error(message).locate(first.line.as_line());
    let below = Table::of(rest)?;
    let cells: Vec<Color> = first.words().into_iter().map(Color::of).collect();
    let has_a_rows_width = cells.len() == below.shape().cols;
    let is_found_below = cells.iter().all(|cell| below.colors.contains(cell));

    let warning = match header.misfit(&below) {
        None if has_a_rows_width && is_found_below => {
            let warning =
                "the first line could be a header, but is read as a row, which it also fits";
            Some(on_first_line(warning.to_owned()).help("if it is a header, delete it"))
        }
        None => {
            let mut imported = board(&below, rest)?;
            imported.colors = imported.colors.max(header.colors.unwrap_or(0)).min(Symbol::COUNT);
            return Ok(imported);
        }
        Some(_) if has_a_rows_width && cells.iter().any(|cell| below.colors.contains(cell)) => None,
        Some(misfit) if has_a_rows_width => {
            let is_unlike = !below.colors.iter().any(Color::is_number);
            is_unlike.then(|| {
                on_first_line(format!(
                    "the first line is read as a row, since it is no header: {misfit}"
                ))
            })
        }
        Some(misfit) => {
            let as_a_row = Table::of(&rows).err();
            let error =
                as_a_row.unwrap_or_else(|| on_first_line("this header does not fit".to_owned()));
            return Err(error.help(format!("if the first line is meant as a header, {misfit}")));
        }
    };
    let imported = board(&Table::of(&rows)?, &rows)?;
    Ok(Imported { warning: warning.or(imported.warning), ..imported })
}

fn board(table: &Table, rows: &[Row]) -> Result<Imported, Diagnostic> {
    if let Some(place) = labels(table) {
        let error = Cause::Board.error(format!("the {place} looks like labels or remarks"));
        return Err(error.help(NO_LABELS).locate(rows[0].line.as_line()));
    }
    if let Some(row) = row_with_dashes_for_holes(table) {
        let help = "`-` lies only on top of other cells, as the holes of a game in progress do";
        return Err(hole().help(help).locate(rows[row].line.as_line()));
    }
    let palette = palette(&table.colors);
    let symbols = table.cells.iter().map(|&color| palette[usize::from(color)]).collect();
    let colors = palette.iter().map(|symbol| symbol.index() + 1).max().unwrap_or(0).max(2);
    let warning =
        doubt(table).map(|doubt| Cause::Board.error(doubt).locate(rows[0].line.as_line()));
    Ok(Imported {
        warning,
        ..Imported::board(Grid { shape: table.shape(), symbols }, colors, None)
    })
}

/// boardsh's own symbols keep themselves. Other colors take the rest, in sorted order.
fn palette(colors: &[Color]) -> Vec<Symbol> {
    let own: Vec<Symbol> = colors.iter().filter_map(Color::symbol).collect();
    let free: Vec<Symbol> =
        (0..Symbol::COUNT).map(Symbol::nth).filter(|symbol| !own.contains(symbol)).collect();
    let foreign_before = |color: &Color| {
        colors.iter().filter(|other| other.symbol().is_none() && other.order(color).is_lt()).count()
    };
    colors
        .iter()
        .map(|color| color.symbol().unwrap_or_else(|| free[foreign_before(color)]))
        .collect()
}

/// Other programs write `-` for a hole. Among letters or digits, holes are what has risen to the top.
fn row_with_dashes_for_holes(table: &Table) -> Option<usize> {
    let dash = Symbol::from_char('-');
    if table.colors.iter().any(|color| color.symbol().is_some() && color.symbol() != dash) {
        return None;
    }
    let place = table.colors.iter().position(|color| color.symbol() == dash)? as u8;
    let cols = table.shape().cols;
    let stacked = || table.cells.iter().zip(&table.cells[cols..]);
    let has_dash_below = stacked().any(|(&above, &below)| above != place && below == place);
    let first_on_top = stacked().position(|(&above, &below)| above == place && below != place)?;
    (!has_dash_below).then_some(first_on_top / cols)
}
