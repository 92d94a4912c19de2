//! Variables, expressions, blocks and defs.
//!
//! A case starts a process only if it needs files, options or what goes to standard error.

use crate::support::{Folder, assert_mentions, script};

/// Runs a script in this process, and returns what it prints. It must give no error or warning.
#[track_caller]
pub fn output_of(script: &str) -> String {
    let mut interpreter = boardsh::Interpreter::new();
    let printed = interpreter.run(script).unwrap_or_else(|error| panic!("{error}\nin:\n{script}"));
    assert!(!interpreter.has_warned(), "a warning in:\n{script}");
    printed
}

/// Runs a script in this process, and expects an error that mentions each of `complaints`.
#[track_caller]
pub fn assert_fails(script: &str, complaints: &[&str]) {
    match boardsh::Interpreter::new().run(script) {
        Ok(printed) => panic!("no error in:\n{script}\nwhich printed:\n{printed}"),
        Err(error) => assert_mentions(&error.to_string(), complaints),
    }
}

#[test]
fn values_print_as_they_are_written() {
    assert_eq!(
        output_of("echo (-7 / 2) (-7 % 2) (4 / 2.0) (0.1 + 0.2 > 0.3) (1 == 1.0) 1_000"),
        "-3 -1 2.0 true true 1000\n"
    );
    assert_eq!(
        output_of("echo [1, \"a\\n\", [true]] status()"),
        "[1, \"a\\n\", [true]] {session: \"main\", game: \"none\", steps: 0}\n"
    );
    assert_eq!(
        output_of("let n = 2\necho \"$n.txt $($n * 2) \\$n 5$\" '$n;'"),
        "2.txt 4 $n 5$ $n;\n"
    );
    assert_eq!(
        output_of(
            "echo len(\"n\u{e9}\") int(-2.9) int(\"12\") min(2, 1.5) max([\"a\", \"b\"]) \"abc\"[1]"
        ),
        "2 -2 12 1.5 b b\n"
    );
    assert_eq!(output_of("echo (9007199254740993 > 9007199254740992.0)"), "true\n");
}

#[test]
fn assignment_copies() {
    assert_eq!(
        output_of("let a = [[1], 2]\nlet b = $a\nlet b[0][0] += 4\nlet b += [3]\necho $a $b"),
        "[[1], 2] [[5], 2, 3]\n"
    );
    assert_eq!(output_of("let a = [1]\nfor x in $a\nlet a += [$x]\nend\necho $a"), "[1, 1]\n");
}

#[test]
fn loops_break_and_continue() {
    let loops = "for n in 1..10\nif $n == 2\ncontinue\nelif $n > 3\nbreak\nelse\necho $n\nend\nend\necho $n";
    assert_eq!(output_of(loops), "1\n3\n4\n");
    assert_eq!(
        output_of(
            "for n in 9223372036854775807..=9223372036854775807\necho $n\nend\nfor n in 2..=1\necho no\nend"
        ),
        "9223372036854775807\n"
    );
    assert_eq!(output_of("echo (false and 1 / 0 == 0) (true or $unset)"), "false true\n");
}

#[test]
fn a_def_has_locals_and_reads_the_top_level() {
    let scopes = "let a = 1\nlet b = [1]\ndef f c\nlet a = $a + $c\nlet b += [$a]\nlet b[0] = 0\nend\nf 10\necho $a $b";
    assert_eq!(output_of(scopes), "1 [0, 11]\n");
    assert_eq!(
        output_of(
            "def gcd(a, b)\nif $b == 0\nreturn $a\nend\nreturn gcd($b, $a % $b)\nend\necho gcd(84, 36)"
        ),
        "12\n"
    );
}

#[test]
fn a_command_called_as_a_function_prints_nothing() {
    assert_eq!(
        output_of(
            "board 5\nassert insert(1, 3, 2)\nlet all = printbyid()\necho $all[0].x at(3, 2) at(1, 1)"
        ),
        "3 1 0\n"
    );
    assert_eq!(
        output_of("let x = deal(2, 3, --rules classic, --seed 1 + 1)\necho status().scoring"),
        "standard\n"
    );
}

#[test]
fn a_def_may_take_the_name_of_a_built_in() {
    let early = "def caller\necho max(1, 2) left(7) new(007)\nend\n";
    let shadows = "def max a b\nreturn \"mine\"\nend\ndef left n\nreturn $n\nend\ndef new n\nreturn $n + 1\nend\n";
    let ran = script(&format!("{early}{shadows}caller\nundef max\ncaller"))
        .exits(0, &["warning", "`undef max`"]);
    assert_eq!(ran.stdout, "mine 7 8\n2 7 8\n");

    // `output_of` relies on this.
    let mut interpreter = boardsh::Interpreter::new();
    interpreter.run(shadows).unwrap();
    assert!(interpreter.has_warned());
}

#[test]
fn a_board_inside_a_block_is_counted_when_it_runs() {
    assert_eq!(
        output_of("def start cols\nsize 1 $cols\n; the row\n* * +\ntouch 0 0\nend\nstart 3\nleft"),
        "Left: 1\n"
    );
}

#[test]
fn time_and_quiet_wrap_any_statement() {
    let ran = script("board 5\ntime quiet for n in 1..3\ninsert $n $n 1\nend\nat 2 1")
        .exits(0, &["time: "]);
    assert_eq!(ran.stdout, "2\n");
}

#[test]
fn scripts_get_their_arguments() {
    Folder::new()
        .run(&["-c", "board $args[0]\necho $args status().size", "--", "12", "--x"])
        .prints("[\"12\", \"--x\"] 12\n");
}

#[test]
fn paths_start_from_the_file_that_names_them() {
    let folder = Folder::new()
        .with("lib/a.board", "def run\nsource b.board\nend")
        .with("lib/b.board", "echo b\nexit\necho never");
    folder
        .script("source lib/a.board\nrun\nsource ~/lib/b.board\necho after")
        .prints("b\nb\nafter\n");
}

#[test]
fn a_source_cycle_shows_its_chain() {
    Folder::new()
        .with("a", "source b")
        .with("b", "source ./a")
        .run(&["a"])
        .fails(&["cycle: a -> b -> a", "b:1:8"]);
}

#[test]
fn an_operand_keeps_the_value_that_it_had_before_a_later_call() {
    let bump = "let n = 1\nlet xs = [5, 6]\ndef bump\nlet n += 10\nlet xs[0] = 9\nreturn 0\nend\n";
    assert_eq!(output_of(&format!("{bump}echo ($n + bump()) $n")), "1 11\n");
    assert_eq!(output_of(&format!("{bump}echo $xs[bump()] $xs")), "5 [9, 6]\n");
    assert_eq!(output_of(&format!("{bump}let xs[$n] = bump()\necho $xs")), "[9, 0]\n");
    assert_eq!(output_of(&format!("{bump}let n = $n + bump() + $n\necho $n")), "12\n");
}

#[test]
fn growing_in_place_changes_no_copy_and_a_failure_changes_nothing() {
    let start = "let s = \"a\"\nlet t = $s\nlet l = [1]\nlet m = $l\n";
    let grow = "let s = $s + $s + \"b\"\nlet s = \"$s$s\"\nlet l = $l + $l\nlet l += [3]\n";
    assert_eq!(output_of(&format!("{start}{grow}echo $s $t $l $m")), "aabaab a [1, 1, 3] [1]\n");
    let ran =
        Folder::new().pipe(&["--keep-going"], format!("{start}let s = $s + \"b\" + 1\necho $s"));
    assert_eq!(ran.fails(&["cannot add a string and an integer"]).stdout, "a\n");
}

#[test]
fn a_def_may_have_thousands_of_variables() {
    let settings: String = (1..70_000).map(|n| format!("let v{n} = $v{} + 1\n", n - 1)).collect();
    assert_eq!(
        output_of(&format!("def f v0\n{settings}return [[$v69999]][0][0]\nend\necho f(1)")),
        "70000\n"
    );
}

#[test]
fn a_sourced_file_shares_the_variables_of_the_loop_that_waits_for_it() {
    let folder = Folder::new().with("more", "let total += $i\nlet i = 0\nlet fresh = $total");
    let main =
        "def run\nsource more\nend\nlet total = 0\nfor i in 1..=3\nrun\nlet total += 10\nend";
    folder.script(&format!("{main}\necho $total $fresh $i")).prints("36 26 0\n");
}

#[test]
fn quiet_ends_on_every_way_out() {
    let ways = "def f\nquiet for i in [1]\nquiet return 1\nend\nend\nf\necho a\n\
                for i in 0..2\nquiet continue\nend\necho b\nquiet echo (1 / 0)\necho c";
    assert_eq!(Folder::new().pipe(&["--keep-going"], ways).fails(&["zero"]).stdout, "a\nb\nc\n");
}

#[test]
fn the_length_of_a_listing_is_that_of_its_list() {
    let counts = "echo len(history()) len(printbyid())\n";
    let start = format!("board 5\nquiet insert 1 1 1\nquiet moveto 1 2 2\n{counts}");
    let shadowed = Folder::new().script(&format!("{start}def history\nreturn []\nend\n{counts}"));
    assert_eq!(shadowed.exits(0, &["takes the place"]).stdout, "2 1\n0 1\n");
    assert_fails("deal\necho len(printbyid())", &["needs a player board"]);
}

#[test]
fn any_character_of_a_long_string_is_found_also_after_it_grows() {
    let expected: String = (0..100).map(|n| ["a", "é", "😀"][n % 3]).collect();
    let program = "let s = \"\"\nlet t = \"\"\nfor n in 0..100\nlet s += \"aé😀\"[$n % 3]\n\
                   let t += $s[len($s) - 1]\nassert $s[$n / 2] == \"aé😀\"[$n / 2 % 3]\nend\necho $t";
    assert_eq!(output_of(program), format!("{expected}\n"));
}

#[test]
fn the_value_of_a_source_reaches_its_variable_and_its_calls_count() {
    let deep = "def deep n file\nif $n > 0\ndeep ($n - 1) $file\nelif $file != \"\"\nsource $file\nend\nend\n";
    let folder = Folder::new().with("empty", "").with("more", "deep 600 \"\"");
    folder.script("let x = 5\nlet x = source(\"empty\")\necho $x").prints("nothing\n");
    folder.script(&format!("{deep}deep 300 more\ndeep 300 more")).prints("");
    folder.script(&format!("{deep}deep 600 more")).fails(&["calls are limited to 1,000"]);
}
