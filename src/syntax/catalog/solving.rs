//! The commands that search for the best game.

use super::options::{APPLY, THREADS, TIME, TIME_EACH, WIDTH};
use super::{Spec, command};
use crate::syntax::command::Command::Solver;
use crate::syntax::command::SolverCommand;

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
        about: "Searches for the best-scoring way on from here, and prints it as touches. It says\n\
                optimal only when that is proved, and then returns at once. Ctrl-C gives the best\n\
                so far, and then --apply plays none of it.",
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
        about: "Goes through the game so far, and names each move at which the best reachable score\n\
                fell: by how much, and what was better. A loss is proved, or else an estimate.",
        value: "a list of {step, lost, better, optimal}: the first step is 1, better is a {row, col},\n\
                and optimal says that the loss is proved",
        cost: "a search for each step",
        example: "size 2 4\n+ + - +\n* - - *\ntouch 0 0\nreview",
        ..command("review", |args| Solver(SolverCommand::Review { time: args.option(&TIME_EACH) }))
    },
];
