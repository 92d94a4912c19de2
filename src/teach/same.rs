//! What the last touch did to the pieces and their links.

use super::Link;
use crate::games::Reversible;
use crate::games::same::{Cell, Rules, SameGame, Shape, Side, Touch};
use crate::session::{Latest, SameSession};

/// The latest thing that was done in a game.
#[derive(Clone, Copy)]
pub(super) enum Subject {
    Idle(Cell),
    Made(Touch),
    Undone(Touch),
}

impl Subject {
    pub fn of(session: &SameSession) -> Option<Subject> {
        match session.latest {
            Latest::Idle(cell) => Some(Subject::Idle(cell)),
            Latest::Undo => session.undone_steps().next().map(Subject::Undone),
            Latest::Step => session.steps().next_back().map(Subject::Made),
        }
    }
}

pub enum TouchStory<'a> {
    /// A touch of a blank or a lone piece.
    Idle {
        game: &'a SameGame,
        cell: Cell,
    },
    Removed {
        game: &'a SameGame,
        touch: Touch,
        new_neighbors: Vec<Link>,
    },
    Undone {
        touch: Touch,
        rules: Rules,
    },
}

/// One piece's leaving: whom it joined in its row, and in its column.
pub struct Removal {
    pub cell: Cell,
    pub joined: Vec<Link>,
}

impl<'a> TouchStory<'a> {
    pub fn of(session: &'a SameSession) -> Option<Self> {
        let (game, rules) = (session.game(), session.game().settings().rules);
        let touch = match Subject::of(session)? {
            Subject::Idle(cell) => return Some(TouchStory::Idle { game, cell }),
            Subject::Undone(touch) => return Some(TouchStory::Undone { touch, rules }),
            Subject::Made(touch) => touch,
        };
        let mut new_neighbors = match rules {
            Rules::Linked => joined_survivors(game, touch),
            Rules::Classic => fallen_together(game, touch),
        };
        new_neighbors.sort();
        Some(TouchStory::Removed { game, touch, new_neighbors })
    }
}

impl Removal {
    /// The pieces of the latest touch, in the order in which they left.
    pub fn all(game: &SameGame, latest: Touch) -> impl Iterator<Item = Removal> {
        game.removed_by(latest).map(|cell| {
            // A blank keeps the links that it had when it left, so they tell whom it joined.
            let join = |(before, after)| {
                Some(Link { from: game.link(cell, before)?, to: game.link(cell, after)? })
            };
            let lists = Side::LISTS.into_iter();
            let is_linked = game.settings().rules == Rules::Linked;
            Removal { cell, joined: lists.filter(|_| is_linked).filter_map(join).collect() }
        })
    }
}

fn joined_survivors(game: &SameGame, touch: Touch) -> Vec<Link> {
    let joins = Removal::all(game, touch).flat_map(|removal| removal.joined);
    joins
        .filter(|link| game.symbol(link.from).is_some() && game.symbol(link.to).is_some())
        .collect()
}

/// The pieces that are adjacent now and were not before, at their new places.
fn fallen_together(game: &SameGame, touch: Touch) -> Vec<Link> {
    let shape = game.shape();
    let mut before = game.clone();
    before.take_back(touch);
    let group: Vec<Cell> = game.removed_by(touch).collect();
    let fall = Fall::new(shape, |cell| before.symbol(cell).is_some(), &group);

    let mut links = Vec::new();
    for (from, side) in shape.cells().flat_map(|cell| [(cell, Side::Right), (cell, Side::Down)]) {
        if let Some(to) = game.neighbor(from, side)
            && fall.ended_at(from).and_then(|origin| before.neighbor(origin, side))
                != fall.ended_at(to)
        {
            links.push(Link { from, to });
        }
    }
    links
}

/// Where the pieces of a classic board go when a group is removed.
pub struct Fall {
    rows: usize,
    /// For each column, the cells of the pieces that stay, from the bottom up.
    survivors: Vec<Vec<Cell>>,
    /// The columns that have any.
    standing: Vec<usize>,
    /// The empty columns with pieces to their right.
    pub closed_columns: usize,
}

impl Fall {
    /// `has_piece` tells of the board before the touch.
    pub fn new(shape: Shape, has_piece: impl Fn(Cell) -> bool, group: &[Cell]) -> Fall {
        let mut is_gone = vec![false; shape.area()];
        group.iter().for_each(|&cell| is_gone[shape.index(cell) as usize] = true);
        let column = |col| {
            let cells = (0..shape.rows).rev().map(|row| Cell { row, col });
            cells.filter(|&cell| has_piece(cell) && !is_gone[shape.index(cell) as usize]).collect()
        };
        let survivors: Vec<Vec<Cell>> = (0..shape.cols).map(column).collect();
        let standing: Vec<usize> =
            (0..shape.cols).filter(|&col| !survivors[col].is_empty()).collect();
        let closed_columns = standing.last().map_or(0, |last| last + 1 - standing.len());
        Fall { rows: shape.rows, survivors, standing, closed_columns }
    }

    /// Where the piece came from that is in `cell` after the fall, before any column closes.
    pub fn fallen_to(&self, cell: Cell) -> Option<Cell> {
        self.survivors[cell.col].get(self.rows - 1 - cell.row).copied()
    }

    /// Where the piece came from that is in `cell` in the end.
    pub fn ended_at(&self, cell: Cell) -> Option<Cell> {
        self.fallen_to(Cell { col: *self.standing.get(cell.col)?, ..cell })
    }
}
