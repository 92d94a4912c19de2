//! Command files in the assignment's strict format: TAB-separated, and ending in `exit`.

use super::model::{self, is_row, numbers_after};
use crate::diagnostic::KeptLine;
use crate::games::same::{Grid, Shape};
use crate::random::Random;
use crate::syntax::grammar::{is_blank, is_dash, is_preamble};

/// An input that no program has a reason to complain of.
pub const SOUND_INPUT: &str =
    ";\nsize\t2\t2\n*\t*\n+\t-\ndisplay\nscore\ntouch\t0\t0\nscore\ndisplay\nexit\n";

/// A recipe's input in full.
pub fn written_out(shorthand: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for part in shorthand.split(", ") {
        if part.chars().all(|letter| "+-*/".contains(letter)) && lines.is_empty() {
            let rows: Vec<&str> = part.split('/').collect();
            lines.push(format!("size\t{}\t{}", rows.len(), rows[0].len()));
            lines.extend(rows.into_iter().map(plain_line));
        } else {
            lines.push(plain_line(part));
        }
    }
    lines.push("exit".to_owned());
    lines
}

/// Words or symbols with spaces between them, in the strict format.
fn plain_line(text: &str) -> String {
    if text.starts_with(';') {
        return text.to_owned();
    }
    if !is_row(text) {
        return text.split_whitespace().collect::<Vec<&str>>().join("\t");
    }
    text.chars()
        .filter(|&letter| !is_blank(letter))
        .map(String::from)
        .collect::<Vec<_>>()
        .join("\t")
}

/// A teacher's file that boardsh refuses, if it can only be meant as a faulty command file: it has
/// nothing but plain words and rows, so no fault of spelling could be misread as another.
pub fn faulty_input(written: &[KeptLine]) -> Option<Vec<String>> {
    let plain = |line: &KeptLine| {
        let text =
            line.text.trim_start().trim_end_matches(|letter| is_blank(letter) || letter == ',');
        if text.starts_with(';') {
            return Some(text.to_owned());
        }
        let command = text.split(" ;").next()?.replace(is_dash, "-");
        let has_empty_cell =
            !command.is_empty() && command.split(',').any(|field| field.trim().is_empty());
        let command = command.replace(',', " ");
        let words = || command.split_whitespace();
        let is_number = |word: &str| word.parse::<i32>().is_ok();
        let is_command = words().take(1).all(|word| word.chars().all(char::is_alphabetic))
            && words().skip(1).all(is_number);
        let is_symbols = is_row(&command) && !command.contains([';', '"']);
        (!has_empty_cell && (is_command || is_symbols)).then(|| plain_line(&command))
    };
    let lines = written.iter().filter(|line| !is_preamble(line.as_line())).map(plain);
    let mut lines: Vec<String> = lines.collect::<Option<_>>()?;
    lines.retain(|line| !line.is_empty());
    model::play(&lines)?.flaw.map(|_| lines)
}

/// The assignment does not say how to lay out labels of two digits, so no side is above 10.
pub fn random_game(random: &mut Random) -> Vec<String> {
    let shape = Shape { rows: 2 + random.below(7), cols: 2 + random.below(9) };
    let grid = Grid::dealt(shape, 2 + random.below(2), random);
    let rows: Vec<String> =
        grid.rows().map(|row| row.iter().map(|symbol| symbol.as_char()).collect()).collect();
    let mut parts = vec![rows.join("/"), "display".to_owned()];
    for _ in 0..shape.area().min(20) {
        parts.push(format!("touch {} {}", random.below(shape.rows), random.below(shape.cols)));
        parts.push(random.pick(&["score", "score", "display"]).to_owned());
    }
    written_out(&parts.join(", "))
}

/// The input without one row of its board, or one column, in each way that there is.
pub fn smaller_boards(lines: &[String]) -> impl Iterator<Item = Vec<String>> {
    let size = lines.iter().find_map(|line| numbers_after("size", line)).unwrap_or([0, 0]);
    let cuts = (0..2)
        .filter(move |&axis| size[axis] > 1)
        .flat_map(move |axis| (0..size[axis]).rev().map(move |index| (axis, index)));
    cuts.flat_map(|(axis, index)| {
        [true, false].map(|keeps_touches| without(lines, axis, index, keeps_touches))
    })
}

/// Axis 0 is the rows and 1 the columns. A touch on what goes moves next door, or goes too.
fn without(lines: &[String], axis: usize, index: usize, keeps_touches: bool) -> Vec<String> {
    let mut rows_seen = 0;
    let rewritten = |line: &String| {
        if let Some(mut size) = numbers_after("size", line) {
            size[axis] = size[axis].saturating_sub(1);
            return Some(format!("size\t{}\t{}", size[0], size[1]));
        }
        if let Some(mut cell) = numbers_after("touch", line) {
            let is_kept = cell[axis] != index || keeps_touches;
            cell[axis] -= usize::from(cell[axis] >= index.max(1));
            return is_kept.then(|| format!("touch\t{}\t{}", cell[0], cell[1]));
        }
        if !is_row(line) {
            return Some(line.clone());
        }
        rows_seen += 1;
        let is_kept = |&(col, _): &(usize, &str)| [rows_seen - 1, col][axis] != index;
        let symbols: Vec<&str> =
            line.split('\t').enumerate().filter(is_kept).map(|(_, symbol)| symbol).collect();
        (!symbols.is_empty()).then(|| symbols.join("\t"))
    };
    lines.iter().filter_map(rewritten).collect()
}
