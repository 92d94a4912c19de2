//! The commands that search for the best game.

use super::options::{APPLY, THREADS, TIME, WIDTH};
use super::{Spec, command};
use crate::syntax::command::Command::Solver;
use crate::syntax::command::SolverCommand;

pub const COMMANDS: &[Spec] = &[
    Spec {
        about: "Suggests a good move in Same. It is an error if the game is over.",
        value: "{row, col}",
        cost: "at most 0.2 s",
        example: "deal 4 5 --seed 1\nhint\nlet move = hint()\ntouch $move.row $move.col",
        ..command("hint", |_| Solver(SolverCommand::Hint))
    },
    Spec {
        options: &[TIME, WIDTH, THREADS, APPLY],
        about: "Searches for the best-scoring way on from here, and prints it as touches. It says\n\
                optimal only when that is proved, and then returns at once. Ctrl-C gives the best\n\
                so far.",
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
];
