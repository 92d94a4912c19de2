//! Variables, expressions, blocks and defs.

use crate::support::{Folder, script};

#[test]
fn values_print_as_they_are_written() {
    script("echo (-7 / 2) (-7 % 2) (4 / 2.0) (0.1 + 0.2 > 0.3) (1 == 1.0) 1_000")
        .prints("-3 -1 2.0 true true 1000\n");
    script("echo [1, \"a\\n\", [true]] status()")
        .prints("[1, \"a\\n\", [true]] {session: \"main\", game: \"none\", steps: 0}\n");
    script("let n = 2\necho \"$n.txt $($n * 2) \\$n 5$\" '$n;'").prints("2.txt 4 $n 5$ $n;\n");
    script(
        "echo len(\"n\u{e9}\") int(-2.9) int(\"12\") min(2, 1.5) max([\"a\", \"b\"]) \"abc\"[1]",
    )
    .prints("2 -2 12 1.5 b b\n");
    script("echo (9007199254740993 > 9007199254740992.0)").prints("true\n");
}

#[test]
fn assignment_copies() {
    script("let a = [[1], 2]\nlet b = $a\nlet b[0][0] += 4\nlet b += [3]\necho $a $b")
        .prints("[[1], 2] [[5], 2, 3]\n");
    script("let a = [1]\nfor x in $a\nlet a += [$x]\nend\necho $a").prints("[1, 1]\n");
}

#[test]
fn loops_break_and_continue() {
    let loops = "for n in 1..10\nif $n == 2\ncontinue\nelif $n > 3\nbreak\nelse\necho $n\nend\nend\necho $n";
    script(loops).prints("1\n3\n4\n");
    script("for n in 9223372036854775807..=9223372036854775807\necho $n\nend\nfor n in 2..=1\necho no\nend").prints("9223372036854775807\n");
    script("echo (false and 1 / 0 == 0) (true or $unset)").prints("false true\n");
}

#[test]
fn a_def_has_locals_and_reads_the_top_level() {
    let scopes = "let a = 1\nlet b = [1]\ndef f c\nlet a = $a + $c\nlet b += [$a]\nlet b[0] = 0\nend\nf 10\necho $a $b";
    script(scopes).prints("1 [0, 11]\n");
    script(
        "def gcd(a, b)\nif $b == 0\nreturn $a\nend\nreturn gcd($b, $a % $b)\nend\necho gcd(84, 36)",
    )
    .prints("12\n");
}

#[test]
fn a_command_called_as_a_function_prints_nothing() {
    script(
        "board 5\nassert insert(1, 3, 2)\nlet all = printbyid()\necho $all[0].x at(3, 2) at(1, 1)",
    )
    .prints("3 1 0\n");
    script("let x = deal(2, 3, --rules classic, --seed 1 + 1)\necho status().scoring")
        .prints("standard\n");
}

#[test]
fn a_def_may_take_the_name_of_a_built_in() {
    let early = "def caller\necho max(1, 2) left(7) new(007)\nend\n";
    let shadows = "def max a b\nreturn \"mine\"\nend\ndef left n\nreturn $n\nend\ndef new n\nreturn $n + 1\nend\n";
    let ran = script(&format!("{early}{shadows}caller\nundef max\ncaller"))
        .exits(0, &["warning", "`undef max`"]);
    assert_eq!(ran.stdout, "mine 7 8\n2 7 8\n");
}

#[test]
fn a_board_inside_a_block_is_counted_when_it_runs() {
    script("def start cols\nsize 1 $cols\n; the row\n* * +\ntouch 0 0\nend\nstart 3\nleft")
        .prints("Left: 1\n");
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
        .with("lib/a.board", "def load\nsource b.board\nend")
        .with("lib/b.board", "echo b\nexit\necho never");
    folder
        .script("source lib/a.board\nload\nsource ~/lib/b.board\necho after")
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
