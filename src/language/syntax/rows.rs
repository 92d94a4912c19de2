//! The rows of symbols that follow `size`.

use super::grammar::{COMMENT_ADVICE, is_blank, is_curly_quote};
use super::labels::{self, Progress, symbol_for};
use crate::base::diagnostic::{Cause, Diagnostic, KeptLine, Span, counted};
use crate::games::same::{Grid, Settings, Shape, Symbol};

/// Whether a line starts with a symbol, and is not an expression such as `-1` or `"*" + $a`.
pub fn looks_like_row(text: &str) -> bool {
    let is_quote = |letter| letter == '"' || letter == '\'';
    let cells = text.split(';').next().unwrap_or("");
    let first = cells.chars().find(|&letter| !is_blank(letter) && !is_quote(letter));
    let may_be_expression = cells.trim_start().starts_with(['-', '"', '\''])
        && cells.contains(|letter: char| letter.is_ascii_digit() || letter == '$' || letter == '(');
    first.and_then(symbol_for).is_some() && !may_be_expression
}

pub fn empty_cell() -> Diagnostic {
    Cause::Syntax
        .error("there is an empty cell before this comma")
        .help("fill the cell in, or delete the comma")
}

/// `#` is a symbol, but not with words after it.
fn comment_advice(row: &str) -> Option<&'static str> {
    let (_, remark) = row.split_once('#').or(row.split_once("//"))?;
    remark.contains(char::is_alphabetic).then_some(COMMENT_ADVICE)
}

/// A board whose rows are still being read. It holds only what has arrived.
#[derive(Debug)]
pub struct BoardDraft {
    pub shape: Shape,
    pub settings: Settings,
    symbols: Vec<Symbol>,
    rows_read: usize,
    /// How far the labels have come, if the board has any.
    labels: Option<Progress>,
}

impl BoardDraft {
    pub fn new(shape: Shape, settings: Settings) -> Self {
        let symbols = Vec::with_capacity(shape.area().min(4096));
        BoardDraft { shape, settings, symbols, rows_read: 0, labels: None }
    }

    pub fn rows_read(&self) -> usize {
        self.rows_read
    }

    pub fn is_complete(&self) -> bool {
        self.rows_read == self.shape.rows
    }

    pub fn is_labelled(&self) -> bool {
        self.labels.is_some()
    }

    /// Adds a line of a board that may have labels. A faulty one leaves the draft as it was.
    pub fn add_line(&mut self, text: &str) -> Result<(), Diagnostic> {
        let Some(mut progress) = self.progress_before(text) else { return self.add_row(text) };
        let cells = progress.read_line(text, self.shape)?;
        let symbol = |&(letter, span)| self.allowed_symbol(letter).map_err(|error| error.at(span));
        let symbols: Vec<Symbol> = cells.iter().map(symbol).collect::<Result<_, _>>()?;
        self.symbols.extend(symbols);
        self.rows_read = self.symbols.len() / self.shape.cols;
        self.labels = Some(progress);
        Ok(())
    }

    /// The first line decides whether a board has labels.
    fn progress_before(&self, text: &str) -> Option<Progress> {
        let opens_labels = self.rows_read == 0 && labels::opens_board(text);
        self.labels.or(opens_labels.then(Progress::default))
    }

    /// Adds a row without a label. A faulty one leaves the draft as it was.
    pub fn add_row(&mut self, text: &str) -> Result<(), Diagnostic> {
        if self.add_tidy_row(text) {
            return Ok(());
        }
        let row = self.read_row(text)?;
        self.symbols.extend(row);
        self.rows_read += 1;
        Ok(())
    }

    /// Adds a correct row that has one TAB or space between its symbols, if `text` is one.
    ///
    /// Nearly every row is, and a parser call for each symbol would cost more than the game.
    pub fn add_tidy_row(&mut self, text: &str) -> bool {
        let bytes = text.as_bytes();
        if bytes.len() != 2 * self.shape.cols - 1 || self.is_labelled() {
            return false;
        }
        let row_start = self.symbols.len();
        let (pairs, last) = bytes.as_chunks::<2>();
        // `&` and `|` do not branch, as `&&` and `||` would for each symbol.
        let mut is_tidy = pairs
            .iter()
            .fold(true, |is_tidy, [_, gap]| is_tidy & ((*gap == b'\t') | (*gap == b' ')));
        let colors = self.settings.colors;
        let mut symbol_of = |byte: u8| {
            let symbol = Symbol::from_byte(byte);
            is_tidy &= symbol.map_or(usize::MAX, Symbol::index) < colors;
            symbol.unwrap_or(Symbol::nth(0))
        };
        self.symbols.extend(pairs.iter().map(|[byte, _]| symbol_of(*byte)));
        self.symbols.push(symbol_of(last[0]));
        if is_tidy {
            self.rows_read += 1;
        } else {
            self.symbols.truncate(row_start);
        }
        is_tidy
    }

    /// Reads all the rows of a board in a block.
    pub fn read_all(mut self, lines: &[KeptLine]) -> Result<Grid, Diagnostic> {
        let mut lines = lines.iter().peekable();
        while let Some(line) = lines.next_if(|_| !self.is_complete()) {
            self.add_line(&line.text).map_err(|error| error.locate(line.as_line()))?;
        }
        lines.next_if(|line| self.is_labelled() && labels::is_closing_line(&line.text));
        let found = self.rows_read + lines.count();
        if found != self.shape.rows {
            return Err(BoardDraft::wrong_row_count(self.shape.rows, found));
        }
        Ok(self.into_grid())
    }

    /// Counts a faulty line, so that `--check` can go on to the next.
    pub fn pass_over_line(&mut self, text: &str) {
        self.labels = self.progress_before(text);
        self.rows_read = match &mut self.labels {
            Some(progress) => progress.pass_over_line(text, self.shape),
            None => self.rows_read + 1,
        };
        self.symbols.resize(self.rows_read * self.shape.cols, Symbol::nth(0));
    }

    pub fn into_grid(mut self) -> Grid {
        self.symbols.shrink_to_fit();
        Grid { shape: self.shape, symbols: self.symbols }
    }

    /// The error for a board that has `found` rows, which is too few or too many.
    pub fn wrong_row_count(expected: usize, found: usize) -> Diagnostic {
        let amount = if found < expected { "few" } else { "many" };
        Cause::Board
            .error(format!(
                "too {amount} rows: expected {}, found {found}",
                counted(expected, "row")
            ))
            .help("the first number after `size` is the number of rows")
    }

    fn read_row(&self, text: &str) -> Result<Vec<Symbol>, Diagnostic> {
        let cells = text.split(';').next().unwrap_or("");
        let mut row = Vec::new();
        let mut surplus_start = None;
        // A comma at the start of the row follows an empty cell, as does a second in a row.
        let mut after_symbol = false;
        let mut gap = None;
        for (offset, letter) in cells.char_indices() {
            let span = Span::new(offset, offset + letter.len_utf8());
            if letter == ',' {
                gap = gap.or((!after_symbol).then_some(span));
                after_symbol = false;
            } else if !is_blank(letter) && letter != '"' && letter != '\'' {
                if let Some(comma) = gap {
                    return Err(empty_cell().at(comma));
                }
                if row.len() == self.shape.cols {
                    surplus_start = Some(offset);
                }
                let symbol = self.allowed_symbol(letter);
                row.push(symbol.map_err(|error| error.advise(comment_advice(cells)).at(span))?);
                after_symbol = true;
            }
        }
        if row.len() == self.shape.cols {
            return Ok(row);
        }
        let end = cells.trim_end().len();
        let error = self.wrong_length(row.len()).at(Span::new(surplus_start.unwrap_or(end), end));
        if looks_like_row(text[cells.len()..].trim_start_matches(';')) {
            return Err(
                error.help("`;` starts a comment; separate symbols with spaces, TABs or commas")
            );
        }
        Err(error)
    }

    fn allowed_symbol(&self, letter: char) -> Result<Symbol, Diagnostic> {
        let symbol = symbol_for(letter);
        if let Some(symbol) = symbol.filter(|symbol| symbol.index() < self.settings.colors) {
            return Ok(symbol);
        }
        let allowed: Vec<&str> =
            (0..self.settings.colors).map(|index| Symbol::nth(index).as_str()).collect();
        let error = Cause::Board.error(format!(
            "wrong symbol: expected one of {}, found `{letter}`",
            allowed.join(" ")
        ));
        Err(match symbol {
            Some(symbol) => {
                error.help(format!("`size` allows it with `--colors {}`", symbol.index() + 1))
            }
            None if is_curly_quote(letter) => {
                error.help("this is a word processor's curly quote; delete it")
            }
            None => error,
        })
    }

    fn wrong_length(&self, found: usize) -> Diagnostic {
        let length = if found < self.shape.cols { "short" } else { "long" };
        let expected = counted(self.shape.cols, "symbol");
        Cause::Board
            .error(format!("this row is too {length}: expected {expected}, found {found}"))
            .help("the second number after `size` is the number of symbols in a row")
    }
}
