//! The commands that stop a script, and look into its calls.

use super::Spec;
use super::spec::command;
use crate::language::syntax::command::Command::Script;
use crate::language::syntax::command::{Look, ScriptCommand};

pub const COMMANDS: &[Spec] = &[
    Spec {
        about: "Pauses at the prompt step>, where whatever you type sees the def's own variables. There\n\
                Enter runs the next statement, i steps into a def, o steps out of it, c continues,\n\
                and q gives up. Without a terminal, it does nothing.",
        example: "def half n\n  breakpoint\n  return $n / 2\nend\necho half(8)",
        ..command("breakpoint", |_| Script(ScriptCommand::Breakpoint))
    },
    Spec {
        about: "At step>, lists the calls that are open, with their arguments. After an error inside\n\
                a def, it reopens the failed calls, so that you can look at their variables.",
        cost: "O(calls)",
        example: "try\n  where\ncatch error\n  echo $error.message\nend",
        ..command("where", |_| Script(ScriptCommand::LookAt(Look::All)))
    },
    Spec {
        about: "At step>, goes to the caller, whose variables you then see.",
        example: "try\n  up\ncatch error\n  echo $error.message\nend",
        ..command("up", |_| Script(ScriptCommand::LookAt(Look::Caller)))
    },
    Spec {
        about: "At step>, goes back from a caller to the call that it has made.",
        example: "try\n  down\ncatch error\n  echo $error.message\nend",
        ..command("down", |_| Script(ScriptCommand::LookAt(Look::Callee)))
    },
];
