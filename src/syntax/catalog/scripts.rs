//! The commands that run and end scripts.

use super::options::STEP;
use super::{Arity, Kind, Param, Spec, command};
use crate::syntax::command::Command::{Script, Shell};
use crate::syntax::command::{ScriptCommand, ShellCommand};

pub const COMMANDS: &[Spec] = &[
    Spec {
        params: &[Param("FILE", Kind::Path)],
        options: &[STEP],
        about: "Runs a file in this interpreter. A relative path starts from the folder of the\n\
                file that names it, and ~/ is the home folder.",
        cost: "that of the script",
        example: "board 8\nsave empty.board\nsource empty.board\nstatus",
        ..command("source", |args| {
            Script(ScriptCommand::Source { file: args.file(), step: args.flag(&STEP) })
        })
    },
    Spec {
        about: "Ends the file that is running. At the prompt it ends the program.",
        example: "echo first\nexit\necho never",
        ..command("exit", |_| Shell(ShellCommand::Exit))
    },
    Spec {
        params: &[Param("STATUS", Kind::Integer)],
        arity: Arity::AllOrNone,
        about: "Ends the program from anywhere. A status of 0 does not hide an earlier error.",
        example: "echo done\nquit 0",
        ..command("quit", |args| Shell(ShellCommand::Quit { status: args.optional() }))
    },
    Spec {
        params: &[Param("COMMAND|TOPIC", Kind::Topic)],
        arity: Arity::AllOrNone,
        about: "Lists the commands and topics, or explains one. For a def, it shows its text.",
        value: "the text",
        example: "help touch",
        ..command("help", |args| Script(ScriptCommand::Help { topic: args.optional() }))
    },
    Spec {
        about: "Lists the top level's variables, with the start of each value, and then the defs.",
        value: "the text",
        cost: "O(names)",
        example: "let sizes = [2, 3]\nvars",
        ..command("vars", |_| Script(ScriptCommand::Vars))
    },
    Spec {
        about: "Clears the screen. Where results go to no terminal, it does nothing.",
        example: "clear",
        ..command("clear", |_| Shell(ShellCommand::Clear))
    },
];
