//! The prompt keeps its games when it ends, and `resume` brings them back.

use rexpect::process::Signal;

use crate::support::pty::Terminal;
use crate::support::{Folder, assert_mentions};

const CTRL_D: &str = "\u{4}";

/// Types `lines` at a new prompt, and leaves it. Returns the screen.
fn visit(folder: &Folder, lines: &str) -> String {
    Terminal::plain(folder).press(&format!("{lines}\r{CTRL_D}")).end().1
}

#[test]
fn games_come_back_with_their_steps() {
    let folder = Folder::new();
    let screen = visit(
        &folder,
        "size 1 4\r+**+\rtouch 0 1\rtouch 0 0\rundo\rnew b\rboard 5\rinsert 1 2 2\ruse main",
    );
    assert_mentions(&screen, &["Kept 2 games (b, main)"]);
    let mut terminal = Terminal::start(&folder, "NO_COLOR=1 boardsh")
        .at("`resume` brings back 2 games (b, main)")
        .at("main> ");
    terminal
        .enter("resume", "Resumed 2 games")
        .enter("echo score() redo() score() undo(9)", "2 1 4 2");
    terminal.enter("use b", "1 player").enter("resume", "nothing to resume");
}

#[test]
fn a_visit_erases_no_other_and_replaces_no_game() {
    let folder = Folder::new();
    let mut first = Terminal::plain(&folder);
    first.enter("board 11", "New");
    visit(&folder, "board 12");
    first.press(CTRL_D).end();
    assert!(!visit(&folder, "new empty").contains("Kept"));
    folder.script("resume --list").prints("1  1 game (main)\n2  1 game (main)\n");
    folder.script("resume 3").fails(&["only 2 visits"]);
    let look = "board 13\necho resume(2) status().size resume() status().size\nuse main\necho status().size";
    folder.script(look).prints("[\"main-2\"] 12 [\"main-3\"] 11\n13\n");

    visit(&folder, "resume\rresume");
    folder.script("resume --list").prints("1  2 games (main, main-2)\n");
}

const PLAYED: &str = "size 1 6\r+**+--\rtouch 0 1";

/// A folder whose one visit holds a game of one step.
fn after_a_played_visit() -> Folder {
    let folder = Folder::new();
    visit(&folder, PLAYED);
    folder
}

/// The steps of the current game of each visit that waits, the latest first.
fn waiting_steps(folder: &Folder) -> Vec<String> {
    let count = folder.script("resume --list").success().lines().count();
    let steps = |number| folder.script(&format!("resume {number}\necho history()")).success();
    (1..=count).map(|number| steps(number).trim_end().to_owned()).collect()
}

const NO_STEP: &str = "[]";
const ONE_STEP: &str = r#"["touch 0 1"]"#;
const TWO_STEPS: &str = r#"["touch 0 1", "touch 0 4"]"#;
const INSERTION: &str = r#"["insert 1 1 1"]"#;

#[test]
fn a_resumed_game_is_kept_unless_it_is_dropped() {
    let cases: [(&str, &[&str]); 14] = [
        ("deal", &[NO_STEP, ONE_STEP]),
        ("touch 0 4\rdeal\rdeal", &[NO_STEP, TWO_STEPS]),
        ("new main", &[ONE_STEP]),
        ("import '3x2c3s2:1,2,3,1,3,2'", &[NO_STEP, ONE_STEP]),
        ("new b\rdeal\rfork main", &[NO_STEP, ONE_STEP]),
        ("undo\rlet start = position()\rredo\rload $start", &[NO_STEP, ONE_STEP]),
        ("fork b\rundo\ruse main\rdeal", &[NO_STEP, ONE_STEP]),
        ("board 3\rinsert 1 1 1\rdeal", &[NO_STEP, ONE_STEP]),
        ("board 3\rinsert 1 1 1", &[INSERTION, ONE_STEP]),
        ("deal\rdrop main", &[ONE_STEP]),
        ("drop main\rrestore\rboard 3\rinsert 1 1 1\rdeal", &[NO_STEP, ONE_STEP]),
        // In these the old visit has nothing more to give, and goes.
        ("touch 0 4", &[TWO_STEPS]),
        ("deal\rrestore", &[ONE_STEP]),
        ("drop main", &[]),
    ];
    for (commands, expected) in cases {
        let folder = after_a_played_visit();
        visit(&folder, &format!("resume\r{commands}"));
        assert_eq!(waiting_steps(&folder), expected, "{commands:?}");
    }
}

#[test]
fn a_replaced_game_is_kept_on_a_signal_and_the_prompt_says_where() {
    let folder = after_a_played_visit();
    let mut terminal = Terminal::plain(&folder);
    terminal.enter("resume", "Resumed").enter("deal", "New game").signal(Signal::SIGHUP);
    terminal.see("Kept 1 game (main) that you resumed and then replaced, for `resume 2`.");
    terminal.death();
    assert_eq!(waiting_steps(&folder), [NO_STEP, ONE_STEP]);
}

#[test]
fn going_back_in_a_lecture_lets_a_visit_wait_again() {
    for after in ["", "\rresume"] {
        let folder = after_a_played_visit().with("talk", "resume\necho done");
        visit(&folder, &format!("source talk --step\r\rb\rq{after}"));
        assert_eq!(waiting_steps(&folder), [ONE_STEP], "{after:?}");
    }
}

#[test]
fn a_game_that_is_resumed_into_a_lesson_outlasts_it() {
    for ending in ["", "\rlearn --stop"] {
        let folder = Folder::new().with("quiz", "ask \"Two?\" 2");
        visit(&folder, &format!("new lesson\r{PLAYED}"));
        visit(&folder, &format!("learn quiz\rresume{ending}"));
        assert_eq!(waiting_steps(&folder), [ONE_STEP], "{ending:?}");
    }
}

#[test]
fn the_oldest_visit_is_not_pushed_out_by_the_prompt_that_resumed_it() {
    let folder = after_a_played_visit();
    for _ in 0..9 {
        visit(&folder, "board 1");
    }
    let screen = visit(&folder, "resume 10\rboard 3\rinsert 1 1 1\rdeal");
    assert_mentions(&screen, &["with 1 game (main), stays for `resume 2`."]);
    let steps = waiting_steps(&folder);
    assert_eq!((steps.len(), steps[1].as_str()), (10, ONE_STEP));
}

#[test]
fn a_signal_keeps_the_games_too() {
    for signal in [Signal::SIGHUP, Signal::SIGTERM] {
        for (setting, busy) in [("", ""), ("", "source spin\r"), ("TERM=dumb", "")] {
            let folder = Folder::new().with("spin", "echo spinning\nwhile true\nend");
            let mut terminal =
                Terminal::start(&folder, &format!("NO_COLOR=1 {setting} boardsh")).at("main> ");
            terminal.press("board 7\r").see("New 7");
            terminal.press(busy).see(if busy.is_empty() { "main> " } else { "spinning" });
            assert_eq!(terminal.signal(signal).death(), signal);
            folder.script("resume\necho status().size").prints("7\n");
        }
    }
}

#[test]
fn what_is_not_kept_is_said() {
    let folder = Folder::new();
    let screen = visit(&folder, "board 5\rnew big\rquiet deal 3000 3000 --rules classic");
    assert_mentions(&screen, &["Kept 1 game (main)", "too large to keep quickly: 1 game (big)"]);
    let blocked = Folder::new().with(".local", "a file in the way");
    assert_mentions(&visit(&blocked, "board 5"), &["Could not keep 1 game (main)"]);
}

#[test]
fn a_stopped_job_that_is_killed_keeps_its_games() {
    let folder = Folder::new();
    let mut terminal = Terminal::start(&folder, "NO_COLOR=1 PS1=sh: bash --norc -i").at("sh:");
    terminal.press(&format!("'{}'\r", crate::support::BOARDSH)).see("main> ");
    terminal.enter("board 7", "New 7").press("\u{1a}").see("Stopped");
    terminal.press("kill %%\r").see("Kept 1 game");
}

#[test]
fn typed_defs_and_variables_come_back() {
    const VALUE: &str =
        r#"[1e-7, 2.0, -9223372036854775807 - 1, "é\$\n\"", {a: nothing, ([1, true]): |x, y| $x}]"#;
    let folder = Folder::new().with("lib", "let theirs = 1\ndef other\nend");
    let lines = format!(
        "def twice n\r; doubles\rreturn 2 * $n\rend\rlet value = {VALUE}\rsource lib\r\
         let step = 10\rlet next = |n| $n + $step\rlet step = 0\r6 * 7"
    );
    assert_mentions(&visit(&folder, &lines), &["Kept 1 def and 3 variables for `resume`."]);
    // They outlast a visit that only resumes them.
    assert_mentions(&visit(&folder, "resume"), &["Brought back twice, $next, $step, $value."]);
    folder.script("resume --list").prints("1  1 def and 3 variables\n");
    let look = format!("resume\necho twice(4) $next(1) (str($value) == str({VALUE}))\nhelp twice");
    folder.script(&look).prints("8 11 true\ndef twice n\n; doubles\nreturn 2 * $n\nend\n");
}

#[test]
fn resume_replaces_no_def_or_variable() {
    let folder = Folder::new();
    visit(&folder, "board 5\rlet a = 1\rlet b = 2\rdef f\rreturn 1\rend");
    let screen = visit(&folder, "let a = 10\rdef f\rreturn 10\rend\rresume\recho $a $b f()");
    assert_mentions(&screen, &["defined them since: f, $a.", "10 2 10"]);
    assert_mentions(&screen, &["Kept 1 game (main), 1 def and 2 variables"]);
}

#[test]
fn what_was_typed_over_the_startup_file_comes_back() {
    let folder =
        Folder::new().with(".config/boardsh/startup.board", "let a = 1\ndef f\nreturn 1\nend");
    visit(&folder, "let a = 50\rdef f\rreturn 60\rend");
    assert_mentions(&visit(&folder, "resume\recho $a f()"), &["50 60"]);
}

#[test]
fn a_value_that_cannot_be_kept_is_named() {
    let folder = Folder::new().with("bell.json", r#""\u0000""#);
    let lines = "deal\rlet at = [position()]\rlet big = range(0, 500000)\r\
                 let odd = read('bell.json')\rlet small = 1";
    let screen = visit(&folder, lines);
    assert_mentions(&screen, &["`$at` holds a position", "`$big` is too large", "`$odd`"]);
    folder.script("resume\necho $small left()").prints("1 60\n");
}

#[test]
fn a_def_is_kept_on_a_signal_in_the_middle_of_a_lesson() {
    let folder = Folder::new().with("quiz", "ask \"Two?\" 2");
    let mut terminal = Terminal::plain(&folder);
    terminal.enter("def f", "> ").enter("return 7", "> ").enter("end", "main> ");
    terminal.enter("learn quiz", "answer> ").signal(Signal::SIGHUP).death();
    folder.script("resume\necho f()").prints("7\n");
}

#[test]
fn a_visit_of_an_earlier_release_opens() {
    let old = "; boardsh save 1\n; all sessions\n; 1 game (main)\nnew\tmain\nboard\t7\nundo\t0\n";
    let folder = Folder::new().with(".local/state/boardsh/visits/001700000000000-1-999.board", old);
    folder.script("resume\necho status().size").prints("7\n");
}

#[test]
fn a_signal_keeps_the_visit_while_an_editor_is_open() {
    let folder = Folder::new().with("editor", "kill -TERM $1; sleep 1");
    let mut terminal =
        Terminal::start(&folder, "NO_COLOR=1 EDITOR='sh editor $PPID' boardsh").at("main> ");
    terminal.enter("let a = 7", "main> ").press("edit f\r").see("Kept 1 variable");
    assert_eq!(terminal.death(), Signal::SIGTERM);
    folder.script("resume\necho $a").prints("7\n");
}
