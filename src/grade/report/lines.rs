//! Lines of a program's input and output, made safe and short enough to show.

use crate::show::Text;

pub const MOST_LINES: usize = 40;
const WIDEST_LINE: usize = 200;

pub fn block(lines: impl ExactSizeIterator<Item = String>, text: &mut Text) {
    let omitted = lines.len().saturating_sub(MOST_LINES);
    lines.take(MOST_LINES).for_each(|line| writeln!(text, "    {line}"));
    if omitted > 0 {
        writeln!(text, "    ... and {omitted} more lines");
    }
}

pub fn shortened(line: &str) -> String {
    match line.char_indices().nth(WIDEST_LINE) {
        Some((cut, _)) => format!("{}...", &line[..cut]),
        None => line.to_owned(),
    }
}

/// A program's line, safe to print, with its TABs, trailing spaces and look-alikes spelled out.
pub fn visible(line: &str) -> String {
    let line = shortened(line);
    let shown = line.trim_end_matches(' ');
    let spelled = |letter: char| match letter {
        // These draw a board's frame, and could not be taken for anything else.
        '\u{2500}'..='\u{257F}' | '"' | '\'' => letter.to_string(),
        _ => letter.escape_default().to_string(),
    };
    shown.chars().map(spelled).collect::<String>() + &"\u{B7}".repeat(line.len() - shown.len())
}
