//! A workbench with its steps, and the game that it was copied from.

use std::sync::Arc;

use super::player_session::PlayerSession;
use super::same_session::SameSession;
use super::timeline::Timeline;
use crate::games::Reversible;
use crate::games::trees::Kind;
use crate::games::workbench::{Edit, Workbench};

#[derive(Clone, Debug)]
pub struct WorkbenchSession {
    pub timeline: Timeline<Workbench, ()>,
    /// A save rebuilds this first, and then makes the edits again.
    pub original: Arc<Original>,
}

#[derive(Debug)]
pub enum Original {
    Same(SameSession),
    Players(PlayerSession, Kind),
}

/// An edit, and what made it.
#[derive(Clone, Debug)]
pub struct Change {
    pub edit: Edit,
    /// The changes that one top-level statement has made have the same number.
    pub statement: u64,
    /// The line of the script, as a frame quotes it.
    pub line: Arc<str>,
}

impl Reversible for Workbench {
    type Step = Change;

    /// A save has to make every edit again, so none is forgotten.
    const STEPS_KEPT: usize = usize::MAX;

    fn take_back(&mut self, change: Change) {
        self.revert(change.edit);
    }

    fn replay(&mut self, change: Change) {
        self.apply(change.edit);
    }
}

impl WorkbenchSession {
    pub fn new(workbench: Workbench, original: Original) -> WorkbenchSession {
        WorkbenchSession { timeline: Timeline::new(workbench), original: Arc::new(original) }
    }

    pub fn workbench(&self) -> &Workbench {
        self.timeline.game()
    }

    pub fn make(&mut self, change: Change) {
        self.timeline.game.apply(change.edit);
        self.timeline.record((), Some(change));
    }

    pub fn last_edit(&self) -> Option<Edit> {
        self.timeline.steps().next_back().map(|change| change.edit)
    }

    /// The changes of the last statement that made any, in order.
    pub fn latest_changes(&self) -> Vec<Change> {
        let mut changes = of_one_statement(self.timeline.steps().rev());
        changes.reverse();
        changes
    }

    /// How many steps `redo` has to make to finish the next statement.
    pub fn steps_of_next_statement(&self) -> usize {
        of_one_statement(self.timeline.undone_steps()).len()
    }
}

/// The first change, and those after it that the same statement made.
fn of_one_statement(changes: impl Iterator<Item = Change>) -> Vec<Change> {
    let mut changes = changes.peekable();
    let statement = changes.peek().map(|change| change.statement);
    changes.take_while(|change| Some(change.statement) == statement).collect()
}
