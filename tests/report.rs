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
    let folder = Folder::new()
        .with("sgIn.txt", project_text("tests/cases/same-sample.board"))
        .with("sgOut.txt", "old");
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
