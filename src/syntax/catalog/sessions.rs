//! The commands for sessions and their steps.

use super::options::{ALL_SESSIONS, FORCE, LIST, TO};
use super::{Arity, Kind, PLAIN, Param, Spec};
use crate::syntax::command::Command::{Session, Steps};
use crate::syntax::command::{SessionCommand, StepCommand};

const NAMED: Spec =
    Spec { params: &[Param("NAME", Kind::Session)], cost: "O(log sessions)", ..PLAIN };
const STEPPING: Spec =
    Spec { value: "the number of steps moved", cost: "that of the steps", ..PLAIN };
const COUNT: &[Param] = &[Param("N", Kind::Integer)];

pub const COMMANDS: &[Spec] = &[
    Spec {
        name: "new",
        build: |args| Session(SessionCommand::New { name: args.next() }),
        about: "Opens an empty session and switches to it, replacing any of that name.",
        example: "new queens\nboard 8\nsessions",
        ..NAMED
    },
    Spec {
        name: "use",
        build: |args| Session(SessionCommand::Use { name: args.next() }),
        about: "Switches to a session.",
        example: "deal\nnew other\nuse main\nleft",
        ..NAMED
    },
    Spec {
        name: "fork",
        build: |args| Session(SessionCommand::Fork { name: args.next() }),
        about: "Copies the current session, steps included, and switches to the copy.",
        cost: "O(size of the game)",
        example: "deal\nfork trial\nsessions",
        ..NAMED
    },
    Spec {
        name: "drop",
        build: |args| Session(SessionCommand::Drop { name: args.next() }),
        about: "Closes a session. Dropping the current one switches to main.",
        example: "new scratch\ndrop scratch\nsessions",
        ..NAMED
    },
    Spec {
        name: "restore",
        arity: Arity::AllOrNone,
        build: |args| Session(SessionCommand::Restore { name: args.optional() }),
        about: "Swaps in the game that this session, or NAME, last lost by being replaced or\n\
                dropped, and switches to that session. Any game there is kept in its turn.",
        example: "board 8\ndeal\nrestore\nstatus",
        ..NAMED
    },
    Spec {
        name: "resume",
        params: COUNT,
        arity: Arity::AllOrNone,
        options: &[LIST],
        build: |args| Session(SessionCommand::Resume { number: args.optional() }),
        about: "Brings back the games that were open when a prompt last ended, or N visits ago.\n\
                The last ten visits are kept. No game is replaced: if its session has one,\n\
                a resumed game gets a name such as main-2.",
        value: "the names of their sessions; with --list, a string for each visit",
        cost: "O(size of the games + steps)",
        example: "resume --list",
        ..PLAIN
    },
    Spec {
        name: "sessions",
        build: |_| Session(SessionCommand::Sessions),
        about: "Lists the sessions by name, marking the current one.",
        value: "a list of {name, game, current}",
        cost: "O(sessions)",
        example: "deal\nnew empty\nsessions",
        ..PLAIN
    },
    Spec {
        name: "status",
        build: |_| Session(SessionCommand::Status),
        about: "Describes the current game in a line.",
        value: "{session, game, steps}, with {rows, cols, colors, rules, scoring, score, left}\n\
                when game is \"same\" and {size, origin, players} when it is \"players\"",
        example: "deal\nstatus\necho status().rules",
        ..PLAIN
    },
    Spec {
        name: "undo",
        params: COUNT,
        arity: Arity::AllOrNone,
        options: &[TO],
        build: |args| Steps(StepCommand::Undo { count: args.optional() }),
        about: "Takes back the last step, or N. A step is a command that changed the game.\n\
                Undo reaches every step of Same, and the last 100,000 of a player board.",
        example: "size 1 2\n* *\ntouch 0 0\nundo\nleft",
        ..STEPPING
    },
    Spec {
        name: "redo",
        params: COUNT,
        arity: Arity::AllOrNone,
        build: |args| Steps(StepCommand::Redo { count: args.optional() }),
        about: "Makes an undone step again, or N. A new step ends the chance to redo.",
        example: "size 1 2\n* *\ntouch 0 0\nundo\nredo\nleft",
        ..STEPPING
    },
    Spec {
        name: "restart",
        build: |_| Steps(StepCommand::Restart),
        about: "Undoes every step.",
        example: "board 5\ninsert 1 1 1\nrestart\nprintbyid",
        ..STEPPING
    },
    Spec {
        name: "history",
        build: |_| Steps(StepCommand::History),
        about: "Lists the steps that undo can reach, as the commands that made them.",
        value: "those commands, as a list of strings",
        cost: "O(steps)",
        example: "board 5\ninsert 1 1 1\nmoveto 1 4 4\nhistory",
        ..PLAIN
    },
    Spec {
        name: "save",
        params: &[Param("FILE", Kind::Path)],
        options: &[ALL_SESSIONS, FORCE],
        build: |args| Steps(StepCommand::Save { file: args.file() }),
        about: "Writes a script that rebuilds the game and its steps; `source` loads it.\n\
                The file is written whole or not at all, and replaces only a save of the same kind.",
        cost: "O(size of the game + steps)",
        example: "deal\nsave game.board\nnew copy\nsource game.board\nleft",
        ..PLAIN
    },
];
