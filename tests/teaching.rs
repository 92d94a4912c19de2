//! Pictures, explanations, lessons and lectures.

use crate::support::{Folder, assert_mentions, evaluate, project_files, script, worked_example};

const THREE_PLAYERS: &str = "board 9\nquiet insert 1 1 1\nquiet insert 2 5 5\nquiet insert 3 2 8\n";

#[test]
fn the_worked_example_shows_its_new_neighbors() {
    let touched = worked_example() + "touch 3 4\n";
    assert_mentions(
        &evaluate(&format!("{touched}links")),
        &["0           - ─ + ═════ + ─ +", "(0,3)-(0,5)"],
    );
    assert_mentions(
        &evaluate(&format!("{touched}explain")),
        &[" 1. (3,4) joins", "24. (", "(0,3) and (0,5) are now neighbors"],
    );
}

#[test]
fn links_cross_in_a_blank() {
    let picture = "    0   1   2\n0   + ─ - ─ +\n    │   ║   │\n1   - ══╬══ +\n    │   ║   │\n2   + ══╬══ -\n    │   ║   │\n3   - ─ + ─ -\n";
    assert!(evaluate("size 4 3\n+-+\n-*+\n+*-\n-+-\ntouch 1 1\nlinks").starts_with(picture));
}

#[test]
fn classic_rules_are_explained_too() {
    let touched = "size 2 3 --rules classic\n+*-\n-*+\ntouch 0 1\n";
    assert_mentions(
        &evaluate(&format!("{touched}explain")),
        &["2. (1,1)\n", "(0,0) and (0,1) are now neighbors\n", "(1,0) and (1,1)"],
    );
    assert_mentions(
        &evaluate(&format!("{touched}links")),
        &["0   + ─ -\n", "No link crosses a gap"],
    );
}

#[test]
fn inserting_1_2_3_explains_a_left_rotation_at_1() {
    let explanation = evaluate(&format!("{THREE_PLAYERS}explain"));
    assert_mentions(
        &explanation,
        &[
            "right at 1, right at 2",
            "left rotation at 1:",
            "right rotation at (5,5)",
            "left rotation at (1,1)",
        ],
    );
    let tree =
        "Tree by ID: 3 players, height 2, 1 rotation\n     2 h2\n  ┌────┴────┐\n1 h1      3 h1\n";
    assert_eq!(evaluate(&format!("{THREE_PLAYERS}tree")), tree);
    let values = "{height: 2, root: 3, rotations: 2}\n{height: 2, root: 1, rotations: 0}\n";
    assert_eq!(evaluate(&format!("{THREE_PLAYERS}echo tree(\"xy\")\nundo\necho tree()")), values);
}

#[test]
fn a_removal_explains_who_takes_the_place() {
    assert_mentions(
        &evaluate(&format!("{THREE_PLAYERS}remove 2\nexplain")),
        &["the next key in order, 3, takes its place"],
    );
}

#[test]
fn a_command_that_did_nothing_is_explained() {
    assert_mentions(
        &evaluate(&format!("{THREE_PLAYERS}find 7\nexplain")),
        &["find 7 answered false", "right at 2, right at 3, an empty place"],
    );
    let refused = evaluate(&format!("{THREE_PLAYERS}insert 4 5 5\nexplain"));
    assert!(
        refused.contains("Is the cell free?                      no")
            && !refused.contains("fewer than"),
        "{refused}"
    );
    assert_mentions(
        &evaluate("size 1 2\n+-\ntouch 0 0\nexplain"),
        &["did nothing", "right (0,1) is -"],
    );
}

#[test]
fn a_tree_past_the_reach_of_undo_says_so() {
    let moves = "for n in 1..=100_000\nquiet moveto 1 (1 + $n % 2) 1\nend\n";
    assert_mentions(
        &script(&format!("{THREE_PLAYERS}{moves}tree")).success(),
        &["oldest state kept", "3 players"],
    );
}

#[test]
fn each_view_is_exported() {
    let folder = Folder::new();
    let same = worked_example() + "touch 3 4\nexport board.svg\nexport links.svg --view links\n";
    folder.script(&format!("{same}new '<b>&'\n{THREE_PLAYERS}export p.svg\nexport id.svg --view id\nexport xy.svg --view xy")).prints("");
    assert_eq!(folder.read("board.svg").matches("rx=").count(), 36);
    let gaps = evaluate(&(worked_example() + "touch 3 4\nlinks")).matches(")-(").count();
    assert_eq!(folder.read("links.svg").matches('Q').count(), gaps);
    assert_mentions(&folder.read("p.svg"), &["&lt;b&gt;&amp;: Player board"]);
    assert_mentions(&folder.read("id.svg"), &["h2", "1 \u{2192} 2", "left rotation at 1"]);
    assert_mentions(&folder.read("xy.svg"), &["(2,8)"]);
}

#[test]
fn export_replaces_only_an_export() {
    let folder = Folder::new().with("art.svg", "<svg/>");
    folder.script("deal\nexport a.svg\nexport a.svg\nexport art.svg").fails(&[":4:", "--force"]);
    folder.script("deal\nexport a.png").fails(&["must end in .svg"]);
    folder.script("deal\nexport a.svg --view id").fails(&["needs a player board"]);
    assert_eq!(folder.read("art.svg"), "<svg/>");
}

#[test]
fn every_lesson_is_built_in_and_passes_as_a_plain_script() {
    for lesson in project_files("scripts/lessons", "board") {
        let printed = Folder::new().run(&[lesson.to_str().unwrap()]).success();
        assert_mentions(&printed, &["Predict"]);
        let name = lesson.file_stem().unwrap().to_str().unwrap();
        script(&format!("let guess = 99\nlearn {name}\necho $guess status()"))
            .prints(&(printed + "99 {session: \"main\", game: \"none\", steps: 0}\n"));
    }
}

#[test]
fn a_wrong_answer_fails_a_lesson() {
    script("deal\ngoal 'Score.' score() > 0 --answer 'left'").fails(&["assertion failed: 0 > 0"]);
    script("deal\ngoal 'Look.' --ran display --answer 'left'").fails(&["does not run `display`"]);
}

#[cfg(unix)]
mod at_a_terminal {
    use crate::support::pty::Terminal;
    use crate::support::{Folder, project_files};

    #[test]
    fn a_lesson_is_played_to_its_end() {
        let folder = Folder::new();
        let mut terminal = Terminal::plain(&folder);
        terminal
            .enter("board 5", "New")
            .enter("learn", "first-steps")
            .enter("learn fir\t", "Goal 1: ");
        terminal
            .enter("touch 0 1", "Not there yet")
            .enter("oops", "unknown")
            .enter("learn", "Goal 1: ")
            .enter("touch 2 0", "Goal 2: ");
        terminal
            .enter("let guess = \"three\"", "Not there yet")
            .enter("use main", "The lesson waits")
            .enter("use lesson", "Not there yet");
        terminal
            .enter("let guess = 3", "Goal 3: ")
            .enter("board 3", "Not there yet")
            .enter("learn --answer", "Goal 4: ");
        terminal
            .enter("groups", "Goal 5: ")
            .enter("touch 1 2", "Not there yet")
            .enter("touch 1 3", "Lesson complete. Next: `learn gaps`");
        terminal
            .enter("sessions", "* main  player board")
            .enter("learn 2", "Goal 1: ")
            .enter("\u{1b}[200~learn 2\nlet guess = 3\ntouch 0 1\nlinks\u{1b}[201~", "Goal 4: ")
            .enter("if true", "...> ")
            .enter("learn 1", "...> ")
            .enter("end", "lesson> ")
            .enter("explain", "Goal 5: ")
            .enter("learn --stop", "main> ");
    }

    #[test]
    fn every_lesson_can_be_finished_by_its_answers() {
        for lesson in project_files("scripts/lessons", "board") {
            let folder = Folder::new();
            let goals = std::fs::read_to_string(&lesson).unwrap().matches("\ngoal ").count();
            let name = lesson.file_stem().unwrap().to_str().unwrap();
            let mut terminal =
                Terminal::start(&folder, &format!("NO_COLOR=1 boardsh -c 'learn {name}'"));
            for number in 1..=goals {
                terminal.see(&format!("Goal {number}: "));
                terminal.see("lesson> ");
                terminal.press("learn --answer\r");
            }
            let (status, screen) = terminal.end();
            assert!(status == 0 && screen.contains("Lesson complete"), "{screen}");
        }
    }

    #[test]
    fn a_lecture_waits_before_each_statement() {
        let folder = Folder::new().with(
            "talk",
            "; Watch.\nsize 1 2\n* *\nif true\necho (6 * 7)\nend\ntouch 0 0\necho (9 * 9)",
        );
        let mut terminal = Terminal::plain(&folder);
        terminal
            .enter("source talk --step", "; Watch.\r\nsize 1 2\r\n* *\r\n")
            .enter("status", "no game")
            .enter("", "New game");
        terminal
            .enter("", "42\r\ntouch 0 0")
            .enter("", "Game over")
            .enter("q", "Stopped")
            .enter("score", "Score: 2");
    }

    #[test]
    fn long_pictures_are_cut_short_and_say_how_to_see_the_rest() {
        let folder =
            Folder::new().with("many", "board 999\nfor n in 1..500\nquiet insert $n $n 1\nend");
        let mut terminal = Terminal::plain(&folder);
        terminal
            .enter("source many", "main> ")
            .enter("tree", "`tree --all`")
            .enter("tree --all", " 499 h1");
        terminal.enter("deal 50 50 --seed 1", "New game").enter("links", "`links --all`");
        terminal
            .enter("size 1 40", "row 1/1> ")
            .enter(&"*".repeat(40), "New game")
            .enter("touch 0 0", "over")
            .enter("explain", "23 more");
    }
}
