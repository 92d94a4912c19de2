//! The commands for sessions and their steps.

use super::options::{ALL_SESSIONS, FORCE, LIST, TO};
use super::spec::command;
use super::{Arity, Kind, Param, Spec};
use crate::language::syntax::command::Command::{Position, Script, Session, Start, Steps};
use crate::language::syntax::command::{ScriptCommand, SessionCommand, StartCommand, StepCommand};

const COUNT: &[Param] = &[Param("N", Kind::Integer)];
const NAME: &[Param] = &[Param("NAME", Kind::Session)];
const LOOKUP: &str = "O(log sessions)";
const STEPS_MOVED: &str = "the number of steps undone or redone";

pub const COMMANDS: &[Spec] = &[
    Spec {
        params: NAME,
        about: "Opens an empty session and switches to it. A session holds one game and its steps.\n\
                If there is already a session of that name, it is replaced.",
        cost: LOOKUP,
        example: "new queens\nboard 8\nsessions",
        ..command("new", |args| Session(SessionCommand::New { name: args.next() }))
    },
    Spec {
        params: NAME,
        about: "Switches to a session.",
        cost: LOOKUP,
        example: "deal\nnew other\nuse main\nleft",
        ..command("use", |args| Session(SessionCommand::Use { name: args.next() }))
    },
    Spec {
        params: NAME,
        about: "Copies the current session, steps included, and switches to the copy.",
        cost: "O(size of the game)",
        example: "deal\nfork trial\nsessions",
        ..command("fork", |args| Session(SessionCommand::Fork { name: args.next() }))
    },
    Spec {
        params: NAME,
        about: "Closes a session. Dropping the current one switches to main.",
        cost: LOOKUP,
        example: "new scratch\ndrop scratch\nsessions",
        ..command("drop", |args| Session(SessionCommand::Drop { name: args.next() }))
    },
    Spec {
        params: NAME,
        arity: Arity::AllOrNone,
        about: "Brings back the game that was last replaced or dropped in this session, or in the\n\
                session NAME, and switches to that session. It swaps the two games, so a second\n\
                `restore` swaps them back. A game without steps is not remembered if that would push\n\
                out a game that has steps. See also `help going-back`.",
        cost: LOOKUP,
        example: "board 8\ndeal\nrestore\nstatus",
        ..command("restore", |args| Session(SessionCommand::Restore { name: args.optional() }))
    },
    Spec {
        params: COUNT,
        arity: Arity::AllOrNone,
        options: &[LIST],
        about: "Brings back the games that were open when you last left the prompt. One run of the\n\
                prompt is a visit, and the last ten are kept: `resume N` goes N visits back. If a\n\
                session already has a game, the resumed one gets a new name, such as main-2.\n\
                The defs and variables that you typed come back too, unless their names are in use.\n\
                See also `help going-back`.",
        value: "the names of their sessions; with --list, a string for each visit",
        cost: "O(size of the games + steps)",
        example: "resume --list",
        ..command("resume", |args| {
            Script(ScriptCommand::Resume { number: args.optional(), list: args.flag(&LIST) })
        })
    },
    Spec {
        about: "Lists the sessions by name, marking the current one.",
        value: "a list of {name, game, current}",
        cost: "O(sessions)",
        example: "deal\nnew empty\nsessions",
        ..command("sessions", |_| Session(SessionCommand::Sessions))
    },
    Spec {
        about: "Describes the current game in a line.",
        value: "{session, game, steps}, with {rows, cols, colors, rules, scoring, score, left}\n\
                when game is \"same\" and {size, origin, players} when it is \"players\"",
        example: "deal\nstatus\necho status().rules",
        ..command("status", |_| Session(SessionCommand::Status))
    },
    Spec {
        params: COUNT,
        arity: Arity::AllOrNone,
        options: &[TO],
        about: "Takes back the last step, or the last N steps. A step is a command that changed the\n\
                game. Undo reaches every step of Same, and the last 100,000 of a player board.\n\
                See also `help going-back`.",
        value: STEPS_MOVED,
        cost: "the same as making those steps",
        example: "size 1 2\n* *\ntouch 0 0\nundo\nleft",
        ..command("undo", |args| {
            Steps(StepCommand::Undo { count: args.optional(), to: args.option(&TO) })
        })
    },
    Spec {
        params: COUNT,
        arity: Arity::AllOrNone,
        about: "Makes the last undone step again, or the last N. Once you make a new step, the\n\
                undone ones can no longer be redone.",
        value: STEPS_MOVED,
        cost: "the same as making those steps",
        example: "size 1 2\n* *\ntouch 0 0\nundo\nredo\nleft",
        ..command("redo", |args| Steps(StepCommand::Redo { count: args.optional() }))
    },
    Spec {
        about: "Undoes every step.",
        value: STEPS_MOVED,
        cost: "the same as making those steps",
        example: "board 5\ninsert 1 1 1\nrestart\nprintbyid",
        ..command("restart", |_| Steps(StepCommand::Restart))
    },
    Spec {
        about: "Lists the steps that undo can reach, as the commands that made them.",
        value: "those commands, as a list of strings",
        cost: "O(steps)",
        example: "board 5\ninsert 1 1 1\nmoveto 1 4 4\nhistory",
        ..command("history", |_| Steps(StepCommand::History))
    },
    Spec {
        params: &[Param("FILE", Kind::Path)],
        options: &[ALL_SESSIONS, FORCE],
        about: "Writes a script that rebuilds the game and its steps. Load it with `source`. The\n\
                file is written completely or not at all. Without --force, it replaces only a save\n\
                of the same kind (one game, or --all) to which you have added nothing.",
        cost: "O(size of the game + steps)",
        example: "deal\nsave game.board\nnew copy\nsource game.board\nleft",
        ..command("save", |args| {
            Steps(StepCommand::Save {
                file: args.file(),
                all: args.flag(&ALL_SESSIONS),
                force: args.flag(&FORCE),
            })
        })
    },
    Spec {
        about: "Gives the game as a value. Two positions are equal if they have the same pieces in\n\
                the same places, however they were reached. A position can be a key of a map.",
        value: "the position",
        cost: "O(size of the game + steps)",
        example: "size 1 2\n* *\nlet start = position()\ntouch 0 0\necho ($start == position())",
        ..command("position", |_| Position)
    },
    Spec {
        params: &[Param("POSITION", Kind::Position)],
        about: "Returns to a position, with its score and steps, in the current session. To load a\n\
                file, use `source`. See also `help going-back`.",
        cost: "O(size of the game + steps)",
        example: "size 1 2\n* *\nlet start = position()\ntouch 0 0\nload $start\nleft",
        ..command("load", |args| Start(StartCommand::Load { position: args.next() }))
    },
];
