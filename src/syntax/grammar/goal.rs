//! A lesson's `goal`.

use std::rc::Rc;

use super::fault::{Parse, fail};
use super::tokens::{line_end, name, option_name, skip_blanks};
use super::{Grammar, Token};
use crate::diagnostic::Cause;
use crate::syntax::ast::{Expr, ExprKind, Goal, GoalTest, Statement};
use crate::syntax::catalog;

const USAGE: &str =
    "write `goal \"TEXT\" CONDITION --answer \"COMMANDS\"`, or `--ran COMMAND` for the condition";

impl<'a> Grammar<'a> {
    pub(super) fn goal(&self, input: &'a str) -> Parse<'a, Statement> {
        let (mut rest, text) =
            self.expect("the goal's text in quotes", input, |input| self.string(input))?;
        let (mut test, mut answer) = (None, None);
        while line_end(rest).is_err() {
            let start = skip_blanks(rest);
            rest = match option_name(start) {
                Ok((after, "answer")) if answer.is_none() => {
                    self.mark(Token::Option, start, after);
                    let (after, commands) =
                        self.expect("commands in quotes", after, |input| self.string(input))?;
                    answer = Some(commands);
                    after
                }
                Ok((after, "ran")) if test.is_none() => {
                    self.mark(Token::Option, start, after);
                    let (after, command) = self.builtin_name(skip_blanks(after))?;
                    test = Some(GoalTest::Ran(command));
                    after
                }
                Err(_) if test.is_none() => {
                    let (after, condition) = self.required_expression(start)?;
                    test = Some(GoalTest::Holds(condition));
                    after
                }
                _ => return fail(self.unexpected("the end of the goal", start).help(USAGE)),
            };
        }
        if let (None, Some(GoalTest::Ran(command))) = (&answer, &test) {
            answer = Some(Expr { kind: ExprKind::Literal((*command).into()), span: text.span });
        }
        match test.zip(answer) {
            Some((test, answer)) => Ok((
                rest,
                Statement::Goal(Rc::new(Goal { line: self.line.keep(), text, test, answer })),
            )),
            None => fail(Cause::Syntax.error("a goal needs a condition and an answer").help(USAGE)),
        }
    }

    fn builtin_name(&self, input: &'a str) -> Parse<'a, &'static str> {
        let (rest, spelling) = self.expect("a command's name", input, name)?;
        let Some(spec) = catalog::find(spelling) else {
            let error = Cause::Syntax
                .error(format!("`--ran` takes a built-in command, and `{spelling}` is none"));
            return fail(
                error.suggest(spelling, catalog::first_words()).at(self.span(input, rest)),
            );
        };
        Ok((rest, spec.name))
    }
}
