//! The commands that show how the games work inside.

use super::options::{
    ANSWER, ANY_ORDER, BARE, CHOICES, FORCE, FRAME, FRAMES, HINT, HINTS, KIND, OF_STEP, ONCE,
    RECORD, REPLIES, STOP, TITLE, UNCUT, VIEW,
};
use super::spec::command;
use super::{Arity, Kind, Param, Spec};
use crate::language::syntax::command::Command::{Script, Teach};
use crate::language::syntax::command::{Ask, Export, LearnFlags, ScriptCommand, TeachCommand};

pub const TREE_ORDER: Param = Param("id|xy", Kind::OneOf(&["id", "xy"]));

pub const COMMANDS: &[Spec] = &[
    Spec {
        params: &[Param("NAME|FILE", Kind::Lesson)],
        arity: Arity::AllOrNone,
        options: &[HINT, ANSWER, STOP, RECORD],
        about: "Lists the lessons, or starts one by its name, number or file, in a session of its\n\
                own. A lesson sets goals and asks questions, and hands you the prompt for each.\n\
                `learn practice` asks random questions until `learn --stop`.",
        value: "without a lesson, the names of the lessons",
        example: "learn",
        ..command("learn", |args| {
            let [hint, answer, stop, record] =
                [HINT, ANSWER, STOP, RECORD].map(|flag| args.flag(&flag));
            let flags = LearnFlags { hint, answer, stop, record };
            Script(ScriptCommand::Learn { lesson: args.optional_file(), flags })
        })
    },
    Spec {
        params: &[Param("QUESTION", Kind::Any), Param("ANSWER", Kind::Any)],
        options: &[CHOICES, HINTS, REPLIES, ANY_ORDER, ONCE],
        about: "In a lesson that `learn` started, asks a question and waits until the learner types\n\
                the answer. Letter case, brackets and commas do not matter. Outside a lesson, it\n\
                prints the question and its answer.",
        value: "{right, tries}: tries is 0 if nobody was asked",
        example: "ask \"What is 6 * 7?\" 42 --hints [\"Double 21.\"] --replies [[13, \"That is the sum.\"]]",
        ..command("ask", |args| {
            Script(ScriptCommand::Ask(Box::new(Ask {
                question: args.next(),
                answer: args.next(),
                choices: args.option(&CHOICES),
                hints: args.option(&HINTS),
                replies: args.option(&REPLIES),
                any_order: args.flag(&ANY_ORDER),
                once: args.flag(&ONCE),
            })))
        })
    },
    Spec {
        options: &[UNCUT],
        about: "Draws a Same board with its links. Those that cross a gap are drawn double. On a\n\
                workbench it draws each pointer, and marks those that are wrong.",
        value: "the text",
        cost: "O(cells)",
        example: "size 2 4\n+ * * +\n- + - -\ntouch 0 1\nlinks",
        ..command("links", |args| Teach(TeachCommand::Links { all: args.flag(&UNCUT) }))
    },
    Spec {
        params: &[TREE_ORDER],
        arity: Arity::AllOrNone,
        options: &[KIND, UNCUT],
        about: "Draws the search tree that holds the players in order of ID (id) or of coordinate\n\
                (xy), as this game's steps have built it. Beside each key is its height, such as h1\n\
                for a leaf. In a red-black tree it is the color, R or B.",
        value: "{height, root, rotations}: root is the ID of the player there, or 0,\n\
                and a double rotation counts as two",
        cost: "O(height) for each step since the last call; O(players) to draw",
        example: "board 9\ninsert 1 1 1\ninsert 2 5 5\ninsert 3 2 8\ntree\ntree xy --kind bst",
        ..command("tree", |args| {
            Teach(TeachCommand::Tree { which: args.tree(), all: args.flag(&UNCUT) })
        })
    },
    Spec {
        params: &[TREE_ORDER],
        arity: Arity::AllOrNone,
        options: &[KIND],
        about: "Lists a tree in preorder: first a node, then its left subtree, then its right one.",
        value: "a list of {id, x, y, depth}, with the root at depth 0;\n\
                in a red-black tree each also has a color, \"red\" or \"black\"",
        cost: "that of `tree`, and O(players log players)",
        example: "board 9\ninsert 1 1 1\ninsert 2 5 5\nnodes --kind redblack",
        ..command("nodes", |args| Teach(TeachCommand::Nodes { which: args.tree() }))
    },
    Spec {
        params: &[TREE_ORDER],
        arity: Arity::AllOrNone,
        options: &[FRAMES, OF_STEP, KIND, UNCUT],
        about: "Explains the last step, or the last game command if that changed nothing. For Same,\n\
                it names each piece that was removed and each pair that became neighbors, and it can\n\
                also explain an undo. For the player board, it lists each check, and what happened\n\
                in both trees or in the one that you name.",
        value: "the text",
        cost: "O(group log group) under linked rules, O(cells) under classic or for frames,\n\
               or that of `tree`",
        example: "size 1 4\n+ * * +\ntouch 0 1\nexplain\nexplain --frames",
        ..command("explain", |args| {
            let (which, step, all) = (args.tree(), args.option(&OF_STEP), args.flag(&UNCUT));
            if args.flag(&FRAMES) {
                return Script(ScriptCommand::ShowFrames { which, step, all });
            }
            Teach(TeachCommand::Explain { which, step, all })
        })
    },
    Spec {
        params: &[TREE_ORDER],
        arity: Arity::AllOrNone,
        options: &[OF_STEP, KIND],
        about: "Lists the sentences of `explain --frames`, with the numbers that `export --frame` takes.",
        value: "a list of {text}",
        cost: "that of `explain --frames`",
        example: "board 9\ninsert 3 1 1\ninsert 1 2 2\ninsert 2 3 3\nframes id",
        ..command("frames", |args| {
            Teach(TeachCommand::Frames { which: args.tree(), step: args.option(&OF_STEP) })
        })
    },
    Spec {
        params: &[Param("FILE.svg|FILE.html", Kind::Path)],
        options: &[VIEW, KIND, FRAME, TITLE, BARE, FORCE],
        about: "Writes a picture (FILE.svg) or a replay (FILE.html). A picture shows up to 100 by\n\
                100 cells, the top six levels of a tree, or one frame. A replay shows the whole game\n\
                in a browser, offline. Without --force, it replaces only an earlier export.",
        cost: "that of `display`, `links`, `tree` or `frames`; for a replay, of each step's frames",
        example: "deal --seed 1\ntouch groups()[0]\nexport links.svg --view links\n\
                  export quiz.svg --frame 2 --title \"What comes next?\"\nexport game.html",
        ..command("export", |args| {
            Teach(TeachCommand::Export(Export {
                file: args.file(),
                view: args.option(&VIEW),
                kind: args.option(&KIND),
                frame: args.option(&FRAME),
                title: args.option(&TITLE),
                bare: args.flag(&BARE),
                force: args.flag(&FORCE),
            }))
        })
    },
];
