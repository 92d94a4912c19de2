//! CSV as people save it, and as a list of maps.

use std::collections::HashSet;
use std::rc::Rc;

use super::header::{count_titles, find_separator, is_usual_heading};
use super::records::{Record, SAMPLE, SEPARATORS, records};
use super::{Table, cell, lines};
use crate::diagnostic::{Cause, Diagnostic, Line, SourceFile, counted};
use crate::memory;
use crate::syntax::grammar::declared_separator;
use crate::value::{List, Value};

pub fn read(file: &Rc<SourceFile>, text: &str) -> Result<Value, Diagnostic> {
    let first_line = lines(text).next().unwrap_or("");
    let declared = declared_separator(Line { file, number: 1, text: first_line });
    let text = if declared.is_some() { &text[first_line.len()..] } else { text };
    let separator = declared.or_else(|| find_separator(text));
    let error_in = |record: &Record, error: Diagnostic| {
        error.locate(Line {
            file,
            number: record.line,
            text: lines(record.text).next().unwrap_or(""),
        })
    };

    let sample: Vec<Record> = records(text, separator, 1).take(SAMPLE).collect();
    let titles = count_titles(&sample);
    let Some(header) = sample.get(titles) else { return Value::list([]) };
    let mut is_used = vec![false; header.cells.len()];
    let mut has_decimal_commas = false;
    for record in records(text, separator, 1).skip(titles) {
        if record.is_malformed {
            return Err(error_in(
                &record,
                Cause::BadData.error("a quote opens a cell here, and none ends it"),
            ));
        }
        if record.extent() > is_used.len() {
            let (found, columns) = (counted(record.extent(), "cell"), header.cells.len());
            let error = Cause::BadData.error(format!(
                "this row has {found}, and the header on line {} has {columns}",
                header.line
            ));
            return Err(error_in(
                &record,
                error.help("a cell that holds the separator goes in quotes"),
            ));
        }
        is_used
            .iter_mut()
            .zip(&record.cells)
            .for_each(|(is_used, cell)| *is_used |= !cell.trim().is_empty());
        if record.line > header.line && !has_decimal_commas {
            has_decimal_commas =
                record.cells.iter().any(|text| cell::has_decimal_comma(text, separator));
        }
    }

    let columns = columns(header, &is_used);
    let mut list = Rc::default();
    for record in records(text, separator, 1).skip(titles + 1) {
        memory::claim(128 * columns.len() + record.text.len())?;
        let value = |place: usize| {
            let text = record.cells.get(place).map_or("", |cell| cell);
            if has_decimal_commas && cell::may_have_thousands_point(text) {
                return text.trim().into();
            }
            cell::value(text, separator)
        };
        List::push(
            &mut list,
            Value::map(columns.iter().map(|(place, key)| (key.clone(), value(*place))))?,
        )?;
    }
    Ok(Value::List(list))
}

pub fn write(table: &Table, separator: char) -> Result<String, Diagnostic> {
    let mut text = String::new();
    let mut add_row = |cells: Vec<String>| {
        let mut line = cells
            .iter()
            .map(|cell| with_quotes(cell, cells.len() == 1 && !text.is_empty()))
            .collect::<Vec<_>>()
            .join(&separator.to_string());
        // An empty row would be passed over.
        if cells.iter().all(String::is_empty) {
            line.insert(0, '\'');
        }
        memory::claim(if text.len() + line.len() >= text.capacity() {
            2 * (text.len() + line.len())
        } else {
            0
        })?;
        text.extend([&line, "\n"]);
        Ok::<_, Diagnostic>(())
    };
    if table.columns.is_empty() {
        return Ok(String::new());
    }
    let heading = |key: &Value| {
        Some(cell::marked(&key.to_string())).filter(|name| !name.is_empty()).unwrap_or("'".into())
    };
    add_row(table.columns.iter().map(heading).collect())?;
    for row in table.rows() {
        add_row(
            table
                .cells(row)
                .zip(&table.columns)
                .map(|(cell, key)| written(cell, key))
                .collect::<Result<_, _>>()?,
        )?;
    }
    // Without this mark Excel takes a file for Windows-1252.
    Ok(if text.is_ascii() { text } else { format!("\u{FEFF}{text}") })
}

fn written(value: Option<&Value>, key: &Value) -> Result<String, Diagnostic> {
    match value {
        None => Ok(String::new()),
        Some(Value::Text(text)) => Ok(cell::marked(text)),
        Some(scalar) if scalar.is_scalar() => Ok(scalar.to_string()),
        Some(other) => {
            let message =
                format!("a cell cannot hold {}, as under {}", other.type_name(), key.excerpt());
            Err(Cause::Type
                .error(message)
                .help("make a string of it with str() or join(), or write .json"))
        }
    }
}

/// Any separator gets quotes, so that `read` does not take it for the file's own.
/// So does a lone cell that `read` would take for the header.
fn with_quotes(cell: &str, is_lone_cell: bool) -> String {
    let needs_quotes = cell.contains(SEPARATORS)
        || cell.contains(['"', '\n', '\r'])
        || (is_lone_cell && is_usual_heading(cell));
    if needs_quotes { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell.to_owned() }
}

/// The place and the key of each column that is in use. No two get one key.
fn columns(header: &Record, is_used: &[bool]) -> Vec<(usize, Value)> {
    let mut taken = HashSet::new();
    let used = header.cells.iter().enumerate().filter(|(place, _)| is_used[*place]);
    used.map(|(place, cell)| {
        let mut name = if cell.trim().is_empty() {
            format!("column {}", place + 1)
        } else {
            cell::heading(cell).to_owned()
        };
        while !taken.insert(name.clone()) {
            name = format!("{name} ({})", place + 1);
        }
        (place, name.as_str().into())
    })
    .collect()
}
