//! Maps, which keep their order of insertion.
//!
//! The entries stand in a list, and a hash table holds their places. A removed entry leaves a gap,
//! so that no other has to move; `indexmap` has no such removal in O(1). The places of small integer keys
//! are kept in a plain array, which needs no hashing.

use std::cell::{Cell, RefCell};
use std::hash::{BuildHasher, Hash, Hasher};
use std::mem;
use std::rc::Rc;

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHasher};

use super::bulk::Bulk;
use super::comparison::is_same;
use super::weight::check_growth;
use super::{Str, Value};
use crate::base::diagnostic::Diagnostic;
use crate::base::memory;

/// Up to this many entries are simply searched in turn, and have no table.
const FEW: usize = 8;
const NOWHERE: u32 = u32::MAX;
/// The array for integer keys has at most this many slots for each entry.
const MOST_SLOTS_PER_ENTRY: usize = 4;
/// The bytes of a key that do not count toward the limit, so that a field counts as one item.
const FREE_KEY_WEIGHT: usize = 16;

#[derive(Clone, Debug, Default)]
pub struct Map {
    /// A gap has `Value::Unset` for its key.
    entries: Vec<(Value, Value)>,
    places: HashTable<u32>,
    /// The place of each integer key that is an index of this array, or else `NOWHERE`.
    direct: Vec<u32>,
    gaps: usize,
    /// All entries before this one are gaps.
    start: usize,
    /// The place of the last key found. A script often reads a key and then sets it, and this saves
    /// the second search.
    last_found: Cell<u32>,
    pub(super) bulk: Bulk,
}

thread_local! {
    /// The names of fields, by their address, so that all records share them.
    static FIELD_NAMES: RefCell<FxHashMap<(*const u8, usize), Rc<Str>>> = RefCell::default();
}

impl Map {
    pub(super) fn of_fields(fields: impl IntoIterator<Item = (&'static str, Value)>) -> Map {
        let mut bulk = Bulk::default();
        let entry = |(name, value): (&'static str, Value)| {
            bulk.weight += 1 + value.weight();
            bulk.note_depth(&value);
            let key = FIELD_NAMES.with_borrow_mut(|names| {
                Rc::clone(
                    names.entry((name.as_ptr(), name.len())).or_insert_with(|| Str::shared(name)),
                )
            });
            (Value::Text(key), value)
        };
        let entries = fields.into_iter().map(entry).collect();
        let mut map = Map { entries, bulk, ..Map::default() };
        map.rebuild_table();
        map
    }

    pub fn count(&self) -> usize {
        self.entries.len() - self.gaps
    }

    pub fn entries(&self) -> impl Iterator<Item = (&Value, &Value)> {
        self.entries[self.start..]
            .iter()
            .filter(|(key, _)| key.is_set())
            .map(|(key, value)| (key, value))
    }

    /// For a loop: the first entry from `place` on, and its place.
    pub fn entry_from(&self, place: usize) -> Option<(usize, &(Value, Value))> {
        let place = place.max(self.start);
        (place..).zip(self.entries.get(place..)?).find(|(_, (key, _))| key.is_set())
    }

    /// What cannot be a key is simply not found. `Value::check_key` tells why.
    #[inline(always)]
    pub fn get(&self, key: &Value) -> Option<&Value> {
        self.place_of(key).map(|place| &self.entries[place].1)
    }

    pub fn field(&self, name: &'static str) -> Option<&Value> {
        let is_named = |key: &Value| matches!(key, Value::Text(text) if text.as_str() == name);
        self.entries().find(|(key, _)| is_named(key)).map(|(_, value)| value)
    }

    /// Like `List::scalar_at`.
    #[inline(always)]
    pub fn scalar_at(map: &mut Rc<Map>, key: i64) -> Option<&mut Value> {
        let place = map.place_of_integer(key)?;
        Some(&mut Rc::get_mut(map)?.entries[place].1).filter(|value| value.is_scalar())
    }

    /// The map to change, which is a copy if others hold it too.
    pub(super) fn unshared(map: &mut Rc<Map>) -> Result<&mut Map, Diagnostic> {
        if Rc::strong_count(map) > 1 {
            memory::claim(
                size_of_val(&map.entries[..])
                    + map.places.allocation_size()
                    + size_of_val(&map.direct[..]),
            )?;
        }
        Ok(Rc::make_mut(map))
    }

    pub(super) fn at_mut(&mut self, place: usize) -> (&mut Value, &mut Bulk) {
        (&mut self.entries[place].1, &mut self.bulk)
    }

    /// The map may grow by `room` items.
    pub(super) fn insert(
        &mut self,
        key: Value,
        value: Value,
        room: usize,
    ) -> Result<(), Diagnostic> {
        value.check_depth(1)?;
        self.bulk.note_depth(&value);
        if let Some(place) = self.place_of(&key) {
            let (old, bulk) = self.at_mut(place);
            check_growth(old.weight(), value.weight(), room)?;
            bulk.weight = bulk.weight - old.weight() + value.weight();
            *old = value;
            return Ok(());
        }
        key.check_key()?;
        key.check_depth(1)?;
        check_growth(0, entry_weight(&key, &value), room)?;
        memory::claim_growth(&self.entries, 1)?;
        if self.places.len() == self.places.capacity() {
            // A full table is replaced by one of twice the size.
            memory::claim(2 * self.places.allocation_size())?;
        }
        self.bulk.weight += entry_weight(&key, &value);
        self.bulk.note_depth(&key);
        self.entries.push((key, value));
        match self.entries.len() - 1 {
            // Each time that the entries have doubled, the array may grow.
            place if place > FEW && !place.is_power_of_two() => self.add_to_table(place),
            _ => self.rebuild_table(),
        }
        Ok(())
    }

    /// Returns whether the key was there.
    pub(super) fn remove(&mut self, key: &Value) -> bool {
        let Some(place) = self.place_of(key) else { return false };
        if let Some(slot) = self.direct_slot(key) {
            self.direct[slot] = NOWHERE;
        } else if let Ok(found) =
            self.places.find_entry(hash(key), |&other| other as usize == place)
        {
            found.remove();
        }
        let (key, value) = mem::take(&mut self.entries[place]);
        self.bulk.weight -= entry_weight(&key, &value);
        self.gaps += 1;
        // By now at least half of the entries are gaps, so closing them is O(1) per removal.
        if 2 * self.gaps > self.entries.len() {
            self.entries.retain(|(key, _)| key.is_set());
            (self.gaps, self.start) = (0, 0);
            self.rebuild_table();
        }
        self.start +=
            self.entries[self.start..].iter().take_while(|(key, _)| !key.is_set()).count();
        true
    }

    #[inline(always)]
    pub(super) fn place_of(&self, key: &Value) -> Option<usize> {
        if let Value::Int(number) = *key {
            self.place_of_integer(number)
        } else {
            self.place_of_other(key)
        }
    }

    #[inline(always)]
    fn place_of_integer(&self, key: i64) -> Option<usize> {
        match usize::try_from(key).ok().and_then(|slot| self.direct.get(slot)) {
            Some(&place) => (place != NOWHERE).then_some(place as usize),
            None => self.search_for_integer(key),
        }
    }

    #[inline(never)]
    fn search_for_integer(&self, key: i64) -> Option<usize> {
        self.search(&Value::Int(key), |other| matches!(other, Value::Int(other) if key == *other))
    }

    /// Each common kind of key gets a search of its own, with the comparison built in.
    #[inline(never)]
    fn place_of_other(&self, key: &Value) -> Option<usize> {
        match key {
            Value::Text(one) => self.search(key, |other| {
                matches!(other, Value::Text(other) if Rc::ptr_eq(one, other) || one.is(other))
            }),
            _ => self.search(key, |other| is_same(key, other) && key.check_key().is_ok()),
        }
    }

    fn search(&self, key: &Value, is_key: impl Fn(&Value) -> bool) -> Option<usize> {
        if self.entries.len() <= FEW {
            return self.entries.iter().position(|(other, _)| is_key(other));
        }
        let is_at =
            |place: u32| self.entries.get(place as usize).is_some_and(|(other, _)| is_key(other));
        if !is_at(self.last_found.get()) {
            self.last_found.set(*self.places.find(hash(key), |&place| is_at(place))?);
        }
        Some(self.last_found.get() as usize)
    }

    fn direct_slot(&self, key: &Value) -> Option<usize> {
        let &Value::Int(number) = key else { return None };
        usize::try_from(number).ok().filter(|&slot| slot < self.direct.len())
    }

    fn add_to_table(&mut self, place: usize) {
        if let Some(slot) = self.direct_slot(&self.entries[place].0) {
            self.direct[slot] = place as u32;
            return;
        }
        let hash_at = |&place: &u32| hash(&self.entries[place as usize].0);
        self.places.insert_unique(hash_at(&(place as u32)), place as u32, hash_at);
    }

    fn rebuild_table(&mut self) {
        (self.places, self.direct) = (HashTable::new(), Vec::new());
        if self.entries.len() > FEW {
            let most_slots = MOST_SLOTS_PER_ENTRY * self.entries.len();
            let fits = |key: &Value| matches!(*key, Value::Int(number) if (0..most_slots as i64).contains(&number));
            if self.entries.iter().any(|(key, _)| fits(key)) {
                self.direct = vec![NOWHERE; most_slots];
            }
            for place in 0..self.entries.len() {
                if self.entries[place].0.is_set() {
                    self.add_to_table(place);
                }
            }
        }
    }
}

fn entry_weight(key: &Value, value: &Value) -> usize {
    let free = if matches!(key, Value::Text(_)) { FREE_KEY_WEIGHT } else { 0 };
    1 + key.weight().saturating_sub(free) + value.weight()
}

#[inline]
fn hash(key: &Value) -> u64 {
    if let Value::Int(number) = key { FxBuildHasher.hash_one(number) } else { hash_other(key) }
}

fn hash_other(key: &Value) -> u64 {
    let mut hasher = FxHasher::default();
    match key {
        Value::Text(text) => hasher.write(text.as_bytes()),
        Value::Bool(truth) => truth.hash(&mut hasher),
        Value::Position(position) => return position.hash(),
        Value::List(list) => {
            // The length comes first, or `[]`, `[0]` and `[0, 0]` would all hash to 0.
            list.items().len().hash(&mut hasher);
            list.items().iter().for_each(|item| hasher.write_u64(hash(item)));
        }
        _ => {}
    }
    hasher.finish()
}
