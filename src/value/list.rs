//! Lists, which know their own size so that the limits cost nothing to check.

use std::rc::Rc;

use super::{BOX_BYTES, Operator, Value, arithmetic, check_weight};
use crate::diagnostic::Diagnostic;
use crate::{limits, memory};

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
    pub(super) fn of(items: impl IntoIterator<Item = Value>) -> Result<List, Diagnostic> {
        let items = items.into_iter();
        let expected = items.size_hint().0.min(limits::ITEMS);
        memory::claim(BOX_BYTES + expected * size_of::<Value>())?;
        let mut list = List { items: Vec::with_capacity(expected), ..List::default() };
        for item in items {
            list.add(item)?;
        }
        Ok(list)
    }

    pub fn items(&self) -> &[Value] {
        &self.items
    }

    pub(super) fn weight(&self) -> usize {
        self.weight
    }

    pub(super) fn depth(&self) -> usize {
        self.inner_depth + 1
    }

    pub fn push(list: &mut Rc<List>, item: Value) -> Result<(), Diagnostic> {
        List::unshared(list)?.add(item)
    }

    pub(super) fn append(list: &mut Rc<List>, more: &List) -> Result<(), Diagnostic> {
        check_limits(list.weight + more.weight, more.depth())?;
        let list = List::unshared(list)?;
        memory::claim_growth(&list.items, more.items.len())?;
        list.weight += more.weight;
        list.note_depth(more.inner_depth, more.deepest_items);
        list.items.extend_from_slice(&more.items);
        Ok(())
    }

    /// An item that is a scalar, in a list that nobody shares. Another scalar can be put there
    /// without a change to the list's weight or depth.
    pub fn scalar_at(list: &mut Rc<List>, index: i64) -> Option<&mut Value> {
        List::item_at(list, index).filter(|item| item.is_scalar())
    }

    /// Like `scalar_at`, for one more item at the end, if there is room for it already.
    pub fn spare_slot(list: &mut Rc<List>) -> Option<&mut Value> {
        let list = Rc::get_mut(list)?;
        if list.items.len() == list.items.capacity() || list.weight == limits::ITEMS {
            return None;
        }
        list.weight += 1;
        list.note_depth(0, 1);
        Some(list.items.push_mut(Value::Unset))
    }

    /// Like `scalar_at`, two levels down.
    pub fn scalar_in_row(list: &mut Rc<List>, row: i64, col: i64) -> Option<&mut Value> {
        let Value::List(row) = List::item_at(list, row)? else { return None };
        List::scalar_at(row, col)
    }

    /// Replaces the item that `path` leads to: an index for each level, all of them valid.
    pub fn replace(list: &mut Rc<List>, path: &[usize], new: Value) -> Result<(), Diagnostic> {
        check_limits(list.weight - list.weight_at(path) + new.weight(), path.len() + new.depth())?;
        List::unshared(list)?.change(path, |item| {
            *item = new;
            Ok(())
        })
    }

    /// Adds to the item that `path` leads to, in place.
    pub fn add_at(list: &mut Rc<List>, path: &[usize], more: Value) -> Result<(), Diagnostic> {
        check_limits(list.weight + more.weight(), path.len() + more.depth())?;
        List::unshared(list)?.change(path, |item| arithmetic(item, Operator::Add, &more))
    }

    fn item_at(list: &mut Rc<List>, index: i64) -> Option<&mut Value> {
        Rc::get_mut(list)?.items.get_mut(usize::try_from(index).ok()?)
    }

    /// The list to change, which is a copy if others hold it too.
    fn unshared(list: &mut Rc<List>) -> Result<&mut List, Diagnostic> {
        if Rc::strong_count(list) > 1 {
            memory::claim(BOX_BYTES + size_of_val(list.items()))?;
        }
        Ok(Rc::make_mut(list))
    }

    fn add(&mut self, item: Value) -> Result<(), Diagnostic> {
        let (weight, depth) = (self.weight + 1 + item.weight(), item.depth());
        check_limits(weight, 1 + depth)?;
        memory::claim_growth(&self.items, 1)?;
        if !item.is_scalar() {
            // A record or a character is too small to claim its own.
            memory::claim(BOX_BYTES)?;
        }
        self.weight = weight;
        self.note_depth(depth, 1);
        self.items.push(item);
        Ok(())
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
        change: impl FnOnce(&mut Value) -> Result<(), Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let item = &mut self.items[path[0]];
        let (old_weight, old_depth) = (item.weight(), item.depth());
        match item {
            Value::List(inner) if path.len() > 1 => {
                List::unshared(inner)?.change(&path[1..], change)?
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

fn check_limits(weight: usize, depth: usize) -> Result<(), Diagnostic> {
    if depth > limits::NESTING {
        let limit = limits::NESTING;
        return Err(Diagnostic::new(format!("lists are limited to {limit} levels of nesting")));
    }
    check_weight(weight)
}
