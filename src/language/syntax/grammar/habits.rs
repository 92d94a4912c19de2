//! Advice on arguments that are written as another language would have them.

use super::tokens::name;
use crate::base::diagnostic::excerpt;
use crate::language::syntax::ast::Expr;
use crate::language::syntax::catalog;
use crate::language::value::Value;

pub const COMMENT_ADVICE: &str = "a comment starts with `;`";
pub const ARITHMETIC_ADVICE: &str = "arithmetic in an argument goes in parentheses, as in ($n - 1)";
const FUNCTION_ADVICE: &str = "as an argument, a function goes in parentheses: (|x| $x + 1)";
pub const OPERATORS: [char; 5] = ['+', '-', '*', '/', '%'];

/// What probably went wrong, if `arguments` do not fit their command. They stand on `line`.
pub fn advice_on(arguments: &[Expr], line: &str) -> Option<&'static str> {
    let written = |argument: &Expr| argument.span.of(line);
    let words = || arguments.iter().filter(|argument| is_bare_word(argument, line)).map(written);
    if words().any(|word| word.contains('#') || word.starts_with("//") || word.starts_with("/*")) {
        return Some(COMMENT_ADVICE);
    }
    if words().any(|word| word.starts_with('|')) {
        return Some(FUNCTION_ADVICE);
    }
    let has_operator = words().any(|word| word.len() == 1 && word.starts_with(OPERATORS));
    let is_split_sum = |pair: &[Expr]| {
        written(&pair[0]).starts_with('$') && written(&pair[1]).starts_with(['+', '-'])
    };
    (has_operator || arguments.windows(2).any(is_split_sum)).then_some(ARITHMETIC_ADVICE)
}

/// How to write a bare word that stands where a number is needed.
pub fn advice_on_number(argument: &Expr, line: &str) -> Option<String> {
    let word = Some(argument.span.of(line)).filter(|_| is_bare_word(argument, line))?;
    let is_sum = word.trim_start_matches('-').contains(OPERATORS);
    let Ok((rest, first)) = name(word) else {
        return is_sum.then(|| ARITHMETIC_ADVICE.to_owned());
    };
    let (first, rest) = (excerpt(first), excerpt(rest));
    Some(match catalog::find(&first) {
        _ if is_sum => {
            format!("a variable takes `$`, and arithmetic parentheses: (${first}{rest})")
        }
        Some(_) => {
            format!("write `${first}{rest}` for a variable, or `{first}(){rest}` for the command")
        }
        None => format!("a variable is read with `$`: write `${first}{rest}`"),
    })
}

fn is_bare_word(argument: &Expr, line: &str) -> bool {
    matches!(argument.literal(), Some(Value::Text(word)) if word.as_str() == argument.span.of(line))
}
