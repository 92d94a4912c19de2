//! Lists, which know their own size so that the limits cost nothing to check.

use std::rc::Rc;

use super::{Value, ValueError};
use crate::limits;

#[derive(Clone, Debug, Default)]
pub struct List {
    items: Vec<Value>,
    /// The items at any depth.
    weight: usize,
    /// The depth of the deepest item.
    inner_depth: usize,
}

impl List {
    pub fn items(&self) -> &[Value] {
        &self.items
    }

    pub(super) fn weight(&self) -> usize {
        self.weight
    }

    pub(super) fn depth(&self) -> usize {
        self.inner_depth + 1
    }

    pub(super) fn push(&mut self, item: Value) -> Result<(), ValueError> {
        let weight = self.weight + 1 + item.weight();
        check_limits(weight, 1 + item.depth())?;
        self.weight = weight;
        self.inner_depth = self.inner_depth.max(item.depth());
        self.items.push(item);
        Ok(())
    }

    pub(super) fn append(list: &mut Rc<List>, more: &List) -> Result<(), ValueError> {
        check_limits(list.weight + more.weight, more.depth())?;
        let list = Rc::make_mut(list);
        list.weight += more.weight;
        list.inner_depth = list.inner_depth.max(more.inner_depth);
        list.items.extend_from_slice(&more.items);
        Ok(())
    }

    /// Replaces the item that `path` leads to: an index for each level, all of them valid.
    pub fn replace(list: &mut Rc<List>, path: &[usize], new: Value) -> Result<(), ValueError> {
        let weight = list.weight - list.weight_at(path) + new.weight();
        check_limits(weight, path.len() + new.depth())?;
        Rc::make_mut(list).put(path, new);
        Ok(())
    }

    fn weight_at(&self, path: &[usize]) -> usize {
        match &self.items[path[0]] {
            Value::List(inner) if path.len() > 1 => inner.weight_at(&path[1..]),
            item => item.weight(),
        }
    }

    fn put(&mut self, path: &[usize], new: Value) {
        let item = &mut self.items[path[0]];
        let (old_weight, old_depth) = (item.weight(), item.depth());
        match item {
            Value::List(inner) if path.len() > 1 => Rc::make_mut(inner).put(&path[1..], new),
            _ => *item = new,
        }
        self.weight = self.weight - old_weight + item.weight();
        self.inner_depth = if item.depth() < old_depth {
            self.items.iter().map(Value::depth).max().unwrap_or(0)
        } else {
            self.inner_depth.max(item.depth())
        };
    }
}

fn check_limits(weight: usize, depth: usize) -> Result<(), ValueError> {
    if weight > limits::ITEMS {
        return Err(ValueError::TooLarge);
    }
    if depth > limits::NESTING {
        return Err(ValueError::TooDeep);
    }
    Ok(())
}
