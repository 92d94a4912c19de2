//! The helpers for lists and maps.

use super::spec::command;
use super::{Arity, Kind, Param, Spec};
use crate::language::syntax::command::Command::{Chance, Helper, Keyed};
use crate::language::value::helpers::{chance, lists};

const VALUE: &[Param] = &[Param("VALUE", Kind::Any)];
const LIST: &[Param] = &[Param("LIST", Kind::Any)];
const MAP: &[Param] = &[Param("MAP", Kind::Any)];

pub const COMMANDS: &[Spec] = &[
    Spec {
        params: VALUE,
        about: "Counts the items of a list, the keys of a map, or the characters of a string.",
        value: "that number",
        example: "echo len([4, 5, 6])",
        ..command("len", |_| Helper(lists::len))
    },
    Spec {
        params: VALUE,
        arity: Arity::AtLeast(1),
        about: "Finds the least of its arguments, or of one list. min(LIST, KEY) finds the first\n\
                item for which the function KEY gives the least.",
        value: "that value",
        cost: "O(values)",
        example: "echo min(3, 1, 2) min([\"ab\", \"c\"], |word| len($word))",
        ..command("min", |_| Keyed(lists::min))
    },
    Spec {
        params: VALUE,
        arity: Arity::AtLeast(1),
        about: "Finds the greatest of its arguments, or of one list. max(LIST, KEY) finds the first\n\
                item for which the function KEY gives the greatest.",
        value: "that value",
        cost: "O(values)",
        example: "echo max([3, 1, 2])",
        ..command("max", |_| Keyed(lists::max))
    },
    Spec {
        params: &[Param("LIST", Kind::Any), Param("FUNCTION", Kind::Function)],
        about: "Applies a function to each item.",
        value: "the list of its results",
        cost: "O(items)",
        example: "echo map([1, 2, 3], |n| $n * $n)",
        ..command("map", |_| Keyed(lists::map))
    },
    Spec {
        params: &[Param("LIST", Kind::Any), Param("FUNCTION", Kind::Function)],
        about: "Keeps the items for which a function gives true.",
        value: "the list of them",
        cost: "O(items)",
        example: "echo filter([1, 2, 3], |n| $n != 2)",
        ..command("filter", |_| Keyed(lists::filter))
    },
    Spec {
        params: &[Param("LIST", Kind::Any), Param("FUNCTION", Kind::Function)],
        arity: Arity::LastOptional,
        about: "Tests whether a list of booleans has a true. If you give a function, it is called for\n\
                every item, and its results are tested instead.",
        value: "true or false; false for an empty list",
        cost: "O(items)",
        example: "echo any([false, true]) any([1, 2, 3], |n| $n > 5)",
        ..command("any", |_| Keyed(lists::any))
    },
    Spec {
        params: &[Param("LIST", Kind::Any), Param("FUNCTION", Kind::Function)],
        arity: Arity::LastOptional,
        about: "Tests whether every item of a list of booleans is true. If you give a function, it is\n\
                called for every item, and its results are tested instead.",
        value: "true or false; true for an empty list",
        cost: "O(items)",
        example: "echo all([false, true]) all([1, 2, 3], |n| $n > 0)",
        ..command("all", |_| Keyed(lists::all))
    },
    Spec {
        params: &[Param("LIST", Kind::Any), Param("ITEM", Kind::Any)],
        about: "Finds the first place at which a list has ITEM.",
        value: "its index, or nothing if the list does not have it",
        cost: "O(items)",
        example: "echo index([5, 7, 7], 7) index([5], 6)",
        ..command("index", |_| Helper(lists::index))
    },
    Spec {
        params: &[Param("LIST", Kind::Any), Param("LIST", Kind::Any)],
        arity: Arity::AtLeast(2),
        about: "Puts together the first items of the lists, then their second items, and so on. It\n\
                stops at the end of the shortest list.",
        value: "a list of lists",
        cost: "O(items)",
        example: "echo zip([1, 2], [\"a\", \"b\"])",
        ..command("zip", |_| Helper(lists::zip))
    },
    Spec {
        params: &[Param("LIST", Kind::Any), Param("KEY", Kind::Function)],
        arity: Arity::LastOptional,
        about: "Sorts a list, with the least item first. If you give a function KEY, it sorts by\n\
                what KEY gives for each item. Equal items keep their order. To sort by several\n\
                things, let KEY give a list.",
        value: "the sorted list",
        cost: "O(items log items)",
        example: "echo sort([1, 3, 2], |n| -$n)",
        ..command("sort", |_| Keyed(lists::sort))
    },
    Spec {
        params: LIST,
        about: "Reverses a list or a string.",
        value: "the reversed list or string",
        cost: "O(items)",
        example: "echo reverse([1, 2, 3])",
        ..command("reverse", |_| Helper(lists::reverse))
    },
    Spec {
        params: LIST,
        about: "Adds up a list of numbers.",
        value: "the sum, which is 0 for no numbers",
        cost: "O(items)",
        example: "echo sum([1, 2, 3])",
        ..command("sum", |_| Helper(lists::sum))
    },
    Spec {
        params: LIST,
        about: "Takes the mean of a list of numbers.",
        value: "a decimal",
        cost: "O(items)",
        example: "echo mean([1, 2])",
        ..command("mean", |_| Helper(lists::mean))
    },
    Spec {
        params: &[
            Param("A", Kind::Integer),
            Param("B", Kind::Integer),
            Param("STEP", Kind::Integer),
        ],
        arity: Arity::LastOptional,
        about: "Counts from A toward B, which is left out, in steps of 1 or STEP.",
        value: "the list of those integers",
        cost: "O(items)",
        example: "echo range(0, 4) range(10, 0, -5)",
        ..command("range", |_| Helper(lists::range))
    },
    Spec {
        params: LIST,
        about: "Puts the items of a list in a random order.",
        value: "the new list",
        cost: "O(items)",
        example: "echo shuffle([1, 2, 3])",
        ..command("shuffle", |_| Chance(chance::shuffle))
    },
    Spec {
        params: LIST,
        about: "Picks a random item of a list.",
        value: "the item",
        example: "echo choice([\"heads\", \"tails\"])",
        ..command("choice", |_| Chance(chance::choice))
    },
    Spec {
        params: MAP,
        about: "Lists a map's keys, in their order of insertion.",
        value: "the list",
        cost: "O(keys)",
        example: "echo keys({row: 0, col: 1})",
        ..command("keys", |_| Helper(lists::keys))
    },
    Spec {
        params: MAP,
        about: "Lists a map's values, in the order of its keys.",
        value: "the list",
        cost: "O(keys)",
        example: "echo values({row: 0, col: 1})",
        ..command("values", |_| Helper(lists::values))
    },
    Spec {
        params: &[Param("MAP", Kind::Any), Param("KEY", Kind::Any), Param("DEFAULT", Kind::Any)],
        about: "Looks a key up in a map.",
        value: "its value, or DEFAULT if the map does not have it",
        example: "echo get({a: 1}, \"b\", 0)",
        ..command("get", |_| Helper(lists::get))
    },
];
