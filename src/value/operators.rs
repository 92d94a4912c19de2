//! Arithmetic and comparison.

use std::cmp::Ordering;

use super::{List, Str, Value};
use crate::diagnostic::Diagnostic;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

/// A bit each for less, equal and greater says on which orderings it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Less = 0b001,
    Equal = 0b010,
    LessOrEqual = 0b011,
    Greater = 0b100,
    NotEqual = 0b101,
    GreaterOrEqual = 0b110,
}

impl Comparison {
    pub fn holds_for(self, ordering: Ordering) -> bool {
        let bit = 1 << (ordering as i8 + 1);
        self as u8 & bit != 0
    }

    pub fn negated(self) -> Comparison {
        match self {
            Comparison::Equal => Comparison::NotEqual,
            Comparison::NotEqual => Comparison::Equal,
            Comparison::Less => Comparison::GreaterOrEqual,
            Comparison::GreaterOrEqual => Comparison::Less,
            Comparison::Greater => Comparison::LessOrEqual,
            Comparison::LessOrEqual => Comparison::Greater,
        }
    }

    pub fn sign(self) -> &'static str {
        match self {
            Comparison::Equal => "==",
            Comparison::NotEqual => "!=",
            Comparison::Less => "<",
            Comparison::LessOrEqual => "<=",
            Comparison::Greater => ">",
            Comparison::GreaterOrEqual => ">=",
        }
    }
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
        result.is_finite().then_some(result)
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
        (Operator::Divide | Operator::Remainder, Some(0.0)) => Diagnostic::new("division by zero"),
        _ => overflow(),
    };
    match (&mut *left, operator, right) {
        (Value::Int(a), _, Value::Int(b)) => {
            *a = operator.on_integers(*a, *b).ok_or_else(failure)?
        }
        (Value::List(list), Operator::Add, Value::List(more)) => List::append(list, more)?,
        (Value::Text(text), Operator::Add, Value::Text(more)) => Str::append(text, more)?,
        _ => match (as_decimal(left), as_decimal(right)) {
            (Some(a), Some(b)) => {
                *left = Value::Decimal(operator.on_decimals(a, b).ok_or_else(failure)?)
            }
            _ => return Err(mismatch(operator.verb(), left, right)),
        },
    }
    Ok(())
}

pub fn negate(value: &Value) -> Result<Value, Diagnostic> {
    match value {
        Value::Int(number) => number.checked_neg().map(Value::Int).ok_or_else(overflow),
        Value::Decimal(number) => Ok(Value::Decimal(0.0 - number)),
        other => Err(other.mistaken_for("a number")),
    }
}

pub fn compare(left: &Value, comparison: Comparison, right: &Value) -> Result<bool, Diagnostic> {
    match comparison {
        Comparison::Equal => equal(left, right),
        Comparison::NotEqual => Ok(!equal(left, right)?),
        _ => Ok(comparison.holds_for(order(left, right)?)),
    }
}

/// Numbers and strings have an order; nothing else does.
pub fn order(left: &Value, right: &Value) -> Result<Ordering, Diagnostic> {
    let ordering = match (left, right) {
        (Value::Int(a), Value::Int(b)) => Some(a.cmp(b)),
        (Value::Text(a), Value::Text(b)) => Some(a.as_str().cmp(b)),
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

fn equal(left: &Value, right: &Value) -> Result<bool, Diagnostic> {
    match (left, right) {
        (Value::Nothing, Value::Nothing) => Ok(true),
        (Value::Bool(a), Value::Bool(b)) => Ok(a == b),
        (Value::Text(a), Value::Text(b)) => Ok(a.as_str() == b.as_str()),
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

fn all_equal<'a>(pairs: impl Iterator<Item = (&'a Value, &'a Value)>) -> Result<bool, Diagnostic> {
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

pub(super) fn overflow() -> Diagnostic {
    Diagnostic::new("overflow: the result does not fit in 64 bits")
}

#[cold]
fn mismatch(action: &str, left: &Value, right: &Value) -> Diagnostic {
    let error =
        Diagnostic::new(format!("cannot {action} {} and {}", left.type_name(), right.type_name()));
    match (left, right) {
        (Value::Text(_), _) | (_, Value::Text(_)) => {
            error.help("\"$x\" makes a string of any value, and int($x) a number of digits")
        }
        (Value::List(_), _) if action == "add" => {
            error.help("to add one item, put it in a list: [$item]")
        }
        _ => error,
    }
}
