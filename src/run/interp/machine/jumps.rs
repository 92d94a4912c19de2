//! The instructions that decide whether to jump: conditions, and the rounds of a `for`.

use std::hint;

use super::call_frame::CallFrame;
use super::suspension::{Executed, Exit};
use crate::base::diagnostic::{Cause, Diagnostic};
use crate::language::value::{self, Comparison, Str, Value, access};
use crate::run::interp::code::Register;

#[inline(always)]
pub fn truth(condition: &Value) -> Result<bool, Diagnostic> {
    match condition {
        Value::Bool(truth) => Ok(*truth),
        other => Err(not_a_condition(other)),
    }
}

#[cold]
#[inline(never)]
fn not_a_condition(found: &Value) -> Diagnostic {
    Cause::Type
        .error(format!("a condition must be true or false, found {}", found.type_name()))
        .help("compare it with something, as in `$n > 0`")
}

/// Whether `left COMPARISON right` is true.
#[inline(always)]
pub fn holds<const FAST: bool>(
    frame: &mut CallFrame<FAST>,
    left: Register,
    comparison: Comparison,
    right: Register,
) -> Executed<bool> {
    match (frame.get(left), frame.get(right)) {
        (Value::Int(a), Value::Int(b)) => Ok(comparison.holds_for(a.cmp(b))),
        (Value::Decimal(a), Value::Decimal(b)) if let Some(ordering) = a.partial_cmp(b) => {
            Ok(comparison.holds_for(ordering))
        }
        (Value::Text(a), Value::Text(b)) => {
            // Strings are not rare, but this keeps their calls from slowing the numbers down.
            hint::cold_path();
            let holds = comparison.holds_for(Str::order(a, b));
            frame.release(left);
            frame.release(right);
            Ok(holds)
        }
        _ => {
            let mut frame = frame.out_of_line()?;
            let right = frame.take(right);
            holds_for_any(frame, left, comparison, right)
        }
    }
}

/// Like `holds`, where the right side is a literal.
#[inline(always)]
pub fn holds_for_int<const FAST: bool>(
    frame: &mut CallFrame<FAST>,
    left: Register,
    comparison: Comparison,
    right: i32,
) -> Executed<bool> {
    let right = i64::from(right);
    match frame.get(left) {
        // Each instruction passes a constant `comparison`, so only one of these arms is left in it.
        &Value::Int(left) => Ok(match comparison {
            Comparison::Equal => left == right,
            Comparison::NotEqual => left != right,
            Comparison::Less => left < right,
            Comparison::LessOrEqual => left <= right,
            Comparison::Greater => left > right,
            Comparison::GreaterOrEqual => left >= right,
        }),
        _ => holds_for_any(frame.out_of_line()?, left, comparison, Value::Int(right)),
    }
}

#[inline(never)]
fn holds_for_any(
    mut frame: CallFrame,
    left: Register,
    comparison: Comparison,
    right: Value,
) -> Executed<bool> {
    let holds = value::compare(frame.get(left), comparison, &right)?;
    frame.release(left);
    Ok(holds)
}

/// Turns a range's bounds into a counter and its last value. Returns whether there is a first item.
#[inline(always)]
pub fn start_range<const FAST: bool>(
    frame: &mut CallFrame<FAST>,
    state: Register,
    includes_end: bool,
    item: Register,
) -> Executed<bool> {
    let (first, end) = (bound(frame, state, 0)?, bound(frame, state, 1)?);
    if first > end || (first == end && !includes_end) {
        return Ok(false);
    }
    frame.set(state + 1, Value::Int(if includes_end { end } else { end - 1 }));
    frame.set(item, Value::Int(first));
    Ok(true)
}

/// Reads the first or the second bound of a range, and leaves it in its register as an integer.
#[inline(always)]
fn bound<const FAST: bool>(
    frame: &mut CallFrame<FAST>,
    state: Register,
    which: Register,
) -> Executed<i64> {
    match frame.get(state + which) {
        Value::Int(bound) => Ok(*bound),
        _ => convert_bound(frame.out_of_line()?, state, which),
    }
}

#[inline(never)]
fn convert_bound(mut frame: CallFrame, state: Register, which: Register) -> Executed<i64> {
    let bound = frame.get(state + which).to_integer();
    let bound = bound.map_err(|error| Exit::bad_operand(which as usize, error))?;
    frame.set(state + which, Value::Int(bound));
    Ok(bound)
}

/// Returns whether there was another number.
#[inline(always)]
pub fn next_in_range<const FAST: bool>(
    frame: &mut CallFrame<FAST>,
    state: Register,
    item: Register,
) -> Executed<bool> {
    let (&Value::Int(counter), &Value::Int(last)) = (frame.get(state), frame.get(state + 1)) else {
        unreachable!("`start_range` has left two integers");
    };
    if counter >= last {
        return Ok(false);
    }
    frame.set_scalar(item, Value::Int(counter + 1))?;
    frame.set(state, Value::Int(counter + 1));
    Ok(true)
}

/// Takes the next item of a list, character of a string or key of a map, if there is one.
#[inline(always)]
pub fn next_item<const FAST: bool>(
    frame: &mut CallFrame<FAST>,
    state: Register,
    item: Register,
) -> Executed<bool> {
    let [Value::List(list), Value::Int(position)] = frame.temporaries(state, 2) else {
        return next_item_of_any(frame.out_of_line()?, state, item);
    };
    let Some(value) = list.items().get(*position as usize) else { return Ok(false) };
    *position += 1;
    match *value {
        Value::Int(number) => frame.set(item, Value::Int(number)),
        ref other => {
            let copy = other.clone();
            frame.set(item, copy);
        }
    }
    Ok(true)
}

#[inline(never)]
fn next_item_of_any(mut frame: CallFrame, state: Register, item: Register) -> Executed<bool> {
    let Some((key, value)) = advance(&mut frame, state)? else { return Ok(false) };
    let is_map = matches!(frame.get(state), Value::Map(_));
    frame.set(item, if is_map { key } else { value });
    Ok(true)
}

/// Like `next_item`, for `for key, item in ...`.
#[inline(never)]
pub fn next_pair(mut frame: CallFrame, state: Register) -> Executed<bool> {
    let Some((key, value)) = advance(&mut frame, state)? else { return Ok(false) };
    frame.set(state + 2, key);
    frame.set(state + 3, value);
    Ok(true)
}

/// Moves a `for` on. Returns the index or key that it has come to, and the item.
fn advance(frame: &mut CallFrame, state: Register) -> Result<Option<(Value, Value)>, Diagnostic> {
    let position = frame.get(state + 1).to_integer()? as usize;
    let Some((next, key, item)) = access::next(frame.get(state), position)? else {
        return Ok(None);
    };
    frame.set(state + 1, next.into());
    Ok(Some((key, item)))
}
