//! What the last touch did to the pieces and their links.

use super::Link;
use crate::games::Reversible;
use crate::games::same::{Cell, Rules, SameGame, Side, Touch};
use crate::session::SameSession;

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
}

/// One piece's leaving: whom it joined in its row, and in its column.
pub struct Removal {
    pub cell: Cell,
    pub joined: Vec<Link>,
}

impl<'a> TouchStory<'a> {
    /// The story of the last touch if it did nothing, or else of the last step.
    pub fn of(session: &'a SameSession) -> Option<Self> {
        let game = session.game();
        if let Some(cell) = session.idle_command() {
            return Some(TouchStory::Idle { game, cell });
        }
        let touch = session.steps().next_back()?;
        let mut new_neighbors = match game.settings().rules {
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
            let lists = [(Side::Left, Side::Right), (Side::Up, Side::Down)].into_iter();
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
    let mut is_gone = vec![false; shape.area()];
    game.removed_by(touch).for_each(|cell| is_gone[shape.index(cell) as usize] = true);

    // Where each piece came from, by its column and height now.
    let survivors = |col| {
        let cells = (0..shape.rows).rev().map(|row| Cell { row, col });
        cells
            .filter(|&cell| before.symbol(cell).is_some() && !is_gone[shape.index(cell) as usize])
            .collect()
    };
    let origins: Vec<Vec<Cell>> =
        (0..shape.cols).map(survivors).filter(|column: &Vec<Cell>| !column.is_empty()).collect();
    let origin = |cell: Cell| origins[cell.col][shape.rows - 1 - cell.row];

    let mut links = Vec::new();
    for (from, side) in shape.cells().flat_map(|cell| [(cell, Side::Right), (cell, Side::Down)]) {
        if let Some(to) = game.neighbor(from, side)
            && before.neighbor(origin(from), side) != Some(origin(to))
        {
            links.push(Link { from, to });
        }
    }
    links
}
