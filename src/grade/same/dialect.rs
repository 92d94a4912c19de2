//! What a course may spell differently: the three symbols, and the word for the score.

use serde::Deserialize;

use crate::grade::line::Line;

const OWN_SYMBOLS: [char; 3] = ['+', '-', '*'];
const OWN_LABEL: &str = "Score";

/// Three characters that a report can show apart from all else.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Symbols([char; 3]);

#[derive(Clone, Debug)]
pub struct Dialect {
    symbols: [char; 3],
    pub score_label: String,
}

impl TryFrom<String> for Symbols {
    type Error = &'static str;

    fn try_from(written: String) -> Result<Symbols, Self::Error> {
        let letters: Vec<char> = written.chars().filter(|letter| !letter.is_whitespace()).collect();
        let is_usable = |letter: &char| !letter.is_control() && !"._:;|[]()".contains(*letter);
        match letters[..] {
            [a, b, c] if a != b && b != c && a != c && letters.iter().all(is_usable) => {
                Ok(Symbols([a, b, c]))
            }
            _ => Err("`symbols` takes three different characters, such as \"RGB\", \
                      and none of . _ : ; | [ ] ( )"),
        }
    }
}

impl Dialect {
    /// What is not given is spelled as in boardsh.
    pub fn new(symbols: Option<Symbols>, score_label: Option<&str>) -> Result<Dialect, String> {
        let score_label = score_label.unwrap_or(OWN_LABEL).trim().trim_end_matches(':').to_owned();
        if score_label.is_empty() {
            return Err("`score-label` takes a word, such as \"Points\"".to_owned());
        }
        Ok(Dialect { symbols: symbols.map_or(OWN_SYMBOLS, |symbols| symbols.0), score_label })
    }

    pub fn is_boardshs_own(&self) -> bool {
        self.symbols == OWN_SYMBOLS && self.score_label == OWN_LABEL
    }

    /// boardsh's own symbol for one of the course's.
    pub fn own_symbol(&self, letter: char) -> Option<char> {
        self.symbols.iter().position(|&symbol| symbol == letter).map(|place| OWN_SYMBOLS[place])
    }

    /// A line of a teacher's file, where a row may be in the course's symbols.
    pub fn in_own_symbols(&self, line: &str) -> String {
        let is_row = line.chars().all(|letter| {
            self.symbols.contains(&letter) || letter.is_whitespace() || ",\"".contains(letter)
        });
        line.chars()
            .map(|letter| self.own_symbol(letter).filter(|_| is_row).unwrap_or(letter))
            .collect()
    }

    /// An input as the course's programs get it.
    pub fn input(&self, lines: &[Line]) -> Vec<Line> {
        let translated = |line: &Line| match line {
            Line::Row(row) => Line::Row(row.iter().map(|&own| self.symbol_for(own)).collect()),
            other => other.clone(),
        };
        lines.iter().map(translated).collect()
    }

    /// A line of boardsh's own report, as the course would have it.
    pub fn line_of_report(&self, line: &str) -> String {
        match line.strip_prefix(OWN_LABEL) {
            Some(rest) => format!("{}{rest}", self.score_label),
            None if line.trim_start().starts_with(|first: char| first.is_ascii_digit()) => {
                line.chars().map(|own| self.symbol_for(own)).collect()
            }
            None => line.to_owned(),
        }
    }

    fn symbol_for(&self, own: char) -> char {
        let place = OWN_SYMBOLS.iter().position(|&symbol| symbol == own);
        place.map_or(own, |place| self.symbols[place])
    }
}
