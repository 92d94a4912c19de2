//! `--check`.

use crate::support::{Folder, project_files};

#[test]
fn every_fault_is_reported_and_nothing_runs() {
    let main = "echo ran\nsource lib/defs\ndef f\n  if 1 +\n    tuoch 1 1\n  end\n  echo later(nope())\n  return 1\nend\nsize 2 2\n* x\nscore 1\nwhile true";
    let folder =
        Folder::new().with("main", main).with("lib/defs", "def later a\nend\nlet\nsource ../main");
    let ran = folder.run(&["--check", "main"]).fails(&[
        "defs:3:4",
        "main:4:9",
        "main:5:5",
        "main:7:14",
        "main:12:1",
        "main:11:3",
        "main:12:7",
        "main:13:1",
    ]);
    assert_eq!((ran.stdout.as_str(), ran.stderr.matches("error:").count()), ("", 8));
}

#[test]
fn sound_scripts_pass() {
    for path in
        [project_files("scripts/examples", "board"), project_files("tests/cases", "board")].concat()
    {
        Folder::new().run(&["--check", path.to_str().unwrap()]).prints("");
    }
    Folder::new()
        .pipe(&["--check"], "def a\nb\nleft 1\nend\ndef b\nend\ndef left n\nend")
        .prints("");
}

#[test]
fn a_board_has_the_same_faults_when_checked_when_run_and_in_a_block() {
    for (board, complaint) in [
        ("size 1 2 --colors 99\n* *", "--colors must be from 2 to 9"),
        ("size 1 2\nx *", "wrong symbol"),
        ("size 2 2\n* x", "wrong symbol"),
        ("size 1 2\n* * *", "too long"),
        ("size 2 2\n* *", "too few rows"),
        ("size 1 2\n* *\n* *", "too many rows"),
        ("size 0 2", "at least 1 row"),
    ] {
        for script in [format!("{board}\nscore"), format!("if true\n{board}\nend")] {
            Folder::new().pipe(&["--check"], &script).fails(&[complaint]);
            Folder::new().script(&script).fails(&[complaint]);
        }
        Folder::new().script(&format!("if false\n{board}\nend")).prints("");
    }
}

#[test]
fn a_quiet_board_is_not_drawn_whatever_stands_before_it() {
    for header in ["quiet size 1 2", "time quiet size 1 2", "quiet time size 1 (1 + 1)"] {
        let ran = Folder::new().pipe(&["-i"], format!("{header}\n* *\nleft")).exits(0, &[]);
        assert_eq!((ran.stdout.as_str(), ran.stderr.contains("New game")), ("Left: 2\n", false));
    }
}
