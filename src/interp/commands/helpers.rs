//! The helpers that scripts compute with.

use std::cmp::Ordering;

use crate::interp::output::Usage;
use crate::interp::stop::error_at;
use crate::interp::{Machine, Run, Stop};
use crate::outcome::Outcome;
use crate::random::Random;
use crate::syntax::Diagnostic;
use crate::syntax::ast::Expr;
use crate::syntax::catalog::parse_integer;
use crate::syntax::command::Helper;
use crate::value::{self, Value, ValueError};

impl Machine {
    pub(super) fn helper(&mut self, helper: &Helper, usage: Usage) -> Run<Value> {
        let value = match helper {
            Helper::Echo { words } => {
                let mut line = String::new();
                for (position, word) in self.evaluate_all(words)?.iter().enumerate() {
                    line.push_str(if position > 0 { " " } else { "" });
                    word.append_to(&mut line)?;
                }
                Value::text(line)?
            }
            Helper::Len { value } => self.apply(length, value)?,
            Helper::Abs { number } => self.apply(absolute, number)?,
            Helper::Int { value } => self.apply(to_integer, value)?,
            Helper::Min { values } => extreme(&self.evaluate_all(values)?, Ordering::Less)?,
            Helper::Max { values } => extreme(&self.evaluate_all(values)?, Ordering::Greater)?,
            Helper::Random { low, high } => {
                let span = low.span.to(high.span);
                let (low, high) = (self.integer(low)?, self.integer(high)?);
                if low > high {
                    return Err(error_at(span, format!("there is no number from {low} to {high}")));
                }
                self.random.between(low, high).into()
            }
            Helper::Seed { seed } => {
                self.random = Random::seeded(self.integer(seed)? as u64);
                return self.output.deliver(Outcome::Nothing, usage);
            }
        };
        self.output.deliver(Outcome::Plain(value), usage)
    }

    fn apply(&mut self, function: fn(Value) -> Run<Value>, argument: &Expr) -> Run<Value> {
        function(self.evaluate(argument)?).map_err(|stop| stop.at(argument.span))
    }
}

fn length(value: Value) -> Run<Value> {
    match value {
        Value::List(list) => Ok(list.items().len().into()),
        Value::Text(text) => Ok(text.chars().count().into()),
        other => Err(Diagnostic::new(format!(
            "expected a list or a string, found {}",
            other.type_name()
        ))
        .into()),
    }
}

fn absolute(value: Value) -> Run<Value> {
    match value {
        Value::Int(number) => Ok(number.checked_abs().ok_or(ValueError::Overflow)?.into()),
        Value::Decimal(number) => Ok(Value::Decimal(number.abs())),
        other => Err(ValueError::NotANumber(other.type_name()).into()),
    }
}

fn to_integer(value: Value) -> Run<Value> {
    match value {
        Value::Int(_) => Ok(value),
        Value::Bool(truth) => Ok(i64::from(truth).into()),
        Value::Text(digits) => Ok(parse_integer(&digits)?.into()),
        Value::Decimal(number) => {
            Ok(i64::try_from(number as i128).map_err(|_| ValueError::Overflow)?.into())
        }
        other => Err(ValueError::NotANumber(other.type_name()).into()),
    }
}

/// The least or the greatest of the values, or of the items if there is one list.
fn extreme(values: &[Value], wanted: Ordering) -> Run<Value> {
    let values = match values {
        [Value::List(list)] => list.items(),
        _ => values,
    };
    let mut best =
        values.first().ok_or_else(|| Stop::from(Diagnostic::new("the list is empty")))?;
    for value in values {
        if value::order(value, best)? == wanted {
            best = value;
        }
    }
    Ok(best.clone())
}
