//! The line that is being parsed, and the tools that every rule of the grammar uses on it.

use std::cell::{Cell, RefCell};

use nom::Parser;
use nom::combinator::not;

use super::fault::{Parse, fail, starts_with_thousands, thousands_commas};
use super::habits::COMMENT_ADVICE;
use super::tokens::{is_curly_quote, is_dash, is_name_letter, keyword, sign, skip_blanks};
use crate::base::diagnostic::{Cause, Diagnostic, Line, Span, excerpt};
use crate::base::limits;
use crate::language::syntax::Names;
use crate::language::syntax::ast::{Expr, ExprKind};
use crate::language::value::Value;

/// What a stretch of a line turned out to be, for highlighting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Keyword,
    Command,
    Number,
    Text,
    Variable,
    Option,
    Comment,
}

/// What the rules share while they parse one line. As in nom, a position is the rest of the line.
pub struct Scanner<'a> {
    pub line: Line<'a>,
    pub names: &'a Names,
    pub in_save: bool,
    /// How many expressions are open around the position.
    depth: Cell<usize>,
    fails_in_bracket: Cell<bool>,
    tokens: Option<RefCell<Vec<(Span, Token)>>>,
}

impl<'a> Scanner<'a> {
    pub fn new(line: Line<'a>, names: &'a Names, in_save: bool) -> Self {
        Scanner {
            line,
            names,
            in_save,
            depth: Cell::new(0),
            fails_in_bracket: Cell::new(false),
            tokens: None,
        }
    }

    /// A scanner that records each token that the rules mark, for `into_tokens`.
    pub fn keeping_tokens(line: Line<'a>, names: &'a Names) -> Self {
        Scanner { tokens: Some(RefCell::default()), ..Scanner::new(line, names, false) }
    }

    pub fn into_tokens(self) -> Vec<(Span, Token)> {
        self.tokens.unwrap_or_default().into_inner()
    }

    /// Whether a rule has failed between an opening bracket and its closing one.
    pub fn has_failed_in_bracket(&self) -> bool {
        self.fails_in_bracket.get()
    }

    /// The span from where `start` begins to where `rest` begins.
    pub fn span(&self, start: &str, rest: &str) -> Span {
        let length = self.line.text.len();
        Span::new(length - start.len(), length - rest.len())
    }

    /// The span of the word, or else the one character, that begins `input`.
    pub fn next_span(&self, input: &str) -> Span {
        let first_letter = input.chars().next().map_or(0, char::len_utf8);
        let length = input.find(|letter| !is_name_letter(letter)).unwrap_or(input.len());
        self.span(input, &input[length.max(first_letter)..])
    }

    pub fn mark(&self, token: Token, start: &str, rest: &str) -> Span {
        let span = self.span(start, rest);
        if let Some(tokens) = &self.tokens {
            tokens.borrow_mut().push((span, token));
        }
        span
    }

    pub fn node(&self, kind: ExprKind, start: &'a str, rest: &'a str) -> Parse<'a, Expr> {
        Ok((rest, Expr { kind, span: self.span(start, rest) }))
    }

    pub fn literal(
        &self,
        value: impl Into<Value>,
        start: &'a str,
        rest: &'a str,
    ) -> Parse<'a, Expr> {
        self.node(ExprKind::Literal(value.into()), start, rest)
    }

    /// Runs a parser one level further in, within the limit on nesting.
    pub fn nested<T>(&self, input: &'a str, parser: impl FnOnce() -> Parse<'a, T>) -> Parse<'a, T> {
        if self.depth.get() == limits::NESTING {
            let message = format!(
                "expressions and lists are limited to {} levels of nesting",
                limits::NESTING
            );
            return fail(Cause::Limit.error(message).at(self.next_span(input)));
        }
        self.depth.set(self.depth.get() + 1);
        let result = limits::with_stack_room(parser);
        self.depth.set(self.depth.get() - 1);
        result
    }

    /// Runs a parser that has to match here. `what` names it in the error.
    pub fn expect<T>(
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

    pub fn unexpected(&self, expected: &str, input: &str) -> Diagnostic {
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
            Some('#' | '/') => error.help(COMMENT_ADVICE),
            _ => error,
        }
    }

    /// Names what a word processor put in place of a quote or a hyphen.
    pub fn word_processor_fault(&self, input: &str) -> Option<Diagnostic> {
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

    /// Runs `item` between commas, up to and including the `closing` bracket.
    pub fn comma_separated(
        &self,
        input: &'a str,
        closing: &'static str,
        mut item: impl FnMut(&'a str) -> Parse<'a, ()>,
    ) -> Parse<'a, ()> {
        let (rest, ()) = self.bracketed(input, || {
            let mut rest = input;
            while not(sign(closing)).parse(rest).is_ok() {
                (rest, ()) = item(skip_blanks(rest))?;
                match sign(",")(rest) {
                    Ok((after_comma, _)) => rest = after_comma,
                    Err(_) => break,
                }
            }
            Ok((rest, ()))
        })?;
        match sign(closing)(rest) {
            Ok((rest, _)) => Ok((rest, ())),
            Err(_) => self.closing(&format!("`,` or `{closing}`"), rest, closing),
        }
    }

    /// Runs a parser inside a bracket.
    pub fn bracketed<T>(
        &self,
        input: &'a str,
        parser: impl FnOnce() -> Parse<'a, T>,
    ) -> Parse<'a, T> {
        self.nested(input, parser).inspect_err(|_| self.fails_in_bracket.set(true))
    }

    pub fn closing(&self, what: &str, input: &'a str, bracket: &'static str) -> Parse<'a, ()> {
        let (rest, _) = self
            .expect(what, input, sign(bracket))
            .inspect_err(|_| self.fails_in_bracket.set(true))?;
        Ok((rest, ()))
    }

    /// Like `tokens::keyword`, after any blanks, and marked for highlighting.
    pub fn keyword(&self, word: &'static str) -> impl Fn(&'a str) -> Parse<'a, ()> {
        move |input| {
            let start = skip_blanks(input);
            let (rest, _) = keyword(word)(start)?;
            self.mark(Token::Keyword, start, rest);
            Ok((rest, ()))
        }
    }
}
