//! The inner loop: the common case of each common instruction.
//!
//! Nothing here can fail, allocate or print, which lets the processor keep the loop's whole state
//! in its own registers. Whatever else comes up is left to `step.rs`, with nothing changed yet.

use std::sync::atomic::{AtomicBool, Ordering};

use super::registers::Registers;
use crate::interp::Globals;
use crate::interp::code::{Op, Register, Target};
use crate::value::{Comparison, List, Operator, Value};

/// Runs instructions from `next` on. Returns the position of the first that it could not run,
/// or `None` after Ctrl-C. Every loop jumps, so a jump is the place to look for that.
#[inline(always)]
pub fn run(
    mut registers: Registers,
    mut next: usize,
    globals: &mut Globals,
    interruption: &AtomicBool,
) -> Option<usize> {
    let ops = &registers.code.ops[..];
    while let Some(then) = try_op(&mut registers, &ops[next], globals) {
        match then {
            Then::Next => next += 1,
            Then::Jump(_) if interruption.load(Ordering::Relaxed) => return None,
            Then::Jump(target) => next = target as usize,
        }
    }
    Some(next)
}

pub enum Then {
    Next,
    Jump(Target),
}

impl Then {
    pub fn jump_if(is_taken: bool, target: Target) -> Then {
        if is_taken { Then::Jump(target) } else { Then::Next }
    }
}

#[inline(always)]
fn try_op(registers: &mut Registers, op: &Op, globals: &mut Globals) -> Option<Then> {
    use Operator::{Add, Divide, Multiply, Remainder, Subtract};
    match *op {
        Op::Integer { to, value } => registers.set(to, Value::Int(value)),
        Op::Constant { to, constant } => {
            registers.set(to, registers.code.constants[constant as usize].clone())
        }
        Op::Load { to, variable } => {
            registers.set(to, registers.variable(variable, globals)?.clone())
        }
        Op::Clear { register } => registers.set(register, Value::Unset),

        Op::Add { to, left, right } => calculate(registers, to, left, Add, right)?,
        Op::Subtract { to, left, right } => calculate(registers, to, left, Subtract, right)?,
        Op::Multiply { to, left, right } => calculate(registers, to, left, Multiply, right)?,
        Op::Divide { to, left, right } => calculate(registers, to, left, Divide, right)?,
        Op::Remainder { to, left, right } => calculate(registers, to, left, Remainder, right)?,
        Op::AddInt { to, left, right } => with_int(registers, to, left, Add, right)?,
        Op::SubtractInt { to, left, right } => with_int(registers, to, left, Subtract, right)?,
        Op::MultiplyInt { to, left, right } => with_int(registers, to, left, Multiply, right)?,
        Op::DivideInt { to, left, right } => with_int(registers, to, left, Divide, right)?,
        Op::RemainderInt { to, left, right } => with_int(registers, to, left, Remainder, right)?,

        Op::Item { to, variable, index } => {
            let position = usize::try_from(integer(registers.get(index))?).ok()?;
            let item = match registers.variable(variable, globals)? {
                Value::List(list) => list.items().get(position)?.clone(),
                _ => return None,
            };
            registers.release(variable);
            registers.set(to, item);
        }
        Op::AddTo { variable, value } => {
            let more = integer(registers.get(value))?;
            let Value::Int(total) = registers.variable_mut(variable, globals)? else { return None };
            *total = total.checked_add(more)?;
        }
        Op::SetItem { variable, index, value } => {
            let (index, value) = (integer(registers.get(index))?, registers.get(value).scalar()?);
            let Value::List(list) = registers.variable_mut(variable, globals)? else { return None };
            super::put(List::scalar_at(list, index)?, value);
        }
        Op::SetNested { variable, first, count: 2, adds: false } => {
            let [Value::Int(row), Value::Int(col), ref value] = *registers.run(first, 3) else {
                return None;
            };
            let value = value.scalar()?;
            let Value::List(list) = registers.variable_mut(variable, globals)? else { return None };
            super::put(List::scalar_in_row(list, row, col)?, value);
        }

        Op::Jump { target } => return Some(Then::Jump(target)),
        Op::JumpIf { condition, wanted, target } => {
            let &Value::Bool(truth) = registers.get(condition) else { return None };
            return Some(Then::jump_if(truth == wanted, target));
        }
        Op::JumpIfHolds { left, comparison, right, target } => {
            let holds = compare(registers.get(left), comparison, registers.get(right))?;
            return Some(Then::jump_if(holds, target));
        }
        Op::JumpIfHoldsInt { left, comparison, right, target } => {
            let ordering = integer(registers.get(left))?.cmp(&right.into());
            return Some(Then::jump_if(comparison.holds_for(ordering), target));
        }
        Op::NextInRange { state, item, target } => {
            let [Value::Int(counter), Value::Int(last)] = registers.run(state, 2) else {
                return None;
            };
            if counter < last {
                *counter += 1;
                let value = Value::Int(*counter);
                registers.set(item, value);
                return Some(Then::Jump(target));
            }
        }
        Op::NextInList { state, item, target } => {
            let [Value::List(list), Value::Int(position)] = registers.run(state, 2) else {
                return None;
            };
            if let Some(value) = list.items().get(*position as usize).cloned() {
                *position += 1;
                registers.set(item, value);
                return Some(Then::Jump(target));
            }
        }
        _ => return None,
    }
    Some(Then::Next)
}

/// Inlined, each use has its operator built in, and does not look it up again.
#[inline(always)]
fn calculate(
    registers: &mut Registers,
    to: Register,
    left: Register,
    operator: Operator,
    right: Register,
) -> Option<()> {
    match (registers.get(left), registers.get(right)) {
        (&Value::Int(a), &Value::Int(b)) => {
            registers.set(to, Value::Int(operator.on_integers(a, b)?))
        }
        (&Value::Decimal(a), &Value::Decimal(b)) => {
            registers.set(to, Value::Decimal(operator.on_decimals(a, b)?))
        }
        _ => return None,
    }
    Some(())
}

#[inline(always)]
fn with_int(
    registers: &mut Registers,
    to: Register,
    left: Register,
    operator: Operator,
    right: i32,
) -> Option<()> {
    let result = operator.on_integers(integer(registers.get(left))?, right.into())?;
    registers.set(to, Value::Int(result));
    Some(())
}

fn compare(left: &Value, comparison: Comparison, right: &Value) -> Option<bool> {
    let ordering = match (left, right) {
        (Value::Int(a), Value::Int(b)) => a.cmp(b),
        (Value::Decimal(a), Value::Decimal(b)) => a.partial_cmp(b)?,
        _ => return None,
    };
    Some(comparison.holds_for(ordering))
}

fn integer(value: &Value) -> Option<i64> {
    if let Value::Int(number) = value { Some(*number) } else { None }
}
