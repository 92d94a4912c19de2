//! Helpers for strings.

use unicode_width::UnicodeWidthStr;

use super::{FIRST, Helped, SECOND};
use crate::base::limits;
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
