//! The instructions that calculate, or join strings and lists.

use std::{hint, mem};

use super::call_frame::CallFrame;
use super::suspension::Executed;
use crate::language::value::{self, Operator, Value};
use crate::run::interp::code::Register;

/// `to = left OPERATOR right`.
#[inline(always)]
pub fn calculate<const FAST: bool>(
    frame: &mut CallFrame<FAST>,
    to: Register,
    left: Register,
    operator: Operator,
    right: Register,
) -> Executed {
    match (frame.get(left), frame.get(right)) {
        (&Value::Int(a), &Value::Int(b)) if let Some(result) = operator.on_integers(a, b) => {
            frame.set_scalar(to, Value::Int(result))?
        }
        (&Value::Decimal(a), &Value::Decimal(b))
            if let Some(result) = operator.on_decimals(a, b) =>
        {
            frame.set_scalar(to, Value::Decimal(result))?
        }
        (&Value::Int(a), &Value::Decimal(b))
            if let Some(result) = operator.on_decimals(a as f64, b) =>
        {
            hint::cold_path();
            frame.set_scalar(to, Value::Decimal(result))?
        }
        _ => {
            let mut frame = frame.out_of_line()?;
            let right = frame.take(right);
            calculate_any(frame, to, left, operator, right)?
        }
    }
    Ok(())
}

/// Like `calculate`, where the right operand is a literal.
#[inline(always)]
pub fn calculate_with_int<const FAST: bool>(
    frame: &mut CallFrame<FAST>,
    to: Register,
    left: Register,
    operator: Operator,
    right: i32,
) -> Executed {
    let b = i64::from(right);
    if let &Value::Int(a) = frame.get(left) {
        // Dividing takes the processor ten times as long as shifting.
        let can_shift = a >= 0 && b > 0 && b & (b - 1) == 0;
        let result = match operator {
            Operator::Divide if can_shift => Some(a >> b.trailing_zeros()),
            Operator::Remainder if can_shift => Some(a & (b - 1)),
            _ => operator.on_integers(a, b),
        };
        if let Some(result) = result {
            return frame.set_scalar(to, Value::Int(result));
        }
    }
    calculate_any(frame.out_of_line()?, to, left, operator, Value::Int(b))
}

#[inline(never)]
fn calculate_any(
    mut frame: CallFrame,
    to: Register,
    left: Register,
    operator: Operator,
    right: Value,
) -> Executed {
    let mut left = frame.take(left);
    let old = &mut frame.slots[to as usize];
    // In `let s = $s + "x"` the old `s` is about to be replaced, so it can grow in place.
    if old.is_shared_with(&left) {
        drop(left);
        return Ok(value::arithmetic(old, operator, &right)?);
    }
    value::arithmetic(&mut left, operator, &right)?;
    frame.set(to, left);
    Ok(())
}

/// `let variable += value` and its like, where the variable may be the top level's.
#[inline(always)]
pub fn update<const FAST: bool>(
    frame: &mut CallFrame<FAST>,
    variable: Register,
    operator: Operator,
    value: Register,
) -> Executed {
    if let &Value::Int(operand) = frame.get(value)
        && let Some(Value::Int(total)) = frame.lookup_mut(variable)
        && let Some(result) = operator.on_integers(*total, operand)
    {
        *total = result;
        return Ok(());
    }
    update_any(frame.out_of_line()?, variable, operator, value)
}

#[inline(never)]
fn update_any(
    mut frame: CallFrame,
    variable: Register,
    operator: Operator,
    value: Register,
) -> Executed {
    let operand = frame.take(value);
    Ok(value::arithmetic(frame.variable_mut(variable)?, operator, &operand)?)
}

/// `let variable += value`, just before the variable is returned to the place `result` in the stack.
#[inline(never)]
pub fn append_to_result(
    mut frame: CallFrame,
    variable: Register,
    value: Register,
    result: Option<usize>,
) -> Executed {
    let more = frame.take(value);
    let own = &mut frame.slots[variable as usize];
    // In `let l = push($l, $x)` the caller's `l` is about to be replaced, so it can grow in place.
    let callers = result.and_then(|result| frame.below.get_mut(result));
    let Some(callers) = callers.filter(|callers| callers.is_shared_with(own)) else {
        return Ok(value::arithmetic(own, Operator::Add, &more)?);
    };
    *own = Value::Unset;
    let appended = value::arithmetic(callers, Operator::Add, &more);
    own.clone_from(callers);
    Ok(appended?)
}

#[inline(never)]
pub fn negate(mut frame: CallFrame, to: Register, operand: Register) -> Executed {
    frame.set(to, value::negate(frame.get(operand))?);
    Ok(())
}

/// Adds up the terms of `let s = $s + A + B`.
#[inline(never)]
pub fn sum(mut frame: CallFrame, to: Register, first: Register, count: u32) -> Executed {
    let terms = frame.temporaries(first, count as usize);
    // For strings and lists, `A + B` is joined first, so that `s` grows once and is not copied.
    let is_alike = |term| mem::discriminant(term) == mem::discriminant(&terms[0]);
    let grows_first = !terms[0].is_scalar() && terms.iter().all(is_alike);
    let start = usize::from(grows_first);
    let mut total = mem::take(&mut terms[start]);
    for term in &mut terms[start + 1..] {
        value::arithmetic(&mut total, Operator::Add, &mem::take(term))?;
    }
    if grows_first {
        return calculate_any(frame, to, first, Operator::Add, total);
    }
    frame.set(to, total);
    Ok(())
}

/// Makes a string of the parts of `"text $variable text"`.
#[inline(never)]
pub fn join(mut frame: CallFrame, to: Register, first: Register, count: u32) -> Executed {
    // In `let s = "$s..."` the first part grows in place, and is not copied.
    let start = frame.get(first);
    let grows_first =
        to != first && matches!(start, Value::Text(_)) && start.is_shared_with(frame.get(to));
    let mut text = String::new();
    for part in &mut frame.temporaries(first, count as usize)[usize::from(grows_first)..] {
        mem::take(part).append_to(&mut text)?;
    }
    if grows_first {
        return calculate_any(frame, to, first, Operator::Add, Value::text(text)?);
    }
    frame.set(to, Value::text(text)?);
    Ok(())
}
