//! The grammar of one line, in nom. `docs/language.md` ends with the whole of it in EBNF.

mod argument;
mod binding;
mod brackets;
mod expression;
mod fault;
mod goal;
mod habits;
mod line;
mod operand;
mod outline;
mod shortcut;
mod spreadsheet;
mod statement;
mod string;
mod tokens;

use std::cell::{Cell, RefCell};

pub use brackets::{Brackets, Gathered};
pub use habits::COMMENT_ADVICE;
#[cfg(feature = "web")]
pub use line::is_lesson;
pub use line::{Content, parse_alone};
pub use outline::Outline;
pub use shortcut::{Shortcut, shortcut};
pub use spreadsheet::{declared_separator, is_preamble, unquote_first_field};
pub use tokens::{first_word, is_blank, is_curly_quote, is_dash, is_name_letter, main_word};

use super::Names;
use super::ast::{Expr, ExprKind};
use crate::diagnostic::{Cause, Line, Span};
use crate::limits;
use crate::value::Value;
use fault::{Parse, fail};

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

/// The parsers of one line. Each takes the rest of the line, as nom's parsers do.
pub struct Grammar<'a> {
    line: Line<'a>,
    names: &'a Names,
    in_save: bool,
    depth: Cell<usize>,
    fails_in_bracket: Cell<bool>,
    tokens: Option<RefCell<Vec<(Span, Token)>>>,
}

impl<'a> Grammar<'a> {
    pub(super) fn new(line: Line<'a>, names: &'a Names, in_save: bool) -> Self {
        Grammar {
            line,
            names,
            in_save,
            depth: Cell::new(0),
            fails_in_bracket: Cell::new(false),
            tokens: None,
        }
    }

    /// The tokens of a line, as far as it parses.
    pub fn tokens(line: Line, names: &Names) -> Vec<(Span, Token)> {
        let grammar =
            Grammar { tokens: Some(RefCell::default()), ..Grammar::new(line, names, false) };
        // A line that is still being typed is rarely valid, and has tokens all the same.
        let _ = grammar.line();
        grammar.tokens.unwrap_or_default().into_inner()
    }

    /// The span from where `start` begins to where `rest` begins.
    fn span(&self, start: &str, rest: &str) -> Span {
        let length = self.line.text.len();
        Span::new(length - start.len(), length - rest.len())
    }

    /// The span of the word, or else the one character, that begins `input`.
    fn next_span(&self, input: &str) -> Span {
        let first_letter = input.chars().next().map_or(0, char::len_utf8);
        let length = input.find(|letter| !is_name_letter(letter)).unwrap_or(input.len());
        self.span(input, &input[length.max(first_letter)..])
    }

    fn mark(&self, token: Token, start: &str, rest: &str) -> Span {
        let span = self.span(start, rest);
        if let Some(tokens) = &self.tokens {
            tokens.borrow_mut().push((span, token));
        }
        span
    }

    fn node(&self, kind: ExprKind, start: &'a str, rest: &'a str) -> Parse<'a, Expr> {
        Ok((rest, Expr { kind, span: self.span(start, rest) }))
    }

    fn literal(&self, value: impl Into<Value>, start: &'a str, rest: &'a str) -> Parse<'a, Expr> {
        self.node(ExprKind::Literal(value.into()), start, rest)
    }

    /// Runs a parser one level further in, within the limit on nesting.
    fn nested<T>(&self, input: &'a str, parser: impl FnOnce() -> Parse<'a, T>) -> Parse<'a, T> {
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
}
