//! Cuts the lines of a grid into rows of colors.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use unicode_segmentation::UnicodeSegmentation;

use super::color::{Color, is_invisible, is_one_character};
use crate::base::diagnostic::{Cause, Diagnostic, KeptLine, Line};
use crate::base::memory;
use crate::language::syntax::cells::Rows;
use crate::language::syntax::grammar::is_blank;

/// About what a cell takes while its row is being cut.
const CELL_BYTES: usize = 100;

pub struct Row<'a> {
    /// The line, without its comment.
    pub line: Line<'a>,
    /// Cells that are spelled alike share one color, since a board may have millions.
    pub cells: Vec<Rc<Color>>,
    /// Whether nothing stands between its cells, as in `RGBB`.
    pub is_packed: bool,
}

/// The rows, without comments and without the empty rows and columns around them.
pub fn cut(lines: &[KeptLine], separator: Option<char>) -> Result<Vec<Row<'_>>, Diagnostic> {
    let (lines, separator) = without_comments(lines, separator)?;
    let is_used =
        |separator: &char| lines.iter().any(|line| contents(line.text).contains(*separator));
    let has_commas = lines.iter().any(|line| line.text.contains(','));
    let separator = separator.or(Some('\t').filter(is_used)).or(has_commas.then_some(','));

    let mut is_packed = true;
    for &line in &lines {
        is_packed =
            is_packed && words(line, separator)?.iter().filter(|word| !word.is_empty()).count() < 2;
    }
    let mut colors: FxHashMap<String, Rc<Color>> = FxHashMap::default();
    let mut rows = Vec::new();
    for line in lines {
        let words = words(line, separator)?;
        let mut spellings: Vec<&str> = words.iter().map(String::as_str).collect();
        if is_packed {
            spellings = spellings.iter().flat_map(|word| word.graphemes(true)).collect();
            spellings.retain(|cell| !cell.chars().all(is_invisible));
        }
        let mut cells = Vec::with_capacity(spellings.len());
        for spelling in spellings {
            if !colors.contains_key(spelling) {
                memory::claim(CELL_BYTES * (1 + colors.len() / 1000) + 2 * spelling.len())?;
                colors.insert(spelling.to_owned(), Rc::new(Color::of(spelling)));
            }
            cells.push(Rc::clone(&colors[spelling]));
        }
        rows.push(Row { line, cells, is_packed });
    }
    remove_empty_columns(&mut rows, separator);
    Ok(rows)
}

/// The cells that a separator or spaces set apart. Between separators, `light blue` is one cell.
fn words(line: Line, separator: Option<char>) -> Result<Vec<String>, Diagnostic> {
    memory::claim(CELL_BYTES * line.text.len())?;
    let fields = match separator {
        Some(_) => {
            Rows::of(line, separator)?.next().transpose()?.map_or(Vec::new(), |row| row.cells)
        }
        None => vec![line.text.to_owned()],
    };
    let is_padding = |letter| is_blank(letter) || letter == '"' || letter == '\'';
    let has_several = fields.iter().filter(|field| !field.trim().is_empty()).count() > 1;
    let mut words = Vec::new();
    for field in &fields {
        let parts = field.split(is_blank).map(|part| part.trim_matches(is_padding));
        let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
        if parts.is_empty() || (has_several && !parts.iter().all(|part| is_one_character(part))) {
            words.push(parts.join(" "));
        } else {
            words.extend(parts.into_iter().map(str::to_owned));
        }
    }
    Ok(words)
}

/// Between TABs an empty column may also lie inside the grid, where it only spaces the cells out.
fn remove_empty_columns(rows: &mut [Row], separator: Option<char>) {
    let mut is_used = vec![false; rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)];
    for row in rows.iter() {
        for (is_used, cell) in is_used.iter_mut().zip(&row.cells) {
            *is_used |= !cell.is_empty();
        }
    }
    let first = is_used.iter().position(|&is_used| is_used);
    let last = is_used.iter().rposition(|&is_used| is_used);
    if let (Some(first), Some(last)) = (first, last)
        && separator != Some('\t')
    {
        is_used[first..last].fill(true);
    }
    for row in rows {
        let mut is_used = is_used.iter();
        row.cells.retain(|_| is_used.next() == Some(&true));
    }
}

/// The lines that hold cells, and the separator if it is known by now.
///
/// `;` starts a comment, but spreadsheets in much of Europe put it between cells. It separates if
/// it follows a single character, or if what follows it also starts a row.
fn without_comments(
    lines: &[KeptLine],
    mut separator: Option<char>,
) -> Result<(Vec<Line<'_>>, Option<char>), Diagnostic> {
    const LINES_LOOKED_AT: usize = 200;
    let pairs: Vec<(String, String)> = lines
        .iter()
        .filter_map(|line| first_two_fields(&line.text))
        .take(LINES_LOOKED_AT)
        .collect();
    let starts_a_row = |field: &str| pairs.iter().any(|(first, _)| first == field);
    if pairs.iter().any(|(first, second)| is_one_character(first) || starts_a_row(second)) {
        separator.get_or_insert(';');
    }
    let is_cell = |field: String| is_one_character(&field) || starts_a_row(&field);

    // After a `;` at the start of a line comes a remark, or else a row whose first cell is empty.
    let is_remark = |text: &str| {
        let has_one_field = text.starts_with(' ') || !contents(text).contains(';');
        has_one_field && !fields(text).any(is_cell)
    };

    let (mut kept, mut has_ended) = (Vec::new(), false);
    for line in lines {
        let line = line.as_line();
        if contents(line.text).is_empty() {
            has_ended |= !kept.is_empty() && line.text.trim() != ";";
            continue;
        }
        let (front, rest) = line.text.split_once(';').unwrap_or((line.text, ""));
        let text = match separator {
            Some(';') if contents(front).is_empty() && is_remark(rest) => "",
            // In `1;2;3 ; top`, only the last `;` has a space before it.
            Some(';') if !front.ends_with(' ') => match line.text.split_once(" ;") {
                Some((cells, comment)) if !fields(comment).take(1).any(is_cell) => cells,
                _ => line.text,
            },
            Some(';') => line.text,
            None if could_be_cells(front, rest) => {
                let error =
                    Cause::Board.error("this `;` may start a comment, or separate two cells");
                let help = r#"put a space before a comment, or add `--separator ";"`"#;
                return Err(error.help(help).locate(line));
            }
            _ => front,
        };
        if contents(text).is_empty() {
            continue;
        }
        if has_ended {
            let error = Cause::Board.error("the grid goes on after a blank line");
            let help = format!(
                "a file holds one board; if it starts here, add `--skip {}`",
                line.number - 1
            );
            return Err(error.help(help).locate(line));
        }
        kept.push(Line { text, ..line });
    }
    Ok((kept, separator))
}

fn fields(text: &str) -> impl Iterator<Item = String> {
    text.split(';').map(|field| contents(field).to_lowercase())
}

/// A line that starts with `; ` is a comment, and tells nothing about the separator.
fn first_two_fields(text: &str) -> Option<(String, String)> {
    let mut filled = fields(text).filter(|field| !field.is_empty());
    let is_comment = contents(text).starts_with("; ");
    filled.next().zip(filled.next()).filter(|_| !is_comment)
}

/// `rgb;top` could be two words, while `rgb ; top`, `r g b;top` and `+-*;top` could not.
fn could_be_cells(front: &str, rest: &str) -> bool {
    let is_word = !front.is_empty() && front.chars().all(char::is_alphanumeric);
    is_word && rest.starts_with(char::is_alphanumeric)
}

/// A line without the quotes and the empty cells that a spreadsheet puts around it.
pub fn contents(line: &str) -> &str {
    let is_padding = |letter| is_blank(letter) || letter == ',' || letter == '"';
    line.trim_start_matches(is_padding)
        .trim_end_matches(|letter| is_padding(letter) || letter == ';')
}

pub fn is_blank_or_comment(line: &str) -> bool {
    contents(line).is_empty() || contents(line).starts_with(';')
}
