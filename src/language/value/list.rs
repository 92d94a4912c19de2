//! Lists.

use std::rc::Rc;

use super::Value;
use super::bulk::Bulk;
use super::weight::check_weight;
use crate::base::diagnostic::Diagnostic;
use crate::base::{limits, memory};

#[derive(Clone, Debug, Default)]
pub struct List {
    items: Vec<Value>,
    /// The items before this one have been removed. A queue loses its first item again and again, and
    /// moving all the others each time would take O(n).
    start: usize,
    pub(super) bulk: Bulk,
}

impl List {
    pub(super) fn of(items: impl IntoIterator<Item = Value>) -> Result<List, Diagnostic> {
        let items = items.into_iter();
        let expected = items.size_hint().0;
        check_weight(expected)?;
        memory::claim(expected * size_of::<Value>())?;
        let mut list = List { items: Vec::with_capacity(expected), ..List::default() };
        for item in items {
            list.add(item)?;
        }
        Ok(list)
    }

    pub fn items(&self) -> &[Value] {
        &self.items[self.start..]
    }

    /// The item at an index that counts from the start.
    #[inline(always)]
    pub fn get(&self, index: i64) -> Option<&Value> {
        self.items.get(self.position(index)?)
    }

    pub fn push(list: &mut Rc<List>, item: Value) -> Result<(), Diagnostic> {
        List::unshared(list)?.add(item)
    }

    /// Appends `more`, `times` over.
    pub(super) fn append(list: &mut Rc<List>, more: &List, times: usize) -> Result<(), Diagnostic> {
        check_weight(more.bulk.weight.saturating_mul(times).saturating_add(list.bulk.weight))?;
        let count = more.items().len() * times;
        let list = List::unshared(list)?;
        memory::claim_growth(&list.items, count)?;
        list.bulk.add_all(&more.bulk, times);
        list.items.reserve(count);
        list.items.extend(more.items().iter().cycle().take(count).cloned());
        Ok(())
    }

    /// An item that is a scalar, in a list that nobody shares. Another scalar can be put there
    /// without a change to the list's weight or depth.
    pub fn scalar_at(list: &mut Rc<List>, index: i64) -> Option<&mut Value> {
        List::item_at(list, index).filter(|item| item.is_scalar())
    }

    /// Adds a slot for a scalar at the end, if nobody shares the list and it has the capacity.
    pub fn push_scalar_slot(list: &mut Rc<List>) -> Option<&mut Value> {
        let list = Rc::get_mut(list)?;
        if list.items.len() == list.items.capacity() || list.bulk.weight == limits::ITEMS {
            return None;
        }
        list.bulk.weight += 1;
        Some(list.items.push_mut(Value::Unset))
    }

    /// Like `scalar_at`, two levels down.
    pub fn scalar_in_row(list: &mut Rc<List>, row: i64, col: i64) -> Option<&mut Value> {
        let Value::List(row) = List::item_at(list, row)? else { return None };
        List::scalar_at(row, col)
    }

    /// The list to change, which is a copy if others hold it too.
    pub(super) fn unshared(list: &mut Rc<List>) -> Result<&mut List, Diagnostic> {
        if Rc::strong_count(list) > 1 {
            memory::claim(size_of_val(&list.items[..]))?;
        }
        Ok(Rc::make_mut(list))
    }

    fn item_at(list: &mut Rc<List>, index: i64) -> Option<&mut Value> {
        let position = list.position(index)?;
        Rc::get_mut(list)?.items.get_mut(position)
    }

    /// A negative index becomes one that is too large, so that a single bounds check refuses both.
    #[inline(always)]
    fn position(&self, index: i64) -> Option<usize> {
        Some(usize::try_from(index.cast_unsigned()).ok()?.saturating_add(self.start))
    }

    pub(super) fn at_mut(&mut self, place: usize) -> (&mut Value, &mut Bulk) {
        (&mut self.items[self.start + place], &mut self.bulk)
    }

    pub(super) fn remove(&mut self, place: usize) {
        let removed = if place == 0 {
            self.start += 1;
            std::mem::take(&mut self.items[self.start - 1])
        } else {
            self.items.remove(self.start + place)
        };
        self.bulk.weight -= 1 + removed.weight();
        // By now at least half of the slots are unused, so closing them is O(1) per removal.
        if 2 * self.start > self.items.len() {
            self.items.drain(..std::mem::take(&mut self.start));
        }
    }

    fn add(&mut self, item: Value) -> Result<(), Diagnostic> {
        memory::claim_growth(&self.items, 1)?;
        if !item.is_scalar() {
            // Some small values, such as a command's record, are made without a check.
            memory::check()?;
        }
        self.bulk.add(&item)?;
        self.items.push(item);
        Ok(())
    }
}
