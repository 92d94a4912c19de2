//! Files, `-c`, pipes, flags and exit statuses.

use crate::support::{Folder, assert_mentions, script};

#[test]
fn scripts_run_in_the_order_given() {
    let folder = Folder::new().with("a", "echo a $n\nexit\necho never");
    folder
        .pipe(&["-c", "let n = 1", "a", "-", "-c", "echo last"], "echo piped")
        .prints("a 1\npiped\nlast\n");
}

#[test]
fn the_status_says_how_it_went() {
    assert_eq!(script("echo a\noops\necho b").fails(&["unknown command `oops`"]).stdout, "a\n");
    Folder::new().run(&["--nonsense"]).exits(2, &["--nonsense"]);
    Folder::new().run(&["--json", "report"]).exits(2, &["./NAME"]);
    Folder::new().with("q", "quit 7").run(&["-c", "source q", "-c", "oops"]).exits(7, &[]);
    Folder::new().pipe(&["--keep-going"], "oops\nquit 0").fails(&["oops"]);
    Folder::new()
        .with("game.board", "")
        .run(&["gmae.board"])
        .fails(&["cannot open `gmae.board`", "`game.board`"]);
    Folder::new().with("folder/a", "").run(&["folder"]).fails(&["it is a folder"]);
}

#[test]
fn the_prompt_opens_after_an_error_with_the_game_in_place() {
    let ran = Folder::new()
        .pipe(&["-i", "-c", "deal\noops"], "Left\nleft\n6 * 7\nleft() + 1")
        .fails(&["oops", "Left"]);
    assert_eq!(ran.stdout, "Left: 60\n42\n61\n");
}

#[test]
fn keep_going_skips_a_faulty_block_whole() {
    let ran = Folder::new()
        .pipe(
            &["--keep-going"],
            "if 1 +\nif true\necho a\nend\necho b\nend\nwhile true\nlet\nend\necho c",
        )
        .fails(&["expected a value", ":1:7", "expected a variable's name", ":8:4"]);
    assert_eq!((ran.stdout.as_str(), ran.stderr.matches("error:").count()), ("c\n", 2));
}

#[test]
fn keep_going_skips_a_block_with_a_misspelled_keyword() {
    let ran = Folder::new()
        .pipe(
            &["--keep-going"],
            "whlie false\necho a\nend\nIf true\necho b\nend\nfoo\nwrite it\necho c",
        )
        .fails(&["`whlie`", "`If`", "`foo`", "`write` takes 2 arguments"]);
    assert_eq!((ran.stdout.as_str(), ran.stderr.matches("error:").count()), ("c\n", 4));
    Folder::new().pipe(&["--keep-going"], "if\necho lost").fails(&["nothing after it was run"]);
}

#[test]
fn keep_going_never_plays_on_the_wrong_game() {
    for failure in [
        "use nobody",
        "size 2 2\n* x\n* *",
        "size 2 2\n* *",
        "size 2\n* *",
        "Deal",
        "ues main",
        "siez 1 2\n--",
        "board 1,000",
        "for n in [0]\nboard $n\nend",
    ] {
        let text = format!("size 1 2\n**\n{failure}\ntouch 0 0\necho on\nuse main\nleft");
        let ran = Folder::new().pipe(&["--keep-going"], text).fails(&["not run"]);
        assert_eq!(
            (ran.stdout.as_str(), ran.stderr.matches("error:").count()),
            ("on\nLeft: 2\n", 2),
            "{failure}"
        );
    }
}

#[test]
fn color_is_off_in_a_pipe_unless_asked_for() {
    assert!(!script("deal\ndisplay").success().contains('\u{1b}'));
    let ran = Folder::new().pipe(&["--color", "always"], "deal\ndisplay\noops").fails(&["\u{1b}["]);
    assert_mentions(&ran.stdout, &["\u{1b}["]);
}

#[cfg(unix)]
mod unix {
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Child, Stdio};

    use crate::support::{BOARDSH, Folder, finish};

    /// Starts a script from a pipe that stays open, and waits for its first line.
    fn started(script: &str) -> Child {
        let mut command = std::process::Command::new(BOARDSH);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdin.as_mut().unwrap().write_all(b"echo ready\n").unwrap();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
        child.stdin.as_mut().unwrap().write_all(script.as_bytes()).unwrap();
        child
    }

    #[test]
    fn ctrl_c_ends_a_script_even_if_it_waits_on_a_pipe() {
        for script in ["while true\nend\n", "", "while true\necho unread\nend\n"] {
            let mut child = started(script);
            let _open = child.stdin.take();
            rustix::process::kill_process(
                rustix::process::Pid::from_child(&child),
                rustix::process::Signal::INT,
            )
            .unwrap();
            assert_eq!(child.wait().unwrap().code(), Some(130), "{script}");
        }
    }

    #[test]
    fn a_closed_pipe_ends_the_run_quietly() {
        let mut child = started("while true\necho more\nend\n");
        drop(child.stdout.take());
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), ended.stderr.len()), (Some(141), 0));
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_full_disk_is_never_a_success() {
        let folder = Folder::new().with("sgIn.txt", "size 1 1\n*\nscore");
        for call in [
            "-c 'echo 1' >/dev/full",
            "-c 'echo 1\nquit' >/dev/full",
            "report sgIn.txt /dev/full",
            "-c 'deal\nsave /dev/full'",
        ] {
            finish(folder.program("sh").arg("-c").arg(format!("'{BOARDSH}' {call}")), b"")
                .fails(&["no space left"]);
        }
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_file_that_cannot_be_read_is_an_error() {
        Folder::new().run(&["/proc/self/mem"]).fails(&["cannot"]);
    }
}

#[test]
fn completions_and_the_man_page_cover_the_tools() {
    assert_mentions(
        &Folder::new().run(&["completions", "bash"]).success(),
        &["--keep-going", "--timeout"],
    );
    assert_mentions(
        &Folder::new().run(&["man"]).success(),
        &[".TH boardsh 1", ".SH OPTIONS OF GRADE"],
    );
}

#[test]
fn the_man_page_stands_alone() {
    let page = Folder::new().run(&["man"]).success();
    assert!(!page.contains("(1)"), "{page}");
    let synopsis = page.split(".SH ").find(|section| section.starts_with("SYNOPSIS")).unwrap();
    assert_mentions(
        synopsis,
        &["[FILE]...", "report [OPTIONS] [IN] [OUT]", "grade ", "completions "],
    );
}
