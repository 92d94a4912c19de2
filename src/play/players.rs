//! A player board on the full screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::look::{FAINT, Look};
use super::viewport::Viewport;
use crate::games::players::{Board, Position, Request};
use crate::games::same::{Cell, Shape};
use crate::render::Style;

/// Of a larger board, only the rows and columns at and beside something are shown.
const LARGEST_WHOLE: i64 = 100;

pub struct PlayerView {
    /// The x of each column, and the y of each row: from the left, and from the top.
    xs: Vec<i64>,
    ys: Vec<i64>,
    pub picked: Option<i64>,
}

impl PlayerView {
    /// `visited` is a cell that has to be among those shown.
    pub fn new(board: &Board, visited: Option<Position>) -> PlayerView {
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
        PlayerView { xs, ys, picked: None }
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

    /// A click picks a player or lets go of it, or else asks the board for something.
    pub fn click(&mut self, board: &Board, cursor: Cell) -> Option<Request> {
        let position = self.position(cursor);
        match (self.picked, board.at(position)) {
            (Some(picked), Some(id)) if picked == id => self.picked = None,
            (Some(picked), _) => return Some(Request::MoveTo(picked, position)),
            (None, Some(id)) => self.picked = Some(id),
            (None, None) => return Some(Request::Insert(free_id(board), position)),
        }
        None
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

    /// What a click at the cursor would do.
    pub fn prospect(&self, board: &Board, cursor: Cell) -> String {
        let position = self.position(cursor);
        let deed = match (self.picked, board.at(position)) {
            (None, None) => format!("place player {}", free_id(board)),
            (None, Some(id)) => format!("pick player {id}"),
            (Some(picked), Some(id)) if picked == id => format!("let go of player {id}"),
            (Some(picked), _) if !self.is_in_reach(board, position) => {
                format!("out of player {picked}'s reach")
            }
            (Some(picked), None) => format!("move player {picked} here"),
            (Some(picked), Some(id)) => format!("player {picked} captures {id}"),
        };
        format!("{position} {deed}")
    }

    pub fn draw(
        &self,
        board: &Board,
        viewport: &mut Viewport,
        area: Rect,
        look: Look,
        buffer: &mut Buffer,
    ) {
        let digits = |number: i64| number.to_string().len() as u16;
        let least = if board.size() > LARGEST_WHOLE { 6 } else { 3 };
        let width = (digits(board.highest_id().unwrap_or(0)) + 2).max(least);
        let sizes = [Size::new(width.max(7), 3), Size::new(width.max(5), 2), Size::new(width, 1)];
        viewport.lay_out(area, digits(board.edge()), &sizes);
        viewport.draw_labels(|row| self.ys[row], |col| self.xs[col], buffer);
        for cell in viewport.window.cells() {
            let position = self.position(cell);
            let (id, is_in_reach) = (board.at(position), self.is_in_reach(board, position));
            let (face, style) = match id {
                Some(id) => (id.to_string(), look.player(is_in_reach)),
                None if is_in_reach => ("o".to_owned(), look.style(Style::Good)),
                None => ("·".to_owned(), FAINT),
            };
            let face = match id {
                _ if cell == viewport.cursor => format!("[{face}]"),
                Some(_) if id == self.picked => format!("({face})"),
                Some(_) if is_in_reach => format!("×{face}×"),
                _ => face,
            };
            viewport.draw_tile(cell, &face, style, buffer);
        }
    }

    pub fn leaves_lines_out(&self, board: &Board) -> bool {
        (self.xs.len().min(self.ys.len()) as i64) < board.size()
    }

    fn is_in_reach(&self, board: &Board, position: Position) -> bool {
        let picked = self.picked.and_then(|id| board.find(id).ok());
        picked.is_some_and(|player| player.position.is_in_line_with(position))
    }
}

/// One more than the highest, or if there is no such number, the lowest that is free.
fn free_id(board: &Board) -> i64 {
    let next = board.highest_id().unwrap_or(0).checked_add(1);
    next.or_else(|| (1..).find(|&id| board.find(id).is_err())).unwrap_or(1)
}
