//! The part of the language that the Same assignment's command file may use.

use super::ast::{Expr, Statement};
use super::grammar::{Content, first_word, is_preamble, parse_alone};
use super::{Names, catalog};
use crate::base::diagnostic::{Cause, Diagnostic, Line};
use crate::language::value::Value;

const COMMANDS: [&str; 5] = ["size", "touch", "display", "score", "exit"];

/// Refuses any line but the assignment's five commands with plain numbers, `size` first.
pub fn admit(line: Line, names: &Names, has_game: bool) -> Result<(), Diagnostic> {
    if is_preamble(line) {
        return Ok(());
    }
    let word = first_word(line.text);
    let is_foreign = catalog::first_words().any(|known| known == word) && !COMMANDS.contains(&word);
    let content = if is_foreign { Content::End } else { parse_alone(line, names)? };
    let arguments: &[Expr] = match &content {
        Content::Blank => return Ok(()),
        Content::Statement(Statement::Size(size)) => &size.operands.exprs,
        _ if !has_game && !word.eq_ignore_ascii_case("size") => {
            return Err(Cause::Syntax
                .error("a command file starts with `size ROWS COLS`")
                .locate(line));
        }
        Content::Row => return Ok(()),
        // An unknown name is left to the interpreter, which suggests a known one.
        Content::Statement(Statement::Call(call))
            if COMMANDS.contains(&word) || catalog::find(word).is_none() =>
        {
            &call.operands.exprs
        }
        _ => {
            let error = Cause::Syntax
                .error(format!("a report takes only these commands: {}", COMMANDS.join(", ")));
            return Err(error.help("run other scripts with `boardsh FILE`").locate(line));
        }
    };
    let is_computed = |argument: &&Expr| {
        matches!(argument.literal(), None | Some(Value::Bool(_) | Value::List(_) | Value::Nothing))
    };
    match arguments.iter().find(is_computed) {
        Some(computed) => Err(Cause::Syntax
            .error("a report takes only plain numbers")
            .at(computed.span)
            .locate(line)),
        None => Ok(()),
    }
}
