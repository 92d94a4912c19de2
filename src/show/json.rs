//! The lines of `--json`. A value is written directly, since a copy of it as JSON could be huge.

use std::io;

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::json;

use super::Text;
use crate::base::diagnostic::Diagnostic;
use crate::language::value::Value;

pub struct Statement<'a> {
    pub session: &'a str,
    pub command: &'a str,
    pub value: &'a Value,
    pub text: &'a str,
    pub details: &'a Value,
    pub is_nested: bool,
}

pub fn line(contents: &impl Serialize, text: &mut Text) {
    // Writing to a `Text` cannot fail.
    let _ = serde_json::to_writer(Appender(text), contents);
    text.push("\n");
}

pub fn error(error: &Diagnostic) -> impl Serialize {
    let place = error.places.first();
    json!({ "error": {
        "message": error.message,
        "file": place.map(|place| &place.line.file.name),
        "line": place.map(|place| place.line.number),
        "column": place.map(|place| place.column()),
        "code": error.cause.code(),
        "help": error.help,
    }})
}

impl Serialize for Statement<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut line = serializer.serialize_map(None)?;
        line.serialize_entry("session", self.session)?;
        line.serialize_entry("command", self.command)?;
        line.serialize_entry("value", self.value)?;
        line.serialize_entry("text", self.text)?;
        if self.is_nested {
            line.serialize_entry("nested", &true)?;
        }
        line.serialize_entry("details", self.details)?;
        line.end()
    }
}

struct Appender<'a>(&'a mut Text);

impl io::Write for Appender<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.push(&String::from_utf8_lossy(bytes));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
