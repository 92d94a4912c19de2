//! The part of the language that the Same assignment's command file may use.

use crate::syntax::ast::{Expr, ExprKind, Statement};
use crate::syntax::grammar::{Content, first_word, is_preamble};
use crate::syntax::{Diagnostic, Line, Names, Parser, catalog};

const COMMANDS: [&str; 5] = ["size", "touch", "display", "score", "exit"];

/// Refuses any line but the assignment's five commands with plain numbers, `size` first.
pub fn admit(line: Line, names: &Names, has_game: bool) -> Result<(), Diagnostic> {
    if is_preamble(line) {
        return Ok(());
    }
    let word = first_word(line.text);
    let is_foreign = catalog::first_words().any(|known| known == word) && !COMMANDS.contains(&word);
    let content = if is_foreign { Content::End } else { Parser::parse_alone(line, names)? };
    let arguments: Vec<&Expr> = match &content {
        Content::Blank => return Ok(()),
        Content::Statement(Statement::Size(size)) => {
            let options = size.options.0.iter().filter_map(|option| option.value.as_ref());
            [&size.rows, &size.cols].into_iter().chain(options).collect()
        }
        _ if !has_game && !word.eq_ignore_ascii_case("size") => {
            return Err(Diagnostic::new("a command file starts with `size ROWS COLS`").locate(line));
        }
        Content::Row => return Ok(()),
        // An unknown name is left to the interpreter, which suggests a known one.
        Content::Statement(Statement::Call(call))
            if COMMANDS.contains(&word) || catalog::find(word).is_none() =>
        {
            call.arguments()
        }
        _ => {
            let error = Diagnostic::new(format!(
                "a report takes only these commands: {}",
                COMMANDS.join(", ")
            ));
            return Err(error.help("run other scripts with `boardsh FILE`").locate(line));
        }
    };
    match arguments.iter().find(|argument| {
        !matches!(argument.kind, ExprKind::Int(_) | ExprKind::Decimal(_) | ExprKind::Text(_))
    }) {
        Some(computed) => {
            Err(Diagnostic::new("a report takes only plain numbers").at(computed.span).locate(line))
        }
        None => Ok(()),
    }
}
