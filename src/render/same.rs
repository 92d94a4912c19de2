//! A Same board as text.

use super::window::digits;
use super::{Style, Text};
use crate::games::same::{Cell, SameGame, Symbol};
use crate::teach::Window;

/// What a cell shows.
#[derive(Clone, Copy)]
pub struct Glyph {
    pub letter: char,
    /// The symbol whose color it has. A blank has none.
    pub symbol: Option<Symbol>,
}

pub const REMOVED_MARK: char = '.';

impl Glyph {
    pub fn at(game: &SameGame, cell: Cell) -> Glyph {
        let symbol = game.symbol(cell);
        Glyph { letter: Symbol::letter_of(symbol), symbol }
    }

    /// A piece that the last touch removed.
    pub fn removed(symbol: Symbol) -> Glyph {
        Glyph { letter: REMOVED_MARK, symbol: Some(symbol) }
    }

    fn draw(self, text: &mut Text) {
        match self.symbol {
            None => text.push(" "),
            Some(symbol) => text.styled(Style::Piece(symbol), &self.letter.to_string()),
        };
    }
}

/// The board as the assignment prints it.
pub fn display(game: &SameGame, text: &mut Text) {
    let window = Window::whole(game.shape());
    text.push("Board:\n");
    grid(&window, |cell| Glyph::at(game, cell), text);
    text.repeat(b'-', window.label_width() + window.cols.len() * window.cell_width()).end_line();
}

/// The column labels, and the rows with theirs.
pub fn grid(window: &Window, glyph_at: impl Fn(Cell) -> Glyph, text: &mut Text) {
    if !text.has_styles() {
        return bare_grid(window, glyph_at, text);
    }
    text.repeat(b' ', window.label_width());
    window.cols.clone().for_each(|col| label(col, window.cell_width(), text));
    text.end_line();
    for row in window.rows.clone() {
        label(row, window.label_width(), text);
        for col in window.cols.clone() {
            glyph_at(Cell { row, col }).draw(text.repeat(b' ', window.cell_width() - 1));
        }
        text.end_line();
    }
}

/// Without styles each line starts as a run of spaces, which is much faster than growing it.
fn bare_grid(window: &Window, glyph_at: impl Fn(Cell) -> Glyph, text: &mut Text) {
    let (label_width, cell_width) = (window.label_width(), window.cell_width());
    let width = label_width + window.cols.len() * cell_width;
    let labels = text.blank_run(width)[label_width..].chunks_exact_mut(cell_width);
    labels.zip(window.cols.clone()).for_each(|(label, col)| fill_with(col, label));
    text.push("\n");
    for row in window.rows.clone() {
        let (label, cells) = text.blank_run(width).split_at_mut(label_width);
        fill_with(row, label);
        for (cell, col) in cells.chunks_exact_mut(cell_width).zip(window.cols.clone()) {
            cell[cell_width - 1] = glyph_at(Cell { row, col }).letter as u8;
        }
        text.end_line();
    }
}

/// Writes a number at the right end of some spaces.
fn fill_with(mut number: usize, spaces: &mut [u8]) {
    for place in spaces.iter_mut().rev() {
        *place = b'0' + (number % 10) as u8;
        number /= 10;
        if number == 0 {
            break;
        }
    }
}

/// A row's or a column's number, right-aligned.
pub fn label(number: usize, width: usize, text: &mut Text) {
    text.repeat(b' ', width - digits(number));
    text.styled(Style::Faint, itoa::Buffer::new().format(number));
}
