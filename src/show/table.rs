//! The result of `table`, as aligned columns of text.

use unicode_width::UnicodeWidthStr;

use super::{Style, Text, escaped};
use crate::data::Table;
use crate::language::value::Value;

const GAP: &str = "  ";

pub fn table(table: &Table, text: &mut Text) {
    if table.columns.is_empty() {
        return;
    }
    let headings: Vec<String> = table.columns.iter().map(|key| shown(Some(key))).collect();
    let mut widths: Vec<usize> = headings.iter().map(|heading| heading.width()).collect();
    let mut are_numbers = vec![true; headings.len()];
    for row in table.rows() {
        for (column, cell) in table.cells(row).enumerate() {
            widths[column] = widths[column].max(shown(cell).width());
            are_numbers[column] &=
                matches!(cell, None | Some(Value::Int(_) | Value::Decimal(_) | Value::Nothing));
        }
    }
    let mut line = |cells: &mut dyn Iterator<Item = String>, style: Option<Style>| {
        for (column, cell) in cells.enumerate() {
            let spaces = widths[column] - cell.width();
            let before = if are_numbers[column] { spaces } else { 0 };
            text.repeat(b' ', before);
            match style {
                Some(style) => text.styled(style, &cell),
                None => text.push(&cell),
            };
            text.repeat(b' ', spaces - before).push(GAP);
        }
        text.end_line();
    };
    line(&mut headings.into_iter(), Some(Style::Strong));
    line(&mut widths.iter().map(|&width| "-".repeat(width)), Some(Style::Faint));
    table.rows().for_each(|row| line(&mut table.cells(row).map(shown), None));
}

fn shown(cell: Option<&Value>) -> String {
    let mut text = String::new();
    // What is too long for a string is cut off.
    let _ = cell.map(|value| value.append_to(&mut text));
    escaped(&text)
}
