//! `boardsh grade` on submissions: right ones in every shape, and with one planted fault each.

use crate::support::handed_in::{Files, can_build, failed, rows};
use crate::support::{BOARDSH, assert_mentions, finish, project_file, project_text};

const NO_SECOND_LISTING: &str = "order-by-coordinate";

/// Where a player board departs from the assignment. Any other is right.
const DEPARTURES: &[(&str, &[&str])] = &[
    ("cpp-asks-size", &[NO_SECOND_LISTING]),
    ("cpp-class-template", &[NO_SECOND_LISTING]),
    ("cpp-includes-cpp", &["classes", NO_SECOND_LISTING, "order-by-id"]),
    ("cpp-mac-pairs", &[NO_SECOND_LISTING]),
    ("cpp-one-file-printf", &[NO_SECOND_LISTING]),
    ("cpp-precompiled-header", &[NO_SECOND_LISTING]),
    ("cpp-private-overloads", &["classes", NO_SECOND_LISTING]),
    ("cpp-stdafx", &[NO_SECOND_LISTING]),
    ("cpp-two-mains", &[NO_SECOND_LISTING]),
    ("java-asks-size-pauses", &["order-by-id"]),
    ("java-nested-private", &["classes", NO_SECOND_LISTING]),
    ("py-menu", &["classes"]),
    ("py-underscores-asks-size", &["classes", NO_SECOND_LISTING, "order-by-id"]),
];

/// What a submission looks like once Windows, a Mac and an IDE have been at it.
fn as_handed_in(name: &str, files: Files) -> Files {
    let encoded = |text: String| -> Vec<u8> {
        let text = text.replace('\n', "\r\n");
        if name.contains("precompiled") || name.contains("visual-studio") {
            format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if name.contains("stdafx") || name.contains("pauses") {
            encoding_rs::WINDOWS_1252.encode(&text).0.into_owned()
        } else {
            text.into_bytes()
        }
    };
    let files =
        files.0.into_iter().map(|(name, bytes)| (name, encoded(String::from_utf8(bytes).unwrap())));
    Files(files.collect())
        .with("__MACOSX/._Board.cpp", b"\0\x05\x16\x07")
        .with(".vs/Board.cpp", "not C++")
        .with("Debug/Board.obj", b"\0\x01")
        .with("build/CMakeFiles/CMakeCXXCompilerId.cpp", "int main() {}")
        .with("build.sh", "exit 1")
}

fn every_shape_is_graded_rightly(game: &str, language: &str) {
    if !can_build(language) {
        return;
    }
    let folder = project_file("tests/submissions").join(game);
    let names =
        folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names: Vec<String> = names.filter(|name| name.starts_with(language)).collect();
    let mut class = Files::default();
    for (number, name) in names.iter().enumerate() {
        let files = as_handed_in(name, Files::of(&format!("{game}/{name}")));
        class = match number % 3 {
            0 => class.and(&format!("{name}/"), files),
            1 => class.with(&format!("{name}.zip"), files.zipped()),
            _ => class.with(&format!("{name}.tar.gz"), files.tarred()),
        };
    }
    let marks = rows(&class.written().run(&["grade", game, "--class", "."]).stdout);
    assert_eq!(marks.len(), names.len());
    for row in marks {
        let departures = DEPARTURES.iter().find(|(name, _)| *name == row["student"]);
        assert_eq!(failed(&row), departures.map_or(&[][..], |(_, checks)| checks), "{row:?}");
    }
}

fn each_fault_fails_its_check_alone(game: &str, language: &str) {
    if !can_build(language) {
        return;
    }
    let all: toml::Table = project_text("tests/submissions/faults.toml").parse().unwrap();
    let text = |value: &toml::Value| value.as_str().unwrap().to_owned();
    let is_ours = |fault: &&toml::Value| {
        text(&fault["submission"]).starts_with(&format!("{game}/{language}"))
    };
    let faults: Vec<&toml::Value> =
        all["fault"].as_array().unwrap().iter().filter(is_ours).collect();
    let mut class = Files::default();
    for fault in &faults {
        let plant = |files: Files, edit: &toml::Value| {
            files.edited(&text(&edit[0]), &text(&edit[1]), &text(&edit[2]))
        };
        let files = fault["edits"]
            .as_array()
            .unwrap()
            .iter()
            .fold(Files::of(&text(&fault["submission"])), plant);
        class = class.and(&format!("{}/", text(&fault["name"])), files);
    }
    let marks = rows(&class.written().run(&["grade", game, "--class", "."]).fails(&[]).stdout);
    let mut wrong = Vec::new();
    for fault in faults {
        let row = marks.iter().find(|row| row["student"] == text(&fault["name"])).unwrap();
        let shown = fault.get("shows").map(text).unwrap_or_default();
        if failed(row) != [text(&fault["fails"])] || !row["note"].contains(&shown) {
            wrong.push(format!("{}: {:?}, {}", row["student"], failed(row), row["note"]));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

macro_rules! for_each_kind {
    ($($module:ident: $game:literal $language:literal,)+) => {$(
        mod $module {
            #[test]
            fn every_shape_is_graded_rightly() {
                super::every_shape_is_graded_rightly($game, $language);
            }

            #[test]
            fn each_fault_fails_its_check_alone() {
                super::each_fault_fails_its_check_alone($game, $language);
            }
        }
    )+};
}

for_each_kind! {
    players_in_cpp: "players" "cpp",
    players_in_java: "players" "java",
    players_in_python: "players" "py",
    same_in_cpp: "same" "cpp",
    same_in_java: "same" "java",
    same_in_python: "same" "py",
}

#[test]
fn clang_builds_them_too() {
    if !can_build("clang++") {
        return;
    }
    let class = Files::default()
        .and("plain/", Files::of("players/cpp-plain-pointers"))
        .and("windows/", Files::of("players/cpp-precompiled-header"));
    let folder = class.written();
    let mut grade = folder.program(BOARDSH);
    grade.env("CXX", "clang++").args([
        "grade",
        "players",
        "plain",
        "windows",
        "--skip",
        NO_SECOND_LISTING,
    ]);
    assert_mentions(&finish(&mut grade, b"").success(), &["built by clang++"]);
}

/// A right board in one file.
const SMALL_BOARD: &str = r#"#include <cstdlib>
#include <iostream>
#include <map>
struct Player { int x, y; };
class Board {
    int m;
    std::map<int, Player> players;
    int at(int x, int y) {
        for (auto& entry : players) if (entry.second.x == x && entry.second.y == y) return entry.first;
        return 0;
    }
    bool inside(int x, int y) { return x >= 1 && y >= 1 && x <= m && y <= m; }
    bool refuse() { std::cout << "Not allowed\n"; return false; }
  public:
    Board(int size) : m(size) {}
    bool Insert(int id, int x, int y) {
        if (id < 1 || !inside(x, y) || Find(id) || at(x, y) || (int) players.size() == m) return refuse();
        players[id] = {x, y};
        return true;
    }
    bool Remove(int id) { return players.erase(id); }
    bool Find(int id) { return players.count(id); }
    bool MoveTo(int id, int x, int y) {
        if (!Find(id) || !inside(x, y)) return refuse();
        int dx = std::abs(x - players[id].x), dy = std::abs(y - players[id].y), other = at(x, y);
        if (dx && dy && dx != dy) return refuse();
        if (other && other != id) std::cout << "Removed " << other << "\n", Remove(other);
        players[id] = {x, y};
        return true;
    }
    void PrintByID() { for (auto& e : players) std::cout << e.first << " " << e.second.x << " " << e.second.y << "\n"; }
};
"#;

/// The text report on the small board with one edit, without the checks that it cannot pass.
fn report_with(old: &str, new: &str, more: &[&str]) -> String {
    let folder =
        Files::default().with("board.cpp", SMALL_BOARD).edited("board.cpp", old, new).written();
    let call = ["grade", "players", "board.cpp", "--skip", "growth,order-by-coordinate"];
    folder.run(&[&call, more].concat()).fails(&[]).stdout
}

#[test]
fn a_report_shows_each_distinct_fault_and_what_was_printed() {
    if !can_build("cpp") {
        return;
    }
    let report = report_with("x <= m && y <= m", "x <= m + 1 && y <= m + 1", &[]);
    let taken =
        ["Insert             Insert(id, x, y)", "PrintByCoordinate  not found", "run from 1 to M"];
    assert_mentions(&report, &taken);
    assert_mentions(
        &report,
        &["`insert 1 11 2`, got", "`moveto 1 11 2`, got", "25 of 26 checks passed"],
    );

    let report = report_with("Remove(other);", "abort();", &[]);
    assert_mentions(
        &report,
        &["moveto 1 5 2\n", "crashed: signal 6", "found:\n      Removed 2\n", "25 of 26"],
    );

    let report = report_with("Not allowed", "No", &["--origin", "0"]);
    assert_mentions(&report, &["FAIL  high-coordinate"]);
}

#[test]
fn a_students_own_words_are_not_taken_for_a_tools() {
    if can_build("cpp") {
        let board = SMALL_BOARD.replace("Not allowed", "runtime error: not allowed");
        let call = ["grade", "players", "board.cpp", "--only", "memory-safety,messages"];
        Files::default().with("board.cpp", board).written().run(&call).success();
    }
    if can_build("java") {
        let commented = "/*\npackage draft;\npublic class Draft {}\n*/\npublic class Board";
        let files =
            Files::of("players/java-plain").edited("Board.java", "public class Board", commented);
        files.written().run(&["grade", "players", ".", "--only", "remove"]).success();
    }
}

#[test]
fn a_compile_error_is_shown_with_its_file_and_line() {
    if can_build("cpp") {
        let report = report_with("players.erase(id)", "player.erase(id)", &[]);
        assert_mentions(
            &report,
            &["does not compile", "    board.cpp:21:", "0 of 26 checks passed"],
        );
    }
    for (language, file, text) in [
        ("java", "Board.java", "class Board {\n  int m\n}"),
        ("py", "board.py", "class Board:\n  def f(:\n"),
    ] {
        if can_build(language) {
            let report = Files::default()
                .with(file, text)
                .written()
                .run(&["grade", "players", file])
                .fails(&[]);
            assert_mentions(&report.stdout, &[&format!("{file}:2: error")]);
        }
    }
}

#[test]
fn a_program_that_does_next_to_nothing_gets_few_points() {
    if can_build("cpp") {
        let report = report_with("if (id < 1 ||", "if (true ||", &[]);
        assert!(report.matches("\npass  ").count() <= 8, "{report}");
        let report = report_with("if (dx && dy && dx != dy)", "if (true)", &[]);
        assert_mentions(&report, &["FAIL  capture", "FAIL  jump", "pass  remove"]);
    }
}

#[test]
fn a_missing_compiler_is_no_students_zero() {
    let folder =
        Files::default().with("ada/board.cpp", SMALL_BOARD).with("bo/notes.pdf", "").written();
    let grade = |call: &[&str]| {
        finish(
            folder
                .program(BOARDSH)
                .env("PATH", "")
                .env_remove("CXX")
                .args(["grade", "players"])
                .args(call),
            b"",
        )
    };
    assert_eq!(grade(&["ada", "--format", "gradescope"]).exits(2, &["g++"]).stdout, "");
    let marks = rows(&grade(&["--class", "."]).exits(2, &["g++"]).stdout);
    assert_eq!([&marks[0]["score"], &marks[1]["score"]], ["", "0"]);
}
