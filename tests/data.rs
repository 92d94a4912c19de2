//! `read`, `write`, `table` and `plot`.

use std::fs;

use proptest::prelude::*;
use serde_json::{Value as Json, json};

use crate::support::{
    Folder, Ran, assert_mentions, evaluate, project_file, project_files, script, seeded,
};

fn value_of(folder: &Folder, command: &str) -> Json {
    serde_json::from_str::<Json>(&folder.run(&["--json", "-c", command]).success()).unwrap()["value"].take()
}

#[test]
fn tables_are_read_as_people_save_them() {
    for path in project_files("tests/tables", "csv") {
        let expected: Json =
            serde_json::from_slice(&fs::read(path.with_extension("json")).unwrap()).unwrap();
        // Only this file can be read in two ways, and without the option it gets a warning.
        let option = if path.ends_with("single_column_de.csv") { "--header 1" } else { "" };
        let command = format!("read '{}' {option}", path.display());
        assert_eq!(value_of(&Folder::new(), &command), expected, "{path:?}");
    }
}

/// Prints the keys of a table, and how many rows it has.
fn shape(contents: &str, options: &str) -> Ran {
    let script = format!("let rows = read(\"a.csv\"{options})\necho keys($rows[0]) len($rows)");
    Folder::new().with("a.csv", contents).script(&script)
}

#[test]
fn the_header_is_found_by_shape_alone() {
    for (contents, expected) in [
        ("player\nAnna\nBob\nMark\nJo", r#"["player"] 4"#),
        (",player\n0,Mark\n1,Jo", r#"["column 1", "player"] 2"#),
        ("player,team\nAnna,Red\nMark,Name\nJo,Red", r#"["player", "team"] 3"#),
        ("Roster\nFirst name\nAl\nBo", r#"["Roster"] 3"#),
        ("player,,\nAnna,,\nMark,,", r#"["player"] 2"#),
        (",score\nAl,A\nBo,B", r#"["column 1", "score"] 2"#),
        ("Title\nname,score\nAl,3\nBo", r#"["name", "score"] 2"#),
        ("Name,\nMark,\nkid,team\nAl,Red", r#"["kid", "team"] 1"#),
        (",Title,\n,kid,team\n,Al,Red", r#"["kid", "team"] 1"#),
        ("```csv\na,b\n1,2\n```\n", r#"["a", "b"] 1"#),
        ("Title\nx;y\n1;2", r#"["x", "y"] 1"#),
        ("\na,b\nAl\nBo", r#"["a", "b"] 2"#),
    ] {
        shape(contents, "").prints(&format!("{expected}\n"));
    }
}

#[test]
fn a_second_reading_gets_a_warning_and_an_option_decides() {
    for (contents, first, option, second) in [
        (
            "Course,CS1,\nname,id,n\nAl,1,3",
            r#"["Course", "CS1", "column 3"] 2"#,
            "--header 2",
            r#"["name", "id", "n"] 1"#,
        ),
        (
            "Class 5B, Fall\n\nname,n\nAl,1",
            r#"["Class 5B", "Fall"] 2"#,
            "--header 3",
            r#"["name", "n"] 1"#,
        ),
        (
            "Kid,\nAl,\nBo,late\nCy,",
            r#"["Bo", "late"] 1"#,
            "--header 1",
            r#"["Kid", "column 2"] 3"#,
        ),
        ("Name\nAl\nBo\nDoe, Jo\nLi, Bo", r#"["Name"] 4"#, "--header 4", r#"["Doe", "Jo"] 1"#),
        ("Name\nDoe,Jo\nLi,Bo", r#"["Doe", "Jo"] 1"#, "--header 1", r#"["Name"] 2"#),
        ("Roster\n\nkid\nAl", r#"["Roster"] 2"#, "--header 3", r#"["kid"] 1"#),
        ("Note\n1,3\n2,7", r#"["Note"] 2"#, "--header 2", r#"["1", "3"] 1"#),
        ("a,b;c\nd,e;f", r#"["a,b", "c"] 1"#, "--separator \",\"", r#"["a", "b;c"] 1"#),
    ] {
        let name = option.split(' ').next().unwrap();
        assert_eq!(shape(contents, "").exits(0, &["warning", name]).stdout.trim_end(), first);
        shape(contents, &format!(", {option}")).prints(&format!("{second}\n"));
    }
}

#[test]
fn the_header_option_counts_rows_as_a_spreadsheet_does() {
    let contents = "sep=;\r\n\"two\r\nlines\";x\r\n\r\n;\r\na;b\r\n1;2\r\n";
    shape(contents, ", --header 4").prints("[\"a\", \"b\"] 1\n");
    for empty in [2, 3, 9] {
        shape(contents, &format!(", --header {empty}")).fails(&["is empty"]);
    }
    Folder::new().with("a.txt", "a").script("read a.txt --header 1").fails(&["only for a .csv"]);
}

#[test]
fn a_tsv_is_cut_at_tabs_only() {
    let folder = Folder::new().with("a.tsv", "who\nDoe;Jo\nLi;Bo\n").with("b.tsv", "a,b\n1,x\n");
    folder.script("read a.tsv").prints("[{who: \"Doe;Jo\"}, {who: \"Li;Bo\"}]\n");
    let ran = folder.script("read b.tsv").exits(0, &["TABs only", "--separator \",\""]);
    assert_eq!(ran.stdout, "[{\"a,b\": \"1,x\"}]\n");
    folder.script("read b.tsv --separator ','").prints("[{a: 1, b: \"x\"}]\n");
    let folder = Folder::new().with("a.tsv", "a\tb\n1,234\t1,5\n");
    folder.script("read a.tsv").prints("[{a: \"1,234\", b: 1.5}]\n");
}

#[test]
fn a_guess_at_a_rarer_encoding_is_said() {
    let (bytes, _, _) = encoding_rs::WINDOWS_1251.encode("имя\nАлександр Петров\nМария Иванова");
    let folder = Folder::new().with("a.csv", bytes);
    let guessed = folder.script("read a.csv").exits(0, &["read as windows-1251", "--encoding"]);
    assert_mentions(&guessed.stdout, &["Мария Иванова"]);
    folder.script("read a.csv --encoding windows-1251").prints(&guessed.stdout);
}

#[test]
fn a_faulty_file_is_an_error_at_its_line() {
    for (name, contents, complaints) in [
        ("a.csv", "a,b\n1,2\n3,4,5\n", ["this row has 3 cells", "a.csv:3:1"]),
        ("a.csv", "a,b\nx,y,z\n", ["this row has 3 cells", "a.csv:2:1"]),
        ("a.csv", "a,b\n1,\"2\n3,4\n", ["none ends it", "a.csv:2:1"]),
        ("a.csv", "a;\"b\n1;2\n", ["none ends it", "a.csv:1:1"]),
        ("a.csv", "a,b\r\r\"x,1\r\"y\",2\r", ["none ends it", "a.csv:3:1"]),
        ("a.tsv", "a\n\"x\ny\"\n\"z\n", ["none ends it", "a.tsv:4:1"]),
        ("a.csv", "PK\u{3}\u{4}", ["a workbook", "save it as plain text"]),
        ("a.json", "[1,\n 2,,]", ["not JSON", "a.json:2:4"]),
    ] {
        Folder::new().with(name, contents).script(&format!("read {name}")).fails(&complaints);
    }
}

#[test]
fn write_keeps_text_from_a_spreadsheet_and_a_file_from_harm() {
    let folder = Folder::new();
    let write = r#"write a.csv [{id: "007", note: "=1+1", n: -2, name: "Doe, Jo"}]"#;
    folder.script(write).prints("");
    folder.script("write a.csv []").fails(&["exists", "--force"]);
    folder.script("write a.csv [{a: [1]}] --force").fails(&["a cell cannot hold a list"]);
    folder.script("write a.json [|| 1]").fails(&["JSON cannot hold a function"]);
    assert_eq!(folder.read("a.csv"), "id,note,n,name\n'007,'=1+1,-2,\"Doe, Jo\"\n");
    folder.script("write a.txt [1, \"b\"]\nread a.txt").prints("[\"1\", \"b\"]\n");
}

#[test]
fn a_table_lines_up_its_columns() {
    script(r#"table [{name: "世界", n: 10}, {n: 2, more: "a\nb"}]"#)
        .prints("name   n  more\n----  --  ----\n世界  10\n       2  a\\nb\n");
}

#[test]
fn a_plot_has_a_line_for_each_series() {
    let rows = "let rows = [{x: 0, y: 0, s: \"<a>\"}, {x: 4, y: 4, s: \"<a>\"}, {x: 4, y: 0, s: \"b\"}, {x: 4, y: 2, s: \"b\"}]\n";
    let folder = Folder::new();
    let drawn = folder
        .script(&format!("{rows}plot $rows x y --by s\nplot $rows x y --by s --to p.svg"))
        .success();
    let row_of = |label: &str| drawn.lines().find(|line| line.starts_with(label)).unwrap();
    assert!(row_of("4 +").ends_with('*') && row_of("1 +").ends_with('o'), "{drawn}");
    assert_mentions(&drawn, &["0 +*", "* <a>   o b", "the mean of the rows"]);
    assert_mentions(&folder.read("p.svg"), &["&lt;a&gt;", "<polyline"]);
    folder.script(&format!("{rows}plot $rows x z")).fails(&["no key \"z\""]);
    folder.script(&format!("{rows}plot $rows x s")).fails(&["expected a number to plot"]);
    for only in ["0", "9223372036854775807", "1e-300", "-1e299"] {
        folder.script(&format!("plot [{{x: {only}, y: {only}}}] x y")).success();
    }
}

#[test]
fn the_homework_example_writes_sheets_and_a_separate_key() {
    let folder = Folder::new().with("roster.csv", "Class list\n\nname;id\nStudent A;007\n");
    let paths = [
        project_file("scripts/examples/homework.board"),
        folder.path("roster.csv"),
        folder.path(""),
    ];
    let [example, roster, out] = paths.each_ref().map(|path| path.to_str().unwrap());
    folder.run(&[example, "--", roster, out]).prints("");
    assert_mentions(&folder.read("homework.txt"), &["Student A (007)", "`touch 2 0`"]);
    assert_eq!(folder.read("key.csv"), "name,id,removed,groups\nStudent A,'007,3,4\n");
}

#[cfg(target_os = "linux")]
#[test]
fn a_large_file_gives_a_value_or_an_error_but_no_abort() {
    use crate::support::{BOARDSH, finish};
    for (name, start, piece, end) in [
        ("a.csv", "", "a,", ""),
        ("a.csv", "a\n", ",", "b"),
        ("a.tsv", "", "\t", "a"),
        ("a.csv", "\"", "a\"\"", ""),
        ("a.txt", "", "\n", ""),
        ("a.json", "[", "[[[[[[0]]]]]],", "0]"),
    ] {
        let contents = format!("{start}{}{end}", piece.repeat(9_000_000 / piece.len()));
        let folder = Folder::new().with(name, contents);
        let call = ["-c", "ulimit -v 320000; exec \"$0\"", BOARDSH];
        let script = format!("let all = read(\"{name}\")");
        let ran = finish(folder.program("sh").args(call), script.as_bytes());
        assert!(matches!(ran.status, Some(0 | 1)), "{name} of {piece:?}: {ran:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_no_escape_codes_from_a_file_but_a_pipe_does() {
    use crate::support::pty::Terminal;
    let folder = Folder::new()
        .with("a.txt", "x\u{1B}]0;title\u{7}\u{9B}2Jy")
        .with("a.csv", "k\u{1B}]0;title\u{7},n\nx\u{1B}]0;title\u{7},1");
    let script = "read a.txt\nlet text = read(\"a.txt\")[0]\necho $text\n$text\nvars\n\
                  def get\nreturn $text\nend\nget\nlet rows = read(\"a.csv\")\n$rows\n\
                  table $rows\nplot $rows keys($rows[0])[0] n\nassert false $text\nexit\n";
    let folder = folder.with("typed", script);
    for flags in ["", "--json"] {
        let (_, screen) = Terminal::start(&folder, &format!("boardsh -i {flags} < typed")).end();
        assert!(screen.contains("title") && !screen.contains(['\u{7}', '\u{9B}']), "{screen:?}");
        assert!(!screen.contains("\u{1B}]"), "{screen:?}");
    }
    folder.script("echo read(\"a.txt\")[0]").prints("x\u{1B}]0;title\u{7}\u{9B}2Jy\n");
}

fn text() -> impl Strategy<Value = String> {
    let pieces = [
        "", "a", "name", " ", ",", ";", "\t", "|", "\"", "'", "\n", "\r", "0", "1", ".", "e", "-",
        "=", "é", "true", ":", "sep=",
    ];
    prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..4)
        .prop_map(|pieces| pieces.concat())
}

fn cell() -> impl Strategy<Value = Json> {
    prop_oneof![
        5 => text().prop_map(Json::from),
        1 => any::<i64>().prop_map(Json::from),
        1 => (-99..99).prop_map(|elevenths| json!(f64::from(elevenths) / 11.0)),
        1 => prop::sample::select(vec![json!(true), json!(null)]),
    ]
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn read_gives_back_what_write_wrote(
        keys in prop::collection::btree_set(text(), 1..4),
        rows in prop::collection::vec(prop::collection::vec(cell(), 3), 1..5),
        ending in prop::sample::select(vec!["csv", "tsv", "json"]),
    ) {
        let rows: Vec<Json> = rows.into_iter().map(|row| keys.iter().cloned().zip(row).collect()).collect();
        let folder = Folder::new().with("given.json", json!(rows).to_string());
        let (given, copy) = (folder.path("given.json"), folder.path(&format!("copy.{ending}")));
        let text = format!("let rows = read('{}')\nwrite '{1}' $rows\necho $rows\nread '{1}'", given.display(), copy.display());
        let printed = evaluate(&text);
        let (before, after) = printed.trim_end().split_once('\n').unwrap();
        prop_assert_eq!(before, after, "{:?}", fs::read_to_string(copy));
    }
}
