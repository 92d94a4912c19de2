//! What the words of a line that is still being typed say about the word at the cursor.

use crate::language::syntax::catalog::{self, OptionSpec, Spec};
use crate::language::syntax::grammar::{Outline, is_name_letter};

/// A line up to the cursor.
pub struct Words<'a> {
    /// The words before the last, without any `time` or `quiet`.
    pub finished: Vec<&'a str>,
    /// The word that the cursor touches, which may be empty.
    pub last: &'a str,
    is_in_string: bool,
}

impl<'a> Words<'a> {
    /// `None` inside a comment. Quotes and brackets keep their contents in one word.
    pub fn of(line: &'a str) -> Option<Self> {
        let line = line.rsplit('\n').next().unwrap_or(line);
        let Outline { code, mut finished, last, has_open_string, .. } = Outline::of(line);
        if code.len() < line.len() {
            return None;
        }
        let wrappers =
            finished.iter().take_while(|word| matches!(**word, "time" | "quiet")).count();
        finished.drain(..wrappers);
        Some(Words { finished, last, is_in_string: has_open_string })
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
        let is_name = name.starts_with(char::is_alphabetic) && !before.ends_with(['.', '$', '-']);
        ((is_in_statement || before.contains('(')) && is_name && !self.is_in_string).then_some(name)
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
