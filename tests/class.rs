//! `boardsh grade` for a teacher: a class's download, feedback, this year's assignment, and safety.

use crate::support::handed_in::{Files, can_build, failed, rows};
use crate::support::{BOARDSH, Folder, assert_mentions};

const QUICK: [&str; 2] = ["--only", "remove,knight-move"];

/// A small board in Python, with a listing by ID only.
const BOARD: &str = r#"
class Player: pass
class Board:
    def __init__(self, m): self.m, self.cells = m, {}
    def inside(self, x, y): return 1 <= x <= self.m and 1 <= y <= self.m
    def insert(self, id, x, y):
        if id < 1 or id in self.cells or (x, y) in self.cells.values() or len(self.cells) == self.m or not self.inside(x, y):
            return False
        self.cells[id] = (x, y)
        return True
    def remove(self, id): return self.cells.pop(id, None) is not None
    def find(self, id): return id in self.cells
    def move_to(self, id, x, y):
        if id not in self.cells or not self.inside(x, y): return False
        dx, dy = abs(x - self.cells[id][0]), abs(y - self.cells[id][1])
        if dx and dy and dx != dy: return False
        self.cells = {other: cell for other, cell in self.cells.items() if cell != (x, y)}
        self.cells[id] = (x, y)
        return True
    def print_by_id(self): print(*sorted(self.cells.items()))
"#;

fn with_knights() -> String {
    BOARD.replace("dx != dy:", "dx != dy and dx * dy != 2:")
}

fn one_file(name: &str, text: &str) -> Files {
    Files::default().with(name, text)
}

#[test]
fn a_canvas_download_becomes_marks_and_feedback() {
    if !can_build("py") {
        return;
    }
    let download = Files::default()
        .with("ada_11_501_board-1.py", BOARD)
        .with("ada_11_500_board.py", with_knights())
        .with("ada_11_502_report.pdf", "%PDF")
        .with(
            "bo_b_LATE_12_503_PA3-2.zip",
            Files::default()
                .with("PA3/code.zip", one_file("b.py", &with_knights()).zipped())
                .zipped(),
        )
        .with("cy_13_504_PA3.zip", "PK damaged")
        .with("=di_14_505_report.pdf", "%PDF")
        .with(
            "ed_15_506_board.py",
            BOARD.replace("is not None", "is not print('<script>alert(1)</script>') or 1"),
        );
    let folder = Folder::new()
        .with("download.zip", download.zipped())
        .with("a.toml", "hidden = ['knight-move']");
    let call = [
        "grade",
        "players",
        "--class",
        "download.zip",
        "--feedback",
        "pages",
        "--assignment",
        "a.toml",
    ];
    let csv = folder.run(&[&call[..], &QUICK].concat()).fails(&[]).stdout;
    assert!(
        csv.starts_with(
            "student,id,late,score,max_score,remove,knight-move,note\n'=di,14,0,0,2,0,0,"
        ),
        "{csv}"
    );
    assert_mentions(
        &csv,
        &[
            "\nada,11,0,2,2,1,1,\n",
            "\nbo_b,12,1,1,2,1,0,",
            "\ncy,13,0,0,2,0,0,It cannot be unpacked",
        ],
    );

    let pages = ["ada-11", "bo-b-12", "cy-13", "di-14", "ed-15", "index"]
        .map(|name| format!("{name}.html"));
    assert_eq!(folder.list("pages"), pages);
    assert_mentions(
        &folder.read("pages/index.html"),
        &["commonest faults", "knight-move", "href=\"ed-15.html\""],
    );
    assert!(!folder.read("pages/bo-b-12.html").contains("knight"));
    assert_mentions(&folder.read("pages/ed-15.html"), &["&lt;script&gt;"]);
    // The only scripts are a replay's data and its player.
    let player = format!("<script>{}", include_str!("../src/render/page/panel.js"));
    for page in pages {
        let html = folder.read(&format!("pages/{page}"));
        let rest = html.replace(&player, "").replace("<script type=\"application/json\">", "");
        assert!(!rest.contains("<script") && !html.contains("http"), "{page}");
    }
}

#[test]
fn a_moodle_download_has_a_folder_for_each_student() {
    if !can_build("py") {
        return;
    }
    let download = one_file("PA3/Ada É_7_assignsubmission_file_/board.py", BOARD)
        .with("PA3/Ada É_7_assignsubmission_onlinetext/text.html", "")
        .with("PA3/Bo B_8_assignsubmission_file/x.tar.gz", one_file("src/b.py", BOARD).tarred());
    let folder = Folder::new().with("download.zip", download.zipped());
    let csv = folder
        .run(&[&["grade", "players", "--class", "download.zip"][..], &QUICK].concat())
        .success();
    assert_mentions(&csv, &["\nAda É,7,0,2,2,1,1,\nBo B,8,0,2,2,1,1,\n"]);
}

#[test]
fn a_reference_changes_a_rule() {
    if !can_build("py") {
        return;
    }
    let from_zero = with_knights()
        .replace("1 <= x <= self.m and 1 <= y <= self.m", "0 <= x < self.m and 0 <= y < self.m");
    let assignment = "reference = 'solution.py'\ncases = ['mine.board']\nskip = ['growth', 'messages', 'order-by-coordinate']\n[points]\ncase-mine = 2.5";
    let folder = one_file("course/a.toml", assignment)
        .with("course/solution.py", with_knights())
        .with("course/mine.board", "board 9\ninsert 1 1 1\nfor n in 1..=3\n  moveto 1 (1 + $n) (1 + 2 * $n)\nend\nprintbyid")
        .with("class/knights.py", from_zero)
        .with("class/usual.py", BOARD)
        .written();
    let marks = rows(
        &folder
            .run(&["grade", "players", "--assignment", "course/a.toml", "--class", "class"])
            .stdout,
    );
    assert_eq!((failed(&marks[0]), marks[0]["score"].as_str()), (vec![], "27.5"));
    assert_eq!(failed(&marks[1]), ["case-mine", "knight-move"]);
}

#[test]
fn same_may_have_other_symbols_and_another_word_for_the_score() {
    let renamed = format!(
        "tr RGB '+\\-*' < sgIn.txt | '{BOARDSH}' report - - | sed '/^ *[0-9]/y/+-*/RGB/; s/^Score/Points/' > sgOut.txt"
    );
    let folder = one_file("a.toml", "symbols = 'RGB'\nscore-label = 'Points'\ncases = ['mine']")
        .with("mine", "size 1 2\nR R\ntouch 0 0\nscore")
        .with("run.sh", renamed)
        .written();
    folder.run(&["grade", "same", "--assignment", "a.toml", "--emit", "e"]).prints("");
    assert_eq!(folder.read("e/case-mine-1.txt"), "size\t1\t2\nR\tR\ntouch\t0\t0\nscore\n");
    assert_mentions(&folder.read("e/case-mine-1.expected"), &["Points: 2"]);
    if cfg!(unix) {
        folder.run(&["grade", "same", "--assignment", "a.toml", "--", "sh", "run.sh"]).success();
        folder
            .run(&["grade", "same", "--assignment", "a.toml", "--", BOARDSH, "report"])
            .fails(&[]);
    }
}

#[test]
fn a_fault_in_the_assignment_or_a_case_is_named() {
    for (text, complaint) in [
        ("\nhiden = []", "a.toml:2: unknown key `hiden`; did you mean `hidden`?"),
        ("skip = ['grwoth']", "did you mean `growth`?"),
        ("[points]\ncaptrue = 1", "did you mean `capture`?"),
        ("[points]\ngrowth = -1", "must be a number"),
        ("[points]\norigin = 1", "above [points]"),
        ("origin = 2", "0, 1 or"),
        ("skip = 'random'", "a list of strings"),
        ("skip = [", "a.toml:1:"),
        ("symbols = 'RGB'", "for `grade same`"),
        ("cases = ['absent']", "cannot open"),
    ] {
        one_file("a.toml", text)
            .written()
            .run(&["grade", "players", "--assignment", "a.toml", "--list"])
            .exits(2, &[complaint]);
    }
    for (game, text, complaint) in [
        ("players", "board 9\ninsert,1,,5,7", "line 2: there is an empty cell"),
        (
            "players",
            "board 9\ninsert 1 2 2\nundo",
            "line 3: a student's program knows nothing of undo",
        ),
        ("players", "board 9\nfind 1; find 2", "line 2: `;` starts a comment"),
        ("same", "size 1 2\n* *\ntouch;0;0", "line 3: `;` starts a comment"),
        ("same", "board 9", "start a game of Same"),
    ] {
        one_file("case", text)
            .written()
            .run(&["grade", game, "--case", "case", "--list"])
            .exits(2, &[complaint]);
    }
    let example = crate::support::project_file("scripts/grading/assignment.toml");
    let list = Folder::new()
        .run(&["grade", "players", "--assignment", example.to_str().unwrap(), "--list"])
        .success();
    assert!(
        list.contains("case-figure")
            && list.contains("growth")
            && !list.contains("order-by-coordinate")
    );
}

#[test]
fn an_archive_past_a_limit_is_refused_and_none_writes_outside() {
    let nested = (0..5).fold(one_file("board.py", BOARD), |inner, _| {
        Files::default().with("a.zip", inner.zipped())
    });
    let many = Files((0..10_001).map(|number| (format!("{number}.txt"), Vec::new())).collect());
    // Only its header is needed to tell a member's size.
    let mut huge = tar::Header::new_gnu();
    huge.set_path("junk").unwrap();
    huge.set_size(5 << 30);
    huge.set_cksum();
    let folder = Folder::new();
    let outside = folder.path("escaped.py").display().to_string();
    let climbing =
        one_file(&format!("{}{outside}", "../".repeat(12)), BOARD).with("../escaped.py", BOARD);
    let class = Files::default()
        .with("climbing.zip", climbing.zipped())
        .with("huge.tar", huge.as_bytes())
        .with("many.zip", many.zipped())
        .with("nested.zip", nested.zipped())
        .and("", climbing);
    let folder = folder.with("class.zip", class.zipped());
    let marks = rows(&folder.run(&["grade", "players", "--class", "class.zip"]).fails(&[]).stdout);
    let notes = [
        "no C++, Java or Python",
        "more than 256 MiB",
        "more than 10,000 files",
        "nested more than 4 deep",
    ];
    assert_eq!(marks.len(), notes.len());
    marks.iter().zip(notes).for_each(|(row, note)| assert_mentions(&row["note"], &[note]));
    assert_eq!(folder.list(""), ["class.zip"]);
}

#[test]
fn damage_and_debris_cost_nothing_but_a_limit_always_refuses() {
    if !can_build("py") {
        return;
    }
    let board = || one_file("board.py", BOARD);
    let many = |pattern: &str, count: usize| {
        Files(
            (0..count)
                .map(|number| (pattern.replace('N', &number.to_string()), Vec::new()))
                .collect(),
        )
    };
    let class = Files::default()
        .with("class/a.zip", board().with("log.gz", "no archive").with("old.zip", "PK").zipped())
        .with("class/b.zip", board().and("", many(".vs/N", 10_001)).zipped())
        .with("class/c.tgz", board().and("", many("venv/N.py", 10_001)).tarred())
        .and("class/d/", board().and("", many("N.py", 301)));
    let call = [&["grade", "players", "--class", "class"][..], &QUICK].concat();
    let csv = class.written().run(&call).stdout;
    assert_mentions(&csv, &["\na,,0,2,2,", "\nb,,0,2,2,", "\nc,,0,2,2,", "more than 300 source"]);
}

#[test]
fn students_of_one_name_keep_their_own_failing_inputs() {
    if !can_build("py") {
        return;
    }
    let folder = one_file("class/li_1_50_board.py", &with_knights())
        .with("class/li_2_51_board.py", with_knights())
        .written();
    let call = [&["grade", "players", "--class", "class", "--out", "out"][..], &QUICK].concat();
    folder.run(&call).fails(&[]);
    assert_eq!(folder.list("out"), ["li-1", "li-2"]);
}

#[test]
fn a_parameter_that_ends_in_x_or_y_need_not_be_a_coordinate() {
    if !can_build("py") {
        return;
    }
    for name in ["playerKey", "identity", "player_idx", "playerIndex"] {
        let board = BOARD.replace(
            "insert(self, id, x, y):",
            &format!("insert(self, {name}, x, y):\n        id = {name}"),
        );
        let call = [&["grade", "players", "board.py"][..], &QUICK].concat();
        let report = one_file("board.py", &board).written().run(&call).success();
        assert_mentions(&report, &["insert(id, x, y)"]);
    }
}

#[test]
fn columns_may_run_together_but_must_be_in_order() {
    if !can_build("py") {
        return;
    }
    let passes = |players: &str| {
        let table = format!("[print('%4d%4d%4d' % (id, x, y)) for id, (x, y) in {players}]");
        let board = BOARD.replace("print(*sorted(self.cells.items()))", &table);
        let case = "board 9000\ninsert 1007 2001 3001\ninsert 1002 4001 5001\nprintbyid";
        let folder = one_file("board.py", &board).with("wide", case).written();
        let call = ["grade", "players", "board.py", "--case", "wide", "--only", "case-wide"];
        folder.run(&call).stdout.contains("1 of 1")
    };
    assert!(passes("sorted(self.cells.items())"));
    assert!(!passes("sorted(self.cells.items(), key=lambda p: -p[0] if p[0] > 1000 else p[0])"));
    assert!(!passes(
        "sorted(self.cells.items()) + [p for p in self.cells.items() if p[0] == 1007]"
    ));
}

#[cfg(target_os = "linux")]
mod linux {
    use std::process::Stdio;

    use rustix::process::{Pid, Signal, kill_process, test_kill_process};

    use super::{BOARD, QUICK, one_file};
    use crate::support::handed_in::can_build;
    use crate::support::{BOARDSH, Folder, assert_mentions, finish};

    fn has_landlock() -> bool {
        use landlock::{AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};
        Ruleset::default()
            .set_compatibility(CompatLevel::HardRequirement)
            .handle_access(AccessFs::WriteFile)
            .is_ok()
    }

    /// The report on a board that runs `code` when it is made.
    fn report_on(folder: Folder, code: &str, more: &[&str]) -> (Folder, String) {
        let folder = folder.with(
            "board.py",
            BOARD.replace(
                "self.m, self.cells = m, {}",
                &format!("self.m, self.cells = m, {{}}; {code}"),
            ),
        );
        let report =
            folder.run(&[&["grade", "players", "board.py"][..], &QUICK, more].concat()).stdout;
        (folder, report)
    }

    #[test]
    fn a_submission_is_confined() {
        if !can_build("py") {
            return;
        }
        let (_, report) = report_on(Folder::new(), "open('notes', 'w').write('mine')", &[]);
        assert_mentions(&report, &["2 of 2"]);
        let (_, report) = report_on(
            Folder::new(),
            "junk = b'x' * (1 << 28); all(iter(lambda: 1, 0))",
            &["--memory", "100"],
        );
        assert_mentions(&report, &["more than 100 MiB of memory"]);
        if has_landlock() {
            let folder = Folder::new();
            let write = format!("open('{}', 'w')", folder.path("planted").display());
            let (folder, report) = report_on(folder, &write, &[]);
            assert_mentions(&report, &["PermissionError"]);
            assert_eq!(folder.list(""), ["board.py"]);
        }
        let (_, report) = report_on(
            Folder::new(),
            "assert __import__('os').geteuid() != 0",
            &["--format", "gradescope"],
        );
        assert_mentions(&report, &["\"score\": 2,"]);
    }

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
            let folder =
                one_file("run.sh", "echo $$ > $HOME/new; mv $HOME/new $HOME/pid; exec sleep 600")
                    .with("tmp/keep", "")
                    .written();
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
