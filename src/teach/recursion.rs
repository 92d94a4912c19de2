//! The order in which the assignment's recursive touch removes a group.
//!
//! There a piece turns blank, relinks its neighbors, and then touches each of them: a depth-first
//! search. The game goes breadth first, because that needs no stack. Both remove the same pieces
//! and leave the same links between the others, so explanations can show the assignment's order.

use rustc_hash::FxHashMap;

use super::Link;
use crate::games::same::{Cell, SameGame, Shape, Side, Touch};

/// The removal of one piece.
pub struct Removal {
    pub cell: Cell,
    /// The piece that touched it, and the link that it used. The first piece has none.
    pub reached_by: Option<(Cell, Side)>,
    /// The new links between its neighbors, in its row and in its column.
    pub joined: Vec<Link>,
}

/// Yields the removals of a touch under linked rules, one at a time.
pub struct RecursiveTouch {
    shape: Shape,
    /// The links of the pieces that have yet to go, all by index, and in the order of `Side::ALL`.
    links: FxHashMap<u32, [Option<u32>; 4]>,
    /// The calls that are still to be made, the next one last: whom to touch, and who does.
    calls: Vec<(u32, Option<(u32, Side)>)>,
}

impl RecursiveTouch {
    /// About what the links and the calls take for each piece of the group.
    pub const BYTES_PER_PIECE: usize = 128;

    /// `latest` is the last touch that was made in `game`.
    pub fn of(game: &SameGame, latest: Touch) -> RecursiveTouch {
        let shape = game.shape();
        let calls = vec![(shape.index(latest.cell), None)];
        let mut touch = RecursiveTouch { shape, links: FxHashMap::default(), calls };
        // As in an undo, splicing the pieces back in reverse order gives the links before the touch.
        let group: Vec<Cell> = game.removed_by(latest).collect();
        touch.links.reserve(group.len());
        for &cell in group.iter().rev() {
            let links = Side::ALL.map(|side| game.link(cell, side).map(|to| shape.index(to)));
            touch.links.insert(shape.index(cell), links);
            for side in Side::ALL {
                touch.set_link(links[side as usize], side.opposite(), Some(shape.index(cell)));
            }
        }
        touch
    }

    /// Changes a link, if its owner is one of the pieces that have yet to go.
    fn set_link(&mut self, owner: Option<u32>, side: Side, target: Option<u32>) {
        if let Some(links) = owner.and_then(|owner| self.links.get_mut(&owner)) {
            links[side as usize] = target;
        }
    }

    /// Points a piece's neighbors at each other, and returns the pairs that this joins.
    fn relink(&mut self, links: [Option<u32>; 4]) -> Vec<Link> {
        let mut joined = Vec::new();
        for (backward, forward) in Side::LISTS {
            let (before, after) = (links[backward as usize], links[forward as usize]);
            self.set_link(before, forward, after);
            self.set_link(after, backward, before);
            if let Some((from, to)) = before.zip(after) {
                joined.push(Link { from: self.shape.cell(from), to: self.shape.cell(to) });
            }
        }
        joined
    }
}

impl Iterator for RecursiveTouch {
    type Item = Removal;

    fn next(&mut self) -> Option<Removal> {
        loop {
            let (piece, caller) = self.calls.pop()?;
            // A piece of another symbol, or one that has gone already, returns at once.
            let Some(links) = self.links.remove(&piece) else { continue };
            let joined = self.relink(links);
            for side in Side::ALL.into_iter().rev() {
                if let Some(neighbor) = links[side as usize] {
                    self.calls.push((neighbor, Some((piece, side))));
                }
            }
            let reached_by = caller.map(|(caller, side)| (self.shape.cell(caller), side));
            return Some(Removal { cell: self.shape.cell(piece), reached_by, joined });
        }
    }
}
