//! What the last touch did to the pieces and their links.

use super::Link;
use crate::games::same::{Cell, Fall, Rules, SameGame, Side, Touch};
use crate::games::session::{Latest, SameSession};

/// The latest thing that was done in a game.
#[derive(Clone, Copy)]
pub(super) enum LastTouch {
    Idle(Cell),
    Made(Touch),
    Undone(Touch),
}

impl LastTouch {
    pub fn of(session: &SameSession) -> Option<LastTouch> {
        match session.latest {
            Latest::Idle(cell) => Some(LastTouch::Idle(cell)),
            Latest::Undo => session.undone_steps().next().map(LastTouch::Undone),
            Latest::Step => session.steps().next_back().map(LastTouch::Made),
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

/// The removal of one piece, with the new links between its neighbors in its row and its column.
pub struct Removal {
    pub cell: Cell,
    pub joined: Vec<Link>,
}

impl<'a> TouchStory<'a> {
    pub fn of(session: &'a SameSession) -> Option<Self> {
        let (game, rules) = (session.game(), session.game().settings().rules);
        let touch = match LastTouch::of(session)? {
            LastTouch::Idle(cell) => return Some(TouchStory::Idle { game, cell }),
            LastTouch::Undone(touch) => return Some(TouchStory::Undone { touch, rules }),
            LastTouch::Made(touch) => touch,
        };
        let mut new_neighbors = match game.fall(touch) {
            None => joined_survivors(game, touch),
            Some(fall) => fallen_together(game, &fall),
        };
        new_neighbors.sort();
        Some(TouchStory::Removed { game, touch, new_neighbors })
    }
}

impl Removal {
    /// The pieces of the latest touch, in the order in which they left.
    pub fn all(game: &SameGame, latest: Touch) -> impl Iterator<Item = Removal> {
        game.removed_by(latest).map(|cell| {
            // A blank keeps the links that it had when it left, so they lead to the pieces that it joined.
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
fn fallen_together(game: &SameGame, fall: &Fall) -> Vec<Link> {
    let shape = game.shape();
    let mut links = Vec::new();
    for (from, side) in shape.cells().flat_map(|cell| [(cell, Side::Right), (cell, Side::Down)]) {
        if let Some(to) = game.neighbor(from, side)
            && fall.origin(from).and_then(|origin| shape.beside(origin, side)) != fall.origin(to)
        {
            links.push(Link { from, to });
        }
    }
    links
}
