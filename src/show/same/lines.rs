//! The layout of `links`, with a line between each two neighbors. Across a gap it is double.
//!
//! ```text
//! 0   + ═════ * ─ *
//! ```

use super::grid::label;
use crate::games::same::Cell;
use crate::show::window::{cell_width, label_width};
use crate::show::{Style, Text};
use crate::teach::Window;
use crate::teach::scene::PieceScene;

/// How a link passes a spot in the picture.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stroke {
    None,
    Adjacent,
    AcrossGap,
}

/// Each cell of a window has one stroke to its left, and one above it.
struct Strokes<'a> {
    window: &'a Window,
    to_left: Vec<Stroke>,
    above: Vec<Stroke>,
}

pub fn draw_with_lines(scene: &PieceScene, text: &mut Text) {
    let (window, strokes) = (&scene.window, Strokes::new(scene));
    text.repeat(b' ', label_width(window));
    window.cols.clone().for_each(|col| label(col, width_with_lines(window), text));
    text.end_line();
    for row in window.rows.clone() {
        if row > window.rows.start {
            strokes.draw_between_rows(row, text);
        }
        strokes.draw_row(row, scene, text);
    }
}

/// The width of a cell in this layout.
pub fn width_with_lines(window: &Window) -> usize {
    cell_width(window).max(4)
}

impl<'a> Strokes<'a> {
    fn new(scene: &'a PieceScene) -> Self {
        let window = &scene.window;
        let blank = vec![Stroke::None; window.rows.len() * window.cols.len()];
        let mut strokes = Strokes { window, to_left: blank.clone(), above: blank };
        for link in &scene.lines {
            let stroke = if link.gap() > 0 { Stroke::AcrossGap } else { Stroke::Adjacent };
            for cell in link.path().filter(|&cell| window.contains(cell)) {
                let spot = strokes.spot(cell);
                let layer =
                    if link.is_in_row() { &mut strokes.to_left } else { &mut strokes.above };
                layer[spot] = stroke;
            }
        }
        strokes
    }

    fn spot(&self, cell: Cell) -> usize {
        (cell.row - self.window.rows.start) * self.window.cols.len() + cell.col
            - self.window.cols.start
    }

    fn draw_row(&self, row: usize, scene: &PieceScene, text: &mut Text) {
        label(row, label_width(self.window), text);
        let dashes = width_with_lines(self.window) - 3;
        let mut after_piece = true;
        let mut pieces = scene.pieces_in_row(row).iter().peekable();
        for cell in self.window.cols.clone().map(|col| Cell { row, col }) {
            let (across, down) = (self.to_left[self.spot(cell)], self.above[self.spot(cell)]);
            let piece = pieces.next_if(|piece| piece.cell == cell);
            let is_piece = piece.is_some();
            // A space on either side of a piece keeps a `-` from looking like part of a link.
            text.repeat(b' ', usize::from(after_piece));
            across.draw(
                ["─", "═"],
                dashes + usize::from(!after_piece) + usize::from(!is_piece),
                text,
            );
            match piece {
                Some(piece) => _ = text.push(" ").symbol(piece.symbol),
                _ if across == Stroke::None => down.draw(["│", "║"], 1, text),
                _ if down == Stroke::None => across.draw(["─", "═"], 1, text),
                _ => across.draw(["┼", "╬"], 1, text),
            }
            after_piece = is_piece;
        }
        text.end_line();
    }

    fn draw_between_rows(&self, lower_row: usize, text: &mut Text) {
        text.repeat(b' ', label_width(self.window));
        for col in self.window.cols.clone() {
            let stroke = self.above[self.spot(Cell { row: lower_row, col })];
            stroke.draw(["│", "║"], 1, text.repeat(b' ', width_with_lines(self.window) - 1));
        }
        text.end_line();
    }
}

impl Stroke {
    fn draw(self, [single, double]: [&str; 2], length: usize, text: &mut Text) {
        match self {
            Stroke::None => text.repeat(b' ', length),
            Stroke::Adjacent => text.styled(Style::Faint, &single.repeat(length)),
            Stroke::AcrossGap => text.styled(Style::Accent, &double.repeat(length)),
        };
    }
}
