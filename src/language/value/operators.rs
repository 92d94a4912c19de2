//! Arithmetic.

use std::rc::Rc;

use super::comparison::mismatch;
use super::weight::check_weight;
use super::{List, Str, Value};
use crate::base::diagnostic::{Cause, Diagnostic};
use crate::base::memory;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

impl Operator {
    /// `None` on overflow and on division by zero.
    pub fn on_integers(self, a: i64, b: i64) -> Option<i64> {
        match self {
            Operator::Add => a.checked_add(b),
            Operator::Subtract => a.checked_sub(b),
            Operator::Multiply => a.checked_mul(b),
            Operator::Divide => a.checked_div(b),
            Operator::Remainder => (b != 0).then(|| a.wrapping_rem(b)),
        }
    }

    /// `None` on overflow and on division by zero.
    pub fn on_decimals(self, a: f64, b: f64) -> Option<f64> {
        let result = match self {
            Operator::Add => a + b,
            Operator::Subtract => a - b,
            Operator::Multiply => a * b,
            Operator::Divide => a / b,
            Operator::Remainder => a % b,
        };
        // This is `is_finite`, in half as many instructions: infinity times zero is not a number.
        (!(result * 0.0).is_nan()).then_some(result)
    }

    fn verb(self) -> &'static str {
        match self {
            Operator::Add => "add",
            Operator::Subtract => "subtract",
            Operator::Multiply => "multiply",
            Operator::Divide | Operator::Remainder => "divide",
        }
    }
}

/// Computes `left = left OPERATOR right`. On an error, `left` is unchanged.
///
/// Working in place lets a loop grow a string or a list without copying it each time.
pub fn arithmetic(left: &mut Value, operator: Operator, right: &Value) -> Result<(), Diagnostic> {
    let failure = || match (operator, as_decimal(right)) {
        (Operator::Divide | Operator::Remainder, Some(0.0)) => division_by_zero(),
        _ => overflow(),
    };
    match (&mut *left, operator, right) {
        (Value::Int(a), _, Value::Int(b)) => {
            *a = operator.on_integers(*a, *b).ok_or_else(failure)?
        }
        (Value::List(list), Operator::Add, Value::List(more)) => List::append(list, more, 1)?,
        (Value::Text(text), Operator::Add, Value::Text(more)) => Str::append(text, more)?,
        (Value::List(_) | Value::Text(_), Operator::Multiply, &Value::Int(times)) => {
            *left = repeated(left, times)?
        }
        (&mut Value::Int(times), Operator::Multiply, Value::List(_) | Value::Text(_)) => {
            *left = repeated(right, times)?
        }
        _ => match (as_decimal(left), as_decimal(right)) {
            (Some(a), Some(b)) => {
                *left = Value::Decimal(operator.on_decimals(a, b).ok_or_else(failure)?)
            }
            _ => return Err(mismatch(operator.verb(), left, right)),
        },
    }
    Ok(())
}

fn repeated(value: &Value, times: i64) -> Result<Value, Diagnostic> {
    let negative =
        |_| Cause::BadValue.error(format!("cannot repeat {} {times} times", value.type_name()));
    let times = usize::try_from(times).map_err(negative)?;
    if let Value::List(items) = value {
        let mut list = Rc::default();
        List::append(&mut list, items, times)?;
        return Ok(Value::List(list));
    }
    let length = value.weight().saturating_mul(times);
    check_weight(length)?;
    memory::claim(length)?;
    Value::text(value.as_text()?.repeat(if length == 0 { 0 } else { times }))
}

pub fn negate(value: &Value) -> Result<Value, Diagnostic> {
    match value {
        Value::Int(number) => number.checked_neg().map(Value::Int).ok_or_else(overflow),
        Value::Decimal(number) => Ok(Value::Decimal(0.0 - number)),
        other => Err(other.mistaken_for("a number")),
    }
}

fn as_decimal(value: &Value) -> Option<f64> {
    match value {
        Value::Int(number) => Some(*number as f64),
        Value::Decimal(number) => Some(*number),
        _ => None,
    }
}

pub(super) fn overflow() -> Diagnostic {
    Cause::Overflow.error("overflow: the result does not fit in 64 bits")
}

#[cold]
pub(super) fn division_by_zero() -> Diagnostic {
    Cause::DivisionByZero.error("division by zero")
}
