//! CSV as people save it, and as a list of maps.

use std::collections::HashSet;
use std::rc::Rc;

use super::layout::{Layout, SEPARATORS, TableOptions, warning};
use super::{Table, cell};
use crate::base::diagnostic::{Cause, Diagnostic, Line, SourceFile, counted};
use crate::base::memory;
use crate::language::syntax::cells::{
    CODE_FENCE, Row, Rows, check_separator, first_line, in_quotes, is_filled,
};
use crate::language::syntax::grammar::declared_separator;
use crate::language::value::{List, Value};

/// About what a cell takes as an entry of a map, or a heading as a key.
const ENTRY_BYTES: usize = 200;

/// The rows as maps, and any warnings.
pub fn read(
    file: &Rc<SourceFile>,
    text: &str,
    is_tsv: bool,
    mut options: TableOptions,
) -> Result<(Value, Vec<Diagnostic>), Diagnostic> {
    let (text, declared) = without_wrapping(Line { file, number: 1, text })?;
    // Programs put all sorts of separators into a .csv, but only TABs into a .tsv.
    let is_cut_by_ending = is_tsv && options.separator.is_none();
    options.separator = if is_cut_by_ending { Some('\t') } else { options.separator.or(declared) };
    let Some(layout) = Layout::find(text, options)? else {
        return Ok((Value::list([])?, Vec::new()));
    };
    let Layout { separator, header, mut warnings } = layout;
    if is_cut_by_ending && options.header.is_none() {
        warnings.extend(doubt_about_tabs(&header));
    }

    // What a cell means depends on the whole table, so that is read twice.
    let mut is_used: Vec<bool> = header.cells.iter().map(|cell| is_filled(cell)).collect();
    let mut has_decimal_commas = false;
    for row in rows_below(&header, text, separator)? {
        let row = row?;
        check_width(&row, &header)?;
        for (is_used, cell) in is_used.iter_mut().zip(&row.cells) {
            *is_used |= is_filled(cell);
            has_decimal_commas = has_decimal_commas || cell::has_decimal_comma(cell, separator);
        }
    }
    if options.header.is_none() && is_used[header.width()..].contains(&true) {
        let message = "this row is read as the header, but later rows fill its empty last cells";
        let help = format!(
            "if it is a title, give the header's row with `--header N`; `--header {}` keeps this one",
            header.number
        );
        warnings.push(warning(&header, message, help));
    }

    let columns = columns(&header, &is_used)?;
    let mut list = Rc::default();
    for row in rows_below(&header, text, separator)? {
        let row = row?;
        memory::claim(ENTRY_BYTES * columns.len() + 2 * row.line.text.len())?;
        let value = |place: usize| {
            let text = row.cells.get(place).map_or("", String::as_str);
            if has_decimal_commas && cell::may_have_thousands_point(text) {
                return text.trim().into();
            }
            cell::value(text, separator)
        };
        let entries = columns.iter().map(|(place, key)| (key.clone(), value(*place)));
        List::push(&mut list, Value::map(entries)?)?;
    }
    Ok((Value::List(list), warnings))
}

/// A row whose cells stay text, for a reader that knows what each column means.
pub struct TextRow {
    pub line: usize,
    /// Up to the last that has something in it.
    pub cells: Vec<String>,
}

/// Every row that is not empty, also any titles and the header, and the separator that was found.
pub fn text_rows(
    file: &Rc<SourceFile>,
    text: &str,
) -> Result<(Vec<TextRow>, Option<char>), Diagnostic> {
    let text = text.strip_suffix('\u{1A}').unwrap_or(text);
    let (text, separator) = without_wrapping(Line { file, number: 1, text })?;
    let layout = Layout::find(text, TableOptions { header: None, separator })?;
    let separator = layout.and_then(|layout| layout.separator);
    let mut rows = Vec::new();
    for row in Rows::of(text, separator)? {
        let row = row?;
        let cells = row.cells[..row.width()].iter().map(|text| cell::heading(text).to_owned());
        rows.push(TextRow { line: row.line.number, cells: cells.collect() });
    }
    rows.retain(|row| !row.cells.is_empty());
    Ok((rows, separator))
}

/// The table without a `sep=` line or a code fence, and the separator that such a line names.
fn without_wrapping(mut text: Line) -> Result<(Line, Option<char>), Diagnostic> {
    let top = first_line(text);
    let declared = declared_separator(top).map(|letter| check_separator(&letter.to_string()));
    let declared = declared.transpose().map_err(|error| error.locate(top))?;
    let rest = &text.text[top.text.len()..];
    let rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or("");
    let fenced =
        rest.trim_end().strip_suffix(CODE_FENCE).filter(|_| top.text.starts_with(CODE_FENCE));
    if declared.is_some() || fenced.is_some() {
        text = Line { number: 2, text: fenced.unwrap_or(rest), ..text };
    }
    Ok((text, declared))
}

/// A .tsv whose header has no TAB, but another separator, may have the wrong ending.
fn doubt_about_tabs(header: &Row) -> Option<Diagnostic> {
    let [only] = &header.cells[..] else { return None };
    let other = only.matches(SEPARATORS).next().filter(|_| header.line.text != in_quotes(only))?;
    let message = "a .tsv is cut at TABs only, so this is read as a single heading";
    let help =
        format!("`--separator \"{other}\"` cuts it there, and `--separator \"\\t\"` does not");
    Some(warning(header, message, help))
}

/// The rows after the header that have something in them.
fn rows_below<'a>(
    header: &Row,
    text: Line<'a>,
    separator: Option<char>,
) -> Result<impl Iterator<Item = Result<Row<'a>, Diagnostic>>, Diagnostic> {
    let is_left_out = |row: &Row| row.number <= header.number || row.width() == 0;
    Ok(Rows::of(text, separator)?.filter(move |row| !row.as_ref().is_ok_and(is_left_out)))
}

fn check_width(row: &Row, header: &Row) -> Result<(), Diagnostic> {
    if row.width() <= header.cells.len() {
        return Ok(());
    }
    let (found, expected) = (counted(row.width(), "cell"), header.cells.len());
    let line = header.line.number;
    let message = format!("this row has {found}, and the header on line {line} has {expected}");
    let help = format!(
        "a cell that holds the separator goes in quotes; if this row is the header, add `--header {}`",
        row.number
    );
    Err(Cause::BadData.error(message).help(help).locate(first_line(row.line)))
}

pub fn write(table: &Table, separator: char) -> Result<String, Diagnostic> {
    let mut text = String::new();
    let mut add_row = |cells: Vec<String>| {
        let mut line = cells
            .iter()
            .map(|cell| with_quotes(cell))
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
fn with_quotes(cell: &str) -> String {
    let needs_quotes =
        cell.contains(SEPARATORS) || cell.contains(['"', '\n', '\r']) || cell.contains(CODE_FENCE);
    if needs_quotes { in_quotes(cell) } else { cell.to_owned() }
}

/// The place and the key of each column that is in use. No two get one key.
fn columns(header: &Row, is_used: &[bool]) -> Result<Vec<(usize, Value)>, Diagnostic> {
    let count = is_used.iter().filter(|&&is_used| is_used).count();
    memory::claim(2 * ENTRY_BYTES * count + 3 * header.line.text.len())?;
    let (mut columns, mut taken) = (Vec::new(), HashSet::new());
    for (place, cell) in header.cells.iter().enumerate().filter(|(place, _)| is_used[*place]) {
        let mut name = match is_filled(cell) {
            true => cell::heading(cell).to_owned(),
            false => format!("column {}", place + 1),
        };
        while !taken.insert(name.clone()) {
            name = format!("{name} ({})", place + 1);
        }
        columns.push((place, name.as_str().into()));
    }
    Ok(columns)
}
