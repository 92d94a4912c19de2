//! Statements.

use std::rc::Rc;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while;
use nom::character::complete::char;
use nom::combinator::{cond, not, opt, value};
use nom::multi::many0;
use nom::sequence::{preceded, terminated};

use super::argument::command;
use super::call::params;
use super::expression::{enclosed, expression, required_expression};
use super::fault::{Fault, Parse, fail};
use super::goal::goal;
use super::scanner::{Scanner, Token};
use super::tokens::{dots, is_blank, line_end, name, option_name, sign, skip_blanks};
use crate::base::diagnostic::{Cause, Span};
use crate::language::syntax::ast::{
    Branch, Call, Def, ExprKind, Place, Rows, Sequence, Setting, Size, Statement, Target, Try,
};
use crate::language::syntax::command::Command;
use crate::language::syntax::{Name, catalog};
use crate::language::value::Operator;

const EXPRESSION_WORDS: [&str; 5] = ["true", "false", "not", "and", "or"];
const TRY_ADVICE: &str =
    "`try` and `catch` are reserved for a block: `try [--limit N]` ... `catch NAME` ... `end`";

pub fn statement<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Statement> {
    let Ok((rest, word)) = name(input) else { return shown_expression(scanner, input) };
    if catalog::KEYWORDS.contains(&word) {
        scanner.mark(Token::Keyword, input, rest);
    }
    match word {
        "let" => setting(scanner, rest),
        "unset" => unset(scanner, rest),
        "if" => match conditional(scanner, rest)? {
            (rest, _) if scanner.keyword("then")(rest).is_ok() => {
                shown_expression(scanner, input).map_err(advise_on_then)
            }
            block => Ok(block),
        },
        "while" => {
            let (rest, condition) = required_expression(scanner, rest)?;
            Ok((rest, Statement::While { condition, body: Vec::new() }))
        }
        "for" => for_loop(scanner, rest),
        "try" => attempt(scanner, rest),
        "break" => Ok((rest, Statement::Break)),
        "continue" => Ok((rest, Statement::Continue)),
        "def" => definition(scanner, rest),
        "undef" => {
            let (rest, spelling) = scanner.expect("the name of a def", rest, name)?;
            Ok((rest, Statement::Undef(scanner.names.intern(spelling))))
        }
        "return" => {
            let result = preceded(not(line_end), |input| required_expression(scanner, input));
            opt(result).map(Statement::Return).parse(rest)
        }
        "assert" => assertion(scanner, rest),
        "time" => wrapped(scanner, rest, Statement::Time),
        "quiet" => wrapped(scanner, rest, Statement::Quiet),
        "goal" => goal(scanner, rest),
        "elif" | "then" | "else" | "catch" | "end" => {
            fail(scanner.unexpected("a statement", input))
        }
        _ if EXPRESSION_WORDS.contains(&word) => shown_expression(scanner, input),
        _ => command_or_expression(scanner, input, rest),
    }
}

/// Someone who writes `if A then` may mean a block, as other languages have it.
fn advise_on_then(error: nom::Err<Fault>) -> nom::Err<Fault> {
    let advice = "a block has no `then`, and an expression is written `if A then B else C`";
    error.map(|Fault(error)| Fault(error.map(|error| error.help(advice))))
}

fn shown_expression<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Statement> {
    let (rest, expression) = expression(scanner, input)?;
    Ok((rest, Statement::Show(expression)))
}

fn command_or_expression<'a>(
    scanner: &Scanner<'a>,
    input: &'a str,
    after_name: &'a str,
) -> Parse<'a, Statement> {
    // `score()` is a command, but `score() + 1` can only be an expression.
    if after_name.starts_with('(')
        && let Ok((rest, expression)) =
            terminated(|input| expression(scanner, input), line_end).parse(input)
        && !matches!(expression.kind, ExprKind::Call(_))
    {
        return Ok((rest, Statement::Show(expression)));
    }
    let (rest, call) = command(scanner, input)?;
    let is_size = &input[..input.len() - after_name.len()] == "size";
    match call {
        Call { target: Target::Builtin(Command::Size(args)), operands, .. } => {
            let size = Size { args, operands, rows: Rows::Kept(Vec::new()) };
            Ok((rest, Statement::Size(Rc::new(size))))
        }
        // No def can be named `size`, so a misfit is an error already.
        Call { target: Target::Defined { misfit: Some(misfit), advice, .. }, .. } if is_size => {
            fail(misfit.advise(advice))
        }
        call => Ok((rest, Statement::Call(Rc::new(call)))),
    }
}

fn setting<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Statement> {
    let equals = || terminated(sign("="), not(char('=')));
    let (rest, place) = place(scanner, input)?;
    let another = preceded((not(line_end), sign(",")), |input| new_variable(scanner, input));
    let (rest, others) = cond(place.indices.is_empty(), many0(another)).parse(rest)?;
    if let Some(others) = others.filter(|others| !others.is_empty()) {
        let names = [place.variable].into_iter().chain(others.into_iter().map(|(name, _)| name));
        let (rest, _) = scanner.expect("`=`", rest, |input| equals().parse(input))?;
        let (rest, list) = required_expression(scanner, rest)?;
        if line_end(rest).is_err() && sign(",")(rest).is_ok() {
            let error = scanner.unexpected("the end of the line", skip_blanks(rest));
            return fail(error.help("put the values in a list: let a, b = [1, 2]"));
        }
        return Ok((rest, Statement::Unpack(names.collect(), list)));
    }
    let mut operator = alt((
        value(None, equals()),
        value(Some(Operator::Add), sign("+=")),
        value(Some(Operator::Subtract), sign("-=")),
        value(Some(Operator::Multiply), sign("*=")),
    ));
    let (rest, operator) =
        scanner.expect("`=`, `+=`, `-=` or `*=`", rest, |input| operator.parse(input))?;
    let (rest, value) = required_expression(scanner, rest)?;
    Ok((rest, Statement::Let(Box::new(Setting { place, operator, value }))))
}

fn unset<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Statement> {
    let start = skip_blanks(input);
    if name(start).is_ok() {
        let (rest, place) = place(scanner, start)?;
        if !place.indices.is_empty() {
            return Ok((rest, Statement::Unset(Box::new(place))));
        }
    }
    let error = Cause::Syntax
        .error("`unset` takes an item of a list or a key of a map")
        .help("write `unset xs[0]` or `unset m[KEY]`, with no `$` before the name");
    fail(error.at(scanner.next_span(start)))
}

fn place<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Place> {
    let (rest, (variable, span)) = new_variable(scanner, input)?;
    let field = |input| {
        let (rest, field) = preceded(char('.'), name).parse(input)?;
        scanner.literal(field, input, rest)
    };
    let index = preceded(char('['), |input| enclosed(scanner, input, "]"));
    let (rest, indices) = many0(alt((field, index))).parse(rest)?;
    Ok((rest, Place { variable, span, indices }))
}

/// The variable that a `let` or a `for` sets.
fn new_variable<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, (Name, Span)> {
    let start = skip_blanks(input);
    if start.starts_with('$') {
        let error = Cause::Syntax.error("`$` reads a variable; setting one takes its bare name");
        return fail(error.help("drop the `$`").at(scanner.next_span(start)));
    }
    let (rest, spelling) = scanner.expect("a variable's name", start, name)?;
    Ok((rest, (scanner.names.intern(spelling), scanner.mark(Token::Variable, start, rest))))
}

fn conditional<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Statement> {
    let (rest, condition) = required_expression(scanner, input)?;
    let branch = Branch { condition: Some(condition), line: scanner.line.keep(), body: Vec::new() };
    Ok((rest, Statement::If(vec![branch])))
}

fn for_loop<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Statement> {
    let (rest, (first_name, span)) = new_variable(scanner, input)?;
    let (rest, second) =
        opt(preceded(sign(","), |input| new_variable(scanner, input))).parse(rest)?;
    let (key, variable) = second.map_or((None, first_name), |(name, _)| (Some(first_name), name));
    let (rest, ()) = scanner.expect("`in`", rest, scanner.keyword("in"))?;
    let (rest, first) = required_expression(scanner, rest)?;
    let (rest, range) = opt((dots, |input| required_expression(scanner, input))).parse(rest)?;
    let values = match range {
        Some(_) if key.is_some() => {
            return fail(
                Cause::Syntax.error("a range has no indices, so its `for` takes one name").at(span),
            );
        }
        Some((includes_end, end)) => Sequence::Range { first, end, includes_end },
        None => Sequence::Items(first),
    };
    Ok((rest, Statement::For { key, variable, values: Box::new(values), body: Vec::new() }))
}

fn attempt<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Statement> {
    let start = skip_blanks(input);
    let (rest, limit) = match option_name(start) {
        Ok((after, "limit")) => {
            scanner.mark(Token::Option, start, after);
            let value = after.strip_prefix('=').unwrap_or(after);
            let (rest, limit) = required_expression(scanner, value)?;
            (rest, Some(limit))
        }
        _ => (input, None),
    };
    if line_end(rest).is_err() {
        return fail(scanner.unexpected("the end of the line", skip_blanks(rest)).help(TRY_ADVICE));
    }
    Ok((rest, Statement::Try(Box::new(Try { limit, body: Vec::new(), catch: None }))))
}

/// The name after `catch`.
pub fn caught_variable<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Name> {
    let start = skip_blanks(input);
    if name(start).is_err() && !start.starts_with('$') {
        return fail(scanner.unexpected("a name for the error", start).help(TRY_ADVICE));
    }
    let (rest, (variable, _)) = new_variable(scanner, start)?;
    Ok((rest, variable))
}

fn definition<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Statement> {
    let (rest, spelling) = scanner.expect("a name for the def", input, name)?;
    let span = scanner.mark(Token::Command, skip_blanks(input), rest);
    if spelling == "size"
        || catalog::KEYWORDS.contains(&spelling)
        || EXPRESSION_WORDS.contains(&spelling)
    {
        let error =
            Cause::Syntax.error(format!("`{spelling}` is reserved, so a def cannot take it"));
        return fail(error.help("rename the def, and each call of it").at(span));
    }
    // Both `def f a b` and `def f(a, b)`.
    let (rest, opening) = opt(sign("(")).parse(rest)?;
    let separator = take_while(|letter| is_blank(letter) || letter == ',');
    let (mut rest, spellings) = many0(preceded(separator, name)).parse(rest)?;
    if opening.is_some() {
        (rest, _) = scanner.expect("a parameter's name or `)`", rest, sign(")"))?;
    }
    let (rest, _) = scanner.expect("a parameter's name", rest, line_end)?;
    let (rest, params) = params(scanner, spellings, span, rest)?;
    let name = scanner.names.intern(spelling);
    scanner.names.note_def(name, params.len());
    let def = Def {
        name,
        span,
        line: scanner.line.keep(),
        params,
        text: String::new(),
        body: Vec::new(),
    };
    Ok((rest, Statement::Def(Box::new(def))))
}

fn assertion<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Statement> {
    let (rest, condition) = required_expression(scanner, input)?;
    let message = preceded((not(line_end), sign(",")), |input| required_expression(scanner, input));
    let (rest, message) = opt(message).parse(rest)?;
    Ok((rest, Statement::Assert { condition, message }))
}

fn wrapped<'a>(
    scanner: &Scanner<'a>,
    input: &'a str,
    wrap: fn(Box<Statement>) -> Statement,
) -> Parse<'a, Statement> {
    let input = sign(",")(input).map_or(input, |(rest, _)| rest);
    let inner = || scanner.expect("a statement", input, |input| statement(scanner, input));
    let (rest, statement) = scanner.nested(input, inner)?;
    Ok((rest, wrap(Box::new(statement))))
}
