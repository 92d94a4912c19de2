//! The lines of `--json`.

use serde_json::{Value as Json, json};

use crate::syntax::Diagnostic;
use crate::value::Value;

pub fn statement(session: &str, command: &str, value: &Value, text: &str, is_nested: bool) -> Json {
    let mut line =
        json!({ "session": session, "command": command, "value": converted(value), "text": text });
    if is_nested {
        line["nested"] = true.into();
    }
    line
}

pub fn error(error: &Diagnostic) -> Json {
    let place = error.places.first();
    json!({ "error": {
        "message": error.message,
        "file": place.map(|place| &place.line.file.name),
        "line": place.map(|place| place.line.number),
        "column": place.map(|place| place.column()),
    }})
}

fn converted(value: &Value) -> Json {
    match value {
        Value::Nothing => Json::Null,
        Value::Bool(truth) => json!(truth),
        Value::Int(number) => json!(number),
        Value::Decimal(number) => json!(number),
        Value::Text(text) => json!(text.as_str()),
        Value::List(list) => list.items().iter().map(converted).collect(),
        Value::Record(record) => {
            record.fields.iter().map(|(name, value)| (*name, converted(value))).collect()
        }
    }
}
