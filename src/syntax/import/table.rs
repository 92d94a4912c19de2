//! The rows of a grid, gathered into a full rectangle of colors.

use super::cells::Row;
use super::color::Color;
use crate::diagnostic::{Cause, Diagnostic, counted, excerpt};
use crate::games::same::{Shape, Symbol};
use crate::syntax::check_shape;

pub const NO_LABELS: &str = "a grid has a color in every cell, and no title or labels";

#[derive(Default)]
pub struct Table<'a> {
    /// The distinct colors, in the order met.
    pub colors: Vec<Color>,
    /// For each cell, its place in `colors`.
    pub cells: Vec<u8>,
    cols: usize,
    /// Spellings that have been met, which spares working out nearly every cell's color.
    known: Vec<(&'a str, u8)>,
}

pub fn hole() -> Diagnostic {
    Cause::Board.error("this row has a hole, and a board must be full").help(NO_LABELS)
}

impl<'a> Table<'a> {
    /// There has to be a row.
    pub fn of(rows: &[Row<'a>]) -> Result<Table<'a>, Diagnostic> {
        if let Some(row) = rows[1..].iter().find(|row| row.follows_blank_line) {
            let error = Cause::Board.error("the grid goes on after a blank line");
            return Err(error
                .help("import takes one board a file, without gaps")
                .locate(row.line.as_line()));
        }
        refuse_empty_fields(rows)?;
        let has_long_cells = rows.iter().any(Row::has_long_cells);
        let mut table = Table::default();
        for row in rows {
            table.add(row, has_long_cells).map_err(|error| error.locate(row.line.as_line()))?;
        }
        if !has_long_cells {
            refuse_blank_cells(rows)?;
        }
        Ok(table)
    }

    pub fn shape(&self) -> Shape {
        Shape { rows: self.cells.len() / self.cols, cols: self.cols }
    }

    pub fn color(&self, index: usize) -> &Color {
        &self.colors[usize::from(self.cells[index])]
    }

    fn add(&mut self, row: &Row<'a>, has_long_cells: bool) -> Result<(), Diagnostic> {
        let cells = row.cells(has_long_cells);
        if self.cells.is_empty() {
            self.cols = cells.len();
        }
        for cell in &cells {
            let place = self.place_of(cell).map_err(|error| row.error_at(cell, error))?;
            self.cells.push(place);
        }
        if has_long_cells && cells.len() != self.cols && cells.len().min(self.cols) == 1 {
            return Err(run_with_a_gap());
        }
        if cells.len() != self.cols {
            let expected = counted(self.cols, "cell");
            let message = format!("expected {expected} as in the first row, found {}", cells.len());
            return Err(Cause::Board.error(message).help(NO_LABELS));
        }
        check_shape((self.cells.len() / self.cols.max(1)) as i64, self.cols as i64).map(drop)
    }

    fn place_of(&mut self, cell: &'a str) -> Result<u8, Diagnostic> {
        const MOST_SPELLINGS: usize = 32;
        if let Some(&(_, place)) = self.known.iter().find(|(known, _)| *known == cell) {
            return Ok(place);
        }
        let color = checked_color(cell)?;
        let place =
            self.colors.iter().position(|known| *known == color).unwrap_or(self.colors.len());
        if place == Symbol::COUNT {
            let (most, cell) = (Symbol::COUNT, excerpt(cell));
            let message = format!("a board has at most {most} colors, and `{cell}` is one more");
            return Err(Cause::Board.error(message).help(NO_LABELS));
        }
        if place == self.colors.len() {
            self.colors.push(color);
        }
        if self.known.len() < MOST_SPELLINGS {
            self.known.push((cell, place as u8));
        }
        Ok(place as u8)
    }
}

fn run_with_a_gap() -> Diagnostic {
    Cause::Board
        .error("this grid has a gap or a label: some cells are separated, and some are not")
        .help(NO_LABELS)
}

fn checked_color(cell: &str) -> Result<Color, Diagnostic> {
    let color = Color::of(cell);
    if color.is_hole() {
        return Err(hole());
    }
    let is_stray = |letter: char| letter.is_control() || "[]{}|:,;".contains(letter);
    if let Some(stray) = cell.chars().find(|&letter| is_stray(letter) && !color.is_number()) {
        let message = format!("expected a digit, a letter or a symbol, found `{stray}`");
        return Err(Cause::Board.error(message).help(NO_LABELS));
    }
    // `+-` and `A.B` are no words, but cells with nothing between them.
    let is_run = !cell.contains(char::is_alphanumeric) || cell.contains(['+', '*', '.', '?']);
    if color.is_word() && is_run { Err(run_with_a_gap()) } else { Ok(color) }
}

/// An empty field is a hole, unless its whole column is empty and lies outside the grid.
/// Between TABs such a column may also lie inside, where it only spaces the cells out.
fn refuse_empty_fields(rows: &[Row]) -> Result<(), Diagnostic> {
    let rows = || rows.iter().filter(|row| row.separator.is_some());
    let mut is_used = Vec::new();
    for (col, field) in rows().flat_map(|row| row.fields().enumerate()) {
        if !field.is_empty() {
            is_used.resize(is_used.len().max(col + 1), false);
            is_used[col] = true;
        }
    }
    let used = is_used.iter().position(|&is_used| is_used).unwrap_or(0)..is_used.len();
    for row in rows() {
        let is_hole = |col| used.contains(&col) && (is_used[col] || row.separator != Some('\t'));
        let mut fields = row.fields().enumerate();
        if let Some((_, field)) = fields.find(|(col, field)| field.is_empty() && is_hole(*col)) {
            return Err(row.error_at(field, hole()));
        }
    }
    Ok(())
}

/// `A   B C` above `B A   C`: the rows line up, a cell in every other place, and some are blank.
fn refuse_blank_cells(rows: &[Row]) -> Result<(), Diagnostic> {
    let length = |row: &Row| row.text.trim_end().chars().count();
    let is_spaced = |row: &Row| {
        let mut between = row.text.trim_end().chars().skip(1).step_by(2);
        row.separator.is_none() && length(row) == length(&rows[0]) && between.all(|gap| gap == ' ')
    };
    let blanks =
        |row: &Row| -> Vec<bool> { row.text.trim_end().chars().map(|c| c == ' ').collect() };
    if !rows.iter().all(is_spaced) || rows.iter().all(|row| blanks(row) == blanks(&rows[0])) {
        return Ok(());
    }
    let with_hole = rows.iter().find(|row| row.text.trim_end().contains("  "));
    Err(hole().locate(with_hole.unwrap_or(&rows[0]).line.as_line()))
}
