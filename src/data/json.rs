//! JSON files.

use std::cell::Cell;
use std::fmt;
use std::rc::Rc;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde::ser::{Serialize, Serializer};

use crate::base::diagnostic::{Cause, Diagnostic, Line, SourceFile, Span};
use crate::base::memory;
use crate::language::value::{List, Value};

/// `serde_json` reads no deeper.
const NESTING: usize = 127;

pub fn read(file: &Rc<SourceFile>, text: &str) -> Result<Value, Diagnostic> {
    // The parser's own buffer may grow to twice the longest string.
    memory::claim(3 * text.len())?;
    let refusal = Cell::new(None);
    let mut parser = serde_json::Deserializer::from_str(text);
    let value = Builder { refusal: &refusal }.deserialize(&mut parser);
    value.and_then(|value| parser.end().map(|()| value)).map_err(|error| {
        if let Some(refusal) = refusal.take() {
            return refusal;
        }
        let reason = error.to_string();
        let reason = reason.split(" at line ").next().unwrap_or_default();
        let text =
            text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or_default().trim_end();
        let start = text.floor_char_boundary(error.column().saturating_sub(1));
        let error_here = Cause::BadData.error(format!("this is not JSON: {reason}"));
        error_here.at(Span::new(start, text.ceil_char_boundary(start + 1))).locate(Line {
            file,
            number: error.line(),
            text,
        })
    })
}

pub fn write(value: &Value) -> Result<String, Diagnostic> {
    let bytes = check(value, 0)?;
    memory::claim(2 * bytes)?;
    let text = serde_json::to_string_pretty(value)
        .map_err(|error| Cause::Type.error(error.to_string()))?;
    Ok(text + "\n")
}

/// Makes values as the parser goes, so that each claims its memory. A tree of `serde_json`'s own
/// could take a hundred times the size of the file, and running out there would be an abort.
#[derive(Clone, Copy)]
struct Builder<'a> {
    /// The parser passes on only its own errors, so ours waits here.
    refusal: &'a Cell<Option<Diagnostic>>,
}

impl Builder<'_> {
    fn check<T, E: Error>(self, result: Result<T, Diagnostic>) -> Result<T, E> {
        result.map_err(|refusal| {
            self.refusal.set(Some(refusal));
            E::custom("refused")
        })
    }
}

impl<'de> DeserializeSeed<'de> for Builder<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Value, D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Builder<'_> {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Nothing)
    }

    fn visit_bool<E>(self, truth: bool) -> Result<Value, E> {
        Ok(truth.into())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Int(number))
    }

    /// A whole number past 63 bits is an ID, and a decimal would lose its digits.
    fn visit_u64<E: Error>(self, number: u64) -> Result<Value, E> {
        i64::try_from(number).map(Value::Int).or_else(|_| self.visit_str(&number.to_string()))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(Value::Decimal(number))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Value, E> {
        self.check(memory::claim(text.len()).and_then(|()| Value::text(text.to_owned())))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let mut list = Rc::default();
        while let Some(item) = items.next_element_seed(self)? {
            self.check(List::push(&mut list, item))?;
        }
        Ok(Value::List(list))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut source: A) -> Result<Value, A::Error> {
        let mut entries = Vec::new();
        while let Some(entry) = source.next_entry_seed(self, self)? {
            self.check(memory::claim_growth(&entries, 1))?;
            entries.push(entry);
        }
        self.check(Value::map(entries))
    }
}

/// Refuses what JSON would lose. Gives about how long the text will be.
fn check(value: &Value, depth: usize) -> Result<usize, Diagnostic> {
    let line = 2 * depth + 30;
    let refusal = |what: &str| Err(Cause::Type.error(format!("JSON cannot hold {what}")));
    match value {
        Value::Function(_) | Value::Position(_) => refusal(value.type_name()),
        Value::List(_) | Value::Map(_) if depth == NESTING => {
            refusal(&format!("more than {NESTING} levels of nesting"))
        }
        Value::List(list) => {
            list.items().iter().try_fold(line, |sum, item| Ok(sum + check(item, depth + 1)?))
        }
        Value::Map(map) => map.entries().try_fold(line, |sum, (key, item)| {
            let name = key.to_string();
            if !matches!(key, Value::Text(_)) && map.get(&name.as_str().into()).is_some() {
                return refusal(&format!("both {name} and \"{name}\" as keys"));
            }
            Ok(sum + name.len() + check(item, depth + 1)?)
        }),
        other => Ok(line + 6 * other.weight()),
    }
}

/// A key becomes a string, and so does what JSON has no form for.
impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Value::Unset | Value::Nothing => serializer.serialize_unit(),
            Value::Bool(truth) => serializer.serialize_bool(*truth),
            Value::Int(number) => serializer.serialize_i64(*number),
            Value::Decimal(number) => serializer.serialize_f64(*number),
            Value::Text(text) => serializer.serialize_str(text),
            Value::List(list) => serializer.collect_seq(list.items()),
            Value::Map(map) => {
                serializer.collect_map(map.entries().map(|(key, value)| (key.to_string(), value)))
            }
            Value::Function(_) | Value::Position(_) => serializer.collect_str(self),
        }
    }
}
