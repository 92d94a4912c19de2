//! The parts that a command, a call in an expression and a `def` have in common.

use std::collections::HashSet;

use nom::Parser;
use nom::combinator::opt;

use super::binding::RawCall;
use super::fault::{Parse, fail};
use super::scanner::{Scanner, Token};
use super::tokens::{line_end, name, option_name, sign, skip_blanks};
use crate::base::diagnostic::{Cause, Span};
use crate::language::syntax::ast::Expr;
use crate::language::syntax::catalog::GivenOption;
use crate::language::syntax::{Name, rows};

pub fn callee<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, RawCall> {
    let (rest, spelling) = name(input)?;
    let name = scanner.names.intern(spelling);
    let span = scanner.mark(Token::Command, input, rest);
    Ok((rest, RawCall::new(name, span, scanner.names.builtin(name))))
}

/// Blanks, with at most one comma.
pub fn separator<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, ()> {
    let (rest, _) = opt(sign(",")).parse(input)?;
    let rest = skip_blanks(rest);
    if rest.starts_with(',') {
        return fail(rows::empty_cell().at(scanner.next_span(rest)));
    }
    Ok((rest, ()))
}

/// `--name`, `--name VALUE` or `--name=VALUE`.
pub fn option<'a>(
    scanner: &Scanner<'a>,
    input: &'a str,
    raw: &mut RawCall,
    value_parser: fn(&Scanner<'a>, &'a str) -> Parse<'a, Expr>,
) -> Parse<'a, ()> {
    let (mut rest, name) = option_name(input)?;
    let span = scanner.mark(Token::Option, input, rest);
    let takes_value =
        raw.spec.and_then(|spec| spec.option(name)).is_none_or(|option| option.value.is_some());
    let value_start = match rest.strip_prefix('=') {
        Some(after_equals) => Some(after_equals),
        None if takes_value && line_end(rest).is_err() => Some(separator(scanner, rest)?.0),
        None => None,
    };
    let mut value = None;
    if let Some(start) = value_start
        && option_name(start).is_err()
        && let (after, Some(found)) = opt(|input| value_parser(scanner, input)).parse(start)?
    {
        (rest, value) = (after, Some(found));
    }
    raw.options.push(GivenOption { name: name.to_owned(), span, value });
    Ok((rest, ()))
}

/// The parameters of a `def` or a function, which must all differ.
pub fn params<'a>(
    scanner: &Scanner<'a>,
    spellings: Vec<&str>,
    span: Span,
    rest: &'a str,
) -> Parse<'a, Vec<Name>> {
    let mut seen = HashSet::new();
    if let Some(twice) = spellings.iter().find(|spelling| !seen.insert(**spelling)) {
        return fail(Cause::Syntax.error(format!("two parameters are named `{twice}`")).at(span));
    }
    Ok((rest, spellings.into_iter().map(|spelling| scanner.names.intern(spelling)).collect()))
}
