//! `--json`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::support::{BOARDSH, Folder, project_text};

#[test]
fn a_program_plays_move_by_move_through_an_error() {
    let folder = Folder::new();
    let mut child = folder
        .program(BOARDSH)
        .args(["--json", "--keep-going"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, replies) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(stdout).lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    let mut ask = |statement: &str| {
        stdin.write_all(statement.as_bytes()).unwrap();
        replies.recv_timeout(Duration::from_secs(30)).expect("no reply")
    };
    assert_eq!(
        ask("size 1 3\n* * +\n"),
        r#"{"session":"main","command":"size","value":null,"text":"","details":{}}"#
    );
    assert_eq!(
        ask("touch 0 7\r\n"),
        r#"{"error":{"message":"(0,7) is outside the board","file":"<stdin>","line":3,"column":9,"code":"off-board","help":"rows run from 0 to 0, and columns from 0 to 2"}}"#
    );
    assert_eq!(
        ask("touch 0 0\r"),
        r#"{"session":"main","command":"touch","value":2,"text":"","details":{"symbol":"*","points":2}}"#
    );
    assert_eq!(
        ask("score\n"),
        r#"{"session":"main","command":"score","value":2,"text":"Score: 2\n","details":{}}"#
    );
    assert_eq!(
        ask("exit\n"),
        r#"{"session":"main","command":"exit","value":null,"text":"","details":{}}"#
    );
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn commands_inside_a_statement_write_nested_lines() {
    let folder = Folder::new().with("inner", "let a = 1\necho $a");
    let expected = r#"{"session":"main","command":"def","value":null,"text":"","details":{}}
{"session":"main","command":"echo","value":"1","text":"1\n","nested":true,"details":{}}
{"session":"main","command":"source","value":null,"text":"","nested":true,"details":{}}
{"session":"main","command":"f","value":[1.0],"text":"","details":{}}
{"session":"main","command":"quiet","value":[1.0],"text":"","details":{}}
"#;
    folder
        .pipe(&["--json"], "def f\nsource inner\nreturn [1.0]\nend\n; comment\nf\nquiet f")
        .prints(expected);
}

fn last_line(script: &str) -> serde_json::Value {
    let stdout = Folder::new().pipe(&["--json"], script).stdout;
    serde_json::from_str(stdout.lines().last().unwrap()).unwrap()
}

#[test]
fn details_give_the_seed_the_captured_player_and_the_reason_for_a_refusal() {
    let dealt = Folder::new().pipe(&["--json"], "deal\ndisplay").success();
    let dealt: Vec<serde_json::Value> =
        dealt.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let again = last_line(&format!("deal --seed {}\ndisplay", dealt[0]["details"]["seed"]));
    assert_eq!(again["value"], dealt[1]["value"]);

    let board = "board 9\ninsert 1 1 1\ninsert 2 3 3\n";
    assert_eq!(last_line(&format!("{board}moveto 1 3 3"))["details"]["captured"], 2);
    assert_eq!(last_line(&format!("{board}moveto 1 2 3"))["details"]["refused"], "not-in-line");
    assert_eq!(last_line("size 1 2\n* +\ntouch 0 0")["details"]["refused"], "lone-piece");
}

#[test]
fn each_kind_of_error_has_its_code_and_the_manual_lists_it() {
    for (script, code) in [
        ("let = 1", "syntax"),
        ("nope", "unknown-command"),
        ("echo $x", "unset-variable"),
        ("score 1", "arguments"),
        ("assert false", "assertion"),
        ("echo (1 + [])", "type"),
        ("sqrt -1", "bad-value"),
        ("pow 2 64", "overflow"),
        ("echo (1 % 0)", "division-by-zero"),
        ("echo [1][-2]", "index"),
        ("echo ({}).a", "key"),
        ("score", "no-game"),
        ("board 2\nplayer 1", "no-such-player"),
        ("use other", "session"),
        ("size 1 1\nx", "board"),
        ("read none.txt", "file"),
        ("echo ([0] * 20_000_000)", "limit"),
    ] {
        assert_eq!(last_line(script)["error"]["code"], code, "{script}");
        assert!(project_text("docs/command-line.md").contains(&format!("`{code}`")));
    }
}
