//! Statements.

use std::collections::HashSet;
use std::rc::Rc;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while;
use nom::character::complete::char;
use nom::combinator::{cond, not, opt, peek, value};
use nom::multi::many0;
use nom::sequence::{preceded, terminated};

use super::fault::{Parse, fail, no_match};
use super::tokens::{dots, is_blank, keyword, line_end, name, sign, skip_blanks};
use super::{Grammar, Token};
use crate::diagnostic::{Cause, Span};
use crate::syntax::ast::{Branch, Def, ExprKind, Place, Rows, Sequence, Setting, Size, Statement};
use crate::syntax::command::{Call, Command, Target};
use crate::syntax::{Name, catalog};
use crate::value::Operator;

const EXPRESSION_WORDS: [&str; 5] = ["true", "false", "not", "and", "or"];

impl<'a> Grammar<'a> {
    pub(super) fn statement(&self, input: &'a str) -> Parse<'a, Statement> {
        let Ok((rest, word)) = name(input) else { return self.shown_expression(input) };
        if catalog::KEYWORDS.contains(&word) {
            self.mark(Token::Keyword, input, rest);
        }
        match word {
            "let" => self.setting(rest),
            "unset" => match self.unset(input, rest) {
                // Its own error is the more telling, unless this is a sound call.
                Err(error @ nom::Err::Failure(_)) => {
                    self.command_or_expression(input, rest).or(Err(error))
                }
                Err(_) => self.command_or_expression(input, rest),
                unset => unset,
            },
            "if" => self.conditional(rest),
            "while" => {
                let (rest, condition) = self.required_expression(rest)?;
                Ok((rest, Statement::While { condition, body: Vec::new() }))
            }
            "for" => self.for_loop(rest),
            "break" => Ok((rest, Statement::Break)),
            "continue" => Ok((rest, Statement::Continue)),
            "def" => self.definition(rest),
            "undef" => {
                let (rest, spelling) = self.expect("the name of a def", rest, name)?;
                Ok((rest, Statement::Undef(self.names.intern(spelling))))
            }
            "return" => {
                let result = preceded(not(line_end), |input| self.required_expression(input));
                opt(result).map(Statement::Return).parse(rest)
            }
            "assert" => self.assertion(rest),
            "time" => self.wrapped(rest, Statement::Time),
            "quiet" => self.wrapped(rest, Statement::Quiet),
            "goal" => self.goal(rest),
            "elif" | "else" | "end" => fail(self.unexpected("a statement", input)),
            _ if EXPRESSION_WORDS.contains(&word) => self.shown_expression(input),
            _ => self.command_or_expression(input, rest),
        }
    }

    /// Like `tokens::keyword`, after any blanks, and marked for highlighting.
    pub(super) fn keyword(&self, word: &'static str) -> impl Fn(&'a str) -> Parse<'a, ()> {
        move |input| {
            let start = skip_blanks(input);
            let (rest, _) = keyword(word)(start)?;
            self.mark(Token::Keyword, start, rest);
            Ok((rest, ()))
        }
    }

    fn shown_expression(&self, input: &'a str) -> Parse<'a, Statement> {
        let (rest, expression) = self.expression(input)?;
        Ok((rest, Statement::Show(expression)))
    }

    fn command_or_expression(&self, input: &'a str, after_name: &'a str) -> Parse<'a, Statement> {
        // `score()` is a command, but `score() + 1` can only be an expression.
        if after_name.starts_with('(')
            && let Ok((rest, expression)) =
                terminated(|input| self.expression(input), line_end).parse(input)
            && !matches!(expression.kind, ExprKind::Call(_))
        {
            return Ok((rest, Statement::Show(expression)));
        }
        let (rest, call) = self.command(input)?;
        let is_size = &input[..input.len() - after_name.len()] == "size";
        match call {
            Call { target: Target::Builtin(Command::Size(args)), operands, .. } => {
                let size = Size { args, operands, rows: Rows::Kept(Vec::new()) };
                Ok((rest, Statement::Size(Rc::new(size))))
            }
            // No def can be named `size`, so a misfit is an error already.
            Call { target: Target::Defined { misfit: Some(misfit), advice, .. }, .. }
                if is_size =>
            {
                fail(misfit.advise(advice))
            }
            call => Ok((rest, Statement::Call(Rc::new(call)))),
        }
    }

    fn setting(&self, input: &'a str) -> Parse<'a, Statement> {
        let equals = || terminated(sign("="), not(char('=')));
        let (rest, place) = self.place(input)?;
        let another = preceded((not(line_end), sign(",")), |input| self.new_variable(input));
        let (rest, others) = cond(place.indices.is_empty(), many0(another)).parse(rest)?;
        if let Some(others) = others.filter(|others| !others.is_empty()) {
            let names =
                [place.variable].into_iter().chain(others.into_iter().map(|(name, _)| name));
            let (rest, _) = self.expect("`=`", rest, |input| equals().parse(input))?;
            let (rest, list) = self.required_expression(rest)?;
            if line_end(rest).is_err() && sign(",")(rest).is_ok() {
                let error = self.unexpected("the end of the line", skip_blanks(rest));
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
            self.expect("`=`, `+=`, `-=` or `*=`", rest, |input| operator.parse(input))?;
        let (rest, value) = self.required_expression(rest)?;
        Ok((rest, Statement::Let(Box::new(Setting { place, operator, value }))))
    }

    /// Any other line that starts with `unset` can only call a `def`.
    fn unset(&self, input: &'a str, after_word: &'a str) -> Parse<'a, Statement> {
        let (rest, place) =
            terminated(|input| self.place(input), peek(line_end)).parse(after_word)?;
        if place.indices.is_empty() {
            return no_match();
        }
        let as_call = self.command(input).ok().map(|(_, call)| Rc::new(call));
        self.mark(Token::Keyword, input, after_word);
        Ok((rest, Statement::Unset(Box::new(place), as_call)))
    }

    fn place(&self, input: &'a str) -> Parse<'a, Place> {
        let (rest, (variable, span)) = self.new_variable(input)?;
        let field = |input| {
            let (rest, field) = preceded(char('.'), name).parse(input)?;
            self.literal(field, input, rest)
        };
        let index = preceded(char('['), |input| self.enclosed(input, "]"));
        let (rest, indices) = many0(alt((field, index))).parse(rest)?;
        Ok((rest, Place { variable, span, indices }))
    }

    /// The variable that a `let` or a `for` sets.
    fn new_variable(&self, input: &'a str) -> Parse<'a, (Name, Span)> {
        let start = skip_blanks(input);
        if start.starts_with('$') {
            let error =
                Cause::Syntax.error("`$` reads a variable; setting one takes its bare name");
            return fail(error.help("drop the `$`").at(self.next_span(start)));
        }
        let (rest, spelling) = self.expect("a variable's name", start, name)?;
        Ok((rest, (self.names.intern(spelling), self.mark(Token::Variable, start, rest))))
    }

    fn conditional(&self, input: &'a str) -> Parse<'a, Statement> {
        let (rest, condition) = self.required_expression(input)?;
        let branch =
            Branch { condition: Some(condition), line: self.line.keep(), body: Vec::new() };
        Ok((rest, Statement::If(vec![branch])))
    }

    fn for_loop(&self, input: &'a str) -> Parse<'a, Statement> {
        let (rest, (first_name, span)) = self.new_variable(input)?;
        let (rest, second) =
            opt(preceded(sign(","), |input| self.new_variable(input))).parse(rest)?;
        let (key, variable) =
            second.map_or((None, first_name), |(name, _)| (Some(first_name), name));
        let (rest, ()) = self.expect("`in`", rest, self.keyword("in"))?;
        let (rest, first) = self.required_expression(rest)?;
        let (rest, range) = opt((dots, |input| self.required_expression(input))).parse(rest)?;
        let values = match range {
            Some(_) if key.is_some() => {
                return fail(
                    Cause::Syntax
                        .error("a range has no indices, so its `for` takes one name")
                        .at(span),
                );
            }
            Some((includes_end, end)) => Sequence::Range { first, end, includes_end },
            None => Sequence::Items(first),
        };
        Ok((rest, Statement::For { key, variable, values: Box::new(values), body: Vec::new() }))
    }

    fn definition(&self, input: &'a str) -> Parse<'a, Statement> {
        let (rest, spelling) = self.expect("a name for the def", input, name)?;
        let span = self.mark(Token::Command, skip_blanks(input), rest);
        if spelling == "size"
            || catalog::KEYWORDS.contains(&spelling)
            || EXPRESSION_WORDS.contains(&spelling)
        {
            return fail(
                Cause::Syntax
                    .error(format!("`{spelling}` is reserved, so a def cannot take it"))
                    .at(span),
            );
        }
        // Both `def f a b` and `def f(a, b)`.
        let (rest, opening) = opt(sign("(")).parse(rest)?;
        let separator = take_while(|letter| is_blank(letter) || letter == ',');
        let (mut rest, spellings) = many0(preceded(separator, name)).parse(rest)?;
        if opening.is_some() {
            (rest, _) = self.expect("a parameter's name or `)`", rest, sign(")"))?;
        }
        let (rest, _) = self.expect("a parameter's name", rest, line_end)?;
        let (rest, params) = self.params(spellings, span, rest)?;
        let name = self.names.intern(spelling);
        let def = Def {
            name,
            span,
            line: self.line.keep(),
            params,
            text: String::new(),
            body: Vec::new(),
        };
        Ok((rest, Statement::Def(Box::new(def))))
    }

    /// The parameters of a `def` or a function, which must all differ.
    pub(super) fn params(
        &self,
        spellings: Vec<&str>,
        span: Span,
        rest: &'a str,
    ) -> Parse<'a, Vec<Name>> {
        let mut seen = HashSet::new();
        if let Some(twice) = spellings.iter().find(|spelling| !seen.insert(**spelling)) {
            return fail(
                Cause::Syntax.error(format!("two parameters are named `{twice}`")).at(span),
            );
        }
        Ok((rest, spellings.into_iter().map(|spelling| self.names.intern(spelling)).collect()))
    }

    fn assertion(&self, input: &'a str) -> Parse<'a, Statement> {
        let (rest, condition) = self.required_expression(input)?;
        let message = preceded((not(line_end), sign(",")), |input| self.required_expression(input));
        let (rest, message) = opt(message).parse(rest)?;
        Ok((rest, Statement::Assert { condition, message }))
    }

    fn wrapped(
        &self,
        input: &'a str,
        wrap: fn(Box<Statement>) -> Statement,
    ) -> Parse<'a, Statement> {
        let input = sign(",")(input).map_or(input, |(rest, _)| rest);
        let inner = || self.expect("a statement", input, |input| self.statement(input));
        let (rest, statement) = self.nested(input, inner)?;
        Ok((rest, wrap(Box::new(statement))))
    }
}
