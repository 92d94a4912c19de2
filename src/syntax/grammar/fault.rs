//! How a parser fails, and the messages for what stands where it should not.

use nom::error::{ErrorKind, ParseError};

use super::Grammar;
use super::habits::{COMMENT_ADVICE, MAP_ADVICE};
use super::tokens::{is_curly_quote, is_dash, skip_blanks};
use crate::diagnostic::{Cause, Diagnostic, Span, excerpt};

pub type Parse<'a, T> = nom::IResult<&'a str, T, Fault>;

/// Without a diagnostic it only means "not this; try the next alternative".
#[derive(Debug)]
pub struct Fault(pub Option<Diagnostic>);

impl ParseError<&str> for Fault {
    fn from_error_kind(_: &str, _: ErrorKind) -> Self {
        Fault(None)
    }

    fn append(_: &str, _: ErrorKind, inner: Self) -> Self {
        inner
    }
}

pub fn no_match<'a, T>() -> Parse<'a, T> {
    Err(nom::Err::Error(Fault(None)))
}

/// Ends the parse of the line: no alternative is tried after this.
pub fn fail<'a, T>(error: Diagnostic) -> Parse<'a, T> {
    Err(nom::Err::Failure(Fault(Some(error))))
}

pub fn thousands_commas(span: Span) -> Diagnostic {
    Cause::Syntax
        .error("a number takes no thousands commas: a comma separates arguments")
        .help("write 1000000 or 1_000_000")
        .at(span)
}

/// Whether `text` starts with a comma and exactly three digits.
pub fn starts_with_thousands(text: &str) -> bool {
    let digits =
        text.strip_prefix(',').map(|rest| rest.bytes().take_while(u8::is_ascii_digit).count());
    digits == Some(3)
}

impl<'a> Grammar<'a> {
    /// Runs a parser that has to match here. `what` names it in the error.
    pub(super) fn expect<T>(
        &self,
        what: &str,
        input: &'a str,
        parser: impl FnOnce(&'a str) -> Parse<'a, T>,
    ) -> Parse<'a, T> {
        let input = skip_blanks(input);
        match parser(input) {
            Err(nom::Err::Error(_)) => fail(self.unexpected(what, input)),
            other => other,
        }
    }

    pub(super) fn unexpected(&self, expected: &str, input: &str) -> Diagnostic {
        let span = self.next_span(input);
        if let Some(error) = self.word_processor_fault(input) {
            return error;
        }
        let before = Span::new(0, span.start()).of(self.line.text);
        if before.ends_with(|last: char| last.is_ascii_digit()) && starts_with_thousands(input) {
            return thousands_commas(span);
        }
        let found = match span.of(self.line.text) {
            "" => "the end of the line".to_owned(),
            ";" => "`;`, which starts a comment".to_owned(),
            found => format!("`{}`", excerpt(found)),
        };
        let error = Cause::Syntax.error(format!("expected {expected}, found {found}")).at(span);
        match input.chars().next() {
            Some('=') => error.help("compare with `==`; set a variable with `let NAME = VALUE`"),
            Some('&' | '|' | '!') => error.help("the logical operators are `and`, `or` and `not`"),
            Some('{' | ':') => error.help("a block starts on the next line and closes with `end`"),
            Some('\u{1b}') => {
                error.help("this is a terminal's color code; copy the text without colors")
            }
            Some('}') if before.contains(" {") && !before.contains(['(', '[', '=']) => {
                error.help(MAP_ADVICE)
            }
            Some('#' | '/') => error.help(COMMENT_ADVICE),
            _ => error,
        }
    }

    /// Names what a word processor put in place of a quote or a hyphen.
    pub(super) fn word_processor_fault(&self, input: &str) -> Option<Diagnostic> {
        let mut letters = input.chars();
        let first = letters.next()?;
        let error = if is_curly_quote(first) {
            Cause::Syntax
                .error(format!("`{first}` is a word processor's curly quote"))
                .help("use straight quotes: \" or '")
        } else if is_dash(first)
            && letters.next().is_some_and(|next| next.is_ascii_alphanumeric() || next == '-')
        {
            Cause::Syntax
                .error(format!("`{first}` is a word processor's dash"))
                .help("type `--` before an option and `-` before a number")
        } else {
            return None;
        };
        Some(error.at(self.next_span(input)))
    }
}
