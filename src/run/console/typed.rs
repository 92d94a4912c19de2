//! What a line at the prompt gets that a line of a script does not.

use crate::base::diagnostic::{Cause, Diagnostic, Line};
use crate::language::syntax::ast::Statement;
use crate::language::syntax::catalog::TOOLS;
use crate::language::syntax::grammar::{first_word, main_word};
use crate::run::interp::{Context, Globals};

/// The variable that holds the last value.
const LAST_VALUE: &str = "_";

/// Notes the variables that a statement at the prompt sets with `let`, also inside its blocks.
pub fn note_variables(statement: &Statement, context: &mut Context) {
    let typed = &mut context.world.typed_variables;
    match statement.unwrapped() {
        Statement::Let(setting) => typed.extend([setting.place.variable]),
        Statement::Unset(place) => typed.extend([place.variable]),
        Statement::Unpack(names, _) => typed.extend(names),
        _ => {}
    }
    for located in statement.blocks().into_iter().flatten() {
        note_variables(&located.statement, context);
    }
}

/// Sets `$_` after the statement that starts with `first_line`, if that has shown a value.
pub fn note_last_value(first_line: &str, Context { globals, output, .. }: &mut Context) {
    // `echo` gives a string, so `echo $_` would otherwise spoil the value that it shows.
    let is_echo = main_word(first_line) == "echo";
    if let Some(value) = output.take_shown_value().filter(|_| !is_echo) {
        globals.set(globals.names.intern(LAST_VALUE), value);
    }
}

/// The error for a line that is meant for the terminal's own shell, such as `grade same .`.
/// The tools are no built-ins, so that a def can have such a name without a warning.
pub fn tool_mistaken_for_command(line: Line, globals: &Globals) -> Option<Diagnostic> {
    let after_program = line.text.trim_start().strip_prefix("boardsh ").unwrap_or(line.text);
    let name = first_word(after_program);
    let tool = TOOLS.iter().find(|tool| tool.name == name)?;
    if globals.is_def(first_word(line.text)) {
        return None;
    }
    let message = format!("`{name}` is run from a terminal, and not at this prompt");
    let help = format!("`{}` {}; `help {name}` says more", tool.call, tool.purpose);
    Some(Cause::UnknownCommand.error(message).help(help).locate(line))
}
