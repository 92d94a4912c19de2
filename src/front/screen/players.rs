//! A player board on the full screen: which of its lines make the grid, and its drawer.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::theme::{FAINT, Theme};
use super::viewport::Viewport;
use crate::front::pointing::Controller;
use crate::games::players::{Board, Position};
use crate::games::same::{Cell, Shape};
use crate::show::Style;
use crate::teach::scene::{Mark, PlayerScene};

/// Of a larger board, only the rows and columns at and beside something are shown.
const LARGEST_WHOLE: i64 = 100;

pub struct PlayerGrid {
    /// The x of each column from the left, and the y of each row from the top.
    xs: Vec<i64>,
    ys: Vec<i64>,
}

impl PlayerGrid {
    /// `visited` is a cell that has to be among those shown.
    pub fn new(board: &Board, visited: Option<Position>) -> PlayerGrid {
        let all = board.origin()..=board.edge();
        let lines = |of: fn(Position) -> i64| {
            if board.size() <= LARGEST_WHOLE {
                return all.clone().collect();
            }
            let marks = board.by_id().map(|player| player.position).chain(visited).map(of);
            let around = |line: i64| [line - 1, line, line.saturating_add(1)];
            let mut lines: Vec<i64> =
                marks.chain([*all.start(), *all.end()]).flat_map(around).collect();
            lines.retain(|line| all.contains(line));
            lines.sort_unstable();
            lines.dedup();
            lines
        };
        let (xs, mut ys) = (lines(|position| position.x), lines(|position| position.y));
        ys.reverse();
        PlayerGrid { xs, ys }
    }

    pub fn shape(&self) -> Shape {
        Shape { rows: self.ys.len(), cols: self.xs.len() }
    }

    pub fn position(&self, cell: Cell) -> Position {
        Position { x: self.xs[cell.col], y: self.ys[cell.row] }
    }

    /// The cell of a position, or the nearest after it.
    pub fn cell(&self, position: Position) -> Cell {
        let row = self.ys.partition_point(|&y| y > position.y).min(self.ys.len() - 1);
        Cell { row, col: self.xs.partition_point(|&x| x < position.x).min(self.xs.len() - 1) }
    }

    /// The next player by ID, or the one before, from the one at the cursor.
    pub fn next_player(&self, board: &Board, cursor: Cell, is_forward: bool) -> Option<Cell> {
        let here = board.at(self.position(cursor));
        let next = if is_forward {
            board.by_id().find(|player| Some(player.id) > here).or(board.by_id().next())
        } else {
            board
                .by_id()
                .take_while(|player| Some(player.id) < here)
                .last()
                .or(board.by_id().last())
        };
        next.map(|player| self.cell(player.position))
    }

    pub fn draw(
        &self,
        board: &Board,
        controller: &Controller,
        viewport: &mut Viewport,
        area: Rect,
        theme: Theme,
        buffer: &mut Buffer,
    ) {
        let digits = |number: i64| number.to_string().len() as u16;
        let least = if board.size() > LARGEST_WHOLE { digits(board.edge()) + 1 } else { 3 };
        let width = (digits(board.highest_id().unwrap_or(0)) + 2).max(least);
        let sizes = [Size::new(width.max(7), 3), Size::new(width.max(5), 2), Size::new(width, 1)];
        viewport.lay_out(area, digits(board.edge()), &sizes);
        viewport.draw_labels(|row| self.ys[row], |col| self.xs[col], buffer);
        let xs = &self.xs[viewport.window.cols.clone()];
        let ys = &self.ys[viewport.window.rows.clone()];
        self.draw_scene(&controller.player_scene(board, xs, ys), viewport, theme, buffer);
    }

    /// The empty cells are drawn first, then the targets over them, and then the players.
    fn draw_scene(
        &self,
        scene: &PlayerScene,
        viewport: &Viewport,
        theme: Theme,
        buffer: &mut Buffer,
    ) {
        let mut draw = |position, name: &str, (open, close), style| {
            let cell = self.cell(position);
            let (open, close) = if cell == viewport.cursor { ("[", "]") } else { (open, close) };
            viewport.draw_tile(cell, &format!("{open}{name}{close}"), style, buffer);
        };
        for position in scene.positions() {
            draw(position, "·", ("", ""), FAINT);
        }
        for &position in &scene.targets {
            draw(position, "o", ("", ""), theme.style(Style::Good));
        }
        for &(player, mark) in &scene.players {
            let is_target = scene.targets.contains(&player.position);
            let brackets = match mark {
                Mark::Focus => ("(", ")"),
                _ if is_target => ("×", "×"),
                _ => ("", ""),
            };
            draw(player.position, &player.id.to_string(), brackets, theme.player(is_target));
        }
    }

    pub fn leaves_lines_out(&self, board: &Board) -> bool {
        (self.xs.len().min(self.ys.len()) as i64) < board.size()
    }
}
