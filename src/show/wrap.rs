//! Wraps lines between words, because a terminal would break them in the middle of one.

use std::ops::Range;

use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};

use super::Text;

/// Appends `prose` with no line wider than `width`. Only a word that is wider stays as it is.
pub fn wrap(prose: &Text, width: usize, text: &mut Text) {
    let whole = prose.as_str();
    for line in prose.lines() {
        wrap_line(prose, line.clone(), width, text);
        // A prompt does not end in a newline, and must not get one.
        text.push(whole.get(line.end..=line.end).unwrap_or(""));
    }
}

pub fn wrap_line(prose: &Text, range: Range<usize>, width: usize, text: &mut Text) {
    let line = str::from_utf8(&prose.as_bytes()[range.clone()]).unwrap_or_default();
    if display_width(line) <= width {
        text.append(prose, range);
        return;
    }
    let indent = " ".repeat(hanging_indent(line, width));
    let options = Options::new(width)
        .subsequent_indent(&indent)
        .break_words(false)
        .word_splitter(WordSplitter::NoHyphenation);
    // Wrapping gives plain strings, so each is looked up in the original line to get its styles.
    let mut start = 0;
    for (number, piece) in textwrap::wrap(line, options).iter().enumerate() {
        let piece = if number == 0 { piece } else { piece.trim_start_matches(' ') };
        if number > 0 {
            text.push("\n").push(&indent);
        }
        start += line[start..].find(piece).unwrap_or(0);
        text.append(prose, range.start + start..range.start + start + piece.len());
        start += piece.len();
    }
}

/// A wrapped row of a table continues under its second column, and an indented line further in.
fn hanging_indent(line: &str, width: usize) -> usize {
    let indent = line.len() - line.trim_start_matches(' ').len();
    let second_column = line[indent..]
        .split_once("  ")
        .map(|(_, rest)| display_width(line) - display_width(rest.trim_start_matches(' ')));
    let further_in = if indent == 0 { 0 } else { indent + 2 };
    second_column.filter(|&column| column < width / 2).unwrap_or(further_in.min(width / 2))
}

/// Joins the lines of each sentence, so that it can be broken afresh. Tables stay as they are.
pub fn unwrapped(prose: &str) -> String {
    let mut joined = String::new();
    for line in prose.lines() {
        if !joined.is_empty() {
            let starts_afresh = joined.ends_with(['.', ':']) || line.contains("  ");
            joined.push(if starts_afresh { '\n' } else { ' ' });
        }
        joined.push_str(line);
    }
    joined
}
