//! Statements.

use std::rc::Rc;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while;
use nom::character::complete::char;
use nom::combinator::{not, opt, value};
use nom::multi::many0;
use nom::sequence::{preceded, terminated};

use super::fault::{Parse, fail};
use super::tokens::{is_blank, keyword, line_end, name, sign, skip_blanks};
use super::{Grammar, Token};
use crate::diagnostic::{Diagnostic, Span};
use crate::syntax::ast::{Branch, Def, ExprKind, Rows, Sequence, Setting, Size, Statement};
use crate::syntax::command::{Call, Command, Target};
use crate::syntax::{Name, catalog};

const EXPRESSION_WORDS: [&str; 5] = ["true", "false", "not", "and", "or"];

impl<'a> Grammar<'a> {
    pub(super) fn statement(&self, input: &'a str) -> Parse<'a, Statement> {
        let Ok((rest, word)) = name(input) else { return self.shown_expression(input) };
        if catalog::KEYWORDS.contains(&word) {
            self.mark(Token::Keyword, input, rest);
        }
        match word {
            "let" => self.setting(rest),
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
        let (rest, (variable, span)) = self.new_variable(input)?;
        let (rest, indices) = many0(|input| self.index(input)).parse(rest)?;
        let equals = terminated(sign("="), not(char('=')));
        let mut operator = alt((value(false, equals), value(true, sign("+="))));
        let (rest, adds) = self.expect("`=` or `+=`", rest, |input| operator.parse(input))?;
        let (rest, value) = self.required_expression(rest)?;
        Ok((rest, Statement::Let(Box::new(Setting { variable, span, indices, adds, value }))))
    }

    /// The variable that a `let` or a `for` sets.
    fn new_variable(&self, input: &'a str) -> Parse<'a, (Name, Span)> {
        let start = skip_blanks(input);
        if start.starts_with('$') {
            let error = Diagnostic::new("`$` reads a variable; setting one takes its bare name");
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
        let (rest, (variable, _)) = self.new_variable(input)?;
        let (rest, ()) = self.expect("`in`", rest, self.keyword("in"))?;
        let (rest, first) = self.required_expression(rest)?;
        let dots = alt((value(true, sign("..=")), value(false, sign(".."))));
        let (rest, range) = opt((dots, |input| self.required_expression(input))).parse(rest)?;
        let values = match range {
            Some((includes_end, end)) => Sequence::Range { first, end, includes_end },
            None => Sequence::List(first),
        };
        Ok((rest, Statement::For { variable, values: Box::new(values), body: Vec::new() }))
    }

    fn definition(&self, input: &'a str) -> Parse<'a, Statement> {
        let (rest, spelling) = self.expect("a name for the def", input, name)?;
        let span = self.mark(Token::Command, skip_blanks(input), rest);
        if spelling == "size"
            || catalog::KEYWORDS.contains(&spelling)
            || EXPRESSION_WORDS.contains(&spelling)
        {
            return fail(
                Diagnostic::new(format!("`{spelling}` is reserved, so a def cannot take it"))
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
        let mut params = Vec::new();
        for spelling in spellings {
            let param = self.names.intern(spelling);
            if params.contains(&param) {
                return fail(
                    Diagnostic::new(format!("two parameters are named `{spelling}`")).at(span),
                );
            }
            params.push(param);
        }
        let name = self.names.intern(spelling);
        let def = Def { name, span, line: self.line.keep(), params, body: Vec::new() };
        Ok((rest, Statement::Def(Box::new(def))))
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
