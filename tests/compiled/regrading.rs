//! What `--feedback` remembers from one run to the next.

use libtest_mimic::Trial;

use crate::handed_in::{BOARD, QUICK, cells, one_file, with_knights};
use crate::support::{BOARDSH, Folder, Ran, assert_mentions, finish};

pub fn tests() -> Vec<Trial> {
    crate::tests![
        ["python3"] only_what_has_changed_is_graded_again,
        ["python3"] a_fault_of_the_machine_is_not_remembered,
        ["python3"] one_students_new_work_stands_until_they_hand_in_again,
        ["python3"] the_others_keep_their_rows_but_no_outdated_marks,
        ["python3"] nobody_gets_a_second_row,
        ["python3", "Landlock"] an_interrupted_run_goes_on_where_it_stopped,
    ]
}

fn class() -> Folder {
    one_file("class/ann_11_501_board.py", BOARD)
        .with("class/bo_LATE_12_502_board.py", with_knights())
        .with("class/bo_LATE_12_503_report.pdf", "%PDF")
        .written()
}

fn grade(folder: &Folder, more: &[&str]) -> Ran {
    folder.grade(&[&["players", "--feedback=pages"], &QUICK[..], more].concat())
}

/// Without a PATH there is no Python, so every mark that this gives was remembered.
fn grade_without_python(folder: &Folder, more: &[&str]) -> Ran {
    let mut command = folder.program(BOARDSH);
    command.args(["grade", "players", "--trust", "--class=class", "--feedback=pages"]);
    finish(command.args(QUICK).args(more).env("PATH", ""), b"")
}

fn scores(ran: &Ran) -> String {
    cells(ran, &["student", "score"])
}

fn only_what_has_changed_is_graded_again() {
    let folder = class();
    let first = grade(&folder, &["--class=class"]);
    let page = folder.read("pages/bo-12.html");
    std::fs::remove_file(folder.path("pages/bo-12.html")).unwrap();
    let second = grade_without_python(&folder, &[]).fails(&["2 results remembered"]);
    assert_eq!((second.stdout, folder.read("pages/bo-12.html")), (first.stdout, page));

    let folder = folder
        .with("class/ann_11_504_report.pdf", "%PDF")
        .with("a.toml", "late-penalty = 50\n[points]\nremove = 4");
    assert_eq!(scores(&grade_without_python(&folder, &["--assignment=a.toml"])), "ann:5, bo:2");
    for option in ["--origin=1", "--timeout=9s", "--only=capture", "--skip=capture"] {
        assert_eq!(scores(&grade_without_python(&folder, &[option])), "ann:, bo:", "{option}");
    }
    let folder = folder.with("class/bo_LATE_12_505_board-1.py", BOARD);
    let ran = grade(&folder, &["--class=class"]).exits(0, &["1 result remembered, and 1 to grade"]);
    assert_eq!(scores(&ran), "ann:2, bo:2");
}

fn a_fault_of_the_machine_is_not_remembered() {
    let folder = class();
    grade_without_python(&folder, &[]).exits(2, &["PATH"]);
    assert_eq!(scores(&grade(&folder, &["--class=class"])), "ann:2, bo:1");
}

fn one_students_new_work_stands_until_they_hand_in_again() {
    let folder = class().with("mail/board.py", BOARD);
    grade(&folder, &["--class=class"]);
    grade(&folder, &["mail"]).exits(0, &["named after nobody"]);
    grade(&folder, &["mail", "--student=bo"]).exits(0, &["for the work of bo (12)"]);
    let index = folder.read("pages/index.html");
    assert_mentions(&index, &["2 submissions, 2 with full marks", "(late)", "bo-12/report.pdf"]);

    std::fs::remove_dir_all(folder.path("mail")).unwrap();
    let ran =
        grade(&folder, &["--class=class", "--origin=1"]).exits(0, &["in place of the download"]);
    assert_eq!(scores(&ran), "ann:2, bo:2");
    let folder = folder.with("class/bo_LATE_12_505_board-1.py", with_knights() + "# again");
    let ran = grade(&folder, &["--class=class", "--origin=1"]).fails(&["has handed in again"]);
    assert_eq!(scores(&ran), "ann:2, bo:1");
}

fn the_others_keep_their_rows_but_no_outdated_marks() {
    let folder = class().with("bo.py", BOARD);
    grade(&folder, &["--class=class"]);
    grade(&folder, &["bo.py"]).exits(0, &["for the work of bo (12)"]);
    assert_eq!(scores(&grade(&folder, &["--class=class", "--student=12"])), "bo:1");
    assert_mentions(&folder.read("pages/index.html"), &["2 submissions, 1 with full marks"]);

    let page = folder.read("pages/ann-11.html");
    grade(&folder, &["class/bo_LATE_12_502_board.py", "--origin=1"])
        .fails(&["no marks for ann (11)"]);
    assert_mentions(&folder.read("pages/index.html"), &["2 submissions, 0 with full marks"]);
    assert_eq!(folder.read("pages/ann-11.html"), page);
}

fn nobody_gets_a_second_row() {
    let folder = class().with("mail/cy.py", BOARD).with("mail/di.py", BOARD);
    grade(&folder, &["class/ann_11_501_board.py"]);
    grade(&folder, &["--class=class", "--layout=folders"]);
    grade(&folder, &["--class=class"]);
    assert_eq!(folder.list("pages")[2..], ["ann-11.html", "bo-12.html", "files", "index.html"]);
    grade(&folder, &["--class=mail"]).exits(0, &["kept in the index: ann (11), bo (12)"]);
    assert_mentions(&folder.read("pages/index.html"), &["4 submissions, 3 with full marks"]);
}

/// With one thread the students are graded in order, and Cy's program hangs until the Ctrl-C.
fn an_interrupted_run_goes_on_where_it_stopped() {
    let folder = class().with(
        "class/cy_13_504_board.py",
        BOARD.replace("self.m, self.cells = m, {}", "exec('while True: pass')"),
    );
    let mut command = folder.program(BOARDSH);
    command.args(["grade", "players", "--class=class", "--feedback=pages", "--timeout=60s"]);
    let mut child = command.args(QUICK).env("RAYON_NUM_THREADS", "1").spawn().unwrap();
    let record = |name: &str| {
        std::fs::read_to_string(folder.path(&format!("pages/.boardsh-results/{name}.json")))
    };
    while !record("bo-12").is_ok_and(|record| record.contains("basis")) {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    finish(folder.program("sh").args(["-c", &format!("kill -INT {}", child.id())]), b"").success();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert!(!record("cy-13").unwrap().contains("basis"));
    let folder = folder.with("class/cy_13_504_board.py", BOARD);
    let call = ["grade", "players", "--class=class", "--feedback=pages", "--timeout=60s"];
    let ran =
        folder.run(&[&call[..], &QUICK].concat()).fails(&["2 results remembered, and 1 to grade"]);
    assert_eq!(scores(&ran), "ann:2, bo:1, cy:2");
}
