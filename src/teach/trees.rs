//! The player board's two indexes, as the AVL trees that a game's steps build.

use std::fmt;

use super::avl::{Avl, Node, Rotation};
use crate::games::players::{Player, Position, Step};
use crate::session::PlayerSession;

/// Which of the player board's two trees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    ById,
    ByCoordinate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Id(i64),
    Cell(Position),
}

impl Key {
    pub fn order(self) -> Order {
        match self {
            Key::Id(_) => Order::ById,
            Key::Cell(_) => Order::ByCoordinate,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Key::Id(id) => id.fmt(out),
            Key::Cell(position) => position.fmt(out),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Search,
    Insert,
    Remove,
}

/// What one action did in one tree.
#[derive(Clone, Debug)]
pub struct Operation {
    pub action: Action,
    pub key: Key,
    pub path: Vec<Key>,
    /// The key that took the place of a removed one that had two children.
    pub heir: Option<Key>,
    pub rotations: Vec<Rotation<Key>>,
}

/// One tree, ready to be drawn.
#[derive(Debug)]
pub struct TreeView {
    pub order: Order,
    pub root: Option<Box<Node<Key>>>,
    /// The ID of the player at the root, or 0.
    pub root_id: i64,
    pub rotations: usize,
    /// The last thing that the last command did in this tree.
    pub latest: Option<Operation>,
    /// Steps that are beyond the reach of undo, and so were not replayed.
    pub forgotten_steps: usize,
}

pub(super) struct Trees {
    /// Each tree with its count of rotations, by `Order`.
    trees: [(Avl<Key>, usize); 2],
    /// What the latest command did.
    pub operations: Vec<Operation>,
}

impl Trees {
    pub fn after_steps_of(session: &PlayerSession) -> Trees {
        let mut trees = Trees { trees: [(Avl::new(), 0), (Avl::new(), 0)], operations: Vec::new() };
        let oldest = session.oldest_state();
        for step in oldest.by_id().map(Step::Inserted).chain(session.steps()) {
            trees.operations.clear();
            for (action, key) in actions_of(step) {
                trees.perform(action, key);
            }
        }
        trees
    }

    pub fn perform(&mut self, action: Action, key: Key) {
        let (tree, rotation_count) = &mut self.trees[key.order() as usize];
        let path = tree.search_path(key);
        let heir = if action == Action::Remove { tree.heir_of(key) } else { None };
        let rotations = match action {
            Action::Search => Vec::new(),
            Action::Insert => tree.insert(key),
            Action::Remove => tree.remove(key),
        };
        *rotation_count += rotations.len();
        self.operations.push(Operation { action, key, path, heir, rotations });
    }
}

/// What `Board` does to its two trees in a step.
fn actions_of(step: Step) -> Vec<(Action, Key)> {
    let in_both = |action, Player { id, position }| {
        vec![(action, Key::Id(id)), (action, Key::Cell(position))]
    };
    match step {
        Step::Inserted(player) => in_both(Action::Insert, player),
        Step::Removed(player) => in_both(Action::Remove, player),
        Step::Moved(made) => {
            let mut actions =
                vec![(Action::Search, Key::Id(made.id)), (Action::Remove, Key::Cell(made.from))];
            match made.captured {
                // The cell's node stays, with a new player in it.
                Some(loser) => actions.extend([
                    (Action::Search, Key::Cell(made.to)),
                    (Action::Remove, Key::Id(loser)),
                ]),
                None => actions.push((Action::Insert, Key::Cell(made.to))),
            }
            actions
        }
    }
}

impl TreeView {
    pub(super) fn new(trees: Trees, order: Order, session: &PlayerSession) -> TreeView {
        let [by_id, by_coordinate] = trees.trees;
        let (tree, rotations) = if order == Order::ById { by_id } else { by_coordinate };
        let root_id = match tree.root.as_ref().map(|root| root.key) {
            Some(Key::Id(id)) => id,
            Some(Key::Cell(position)) => session.game().at(position).unwrap_or(0),
            None => 0,
        };
        let latest = trees.operations.into_iter().rfind(|operation| operation.key.order() == order);
        TreeView {
            order,
            root: tree.root,
            root_id,
            rotations,
            latest,
            forgotten_steps: session.forgotten(),
        }
    }

    pub fn height(&self) -> usize {
        self.root.as_ref().map_or(0, |root| root.height)
    }

    pub fn count(&self) -> usize {
        self.root.as_ref().map_or(0, |root| root.count())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::games::players::{Board, Request};

    /// Checks every height and balance, lists the keys from left to right, and returns the height.
    fn walk(node: Option<&Node<Key>>, keys: &mut Vec<Key>) -> usize {
        let Some(node) = node else { return 0 };
        let left = walk(node.left.as_deref(), keys);
        keys.push(node.key);
        let right = walk(node.right.as_deref(), keys);
        assert!(left.abs_diff(right) <= 1, "{} is out of balance", node.key);
        assert_eq!(node.height, 1 + left.max(right));
        node.height
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(2704), failure_persistence: None, ..Default::default() })]

        #[test]
        fn the_trees_stay_ordered_balanced_and_equal_to_the_board(
            commands in prop::collection::vec((0..12, 1..30i64, 1..7i64, 1..7i64), 0..120),
        ) {
            let mut session = PlayerSession::new(Board::new(100));
            for (choice, id, x, y) in commands {
                match choice {
                    0..5 => _ = session.ask(Request::Insert(id, Position { x, y })),
                    5..8 => _ = session.ask(Request::MoveTo(id, Position { x, y })),
                    8..10 => _ = session.ask(Request::Remove(id)),
                    10 => _ = session.undo(x as usize / 2),
                    _ => _ = session.redo(x as usize),
                }
                let board = session.game();
                let ids: Vec<Key> = board.by_id().map(|player| Key::Id(player.id)).collect();
                let cells: Vec<Key> = board.by_coordinate().map(|player| Key::Cell(player.position)).collect();
                for (order, expected) in [(Order::ById, ids), (Order::ByCoordinate, cells)] {
                    let mut keys = Vec::new();
                    walk(TreeView::of(&session, order).root.as_deref(), &mut keys);
                    prop_assert_eq!(keys, expected);
                }
            }
        }
    }
}
