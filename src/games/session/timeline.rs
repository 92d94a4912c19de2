//! Undo and redo, written once for every kind of game.

use std::collections::VecDeque;
use std::iter;

use crate::games::Reversible;

/// A game, the steps that led to it, and the steps that were undone.
#[derive(Clone, Debug)]
pub struct Timeline<G: Reversible, Command, F = ()> {
    pub(super) game: G,
    pub(super) follower: F,
    done: VecDeque<G::Step>,
    undone: Vec<G::Step>,
    /// Steps that have dropped off the old end of `done`.
    forgotten: usize,
    /// What `explain` is about.
    pub latest: Latest<Command>,
    /// The seed of a board that has been dealt. A save has the board itself, and so does not keep it.
    pub seed: Option<i64>,
    /// See `Game::resumed_id`.
    pub(super) resumed_id: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Latest<Command> {
    Step,
    Undo,
    /// A command that changed nothing.
    Idle(Command),
}

/// Data that is derived from the steps. It catches up with new steps by itself, but has to be told
/// of an undo.
pub trait Follower: Default {
    fn rewind_to(&mut self, _step_count: usize) {}
}

impl Follower for () {}

impl<G: Reversible, Command, F: Follower> Timeline<G, Command, F> {
    pub fn new(game: G) -> Self {
        Timeline {
            game,
            follower: F::default(),
            done: VecDeque::with_capacity(16),
            undone: Vec::new(),
            forgotten: 0,
            latest: Latest::Step,
            seed: None,
            resumed_id: None,
        }
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// The steps that undo can reach, oldest first.
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = G::Step> {
        self.done.iter().cloned()
    }

    /// The steps since the game had made `step_count`, which must be within undo's reach.
    pub fn steps_after(&self, step_count: usize) -> impl Iterator<Item = G::Step> {
        self.done.range(step_count - self.forgotten..).cloned()
    }

    /// The steps that redo would make, in that order.
    pub fn undone_steps(&self) -> impl Iterator<Item = G::Step> {
        self.undone.iter().rev().cloned()
    }

    /// The number of steps that undo and redo can reach.
    pub fn steps_kept(&self) -> usize {
        self.done.len() + self.undone.len()
    }

    /// Whether any step has been made, even if it has been undone since.
    pub fn is_played(&self) -> bool {
        self.forgotten + self.steps_kept() > 0
    }

    /// The number of steps since the game began.
    pub fn step_count(&self) -> usize {
        self.forgotten + self.done.len()
    }

    /// The number of steps beyond the reach of undo.
    pub fn forgotten(&self) -> usize {
        self.forgotten
    }

    /// About how much memory the steps take.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + (self.done.capacity() + self.undone.capacity()) * size_of::<G::Step>()
    }

    /// The bytes that recording one more step would allocate.
    pub fn growth(&self) -> usize {
        let is_full = self.done.len() == self.done.capacity();
        if is_full { 2 * self.done.len() * size_of::<G::Step>() } else { 0 }
    }

    /// The game as it was before the oldest step that is kept.
    pub fn oldest_state(&self) -> G {
        let mut game = self.game.clone();
        for step in self.steps().rev() {
            game.take_back(step);
        }
        game
    }

    /// Takes back up to `count` steps, and returns how many there were.
    pub fn undo(&mut self, count: usize) -> usize {
        let count = count.min(self.done.len());
        for step in iter::from_fn(|| self.done.pop_back()).take(count) {
            self.game.take_back(step.clone());
            self.undone.push(step);
            self.latest = Latest::Undo;
        }
        self.follower.rewind_to(self.step_count());
        count
    }

    /// Makes up to `count` undone steps again, and returns how many there were.
    pub fn redo(&mut self, count: usize) -> usize {
        let count = count.min(self.undone.len());
        for step in self.undone.drain(self.undone.len() - count..).rev() {
            self.game.replay(step.clone());
            self.done.push_back(step);
            self.latest = Latest::Step;
        }
        count
    }

    /// Notes what came of a command. A new step ends the chance to redo.
    #[inline(always)]
    pub(super) fn record(&mut self, command: Command, step: Option<G::Step>) {
        let Some(step) = step else {
            self.latest = Latest::Idle(command);
            return;
        };
        if self.done.len() == G::STEPS_KEPT {
            self.done.pop_front();
            self.forgotten += 1;
        }
        self.done.push_back(step);
        self.undone.clear();
        self.latest = Latest::Step;
    }
}
