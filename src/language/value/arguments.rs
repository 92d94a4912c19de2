//! The values that a command is called with, read as the kinds that it needs.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::Value;
use crate::base::diagnostic::{Cause, Diagnostic, Span};

/// Names one of a call's arguments, or the value of one of its options.
#[derive(Clone, Copy, Debug)]
pub struct Arg(pub usize);

pub const FIRST: Arg = Arg(0);
pub const SECOND: Arg = Arg(1);
pub const THIRD: Arg = Arg(2);

/// What a helper returns.
pub type Helped = Result<Value, Diagnostic>;

/// How an argument stands in the script.
#[derive(Clone, Debug)]
pub struct Written {
    pub span: Span,
    /// For a literal such as `007`, where a name is expected.
    pub spelling: Option<Rc<str>>,
}

/// An error about an argument points at it.
#[derive(Clone, Copy)]
pub struct Arguments<'a> {
    pub values: &'a [Value],
    pub written: &'a [Written],
}

impl<'a> Arguments<'a> {
    pub fn value(&self, arg: Arg) -> &'a Value {
        &self.values[arg.0]
    }

    pub fn span(&self, arg: Arg) -> Span {
        self.written[arg.0].span
    }

    /// Reads an argument with `read`.
    pub fn read<T>(
        &self,
        arg: Arg,
        read: impl FnOnce(&'a Value) -> Result<T, Diagnostic>,
    ) -> Result<T, Diagnostic> {
        read(self.value(arg)).map_err(|error| error.at(self.span(arg)))
    }

    /// An argument that may have been left out.
    pub fn optional(&self, arg: Arg) -> Option<Arg> {
        (arg.0 < self.values.len()).then_some(arg)
    }

    /// An error about an argument.
    pub fn error(&self, arg: Arg, message: impl Into<String>) -> Diagnostic {
        Cause::BadValue.error(message).at(self.span(arg))
    }

    pub fn integer(&self, arg: Arg) -> Result<i64, Diagnostic> {
        self.read(arg, Value::to_integer)
    }

    /// An integer in `range`. `what` names it in the error.
    pub fn integer_in(
        &self,
        arg: Arg,
        range: RangeInclusive<i64>,
        what: &str,
    ) -> Result<i64, Diagnostic> {
        let number = self.integer(arg)?;
        if range.contains(&number) {
            return Ok(number);
        }
        let expected = match range.into_inner() {
            (least, i64::MAX) => format!("at least {least}"),
            (least, most) => format!("from {least} to {most}"),
        };
        Err(self.error(arg, format!("{what} must be {expected}, found {number}")))
    }

    /// Like `integer_in`, for what may have been left out.
    pub fn optional_integer(
        &self,
        arg: Option<Arg>,
        range: RangeInclusive<i64>,
        what: &str,
    ) -> Result<Option<i64>, Diagnostic> {
        arg.map(|arg| self.integer_in(arg, range, what)).transpose()
    }

    /// A name or a path. A number serves too, spelled as it was written.
    pub fn word(&self, arg: Arg) -> Result<String, Diagnostic> {
        if let Some(spelling) = &self.written[arg.0].spelling {
            return Ok(spelling.to_string());
        }
        self.read(arg, |value| match value {
            Value::Text(_) | Value::Int(_) | Value::Decimal(_) => Ok(value.to_string()),
            other => Err(other.mistaken_for("a word or a string")),
        })
    }
}
