//! Strings: `'literal'` and `"with $names"`.

use std::cell::RefCell;
use std::rc::Rc;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{is_not, take_till};
use nom::character::complete::{char, one_of};
use nom::combinator::{map, opt, peek, recognize};
use nom::multi::many0;
use nom::sequence::preceded;

use super::fault::{Parse, fail};
use super::tokens::{is_curly_quote, name};
use super::{Grammar, Token};
use crate::diagnostic::{Cause, excerpt};
use crate::syntax::ast::{Expr, ExprKind, Part};

impl<'a> Grammar<'a> {
    pub(super) fn string(&self, input: &'a str) -> Parse<'a, Expr> {
        let (inside, quote) = one_of("\"'")(input)?;
        self.mark(Token::Text, input, inside);
        let (rest, kind) = if quote == '"' {
            map(many0(|input| self.part(input)), template).parse(inside)?
        } else {
            let (rest, text) = take_till(|letter| letter == '\'')(inside)?;
            self.mark(Token::Text, inside, rest);
            (rest, ExprKind::Literal(text.into()))
        };
        let Some(after) = rest.strip_prefix(quote) else {
            let error =
                Cause::Syntax.error("this string is never closed").at(self.span(input, rest));
            return fail(match inside.chars().find(|&letter| is_curly_quote(letter)) {
                Some(curly) => {
                    error.help(format!("`{curly}` is a word processor's curly quote; use {quote}"))
                }
                None => error.help(format!("end it with {quote}")),
            });
        };
        self.mark(Token::Text, rest, after);
        self.node(kind, input, after)
    }

    fn part(&self, input: &'a str) -> Parse<'a, Part> {
        let (rest, part) = alt((
            |input| self.variable_part(input),
            map(preceded(char('$'), |input| self.parenthesized(input)), Part::Value),
            map(|input| self.escape(input), |letter| Part::Text(letter.into())),
            map(alt((is_not("\"\\$"), recognize(char('$')))), |text: &str| Part::Text(text.into())),
        ))
        .parse(input)?;
        if let Part::Text(_) = part {
            self.mark(Token::Text, input, rest);
        }
        Ok((rest, part))
    }

    fn variable_part(&self, input: &'a str) -> Parse<'a, Part> {
        peek((char('$'), name)).parse(input)?;
        let (rest, variable) = self.variable_use(input)?;
        let mut index =
            recognize((char('['), one_of("0123456789$-"), opt(is_not("]\"")), char(']')));
        let found: Parse<&str> = index.parse(rest);
        let warning = found.ok().map(|(after, index)| {
            let written = variable.span.of(self.line.text);
            Cause::Syntax
                .error(format!(
                    "inside a string, `{written}` takes no index, so all of it is printed"
                ))
                .help(format!("write \"$({written}{})\"", excerpt(index)))
                .at(self.span(input, after))
                .locate(self.line)
        });
        Ok((rest, Part::Variable(variable, Rc::new(RefCell::new(warning)))))
    }

    fn escape(&self, input: &'a str) -> Parse<'a, char> {
        let (after_slash, _) = char('\\')(input)?;
        let mut letters = after_slash.chars();
        let meant = match letters.next() {
            Some('n') => '\n',
            Some('t') => '\t',
            Some(itself @ ('"' | '\\' | '$')) => itself,
            _ => {
                let span = self.span(input, letters.as_str());
                let error =
                    Cause::Syntax.error(format!("`{}` is not an escape", span.of(self.line.text)));
                let help =
                    r#"the escapes are \n \t \" \\ \$; a Windows path goes in single quotes"#;
                return fail(error.help(help).at(span));
            }
        };
        Ok((letters.as_str(), meant))
    }
}

/// A string with nothing to fill in is a constant.
fn template(parts: Vec<Part>) -> ExprKind {
    let texts = parts.iter().map(|part| match part {
        Part::Text(text) => Some(text.as_str()),
        Part::Variable(..) | Part::Value(_) => None,
    });
    match texts.collect::<Option<String>>() {
        Some(constant) => ExprKind::Literal(constant.as_str().into()),
        None => ExprKind::Template(parts.into()),
    }
}
