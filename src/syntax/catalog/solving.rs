//! The commands that search for the best game.

use super::options::{APPLY, THREADS, TIME, WIDTH};
use super::{PLAIN, Spec};
use crate::syntax::command::Command::Solver;
use crate::syntax::command::SolverCommand;

pub const COMMANDS: &[Spec] = &[
    Spec {
        name: "hint",
        build: |_| Solver(SolverCommand::Hint),
        about: "Suggests a good move in Same. It is an error if the game is over.",
        value: "{row, col}",
        cost: "at most 0.2 s",
        example: "deal 4 5 --seed 1\nhint\nlet move = hint()\ntouch $move.row $move.col",
        ..PLAIN
    },
    Spec {
        name: "solve",
        options: &[TIME, WIDTH, THREADS, APPLY],
        build: |_| Solver(SolverCommand::Solve),
        about: "Searches for the best-scoring way on from here, and prints it as touches. It says\n\
                optimal only when that is proved, and then returns at once. Ctrl-C gives the best\n\
                so far.",
        value: "{score, left, optimal, moves}, with each move a {row, col}",
        cost: "the time given, or O(width * cells * moves)",
        example: "deal 4 5 --seed 1\nsolve --apply\nscore",
        ..PLAIN
    },
];
