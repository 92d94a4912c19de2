//! The helpers for numbers and strings.

use super::spec::command;
use super::{Arity, Kind, Param, Spec};
use crate::language::syntax::command::Command::{Chance, Helper, Shell};
use crate::language::syntax::command::ShellCommand;
use crate::language::value::helpers::{chance, numbers, strings};

const VALUE: &[Param] = &[Param("VALUE", Kind::Any)];
const TEXT: &[Param] = &[Param("TEXT", Kind::Any)];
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
        params: VALUE,
        about: "Converts an integer, a string that spells a number, or a boolean to a decimal.",
        value: "the decimal",
        example: "echo (float(7) / 2) float(\"1.5e3\")",
        ..command("float", |_| Helper(numbers::float))
    },
    Spec {
        params: NUMBER,
        about: "Rounds up.",
        value: "the integer",
        example: "echo ceil(2.1)",
        ..command("ceil", |_| Helper(numbers::ceil))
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
        params: &[Param("X", Kind::Any), Param("DIGITS", Kind::Integer)],
        about: "Writes a number with exactly DIGITS digits after the point. It rounds as `round` does.",
        value: "the string",
        example: "echo fixed(2.5, 2) fixed(3.14159, 3)",
        ..command("fixed", |_| Helper(numbers::fixed))
    },
    Spec {
        params: NUMBER,
        about: "Raises e, the base of the natural logarithm, to the power X.",
        value: "a decimal",
        example: "echo exp(1)",
        ..command("exp", |_| Helper(numbers::exp))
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
        about: "Reads a clock that never goes back. Subtract two readings to see how long the work\n\
                between them took. A browser's clock is coarse, so time many operations together.",
        value: "the seconds since some fixed moment, as a decimal",
        example: "let start = clock()\ndeal 100 100\necho fixed(clock() - $start, 4) seconds",
        ..command("clock", |_| Shell(ShellCommand::Clock))
    },
    Spec {
        params: VALUE,
        about: "Names the type of a value.",
        value: "\"integer\", \"decimal\", \"boolean\", \"string\", \"list\", \"map\", \"function\",\n\
                \"position\" or \"nothing\"",
        example: "echo type(1) type(1.0) type([])",
        ..command("type", |_| Helper(strings::type_of))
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
        params: TEXT,
        about: "Takes the spaces, TABs and line breaks off both ends of a string.",
        value: "the string that is left",
        cost: "O(length)",
        example: "echo len(trim(\"  Ada \"))",
        ..command("trim", |_| Helper(strings::trim))
    },
    Spec {
        params: &[Param("TEXT", Kind::Any), Param("OLD", Kind::Any), Param("NEW", Kind::Any)],
        about: "Puts NEW in the place of each OLD in a string, from left to right.",
        value: "the new string",
        cost: "O(length)",
        example: "echo replace(\"a-b-c\", \"-\", \", \")",
        ..command("replace", |_| Helper(strings::replace))
    },
    Spec {
        params: TEXT,
        about: "Turns the letters of a string into capitals.",
        value: "the new string",
        cost: "O(length)",
        example: "echo upper(\"Ada\")",
        ..command("upper", |_| Helper(strings::upper))
    },
    Spec {
        params: TEXT,
        about: "Turns the capitals of a string into small letters.",
        value: "the new string",
        cost: "O(length)",
        example: "echo lower(\"Ada\")",
        ..command("lower", |_| Helper(strings::lower))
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
