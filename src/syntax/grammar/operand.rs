//! What operators work on: literals, variables, lists and calls, with fields and indices.

use std::rc::Rc;

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{char, digit1, one_of};
use nom::combinator::{not, opt, recognize};
use nom::multi::many0;
use nom::sequence::preceded;

use super::fault::{Parse, fail, no_match, starts_with_thousands, thousands_commas};
use super::tokens::{dots, name, numeral, sign, skip_blanks};
use super::{Grammar, Token};
use crate::diagnostic::{Cause, Diagnostic, excerpt};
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
            |input| self.map(input),
            |input| self.parenthesized(input),
            |input| self.named(input),
        ))
        .parse(input)?;
        self.accessors(primary, input, rest)
    }

    /// Adds any `.field`, `[index]` and `(arguments)` to `base`, which runs from `start` to `rest`.
    pub(super) fn accessors(&self, base: Expr, start: &'a str, rest: &'a str) -> Parse<'a, Expr> {
        let accessor = alt((
            |input| self.field(input),
            |input| self.index(input),
            |input| self.call_of_value(input),
        ));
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

    /// `[INDEX]`, or a slice.
    fn index(&self, input: &'a str) -> Parse<'a, Accessor> {
        let (inside, _) = char('[')(input)?;
        let bound = || {
            opt(preceded(not(alt((sign(".."), sign("]")))), |input| {
                self.required_expression(input)
            }))
        };
        let (rest, (first, slice)) =
            self.bracketed(inside, || (bound(), opt((dots, bound()))).parse(inside))?;
        let (after, _) = self.closing("`]`", rest, "]")?;
        match (first, slice) {
            (Some(index), None) => Ok((after, Accessor::Index(index))),
            (None, None) => fail(self.unexpected("a value", skip_blanks(rest))),
            (first, Some((includes_end, end))) => Ok((
                after,
                Accessor::Slice { first, end, includes_end, span: self.span(input, after) },
            )),
        }
    }

    fn call_of_value(&self, input: &'a str) -> Parse<'a, Accessor> {
        let (rest, _) = char('(')(input)?;
        let (rest, arguments) = self.expressions(rest, ")")?;
        Ok((rest, Accessor::Call(arguments, self.span(input, rest))))
    }

    pub(super) fn parenthesized(&self, input: &'a str) -> Parse<'a, Expr> {
        let (rest, _) = char('(')(input)?;
        let (rest, inner) = self.enclosed(rest, ")")?;
        self.node(inner.kind, input, rest)
    }

    /// One expression, and the bracket that closes it.
    pub(super) fn enclosed(&self, input: &'a str, closing: &'static str) -> Parse<'a, Expr> {
        let (rest, inner) = self.bracketed(input, || self.required_expression(input))?;
        let (rest, _) = self.closing(if closing == ")" { "`)`" } else { "`]`" }, rest, closing)?;
        Ok((rest, inner))
    }

    pub(super) fn number(&self, input: &'a str) -> Parse<'a, Expr> {
        // As an argument, `1e9` is a bare word, and does not get here.
        let exponent = (one_of("eE"), opt(one_of("+-")), digit1);
        let (rest, written) = recognize((numeral, opt(exponent))).parse(input)?;
        let span = self.mark(Token::Number, input, rest);
        // `1,500` may be two numbers, but nobody writes the second of two as `000`.
        if rest.starts_with(",0") && starts_with_thousands(rest) {
            return fail(thousands_commas(self.span(input, &rest[4..])));
        }
        let value = if written.contains(['.', 'e', 'E']) {
            let number =
                written.replace('_', "").parse().ok().filter(|number: &f64| number.is_finite());
            number
                .map(Value::Decimal)
                .ok_or_else(|| Cause::Overflow.error("this decimal is too large"))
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
        let (rest, items) = self.expressions(rest, "]")?;
        // A long list of constants is one constant, and needs no code to build it.
        let constants = (items.len() > 1)
            .then(|| items.iter().map(|item| item.literal().cloned()).collect::<Option<Vec<_>>>());
        match constants.flatten().map(Value::list) {
            Some(Ok(list)) => self.literal(list, input, rest),
            _ => self.node(ExprKind::List(items.into()), input, rest),
        }
    }

    fn expressions(&self, input: &'a str, closing: &'static str) -> Parse<'a, Vec<Expr>> {
        let mut all = Vec::new();
        let (rest, ()) = self.comma_separated(input, closing, |input| {
            let (rest, expression) = self.required_expression(input)?;
            all.push(expression);
            Ok((rest, ()))
        })?;
        Ok((rest, all))
    }

    fn map(&self, input: &'a str) -> Parse<'a, Expr> {
        let (rest, _) = char('{')(input)?;
        let mut entries = Vec::new();
        let (rest, ()) = self.comma_separated(rest, "}", |input| {
            let (rest, key) = match name(input) {
                Ok((rest, word)) if !rest.starts_with('(') => self.literal(word, input, rest)?,
                _ => self.expect("a key", input, |input| self.operand(input))?,
            };
            let Ok((rest, _)) = sign(":")(rest) else {
                let error = self.unexpected("`:` after the key", skip_blanks(rest));
                return fail(error.help("a map is written {row: 0, \"a b\": 1, ($key): 2}"));
            };
            let (rest, value) = self.required_expression(rest)?;
            entries.push((key, value));
            Ok((rest, ()))
        })?;
        self.node(ExprKind::Map(entries.into()), input, rest)
    }

    /// Runs `item` between commas, up to and including the `closing` bracket.
    pub(super) fn comma_separated(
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
    fn bracketed<T>(&self, input: &'a str, parser: impl FnOnce() -> Parse<'a, T>) -> Parse<'a, T> {
        self.nested(input, parser).inspect_err(|_| self.fails_in_bracket.set(true))
    }

    fn closing(&self, what: &str, input: &'a str, bracket: &'static str) -> Parse<'a, ()> {
        let (rest, _) = self
            .expect(what, input, sign(bracket))
            .inspect_err(|_| self.fails_in_bracket.set(true))?;
        Ok((rest, ()))
    }

    /// `true`, `false`, `nothing` or a call. Any other word is a mistake.
    fn named(&self, input: &'a str) -> Parse<'a, Expr> {
        let (rest, word) = name(input)?;
        match word {
            "true" | "false" => {
                self.mark(Token::Keyword, input, rest);
                self.literal(word == "true", input, rest)
            }
            "nothing" if !rest.starts_with('(') => {
                self.mark(Token::Keyword, input, rest);
                self.literal(Value::Nothing, input, rest)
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
    Cause::Syntax
        .error(format!("`{word}` is a bare word, which means nothing in an expression"))
        .help(help)
}
