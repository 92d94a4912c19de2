//! JSON files.

use std::rc::Rc;

use serde::ser::{Serialize, Serializer};
use serde_json::Value as Json;

use crate::diagnostic::{Cause, Diagnostic, Line, SourceFile, Span};
use crate::memory;
use crate::value::Value;

/// What a byte of JSON may take as a tree, as in `[0,0,0`.
const BYTES_PER_BYTE: usize = 80;
/// `serde_json` reads no deeper.
const NESTING: usize = 127;

pub fn read(file: &Rc<SourceFile>, text: &str) -> Result<Value, Diagnostic> {
    memory::claim(BYTES_PER_BYTE * text.len())?;
    let json = serde_json::from_str(text).map_err(|error| {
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
    })?;
    value_of(json)
}

pub fn write(value: &Value) -> Result<String, Diagnostic> {
    let bytes = check(value, 0)?;
    memory::claim(2 * bytes)?;
    let text = serde_json::to_string_pretty(value)
        .map_err(|error| Cause::Type.error(error.to_string()))?;
    Ok(text + "\n")
}

fn value_of(json: Json) -> Result<Value, Diagnostic> {
    match json {
        Json::Null => Ok(Value::Nothing),
        Json::Bool(truth) => Ok(truth.into()),
        // A whole number past 63 bits is an ID, and a decimal would lose its digits.
        Json::Number(number) if number.is_u64() && !number.is_i64() => {
            Value::text(number.to_string())
        }
        Json::Number(number) => {
            Ok(number.as_i64().map_or(Value::Decimal(number.as_f64().unwrap_or(0.0)), Value::Int))
        }
        Json::String(text) => Value::text(text),
        Json::Array(items) => {
            Value::list(items.into_iter().map(value_of).collect::<Result<Vec<_>, _>>()?)
        }
        Json::Object(entries) => {
            let entries =
                entries.into_iter().map(|(key, value)| Ok((Value::text(key)?, value_of(value)?)));
            Value::map(entries.collect::<Result<Vec<_>, Diagnostic>>()?)
        }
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
