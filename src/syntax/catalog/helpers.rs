//! The helpers for numbers and strings.

use super::{Arity, Kind, Param, Spec, command};
use crate::syntax::command::Command::{Chance, Helper};
use crate::value::helpers::{chance, numbers, strings};

const VALUE: &[Param] = &[Param("VALUE", Kind::Any)];
const NUMBER: &[Param] = &[Param("X", Kind::Any)];

pub const COMMANDS: &[Spec] = &[
    Spec {
        params: VALUE,
        arity: Arity::AtLeast(0),
        about: "Prints its arguments, with a space between them. It has no options.",
        value: "the line, as a string",
        cost: "O(values)",
        example: "echo six times seven is (6 * 7)",
        ..command("echo", |_| Helper(strings::echo))
    },
    Spec {
        params: VALUE,
        about: "Drops a number's sign.",
        value: "the absolute value",
        example: "echo abs(3 - 10)",
        ..command("abs", |_| Helper(numbers::abs))
    },
    Spec {
        params: VALUE,
        about: "Makes an integer of a decimal (toward zero), a string of digits or a boolean.",
        value: "the integer",
        example: "echo int(2.9) int(\"42\")",
        ..command("int", |_| Helper(numbers::int))
    },
    Spec {
        params: NUMBER,
        about: "Rounds down.",
        value: "the integer",
        example: "echo floor(-2.5)",
        ..command("floor", |_| Helper(numbers::floor))
    },
    Spec {
        params: &[Param("X", Kind::Any), Param("DIGITS", Kind::Integer)],
        arity: Arity::LastOptional,
        about: "Rounds to the nearest integer, or to DIGITS after the point. A half goes away from 0.",
        value: "an integer; with DIGITS, a number of X's own type",
        example: "echo round(2.5) round(3.14159, 2)",
        ..command("round", |_| Helper(numbers::round))
    },
    Spec {
        params: NUMBER,
        about: "Takes the square root.",
        value: "a decimal",
        example: "echo sqrt(2)",
        ..command("sqrt", |_| Helper(numbers::sqrt))
    },
    Spec {
        params: &[Param("X", Kind::Any), Param("BASE", Kind::Any)],
        arity: Arity::LastOptional,
        about: "Takes the natural logarithm, or that to BASE.",
        value: "a decimal",
        example: "echo log(1024, 2)",
        ..command("log", |_| Helper(numbers::log))
    },
    Spec {
        params: &[Param("X", Kind::Any), Param("EXPONENT", Kind::Any)],
        about: "Raises X to a power.",
        value: "an integer if both are and EXPONENT is not negative, or else a decimal",
        example: "echo pow(2, 10) pow(2, -1)",
        ..command("pow", |_| Helper(numbers::pow))
    },
    Spec {
        params: &[Param("LOW", Kind::Integer), Param("HIGH", Kind::Integer)],
        arity: Arity::AllOrNone,
        about: "Draws an integer from LOW to HIGH, both included. Without them, it draws a decimal\n\
                from 0 up to 1, and never 1 itself.",
        value: "the number",
        example: "echo random(1, 6) random()",
        ..command("random", |_| Chance(chance::random))
    },
    Spec {
        params: &[Param("N|NAME", Kind::Any)],
        about: "Makes `random`, `shuffle`, `choice`, and `deal` without --seed, repeat from run to run.\n\
                Any name is a seed of its own, and a string of digits is that number.",
        example: "seed 7\necho random(1, 100)",
        ..command("seed", |_| Chance(chance::seed))
    },
    Spec {
        params: VALUE,
        about: "Makes a string of any value, as `echo` prints it.",
        value: "the string",
        cost: "O(length)",
        example: "echo len(str(1024))",
        ..command("str", |_| Helper(strings::str))
    },
    Spec {
        params: &[Param("LIST", Kind::Any), Param("SEP", Kind::Any)],
        about: "Makes one string of a list's items, with SEP between them.",
        value: "the string",
        cost: "O(length)",
        example: "echo join([1, 2, 3], \"-\")",
        ..command("join", |_| Helper(strings::join))
    },
    Spec {
        params: &[Param("TEXT", Kind::Any), Param("SEP", Kind::Any)],
        about: "Cuts a string at each SEP. If SEP is \"\", it cuts it into characters.",
        value: "a list of strings",
        cost: "O(length)",
        example: "echo split(\"a,b\", \",\")",
        ..command("split", |_| Helper(strings::split))
    },
    Spec {
        params: &[Param("VALUE", Kind::Any), Param("WIDTH", Kind::Integer)],
        about: "Fills up to WIDTH columns with spaces: before a number, and after anything else.\n\
                A negative WIDTH puts them on the other side. Nothing is ever cut off.",
        value: "the string",
        cost: "O(width)",
        example: "echo pad(\"score\", 8) pad(42, 5)",
        ..command("pad", |_| Helper(strings::pad))
    },
];
