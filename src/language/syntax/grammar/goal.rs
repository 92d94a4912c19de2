//! A lesson's `goal`.

use std::rc::Rc;

use super::expression::{required_expression, string};
use super::fault::{Parse, fail};
use super::scanner::{Scanner, Token};
use super::tokens::{line_end, name, option_name, skip_blanks};
use crate::base::diagnostic::{Cause, Diagnostic};
use crate::language::syntax::ast::{Expr, ExprKind, Goal, GoalTest, Statement};
use crate::language::syntax::catalog;

const USAGE: &str =
    "write `goal \"TEXT\" CONDITION --answer \"COMMANDS\"`; `help goal` has the other options";

pub fn goal<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Statement> {
    let (mut rest, text) =
        scanner.expect("the goal's text in quotes", input, |input| string(scanner, input))?;
    let (mut test, mut answer) = (None, None);
    let (mut hints, mut replies, mut using, mut def) = (None, None, None, None);
    while line_end(rest).is_err() {
        let start = skip_blanks(rest);
        rest = match option_name(start) {
            Ok((after, "answer")) if answer.is_none() && skip_blanks(after).starts_with('[') => {
                option_value(scanner, start, after, &mut answer)?.0
            }
            Ok((after, "answer")) if answer.is_none() => {
                scanner.mark(Token::Option, start, after);
                let (after, commands) =
                    scanner.expect("commands in quotes", after, |input| string(scanner, input))?;
                answer = Some(commands);
                after
            }
            Ok((after, "hints")) if hints.is_none() => {
                option_value(scanner, start, after, &mut hints)?.0
            }
            Ok((after, "replies")) if replies.is_none() => {
                option_value(scanner, start, after, &mut replies)?.0
            }
            Ok((after, "using")) if using.is_none() => {
                option_value(scanner, start, after, &mut using)?.0
            }
            Ok((after, "def")) if def.is_none() && !matches!(test, Some(GoalTest::Ran(_))) => {
                scanner.mark(Token::Option, start, after);
                let (after, spelling) = scanner.expect("the name of a def", after, name)?;
                def = Some(scanner.names.intern(spelling));
                after
            }
            Ok((after, "ran")) if test.is_none() && def.is_none() => {
                scanner.mark(Token::Option, start, after);
                let (after, command) = builtin_name(scanner, skip_blanks(after))?;
                test = Some(GoalTest::Ran(command));
                after
            }
            Err(_) if test.is_none() => {
                let (after, condition) = required_expression(scanner, start)?;
                test = Some(GoalTest::Holds(condition));
                after
            }
            _ => return fail(scanner.unexpected("the end of the goal", start).help(USAGE)),
        };
    }
    if let (None, Some(GoalTest::Ran(command))) = (&answer, &test) {
        answer = Some(Expr { kind: ExprKind::Literal((*command).into()), span: text.span });
    }
    let Some((test, answer)) = test.zip(answer) else {
        return fail(Cause::Syntax.error("a goal needs a condition and an answer").help(USAGE));
    };
    let replies = match replies.map(pairs).transpose() {
        Ok(replies) => replies.unwrap_or_default(),
        Err(error) => return fail(error),
    };
    let goal = Goal { line: scanner.line.keep(), text, test, answer, hints, replies, using, def };
    Ok((rest, Statement::Goal(Rc::new(goal))))
}

/// The option's name runs from `start` to `after`.
fn option_value<'a>(
    scanner: &Scanner<'a>,
    start: &'a str,
    after: &'a str,
    slot: &mut Option<Expr>,
) -> Parse<'a, ()> {
    scanner.mark(Token::Option, start, after);
    let (rest, value) = required_expression(scanner, skip_blanks(after))?;
    *slot = Some(value);
    Ok((rest, ()))
}

fn builtin_name<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, &'static str> {
    let (rest, spelling) = scanner.expect("a command's name", input, name)?;
    let Some(spec) = catalog::find(spelling) else {
        let error = Cause::Syntax
            .error(format!("`--ran` takes a built-in command, and `{spelling}` is none"));
        return fail(error.suggest(spelling, catalog::first_words()).at(scanner.span(input, rest)));
    };
    Ok((rest, spec.name))
}

/// Each condition is evaluated by itself, after each try, so the pairs have to be written out.
fn pairs(list: Expr) -> Result<Vec<(Expr, Expr)>, Diagnostic> {
    let misfit = |span| Cause::Syntax.error("`--replies` takes [[CONDITION, REPLY], ...]").at(span);
    let items = |expr: Expr| match expr.kind {
        ExprKind::List(items) => Ok(items.into_vec()),
        _ => Err(misfit(expr.span)),
    };
    let pair = |pair: Expr| {
        let span = pair.span;
        let [condition, reply] = items(pair)?.try_into().map_err(|_| misfit(span))?;
        Ok((condition, reply))
    };
    items(list)?.into_iter().map(pair).collect()
}
