//! `--json`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::support::{BOARDSH, Folder};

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
        r#"{"session":"main","command":"size","value":null,"text":""}"#
    );
    assert_eq!(
        ask("touch 0 7\r\n"),
        r#"{"error":{"message":"(0,7) is outside the board","file":"<stdin>","line":3,"column":9}}"#
    );
    assert_eq!(ask("touch 0 0\r"), r#"{"session":"main","command":"touch","value":2,"text":""}"#);
    assert_eq!(
        ask("score\n"),
        r#"{"session":"main","command":"score","value":2,"text":"Score: 2\n"}"#
    );
    assert_eq!(ask("exit\n"), r#"{"session":"main","command":"exit","value":null,"text":""}"#);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn commands_inside_a_statement_write_nested_lines() {
    let folder = Folder::new().with("inner", "let a = 1\necho $a");
    let expected = r#"{"session":"main","command":"def","value":null,"text":""}
{"session":"main","command":"echo","value":"1","text":"1\n","nested":true}
{"session":"main","command":"source","value":null,"text":"","nested":true}
{"session":"main","command":"f","value":[1.0],"text":""}
{"session":"main","command":"quiet","value":[1.0],"text":""}
"#;
    folder
        .pipe(&["--json"], "def f\nsource inner\nreturn [1.0]\nend\n; comment\nf\nquiet f")
        .prints(expected);
}
