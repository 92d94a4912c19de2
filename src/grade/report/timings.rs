//! The times that `growth` has measured, as tables in text and in HTML.

use maud::{Markup, html};

use crate::base::limits::spelled;
use crate::grade::timings::Timings;
use crate::show::Text;

const INTRODUCTION: &str = "This is about how many microseconds of CPU time one operation took. \
                            It varies from run to run.";

pub fn as_text(all: &[Timings], text: &mut Text) {
    writeln!(text, "\nWhat `growth` measured\n  {}", INTRODUCTION.replace(". ", ".\n  "));
    let tables: Vec<Vec<Vec<String>>> = all.iter().map(cells).collect();
    let name_width = tables.iter().flatten().map(|row| row[0].len()).max().unwrap_or(0);
    for table in &tables {
        text.end_line();
        for row in table {
            write!(text, "  {:name_width$}", row[0]);
            row[1..].iter().for_each(|cell| write!(text, " {cell:>9}"));
            text.end_line();
        }
    }
}

pub fn as_html(all: &[Timings]) -> Markup {
    html! {
        h2 { "What " code { "growth" } " measured" }
        p { (INTRODUCTION) }
        @for table in all.iter().map(cells) {
            .table { table {
                tr { th { (table[0][0]) } @for size in &table[0][1..] { th.number { (size) } } }
                @for row in &table[1..] {
                    tr { td { (row[0]) } @for time in &row[1..] { td.number { (time) } } }
                }
            } }
        }
    }
}

/// A row of headings, and then a row for each operation. Each row starts with its name.
fn cells(timings: &Timings) -> Vec<Vec<String>> {
    let mut headings = vec![timings.growing.clone()];
    headings.extend(timings.sizes.iter().map(|&size| spelled(size)));
    let mut rows = vec![headings];
    for (operation, times) in &timings.operations {
        let mut row = vec![operation.replace('`', "")];
        row.extend(times.iter().map(|time| format!("{time:.2}")));
        rows.push(row);
    }
    rows
}
