//! A value as `echo` prints it.

use std::fmt::{self, Write};

use super::Value;
use super::weight::{check_weight, too_large};
use crate::base::diagnostic::{Diagnostic, excerpt};
use crate::base::memory;

pub fn append(value: &Value, text: &mut String) -> Result<(), Diagnostic> {
    let mut limited = Limited { text, refusal: None };
    let written = match value {
        Value::Int(number) => limited.write_str(itoa::Buffer::new().format(*number)),
        Value::Text(more) => limited.write_str(more),
        other => write!(limited, "{other}"),
    };
    written.map_err(|_| limited.refusal.unwrap_or_else(too_large))
}

pub fn start_of(value: &Value) -> String {
    let mut text = String::new();
    // Writing fails once the text is longer than a message needs, which is no error here.
    let _ = write!(Start(&mut text), "{}", Literal(value));
    excerpt(&text)
}

/// A string as a literal that the grammar reads back unchanged.
pub fn quoted(text: &str) -> String {
    let mut literal = String::from('"');
    for letter in text.chars() {
        match letter {
            '\n' => literal.push_str("\\n"),
            '\t' => literal.push_str("\\t"),
            '"' | '\\' | '$' => literal.extend(['\\', letter]),
            _ => literal.push(letter),
        }
    }
    literal.push('"');
    literal
}

/// A string that refuses to grow past the limits.
struct Limited<'a> {
    text: &'a mut String,
    refusal: Option<Diagnostic>,
}

impl Write for Limited<'_> {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        let length = self.text.len() + more.len();
        let mut checked = check_weight(length);
        if checked.is_ok() && length > self.text.capacity() {
            // A full string doubles its capacity.
            checked = memory::claim(2 * length);
        }
        if let Err(refusal) = checked {
            self.refusal = Some(refusal);
            return Err(fmt::Error);
        }
        self.text.push_str(more);
        Ok(())
    }
}

/// A writer that fails once it has more text than an excerpt needs.
struct Start<'a>(&'a mut String);

impl Write for Start<'_> {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        const ENOUGH: usize = 400;
        self.0.push_str(&more[..more.floor_char_boundary(ENOUGH)]);
        if self.0.len() > ENOUGH { Err(fmt::Error) } else { Ok(()) }
    }
}

/// A value as it is written inside a list, where a string needs its quotes.
struct Literal<'a>(&'a Value);

impl fmt::Display for Literal<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Value::Text(text) => out.write_str(&quoted(text)),
            other => other.fmt(out),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let comma = |place: usize| if place > 0 { ", " } else { "" };
        match self {
            Value::Unset | Value::Nothing => out.write_str("nothing"),
            Value::Bool(truth) => write!(out, "{truth}"),
            Value::Int(number) => write!(out, "{number}"),
            Value::Decimal(number) if number.fract() == 0.0 => write!(out, "{number:.1}"),
            Value::Decimal(number) => write!(out, "{number}"),
            Value::Text(text) => out.write_str(text),
            Value::List(list) => {
                out.write_str("[")?;
                for (place, item) in list.items().iter().enumerate() {
                    write!(out, "{}{}", comma(place), Literal(item))?;
                }
                out.write_str("]")
            }
            Value::Map(map) => {
                out.write_str("{")?;
                for (place, (key, value)) in map.entries().enumerate() {
                    out.write_str(comma(place))?;
                    match key {
                        Value::Text(name) if is_name(name) => out.write_str(name)?,
                        Value::Text(_) | Value::Int(_) => Literal(key).fmt(out)?,
                        _ => write!(out, "({key})")?,
                    }
                    write!(out, ": {}", Literal(value))?;
                }
                out.write_str("}")
            }
            Value::Function(closure) => out.write_str(&closure.text),
            Value::Position(position) => position.fmt(out),
        }
    }
}

/// Whether a key can be written without quotes.
fn is_name(key: &str) -> bool {
    key.starts_with(|first: char| first.is_alphabetic() || first == '_')
        && key.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
}
