//! Command files in the assignment's strict format, which end in `exit`.

use super::model;
use crate::base::diagnostic::KeptLine;
use crate::base::random::Random;
use crate::games::same::{Cell, Grid, Shape};
use crate::grade::line::Line;
use crate::language::syntax::grammar::{is_blank, is_dash, is_preamble};

/// An input that no program has a reason to complain of.
pub fn sound_input() -> Vec<Line> {
    Line::parse_all(";, size 2 2, **, +-, display, score, touch 0 0, score, display, exit")
}

/// A recipe's input in full.
pub fn written_out(shorthand: &str) -> Vec<Line> {
    let mut lines = Vec::new();
    for part in shorthand.split(", ") {
        if part.chars().all(|letter| "+-*/".contains(letter)) && lines.is_empty() {
            lines = board(part.split('/').map(|row| row.chars().collect()).collect());
        } else {
            lines.push(Line::parse(part));
        }
    }
    lines.push(Line::Exit);
    lines
}

/// `size`, and then the rows.
pub fn board(rows: Vec<Vec<char>>) -> Vec<Line> {
    let size = Line::Size(Shape { rows: rows.len(), cols: rows[0].len() });
    [size].into_iter().chain(rows.into_iter().map(Line::Row)).collect()
}

pub fn board_of_grid(grid: &Grid) -> Vec<Line> {
    board(grid.rows().map(|row| row.iter().map(|symbol| symbol.as_char()).collect()).collect())
}

/// A teacher's file that boardsh refuses, if it can only be meant as a faulty command file. It must
/// have nothing but plain words and rows, so that no slip of spelling is misread as the fault.
pub fn faulty_input(written: &[KeptLine]) -> Option<Vec<Line>> {
    let mut lines = Vec::new();
    for line in written.iter().filter(|line| !is_preamble(line.as_line())) {
        let text =
            line.text.trim_start().trim_end_matches(|letter| is_blank(letter) || letter == ',');
        if text.starts_with(';') {
            lines.push(Line::Comment(text.to_owned()));
        } else if !text.is_empty() {
            lines.push(plain_line(text)?);
        }
    }
    model::play(&lines)?.flaw.map(|_| lines)
}

/// A row, or a word and numbers, with spaces or commas between them.
fn plain_line(text: &str) -> Option<Line> {
    let text = text.split(" ;").next()?.replace(is_dash, "-");
    if text.split(',').any(|field| field.trim().is_empty()) {
        return None;
    }
    let text = text.replace(|letter| letter == ',' || is_blank(letter), " ");
    let line = Line::parse(&text);
    let mut words = text.split_whitespace();
    let is_plain = match line {
        Line::Row(_) => !text.contains([';', '"']),
        _ => {
            words.next()?.chars().all(char::is_alphabetic)
                && words.all(|number| number.parse::<i32>().is_ok())
        }
    };
    is_plain.then_some(line)
}

/// The assignment does not say how to lay out labels of two digits, so no side is above 10.
pub fn random_game(random: &mut Random) -> Vec<Line> {
    let shape = Shape { rows: 2 + random.below(7), cols: 2 + random.below(9) };
    let mut lines = board_of_grid(&Grid::dealt(shape, 2 + random.below(2), random));
    lines.push(Line::Display);
    for _ in 0..shape.area().min(20) {
        let (row, col) = (random.below(shape.rows), random.below(shape.cols));
        lines.push(Line::Touch(Cell { row, col }));
        lines.push(random.pick(&[&Line::Score, &Line::Score, &Line::Display]).clone());
    }
    lines.push(Line::Exit);
    lines
}

/// A row or a column of a board, by its number.
#[derive(Clone, Copy)]
enum Cut {
    Row(usize),
    Column(usize),
}

/// The input without one row of its board, or one column, in each way that there is.
pub fn smaller_boards(lines: &[Line]) -> impl Iterator<Item = Vec<Line>> {
    let mut cuts = Vec::new();
    if let Some(Line::Size(shape)) = lines.iter().find(|line| matches!(line, Line::Size(_))) {
        // A faulty input may declare far more than it has.
        let places = |count: usize| (0..if count > 1 { count.min(100_000) } else { 0 }).rev();
        cuts.extend(places(shape.rows).map(Cut::Row));
        cuts.extend(places(shape.cols).map(Cut::Column));
    }
    cuts.into_iter()
        .flat_map(|cut| [true, false].map(|keeps_touches| without(lines, cut, keeps_touches)))
}

/// A touch on what is cut out moves next door if it is kept.
fn without(lines: &[Line], cut: Cut, keeps_touches: bool) -> Vec<Line> {
    let moved = |place: usize, gone: usize| {
        let is_kept = place != gone || keeps_touches;
        is_kept.then(|| place - usize::from(place >= gone.max(1)))
    };
    let mut rows_seen = 0;
    let rewritten = |line: &Line| match (line, cut) {
        (&Line::Size(shape), Cut::Row(_)) => {
            Some(Line::Size(Shape { rows: shape.rows.saturating_sub(1), ..shape }))
        }
        (&Line::Size(shape), Cut::Column(_)) => {
            Some(Line::Size(Shape { cols: shape.cols.saturating_sub(1), ..shape }))
        }
        (&Line::Touch(cell), Cut::Row(gone)) => {
            Some(Line::Touch(Cell { row: moved(cell.row, gone)?, ..cell }))
        }
        (&Line::Touch(cell), Cut::Column(gone)) => {
            Some(Line::Touch(Cell { col: moved(cell.col, gone)?, ..cell }))
        }
        (Line::Row(_), Cut::Row(gone)) => {
            rows_seen += 1;
            (rows_seen - 1 != gone).then(|| line.clone())
        }
        (Line::Row(row), Cut::Column(gone)) if gone < row.len() => {
            let rest = [&row[..gone], &row[gone + 1..]].concat();
            (!rest.is_empty()).then_some(Line::Row(rest))
        }
        _ => Some(line.clone()),
    };
    lines.iter().filter_map(rewritten).collect()
}
