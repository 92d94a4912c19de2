//! Reads the names that sprites have, which tell what has been clicked.

use crate::front::pointing::Place;
use crate::games::players::Position;
use crate::games::same::{Cell, Shape};
use crate::games::session::Game;
use crate::games::workbench::{Node, Pointer, Workbench};

/// The place that a sprite's name, such as `(2,0)`, stands for.
pub fn place_named(name: &str, game: &Game) -> Option<Place> {
    match game {
        Game::None => None,
        Game::Same(session) => cell_named(name, session.game().shape()).map(Place::Same),
        Game::Players(_) => pair_named(name).map(|(x, y)| Place::Players(Position { x, y })),
        Game::Workbench(session) => place_on_workbench(name, session.workbench()),
    }
}

fn pair_named(name: &str) -> Option<(i64, i64)> {
    let (first, second) = name.trim_matches(['(', ')']).split_once(',')?;
    Some((first.parse().ok()?, second.parse().ok()?))
}

fn cell_named(name: &str, shape: Shape) -> Option<Cell> {
    pair_named(name).and_then(|(row, col)| shape.locate(row, col))
}

/// An arrow has the name of its pointer, such as `(2,0).left`, `5.right` or `root`.
fn place_on_workbench(name: &str, bench: &Workbench) -> Option<Place> {
    let node = |name: &str| match bench {
        Workbench::Pieces(pieces) => cell_named(name, pieces.shape()).map(Node::Cell),
        Workbench::Tree(nodes) => name.parse().ok().filter(|&id| nodes.has(id)).map(Node::Id),
    };
    match name.split_once('.') {
        Some((owner, side)) => {
            let side = bench.sides().iter().find(|known| known.name() == side)?;
            Some(Place::Arrow(Pointer::Of(node(owner)?, *side)))
        }
        None if name == Pointer::Root.to_string() => Some(Place::Arrow(Pointer::Root)),
        None => node(name).map(Place::Node),
    }
}
