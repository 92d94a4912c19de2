//! Taking a field of a record, or an item of a list or a string.

use super::Value;
use crate::diagnostic::{Diagnostic, counted};

pub fn field(value: &Value, name: &Value) -> Result<Value, Diagnostic> {
    let name = if let Value::Text(name) = name { name.as_str() } else { "" };
    let Value::Record(record) = value else {
        let error = Diagnostic::new(format!("{} has no field `{name}`", value.type_name()));
        return Err(match value {
            Value::List(_) => error.help("take an item first, as in [0]; len() counts them"),
            _ => error.help(format!(
                "for text that goes on after a variable, use quotes: \"$name.{name}\""
            )),
        });
    };
    record.get(name).cloned().ok_or_else(|| {
        let fields: Vec<&str> = record.fields.iter().map(|(field, _)| *field).collect();
        Diagnostic::new(format!("this record has no field `{name}`"))
            .help(format!("its fields are {}", fields.join(", ")))
    })
}

/// An item of a list, or a character of a string.
pub fn item(value: &Value, index: i64) -> Result<Value, Diagnostic> {
    let position = usize::try_from(index).unwrap_or(usize::MAX);
    let found = match value {
        Value::List(list) => {
            list.items().get(position).cloned().ok_or_else(|| counted(list.items().len(), "item"))
        }
        Value::Text(text) => {
            let letter = text.character(position).map(Value::from);
            letter.ok_or_else(|| counted(text.characters(), "character"))
        }
        other => {
            return Err(Diagnostic::new(format!("{} has no items to index", other.type_name())));
        }
    };
    found.map_err(|length| {
        Diagnostic::new(format!("index {index} is outside {} of {length}", value.type_name()))
            .help("indices count from 0")
    })
}

/// Checks that `indices` lead to an item that can be set. An error comes with the level of its index.
pub fn path(root: &Value, indices: &[Value]) -> Result<Vec<usize>, (usize, Diagnostic)> {
    let mut reached = root.clone();
    let mut descend = |index: &Value| {
        let index = index.to_integer()?;
        if !matches!(reached, Value::List(_)) {
            let found = reached.type_name();
            return Err(Diagnostic::new(format!(
                "only a list's items can be set, and this is {found}"
            )));
        }
        reached = item(&reached, index)?;
        Ok(index as usize)
    };
    let levels = indices.iter().enumerate();
    levels.map(|(level, index)| descend(index).map_err(|error| (level, error))).collect()
}
