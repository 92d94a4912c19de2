//! The errors for a variable or a command that does not exist.

use super::globals::Globals;
use crate::base::diagnostic::{Cause, Diagnostic, excerpt};
use crate::language::syntax::ast::{Call, Expr, Target};
use crate::language::syntax::{Name, catalog};
use crate::language::value::Value;

/// Words that are a fair guess at a command, though they look nothing like it.
const SYNONYMS: [(&str, &str); 6] = [
    ("print", "echo"),
    ("show", "display"),
    ("move", "moveto"),
    ("delete", "remove"),
    ("reset", "restart"),
    ("man", "help"),
];

/// A suggestion is looked for among this many names. Otherwise each error would take longer than the last.
pub const MOST_SUGGESTED: usize = 2000;

#[cold]
pub fn unset_variable(variable: Name, globals: &Globals, stack: &[Value]) -> Diagnostic {
    let name = globals.names.spelling(variable);
    let error = Cause::UnsetVariable.error(format!("the variable `{name}` is not set"));
    if globals.names.builtin(variable).is_some() {
        return error.help(format!("write `{name}()` to call the command"));
    }
    let known =
        globals.names.select_early(MOST_SUGGESTED, |name| globals.get(name, stack).is_some());
    error
        .help(format!("set it with `let {name} = VALUE`"))
        .suggest(&name, known.iter().map(String::as_str))
}

/// Why a call that none of `defs` answers cannot run. `stack` is as for `Globals::get`.
#[cold]
pub fn uncallable(call: &Call, globals: &Globals, defs: &[String], stack: &[Value]) -> Diagnostic {
    if let Target::Defined { misfit: Some(misfit), .. } = &call.target {
        return misfit.clone().advise(call.advice());
    }
    let name = globals.names.spelling(call.name);
    if catalog::KEYWORDS.contains(&&*name) {
        let error = Cause::Syntax.error(format!("`{name}` begins a statement, and is no function"));
        return error.help(format!("`help {name}` shows how it is written")).at(call.span);
    }
    let error =
        Cause::UnknownCommand.error(format!("unknown command `{}`", excerpt(&name))).at(call.span);
    if let Some(Value::Text(word)) = call.operands.exprs.first().and_then(Expr::literal)
        && matches!(word.as_str(), "=" | "+=" | "-=" | "*=")
    {
        return error.help(format!("set a variable with `let {name} = VALUE`"));
    }
    let known: Vec<&str> = defs
        .iter()
        .map(String::as_str)
        .chain(catalog::first_words().map(|word| word as &str))
        .collect();
    match known.iter().find(|known| known.eq_ignore_ascii_case(&name)) {
        Some(meant) => {
            let message = format!("unknown command `{name}`: commands are case-sensitive");
            Cause::UnknownCommand
                .error(message)
                .help(format!("did you mean `{meant}`?"))
                .at(call.span)
        }
        None if matches!(globals.get(call.name, stack), Some(Value::Function(_))) => {
            error.help(format!("the function in the variable is called as `${name}(...)`"))
        }
        None if globals.get(call.name, stack).is_some() => {
            error.help(format!("the variable is written `${name}`"))
        }
        None => match SYNONYMS.iter().find(|(typed, _)| **typed == *name) {
            Some((_, meant)) => error.help(format!("did you mean `{meant}`?")),
            None => error.help("`help` lists the commands").suggest(&name, known),
        },
    }
}
