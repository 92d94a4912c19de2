//! A player board on the full screen: its drawer, and the way from one player to the next.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::theme::{FAINT, Theme};
use super::viewport::Viewport;
use crate::front::pointing::{Controller, PlayerGrid};
use crate::games::players::Board;
use crate::games::same::Cell;
use crate::show::Style;
use crate::teach::scene::{Mark, PlayerScene};

/// Of a larger board, only the rows and columns at and beside something are shown.
pub const LARGEST_WHOLE: i64 = 100;

/// The next player by ID, or the one before, from the one at the cursor.
pub fn next_player(
    grid: &PlayerGrid,
    board: &Board,
    cursor: Cell,
    is_forward: bool,
) -> Option<Cell> {
    let here = board.at(grid.position(cursor));
    let next = if is_forward {
        board.by_id().find(|player| Some(player.id) > here).or(board.by_id().next())
    } else {
        board.by_id().take_while(|player| Some(player.id) < here).last().or(board.by_id().last())
    };
    next.map(|player| grid.cell(player.position))
}

pub fn draw(
    grid: &PlayerGrid,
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
    viewport.draw_labels(|row| grid.ys[row], |col| grid.xs[col], buffer);
    let xs = &grid.xs[viewport.window.cols.clone()];
    let ys = &grid.ys[viewport.window.rows.clone()];
    draw_scene(grid, &controller.player_scene(board, xs, ys), viewport, theme, buffer);
}

/// The empty cells are drawn first, then the targets over them, and then the players.
fn draw_scene(
    grid: &PlayerGrid,
    scene: &PlayerScene,
    viewport: &Viewport,
    theme: Theme,
    buffer: &mut Buffer,
) {
    let mut draw = |position, name: &str, (open, close), style| {
        let cell = grid.cell(position);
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
