//! Pictures, explanations and lectures.

use crate::support::{Folder, assert_mentions, evaluate, worked_example};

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
    let tree = "AVL tree by ID: 3 players, height 2, 1 rotation\n     2 h2\n  ┌────┴────┐\n1 h1      3 h1\n";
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
fn a_plot_and_an_export_do_not_replace_each_other() {
    let plot = "plot [{x: 1, y: 2}] x y --to";
    for export in [
        "deal\nexport a.svg --title '<line x>'",
        "deal\nexport a.svg --view links",
        "board 5\nquiet insert 1 1 1\nquiet insert 2 2 2\nexport a.svg --view id",
        "deal --seed 1\ntouch groups()[0]\nexport a.svg --frame 2",
    ] {
        let folder = Folder::new();
        folder.script(&format!("{export}\n{export}")).prints("");
        let picture = folder.read("a.svg");
        folder.script(&format!("{plot} a.svg")).fails(&["is not a plot", "--force"]);
        assert_eq!(folder.read("a.svg"), picture);

        folder.script(&format!("{plot} a.svg --force\n{plot} a.svg")).prints("");
        let picture = folder.read("a.svg");
        folder.script(export).fails(&["is not an export", "--force"]);
        assert_eq!(folder.read("a.svg"), picture);
    }
}

#[cfg(unix)]
mod at_a_terminal {
    use crate::support::Folder;
    use crate::support::pty::Terminal;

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
    fn a_lecture_goes_into_a_loop_and_back() {
        let talk = "board 5\nlet n = 0\nfor id in 1..=3\ninsert $id $id 1\nlet n += $id\nend\nnew other\necho done";
        let folder = Folder::new().with("talk", talk);
        let mut terminal = Terminal::plain(&folder);
        terminal.enter("source talk --step", "board 5").enter("b", "cannot go back");
        terminal.enter("", "let n = 0").enter("", "end").enter("i", "with $id = 1");
        terminal.enter("", "1 | 1 . .").enter("", "with $id = 2").enter("", "let n += $id");
        terminal.enter("b", "with $id = 2").enter("echo find(2) $n", "false 1");
        terminal.enter("o", "new other").enter("echo $n status().players", "6 3");
        terminal.enter("", "echo done").enter("b", "new other").enter("len(sessions())", "1");
        terminal.enter("b", "with $id = 2").enter("b", "let n += $id").enter("b", "with $id = 1");
        terminal.enter("b", "for id in").enter("", "player 3 inserted").enter("q", "main> ");
    }

    #[test]
    fn a_lecture_steps_over_and_out_of_an_inner_loop() {
        let talk = "for x in 1..=3\n; Across.\nfor y in 1..=2\necho \"$x-$y\"\nend\necho after\nend\necho done";
        let folder = Folder::new().with("talk", talk);
        let mut terminal = Terminal::plain(&folder);
        terminal.enter("source talk --step", "step> ").enter("i", "; Across.\r\nfor y");
        terminal.enter("", "1-1\r\n1-2\r\necho after").enter("", "for y").enter("i", "$y = 1");
        terminal.enter("o", "2-2\r\necho after").enter("o", "3-2\r\nafter\r\necho done");
    }

    #[test]
    fn going_back_keeps_new_defs_and_what_restore_has() {
        let folder = Folder::new().with("talk", "board 9\ninsert 1 1 1\necho done");
        let mut terminal = Terminal::plain(&folder);
        terminal
            .enter("board 50", "New")
            .enter("source talk --step", "step> ")
            .enter("", "insert 1")
            .enter("", "echo");
        terminal.enter("def mine", "...> ").enter("return 6 * 7", "...> ").enter("end", "step> ");
        terminal.enter("b", "Went back").enter("q", "main> ").enter("mine", "42");
        terminal.enter("restore", "50 x 50");
    }

    #[test]
    fn frames_are_stepped_through_both_ways() {
        let folder = Folder::new().with("game", "size 1 4\n+**+\ntouch 0 1");
        let mut terminal = Terminal::plain(&folder);
        terminal.enter("source game", "main> ").enter("explain --frames", "1/6 ");
        terminal.enter("", "2/6 ").enter("b", "1/6 ").enter("99", "6/6 ").enter("", "main> ");
        terminal.enter("explain --frames", "frame> ").enter("score", "main> ");
        terminal.enter("explain --frames --all", "6/6 ").enter("explain --frames", "frame> ");
        terminal.press("\u{3}").see("main> ");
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
