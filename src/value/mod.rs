//! What a script computes with.

mod list;
mod operators;

use std::fmt::{self, Write};
use std::rc::Rc;

pub use list::List;
pub use operators::{arithmetic, compare, integer_arithmetic, negate, order};

use crate::limits;
use crate::syntax::{excerpt, quoted};

/// Strings and lists are shared until one holder changes them, so assignment copies cheaply.
#[derive(Clone, Debug, Default)]
// With a tag as wide as the contents, a value moves as two whole words.
#[repr(u64)]
pub enum Value {
    /// What a command without a value gives.
    #[default]
    Nothing,
    Bool(bool),
    Int(i64),
    Decimal(f64),
    Text(Rc<String>),
    List(Rc<List>),
    Record(Rc<Record>),
}

/// Named fields, as commands give them.
#[derive(Debug)]
pub struct Record {
    pub fields: Vec<(&'static str, Value)>,
}

impl Record {
    pub fn get(&self, name: &str) -> Option<&Value> {
        let (_, value) = self.fields.iter().find(|(field, _)| *field == name)?;
        Some(value)
    }
}

/// Why an operation on values has no result.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ValueError {
    #[error("overflow: the result does not fit in 64 bits")]
    Overflow,
    #[error("division by zero")]
    DivisionByZero,
    #[error("cannot {action} {left} and {right}")]
    Mismatch { action: &'static str, left: &'static str, right: &'static str },
    #[error("expected a number, found {0}")]
    NotANumber(&'static str),
    #[error("a string or a list is limited to {} items", limits::spelled(limits::ITEMS))]
    TooLarge,
    #[error("lists are limited to {} levels of nesting", limits::NESTING)]
    TooDeep,
}

impl Value {
    pub fn record(fields: impl Into<Vec<(&'static str, Value)>>) -> Value {
        Value::Record(Rc::new(Record { fields: fields.into() }))
    }

    pub fn list(items: impl IntoIterator<Item = Value>) -> Result<Value, ValueError> {
        let mut list = List::default();
        for item in items {
            list.push(item)?;
        }
        Ok(Value::List(Rc::new(list)))
    }

    /// A string, if it is within the limit.
    pub fn text(text: String) -> Result<Value, ValueError> {
        if text.len() > limits::ITEMS {
            return Err(ValueError::TooLarge);
        }
        Ok(Value::Text(Rc::new(text)))
    }

    pub fn type_name(&self) -> &'static str {
        match self {
            Value::Nothing => "nothing",
            Value::Bool(_) => "a boolean",
            Value::Int(_) => "an integer",
            Value::Decimal(_) => "a decimal",
            Value::Text(_) => "a string",
            Value::List(_) => "a list",
            Value::Record(_) => "a record",
        }
    }

    /// Appends the value as `echo` prints it, and gives up as soon as `text` is too long.
    pub fn append_to(&self, text: &mut String) -> Result<(), ValueError> {
        write!(Limited(text), "{self}").map_err(|_| ValueError::TooLarge)
    }

    /// The start of the value as it is written in a script, for a message.
    pub fn excerpt(&self) -> String {
        let mut text = String::new();
        // What fitted is more than a message needs.
        let _ = write!(Limited(&mut text), "{}", Literal(self));
        excerpt(&text)
    }

    /// The items inside this value, at any depth.
    pub fn weight(&self) -> usize {
        match self {
            Value::Text(text) => text.len(),
            Value::List(list) => list.weight(),
            Value::Record(record) => {
                record.fields.iter().map(|(_, value)| 1 + value.weight()).sum()
            }
            _ => 0,
        }
    }

    fn depth(&self) -> usize {
        match self {
            Value::List(list) => list.depth(),
            _ => 0,
        }
    }
}

/// A string that refuses to grow past the limit.
struct Limited<'a>(&'a mut String);

impl Write for Limited<'_> {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        self.0.push_str(more);
        if self.0.len() > limits::ITEMS { Err(fmt::Error) } else { Ok(()) }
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
            Value::Nothing => out.write_str("nothing"),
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
            Value::Record(record) => {
                out.write_str("{")?;
                for (place, (name, value)) in record.fields.iter().enumerate() {
                    write!(out, "{}{name}: {}", comma(place), Literal(value))?;
                }
                out.write_str("}")
            }
        }
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Value {
        Value::Bool(truth)
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Value {
        Value::Int(number)
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Value {
        Value::Int(count as i64)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        Value::Text(Rc::new(text.to_owned()))
    }
}
