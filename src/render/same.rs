//! A Same board as text.

use super::window::{Window, digits};
use super::{Style, Text};
use crate::games::same::{Cell, SameGame, Symbol};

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
    let (label_width, cell_width) = (window.label_width(), window.cell_width());
    text.repeat(b' ', label_width);
    for col in window.cols.clone() {
        label(col, cell_width, text);
    }
    text.end_line();
    for row in window.rows.clone() {
        label(row, label_width, text);
        let glyphs = window.cols.clone().map(|col| glyph_at(Cell { row, col }));
        if text.has_styles() {
            glyphs.for_each(|glyph| glyph.draw(text.repeat(b' ', cell_width - 1)));
        } else {
            // Filling in a run of spaces is much faster than growing the text cell by cell.
            let cells = text.blank_run(window.cols.len() * cell_width).chunks_exact_mut(cell_width);
            cells.zip(glyphs).for_each(|(cell, glyph)| cell[cell_width - 1] = glyph.letter as u8);
        }
        text.end_line();
    }
}

/// A row's or a column's number, right-aligned.
#[inline(always)]
pub fn label(number: usize, width: usize, text: &mut Text) {
    // Most labels are one digit, and deserve a quicker way than formatting a number.
    if number < 10 && !text.has_styles() {
        text.blank_run(width)[width - 1] = b'0' + number as u8;
        return;
    }
    text.repeat(b' ', width - digits(number));
    text.styled(Style::Faint, itoa::Buffer::new().format(number));
}
