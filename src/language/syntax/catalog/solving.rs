//! The commands that search for the best game.

use super::Spec;
use super::options::{APPLY, THREADS, TIME, TIME_EACH, WIDTH};
use super::spec::command;
use crate::language::syntax::command::Command::Solver;
use crate::language::syntax::command::SolverCommand;

pub const COMMANDS: &[Spec] = &[
    Spec {
        about: "Suggests a good move in Same, always the same one for the same position. It is an\n\
                error if the game is over.",
        value: "{row, col}",
        cost: "about 0.1 s",
        example: "deal 4 5 --seed 1\nhint\nlet move = hint()\ntouch $move.row $move.col",
        ..command("hint", |_| Solver(SolverCommand::Hint))
    },
    Spec {
        options: &[TIME, WIDTH, THREADS, APPLY],
        about: "Searches for the moves that finish the game with the best score, and prints them as\n\
                `touch` commands. If it proves that no game is better, it stops at once and says\n\
                optimal. Ctrl-C stops the search and prints the best game so far, but --apply then\n\
                plays none of it.",
        value: "{score, left, optimal, moves}, with each move a {row, col}",
        cost: "the time given, or O(width * cells * moves)",
        example: "deal 4 5 --seed 1\nsolve --apply\nscore",
        ..command("solve", |args| {
            Solver(SolverCommand::Solve {
                time: args.option(&TIME),
                width: args.option(&WIDTH),
                threads: args.option(&THREADS),
                apply: args.flag(&APPLY),
            })
        })
    },
    Spec {
        options: &[TIME_EACH],
        about: "Goes through your game so far, and names each move that lowered the best score that\n\
                you could still reach. It says how many points the move lost, and which move was\n\
                better. A loss that is not marked as proved is an estimate.",
        value: "a list of {step, lost, better, optimal}: the first step is 1, better is a {row, col},\n\
                and optimal says that the loss is proved",
        cost: "a search for each step",
        example: "size 2 4\n+ + - +\n* - - *\ntouch 0 0\nreview",
        ..command("review", |args| Solver(SolverCommand::Review { time: args.option(&TIME_EACH) }))
    },
];
