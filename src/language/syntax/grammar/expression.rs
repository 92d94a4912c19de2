//! Expressions: the operators from the loosest to the tightest, and then their operands.
//!
//! A list, a call or a string can hold an expression again, so all of these rules are in one file.

use std::cell::RefCell;
use std::rc::Rc;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{is_not, take_till, take_while1};
use nom::character::complete::{char, one_of};
use nom::combinator::{map, not, opt, peek, recognize, value};
use nom::multi::{many0, separated_list0};
use nom::sequence::{preceded, terminated};

use super::binding::{RawCall, bind};
use super::call::{callee, option, params};
use super::fault::{Parse, fail, no_match};
use super::literal::{bare_word, escape, number, template, variable_use};
use super::named_function;
use super::scanner::{Scanner, Token};
use super::tokens::{
    dots, is_curly_quote, is_name_letter, minus, name, numeral, option_name, sign, skip_blanks,
};
use crate::base::diagnostic::{Cause, excerpt};
use crate::language::syntax::ast::{Accessor, Call, Expr, ExprKind, Part};
use crate::language::value::{Comparison, Operator, Value};

/// The parser of one level of precedence.
type Level<'a> = fn(&Scanner<'a>, &'a str) -> Parse<'a, Expr>;

pub fn required_expression<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Expr> {
    required(scanner, expression, input)
}

pub fn expression<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Expr> {
    if input.starts_with('|') {
        return function(scanner, input);
    }
    if let Ok((rest, ())) = scanner.keyword("if")(input) {
        let (rest, parts) = scanner.nested(input, || conditional(scanner, rest))?;
        return scanner.node(ExprKind::Conditional(Box::new(parts)), input, rest);
    }
    logic_chain(scanner, input, "or", conjunct, ExprKind::Or)
}

/// What follows the `if` of `if A then B else C`.
fn conditional<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, [Expr; 3]> {
    let (rest, condition) = required_expression(scanner, input)?;
    let (rest, ()) = scanner.expect("`then`", rest, scanner.keyword("then"))?;
    let (rest, if_true) = required_expression(scanner, rest)?;
    let (rest, ()) = scanner.expect("`else`", rest, scanner.keyword("else"))?;
    let (rest, if_false) = required_expression(scanner, rest)?;
    Ok((rest, [condition, if_true, if_false]))
}

/// `|x, y| EXPR`.
fn function<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Expr> {
    let names = separated_list0(sign(","), |input| name(skip_blanks(input)));
    let (rest, spellings) = preceded(char('|'), names).parse(input)?;
    if skip_blanks(rest).starts_with('$') {
        let error = scanner.unexpected("a parameter's name", skip_blanks(rest));
        return fail(error.help("a parameter takes no `$`, as in |x| $x * 2"));
    }
    let (rest, _) = scanner.expect("a parameter's name or `|`", rest, sign("|"))?;
    let (rest, params) = params(scanner, spellings, scanner.span(input, rest), rest)?;
    let (rest, body) = scanner.nested(input, || required_expression(scanner, rest))?;
    scanner.node(ExprKind::Function(Box::new((params, body))), input, rest)
}

fn conjunct<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Expr> {
    logic_chain(scanner, input, "and", negation, ExprKind::And)
}

fn negation<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Expr> {
    let Ok((rest, ())) = scanner.keyword("not")(input) else { return comparison(scanner, input) };
    let (rest, operand) = scanner.nested(input, || required(scanner, negation, rest))?;
    scanner.node(ExprKind::Not(Box::new(operand)), input, rest)
}

fn comparison<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Expr> {
    let (rest, left) = sum(scanner, input)?;
    if let Ok((rest, (negation, ()))) =
        (opt(scanner.keyword("not")), scanner.keyword("in")).parse(rest)
    {
        let (rest, whole) = required(scanner, sum, rest)?;
        if dots(rest).is_ok() {
            let error =
                scanner.unexpected("a list, a map or a string after `in`", skip_blanks(rest));
            return fail(error.help("for a range, compare with both its ends"));
        }
        let (rest, test) = scanner.node(ExprKind::In(Box::new((left, whole))), input, rest)?;
        return if negation.is_some() {
            scanner.node(ExprKind::Not(Box::new(test)), input, rest)
        } else {
            Ok((rest, test))
        };
    }
    let (rest, tail) = opt((comparison_sign, |input| required(scanner, sum, input))).parse(rest)?;
    let Some((comparison, right)) = tail else { return Ok((rest, left)) };
    if comparison_sign(rest).is_ok() {
        let error = Cause::Syntax
            .error("comparisons cannot be chained")
            .help("join two of them with `and`");
        return fail(error.at(scanner.next_span(skip_blanks(rest))));
    }
    scanner.node(ExprKind::Compare(Box::new((left, comparison, right))), input, rest)
}

fn sum<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Expr> {
    let signs = |input| {
        alt((value(Operator::Add, char('+')), value(Operator::Subtract, minus)))
            .parse(skip_blanks(input))
    };
    arithmetic_chain(scanner, input, signs, product)
}

fn product<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Expr> {
    let signs = |input| {
        alt((
            value(Operator::Multiply, sign("*")),
            value(Operator::Divide, sign("/")),
            value(Operator::Remainder, sign("%")),
        ))
        .parse(input)
    };
    arithmetic_chain(scanner, input, signs, unary)
}

fn unary<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Expr> {
    // A literal keeps its own sign, or the lowest integer could not be written.
    let Ok((rest, _)) = preceded(not(numeral), minus).parse(input) else {
        return operand(scanner, input);
    };
    let (rest, operand) = scanner.nested(input, || required(scanner, unary, rest))?;
    scanner.node(ExprKind::Negate(Box::new(operand)), input, rest)
}

fn required<'a>(scanner: &Scanner<'a>, level: Level<'a>, input: &'a str) -> Parse<'a, Expr> {
    scanner.expect("a value", input, |input| level(scanner, input))
}

fn logic_chain<'a>(
    scanner: &Scanner<'a>,
    input: &'a str,
    word: &'static str,
    level: Level<'a>,
    join: fn(Box<[Expr]>) -> ExprKind,
) -> Parse<'a, Expr> {
    let (rest, first) = level(scanner, input)?;
    let (rest, mut operands) =
        many0(preceded(scanner.keyword(word), |input| required(scanner, level, input)))
            .parse(rest)?;
    if operands.is_empty() {
        return Ok((rest, first));
    }
    operands.insert(0, first);
    scanner.node(join(operands.into()), input, rest)
}

fn arithmetic_chain<'a>(
    scanner: &Scanner<'a>,
    input: &'a str,
    signs: impl Fn(&'a str) -> Parse<'a, Operator>,
    level: Level<'a>,
) -> Parse<'a, Expr> {
    let (rest, first) = level(scanner, input)?;
    let (rest, tail) = many0((signs, |input| required(scanner, level, input))).parse(rest)?;
    if tail.is_empty() {
        return Ok((rest, first));
    }
    scanner.node(ExprKind::Arithmetic(Box::new((first, tail))), input, rest)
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

pub fn operand<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Expr> {
    let (rest, primary) = alt((
        |input| number(scanner, input),
        |input| string(scanner, input),
        |input| variable_use(scanner, input),
        |input| list(scanner, input),
        |input| map_literal(scanner, input),
        |input| parenthesized(scanner, input),
        |input| named(scanner, input),
    ))
    .parse(input)?;
    accessors(scanner, primary, input, rest)
}

/// Adds any `.field`, `[index]` and `(arguments)` to `base`, which runs from `start` to `rest`.
pub fn accessors<'a>(
    scanner: &Scanner<'a>,
    base: Expr,
    start: &'a str,
    rest: &'a str,
) -> Parse<'a, Expr> {
    let accessor = alt((
        |input| field(scanner, input),
        |input| index(scanner, input),
        |input| call_of_value(scanner, input),
    ));
    let (rest, accessors) = many0(accessor).parse(rest)?;
    if accessors.is_empty() {
        return Ok((rest, base));
    }
    scanner.node(ExprKind::Access(Box::new((base, accessors))), start, rest)
}

fn field<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Accessor> {
    let (rest, field) = preceded(char('.'), name).parse(input)?;
    Ok((rest, Accessor::Field(field.to_owned(), scanner.span(input, rest))))
}

/// `[INDEX]`, or a slice.
fn index<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Accessor> {
    let (inside, _) = char('[')(input)?;
    let bound = || {
        opt(preceded(not(alt((sign(".."), sign("]")))), |input| {
            required_expression(scanner, input)
        }))
    };
    let (rest, (first, slice)) =
        scanner.bracketed(inside, || (bound(), opt((dots, bound()))).parse(inside))?;
    let (after, _) = scanner.closing("`]`", rest, "]")?;
    match (first, slice) {
        (Some(index), None) => Ok((after, Accessor::Index(index))),
        (None, None) => fail(scanner.unexpected("a value", skip_blanks(rest))),
        (first, Some((includes_end, end))) => Ok((
            after,
            Accessor::Slice { first, end, includes_end, span: scanner.span(input, after) },
        )),
    }
}

fn call_of_value<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Accessor> {
    let (rest, _) = char('(')(input)?;
    let (rest, arguments) = expressions(scanner, rest, ")")?;
    Ok((rest, Accessor::Call(arguments, scanner.span(input, rest))))
}

fn parenthesized<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Expr> {
    let (rest, _) = char('(')(input)?;
    let (rest, inner) = enclosed(scanner, rest, ")")?;
    scanner.node(inner.kind, input, rest)
}

/// One expression, and the bracket that closes it.
pub fn enclosed<'a>(
    scanner: &Scanner<'a>,
    input: &'a str,
    closing: &'static str,
) -> Parse<'a, Expr> {
    let (rest, inner) = scanner.bracketed(input, || required_expression(scanner, input))?;
    let (rest, _) = scanner.closing(if closing == ")" { "`)`" } else { "`]`" }, rest, closing)?;
    Ok((rest, inner))
}

fn list<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Expr> {
    let (rest, _) = char('[')(input)?;
    let (rest, items) = expressions(scanner, rest, "]")?;
    // A long list of constants is one constant, and needs no code to build it.
    let constants = (items.len() > 1)
        .then(|| items.iter().map(|item| item.literal().cloned()).collect::<Option<Vec<_>>>());
    match constants.flatten().map(Value::list) {
        Some(Ok(list)) => scanner.literal(list, input, rest),
        _ => scanner.node(ExprKind::List(items.into()), input, rest),
    }
}

fn expressions<'a>(
    scanner: &Scanner<'a>,
    input: &'a str,
    closing: &'static str,
) -> Parse<'a, Vec<Expr>> {
    let mut all = Vec::new();
    let (rest, ()) = scanner.comma_separated(input, closing, |input| {
        let (rest, expression) = required_expression(scanner, input)?;
        all.push(expression);
        Ok((rest, ()))
    })?;
    Ok((rest, all))
}

fn map_literal<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Expr> {
    let (rest, _) = char('{')(input)?;
    let mut entries = Vec::new();
    let (rest, ()) = scanner.comma_separated(rest, "}", |input| {
        let (rest, key) = match name(input) {
            Ok((rest, word)) if !rest.starts_with('(') => scanner.literal(word, input, rest)?,
            _ => scanner.expect("a key", input, |input| operand(scanner, input))?,
        };
        let Ok((rest, _)) = sign(":")(rest) else {
            let error = scanner.unexpected("`:` after the key", skip_blanks(rest));
            return fail(error.help("a map is written {row: 0, \"a b\": 1, ($key): 2}"));
        };
        let (rest, value) = required_expression(scanner, rest)?;
        entries.push((key, value));
        Ok((rest, ()))
    })?;
    scanner.node(ExprKind::Map(entries.into()), input, rest)
}

/// `true`, `false`, `nothing`, a call or the name of a def. Any other word is a mistake.
fn named<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Expr> {
    let (rest, word) = name(input)?;
    match word {
        "true" | "false" => {
            scanner.mark(Token::Keyword, input, rest);
            scanner.literal(word == "true", input, rest)
        }
        "nothing" if !rest.starts_with('(') => {
            scanner.mark(Token::Keyword, input, rest);
            scanner.literal(Value::Nothing, input, rest)
        }
        "and" | "or" | "not" | "then" | "else" => no_match(),
        "if" => {
            let error =
                Cause::Syntax.error("here `if ... then ... else ...` needs parentheses around it");
            fail(error.at(scanner.span(input, rest)))
        }
        _ if rest.starts_with('(') => {
            let (rest, call) = function_call(scanner, input)?;
            scanner.node(ExprKind::Call(Rc::new(call)), input, rest)
        }
        _ => {
            let span = scanner.span(input, rest);
            named_function::of_def(scanner, word, span)
                .map_or_else(|| fail(bare_word(word).at(span)), |function| Ok((rest, function)))
        }
    }
}

pub fn string<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Expr> {
    let (inside, quote) = one_of("\"'")(input)?;
    scanner.mark(Token::Text, input, inside);
    let (rest, kind) = if quote == '"' {
        map(many0(|input| part(scanner, input)), template).parse(inside)?
    } else {
        let (rest, text) = take_till(|letter| letter == '\'')(inside)?;
        scanner.mark(Token::Text, inside, rest);
        (rest, ExprKind::Literal(text.into()))
    };
    let Some(after) = rest.strip_prefix(quote) else {
        let error =
            Cause::Syntax.error("this string is never closed").at(scanner.span(input, rest));
        return fail(match inside.chars().find(|&letter| is_curly_quote(letter)) {
            Some(curly) => {
                error.help(format!("`{curly}` is a word processor's curly quote; use {quote}"))
            }
            None => error.help(format!("end it with {quote}")),
        });
    };
    scanner.mark(Token::Text, rest, after);
    scanner.node(kind, input, after)
}

fn part<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Part> {
    let (rest, part) = alt((
        |input| variable_part(scanner, input),
        map(preceded(char('$'), |input| parenthesized(scanner, input)), Part::Value),
        map(|input| escape(scanner, input), |letter| Part::Text(letter.into())),
        map(alt((is_not("\"\\$"), recognize(char('$')))), |text: &str| Part::Text(text.into())),
    ))
    .parse(input)?;
    if let Part::Text(_) = part {
        scanner.mark(Token::Text, input, rest);
    }
    Ok((rest, part))
}

fn variable_part<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Part> {
    peek((char('$'), name)).parse(input)?;
    let (rest, variable) = variable_use(scanner, input)?;
    let mut index = recognize((char('['), one_of("0123456789$-"), opt(is_not("]\"")), char(']')));
    let found: Parse<&str> = index.parse(rest);
    let warning = found.ok().map(|(after, index)| {
        let written = variable.span.of(scanner.line.text);
        Cause::Syntax
            .error(format!("inside a string, `{written}` takes no index, so all of it is printed"))
            .help(format!("write \"$({written}{})\"", excerpt(index)))
            .at(scanner.span(input, after))
            .locate(scanner.line)
    });
    Ok((rest, Part::Variable(variable, Rc::new(RefCell::new(warning)))))
}

/// `NAME(ITEM, ...)`, in an expression.
fn function_call<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Call> {
    let (rest, mut raw) = callee(scanner, input)?;
    if raw.spec.is_some_and(|spec| spec.name == "size") {
        let error = Cause::Syntax
            .error("`size` reads the lines after it, so it cannot be called in an expression");
        return fail(
            error.help("for a game's size, use status().rows and status().cols").at(raw.span),
        );
    }
    let (rest, ()) = items(scanner, rest, &mut raw)?;
    Ok((rest, bind(scanner, raw, "")))
}

pub fn items<'a>(scanner: &Scanner<'a>, input: &'a str, raw: &mut RawCall) -> Parse<'a, ()> {
    let (rest, _) = char('(')(input)?;
    scanner.comma_separated(rest, ")", |input| {
        if option_name(input).is_ok() {
            return option(scanner, input, raw, bracketed_option_value);
        }
        let (rest, argument) = match named_function::as_argument(scanner, input, raw) {
            Some((rest, function)) if sign(",")(rest).is_ok() || sign(")")(rest).is_ok() => {
                (rest, function)
            }
            _ => required_expression(scanner, input)?,
        };
        raw.arguments.push(argument);
        Ok((rest, ()))
    })
}

/// In a call, an option's value is an expression, or a word such as `classic` or `2s`.
fn bracketed_option_value<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Expr> {
    let letters = take_while1(|letter| is_name_letter(letter) || letter == '.');
    let closed = |input| peek(alt((sign(","), sign(")")))).parse(input);
    let is_number = terminated(numeral, closed).parse(input).is_ok();
    match terminated(letters, closed).parse(input) {
        Ok((rest, word)) if !is_number => scanner.literal(word, input, rest),
        _ => expression(scanner, input),
    }
}
