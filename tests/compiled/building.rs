//! Which program of a submission is built, and that it is the same however it is built.

use libtest_mimic::Trial;

use crate::handed_in::{BOARD, Files, Row, SMALL_BOARD, failed, rows, with_knights};
use crate::support::{BOARDSH, Folder, assert_mentions, finish};

pub fn tests() -> Vec<Trial> {
    crate::tests![
        ["g++"] drafts_do_not_sink_a_board_in_cpp,
        ["javac"] drafts_do_not_sink_a_board_in_java,
        ["python3"] drafts_do_not_sink_a_board_in_python,
        ["g++", "javac", "python3"] drafts_do_not_sink_same,
        ["g++"] a_version_that_is_left_out_is_named_and_a_stub_hides_no_error,
        ["clang++"] clang_accepts_what_visual_studio_accepts,
        ["g++"] names_of_a_students_own_neither_clash_nor_merge,
        ["g++-11"] unset_variables_cost_the_same_under_an_older_compiler,
        ["g++", "Landlock"] a_sanitizer_that_dies_at_its_start_is_started_again,
        ["g++"] a_damaged_or_unusable_cache_changes_no_mark,
    ]
}

const BOARD_CHECKS: &str = "classes,knight-move,capture,order-by-id";

/// Grades each submission as a student's, with these variables set.
fn graded(game: &str, checks: &str, class: Vec<Files>, variables: &[(&str, &str)]) -> Vec<Row> {
    let mut all = Files::default();
    for (number, files) in class.iter().enumerate() {
        all = all.and(&format!("student{number}/"), files.clone());
    }
    let folder = all.written();
    let mut grade = folder.program(BOARDSH);
    grade.args(["grade", game, "--trust", "--class", ".", "--layout", "folders", "--only", checks]);
    let marks = rows(&finish(grade.envs(variables.iter().copied()), b"").stdout);
    assert_eq!(marks.len(), class.len());
    marks
}

#[track_caller]
fn assert_all_pass(marks: &[Row]) {
    for row in marks {
        assert_eq!(row["score"], row["max_score"], "{row:?}");
    }
}

/// Files with `prefix` in front of each name.
fn under(prefix: &str, files: &Files) -> Files {
    Files::default().and(prefix, files.clone())
}

fn text_of(files: &Files, name: &str) -> String {
    String::from_utf8(files.0[name].clone()).unwrap()
}

fn drafts_do_not_sink_a_board_in_cpp() {
    let right = Files::of("players/cpp-plain-pointers");
    let (header, code) = (text_of(&right, "Board.h"), text_of(&right, "Board.cpp"));
    let broken = right.clone().edited("Board.cpp", "id <= 0", "id <=");
    let with_knights = right.clone().edited("Board.cpp", "abs(dx) != abs(dy)", "false");
    let apart = Files::default()
        .with("include/Board.h", &header)
        .with("include/Player.h", text_of(&right, "Player.h"))
        .with("src/Board.cpp", &code);
    let other_work = Files::default()
        .with(
            "Board.h",
            "#include \"Player.h\"\nclass Board { public: bool place(int, int, int); };",
        )
        .with("Board.cpp", "#include \"Board.h\"\nbool Board::place(int, int, int) { return 1; }")
        .with("Player.h", "#include <iostream>\nclass Player { public: Player(); int mark; };")
        .with("Player.cpp", "#include \"Player.h\"\nPlayer::Player() { unfinished }")
        .with("print.cpp", "std::ostream& operator<<(std::ostream& out, Point point) {}")
        .with("main.cpp", "#include \"Board.h\"\nint main() {}");
    let class = vec![
        under("work/", &right).and("", broken.clone()),
        right.clone().and("first/", broken.clone()),
        under("v2/", &right).and("v1/", with_knights),
        right.with("B.cpp", text_of(&broken, "Board.cpp")),
        apart.clone().with("Board.h", header.replace("public:", "public: oops")),
        under("hw3/", &apart).and("hw1/", other_work),
        Files::default()
            .with("second.cpp", SMALL_BOARD)
            .with("first.cpp", SMALL_BOARD.replace("dx != dy", "0")),
    ];
    assert_all_pass(&graded("players", BOARD_CHECKS, class, &[]));
}

fn drafts_do_not_sink_a_board_in_java() {
    let right = Files::of("players/java-plain");
    let rule = "Math.abs(dx) == Math.abs(dy)";
    let other_work = Files::default()
        .with("Player.java", "public class Player { char mark; }")
        .with("TreeMap.java", "public class TreeMap { unfinished }")
        .with("Board.java", "public class Board { void place(int x, int y, int p) {} }");
    let class = vec![
        under("work/", &right).and("", right.clone().edited("Board.java", rule, "oops(")),
        under("v2/", &right).and("v1/", right.clone().edited("Board.java", rule, "true")),
        under("project3/", &right).and("hw1/", other_work),
    ];
    assert_all_pass(&graded("players", BOARD_CHECKS, class, &[]));
}

fn drafts_do_not_sink_a_board_in_python() {
    let right = Files::default().with("work/board.py", BOARD);
    let class = vec![
        right.clone().with("board.py", with_knights()),
        right.clone().with("board.py", format!("import not_written_yet\n{BOARD}")),
        right.clone().with("work/a.py", BOARD.replace("def find", "def def")),
        right.with("hw1/game.cpp", "class Board {};\n".repeat(500)),
    ];
    assert_all_pass(&graded("players", BOARD_CHECKS, class, &[]));
}

fn drafts_do_not_sink_same() {
    let (cpp, java) = (Files::of("same/cpp-plain"), Files::of("same/java-plain"));
    let broken = cpp.clone().edited("Gamepiece.h", "void touch();", "void touch(); oops");
    let stub = "#include <fstream>\nint main() { std::ofstream(\"sgOut.txt\") << \"Score: 0\"; }";
    let class = vec![
        under("work/", &cpp).and("", broken.clone()).and("a/", broken),
        cpp.with("a.cpp", stub).with("hw1/main.cpp", "int main() { for (;;) {} }"),
        under("work/", &java).and("", java.with("Counter.java", "public class Counter {}")),
        Files::of("same/py-plain").with("a.py", "open('sgOut.txt', 'w').write('Score: 0')"),
    ];
    assert_all_pass(&graded("same", "classes,group", class, &[]));
}

fn a_version_that_is_left_out_is_named_and_a_stub_hides_no_error() {
    let broken = Files::default().with("board.cpp", SMALL_BOARD.replace("dx != dy", "dx != dz"));
    let call = ["players", ".", "--only", "remove"];
    let report = broken.clone().with("old/board.cpp", SMALL_BOARD).written().grade(&call).success();
    assert_mentions(&report, &["left out", "board.cpp:26:", "from old/board.cpp"]);

    let stub = SMALL_BOARD.replace("return players.count(id)", "return false");
    let report = broken.with("old/board.cpp", stub).written().grade(&call).fails(&[]);
    assert_mentions(&report.stdout, &["does not compile", "board.cpp:26:"]);
}

fn clang_accepts_what_visual_studio_accepts() {
    let class = vec![Files::of("players/cpp-visual-studio-dialect")];
    assert_all_pass(&graded("players", "classes,capture,messages", class, &[("CXX", "clang++")]));
}

fn names_of_a_students_own_neither_clash_nor_merge() {
    let clash =
        format!("using namespace std;\nint list, y1;\nint own() {{ return list; }}\n{SMALL_BOARD}");
    // Each unit has its own `count`. Compiled as one, they would share it, and nobody could enter.
    let counting = SMALL_BOARD.replace("if (id < 1 ||", "if (count_up(), count || id < 1 ||");
    let two_counts = Files::default()
        .with("count.h", "#pragma once\nstatic int count;\nvoid count_up();")
        .with("count.cpp", "#include \"count.h\"\nvoid count_up() { count++; }")
        .with("board.cpp", format!("#include \"count.h\"\n{counting}"));
    let class = vec![
        Files::default().with("board.cpp", format!("#include <iostream>\n{clash}")),
        two_counts,
    ];
    assert_all_pass(&graded("players", "capture", class, &[]));
}

fn unset_variables_cost_the_same_under_an_older_compiler() {
    let with_local = |declaration: &str| {
        let find = format!("{declaration} return players.count(id) || unset;");
        Files::default().with("b.cpp", SMALL_BOARD).edited(
            "b.cpp",
            "return players.count(id);",
            &find,
        )
    };
    let class = vec![
        with_local("int unset;"),
        with_local("struct { int n; } object; int unset = object.n;"),
    ];
    let checks = "insert-and-find,capture,memory-safety,repeatable";
    for row in graded("players", checks, class, &[("CXX", "g++-11")]) {
        assert_eq!(failed(&row), ["repeatable"], "{row:?}");
    }
}

fn a_sanitizer_that_dies_at_its_start_is_started_again() {
    let unlucky = "#include <stdio.h>\n#include <sys/random.h>\n#include <stdlib.h>\n\
        static struct Start { Start() { unsigned char luck; getrandom(&luck, 1, 0);\n\
        if (luck < 50) { fputs(\"AddressSanitizer:DEADLYSIGNAL\\n\", stderr); abort(); } } } start;";
    // It links that into each program with the sanitizers. Compilers may read only in their `lib`.
    let compiler = "#!/bin/sh\ncase \"$*\" in *-fsanitize=*-no-pie*)\n\
        exec g++ \"${0%/*}/../lib/unlucky.cpp\" \"$@\";;\nesac; exec g++ \"$@\"";
    let tools = Folder::new().with("lib/unlucky.cpp", unlucky).with("bin/cxx", compiler);
    assert!(tools.program("chmod").args(["+x", "bin/cxx"]).status().unwrap().success());
    let (class, cxx) = (vec![Files::default().with("b.cpp", SMALL_BOARD)], tools.path("bin/cxx"));
    let variables = [("CXX", cxx.to_str().unwrap())];
    assert_all_pass(&graded("players", "memory-safety,repeatable", class, &variables));
}

fn a_damaged_or_unusable_cache_changes_no_mark() {
    let home = Folder::new().with("a-file", "");
    let grade_with = |cache: &str| {
        let (class, cache) = (vec![Files::default().with("b.cpp", SMALL_BOARD)], home.path(cache));
        let variables = [("XDG_CACHE_HOME", cache.to_str().unwrap())];
        assert_all_pass(&graded("players", "capture", class, &variables));
    };
    grade_with("a-file");
    grade_with("cache");
    for kept in home.path("cache/boardsh/cpp").read_dir().unwrap() {
        std::fs::write(kept.unwrap().path(), "something else").unwrap();
    }
    grade_with("cache");
}
