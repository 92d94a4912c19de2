//! The helpers that scripts compute with.

use super::{Arity, Kind, PLAIN, Param, Spec};
use crate::syntax::command::{Command, Helper};

const ONE_VALUE: Spec = Spec { params: &[Param("VALUE", Kind::Any)], ..PLAIN };
const MANY_VALUES: Spec = Spec { arity: Arity::AtLeast(1), cost: "O(values)", ..ONE_VALUE };

pub const COMMANDS: &[Spec] = &[
    Spec {
        name: "echo",
        arity: Arity::AtLeast(0),
        build: |args| Command::Helper(Helper::Echo { words: args.rest() }),
        about: "Prints its arguments, with a space between them. It has no options.",
        value: "the line, as a string",
        example: "echo six times seven is (6 * 7)",
        ..MANY_VALUES
    },
    Spec {
        name: "len",
        build: |args| Command::Helper(Helper::Len { value: args.next() }),
        about: "Counts the items of a list, or the characters of a string.",
        value: "that number",
        cost: "O(1) for a list, O(length) for a string",
        example: "echo len([4, 5, 6])",
        ..ONE_VALUE
    },
    Spec {
        name: "abs",
        build: |args| Command::Helper(Helper::Abs { number: args.next() }),
        about: "Drops a number's sign.",
        value: "the absolute value",
        example: "echo abs(3 - 10)",
        ..ONE_VALUE
    },
    Spec {
        name: "min",
        build: |args| Command::Helper(Helper::Min { values: args.rest() }),
        about: "Finds the least of its arguments, or of one list.",
        value: "that number or string",
        example: "echo min(3, 1, 2)",
        ..MANY_VALUES
    },
    Spec {
        name: "max",
        build: |args| Command::Helper(Helper::Max { values: args.rest() }),
        about: "Finds the greatest of its arguments, or of one list.",
        value: "that number or string",
        example: "echo max([3, 1, 2])",
        ..MANY_VALUES
    },
    Spec {
        name: "int",
        build: |args| Command::Helper(Helper::Int { value: args.next() }),
        about: "Makes an integer of a decimal (toward zero), a string of digits or a boolean.",
        value: "the integer",
        example: "echo int(2.9) int(\"42\")",
        ..ONE_VALUE
    },
    Spec {
        name: "random",
        params: &[Param("LOW", Kind::Integer), Param("HIGH", Kind::Integer)],
        build: |args| Command::Helper(Helper::Random { low: args.next(), high: args.next() }),
        about: "Draws an integer from LOW to HIGH, both included.",
        value: "the integer",
        example: "echo random(1, 6)",
        ..PLAIN
    },
    Spec {
        name: "seed",
        params: &[Param("N", Kind::Integer)],
        build: |args| Command::Helper(Helper::Seed { seed: args.next() }),
        about: "Makes `random`, and `deal` without --seed, repeat from run to run.",
        example: "seed 7\necho random(1, 100)",
        ..PLAIN
    },
];
