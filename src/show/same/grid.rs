//! The compact layout, with one character for each cell. It is the one that the assignment prints.
//!
//! ```text
//!   0 1 2
//! 0 + . .
//! ```

use crate::games::same::{Cell, SameGame, Symbol};
use crate::show::window::{cell_width, digits, label_width};
use crate::show::{Style, Text};
use crate::teach::Window;
use crate::teach::scene::{Mark, PieceScene};

/// This stands for a piece that the last touch removed.
pub const REMOVED_MARK: char = '.';

/// What a cell shows.
#[derive(Clone, Copy)]
struct Glyph {
    letter: char,
    /// The symbol whose color it has. A blank has none.
    symbol: Option<Symbol>,
}

impl Glyph {
    fn of(symbol: Option<Symbol>) -> Glyph {
        Glyph { letter: Symbol::letter_of(symbol), symbol }
    }

    fn draw(self, text: &mut Text) {
        match self.symbol {
            None => text.push(" "),
            Some(symbol) => text.styled(Style::Piece(symbol), &self.letter.to_string()),
        };
    }
}

pub fn draw_compact(scene: &PieceScene, text: &mut Text) {
    let glyph_at = |cell| match scene.piece_at(cell) {
        Some(piece) if piece.mark == Mark::Gone => {
            Glyph { letter: REMOVED_MARK, symbol: Some(piece.symbol) }
        }
        piece => Glyph::of(piece.map(|piece| piece.symbol)),
    };
    grid(&scene.window, glyph_at, text);
}

/// The whole board, as the assignment prints it. This reads the game and makes no scene, because
/// the scene of a huge board would take many times the memory of its text.
pub fn display(game: &SameGame, text: &mut Text) {
    let window = Window::whole(game.shape());
    text.push("Board:\n");
    grid(&window, |cell| Glyph::of(game.symbol(cell)), text);
    text.repeat(b'-', label_width(&window) + window.cols.len() * cell_width(&window)).end_line();
}

/// Draws a line of column labels, and then each row after its label.
fn grid(window: &Window, glyph_at: impl Fn(Cell) -> Glyph, text: &mut Text) {
    if !text.has_styles() {
        return bare_grid(window, glyph_at, text);
    }
    text.repeat(b' ', label_width(window));
    window.cols.clone().for_each(|col| label(col, cell_width(window), text));
    text.end_line();
    for row in window.rows.clone() {
        label(row, label_width(window), text);
        for col in window.cols.clone() {
            glyph_at(Cell { row, col }).draw(text.repeat(b' ', cell_width(window) - 1));
        }
        text.end_line();
    }
}

/// Without styles each line starts as a run of spaces, which is much faster than growing it.
fn bare_grid(window: &Window, glyph_at: impl Fn(Cell) -> Glyph, text: &mut Text) {
    let (label_width, cell_width) = (label_width(window), cell_width(window));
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
