//! Helpers for strings.

use unicode_width::UnicodeWidthStr;

use super::{FIRST, Helped, SECOND, THIRD};
use crate::base::{limits, memory};
use crate::language::value::weight::check_weight;
use crate::language::value::{Arguments, Value};

pub fn echo(args: Arguments) -> Helped {
    joined(args.values, " ")
}

pub fn str(args: Arguments) -> Helped {
    joined(args.values, "")
}

pub fn join(args: Arguments) -> Helped {
    joined(args.read(FIRST, Value::as_list)?, args.read(SECOND, Value::as_text)?)
}

pub fn split(args: Arguments) -> Helped {
    let text = args.read(FIRST, Value::as_text)?;
    match args.read(SECOND, Value::as_text)? {
        "" => Value::list(text.split_inclusive(|_| true).map(Value::from)),
        separator => Value::list(text.split(separator).map(Value::from)),
    }
}

pub fn pad(args: Arguments) -> Helped {
    let most = limits::ITEMS as i64;
    let width = args.integer_in(SECOND, -most..=most, "the width")?;
    let mut text = String::new();
    args.value(FIRST).append_to(&mut text)?;
    let spaces = " ".repeat((width.unsigned_abs() as usize).saturating_sub(text.width()));
    let is_number = matches!(args.value(FIRST), Value::Int(_) | Value::Decimal(_));
    Value::text(if is_number == (width > 0) { spaces + &text } else { text + &spaces })
}

pub fn trim(args: Arguments) -> Helped {
    Value::text(args.read(FIRST, Value::as_text)?.trim().to_owned())
}

pub fn upper(args: Arguments) -> Helped {
    Value::text(args.read(FIRST, Value::as_text)?.to_uppercase())
}

pub fn lower(args: Arguments) -> Helped {
    Value::text(args.read(FIRST, Value::as_text)?.to_lowercase())
}

pub fn replace(args: Arguments) -> Helped {
    let text = args.read(FIRST, Value::as_text)?;
    let old = args.read(SECOND, Value::as_text)?;
    let new = args.read(THIRD, Value::as_text)?;
    if old.is_empty() {
        return Err(args.error(SECOND, "the text to replace is empty"));
    }
    // The result can be far longer than the arguments, so its length is checked before it is made.
    let count = text.matches(old).count();
    let length = (text.len() - count * old.len()).saturating_add(count.saturating_mul(new.len()));
    check_weight(length)?;
    memory::claim(2 * length)?;
    Value::text(text.replace(old, new))
}

/// The name of a value's type, which is the one in messages without its "a" or "an".
pub fn type_of(args: Arguments) -> Helped {
    let described = args.value(FIRST).type_name();
    let name = described.split_once(' ').map_or(described, |(_article, name)| name);
    Ok(name.into())
}

fn joined(values: &[Value], separator: &str) -> Helped {
    let (mut text, separator) = (String::new(), Value::from(separator));
    for (position, value) in values.iter().enumerate() {
        if position > 0 {
            separator.append_to(&mut text)?;
        }
        value.append_to(&mut text)?;
    }
    Value::text(text)
}
