//! Traces, `breakpoint`, and the calls that `where` reopens.

use crate::support::{Folder, assert_mentions, script};

const NESTED: &str = "def leaf n\n  let half = $n / 2\n  breakpoint\n  return $half\nend\n\
                      def middle n\n  let got = leaf($n)\n  echo got $got\nend\n\
                      for i in 1..=2\n  middle ($i * 10)\nend\necho done";

const FAILING: &str = "def sink n xs\n  if $n == 0\n    return $xs[5]\n  end\n  \
                       return sink($n - 1, $xs)\nend\ndef start name\n  let secret = 6 * 7\n  \
                       sink 400 range(0, 3)\nend\nstart \"bob\"";

#[test]
fn a_trace_has_arguments_and_lines_and_folds_a_recursion() {
    let ran = Folder::new().with("a", FAILING).run(&["a"]).fails(&[
        "in sink(0, [0, 1, 2]), called from a:5:10\n            return sink($n - 1, $xs)",
        "397 more",
        "in start(\"bob\"), called from a:11:1",
    ]);
    assert!(ran.stderr.lines().count() < 25, "{}", ran.stderr);
}

#[test]
fn a_trace_shortens_a_long_argument() {
    let ran = script("def f xs\nassert false\nend\nf range(0, 100000)").fails(&["in f([0, 1, 2"]);
    assert!(ran.stderr.len() < 500, "{}", ran.stderr);
}

#[test]
fn a_breakpoint_does_nothing_without_a_terminal() {
    let folder = Folder::new().with("a", NESTED);
    folder.run(&["a"]).prints("got 5\ngot 10\ndone\n");
    folder.pipe(&[], NESTED).prints("got 5\ngot 10\ndone\n");
}

#[test]
fn a_check_counts_arguments_and_follows_variables() {
    let check = |text: &str| Folder::new().pipe(&["--check"], text);
    check("def f a b\nend\nif false\nf 1\nend").fails(&["takes 2 arguments, found 1", ":4:1"]);
    check("let total = 1\necho $totl").exits(0, &["nothing sets", "did you mean `total`"]);
    check("echo $_").exits(0, &["nothing sets"]);
    assert_eq!(check("if true then echo 1 else echo 2").stderr.matches("error:").count(), 1);
    let counting = "let count = 0\ndef f\nlet count = $count + 1\nend";
    let ran = check(counting).exits(0, &["makes a local `count`", ":3:"]);
    assert_mentions(&ran.stderr, &["let count +="]);
    check("let count = 0\ndef f count\nlet count = $count + 1\nend\ndef g\nlet count += 1\nend")
        .prints("");
    check("try\ncatch e\necho $e $args map([1], |x| $x)\nend\nfor k, v in {}\necho \"$k$v\"\nend")
        .prints("");
}

#[cfg(unix)]
mod at_a_terminal {
    use super::*;
    use crate::support::pty::Terminal;

    fn sourcing(text: &str, reply: &str) -> (Folder, Terminal) {
        let folder = Folder::new().with("a", text);
        let mut terminal = Terminal::plain(&folder);
        terminal.enter("source a", reply);
        (folder, terminal)
    }

    #[test]
    fn a_breakpoint_sees_and_changes_the_locals_of_each_call() {
        let (_folder, mut terminal) = sourcing(NESTED, "$half = 5");
        terminal.enter("echo ($half * 111)", "555").enter("where", "> in leaf(10), at a:3");
        terminal.enter("up", "in middle(10), at a:7").enter("echo $half", "is not set");
        terminal.enter("down", "in leaf(10)").enter("let half = 90 + 9", "step> ");
        terminal.enter("c", "got 99").enter("c", "got 10\r\ndone").enter("$half", "is not set");
    }

    #[test]
    fn the_keys_step_over_out_and_in() {
        let (_folder, mut terminal) = sourcing(NESTED, "step> ");
        terminal.enter("", "return $half").enter("o", "in middle(10), at a:8").enter("", "at a:11");
        terminal.enter("i", "in middle(20), at a:7").enter("i", "in leaf(20), at a:2");
        terminal.enter("q", "main> ").enter("where", "no call is open");
    }

    #[test]
    fn a_lecture_steps_into_a_def() {
        let folder = Folder::new().with("a", "def f n\n  echo inside $n\nend\nf 3\necho after");
        let mut terminal = Terminal::plain(&folder);
        terminal.enter("source a --step", "def f n").enter("", "f 3").enter("i", "in f(3), at a:2");
        terminal.enter("", "inside 3\r\necho after").enter("", "after");
    }

    #[test]
    fn failed_calls_are_reopened_and_cannot_go_on() {
        let (_folder, mut terminal) = sourcing(FAILING, "main> ");
        terminal.enter("where", "> in sink(0, [0, 1, 2]), at a:3").enter("c", "cannot go on");
        for _ in 0..401 {
            terminal.enter("up", "step> ");
        }
        terminal.enter("$secret + 1", "43").enter("q", "main> ");
    }

    #[test]
    fn ctrl_c_ends_no_pause_and_an_endless_call_can_be_looked_at() {
        let (_folder, mut terminal) = sourcing(NESTED, "step> ");
        terminal.press("let x = \u{3}").see("type `q`");
        terminal.enter("$half * 111", "555").enter("q", "main> ");
        let folder =
            Folder::new().with("a", "def spin n\necho ready\nwhile true\nend\nend\nspin 7");
        let mut terminal = Terminal::plain(&folder);
        terminal.press("source a\r").see("ready");
        terminal.press("\u{3}").see("Interrupted");
        terminal.see("main> ");
        terminal.enter("where", "> in spin(7), at a:3");
    }

    #[test]
    fn a_def_named_up_does_not_take_the_debuggers_key() {
        let text = "def up n\n  breakpoint\nend\nup 7";
        let (_folder, mut terminal) = sourcing(text, "in up(7)");
        terminal.enter("up", "at a:4").enter("down", "in up(7)");
    }
}
