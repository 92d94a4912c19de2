//! The words, brackets and comment of a line that need not be valid or finished.

use super::expression::string;
use super::scanner::Scanner;
use super::tokens::{is_blank, is_name_letter};
use crate::base::diagnostic::{Line, SourceFile};
use crate::language::syntax::Names;

pub struct Outline<'a> {
    /// The line without its comment.
    pub code: &'a str,
    /// The words that a blank or a comma has ended. A string or a bracket stays in one word.
    pub finished: Vec<&'a str>,
    /// The word that runs to the end of the code, which may be empty.
    pub last: &'a str,
    /// How many brackets are open at the end.
    pub depth: isize,
    /// Whether the line ends inside a string, or has a faulty one.
    pub has_open_string: bool,
}

impl<'a> Outline<'a> {
    /// The outline of a line that stands alone.
    pub fn of(text: &'a str) -> Self {
        let file = SourceFile::named("<line>");
        Outline::inside(0, text, Line { file: &file, number: 1, text }, &Names::default())
    }

    /// The outline of `text`, which is that of `line`, when it starts inside `depth` brackets.
    pub(super) fn inside(mut depth: isize, text: &'a str, line: Line, names: &Names) -> Self {
        let scanner = Scanner::new(line, names, false);
        let (mut finished, mut has_open_string) = (Vec::new(), false);
        let (mut word_start, mut offset) = (0, 0);
        while let Some(letter) = text[offset..].chars().next() {
            let mut next = offset + letter.len_utf8();
            match letter {
                ';' => break,
                // In a bare word such as `it's`, a quote starts no string.
                '"' | '\'' if depth > 0 || !text[word_start..offset].ends_with(is_name_letter) => {
                    let rest = string(&scanner, &text[offset..]).map(|(rest, _)| rest.len());
                    has_open_string = rest.is_err();
                    next = text.len() - rest.unwrap_or(0);
                }
                '(' | '[' | '{' => depth += 1,
                ')' | ']' | '}' => depth -= 1,
                _ if depth <= 0 && (is_blank(letter) || letter == ',') => {
                    if offset > word_start {
                        finished.push(&text[word_start..offset]);
                    }
                    word_start = next;
                }
                _ => {}
            }
            offset = next;
        }
        let (code, last) = (&text[..offset], &text[word_start..offset]);
        Outline { code, finished, last, depth, has_open_string }
    }
}
