//! `save`, and the promise that saves keep opening.

use crate::support::{Folder, evaluate, project_text};

#[test]
fn saves_of_format_1_open_whole() {
    let folder = Folder::new()
        .with("all", project_text("tests/saves/format-1-all.board"))
        .with("one", project_text("tests/saves/format-1-same.board"));
    folder
        .script("source one\necho display() score() undo(9)")
        .prints("[\"*-+*\", \"**-+\", \"  -+\"] 2 1\n");
    let look = "echo status().session printbyid() undo(9)\nuse 007\necho display() score() status().colors undo(9)\nuse main\nstatus";
    let seen = "two words [{id: 1, x: 0, y: 0}] 3\n[\"  \", \"+ \"] 4 4 1\nmain: no game\n";
    folder.script(&format!("source all\n{look}")).prints(seen);
}

#[test]
fn a_loaded_save_is_saved_again_unchanged() {
    for (name, option) in [("format-1-all", "--all"), ("format-1-same", "")] {
        let save = project_text(&format!("tests/saves/{name}.board"));
        let folder = Folder::new().with("old", &save);
        folder.script(&format!("source old\nsave new {option}")).prints("");
        assert_eq!(folder.read("new"), save);
    }
}

#[test]
fn the_save_of_a_plain_game_is_a_valid_command_file() {
    let folder = Folder::new();
    folder.script("deal --seed 3\ntouch groups()[0].row groups()[0].col\nsave sgIn.txt").prints("");
    folder.run(&["report"]).prints("");
}

#[test]
fn a_save_loads_with_the_built_ins_whatever_is_defined() {
    let script = "size 1 2\n**\ntouch 0 0\nsave s\ndef touch a b\necho wrong\nend\nsource s\nscore";
    assert_eq!(Folder::new().script(script).exits(0, &["warning"]).stdout, "Score: 2\n");
}

#[test]
fn a_save_from_a_later_release_is_refused() {
    Folder::new()
        .with("s", "; boardsh save 2\ndeal")
        .script("source s")
        .fails(&["format 2", "newer"]);
}

#[test]
fn save_replaces_only_its_own_kind() {
    let folder = Folder::new().with("notes", "precious");
    folder.script("deal\nsave notes").fails(&["not a save of one game", "--force"]);
    folder.script("deal\nsave all --all\nsave all --all\nsave all").fails(&[":4:"]);
    folder.script("deal\nsave one\nsave one\nsave one --all").fails(&[":4:"]);
    assert_eq!(folder.read("notes"), "precious");
    folder.script("deal\nsave notes --force").prints("");
    assert!(folder.read("notes").starts_with("; boardsh save 1\n"));
}

#[test]
fn a_save_that_was_edited_by_hand_is_replaced_only_by_force() {
    for (name, option) in [("format-1-all", "--all"), ("format-1-same", "")] {
        let save = project_text(&format!("tests/saves/{name}.board"));
        let lines: Vec<&str> = save.lines().collect();
        let command = format!("deal\nsave s {option}");
        for unedited in [save.clone(), save.replace('\n', "\r\n")] {
            Folder::new().with("s", unedited).script(&command).prints("");
        }
        for index in 2..lines.len() {
            let line = lines[index];
            for (edited_line, number) in [
                (format!("{line}\ndef mine\nend"), index + 2),
                (format!("{line}\n; why"), index + 2),
                (format!("{line}\ntouch 0 0"), index + 2),
                (format!("{line}\ntouch\t$row\t0"), index + 2),
                (format!("{line} ; \"why\""), index + 1),
            ] {
                let edited =
                    [&lines[..index], &[&edited_line], &lines[index + 1..]].concat().join("\n");
                let folder = Folder::new().with("s", &edited);
                folder.script(&command).fails(&[&format!("edited: line {number} is"), "--force"]);
                assert_eq!(folder.read("s"), edited);
            }
        }
        let folder = Folder::new().with("s", format!("{save}board\t5\n"));
        folder.script(&command).fails(&["has been edited"]);
        folder.script(&format!("{command} --force")).prints("");
    }
}

#[test]
fn every_kind_of_game_is_saved_over_its_own_save() {
    let games = [
        "deal 1 1 --colors 9 --rules classic",
        "deal --scoring square1 --seed 1\ntouch groups()[0]",
        "board 9223372036854775807\nquiet insert 1 1 1\nquiet moveto 1 2 2\nquiet remove 1",
    ];
    for game in games {
        Folder::new()
            .script(&format!("{game}\n{}", "save one\nsave all --all\n".repeat(2)))
            .prints("");
    }
}

#[test]
fn a_failed_save_leaves_the_files_and_the_game_as_they_were() {
    let folder = Folder::new().with("folder/old", "kept");
    let attempts = "deal\nsave missing/s\nsave folder --force\nsave folder/old/s\nleft";
    let ran = folder.pipe(&["--keep-going"], attempts).fails(&[
        "its folder does not exist",
        "it is a folder",
        ":4:",
    ]);
    assert_eq!((ran.stdout.as_str(), folder.read("folder/old").as_str()), ("Left: 60\n", "kept"));
    assert_eq!(
        (folder.list(""), folder.list("folder")),
        (vec!["folder".to_owned()], vec!["old".to_owned()])
    );
}

const GOOD: &str = "; boardsh save 1\n; all sessions\nnew\tkept\nboard\t5\nuse\tkept\n";

#[test]
fn no_save_is_replaced_after_a_failed_source() {
    let damaged = GOOD.replace("use", "oops");
    let folder = Folder::new().with("all", GOOD).with("damaged", &damaged);
    let run = |script: &str| folder.pipe(&["--keep-going"], script);
    for failure in
        ["source al", "source damaged", "sourc all", "source $nowhere", "deal\nsource al\nnew x"]
    {
        run(&format!("{failure}\nsave all --all")).fails(&["`all` is not replaced", "--force"]);
    }
    for file in ["al", "damaged"] {
        folder.run(&["--keep-going", file, "-c", "save all --all"]).fails(&["is not replaced"]);
        folder.pipe(&["-i", file], "save all --all").fails(&["is not replaced"]);
    }
    run("source damaged\ndeal\nsource all\nsave ./damaged --all").fails(&["it failed to load"]);
    assert_eq!([folder.read("all"), folder.read("damaged")], [GOOD, &damaged]);

    for repair in ["deal\nsave all --all", "source all\nsave all --all", "save all --all --force"] {
        let folder = Folder::new().with("all", GOOD);
        let ran = folder.pipe(&["--keep-going"], format!("source al\nsave new --all\n{repair}"));
        assert_eq!(ran.stderr.matches("error:").count(), 1, "{}", ran.stderr);
        assert!(folder.read("all").contains("new\tmain"));
    }
}

#[test]
fn a_name_of_many_digits_opens() {
    let save =
        "; boardsh save 1\n; all sessions\nnew\t20261225083721123456\nuse\t20261225083721123456\n";
    Folder::new()
        .with("s", save)
        .script("source s\nstatus")
        .prints("20261225083721123456: no game\n");
}

proptest::proptest! {
    #![proptest_config(crate::support::seeded(300))]

    #[test]
    fn a_session_of_any_name_is_saved_and_opens(
        name in r#"-?[0-9_]{1,24}(\.[0-9]{1,400})?|[-0-9a-z_.,;:#$"'\\()\[\] \t\n\u{1A}\u{FEFF}\u{201C}\u{2013}]{1,6}|true|[^\r\x00]{1,8}"#
    ) {
        let folder = Folder::new();
        let escape = |letter: char| match letter {
            '\n' => "\\n".to_owned(),
            '"' | '\\' | '$' => format!("\\{letter}"),
            _ => letter.to_string(),
        };
        let literal: String = name.chars().map(escape).collect();
        let path = folder.path("s").display().to_string();
        evaluate(&format!("new \"{literal}\"\nboard 7\nsave '{path}' --all\nsave '{path}' --all"));
        let opened = evaluate(&format!("source '{path}'\necho status().size status().session"));
        proptest::prop_assert_eq!(opened, format!("7 {name}\n"));
    }
}
