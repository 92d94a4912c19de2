//! `--class` accounts for every entry of a download, whatever site it comes from.

use libtest_mimic::Trial;

use crate::handed_in::{BOARD, Files, cells, one_file, rows, with_knights};
use crate::support::{Folder, Ran, assert_mentions};

pub fn tests() -> Vec<Trial> {
    crate::tests![
        ["python3"] whoever_handed_in_nothing_readable_gets_empty_marks,
        ["python3"] what_was_not_read_is_named_and_never_causes_a_zero,
        [] several_students_never_become_one_row,
        ["python3"] a_row_with_several_programs_is_pointed_out,
        [] a_doubt_is_refused_and_the_option_settles_it,
        [] canvas_names_are_read_in_every_form,
        [] moodle_names_are_read_in_every_form,
        ["python3"] the_newest_version_counts_on_every_site,
        [] a_name_in_any_encoding_stays_one_student,
        [] a_name_stays_text_in_a_spreadsheet,
        [] the_runs_own_output_is_no_student,
    ]
}

/// Empty files, with commas between their names. They are sorted by name alone, and never built.
fn named(names: &str) -> Files {
    let contents = |name: &str| if name.ends_with('/') { "" } else { "\0" };
    names.split(", ").fold(Files::default(), |files, name| files.with(name, contents(name)))
}

/// Grades a download as a zip and as a folder, which must give the same rows.
#[track_caller]
fn graded(download: &Files, more: &[&str]) -> Ran {
    let folder = Files::default()
        .with("class.zip", download.zipped())
        .and("class/", download.clone())
        .written();
    let [packed, unpacked] = ["class.zip", "class"].map(|class| {
        folder.grade(&[&["players", "--class", class, "--only", "knight-move"], more].concat())
    });
    assert_eq!((&packed.stdout, packed.status), (&unpacked.stdout, unpacked.status));
    packed
}

fn whoever_handed_in_nothing_readable_gets_empty_marks() {
    let download = named("bob.rar, carol.7z, dave.pdf, eve/, fay/.git/x, gus/onlinetext.html")
        .with("alice.py", BOARD)
        .with("hal.zip", "PK damaged");
    let ran = graded(&download, &[]).exits(1, &["8 students"]);
    let expected = "alice:1:1, bob::, carol::, dave::, eve::, fay::, gus::, hal::";
    assert_eq!(cells(&ran, &["student", "score", "knight-move"]), expected);
    let names = ["bob.rar", "carol.7z", "dave.pdf", "empty", "empty", "onlinetext.html", "hal.zip"];
    for (row, name) in rows(&ran.stdout)[1..].iter().zip(names) {
        assert_mentions(&row["note"], &[name]);
    }
}

fn what_was_not_read_is_named_and_never_causes_a_zero() {
    let mut damaged = one_file("board.py", BOARD).zipped();
    damaged[60] ^= 1;
    let download = named("ann/old.rar, bo/program.7z")
        .with("ann/board.py", BOARD)
        .with("bo/make_data.py", "print(1)")
        .with("cy.zip", damaged)
        .with("d.j.v2.py", BOARD)
        .with("time.PY", BOARD);
    let ran = graded(&download, &[]);
    assert_eq!(cells(&ran, &["student", "score"]), "ann:1, bo:, cy:, d.j.v2:1, time:1");
    assert_mentions(&ran.stdout, &["Not read: old.rar", "Not read: program.7z", "cy.zip/board.py"]);
}

fn several_students_never_become_one_row() {
    for (names, students) in [
        ("PA3_2027_01_alice.zip, PA3_2027_01_bob.zip", "PA3_2027_01_alice, PA3_2027_01_bob"),
        ("PA3_2027_11_alice.zip, PA3_2027_11_bob.zip", "PA3_2027_11_alice, PA3_2027_11_bob"),
        ("subs/alice.py, subs/bob.py", "alice, bob"),
        ("Program 3/alice/a.py, Program 3/bob/b.py, README", "alice, bob"),
        ("2026/PA3/alice/src/a.py, 2026/PA3/bob.zip, 2026/marks.csv", "alice, bob"),
        ("smith.py, smith/board.py", "smith, smith.py"),
        ("lee.cpp, lee.h, lee.pdf, lee-1.py", "lee, lee-1"),
        ("alice/board.py, alice/player.py, dave.pdf", "alice, dave"),
    ] {
        let ran = graded(&named(names), &[]).exits(1, &["--layout folders"]);
        assert_eq!(cells(&ran, &["student"]), students);
    }
    graded(&named("PA3/a.py, PA3/b.py, README"), &[]).exits(1, &["no student: README"]);
}

fn a_row_with_several_programs_is_pointed_out() {
    let download = one_file("ann/board.py", BOARD)
        .with("ann/copy/board.py", BOARD)
        .with("late/cy/board.py", BOARD)
        .with("late/di/board.py", with_knights());
    let remark =
        "Several files have a class Board, and only one is graded: cy/board.py, di/board.py.";
    let ran = graded(&download, &[]).exits(0, &[&format!("late: {remark}")]);
    assert_eq!(cells(&ran, &["student", "note"]), format!("ann:, late:{remark}"));

    let section = named("roe_41_901_a.py, li_42_902_a.py");
    let packed = Files::default().with("A.zip", section.zipped()).with("B.tgz", section.tarred());
    for sections in [packed, named("wu.py").and("A/", section)] {
        graded(&sections, &[]).exits(2, &["is itself a download from Canvas", "--layout"]);
    }
}

fn a_doubt_is_refused_and_the_option_settles_it() {
    for (names, doubt, layout, students) in [
        ("alice/board.py, alice/player.py", "a single student", "folders", "alice"),
        ("roe_41_901_a.py", "a single student", "canvas", "roe"),
        (
            "hw_27_114_a.zip, hw_27_115_b.zip",
            "all have one name",
            "folders",
            "hw_27_114_a, hw_27_115_b",
        ),
        ("roe_41_901_a.py, li_42_902_a.py, wu.zip", "`wu.zip` is not", "canvas", "li, roe"),
        ("board.py, player.py", "one student's program", "folders", "board, player"),
        ("A/x/a.py, A/y/a.py, B/z/a.py, B/w.zip", "that of several", "folders", "A, B"),
        ("PA3/x/a.py, PA3/y/a.py, sheet.pdf", "that of several", "folders", "PA3, sheet"),
    ] {
        assert_eq!(graded(&named(names), &[]).exits(2, &[doubt, "--layout"]).stdout, "");
        assert_eq!(cells(&graded(&named(names), &["--layout", layout]), &["student"]), students);
    }
    let emailed = named("roe_41_901_a.py, wu.zip");
    graded(&emailed, &["--layout", "canvas"]).exits(1, &["warning: not read", "wu.zip"]);
    graded(&emailed, &["--layout", "moodle"]).exits(2, &["nothing in it", "Moodle"]);
}

fn canvas_names_are_read_in_every_form() {
    for (names, students) in [
        (
            "anon_Xk3fQ_901_a.py, anon_Xk3fQ_902_b.py, LATE_anon_48213_903_a.py",
            "anon_48213:48213:1, anon_Xk3fQ:Xk3fQ:0",
        ),
        (
            "team_7_4101_9001_a.py, team_7_4101_9002_b.py, team_8_LATE_4102_9003_a.py",
            "team_7:4101:0, team_8:4102:1",
        ),
        ("reds_1_4101_9001_a.py, blues_2_4102_9002_a.py", "blues_2:4102:0, reds_1:4101:0"),
        ("g_101_4101_9001_a.py, g_102_4102_9002_a.py", "g_101:4101:0, g_102:4102:0"),
        ("roe_4101_9001_11223344_a.zip, li_4102_9002_55667788_a.zip", "li:4102:0, roe:4101:0"),
        (
            "roe_4101_9001_2026_03_a.py, li_4102_text.html, g_2026_4103_9003_a.py, wu_4104_9004_a.py",
            "g_2026:4103:0, li:4102:0, roe:4101:0, wu:4104:0",
        ),
    ] {
        let ran = graded(&named(names), &[]).exits(1, &["Canvas"]);
        assert_eq!(cells(&ran, &["student", "id", "late"]), students);
    }
}

fn moodle_names_are_read_in_every_form() {
    let names = "PA3/Ada É_7_assignsubmission_file_/a.py, PA3/Ada É_7_assignsubmission_onlinetext/t.html, \
        PA3/Ada É_8_assignsubmission_file_b.py, PA3/Default group__assignsubmission_file/, sheet.pdf";
    let ran = graded(&named(names), &[]).exits(1, &["Moodle", "no student: sheet.pdf"]);
    assert_eq!(cells(&ran, &["student", "id"]), "Ada É:7, Ada É:8, Default group:");
}

fn the_newest_version_counts_on_every_site() {
    let (old, uuid) = (with_knights(), "3f2b8c1e-7a4d-4e0b-9c55-0d1e2f3a4b5c");
    let importing =
        format!("from player import Player\n{}", BOARD.replace("class Player: pass", ""));
    let canvas = one_file("roe_41_9998_board.py", &old)
        .with(&format!("roe_41_10002_board-{uuid}.py"), &importing)
        .with(&format!("roe_41_10003_player-{uuid}.py"), "class Player: pass")
        .with("wu_43_9002_Program-3.py", &old)
        .with("wu_43_9003_program-3-1.py", BOARD)
        .with("li_42_9001_p.tar-1.gz", one_file("b.py", BOARD).tarred());
    let attempt = |user: &str, day: u32| format!("PA_3_{user}_attempt_2026-03-0{day}-10-15-00");
    let blackboard = one_file(&(attempt("ann_roe", 1) + "_a.py"), &old)
        .with(&(attempt("ann_roe", 2) + "_board.py"), &importing)
        .with(&(attempt("ann_roe", 2) + "_player.py"), "class Player: pass")
        .with(&(attempt("ann_roe", 3) + "_report.pdf"), "")
        .with(&(attempt("bli", 1) + ".txt"), "");
    let brightspace = one_file("1001-500 - Ann Roe - Mar 9, 2026 1215 PM - a.py", &old)
        .with("1001-500 - Ann Roe - Mar 9, 2026 105 PM - a - Copy.py", BOARD)
        .with("1002-500 - Bo - Li - Dec 31, 2025 1159 PM/a.py", &old)
        .with("1002-500 - Bo - Li - Jan 1, 2026 1201 AM/a.py", BOARD)
        .with("1003-500 - Cy - 9 mars 2026 13h05 - a.py", BOARD)
        .with("1003-500 - Cy - 10 mars 2026 13h05 - a.py", &old)
        .with("index.html", "");
    for (download, site, students) in [
        (canvas, "Canvas", "li:42:1, roe:41:1, wu:43:1"),
        (blackboard, "Blackboard", "ann_roe:ann_roe:1, bli:bli:"),
        (brightspace, "Brightspace", "Ann Roe:1001:1, Bo - Li:1002:1, Cy:1003:"),
    ] {
        let ran = graded(&download, &[]);
        assert_eq!(cells(&ran, &["student", "id", "score"]), students);
        assert_mentions(&ran.stderr, &[site]);
    }
}

fn a_name_in_any_encoding_stays_one_student() {
    let from_a_mac = named("Jose\u{301}/a.py, Jos\u{E9}/b.py, Zoe/a.py, __MACOSX/Zoe/._a.py");
    assert_eq!(cells(&graded(&from_a_mac, &[]), &["student"]), "Jos\u{E9}, Zoe");

    // In Shift-JIS, these two names differ only after a byte that is also `\`.
    let mut zip = named("QQa/a.py, QQb/a.py").zipped();
    while let Some(place) = zip.windows(2).position(|pair| pair == b"QQ") {
        zip[place..place + 2].copy_from_slice(b"\x94\x5C");
    }
    let ran = Folder::new().with("class.zip", zip).grade(&["players", "--class", "class.zip"]);
    assert_eq!(rows(&ran.stdout).len(), 2, "{ran:?}");
    if cfg!(unix) {
        let unpacked = named("\u{F6}\\a/a.py, \u{F6}\\b/a.py").written();
        let ran = unpacked.grade(&["players", "--class", "."]);
        assert_eq!(cells(&ran, &["student"]), "\u{F6}_a, \u{F6}_b");
    }
}

fn a_name_stays_text_in_a_spreadsheet() {
    let folder = Folder::new().with("class.zip", named("=cmd|x/a.py, e\u{1b}[2J/a.py").zipped());
    let ran = folder.grade(&["players", "--class", "class.zip"]);
    assert_eq!(cells(&ran, &["student"]), "'=cmd|x, e_[2J");
}

fn the_runs_own_output_is_no_student() {
    let folder = named("ann.py, bo.py, marks.csv").written();
    for _ in 0..2 {
        let ran = folder.grade(&["players", "--class", ".", "--feedback", "pages"]);
        assert_eq!(cells(&ran, &["student"]), "ann, bo");
    }
}
