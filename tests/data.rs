//! `read`, `write`, `table` and `plot`.

use std::fs;

use proptest::prelude::*;
use serde_json::{Value as Json, json};

use crate::support::{
    Folder, assert_mentions, evaluate, project_file, project_files, script, seeded,
};

fn value_of(folder: &Folder, command: &str) -> Json {
    serde_json::from_str::<Json>(&folder.run(&["--json", "-c", command]).success()).unwrap()["value"].take()
}

#[test]
fn tables_are_read_as_people_save_them() {
    for path in project_files("tests/tables", "csv") {
        let expected: Json =
            serde_json::from_slice(&fs::read(path.with_extension("json")).unwrap()).unwrap();
        assert_eq!(
            value_of(&Folder::new(), &format!("read '{}'", path.display())),
            expected,
            "{path:?}"
        );
    }
}

#[test]
fn no_row_is_taken_for_a_title_and_no_title_for_the_header() {
    for (contents, expected) in [
        ("Kid,\nAl,\nBo,late\nCy,", r#"["Kid", "column 2"] 3"#),
        (",score\nAl,A\nBo,B", r#"["column 1", "score"] 2"#),
        ("a,b,,\nAl,A,late,again\nBo,B,sick,x", r#"["a", "b", "column 3", "column 4"] 2"#),
        ("Name\nAl\nBo\nDoe, Jo\nLi, Bo", r#"["Name"] 4"#),
        ("Last name\nDoe,Jo\nLi,Bo", r#"["Last name"] 2"#),
        ("Roster\nFirst name\nAl\nBo", r#"["First name"] 2"#),
        ("Class 5B, Fall\n\nname,score\nAl,1", r#"["name", "score"] 1"#),
        ("Course,CS1,\nname,id,score\nAl,1,3", r#"["name", "id", "score"] 1"#),
        ("Title\nname,score\nAl,3\nBo", r#"["name", "score"] 2"#),
        ("Title\nx;y\n1;2", r#"["x", "y"] 1"#),
        ("\na,b\nAl\nBo", r#"["a", "b"] 2"#),
    ] {
        let shape = "let rows = read(\"a.csv\")\necho keys($rows[0]) len($rows)";
        assert_eq!(
            Folder::new().with("a.csv", contents).script(shape).success().trim_end(),
            expected,
            "{contents}"
        );
    }
    let folder = Folder::new().with("a.tsv", "a\tb\n1,234\t1,5\n");
    folder.script("read a.tsv").prints("[{a: \"1,234\", b: 1.5}]\n");
}

#[test]
fn a_faulty_file_is_an_error_at_its_line() {
    for (name, contents, complaints) in [
        ("a.csv", "a,b\n1,2\n3,4,5\n", ["this row has 3 cells", "a.csv:3:1"]),
        ("a.csv", "a,b\nx,y,z\n", ["this row has 3 cells", "a.csv:2:1"]),
        ("a.csv", "a,b\n1,\"2\n3,4\n", ["none ends it", "a.csv:2:1"]),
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
