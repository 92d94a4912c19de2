//! A command's arguments and options, written on a line or in a call's parentheses.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{take_till1, take_while1};
use nom::character::complete::{char, one_of};
use nom::combinator::{not, opt, peek};
use nom::sequence::{preceded, terminated};

use super::binding::RawCall;
use super::fault::{Parse, fail};
use super::habits::{ARITHMETIC_ADVICE, OPERATORS};
use super::tokens::{
    ends_word, is_name_letter, line_end, name, numeral, option_name, sign, skip_blanks, word_end,
};
use super::{Grammar, Token};
use crate::diagnostic::{Cause, excerpt};
use crate::syntax::ast::Expr;
use crate::syntax::catalog::GivenOption;
use crate::syntax::command::Call;
use crate::syntax::rows;

impl<'a> Grammar<'a> {
    /// `NAME ARGUMENT...`, to the end of the line.
    pub(super) fn command(&self, input: &'a str) -> Parse<'a, Call> {
        let (mut rest, mut raw) = self.callee(input)?;
        if !rest.starts_with('(') {
            self.expect("a space after the command", rest, |_| word_end(rest))?;
        }
        while line_end(rest).is_err() {
            let (start, ()) = self.separator(rest)?;
            (rest, ()) = if raw.takes_options() && option_name(start).is_ok() {
                self.option(start, &mut raw, Self::argument)?
            } else if start.starts_with('(') {
                self.spread(start, &mut raw)?
            } else if start.starts_with('{') && start.contains(':') && raw.awaits_move() {
                let (rest, map) = self.operand(start)?;
                raw.arguments.push(map);
                (rest, ())
            } else {
                let (rest, argument) = match self.argument(start) {
                    // Digits that are too many for a number still make a name.
                    Err(_) if raw.awaits_name() && is_numeral(start) => self.word(start)?,
                    parsed => parsed?,
                };
                raw.arguments.push(argument);
                (rest, ())
            };
            if rest.starts_with(OPERATORS) && !rest.starts_with("//") && option_name(rest).is_err()
            {
                let error = self.unexpected("a space between arguments", rest);
                return fail(error.help(ARITHMETIC_ADVICE));
            }
            self.expect("a space between arguments", rest, |_| word_end(rest))?;
        }
        Ok((rest, self.bind(raw, rest)))
    }

    /// `NAME(ITEM, ...)`, in an expression.
    pub(super) fn function_call(&self, input: &'a str) -> Parse<'a, Call> {
        let (rest, mut raw) = self.callee(input)?;
        if raw.spec.is_some_and(|spec| spec.name == "size") {
            let error = Cause::Syntax
                .error("`size` reads the lines after it, so it cannot be called in an expression");
            return fail(
                error.help("for a game's size, use status().rows and status().cols").at(raw.span),
            );
        }
        let (rest, ()) = self.items(rest, &mut raw)?;
        Ok((rest, self.bind(raw, "")))
    }

    fn callee(&self, input: &'a str) -> Parse<'a, RawCall> {
        let (rest, spelling) = name(input)?;
        let name = self.names.intern(spelling);
        let span = self.mark(Token::Command, input, rest);
        Ok((rest, RawCall::new(name, span, self.names.builtin(name))))
    }

    /// Blanks, with at most one comma.
    fn separator(&self, input: &'a str) -> Parse<'a, ()> {
        let (rest, _) = opt(sign(",")).parse(input)?;
        let rest = skip_blanks(rest);
        if rest.starts_with(',') {
            return fail(rows::empty_cell().at(self.next_span(rest)));
        }
        Ok((rest, ()))
    }

    /// A parenthesized list stands for its items. With one item it may take a field or an index.
    fn spread(&self, input: &'a str, raw: &mut RawCall) -> Parse<'a, ()> {
        let count_before = raw.arguments.len();
        let (rest, ()) = self.items(input, raw)?;
        if raw.arguments.len() == count_before + 1
            && let Some(only) = raw.arguments.pop()
        {
            let (rest, argument) = self.accessors(only, input, rest)?;
            raw.arguments.push(argument);
            return Ok((rest, ()));
        }
        Ok((rest, ()))
    }

    fn items(&self, input: &'a str, raw: &mut RawCall) -> Parse<'a, ()> {
        let (rest, _) = char('(')(input)?;
        self.comma_separated(rest, ")", |input| {
            if option_name(input).is_ok() {
                return self.option(input, raw, Self::bracketed_option_value);
            }
            let (rest, argument) = self.required_expression(input)?;
            raw.arguments.push(argument);
            Ok((rest, ()))
        })
    }

    /// `--name`, `--name VALUE` or `--name=VALUE`.
    fn option(
        &self,
        input: &'a str,
        raw: &mut RawCall,
        value_parser: fn(&Self, &'a str) -> Parse<'a, Expr>,
    ) -> Parse<'a, ()> {
        let (mut rest, name) = option_name(input)?;
        let span = self.mark(Token::Option, input, rest);
        let takes_value =
            raw.spec.and_then(|spec| spec.option(name)).is_none_or(|option| option.value.is_some());
        let value_start = match rest.strip_prefix('=') {
            Some(after_equals) => Some(after_equals),
            None if takes_value && line_end(rest).is_err() => Some(self.separator(rest)?.0),
            None => None,
        };
        let mut value = None;
        if let Some(start) = value_start
            && option_name(start).is_err()
            && let (after, Some(found)) = opt(|input| value_parser(self, input)).parse(start)?
        {
            (rest, value) = (after, Some(found));
        }
        raw.options.push(GivenOption { name: name.to_owned(), span, value });
        Ok((rest, ()))
    }

    /// In a call, an option's value is an expression, or a word such as `classic` or `2s`.
    fn bracketed_option_value(&self, input: &'a str) -> Parse<'a, Expr> {
        let letters = take_while1(|letter| is_name_letter(letter) || letter == '.');
        let closed = |input| peek(alt((sign(","), sign(")")))).parse(input);
        let is_number = terminated(numeral, closed).parse(input).is_ok();
        match terminated(letters, closed).parse(input) {
            Ok((rest, word)) if !is_number => self.literal(word, input, rest),
            _ => self.expression(input),
        }
    }

    fn argument(&self, input: &'a str) -> Parse<'a, Expr> {
        let mut begins_operand = alt((one_of("\"'$[("), preceded(name, char('('))));
        let begins: Parse<char> = begins_operand.parse(input);
        if begins.is_ok() {
            return self.operand(input);
        }
        if is_numeral(input) {
            return self.number(input);
        }
        self.word(input)
    }

    fn word(&self, input: &'a str) -> Parse<'a, Expr> {
        let (rest, word) = take_till1(ends_word)(input)?;
        if let Some(error) = self.word_processor_fault(input) {
            return fail(error);
        }
        if word.split('$').skip(1).any(|after_dollar| not(name).parse(after_dollar).is_err()) {
            let error = Cause::Syntax.error("a variable is not filled in inside a bare word");
            let help =
                format!("write \"{0}\" for a string, or ({0}) for an expression", excerpt(word));
            return fail(error.help(help).at(self.span(input, rest)));
        }
        match word {
            "true" | "false" => self.literal(word == "true", input, rest),
            _ => self.literal(word, input, rest),
        }
    }
}

fn is_numeral(input: &str) -> bool {
    terminated(numeral, word_end).parse(input).is_ok()
}
