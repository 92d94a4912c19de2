//! What the last touch did to the pieces and their links.

use super::{Link, RecursiveTouch, Removal};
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

/// The pieces of the latest touch, in the order in which they are shown to leave.
pub fn removals(game: &SameGame, latest: Touch) -> Box<dyn Iterator<Item = Removal> + '_> {
    let unlinked = |cell| Removal { cell, reached_by: None, joined: Vec::new() };
    match game.settings().rules {
        Rules::Linked => Box::new(RecursiveTouch::of(game, latest)),
        Rules::Classic => Box::new(game.removed_by(latest).map(unlinked)),
    }
}

fn joined_survivors(game: &SameGame, touch: Touch) -> Vec<Link> {
    let mut links = Vec::new();
    for cell in game.removed_by(touch) {
        // A blank keeps the links that it had when it left, so they lead to the pieces that it joined.
        let survivor = |side| game.link(cell, side).filter(|&to| game.symbol(to).is_some());
        for (backward, forward) in Side::LISTS {
            links.extend(
                survivor(backward).zip(survivor(forward)).map(|(from, to)| Link { from, to }),
            );
        }
    }
    links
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
