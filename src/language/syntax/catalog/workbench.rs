//! The commands that change a structure's pointers, one at a time.

use super::options::{HERE, KIND, PROGRAM};
use super::spec::command;
use super::{Arity, Kind, Param, Spec};
use crate::language::syntax::command::Command::{Compare, Start, Workbench};
use crate::language::syntax::command::{StartCommand, WorkbenchCommand};

const NODE: Param = Param("NODE", Kind::Any);
pub const SIDE: Param = Param("SIDE", Kind::OneOf(&["up", "down", "left", "right"]));

pub const COMMANDS: &[Spec] = &[
    Spec {
        options: &[KIND, HERE, PROGRAM],
        about: "Switches to a session with a copy of the current game's structure: the links of Same\n\
                under linked rules, or the player board's tree by ID. There you can set any pointer,\n\
                and each change is a step. The game stays as it is.",
        cost: "O(cells), or that of `tree`",
        example: "size 1 3\n+ * -\nworkbench\nblank {row: 0, col: 1}\nlinks",
        ..command("workbench", |args| {
            let (here, program) = (args.flag(&HERE), args.flag(&PROGRAM));
            Start(StartCommand::Workbench { kind: args.option(&KIND), here, program })
        })
    },
    Spec {
        params: &[NODE, SIDE],
        about: "Prints where a pointer on the workbench leads. A node is a {row, col} or a [ROW, COL]\n\
                in Same, and an ID in a tree. A side is up, down, left or right.",
        value: "a {row, col} or an ID, or nothing",
        cost: "O(1), or O(log nodes)",
        example: "size 1 2\n+ *\nworkbench\nlink {row: 0, col: 0} right",
        ..command("link", |args| {
            Workbench(WorkbenchCommand::Link { node: args.next(), side: args.next() }, args.line())
        })
    },
    Spec {
        params: &[NODE, SIDE, Param("TARGET", Kind::Any)],
        about: "Sets one pointer on the workbench, to any node or to `nothing`, however wrong that is.",
        cost: "O(1), or O(log nodes)",
        example: "size 1 3\n+ * -\nworkbench\nrelink [0, 0] right [0, 2]\nfaults",
        ..command("relink", |args| {
            let (node, side, target) = (args.next(), args.next(), args.next());
            Workbench(WorkbenchCommand::Relink { node, side, target }, args.line())
        })
    },
    Spec {
        params: &[NODE],
        about: "Blanks a piece on the workbench, or gives up a node of a tree. No pointer changes.",
        cost: "O(1), or O(log nodes)",
        example: "size 1 2\n+ *\nworkbench\nblank [0, 1]\nfaults",
        ..command("blank", |args| {
            Workbench(WorkbenchCommand::Blank { node: args.next() }, args.line())
        })
    },
    Spec {
        params: &[NODE],
        arity: Arity::AllOrNone,
        about: "Prints the root of the tree on the workbench, or makes NODE the root. NODE may be\n\
                `nothing`.",
        value: "without NODE, an ID or nothing",
        cost: "O(log nodes)",
        example: "board 9\ninsert 1 1 1\ninsert 2 2 2\nworkbench\nroot 2\nroot\ntree",
        ..command("root", |args| {
            Workbench(WorkbenchCommand::Root { target: args.optional() }, args.line())
        })
    },
    Spec {
        params: &[Param("ID", Kind::Integer)],
        about: "Makes a node for the tree on the workbench. It has no children, and no pointer leads\n\
                to it yet.",
        value: "the ID",
        cost: "O(log nodes)",
        example: "board 9\nworkbench\nnode 5\nroot 5\ntree",
        ..command("node", |args| Workbench(WorkbenchCommand::Node { id: args.next() }, args.line()))
    },
    Spec {
        about: "Lists what is wrong on the workbench. In Same, that is each pointer of a piece that\n\
                does not lead to the nearest piece on its side. In a tree, it is a node that is lost\n\
                or reached twice, a cycle, a key out of order, and for AVL a lack of balance.",
        value: "a list of {node, side, message}: side is nothing unless the fault is in a pointer,\n\
                and for the root pointer, node is nothing and side is \"root\"",
        cost: "O(cells), or O(nodes log nodes)",
        example: "board 9\ninsert 1 1 1\ninsert 2 2 2\nworkbench\nrelink 2 left 1\nfaults",
        ..command("faults", |args| Workbench(WorkbenchCommand::Faults, args.line()))
    },
    Spec {
        about: "Under `boardsh debug`, shows the last command as your own program did it: what it\n\
                answered, the lines that it ran, and in Same its wrong links.",
        value: "{agrees, lines, faults}, with each line a {file, line} and faults as `faults` gives them",
        cost: "a few runs of your program",
        example: "size 1 2\n+ +\ntouch 0 0\ntry\n  compare\ncatch error\n  echo $error.message\nend",
        ..command("compare", |_| Compare)
    },
];
