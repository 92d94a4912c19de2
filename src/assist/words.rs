//! A rough reading of a line that is still being typed.

use crate::syntax::catalog::{self, OptionSpec, Spec};
use crate::syntax::grammar::{is_blank, is_name_letter};

/// A line up to the cursor.
pub struct Words<'a> {
    /// The words before the last, without any `time` or `quiet`.
    pub finished: Vec<&'a str>,
    /// The word that the cursor touches, which may be empty.
    pub last: &'a str,
}

impl<'a> Words<'a> {
    /// `None` inside a comment. Quotes and brackets keep their contents in one word.
    pub fn of(line: &'a str) -> Option<Self> {
        let line = line.rsplit('\n').next().unwrap_or(line);
        let mut finished = Vec::new();
        let (mut start, mut depth, mut quote) = (0, 0, None);
        for (offset, letter) in line.char_indices() {
            match (quote, letter) {
                (Some(open), _) => quote = (letter != open).then_some(open),
                (None, ';') => return None,
                (None, '"' | '\'') if offset == start || depth > 0 => quote = Some(letter),
                (None, '(' | '[' | '{') => depth += 1,
                (None, ')' | ']' | '}') => depth -= 1,
                (None, _) if depth <= 0 && (is_blank(letter) || letter == ',') => {
                    finished.extend((offset > start).then(|| &line[start..offset]));
                    start = offset + letter.len_utf8();
                }
                _ => {}
            }
        }
        let wrappers =
            finished.iter().take_while(|word| matches!(**word, "time" | "quiet")).count();
        finished.drain(..wrappers);
        Some(Words { finished, last: &line[start..] })
    }

    /// The start of a name at the cursor, where only a call could stand.
    pub fn name_in_expression(&self) -> Option<&'a str> {
        let before = self.last.trim_end_matches(is_name_letter);
        let name = &self.last[before.len()..];
        let is_in_statement = match self.finished[..] {
            ["let", ..] => self.finished.iter().any(|word| word.ends_with('=')),
            ["for", ..] => self.finished.contains(&"in"),
            [first, ..] => ["if", "elif", "while", "return", "assert"].contains(&first),
            [] => false,
        };
        let is_in_string = before.matches(['"', '\'']).count() % 2 == 1;
        let is_name = name.starts_with(char::is_alphabetic) && !before.ends_with(['.', '$', '-']);
        ((is_in_statement || before.contains('(')) && is_name && !is_in_string).then_some(name)
    }

    pub fn spec(&self) -> Option<&'static Spec> {
        catalog::find(self.finished.first()?)
    }

    /// The option whose value comes next.
    pub fn open_option(&self) -> Option<&'static OptionSpec> {
        self.option_with_value(self.finished.last()?)
    }

    /// How many arguments the finished words hold, options aside.
    pub fn argument_count(&self) -> usize {
        let is_argument = |pair: &&[&str]| {
            !pair[1].starts_with("--") && self.option_with_value(pair[0]).is_none()
        };
        let items =
            |word: &str| if word.starts_with('(') { 1 + word.matches(',').count() } else { 1 };
        self.finished.windows(2).filter(is_argument).map(|pair| items(pair[1])).sum()
    }

    fn option_with_value(&self, word: &str) -> Option<&'static OptionSpec> {
        self.spec()?.option(word.strip_prefix("--")?).filter(|option| option.value.is_some())
    }
}
