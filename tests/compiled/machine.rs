//! A fault of the machine never becomes a student's mark.

use libtest_mimic::Trial;

use crate::handed_in::{BOARD, Files, Row, SMALL_BOARD, rows};
use crate::support::{BOARDSH, Ran, assert_mentions, finish};

pub fn tests() -> Vec<Trial> {
    crate::tests![
        [] a_missing_compiler_is_no_students_zero,
        ["g++", "python3", "a mount namespace"] a_full_temporary_folder_leaves_the_marks_empty,
        ["g++"] a_compiler_that_runs_out_of_something_leaves_the_marks_empty,
        ["g++"] without_sanitizers_memory_safety_stays_empty,
    ]
}

/// Grades a class after the shell has run `setup`. `runner` is what starts that shell.
fn grade_after(runner: &[&str], setup: &str, class: &Files, checks: &str) -> Ran {
    let folder = Files::default().and("class/", class.clone()).with("tmp/keep", "").written();
    let call = format!("grade players --class class --layout folders --trust --only {checks}");
    let mut shell = folder.program(runner[0]);
    shell.args(&runner[1..]).arg("-c").arg(format!("{setup}; exec '{BOARDSH}' {call}"));
    finish(shell.env_remove("CXX"), b"")
}

#[track_caller]
fn assert_all_empty(marks: &[Row], cause: &str) {
    assert!(!marks.is_empty());
    for row in marks {
        assert_eq!([&row["score"], &row["remove"]], ["", ""], "{row:?}");
        assert_mentions(&row["note"], &[cause]);
    }
}

fn a_missing_compiler_is_no_students_zero() {
    let class = Files::default().with("ada/board.cpp", SMALL_BOARD);
    let ran = grade_after(&["sh"], "PATH=", &class, "remove").exits(2, &["g++"]);
    assert_all_empty(&rows(&ran.stdout), "none is on the PATH");

    let folder = class.written();
    let mut grade = folder.program(BOARDSH);
    grade.env("PATH", "").env_remove("CXX");
    grade.args(["grade", "players", "ada", "--trust", "--format", "gradescope"]);
    assert_eq!(finish(&mut grade, b"").exits(2, &["g++"]).stdout, "");
}

fn a_full_temporary_folder_leaves_the_marks_empty() {
    let class = Files::default().with("ada.cpp", SMALL_BOARD).with("bo.py", BOARD);
    let small_disk = "mount -t tmpfs -o size=300k none tmp; export TMPDIR=$PWD/tmp";
    let ran = grade_after(&["unshare", "-rm", "sh"], small_disk, &class, "remove");
    assert_all_empty(&rows(&ran.exits(2, &["no space left"]).stdout), "no space left");
    let ran = grade_after(&["sh"], "ulimit -f 200", &class, "remove");
    assert_all_empty(&rows(&ran.exits(2, &["ulimit -f"]).stdout), "ulimit -f");
}

fn a_compiler_that_runs_out_of_something_leaves_the_marks_empty() {
    // It builds the harness, and then fails on the student's code as a full disk makes it fail.
    let compiler = "#!/bin/sh\ncase \"$*\" in *boardsh_calls*)\n\
        echo 'ada.cpp:40:1: fatal error: error writing to x.s: No space left on device' >&2; exit 1;;\n\
        esac; exec g++ \"$@\"";
    let class = Files::default().with("ada.cpp", SMALL_BOARD).with(".cxx", compiler);
    let setup = "chmod +x class/.cxx; export CXX=$PWD/class/.cxx";
    let ran = grade_after(&["sh"], setup, &class, "remove").exits(2, &["No space left"]);
    assert_all_empty(&rows(&ran.stdout), "No space left on device");
}

fn without_sanitizers_memory_safety_stays_empty() {
    let use_after_free =
        "int* n = new int(players.erase(id)); int kept = *n; delete n; return kept + 0 * *n;";
    let class = Files::default().with("ada.cpp", SMALL_BOARD).edited(
        "ada.cpp",
        "return players.erase(id);",
        use_after_free,
    );
    let ran = grade_after(&["sh"], "ulimit -v 8000000", &class, "remove,memory-safety");
    let row = &rows(&ran.exits(2, &["`memory-safety` could not be checked"]).stdout)[0];
    assert_eq!([&row["score"], &row["remove"], &row["memory-safety"]], ["", "1", ""]);
    assert_mentions(
        &row["note"],
        &["the sanitizers do not work on this machine", "AddressSanitizer"],
    );
}
