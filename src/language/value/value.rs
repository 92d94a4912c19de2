//! The type `Value`.

use std::rc::Rc;

use super::bulk::Bulk;
use super::weight::check_weight;
use super::{Closure, List, Map, Position, Str, display};
use crate::base::diagnostic::{Cause, Diagnostic, excerpt};
use crate::base::{limits, memory};

/// Strings, lists and maps are shared until one holder changes them, so assignment copies cheaply.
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
    Map(Rc<Map>),
    Function(Rc<Closure>),
    Position(Rc<Position>),
}

impl Value {
    /// A map with these names for keys, as commands give.
    pub fn record(fields: impl IntoIterator<Item = (&'static str, Value)>) -> Value {
        Value::Map(Rc::new(Map::of_fields(fields)))
    }

    pub fn map(entries: impl IntoIterator<Item = (Value, Value)>) -> Result<Value, Diagnostic> {
        memory::check()?;
        let mut map = Map::default();
        for (key, value) in entries {
            map.insert(key, value, limits::ITEMS - map.bulk.weight)?;
        }
        Ok(Value::Map(Rc::new(map)))
    }

    pub fn list(items: impl IntoIterator<Item = Value>) -> Result<Value, Diagnostic> {
        Ok(Value::List(Rc::new(List::of(items)?)))
    }

    /// A string, if it is within the limits.
    pub fn text(text: String) -> Result<Value, Diagnostic> {
        check_weight(text.len())?;
        memory::claim(text.len())?;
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

    /// The items of a list, the characters of a string, or the keys of a map.
    pub fn length(&self) -> Option<usize> {
        match self {
            Value::List(list) => Some(list.items().len()),
            Value::Text(text) => Some(text.characters()),
            Value::Map(map) => Some(map.count()),
            _ => None,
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
            Value::Map(_) => "a map",
            Value::Function(_) => "a function",
            Value::Position(_) => "a position",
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

    pub fn to_decimal(&self) -> Result<f64, Diagnostic> {
        match self {
            Value::Int(number) => Ok(*number as f64),
            Value::Decimal(number) => Ok(*number),
            other => Err(other.mistaken_for("a number")),
        }
    }

    pub fn as_text(&self) -> Result<&str, Diagnostic> {
        if let Value::Text(text) = self { Ok(text) } else { Err(self.mistaken_for("a string")) }
    }

    pub fn as_list(&self) -> Result<&[Value], Diagnostic> {
        if let Value::List(list) = self {
            Ok(list.items())
        } else {
            Err(self.mistaken_for("a list"))
        }
    }

    pub fn as_map(&self) -> Result<&Map, Diagnostic> {
        if let Value::Map(map) = self { Ok(map) } else { Err(self.mistaken_for("a map")) }
    }

    pub fn as_position(&self) -> Result<&Position, Diagnostic> {
        match self {
            Value::Position(position) => Ok(position),
            other => Err(other
                .mistaken_for("a position")
                .help("position() gives one; `source FILE` loads a file")),
        }
    }

    pub fn check_key(&self) -> Result<(), Diagnostic> {
        match self {
            Value::Text(_) | Value::Int(_) | Value::Bool(_) | Value::Position(_) => Ok(()),
            Value::List(list) => list.items().iter().try_for_each(Value::check_key),
            other => Err(Cause::Type
                .error(format!("{} cannot be a key", other.type_name()))
                .help("a key is a string, an integer, a boolean, a position, or a list of them")),
        }
    }

    /// The items inside this value, at any depth.
    pub fn weight(&self) -> usize {
        match self {
            Value::Text(text) => text.len(),
            other => other.bulk().map_or(0, |bulk| bulk.weight),
        }
    }

    /// Checks that this value may stand inside `levels` lists or maps.
    pub(super) fn check_depth(&self, levels: usize) -> Result<(), Diagnostic> {
        if levels + self.depth() <= limits::NESTING || levels + self.true_depth() <= limits::NESTING
        {
            return Ok(());
        }
        let limit = limits::NESTING;
        Err(Cause::Limit
            .error(format!("lists, maps and functions are limited to {limit} levels of nesting")))
    }

    fn bulk(&self) -> Option<&Bulk> {
        match self {
            Value::List(list) => Some(&list.bulk),
            Value::Map(map) => Some(&map.bulk),
            Value::Function(closure) => Some(&closure.bulk),
            _ => None,
        }
    }

    pub(super) fn depth(&self) -> usize {
        self.bulk().map_or(0, |bulk| 1 + bulk.inner_depth.get())
    }

    #[cold]
    fn true_depth(&self) -> usize {
        let deepest = match self {
            Value::List(list) => list.items().iter().map(Value::true_depth).max(),
            Value::Map(map) => {
                map.entries().map(|(key, value)| key.true_depth().max(value.true_depth())).max()
            }
            Value::Function(closure) => closure.captured.iter().map(Value::true_depth).max(),
            _ => return 0,
        };
        self.bulk().inspect(|bulk| bulk.inner_depth.set(deepest.unwrap_or(0)));
        self.depth()
    }

    /// Appends the value as `echo` prints it, and gives up as soon as `text` is too long.
    pub fn append_to(&self, text: &mut String) -> Result<(), Diagnostic> {
        display::append(self, text)
    }

    /// The start of the value as it is written in a script, for a message.
    pub fn excerpt(&self) -> String {
        display::start_of(self)
    }

    /// The error for this value where `expected` is needed.
    #[cold]
    pub fn mistaken_for(&self, expected: &str) -> Diagnostic {
        Cause::Type.error(format!("expected {expected}, found {}", self.type_name()))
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
        Value::Text(Str::shared(text))
    }
}

/// Reads digits that came as text: from a spreadsheet's quotes, or from `$args`.
pub fn parse_integer(word: &str) -> Result<i64, Diagnostic> {
    if let Ok(number) = word.parse() {
        return Ok(number);
    }
    let digits = word.trim().strip_prefix(['-', '+']).unwrap_or(word.trim());
    let made_of = |others: &str| {
        digits.starts_with(|first: char| first.is_ascii_digit())
            && digits.chars().all(|letter| letter.is_ascii_digit() || others.contains(letter))
    };
    if made_of("_") {
        let too_large =
            |_| Cause::Overflow.error(format!("{} does not fit in 64 bits", excerpt(word)));
        return word.trim().replace('_', "").parse().map_err(too_large);
    }
    let error = Cause::Type.error(format!("expected a whole number, found `{}`", excerpt(word)));
    if made_of(",") {
        return Err(error.help("a number takes no thousands commas: write 1000000 or 1_000_000"));
    }
    Err(error)
}
