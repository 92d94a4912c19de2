//! What operators work on: literals, variables, lists and calls, with fields and indices.

use std::rc::Rc;

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::char;
use nom::combinator::{map, not};
use nom::multi::many0;
use nom::sequence::preceded;

use super::fault::{Parse, fail, no_match, starts_with_thousands, thousands_commas};
use super::tokens::{name, numeral, sign, skip_blanks};
use super::{Grammar, Token};
use crate::diagnostic::{Diagnostic, excerpt};
use crate::syntax::ast::{Accessor, Expr, ExprKind};
use crate::syntax::catalog;
use crate::value::{Value, parse_integer};

impl<'a> Grammar<'a> {
    pub(super) fn operand(&self, input: &'a str) -> Parse<'a, Expr> {
        let (rest, primary) = alt((
            |input| self.number(input),
            |input| self.string(input),
            |input| self.variable_use(input),
            |input| self.list(input),
            |input| self.parenthesized(input),
            |input| self.named(input),
        ))
        .parse(input)?;
        self.accessors(primary, input, rest)
    }

    /// Adds any `.field` and `[index]` to `base`, which runs from `start` to `rest`.
    pub(super) fn accessors(&self, base: Expr, start: &'a str, rest: &'a str) -> Parse<'a, Expr> {
        let accessor =
            alt((|input| self.field(input), map(|input| self.index(input), Accessor::Index)));
        let (rest, accessors) = many0(accessor).parse(rest)?;
        if accessors.is_empty() {
            return Ok((rest, base));
        }
        self.node(ExprKind::Access(Box::new((base, accessors))), start, rest)
    }

    fn field(&self, input: &'a str) -> Parse<'a, Accessor> {
        let (rest, field) = preceded(char('.'), name).parse(input)?;
        Ok((rest, Accessor::Field(field.to_owned(), self.span(input, rest))))
    }

    pub(super) fn index(&self, input: &'a str) -> Parse<'a, Expr> {
        let (rest, _) = char('[')(input)?;
        self.enclosed(rest, "]")
    }

    pub(super) fn parenthesized(&self, input: &'a str) -> Parse<'a, Expr> {
        let (rest, _) = char('(')(input)?;
        let (rest, inner) = self.enclosed(rest, ")")?;
        self.node(inner.kind, input, rest)
    }

    /// One expression, and the bracket that closes it.
    fn enclosed(&self, input: &'a str, closing: &'static str) -> Parse<'a, Expr> {
        let (rest, inner) = self.nested(input, || self.required_expression(input))?;
        let (rest, _) = self.expect(&format!("`{closing}`"), rest, sign(closing))?;
        Ok((rest, inner))
    }

    pub(super) fn number(&self, input: &'a str) -> Parse<'a, Expr> {
        let (rest, written) = numeral(input)?;
        let span = self.mark(Token::Number, input, rest);
        // `1,500` may be two numbers, but nobody writes the second of two as `000`.
        if rest.starts_with(",0") && starts_with_thousands(rest) {
            return fail(thousands_commas(self.span(input, &rest[4..])));
        }
        let value = if written.contains('.') {
            let number =
                written.replace('_', "").parse().ok().filter(|number: &f64| number.is_finite());
            number.map(Value::Decimal).ok_or_else(|| Diagnostic::new("this decimal is too large"))
        } else {
            parse_integer(written).map(Value::Int)
        };
        match value {
            Ok(value) => self.literal(value, input, rest),
            Err(error) => fail(error.at(span)),
        }
    }

    pub(super) fn variable_use(&self, input: &'a str) -> Parse<'a, Expr> {
        let (rest, _) = char('$')(input)?;
        let Ok((rest, spelling)) = name(rest) else {
            let error = self.unexpected("a variable's name after `$`", rest);
            return fail(
                error.help("outside a string, an expression needs only parentheses: (1 + 2)"),
            );
        };
        self.mark(Token::Variable, input, rest);
        self.node(ExprKind::Variable(self.names.intern(spelling)), input, rest)
    }

    fn list(&self, input: &'a str) -> Parse<'a, Expr> {
        let (rest, _) = char('[')(input)?;
        let mut items = Vec::new();
        let (rest, ()) = self.comma_separated(rest, "]", |input| {
            let (rest, item) = self.required_expression(input)?;
            items.push(item);
            Ok((rest, ()))
        })?;
        self.node(ExprKind::List(items.into()), input, rest)
    }

    /// Runs `item` between commas, up to and including the `closing` bracket.
    pub(super) fn comma_separated(
        &self,
        input: &'a str,
        closing: &'static str,
        mut item: impl FnMut(&'a str) -> Parse<'a, ()>,
    ) -> Parse<'a, ()> {
        self.nested(input, || {
            let mut rest = input;
            while not(sign(closing)).parse(rest).is_ok() {
                (rest, ()) = item(skip_blanks(rest))?;
                match sign(",")(rest) {
                    Ok((after_comma, _)) => rest = after_comma,
                    Err(_) => break,
                }
            }
            let (rest, _) = self.expect(&format!("`,` or `{closing}`"), rest, sign(closing))?;
            Ok((rest, ()))
        })
    }

    /// `true`, `false` or a call. Any other word is a mistake.
    fn named(&self, input: &'a str) -> Parse<'a, Expr> {
        let (rest, word) = name(input)?;
        match word {
            "true" | "false" => {
                self.mark(Token::Keyword, input, rest);
                self.literal(word == "true", input, rest)
            }
            "and" | "or" | "not" => no_match(),
            _ if rest.starts_with('(') => {
                let (rest, call) = self.function_call(input)?;
                self.node(ExprKind::Call(Rc::new(call)), input, rest)
            }
            _ => fail(bare_word(word).at(self.span(input, rest))),
        }
    }
}

fn bare_word(word: &str) -> Diagnostic {
    let word = excerpt(word);
    let help = if catalog::find(&word).is_some() {
        format!("write `{word}()` to call the command, or `${word}` for a variable")
    } else {
        format!("write `${word}` for a variable, `{word}()` for a call, or \"{word}\" for a string")
    };
    Diagnostic::new(format!("`{word}` is a bare word, which means nothing in an expression"))
        .help(help)
}
