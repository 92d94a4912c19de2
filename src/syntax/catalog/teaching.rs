//! The commands that show how the games work inside.

use super::options::{ANSWER, FORCE, STOP, UNCUT, VIEW};
use super::{Arity, Kind, Param, Spec, command};
use crate::syntax::command::Command::{Script, Teach};
use crate::syntax::command::{ScriptCommand, TeachCommand};

pub const TREE_ORDER: Param = Param("id|xy", Kind::OneOf(&["id", "xy"]));

pub const COMMANDS: &[Spec] = &[
    Spec {
        params: &[Param("NAME|FILE", Kind::Lesson)],
        arity: Arity::AllOrNone,
        options: &[ANSWER, STOP],
        about: "Lists the lessons, or starts one by its name, number or file, in a session of its\n\
                own. A lesson sets goals, and hands you the prompt until each is met.",
        value: "without a lesson, the names of the lessons",
        example: "learn",
        ..command("learn", |args| {
            Script(ScriptCommand::Learn {
                lesson: args.optional_file(),
                answer: args.flag(&ANSWER),
                stop: args.flag(&STOP),
            })
        })
    },
    Spec {
        options: &[UNCUT],
        about: "Draws a Same board with its links. Those that cross a gap are drawn double.",
        value: "the text",
        cost: "O(cells)",
        example: "size 2 4\n+ * * +\n- + - -\ntouch 0 1\nlinks",
        ..command("links", |args| Teach(TeachCommand::Links { all: args.flag(&UNCUT) }))
    },
    Spec {
        params: &[TREE_ORDER],
        arity: Arity::AllOrNone,
        options: &[UNCUT],
        about: "Draws the player board's index by ID, or by coordinate, as the AVL tree that this\n\
                game's steps build. Beside each key is its height: h1 for a leaf.",
        value: "{height, root, rotations}: root is the ID of the player there, or 0,\n\
                and a double rotation counts as two",
        cost: "O((players + steps) log players)",
        example: "board 9\ninsert 1 1 1\ninsert 2 5 5\ninsert 3 2 8\ntree\ntree xy",
        ..command("tree", |args| {
            Teach(TeachCommand::Tree { order: args.optional(), all: args.flag(&UNCUT) })
        })
    },
    Spec {
        options: &[UNCUT],
        about: "Explains the last step, or the last game command if it changed nothing. For Same:\n\
                each piece removed and each pair joined. For the player board: each check, and the\n\
                search path and rotations in both trees.",
        value: "the text",
        cost: "O(group log group) under linked rules, O(cells) under classic, or that of `tree`",
        example: "size 1 4\n+ * * +\ntouch 0 1\nexplain",
        ..command("explain", |args| Teach(TeachCommand::Explain { all: args.flag(&UNCUT) }))
    },
    Spec {
        params: &[Param("FILE.svg", Kind::Path)],
        options: &[VIEW, FORCE],
        about: "Writes a picture for a slide or a report: up to 100 by 100 cells, or the top six\n\
                levels of a tree. It replaces only an earlier export.",
        cost: "that of `display`, `links` or `tree`",
        example: "deal --seed 1\ntouch 0 0\nexport links.svg --view links",
        ..command("export", |args| {
            Teach(TeachCommand::Export {
                file: args.file(),
                view: args.option(&VIEW),
                force: args.flag(&FORCE),
            })
        })
    },
];
