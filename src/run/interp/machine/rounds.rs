//! What `try --limit` counts: each time that a loop goes back to its start, and each call.
//!
//! Those are the places at which the machine looks for Ctrl-C. Under a limit it is given a flag
//! that is always raised, and so stops at each of them. Other code pays nothing for the counting.

use crate::base::diagnostic::{Cause, Diagnostic};
use crate::base::limits;

#[derive(Clone, Copy, Default)]
pub struct Rounds {
    count: usize,
    /// Of the limits that are in force, the one that will be reached first.
    pub(super) limit: Option<Limit>,
}

#[derive(Clone, Copy)]
pub struct Limit {
    /// The number that was written after `--limit`.
    size: usize,
    last_round: usize,
}

impl Rounds {
    /// Allows only `size` more rounds, unless the limit that is in force allows even fewer.
    pub(super) fn restrict(&mut self, size: usize) {
        let last_round = self.count.saturating_add(size);
        if self.limit.is_none_or(|outer| last_round < outer.last_round) {
            self.limit = Some(Limit { size, last_round });
        }
    }

    pub(super) fn are_past(&self, limit: Option<Limit>) -> bool {
        limit.is_some_and(|limit| self.count > limit.last_round)
    }

    pub(super) fn count_one(&mut self) -> Result<(), Diagnostic> {
        let Some(limit) = self.limit else { return Ok(()) };
        self.count = self.count.saturating_add(1);
        if self.count <= limit.last_round {
            return Ok(());
        }
        let size = limits::spelled(limit.size);
        Err(Cause::Limit.error(format!("it has not ended after {size} loop rounds and calls")))
    }
}
