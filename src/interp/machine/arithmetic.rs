//! The instructions that calculate, or join strings and lists.

use std::mem;

use super::call_frame::CallFrame;
use super::suspension::Executed;
use crate::interp::code::{Binary, Register};
use crate::value::{self, Operator, Value};

#[inline(always)]
pub fn calculate<const SMALL: bool>(
    frame: &mut CallFrame<SMALL>,
    operator: Operator,
    op: &Binary,
) -> Executed {
    match (frame.get(op.left), frame.get(op.right)) {
        (&Value::Int(a), &Value::Int(b)) if let Some(result) = operator.on_integers(a, b) => {
            frame.set(op.to, Value::Int(result))
        }
        (&Value::Decimal(a), &Value::Decimal(b))
            if let Some(result) = operator.on_decimals(a, b) =>
        {
            frame.set(op.to, Value::Decimal(result))
        }
        _ => calculate_any(frame.out_of_line(), operator, op)?,
    }
    Ok(())
}

#[inline(never)]
fn calculate_any(mut frame: CallFrame, operator: Operator, op: &Binary) -> Executed {
    let right = frame.take(op.right);
    combine(frame, op.to, op.left, operator, right)
}

/// Like `calculate`, where the right operand is a literal.
#[inline(always)]
pub fn calculate_with_int<const SMALL: bool>(
    frame: &mut CallFrame<SMALL>,
    operator: Operator,
    op: &Binary<i32>,
) -> Executed {
    if let &Value::Int(a) = frame.get(op.left) {
        let b = i64::from(op.right);
        // Dividing takes the processor ten times as long as shifting.
        let can_shift = a >= 0 && b > 0 && b & (b - 1) == 0;
        let result = match operator {
            Operator::Divide if can_shift => Some(a >> b.trailing_zeros()),
            Operator::Remainder if can_shift => Some(a & (b - 1)),
            _ => operator.on_integers(a, b),
        };
        if let Some(result) = result {
            frame.set(op.to, Value::Int(result));
            return Ok(());
        }
    }
    calculate_any_with_int(frame.out_of_line(), operator, op)
}

#[inline(never)]
fn calculate_any_with_int(frame: CallFrame, operator: Operator, op: &Binary<i32>) -> Executed {
    combine(frame, op.to, op.left, operator, Value::Int(op.right.into()))
}

/// `to = left OPERATOR right`, for values of any type.
fn combine(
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
pub fn update<const SMALL: bool>(
    frame: &mut CallFrame<SMALL>,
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
    update_any(frame.out_of_line(), variable, operator, value)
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
        return combine(frame, to, first, Operator::Add, total);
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
        return combine(frame, to, first, Operator::Add, Value::text(text)?);
    }
    frame.set(to, Value::text(text)?);
    Ok(())
}
