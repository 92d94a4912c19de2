//! Each fault has a message that names its cause and its place.

use crate::support::{Folder, script};

#[track_caller]
fn each_fails(cases: &[(&str, &[&str])]) {
    for (text, complaints) in cases {
        script(text).fails(complaints);
    }
}

#[test]
fn an_error_shows_its_line_a_caret_and_a_suggestion() {
    let expected = "\
error: unknown command `Display`: commands are case-sensitive
 --> game.board:2:3
  |
2 |   Display
  |   ^^^^^^^
  |
  = help: did you mean `display`?
";
    assert_eq!(
        Folder::new()
            .with("game.board", "deal\n  Display\nscore")
            .run(&["game.board"])
            .fails(&[])
            .stderr,
        expected
    );
}

#[test]
fn nothing_is_silently_misread() {
    each_fails(&[
        ("board 1,000,000", &["thousands commas", ":1:7"]),
        ("board 1,500", &["thousands commas"]),
        ("board \"1,500\"", &["thousands commas"]),
        ("board 9\ninsert 1 5,000", &["thousands commas"]),
        ("let n = 1,500", &["thousands commas"]),
        ("deal\ntouch,,2,0", &["empty cell", ":2:7"]),
        (",deal", &["empty cell"]),
        ("size;3;4", &["cuts off the arguments of `size`", ":1:5"]),
        ("new \u{201C}a b\u{201D}", &["curly quote"]),
        ("echo \"a\u{201D}", &["never closed", "curly quote"]),
        ("deal \u{2013}seed 1", &["word processor's dash"]),
        ("source \"C:\\new\"", &["`C:\\new` holds a control character", "single quotes"]),
        ("source \"C:\\games\"", &["`\\g` is not an escape"]),
        ("save game$n.board", &["not filled in", "\"game$n.board\""]),
        ("board 99999999999999999999", &["does not fit in 64 bits"]),
        ("# a comment", &["a comment starts with `;`"]),
    ]);
}

#[test]
fn a_file_that_is_not_text_is_named_as_such() {
    let files: [(&[u8], &str); 5] = [
        (b"PK\x03\x04\x14\0", "workbook"),
        (b"\xD0\xCF\x11\xE0\xA1", "workbook"),
        (b"%PDF-1.7\n", "PDF document"),
        (b"{\\rtf1\\ansi size", "rich-text document"),
        (b"\x7FELF\x02\x01\x01\0\0", "binary"),
    ];
    for (bytes, kind) in files {
        Folder::new().with("in", bytes).run(&["in"]).fails(&[kind, "in:1:1"]);
    }
}

#[test]
fn a_faulty_board_says_what_was_expected_and_what_was_found() {
    each_fails(&[
        ("size 0 3", &["expected at least 1 row and 1 column, found 0 by 3"]),
        ("size 2 2\n* *\ndisplay", &["too few rows: expected 2 rows, found 1", ":3:1"]),
        ("size 2 2\n* *", &["too few rows: expected 2 rows, found 1", ":1:1"]),
        ("size 1 2\n* *\n+ +", &["too many rows: expected 1 row, found 2", ":3:1"]),
        ("size 1 3\n* *", &["too short: expected 3 symbols, found 2"]),
        ("size 1 2\n* * +", &["too long: expected 2 symbols, found 3", ":2:5"]),
        ("size 1 2\n* x", &["expected one of + - *, found `x`", ":2:3"]),
        ("size 1 2\nx *", &["expected one of + - *, found `x`", ":2:1"]),
        ("size 1 2\n* #", &["--colors 4"]),
        ("size 1 2\n*,,*", &["empty cell", ":2:3"]),
        ("size 1 2\n*;*", &["too short", "`;` starts a comment"]),
        ("size 1 2 --colors 10", &["from 2 to 9, found 10"]),
        ("if true\nsize 2 1\n*\nend", &["too few rows", ":2:1"]),
        ("* *", &["belongs to no board"]),
    ]);
}

#[test]
fn a_faulty_command_says_what_to_type() {
    each_fails(&[
        ("tuoch 1 1", &["did you mean `touch`?"]),
        ("deal\ntouch 1", &["takes 2 arguments, found 1", "usage: touch ROW COL"]),
        ("deal\ntouch a 1", &["expected a whole number, found `a`"]),
        ("deal\ntouch 1 10", &["(1,10) is outside the board", "columns from 0 to 9", ":2:9"]),
        ("deal --sed 1", &["did you mean `--seed`?"]),
        ("deal --seed", &["needs a value"]),
        ("deal --seed 1 --seed 2", &["given twice"]),
        ("deal --rules clasic", &["did you mean `classic`?"]),
        ("score", &["has no game", "`deal`"]),
        ("deal\nfind 1", &["needs a player board", "`board M`"]),
        ("board 0", &["at least 1"]),
        ("board 3\nplayer 1", &["player 1 is not on the board"]),
        ("new puzzle\nuse puzle", &["did you mean `puzzle`?"]),
        ("x = 1", &["`let x = VALUE`"]),
        ("help tuch", &["did you mean `touch`?"]),
    ]);
}

#[test]
fn a_faulty_script_says_what_is_wrong() {
    each_fails(&[
        ("if left > 0\nend", &["bare word", "`left()`", "`$left`"]),
        ("if 1\nend", &["must be true or false, found an integer"]),
        ("if false\nelif $x\nend", &["`x` is not set", ":2:6"]),
        ("echo (1 == \"1\")", &["cannot compare an integer and a string"]),
        ("echo (1 / 0)", &["division by zero"]),
        ("echo (1.0 % 0)", &["division by zero"]),
        ("echo (9223372036854775807 + 1)", &["overflow"]),
        ("echo (-9223372036854775808 / -1)", &["overflow"]),
        ("echo abs(-9223372036854775808)", &["overflow"]),
        ("echo [1][1]", &["index 1 is outside a list of 1 item"]),
        ("echo status().colour", &["no key \"colour\"", r#""session", "game", "steps""#]),
        ("let best = status()\necho \"$best.steps\"", &["\"$($best.steps)\""]),
        ("let total = 1\necho $totl", &["did you mean `total`?"]),
        ("echo (1 < 2 < 3)", &["cannot be chained"]),
        ("if 1 = 1", &["compare with `==`"]),
        ("echo [1 2]", &["expected `,` or `]`"]),
        ("while true", &["this `while` is never closed"]),
        ("end", &["closes no block"]),
        ("break", &["outside any loop"]),
        ("return", &["outside any def"]),
        ("def size\nend", &["reserved"]),
        ("def f a\nend\nf", &["`f` takes 1 argument, found 0"]),
        (&format!("echo {}$x", "\u{1b} ".repeat(100)), &["<stdin>:1:206\n"]),
        ("6 * 7", &["only the prompt prints"]),
        ("assert 1 + 1 == 3, \"sums\"", &["assertion failed: sums: 2 == 3 is false"]),
    ]);
}

#[test]
fn an_error_shows_the_chain_of_calls_and_sources() {
    let folder = Folder::new()
        .with("main.board", "\nsource lib/a.board")
        .with("lib/a.board", "def f\n  touch 0 0\nend\nf");
    folder.run(&["main.board"]).fails(&[
        "a.board:2:3",
        "called from lib",
        "a.board:4:1",
        "sourced from main.board:2:8",
    ]);
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let ran = script("new 'a\u{1b}[2J'\nsessions\nuse 'b\u{1b}[2J\u{202E}'")
        .fails(&["b\\u{1b}[2J\\u{202e}"]);
    assert!(ran.stdout.contains("a\\u{1b}[2J") && !(ran.stdout + &ran.stderr).contains('\u{1b}'));
}

#[test]
fn an_error_names_the_habit_behind_it() {
    for (line, advice) in [
        ("echo time(1)", "`time` begins a statement"),
        ("touch best.row best.col", "write `$best.row`"),
        ("touch n-1 0", "($n-1)"),
        ("touch $n-1 0", "parentheses"),
        ("touch $n - 1 0", "parentheses"),
        ("touch $n -1 0", "parentheses"),
        ("touch 1+1 0", "parentheses"),
        ("touch 0 0 # first", "a comment starts with `;`"),
        ("deal # again", "a comment starts with `;`"),
        ("score // so far", "a comment starts with `;`"),
        ("size 1 1 # small", "a comment starts with `;`"),
        ("size 1 1\n* # the row", "a comment starts with `;`"),
        ("def f\nend\nf # call", "a comment starts with `;`"),
        ("move 1 2 2", "did you mean `moveto`?"),
    ] {
        script(&format!("deal\nlet n = 1\n{line}")).fails(&[advice]);
    }
}

#[test]
fn a_far_fetched_suggestion_is_left_out() {
    for word in ["cls", "mop", "cat", "open", "foo", "rm", "free", "lime"] {
        let ran = script(word).fails(&["unknown command"]);
        assert!(!ran.stderr.contains("did you mean"), "{}", ran.stderr);
    }
}

#[test]
fn an_index_inside_a_string_gets_one_warning() {
    let ran = script("let xs = [7]\nfor i in 0..2\necho \"$xs[0] $i[0]\"\nend");
    let ran = ran.exits(0, &["write \"$($xs[0])\""]);
    assert_eq!(ran.stdout, "[7][0] 0[0]\n[7][0] 1[0]\n");
    assert_eq!(ran.stderr.matches("warning").count(), 1);
}
