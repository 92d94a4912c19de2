//! Equality, order and membership.

use std::cmp::Ordering;

use super::Value;
use crate::base::diagnostic::{Cause, Diagnostic};

/// Each variant has three bits, which say whether it holds for less, equal and greater.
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

pub fn compare(left: &Value, comparison: Comparison, right: &Value) -> Result<bool, Diagnostic> {
    match comparison {
        Comparison::Equal => equal(left, right).map_err(unlike),
        Comparison::NotEqual => Ok(!equal(left, right).map_err(unlike)?),
        _ => Ok(comparison.holds_for(order(left, right)?)),
    }
}

/// Numbers, strings and lists of them have an order; nothing else does.
pub fn order(left: &Value, right: &Value) -> Result<Ordering, Diagnostic> {
    let mut first_unlike = None;
    let ordering = total_order(left, right, &mut first_unlike);
    first_unlike.map_or(Ok(ordering), |pair| Err(unlike(pair)))
}

/// `item in whole`.
pub fn contains(whole: &Value, item: &Value) -> Result<bool, Diagnostic> {
    match whole {
        Value::List(list) => Ok(list.items().iter().any(|other| is_same(item, other))),
        Value::Map(map) if map.get(item).is_some() => Ok(true),
        Value::Map(_) => item.check_key().map(|()| false),
        Value::Text(text) => Ok(text.contains(item.as_text()?)),
        other => Err(other.mistaken_for("a list, a map or a string after `in`")),
    }
}

/// Two values that cannot be compared.
pub(super) type Unlike<'v> = (&'v Value, &'v Value);

pub(super) fn unlike((left, right): Unlike) -> Diagnostic {
    mismatch("compare", left, right)
}

/// Like `==`, but values of unlike types just differ.
pub(super) fn is_same(left: &Value, right: &Value) -> bool {
    equal(left, right).unwrap_or(false)
}

/// Orders any two values, as sorting must, and notes the first pair that has no order of its own.
pub(super) fn total_order<'v>(
    left: &'v Value,
    right: &'v Value,
    first_unlike: &mut Option<Unlike<'v>>,
) -> Ordering {
    let ordering = match (left, right) {
        (Value::Int(a), Value::Int(b)) => Some(a.cmp(b)),
        (Value::Text(a), Value::Text(b)) => Some(a.order(b)),
        (Value::Decimal(a), Value::Decimal(b)) => a.partial_cmp(b),
        (Value::Int(a), Value::Decimal(b)) => order_mixed(*a, *b),
        (Value::Decimal(a), Value::Int(b)) => order_mixed(*b, *a).map(Ordering::reverse),
        (Value::List(a), Value::List(b)) => {
            let pairs = a.items().iter().zip(b.items());
            let first_difference =
                pairs.map(|(a, b)| total_order(a, b, first_unlike)).find(|found| found.is_ne());
            Some(first_difference.unwrap_or(a.items().len().cmp(&b.items().len())))
        }
        _ => None,
    };
    ordering.unwrap_or_else(|| {
        first_unlike.get_or_insert((left, right));
        let rank = |value: &Value| {
            if let Value::Decimal(_) = value { "an integer" } else { value.type_name() }
        };
        rank(left).cmp(rank(right))
    })
}

fn order_mixed(integer: i64, decimal: f64) -> Option<Ordering> {
    // A large integer rounds on its way to a decimal, so a tie is settled exactly.
    let rounded = (integer as f64).partial_cmp(&decimal)?;
    Some(rounded.then(i128::from(integer).cmp(&(decimal as i128))))
}

fn equal<'v>(left: &'v Value, right: &'v Value) -> Result<bool, Unlike<'v>> {
    match (left, right) {
        (Value::Int(a), Value::Int(b)) => Ok(a == b),
        (Value::Text(a), Value::Text(b)) => Ok(a.as_str() == b.as_str()),
        (Value::Bool(a), Value::Bool(b)) => Ok(a == b),
        (Value::Int(_) | Value::Decimal(_), Value::Int(_) | Value::Decimal(_)) => {
            Ok(total_order(left, right, &mut None).is_eq())
        }
        (Value::Nothing, other) | (other, Value::Nothing) => Ok(matches!(other, Value::Nothing)),
        (Value::Position(a), Value::Position(b)) => Ok(a == b),
        (Value::List(a), Value::List(b)) => {
            let (a, b) = (a.items(), b.items());
            Ok(a.len() == b.len() && all_equal(a.iter().zip(b))?)
        }
        (Value::Map(a), Value::Map(b)) => {
            let has_same_keys =
                a.count() == b.count() && a.entries().all(|(key, _)| b.get(key).is_some());
            let pairs = a.entries().filter_map(|(key, value)| Some((value, b.get(key)?)));
            Ok(has_same_keys && all_equal(pairs)?)
        }
        _ => Err((left, right)),
    }
}

fn all_equal<'v>(pairs: impl Iterator<Item = (&'v Value, &'v Value)>) -> Result<bool, Unlike<'v>> {
    for (left, right) in pairs {
        if !equal(left, right)? {
            return Ok(false);
        }
    }
    Ok(true)
}

#[cold]
pub(super) fn mismatch(action: &str, left: &Value, right: &Value) -> Diagnostic {
    let error = Cause::Type.error(format!(
        "cannot {action} {} and {}",
        left.type_name(),
        right.type_name()
    ));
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
