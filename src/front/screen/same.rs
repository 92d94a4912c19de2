//! The drawer of Same on the full screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::animation::Animation;
use super::theme::{FAINT, Theme};
use super::viewport::Viewport;
use crate::games::same::Cell;
use crate::teach::scene::{Mark, PieceScene};
use crate::teach::{Link, Window};

/// The sizes of a tile, from the largest. A board that fits with none of them scrolls.
const TILES: [Size; 3] = [Size::new(7, 3), Size::new(5, 2), Size::new(3, 1)];

/// Fits the viewport into `area`, and draws the labels and an empty board.
pub fn draw_grid(viewport: &mut Viewport, area: Rect, buffer: &mut Buffer) {
    let label_width = (viewport.shape.rows - 1).to_string().len() as u16;
    viewport.lay_out(area, label_width, &TILES);
    viewport.draw_labels(|row| row as i64, |col| col as i64, buffer);
    for cell in viewport.window.cells() {
        let face = if cell == viewport.cursor { "[ ]" } else { "·" };
        viewport.draw_tile(cell, face, FAINT, buffer);
    }
}

pub fn draw_pieces(scene: &PieceScene, viewport: &Viewport, theme: Theme, buffer: &mut Buffer) {
    let pointed = scene.piece_at(viewport.cursor);
    for piece in &scene.pieces {
        let symbol = piece.symbol;
        let face = match piece.mark {
            _ if piece.cell == viewport.cursor => format!("[{symbol}]"),
            Mark::Focus => format!("{{{symbol}}}"),
            Mark::Seen => format!("({symbol})"),
            _ => symbol.to_string(),
        };
        // The group at the cursor is lit. It has the hint's mark if it is also the hinted group.
        let is_lit = piece.mark != Mark::None && pointed.is_some_and(|at| at.mark == piece.mark);
        viewport.draw_tile(piece.cell, &face, theme.piece(symbol, is_lit), buffer);
    }
    // The lines all belong to the group at the cursor. Where two cross, the upright one is on top.
    let Some(pointed) = pointed else { return };
    for is_in_row in [true, false] {
        for &link in scene.lines.iter().filter(|link| link.is_in_row() == is_in_row) {
            for blank in visible_gap(link, &scene.window).cells() {
                viewport.draw_stroke(blank, is_in_row, theme.ink(pointed.symbol), buffer);
            }
        }
    }
}

pub fn draw_moving(animation: &Animation, viewport: &Viewport, theme: Theme, buffer: &mut Buffer) {
    for piece in animation.pieces() {
        let (row, col) = animation.place_of(piece.cell);
        if !viewport.window.contains(Cell { row: row as usize, col: col as usize }) {
            continue;
        }
        let (face, style) = match piece.mark {
            Mark::Gone => ("×", theme.ink(piece.symbol)),
            _ => (piece.symbol.as_str(), theme.piece(piece.symbol, false)),
        };
        viewport.draw_tile_at((row, col), face, style, buffer);
    }
}

/// The blanks that a link crosses inside the window.
fn visible_gap(link: Link, window: &Window) -> Window {
    let Link { from, to } = link;
    if link.is_in_row() {
        let cols = window.cols.start.max(from.col + 1)..window.cols.end.min(to.col);
        Window { rows: from.row..from.row + 1, cols }
    } else {
        let rows = window.rows.start.max(from.row + 1)..window.rows.end.min(to.row);
        Window { rows, cols: from.col..from.col + 1 }
    }
}
