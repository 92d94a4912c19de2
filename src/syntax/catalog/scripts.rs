//! The commands that run and end scripts.

use super::options::STEP;
use super::{Arity, Kind, PLAIN, Param, Spec};
use crate::syntax::command::Command::Script;
use crate::syntax::command::ScriptCommand;

pub const COMMANDS: &[Spec] = &[
    Spec {
        name: "source",
        params: &[Param("FILE", Kind::Path)],
        options: &[STEP],
        build: |args| Script(ScriptCommand::Source { file: args.file() }),
        about: "Runs a file in this interpreter. A relative path starts from the folder of the\n\
                file that names it, and ~/ is the home folder.",
        cost: "that of the script",
        example: "board 8\nsave empty.board\nsource empty.board\nstatus",
        ..PLAIN
    },
    Spec {
        name: "exit",
        build: |_| Script(ScriptCommand::Exit),
        about: "Ends the file that is running. At the prompt it ends the program.",
        example: "echo first\nexit\necho never",
        ..PLAIN
    },
    Spec {
        name: "quit",
        params: &[Param("STATUS", Kind::Integer)],
        arity: Arity::AllOrNone,
        build: |args| Script(ScriptCommand::Quit { status: args.optional() }),
        about: "Ends the program from anywhere. A status of 0 does not hide an earlier error.",
        example: "echo done\nquit 0",
        ..PLAIN
    },
    Spec {
        name: "help",
        params: &[Param("COMMAND|TOPIC", Kind::Topic)],
        arity: Arity::AllOrNone,
        build: |args| Script(ScriptCommand::Help { topic: args.optional() }),
        about: "Lists the commands and topics, or explains one.",
        value: "the text",
        example: "help touch",
        ..PLAIN
    },
];
