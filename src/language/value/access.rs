//! Reading a part of a map, a list or a string.

use super::{Map, Value};
use crate::base::diagnostic::{Cause, Diagnostic, counted, excerpt};

/// The keys that an error lists, and those that it looks through for a suggestion.
const KEYS_SHOWN: usize = 12;
const KEYS_SEARCHED: usize = 1000;

#[inline(always)]
pub fn field<'v>(value: &'v Value, name: &Value) -> Result<&'v Value, Diagnostic> {
    if let Value::Map(map) = value
        && let Some(field) = map.get(name)
    {
        return Ok(field);
    }
    Err(no_such_field(value, name))
}

#[cold]
#[inline(never)]
fn no_such_field(value: &Value, name: &Value) -> Diagnostic {
    let error = || Cause::Type.error(format!("{} has no field `{name}`", value.type_name()));
    match value {
        Value::Map(map) => no_such_key(map, name),
        Value::List(_) => error().help("take an item first, as in [0]; len() counts them"),
        Value::Position(_) => error().help("`load` it, and then ask the game"),
        _ => error()
            .help(format!("for text that goes on after a variable, use quotes: \"$name.{name}\"")),
    }
}

pub fn item(value: &Value, index: &Value) -> Result<Value, Diagnostic> {
    match value {
        Value::List(list) => Ok(list.items()[place(value, index)?].clone()),
        Value::Text(text) => {
            let place = place(value, index)?;
            Ok(text.slice(place..place + 1).into())
        }
        Value::Map(map) => map.get(index).cloned().ok_or_else(|| no_such_key(map, index)),
        other => Err(Cause::Type.error(format!("{} has no items to index", other.type_name()))),
    }
}

/// Like `item`, for a caller that has no use for the error, which takes long to make.
pub fn try_item(value: &Value, index: &Value) -> Option<Value> {
    if let Value::Map(map) = value { map.get(index).cloned() } else { item(value, index).ok() }
}

/// `value[first..end]`, where a bound that is left out is `Unset`. A slice stops at either end.
pub fn slice(
    value: &Value,
    first: &Value,
    end: &Value,
    includes_end: bool,
) -> Result<Value, Diagnostic> {
    let length =
        length(value).ok_or_else(|| value.mistaken_for("a list or a string to slice"))? as i64;
    let bound = |bound: &Value, beyond: i64| {
        let index = bound.to_integer()?;
        let from_start = if index < 0 { index + length } else { index };
        Ok::<_, Diagnostic>(from_start.saturating_add(beyond).clamp(0, length) as usize)
    };
    let first = if first.is_set() { bound(first, 0)? } else { 0 };
    let end = if end.is_set() { bound(end, includes_end.into())? } else { length as usize };
    match value {
        Value::Text(text) => Value::text(text.slice(first..end.max(first)).to_owned()),
        _ => Value::list(value.as_list()?[first..end.max(first)].iter().cloned()),
    }
}

/// The next round of a `for`, at `place` or after it. Returns the place to go on from, the index or
/// key, and the item.
pub fn next(value: &Value, place: usize) -> Result<Option<(usize, Value, Value)>, Diagnostic> {
    match value {
        Value::Map(map) => Ok(map
            .entry_from(place)
            .map(|(place, (key, value))| (place + 1, key.clone(), value.clone()))),
        _ => {
            let length = length(value).ok_or_else(|| {
                let found = value.type_name();
                Cause::Type.error(format!(
                    "`for` needs a list, a map, a string or a range such as 1..10, found {found}"
                ))
            })?;
            let index = Value::from(place);
            (place < length)
                .then(|| Ok((place + 1, index.clone(), item(value, &index)?)))
                .transpose()
        }
    }
}

/// Where an index points in a list or a string. A negative one counts from the end.
pub(super) fn place(value: &Value, index: &Value) -> Result<usize, Diagnostic> {
    let (index, length) = (index.to_integer()?, length(value).unwrap_or(0));
    let from_start = if index < 0 { index + length as i64 } else { index };
    usize::try_from(from_start).ok().filter(|&place| place < length).ok_or_else(|| {
        let length = counted(length, if let Value::Text(_) = value { "character" } else { "item" });
        Cause::Index
            .error(format!("index {index} is outside {} of {length}", value.type_name()))
            .help("indices count from 0, or back from -1")
    })
}

#[cold]
pub fn no_such_key(map: &Map, key: &Value) -> Diagnostic {
    if let Err(error) = key.check_key() {
        return error;
    }
    let keys = || map.entries().map(|(key, _)| key);
    let error = Cause::Key.error(format!("this map has no key {}", key.excerpt()));
    let error = if (1..=KEYS_SHOWN).contains(&map.count()) {
        let shown: Vec<String> = keys().map(Value::excerpt).collect();
        error.help(format!("its keys are {}", shown.join(", ")))
    } else {
        error.help("ask first with `KEY in $map`, or use get($map, KEY, DEFAULT)")
    };
    let names = keys().take(KEYS_SEARCHED).filter_map(|key| key.as_text().ok());
    match key {
        Value::Text(typed) => error.suggest(&excerpt(typed), names.filter(|name| name.len() < 80)),
        _ => error,
    }
}

fn length(value: &Value) -> Option<usize> {
    value.length().filter(|_| !matches!(value, Value::Map(_)))
}
