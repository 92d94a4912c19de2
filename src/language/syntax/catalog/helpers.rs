//! The helpers for numbers and strings.

use super::spec::command;
use super::{Arity, Kind, Param, Spec};
use crate::language::syntax::command::Command::{Chance, Helper};
use crate::language::value::helpers::{chance, numbers, strings};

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
        about: "Converts a decimal, a string of digits or a boolean to an integer. A decimal is\n\
                rounded toward zero.",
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
        about: "Rounds to the nearest integer, or to DIGITS digits after the point. A half is\n\
                rounded away from zero.",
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
        about: "Takes the natural logarithm of X, or its logarithm to BASE.",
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
        about: "Picks a random integer from LOW to HIGH, both included. Without arguments, it picks\n\
                a decimal that is at least 0 and less than 1.",
        value: "the number",
        example: "echo random(1, 6) random()",
        ..command("random", |_| Chance(chance::random))
    },
    Spec {
        params: &[Param("N|NAME", Kind::Any)],
        about: "Makes `random`, `shuffle`, `choice`, and `deal` without --seed give the same results\n\
                on every run. The seed can be a number or any name. A string of digits counts as\n\
                that number.",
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
        about: "Adds spaces to make a value WIDTH columns wide. They go before a number, and after\n\
                anything else. A negative WIDTH puts them on the other side. Nothing is cut off.",
        value: "the string",
        cost: "O(width)",
        example: "echo pad(\"score\", 8) pad(42, 5)",
        ..command("pad", |_| Helper(strings::pad))
    },
];
