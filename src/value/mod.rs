//! What a script computes with.

pub mod access;
mod arguments;
mod display;
pub mod helpers;
mod list;
mod operators;
mod string;

use std::rc::Rc;

pub use arguments::{Arg, Arguments, Written, parse_integer};
pub use display::quoted;
pub use list::List;
pub use operators::{Comparison, Operator, arithmetic, compare, negate, order};
pub use string::Str;

use crate::diagnostic::Diagnostic;
use crate::{limits, memory};

/// Strings and lists are shared until one holder changes them, so assignment copies cheaply.
#[derive(Clone, Debug, Default)]
// With a tag as wide as the contents, a value moves as two whole words.
#[repr(u64)]
pub enum Value {
    /// What a variable holds before its `let`. No script ever sees it.
    #[default]
    Unset,
    /// What a command without a value gives.
    Nothing,
    Bool(bool),
    Int(i64),
    Decimal(f64),
    Text(Rc<Str>),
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

impl Value {
    pub fn record(fields: impl Into<Vec<(&'static str, Value)>>) -> Value {
        Value::Record(Rc::new(Record { fields: fields.into() }))
    }

    pub fn list(items: impl IntoIterator<Item = Value>) -> Result<Value, Diagnostic> {
        Ok(Value::List(Rc::new(List::of(items)?)))
    }

    /// A string, if it is within the limits.
    pub fn text(text: String) -> Result<Value, Diagnostic> {
        check_weight(text.len())?;
        memory::claim(BOX_BYTES + text.len())?;
        Ok(Value::Text(Rc::new(Str::new(text))))
    }

    pub fn is_set(&self) -> bool {
        !matches!(self, Value::Unset)
    }

    /// Whether this points to no memory, and so needs no dropping.
    pub fn is_scalar(&self) -> bool {
        use Value::{Bool, Decimal, Int, Nothing, Unset};
        matches!(self, Unset | Nothing | Bool(_) | Int(_) | Decimal(_))
    }

    /// Whether these are two holders of one string or list.
    pub fn is_shared_with(&self, other: &Value) -> bool {
        match (self, other) {
            (Value::Text(one), Value::Text(other)) => Rc::ptr_eq(one, other),
            (Value::List(one), Value::List(other)) => Rc::ptr_eq(one, other),
            _ => false,
        }
    }

    pub fn type_name(&self) -> &'static str {
        match self {
            Value::Unset | Value::Nothing => "nothing",
            Value::Bool(_) => "a boolean",
            Value::Int(_) => "an integer",
            Value::Decimal(_) => "a decimal",
            Value::Text(_) => "a string",
            Value::List(_) => "a list",
            Value::Record(_) => "a record",
        }
    }

    /// Where a whole number is needed, a string of digits serves too.
    pub fn to_integer(&self) -> Result<i64, Diagnostic> {
        match self {
            Value::Int(number) => Ok(*number),
            Value::Text(digits) => parse_integer(digits),
            other => Err(other.mistaken_for("a whole number")),
        }
    }

    /// The error for this value where `expected` is needed.
    #[cold]
    pub fn mistaken_for(&self, expected: &str) -> Diagnostic {
        Diagnostic::new(format!("expected {expected}, found {}", self.type_name()))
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

/// About what a small string, list or record takes on the heap.
const BOX_BYTES: usize = 128;

fn check_weight(weight: usize) -> Result<(), Diagnostic> {
    if weight > limits::ITEMS { Err(too_large()) } else { Ok(()) }
}

#[cold]
fn too_large() -> Diagnostic {
    let limit = limits::spelled(limits::ITEMS);
    Diagnostic::new(format!("a string or a list is limited to {limit} items"))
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
        Value::Text(Str::shared(text))
    }
}
