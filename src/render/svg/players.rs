//! The player board as SVG.

use super::slide::{BLUE, GREY, PALE, Slide, text, tile};
use crate::diagnostic::counted;
use crate::games::players::{Board, Position};
use crate::render::players::{SMALL_BOARD, lines_to_draw};

const ROW_HEIGHT: usize = 44;
const DIGIT_WIDTH: usize = 11;

/// `None` if too many rows or columns are occupied to draw them.
pub fn player_board(name: &str, board: &Board) -> Option<String> {
    let (xs, ys) = lines_to_draw(board)?;
    let width_of = |largest: Option<i64>| 18 + DIGIT_WIDTH * largest.unwrap_or(0).to_string().len();
    let label_width = width_of(ys.last().copied());
    let column_width =
        width_of(board.by_id().map(|player| player.id).chain(xs.last().copied()).max())
            .max(ROW_HEIGHT);
    let title =
        format!("Player board {0} \u{D7} {0}: {1}", board.size(), counted(board.count(), "player"));
    let mut slide = Slide::new(
        name,
        &title,
        label_width + xs.len() * column_width,
        (ys.len() + 1) * ROW_HEIGHT,
    );

    let across = |column: usize| label_width + column * column_width + column_width / 2;
    let down = |row: usize| row * ROW_HEIGHT + ROW_HEIGHT / 2;
    for (column, x) in xs.iter().enumerate() {
        slide.draw(text(&x.to_string(), (across(column), down(ys.len())), 15, GREY));
    }
    for (row, &y) in ys.iter().rev().enumerate() {
        slide.draw(text(&y.to_string(), (label_width / 2, down(row)), 15, GREY));
        for (column, &x) in xs.iter().enumerate() {
            let center = (across(column), down(row));
            let player = board.at(Position { x, y });
            slide.draw(
                tile(center, (column_width - 4, ROW_HEIGHT - 4), 6)
                    .set("fill", player.map_or(PALE, |_| BLUE)),
            );
            if let Some(id) = player {
                slide.draw(text(&id.to_string(), center, 17, "white").set("font-weight", "bold"));
            }
        }
    }
    slide.caption("x runs to the right, and y upward.");
    if board.size() > SMALL_BOARD {
        slide.caption("Only occupied rows and columns are shown.");
    }
    Some(slide.finish())
}
