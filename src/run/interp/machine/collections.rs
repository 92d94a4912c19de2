//! The instructions that make, read and change lists and maps.

use std::{hint, mem};

use super::call_frame::{CallFrame, put};
use super::suspension::{Executed, Exit};
use crate::base::diagnostic::{Cause, counted};
use crate::language::value::change::{self, Change};
use crate::language::value::{self, List, Map, Operator, Value, access};
use crate::run::interp::code::{Index, Register};

#[inline(never)]
pub fn list(mut frame: CallFrame, to: Register, first: Register, count: u32) -> Executed {
    let list = Value::list(frame.temporaries(first, count as usize).iter_mut().map(mem::take))?;
    frame.set(to, list);
    Ok(())
}

#[inline(never)]
pub fn map(mut frame: CallFrame, to: Register, first: Register, count: u32) -> Executed {
    let (entries, _) = frame.temporaries(first, count as usize).as_chunks_mut::<2>();
    for (number, [key, _]) in entries.iter().enumerate() {
        key.check_key().map_err(|error| Exit::bad_operand(number, error))?;
    }
    let entries = entries.iter_mut().map(|[key, value]| (mem::take(key), mem::take(value)));
    let map = Value::map(entries)?;
    frame.set(to, map);
    Ok(())
}

#[inline(never)]
pub fn unpack(mut frame: CallFrame, first: Register, count: u32) -> Executed {
    let list = frame.take(first);
    let items = list.as_list()?;
    if items.len() != count as usize {
        let found = counted(items.len(), "item");
        let message = format!("expected a list of {count} items, one for each name, found {found}");
        return Err(Cause::BadValue.error(message).into());
    }
    frame.temporaries(first, items.len()).clone_from_slice(items);
    Ok(())
}

#[inline(never)]
pub fn contains(
    mut frame: CallFrame,
    to: Register,
    item: Register,
    variable: Register,
) -> Executed {
    let item = frame.take(item);
    let is_there = value::contains(frame.variable(variable)?, &item)?;
    frame.release_and_set(variable, to, Value::Bool(is_there));
    Ok(())
}

#[inline(never)]
pub fn slice(mut frame: CallFrame, to: Register, first: Register, includes_end: bool) -> Executed {
    let (whole, start, end) = (frame.take(first), frame.take(first + 1), frame.take(first + 2));
    frame.set(to, access::slice(&whole, &start, &end, includes_end)?);
    Ok(())
}

/// `$variable[index]`.
#[inline(always)]
pub fn item<const FAST: bool>(
    frame: &mut CallFrame<FAST>,
    to: Register,
    variable: Register,
    index: Register,
) -> Executed {
    // The commonest case of all comes first: an integer from a list in a variable of this frame.
    if let (Value::List(list), &Value::Int(position)) = (frame.get(variable), frame.get(index))
        && let Some(&Value::Int(number)) = list.get(position)
        && !frame.is_temporary(variable)
    {
        return frame.set_scalar(to, Value::Int(number));
    }
    let Some(whole) = frame.lookup(variable) else {
        return item_of_any(frame.out_of_line()?, to, variable, index);
    };
    let key = frame.get(index);
    match item_at_integer(whole, key) {
        Some(&Value::Int(number)) => frame.release_and_set(variable, to, Value::Int(number)),
        Some(&Value::Bool(truth)) => frame.release_and_set(variable, to, Value::Bool(truth)),
        Some(other) => frame.release_and_set(variable, to, other.clone()),
        None if let (Value::Text(text), &Value::Int(position)) = (whole, key)
            && let Some(letter) = text.ascii_at(position) =>
        {
            frame.release_and_set(variable, to, Value::Text(letter))
        }
        None => item_of_any(frame.out_of_line()?, to, variable, index)?,
    }
    Ok(())
}

#[inline(never)]
fn item_of_any(
    mut frame: CallFrame,
    to: Register,
    variable: Register,
    index: Register,
) -> Executed {
    let item = access::item(frame.variable(variable)?, frame.get(index))?;
    frame.release(index);
    frame.release_and_set(variable, to, item);
    Ok(())
}

/// `$variable[row][col]`.
#[inline(always)]
pub fn inner_item<const FAST: bool>(
    frame: &mut CallFrame<FAST>,
    to: Register,
    variable: Register,
    row: Register,
    col: Register,
) -> Executed {
    if let Some(whole) = frame.lookup(variable)
        && let Some(inner) = item_at_integer(whole, frame.get(row))
        && let Some(item) = item_at_integer(inner, frame.get(col))
    {
        match *item {
            Value::Int(number) => frame.release_and_set(variable, to, Value::Int(number)),
            ref other => frame.release_and_set(variable, to, other.clone()),
        }
        return Ok(());
    }
    inner_item_of_any(frame.out_of_line()?, to, variable, row, col)
}

#[inline(never)]
fn inner_item_of_any(
    mut frame: CallFrame,
    to: Register,
    variable: Register,
    row: Register,
    col: Register,
) -> Executed {
    let (row, col) = (frame.take(row), frame.take(col));
    let inner = access::item(frame.variable(variable)?, &row)
        .map_err(|error| Exit::bad_operand(1, error))?;
    frame.release_and_set(variable, to, access::item(&inner, &col)?);
    Ok(())
}

/// `$variable.name`.
#[inline(always)]
pub fn field<const FAST: bool>(
    frame: &mut CallFrame<FAST>,
    to: Register,
    variable: Register,
    name: Index,
) -> Executed {
    let name = &frame.code.constants[name as usize];
    match *access::field(frame.variable(variable)?, name)? {
        Value::Int(number) => frame.release_and_set(variable, to, Value::Int(number)),
        ref other => frame.release_and_set(variable, to, other.clone()),
    }
    Ok(())
}

/// `let variable += [item]`.
#[inline(always)]
pub fn push<const FAST: bool>(
    frame: &mut CallFrame<FAST>,
    variable: Register,
    item: Register,
) -> Executed {
    let stored = store_scalar(frame, variable, item, |whole| match whole {
        Value::List(list) => List::push_scalar_slot(list),
        _ => None,
    });
    if stored.is_some() { Ok(()) } else { push_any(frame.out_of_line()?, variable, item) }
}

#[inline(never)]
fn push_any(mut frame: CallFrame, variable: Register, item: Register) -> Executed {
    let item = frame.take(item);
    match frame.variable_mut(variable)? {
        Value::List(list) => List::push(list, item)?,
        other => value::arithmetic(other, Operator::Add, &Value::list([item])?)?,
    }
    Ok(())
}

/// `let variable[index] = value`.
#[inline(always)]
pub fn set_item<const FAST: bool>(
    frame: &mut CallFrame<FAST>,
    variable: Register,
    index: Register,
    value: Register,
) -> Executed {
    if let &Value::Int(index) = frame.get(index)
        && store_scalar(frame, variable, value, |whole| scalar_at(whole, index)).is_some()
    {
        return Ok(());
    }
    set_any_item(frame.out_of_line()?, variable, index, value)
}

#[inline(never)]
fn set_any_item(
    mut frame: CallFrame,
    variable: Register,
    index: Register,
    value: Register,
) -> Executed {
    let (index, value) = (frame.take(index), frame.take(value));
    apply(&mut frame, variable, &[index], Change::Set(value))
}

/// `let variable[i][j] = value` with any number of indices, or the same with `+=` and its like.
#[inline(always)]
pub fn set_nested<const FAST: bool>(
    frame: &mut CallFrame<FAST>,
    variable: Register,
    first: Register,
    count: u32,
    operator: Option<Operator>,
) -> Executed {
    match (count, operator, frame.temporaries(first, 2)) {
        // `let counts[i] += 1`
        (1, Some(operator), &mut [Value::Int(index), Value::Int(operand)]) => {
            if let Some(whole) = frame.lookup_mut(variable)
                && let Some(Value::Int(item)) = scalar_at(whole, index)
                && let Some(result) = operator.on_integers(*item, operand)
            {
                *item = result;
                return Ok(());
            }
        }
        // `let grid[row][col] = 0`
        (2, None, &mut [Value::Int(row), Value::Int(col)]) => {
            let stored = store_scalar(frame, variable, first + 2, |whole| match whole {
                Value::List(list) => List::scalar_in_row(list, row, col),
                _ => None,
            });
            if stored.is_some() {
                return Ok(());
            }
        }
        _ => {}
    }
    set_any_nested(frame.out_of_line()?, variable, first, count, operator)
}

#[inline(never)]
fn set_any_nested(
    mut frame: CallFrame,
    variable: Register,
    first: Register,
    count: u32,
    operator: Option<Operator>,
) -> Executed {
    let value = frame.take(first + count);
    let change = match operator {
        Some(operator) => Change::Combine(operator, value),
        None => Change::Set(value),
    };
    apply_at_indices(&mut frame, variable, first, count, change)
}

/// `let variable[i] = start + more`, where `start` is often what `variable[i]` holds already.
#[inline(never)]
pub fn set_joined(
    mut frame: CallFrame,
    variable: Register,
    first: Register,
    count: u32,
) -> Executed {
    let (mut start, more) = (frame.take(first + count), frame.take(first + count + 1));
    let whole = frame.variable(variable)?.clone();
    let indices = frame.temporaries(first, count as usize);
    let old = indices.iter().try_fold(whole, |part, index| access::try_item(&part, index));
    // If so, the old item is about to be replaced, and can grow in place.
    let change = if old.is_some_and(|old| old.is_shared_with(&start)) {
        drop(start);
        Change::Combine(Operator::Add, more)
    } else {
        value::arithmetic(&mut start, Operator::Add, &more)?;
        Change::Set(start)
    };
    apply_at_indices(&mut frame, variable, first, count, change)
}

#[inline(never)]
pub fn remove(mut frame: CallFrame, variable: Register, first: Register, count: u32) -> Executed {
    apply_at_indices(&mut frame, variable, first, count, Change::Remove)
}

/// Changes the item to which the `count` indices from `first` on lead.
fn apply_at_indices(
    frame: &mut CallFrame,
    variable: Register,
    first: Register,
    count: u32,
    change: Change,
) -> Executed {
    match frame.temporaries(first, count as usize) {
        // One index is the usual case, and needs no `Vec`.
        [index] => {
            let index = mem::take(index);
            apply(frame, variable, &[index], change)
        }
        indices => {
            let path: Vec<Value> = indices.iter_mut().map(mem::take).collect();
            apply(frame, variable, &path, change)
        }
    }
}

fn apply(frame: &mut CallFrame, variable: Register, path: &[Value], change: Change) -> Executed {
    // Operand 0 is the variable, and its indices follow.
    change::apply(frame.variable_mut(variable)?, path, change)
        .map_err(|(level, error)| Exit::bad_operand(level + 1, error))
}

/// Copies `value` to the slot that `find` finds in the variable. This returns `None`, and has
/// changed nothing, if the value is no scalar or there is no such slot.
#[inline(always)]
fn store_scalar<const FAST: bool>(
    frame: &mut CallFrame<FAST>,
    variable: Register,
    value: Register,
    find: impl FnOnce(&mut Value) -> Option<&mut Value>,
) -> Option<()> {
    match *frame.get(value) {
        Value::Int(number) => put(find(frame.lookup_mut(variable)?)?, Value::Int(number)),
        Value::Bool(truth) => put(find(frame.lookup_mut(variable)?)?, Value::Bool(truth)),
        Value::Decimal(number) => put(find(frame.lookup_mut(variable)?)?, Value::Decimal(number)),
        _ => return None,
    }
    Some(())
}

// Maps are not rare, but marking their paths as cold makes the loop faster for lists.

/// An item of a list or a map, if the index is an integer. Such an index needs no `release`.
#[inline(always)]
fn item_at_integer<'v>(whole: &'v Value, index: &Value) -> Option<&'v Value> {
    let &Value::Int(number) = index else { return None };
    match whole {
        Value::List(list) => list.get(number),
        Value::Map(map) => {
            hint::cold_path();
            map.get(index)
        }
        _ => None,
    }
}

#[inline(always)]
fn scalar_at(whole: &mut Value, index: i64) -> Option<&mut Value> {
    match whole {
        Value::List(list) => List::scalar_at(list, index),
        Value::Map(map) => {
            hint::cold_path();
            Map::scalar_at(map, index)
        }
        _ => None,
    }
}
