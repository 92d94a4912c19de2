//! Operators, from the loosest to the tightest.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::char;
use nom::combinator::{not, opt, value};
use nom::multi::{many0, separated_list0};
use nom::sequence::{preceded, terminated};

use super::Grammar;
use super::fault::{Parse, fail};
use super::tokens::{dots, minus, name, numeral, sign, skip_blanks};
use crate::diagnostic::Cause;
use crate::syntax::ast::{Expr, ExprKind};
use crate::value::{Comparison, Operator};

/// The parser of one level of precedence.
type Level<'a> = fn(&Grammar<'a>, &'a str) -> Parse<'a, Expr>;

impl<'a> Grammar<'a> {
    pub(super) fn required_expression(&self, input: &'a str) -> Parse<'a, Expr> {
        self.required(Self::expression, input)
    }

    pub(super) fn expression(&self, input: &'a str) -> Parse<'a, Expr> {
        if input.starts_with('|') {
            return self.function(input);
        }
        self.logic_chain(input, "or", Self::conjunct, ExprKind::Or)
    }

    /// `|x, y| EXPR`.
    fn function(&self, input: &'a str) -> Parse<'a, Expr> {
        let names = separated_list0(sign(","), |input| name(skip_blanks(input)));
        let (rest, spellings) = preceded(char('|'), names).parse(input)?;
        if skip_blanks(rest).starts_with('$') {
            let error = self.unexpected("a parameter's name", skip_blanks(rest));
            return fail(error.help("a parameter takes no `$`, as in |x| $x * 2"));
        }
        let (rest, _) = self.expect("a parameter's name or `|`", rest, sign("|"))?;
        let (rest, params) = self.params(spellings, self.span(input, rest), rest)?;
        let (rest, body) = self.nested(input, || self.required_expression(rest))?;
        self.node(ExprKind::Function(Box::new((params, body))), input, rest)
    }

    fn conjunct(&self, input: &'a str) -> Parse<'a, Expr> {
        self.logic_chain(input, "and", Self::negation, ExprKind::And)
    }

    fn negation(&self, input: &'a str) -> Parse<'a, Expr> {
        let Ok((rest, ())) = self.keyword("not")(input) else { return self.comparison(input) };
        let (rest, operand) = self.nested(input, || self.required(Self::negation, rest))?;
        self.node(ExprKind::Not(Box::new(operand)), input, rest)
    }

    fn comparison(&self, input: &'a str) -> Parse<'a, Expr> {
        let (rest, left) = self.sum(input)?;
        if let Ok((rest, (negation, ()))) =
            (opt(self.keyword("not")), self.keyword("in")).parse(rest)
        {
            let (rest, whole) = self.required(Self::sum, rest)?;
            if dots(rest).is_ok() {
                let error =
                    self.unexpected("a list, a map or a string after `in`", skip_blanks(rest));
                return fail(error.help("for a range, compare with both its ends"));
            }
            let (rest, test) = self.node(ExprKind::In(Box::new((left, whole))), input, rest)?;
            return if negation.is_some() {
                self.node(ExprKind::Not(Box::new(test)), input, rest)
            } else {
                Ok((rest, test))
            };
        }
        let (rest, tail) =
            opt((comparison_sign, |input| self.required(Self::sum, input))).parse(rest)?;
        let Some((comparison, right)) = tail else { return Ok((rest, left)) };
        if comparison_sign(rest).is_ok() {
            let error = Cause::Syntax
                .error("comparisons cannot be chained")
                .help("join two of them with `and`");
            return fail(error.at(self.next_span(skip_blanks(rest))));
        }
        self.node(ExprKind::Compare(Box::new((left, comparison, right))), input, rest)
    }

    fn sum(&self, input: &'a str) -> Parse<'a, Expr> {
        let signs = |input| {
            alt((value(Operator::Add, char('+')), value(Operator::Subtract, minus)))
                .parse(skip_blanks(input))
        };
        self.arithmetic_chain(input, signs, Self::product)
    }

    fn product(&self, input: &'a str) -> Parse<'a, Expr> {
        let signs = |input| {
            alt((
                value(Operator::Multiply, sign("*")),
                value(Operator::Divide, sign("/")),
                value(Operator::Remainder, sign("%")),
            ))
            .parse(input)
        };
        self.arithmetic_chain(input, signs, Self::unary)
    }

    fn unary(&self, input: &'a str) -> Parse<'a, Expr> {
        // A literal keeps its own sign, or the lowest integer could not be written.
        let Ok((rest, _)) = preceded(not(numeral), minus).parse(input) else {
            return self.operand(input);
        };
        let (rest, operand) = self.nested(input, || self.required(Self::unary, rest))?;
        self.node(ExprKind::Negate(Box::new(operand)), input, rest)
    }

    fn required(&self, level: Level<'a>, input: &'a str) -> Parse<'a, Expr> {
        self.expect("a value", input, |input| level(self, input))
    }

    fn logic_chain(
        &self,
        input: &'a str,
        word: &'static str,
        level: Level<'a>,
        join: fn(Box<[Expr]>) -> ExprKind,
    ) -> Parse<'a, Expr> {
        let (rest, first) = level(self, input)?;
        let (rest, mut operands) =
            many0(preceded(self.keyword(word), |input| self.required(level, input))).parse(rest)?;
        if operands.is_empty() {
            return Ok((rest, first));
        }
        operands.insert(0, first);
        self.node(join(operands.into()), input, rest)
    }

    fn arithmetic_chain(
        &self,
        input: &'a str,
        signs: impl Fn(&'a str) -> Parse<'a, Operator>,
        level: Level<'a>,
    ) -> Parse<'a, Expr> {
        let (rest, first) = level(self, input)?;
        let (rest, tail) = many0((signs, |input| self.required(level, input))).parse(rest)?;
        if tail.is_empty() {
            return Ok((rest, first));
        }
        self.node(ExprKind::Arithmetic(Box::new((first, tail))), input, rest)
    }
}

fn comparison_sign(input: &str) -> Parse<'_, Comparison> {
    alt((
        value(Comparison::Equal, terminated(sign("=="), not(char('=')))),
        value(Comparison::NotEqual, sign("!=")),
        value(Comparison::LessOrEqual, sign("<=")),
        value(Comparison::GreaterOrEqual, sign(">=")),
        value(Comparison::Less, sign("<")),
        value(Comparison::Greater, sign(">")),
    ))
    .parse(input)
}
