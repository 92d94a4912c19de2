//! `boardsh grade` for a teacher: a class's download, feedback and this year's assignment.

use libtest_mimic::Trial;

use crate::handed_in::{BOARD, Files, QUICK, failed, one_file, rows, with_knights};
use crate::support::{Folder, assert_mentions};

pub fn tests() -> Vec<Trial> {
    crate::tests![
        ["python3"] a_canvas_download_becomes_marks_and_feedback,
        ["python3"] a_reference_changes_a_rule,
        [] an_archive_past_a_limit_is_refused_and_none_writes_outside,
        ["python3"] damage_and_debris_cost_nothing_but_a_limit_always_refuses,
        ["python3"] students_of_one_name_keep_their_own_failing_inputs,
        ["python3"] a_parameter_that_ends_in_x_or_y_need_not_be_a_coordinate,
        ["python3"] columns_may_run_together_but_must_be_in_order,
        ["python3"] pages_and_inputs_replace_only_what_boardsh_left_there,
    ]
}

fn a_canvas_download_becomes_marks_and_feedback() {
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
    let call =
        ["players", "--class", "download.zip", "--feedback", "pages", "--assignment", "a.toml"];
    let csv = folder.grade(&[&call[..], &QUICK].concat()).fails(&[]).stdout;
    assert!(
        csv.starts_with("student,id,late,score,max_score,remove,knight-move,note\n'=di,14,0,,2,,,"),
        "{csv}"
    );
    assert_mentions(
        &csv,
        &[
            "\nada,11,0,2,2,1,1,An earlier board.py was replaced by ada_11_501_board-1.py.\n",
            "\nbo_b,12,1,1,2,1,0,",
            "\ncy,13,0,,2,,,\"No C++, Java or Python source can be read in it: PA3.zip",
        ],
    );

    let pages = ["ada-11", "bo-b-12", "cy-13", "di-14", "ed-15", "index"]
        .map(|name| format!("{name}.html"));
    let written = folder.list("pages").into_iter().filter(|name| name.ends_with(".html"));
    assert_eq!(written.collect::<Vec<String>>(), pages);
    assert_mentions(
        &folder.read("pages/index.html"),
        &["commonest faults", "knight-move", "href=\"ed-15.html\""],
    );
    assert!(!folder.read("pages/bo-b-12.html").contains("knight"));
    assert_mentions(&folder.read("pages/ed-15.html"), &["&lt;script&gt;"]);
    // The only scripts are a replay's data and its player.
    let player = format!("<script>{}", include_str!("../../src/show/page/panel.js"));
    for page in pages {
        let html = folder.read(&format!("pages/{page}"));
        let rest = html.replace(&player, "").replace("<script type=\"application/json\">", "");
        assert!(!rest.contains("<script") && !html.contains("http"), "{page}");
    }
}

fn a_reference_changes_a_rule() {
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
        &folder.grade(&["players", "--assignment", "course/a.toml", "--class", "class"]).stdout,
    );
    assert_eq!((failed(&marks[0]), marks[0]["score"].as_str()), (vec![], "27.5"));
    assert_eq!(failed(&marks[1]), ["case-mine", "knight-move"]);
}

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
    let ran = folder.grade(&["players", "--class", "class.zip"]);
    let marks = rows(&ran.fails(&["warning: not read"]).stdout);
    let notes = [
        "leads out of the archive",
        "more than 256 MiB",
        "more than 10,000 files",
        "nested more than 4 deep",
    ];
    assert_eq!(marks.len(), notes.len());
    marks.iter().zip(notes).for_each(|(row, note)| assert_mentions(&row["note"], &[note]));
    assert_eq!(folder.list(""), ["class.zip"]);
}

fn damage_and_debris_cost_nothing_but_a_limit_always_refuses() {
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
    let call = [&["players", "--class", "class"][..], &QUICK].concat();
    let csv = class.written().grade(&call).stdout;
    assert_mentions(&csv, &["\na,,0,2,2,", "\nb,,0,2,2,", "\nc,,0,2,2,", "more than 300 source"]);
}

fn students_of_one_name_keep_their_own_failing_inputs() {
    let folder = one_file("class/li_1_50_board.py", &with_knights())
        .with("class/li_2_51_board.py", with_knights())
        .written();
    let call = [&["players", "--class", "class", "--out", "out"][..], &QUICK].concat();
    folder.grade(&call).fails(&[]);
    assert_eq!(folder.list("out"), [".boardsh-files", "li-1", "li-2"]);
}

fn a_parameter_that_ends_in_x_or_y_need_not_be_a_coordinate() {
    for name in ["playerKey", "identity", "player_idx", "playerIndex"] {
        let board = BOARD.replace(
            "insert(self, id, x, y):",
            &format!("insert(self, {name}, x, y):\n        id = {name}"),
        );
        let call = [&["players", "board.py"][..], &QUICK].concat();
        let report = one_file("board.py", &board).written().grade(&call).success();
        assert_mentions(&report, &["insert(id, x, y)"]);
    }
}

fn columns_may_run_together_but_must_be_in_order() {
    let passes = |players: &str| {
        let table = format!("[print('%4d%4d%4d' % (id, x, y)) for id, (x, y) in {players}]");
        let board = BOARD.replace("print(*sorted(self.cells.items()))", &table);
        let case = "board 9000\ninsert 1007 2001 3001\ninsert 1002 4001 5001\nprintbyid";
        let folder = one_file("board.py", &board).with("wide", case).written();
        let call = ["players", "board.py", "--case", "wide", "--only", "case-wide"];
        folder.grade(&call).stdout.contains("1 of 1")
    };
    assert!(passes("sorted(self.cells.items())"));
    assert!(!passes("sorted(self.cells.items(), key=lambda p: -p[0] if p[0] > 1000 else p[0])"));
    assert!(!passes(
        "sorted(self.cells.items()) + [p for p in self.cells.items() if p[0] == 1007]"
    ));
}

fn pages_and_inputs_replace_only_what_boardsh_left_there() {
    let folder = one_file("class/ann.py", &with_knights())
        .with("class/bo.py", BOARD)
        .with("site/index.html", "my course")
        .with("out/ann/knight-move.txt", "my case")
        .with("cases/remove-1.txt", "my case")
        .written();
    let grade = |more: &[&str]| {
        folder.grade(&[&["players", "--class", "class"], &QUICK[..], more].concat())
    };
    let refusal = ["is not as boardsh left it", "--force"];
    assert_eq!(grade(&["--feedback", "site"]).exits(1, &refusal).stdout, "");
    grade(&["--out", "out"]).exits(1, &refusal);
    grade(&["--emit", "cases"]).exits(1, &refusal);
    let own = ["site/index.html", "out/ann/knight-move.txt", "cases/remove-1.txt"];
    assert_eq!(own.map(|name| folder.read(name)), ["my course", "my case", "my case"]);

    grade(&["--feedback", "site", "--force"]);
    std::fs::write(folder.path("class/ann.py"), BOARD).unwrap();
    grade(&["--feedback", "site"]).exits(0, &[]);
    assert_mentions(&folder.read("site/ann.html"), &["2 of 2 points"]);
    let annotated = folder.read("site/ann.html") + "Well done!";
    std::fs::write(folder.path("site/ann.html"), &annotated).unwrap();
    grade(&["--feedback", "site"]).exits(1, &refusal);
    assert_eq!(folder.read("site/ann.html"), annotated);
}
