//! A command's arguments and options, as they are written after its name on a line.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_till1;
use nom::character::complete::{char, one_of};
use nom::combinator::not;
use nom::sequence::{preceded, terminated};

use super::binding::{RawCall, bind};
use super::call::{callee, option, separator};
use super::expression::{accessors, items, operand};
use super::fault::{Parse, fail};
use super::habits::{ARITHMETIC_ADVICE, OPERATORS};
use super::literal::number;
use super::named_function;
use super::scanner::Scanner;
use super::tokens::{ends_word, line_end, name, numeral, option_name, word_end};
use crate::base::diagnostic::{Cause, excerpt};
use crate::language::syntax::ast::{Call, Expr};
use crate::language::value::Value;

/// `NAME ARGUMENT...`, to the end of the line.
pub fn command<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Call> {
    let (mut rest, mut raw) = callee(scanner, input)?;
    if !rest.starts_with('(') {
        scanner.expect("a space after the command", rest, |_| word_end(rest))?;
    }
    while line_end(rest).is_err() {
        let (start, ()) = separator(scanner, rest)?;
        (rest, ()) = if raw.takes_options() && option_name(start).is_ok() {
            option(scanner, start, &mut raw, argument)?
        } else if start.starts_with('(') {
            spread(scanner, start, &mut raw)?
        } else if raw.awaits_function()
            && scanner.names.params_of_def(raw.name).is_none()
            && let Some((rest, function)) = named_function::as_argument(scanner, start, &raw)
            && word_end(rest).is_ok()
        {
            raw.arguments.push(function);
            (rest, ())
        } else {
            let rule = if raw.awaits_name() { name_or_path } else { argument };
            let (rest, argument) = rule(scanner, start)?;
            raw.arguments.push(argument);
            (rest, ())
        };
        if rest.starts_with(OPERATORS) && !rest.starts_with("//") && option_name(rest).is_err() {
            let error = scanner.unexpected("a space between arguments", rest);
            return fail(error.help(ARITHMETIC_ADVICE));
        }
        scanner.expect("a space between arguments", rest, |_| word_end(rest))?;
    }
    Ok((rest, bind(scanner, raw, rest)))
}

/// A parenthesized list stands for its items. With one item it may take a field or an index.
fn spread<'a>(scanner: &Scanner<'a>, input: &'a str, raw: &mut RawCall) -> Parse<'a, ()> {
    let count_before = raw.arguments.len();
    let (rest, ()) = items(scanner, input, raw)?;
    if raw.arguments.len() == count_before + 1
        && let Some(only) = raw.arguments.pop()
    {
        let (rest, argument) = accessors(scanner, only, input, rest)?;
        raw.arguments.push(argument);
        return Ok((rest, ()));
    }
    Ok((rest, ()))
}

/// Where a name or a path is due, anything that is no valid value is a bare word.
/// A number such as `1e3` keeps its spelling too, which `bind` sees to.
fn name_or_path<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Expr> {
    if input.starts_with('{') {
        return word(scanner, input);
    }
    match argument(scanner, input) {
        Err(_) if is_numeral(input) => word(scanner, input),
        parsed => parsed,
    }
}

fn argument<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Expr> {
    let mut begins_operand = alt((one_of("\"'$[({"), preceded(name, char('('))));
    let begins: Parse<char> = begins_operand.parse(input);
    if begins.is_ok() {
        return operand(scanner, input);
    }
    if is_numeral(input) {
        return number(scanner, input);
    }
    word(scanner, input)
}

fn word<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Expr> {
    let (rest, word) = take_till1(ends_word)(input)?;
    if let Some(error) = scanner.word_processor_fault(input) {
        return fail(error);
    }
    if word.split('$').skip(1).any(|after_dollar| not(name).parse(after_dollar).is_err()) {
        let error = Cause::Syntax.error("a variable is not filled in inside a bare word");
        let help = format!("write \"{0}\" for a string, or ({0}) for an expression", excerpt(word));
        return fail(error.help(help).at(scanner.span(input, rest)));
    }
    match word {
        "true" | "false" => scanner.literal(word == "true", input, rest),
        "nothing" => scanner.literal(Value::Nothing, input, rest),
        _ => scanner.literal(word, input, rest),
    }
}

fn is_numeral(input: &str) -> bool {
    terminated(numeral, word_end).parse(input).is_ok()
}
