//! The commands that make the prompt a place to work in.

use super::spec::command;
use super::{Arity, Kind, Param, Spec};
use crate::language::syntax::command::Command::{Edit, Folder};
use crate::language::syntax::command::FolderCommand;

const FOLDER: &[Param] = &[Param("FOLDER", Kind::Path)];

pub const COMMANDS: &[Spec] = &[
    Spec {
        params: &[Param("DEF|FILE", Kind::Path)],
        arity: Arity::AllOrNone,
        about: "Opens a def or a file in your editor, and runs it when you leave the editor. A new\n\
                name without a . or a / starts a new def. `edit` alone opens the last one again. If\n\
                a def has an error, the next `edit` of it opens your text as you left it. The editor\n\
                is $VISUAL or $EDITOR. Only a line that you type at a terminal can start it.",
        cost: "that of the script",
        example: "def double n\n  return 2 * $n\nend\n; At the prompt, now type: edit double",
        ..command("edit", |args| Edit(args.optional_file(), args.line()))
    },
    Spec {
        params: FOLDER,
        arity: Arity::AllOrNone,
        about: "Changes the folder from which the paths that you type start, and prints it. Without\n\
                a FOLDER it goes to your home folder. It works only at the prompt, since a script's\n\
                paths always start from the script's own folder.",
        value: "the folder's full path",
        example: "pwd\n; At the prompt, now type: cd ..",
        ..command("cd", |args| {
            Folder(FolderCommand::Change { folder: args.optional_file() }, args.line().file)
        })
    },
    Spec {
        about: "Prints the folder from which relative paths start. In a script, that is the script's\n\
                own folder.",
        value: "the folder's full path",
        example: "pwd",
        ..command("pwd", |args| Folder(FolderCommand::Print, args.line().file))
    },
    Spec {
        params: FOLDER,
        arity: Arity::AllOrNone,
        about: "Lists the names in FOLDER, or in the one that `pwd` prints, in order. The name of a\n\
                folder ends in /. Names that start with a . are left out.",
        value: "the names, as a list of strings",
        cost: "O(names log names)",
        example: "write notes.txt \"hello\"\nls",
        ..command("ls", |args| {
            Folder(FolderCommand::List { folder: args.optional_file() }, args.line().file)
        })
    },
];
