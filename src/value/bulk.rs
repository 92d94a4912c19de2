//! How much a value holds. Each list, map and function keeps count, so the limits cost nothing to check.

use std::cell::Cell;

use super::Value;
use crate::diagnostic::{Cause, Diagnostic};
use crate::limits;

#[derive(Clone, Debug, Default)]
pub struct Bulk {
    /// The items at any depth.
    pub weight: usize,
    /// No item is deeper than this. One that leaves does not lower it, since that takes a search.
    inner_depth: Cell<usize>,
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

impl Value {
    /// The items inside this value, at any depth.
    pub fn weight(&self) -> usize {
        match self {
            Value::Text(text) => text.len(),
            other => other.bulk().map_or(0, |bulk| bulk.weight),
        }
    }

    /// Checks that this value may stand inside `levels` lists or maps.
    pub(super) fn check_depth(&self, levels: usize) -> Result<(), Diagnostic> {
        if levels + self.depth() <= limits::NESTING || levels + self.true_depth() <= limits::NESTING
        {
            return Ok(());
        }
        let limit = limits::NESTING;
        Err(Cause::Limit
            .error(format!("lists, maps and functions are limited to {limit} levels of nesting")))
    }

    fn bulk(&self) -> Option<&Bulk> {
        match self {
            Value::List(list) => Some(&list.bulk),
            Value::Map(map) => Some(&map.bulk),
            Value::Function(closure) => Some(&closure.bulk),
            _ => None,
        }
    }

    fn depth(&self) -> usize {
        self.bulk().map_or(0, |bulk| 1 + bulk.inner_depth.get())
    }

    #[cold]
    fn true_depth(&self) -> usize {
        let deepest = match self {
            Value::List(list) => list.items().iter().map(Value::true_depth).max(),
            Value::Map(map) => {
                map.entries().map(|(key, value)| key.true_depth().max(value.true_depth())).max()
            }
            Value::Function(closure) => closure.captured.iter().map(Value::true_depth).max(),
            _ => return 0,
        };
        self.bulk().inspect(|bulk| bulk.inner_depth.set(deepest.unwrap_or(0)));
        self.depth()
    }
}

/// Checks that growing from `old` to `new` takes no more than the `room` that is left.
pub fn check_growth(old: usize, new: usize, room: usize) -> Result<(), Diagnostic> {
    if new > old + room { Err(too_large()) } else { Ok(()) }
}

pub fn check_weight(weight: usize) -> Result<(), Diagnostic> {
    if weight > limits::ITEMS { Err(too_large()) } else { Ok(()) }
}

#[cold]
pub fn too_large() -> Diagnostic {
    let limit = limits::spelled(limits::ITEMS);
    Cause::Limit.error(format!("a string, list or map is limited to {limit} items"))
}
