//! A grid of digits, letters or symbols, one character a cell.

use super::Imported;
use crate::games::same::{Grid, Shape, Symbol};
use crate::syntax::grammar::{is_blank, is_dash};
use crate::syntax::{Diagnostic, KeptLine, Line, Span, check_shape, counted};

const NO_LABELS: &str = "a grid has one character a cell, and no title, labels or holes";

#[derive(Default)]
pub struct GridReader {
    /// The distinct characters, in the order met.
    values: Vec<char>,
    /// For each cell, its place in `values`.
    cells: Vec<u8>,
    cols: usize,
    first_line: Option<KeptLine>,

    has_ended: bool,
}

impl GridReader {
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn skip_blank_line(&mut self) {
        self.has_ended = !self.is_empty();
    }

    pub fn add_row(&mut self, line: Line) -> Result<(), Diagnostic> {
        let row = cells_of(line.text)?;
        if self.is_empty() {
            (self.cols, self.first_line) = (row.len(), Some(line.keep()));
        }
        if row.len() != self.cols {
            let expected = counted(self.cols, "cell");
            return Err(Diagnostic::new(format!(
                "expected {expected} as in the first row, found {}",
                row.len()
            ))
            .help(NO_LABELS));
        }
        if self.has_ended {
            return Err(Diagnostic::new("the grid goes on after a blank line")
                .help("import takes one board a file, without gaps"));
        }
        check_shape((self.cells.len() / self.cols.max(1) + 1) as i64, self.cols as i64)?;
        for (value, span) in row {
            if !self.values.contains(&value) {
                self.values.push(value);
            }
            if self.values.len() > Symbol::COUNT {
                let message = format!(
                    "a board has at most {} colors, and `{value}` is one more",
                    Symbol::COUNT
                );
                return Err(Diagnostic::new(message).help(NO_LABELS).at(span));
            }
            self.cells
                .push(self.values.iter().position(|&known| known == value).unwrap_or(0) as u8);
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Imported, Diagnostic> {
        let Some(first_line) = &self.first_line else {
            return Err(Diagnostic::new("this file holds no board"));
        };
        let shape = Shape { rows: self.cells.len() / self.cols, cols: self.cols };
        if let Some(kind) = self.labels(shape) {
            return Err(Diagnostic::new(format!("the first {kind} looks like labels"))
                .help(NO_LABELS)
                .locate(first_line.as_line()));
        }
        let palette = self.palette();
        let symbols = self.cells.iter().map(|&value| palette[usize::from(value)]).collect();
        let colors = palette.iter().map(|symbol| symbol.index() + 1).max().unwrap_or(0).max(2);
        Ok(Imported { grid: Grid { shape, symbols }, colors, scoring: None })
    }

    /// boardsh's own symbols keep themselves. Other values take the rest, in sorted order.
    fn palette(&self) -> Vec<Symbol> {
        let own: Vec<Symbol> =
            self.values.iter().filter_map(|&value| Symbol::from_char(value)).collect();
        let free: Vec<Symbol> =
            (0..Symbol::COUNT).map(Symbol::nth).filter(|symbol| !own.contains(symbol)).collect();
        let foreign_before = |value: char| {
            self.values
                .iter()
                .filter(|&&other| other < value && Symbol::from_char(other).is_none())
                .count()
        };
        self.values
            .iter()
            .map(|&value| Symbol::from_char(value).unwrap_or_else(|| free[foreign_before(value)]))
            .collect()
    }

    /// A first row or column that counts upward is labels, if it has a value that no other cell has.
    fn labels(&self, shape: Shape) -> Option<&'static str> {
        let value = |index: usize| self.values[usize::from(self.cells[index])];
        let is_labels = |is_in_line: &dyn Fn(usize) -> bool| {
            let line: Vec<char> =
                (0..self.cells.len()).filter(|&index| is_in_line(index)).map(value).collect();
            let counts_up = line.len() > 1
                && "01aA".contains(line[0])
                && line.windows(2).all(|pair| pair[0] as u32 + 1 == pair[1] as u32);
            let others = || (0..self.cells.len()).filter(|&index| !is_in_line(index)).map(value);
            let is_foreign = |label: char| others().all(|other| other != label);
            let is_unlike = |label: char| {
                others().all(|other| other.is_ascii_digit() != label.is_ascii_digit())
            };
            counts_up
                && others().next().is_some()
                && (is_unlike(line[0]) || (line.len() > 3 && line.into_iter().any(is_foreign)))
        };
        let lines: [(_, &dyn Fn(usize) -> bool); 2] =
            [("row", &|index| index < shape.cols), ("column", &|index| index % shape.cols == 0)];
        lines.into_iter().find(|(_, is_in_line)| is_labels(is_in_line)).map(|(kind, _)| kind)
    }
}

/// The ASCII character that a word processor's dash or a full-width form stands for.
fn plain_form(letter: char) -> char {
    match letter {
        '\u{FF01}'..='\u{FF5E}' => char::from((u32::from(letter) - 0xFEE0) as u8),
        _ if is_dash(letter) => '-',
        _ => letter,
    }
}

fn cells_of(text: &str) -> Result<Vec<(char, Span)>, Diagnostic> {
    let is_quote = |letter| letter == '"' || letter == '\'';
    // Spreadsheets in much of Europe separate with `;`. Elsewhere it starts a comment.
    let has_semicolon_cells = text.contains(';')
        && text.split(';').all(|field| field.trim().trim_matches('"').chars().count() <= 1);
    let text = if has_semicolon_cells { text } else { text.split(';').next().unwrap_or("") };
    let mut cells: Vec<(char, Span)> = Vec::new();
    let (mut delimiters, mut has_gap) = (0, false);
    let (mut is_separated, mut run) = (false, None);
    for (offset, letter) in text.char_indices().filter(|&(_, letter)| !is_quote(letter)) {
        let span = Span::new(offset, offset + letter.len_utf8());
        if is_blank(letter) || letter == ',' || letter == ';' {
            delimiters += usize::from(!is_blank(letter));
            has_gap = true;
            continue;
        }
        if delimiters > usize::from(!cells.is_empty()) || "._?".contains(letter) {
            return Err(Diagnostic::new("this row has a hole, and a board must be full")
                .help(NO_LABELS)
                .at(span));
        }
        if letter.is_control() || "[]{}|:".contains(letter) {
            return Err(Diagnostic::new(format!(
                "expected a digit, a letter or a symbol, found `{letter}`"
            ))
            .help(NO_LABELS)
            .at(span));
        }
        match cells.last() {
            Some(_) if has_gap => is_separated = true,
            Some((_, previous)) => run = run.or(Some(previous.to(span))),
            None => {}
        }
        cells.push((plain_form(letter), span));
        (delimiters, has_gap) = (0, false);
    }
    match run {
        Some(span) if is_separated => Err(Diagnostic::new(
            "this row has a gap or a label: some cells are separated, and some are not",
        )
        .help(NO_LABELS)
        .at(span)),
        _ => Ok(cells),
    }
}
