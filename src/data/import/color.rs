//! What one cell of a grid says, however it is spelled.

use std::cmp::Ordering;
use std::fmt;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::games::same::Symbol;
use crate::language::syntax::grammar::is_dash;

/// What programs write for "no value".
const EMPTY_WORDS: [&str; 8] = ["nan", "inf", "na", "n/a", "#n/a", "null", "none", "nil"];

/// Two cells have the same color if these are equal: `1` and `1.0`, `Red` and `red`.
#[derive(Clone, Debug, PartialEq)]
pub enum Color {
    Number(f64),
    /// One character, as a reader counts them: an emoji may be several `char`s.
    Character(String),
    Word(String),
}

/// The colors of one board are usually all of one kind.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Number,
    Capital,
    SmallLetter,
    Sign,
    Word,
}

impl Color {
    pub fn of(written: &str) -> Color {
        let text: String =
            written.nfc().filter(|&letter| !is_invisible(letter)).map(plain_form).collect();
        let is_numeral = text.contains(|letter: char| letter.is_ascii_digit());
        // Much of Europe writes 1.0 as 1,0.
        match text.replace(',', ".").parse::<f64>() {
            Ok(number) if is_numeral && number.is_finite() => Color::Number(number),
            _ if is_one_character(&text) => Color::Character(text),
            _ => Color::Word(text.to_lowercase()),
        }
    }

    pub fn is_hole(&self) -> bool {
        match self {
            Color::Number(number) => *number < 0.0,
            Color::Character(text) | Color::Word(text) => {
                let is_spreadsheet_error = text.starts_with('#') && text.ends_with(['!', '?']);
                is_spreadsheet_error
                    || text.chars().all(|letter| "._?".contains(letter))
                    || EMPTY_WORDS.contains(&&**text)
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Color::Word(text) if text.is_empty())
    }

    /// A character that shows this to be no color, but markup or several cells run together.
    pub fn stray_character(&self) -> Option<char> {
        let (Color::Character(text) | Color::Word(text)) = self else { return None };
        let is_word = self.kind() == Kind::Word;
        text.chars().find(|&letter| {
            let is_markup = letter.is_control() || "[]{}|:,;`\u{3001}".contains(letter);
            let is_cell = "+*.?".contains(letter) || !text.contains(char::is_alphanumeric);
            is_markup || (is_word && is_cell)
        })
    }

    pub fn kind(&self) -> Kind {
        match self {
            Color::Number(_) => Kind::Number,
            Color::Word(_) => Kind::Word,
            Color::Character(text) if text.starts_with(char::is_uppercase) => Kind::Capital,
            Color::Character(text) if text.starts_with(char::is_lowercase) => Kind::SmallLetter,
            Color::Character(_) => Kind::Sign,
        }
    }

    /// One of boardsh's own symbols.
    pub fn symbol(&self) -> Option<Symbol> {
        let Color::Character(text) = self else { return None };
        Symbol::from_char(text.parse().ok()?)
    }

    /// Numbers go by their value, and among the rest they stand where digits do.
    pub fn order(&self, other: &Color) -> Ordering {
        match (self, other) {
            (Color::Number(one), Color::Number(other)) => one.total_cmp(other),
            _ => self.sort_text().cmp(other.sort_text()),
        }
    }

    /// The number that this stands for as a label. `C`, `V3` and `row3` all stand for 3.
    pub fn as_label(&self) -> Option<usize> {
        match self {
            Color::Number(number) => number.to_string().parse().ok(),
            Color::Character(text) => {
                let letter = text.parse::<char>().ok()?.to_ascii_uppercase();
                ('A'..='Z').position(|other| other == letter).map(|place| place + 1)
            }
            Color::Word(text) => {
                text.trim_start_matches(|c: char| !c.is_ascii_digit()).parse().ok()
            }
        }
    }

    fn sort_text(&self) -> &str {
        match self {
            Color::Number(_) => "0",
            Color::Character(text) | Color::Word(text) => text,
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Color::Number(number) => number.fmt(out),
            Color::Character(text) | Color::Word(text) => text.fmt(out),
        }
    }
}

pub fn is_one_character(text: &str) -> bool {
    text.len() == 1 || text.graphemes(true).take(2).count() == 1
}

/// Spaces of no width, and the marks that choose between an emoji and its plain form.
pub fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FE0E}' | '\u{FE0F}')
}

/// The ASCII character that a word processor's dash or a full-width form stands for.
fn plain_form(letter: char) -> char {
    match letter {
        '\u{FF01}'..='\u{FF5E}' => char::from((u32::from(letter) - 0xFEE0) as u8),
        _ if is_dash(letter) => '-',
        _ => letter,
    }
}
