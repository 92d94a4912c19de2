//! A student's own lines and pointers: in a report, on a page, and under `boardsh debug`.

use libtest_mimic::Trial;
use serde_json::{Value, json};

use crate::handed_in::Files;
use crate::support::{Folder, assert_mentions};

pub fn tests() -> Vec<Trial> {
    #[cfg_attr(not(unix), allow(unused_mut, reason = "the last test needs a terminal"))]
    let mut tests = crate::tests![
        ["g++"] a_report_and_a_page_quote_the_line_of_the_wrong_answer,
        ["g++"] a_crash_leads_with_the_caller_of_a_getter,
        ["python3"] an_exception_and_an_endless_loop_are_found_in_python,
        ["javac"] java_gets_its_method_and_is_checked_for_public_data,
        ["g++"] a_link_that_makes_a_later_answer_wrong_is_one_fault,
        ["g++"] a_harmless_link_does_not_excuse_another_fault,
        ["g++"] a_program_without_links_fails_and_one_with_indices_is_not_checked,
        ["g++"] a_script_compares_the_program_with_the_game,
        ["python3"] a_refused_command_reaches_the_program_and_an_undo_takes_it_back,
    ];
    #[cfg(unix)]
    tests.extend(crate::tests![["python3"] an_edit_is_built_by_the_next_command,]);
    tests
}

/// A right Same in one file, whose lines the tests name.
const SAME: &str = r#"#include <fstream>
#include <string>
#include <vector>
class Counter { int n = 0; public: void increment() { n++; } int get() const { return n; } };
class Gamepiece {
    char c = ' ';
    Gamepiece *up = 0, *down = 0, *left = 0, *right = 0;
public:
    void set(char s, Gamepiece* u, Gamepiece* l) { c = s; up = u; left = l; if (u) u->down = this; if (l) l->right = this; }
    void display(std::ostream& out) const { out << ' ' << c; }
    void touch(Counter& score) {
        for (Gamepiece* p : {up, down, left, right}) if (c != ' ' && p && p->c == c) touch(c, score);
    }
    void touch(char color, Counter& score) {
        if (c != color) return;
        c = ' ';
        score.increment();
        if (up) up->down = down;
        if (down) down->up = up;
        if (left) left->right = right;
        if (right) right->left = left;
        for (Gamepiece* p : {up, down, left, right}) if (p) p->touch(color, score);
    }
};
int main() {
    std::ifstream in("sgIn.txt"); std::ofstream out("sgOut.txt");
    std::string word; int rows, cols, r, k; char s; Counter score;
    in >> word >> rows >> cols;
    std::vector<Gamepiece> all(rows * cols);
    for (int i = 0; i < rows * cols && in >> s; i++) all[i].set(s, i < cols ? 0 : &all[i - cols], i % cols ? &all[i - 1] : 0);
    while (in >> word && word != "exit") {
        if (word == "touch" && in >> r >> k) all[r * cols + k].touch(score);
        if (word == "score") out << "Score: " << score.get() << "\n";
        if (word != "display") continue;
        out << " "; for (k = 0; k < cols; k++) out << ' ' << k;
        for (int i = 0; i < rows * cols; i++) { if (i % cols == 0) out << "\n" << i / cols; all[i].display(out); }
        out << "\n";
    }
}
"#;
const RULES: &str = "group,gap-in-row,gap-in-column,edges,lone-piece,random,links,encapsulation";
const LINK_BACK: &str = "if (right) right->left = left;";
const ONLY_IF_BOTH: &str = "if (right && left) right->left = left;";

fn same_with(old: &str, new: &str) -> Files {
    Files::default().with("main.cpp", SAME).edited("main.cpp", old, new)
}

fn failed_checks(report: &str) -> Vec<&str> {
    let table = report.split("\n\n").nth(1).unwrap();
    table.lines().filter_map(|line| line.strip_prefix("FAIL  ")).collect()
}

fn a_report_and_a_page_quote_the_line_of_the_wrong_answer() {
    let files =
        Files::of("players/cpp-plain-pointers").edited("Board.cpp", "id <= 0", "id < 0 /* <b> */");
    let folder = Files::default().and("my code/", files).written();
    let call = ["players", "my code", "--only", "positive-id"];
    let report = folder.grade(&[&call[..], &["--feedback", "pages"]].concat()).fails(&[]).stdout;
    assert_mentions(&report, &["in `Board::Insert`, at Board.cpp:49.", "> 49 |     return true;"]);
    if cfg!(unix) {
        assert_mentions(
            &report,
            &["Explore it: boardsh debug players 'my code' --trust --only positive-id"],
        );
    }
    let page = folder.list("pages").into_iter().find(|name| name.starts_with("my")).unwrap();
    let page = folder.read(&format!("pages/{page}"));
    let marked = [
        "class=\"ran\" data-line=\"25\">    if (id &lt; 0 /* &lt;b&gt; */)",
        "class=\"\" data-line=\"26\"",
    ];
    assert_mentions(&page, &marked);
    // The replay opens after its first frame, at the end of the refused insert.
    assert!(page.contains("data-first=\"") && !page.contains("data-first=\"0\""), "{page}");
    let results = folder.grade(&[&call[..], &["--format", "gradescope"]].concat()).stdout;
    assert_mentions(&results, &["* 25 |     if (id < 0", "boardsh debug players . --only"]);
}

fn a_crash_leads_with_the_caller_of_a_getter() {
    let files = Files::of("players/cpp-plain-pointers");
    let folder = files.edited("Board.cpp", "*victim = other->second;", "*victim = NULL;").written();
    let report = folder.grade(&["players", ".", "--only", "capture"]).fails(&[]).stdout;
    assert_mentions(&report, &["in `Board::MoveTo`, at Board.cpp:95", "> 95 |"]);
    assert!(!report.contains("at Player.h"), "{report}");
}

fn python_with(old: &str, new: &str) -> Folder {
    Files::of("players/py-plain").edited("board.py", old, new).written()
}

fn an_exception_and_an_endless_loop_are_found_in_python() {
    const FIND: &str = "return player_id in self.by_id";
    for (code, words) in [
        ("return {}[player_id]", "stopped"),
        ("while True: pass", "was still running"),
        ("while player_id: player_id += 1", "was still running"),
    ] {
        let call = ["players", ".", "--only", "insert-and-find", "--timeout", "4s"];
        let report = python_with(FIND, code).grade(&call).fails(&[]).stdout;
        assert_mentions(
            &report,
            &[&format!("{words} in `Board.find`, at board.py:55."), &format!("> 55 |     {code}")],
        );
    }
}

fn java_gets_its_method_and_is_checked_for_public_data() {
    let files = Files::of("players/java-plain").edited("Board.java", "id <= 0", "id < 0");
    let report =
        files.written().grade(&["players", ".", "--only", "positive-id"]).fails(&[]).stdout;
    assert_mentions(&report, &["calls `Board.insert`, at Board.java:", "id < 0"]);

    let files = Files::of("same/java-plain").edited("Counter.java", "private int", "public int");
    let report =
        files.written().grade(&["same", ".", "--only", "links,encapsulation"]).fails(&[]).stdout;
    assert_mentions(
        &report,
        &["----  links  not checked: ", "`Counter` has public data: `", "1 of 2 checks"],
    );
}

fn a_link_that_makes_a_later_answer_wrong_is_one_fault() {
    let folder = same_with(LINK_BACK, "").written();
    let report = folder.grade(&["same", ".", "--only", RULES]).fails(&[]).stdout;
    assert_eq!(failed_checks(&report), ["links"], "{report}");
    let fault =
        "after `touch 0 0`, the `left` of (0,2) points at (0,1), which is blank; it should be null";
    assert_mentions(
        &report,
        &["gap-in-row  not counted: the same fault as `links`", fault, "in `Gamepiece::touch`"],
    );

    let alone = folder.grade(&["same", ".", "--only", "gap-in-row"]).fails(&[]).stdout;
    assert_mentions(&alone, &["A link is wrong: after `touch 0 ", "The program's links"]);
}

fn a_harmless_link_does_not_excuse_another_fault() {
    let files = same_with(LINK_BACK, ONLY_IF_BOTH).edited("main.cpp", "p && p->c == c", "p");
    let report =
        files.written().grade(&["same", ".", "--only", "lone-piece,links"]).fails(&[]).stdout;
    assert_mentions(&report, &["FAIL  lone-piece\nFAIL  links\n"]);

    // A program that removes the wrong pieces, and relinks them well, keeps its point for `links`.
    let folder = same_with("p && p->c == c", "p").written();
    let report = folder.grade(&["same", ".", "--only", RULES]).fails(&[]).stdout;
    assert_eq!(failed_checks(&report), ["lone-piece"], "{report}");
}

fn a_program_without_links_fails_and_one_with_indices_is_not_checked() {
    let (start, end) = (SAME.find("class Gamepiece").unwrap(), SAME.find("int main").unwrap());
    let grade = |fields: &str| {
        let piece = format!(
            "struct Gamepiece {{ char c; {fields} void set(char s, void*, void*) {{ c = s; }}\n\
             void display(std::ostream& out) {{ out << ' ' << c; }} void touch(Counter&) {{}} }};\n"
        );
        let folder = same_with(&SAME[start..end], &piece).written();
        folder.grade(&["same", ".", "--only", "links,encapsulation"]).fails(&[]).stdout
    };
    assert_mentions(&grade(""), &["no links to each other", "`Gamepiece` has public data: `c`."]);
    assert_mentions(&grade("int around[4];"), &["----  links  not checked: "]);
}

fn a_script_compares_the_program_with_the_game() {
    let script = "size 2 3\n* * +\n- + -\ncompare\ntouch 0 0\ncompare\nworkbench --program\nlink [0, 2] left";
    let debug =
        |folder: Folder| folder.run(&["debug", "same", ".", "--trust", "--json", "-c", script]);
    let values = |printed: &str| -> Vec<Value> {
        printed
            .lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap()["value"].clone())
            .collect()
    };

    let right = values(&debug(Files::default().with("main.cpp", SAME).written()).success());
    assert_eq!(
        (&right[3]["agrees"], &right[3]["faults"], &right[5]),
        (&json!(true), &json!([]), &Value::Null)
    );

    let wrong = debug(same_with(LINK_BACK, ONLY_IF_BOTH).written())
        .fails(&["The program differs", "the `left` of (0,2)"]);
    let wrong = values(&wrong.stdout);
    assert_eq!((&wrong[1]["agrees"], &wrong[3]["agrees"]), (&json!(true), &json!(false)));
    assert_eq!(
        (&wrong[3]["faults"][0]["node"], &wrong[3]["faults"][0]["side"]),
        (&json!({"row": 0, "col": 2}), &json!("left"))
    );
    let lines = wrong[3]["lines"].as_array().unwrap();
    let has_run = |line: usize| lines.contains(&json!({"file": "main.cpp", "line": line}));
    assert!(has_run(21) && !has_run(28) && !has_run(10), "{lines:?}");
    assert_eq!(wrong[5], json!({"row": 0, "col": 0}));

    Folder::new().script("deal\ncompare").fails(&["`compare` needs a program", "boardsh debug"]);
}

fn a_refused_command_reaches_the_program_and_an_undo_takes_it_back() {
    // A `find` of an absent player throws all the others away.
    let folder = python_with(
        "return player_id in self.by_id",
        "return player_id in self.by_id or bool(self.by_id.clear())",
    );
    let script = "board 9\nquiet insert 1 1 1\nquiet insert 2 2 2\necho compare().agrees\nquiet find 7\n\
                  echo compare().agrees\nfork other\nundo\necho compare().agrees\nuse main\necho compare().agrees";
    let ran = folder.run(&["debug", "players", ".", "--trust", "-c", script]);
    let ran = ran.fails(&["Line 4, `find 7`, ended in `Board.find`, at board.py:55."]);
    assert_eq!(ran.stdout, "true\nfalse\ntrue\nfalse\n");
}

#[cfg(unix)]
fn an_edit_is_built_by_the_next_command() {
    use crate::support::pty::Terminal;
    let folder = python_with("player_id <= 0", "player_id < 0");
    std::fs::create_dir(folder.path(".tmp")).unwrap();
    let faulty = folder.read("board.py");
    let call = "NO_COLOR=1 TMPDIR=$PWD/.tmp boardsh debug players . --trust --only positive-id";
    let mut terminal = Terminal::start(&folder, call);
    assert_mentions(
        &terminal.see("main> "),
        &["FAIL  positive-id", "insert 0 2 2", "Board: 10 x 10"],
    );
    std::fs::write(folder.path("board.py"), "class Board(:\n").unwrap();
    terminal.enter("find 1", "does not compile");
    std::fs::write(folder.path("board.py"), faulty.replace("player_id < 0", "player_id < 1"))
        .unwrap();
    terminal.press("\u{1b}[A\r").see("The program agrees.");
    terminal.see("main> ");
    terminal.signal(rexpect::process::Signal::SIGHUP).death();
    assert_eq!(folder.list(".tmp"), Vec::<String>::new());
}
