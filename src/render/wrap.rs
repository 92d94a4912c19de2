//! Breaking lines between words, which a terminal would break anywhere.

use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};

/// `text`, which may hold color codes, with no line wider than `width`. Only a word that is
/// wider than that stays as it is.
pub fn wrapped(text: &str, width: usize) -> String {
    let lines: Vec<String> = text.split('\n').map(|line| wrapped_line(line, width)).collect();
    lines.join("\n")
}

fn wrapped_line(line: &str, width: usize) -> String {
    if display_width(line) <= width {
        return line.to_owned();
    }
    let indent = " ".repeat(hanging_indent(line, width));
    let options = Options::new(width)
        .subsequent_indent(&indent)
        .break_words(false)
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(line, options)
}

/// A table's line goes on under its second column, and an indented line a little further in.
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
