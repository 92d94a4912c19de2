//! `boardsh grade`.

use std::process::Command;
use std::sync::LazyLock;

use crate::support::{BOARDSH, Folder, assert_mentions, project_file};

static SAME: LazyLock<String> = LazyLock::new(|| student("same"));
static PLAYERS: LazyLock<String> = LazyLock::new(|| student("players"));

/// Compiles a program from tests/students, unless STUDENTS names a folder that has it.
fn student(name: &str) -> String {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let file_name = format!("student-{name}{}", std::env::consts::EXE_SUFFIX);
    if let Ok(built) = std::env::var("STUDENTS") {
        return format!("{built}/{file_name}");
    }
    let mut rustc = Command::new(std::env::var("RUSTC").unwrap_or("rustc".into()));
    rustc
        .arg("--edition=2024")
        .arg(project_file(&format!("tests/students/{name}.rs")))
        .arg("-o")
        .arg(folder.path().join(&file_name));
    assert!(rustc.status().unwrap().success());
    let program = format!("{}/{file_name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::rename(folder.path().join(file_name), &program).unwrap();
    program
}

/// The checks for which the programs in tests/students have a mistake.
fn check_names(game: &str) -> Vec<String> {
    Folder::new()
        .run(&["grade", game, "--list"])
        .success()
        .lines()
        .map(|line| line.split(' ').next().unwrap().to_owned())
        .take_while(|name| name != "large-numbers" && name != "classes")
        .collect()
}

#[test]
fn boardsh_passes_its_own_checks() {
    assert_mentions(
        &Folder::new().run(&["grade", "same", "--", BOARDSH, "report"]).success(),
        &["21 of 21 checks passed"],
    );
    assert_mentions(
        &Folder::new().run(&["grade", "players", "--", BOARDSH]).success(),
        &["26 of 26 checks passed"],
    );
}

#[test]
fn a_correct_program_passes_whatever_its_layout() {
    for call in [
        &["same", "--", &SAME][..],
        &["same", "--seed", "9", "--cases", "60", "--", &SAME],
        &["players", "--", &PLAYERS],
        &["players", "--origin", "0", "--", &PLAYERS, "from-zero"],
        &["players", "--", &PLAYERS, "from-zero"],
        &["players", "--origin", "either", "--", &PLAYERS],
    ] {
        assert!(
            !Folder::new()
                .run(&[&["grade", "--skip", "growth"], call].concat())
                .success()
                .contains("FAIL")
        );
    }
}

/// Plants each mistake, and expects the check of its name to fail on a small input.
fn each_mistake_is_caught(game: &str, program: &str, variants: &[&str]) {
    let named = check_names(game).into_iter();
    for mistake in named.chain(variants.iter().map(|variant| variant.to_string())) {
        let (check, folder) = (mistake.split('/').next().unwrap(), Folder::new());
        let report = folder
            .run(&["grade", game, "--only", check, "--out", "out", "--", program, &mistake])
            .fails(&[])
            .stdout;
        assert_mentions(
            &report,
            &[&format!("FAIL  {check}"), "The smallest input", "Rule: ", "boardsh -i"],
        );
        assert!(folder.read(&format!("out/{check}.txt")).lines().count() <= 12, "{report}");
    }
}

#[test]
fn each_same_mistake_is_caught_by_its_check() {
    each_mistake_is_caught("same", &SAME, &[]);
}

#[test]
fn each_player_board_mistake_is_caught_by_its_check() {
    each_mistake_is_caught(
        "players",
        &PLAYERS,
        &["own-cell/crash", "player-limit/low", "player-limit/none", "messages/capture"],
    );
}

#[test]
fn a_random_game_is_shrunk_to_its_core() {
    let folder = Folder::new();
    folder
        .run(&["grade", "players", "--only", "random", "--out", ".", "--", &PLAYERS, "capture"])
        .fails(&[]);
    assert!(folder.read("random.txt").lines().count() <= 6);
    folder
        .run(&["grade", "same", "--only", "random", "--out", ".", "--", &SAME, "lone-piece"])
        .fails(&[]);
    assert!(folder.read("random.txt").starts_with("size\t1\t1\n"), "{}", folder.read("random.txt"));
}

#[test]
fn gradescope_gets_a_point_for_each_check() {
    let ran = Folder::new()
        .run(&[
            "grade",
            "players",
            "--format=gradescope",
            "--skip=growth",
            "--",
            &PLAYERS,
            "positive-id",
        ])
        .fails(&[]);
    let results: serde_json::Value = serde_json::from_str(&ran.stdout).unwrap();
    let failed: Vec<_> = results["tests"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|test| test["status"] == "failed")
        .collect();
    assert_eq!(
        (&results["score"], failed.len(), &failed[0]["name"]),
        (&24.into(), 1, &"positive-id".into())
    );
    assert_mentions(failed[0]["output"].as_str().unwrap(), &["    board 10\n    insert 0 2 2\n"]);
}

#[test]
fn a_teachers_case_reaches_the_program_in_plain_form() {
    let folder = Folder::new().with(
        "mine.csv",
        "\u{FEFF}size,1,2\r\n\"; note\",,\r\n\r\n\u{2013},\u{2013},\r\ntouch(0, 0)\r\nscore ; two",
    );
    let folder = folder
        .with("moves", "; Mine.\nboard 1_000\nInsert(1, 3, 2);")
        .with("script", "board 5\n\nlet x = ");
    folder
        .run(&["grade", "same", "--case", "mine.csv", "--only", "case-mine", "--emit", "e"])
        .prints("");
    assert_eq!(folder.read("e/case-mine-1.txt"), "size\t1\t2\n; note\n-\t-\ntouch\t0\t0\nscore\n");
    assert_mentions(&folder.read("e/case-mine-1.expected"), &["Score: 2"]);
    assert_mentions(
        &folder
            .run(&["grade", "players", "--case", "moves", "--skip", "growth", "--", &PLAYERS])
            .success(),
        &["pass  case-moves\npass  random"],
    );
    folder.run(&["grade", "players", "--case", "script", "--list"]).exits(2, &["line 3"]);
}

#[test]
fn a_wrong_call_or_a_missing_program_has_status_2() {
    let folder = Folder::new();
    folder.run(&["grade", "same"]).exits(2, &["PROGRAM"]);
    folder.run(&["grade", "same", "--skip", "rnig", "--list"]).exits(2, &["did you mean `ring`?"]);
    let ran = folder
        .run(&["grade", "same", "--format", "gradescope", "--", "./absent"])
        .exits(2, &["cannot start"]);
    assert_mentions(&ran.stdout, &["\"score\": 0"]);
    folder.run(&["grade", "players", "--only", "classes", "--", BOARDSH]).exits(2, &["SUBMISSION"]);
}

#[test]
fn a_folder_that_is_not_there_gets_no_marks() {
    Folder::new()
        .run(&["grade", "players", "absent", "--trust"])
        .exits(2, &["cannot read `absent`"]);
}

#[test]
#[cfg(unix)]
fn a_program_that_can_no_longer_be_started_gets_no_marks() {
    use std::os::unix::fs::symlink;
    let folder = Folder::new();
    let shell = folder.path("shell");
    symlink("/bin/sh", &shell).unwrap();
    // It plays rightly, but its first run takes away the name that it is started by.
    let script = r#"rm -f "$0"; exec "$1""#;
    let call = ["grade", "players", "--only", "random", "--", "./shell", "-c", script];
    let ran = folder
        .run(&[&call[..], &[shell.to_str().unwrap(), BOARDSH]].concat())
        .exits(2, &["cannot start"]);
    assert!(!ran.stdout.contains("FAIL"), "{}", ran.stdout);
}

#[test]
fn a_program_is_marked_as_a_submission_is() {
    let call = ["grade", "players", "--skip=growth", "--format=csv", "--", &PLAYERS, "capture"];
    let csv = Folder::new().run(&call).exits(1, &[]).stdout;
    assert!(csv.starts_with("student,id,late,score,max_score,insert-and-find,"), "{csv}");
    // The one fault costs one check, though the inputs of four others run into it.
    assert_mentions(
        &csv,
        &[",messages,large-numbers,repeatable,random,note\n", " capture,,0,24,25,"],
    );
}

#[test]
fn growth_finds_a_scan_in_a_program() {
    // This one looks through all its players for a cell.
    let graded = Folder::new().run(&["grade", "players", "--only", "growth", "--", &PLAYERS]);
    assert_mentions(&graded.exits(1, &[]).stdout, &["FAIL  growth", "`moveto` takes"]);
}

#[test]
fn a_program_that_passes_growth_is_shown_its_times() {
    let folder = Folder::new();
    let call = ["grade", "players", "--only", "growth", "--feedback", "pages", "--", BOARDSH];
    let report = folder.run(&call).exits(0, &[]).stdout;
    let table = ["microseconds", "with ... players", "1,600", "with M = ...", "moveto"];
    assert_mentions(&report, &table);
    let pages = folder.list("pages");
    let page = pages.iter().find(|name| name.ends_with(".html") && *name != "index.html").unwrap();
    assert_mentions(&folder.read(&format!("pages/{page}")), &table);
}

#[test]
fn the_call_to_explore_a_failure_needs_no_posix_shell() {
    let report = Folder::new()
        .run(&["grade", "same", "--only", "gap-in-row", "--", &SAME, "gap-in-row"])
        .stdout;
    let call = report
        .lines()
        .find_map(|line| line.strip_prefix("  Explore it: boardsh -i -c \""))
        .unwrap();
    let commands = call.trim_end_matches('"').split("\" -c \"");
    let args: Vec<&str> = commands.flat_map(|command| ["-c", command]).collect();
    Folder::new().run(&args).prints("Score: 4\n");
}

#[cfg(windows)]
mod windows {
    use std::time::Duration;

    use crate::support::{BOARDSH, Folder, assert_mentions};

    fn graded(folder: &Folder, program: &[&str]) -> String {
        let call = ["grade", "players", "--only", "remove", "--timeout", "2s", "--"];
        folder.run(&[&call, program].concat()).exits(1, &[]).stdout
    }

    #[test]
    fn an_abort_and_a_breakpoint_are_crashes() {
        for (code, cause) in [("3", "abort"), ("-2147483645", "0x80000003 (breakpoint")] {
            assert_mentions(
                &graded(&Folder::new(), &["cmd", "/c", "exit", code]),
                &["crashed", cause],
            );
        }
    }

    #[test]
    fn a_time_out_ends_the_programs_children_too() {
        let folder = Folder::new();
        let sign = folder.path("alive.txt");
        let folder =
            folder.with("spin", format!("while true\nwrite '{}' [1] --force\nend", sign.display()));
        let child = std::path::absolute(BOARDSH).unwrap();
        graded(&folder, &["cmd", "/c", child.to_str().unwrap(), "spin"]);
        std::fs::remove_file(&sign).unwrap();
        std::thread::sleep(Duration::from_secs(1));
        assert!(!sign.exists());
    }
}

#[cfg(unix)]
mod unix {
    use crate::support::{BOARDSH, Folder, assert_mentions, finish};

    #[test]
    fn a_program_that_misbehaves_gets_a_whole_report_and_leaves_nothing_behind() {
        let child = |start: &str| {
            format!("{start} sleep 600 & echo $! >> $HOME/pids; sleep 0.1; '{BOARDSH}' report")
        };
        let mut cases = vec![
            ("kill -SEGV $$".to_owned(), "10s", 1, "crashed: signal 11"),
            (
                "sleep 600 & echo $! >> $HOME/pids; wait".to_owned(),
                "100ms",
                1,
                "a loop that never ends",
            ),
            ("yes".to_owned(), "10s", 1, "more than 16 MiB"),
            ("yes > sgOut.txt".to_owned(), "10s", 1, "more than 16 MiB"),
            (
                "printf '\\033[2Joops' >&2; exit 3".to_owned(),
                "10s",
                1,
                "no sgOut.txt. It exited with status 3.\n  standard error:\n      \\u{1b}[2Joops",
            ),
            ("mkfifo sgOut.txt".to_owned(), "10s", 1, "no sgOut.txt"),
            (child(""), "10s", 0, "left a child process running"),
        ];
        if cfg!(target_os = "linux") {
            cases.push((child("setsid"), "10s", 0, "left a child process running"));
        }
        for (script, timeout, status, complaint) in cases {
            let folder =
                Folder::new().with("student.sh", &script).with("tmp/keep", "").with("pids", "");
            let mut grade = folder.program(BOARDSH);
            grade.env("TMPDIR", folder.path("tmp")).args([
                "grade",
                "same",
                "--only",
                "ring,blank",
                "--timeout",
                timeout,
                "--",
                "sh",
                "student.sh",
            ]);
            assert_mentions(
                &finish(&mut grade, b"").exits(status, &[]).stdout,
                &[complaint, "  ring\n", "of 2 checks passed"],
            );
            assert_eq!(folder.list("tmp"), ["keep"], "{script}");
            for pid in folder
                .read("pids")
                .lines()
                .map(|pid| rustix::process::Pid::from_raw(pid.parse().unwrap()).unwrap())
            {
                assert!(rustix::process::test_kill_process(pid).is_err(), "{script}");
            }
        }
    }

    /// The report on boardsh itself, with its input or its output changed by a shell.
    fn through(game: &str, check: &str, script: &str) -> String {
        let folder =
            Folder::new().with("run.sh", script.replace("boardsh", &format!("'{BOARDSH}'")));
        folder.run(&["grade", game, "--only", check, "--", "sh", "run.sh"]).stdout
    }

    #[test]
    fn colors_do_not_count_and_a_prompt_is_shown() {
        let colored = r"boardsh | sed 's/^[a-zA-Z0-9]*/\x1b[32m&\x1b[0m/'";
        assert_mentions(&through("players", "capture", colored), &["1 of 1"]);
        assert_mentions(
            &through("players", "capture", "boardsh | sed 's/^/> /'"),
            &["found:\n      > true: player"],
        );
    }

    #[test]
    fn sliding_pieces_and_mere_echoes_do_not_pass() {
        let unaligned = "boardsh report sgIn.txt - | sed 's/^  0/0/";
        assert_mentions(
            &through("same", "nothing-falls", &format!("{unaligned}' > sgOut.txt")),
            &["1 of 1"],
        );
        let sliding = format!("{unaligned}; s/  */ /g' > sgOut.txt");
        assert_mentions(&through("same", "nothing-falls", &sliding), &["0 of 1"]);

        let echo = "sed 's/^/Read: /' sgIn.txt; boardsh report sgIn.txt - 2> /dev/null | grep -v Error > sgOut.txt";
        assert_mentions(&through("same", "letter-case,row-count", echo), &["0 of 2", "no message"]);
        let echo = "tee in | boardsh | cut -d: -f1; cat in >&2";
        assert_mentions(&through("players", "messages", echo), &["refused without a message"]);
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::process::Stdio;

    use rustix::process::{Pid, Signal, kill_process, test_kill_process};

    use crate::support::{BOARDSH, Folder, finish};

    #[test]
    fn grading_ends_only_what_it_started() {
        let folder = Folder::new();
        let call = format!(
            "exec '{BOARDSH}' grade players --only remove -- '{BOARDSH}' > >(cat; echo alive)"
        );
        let report = finish(folder.program("bash").args(["-c", &call]), b"").success();
        assert!(
            report.ends_with("\n1 of 1 checks passed.\nalive\n") && !report.contains("child"),
            "{report}"
        );
    }

    #[test]
    fn a_signal_leaves_no_program_and_no_folder() {
        for signal in [Signal::TERM, Signal::HUP, Signal::INT] {
            let folder = Folder::new()
                .with("run.sh", "echo $$ > $HOME/new; mv $HOME/new $HOME/pid; exec sleep 600")
                .with("tmp/keep", "");
            let call =
                ["grade", "players", "--only", "remove", "--timeout", "600s", "--", "sh", "run.sh"];
            let mut grade = folder
                .program(BOARDSH)
                .env("TMPDIR", folder.path("tmp"))
                .args(call)
                .stdout(Stdio::null())
                .spawn()
                .unwrap();
            while !folder.path("pid").exists() {
                std::thread::sleep(std::time::Duration::from_millis(10));
            }
            kill_process(Pid::from_child(&grade), signal).unwrap();
            assert!(!grade.wait().unwrap().success());
            assert!(
                test_kill_process(
                    Pid::from_raw(folder.read("pid").trim().parse().unwrap()).unwrap()
                )
                .is_err()
            );
            assert_eq!(folder.list("tmp"), ["keep"]);
        }
    }
}
