//! `boardsh report`.

use crate::support::{Folder, project_text};

const RULE: &str = "-----------------------------------";

/// The lines between the two rules, of a run that fails.
fn faulty_report(input: &str) -> Vec<String> {
    let report = Folder::new().pipe(&["report", "-", "-"], input).fails(&["error"]).stdout;
    assert!(report.ends_with(&format!("{RULE}\n")));
    report
        .lines()
        .skip(3)
        .filter(|line| *line != RULE)
        .map(|line| line.chars().take(28).collect())
        .collect()
}

#[test]
fn the_sample_becomes_its_report() {
    let folder = Folder::new().with("sgIn.txt", project_text("tests/cases/same-sample.board"));
    folder.run(&["report"]).prints("");
    assert_eq!(folder.read("sgOut.txt"), project_text("tests/cases/same-sample.report"));
    assert!(
        folder
            .run(&["report", "sgIn.txt", "-", "--programmer", "Ada"])
            .success()
            .starts_with("Programmer: Ada\n")
    );
}

#[test]
fn the_run_goes_on_after_a_faulty_command() {
    let lines = faulty_report("size 1 2\n**\nScore\nif true\ntouch 0 5\ntouch 0 left()\nscore");
    let expected = [
        "Error: line 3: unknown comma",
        "Error: line 4: a report take",
        "Error: line 5: (0,5) is outs",
        "Error: line 6: a report take",
        "Score: 0",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn the_run_ends_after_a_faulty_board() {
    for input in [
        "size 2 2\n**",
        "size 1 2\n*",
        "size 1 2\n**\n**",
        "size 0 1",
        "Size 1 1\n*",
        "display",
        "size 1 1\n*\nsize 1",
    ] {
        let lines = faulty_report(&format!("{input}\nscore\nscore"));
        assert!(
            matches!(&lines[..], [only] if only.starts_with("Error: line ")),
            "{input}: {lines:?}"
        );
    }
    assert_eq!(faulty_report("; nothing").len(), 1);
}

#[test]
fn no_file_is_destroyed() {
    let folder = Folder::new()
        .with("in", "size 1 1\n*")
        .with("notes", "precious")
        .with("sgOut.txt", "earlier");
    folder.run(&["report"]).fails(&["cannot open `sgIn.txt`"]);
    folder.run(&["report", "in", "./in", "--force"]).exits(2, &["same file"]);
    folder.run(&["report", "in", "notes"]).fails(&["--force"]);
    assert_eq!(
        ["in", "notes", "sgOut.txt"].map(|name| folder.read(name)),
        ["size 1 1\n*", "precious", "earlier"]
    );
    folder.run(&["report", "in", "notes", "--force"]).prints("");
    folder.run(&["report", "in", "notes"]).prints("");
}

/// The names in the folder, without the one where boardsh keeps its state.
fn visible(folder: &Folder) -> Vec<String> {
    folder.list("").into_iter().filter(|name| name.contains("txt")).collect()
}

#[test]
fn a_different_earlier_report_is_kept_beside_the_new_one() {
    let right = project_text("tests/cases/same-sample.report");
    let [first, second] = ["Score: -1", "Score: -2"].map(|wrong| right.replace("Score: ", wrong));
    for (call, name) in [(&["report"][..], "sgOut"), (&["report", "sgIn.txt", "mine.txt"], "mine")]
    {
        let [out, kept, kept_2] =
            ["", ".earlier", ".earlier-2"].map(|part| format!("{name}{part}.txt"));
        let mut folder =
            Folder::new().with("sgIn.txt", project_text("tests/cases/same-sample.board"));
        for (students, copy) in [(&first, &kept), (&second, &kept_2), (&first, &kept)] {
            folder = folder.with(&out, students);
            folder.run(call).exits(0, &[&format!("is kept beside it as `{copy}`")]);
            assert_eq!(folder.read(&out), right);
        }
        assert_eq!([&folder.read(&kept), &folder.read(&kept_2)], [&first, &second]);
        assert_eq!(visible(&folder).len(), 4);
    }
    let folder = Folder::new().with("sgIn.txt", "size 1 1\n*").with("sgOut.txt", "no heading");
    folder.run(&["report"]).exits(0, &["`sgOut.earlier.txt`"]);
    assert_eq!(folder.read("sgOut.earlier.txt"), "no heading");
}

#[test]
fn no_copy_is_kept_of_the_same_report_or_of_one_that_boardsh_wrote() {
    let mut folder = Folder::new()
        .with("sgIn.txt", project_text("tests/cases/same-sample.board"))
        .with("sgOut.txt", project_text("tests/cases/same-sample.report"));
    folder.run(&["report"]).prints("");
    for symbol in ["+", "-", "*"] {
        folder = folder.with("sgIn.txt", format!("size 1 1\n{symbol}\ndisplay"));
        folder.run(&["report", "--programmer", "Ada"]).prints("");
    }
    folder = folder.with("sgOut.txt", "unwanted");
    folder.run(&["report", "--force"]).prints("");
    assert_eq!(visible(&folder), ["sgIn.txt", "sgOut.txt"]);
}
