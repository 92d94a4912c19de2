//! A game of Same on the full screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::animation::Animation;
use super::theme::{FAINT, Theme};
use super::viewport::Viewport;
use crate::games::same::{Cell, SameGame, Side};
use crate::pointing::prospect_of_touch;
use crate::teach::scene::Mark;

/// From the largest. A board that fits in none scrolls.
const TILES: [Size; 3] = [Size::new(7, 3), Size::new(5, 2), Size::new(3, 1)];

#[derive(Default)]
pub struct SameView {
    /// The group under the cursor in reading order, and what it would score.
    lit: Option<(Vec<Cell>, i64)>,
    /// The group that a hint has named.
    pub hinted: Vec<Cell>,
    pub animation: Option<Animation>,
}

impl SameView {
    /// Finds the group under the cursor, unless the cursor has stayed in it.
    fn lit(&mut self, game: &SameGame, cursor: Cell) -> &(Vec<Cell>, i64) {
        self.lit.take_if(|(cells, _)| cells.binary_search(&cursor).is_err());
        self.lit.get_or_insert_with(|| game.group(cursor))
    }

    /// What a touch at the cursor would do.
    pub fn prospect(&mut self, game: &SameGame, cursor: Cell) -> String {
        prospect_of_touch(game, cursor, self.lit(game, cursor))
    }

    pub fn draw(
        &mut self,
        game: &SameGame,
        viewport: &mut Viewport,
        area: Rect,
        theme: Theme,
        buffer: &mut Buffer,
    ) {
        let label_width = (game.shape().rows - 1).to_string().len() as u16;
        viewport.lay_out(area, label_width, &TILES);
        viewport.draw_labels(|row| row as i64, |col| col as i64, buffer);
        for cell in viewport.window.cells() {
            let face = if cell == viewport.cursor { "[ ]" } else { "·" };
            viewport.draw_tile(cell, face, FAINT, buffer);
        }
        match &self.animation {
            Some(animation) => draw_moving(animation, viewport, theme, buffer),
            None => self.draw_still(game, viewport, theme, buffer),
        }
    }

    fn draw_still(
        &mut self,
        game: &SameGame,
        viewport: &Viewport,
        theme: Theme,
        buffer: &mut Buffer,
    ) {
        self.lit(game, viewport.cursor);
        let group = self.lit.as_ref().map_or(&[][..], |(cells, _)| cells);
        let is_lit = |cell| group.len() > 1 && group.binary_search(&cell).is_ok();
        for cell in viewport.window.cells() {
            let Some(symbol) = game.symbol(cell) else { continue };
            let brackets = match self.hinted.binary_search(&cell) {
                _ if cell == viewport.cursor => "[]",
                Ok(_) => "{}",
                Err(_) if is_lit(cell) => "()",
                Err(_) => "  ",
            };
            let (open, close) = brackets.split_at(1);
            let face = format!("{open}{symbol}{close}");
            viewport.draw_tile(cell, &face, theme.piece(symbol, is_lit(cell)), buffer);
            for side in Side::ALL.into_iter().filter(|_| is_lit(cell)) {
                let Some(other) = game.neighbor(cell, side).filter(|&other| is_lit(other)) else {
                    continue;
                };
                let beyond =
                    std::iter::successors(Some(cell), |&cell| game.shape().beside(cell, side));
                for blank in beyond
                    .skip(1)
                    .take_while(|&next| next != other && viewport.window.contains(next))
                {
                    viewport.draw_stroke(blank, cell.row == other.row, theme.ink(symbol), buffer);
                }
            }
        }
    }
}

fn draw_moving(animation: &Animation, viewport: &Viewport, theme: Theme, buffer: &mut Buffer) {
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
