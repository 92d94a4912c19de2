//! Each list, map and function keeps count of its items and its depth, so checking the limits is
//! O(1).

use std::cell::Cell;

use super::Value;
use super::weight::check_weight;
use crate::base::diagnostic::Diagnostic;

#[derive(Clone, Debug, Default)]
pub struct Bulk {
    /// The items at any depth.
    pub weight: usize,
    /// No item is nested deeper than this. Removing an item does not lower it, since that would
    /// take a search.
    pub(super) inner_depth: Cell<usize>,
}

impl Bulk {
    pub fn note_depth(&self, item: &Value) {
        self.inner_depth.set(self.inner_depth.get().max(item.depth()));
    }

    /// Takes in all the items of `other`, `times` over.
    pub fn add_all(&mut self, other: &Bulk, times: usize) {
        self.weight += other.weight * times;
        self.inner_depth.set(self.inner_depth.get().max(other.inner_depth.get()));
    }

    /// Takes in one more item, if that is within the limits.
    pub fn add(&mut self, item: &Value) -> Result<(), Diagnostic> {
        let weight = self.weight + 1 + item.weight();
        check_weight(weight)?;
        item.check_depth(1)?;
        self.weight = weight;
        self.note_depth(item);
        Ok(())
    }
}
