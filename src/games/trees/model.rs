//! A tree that follows the steps of a player board, forward and back.

use super::event::Watcher;
use super::{Key, Kind, Order, Tree};
use crate::games::players::{Player, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Search,
    Insert,
    Remove,
}

#[derive(Debug)]
pub struct Model {
    pub order: Order,
    pub tree: Tree,
    /// The number of steps that the game had made when this model's own began.
    pub first_step: usize,
    /// For each step followed, how many edits the tree had before it.
    edits_before: Vec<usize>,
}

impl Model {
    pub fn new(order: Order, kind: Kind, first_step: usize) -> Model {
        Model { order, tree: Tree::new(kind), first_step, edits_before: Vec::new() }
    }

    /// Adds a player who was on the board before the first step.
    pub fn start_with(&mut self, player: Player) {
        self.tree.insert(self.order.key_of(player), &mut |_, _| {});
    }

    /// The number of steps of the game that the tree reflects.
    pub fn step_count(&self) -> usize {
        self.first_step + self.edits_before.len()
    }

    /// Begins a step, whose actions are then to be performed.
    pub fn begin_step(&mut self) {
        self.edits_before.push(self.tree.edit_count());
    }

    pub fn perform(&mut self, action: Action, key: Key, watch: &mut impl Watcher) {
        match action {
            Action::Search => self.tree.look_up(key, watch),
            Action::Insert => self.tree.insert(key, watch),
            Action::Remove => self.tree.remove(key, watch),
        }
    }

    pub fn follow(&mut self, step: Step) {
        self.begin_step();
        for (action, key) in actions_of(step) {
            if key.order() == self.order && action != Action::Search {
                self.perform(action, key, &mut |_, _| {});
            }
        }
    }

    /// Takes back whatever came after the game's first `step_count` steps.
    pub fn rewind_to(&mut self, step_count: usize) {
        let kept = step_count.saturating_sub(self.first_step);
        if let Some(&edits) = self.edits_before.get(kept) {
            self.tree.revert_to(edits);
            self.edits_before.truncate(kept);
        }
    }
}

/// What `Board` does to its two trees in a step.
pub fn actions_of(step: Step) -> Vec<(Action, Key)> {
    let in_both = |action, player| Order::BOTH.map(|order| (action, order.key_of(player))).into();
    match step {
        Step::Inserted(player) => in_both(Action::Insert, player),
        Step::Removed(player) => in_both(Action::Remove, player),
        Step::Moved(made) => {
            let mut actions =
                vec![(Action::Search, Key::Id(made.id)), (Action::Remove, Key::Cell(made.from))];
            match made.captured {
                // The cell's node stays in the tree, and only its player changes.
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
