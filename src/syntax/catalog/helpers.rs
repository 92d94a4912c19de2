//! The helpers that scripts compute with.

use super::{Arity, Kind, Param, Spec, command};
use crate::syntax::command::Command::{Chance, Helper};
use crate::value::helpers;

const VALUE: &[Param] = &[Param("VALUE", Kind::Any)];

pub const COMMANDS: &[Spec] = &[
    Spec {
        params: VALUE,
        arity: Arity::AtLeast(0),
        about: "Prints its arguments, with a space between them. It has no options.",
        value: "the line, as a string",
        cost: "O(values)",
        example: "echo six times seven is (6 * 7)",
        ..command("echo", |_| Helper(helpers::echo))
    },
    Spec {
        params: VALUE,
        about: "Counts the items of a list, or the characters of a string.",
        value: "that number",
        example: "echo len([4, 5, 6])",
        ..command("len", |_| Helper(helpers::len))
    },
    Spec {
        params: VALUE,
        about: "Drops a number's sign.",
        value: "the absolute value",
        example: "echo abs(3 - 10)",
        ..command("abs", |_| Helper(helpers::abs))
    },
    Spec {
        params: VALUE,
        arity: Arity::AtLeast(1),
        about: "Finds the least of its arguments, or of one list.",
        value: "that number or string",
        cost: "O(values)",
        example: "echo min(3, 1, 2)",
        ..command("min", |_| Helper(helpers::min))
    },
    Spec {
        params: VALUE,
        arity: Arity::AtLeast(1),
        about: "Finds the greatest of its arguments, or of one list.",
        value: "that number or string",
        cost: "O(values)",
        example: "echo max([3, 1, 2])",
        ..command("max", |_| Helper(helpers::max))
    },
    Spec {
        params: VALUE,
        about: "Makes an integer of a decimal (toward zero), a string of digits or a boolean.",
        value: "the integer",
        example: "echo int(2.9) int(\"42\")",
        ..command("int", |_| Helper(helpers::int))
    },
    Spec {
        params: &[Param("LOW", Kind::Integer), Param("HIGH", Kind::Integer)],
        about: "Draws an integer from LOW to HIGH, both included.",
        value: "the integer",
        example: "echo random(1, 6)",
        ..command("random", |_| Chance(helpers::random))
    },
    Spec {
        params: &[Param("N", Kind::Integer)],
        about: "Makes `random`, and `deal` without --seed, repeat from run to run.",
        example: "seed 7\necho random(1, 100)",
        ..command("seed", |_| Chance(helpers::seed))
    },
];
