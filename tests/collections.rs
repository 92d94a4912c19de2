//! Maps, functions, slices, positions, and the helpers for them.

use proptest::prelude::*;

use crate::language::{assert_fails, output_of};
use crate::support::{Folder, script, seeded};

#[test]
fn expressions_give_their_values() {
    for (expression, value) in [
        (
            r#"{row: 0, "a b": 1, (1 + 1): [], ([true]): {},}"#,
            r#"{row: 0, "a b": 1, 2: [], ([true]): {}}"#,
        ),
        ("{a: 1, b: 2} == {b: 2, a: 1}", "true"),
        (
            "[[1, 2, 3][-1], [1, 2, 3][1..], [1, 2][..9], [1, 2][5..], [1, 2, 3][..=-2]]",
            "[3, [2, 3], [1, 2], [], [1, 2]]",
        ),
        (r#""héllo"[1..3] + "abc"[-1] + "-" * 2"#, "élc--"),
        (
            r#"[1 in ["a", 1], "b" not in "abc", 1 in {"1": 0}, 1 == nothing]"#,
            "[true, false, false, false]",
        ),
        (
            "[[1, 2] < [1, 3], [1] < [1, 0], 2 * [0], 1e3, 2.5e-1]",
            "[true, true, [0, 0], 1000.0, 0.25]",
        ),
        (r#"sort(["bb", "c", "aa", "a"], |word| len($word))"#, r#"["c", "a", "bb", "aa"]"#),
        (r#"sort([[2, "a"], [1.5, "b"], [2, ""]])"#, r#"[[1.5, "b"], [2, ""], [2, "a"]]"#),
        ("[min([3, -3], |n| abs($n)), max([3, -3], |n| abs($n)), max([1], [2])]", "[3, 3, [2]]"),
        ("[range(5, 0, -2), range(0, 0), sum([]), mean([1, 2])]", "[[5, 3, 1], [], 0, 1.5]"),
        (
            "[round(2.5), round(-0.04, 1), round(1250, -2), floor(-0.5), log(1000, 10)]",
            "[3, 0.0, 1300, -1, 3.0]",
        ),
        (
            "[pow(2, 62), pow(-1, 1001), pow(4, 0.5), sqrt(9)]",
            "[4611686018427387904, -1, 2.0, 3.0]",
        ),
        (
            r#"join(split("a,,b", ",") + split("xy", ""), "|") + pad(1, 3) + pad("é", 2) + ".""#,
            "a||b|x|y  1é .",
        ),
        ("(|a| |b| |a| $a * 10 + $b)(1)(2)(3)", "32"),
    ] {
        assert_eq!(output_of(&format!("echo ({expression})")), format!("{value}\n"));
    }
}

#[test]
fn a_mistake_is_named_at_its_place() {
    for (text, complaints) in [
        ("let m = {score: 1}\necho $m.scoer", ["no key \"scoer\"", "did you mean `score`?"]),
        ("let m = {(1.5): 1}", ["a decimal cannot be a key", ":1:10"]),
        ("let m = {}\nlet m.n += 1", ["no key \"n\"", "get($map, KEY, DEFAULT)"]),
        ("let f = |x| 1 / $x\necho map([1, 0], $f)", [":1:13", "called from <script>:2:18"]),
        ("let f = |x| $x\necho $f()", ["takes 1 argument, found 0", "`|x| $x`"]),
        ("let f = 1\necho $f(2)", ["only a function can be called", ":2:6"]),
        ("let a, b = [1]", ["a list of 2 items", ":1:12"]),
        ("let a, b = 1, 2", ["expected the end", "let a, b = [1, 2]"]),
        ("let xs = [1]\nunset $xs[0]", ["`unset` takes an item", "no `$`"]),
        ("echo sort([{a: 1}, {a: 2}])", ["cannot compare a map", "what to sort by"]),
        ("deal\ntouch [1]", ["a move that has both", ":2:7"]),
        ("load game.board", ["expected a position", "`source FILE`"]),
        ("let xs = [\n  1, ; one\n  2 + \"a\",\n]", [":3:3", "3 |   2 + \"a\","]),
    ] {
        assert_fails(text, &complaints);
    }
}

#[test]
fn statements_change_parts_and_never_a_copy() {
    let changes = "let m = {xs: [1, 2, 3], n: 5}\nlet old = $m\nlet m.n -= 1\nlet m.xs[-1] *= 3\n\
                   unset m.xs[0]\nlet m[[0]] = {}\nlet m[[0]].a = 1\nlet a, b = $m.xs\nlet a, b = [$b, $a]";
    assert_eq!(
        output_of(&format!("{changes}\necho $m $old $a $b")),
        "{xs: [2, 9], n: 4, ([0]): {a: 1}} {xs: [1, 2, 3], n: 5} 9 2\n"
    );
    let loops = "let m = {a: 1, b: 2}\nfor k, v in $m\nunset m[$k]\nfor i, c in \"$k$v\"\necho $i $c\nend\nend";
    assert_eq!(output_of(&format!("{loops}\necho $m")), "0 a\n1 1\n0 b\n1 2\n{}\n");
}

#[test]
fn a_function_captures_by_value_and_may_call_anything() {
    let made =
        "let fs = []\nfor n in 1..=2\nlet fs += [|| $n * $later]\nend\nlet n = 0\nlet later = 10\n";
    assert_eq!(output_of(&format!("{made}echo map($fs, |f| $f())")), "[10, 20]\n");
    let folder = Folder::new().with("more", "let total += 1");
    let sourcing = "let total = 0\ndef load_more\nsource more\nreturn $total\nend\n";
    folder.script(&format!("{sourcing}echo map([1, 2], |n| load_more())")).prints("[1, 2]\n");
    assert_fails("let f = |n| $f($n + 1)\n$f(0)", &["calls are limited to 1,000"]);
}

#[test]
fn maps_exponents_and_nothing_are_values_as_arguments() {
    assert_eq!(output_of("sqrt 1e4"), output_of("sqrt 10000.0"));
    let types = "def show a b c\necho ($a == {}) ($b == 1000.0) ($c == nothing)\nend";
    assert_eq!(output_of(&format!("{types}\nshow {{}} 1e3 nothing")), "true true true\n");
    assert_eq!(output_of("echo {a: 1,\nb: 2}.b\necho :-( a[ |x| 1e3x"), "2\n:-( a[ |x| 1e3x\n");
}

#[test]
fn names_and_paths_keep_their_spelling() {
    for name in ["1e9", "1e999", "nothing", "{}"] {
        let folder = Folder::new();
        let printed =
            folder.script(&format!("new {name}\nboard 3\nsave {name}\nsessions")).success();
        assert!(printed.contains(name), "{printed}");
        assert!(folder.read(name).contains("board\t3"));
    }
}

#[test]
fn any_command_in_a_comment_after_a_statement_is_warned_of() {
    script("deal\nleft ; clear").exits(0, &["`;` starts a comment"]);
    assert_eq!(output_of("deal ; round one of three\nleft"), "Left: 60\n");
}

#[test]
fn unset_is_reserved() {
    script("def unset word\nend").fails(&["`unset` is reserved"]);
    script("let xs = [1]\nunset xs").fails(&["`unset` takes an item"]);
}

#[test]
fn a_def_may_take_the_name_of_a_built_in() {
    let sorting = "def sort a b\nreturn $b(1)\nend\necho sort([\"x\"], |n| $n + 1)";
    assert_eq!(script(sorting).exits(0, &["takes the place"]).stdout, "2\n");
}

#[test]
fn a_bracket_spans_lines_but_swallows_no_command() {
    let spanning = "if max(\n  [1, ; (\n\n  2,], |n|\n  $n) == 2\n  echo ({\n end: \")\",\n})\nend";
    assert_eq!(output_of(spanning), "{end: \")\"}\n");
    Folder::new().pipe(&["--check"], spanning).prints("");
    for flag in ["--keep-going", "--check"] {
        let ran =
            Folder::new().pipe(&[flag], "echo (1 + 2\necho next\necho [").fails(&[":1:12", ":3:7"]);
        assert_eq!(ran.stdout, if flag == "--check" { "" } else { "next\n" });
    }
}

#[test]
fn positions_are_equal_by_their_pieces_and_keep_their_score() {
    let two_ways = "size 1 5\n* * - + +\nlet start = position()\ntouch 0 0\ntouch {row: 0, col: 3}\n\
                    let one = position()\nload $start\necho group(0, 4) group(0, 2)\ntouch 0 3\ntouch 0 0\n";
    assert_eq!(
        output_of(&format!(
            "{two_ways}echo (position() in {{($one): 1}}) ($one == $start)\nboard 3\nload $one\necho score() history()"
        )),
        "{cells: [{row: 0, col: 3}, {row: 0, col: 4}], points: 2} {cells: [{row: 0, col: 2}], points: 0}\n\
             true false\n4 [\"touch 0 0\", \"touch 0 3\"]\n"
    );
    assert_eq!(output_of("size 1 3 --rules classic\n* * *\necho group(0, 0).points"), "1001\n");
}

#[test]
fn a_name_is_a_seed_for_good() {
    let draw = |seed: &str| output_of(&format!("seed {seed}\necho random(1, 1000000)"));
    assert_eq!(draw("\"007\""), draw("7"));
    assert_eq!(draw("\"Zo\u{eb}\""), draw("\"Zoe\u{308} \""));
    // FNV-1a of "a", as a signed number.
    assert_eq!(draw("a"), draw("-5808556873153909620"));
}

#[test]
fn the_limits_hold_for_maps_and_functions() {
    for wrap in ["{a: $x}", "|| $x", "{([$x]): 0}[[$x]] * [] + [$x]"] {
        assert_fails(
            &format!("let x = 0\nwhile true\nlet x = {wrap}\nend"),
            &["limited to 200 levels"],
        );
    }
    let big = "let s = \"x\" * 9_000_000\nlet t = $s\nlet m = {a: $s}\n";
    for more in
        ["let m.b = $s", "let m[$s] = 1", "let m.a += $s", "let m.a *= 2", "let f = || $s + $t"]
    {
        assert_fails(&format!("{big}{more}"), &["limited to 16,000,000 items"]);
    }
    assert_eq!(output_of(&format!("{big}unset m.a\nlet m.b = $s\necho keys($m)")), "[\"b\"]\n");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_map_is_a_list_of_pairs_in_their_order_of_insertion(
        steps in prop::collection::vec((0..3_usize, 0..12_i64, any::<bool>()), 0..150),
    ) {
        let mut model: Vec<(String, usize)> = Vec::new();
        let mut text = "let m = {}\n".to_owned();
        for (number, (kind, key, removes)) in steps.into_iter().enumerate() {
            let key = [format!("{key}"), format!("\"{key}\""), format!("[{key}]")][kind].clone();
            let place = model.iter().position(|(known, _)| *known == key);
            text += &format!("assert ({key} in $m) == {}\n", place.is_some());
            match place {
                Some(place) if removes => {
                    model.remove(place);
                    text += &format!("unset m[{key}]\n");
                    continue;
                }
                Some(place) => model[place].1 = number,
                None => model.push((key.clone(), number)),
            }
            text += &format!("let m[{key}] = {number}\n");
        }
        let expected: String = model.iter().map(|(key, value)| format!("[{key}] {value}\n")).collect();
        prop_assert_eq!(output_of(&(text + "for key, value in $m\necho [$key] $value\nend")), expected);
    }
}

#[test]
fn joining_onto_a_part_changes_no_copy() {
    let grouping = "let none = [0]\nlet m = {}\nfor n in 1..5\nlet old = $m\nlet m[$n % 2] = get($m, $n % 2, $none) + [$n]\nend";
    assert_eq!(
        output_of(&format!("{grouping}\necho $m $old $none")),
        "{1: [0, 1, 3], 0: [0, 2, 4]} {1: [0, 1, 3], 0: [0, 2]} [0]\n"
    );
}

#[test]
fn a_conditional_expression_evaluates_one_branch() {
    for (expression, value) in [
        ("if 1 < 2 then 3 else 1 / 0", "3"),
        ("if false then 1 / 0 else if true then 2 else 3", "2"),
        ("1 + (if false then 1 else 2) * 3", "7"),
        ("map([1, 2], |n| if $n == 1 then \"one\" else $n)", "[\"one\", 2]"),
    ] {
        assert_eq!(output_of(&format!("echo ({expression})")), format!("{value}\n"));
    }
    assert_fails("let x = if 1 then 2 else 3", &["true or false", ":1:12"]);
    assert_fails("let x = if true then 2", &["`else`"]);
    assert_fails("def then\nend", &["`then` is reserved"]);
}

#[test]
fn a_name_serves_as_a_function() {
    let defs = "def twice n\nreturn 2 * $n\nend\ndef apply f x\nreturn $f($x)\nend\nlet f = twice";
    let uses = "echo map([1, 2], twice) sort([-3, 2], abs) $f(4) apply(twice, 5) apply(sqrt, 9) \
                max([\"aa\", \"b\"], len)";
    assert_eq!(output_of(&format!("{defs}\n{uses}")), "[2, 4] [2, -3] 8 10 3.0 aa\n");
    // As a plain argument, the name is still a word.
    assert_eq!(output_of(&format!("{defs}\necho twice abs")), "twice abs\n");
    assert_fails(&format!("{defs}\necho map([1], twoce)"), &["did you mean `twice`"]);
}

/// These shapes change a list in place where they can, and that must never show.
#[test]
fn appending_in_place_leaves_other_holders_as_they_were() {
    let push = "def push xs x\nlet xs += [$x]\nreturn $xs\nend\n\
                def joined xs x\nreturn $xs + [$x]\nend\nlet l = [1]\n";
    for (script, output) in [
        ("let old = $l\nlet l = push($l, 2)\nlet l = joined($l, 3)\necho $old $l", "[1] [1, 2, 3]"),
        ("let l = push($l, $l)\necho $l", "[1, [1]]"),
        ("def peek xs\nlet xs += [2]\necho $l\nreturn $xs\nend\nlet l = peek($l)", "[1]"),
        (
            "def fail xs\nlet xs += [2]\nassert false\nreturn $xs\nend\n\
             try\nlet l = fail($l)\ncatch e\nend\necho $l",
            "[1]",
        ),
        (
            "let m = [$l]\nlet m[0] = $m[0] + [2]\nlet m[0] = $m[0] + $m[0]\necho $l $m",
            "[1] [[1, 2, 1, 2]]",
        ),
        ("let m = [$l]\ntry\nlet m[0] = $m[0] + 1\ncatch e\nend\necho $m", "[[1]]"),
    ] {
        assert_eq!(output_of(&format!("{push}{script}")), format!("{output}\n"), "{script}");
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    /// Small integer keys, the oldest key and the front of a list each have a shortcut.
    #[test]
    fn queues_agree_with_a_vector(actions in prop::collection::vec((0..5, -20..150i64), 0..600)) {
        let (mut list, mut keys) = (Vec::new(), Vec::new());
        let (mut text, mut expected) = (String::from("let q = []\nlet m = {}\n"), String::new());
        for (action, number) in actions {
            match action {
                0 if !list.is_empty() => {
                    text += "echo $q[0] $q[-1]\nunset q[0]\n";
                    expected += &format!("{} {}\n", list[0], list[list.len() - 1]);
                    list.remove(0);
                }
                1 if !keys.is_empty() => {
                    text += "let k = keys($m)[0]\necho $m[$k]\nunset m[$k]\n";
                    expected += &format!("{}\n", keys.remove(0));
                }
                _ => {
                    text += &format!("echo ({number} in $m)\nlet q += [{number}]\nlet m[{number}] = {number}\n");
                    expected += &format!("{}\n", keys.contains(&number));
                    list.push(number);
                    if !keys.contains(&number) {
                        keys.push(number);
                    }
                }
            }
        }
        expected += &format!("{list:?} {keys:?}\n");
        prop_assert_eq!(output_of(&format!("{text}echo $q keys($m)")), expected);
    }
}
