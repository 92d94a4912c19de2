//! Colors a line by what the grammar makes of it.

use super::completion::Defs;
use crate::base::diagnostic::{Line, SourceFile};
use crate::games::same::Symbol;
use crate::language::syntax::grammar::{Content, Token, parse_alone, tokens_of};
use crate::language::syntax::{Names, catalog};
use crate::show::{Style, Text};

/// The line is parsed again at each key, which a very long one would make sluggish.
const LONGEST_PAINTED: usize = 4_000;

pub fn highlighted(entry: &str, names: &Names, defs: &Defs) -> Text {
    let (file, mut text) = (SourceFile::prompt(), Text::new(true));
    if entry.len() > LONGEST_PAINTED {
        text.push(entry);
        return text;
    }
    for (place, line) in entry.split('\n').enumerate() {
        text.push(if place > 0 { "\n" } else { "" });
        paint_line(Line { file: &file, number: 1, text: line }, names, defs, &mut text);
    }
    text
}

fn paint_line(line: Line, names: &Names, defs: &Defs, text: &mut Text) {
    // A style for each byte, since the grammar may mark a stretch again when it backtracks.
    let mut styles = vec![None; line.text.len()];
    if matches!(parse_alone(line, names), Ok(Content::Row)) {
        let symbols = line.text.bytes().take_while(|&byte| byte != b';').map(Symbol::from_byte);
        styles
            .iter_mut()
            .zip(symbols)
            .for_each(|(style, symbol)| *style = symbol.map(Style::Piece));
    }
    for (span, token) in tokens_of(line, names) {
        let word = span.of(line.text);
        let style = match token {
            Token::Keyword => Some(Style::Strong),
            Token::Command => {
                (catalog::find(word).is_some() || defs.contains_key(word)).then_some(Style::Good)
            }
            Token::Number | Token::Text => Some(Style::Literal),
            Token::Variable | Token::Option => Some(Style::Accent),
            Token::Comment => Some(Style::Faint),
        };
        styles[span.start()..span.end()].fill(style);
    }
    let mut rest = line.text;
    for run in styles.chunk_by(|one, other| one == other) {
        let (stretch, after) = rest.split_at(run.len());
        match run[0] {
            Some(style) => text.styled(style, stretch),
            None => text.push(stretch),
        };
        rest = after;
    }
}
