//! The inner loop: the common case of each common instruction.
//!
//! Nothing here can fail or print, which lets the processor keep the loop's state in its own
//! registers. Whatever else comes up is left to `step.rs`, with nothing changed yet.
//!
//! The small functions are forced inline, so that each instruction has its operator built in and
//! no value passes through memory. Without that, `cargo bench -- scripts` takes twice as long.

use super::registers::{Registers, put};
use crate::interp::Globals;
use crate::interp::code::{Op, Register, Target};
use crate::value::{List, Map, Operator, Str, Value};

pub enum Then {
    Next,
    Jump(Target),
}

impl Then {
    pub fn jump_if(is_taken: bool, target: Target) -> Then {
        if is_taken { Then::Jump(target) } else { Then::Next }
    }
}

/// `None` means that this is not the common case.
#[inline(always)]
pub fn try_op<const W: bool>(
    registers: &mut Registers<W>,
    op: &Op,
    globals: &mut Globals,
) -> Option<Then> {
    use Operator::{Add, Divide, Multiply, Remainder, Subtract};
    match *op {
        Op::Integer { to, value } => registers.set(to, Value::Int(value)),
        Op::Decimal { to, value } => registers.set(to, Value::Decimal(value)),
        Op::Bool { to, value } => registers.set(to, Value::Bool(value)),
        Op::Constant { to, constant } => {
            registers.set(to, registers.code.constants[constant as usize].clone())
        }
        Op::Load { to, variable } => match *registers.variable(variable, globals)? {
            Value::Int(number) => registers.set(to, Value::Int(number)),
            Value::Decimal(number) => registers.set(to, Value::Decimal(number)),
            ref other => registers.set(to, other.clone()),
        },
        Op::Move { to, from } => {
            let value = registers.take(from);
            registers.set(to, value);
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
            let (whole, index) = (registers.variable(variable, globals)?, registers.get(index));
            let Some(item) = item(whole, index) else {
                let Value::Text(text) = whole else { return None };
                let letter = text.ascii_at(usize::try_from(integer(index)?).ok()?)?;
                registers.replace(variable, to, Value::Text(letter));
                return Some(Then::Next);
            };
            match *item {
                Value::Int(number) => registers.replace(variable, to, Value::Int(number)),
                Value::Bool(truth) => registers.replace(variable, to, Value::Bool(truth)),
                ref other => registers.replace(variable, to, other.clone()),
            }
        }
        Op::InnerItem { to, variable, row, col } => {
            let row = item(registers.variable(variable, globals)?, registers.get(row.into()))?;
            match *item(row, registers.get(col.into()))? {
                Value::Int(number) => registers.replace(variable, to, Value::Int(number)),
                ref other => registers.replace(variable, to, other.clone()),
            }
        }
        Op::Field { to, variable, name } => {
            let Value::Map(map) = registers.variable(variable, globals)? else { return None };
            match *map.get(&registers.code.constants[name as usize])? {
                Value::Int(number) => registers.replace(variable, to, Value::Int(number)),
                ref other => registers.replace(variable, to, other.clone()),
            }
        }
        Op::Update { variable, operator, value } => {
            let operand = integer(registers.get(value))?;
            let Value::Int(total) = registers.variable_mut(variable, globals)? else { return None };
            *total = operator.on_integers(*total, operand)?;
        }
        Op::Push { variable, item } => store(registers, variable, item, globals, |whole| {
            if let Value::List(list) = whole { List::spare_slot(list) } else { None }
        })?,
        Op::SetItem { variable, index, value } => {
            let index = integer(registers.get(index))?;
            store(registers, variable, value, globals, |whole| scalar(whole, index))?;
        }
        Op::SetNested { variable, first, count, operator } => {
            if let (1, Some(operator), &mut [Value::Int(index), Value::Int(operand)]) =
                (count, operator, registers.run(first, 2))
            {
                let Value::Int(item) = scalar(registers.variable_mut(variable, globals)?, index)?
                else {
                    return None;
                };
                *item = operator.on_integers(*item, operand)?;
                return Some(Then::Next);
            }
            let (2, None, &mut [Value::Int(row), Value::Int(col)]) =
                (count, operator, registers.run(first, 2))
            else {
                return None;
            };
            store(registers, variable, first + 2, globals, |whole| {
                if let Value::List(list) = whole {
                    List::scalar_in_row(list, row, col)
                } else {
                    None
                }
            })?;
        }

        Op::Jump { target } => return Some(Then::Jump(target)),
        Op::JumpIf { condition, wanted, target } => {
            let &Value::Bool(truth) = registers.get(condition) else { return None };
            return Some(Then::jump_if(truth == wanted, target));
        }
        Op::JumpIfHolds { left, comparison, right, target } => {
            let holds = match (registers.get(left), registers.get(right)) {
                (Value::Int(a), Value::Int(b)) => comparison.holds_for(a.cmp(b)),
                (Value::Decimal(a), Value::Decimal(b)) => comparison.holds_for(a.partial_cmp(b)?),
                (Value::Text(a), Value::Text(b)) => {
                    let holds = comparison.holds_for(Str::order(a, b));
                    registers.release(left);
                    registers.release(right);
                    holds
                }
                _ => return None,
            };
            return Some(Then::jump_if(holds, target));
        }
        Op::JumpIfHoldsInt { left, comparison, right, target } => {
            let ordering = integer(registers.get(left))?.cmp(&right.into());
            return Some(Then::jump_if(comparison.holds_for(ordering), target));
        }
        Op::StartRange { state, includes_end, item, .. } => {
            let [Value::Int(first), Value::Int(end)] = registers.run(state, 2) else { return None };
            let first = Some(*first).filter(|first| first < end)?;
            *end -= i64::from(!includes_end);
            registers.set(item, Value::Int(first));
        }
        Op::NextInRange { state, item, target } => {
            let [Value::Int(counter), Value::Int(last)] = registers.run(state, 2) else {
                return None;
            };
            if counter < last {
                *counter += 1;
                let number = *counter;
                registers.set(item, Value::Int(number));
                return Some(Then::Jump(target));
            }
        }
        Op::NextItem { state, item, target } => {
            let [Value::List(list), Value::Int(position)] = registers.run(state, 2) else {
                return None;
            };
            if let Some(value) = list.items().get(*position as usize) {
                *position += 1;
                match *value {
                    Value::Int(number) => registers.set(item, Value::Int(number)),
                    ref other => {
                        let copy = other.clone();
                        registers.set(item, copy);
                    }
                }
                return Some(Then::Jump(target));
            }
        }
        Op::StartResults { first, call, target } => {
            let is_keyed = matches!(registers.get(first + 1), Value::Function(_))
                && globals.def_for(&registers.code.calls[call as usize].0).is_none();
            return (!is_keyed).then_some(Then::Jump(target));
        }
        Op::Length { .. } | Op::Get { .. } if globals.bars_shortcuts => {}
        Op::Length { to, variable, target } => {
            if let Some(length) = registers.variable(variable, globals).and_then(Value::length) {
                registers.set(to, length.into());
                return Some(Then::Jump(target));
            }
        }
        Op::Get { to, variable, first, target } => {
            let (key, default) = (Register::from(first), Register::from(first) + 1);
            let map = registers.variable(variable, globals);
            if let Some(&Value::Int(found)) =
                map.and_then(|map| item_of_map(map, registers.get(key)))
            {
                registers.set(key, Value::Unset);
                registers.replace(default, to, Value::Int(found));
                return Some(Then::Jump(target));
            }
        }
        Op::JumpIfDef { call, target } => {
            let (call, _) = &registers.code.calls[call as usize];
            return Some(Then::jump_if(globals.def_for(call).is_some(), target));
        }
        Op::Negate { .. }
        | Op::Contains { .. }
        | Op::Map { .. }
        | Op::Unpack { .. }
        | Op::Function { .. }
        | Op::Slice { .. }
        | Op::SetJoined { .. }
        | Op::Remove { .. }
        | Op::NextPair { .. }
        | Op::CallValue { .. }
        | Op::Sum { .. }
        | Op::List { .. }
        | Op::Join { .. }
        | Op::Call { .. }
        | Op::EndCall { .. }
        | Op::Count { .. }
        | Op::Return { .. }
        | Op::Act { .. } => return None,
    }
    Some(Then::Next)
}

#[inline(always)]
fn calculate<const W: bool>(
    registers: &mut Registers<W>,
    to: Register,
    left: Register,
    operator: Operator,
    right: Register,
) -> Option<()> {
    let (a, b) = match (registers.get(left), registers.get(right)) {
        (&Value::Int(a), &Value::Int(b)) => {
            registers.set(to, Value::Int(operator.on_integers(a, b)?));
            return Some(());
        }
        (&Value::Decimal(a), &Value::Decimal(b)) => (a, b),
        _ => return None,
    };
    registers.set(to, Value::Decimal(operator.on_decimals(a, b)?));
    Some(())
}

#[inline(always)]
fn with_int<const W: bool>(
    registers: &mut Registers<W>,
    to: Register,
    left: Register,
    operator: Operator,
    right: i32,
) -> Option<()> {
    let (a, b) = (integer(registers.get(left))?, i64::from(right));
    // Dividing takes the processor ten times as long as shifting.
    let can_shift = a >= 0 && b > 0 && b & (b - 1) == 0;
    let result = match operator {
        Operator::Divide if can_shift => a >> b.trailing_zeros(),
        Operator::Remainder if can_shift => a & (b - 1),
        _ => operator.on_integers(a, b)?,
    };
    registers.set(to, Value::Int(result));
    Some(())
}

/// Puts a scalar in the slot that `find` finds in a list or a map.
#[inline(always)]
fn store<const W: bool>(
    registers: &mut Registers<W>,
    variable: Register,
    value: Register,
    globals: &mut Globals,
    find: impl FnOnce(&mut Value) -> Option<&mut Value>,
) -> Option<()> {
    let slot =
        |registers, globals| find(Registers::<W>::variable_mut(registers, variable, globals)?);
    match *registers.get(value) {
        Value::Int(number) => put(slot(registers, globals)?, Value::Int(number)),
        Value::Bool(truth) => put(slot(registers, globals)?, Value::Bool(truth)),
        Value::Decimal(number) => put(slot(registers, globals)?, Value::Decimal(number)),
        _ => return None,
    }
    Some(())
}

#[inline(always)]
fn item<'v>(whole: &'v Value, index: &Value) -> Option<&'v Value> {
    // Any other index would have to be released.
    let &Value::Int(number) = index else { return None };
    match whole {
        Value::List(list) => list.items().get(usize::try_from(number).ok()?),
        Value::Map(_) => item_of_map(whole, index),
        _ => None,
    }
}

#[inline(always)]
fn scalar(whole: &mut Value, index: i64) -> Option<&mut Value> {
    match whole {
        Value::List(list) => List::scalar_at(list, index),
        other => scalar_of_map(other, index),
    }
}

/// Being cold, these two leave the processor's registers to the lists.
#[cold]
fn item_of_map<'v>(map: &'v Value, key: &Value) -> Option<&'v Value> {
    if let Value::Map(map) = map { map.get(key) } else { None }
}

#[cold]
fn scalar_of_map(map: &mut Value, key: i64) -> Option<&mut Value> {
    if let Value::Map(map) = map { Map::scalar_at(map, key) } else { None }
}

fn integer(value: &Value) -> Option<i64> {
    if let Value::Int(number) = value { Some(*number) } else { None }
}
