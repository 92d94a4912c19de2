//! The helpers for numbers, strings and lists.

use crate::support::{evaluate, script};

#[test]
fn each_helper_gives_its_value() {
    for (calls, expected) in [
        ("exp(0) round(exp(1), 3) exp(-1000)", "1.0 2.718 0.0"),
        ("ceil(2.1) ceil(-2.9) ceil(7)", "3 -2 7"),
        ("float(7) float(' -1.5e3 ') float('1_000') float(true)", "7.0 -1500.0 1000.0 1.0"),
        ("fixed(2.5, 2) fixed(2.5, 0) fixed(-0.001, 2) fixed(7, 0)", "2.50 3 0.00 7"),
        ("fixed(9007199254740993, 1)", "9007199254740993.0"),
        ("type(1) type(1.0) type(true) type('') type([])", "integer decimal boolean string list"),
        ("type({}) type(|| 1) type(nothing)", "map function nothing"),
        ("trim(\" \\ta b\\n\") upper('straße') lower('ÉA')", "a b STRASSE éa"),
        ("replace('aaa', 'aa', 'b') replace('a-b', '-', '')", "ba ab"),
        ("any([]) any([false, true]) any([1, 2], |n| $n > 2)", "false true false"),
        ("all([]) all([false, true]) all([1, 2], |n| $n > 0)", "true false true"),
        ("zip([1, 2, 3], ['a', 'b']) zip([1], [2], [3])", r#"[[1, "a"], [2, "b"]] [[1, 2, 3]]"#),
        ("index(['a', 7, 7], 7.0) index([5], 6)", "1 nothing"),
    ] {
        assert_eq!(evaluate(&format!("echo {calls}")).trim_end(), expected, "{calls}");
    }
}

#[test]
fn a_bad_argument_is_named_with_its_place() {
    for (call, complaint, column) in [
        ("exp(1000)", "overflow", 10),
        ("float('inf')", "expected a number, found `inf`", 12),
        ("fixed('1', 2)", "expected a number", 12),
        ("fixed(1, -1)", "from 0 to 100", 15),
        ("upper(1)", "expected a string", 12),
        ("replace('a', '', 'b')", "is empty", 19),
        ("any([true, 1])", "a list of booleans", 10),
        ("all([1], |n| $n)", "must give true or false", 15),
        ("zip([1], 2)", "expected a list", 15),
        ("index('abc', 'b')", "expected a list", 12),
    ] {
        script(&format!("echo {call}")).fails(&[complaint, &format!(":1:{column}\n")]);
    }
    script("let long = 'a' * 1_000_000\nreplace $long a $long").fails(&["16,000,000"]);
}

#[test]
fn the_clock_gives_seconds_and_never_goes_back() {
    let script = "let start = clock()\necho type($start) (clock() >= $start)";
    assert_eq!(evaluate(script), "decimal true\n");
}

#[test]
fn a_script_may_use_the_names_of_helpers_for_its_own() {
    let defs = "def all xs f\nreturn 'mine'\nend\ndef index\nreturn 4\nend\n";
    let ran = script(&format!("{defs}echo all([1], |n| 1 / 0) index()"));
    assert_eq!(ran.exits(0, &["takes the place of the built-in `all`"]).stdout, "mine 4\n");

    let variables = "let upper = 9 ; upper bound\nlet m = {\n  type: 1,\n  index: $upper,\n}\n";
    script(&format!("{variables}echo $m.index type")).prints("9 type\n");
}
