//! The part of a board that the picture shows. It moves only when it is panned, or to bring a move into view.

use crate::front::pointing::{Place, PlayerGrid};
use crate::games::players::{Board, Position, Step};
use crate::games::same::{Cell, Shape};
use crate::games::session::{Game, Latest};
use crate::teach::Window;
use crate::teach::scene::SMALL_BOARD;

/// A board of this many cells a side is always shown whole, however small the screen is.
const USUAL_SIDE: usize = 15;
/// More cells a side than this would make the page slow.
const LARGEST_SIDE: usize = 50;
/// The fewest pixels that a cell gets, without its links and with them.
const CELL_PIXELS: usize = 20;
const LINKED_CELL_PIXELS: usize = 40;
/// On a large player board the coordinates have to be read, so its cells get more.
const ROW_PIXELS: usize = 28;
const DIGIT_PIXELS: usize = 8;

pub struct Viewport {
    /// The picture's width and height in pixels.
    pub room: (usize, usize),
    middle: Cell,
    /// Where the game has last changed, and the number of its steps then.
    latest: Option<(Place, usize)>,
    /// A place that has still to be brought into view.
    wanted: Option<Place>,
    /// The lines of a player board, and the cell that is among them because it was asked for.
    grid: Option<PlayerGrid>,
    visited: Option<Position>,
    /// The directions in which the latest window has left cells out.
    pub beyond: Vec<&'static str>,
}

impl Viewport {
    pub fn new() -> Viewport {
        Viewport {
            room: (0, 0),
            middle: Cell { row: 0, col: 0 },
            latest: None,
            wanted: None,
            grid: None,
            visited: None,
            beyond: Vec::new(),
        }
    }

    pub fn after_command(&mut self, game: &Game) {
        self.grid = None;
        let latest = latest_change(game).map(|place| (place, game.step_count()));
        if latest != self.latest {
            self.latest = latest;
            latest.into_iter().for_each(|(place, _)| self.go_to(place));
        }
    }

    pub fn go_to(&mut self, place: Place) {
        self.wanted = Some(place);
        if let Place::Players(position) = place {
            (self.visited, self.grid) = (Some(position), None);
        }
    }

    pub fn pan(&mut self, down: isize, right: isize) {
        self.middle.row = self.middle.row.saturating_add_signed(down);
        self.middle.col = self.middle.col.saturating_add_signed(right);
    }

    pub fn on_pieces(&mut self, shape: Shape, has_links: bool) -> Window {
        let most = if has_links {
            self.fitting(LINKED_CELL_PIXELS, LINKED_CELL_PIXELS, 6)
        } else {
            self.fitting(CELL_PIXELS, CELL_PIXELS, USUAL_SIDE)
        };
        let wanted = match self.wanted.take() {
            Some(Place::Same(cell)) => Some(cell),
            _ => None,
        };
        self.window(shape, most, wanted)
    }

    /// The columns and the rows to show, in rising order, and whether the grid leaves out any between them.
    pub fn on_players(&mut self, board: &Board) -> (Vec<i64>, Vec<i64>, bool) {
        let visited = self.visited.filter(|&position| board.contains(position));
        let grid = self.grid.take().unwrap_or_else(|| PlayerGrid::new(board, visited, SMALL_BOARD));
        let digits = board.edge().max(board.highest_id().unwrap_or(0)).to_string().len();
        let most = if board.size() <= SMALL_BOARD && digits <= 2 {
            self.fitting(CELL_PIXELS, CELL_PIXELS, USUAL_SIDE)
        } else {
            self.fitting(DIGIT_PIXELS * (digits + 1), ROW_PIXELS, 3)
        };
        let wanted = self.wanted.take().and(visited).map(|position| grid.cell(position));
        let Window { rows, cols } = self.window(grid.shape(), most, wanted);
        let ys = grid.ys[rows].iter().rev().copied().collect();
        let lines = (grid.xs[cols].to_vec(), ys, grid.leaves_lines_out(board));
        self.grid = Some(grid);
        lines
    }

    /// How many cells of this width and height there is room for, beside the labels.
    fn fitting(&self, width: usize, height: usize, least: usize) -> Shape {
        let count = |room: usize, size: usize| (room / size).clamp(least + 1, LARGEST_SIDE + 1) - 1;
        Shape { rows: count(self.room.1, height), cols: count(self.room.0, width) }
    }

    fn window(&mut self, shape: Shape, most: Shape, wanted: Option<Cell>) -> Window {
        let mut window = Window::around(self.middle, most, shape);
        if let Some(cell) = wanted.filter(|&cell| !window.contains(cell)) {
            window = Window::around(cell, most, shape);
        }
        let Window { rows, cols } = &window;
        self.middle = Cell { row: rows.start + rows.len() / 2, col: cols.start + cols.len() / 2 };
        let sides = [
            ("up", rows.start > 0),
            ("down", rows.end < shape.rows),
            ("left", cols.start > 0),
            ("right", cols.end < shape.cols),
        ];
        self.beyond = sides.into_iter().filter(|side| side.1).map(|side| side.0).collect();
        window
    }
}

/// The place of the step that was last made or undone. A new game has its first cell instead.
fn latest_change(game: &Game) -> Option<Place> {
    match game {
        Game::None | Game::Workbench(_) => None,
        Game::Same(session) => {
            let undone = session.undone_steps().next().filter(|_| session.latest == Latest::Undo);
            Some(Place::Same(undone.map_or(Window::focus(session), |touch| touch.cell)))
        }
        Game::Players(session) => {
            let undone = session.undone_steps().next().filter(|_| session.latest == Latest::Undo);
            let origin = session.game().origin();
            Some(Place::Players(match undone.or(session.steps().next_back()) {
                Some(Step::Inserted(player) | Step::Removed(player)) => player.position,
                Some(Step::Moved(made)) if undone.is_some() => made.from,
                Some(Step::Moved(made)) => made.to,
                None => Position { x: origin, y: origin },
            }))
        }
    }
}
