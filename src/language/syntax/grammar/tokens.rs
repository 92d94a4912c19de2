//! The smallest parsers: blanks, names and numbers.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_while, take_while1};
use nom::character::complete::{char, digit1, one_of, satisfy};
use nom::combinator::{eof, not, opt, peek, recognize, value};
use nom::sequence::{preceded, terminated};

use super::fault::Parse;

/// Spaces of every width, no-break ones too, and TABs.
pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || letter == '\u{FEFF}'
}

pub fn is_name_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// What word processors make of a hyphen.
pub fn is_dash(letter: char) -> bool {
    matches!(letter, '\u{2010}'..='\u{2015}' | '\u{2212}')
}

pub fn is_curly_quote(letter: char) -> bool {
    matches!(letter, '\u{2018}'..='\u{201F}')
}

pub fn skip_blanks(input: &str) -> &str {
    // Nearly always there is none, which a look at one byte tells.
    let starts_with_word = input.as_bytes().first().is_some_and(u8::is_ascii_graphic);
    if starts_with_word { input } else { input.trim_start_matches(is_blank) }
}

/// The name that a line starts with, quoted or not; empty if there is none.
pub fn first_word(line: &str) -> &str {
    let line = line.trim_start_matches(|letter| is_blank(letter) || letter == '"');
    name(line).map_or("", |(_, word)| word)
}

/// The first word that is not `time` or `quiet`. It can be told even if the line does not parse.
pub fn main_word(line: &str) -> &str {
    let mut words = line.split_whitespace().map(first_word);
    words.find(|word| !matches!(*word, "time" | "quiet")).unwrap_or("")
}

pub fn name(input: &str) -> Parse<'_, &str> {
    let first = satisfy(|letter| letter.is_alphabetic() || letter == '_');
    recognize((first, take_while(is_name_letter))).parse(input)
}

/// Exactly `word`, and not the start of a longer name.
pub fn keyword<'a>(word: &'static str) -> impl Fn(&'a str) -> Parse<'a, &'a str> {
    move |input| terminated(tag(word), not(satisfy(is_name_letter))).parse(input)
}

/// Exactly `text`, after any blanks.
pub fn sign<'a>(text: &'static str) -> impl Fn(&'a str) -> Parse<'a, &'a str> {
    move |input| tag(text).parse(skip_blanks(input))
}

/// `-12`, `1_000`, `2.5` or `1e9`, as written.
pub fn numeral(input: &str) -> Parse<'_, &str> {
    let digits = || {
        let first = satisfy(|letter| letter.is_ascii_digit());
        (first, take_while(|letter: char| letter.is_ascii_digit() || letter == '_'))
    };
    let exponent = (one_of("eE"), opt(one_of("+-")), digit1);
    recognize((opt(char('-')), digits(), opt((char('.'), digits())), opt(exponent))).parse(input)
}

/// `..` or `..=`. It gives whether the end is included.
pub fn dots(input: &str) -> Parse<'_, bool> {
    alt((value(true, sign("..=")), value(false, sign("..")))).parse(input)
}

/// `--seed`, giving `seed`.
pub fn option_name(input: &str) -> Parse<'_, &str> {
    let letters = take_while1(|letter| is_name_letter(letter) || letter == '-');
    preceded((tag("--"), peek(satisfy(char::is_alphabetic))), letters).parse(input)
}

/// A minus sign that does not begin an option.
pub fn minus(input: &str) -> Parse<'_, char> {
    preceded(not(option_name), char('-')).parse(input)
}

pub fn ends_word(letter: char) -> bool {
    is_blank(letter) || letter == ',' || letter == ';'
}

/// Matches, without consuming anything, where a word ends.
pub fn word_end(input: &str) -> Parse<'_, &str> {
    peek(alt((eof, recognize(satisfy(ends_word))))).parse(input)
}

/// The separators that may trail a statement. What is left is empty or a comment.
pub fn line_end(input: &str) -> Parse<'_, &str> {
    let padding = take_while(|letter| is_blank(letter) || letter == ',');
    terminated(padding, peek(alt((eof, tag(";"))))).parse(input)
}
