//! `--assignment` and `--case`: how a teacher changes what is graded.

use crate::support::{BOARDSH, Folder, assert_mentions};

#[test]
fn same_may_have_other_symbols_and_another_word_for_the_score() {
    let renamed = format!(
        "tr RGB '+\\-*' < sgIn.txt | '{BOARDSH}' report - - | sed '/^ *[0-9]/y/+-*/RGB/; s/^Score/Points/' > sgOut.txt"
    );
    let folder = Folder::new()
        .with("a.toml", "symbols = 'RGB'\nscore-label = 'Points'\ncases = ['mine']")
        .with("mine", "size 1 2\nR R\ntouch 0 0\nscore")
        .with("run.sh", renamed);
    folder.run(&["grade", "same", "--assignment", "a.toml", "--emit", "e"]).prints("");
    assert_eq!(folder.read("e/case-mine-1.txt"), "size\t1\t2\nR\tR\ntouch\t0\t0\nscore\n");
    assert_mentions(&folder.read("e/case-mine-1.expected"), &["Points: 2"]);
    if cfg!(unix) {
        let grade = ["grade", "same", "--assignment", "a.toml", "--skip=growth", "--"];
        folder.run(&[&grade[..], &["sh", "run.sh"]].concat()).success();
        folder.run(&[&grade[..], &[BOARDSH, "report"]].concat()).fails(&[]);
    }
}

#[test]
fn a_fault_in_the_assignment_or_a_case_is_named() {
    for (text, complaint) in [
        ("\nhiden = []", "a.toml:2: unknown field `hiden`, expected one of `skip`, `hidden`"),
        ("skip = ['grwoth']", "did you mean `growth`?"),
        ("[points]\ncaptrue = 1", "did you mean `capture`?"),
        ("[points]\ngrowth = -1", "must be a number"),
        ("[points]\norigin = 1", "above [points]"),
        ("late-penalty = 0.1", "a.toml:1: `late-penalty` is in percent"),
        ("zero-without = ['grwoth']", "did you mean `growth`?"),
        ("skip = ['growth']\nzero-without = ['growth']", "in both"),
        ("[by-hand]\nreport = 35\nlate-penalty = 10", "other keys stand above"),
        ("[by-hand]\nGrowth = 5", "needs another name than `growth`"),
        ("origin = 2", "0, 1 or"),
        ("skip = 'random'", "a.toml:1: invalid type: string"),
        ("skip = [", "a.toml:1:"),
        ("symbols = 'RGB'", "for `grade same`"),
        ("cases = ['absent']", "cannot open"),
    ] {
        Folder::new()
            .with("a.toml", text)
            .run(&["grade", "players", "--assignment", "a.toml", "--list"])
            .exits(2, &[complaint]);
    }
    for (game, text, complaint) in [
        ("players", "board 9\ninsert,1,,5,7", "line 2: there is an empty cell"),
        (
            "players",
            "board 9\ninsert 1 2 2\nundo",
            "line 3: a student's program knows nothing of undo",
        ),
        ("players", "board 9\nfind 1; find 2", "line 2: `;` starts a comment"),
        ("same", "size 1 2\n* *\ntouch;0;0", "line 3: `;` starts a comment"),
        ("same", "board 9", "start a game of Same"),
    ] {
        Folder::new()
            .with("case", text)
            .run(&["grade", game, "--case", "case", "--list"])
            .exits(2, &[complaint]);
    }
    let example = crate::support::project_file("scripts/grading/assignment.toml");
    let list = Folder::new()
        .run(&["grade", "players", "--assignment", example.to_str().unwrap(), "--list"])
        .success();
    assert!(
        list.contains("case-figure")
            && list.contains("growth")
            && !list.contains("order-by-coordinate")
    );
}
