//! What to say of a name that means nothing.

use super::{Input, Machine, Run};
use crate::syntax::ast::{Expr, ExprKind, Variable};
use crate::syntax::command::{Call, Target};
use crate::syntax::grammar::Content;
use crate::syntax::{Diagnostic, Line, Parser, catalog, excerpt};

/// Words that are a fair guess at a command, though they look nothing like it.
const SYNONYMS: [(&str, &str); 6] = [
    ("print", "echo"),
    ("show", "display"),
    ("move", "moveto"),
    ("delete", "remove"),
    ("load", "source"),
    ("reset", "restart"),
];

impl Machine {
    #[cold]
    pub(super) fn unset(&self, variable: Variable) -> Diagnostic {
        let name = self.names.spelling(variable.name);
        let error = Diagnostic::new(format!("the variable `{name}` is not set"));
        if self.names.builtin(variable.name).is_some() {
            return error.help(format!("write `{name}()` to call the command"));
        }
        let known = self.variable_names();
        error
            .help(format!("set it with `let {name} = VALUE`"))
            .suggest(&name, known.iter().map(String::as_str))
    }

    /// Spares someone who is typing a block from learning of a slip only at its `end`.
    /// It is no error, since a `def` of that name may yet come.
    pub(super) fn warn_of_unknown_calls(&mut self, input: &Input, line: Line) -> Run<()> {
        let Ok(Content::Statement(statement)) = Parser::parse_alone(line, &self.names) else {
            return Ok(());
        };
        let mut calls = Vec::new();
        statement.collect_calls(&mut calls);
        for call in calls {
            let is_recursion = input.parser.open_def().is_some_and(|open| open.name == call.name);
            if matches!(call.target, Target::Defined { .. })
                && self.function(call.name).is_none()
                && !is_recursion
            {
                self.output.warn(&self.uncallable(call, &self.function_names()).locate(line))?;
            }
        }
        Ok(())
    }

    /// Why a call that no `def` answers cannot run.
    #[cold]
    pub(super) fn uncallable(&self, call: &Call, defs: &[String]) -> Diagnostic {
        if let Target::Defined { misfit: Some(misfit), .. } = &call.target {
            return misfit.clone().advise(call.advice());
        }
        let name = self.names.spelling(call.name);
        if catalog::KEYWORDS.contains(&&*name) {
            let error = Diagnostic::new(format!("`{name}` begins a statement, and is no function"));
            return error.help(format!("`help {name}` shows how it is written")).at(call.span);
        }
        let error = Diagnostic::new(format!("unknown command `{}`", excerpt(&name))).at(call.span);
        let is_assignment = |first: &&Expr| matches!(&first.kind, ExprKind::Text(word) if matches!(word.as_str(), "=" | "+="));
        if call.arguments().first().is_some_and(is_assignment) {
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
                Diagnostic::new(message).help(format!("did you mean `{meant}`?")).at(call.span)
            }
            None if self.variables.global(call.name).is_some() => {
                error.help(format!("the variable is written `${name}`"))
            }
            None => match SYNONYMS.iter().find(|(typed, _)| **typed == *name) {
                Some((_, meant)) => error.help(format!("did you mean `{meant}`?")),
                None => error.help("`help` lists the commands").suggest(&name, known),
            },
        }
    }
}
