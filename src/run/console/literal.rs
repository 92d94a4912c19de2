//! Writes a value as an expression that makes the same value again.

use crate::language::value::{Closure, Value, quoted};
use crate::run::interp::{Code, Globals};

/// Each level may need a bracket and a parenthesis, and the grammar allows 200 of those.
const DEEPEST: usize = 60;

/// Why a value cannot be written, in words that can follow its name.
pub type Obstacle = &'static str;

pub const TOO_LARGE: Obstacle = "is too large";

/// Gives up as soon as the expression is longer than `room` bytes.
pub fn expression_for(value: &Value, globals: &Globals, room: usize) -> Result<String, Obstacle> {
    if value.weight() > room {
        return Err(TOO_LARGE);
    }
    let mut writer = Writer { text: String::new(), globals, room };
    writer.value(value, 0)?;
    Ok(writer.text)
}

struct Writer<'g> {
    text: String,
    globals: &'g Globals,
    room: usize,
}

impl Writer<'_> {
    fn value(&mut self, value: &Value, depth: usize) -> Result<(), Obstacle> {
        if depth > DEEPEST {
            return Err("is nested too deeply");
        }
        match value {
            Value::Position(_) => Err("holds a position"),
            // Without its sign, this number would not fit in 64 bits.
            Value::Int(i64::MIN) => self.push(&format!("({} - 1)", i64::MIN + 1)),
            Value::Decimal(number) => self.push(&format!("{number:?}")),
            Value::Text(text) => self.push(&quoted(text)),
            Value::List(list) => {
                self.push("[")?;
                self.items(list.items(), depth)?;
                self.push("]")
            }
            Value::Map(map) => {
                self.push("{")?;
                for (key, item) in map.entries() {
                    self.push("(")?;
                    self.value(key, depth + 1)?;
                    self.push("): ")?;
                    self.value(item, depth + 1)?;
                    self.push(",")?;
                }
                self.push("}")
            }
            Value::Function(closure) => self.function(closure, depth),
            simple => self.push(&simple.to_string()),
        }
    }

    fn items(&mut self, items: &[Value], depth: usize) -> Result<(), Obstacle> {
        for item in items {
            self.value(item, depth + 1)?;
            self.push(",")?;
        }
        Ok(())
    }

    /// A function that has copied variables is made inside another, whose parameters give it those
    /// copies again: `(|step| |n| $n + $step)(10)`.
    fn function(&mut self, closure: &Closure, depth: usize) -> Result<(), Obstacle> {
        let code = closure.code.downcast_ref::<Code>().ok_or("holds a function without a text")?;
        let (mut names, mut copies) = (Vec::new(), Vec::new());
        for (&name, copy) in code.variables.iter().skip(closure.params).zip(&closure.captured) {
            if copy.is_set() {
                names.push(self.globals.names.spelling(name));
                copies.push(copy.clone());
            }
        }
        if copies.is_empty() {
            return self.push(&closure.text);
        }
        self.push(&format!("(|{}| {})(", names.join(", "), closure.text))?;
        self.items(&copies, depth)?;
        self.push(")")
    }

    fn push(&mut self, more: &str) -> Result<(), Obstacle> {
        if self.text.len() + more.len() > self.room {
            return Err(TOO_LARGE);
        }
        self.text.push_str(more);
        Ok(())
    }
}
