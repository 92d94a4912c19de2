//! Changing a part of a list or a map, however deep inside, in place.

use super::access::{no_such_key, place};
use super::bulk::Bulk;
use super::weight::check_growth;
use super::{List, Map, Operator, Value, arithmetic};
use crate::base::diagnostic::{Cause, Diagnostic};
use crate::base::limits;

pub enum Change {
    Set(Value),
    /// `+=` and its like.
    Combine(Operator, Value),
    Remove,
}

/// An error, with the level of the index that it is about.
type Failure = (usize, Diagnostic);

/// `path` has an index or a key for each level. On an error, `whole` is as it was.
pub fn apply(whole: &mut Value, path: &[Value], change: Change) -> Result<(), Failure> {
    let levels = match &change {
        Change::Set(value) | Change::Combine(_, value) => value.check_depth(path.len()),
        Change::Remove => Ok(()),
    };
    let key_levels = path.last().map_or(Ok(()), |key| key.check_depth(path.len()));
    levels.and(key_levels).map_err(|error| (path.len(), error))?;
    descend(whole, path, 0, change, limits::ITEMS.saturating_sub(whole.weight()))
}

/// `room` is how much the whole may still grow.
fn descend(
    container: &mut Value,
    path: &[Value],
    level: usize,
    change: Change,
    room: usize,
) -> Result<(), Failure> {
    let (index, is_last) = (&path[level], level + 1 == path.len());
    let here = |error| (level, error);
    match (container, change) {
        (Value::Map(map), Change::Set(value)) if is_last => {
            Map::unshared(map).and_then(|map| map.insert(index.clone(), value, room)).map_err(here)
        }
        (container, Change::Remove) if is_last => remove(container, index).map_err(here),
        (container, change) => {
            let (item, bulk) = find(container, index).map_err(here)?;
            let old_weight = item.weight();
            match change {
                Change::Set(value) if is_last => set(item, value, room).map_err(here)?,
                Change::Combine(operator, more) if is_last => {
                    combine(item, operator, &more, room).map_err(|error| (path.len(), error))?
                }
                change => descend(item, path, level + 1, change, room)?,
            }
            bulk.weight = bulk.weight - old_weight + item.weight();
            bulk.note_depth(item);
            Ok(())
        }
    }
}

/// An item that is there already, and the bulk of its container.
fn find<'v>(
    container: &'v mut Value,
    index: &Value,
) -> Result<(&'v mut Value, &'v mut Bulk), Diagnostic> {
    let place = if let Value::List(_) = container { place(container, index)? } else { 0 };
    match container {
        Value::List(list) => List::unshared(list).map(|list| list.at_mut(place)),
        Value::Map(map) => {
            let place = map.place_of(index).ok_or_else(|| no_such_key(map, index))?;
            Ok(Map::unshared(map)?.at_mut(place))
        }
        other => Err(unchangeable(other)),
    }
}

fn set(item: &mut Value, value: Value, room: usize) -> Result<(), Diagnostic> {
    check_growth(item.weight(), value.weight(), room)?;
    *item = value;
    Ok(())
}

fn combine(
    item: &mut Value,
    operator: Operator,
    more: &Value,
    room: usize,
) -> Result<(), Diagnostic> {
    if operator == Operator::Add {
        check_growth(0, more.weight(), room)?;
        return arithmetic(item, operator, more);
    }
    let mut result = item.clone();
    arithmetic(&mut result, operator, more)?;
    set(item, result, room)
}

fn remove(container: &mut Value, index: &Value) -> Result<(), Diagnostic> {
    let place = if let Value::List(_) = container { place(container, index)? } else { 0 };
    match container {
        Value::List(list) => List::unshared(list).map(|list| list.remove(place)),
        Value::Map(map) => {
            if Map::unshared(map)?.remove(index) {
                Ok(())
            } else {
                Err(no_such_key(map, index))
            }
        }
        other => Err(unchangeable(other)),
    }
}

fn unchangeable(found: &Value) -> Diagnostic {
    let found = found.type_name();
    Cause::Type
        .error(format!("only the items of a list or a map can be changed, and this is {found}"))
}
