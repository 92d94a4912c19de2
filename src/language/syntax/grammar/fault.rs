//! How a parser fails, and the messages for what stands where it should not.

use nom::error::{ErrorKind, ParseError};

use crate::base::diagnostic::{Cause, Diagnostic, Span};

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
