//! A grid of digits, letters, words or symbols, as a board.

use std::rc::Rc;

use super::color::{Color, Kind};
use super::rows::{self, Row, contents, is_blank_or_comment};
use super::{Imported, doubts};
use crate::base::diagnostic::{Cause, Diagnostic, KeptLine, Line, counted, excerpt};
use crate::games::same::{Grid, Settings, Shape, Symbol};
use crate::language::syntax::grammar::{first_word, is_blank};
use crate::language::syntax::{BoardDraft, catalog, check_shape, labels};

/// What the user has said about a file.
#[derive(Clone, Copy, Default)]
pub struct Options {
    /// The lines at its top that are no part of the board.
    pub skip: usize,
    pub separator: Option<char>,
    /// Whether every cell is a piece, even if it looks like a size, a title or a label.
    pub is_plain: bool,
}

pub fn read(lines: &[KeptLine], options: Options) -> Result<Imported, Diagnostic> {
    let first = lines.iter().position(|line| !is_blank_or_comment(&line.text));
    let size = first.and_then(|first| Some((first, SizeLine::of(&lines[first].text)?)));
    let Some((first, size)) = size.filter(|_| !options.is_plain) else {
        return read_board(lines, options);
    };
    let line = lines[first].as_line();
    let as_a_size =
        read_board(&lines[first + 1..], options).and_then(|board| size.check(board, line));
    if !size.is_only_numbers {
        return as_a_size;
    }
    match (as_a_size, could_be_a_row(line, lines, options)) {
        (Ok(_), Ok(true)) => {
            // A hole is a fault in either reading.
            read_board(lines, Options { is_plain: true, ..options })?;
            let error = Cause::Board.error("this line may be the board's size, or its first row");
            let help = format!("add `--plain` for a row, or `--skip {}` for a size", line.number);
            Err(error.help(help).locate(line))
        }
        (Ok(board), _) => Ok(board),
        // Column labels that count from 1 are shorter than a row too.
        (Err(error), Ok(false)) => read_board(lines, options).or(Err(error)),
        (Err(_), _) => read_board(lines, options),
    }
}

/// A first line such as `3 4`, `3,4,2`, `3x4` or `size 3 4`: rows, columns and perhaps colors.
struct SizeLine {
    shape: Shape,
    colors: Option<usize>,
    is_only_numbers: bool,
}

impl SizeLine {
    fn of(line: &str) -> Option<SizeLine> {
        let text = contents(line.split(" ;").next()?).to_lowercase();
        let is_gap = |letter| is_blank(letter) || ",;\"x\u{D7}".contains(letter);
        let words = text.trim_start_matches("size").split(is_gap).filter(|word| !word.is_empty());
        let number = |word: &str| word.parse().ok().filter(|&number: &usize| number > 0);
        let (rows, cols, colors) = match words.take(4).map(number).collect::<Option<Vec<_>>>()?[..]
        {
            [rows, cols] => (rows, cols, None),
            [rows, cols, colors] => (rows, cols, Some(colors)),
            _ => return None,
        };
        let is_only_numbers = !text.contains(['s', 'x', '\u{D7}']);
        Some(SizeLine { shape: Shape { rows, cols }, colors, is_only_numbers })
    }

    /// Checks the board below this line against it.
    fn check(&self, mut board: Imported, line: Line) -> Result<Imported, Diagnostic> {
        let is_used = |index: &usize| board.grid.symbols.contains(&Symbol::nth(*index));
        let colors = (0..Symbol::COUNT).filter(is_used).count();
        if self.shape == board.grid.shape && self.colors.is_none_or(|most| colors <= most) {
            board.colors = board.colors.max(self.colors.unwrap_or(0)).min(Symbol::COUNT);
            return Ok(board);
        }
        let (said, found) = (describe(self.shape), describe(board.grid.shape));
        let colors = counted(colors, "color");
        let message =
            format!("this size does not fit: it says {said}, and below it are {found} in {colors}");
        let help = format!(
            "correct it, or pass over it with `--skip {}`; if it is meant as a row, fill all its cells",
            line.number
        );
        Err(Cause::Board.error(message).help(help).locate(line))
    }
}

/// Whether a line of numbers has a row above it, or is as wide as the numbers below it.
fn could_be_a_row(line: Line, lines: &[KeptLine], options: Options) -> Result<bool, Diagnostic> {
    let rows = rows::cut(lines, options.separator)?;
    let [first, second, ..] = &rows[..] else { return Ok(true) };
    let mut below = rows[1..].iter().flat_map(|row| &row.cells);
    let width = first.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    let is_alike = width == second.cells.len() && below.any(|cell| cell.kind() == Kind::Number);
    Ok(is_alike || first.line.number < line.number)
}

fn describe(shape: Shape) -> String {
    format!("{} of {}", counted(shape.rows, "row"), counted(shape.cols, "cell"))
}

fn read_board(lines: &[KeptLine], options: Options) -> Result<Imported, Diagnostic> {
    let shape = labels::shape_of(lines.iter().map(|line| &*line.text));
    let grid = match shape.filter(|_| !options.is_plain) {
        // If both readers fail, the one that knows the labels has the better message.
        Some(shape) => read_as_displayed(lines, shape)
            .or_else(|error| read_cells(lines, options).or(Err(error)))?,
        None => read_cells(lines, options)?,
    };
    let colors = grid.symbols.iter().map(|symbol| symbol.index() + 1).max().unwrap_or(0).max(2);
    Ok(Imported::board(grid, colors, None))
}

/// Reads a board in boardsh's own symbols and labels, just as `size` does.
fn read_as_displayed(lines: &[KeptLine], shape: Shape) -> Result<Grid, Diagnostic> {
    let shape = check_shape(shape.rows as i64, shape.cols as i64)?;
    let draft = BoardDraft::new(shape, Settings { colors: Symbol::COUNT, ..Settings::default() });
    let written = lines.iter().filter(|line| !is_blank_or_comment(&line.text));
    draft.read_all(&written.cloned().collect::<Vec<_>>())
}

fn read_cells(lines: &[KeptLine], options: Options) -> Result<Grid, Diagnostic> {
    let heading = lines
        .iter()
        .take_while(|line| labels::is_heading(&line.text) || contents(&line.text).is_empty());
    let mut rows = rows::cut(&lines[heading.count()..], options.separator)?;
    let labelled_width = if options.is_plain { None } else { remove_labels(&mut rows) };
    let Some(first) = rows.first() else {
        return Err(Cause::Board.error("this file holds no board"));
    };
    let cols = labelled_width.unwrap_or(first.cells.len());
    for row in &rows {
        check_row(row, cols, labelled_width.is_some(), first)
            .map_err(|error| error.locate(row.line))?;
    }
    let shape =
        check_shape(rows.len() as i64, cols as i64).map_err(|error| error.locate(first.line))?;
    if !options.is_plain && labelled_width.is_none() {
        doubts::check(&rows)?;
    }
    let colors = distinct_colors(&rows)?;
    let palette = palette(&colors);
    let symbol_of =
        |cell: &Rc<Color>| Some(palette[colors.iter().position(|color| *color == &**cell)?]);
    let symbols = rows.iter().flat_map(|row| &row.cells).filter_map(symbol_of).collect();
    Ok(Grid { shape, symbols })
}

/// Removes the labels if both the columns and the rows have them, and returns the number of
/// columns. The corner above the row labels is empty, which no board without labels could be.
fn remove_labels(rows: &mut Vec<Row>) -> Option<usize> {
    let (top, mut below) = rows.split_first()?;
    if let Some((last, others)) = below.split_last()
        && labels::is_closing_line(last.line.text)
    {
        below = others;
    }
    let column_labels: Vec<&Color> =
        top.cells.iter().map(Rc::as_ref).skip_while(|cell| cell.is_empty()).collect();
    let row_labels: Vec<&Color> =
        below.iter().filter_map(|row| row.cells.first().map(Rc::as_ref)).collect();
    let (cols, count) = (column_labels.len(), below.len());
    let indent = |row: &Row| row.line.text.len() - row.line.text.trim_start().len();
    // A paste may lose the corner's spaces. Then enough labels are needed to rule out chance.
    let has_lost_corner = cols + count > 4 && below.iter().any(|row| row.cells.len() == cols + 1);
    let has_empty_corner =
        cols < top.cells.len() || indent(top) > indent(below.first()?) || has_lost_corner;
    let are_labels = doubts::counts_upward(&column_labels) && doubts::counts_upward(&row_labels);
    if top.is_packed || !has_empty_corner || !are_labels {
        return None;
    }
    rows.remove(0);
    rows.truncate(count);
    for row in rows {
        row.cells.drain(..row.cells.len().min(1));
    }
    Some(cols)
}

fn check_row(row: &Row, cols: usize, is_labelled: bool, first: &Row) -> Result<(), Diagnostic> {
    let advice = || {
        if catalog::find(first_word(row.line.text)).is_some() {
            return "this looks like a script, which `source` runs".to_owned();
        }
        let line = first.line.number;
        format!("all rows must be full; if line {line} is a title, add `--skip {line}`")
    };
    if row.cells.iter().any(|cell| cell.is_hole()) || (is_labelled && row.cells.len() < cols) {
        return Err(doubts::hole());
    }
    if let Some(stray) = row.cells.iter().find_map(|cell| cell.stray_character()) {
        let message = format!("expected a digit, a letter or a symbol, found `{stray}`");
        return Err(Cause::Board.error(message).help(advice()));
    }
    if row.cells.len() != cols {
        let (expected, found) = (counted(cols, "cell"), row.cells.len());
        let message = format!("expected {expected} as in the first row, found {found}");
        return Err(Cause::Board.error(message).help(advice()));
    }
    Ok(())
}

fn distinct_colors<'a>(rows: &'a [Row]) -> Result<Vec<&'a Color>, Diagnostic> {
    let mut colors: Vec<&Color> = Vec::new();
    for row in rows {
        for cell in &row.cells {
            if colors.contains(&&**cell) {
                continue;
            }
            if colors.len() == Symbol::COUNT {
                let (most, cell) = (Symbol::COUNT, excerpt(&cell.to_string()));
                let message =
                    format!("a board has at most {most} colors, and `{cell}` is one more");
                return Err(Cause::Board.error(message).locate(row.line));
            }
            colors.push(cell);
        }
    }
    Ok(colors)
}

/// boardsh's own symbols keep themselves. Other colors take the rest, in sorted order.
fn palette(colors: &[&Color]) -> Vec<Symbol> {
    let own: Vec<Symbol> = colors.iter().filter_map(|color| color.symbol()).collect();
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
