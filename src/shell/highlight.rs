//! Colors a line by what the grammar makes of it.

use super::completion::Defs;
use crate::diagnostic::{Line, SourceFile};
use crate::games::same::Symbol;
use crate::paint;
use crate::render::{Style, Text};
use crate::syntax::grammar::{Content, Grammar, Token};
use crate::syntax::{Names, Parser, catalog};

/// The line is parsed again at each key, which a very long one would make sluggish.
const LONGEST_PAINTED: usize = 4_000;

pub fn painted(entry: &str, names: &Names, defs: &Defs) -> String {
    if entry.len() > LONGEST_PAINTED {
        return entry.to_owned();
    }
    let file = SourceFile::named("<prompt>");
    let lines = entry
        .split('\n')
        .map(|text| paint_line(Line { file: &file, number: 1, text }, names, defs));
    lines.collect::<Vec<String>>().join("\n")
}

fn paint_line(line: Line, names: &Names, defs: &Defs) -> String {
    // A style for each byte, since the grammar may mark a stretch again when it backtracks.
    let mut styles = vec![None; line.text.len()];
    if matches!(Parser::parse_alone(line, names), Ok(Content::Row)) {
        let symbols = line.text.bytes().take_while(|&byte| byte != b';').map(Symbol::from_byte);
        styles
            .iter_mut()
            .zip(symbols)
            .for_each(|(style, symbol)| *style = symbol.map(Style::Piece));
    }
    for (span, token) in Grammar::tokens(line, names) {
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
    let mut text = Text::new(true);
    let mut rest = line.text;
    for run in styles.chunk_by(|one, other| one == other) {
        let (stretch, after) = rest.split_at(run.len());
        match run[0] {
            Some(style) => text.styled(style, stretch),
            None => text.push(stretch),
        };
        rest = after;
    }
    paint::painted(&text)
}
