//! A grid of tiles with a cursor, scrolled so that the cursor is in view. Both games use it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;

use super::theme::{FAINT, STRONG};
use crate::games::same::{Cell, Shape};
use crate::teach::Window;

pub struct Viewport {
    pub shape: Shape,
    pub cursor: Cell,
    /// The window, the size of a tile and the area of the tiles are those of the last drawing.
    pub window: Window,
    pub tile: Size,
    tiles: Rect,
}

impl Default for Viewport {
    fn default() -> Self {
        let shape = Shape { rows: 1, cols: 1 };
        let (cursor, window) = (Cell { row: 0, col: 0 }, Window::whole(shape));
        Viewport { shape, cursor, window, tile: Size::new(1, 1), tiles: Rect::ZERO }
    }
}

impl Viewport {
    pub fn reshape(&mut self, shape: Shape) {
        self.shape = shape;
        self.move_by(0, 0);
    }

    pub fn move_by(&mut self, down: isize, right: isize) {
        self.cursor.row = self.cursor.row.saturating_add_signed(down).min(self.shape.rows - 1);
        self.cursor.col = self.cursor.col.saturating_add_signed(right).min(self.shape.cols - 1);
    }

    /// Moves the window, and the cursor with it.
    pub fn scroll_by(&mut self, down: isize, right: isize) {
        let Window { rows, cols } = &mut self.window;
        for (lines, change) in [(rows, down), (cols, right)] {
            let start = lines.start.saturating_add_signed(change);
            *lines = start..start + lines.len();
        }
        self.move_by(down, right);
    }

    /// Takes the first of `sizes` at which the whole grid fits in `area`, or else the last.
    /// The labels get the top line, and `label_width` at the left.
    pub fn lay_out(&mut self, area: Rect, label_width: u16, sizes: &[Size]) {
        let room =
            Size::new(area.width.saturating_sub(label_width + 1), area.height.saturating_sub(1));
        let capacity = |tile: Size| Shape {
            rows: usize::from(room.height / tile.height).clamp(1, self.shape.rows),
            cols: usize::from(room.width / tile.width).clamp(1, self.shape.cols),
        };
        let fitting = sizes.iter().find(|&&tile| capacity(tile) == self.shape);
        self.tile = *fitting.unwrap_or(&sizes[sizes.len() - 1]);
        let shown = capacity(self.tile);
        let follow = |start: usize, cursor: usize, length: usize, total: usize| {
            let start =
                start.clamp((cursor + 1).saturating_sub(length), cursor).min(total - length);
            start..start + length
        };
        self.window = Window {
            rows: follow(self.window.rows.start, self.cursor.row, shown.rows, self.shape.rows),
            cols: follow(self.window.cols.start, self.cursor.col, shown.cols, self.shape.cols),
        };
        let size =
            Size::new(shown.cols as u16 * self.tile.width, shown.rows as u16 * self.tile.height);
        let left = area.x + label_width + 1 + room.width.saturating_sub(size.width) / 2;
        let top = area.y + 1 + room.height.saturating_sub(size.height) / 2;
        self.tiles = Rect::new(left, top, size.width, size.height).intersection(area);
    }

    pub fn cell_at(&self, pointer: Position) -> Option<Cell> {
        let cell = self.tiles.contains(pointer).then(|| Cell {
            row: self.window.rows.start
                + usize::from((pointer.y - self.tiles.y) / self.tile.height),
            col: self.window.cols.start + usize::from((pointer.x - self.tiles.x) / self.tile.width),
        })?;
        (cell.row < self.shape.rows && cell.col < self.shape.cols).then_some(cell)
    }

    /// Fills a tile, and writes `face` in its middle.
    pub fn draw_tile(&self, cell: Cell, face: &str, style: Style, buffer: &mut Buffer) {
        self.draw_tile_at((cell.row as f64, cell.col as f64), face, style, buffer);
    }

    /// Like `draw_tile`, for a tile that is on its way from one cell to another.
    pub fn draw_tile_at(
        &self,
        (row, col): (f64, f64),
        face: &str,
        style: Style,
        buffer: &mut Buffer,
    ) {
        let (width, height) = (i64::from(self.tile.width), i64::from(self.tile.height));
        let left = ((col - self.window.cols.start as f64) * width as f64).round() as i64;
        let top = ((row - self.window.rows.start as f64) * height as f64).round() as i64;
        let middle_line: Vec<char> = format!("{face:^0$}", width as usize).chars().collect();
        for (down, across) in
            (0..height).flat_map(|down| (0..width).map(move |across| (down, across)))
        {
            let letter = if down == (height - 1) / 2 { middle_line[across as usize] } else { ' ' };
            self.put(left + across, top + down, letter, style, buffer);
        }
    }

    /// A line through the middle of a tile.
    pub fn draw_stroke(&self, cell: Cell, is_in_row: bool, style: Style, buffer: &mut Buffer) {
        let (width, height) = (i64::from(self.tile.width), i64::from(self.tile.height));
        let left = (cell.col as i64 - self.window.cols.start as i64) * width;
        let top = (cell.row as i64 - self.window.rows.start as i64) * height;
        if is_in_row {
            (left..left + width)
                .for_each(|x| self.put(x, top + (height - 1) / 2, '═', style, buffer));
        } else {
            (top..top + height)
                .for_each(|y| self.put(left + (width - 1) / 2, y, '║', style, buffer));
        }
    }

    /// A column's label keeps its last digits, if not all of them fit.
    pub fn draw_labels(
        &self,
        row_label: impl Fn(usize) -> i64,
        col_label: impl Fn(usize) -> i64,
        buffer: &mut Buffer,
    ) {
        if self.tiles.is_empty() {
            return;
        }
        let style = |is_cursors| if is_cursors { STRONG } else { FAINT };
        let (width, height) = (self.tile.width, self.tile.height);
        for (row, y) in
            self.window.rows.clone().zip((self.tiles.y..self.tiles.bottom()).step_by(height.into()))
        {
            let label = row_label(row).to_string();
            let at = (self.tiles.x.saturating_sub(label.len() as u16 + 1), y + (height - 1) / 2);
            if buffer.area.contains(at.into()) {
                buffer.set_string(at.0, at.1, label, style(row == self.cursor.row));
            }
        }
        for (col, x) in
            self.window.cols.clone().zip((self.tiles.x..self.tiles.right()).step_by(width.into()))
        {
            let label = col_label(col).to_string();
            let label = &label[label.len().saturating_sub(usize::from(width) - 1)..];
            let label = format!("{label:^0$}", usize::from(width));
            buffer.set_string(x, self.tiles.y - 1, label, style(col == self.cursor.col));
        }
    }

    /// Says in which directions the grid goes on out of view, such as `more ←↓`.
    pub fn beyond(&self) -> String {
        let Window { rows, cols } = &self.window;
        let sides = [
            (cols.start > 0, '←'),
            (rows.start > 0, '↑'),
            (rows.end < self.shape.rows, '↓'),
            (cols.end < self.shape.cols, '→'),
        ];
        let arrows: String =
            sides.iter().filter(|(is_more, _)| *is_more).map(|(_, arrow)| arrow).collect();
        if arrows.is_empty() { arrows } else { format!("more {arrows}") }
    }

    /// `x` and `y` count from the first tile. What falls outside the tiles is dropped.
    fn put(&self, x: i64, y: i64, letter: char, style: Style, buffer: &mut Buffer) {
        if (0..self.tiles.width.into()).contains(&x) && (0..self.tiles.height.into()).contains(&y) {
            let spot = &mut buffer[(self.tiles.x + x as u16, self.tiles.y + y as u16)];
            spot.reset();
            spot.set_char(letter).set_style(style);
        }
    }
}
