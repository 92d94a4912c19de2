//! A whole line: what it holds, and the comment after it.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::map;
use nom::sequence::preceded;

use super::expression::required_expression;
use super::fault::{Fault, Parse, fail, no_match};
use super::scanner::{Scanner, Token};
use super::statement::{caught_variable, statement};
use super::tokens::{is_blank, line_end, option_name, skip_blanks};
use crate::base::diagnostic::{Cause, Diagnostic, Line, Span};
use crate::language::syntax::ast::{Call, Expr, Statement};
use crate::language::syntax::command::Command;
use crate::language::syntax::{Name, Names, rows};
use crate::language::value::Value;

/// The tokens of a line, as far as it parses.
pub fn tokens_of(line: Line, names: &Names) -> Vec<(Span, Token)> {
    let scanner = Scanner::keeping_tokens(line, names);
    // A line that is still being typed is rarely valid, and has tokens all the same.
    let _ = parse_line(&scanner);
    scanner.into_tokens()
}

#[derive(Debug)]
pub struct ParsedLine {
    pub content: Content,
    pub warning: Option<Diagnostic>,
}

#[derive(Debug)]
pub enum Content {
    Blank,
    /// Symbols, which `rows` reads once the size of the board is known.
    Row,
    /// A whole statement, or the first line of a block, whose body is still empty.
    Statement(Statement),
    Elif(Expr),
    Else,
    Catch(Name),
    End,
}

/// Parses a line by itself, whatever block it is in.
pub fn parse_alone(line: Line, names: &Names) -> Result<Content, Diagnostic> {
    let parsed = parse_line(&Scanner::new(line, names, false));
    parsed.map(|parsed| parsed.content).map_err(|error| error.locate(line))
}

/// Whether a script sets a goal or asks a question, so that it has to be run with `learn`.
#[cfg(any(feature = "web", test))]
pub fn is_lesson(script: &str) -> bool {
    let (file, names) = (crate::base::diagnostic::SourceFile::named("<script>"), Names::default());
    script.lines().any(|text| {
        let tokens = tokens_of(Line { file: &file, number: 1, text }, &names);
        tokens.iter().any(|(span, token)| {
            matches!((token, span.of(text)), (Token::Keyword, "goal") | (Token::Command, "ask"))
        })
    })
}

pub fn parse_line(scanner: &Scanner) -> Result<ParsedLine, Diagnostic> {
    let (comment, content) = content(scanner)?;
    scanner.mark(Token::Comment, comment, "");
    let is_blank = matches!(content, Content::Blank);
    let warning = if is_blank { None } else { comment_warning(scanner, comment) };
    Ok(ParsedLine { content, warning })
}

/// What the line holds, and the comment that is left over.
fn content<'a>(scanner: &Scanner<'a>) -> Result<(&'a str, Content), Diagnostic> {
    let start = skip_blanks(scanner.line.text);
    let choices = alt((
        map(line_end, |_| Content::Blank),
        |input| row(scanner, input),
        map(
            preceded(scanner.keyword("elif"), |input| required_expression(scanner, input)),
            Content::Elif,
        ),
        map(scanner.keyword("else"), |_| Content::Else),
        map(
            preceded(scanner.keyword("catch"), |input| caught_variable(scanner, input)),
            Content::Catch,
        ),
        map(scanner.keyword("end"), |_| Content::End),
        map(|input| statement(scanner, input), Content::Statement),
    ));
    let mut whole_line = (choices, |rest| scanner.expect("the end of the line", rest, line_end));
    match whole_line.parse(start) {
        Ok((comment, (content, _))) => Ok((comment, content)),
        Err(nom::Err::Failure(Fault(Some(error)))) if start.starts_with("else if ") => {
            Err(error.help("write `elif` for `else if`"))
        }
        Err(nom::Err::Failure(Fault(Some(error)))) => Err(error),
        Err(_) => Err(scanner.unexpected("a command", start)),
    }
}

fn row<'a>(scanner: &Scanner<'a>, input: &'a str) -> Parse<'a, Content> {
    if input.starts_with(',') {
        return fail(rows::empty_cell().at(scanner.next_span(input)));
    }
    if rows::looks_like_row(input) { Ok(("", Content::Row)) } else { no_match() }
}

/// Warns of a comment that was probably meant to run: `touch 1 1; score`, `undo;2`.
fn comment_warning(scanner: &Scanner, comment: &str) -> Option<Diagnostic> {
    let text = comment.strip_prefix(';')?;
    let is_separator = |letter| is_blank(letter) || letter == ',' || letter == ';';
    let after_numbers =
        text.trim_start_matches(|letter: char| letter.is_ascii_digit() || is_separator(letter));
    let only_numbers =
        after_numbers.is_empty() && text.contains(|letter: char| letter.is_ascii_digit());
    let help = if only_numbers || option_name(after_numbers).is_ok() {
        "separate arguments with spaces, TABs or commas"
    } else if is_command(scanner, text) {
        "put each command on a line of its own"
    } else {
        return None;
    };
    let span = Span::new(scanner.line.text.len() - comment.len(), scanner.line.text.len());
    Some(
        Cause::Syntax
            .error("`;` starts a comment, so the rest of this line is ignored")
            .help(help)
            .at(span),
    )
}

fn is_command(scanner: &Scanner, text: &str) -> bool {
    let comment = Scanner::new(Line { text, ..scanner.line }, scanner.names, false);
    match content(&comment) {
        Ok((_, Content::Statement(Statement::Call(call)))) => {
            call.command().is_some() && !reads_as_prose(&call, scanner.names)
        }
        Ok((_, Content::Statement(statement))) => {
            matches!(statement, Statement::Size(_) | Statement::Let(_))
        }
        _ => false,
    }
}

/// Many helpers are named by everyday words, so `; upper bound` or `; all players` is no command.
fn reads_as_prose(call: &Call, names: &Names) -> bool {
    let is_helper = matches!(call.command(), Some(Command::Helper(_) | Command::Keyed(_)));
    let is_word = |argument: &Expr| matches!(argument.literal(), Some(Value::Text(_)));
    is_helper && &*names.spelling(call.name) != "echo" && call.operands.exprs.iter().all(is_word)
}

#[cfg(test)]
mod tests {
    use super::is_lesson;

    #[test]
    fn a_lesson_is_told_by_its_tokens() {
        assert!(is_lesson("deal\ngoal \"Look.\" --ran display"));
        assert!(is_lesson("let results = [ask(\"One; or two?\", 1)]"));
        assert!(!is_lesson("echo \"never ask(me)\" ; ask(1, 2)"));
    }
}
