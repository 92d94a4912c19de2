//! Helpers for lists and maps.
//!
//! None of them calls a function. Given a list and a function, the interpreter has applied it to
//! each item already, and `results` is the list of what it gave. Otherwise that is `Unset`.

use std::cmp::Ordering;
use std::mem::discriminant;
use std::rc::Rc;

use super::numbers::finite;
use super::{FIRST, Helped, SECOND, THIRD};
use crate::base::diagnostic::{Cause, Diagnostic};
use crate::base::memory;
use crate::language::value::comparison::{is_same, total_order, unlike};
use crate::language::value::{Arg, Arguments, List, Operator, Value, arithmetic, order};

pub fn len(args: Arguments) -> Helped {
    args.read(FIRST, |value| {
        value
            .length()
            .map(Value::from)
            .ok_or_else(|| value.mistaken_for("a list, a map or a string"))
    })
}

pub fn keys(args: Arguments) -> Helped {
    Value::list(args.read(FIRST, Value::as_map)?.entries().map(|(key, _)| key.clone()))
}

pub fn values(args: Arguments) -> Helped {
    Value::list(args.read(FIRST, Value::as_map)?.entries().map(|(_, value)| value.clone()))
}

pub fn get(args: Arguments) -> Helped {
    match args.read(FIRST, Value::as_map)?.get(args.value(SECOND)) {
        Some(found) => Ok(found.clone()),
        None => args.read(SECOND, Value::check_key).map(|()| args.value(THIRD).clone()),
    }
}

pub fn map(args: Arguments, results: &Value) -> Helped {
    items_and_keys(args, results).map(|_| results.clone())
}

pub fn filter(args: Arguments, results: &Value) -> Helped {
    let (items, verdicts) = items_and_keys(args, results)?;
    if let Some(other) = verdicts.iter().find(|verdict| !matches!(verdict, Value::Bool(_))) {
        let message = format!("the function must give true or false, found {}", other.type_name());
        return Err(args.error(SECOND, message));
    }
    let kept =
        items.iter().zip(verdicts).filter(|(_, verdict)| matches!(verdict, Value::Bool(true)));
    Value::list(kept.map(|(item, _)| item.clone()))
}

pub fn any(args: Arguments, results: &Value) -> Helped {
    Ok(verdicts(args, results)?.contains(&true).into())
}

pub fn all(args: Arguments, results: &Value) -> Helped {
    let has_false = verdicts(args, results)?.contains(&false);
    Ok(Value::Bool(!has_false))
}

pub fn index(args: Arguments) -> Helped {
    let items = args.read(FIRST, Value::as_list)?;
    let place = items.iter().position(|item| is_same(item, args.value(SECOND)));
    Ok(place.map_or(Value::Nothing, Value::from))
}

pub fn zip(args: Arguments) -> Helped {
    let mut lists = Vec::new();
    for position in 0..args.values.len() {
        lists.push(args.read(Arg(position), Value::as_list)?);
    }
    let shortest = lists.iter().map(|list| list.len()).min().unwrap_or(0);
    let mut zipped = Rc::new(List::default());
    for place in 0..shortest {
        let row = Value::list(lists.iter().map(|list| list[place].clone()))?;
        List::push(&mut zipped, row)?;
    }
    Ok(Value::List(zipped))
}

pub fn sort(args: Arguments, results: &Value) -> Helped {
    let (items, keys) = items_and_keys(args, results)?;
    memory::claim(2 * size_of_val(items))?;
    // Each key is summarized as one integer, which settles most comparisons without reading the
    // key.
    let is_uniform = keys.iter().all(|key| discriminant(key) == discriminant(&keys[0]));
    let mut order: Vec<(i64, usize)> =
        keys.iter().map(|key| if is_uniform { summary(key) } else { 0 }).zip(0..).collect();
    let mut first_unlike = None;
    order.sort_by(|one, other| {
        one.0
            .cmp(&other.0)
            .then_with(|| total_order(&keys[one.1], &keys[other.1], &mut first_unlike))
    });
    match first_unlike {
        Some(pair @ (Value::Map(_), _)) if !results.is_set() => {
            Err(unlike(pair).help("say what to sort by, as in sort($rows, |row| $row.score)"))
        }
        Some(pair) => Err(unlike(pair)),
        None => Value::list(order.into_iter().map(|(_, place)| items[place].clone())),
    }
}

pub fn min(args: Arguments, results: &Value) -> Helped {
    extreme(args, results, Ordering::Less)
}

pub fn max(args: Arguments, results: &Value) -> Helped {
    extreme(args, results, Ordering::Greater)
}

pub fn reverse(args: Arguments) -> Helped {
    args.read(FIRST, |value| match value {
        Value::List(list) => Value::list(list.items().iter().rev().cloned()),
        Value::Text(text) => Value::text(text.chars().rev().collect()),
        other => Err(other.mistaken_for("a list or a string")),
    })
}

pub fn sum(args: Arguments) -> Helped {
    let mut total = Value::Int(0);
    for item in numbers(args)? {
        arithmetic(&mut total, Operator::Add, item)?;
    }
    Ok(total)
}

pub fn mean(args: Arguments) -> Helped {
    let items = numbers(args)?;
    if items.is_empty() {
        return Err(args.error(FIRST, "the list is empty"));
    }
    finite(items.iter().flat_map(Value::to_decimal).sum::<f64>() / items.len() as f64 + 0.0)
}

pub fn range(args: Arguments) -> Helped {
    let (first, end) = (i128::from(args.integer(FIRST)?), i128::from(args.integer(SECOND)?));
    let step = i128::from(args.optional(THIRD).map_or(Ok(1), |step| args.integer(step))?);
    if step == 0 {
        return Err(args.error(THIRD, "the step cannot be 0"));
    }
    let count =
        usize::try_from(((end - first + step - step.signum()) / step).max(0)).unwrap_or(usize::MAX);
    Value::list((0..count).map(|steps| Value::Int((first + step * steps as i128) as i64)))
}

/// Of two keys of one type, that with the lower summary comes first.
fn summary(key: &Value) -> i64 {
    match key {
        Value::Int(number) => *number,
        Value::Text(text) => {
            text.bytes().chain([0; 7]).take(7).fold(0, |start, byte| start << 8 | i64::from(byte))
        }
        _ => 0,
    }
}

/// The items of the list, and what the function gave for each. Without one, each is its own key.
fn items_and_keys<'a>(
    args: Arguments<'a>,
    results: &'a Value,
) -> Result<(&'a [Value], &'a [Value]), Diagnostic> {
    let items = args.read(FIRST, Value::as_list)?;
    match (results, args.optional(SECOND)) {
        (Value::List(keys), _) => Ok((items, keys.items())),
        (_, None) => Ok((items, items)),
        (_, Some(other)) => {
            let error = args.value(other).mistaken_for("a function");
            Err(error.help("write one as in |x| $x * 2").at(args.span(other)))
        }
    }
}

/// The booleans of a list, or those that the function gave for its items.
fn verdicts(args: Arguments, results: &Value) -> Result<Vec<bool>, Diagnostic> {
    let (_, verdicts) = items_and_keys(args, results)?;
    let truth = |verdict: &Value| match verdict {
        Value::Bool(truth) => Ok(*truth),
        other if results.is_set() => {
            let found = other.type_name();
            Err(args.error(SECOND, format!("the function must give true or false, found {found}")))
        }
        other => {
            let message = format!("expected a list of booleans, found {} in it", other.type_name());
            Err(args.error(FIRST, message).help("add a function that tests an item: |x| $x > 0"))
        }
    };
    verdicts.iter().map(truth).collect()
}

/// The least or the greatest of the arguments, or of the items of one list. On a tie it is the
/// first.
fn extreme(args: Arguments, results: &Value, wanted: Ordering) -> Helped {
    let (items, keys) = match args.values {
        &[Value::Int(one), Value::Int(other)] => {
            return Ok(if other.cmp(&one) == wanted { other } else { one }.into());
        }
        [Value::List(_)] | [_, Value::Function(_)] => items_and_keys(args, results)?,
        all => (all, all),
    };
    let mut best = 0;
    for (place, key) in keys.iter().enumerate() {
        if order(key, &keys[best])? == wanted {
            best = place;
        }
    }
    items.get(best).cloned().ok_or_else(|| Cause::BadValue.error("the list is empty"))
}

fn numbers<'a>(args: Arguments<'a>) -> Result<&'a [Value], Diagnostic> {
    let items = args.read(FIRST, Value::as_list)?;
    match items.iter().position(|item| !matches!(item, Value::Int(_) | Value::Decimal(_))) {
        Some(place) => {
            let found = format!(
                "{} at index {place}: {}",
                items[place].type_name(),
                items[place].excerpt()
            );
            Err(args.error(FIRST, format!("expected a list of numbers, found {found}")))
        }
        None => Ok(items),
    }
}
