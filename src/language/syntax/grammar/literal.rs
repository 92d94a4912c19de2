//! The parts of an expression that hold no other expression: numbers, variables and escapes.

use nom::character::complete::char;

use super::fault::{Parse, fail, starts_with_thousands, thousands_commas};
use super::scanner::{Scanner, Token};
use super::tokens::{name, numeral};
use crate::base::diagnostic::{Cause, Diagnostic, excerpt};
use crate::language::syntax::ast::{Expr, ExprKind, Part};
use crate::language::syntax::catalog;
use crate::language::value::{Value, parse_integer};

pub fn number<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Expr> {
    let (rest, written) = numeral(input)?;
    let span = scanner.mark(Token::Number, input, rest);
    // `1,500` may be two numbers, but nobody writes the second of two as `000`.
    if rest.starts_with(",0") && starts_with_thousands(rest) {
        return fail(thousands_commas(scanner.span(input, &rest[4..])));
    }
    let value = if written.contains(['.', 'e', 'E']) {
        let number =
            written.replace('_', "").parse().ok().filter(|number: &f64| number.is_finite());
        number.map(Value::Decimal).ok_or_else(|| Cause::Overflow.error("this decimal is too large"))
    } else {
        parse_integer(written).map(Value::Int)
    };
    match value {
        Ok(value) => scanner.literal(value, input, rest),
        Err(error) => fail(error.at(span)),
    }
}

pub fn variable_use<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Expr> {
    let (rest, _) = char('$')(input)?;
    let Ok((rest, spelling)) = name(rest) else {
        let error = scanner.unexpected("a variable's name after `$`", rest);
        return fail(error.help("outside a string, an expression needs only parentheses: (1 + 2)"));
    };
    scanner.mark(Token::Variable, input, rest);
    scanner.node(ExprKind::Variable(scanner.names.intern(spelling)), input, rest)
}

pub fn bare_word(word: &str) -> Diagnostic {
    let word = excerpt(word);
    let help = if catalog::find(&word).is_some() {
        format!("write `{word}()` to call the command, or `${word}` for a variable")
    } else {
        format!("write `${word}` for a variable, `{word}()` for a call, or \"{word}\" for a string")
    };
    Cause::Syntax
        .error(format!("`{word}` is a bare word, which means nothing in an expression"))
        .help(help)
}

pub fn escape<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, char> {
    let (after_slash, _) = char('\\')(input)?;
    let mut letters = after_slash.chars();
    let meant = match letters.next() {
        Some('n') => '\n',
        Some('t') => '\t',
        Some(itself @ ('"' | '\\' | '$')) => itself,
        _ => {
            let span = scanner.span(input, letters.as_str());
            let error =
                Cause::Syntax.error(format!("`{}` is not an escape", span.of(scanner.line.text)));
            let help = r#"the escapes are \n \t \" \\ \$; a Windows path goes in single quotes"#;
            return fail(error.help(help).at(span));
        }
    };
    Ok((letters.as_str(), meant))
}

/// A string with nothing to fill in is a constant.
pub fn template(parts: Vec<Part>) -> ExprKind {
    let texts = parts.iter().map(|part| match part {
        Part::Text(text) => Some(text.as_str()),
        Part::Variable(..) | Part::Value(_) => None,
    });
    match texts.collect::<Option<String>>() {
        Some(constant) => ExprKind::Literal(constant.as_str().into()),
        None => ExprKind::Template(parts.into()),
    }
}
