//! Arithmetic and comparison.

use std::cmp::Ordering;
use std::rc::Rc;

use super::{List, Value, ValueError};
use crate::limits;
use crate::syntax::ast::{Comparison, Operator};

/// Computes `left = left OPERATOR right`. On an error, `left` is unchanged.
///
/// Working in place lets a loop grow a string or a list without copying it each time.
#[inline(always)]
pub fn arithmetic(left: &mut Value, operator: Operator, right: Value) -> Result<(), ValueError> {
    if let (Value::Int(a), &Value::Int(b)) = (&mut *left, &right)
        && let Some(result) = integer_arithmetic(*a, operator, b)
    {
        *a = result;
        return Ok(());
    }
    other_arithmetic(left, operator, right)
}

#[inline(never)]
fn other_arithmetic(left: &mut Value, operator: Operator, right: Value) -> Result<(), ValueError> {
    let right = &right;
    match (&mut *left, operator, right) {
        (Value::Int(_), _, Value::Int(0)) => return Err(ValueError::DivisionByZero),
        (Value::Int(_), _, Value::Int(_)) => return Err(ValueError::Overflow),
        (Value::List(list), Operator::Add, Value::List(more)) => List::append(list, more)?,
        (Value::Text(text), Operator::Add, Value::Text(more)) => {
            if text.len() + more.len() > limits::ITEMS {
                return Err(ValueError::TooLarge);
            }
            Rc::make_mut(text).push_str(more);
        }
        _ => match (as_decimal(left), as_decimal(right)) {
            (Some(a), Some(b)) => *left = Value::Decimal(decimal_arithmetic(a, operator, b)?),
            _ => return Err(mismatch(verb(operator), left, right)),
        },
    }
    Ok(())
}

/// `None` on overflow and on division by zero.
#[inline(always)]
pub fn integer_arithmetic(a: i64, operator: Operator, b: i64) -> Option<i64> {
    match operator {
        Operator::Add => a.checked_add(b),
        Operator::Subtract => a.checked_sub(b),
        Operator::Multiply => a.checked_mul(b),
        Operator::Divide => a.checked_div(b),
        Operator::Remainder => (b != 0).then(|| a.wrapping_rem(b)),
    }
}

fn decimal_arithmetic(a: f64, operator: Operator, b: f64) -> Result<f64, ValueError> {
    let result = match operator {
        Operator::Divide | Operator::Remainder if b == 0.0 => {
            return Err(ValueError::DivisionByZero);
        }
        Operator::Add => a + b,
        Operator::Subtract => a - b,
        Operator::Multiply => a * b,
        Operator::Divide => a / b,
        Operator::Remainder => a % b,
    };
    if result.is_finite() { Ok(result) } else { Err(ValueError::Overflow) }
}

pub fn negate(value: &Value) -> Result<Value, ValueError> {
    match value {
        Value::Int(number) => number.checked_neg().map(Value::Int).ok_or(ValueError::Overflow),
        Value::Decimal(number) => Ok(Value::Decimal(0.0 - number)),
        other => Err(ValueError::NotANumber(other.type_name())),
    }
}

pub fn compare(left: &Value, comparison: Comparison, right: &Value) -> Result<bool, ValueError> {
    match comparison {
        Comparison::Equal => equal(left, right),
        Comparison::NotEqual => Ok(!equal(left, right)?),
        _ => Ok(comparison.holds_for(order(left, right)?)),
    }
}

/// Numbers and strings have an order; nothing else does.
pub fn order(left: &Value, right: &Value) -> Result<Ordering, ValueError> {
    let ordering = match (left, right) {
        (Value::Int(a), Value::Int(b)) => Some(a.cmp(b)),
        (Value::Text(a), Value::Text(b)) => Some(a.cmp(b)),
        (Value::Decimal(a), Value::Decimal(b)) => a.partial_cmp(b),
        (Value::Int(a), Value::Decimal(b)) => order_mixed(*a, *b),
        (Value::Decimal(a), Value::Int(b)) => order_mixed(*b, *a).map(Ordering::reverse),
        _ => None,
    };
    ordering.ok_or_else(|| mismatch("compare", left, right))
}

fn order_mixed(integer: i64, decimal: f64) -> Option<Ordering> {
    // A large integer rounds on its way to a decimal, so a tie is settled exactly.
    let rounded = (integer as f64).partial_cmp(&decimal)?;
    Some(rounded.then(i128::from(integer).cmp(&(decimal as i128))))
}

fn equal(left: &Value, right: &Value) -> Result<bool, ValueError> {
    match (left, right) {
        (Value::Nothing, Value::Nothing) => Ok(true),
        (Value::Bool(a), Value::Bool(b)) => Ok(a == b),
        (Value::List(a), Value::List(b)) => {
            let (a, b) = (a.items(), b.items());
            Ok(a.len() == b.len() && all_equal(a.iter().zip(b))?)
        }
        (Value::Record(a), Value::Record(b)) => {
            let (a, b) = (a.fields.iter(), b.fields.iter());
            let same_names = a.clone().map(|field| field.0).eq(b.clone().map(|field| field.0));
            Ok(same_names && all_equal(a.zip(b).map(|(a, b)| (&a.1, &b.1)))?)
        }
        _ => Ok(order(left, right)?.is_eq()),
    }
}

fn all_equal<'a>(pairs: impl Iterator<Item = (&'a Value, &'a Value)>) -> Result<bool, ValueError> {
    for (left, right) in pairs {
        if !equal(left, right)? {
            return Ok(false);
        }
    }
    Ok(true)
}

fn as_decimal(value: &Value) -> Option<f64> {
    match value {
        Value::Int(number) => Some(*number as f64),
        Value::Decimal(number) => Some(*number),
        _ => None,
    }
}

fn verb(operator: Operator) -> &'static str {
    match operator {
        Operator::Add => "add",
        Operator::Subtract => "subtract",
        Operator::Multiply => "multiply",
        Operator::Divide | Operator::Remainder => "divide",
    }
}

fn mismatch(action: &'static str, left: &Value, right: &Value) -> ValueError {
    ValueError::Mismatch { action, left: left.type_name(), right: right.type_name() }
}
