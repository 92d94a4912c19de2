//! Which lines of a grid are rows, and what stands between their cells.
//!
//! The hard case is `;`. Spreadsheets in much of Europe separate with it, and elsewhere it starts
//! a comment, so one line cannot tell: `RGB ; top` is three cells, and `red;green` is two.

use std::mem;

use super::cells::{Row, trimmed};
use super::color::{Color, is_one_character};
use super::{contents, is_blank_or_comment};
use crate::diagnostic::KeptLine;
use crate::syntax::grammar::is_blank;

/// The comma, and what East Asian keyboards type for it.
const COMMAS: [char; 4] = [',', '\u{FF0C}', '\u{3001}', '\u{FF1B}'];

/// The rows among `lines`. `declared` is the separator that the file itself names.
pub fn rows(lines: &[KeptLine], declared: Option<char>) -> Vec<Row<'_>> {
    let texts = || lines.iter().map(|line| &*line.text);
    let mut sure_rows: Vec<&str> = texts().filter(|text| !is_blank_or_comment(text)).collect();
    if sure_rows.is_empty() {
        // The grid may start in a spreadsheet's second column.
        let is_cells = |text: &&str| fields(text).filter(|field| is_short_cell(field)).count() > 1;
        sure_rows = texts().filter(is_cells).map(|text| text.trim_start_matches(';')).collect();
    }
    let by_semicolons = declared == Some(';') || are_semicolons_separators(&sure_rows);
    let has_tabs = sure_rows.iter().any(|text| trimmed(before_comment(text)).contains('\t'));

    let (mut rows, mut has_ended) = (Vec::new(), false);
    for line in lines {
        let text = &*line.text;
        if contents(text).is_empty() {
            has_ended |= !rows.is_empty() && text.trim_matches(is_blank) != ";";
            continue;
        }
        if is_blank_or_comment(text) && !(by_semicolons && starts_with_a_hole(text, &sure_rows)) {
            continue;
        }
        let follows_blank_line = mem::take(&mut has_ended);
        let (text, separator) = if text.contains(';')
            && (by_semicolons || is_row_of_characters(text))
        {
            (before_trailing_comment(text), Some(';'))
        } else {
            let text = before_comment(text);
            let commas = COMMAS.into_iter().filter(|_| !has_decimal_commas(text));
            let mut choices = declared.into_iter().chain(commas).chain(has_tabs.then_some('\t'));
            (text, choices.find(|&separator| text.contains(separator)))
        };
        rows.push(Row { line, text, separator, follows_blank_line });
    }
    rows
}

fn fields(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(';').map(trimmed)
}

fn before_comment(text: &str) -> &str {
    text.split(';').next().unwrap_or("")
}

/// `1;2;3` and `+;-;*` can only be cells.
fn is_row_of_characters(text: &str) -> bool {
    let mut cells = fields(before_trailing_comment(text)).filter(|field| !field.is_empty());
    cells.clone().count() > 1 && cells.all(is_one_character)
}

fn is_short_cell(field: &str) -> bool {
    !field.is_empty() && (is_one_character(field) || Color::of(field).is_number())
}

/// In `1;2;3 ; top`, the last `;` is spaced unlike the first, and words follow it.
fn before_trailing_comment(text: &str) -> &str {
    let spacing = |at: usize| (text[..at].ends_with(' '), text[at + 1..].starts_with(' '));
    let mut semicolons = text.match_indices(';').map(|(at, _)| at);
    let Some(usual) = semicolons.next().map(spacing) else { return text };
    let starts_comment = |&at: &usize| {
        let next = trimmed(before_comment(&text[at + 1..]));
        let is_known = || fields(&text[..at]).any(|earlier| earlier == next);
        let is_spaced = spacing(at) != usual && spacing(at) != (false, false);
        is_spaced && !next.is_empty() && !is_short_cell(next) && !is_known()
    };
    semicolons.find(starts_comment).map_or(text, |at| &text[..at])
}

/// Judges by the first two fields of each row, which are either two cells, or a row and a remark.
fn are_semicolons_separators(rows: &[&str]) -> bool {
    const ROWS_LOOKED_AT: usize = 200;
    let rows = &rows[..rows.len().min(ROWS_LOOKED_AT)];
    if rows.iter().any(|text| is_row_of_characters(text)) {
        return rows.iter().all(|text| !text.contains(';') || is_one_cell(before_comment(text)));
    }
    let pairs: Vec<(&str, &str)> = rows
        .iter()
        .filter_map(|text| text.split_once(';'))
        .map(|(first, rest)| (first, before_comment(rest)))
        .filter(|(_, second)| !trimmed(second).is_empty())
        .collect();
    // A header, such as `2 3`, need not have one.
    if pairs.is_empty() || pairs.len() + 1 < rows.len() {
        return false;
    }
    if !pairs.iter().all(|(first, _)| is_one_cell(first)) {
        return false;
    }
    let firsts: Vec<Color> = pairs.iter().map(|(first, _)| Color::of(trimmed(first))).collect();
    let is_cell = |&(first, second): &(&str, &str)| {
        let is_set_off = first.ends_with(is_blank) || trimmed(second).contains(' ');
        firsts.contains(&Color::of(trimmed(second)))
            || (pairs.len() == rows.len()
                && !is_set_off
                && are_alike(trimmed(first), trimmed(second)))
    };
    let length = |text: &str| trimmed(text).chars().count();
    let is_ragged = pairs.iter().any(|(first, _)| length(first) != length(pairs[0].0));
    pairs.iter().any(is_cell) || (is_ragged && pairs.len() == rows.len())
}

/// Whether the text in front of a `;` could be a single cell, and not a whole row.
fn is_one_cell(field: &str) -> bool {
    let field = trimmed(field);
    let is_word = |word: &str| !is_one_character(word) && word.contains(char::is_alphanumeric);
    let is_name = !field.contains([',', '\t']) && field.split(' ').all(is_word);
    field.is_empty() || is_one_character(field) || is_name || is_whole_decimal(field)
}

/// `1,0 2,0` is two numbers.
fn has_decimal_commas(text: &str) -> bool {
    let mut words = text.split_whitespace().map(trimmed);
    words.clone().nth(1).is_some() && words.all(is_whole_decimal)
}

fn is_whole_decimal(word: &str) -> bool {
    let is_zeros = |digits: &str| !digits.is_empty() && digits.bytes().all(|digit| digit == b'0');
    word.split_once(',').is_some_and(|(whole, rest)| whole.parse::<i64>().is_ok() && is_zeros(rest))
}

/// Two numbers are alike, and two words in the same letter case. `RGB` and `top` are not.
fn are_alike(one: &str, other: &str) -> bool {
    let look = |text: &str| (Color::of(text).is_number(), text.contains(char::is_lowercase));
    look(one) == look(other)
}

/// Among rows that are separated by `;`, `;2;1` is a row too, and `; note` is a comment.
fn starts_with_a_hole(text: &str, rows: &[&str]) -> bool {
    let is_known =
        |field: &str| rows.iter().take(200).flat_map(|row| fields(row)).any(|cell| cell == field);
    let text = before_trailing_comment(text);
    let mut cells = fields(text).filter(|field| !field.is_empty());
    let has_a_rows_width =
        rows.first().is_some_and(|row| fields(row).count() == fields(text).count());
    let is_table = has_a_rows_width && cells.clone().count() > 1;
    !text.trim_start().starts_with("\";")
        && (is_table || cells.all(|cell| is_short_cell(cell) || is_known(cell)))
}
