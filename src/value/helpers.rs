//! The helpers that scripts compute with. Each has an entry in `syntax/catalog/helpers.rs`,
//! which has already checked the number of arguments.

use std::cmp::Ordering;

use super::operators::overflow;
use super::{Arg, Arguments, Value, order};
use crate::diagnostic::Diagnostic;
use crate::random::Random;

pub type Helped = Result<Value, Diagnostic>;

const FIRST: Arg = Arg(0);
const SECOND: Arg = Arg(1);

pub fn echo(args: Arguments) -> Helped {
    let mut line = String::new();
    for (position, word) in args.values.iter().enumerate() {
        line.push_str(if position > 0 { " " } else { "" });
        word.append_to(&mut line)?;
    }
    Value::text(line)
}

pub fn len(args: Arguments) -> Helped {
    args.read(FIRST, |value| match value {
        Value::List(list) => Ok(list.items().len().into()),
        Value::Text(text) => Ok(text.characters().into()),
        other => Err(other.mistaken_for("a list or a string")),
    })
}

pub fn abs(args: Arguments) -> Helped {
    args.read(FIRST, |value| match value {
        Value::Int(number) => Ok(number.checked_abs().ok_or_else(overflow)?.into()),
        Value::Decimal(number) => Ok(Value::Decimal(number.abs())),
        other => Err(other.mistaken_for("a number")),
    })
}

pub fn int(args: Arguments) -> Helped {
    args.read(FIRST, |value| match value {
        Value::Int(_) | Value::Text(_) => Ok(value.to_integer()?.into()),
        Value::Bool(truth) => Ok(i64::from(*truth).into()),
        Value::Decimal(number) => {
            Ok(i64::try_from(*number as i128).map_err(|_| overflow())?.into())
        }
        other => Err(other.mistaken_for("a number")),
    })
}

pub fn min(args: Arguments) -> Helped {
    extreme(args.values, Ordering::Less)
}

pub fn max(args: Arguments) -> Helped {
    extreme(args.values, Ordering::Greater)
}

pub fn random(args: Arguments, random: &mut Random) -> Helped {
    let (low, high) = (args.integer(FIRST)?, args.integer(SECOND)?);
    if low > high {
        let error = Diagnostic::new(format!("there is no number from {low} to {high}"));
        return Err(error.at(args.span(FIRST).to(args.span(SECOND))));
    }
    Ok(random.between(low, high).into())
}

pub fn seed(args: Arguments, random: &mut Random) -> Helped {
    *random = Random::seeded(args.integer(FIRST)? as u64);
    Ok(Value::Nothing)
}

/// The least or the greatest of the values, or of the items if there is one list.
fn extreme(values: &[Value], wanted: Ordering) -> Helped {
    let values = match values {
        [Value::List(list)] => list.items(),
        _ => values,
    };
    let mut best = values.first().ok_or_else(|| Diagnostic::new("the list is empty"))?;
    for value in values {
        if order(value, best)? == wanted {
            best = value;
        }
    }
    Ok(best.clone())
}
