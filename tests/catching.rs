//! `try`, `catch`, and the limit on code that may never end.

use crate::support::{Folder, evaluate, script};

/// Runs `body` under a limit, and gives what it prints, followed by the code of any error.
fn limited(limit: usize, body: &str) -> String {
    evaluate(&format!("try --limit {limit}\n{body}\ncatch error\necho $error.code\nend"))
}

#[test]
fn an_error_is_caught_with_its_place_from_any_depth() {
    let text = "def down n\n  if $n == 0\n    return [][0]\n  end\n  return down($n - 1)\nend\n\
                for n in [0, 300]\n  try\n    echo before\n    down $n\n    echo after\n  \
                catch error\n    echo $n keys($error) $error.code $error.file $error.line\n  end\nend";
    let line = "[\"code\", \"message\", \"file\", \"line\"] index a.board 3";
    let ran = Folder::new().with("a.board", text).run(&["a.board"]);
    ran.prints(&format!("before\n0 {line}\nbefore\n300 {line}\n"));
}

#[test]
fn an_error_in_a_sourced_file_is_caught() {
    let folder = Folder::new().with("bad", "let x = 1\nlet = 2").with("loop", "while true\nend");
    let text = "for file in ['bad', 'loop']\ntry --limit 9\nsource $file\ncatch e\n\
                echo $e.code $e.file $e.line $x\nend\nend";
    folder.script(text).prints("syntax bad 2 1\nlimit loop 1 1\n");
}

#[test]
fn a_block_that_has_been_left_catches_nothing_and_limits_nothing() {
    for way_out in ["break", "continue", "return 1", "let x = 1"] {
        let text = format!(
            "def f\nfor n in [1]\ntry --limit 5\n{way_out}\ncatch e\necho caught\nend\nend\nend\n\
             if true\nf\nfor n in 0..50\nend\nassert false\nend"
        );
        assert_eq!(script(&text).fails(&["assertion failed"]).stdout, "", "{way_out}");
    }
}

#[test]
fn an_error_in_a_catch_goes_to_the_next_try() {
    let inner = "try\nassert false, 'one'\ncatch e\nassert false, \"two after $($e.line)\"\nend";
    script(&format!("try\n{inner}\ncatch e\necho $e.message\nend"))
        .prints("assertion failed: two after 3\n");
}

#[test]
fn a_catch_ends_quiet_and_lets_game_commands_run_again() {
    script("size 1 2\n**\ntry\nquiet use nowhere\ncatch e\nleft\nend\nleft")
        .prints("Left: 2\nLeft: 2\n");
}

#[test]
fn the_caught_variable_is_local_in_a_def() {
    script("let e = 1\ndef f\ntry\nassert false\ncatch e\nend\nend\nf\necho $e").prints("1\n");
}

#[test]
fn exit_and_quit_are_not_caught() {
    script("try\nexit\ncatch e\necho caught\nend\necho after").prints("");
    assert_eq!(script("try\nquit 3\ncatch e\necho caught\nend").exits(3, &[]).stdout, "");
}

#[test]
fn a_limit_counts_rounds_and_calls_exactly() {
    let counting = "let n = 0\nwhile true\nlet n += 1\necho $n\nend";
    assert_eq!(limited(3, counting), "1\n2\n3\nlimit\n");
    // Deep calls make the machine start afresh, which must not count any of them twice.
    let calls = "def down n\nif $n > 1\ndown ($n - 1)\nend\nend\ndown 500";
    assert_eq!([limited(500, calls), limited(499, calls)], ["", "limit\n"]);
    assert_eq!(limited(9, "echo map(range(0, 100), |n| $n)"), "limit\n");
}

#[test]
fn an_inner_try_cannot_escape_a_limit() {
    let stubborn = "while true\ntry --limit 1000\nwhile true\nend\ncatch e\necho inner\nend\nend";
    assert_eq!(limited(50, stubborn), "limit\n");
    assert_eq!(limited(2500, stubborn), "inner\ninner\nlimit\n");
    let doubling = "def f\ntry\nf\ncatch e\nf\nend\nend\nf";
    assert_eq!(limited(5000, doubling), "limit\n");
}

#[test]
fn a_faulty_try_is_explained() {
    for (text, complaint) in [
        ("try\nend", "has no `catch`"),
        ("catch e", "has no `try`"),
        ("try\nif true\ncatch e", "has no `try`"),
        ("try\ncatch a\ncatch b\nend", "only one `catch`"),
        ("try\ncatch\nend", "a name for the error"),
        ("try\ncatch $e\nend", "drop the `$`"),
        ("try\ncatch e", "never closed"),
        ("try --limit -1\ncatch e\nend", "cannot be negative"),
        ("try --limit='x'\ncatch e\nend", "expected a whole number"),
        ("def try move\nend", "`try` is reserved"),
        ("def catch\nend", "`catch` is reserved"),
        ("try 1 2", "are reserved"),
        ("echo try(1)", "begins a statement"),
    ] {
        script(text).fails(&[complaint]);
    }
    script("let try = 1\nlet catch = {try: 2}\necho $try $catch.try try").prints("1 2 try\n");
}

#[test]
fn a_check_goes_on_after_a_faulty_try() {
    let text = "try 1\ncatch\nend\ntry\nend\ntry --limit lenn([])\ncatch e\ndispaly\nend";
    let ran = Folder::new().with("a", text).run(&["--check", "a"]);
    let ran = ran.fails(&["a:1:", "a:2:", "a:5:", "`lenn`", "`dispaly`"]);
    assert_eq!(ran.stderr.matches("error:").count(), 5, "{}", ran.stderr);
}

#[cfg(unix)]
#[test]
fn ctrl_c_is_not_caught_and_a_limit_does_not_outlast_its_statement() {
    use crate::support::pty::Terminal;
    let endless =
        "try --limit 9_000_000_000_000\necho started\nwhile true\nend\ncatch e\nlet n = 0\nend";
    let lesson = "try --limit 3\nask 'Sum?' 3\nwhile true\nend\ncatch e\necho $e.code\nend";
    let folder = Folder::new().with("endless", endless);
    let folder = folder.with("own", lesson);
    let mut terminal = Terminal::plain(&folder);
    terminal.enter("let n = 7", "main> ").press("source endless\r").see("started");
    terminal.press("\u{3}").see("Interrupted");
    terminal.see("main> ");
    terminal.enter("echo ($n * 6)", "42").enter("learn ./own", "Question 1: ");
    terminal.enter("echo sum(map(range(0, 100), |n| $n))", "4950").enter("3", "limit");
}
