//! The commands that run and end scripts.

use super::options::STEP;
use super::spec::command;
use super::{Arity, Kind, Param, Spec};
use crate::language::syntax::command::Command::{Script, Shell};
use crate::language::syntax::command::{ScriptCommand, ShellCommand};

pub const COMMANDS: &[Spec] = &[
    Spec {
        params: &[Param("FILE", Kind::Path)],
        options: &[STEP],
        about: "Runs the commands in a file, with your current games and variables. A relative path\n\
                starts from the folder of the script that names it, and ~/ is your home folder.",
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
        about: "Ends boardsh, even from inside a sourced file, with STATUS as its exit status. If\n\
                there was an error earlier, `quit 0` does not hide it.",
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
        about: "Lists your top-level variables, with the start of each value, and then your defs.",
        value: "the text",
        cost: "O(names)",
        example: "let sizes = [2, 3]\nvars",
        ..command("vars", |_| Script(ScriptCommand::Vars))
    },
    Spec {
        about: "Clears the screen. If the output is not a terminal, it does nothing.",
        example: "clear",
        ..command("clear", |_| Shell(ShellCommand::Clear))
    },
];
