//! Values as files, tables and charts.

mod axis;
mod cell;
mod chart;
mod csv;
pub mod import;
mod json;
mod layout;
mod table;

use std::path::Path;
use std::rc::Rc;

pub use axis::Axis;
pub use chart::Chart;
pub use csv::{TextRow, text_rows};
pub use layout::TableOptions;
pub use table::Table;

use crate::base::diagnostic::{Cause, Diagnostic, SourceFile};
use crate::base::memory;
use crate::language::value::{List, Value};

/// What a file's ending says that it holds.
#[derive(Clone, Copy)]
pub enum Format {
    Table {
        separator: char,
    },
    Json,
    Lines,
    /// Another program's own format.
    Foreign,
}

impl Format {
    pub fn of(path: &Path) -> Format {
        match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "csv" => Format::Table { separator: ',' },
            "tsv" => Format::Table { separator: '\t' },
            "json" => Format::Json,
            "xlsx" | "xls" | "ods" | "docx" | "pdf" | "png" => Format::Foreign,
            _ => Format::Lines,
        }
    }

    /// The value of a file, and a warning for each way in which it could also be read.
    pub fn read(
        self,
        file: &Rc<SourceFile>,
        text: &str,
        options: TableOptions,
    ) -> Result<(Value, Vec<Diagnostic>), Diagnostic> {
        let text = text.strip_suffix('\u{1A}').unwrap_or(text);
        match self {
            Format::Table { separator } => csv::read(file, text, separator == '\t', options),
            Format::Json => Ok((json::read(file, text)?, Vec::new())),
            Format::Lines | Format::Foreign => {
                let mut list = Rc::default();
                for line in lines(text) {
                    memory::claim(line.len())?;
                    List::push(&mut list, line.into())?;
                }
                Ok((Value::List(list), Vec::new()))
            }
        }
    }

    pub fn write(self, value: &Value) -> Result<String, Diagnostic> {
        match self {
            Format::Table { separator } => csv::write(&Table::of(value)?, separator),
            Format::Json => json::write(value),
            Format::Foreign => Err(Cause::File
                .error("`write` makes only .csv, .tsv, .json and plain text")
                .help("a spreadsheet opens .csv")),
            Format::Lines => {
                let mut text = String::new();
                for item in value.as_list().unwrap_or(std::slice::from_ref(value)) {
                    item.append_to(&mut text)?;
                    text.push('\n');
                }
                Ok(text)
            }
        }
    }
}

/// Lines end in LF, CRLF or CR.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}
