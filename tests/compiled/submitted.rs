//! `boardsh grade` on submissions: right ones in every shape, and with one planted fault each.

use libtest_mimic::Trial;

use crate::handed_in::{Files, SMALL_BOARD, failed, rows};
use crate::needing;
use crate::support::{BOARDSH, Folder, assert_mentions, finish, project_file, project_text};

const LANGUAGES: [(&str, &str); 3] = [("cpp", "g++"), ("java", "javac"), ("py", "python3")];
/// The checks that each need builds or runs of their own. All others are checks of the rules.
const COSTLY_CHECKS: [&str; 3] = ["memory-safety", "repeatable", "growth"];

pub fn tests() -> Vec<Trial> {
    let mut tests = crate::tests![
        ["g++"] a_right_program_in_cpp_passes_every_check,
        ["g++"] a_walk_over_gaps_fails_growth_where_links_is_not_marked,
        ["clang++"] clang_builds_them_too,
        ["g++"] a_report_shows_each_distinct_fault_and_what_was_printed,
        ["g++", "javac"] a_students_own_words_are_not_taken_for_a_tools,
        ["g++", "javac", "python3"] a_compile_error_is_shown_with_its_file_and_line,
        ["g++"] a_program_that_does_next_to_nothing_gets_few_points,
        ["javac"] java_finds_its_class_in_the_callers_folder,
    ];
    for game in ["players", "same"] {
        for (language, tool) in LANGUAGES {
            let mut add = |name: &str, is_slow: bool, test: fn(&str, &str)| {
                let name = format!("submitted::{game}_in_{language}::{name}");
                let trial = needing(&[tool], name, move || test(game, language));
                tests.push(trial.with_ignored_flag(is_slow));
            };
            add("every_shape_is_built_and_read", false, every_shape_is_built_and_read);
            add("each_fault_fails_its_own_check", false, each_fault_fails_its_own_check);
            // These grade a hundred programs in full. scripts/check-release runs them.
            add("every_shape_is_graded_rightly", true, every_shape_is_graded_rightly);
            add("each_fault_fails_its_check_alone", true, each_fault_fails_its_check_alone);
        }
    }
    tests
}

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
    grade_every_shape(game, language, &[]);
}

/// Only the checks that depend on how a program is built, called and read.
fn every_shape_is_built_and_read(game: &str, language: &str) {
    let checks = match game {
        "players" => "classes,order-by-id,order-by-coordinate,remove,capture",
        _ => "classes,links,encapsulation,score-adds-up,nothing-falls,letter-case",
    };
    grade_every_shape(game, language, &["--only", checks]);
}

fn grade_every_shape(game: &str, language: &str, options: &[&str]) {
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
    let marks = rows(&class.written().grade(&[&[game, "--class", "."], options].concat()).stdout);
    assert_eq!(marks.len(), names.len());
    for row in marks {
        let departures = DEPARTURES.iter().find(|(name, _)| *name == row["student"]);
        assert_ne!(row["score"], "", "{row:?}");
        assert_eq!(failed(&row), departures.map_or(&[][..], |(_, checks)| checks), "{row:?}");
    }
}

/// An entry of faults.toml.
struct Fault {
    name: String,
    files: Files,
    check: String,
    /// What the note must say.
    shows: String,
}

fn faults_in(game: &str, language: &str) -> Vec<Fault> {
    let all: toml::Table = project_text("tests/submissions/faults.toml").parse().unwrap();
    let text = |value: &toml::Value| value.as_str().unwrap().to_owned();
    let mut faults = Vec::new();
    for fault in all["fault"].as_array().unwrap() {
        let submission = text(&fault["submission"]);
        if submission.starts_with(&format!("{game}/{language}")) {
            let mut files = Files::of(&submission);
            for edit in fault["edits"].as_array().unwrap() {
                files = files.edited(&text(&edit[0]), &text(&edit[1]), &text(&edit[2]));
            }
            let (name, check) = (text(&fault["name"]), text(&fault["fails"]));
            let shows = fault.get("shows").map(text).unwrap_or_default();
            faults.push(Fault { name, files, check, shows });
        }
    }
    faults
}

fn each_fault_fails_its_check_alone(game: &str, language: &str) {
    assert_each_fails_alone(game, &faults_in(game, language), &[]);
}

fn each_fault_fails_its_own_check(game: &str, language: &str) {
    let mut faults = faults_in(game, language);
    // A compiler is set up once for each run, so faults are graded together as far as they can be.
    let kind = |fault: &Fault| COSTLY_CHECKS.iter().position(|check| *check == fault.check);
    faults.sort_by_key(kind);
    for group in faults.chunk_by(|one, other| kind(one) == kind(other)) {
        let checks: Vec<&str> = group.iter().map(|fault| fault.check.as_str()).collect();
        assert_each_fails_alone(game, group, &["--only", &checks.join(",")]);
    }
}

fn assert_each_fails_alone(game: &str, faults: &[Fault], options: &[&str]) {
    let mut class = Files::default().with("nobody.pdf", "");
    for fault in faults {
        class = class.and(&format!("{}/", fault.name), fault.files.clone());
    }
    let call = [&[game, "--class", ".", "--layout", "folders"], options].concat();
    let marks = rows(&class.written().grade(&call).exits(1, &[]).stdout);
    let mut wrong = Vec::new();
    for fault in faults {
        let row = marks.iter().find(|row| row["student"] == fault.name).unwrap();
        if failed(row) != [&fault.check] || !row["note"].contains(&fault.shows) {
            wrong.push(format!("{}: {:?}, {}", row["student"], failed(row), row["note"]));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn a_right_program_in_cpp_passes_every_check() {
    for (game, submission) in
        [("players", "players/cpp-plain-pointers"), ("same", "same/cpp-plain")]
    {
        Files::of(submission).written().grade(&[game, "."]).success();
    }
}

fn a_walk_over_gaps_fails_growth_where_links_is_not_marked() {
    let walker =
        faults_in("same", "cpp").into_iter().find(|fault| fault.name == "same-walks-over-blanks");
    let report =
        walker.unwrap().files.written().grade(&["same", ".", "--only", "growth"]).fails(&[]);
    assert_mentions(&report.stdout, &["beside a gap of", "times in `Gamepiece::findNeighbors`"]);
}

fn clang_builds_them_too() {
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
        "--trust",
        "--only",
        "classes,capture,memory-safety,repeatable",
    ]);
    assert_mentions(&finish(&mut grade, b"").success(), &["built by clang++"]);
}

/// The text report on the small board with one edit, without the checks that it cannot pass.
fn report_with(old: &str, new: &str, more: &[&str]) -> String {
    let folder =
        Files::default().with("board.cpp", SMALL_BOARD).edited("board.cpp", old, new).written();
    let call = ["players", "board.cpp", "--skip", "growth,order-by-coordinate"];
    folder.grade(&[&call, more].concat()).fails(&[]).stdout
}

fn a_report_shows_each_distinct_fault_and_what_was_printed() {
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

fn a_students_own_words_are_not_taken_for_a_tools() {
    let board = SMALL_BOARD.replace("Not allowed", "runtime error: not allowed");
    let call = ["players", "board.cpp", "--only", "memory-safety,messages"];
    Files::default().with("board.cpp", board).written().grade(&call).success();
    let commented = "/*\npackage draft;\npublic class Draft {}\n*/\npublic class Board";
    let files =
        Files::of("players/java-plain").edited("Board.java", "public class Board", commented);
    files.written().grade(&["players", ".", "--only", "remove"]).success();
}

fn a_compile_error_is_shown_with_its_file_and_line() {
    let report = report_with("players.erase(id)", "player.erase(id)", &[]);
    assert_mentions(&report, &["does not compile", "    board.cpp:21:", "0 of 26 checks passed"]);
    for (file, text) in
        [("Board.java", "class Board {\n  int m\n}"), ("board.py", "class Board:\n  def f(:\n")]
    {
        let report =
            Files::default().with(file, text).written().grade(&["players", file]).fails(&[]);
        assert_mentions(&report.stdout, &[&format!("{file}:2: error")]);
    }
}

fn a_program_that_does_next_to_nothing_gets_few_points() {
    let report = report_with("if (id < 1 ||", "if (true ||", &[]);
    assert!(report.matches("\npass  ").count() <= 8, "{report}");
    let report = report_with("if (dx && dy && dx != dy)", "if (true)", &[]);
    assert_mentions(&report, &["FAIL  capture", "FAIL  jump", "pass  remove"]);
}

fn java_finds_its_class_in_the_callers_folder() {
    let source =
        "class Main { public static void main(String[] words) { System.out.println(\"false\"); } }";
    let folder = Folder::new().with("Main.java", source);
    assert!(folder.program("javac").arg("Main.java").status().unwrap().success());
    folder
        .run(&[
            "grade",
            "players",
            "--only",
            "positive-id",
            "--timeout",
            "30s",
            "--",
            "java",
            "Main",
        ])
        .success();
}
