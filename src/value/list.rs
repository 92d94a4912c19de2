//! Lists, which know their own size so that the limits cost nothing to check.

use std::rc::Rc;

use super::{Value, ValueError, arithmetic};
use crate::limits;
use crate::syntax::ast::Operator;

#[derive(Clone, Debug, Default)]
pub struct List {
    items: Vec<Value>,
    /// The items at any depth.
    weight: usize,
    /// The depth of the deepest item, and how many items are that deep.
    inner_depth: usize,
    deepest_items: usize,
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
        self.note_depth(item.depth(), 1);
        self.items.push(item);
        Ok(())
    }

    pub(super) fn append(list: &mut Rc<List>, more: &List) -> Result<(), ValueError> {
        check_limits(list.weight + more.weight, more.depth())?;
        let list = Rc::make_mut(list);
        list.weight += more.weight;
        list.note_depth(more.inner_depth, more.deepest_items);
        list.items.extend_from_slice(&more.items);
        Ok(())
    }

    /// Replaces the item that `path` leads to: an index for each level, all of them valid.
    pub fn replace(list: &mut Rc<List>, path: &[usize], new: Value) -> Result<(), ValueError> {
        check_limits(list.weight - list.weight_at(path) + new.weight(), path.len() + new.depth())?;
        Rc::make_mut(list).change(path, |item| {
            *item = new;
            Ok(())
        })
    }

    /// Adds to the item that `path` leads to, in place.
    pub fn add_at(list: &mut Rc<List>, path: &[usize], more: Value) -> Result<(), ValueError> {
        check_limits(list.weight + more.weight(), path.len() + more.depth())?;
        Rc::make_mut(list).change(path, |item| arithmetic(item, Operator::Add, more))
    }

    fn weight_at(&self, path: &[usize]) -> usize {
        match &self.items[path[0]] {
            Value::List(inner) if path.len() > 1 => inner.weight_at(&path[1..]),
            item => item.weight(),
        }
    }

    fn change(
        &mut self,
        path: &[usize],
        change: impl FnOnce(&mut Value) -> Result<(), ValueError>,
    ) -> Result<(), ValueError> {
        let item = &mut self.items[path[0]];
        let (old_weight, old_depth) = (item.weight(), item.depth());
        match item {
            Value::List(inner) if path.len() > 1 => {
                Rc::make_mut(inner).change(&path[1..], change)?
            }
            _ => change(item)?,
        }
        let new_depth = item.depth();
        self.weight = self.weight - old_weight + item.weight();
        self.deepest_items -= usize::from(old_depth == self.inner_depth);
        self.note_depth(new_depth, 1);
        if self.deepest_items == 0 {
            self.inner_depth = 0;
            (0..self.items.len()).for_each(|index| self.note_depth(self.items[index].depth(), 1));
        }
        Ok(())
    }

    fn note_depth(&mut self, depth: usize, items: usize) {
        if depth > self.inner_depth {
            (self.inner_depth, self.deepest_items) = (depth, items);
        } else if depth == self.inner_depth {
            self.deepest_items += items;
        }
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
