//! A list of maps, seen as rows and columns.

use std::collections::HashSet;

use crate::base::diagnostic::{Cause, Diagnostic};
use crate::base::{limits, memory};
use crate::language::value::{Map, Value};

pub struct Table {
    /// Every key, in the order in which they first appear.
    pub columns: Vec<Value>,
    /// A list of maps.
    rows: Value,
}

impl Table {
    pub fn of(value: &Value) -> Result<Table, Diagnostic> {
        let example = "rows are maps in a list, as in [{name: \"A\", score: 3}]";
        let rows =
            value.as_list().map_err(|_| value.mistaken_for("a list of maps").help(example))?;
        let (mut columns, mut seen) = (Vec::new(), HashSet::new());
        for (index, row) in rows.iter().enumerate() {
            let Value::Map(row) = row else {
                let message =
                    format!("expected a list of maps, found {} at index {index}", row.type_name());
                return Err(Cause::Type.error(message).help(example));
            };
            for (place, (key, _)) in row.entries().enumerate() {
                let is_as_before =
                    columns.get(place).is_some_and(|column: &Value| column.is_shared_with(key));
                if !is_as_before && seen.insert((key.type_name(), key.to_string())) {
                    memory::check()?;
                    columns.push(key.clone());
                }
            }
        }
        if columns.len().saturating_mul(rows.len()) > limits::ITEMS {
            let limit = limits::spelled(limits::ITEMS);
            return Err(Cause::Limit.error(format!("a table is limited to {limit} cells")));
        }
        Ok(Table { columns, rows: value.clone() })
    }

    pub fn rows(&self) -> impl Iterator<Item = &Map> {
        self.rows.as_list().unwrap_or_default().iter().filter_map(|row| row.as_map().ok())
    }

    /// A row's cells, with `None` where it lacks the key.
    pub fn cells<'t>(&'t self, row: &'t Map) -> impl Iterator<Item = Option<&'t Value>> {
        self.columns.iter().map(|key| row.get(key))
    }
}
